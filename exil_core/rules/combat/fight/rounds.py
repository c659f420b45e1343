"""The course of a fight: rounds, splits, initiative, and the end."""

from collections.abc import Sequence
from dataclasses import replace

from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, whole
from exil_core.rules.combat.fight.draft import Draft, Played, split_text
from exil_core.rules.combat.fight.order import ranked
from exil_core.rules.combat.fight.standing import extra_points, round_potential, with_kept_split, with_split
from exil_core.rules.combat.fight.state import Combatant, Edge, Fight
from exil_core.rules.combat.figures import seconds
from exil_core.rules.combat.turn_order import roll_off
from exil_core.rules.health import fight_penalty, health, health_steps
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _, listed, plural


def start_round(fight: Fight, *, rules: Rulebook = STANDARD) -> Played:
    """Effects expire, held actions lapse, and each PC is fixed anew. `resplit` marks those whose PC changed."""
    draft = Draft(replace(fight, round=fight.round + 1, begun=False), rules)
    draft.say(_("Tour {round}.", round=draft.round))
    for combatant in fight.combatants:
        _refresh(draft, combatant)
    return draft.played()


def declare_split(
    fight: Fight, who: str, poff: int, pdef: int | None = None, *, late: bool = False, rules: Rulebook = STANDARD
) -> Played:
    """Before the round's first action, unless the game master lets it be `late`. It is kept for the next rounds."""
    draft = Draft(fight, rules)
    combatant = _free_to_split(draft, who, late)
    if combatant.locked and rules.fixed_minion_splits and fight.round and not late:
        raise ExilError(_("L'attitude de {name} est fixée pour tout le combat.", name=combatant.name))
    worth = round_potential(combatant, fight.round, rules)
    split = worth.split(poff, pdef)
    draft.everyone[who] = with_split(combatant, worth, split)
    draft.say(split_text(draft.change(who, declared=(split.poff, split.pdef), resplit=False)))
    return draft.played()


def declare_edge(
    fight: Fight, who: str, foe: str, poff: int, *, late: bool = False, rules: Rulebook = STANDARD
) -> Played:
    """Put `poff` of this round's extra points against `foe` into attack, and the others into defence."""
    draft = Draft(fight, rules)
    combatant = _free_to_split(draft, who, late)
    points = extra_points(combatant, draft[foe], fight.round)
    poff = whole(poff, _("Points de plus placés en Poff"), 0, points)
    draft.change(who, edges=(*(edge for edge in combatant.edges if edge.foe != foe), Edge(foe, poff)))
    values = {"name": combatant.name, "foe": draft[foe].name, "poff": poff, "pdef": points - poff}
    draft.say(_("Face à {foe}, {name} ajoute {poff} à son Poff et {pdef} à son Pdef.", **values), ruling="C28")
    return draft.played()


def lock_split(fight: Fight, who: str, locked: bool = True, *, rules: Rulebook = STANDARD) -> Played:
    draft = Draft(fight, rules)
    if locked:
        rules.require("fixed_minion_splits")
    name = draft.change(who, locked=bool(locked), resplit=False).name
    if locked:
        draft.say(_("{name} gardera cette attitude pendant tout le combat.", name=name), ruling="O5")
    else:
        draft.say(_("{name} peut de nouveau changer d'attitude.", name=name), ruling="O5")
    return draft.played()


def award_initiative(fight: Fight, who: str, awarded: bool = True, *, rules: Rulebook = STANDARD) -> Played:
    """For this round; during the set-up, for the first."""
    draft = Draft(fight, rules)
    name = draft.change(who, awarded=bool(awarded)).name
    if awarded:
        draft.say(_("L'Administrateur donne l'initiative à {name}.", name=name), ruling="C18")
    else:
        draft.say(_("{name} reprend le rang que lui donne son Poff.", name=name))
    return draft.played()


