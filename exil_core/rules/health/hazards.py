"""Falls and asphyxia, against which armour does nothing."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import ceil, floor

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import real, whole
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Step, Steps
from exil_core.rules.attempts import attempt
from exil_core.rules.character import Character
from exil_core.rules.checks import ModifierRow, checked_modifier
from exil_core.rules.combat.figures import seconds as turns_to_seconds
from exil_core.rules.folder import DATA
from exil_core.rules.health import health, lowest_living_pds, wound_steps, wounded
from exil_core.rules.health.durations import DAY, MINUTE, duration
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import _

ACROBAT = talent_name("Acrobate")
ATHLETE = talent_name("Sportif")
LOWEST_FALL, HIGHEST_FALL = 0.5, 10_000

HAZARDS = DATA.table("hazards", Figure, required=("fall", "asphyxia"))
SURFACES = DATA.table("fall_surfaces", ModifierRow, required=("floor",))

step = partial(Step, chapter="maladies")


@dataclass(frozen=True)
class Harm:
    damage: int
    character: Character
    steps: Steps


def fall(
    character: Character,
    metres: float,
    surface: str | int = "floor",
    *,
    difficulty: int | str = 0,
    braced: bool = True,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Harm:
    """A character who has Acrobate, and is `braced` for the landing, rolls it at `difficulty`."""
    height = real(metres, _("Hauteur de la chute, en mètres"), LOWEST_FALL, HIGHEST_FALL)
    rate = rules.figure(HAZARDS, "fall")
    ground = rules[SURFACES][surface].modifier if isinstance(surface, str) else checked_modifier(surface, _("Sol"))
    raw = floor(Fraction(str(height)) * rate)
    values = {"metres": height, "rate": rate, "raw": raw, "ground": ground}
    steps = [step(_("Chute de {metres} m, à {rate} PdS le mètre : {raw}. L'armure ne compte pas.", **values))]
    if ground:
        steps.append(step(_("Sol : {ground:+}, compté une seule fois.", **values), ruling="C71"))
    tries = braced and rules.acrobat_softens_falls
    softened, roll_steps = _margin(character, ACROBAT, difficulty, dice, rules) if tries else (0, ())
    steps += roll_steps
    if softened:
        steps.append(step(_("La marge d'Acrobate retire {margin} aux dommages.", margin=softened), ruling="C71"))
    return _harm(character, max(0, raw + ground - softened), steps, rules)


def asphyxia(
    character: Character,
    seconds: int,
    *,
    difficulty: int | str = 0,
    braced: bool = True,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Harm:
    """`seconds` without air. A character who has Sportif, and is `braced` with a last breath, rolls it first."""
    seconds = whole(seconds, _("Secondes sans air"), 0, DAY)
    turns, roll_steps = _margin(character, ATHLETE, difficulty, dice, rules) if braced else (0, ())
    respite, rate = turns_to_seconds(turns, rules), rules.figure(HAZARDS, "asphyxia")
    steps = list(roll_steps)
    if turns:
        text = _("Un tour de répit par point de marge : le souffle tient {time} de plus.", time=duration(respite))
        steps.append(step(text, ruling="C72"))
    choking = max(0, seconds - respite)
    text = _("{choking} s d'asphyxie, à {rate} PdS la minute. L'armure ne compte pas.", choking=choking, rate=rate)
    return _harm(character, choking * rate // MINUTE, [*steps, step(text, ruling="C72")], rules)


def fatal_asphyxia(character: Character, rules: Rulebook = STANDARD) -> int:
    """The seconds without air that kill, before any respite from Sportif."""
    fatal = max(0, health(character, rules).pds - lowest_living_pds(rules) + 1)
    return ceil(Fraction(fatal * MINUTE, rules.figure(HAZARDS, "asphyxia")))


def _margin(
    character: Character, talent: str, difficulty: int | str, dice: DiceLike, rules: Rulebook
) -> tuple[int, Steps]:
    """The margin of a success. A failure makes nothing worse."""
    if talent not in character.talents or not health(character, rules).alive:
        return 0, ()
    roll = attempt(character, talent, difficulty, physical=True, dice=dice, rules=rules)
    return roll.margin if roll.success else 0, roll.steps


def _harm(character: Character, damage: int, steps: list[Step], rules: Rulebook) -> Harm:
    return Harm(damage, wounded(character, damage, rules), (*steps, *wound_steps(character, damage, rules)))
