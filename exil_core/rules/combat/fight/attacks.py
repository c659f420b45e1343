"""A whole attack in a fight, replayable from its choices and its dice."""

from dataclasses import dataclass, replace
from typing import Any

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, whole
from exil_core.rules.checks import checked_modifier
from exil_core.rules.combat.blows import Blow
from exil_core.rules.combat.fight.actions import target_of
from exil_core.rules.combat.fight.choices import ChoicesLike
from exil_core.rules.combat.fight.draft import Draft, Played, Witness
from exil_core.rules.combat.fight.gunfire import (
    bystanders,
    defending,
    fire_second,
    guarded_pdef,
    pace,
    pdef_against,
    suffer_aftermath,
)
from exil_core.rules.combat.fight.landing import land, melee_allies
from exil_core.rules.combat.fight.standing import edge, fighter
from exil_core.rules.combat.fight.state import Fight
from exil_core.rules.combat.fight.weapons import ready_rounds
from exil_core.rules.combat.figures import MOST_COMBATANTS
from exil_core.rules.combat.firing import discharge, fire
from exil_core.rules.combat.melee import sharing_step, strike
from exil_core.rules.combat.mishaps import mishap_due
from exil_core.rules.combat.ranges import aim_bonus
from exil_core.rules.combat.shots import Mark
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

_MOVEMENT_OF = {"walking": "slow", "running": "fast"}


@dataclass(frozen=True)
class Target:
    """`share` is its part of the Poff, among several in a melee. The last four are for shots (see `Mark`)."""

    id: str
    share: int | None = None
    called: str | None = None
    armour_gap: int | None = None
    metres: float | None = None
    band: str | None = None
    cover: int = 0
    aware: bool | None = None


@dataclass(frozen=True)
class Attack:
    """All that is declared before the dice.

    `ranged` forces the procedure, and `movement` the shooter's pace, which otherwise follows their activity.
    `bonus` is the game master's change to the Poff. `shock` names a non-lethal blow's kind.
    """

    who: str
    targets: tuple[Target, ...]
    feint: int = 0
    bonus: int = 0
    burst: bool = False
    ranged: bool | None = None
    movement: str | None = None
    visibility: int = 0
    second_shot: bool = False
    lethal: bool = True
    shock: str | None = None
    mishap: bool = False


def attack(
    fight: Fight,
    action: Attack,
    *,
    choices: ChoicesLike = (),
    dice: DiceLike = None,
    witness: Witness | None = None,
    rules: Rulebook = STANDARD,
) -> Played:
    """Raises `DieNeededError` or `ChoiceNeededError` for what it still lacks: add it, and call again."""
    draft, who = Draft(fight, rules, dice, choices), action.who
    draft.witness = witness
    attacker = draft.able(who, attacking=True)
    whole(len(action.targets), _("Nombre de cibles"), 1, MOST_COMBATANTS)
    if len({target_of(draft, who, target.id).id for target in action.targets}) < len(action.targets):
        raise ExilError(_("Une même cible ne peut être attaquée deux fois dans l'action."))
    if action.second_shot:
        ready_rounds(attacker, "second", rules)
    draft.fight = replace(fight, begun=True)
    poff = _poff(draft, action)
    redirected = _redirected(draft, who)
    for target in [redirected] if redirected else [each.id for each in action.targets]:
        draft.keep_simultaneous_attack(who, target)
    if redirected:
        _strike(draft, replace(action, feint=0), Target(redirected), poff, half=True)
    elif _at_range(draft, action):
        _shoot(draft, action, poff)
    else:
        _melee(draft, action, poff)
    if action.second_shot and draft.attempted:
        fire_second(draft, who)
    draft.spend_action(who)
    return draft.played()


def shoots_at_range(
    fight: Fight, who: str, *, burst: bool = False, ranged: bool | None = None, rules: Rulebook = STANDARD
) -> bool:
    """Whether this combatant's attack follows the ranged procedure, and so needs a distance."""
    return _at_range(Draft(fight, rules), Attack(who, (), burst=burst, ranged=ranged))


def _at_range(draft: Draft, action: Attack) -> bool:
    weapon = fighter(draft[action.who]).main_weapon(draft.rules)
    if action.burst or action.ranged is not None:
        return action.burst or bool(action.ranged)
    engaged = any(draft[foe].standing for foe in draft[action.who].engaged)
    return weapon.ranged and (weapon.cone or not engaged)


def _poff(draft: Draft, action: Attack) -> int:
    """The Poff with what changes it against every target."""
    attacker = draft[action.who]
    misfires = attacker.under("misfire", draft.round)
    change = checked_modifier(action.bonus, _("Bonus au Poff")) + sum(effect.value for effect in misfires)
    draft.end_effects(action.who, misfires)
    poff = max(0, attacker.poff + change)
    for effect in misfires:
        draft.say(_("{cause} : {value:+} au Poff.", cause=effect.name, value=effect.value), "tir", "C45")
    if change:
        values = {"poff": attacker.poff, "bonus": change, "total": poff}
        draft.say(_("Poff {poff}, circonstances {bonus:+} : {total}.", **values), ruling="C12")
    return poff


def _bonus(draft: Draft, who: str, target: str) -> int:
    """What adds to the Poff against this target alone."""
    extra = edge(draft[who], draft[target], draft.round).poff
    if extra:
        draft.say(
            _("Points réservés à {name} : {value:+} au Poff.", name=draft[target].name, value=extra), ruling="C28"
        )
    exposures = draft[target].under("exposed", draft.round)
    for effect in exposures:
        draft.say(_("{cause} : {value:+} au Poff.", cause=effect.name, value=effect.value), ruling="C28")
    return extra + sum(effect.value for effect in exposures)


