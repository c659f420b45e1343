"""What a player may see, as plain values that hold nothing else.

A sight is the same whether or not the fight has hidden combatants: it has no id, no scene's name and no log line.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from exil_core.campaign.documents import RECORDS, SCENES, Record
from exil_core.campaign.line_up import FOES, PARTY
from exil_core.campaign.scenes import fight_of, seats_of
from exil_core.campaign.state import State
from exil_core.rules.character import Character
from exil_core.rules.combat.fight import (
    CONDITION_NAMES,
    NEUTRAL,
    STATUS_NAMES,
    Combatant,
    Fight,
    fighter,
    round_potential,
)
from exil_core.rules.combat.splits import Split, potential
from exil_core.rules.health import Health, health
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, shown

_NUMBERED = re.compile(r"(.*?)(?: ([0-9]{1,6}))?", re.DOTALL)


@dataclass(frozen=True)
class Figure:
    """Someone in the fight, as anyone there would see them. `state` is a key of the health states."""

    name: str
    side: str
    state: str
    health: str
    marks: tuple[Text, ...]
    standing: bool
    acts: bool
    has_acted: bool
    is_viewer: bool


@dataclass(frozen=True)
class Stance:
    """The viewer's own split, and those that they could declare."""

    scene: int
    split: Split
    choices: tuple[Split, ...]


@dataclass(frozen=True)
class Sheet:
    """The game master's notes, and ailments that the character may not know of, are left out."""

    character: Character
    health: Health
    pc: int
    gear: tuple[str, ...]
    experience: dict[str, int]


@dataclass(frozen=True)
class Sight:
    """`round` is 0 when no fight shows."""

    round: int = 0
    figures: tuple[Figure, ...] = ()
    sheet: Sheet | None = None
    stance: Stance | None = None


def players(state: State) -> list[Record]:
    return [record for record in state.characters if record.character.player]


def shown_scene(state: State, viewer: int | None = None) -> int | None:
    """Of the fights that have begun, the latest that the viewer is in, or else the latest."""
    begun = [scene.id for scene in state.all(SCENES) if scene.fight.round]
    return max(begun, key=lambda at: (any(seat.record == viewer for seat in seats_of(state, at)), at), default=None)


def sight(state: State, viewer: int | None = None) -> Sight:
    """For the player of the record `viewer`; without one, for the whole table."""
    scene, rules = shown_scene(state, viewer), state.rules
    fight = Fight() if scene is None else fight_of(state, scene)
    own = next((each for each in fight.combatants if each.id == str(viewer)), None)
    sheet = None if viewer is None else _sheet(state.get(RECORDS, viewer), own, rules)
    stance = None
    if scene is not None and own and own.standing:
        stance = Stance(scene, Split(own.poff, own.pdef), tuple(round_potential(own, fight.round, rules).splits))
    return Sight(fight.round, _figures(fight, own, rules), sheet, stance)


def _figures(fight: Fight, own: Combatant | None, rules: Rulebook) -> tuple[Figure, ...]:
    seen = [each for each in fight.in_order if not each.hidden or each is own]
    unseen = [each for each in fight.combatants if each.hidden and each is not own]
    # While someone hidden acts, the turn seems to be the next one's.
    actor = replace(fight, order=tuple(each.id for each in seen)).actor
    return tuple(
        Figure(
            name=name,
            side=each.side if each.side in (PARTY, FOES) else NEUTRAL,
            state=(now := health(each.character, rules)).state,
            health=now.name,
            marks=_marks(each),
            standing=each.standing,
            acts=each is actor,
            has_acted=each.standing and each.turn == "done",
            is_viewer=each is own,
        )
        for each, name in zip(seen, _names(seen, unseen), strict=True)
    )


def _names(seen: Sequence[Combatant], unseen: Sequence[Combatant]) -> list[str]:
    """Numbers close up: "Malandrin 1" and "Malandrin 3" would give away the second, as would a lone "Malandrin 1"."""
    parts, hidden = [_parted(each.name) for each in seen], [_parted(each.name) for each in unseen]
    names = []
    for each, (stem, number) in zip(seen, parts, strict=True):
        rank = number - len({at for other, at in hidden if other == stem and at < number})
        if each.character.player or shown(each.name) == stem:
            names.append(each.name)
        elif rank == 1 and sum(other == stem for other, __ in parts) == 1:
            names.append(stem)
        else:
            names.append(each.name if rank == number else f"{stem} {rank}")
    return names


def _parted(name: str) -> tuple[str, int]:
    match = _NUMBERED.fullmatch(shown(name))
    assert match
    return match[1], int(match[2] or 1)


def _marks(one: Combatant) -> tuple[Text, ...]:
    if not one.standing:
        return (STATUS_NAMES[one.status],)
    flags = ((one.hidden, _("Hors de vue")), (one.turn == "holding", _("En attente")))
    return (*(mark for holds, mark in flags if holds), *(CONDITION_NAMES[each] for each in one.conditions))


def _sheet(record: Record, own: Combatant | None, rules: Rulebook) -> Sheet:
    character = fighter(own) if own else record.character
    gear = (character.weapon, character.second_weapon, character.armour, character.shield)
    return Sheet(
        character,
        health(character, rules),
        own.pc if own else potential(character, rules=rules).pc,
        tuple(piece if isinstance(piece, str) else piece.name for piece in gear if piece),
        record.experience.pools,
    )
