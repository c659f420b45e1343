"""Pulling the trigger: a single shot, a burst or a cone, and what it costs the weapon."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.combat.armament import Arms, arms, fragile_second, striking_weapon
from exil_core.rules.combat.blows import Blow, jam_step
from exil_core.rules.combat.figures import MOST_COMBATANTS
from exil_core.rules.combat.mishaps import Mishap, firearm_mishap, mishap_due
from exil_core.rules.combat.ranges import require_ranged
from exil_core.rules.combat.shots import Mark, Shot, line_of_fire, resolved_shot
from exil_core.rules.combat.strays import BYSTANDERS, Stray, stray_shot
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, plural


class Aftermath(NamedTuple):
    """`rounds` is what is left in the magazine, and None for a weapon that has none."""

    rounds: int | None
    jams: bool = False
    mishap: Mishap | None = None
    stray: Stray | None = None
    steps: Steps = ()


@dataclass(frozen=True)
class Volley:
    """One die, and a shot for each target."""

    shots: tuple[Shot, ...]
    aftermath: Aftermath

    @property
    def steps(self) -> Steps:
        return (*(line for shot in self.shots for line in shot.steps), *self.aftermath.steps)


@dataclass(frozen=True, kw_only=True)
class SingleShot(Shot):
    rounds: int | None
    mishap: Mishap | None
    stray: Stray | None


def loaded_rounds(weapon: Weapon, rounds: int | None) -> int | None:
    """The rounds in a weapon about to be fired; None stands for a full magazine."""
    if not weapon.firearm:
        return None
    if rounds == 0:
        raise ExilError(_("L'arme « {name} » est vide : il faut la recharger.", name=weapon.name))
    return weapon.magazine if rounds is None else whole(rounds, _("Munitions"), 0, weapon.magazine)


def burst_targets(shooter: Character, rounds: int | None = None, rules: Rulebook = STANDARD) -> int:
    """How many targets a burst can take (C47)."""
    rules.require("bursts")
    weapon, level, *__ = arms(shooter, rules)
    if not weapon.levels_per_burst_target:
        raise ExilError(_("L'arme « {name} » ne tire pas en rafale.", name=weapon.name))
    most = max(1, level // weapon.levels_per_burst_target)
    return min(most, loaded_rounds(weapon, rounds) or most)


def fire(
    shooter: Character,
    marks: Sequence[Mark],
    *,
    poff: int,
    burst: bool = False,
    movement: str = "still",
    visibility: int = 0,
    rounds: int | None = None,
    second_shot: bool = False,
    lethal: bool = True,
    mishap: bool = False,
    bystanders: Collection[str] = BYSTANDERS,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Volley:
    """Several `marks` need a `burst` or a weapon with a cone. `mishap` asks for that table if all is missed.

    Dice: the shot; then, where they apply, the mishap, an explosion's damage and the stray shot.
    """
    source, held = as_dice(dice, D12), arms(shooter, rules)
    require_ranged(held.weapon)
    rounds, troubled = loaded_rounds(held.weapon, rounds), mishap_due(held.weapon, mishap, rules)
    _check_count(shooter, held, len(marks), burst, rounds, rules)
    weapon = striking_weapon(held, ranged=True, second_shot=second_shot, rules=rules)
    lines = [line_of_fire(held.weapon, mark, poff, movement, visibility, rules) for mark in marks]
    die = source.roll(_("Tir de {name}", name=shooter.name), D12) if any(line.poff for line in lines) else None
    shots = tuple(resolved_shot(shooter, weapon, line, die, lethal, rules) for line in lines)
    if die is None:
        return Volley(shots, Aftermath(rounds))
    if die == D12 and (second := fragile_second(held, second_shot)):
        shots = (*shots[:-1], replace(shots[-1], second_jams=True, steps=(*shots[-1].steps, jam_step(second))))
    jams = die == D12 and (burst or held.weapon.jams_on_twelve)
    after = discharge(
        held.weapon,
        rounds,
        shots,
        burst=burst,
        jams=jams,
        troubled=troubled,
        bystanders=bystanders,
        dice=source,
        rules=rules,
    )
    return Volley(shots, after._replace(steps=(jam_step(held.weapon), *after.steps)) if jams else after)


def shoot(
    shooter: Character,
    target: Character,
    *,
    poff: int,
    metres: float | None = None,
    band: str | None = None,
    pdef: int | None = None,
    aware: bool = False,
    activity: str = "still",
    aim: int = 0,
    movement: str = "still",
    visibility: int = 0,
    cover: int = 0,
    bonus: int = 0,
    called: str | None = None,
    armour_gap: int | None = None,
    rounds: int | None = None,
    second_shot: bool = False,
    lethal: bool = True,
    mishap: bool = False,
    bystanders: Collection[str] = BYSTANDERS,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> SingleShot:
    """One shot at one target, up to the choice of its pass. The arguments are those of `Mark` and `fire`."""
    volley = fire(
        shooter,
        [Mark(target, metres, band, pdef, aware, activity, cover, aim, bonus, called, armour_gap)],
        poff=poff,
        movement=movement,
        visibility=visibility,
        rounds=rounds,
        second_shot=second_shot,
        lethal=lethal,
        mishap=mishap,
        bystanders=bystanders,
        dice=dice,
        rules=rules,
    )
    after = volley.aftermath
    fields: dict[str, Any] = vars(volley.shots[0]) | {"steps": volley.steps, "jams": after.jams}
    return SingleShot(**fields, rounds=after.rounds, mishap=after.mishap, stray=after.stray)


def discharge(
    weapon: Weapon,
    rounds: int | None,
    blows: Sequence[Blow],
    *,
    burst: bool = False,
    jams: bool,
    troubled: bool,
    bystanders: Collection[str],
    dice: Dice,
    rules: Rulebook,
) -> Aftermath:
    """What follows the `blows` of one pull of the trigger. `troubled` says that missing calls for a mishap."""
    mishap = stray = None
    if troubled and not any(blow.hit for blow in blows):
        mishap = firearm_mishap(weapon, dice=dice, rules=rules)
    fired = not mishap or mishap.kind == "nothing"
    missed = [blow.poff for blow in blows if blow.poff and not blow.hit]
    if missed and fired and rules.stray_shots:
        stray = stray_shot(min(missed), present=bystanders, dice=dice, rules=rules)
    steps = (*(mishap.steps if mishap else ()), *(stray.steps if stray else ()))
    if burst and fired:
        rounds = 0
        steps += (Step(_("La rafale vide le chargeur."), "combat-avance", "C47"),)
    elif rounds:
        rounds -= 1
        steps += (Step(plural("Il reste {count} munition.", "Il reste {count} munitions.", rounds), "tir"),)
    return Aftermath(rounds, jams or (mishap is not None and mishap.kind == "jam"), mishap, stray, steps)


def _check_count(shooter: Character, held: Arms, count: int, burst: bool, rounds: int | None, rules: Rulebook) -> None:
    if burst:
        whole(count, _("Cibles de la rafale"), 1, burst_targets(shooter, rounds, rules))
    elif count > 1 and not held.weapon.cone:
        raise ExilError(_("Hors rafale, l'arme « {name} » ne prend qu'une cible.", name=held.weapon.name))
    whole(count, _("Nombre de cibles"), 1, MOST_COMBATANTS)