def misdirected_at(fight: Fight, who: str) -> str | None:
    """The ally on whom a coup perdu will send this combatant's next attack."""
    effects = fight[who].under("misdirected", fight.round)
    return next((effect.other for effect in effects if effect.other and fight[effect.other].standing), None)


def _redirected(draft: Draft, who: str) -> str | None:
    draft.end_effects(who, draft[who].under("misdirected", draft.round))
    ally = misdirected_at(draft.fight, who)
    if ally:
        draft.say(
            _("Coup perdu : l'attaque de {name} part sur {ally}.", name=draft[who].name, ally=draft[ally].name),
            ruling="C29",
        )
    return ally


def _melee(draft: Draft, action: Attack, poff: int) -> None:
    shares = [poff]
    if len(action.targets) > 1:
        if fighter(draft[action.who]).main_weapon(draft.rules).ranged:
            raise ExilError(_("Hors rafale, une arme de tir ne prend qu'une cible."))
        shares = [target.share or 0 for target in action.targets]
        draft.steps.append(sharing_step(poff, shares, draft.rules))
    for target in action.targets:
        if draft[action.who].opposes(draft[target.id]):
            draft.set_contact(action.who, target.id, True)
    for target, share in zip(action.targets, shares, strict=True):
        status = draft[target.id].status
        if _strike(draft, action, target, share) and draft[target.id].status == status:
            _strike(draft, replace(action, feint=0, second_shot=False), Target(target.id), share, half=True)


def _strike(draft: Draft, action: Attack, target: Target, poff: int, *, half: bool = False) -> bool:
    """One melee attack, whatever the weapon. Says whether a second one follows."""
    who, rules = action.who, draft.rules
    attacker = draft[who]
    rounds, troubled = (
        ready_rounds(attacker, "main", rules),
        mishap_due(fighter(attacker).main_weapon(rules), action.mishap, rules),
    )
    aimed = aim_bonus(attacker.aim, rules) if attacker.aim_at == target.id else 0
    arguments: dict[str, Any] = {
        "attacker": fighter(attacker),
        "defender": defending(draft, target.id),
        "poff": poff,
        "pdef": pdef_against(draft, target.id, who),
        "feint": action.feint,
        "bonus": _bonus(draft, who, target.id) + aimed,
        "called": target.called,
        "armour_gap": target.armour_gap,
        "half": half,
        "has_ally": bool(melee_allies(draft, target.id, who)),
        "second_shot": action.second_shot,
    }
    if draft.witness:
        draft.witness("strike", arguments | {"lethal": action.lethal, "acted": draft[target.id].turn == "done"})
    blow = strike(**arguments, dice=draft.dice, rules=rules)
    draft.steps += blow.steps
    if blow.weapon.ranged and blow.attempted:
        blow = _spend_round(draft, action, target.id, blow, rounds, troubled)
    return land(draft, who, target.id, blow, lethal=action.lethal, shock=action.shock)


def _spend_round(draft: Draft, action: Attack, target: str, blow: Blow, rounds: int | None, troubled: bool) -> Blow:
    """A gun fired in a melee. Once empty, it cannot offer a double touche."""
    who = action.who
    draft.change(who, aim=0, aim_at=None)
    around = bystanders(draft, who, [target])
    after = discharge(
        blow.weapon,
        rounds,
        [blow],
        jams=blow.jams,
        troubled=troubled,
        bystanders=around,
        dice=draft.dice,
        rules=draft.rules,
    )
    suffer_aftermath(draft, who, after, around, blow, lethal=action.lethal, shock=action.shock)
    if after.rounds == 0:
        return replace(blow, passes=tuple(offer for offer in blow.passes if offer.key != "double_hit"))
    return blow


def _shoot(draft: Draft, action: Attack, poff: int) -> None:
    who, shooter = action.who, draft[action.who]
    if action.feint:
        raise ExilError(_("On ne feinte qu'au contact."))
    movement = action.movement or _MOVEMENT_OF.get(shooter.activity, "still")
    around = bystanders(draft, who, [target.id for target in action.targets])
    marks = [_mark(draft, who, target) for target in action.targets]
    arguments: dict[str, Any] = {
        "shooter": fighter(shooter),
        "poff": poff,
        "movement": movement,
        "visibility": action.visibility,
        "rounds": ready_rounds(shooter, "main", draft.rules),
        "second_shot": action.second_shot,
        "lethal": action.lethal,
        "mishap": action.mishap,
        "bystanders": tuple(around),
    }
    volley = fire(**arguments, marks=marks, burst=action.burst, dice=draft.dice, rules=draft.rules)
    for target, mark, shot in zip(action.targets, marks, volley.shots, strict=True):
        if draft.witness:
            aimed = {"target" if name == "character" else name: value for name, value in vars(mark).items()}
            draft.witness("shoot", arguments | aimed | {"acted": draft[target.id].turn == "done"})
        draft.steps += shot.steps
        land(draft, who, target.id, shot, lethal=action.lethal, shock=action.shock)
    suffer_aftermath(draft, who, volley.aftermath, around, volley.shots[0], lethal=action.lethal, shock=action.shock)


def _mark(draft: Draft, who: str, target: Target) -> Mark:
    shooter = draft[who]
    return Mark(
        defending(draft, target.id),
        metres=target.metres,
        band=target.band,
        pdef=guarded_pdef(draft, target.id, who, target.aware),
        activity=pace(draft[target.id]),
        cover=target.cover,
        aim=shooter.aim if shooter.aim_at == target.id else 0,
        bonus=_bonus(draft, who, target.id),
        called=target.called,
        armour_gap=target.armour_gap,
    )
