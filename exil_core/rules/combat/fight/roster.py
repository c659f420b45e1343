"""Who is in the fight, and what the game master may set by hand."""

from dataclasses import replace
from typing import Any

from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.rules.character import MOST_PDS, Character, checked_name
from exil_core.rules.checks import checked_modifier
from exil_core.rules.combat.fight.draft import Draft, Played, split_text
from exil_core.rules.combat.fight.standing import round_potential, sheet_weapons, weapon_of, with_kept_split
from exil_core.rules.combat.fight.state import CONDITION_NAMES, STATUS_NAMES, Combatant, Fight
from exil_core.rules.combat.figures import MOST_COMBATANTS, checked_pdef, checked_poff
from exil_core.rules.combat.ranges import ACTIVITIES
from exil_core.rules.health import fight_penalty, health, health_steps
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

SETTABLE = (
    *("character", "pds", "side", "hidden", "status", "conditions", "effects", "weapons", "shock_failures"),
    *("modifier", "poff", "pdef", "turn", "activity", "aim", "aim_at"),
)


def join(
    fight: Fight,
    character: Character,
    side: str,
    *,
    who: str | None = None,
    poff: int | None = None,
    locked: bool = False,
    hidden: bool = False,
    rules: Rulebook = STANDARD,
) -> Played:
    """The newcomer is the last of `combatants`. `who` is its id, if the caller has one; `poff` its first split."""
    draft = Draft(replace(fight, joined=fight.joined + 1), rules)
    if len(fight.combatants) >= MOST_COMBATANTS:
        raise ExilError(_("Un combat ne peut réunir plus de {most} combattants.", most=MOST_COMBATANTS))
    who = checked_name(f"#{draft.fight.joined}" if who is None else who, _("Identifiant du combattant"))
    if who in draft.everyone:
        raise ExilError(_("{name} est déjà dans ce combat.", name=draft[who].name))
    if locked:
        rules.require("fixed_minion_splits")
    state = health(character, rules)
    newcomer = Combatant(
        id=who,
        character=character,
        side=checked_name(side, _("Camp")),
        hidden=hidden,
        locked=locked,
        status="standing" if state.alive else "dead",
        weapons=sheet_weapons(character),
        carried_penalty=state.penalty,
        penalty=state.penalty,
    )
    worth = round_potential(newcomer, fight.round, rules)
    if poff is not None:
        newcomer = replace(newcomer, declared=(poff, worth.split(poff).pdef))
    draft.everyone[who] = with_kept_split(newcomer, worth)
    draft.say(_("{name} entre dans le combat.", name=character.name))
    draft.steps += worth.steps
    return draft.played()


def leave(fight: Fight, who: str, *, rules: Rulebook = STANDARD) -> Played:
    """Take someone off the list, with everything that pointed at them."""
    draft = Draft(fight, rules)
    draft.say(_("{name} ne fait plus partie du combat.", name=draft[who].name))
    del draft.everyone[who]
    for other in list(draft.everyone.values()):
        draft.change(
            other.id,
            effects=tuple(effect for effect in other.effects if effect.other != who),
            edges=tuple(edge for edge in other.edges if edge.foe != who),
            engaged=tuple(foe for foe in other.engaged if foe != who),
            **({"aim": 0, "aim_at": None} if other.aim_at == who else {}),
        )
    draft.fight = replace(fight, settled=tuple(tuple(each for each in tie if each != who) for tie in fight.settled))
    return draft.played()


def engage(fight: Fight, who: str, foe: str, engaged: bool = True, *, rules: Rulebook = STANDARD) -> Played:
    """Put two combatants in contact, or part them. A melee attack does the first by itself."""
    draft = Draft(fight, rules)
    if who == foe:
        raise ExilError(_("Il faut être deux pour être au contact."))
    draft.set_contact(who, foe, engaged)
    names = {"name": draft[who].name, "foe": draft[foe].name}
    draft.say(
        _("{name} et {foe} sont au contact.", **names) if engaged else _("{name} et {foe} rompent le contact.", **names)
    )
    return draft.played()


