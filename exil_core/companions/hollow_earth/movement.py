"""How much someone carries, and how far they go."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from exil_core.companions.hollow_earth.folder import DATA, WORLD_PAGE
from exil_core.companions.hollow_earth.rows import LARGEST, Marked, MarkedFigure, Measure, ModifierRow
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import ExilError, one_of, real, whole
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _

HEAVIEST = 100_000

step = partial(Step, chapter=WORLD_PAGE)

Gait = Literal["walk", "run", "sprint"]


@dataclass(frozen=True, kw_only=True)
class Load(Marked):
    light: Measure
    medium: Measure
    heavy: Measure


@dataclass(frozen=True, kw_only=True)
class Speeds(Marked):
    combat: Measure
    swim: Measure
    long_jump: Measure
    high_jump: Measure
    walk: Measure
    run: Measure


LOADS = DATA.table("loads", Load)
BURDENS = DATA.table("burdens", ModifierRow, ("light", "medium", "heavy", "excessive"))
MOVEMENT = DATA.table("movement", Speeds, ("move_1",))
MOVE_FIGURES = DATA.table("move_figures", MarkedFigure, ("run", "sprint", "sprint_harm", "overload"))


class Laden(NamedTuple):
    """`burden` is None outside the table, and under a load that cannot be carried at all."""

    burden: ModifierRow | None
    move: int
    steps: Steps


def load_row(strength: int, rules: Rulebook = STANDARD) -> Load | None:
    key = "strength_" + str(whole(strength, _("Force"), 0, LARGEST))
    return dict(rules[LOADS]).get(key)


def carry(strength: int, kilos: float, move: int, rules: Rulebook = STANDARD, *, penalty: int | None = None) -> Laden:
    """What is left of `move` under a load. `penalty` is the game master's figure for a Strength outside the table."""
    row, weight = load_row(strength, rules), real(kilos, _("Charge"), 0, HEAVIEST)
    whole(move, _("Déplacement"), 0, LARGEST)
    if not weight:
        return Laden(rules[BURDENS]["light"], move, ())
    if row is None:
        if penalty is None:
            raise ExilError(_("La source ne donne pas les charges d'une Force de {level}.", level=strength))
        return Laden(None, *_slowed(_("Charge"), weight, -whole(penalty, _("Malus"), 0, LARGEST), move))
    most = row.heavy * rules.figure(MOVE_FIGURES, "overload")
    limits = {"light": row.light, "medium": row.medium, "heavy": row.heavy, "excessive": most}
    burden = next((rules[BURDENS][key] for key, limit in limits.items() if weight <= limit), None)
    if burden is None:
        return Laden(None, 0, (step(_("Au-delà de {most} kg, on n'avance plus.", most=most), ruling="H41"),))
    return Laden(burden, *_slowed(burden.name, weight, burden.modifier, move))


def speeds(move: int, rules: Rulebook = STANDARD) -> Speeds | None:
    """None outside the table, which cannot be extended safely."""
    key = "move_" + str(whole(move, _("Déplacement"), 0, LARGEST))
    return dict(rules[MOVEMENT]).get(key)


def metres_a_turn(move: int, gait: Gait = "walk", rules: Rulebook = STANDARD) -> float:
    row = speeds(move, rules)
    metres = row.combat if row else move * rules[MOVEMENT]["move_1"].combat
    walking = one_of(gait, _("Allure"), ("walk", "run", "sprint")) == "walk"
    return metres if walking else metres * rules.figure(MOVE_FIGURES, gait)


def jumps(row: Speeds, *, run_up: bool = True) -> tuple[float, float]:
    """Length and height, in metres."""
    return (row.long_jump, row.high_jump) if run_up else (row.long_jump / 2, row.high_jump / 2)


def sprint_damage(body: int, turns: int, rules: Rulebook = STANDARD) -> int:
    """Non-lethal."""
    beyond = whole(turns, _("Tours de sprint"), 0, LARGEST) - whole(body, _("Corps"), 0, LARGEST)
    return max(beyond, 0) * rules.figure(MOVE_FIGURES, "sprint_harm")


def _slowed(name: Text | str, kilos: float, modifier: int, move: int) -> tuple[int, Steps]:
    left = max(move + modifier, 0)
    if modifier:
        text = _(
            "{name} ({kilos} kg) : {modifier:+} en Dextérité et en Déplacement, qui tombe à {left}.",
            name=name,
            kilos=kilos,
            modifier=modifier,
            left=left,
        )
    else:
        text = _("{name} ({kilos} kg) : aucune gêne.", name=name, kilos=kilos)
    return left, (step(text, ruling="H41"),)
