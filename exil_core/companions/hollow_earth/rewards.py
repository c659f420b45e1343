"""Style and experience: how they are earned and spent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from exil_core.companions.hollow_earth.actions import step
from exil_core.companions.hollow_earth.folder import DATA
from exil_core.companions.hollow_earth.rows import LARGEST, Amount, Marked, MarkedFigure
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import whole
from exil_core.engine.trace import Steps
from exil_core.text import _


@dataclass(frozen=True, kw_only=True)
class StyleAward(Marked):
    least: Amount
    most: Amount


@dataclass(frozen=True, kw_only=True)
class Worth(Marked):
    points: Amount
    by_level: bool = False


STYLE_AWARDS = DATA.table("style_awards", StyleAward)
STYLE_COSTS = DATA.table("style_costs", MarkedFigure, ("die", "most_dice", "damage", "talent"))
EXPERIENCE_AWARDS = DATA.table("experience_awards", Worth)
EXPERIENCE_COSTS = DATA.table("experience_costs", Worth)


class Price(NamedTuple):
    points: int
    steps: Steps


def style_earned(awards: Mapping[str, int], rules: Rulebook = STANDARD) -> int:
    """The sum of what the game master gave for each reason, each within its bounds."""
    rows = [(rules[STYLE_AWARDS][reason], points) for reason, points in awards.items() if points]
    return sum(whole(points, row.name, row.least, row.most) for row, points in rows)


def style_cost(*, bonus_dice: int = 0, damage: int = 0, talents: int = 0, rules: Rulebook = STANDARD) -> Price:
    bought = {
        "die": whole(bonus_dice, _("Dés de bonus"), 0, rules.figure(STYLE_COSTS, "most_dice")),
        "damage": whole(damage, _("Dommages annulés"), 0, LARGEST),
        "talent": whole(talents, _("Talents renforcés"), 0, LARGEST),
    }
    rows = [(rules[STYLE_COSTS][key], count) for key, count in bought.items() if count]
    return _bill([(row.name, count, row.value) for row, count in rows], "H13")


def experience_earned(reasons: Iterable[str], rules: Rulebook = STANDARD) -> int:
    """Each reason counts once in a session."""
    awards = rules[EXPERIENCE_AWARDS]
    return sum(awards[key].points for key in {awards.key(reason) for reason in reasons})


def experience_cost(purchase: str, level: int = 0, levels: int = 1, rules: Rulebook = STANDARD) -> Price:
    """The price of `levels` more, from `level`. Each level on the way is paid for."""
    row = rules[EXPERIENCE_COSTS][purchase]
    first, count = whole(level, _("Niveau actuel"), 0, LARGEST) + 1, whole(levels, _("Niveaux gagnés"), 1, LARGEST)
    if not row.by_level:
        return _bill([(row.name, count, row.points)], None)
    lines = [(_("Niveau {level}", level=new), new, row.points) for new in range(first, first + count)]
    return _bill(lines, "H14")


def _bill(lines: Iterable[tuple[object, int, int]], ruling: str | None) -> Price:
    total, steps = 0, []
    for name, count, each in lines:
        total += count * each
        text = _("{name} : {count} × {each} = {cost}.", name=name, count=count, each=each, cost=count * each)
        steps.append(step(text, ruling=ruling))
    return Price(total, tuple(steps))
