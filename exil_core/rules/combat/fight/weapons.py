"""Handling weapons in a fight. A weapon is named by its position in the combatant's `weapons`."""

from dataclasses import replace

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, whole
from exil_core.rules.combat.fight.draft import Draft, Played
from exil_core.rules.combat.fight.standing import sheet_weapons, weapon_of
from exil_core.rules.combat.fight.state import Carried, Combatant, Fight, Place
from exil_core.rules.combat.firing import loaded_rounds
from exil_core.rules.combat.mishaps import unjam
from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

MOST_WEAPONS = 50


def reload(fight: Fight, who: str, index: int | None = None, *, rules: Rulebook = STANDARD) -> Played:
    """By default, the weapon in the main hand."""
    draft = Draft(fight, rules)
    index, item, weapon = _owned(draft.able(who), index, rules)
    if item.rounds is None or item.rounds == weapon.magazine:
        raise ExilError(_("L'arme « {name} » n'a pas besoin d'être rechargée.", name=weapon.name))
    draft.change_weapon(who, index, rounds=None)
    draft.spend_action(who)
    draft.say(
        _("{name} recharge : munitions à {rounds}.", name=draft[who].name, rounds=weapon.magazine), "armes", "C49"
    )
    return draft.played()


def clear_jam(
    fight: Fight, who: str, index: int | None = None, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Played:
    """By default, the jammed weapon in hand."""
    draft = Draft(fight, rules, dice)
    owner = draft.able(who)
    index, item, weapon = _owned(owner, owner.jammed_hand if index is None else index, rules)
    if not item.jammed:
        raise ExilError(_("L'arme « {name} » n'est pas enrayée.", name=weapon.name))
    roll = unjam(owner.character, penalty=owner.penalty, dice=draft.dice, rules=rules)
    draft.steps += roll.steps
    draft.change_weapon(who, index, jammed=not roll.success)
    draft.spend_action(who)
    if roll.success:
        draft.say(_("{name} désenraye son arme.", name=owner.name), "tir", "C45")
    else:
        draft.say(_("L'arme de {name} reste enrayée.", name=owner.name), "tir", "C45")
    return draft.played()


def pick_up(fight: Fight, who: str, index: int | None = None, *, rules: Rulebook = STANDARD) -> Played:
    """By default, the first weapon dropped. It takes the action, and goes back to the main hand."""
    draft = Draft(fight, rules)
    owner = draft.able(who)
    dropped = [at for at, item in enumerate(owner.weapons) if item.place == "ground" and not item.ruined]
    chosen = next((at for at in dropped if index in (None, at)), None)
    if chosen is None:
        raise ExilError(_("{name} n'a pas une telle arme à ramasser.", name=owner.name))
    draft.spend_action(who)
    weapon = weapon_of(owner.weapons[chosen], rules)
    draft.say(_("{name} ramasse son arme : {weapon}.", name=owner.name, weapon=weapon.name), ruling="C32")
    # A second weapon that had moved to the main hand goes back where it was.
    main = owner.hand("main")
    paired = owner.character.second_weapon is not None and owner.hand("second") is None
    _take(draft, who, "main", chosen)
    if paired and main is not None:
        _take(draft, who, "second", main)
    draft.rearm(who)
    return draft.played()


def change_weapon(
    fight: Fight,
    who: str,
    weapon: int | str | Weapon | None,
    *,
    second: bool = False,
    setting: int | None = None,
    rules: Rulebook = STANDARD,
) -> Played:
    """Take a carried weapon (its position), a new one (its name), or nothing. It takes no action (C32b)."""
    draft = Draft(fight, rules)
    owner = draft[who]
    index = None
    if isinstance(weapon, int):
        index = _owned(owner, weapon, rules)[0]
    elif weapon is not None:
        index = whole(len(owner.weapons), _("Armes portées"), 0, MOST_WEAPONS - 1)
        named = replace(owner.character, weapon=weapon, second_weapon=None, setting=setting, rules=rules)
        draft.change(who, weapons=(*owner.weapons, replace(sheet_weapons(named)[0], place="stowed")))
    if index is None:
        draft.say(_("{name} range son arme.", name=owner.name), ruling="C32b")
    else:
        if setting is not None:
            draft.change_weapon(who, index, setting=setting)
        name = weapon_of(draft[who].weapons[index], rules).name
        draft.say(_("{name} prend en main : {weapon}.", name=owner.name, weapon=name), ruling="C32b")
    _take(draft, who, "second" if second else "main", index)
    draft.rearm(who)
    return draft.played()


def free_weapon(fight: Fight, who: str, *, rules: Rulebook = STANDARD) -> Played:
    """It takes the action, and the foes keep their bonus until the round ends."""
    draft = Draft(fight, rules)
    owner = draft.able(who)
    stuck = [at for at, item in enumerate(owner.weapons) if item.stuck]
    if not stuck:
        raise ExilError(_("{name} n'a pas d'arme coincée.", name=owner.name))
    if owner.newly_stuck(fight.round):
        raise ExilError(_("{name} ne pourra dégager son arme qu'au prochain tour.", name=owner.name))
    draft.change_weapon(who, stuck[0], stuck=False)
    draft.change(who, effects=tuple(replace(e, last=fight.round) if e.kind == "stuck" else e for e in owner.effects))
    draft.spend_action(who)
    draft.say(_("{name} dégage son arme.", name=owner.name), ruling="C33")
    return draft.played()


def abandon_weapon(fight: Fight, who: str, index: int | None = None, *, rules: Rulebook = STANDARD) -> Played:
    """Let go of a weapon, stuck or not. It takes no action."""
    draft = Draft(fight, rules)
    index, item, weapon = _owned(draft[who], index, rules)
    text = _("{name} abandonne son arme : {weapon}.", name=draft[who].name, weapon=weapon.name)
    draft.say(text, ruling="C33" if item.stuck else None)
    draft.drop(who, index)
    return draft.played()


def ready_rounds(combatant: Combatant, place: Place, rules: Rulebook = STANDARD) -> int | None:
    """The rounds in the weapon held there, if it is fit to attack with."""
    index = combatant.hand(place)
    if index is None:
        return None
    item, weapon = combatant.weapons[index], weapon_of(combatant.weapons[index], rules)
    if item.stuck and not combatant.committed:
        raise ExilError(_("L'arme « {name} » est coincée : il faut la dégager ou l'abandonner.", name=weapon.name))
    if item.ruined:
        raise ExilError(_("L'arme « {name} » est détruite.", name=weapon.name))
    if item.jammed:
        raise ExilError(_("L'arme « {name} » est enrayée : il faut un jet de Bricoleur.", name=weapon.name))
    return loaded_rounds(weapon, item.rounds)


def _owned(owner: Combatant, index: int | None, rules: Rulebook) -> tuple[int, Carried, Weapon]:
    index = owner.hand("main") if index is None else index
    if index is None or not owner.weapons:
        raise ExilError(_("{name} n'a pas d'arme en main.", name=owner.name))
    item = owner.weapons[whole(index, _("Numéro de l'arme"), 0, len(owner.weapons) - 1)]
    weapon = weapon_of(item, rules)
    if item.ruined:
        raise ExilError(_("L'arme « {name} » est détruite.", name=weapon.name))
    if item.place == "ground":
        raise ExilError(_("L'arme « {name} » est à terre : il faut d'abord la ramasser.", name=weapon.name))
    return index, item, weapon


def _take(draft: Draft, who: str, place: Place, index: int | None) -> None:
    owner = draft[who]
    held = owner.hand(place)
    if any(at is not None and owner.weapons[at].stuck for at in (held, index)):
        raise ExilError(_("{name} doit d'abord dégager ou abandonner son arme coincée.", name=owner.name))
    if held is not None:
        draft.change_weapon(who, held, place="stowed")
    if index is not None:
        draft.change_weapon(who, index, place=place)
