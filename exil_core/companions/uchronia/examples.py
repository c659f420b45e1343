"""The original's examples, in its order. Where it prints only a total, we choose faces without a 6 that give it."""

import sys
from collections.abc import Iterator

from exil_core.companions.uchronia.actions import attempt, retry_pool
from exil_core.companions.uchronia.arms import Gunman, initiative, reload_turns
from exil_core.companions.uchronia.chases import Chase, Runner, run_chase, start_chase
from exil_core.companions.uchronia.confrontations import GAPS, confront
from exil_core.companions.uchronia.melee import Exchange, Fighter, exchange, fighter_hand
from exil_core.companions.uchronia.pools import Pool, hand
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.companions.uchronia.shots import Shot, shoot, shot_hand
from exil_core.companions.uchronia.wounds import Body, Harm, harm_of, is_standing, resist, resistance_hand
from exil_core.engine.dice import Dice, Given, Seeded
from exil_core.engine.examples import Example, Finding, example, examples_in
from exil_core.text import _

JANES_FIRST_TRY = 7
CHESS = ((15, 12), (20, 10))
PAUL, SAILOR = Fighter(assets=1, hero=True), Fighter("couteau")


def faces(*throws: tuple[int, int]) -> list[int]:
    """For each number of dice and total, faces as even as can be."""
    return [(total + place) // dice for dice, total in throws for place in range(dice)]


def _dice(*printed: int) -> Dice:
    """House rules may call for more dice than the original threw."""
    return Given(printed, then=Seeded(0))


def _hero(assets: int, rules: Rulebook, modifier: int = 0) -> Pool:
    return hand(assets, modifier, hero=True, rules=rules).pool


def pickpocket_chase(rules: Rulebook = STANDARD) -> list[Chase]:
    totals = faces(*((3, total) for total in (9, 12, 6, 8, 11, 13, 8, 14)), (2, 6), (3, 12))
    return run_chase(start_chase(Runner(), [Runner(hero=True)], 1, rules), dice=_dice(*totals), rules=rules)


def first_brawl_turn(rules: Rulebook = STANDARD) -> Exchange:
    return exchange(PAUL, SAILOR, dice=_dice(6, 6, 1, 3, 4, *faces((4, 17))), rules=rules)


@example("UB1", "uchronia-des", _("Le duel d'escrime"), rulings=("U12",))
def fencing(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Dés avec un Atout"), 4, _hero(1, rules).dice)
    yield Finding(_("Dés avec deux Atouts"), 5, _hero(2, rules).dice)


@example("UB2", "uchronia-des", _("Le pont suspendu"))
def bridge(rules: Rulebook) -> Iterator[Finding]:
    for name, assets, count, total, crosses in (
        ("Paul", 3, 6, 24, True),
        ("Adrien", 1, 4, 14, True),
        ("Jane", 0, 3, 8, False),
    ):
        rolled = attempt(_hero(assets, rules), "epreuve", dice=_dice(*faces((count, total))), rules=rules)
        yield Finding(_("Dés que lance {name}", name=name), count, _hero(assets, rules).dice)
        yield Finding(_("{name} traverse", name=name), crosses, rolled.success)


@example("UB3", "uchronia-des", _("Le sauvetage de Jane"))
def rescue(rules: Rulebook) -> Iterator[Finding]:
    rolled = attempt(_hero(3, rules), "exploit", dice=_dice(*faces((6, 20))), rules=rules)
    yield Finding(_("Réussite de justesse"), True, rolled.degree == "narrow")


@example("UB4", "uchronia-des", _("Le plongeon de Lord Maybury"), rulings=("U1",))
def dive(rules: Rulebook) -> Iterator[Finding]:
    rolled = attempt(_hero(1, rules), "exploit", dice=_dice(6, 6, 1, 5, 4), rules=rules)
    yield Finding(_("Total"), 22, rolled.total)
    yield Finding(_("Réussite"), True, rolled.success)


@example("UB5", "uchronia-des", _("La bombe du grand magasin"), _("Faute de seuil, nous prenons l'Épreuve."))
def bomb(rules: Rulebook) -> Iterator[Finding]:
    pool = _hero(1, rules, -1)
    yield Finding(_("Dés"), 3, pool.dice)
    yield Finding(
        _("Catastrophe"), True, attempt(pool, "epreuve", dice=_dice(1, 1, 1), rules=rules).degree == "catastrophe"
    )


@example(
    "UB6", "uchronia-des", _("La serrure du bureau"), _("Un point au-dessus du seuil n'est plus de justesse."), ("U3",)
)
def lock(rules: Rulebook) -> Iterator[Finding]:
    first = attempt(_hero(0, rules), "prouesse", dice=_dice(*faces((3, JANES_FIRST_TRY))), rules=rules)
    second = attempt(retry_pool(_hero(0, rules), rules=rules), "prouesse", dice=_dice(6, 6, 4), rules=rules)
    yield Finding(_("La première tentative réussit"), False, first.success)
    yield Finding(_("Total de la seconde"), 16, second.total)
    yield Finding(_("La seconde réussit"), True, second.success)
    yield Finding(_("Réussite de justesse"), True, second.degree == "narrow")


@example("UB7", "uchronia-des", _("La partie d'échecs"))
def chess(rules: Rulebook) -> Iterator[Finding]:
    for place, ((james, lord), gap) in enumerate(zip(CHESS, ("minor", "exceptional"), strict=True), 1):
        played = confront(_hero(1, rules), _hero(0, rules), dice=_dice(*faces((4, james), (3, lord))), rules=rules)
        yield Finding(
            _("Écart de la passe {place}", place=place), rules[GAPS][gap].name, rules[GAPS][played.edge.gap].name
        )


@example("UB8", "uchronia-poursuites", _("Le voleur de montre"), rulings=("U8",))
def pickpocket(rules: Rulebook) -> Iterator[Finding]:
    turns = pickpocket_chase(rules)
    yield Finding(_("Tours de poursuite"), 4, len(turns))
    yield Finding(_("Dés de fatigue du voleur"), 1, turns[-1].fugitive.fatigue)
    yield Finding(_("Le voleur est rattrapé"), True, turns[-1].ending == "caught")


@example(
    "UB9", "uchronia-melee", _("La rixe avec le marin"), _("L'original omet le test de résistance de Paul."), ("U11",)
)
def brawl(rules: Rulebook) -> Iterator[Finding]:
    first = first_brawl_turn(rules)
    second = exchange(PAUL, SAILOR, dice=_dice(*faces((4, 10), (4, 15))), rules=rules).blow
    yield Finding(_("Avance de Paul au premier tour"), 3, first.confrontation.lead)
    yield Finding(_("Paul est Blessé au second"), True, _is(second.harm if second.winner == 1 else None, "wound"))


@example("UB10", "uchronia-melee", _("Seul contre trois"), rulings=("U15",))
def three_foes(rules: Rulebook) -> Iterator[Finding]:
    dice = [fighter_hand(Fighter(earlier_foes=earlier), Fighter(), rules=rules).pool.dice for earlier in range(3)]
    yield Finding(_("Dés perdus contre le deuxième"), 1, dice[0] - dice[1])
    yield Finding(_("Dés perdus contre le troisième"), 2, dice[0] - dice[2])


@example(
    "UB11",
    "uchronia-tir",
    _("Le guet-apens dans la brume"),
    _("Avec un écart de 8, l'agresseur est Grièvement Blessé, et non simplement Blessé."),
    ("U20",),
)
def ambush(rules: Rulebook) -> Iterator[Finding]:
    shot = Shot("revolver", 10, assets=2, hero=True, visibility=1)
    fired = shoot(shot, dice=_dice(*faces((4, 18))), rules=rules)
    order = initiative(Gunman(shot.weapon, shot.assets, shot.hero), Gunman(assets=1), rules=rules)
    yield Finding(_("James tire le premier"), True, order.first == 0)
    yield Finding(_("Dés"), 4, shot_hand(shot, rules).pool.dice)
    yield Finding(_("L'agresseur est touché"), True, fired.hit)
    yield Finding(_("Il est simplement Blessé"), True, _is(fired.harm, "wound"))


@example("UB12", "uchronia-tir", _("Chevrotine, canon scié et mousquet"))
def odd_guns(rules: Rulebook) -> Iterator[Finding]:
    base = hand(rules=rules).pool.dice
    yield Finding(_("Dés en plus pour la chevrotine"), 2, shot_hand(Shot("chevrotine", 0), rules).pool.dice - base)
    yield Finding(_("Dés en plus pour le canon scié"), 3, shot_hand(Shot("scie", 0), rules).pool.dice - base)
    yield Finding(_("Tours entre deux coups de mousquet"), 3, 1 + reload_turns("mousquet", rules=rules))


@example("UB13", "uchronia-blessures", _("Paul reçoit une balle"), rulings=("U12", "U30"))
def bullet(rules: Rulebook) -> Iterator[Finding]:
    paul = Body(assets=2, hero=True)

    def after(severity: str, total: int) -> Body:
        harm = harm_of("firearm", severity, rules)
        return resist(paul, harm, dice=_dice(*faces((5, total))), rules=rules).body if harm else paul

    yield Finding(_("Dés de résistance"), 5, resistance_hand(paul, rules).pool.dice)
    yield Finding(_("Il reste debout avec 18"), True, is_standing(after("serious", 18), rules))
    yield Finding(_("Sa pénalité avec 18"), 1, after("serious", 18).penalty)
    yield Finding(_("Sa pénalité avec 25"), 0, after("serious", 25).penalty)
    yield Finding(_("Il reste debout avec 18 si la blessure est grave"), False, is_standing(after("grave", 18), rules))


def _is(harm: Harm | None, mark: str) -> bool:
    return harm is not None and harm.mark == mark


EXAMPLES: dict[str, Example[Rulebook]] = examples_in(sys.modules[__name__])
