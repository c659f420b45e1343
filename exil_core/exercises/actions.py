"""Exercises on the Talent roll and the opposition."""

from exil_core.engine.exercises import Draw, Misreading, Question, exercise
from exil_core.engine.trace import Step
from exil_core.rules.actions.opposition import Side, opposition
from exil_core.rules.actions.pure_actions import pure_action
from exil_core.rules.checks import DIFFICULTIES, ModifierRow, check, check_odds
from exil_core.rules.d12 import D12
from exil_core.rules.ranks import RANK_NAMES, RANKS
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

WRONG_SIGN = _("Le signe de la difficulté est inversé : un malus fait baisser le seuil, un bonus le fait monter.")
NO_DIFFICULTY = _("La difficulté a été oubliée : elle s'ajoute au Talent avant qu'on regarde le dé.")


def some_difficulty(draw: Draw, rules: Rulebook) -> ModifierRow:
    """One that changes the target without settling the roll."""
    rows = list(rules[DIFFICULTIES].values())
    return draw.choice([row for row in rows if 0 < abs(row.modifier) <= D12 // 2] or rows)


@exercise("faces", _("Compter ses chances"), "regles/principes#le-jet-de-talent")
def good_faces(draw: Draw, rules: Rulebook) -> Question:
    level, row = draw.randint(5, 11), some_difficulty(draw, rules)

    def count(modifier: int, reading: Rulebook = rules) -> int:
        return int(D12 * check_odds(level, modifier, rules=reading))

    answer, rolled = count(row.modifier), check(level, row.modifier, dice=[1], rules=rules)
    equality = _("Un dé égal au seuil réussit : cette face compte aussi.")
    if not rules.equal_succeeds:
        equality = _("À votre table, un dé égal au seuil échoue : cette face ne compte pas.")
    return Question(
        _("Votre Talent vaut {level}. Difficulté : {name} ({mod:+}).", level=level, name=row.name, mod=row.modifier),
        _("Combien de faces du d12 vous font réussir ?"),
        answer,
        (rolled.steps[0], Step(_("Faces qui réussissent : {count} sur 12.", count=answer), "principes", "C1")),
        [
            Misreading(count(-row.modifier), WRONG_SIGN),
            Misreading(count(0), NO_DIFFICULTY),
            Misreading(count(row.modifier, rules.but(equal_succeeds=not rules.equal_succeeds)), equality),
            Misreading(D12 - answer, _("Ce sont les faces qui échouent : dans Exil, il faut faire petit.")),
        ],
        highest=D12,
    )


@exercise("marge", _("La marge d'un jet"), "regles/actions#lire-la-marge")
def margin(draw: Draw, rules: Rulebook) -> Question:
    level, row, die = draw.randint(6, 14), some_difficulty(draw, rules), draw.randint(1, D12)

    def margin_with(modifier: int) -> int:
        return check(level, modifier, dice=[die], rules=rules).margin

    rolled = check(level, row.modifier, dice=[die], rules=rules)
    values = {"level": level, "name": row.name, "mod": row.modifier, "die": die}
    return Question(
        _("Votre Talent vaut {level}. Difficulté : {name} ({mod:+}). Le dé donne {die}.", **values),
        _("Quelle est votre marge ? Comptez-la en négatif si c'est un échec."),
        rolled.margin,
        rolled.steps,
        [
            Misreading(margin_with(-row.modifier), WRONG_SIGN),
            Misreading(margin_with(0), NO_DIFFICULTY),
            Misreading(-rolled.margin, _("La soustraction est à l'envers : la marge, c'est le seuil moins le dé.")),
            Misreading(rolled.target, _("C'est le seuil : il reste à en retirer le dé.")),
        ],
    )


@exercise("opposition", _("Qui l'emporte ?"), "regles/actions#l-opposition")
def winner(draw: Draw, rules: Rulebook) -> Question:
    levels, dice = draw.sample(range(5, 13), 2), draw.sample(range(1, D12 + 1), 2)
    dice[0] = min(dice[0], levels[0] - 1)  # someone succeeds, so that no table rolls again
    names = draw.sample(["Jarc", "Rhys"], 2)
    sides = [Side(level, name=name) for level, name in zip(levels, names, strict=True)]
    result = opposition(sides, dice=dice, rules=rules.but(run_off=False))
    tempting = draw.case(["die", "level"])
    by_die = Misreading(
        names[dice.index(min(dice))] if dice[0] != dice[1] else "tie",
        _("Vous avez comparé les dés. Ce sont les marges qui se comparent : chacun retire son dé de son seuil."),
    )
    by_level = Misreading(
        names[levels.index(max(levels))],
        _("Le meilleur Talent ne gagne pas d'office : ce sont les marges qui se comparent."),
    )
    values = {"one": names[0], "two": names[1], "a": levels[0], "b": levels[1], "x": dice[0], "y": dice[1]}
    return Question(
        _("Course sur les toits. {one}, Talent {a}, fait {x} au dé. {two}, Talent {b}, fait {y}.", **values),
        _("Qui l'emporte sur ce jet ?"),
        "tie" if result.winner is None else names[result.winner],
        result.steps,
        [by_die if tempting == "die" else by_level],
        {**{name: name for name in names}, "tie": _("Égalité")},
    )


@exercise("pure", _("L'action pure"), "regles/actions#l-action-pure")
def without_a_die(draw: Draw, rules: Rulebook) -> Question:
    own, obstacle = draw.sample(RANKS, 2)
    if draw.case([False, False, True]):
        obstacle = own
    outcomes = {True: "success", False: "failure", None: "open"}
    result = pure_action(own, obstacle)
    slip = Misreading(
        outcomes[pure_action(obstacle, own).success],
        _("Les rangs sont inversés. Du plus bas au plus haut : Nul, Faible, Moyen, Bon, Excellent."),
    )
    if own == obstacle:
        slip = Misreading("success", _("Égaler l'obstacle ne suffit pas : il faut le dépasser pour réussir d'office."))
    return Question(
        _(
            "Une grille à soulever, de rang {obstacle}. Votre Physique est {own}.",
            obstacle=RANK_NAMES[obstacle],
            own=RANK_NAMES[own],
        ),
        _("C'est une action pure. Que se passe-t-il ?"),
        outcomes[result.success],
        result.steps,
        [slip, Misreading("roll", _("Une action pure se règle sans dé : on compare deux rangs."))],
        {
            "success": _("C'est réussi"),
            "failure": _("C'est raté"),
            "open": _("Les circonstances décident"),
            "roll": _("Il faut lancer le dé"),
        },
    )
