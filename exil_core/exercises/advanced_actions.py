"""Exercises on minimum margins, new tries and cooperation."""

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.rules.actions.cooperation import cooperate
from exil_core.rules.actions.opposition import Side
from exil_core.rules.actions.retries import retries, retry_modifier
from exil_core.rules.checks import check
from exil_core.rules.d12 import D12
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _


@exercise("minimum", _("La marge minimale"), "regles/actions-avancees#la-marge-minimale")
def minimum_margin(draw: Draw, rules: Rulebook) -> Question:
    level, minimum = draw.randint(8, 11), draw.randint(3, 5)
    lowest, highest = draw.case([(minimum, level - 1), (1, minimum - 1), (1, minimum - 1), (level - D12, -1)])
    die = level - draw.randint(lowest, highest)
    rolled = check(level, minimum_margin=minimum, dice=[die], rules=rules)
    answer = "whole" if rolled.complete else "part" if rolled.success else "failure"
    as_penalty = check(level, -minimum, dice=[die], rules=rules).success
    slips = [
        Misreading("whole" if as_penalty else "failure", _("La marge minimale n'est pas un malus au seuil.")),
        Misreading("whole" if rolled.success else "failure", _("Réussir ne suffit pas : il faut aussi la marge.")),
    ]
    values = {"level": level, "minimum": minimum, "die": die}
    return Question(
        _("Un coffre à forcer : seuil de {level}, marge minimale de {minimum}. Le dé donne {die}.", **values),
        _("Où en êtes-vous ?"),
        answer,
        rolled.steps,
        [slip for slip in slips if slip.answer != answer],
        {"whole": _("Réussite entière"), "part": _("Réussite incomplète"), "failure": _("Échec")},
    )


@exercise("essais", _("Essayer encore"), "regles/actions-avancees#les-tentatives-successives")
def third_try(draw: Draw, rules: Rulebook) -> Question:
    level, number = draw.randint(7, 11), draw.randint(3, 4)
    tried = retries(level, tries=number, dice=[D12] * (number - 1) + [1], rules=rules)

    def target(rank: int) -> int:
        return check(level, modifier=retry_modifier(rank, rules=rules), dice=[1], rules=rules).target

    values = {"level": level, "failed": number - 1, "penalty": retry_modifier(2, rules=rules)}
    return Question(
        _("Talent {level}. La serrure vous a résisté {failed} fois ; chaque échec vaut {penalty:+}.", **values),
        _("Quel est le seuil de votre prochain essai ?"),
        tried.checks[-1].target,
        tried.steps[:number],
        [
            Misreading(target(1), _("Les échecs précédents ont été oubliés : chacun fait baisser le seuil.")),
            Misreading(target(2), _("Le malus n'a été compté qu'une fois, alors qu'il se cumule à chaque échec.")),
            Misreading(target(number + 1), _("Un malus de trop : seuls comptent les essais déjà ratés.")),
        ],
    )


@exercise("cooperation", _("Unir ses efforts"), "regles/actions-avancees#additionner-les-marges")
def pooled_margins(draw: Draw, rules: Rulebook) -> Question:
    levels = draw.randint(8, 12), draw.randint(4, 9)
    dice = draw.randint(1, levels[0] - 1), draw.randint(levels[1] + 1, D12)
    team = [Side(levels[0], name="Rhys"), Side(levels[1], name="Isaac")]
    pooled = cooperate(team, dice=dice, rules=rules)
    other = cooperate(team, dice=dice, rules=rules.but(failures_subtract=not rules.failures_subtract))
    failure = _("L'échec d'Isaac a été oublié : sa marge se retranche du total.")
    if not rules.failures_subtract:
        failure = _("À votre table, un échec ne retire rien au total.")
    values = {"a": levels[0], "b": levels[1], "x": dice[0], "y": dice[1]}
    return Question(
        _("Rhys (seuil {a}) et Isaac (seuil {b}) poussent un wagonnet. Rhys fait {x}, Isaac {y}.", **values),
        _("Quelle est leur marge commune ? Comptez-la en négatif si c'est un échec."),
        pooled.margin,
        pooled.steps,
        [
            Misreading(other.margin, failure),
            Misreading(
                sum(abs(rolled.margin) for rolled in pooled.checks),
                _("La marge d'échec a été ajoutée comme une réussite."),
            ),
        ],
    )
