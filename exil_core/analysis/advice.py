"""What to tell someone who asks how to split: the best reply to a known Poff, and a mix against an unknown one."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from exil_core.analysis.board import Floats, duellists
from exil_core.analysis.duels import DuelGrid, duel_grid_sliced
from exil_core.analysis.slices import Sliced, within
from exil_core.analysis.strategy import best_play_sliced
from exil_core.rules.character import Character
from exil_core.rules.combat.splits import Potential
from exil_core.rules.d12 import D12
from exil_core.rules.rulebook import STANDARD, Rulebook

DECIMALS = 9  # beyond them, machines differ, and would break ties and round percentages differently


@dataclass(frozen=True, eq=False)
class Advice:
    """For the first fighter, with figures rounded to `DECIMALS`. `mix` and `value` are those of best play."""

    fighters: tuple[Character, Character]
    potentials: tuple[Potential, Potential]
    grid: DuelGrid
    mix: dict[int, float]
    value: float

    def best_reply(self, foe_poff: int) -> int:
        """The Poff that wins most often if both keep theirs; of equals, the one that loses least, then the quickest."""
        grid, poffs = self.grid, [split.poff for split in self.potentials[0].splits]
        return min(
            poffs, key=lambda own: (-grid.win[own, foe_poff], grid.loss[own, foe_poff], grid.turns[own, foe_poff])
        )

    @property
    def faces(self) -> dict[int, range]:
        """The mix as nearly as one d12 can draw it: the faces that stand for each Poff."""
        ends = [round(D12 * total) for total in steady(np.cumsum(list(self.mix.values()))).tolist()]
        runs = zip(self.mix, [0, *ends], ends, strict=False)
        return {poff: range(start + 1, end + 1) for poff, start, end in runs if end > start}


def advising(
    a: Character, b: Character, *, modifiers: Sequence[int] = (0, 0), rules: Rulebook = STANDARD
) -> Sliced[Advice]:
    own, other = (side.potential(side.pds) for side in duellists(a, b, modifiers, rules))
    grid = yield from within(duel_grid_sliced(a, b, modifiers=modifiers, rules=rules), 0, 0.4)
    play = yield from within(best_play_sliced(a, b, modifiers=modifiers, rules=rules), 0.4, 1)
    mix = {poff: chance for poff, chance in enumerate(steady(play.mix[0]).tolist()) if chance}
    return Advice((a, b), (own, other), DuelGrid(*map(steady, astuple(grid))), mix, round(play.value, DECIMALS))


def steady(figures: Floats) -> Floats:
    return figures.round(DECIMALS)
