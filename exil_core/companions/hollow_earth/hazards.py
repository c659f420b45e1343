"""What hurts outside a fight, and what it takes to break an object."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, inf
from typing import NamedTuple

from exil_core.companions.hollow_earth.actions import Check, attribute_dice, average_odds, check
from exil_core.companions.hollow_earth.fighters import size_row
from exil_core.companions.hollow_earth.folder import DATA
from exil_core.companions.hollow_earth.movement import step
from exil_core.companions.hollow_earth.pools import lead_odds, parity_dice, roll, success_odds
from exil_core.companions.hollow_earth.rows import LARGEST, Amount, Marked, MarkedFigure
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import real, whole
from exil_core.engine.trace import Steps
from exil_core.text import Text, _

HIGHEST_FALL = 100_000
LONGEST = 999
COLDEST, HOTTEST = -273, 1000
WEEK = 7


@dataclass(frozen=True, kw_only=True)
class Hazard(Marked):
    """The source does not say whether a `rating` is points or dice."""

    rating: Amount


@dataclass(frozen=True, kw_only=True)
class Climate(Hazard):
    lowest: int | None = None
    highest: int | None = None

    def holds(self, celsius: float) -> bool:
        return (
            (-inf if self.lowest is None else self.lowest) <= celsius <= (inf if self.highest is None else self.highest)
        )


@dataclass(frozen=True, kw_only=True)
class Material(Marked):
    defence: Amount


RATED_HAZARDS = tuple(DATA.table(name, Hazard) for name in ("electricity", "fire", "poisons"))
EXPOSURE = DATA.table("exposure", Climate)
MATERIALS = DATA.table("materials", Material)
HAZARD_FIGURES = DATA.table(
    "hazard_figures",
    MarkedFigure,
    ("fall_step", "terminal", "sleepless", "exertion", "thirst", "hunger", "breath", "suffocation"),
)


class Harm(NamedTuple):
    lethal: int
    non_lethal: int
    steps: Steps


class Breakage(NamedTuple):
    damage: int
    broken: bool
    steps: Steps


def exposure(celsius: float, rules: Rulebook = STANDARD) -> Climate:
    degrees = real(celsius, _("Température"), COLDEST, HOTTEST)
    return min(rules[EXPOSURE].values(), key=lambda row: (not row.holds(degrees), row.rating))


def fall(metres: float, rules: Rulebook = STANDARD) -> Harm:
    height = real(metres, _("Hauteur de chute"), 0, HIGHEST_FALL)
    band, terminal = rules.figure(HAZARD_FIGURES, "fall_step"), rules.figure(HAZARD_FIGURES, "terminal")
    damage = ceil(min(height, terminal) / band)
    counted = step(_("Tranches de {band} m entamées : {count}.", band=band, count=damage))
    if height < terminal:
        return Harm(0, damage, (counted,))
    capped = _("Dès {terminal} m, les dommages cessent de croître et deviennent létaux.", terminal=terminal)
    return Harm(damage, 0, (counted, step(capped, ruling="H45")))


def hardship(
    body: int,
    *,
    sleepless_days: int = 0,
    exertion_hours: int = 0,
    thirsty_days: int = 0,
    hungry_days: int = 0,
    airless_turns: int = 0,
    rules: Rulebook = STANDARD,
) -> Harm:
    """Fatigue, thirst, hunger and suffocation. `airless_turns` start when the breath has run out."""
    whole(body, _("Corps"), 1, LARGEST)
    steps = []

    def toll(key: str, label: Text, length: int, period: int = 1) -> int:
        row, (periods, rest) = rules[HAZARD_FIGURES][key], divmod(whole(length, label, 0, LONGEST), period)
        if length:
            values = {"label": label, "length": length, "damage": periods * row.value, "unit": row.unit}
            steps.append(step(_("{label} : {length}, soit {damage} {unit}.", **values), ruling="H45" if rest else None))
        return periods * row.value

    lethal = toll("thirst", _("Jours sans eau"), thirsty_days) + toll("hunger", _("Jours de jeûne"), hungry_days, WEEK)
    non_lethal = (
        toll("sleepless", _("Jours sans sommeil"), sleepless_days)
        + toll("exertion", _("Heures d'effort"), exertion_hours, body)
        + toll("suffocation", _("Tours sans air"), airless_turns)
    )
    return Harm(lethal, non_lethal, tuple(steps))


def breath_minutes(body: int, rules: Rulebook = STANDARD) -> int:
    return whole(body, _("Corps"), 0, LARGEST) * rules.figure(HAZARD_FIGURES, "breath")


def resist_disease(
    body: int, infection: int, *, average: bool = False, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Check:
    """A failure catches it."""
    return check(attribute_dice(body, rules), infection, average=average, dice=dice, rules=rules)


def disease_odds(body: int, infection: int, rules: Rulebook = STANDARD, *, average: bool = False) -> Fraction:
    """The chance of catching it."""
    return 1 - (average_odds if average else success_odds)(attribute_dice(body, rules), infection)


def structure(material: str, size: int, rules: Rulebook = STANDARD) -> int:
    return max(rules[MATERIALS][material].defence + size_row(size, rules).size, 0)


def strike_object(
    pool: int, material: str, size: int, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Breakage:
    source = parity_dice(dice)
    hits = roll(pool, _("Attaque"), dice=source)
    saves = roll(rules[MATERIALS][material].defence, _("Défense"), dice=source)
    damage, whole_structure = max(hits - saves, 0), structure(material, size, rules)
    text = _(
        "Succès : {hits} contre {saves}. Structure restante : {left} sur {structure}.",
        hits=hits,
        saves=saves,
        left=max(whole_structure - damage, 0),
        structure=whole_structure,
    )
    return Breakage(damage, _breaks(damage, whole_structure), (step(text, ruling="H47"),))


def break_odds(pool: int, material: str, size: int, rules: Rulebook = STANDARD) -> Fraction:
    """The chance that one blow is enough."""
    needed = structure(material, size, rules)
    return lead_odds(pool, rules[MATERIALS][material].defence).chance(lambda lead: _breaks(lead, needed))


def _breaks(damage: int, needed: int) -> bool:
    return damage >= max(needed, 1)