def override(fight: Fight, who: str, *, rules: Rulebook = STANDARD, **changes: Any) -> Played:
    """Set any of `SETTABLE` by hand. A `poff` or `pdef` so set need not be legal, and lasts this round."""
    draft = Draft(fight, rules)
    before = draft[who]
    changes = {name: _checked(one_of(name, _("Rubrique"), SETTABLE), value, draft) for name, value in changes.items()}
    if "pds" in changes:
        changes["character"] = replace(changes.get("character", before.character), pds=changes.pop("pds"))
    now = draft.change(who, **changes)
    draft.say(_("L'Administrateur modifie la situation de {name}.", name=now.name))
    if "character" in changes:
        _follow_sheet(draft, before, "weapons" in changes)
    if "status" in changes and not now.standing:
        draft.end_simultaneity(who)
    if before.under("stuck", fight.round + 1) and not now.under("stuck", fight.round + 1):
        draft.change(who, weapons=tuple(replace(item, stuck=False) for item in draft[who].weapons))
    if now.activity != before.activity and now.activity != "still":
        draft.change(who, aim=0, aim_at=None)
    if draft[who].status == "standing" and not health(now.character, rules).alive:
        raise ExilError(_("{name} n'a plus assez de PdS pour vivre : rendez-lui-en d'abord.", name=now.name))
    was, is_now = (round_potential(each, fight.round, rules) for each in (before, draft[who]))
    if (was.splits, was.level, before.stuck) != (is_now.splits, is_now.level, draft[who].stuck):
        (draft.refit if before.weapons == draft[who].weapons else draft.rearm)(who)
    if "poff" in changes or "pdef" in changes:
        draft.say(
            split_text(draft.change(who, **{name: changes[name] for name in ("poff", "pdef") if name in changes}))
        )
    return draft.played()


def _follow_sheet(draft: Draft, before: Combatant, keeps_weapons: bool) -> None:
    who, sheet, rules = before.id, draft[before.id].character, draft.rules
    state = health(sheet, rules)
    if not state.alive:
        draft.change(who, status="dead")
    elif draft[who].status == "dead" and not health(before.character, rules).alive:
        draft.change(who, status="standing")
    if state.pds < health(before.character, rules).pds:
        draft.change(who, aim=0, aim_at=None)
    if not keeps_weapons and sheet_weapons(sheet) != sheet_weapons(before.character):
        draft.change(who, weapons=sheet_weapons(sheet))
    if not draft.round:
        draft.change(who, carried_penalty=state.penalty)
    if not draft.fight.begun:
        draft.change(who, penalty=fight_penalty(sheet, draft[who].carried_penalty, rules))
    draft.steps += health_steps(sheet, rules)


def _checked(name: str, value: Any, draft: Draft) -> Any:
    match name:
        case "side":
            return checked_name(value, _("Camp"))
        case "hidden":
            return bool(value)
        case "status":
            return one_of(value, _("État"), STATUS_NAMES)
        case "conditions":
            return tuple(dict.fromkeys(one_of(condition, _("État"), CONDITION_NAMES) for condition in value))
        case "turn":
            return one_of(value, _("Action du tour"), ("ready", "holding", "done"))
        case "activity":
            return draft.rules[ACTIVITIES].key(str(value))
        case "modifier":
            return checked_modifier(value)
        case "poff":
            return checked_poff(value)
        case "pdef":
            return checked_pdef(value)
        case "aim" | "shock_failures":
            return whole(value, _("Tours de visée") if name == "aim" else _("Tests de choc manqués"), 0, MOST_PDS)
        case "aim_at":
            return value and draft[value].id
        case "effects":
            return tuple(value)
        case "weapons":
            for item in value:
                whole(item.rounds or 0, _("Munitions"), 0, weapon_of(item, draft.rules).magazine)
            return tuple(value)
    return value
