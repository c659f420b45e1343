"""The printed examples, worked again by the rules."""

import sys
from collections.abc import Iterator

from exil_core.companions.mir.combat import Attack, Exchange, engage, strike
from exil_core.companions.mir.distances import DISTANCES, walking_turns
from exil_core.companions.mir.fighters import Entrant, Fighter, initiative
from exil_core.companions.mir.folder import COMBAT_PAGE, GEAR_PAGE, WOUNDS_PAGE
from exil_core.companions.mir.pools import showing
from exil_core.companions.mir.rulebook import Rulebook
from exil_core.companions.mir.wounds import suffer
from exil_core.engine.examples import Example, Finding, example, examples_in
from exil_core.text import _

_PRINTED_TURNS = ((0, 1, 2, 4, 8), (1, 0, 1, 3, 7), (2, 1, 0, 2, 6), (4, 3, 2, 0, 4), (8, 7, 6, 4, 0))
_ASSUMED = _("Les fiches ne sont pas données : nous en prenons qui s'accordent avec les chiffres cités.")
# Two Defence dice, and one more for wearing no armour, make the three that are quoted.
_GUARD = Fighter(4, 2, "mace")
_TWO_GUARDS = Attack(Fighter(4, 3, "great_weapon"), (_GUARD, _GUARD))


def _played(attack: Attack, offence: tuple[int, int], defence: tuple[int, int], rules: Rulebook) -> Exchange:
    """Each side's dice are given as single successes and 12s."""
    set_up = engage(attack, rules)
    faces = showing(set_up.attack_pool, *offence) + showing(set_up.defence_pool, *defence)
    return strike(attack, dice=faces, rules=rules)


@example("MX1", COMBAT_PAGE, _("Un agent et deux sectateurs à l'Initiative"))
def ambush(rules: Rulebook) -> Iterator[Finding]:
    entrants = [Entrant("1", 3, player=False), Entrant("2", 2, player=False), Entrant("0", 3, player=True)]
    order = initiative(entrants).entrants
    yield Finding(_("Rang de l'agent"), 1, order.index(entrants[2]) + 1)
    yield Finding(_("Rang du sectateur à 3 succès"), 2, order.index(entrants[0]) + 1)


@example("MX2", COMBAT_PAGE, _("Un coup d'épée, 4 succès contre 2"), _ASSUMED)
def sword_blow(rules: Rulebook) -> Iterator[Finding]:
    attack = Attack(Fighter(5, 3, "sword"), (Fighter(4, 3, "sword", "light"),))
    hit = _played(attack, (4, 0), (2, 0), rules).dealt[0]
    yield Finding(_("Santé perdue"), 5, hit.damage if hit else 0)


@example("MX3", WOUNDS_PAGE, _("Neuf dégâts pour neuf points de Santé"), rulings=("M8",))
def deadly_blow(rules: Rulebook) -> Iterator[Finding]:
    wounded = suffer(9, 9, as_wound=True, rules=rules)
    yield Finding(_("Mort, sans Blessure"), True, suffer(9, 9, rules=rules).dead)
    yield Finding(_("Mort, avec une Blessure"), False, wounded.dead)
    yield Finding(_("Aggravations"), None, wounded.wounds[0].aggravations)


@example("MX4", COMBAT_PAGE, _("Le critique d'un adolescent"), _ASSUMED, ("M1", "M2"))
def lucky_youth(rules: Rulebook) -> Iterator[Finding]:
    result = _played(Attack(Fighter(8, 3, "axe"), (Fighter(3, 2, "dagger"),)), (3, 1), (0, 2), rules)
    yield Finding(_("L'agent touche"), False, result.dealt[0] is not None)
    yield Finding(_("L'agent est blessé"), True, any(hit and hit.wound is not None for hit in result.taken))


@example("MX5", COMBAT_PAGE, _("Trois gardes contre une agente"), rulings=("M15",))
def three_guards(rules: Rulebook) -> Iterator[Finding]:
    attack = Attack(_GUARD, (_TWO_GUARDS.attacker,), allies=2)
    yield Finding(_("Dés d'attaque"), 6, engage(attack, rules).attack_pool)


@example(
    "MX6",
    COMBAT_PAGE,
    _("Deux gardes visés d'un seul coup"),
    _("Seule l'arme à deux mains fait 4 dégâts, et son Allonge ôte un dé aux gardes : l'original l'oublie."),
    ("M9",),
)
def two_targets(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Dés de Défense"), 4, engage(_TWO_GUARDS, rules).defence_pool)


@example("MX7", COMBAT_PAGE, _("Les deux gardes ripostent"), _ASSUMED)
def two_ripostes(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Dégâts subis"), 12, _played(_TWO_GUARDS, (0, 0), (3, 0), rules).damage_taken)


@example("MX8", COMBAT_PAGE, _("Les deux gardes sont touchés"), _ASSUMED)
def two_hits(rules: Rulebook) -> Iterator[Finding]:
    for number, hit in enumerate(_played(_TWO_GUARDS, (4, 0), (3, 0), rules).dealt, 1):
        yield Finding(_("Dégâts du garde {number}", number=number), 8, hit.damage if hit else 0)


@example("MX9", GEAR_PAGE, _("Les tours de marche entre deux distances"), rulings=("M10",))
def walking(rules: Rulebook) -> Iterator[Finding]:
    bands = rules[DISTANCES]
    for start, printed in zip(bands, _PRINTED_TURNS, strict=True):
        for end, turns in zip(bands, printed, strict=True):
            label = _("{start} → {end}", start=bands[start].name, end=bands[end].name)
            yield Finding(label, turns, walking_turns(start, end, rules))


EXAMPLES: dict[str, Example[Rulebook]] = examples_in(sys.modules[__name__])
