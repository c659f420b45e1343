"""The Talent roll: its target, margin and degree."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Annotated

from annotated_types import Interval

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import whole
from exil_core.engine.odds import odds
from exil_core.engine.tables import Row
from exil_core.engine.trace import Step, Steps
from exil_core.rules.d12 import D12, Roll, roll_under
from exil_core.rules.folder import DATA
from exil_core.rules.ranks import talent_level
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _

LARGEST_MODIFIER = 99
Modifier = Annotated[int, Interval(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)]
Amount = Annotated[int, Interval(ge=0, le=LARGEST_MODIFIER)]

step = partial(Step, chapter="actions")


@dataclass(frozen=True, kw_only=True)
class ModifierRow(Row):
    """A row of any table that only names a bonus or a penalty."""

    modifier: Modifier


@dataclass(frozen=True, kw_only=True)
class Degree(Row):
    lowest: Amount


DIFFICULTIES = DATA.table("difficulties", ModifierRow)
SUCCESS_DEGREES = DATA.table("success_degrees", Degree)
FAILURE_DEGREES = DATA.table("failure_degrees", Degree)


@dataclass(frozen=True)
class Check:
    """A Talent roll. A failure's margin is negative; a success under the minimum margin is not `complete`."""

    target: int
    die: int
    margin: int
    success: bool
    complete: bool
    degree: str
    steps: Steps


def checked_modifier(value: object, what: Text | None = None) -> int:
    return whole(value, what or _("Modificateur"), -LARGEST_MODIFIER, LARGEST_MODIFIER)


def difficulty_modifier(difficulty: int | str, rules: Rulebook = STANDARD) -> int:
    """A difficulty given by its figure or by its name."""
    if isinstance(difficulty, str):
        return rules[DIFFICULTIES][difficulty].modifier
    return checked_modifier(difficulty, _("Difficulté"))


def degree(margin: int, success: bool, rules: Rulebook = STANDARD) -> str:
    return rules[SUCCESS_DEGREES if success else FAILURE_DEGREES].band(abs(margin)).name


def check_target(level: int, difficulty: int | str = 0, modifier: int = 0, rules: Rulebook = STANDARD) -> int:
    return talent_level(level) + difficulty_modifier(difficulty, rules) + checked_modifier(modifier)


def check(
    level: int,
    difficulty: int | str = 0,
    *,
    modifier: int = 0,
    minimum_margin: int = 0,
    purpose: Text | None = None,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Check:
    """Roll a Talent. `modifier` is all that adds to the difficulty: tools, weather, wounds."""
    target = check_target(level, difficulty, modifier, rules)
    whole(minimum_margin, _("Marge minimale"), 0, LARGEST_MODIFIER)
    roll = roll_under(target, purpose or _("Jet de Talent"), as_dice(dice, D12), rules)
    complete = roll.success and roll.margin >= minimum_margin
    named = degree(roll.margin, roll.success, rules)
    steps = (
        _target_step(level, target - level - modifier, modifier, target),
        roll_step(roll),
        _margin_step(roll, named),
        *([_minimum_step(minimum_margin, complete)] if minimum_margin and roll.success else []),
    )
    return Check(target, roll.die, roll.margin, roll.success, complete, named, steps)


def check_odds(
    level: int, difficulty: int | str = 0, *, modifier: int = 0, minimum_margin: int = 0, rules: Rulebook = STANDARD
) -> Fraction:
    """The chance of a success that reaches the minimum margin."""
    rule = partial(check, level, difficulty, modifier=modifier, minimum_margin=minimum_margin, rules=rules)
    return odds(lambda dice: rule(dice=dice).complete).chance()


def roll_step(roll: Roll) -> Step:
    """Why the die succeeds or fails."""
    values = {"die": roll.die, "target": roll.target}
    if roll.die == roll.target:
        if roll.success:
            return step(_("Le dé donne {die}, tout juste le seuil : c'est réussi.", **values), ruling="C1")
        return step(_("Le dé donne {die}, tout juste le seuil : c'est raté.", **values), ruling="C1")
    foregone = None if 0 < roll.target < D12 else "C2"
    if roll.success:
        return step(_("Le dé donne {die}, sous le seuil de {target} : c'est réussi.", **values), ruling=foregone)
    return step(_("Le dé donne {die}, au-dessus du seuil de {target} : c'est raté.", **values), ruling=foregone)


def _target_step(level: int, difficulty: int, modifier: int, target: int) -> Step:
    values = {"level": level, "difficulty": difficulty, "modifier": modifier, "target": target}
    if modifier:
        return step(
            _("Talent {level}, difficulté {difficulty:+}, modificateurs {modifier:+} : seuil de {target}.", **values)
        )
    return step(_("Talent {level}, difficulté {difficulty:+} : seuil de {target}.", **values))


def _margin_step(roll: Roll, named: str) -> Step:
    values = {"die": roll.die, "target": roll.target, "margin": abs(roll.margin), "degree": named}
    if roll.success:
        return step(_("Marge de réussite : {target} − {die} = {margin}, soit « {degree} ».", **values))
    return step(_("Marge d'échec : l'écart entre {die} et {target} est de {margin}, soit « {degree} ».", **values))


def _minimum_step(minimum: int, complete: bool) -> Step:
    if complete:
        text = _("La marge minimale de {minimum} est atteinte : la réussite est entière.", minimum=minimum)
    else:
        text = _(
            "Il fallait une marge de {minimum} : ce n'est pas un échec, mais l'action reste incomplète.",
            minimum=minimum,
        )
    return Step(text, "actions-avancees", "C8")