def reorder_tie(fight: Fight, order: Sequence[str], *, rules: Rulebook = STANDARD) -> Played:
    """Put members of one of `fight.ties` in this order, for as long as they tie."""
    draft = Draft(fight, rules)
    _require_tie(draft, order)
    return _settled(draft, order)


def roll_off_tie(fight: Fight, tie: Sequence[str], *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Played:
    """Settle a tie by the book: only those whom PC and Talent do not tell apart roll."""
    draft = Draft(fight, rules, dice)
    _require_tie(draft, tie)
    pending = [[tie[at] for at in rank] for rank in reversed(ranked([draft[who] for who in tie], rules).ranks)]
    order: list[str] = []
    while pending:
        group = pending.pop()
        if len(group) == 1:
            order += group
            continue
        rolled = roll_off([draft[who].name for who in group], dice=draft.dice)
        draft.steps += rolled.steps
        pending += [[group[at] for at in rank] for rank in reversed(rolled.ranks)]
    return _settled(draft, order)


def end_fight(fight: Fight, *, rules: Rulebook = STANDARD) -> Played:
    """Wounds stay on each `character`, and the penalties that adrenaline put off are felt."""
    draft = Draft(fight, rules)
    draft.say(
        plural(
            "Fin du combat, après {count} tour ({seconds} s).",
            "Fin du combat, après {count} tours ({seconds} s).",
            fight.round,
            seconds=seconds(fight.round, rules),
        )
    )
    for each in fight.combatants:
        state = health(each.character, rules)
        if state.alive and state.penalty != fight_penalty(each.character, each.carried_penalty, rules):
            values = {"name": each.name, "penalty": state.penalty}
            draft.say(_("L'adrénaline retombe : {name} ressent son malus de {penalty:+}.", **values), "sante", "C58")
        if state.pds < state.capital:
            draft.steps += health_steps(each.character, rules)
        draft.change(each.id, penalty=state.penalty, effects=(), engaged=(), shock_failures=0, aim=0, aim_at=None)
    draft.fight = replace(fight, over=True)
    return draft.played()


def _refresh(draft: Draft, before: Combatant) -> None:
    who, rules = before.id, draft.rules
    draft.change(
        who,
        effects=tuple(effect for effect in before.effects if effect.last is None or effect.last >= draft.round),
        penalty=fight_penalty(before.character, before.carried_penalty, rules),
        awarded=before.awarded and draft.round == 1,
        edges=(),
        turn="ready",
        committed=False,
    )
    draft.let_fall(who)
    worth = round_potential(draft[who], draft.round, rules)
    changed = before.standing and worth.pc != before.pc
    locked = before.locked and rules.fixed_minion_splits
    draft.everyone[who] = replace(with_kept_split(draft[who], worth), resplit=changed and not locked)
    if changed:
        values = {"name": before.name, "before": before.pc, "pc": worth.pc}
        draft.say(_("Le PC de {name} passe de {before} à {pc}.", **values), ruling="C17")
        draft.steps += worth.steps
        draft.say(split_text(draft[who]), ruling="C16b")


def _free_to_split(draft: Draft, who: str, late: bool) -> Combatant:
    if draft.fight.begun and not late:
        raise ExilError(_("Le tour est entamé : {name} changera d'attitude au prochain.", name=draft[who].name))
    return draft[who]


def _require_tie(draft: Draft, members: Sequence[str]) -> None:
    distinct = {draft[who].id for who in members}
    if not (1 < len(distinct) == len(members) and any(distinct <= set(tie) for tie in draft.fight.ties)):
        raise ExilError(_("On ne départage que des combattants de même initiative, nommés une fois chacun."))


def _settled(draft: Draft, order: Sequence[str]) -> Played:
    moved = set(order)
    earlier = (tuple(who for who in group if who not in moved) for group in draft.fight.settled)
    draft.fight = replace(draft.fight, settled=(*(group for group in earlier if len(group) > 1), tuple(order)))
    draft.say(
        _("À initiative égale, l'ordre sera : {names}.", names=listed(draft[who].name for who in order)), ruling="C18"
    )
    return draft.played()
