"""A melee attack: the attacker's roll, the defender's, and the damage."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import Character
from exil_core.rules.checks import roll_step
from exil_core.rules.combat.armament import arms, fragile_second, striking_weapon
from exil_core.rules.combat.blows import NO_ATTACK, Blow, Outcome, closing_steps, jam_step
from exil_core.rules.combat.called_shots import adjusted_poff
from exil_core.rules.combat.damage import (
    damage_terms,
    defended_damage,
    defended_steps,
    undefended_damage,
    undefended_steps,
)
from exil_core.rules.combat.figures import MOST_COMBATANTS, MOST_POINTS, checked_pdef, checked_poff, halved
from exil_core.rules.combat.passes import Pass, barred_in_melee, offered
from exil_core.rules.combat.splits import shielded_pdef
from exil_core.rules.d12 import D12, Roll, roll_under
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _

step = partial(Step, chapter="contact")

_FEINT = _("Feinte")
_PURPOSES = _("Attaque"), _("Défense")


class Rolls(NamedTuple):
    """A roll is None when nobody has to make it."""

    outcome: Outcome
    attack: Roll | None
    defence: Roll | None


class Share(NamedTuple):
    """The part of a Poff that goes to one of several defenders."""

    defender: Character
    poff: int
    pdef: int
    has_ally: bool = False


def melee_rolls(
    poff: int,
    pdef: int,
    dice: Dice,
    rules: Rulebook = STANDARD,
    *,
    feint: int = 0,
    purposes: tuple[Text, Text] = _PURPOSES,
    face_matters: bool = False,
) -> Rolls:
    """The dice of an attack, with no working: three paths at most. A potential of 0 rolls no die (C15)."""
    if not poff:
        return Rolls("miss", None, None)
    attack = roll_under(poff - feint, purposes[0], dice, rules, margin_matters=face_matters)
    if not attack.success:
        return Rolls("miss", attack, None)
    if not pdef:
        return Rolls("full", attack, None)
    defence = roll_under(pdef - feint, purposes[1], dice, rules, margin_matters=False)
    return Rolls("partial" if defence.success else "full", attack, defence)


def strike(
    attacker: Character,
    defender: Character,
    *,
    poff: int,
    pdef: int,
    feint: int = 0,
    bonus: int = 0,
    called: str | None = None,
    armour_gap: int | None = None,
    half: bool = False,
    has_ally: bool = False,
    second_shot: bool = False,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Blow:
    """One attack, up to the choice of its pass. Dice: the attack, then the defence if it is needed.

    `bonus` changes the Poff for everything but initiative. `half` is the blow of a double touche or a coup perdu.
    `has_ally` says that the defender has an ally in the melee, and `second_shot` that a second weapon is fired.
    """
    source, held = as_dice(dice, D12), arms(attacker, rules)
    weapon = striking_weapon(held, ranged=False, second_shot=second_shot, rules=rules)
    poff, zone, ignores_armour, steps = adjusted_poff(poff, bonus, called, armour_gap, rules)
    pdef, shield_steps = shielded_pdef(defender, checked_pdef(pdef), rules)
    feint = whole(feint, _FEINT, 0, max(0, poff - 1))
    terms = damage_terms(attacker, defender, rules, weapon)
    if ignores_armour:
        terms = terms._replace(armour=0)
    purposes = _("Attaque de {name}", name=attacker.name), _("Défense de {name}", name=defender.name)
    fragile, second = held.weapon.jams_on_twelve, fragile_second(held, second_shot)
    rolls = melee_rolls(poff, pdef, source, rules, feint=feint, purposes=purposes, face_matters=fragile or bool(second))
    steps += shield_steps + _roll_steps(attacker, defender, rolls, feint)
    if half:
        poff = halved(poff)
        if rolls.outcome != "miss":
            steps += (
                step(_("Ce coup ne blesse qu'avec un demi-Poff, soit {poff}, et sans passe.", poff=poff), ruling="C31"),
            )
    twelve = rolls.attack is not None and rolls.attack.die == D12
    jams = fragile and twelve
    damage = 0
    passes: tuple[Pass, ...] = ()
    if rolls.outcome == "partial":
        damage = defended_damage(poff, pdef)
        steps += defended_steps(poff, pdef, terms)
    elif rolls.outcome == "full":
        damage = undefended_damage(poff, pdef, terms, rules)
        steps += undefended_steps(poff, pdef, terms, False, rules)
        if not half:
            barred = barred_in_melee(held, defender, has_ally, rules) | ({"double_hit"} if jams else set())
            passes = offered(poff, pdef, terms, defender, False, barred, rules)
    steps += closing_steps(rolls.outcome, zone, poff, passes, "contact")
    if second and twelve:
        steps += (jam_step(second),)
    return Blow(
        attacker=attacker,
        defender=defender,
        weapon=held.weapon,
        terms=terms,
        poff=poff,
        pdef=pdef,
        outcome=rolls.outcome,
        damage=damage,
        passes=passes,
        steps=(*steps, jam_step(held.weapon)) if jams else steps,
        zone=zone,
        has_ally=has_ally,
        jams=jams,
        second_jams=bool(second) and twelve,
        attempted=rolls.attack is not None,
    )


def sharing_step(poff: int, shares: Sequence[int], rules: Rulebook = STANDARD) -> Step:
    """Check that `shares` divide a Poff, modifiers included, between several defenders."""
    rules.require("multiple_targets")
    whole(len(shares), _("Nombre de cibles"), 1, MOST_COMBATANTS)
    total = sum(whole(share, _("Part de Poff"), 1, MOST_POINTS) for share in shares)
    if total != checked_poff(poff):
        raise ExilError(
            _("Les parts font {total}, alors qu'il y a un Poff de {poff} à partager.", total=total, poff=poff)
        )
    text = _("Le Poff se partage : {poff} = {shares}.", poff=poff, shares=" + ".join(map(str, shares)))
    return Step(text, "combat-avance", "C50")


def strike_several(
    attacker: Character, shares: Sequence[Share], *, poff: int, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> tuple[tuple[Blow, ...], Steps]:
    """A blow for each share, in order, and the steps of them all."""
    first, source = sharing_step(poff, [share.poff for share in shares], rules), as_dice(dice, D12)
    blows = tuple(
        strike(attacker, defender, poff=part, pdef=pdef, has_ally=has_ally, dice=source, rules=rules)
        for defender, part, pdef, has_ally in shares
    )
    return blows, (first, *(line for blow in blows for line in blow.steps))


def _roll_steps(attacker: Character, defender: Character, rolls: Rolls, feint: int) -> Steps:
    attack, defence = rolls.attack, rolls.defence
    if attack is None:
        return (NO_ATTACK,)
    values = {"attacker": attacker.name, "defender": defender.name, "poff": attack.target + feint}
    steps = [step(_("{attacker} attaque {defender} avec un Poff de {poff}.", **values))]
    if feint:
        steps.append(
            step(_("Feinte : les deux seuils baissent de {feint}, pas les dommages.", feint=feint), ruling="C20")
        )
    steps.append(roll_step(attack))
    if defence:
        text = _("{name} se défend avec un Pdef de {pdef}.", name=defender.name, pdef=defence.target + feint)
        steps += step(text), roll_step(defence)
    elif attack.success:
        steps.append(step(_("Avec un Pdef de 0, {name} ne peut pas se défendre.", name=defender.name), ruling="C15"))
    return tuple(steps)
