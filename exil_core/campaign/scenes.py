"""Fights in a campaign: put together from their documents, and taken apart again after each action."""

from dataclasses import replace

from exil_core.campaign.documents import DRAFTS, RECORDS, SCENES, SEATS, Seat
from exil_core.campaign.state import State
from exil_core.rules.combat.fight import Fight, leave, override


def seats_of(state: State, scene: int) -> list[Seat]:
    return [seat for seat in state.all(SEATS) if seat.scene == scene]


def fight_of(state: State, scene: int) -> Fight:
    """The fight as it stands. Whatever befell a record elsewhere (care, another fight, a new sheet) counts here.

    A combatant's id is its record's, as text.
    """
    seats = seats_of(state, scene)
    fight = replace(state.get(SCENES, scene).fight, combatants=tuple(seat.combatant for seat in seats))
    for seat in seats:
        record = state.find(RECORDS, seat.record)
        if record is None:
            fight = leave(fight, seat.combatant.id, rules=state.rules)[0]
        elif record.character != seat.combatant.character:
            fight = override(fight, seat.combatant.id, character=record.character, rules=state.rules)[0]
        elif record.character.pds == 0 and seat.combatant.standing and state.rules.dead_at_zero:  # a new house rule
            fight = override(fight, seat.combatant.id, status="dead", rules=state.rules)[0]
    return fight


def keep_fight(state: State, scene: int, fight: Fight) -> None:
    """Store what an action made of `fight_of(state, scene)`. Only what differs is written."""
    seats = {seat.combatant.id: seat for seat in seats_of(state, scene)}
    stored = state.get(SCENES, scene)
    moved_on = fight.round != stored.fight.round
    for combatant in fight.combatants:
        seat = seats.pop(combatant.id, None)
        if seat and seat.combatant is combatant:
            continue
        moved_on |= bool(seat and seat.combatant.turn != combatant.turn)
        record = state.get(RECORDS, int(combatant.id))
        number = seat.id if seat else state.new_id()
        state.put(SEATS, number, Seat(number, scene, record.id, combatant))
        if record.character != combatant.character:
            state.save(replace(record, character=combatant.character))
    for seat in seats.values():
        _vacate(state, seat)
    state.put(SCENES, scene, replace(stored, fight=replace(fight, combatants=())))
    if moved_on:  # a mere correction leaves the half-entered action alone
        state.drop(DRAFTS, scene)


def drop_scene(state: State, scene: int) -> None:
    for seat in seats_of(state, scene):
        _vacate(state, seat)
    state.drop(SCENES, scene)
    state.drop(DRAFTS, scene)


def _vacate(state: State, seat: Seat) -> None:
    state.drop(SEATS, seat.id)
    record = state.find(RECORDS, seat.record)
    if record and record.scene == seat.scene:
        state.drop(RECORDS, record.id)
