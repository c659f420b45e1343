"""Firearms, thrown weapons and bows: their tables, who fires first, reloading and jams."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, NamedTuple

from annotated_types import Interval

from exil_core.companions.uchronia.actions import Amount, Attempt, attempt
from exil_core.companions.uchronia.confrontations import SIDES, Sides
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import Pool, counted
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.companions.uchronia.wounds import MOST_ASSETS
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.names import Names
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import _, plural

CHAPTER = "uchronia-tir"
UNKNOWN = "inconnue"
RELIABLE = "epreuve"
THROWING_ASSETS = 2


@dataclass(frozen=True, kw_only=True)
class Firearm(Row):
    """`close` and `optimal` name distances. `reload` is for a weapon with a time of its own."""

    close: str | None = None
    optimal: str
    shots: Annotated[int, Interval(ge=1, le=99)]
    reload: Amount | None = None
    dice: Amount = 0
    point_blank: Amount = 0
    buckshot: bool = False
    recoil: bool = False
    bursts: bool = False


@dataclass(frozen=True, kw_only=True)
class Missile(Row):
    optimal: str
    reload: Amount | None = None
    bow: bool = False
    needs_balance: bool = False
    exotic: bool = False
    stones: bool = False
    stuns: bool = False


@dataclass(frozen=True, kw_only=True)
class DiceRow(Row):
    dice: Amount


Weapon = Firearm | Missile

FIREARMS = DATA.table("firearms", Firearm)
MISSILES = DATA.table("missiles", Missile)
BURSTS = DATA.table("bursts", DiceRow)
RELIABILITY = DATA.table("reliability", DiceRow)
FIGURES = DATA.table("reload_figures", Figure, ("rounds", "alone", "mechanic", "unjam"))


class Gunman(NamedTuple):
    weapon: str = "Revolver"
    assets: int = 0
    hero: bool = False
    surprised: bool = False


class Initiative(NamedTuple):
    """`first` is 0 or 1, or None when both fire at once."""

    first: int | None
    steps: Steps


def find_weapon(name: str, rules: Rulebook = STANDARD) -> Weapon:
    """By key or by name."""
    if name in rules[FIREARMS]:
        return rules[FIREARMS][name]
    return rules[MISSILES][name] if name in rules[MISSILES] else _named(rules)[name]


def most_assets(weapon: Weapon) -> int:
    return THROWING_ASSETS if is_thrown(weapon) else MOST_ASSETS


def is_thrown(weapon: Weapon) -> bool:
    return isinstance(weapon, Missile) and not weapon.bow


def initiative(first: Gunman, second: Gunman, *, sides: Sides = SIDES, rules: Rulebook = STANDARD) -> Initiative:
    """The first of these that tells them apart: surprise, a firearm, more Atouts, being a hero."""
    one, other = _speed(first, rules), _speed(second, rules)
    stunned = Step(_("Tous deux sont surpris : personne ne tire avant le deuxième tour."), CHAPTER)
    steps = (stunned,) if first.surprised and second.surprised else ()
    if one == other:
        together = Step(_("Rien ne les départage : les deux coups partent ensemble."), CHAPTER, "U18")
        return Initiative(None, (*steps, together))
    winner = int(other > one)
    who = sides[winner]
    reasons = [
        Step(_("{who} tire d'abord : son adversaire, surpris, perd le premier tour.", who=who), CHAPTER),
        Step(_("{who} tire d'abord : une arme à feu devance toute arme de jet ou de trait.", who=who), CHAPTER),
        Step(_("{who} tire d'abord, grâce à ses Atouts plus nombreux.", who=who), CHAPTER, "U18"),
        Step(_("{who} tire d'abord : à Atouts égaux, le héros a la main.", who=who), CHAPTER),
    ]
    reason = next(reason for reason, mine, theirs in zip(reasons, one, other, strict=True) if mine != theirs)
    return Initiative(winner, (*steps, reason))


def reload_turns(name: str, rounds: int | None = None, *, alone: bool = False, rules: Rulebook = STANDARD) -> int:
    """Turns to put back `rounds`, or a full load. `alone` is a machine gunner without an assistant."""
    weapon = find_weapon(name, rules)
    if isinstance(weapon, Missile):
        return weapon.reload or 0
    missing = weapon.shots if rounds is None else whole(rounds, _("Munitions à remettre"), 1, weapon.shots)
    if weapon.bursts and alone:
        return rules.figure(FIGURES, "alone")
    return -(-missing // rules.figure(FIGURES, "rounds")) if weapon.reload is None else weapon.reload


def reliability_pool(state: str, mechanic: bool = False, hero: bool = False, rules: Rulebook = STANDARD) -> Pool:
    dice = rules[RELIABILITY][state].dice + mechanic * rules.figure(FIGURES, "mechanic")
    return Pool(dice, hero and rules.burst_bonus)


def reliability(pool: Pool, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Attempt:
    """The test after each burst that follows another. A failure is a jam."""
    rolled = attempt(pool, RELIABLE, purpose=_("Fiabilité"), dice=dice, rules=rules)
    jam = plural(
        "L'arme s'enraie. La débloquer demande au moins {count} tour et une Épreuve, où compte Mécanicien.",
        "L'arme s'enraie. La débloquer demande au moins {count} tours et une Épreuve, où compte Mécanicien.",
        rules.figure(FIGURES, "unjam"),
    )
    return replace(
        rolled, steps=(*rolled.steps, Step(_("L'arme tient bon.") if rolled.success else jam, CHAPTER, "U23"))
    )


def optimal_range(weapon: Weapon, given: str | None) -> str:
    if weapon.optimal != UNKNOWN:
        return weapon.optimal
    if given is None:
        raise ExilError(_("{name} : l'original ne donne pas sa portée optimale, à vous de la fixer.", name=weapon.name))
    return given


@lru_cache(maxsize=16)
def _named(rules: Rulebook) -> Names[Weapon]:
    weapons: list[Weapon] = [*rules[FIREARMS].values(), *rules[MISSILES].values()]
    return Names(_("Arme"), ((weapon.name, weapon) for weapon in weapons))


def _speed(gunman: Gunman, rules: Rulebook) -> tuple[int, ...]:
    weapon = find_weapon(gunman.weapon, rules)
    assets = counted(gunman.assets, _("Atouts de tir"), most_assets(weapon))
    return not gunman.surprised, isinstance(weapon, Firearm), assets, gunman.hero
