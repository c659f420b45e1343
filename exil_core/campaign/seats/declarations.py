"""Taking the players' splits into a fight. The campaign notes which it took, so that after an undo they wait again."""

from collections.abc import Mapping
from dataclasses import replace

from exil_core.campaign.documents import TAKEN, Line
from exil_core.campaign.fights import declare_splits, play
from exil_core.campaign.scenes import fight_of
from exil_core.campaign.seats.lobby import Declaration
from exil_core.campaign.state import State
from exil_core.rules.combat.fight import round_potential, start_round
from exil_core.rules.combat.fight.standing import with_kept_split

Declarations = Mapping[int, Declaration]


def waiting(state: State, scene: int, declarations: Declarations) -> dict[int, Declaration]:
    """Those made for this fight, by someone still standing in it, that it has yet to take in."""
    fresh = {who: one for who, one in declarations.items() if one.scene == scene and one.mark != state.find(TAKEN, who)}
    standing = {each.id for each in fight_of(state, scene).combatants if each.standing} if fresh else set()
    return {who: one for who, one in fresh.items() if str(who) in standing}


def take_in(state: State, scene: int, declarations: Declarations) -> Line:
    """`declarations` are waiting. If a PC has changed since, the split keeps its proportions (C16b)."""
    fight, poffs = fight_of(state, scene), {}
    for who, declaration in declarations.items():
        wishing = replace(fight[str(who)], declared=declaration.split)
        poffs[wishing.id] = with_kept_split(wishing, round_potential(wishing, fight.round, state.rules)).poff
        state.put(TAKEN, who, declaration.mark)
    return declare_splits(state, scene, poffs)


def next_round(state: State, scene: int, declarations: Declarations) -> Line:
    """Start a round with the splits that are waiting."""
    taken = take_in(state, scene, declarations).steps if declarations else ()
    line = play(state, scene, start_round)
    return line._replace(steps=(*taken, *line.steps))
