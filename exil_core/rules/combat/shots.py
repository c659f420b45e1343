"""One die against one target at range: the shot's target number, its margin and its damage."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.checks import checked_modifier, roll_step
from exil_core.rules.combat.blows import NO_ATTACK, Blow, Outcome, closing_steps
from exil_core.rules.combat.called_shots import Adjusted, adjusted_poff
from exil_core.rules.combat.damage import damage_terms, defended_damage, undefended_damage, undefended_steps
from exil_core.rules.combat.figures import checked_pdef
from exil_core.rules.combat.passes import FATAL_SHOT, Pass, offered
from exil_core.rules.combat.ranges import (
    ACTIVITIES,
    MOVEMENTS,
    aim_bonus,
    chosen_band,
    minimum_margin,
    shot_outcome,
    shot_target,
)
from exil_core.rules.combat.splits import potential, shielded_pdef
from exil_core.rules.d12 import Roll
from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

step = partial(Step, chapter="tir")


@dataclass(frozen=True)
class Mark:
    """A target and all that is particular to it. Give `metres` or a `band`.

    Give the `pdef` of a target that is in a melee or on guard; `aware` alone takes its default split.
    `aim` counts turns of aiming, `bonus` changes the Poff, and `cover` the difficulty, like any signed modifier.
    """

    character: Character
    metres: float | None = None
    band: str | None = None
    pdef: int | None = None
    aware: bool = False
    activity: str = "still"
    cover: int = 0
    aim: int = 0
    bonus: int = 0
    called: str | None = None
    armour_gap: int | None = None


class Line(NamedTuple):
    """A shot before its die."""

    mark: Mark
    adjusted: Adjusted
    band: str
    poff: int
    target: int
    minimum: int
    steps: Steps


@dataclass(frozen=True, kw_only=True)
class Shot(Blow):
    """`pdef` is the minimum margin. `die` and `margin` are None when a Poff of 0 fires nothing."""

    band: str
    target: int
    die: int | None
    margin: int | None


def mark_minimum(mark: Mark, rules: Rulebook = STANDARD) -> tuple[int, Steps]:
    activity = rules[ACTIVITIES][str(mark.activity)]
    if mark.pdef is None and not mark.aware:
        text = _(
            "Cible « {activity} » : marge minimale de {minimum}.", activity=activity.name, minimum=activity.minimum
        )
        return activity.minimum, (step(text),)
    split = potential(mark.character, rules=rules).default_split.pdef if mark.pdef is None else mark.pdef
    pdef, steps = shielded_pdef(mark.character, checked_pdef(split), rules)
    minimum = minimum_margin(mark.activity, pdef, rules)
    text = _(
        "Cible en mêlée ou sur ses gardes, de Pdef {pdef} : marge minimale de {minimum}.", pdef=pdef, minimum=minimum
    )
    return minimum, (*steps, step(text, ruling="C42" if activity.minimum or mark.pdef is None else None))


def line_of_fire(weapon: Weapon, mark: Mark, poff: int, movement: str, visibility: int, rules: Rulebook) -> Line:
    band, band_step = chosen_band(weapon, mark.metres, mark.band, rules)
    gained = aim_bonus(mark.aim, rules)
    aimed = gained if rules[MOVEMENTS].key(str(movement)) == "still" else 0
    adjusted = adjusted_poff(poff, checked_modifier(mark.bonus) + aimed, mark.called, mark.armour_gap, rules)
    modifiers = {
        "movement": rules[MOVEMENTS][str(movement)].modifier,
        "visibility": checked_modifier(visibility, _("Visibilité")),
        "cover": checked_modifier(mark.cover, _("Couvert")),
    }
    others = sum(modifiers.values())
    effective, target = shot_target(adjusted.poff, band, others, rules)
    minimum, minimum_steps = mark_minimum(mark, rules)
    steps = [step(_("La visée apporte {bonus:+} au Poff.", bonus=aimed), ruling="C43")] if aimed else []
    if gained and not aimed:
        steps.append(step(_("Le tireur se déplace : sa visée est perdue."), ruling="C43"))
    steps += *adjusted.steps, band_step
    if effective != adjusted.poff:
        steps.append(step(_("À cette portée, le Poff est divisé par deux : {poff}.", poff=effective), ruling="C41"))
    if any(modifiers.values()):
        steps.append(step(_("Mouvement {movement:+}, visibilité {visibility:+}, couvert {cover:+}.", **modifiers)))
    values = {"poff": effective, "difficulty": target - effective, "target": target}
    if target == effective:
        steps.append(step(_("Poff {poff}, sans difficulté : seuil de {target}.", **values)))
    else:
        text = _(
            "Poff {poff}, difficulté {difficulty:+} : seuil de {target}. Les dommages n'en dépendent pas.", **values
        )
        steps.append(step(text, ruling="C12"))
    return Line(mark, adjusted, band, effective, target, minimum, (*steps, *minimum_steps))


def resolved_shot(
    shooter: Character, weapon: Weapon, line: Line, die: int | None, lethal: bool, rules: Rulebook
) -> Shot:
    """`weapon` is the one whose létalité counts."""
    victim, poff, minimum = line.mark.character, line.poff, line.minimum
    terms = damage_terms(shooter, victim, rules, weapon)
    if line.adjusted.ignores_armour:
        terms = terms._replace(armour=0)
    die = die if poff else None
    outcome = "miss" if die is None else shot_outcome(die, line.target, minimum, rules)
    steps = (step(_("{shooter} tire sur {name}.", shooter=shooter.name, name=victim.name)), *line.steps)
    steps += (NO_ATTACK,) if die is None else _die_steps(line, die, outcome)
    damage = 0
    passes: tuple[Pass, ...] = ()
    if outcome == "partial":
        damage = defended_damage(poff, minimum)
        values = {"poff": poff, "minimum": minimum, "damage": damage}
        text = _("Dommages : Poff {poff} − marge minimale {minimum}, soit {damage}, sans létalité ni armure.", **values)
        steps += (step(text, ruling="C38"),)
    elif outcome == "full":
        damage = undefended_damage(poff, minimum, terms, rules)
        passes = offered(poff, minimum, terms, victim, True, set() if lethal else {FATAL_SHOT}, rules)
        steps += undefended_steps(poff, minimum, terms, True, rules)
    return Shot(
        attacker=shooter,
        defender=victim,
        weapon=weapon,
        terms=terms,
        poff=poff,
        pdef=minimum,
        outcome=outcome,
        damage=damage,
        passes=passes,
        steps=steps + closing_steps(outcome, line.adjusted.zone, poff, passes, "tir"),
        zone=line.adjusted.zone,
        ranged=True,
        attempted=die is not None,
        band=line.band,
        target=line.target,
        die=die,
        margin=None if die is None else line.target - die,
    )


def _die_steps(line: Line, die: int, outcome: Outcome) -> Steps:
    roll = Roll(line.target, die, outcome != "miss")
    if outcome == "miss":
        return (roll_step(roll),)
    values = {"target": line.target, "die": die, "margin": roll.margin, "minimum": line.minimum}
    if outcome == "full":
        text = _(
            "Marge de {target} − {die} = {margin}, pour un minimum de {minimum} : le tir porte en plein.", **values
        )
    else:
        text = _("Marge de {target} − {die} = {margin}, sous le minimum de {minimum} : réussite partielle.", **values)
    return roll_step(roll), step(text, ruling="C38")
