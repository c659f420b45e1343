"""A blow lands: its pass is chosen, and its wounds and effects go on the combatants."""

from dataclasses import replace

from exil_core.rules.combat.blows import Blow
from exil_core.rules.combat.consequences import Consequence, Result, choose_pass
from exil_core.rules.combat.fight.choices import Option
from exil_core.rules.combat.fight.draft import Draft
from exil_core.rules.combat.fight.standing import weapon_of
from exil_core.rules.combat.fight.state import Combatant, Effect
from exil_core.rules.combat.non_lethal import stun
from exil_core.rules.combat.passes import FATAL_SHOT, fatal_shot_kills, pass_rows
from exil_core.text import _


def melee_allies(draft: Draft, defender: str, attacker: str) -> list[Combatant]:
    side = draft[defender].side
    others = (each for each in draft.everyone.values() if each.side == side and each.id not in (defender, attacker))
    return [each for each in others if draft.in_melee(each.id)]


def land(draft: Draft, who: str, target: str, blow: Blow, *, lethal: bool, shock: str | None) -> bool:
    """Says whether a second attack follows."""
    draft.attempted |= blow.attempted
    draft.second_jams |= blow.second_jams
    if not blow.passes:
        harm(draft, target, blow, blow.damage, lethal, shock)
        return False
    prompt = _("Quelle passe gagnante pour {name}, contre {target} ?", name=draft[who].name, target=draft[target].name)
    fatal = FATAL_SHOT if fatal_shot_kills(blow.defender, draft.rules) else None
    offers = (Option(each.key, each.name, each.effect, each.damage, each.key == fatal) for each in blow.passes)
    key = draft.ask("pass", prompt, offers)
    ally = None
    if key in ("jostle", "wild_swing") and blow.has_ally:
        allies = (Option(each.id, each.name) for each in melee_allies(draft, target, who))
        ally = draft.ask("ally", _("Quel allié de {name} en fait les frais ?", name=draft[target].name), allies)
    if ally and key == "jostle":
        draft.keep_simultaneous_attack(who, ally)
    victim = draft[ally if ally and key == "jostle" else target]
    acted = victim.turn == "done" or victim.committed
    consequence = choose_pass(blow, key, acted=acted, ally=victim.name, rules=draft.rules)
    draft.steps += consequence.steps
    harm(draft, target, blow, consequence.damage, lethal, shock)
    if key == "impact" and not blow.ranged:
        draft.set_contact(who, target, False)
    if draft[victim.id].status != "dead":
        for result in consequence.results:
            _apply(draft, who, victim.id, ally, result, consequence, pass_rows(blow.ranged, draft.rules)[key].name)
    return "second_attack" in consequence.results


def harm(draft: Draft, target: str, blow: Blow, damage: int, lethal: bool, shock: str | None) -> None:
    victim = draft[target]
    if lethal:
        draft.wound(target, damage)
    elif test := stun(blow, damage, victim.shock_failures, shock=shock, dice=draft.dice, rules=draft.rules):
        draft.steps += test.steps
        felled = test.unconscious and not test.resisted  # someone brought round still counts the earlier failures
        draft.change(target, shock_failures=test.failures, status="unconscious" if felled else victim.status)


def _apply(
    draft: Draft, who: str, target: str, ally: str | None, result: Result, consequence: Consequence, name: str
) -> None:
    victim, following = draft[target], draft.round + 1
    effect = Effect("hindered", name, following, following, consequence.value)
    match result:
        case "confident":
            draft.add_effect(who, replace(effect, kind=result, other=target))
        case "hindered" | "exposed":
            draft.add_effect(target, replace(effect, kind=result))
        case "outpaced":
            draft.add_effect(target, replace(effect, kind=result, value=0, other=who))
        case "misdirected":
            first = following if victim.committed else draft.round
            draft.add_effect(target, Effect(result, name, first, following, other=ally))
        case "loses_action":
            draft.change(target, turn="done")
        case "prone" | "entangled" | "maimed":
            draft.change(target, conditions=tuple(dict.fromkeys((*victim.conditions, result))))
        case "disarmed":
            held = [Option(str(at), weapon_of(victim.weapons[at], draft.rules).name) for at in _in_hand(draft, target)]
            draft.drop(
                target, int(draft.ask("weapon", _("Quelle arme faire lâcher à {name} ?", name=victim.name), held))
            )
        case "stuck":
            draft.change_weapon(target, _in_hand(draft, target)[0], stuck=True)
            draft.change(target, turn=victim.turn if victim.committed else "done")
            if not victim.under("stuck", following) or not victim.stuck:
                draft.add_effect(target, replace(effect, kind=result, last=None))
        case "helpless":
            draft.change(target, status="helpless" if victim.standing else victim.status)
            for at in _in_hand(draft, target):
                draft.drop(target, at)


def _in_hand(draft: Draft, who: str) -> list[int]:
    held = (draft[who].hand("main"), draft[who].hand("second"))
    return [at for at in held if at is not None and not weapon_of(draft[who].weapons[at], draft.rules).natural]
