"""The printed examples of actions."""

from collections.abc import Iterator

from exil_core.engine.examples import Finding, example
from exil_core.rules.actions.cooperation import cooperate
from exil_core.rules.actions.extended import new_task, work
from exil_core.rules.actions.opposition import Side, opposition
from exil_core.rules.actions.pure_actions import pure_action
from exil_core.rules.actions.retries import retry_modifier
from exil_core.rules.checks import check, check_odds, check_target
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

_NO_LEVEL = _("L'original ne donne aucun niveau de Talent : nous prenons 10.")
_SOME_LEVEL = 10


@example("B1", "actions", _("La porte enfoncée"), _("La porte n'a pas de rang : nous la jugeons Moyenne."), ("C5",))
def door(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Un Physique Bon l'enfonce"), True, bool(pure_action("Bon", "Moy").success))
    yield Finding(_("Un Physique Faible l'enfonce"), False, bool(pure_action("Fai", "Moy").success))
    yield Finding(_("Un Physique Nul l'enfonce"), False, bool(pure_action("Nul", "Moy").success))


@example("B2", "actions", _("L'automate réparé sans outils"), rulings=("C4",))
def automaton(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Seuil d'Isaac"), None, check_target(11, "moyenne", -3, rules))


@example("B3", "actions", _("Le portrait de la fillette"))
def portrait(rules: Rulebook) -> Iterator[Finding]:
    result = check(14, "difficile", dice=[6], rules=rules)
    yield Finding(_("Seuil"), 9, result.target)
    yield Finding(_("Réussite"), True, result.success)
    yield Finding(_("Marge"), 3, result.margin)


@example("B4", "actions", _("Les deux orateurs"), _NO_LEVEL, ("C7",))
def orators(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Seuil de l'orateur enroué"), None, check_target(_SOME_LEVEL, -3, rules=rules))
    yield Finding(_("Seuil de l'orateur applaudi"), None, check_target(_SOME_LEVEL, 3, rules=rules))


@example("B5", "actions", _("La course de chevaux"), _("Faute de niveaux, tous montent avec 8."), ("C1", "C6"))
def race(rules: Rulebook) -> Iterator[Finding]:
    rivals, one_roll = [9, 12, 8, 6, 2], rules.but(run_off=False)
    result = opposition([8] * 6, dice=[5, *rivals], rules=one_roll)
    yield Finding(_("Rivaux qui réussissent leur jet"), 3, sum(rival.success for rival in result.checks[1:]))
    yield Finding(_("Place de Mattheüs, avec une marge de 3"), 2, result.places[0])
    yield Finding(_("Avance du vainqueur"), None, result.lead)
    dead_heat = opposition([8] * 6, dice=[2, *rivals], rules=one_roll)
    yield Finding(_("Cavaliers en tête si sa marge est de 6"), 2, len(dead_heat.winners))


@example("B6", "actions", _("Le médecin et la petite coupure"), rulings=("C2",))
def small_cut(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Le succès va de soi"), True, check_odds(18, rules=rules) == 1)


@example("B7", "actions-avancees", _("Les gardes de la bibliothèque"), _NO_LEVEL, ("C8",))
def guards(rules: Rulebook) -> Iterator[Finding]:
    result = check(_SOME_LEVEL, minimum_margin=5, dice=[7], rules=rules)
    yield Finding(_("Mattheüs reste inaperçu"), True, result.success)
    yield Finding(_("Mattheüs passe"), False, result.complete)


@example("B8", "actions-avancees", _("La serrure sans rayure"), _NO_LEVEL, ("C8",))
def clean_lock(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Réussite entière"), True, check(_SOME_LEVEL, minimum_margin=4, dice=[4], rules=rules).complete)


@example("B9", "actions-avancees", _("Le coffre-fort au second essai"), rulings=("C4", "C8"))
def safe(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Modificateur du second essai"), -3, retry_modifier(2, rules=rules))


@example(
    "B10",
    "actions-avancees",
    _("La machine des Anciens"),
    _(
        "L'original retranche l'échec dans son addition, mais annonce le total que l'on obtient sans lui."
        " Nous le retranchons : il reste donc du travail à Rhys."
    ),
    ("C9",),
)
def machine(rules: Rulebook) -> Iterator[Finding]:
    task = new_task(25)
    for die in (2, 11, 6, 6, 3, 3):
        if task.state == "open":
            task = work(task, Side(14, "difficile"), dice=[die], rules=rules).task
    yield Finding(_("Points de Tâche après six jets"), 25, task.quotas[0].earned)
    yield Finding(_("Le mécanisme est compris"), True, task.quotas[0].filled)


@example("B11", "actions-avancees", _("Rhys et Garmond"), _("Nous leur prêtons Savant 12 et 16."), ("C11",))
def scholars(rules: Rulebook) -> Iterator[Finding]:
    result = cooperate([Side(12, "cauchemardesque"), Side(16, "cauchemardesque")], dice=[7, 3], rules=rules)
    yield Finding(_("Marge commune"), 2, result.margin)
    yield Finding(_("Réussite"), True, result.success)
