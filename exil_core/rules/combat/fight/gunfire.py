"""What firing does to the weapon, to its owner and to those around."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from exil_core.rules.character import Character
from exil_core.rules.combat.blows import Blow
from exil_core.rules.combat.fight.choices import Option
from exil_core.rules.combat.fight.draft import Draft
from exil_core.rules.combat.fight.landing import harm
from exil_core.rules.combat.fight.standing import edge, fighter
from exil_core.rules.combat.fight.state import NEUTRAL, Combatant, Effect
from exil_core.rules.combat.fight.weapons import ready_rounds
from exil_core.rules.combat.firing import Aftermath
from exil_core.rules.combat.mishaps import MISHAPS
from exil_core.rules.combat.shots import Mark, mark_minimum
from exil_core.rules.combat.strays import stray_damage
from exil_core.text import _


def defending(draft: Draft, target: str) -> Character:
    """The sheet that a blow meets. Out of the fight, nobody raises a shield that counts as Pdef (C52)."""
    sheet = fighter(draft[target])
    return replace(sheet, shield=None) if draft.rules.shields == "defence" and not draft[target].standing else sheet


def pdef_against(draft: Draft, target: str, attacker: str) -> int:
    """Those who are out of the fight do not defend themselves."""
    defender = draft[target]
    return defender.pdef + edge(defender, draft[attacker], draft.round).pdef if defender.standing else 0


def guarded_pdef(draft: Draft, target: str, shooter: str, aware: bool | None = None) -> int | None:
    """The Pdef that a shot meets: that of a target in a melee, or `aware`, as all are of a shooter in sight."""
    warned = not draft[shooter].hidden if aware is None else aware
    guarded = draft[target].standing and (warned or draft.in_melee(target))
    return pdef_against(draft, target, shooter) if guarded else None


def pace(target: Combatant) -> str:
    """Those who are out of the fight no longer walk or run."""
    return target.activity if target.standing else "still"


def bystanders(draft: Draft, who: str, targets: Collection[str]) -> dict[str, list[str]]:
    around, spared = defaultdict(list), {who, *targets}
    for each in draft.everyone.values():
        if each.id not in spared and each.status not in ("dead", "fled"):
            around["neutral" if each.side == NEUTRAL else "enemy" if each.opposes(draft[who]) else "ally"].append(
                each.id
            )
    return around


def suffer_aftermath(
    draft: Draft,
    who: str,
    after: Aftermath,
    around: dict[str, list[str]],
    shot: Blow,
    *,
    lethal: bool,
    shock: str | None,
) -> None:
    draft.steps += after.steps
    index = draft[who].hand("main")
    if index is None:
        return
    draft.change_weapon(who, index, rounds=after.rounds, jammed=after.jams)
    if after.mishap and after.mishap.kind == "misfire":
        name = draft.rules[MISHAPS]["misfire"].name
        draft.add_effect(who, Effect("misfire", name, draft.round, None, after.mishap.penalty))
    if after.mishap and after.mishap.kind == "explosion":
        draft.wound(who, after.mishap.damage)
        draft.change_weapon(who, index, ruined=True, jammed=False, falling=True)
    if after.stray and after.stray.victim in around:
        options = (Option(each, draft[each].name) for each in around[after.stray.victim])
        victim = draft[draft.ask("victim", _("Qui reçoit le tir perdu ?"), options)]
        mark = Mark(defending(draft, victim.id), pdef=guarded_pdef(draft, victim.id, who), activity=pace(victim))
        damage, steps = stray_damage(after.stray, mark_minimum(mark, draft.rules)[0])
        draft.say(_("Le tir perdu atteint {name}.", name=victim.name), "tir", "C44")
        draft.steps += steps
        draft.keep_simultaneous_attack(who, victim.id)
        harm(draft, victim.id, replace(shot, defender=mark.character), damage, lethal, shock)


def fire_second(draft: Draft, who: str) -> None:
    index, rounds = draft[who].hand("second"), ready_rounds(draft[who], "second", draft.rules)
    if index is not None and rounds:
        draft.change_weapon(who, index, rounds=rounds - 1, jammed=draft.second_jams)
        draft.say(_("La seconde arme tire aussi, et dépense une munition."), "combat-avance", "C51")
