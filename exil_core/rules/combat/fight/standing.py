"""What one combatant is worth right now: the weapons in hand, the PC, and the points held against one foe."""

from dataclasses import replace

from exil_core.engine.trace import Step
from exil_core.rules.character import Character
from exil_core.rules.combat.fight.state import Carried, Combatant
from exil_core.rules.combat.splits import Potential, Split, potential
from exil_core.rules.equipment import Weapon, gear_names
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

_STUCK = Step(_("Une arme coincée n'ajoute rien au PC."), "contact", "C33")


def weapon_of(item: Carried, rules: Rulebook = STANDARD) -> Weapon:
    weapon = gear_names(Weapon, rules)[item.weapon] if isinstance(item.weapon, str) else item.weapon
    return weapon if item.setting is None else weapon.set_to(item.setting)


def sheet_weapons(character: Character) -> tuple[Carried, ...]:
    main = [Carried(character.weapon, "main", character.setting)] if character.weapon else []
    return (*main, *([Carried(character.second_weapon, "second")] if character.second_weapon else []))


def fighter(combatant: Combatant) -> Character:
    """The sheet, with what is really in hand: what `strike`, `shoot` and the forecasts take."""
    held = {item.place: item for item in combatant.weapons}
    main, second, sheet = held.get("main"), held.get("second"), combatant.character
    hands = (main.weapon, main.setting) if main else (None, None), second.weapon if second else None
    if hands == ((sheet.weapon, sheet.setting), sheet.second_weapon):
        return sheet
    return replace(sheet, weapon=hands[0][0], setting=hands[0][1], second_weapon=hands[1])


def round_potential(combatant: Combatant, round_: int, rules: Rulebook = STANDARD) -> Potential:
    """This round's PC and legal splits, with the wounds as they were when it began (C17)."""
    modifier = combatant.modifier + sum(effect.value for effect in combatant.under("hindered", round_))
    stuck = combatant.under("stuck", round_) and combatant.stuck
    if stuck:
        held = (_inert(item, rules) if item.stuck else item for item in combatant.weapons)
        combatant = replace(combatant, weapons=tuple(held))
    worth = potential(fighter(combatant), modifier=modifier, penalty=combatant.penalty, rules=rules)
    return replace(worth, steps=(_STUCK, *worth.steps)) if stuck else worth


def _inert(item: Carried, rules: Rulebook) -> Carried:
    return replace(item, weapon=replace(weapon_of(item, rules), handling=0), setting=None)


def with_split(combatant: Combatant, worth: Potential, split: Split) -> Combatant:
    return replace(combatant, pc=worth.pc, level=worth.level, poff=split.poff, pdef=split.pdef)


def with_kept_split(combatant: Combatant, worth: Potential) -> Combatant:
    """The declared split, in proportion to the PC of the moment (C16b)."""
    poff, pdef = combatant.declared or (0, 0)
    split = worth.fitted(poff * worth.pc // (poff + pdef)) if poff + pdef else worth.default_split
    return with_split(combatant, worth, split)


def extra_points(combatant: Combatant, foe: Combatant, round_: int) -> int:
    """The points that count against this foe alone: confidence, and the foe's stuck weapon (C28)."""
    confidence = sum(effect.value for effect in combatant.under("confident", round_) if effect.other == foe.id)
    opening = sum(effect.value for effect in foe.under("stuck", round_)) if combatant.opposes(foe) else 0
    return max(0, confidence + opening)


def edge(combatant: Combatant, foe: Combatant, round_: int) -> Split:
    """The extra points against this foe, split as declared or else by halves."""
    points = extra_points(combatant, foe, round_)
    worth = Potential(points, combatant.level, points)
    return next((worth.fitted(each.poff) for each in combatant.edges if each.foe == foe.id), worth.default_split)
