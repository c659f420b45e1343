"""The chance of escaping several pursuers of one kind.

They all face the same throws of the fugitive, so their chances do not simply multiply; and together they have too many
states for an exact sum. But once the fugitive's throws are known, they are independent. So only those throws are
drawn, and one pursuer's exact chances against each series of them are raised to the size of the pack.
"""

from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from exil_core.companions.uchronia.chase_turns import stage, turn_ways
from exil_core.companions.uchronia.chases import FIGURES, MOST_PURSUERS, MOST_TURNS, Runner, endless, start_chase
from exil_core.companions.uchronia.escape import Escape, escape_estimate
from exil_core.companions.uchronia.pools import Pool, ways
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.errors import whole
from exil_core.text import _

RUNS = 20_000
NEGLIGIBLE = 1e-4

Chances = NDArray[np.float64]


def pack_estimate(
    fugitive: Runner, pursuer: Runner, count: int, gap: int | None = None, *, rules: Rulebook = STANDARD
) -> Escape[float]:
    """Good to a percentage point, and the same at every call."""
    whole(count, _("Poursuivants"), 1, MOST_PURSUERS)
    if (start := start_chase(fugitive, [pursuer], gap, rules).gaps[0]) is None:
        return escape_estimate(fugitive, pursuer, gap, rules=rules)
    runs = _Runs(fugitive, pursuer, start, rules)
    escaped, turns = 0.0, float(RUNS)
    for turn in range(1, MOST_TURNS):
        runs.run()
        if turn % rules.figure(FIGURES, "endurance") == 0:
            runs.tire()
        free = runs.shaken_off**count
        undecided = (runs.shaken_off + runs.racing.sum(axis=(1, 2))) ** count - free
        going = undecided > NEGLIGIBLE
        escaped += float(free[~going].sum())
        turns += float(undecided.sum())
        if not going.any():
            share = min(escaped / RUNS, 1.0)  # rounding may overshoot
            return Escape(share, 1 - share, turns / RUNS)
        runs.keep(going)
    raise endless()


class _Runs:
    """For each run: the fugitive's fatigue, and a pursuer's chance of being shaken off or at each fatigue and gap."""

    def __init__(self, fugitive: Runner, pursuer: Runner, gap: int, rules: Rulebook) -> None:
        self._fleeing = partial(stage, fugitive, pursuer, rules=rules)
        self._pursuing = partial(stage, pursuer, fugitive, rules=rules)
        self._rules, self._chance = rules, np.random.default_rng(0)
        self.fatigue = np.zeros(RUNS, dtype=int)
        self.shaken_off: Chances = np.zeros(RUNS)
        self.racing: Chances = np.zeros((RUNS, 1, rules.figure(FIGURES, "away")))
        self.racing[:, 0, gap] = 1

    def run(self) -> None:
        pursuing = [self._pursuing(fatigue).pool for fatigue in range(self.racing.shape[1])]
        for fatigue in np.unique(self.fatigue).tolist():
            fleeing, these = self._fleeing(fatigue).pool, self.fatigue == fatigue
            counts = np.array(ways(fleeing), dtype=float)
            drawn = self._chance.choice(len(counts), these.sum(), p=counts / counts.sum())
            totals, places = np.unique(drawn, return_inverse=True)
            moves = np.array([[_moves(fleeing, one, self._rules, t) for one in pursuing] for t in totals.tolist()])
            after = np.einsum("rfg,rfgh->rfh", self.racing[these], moves[places])
            self.racing[these] = after[:, :, :-1]
            self.shaken_off[these] += after[:, :, -1].sum(axis=1)

    def tire(self) -> None:
        holds = np.array([float(self._fleeing(fatigue).stays) for fatigue in range(self.fatigue.max() + 1)])
        self.fatigue += self._chance.random(len(self.fatigue)) >= holds[self.fatigue]
        stays = np.array([[float(self._pursuing(fatigue).stays)] for fatigue in range(self.racing.shape[1])])
        if stays[-1] < 1:
            self.racing = np.pad(self.racing, ((0, 0), (0, 1), (0, 0)))
            stays = np.append(stays, [[1]], axis=0)
        self.racing = self.racing * stays + np.roll(self.racing * (1 - stays), 1, axis=1)

    def keep(self, these: NDArray[np.bool]) -> None:
        self.fatigue, self.shaken_off, self.racing = self.fatigue[these], self.shaken_off[these], self.racing[these]


@lru_cache(maxsize=4096)
def _moves(fleeing: Pool, pursuing: Pool, rules: Rulebook, total: int) -> Chances:
    """From each gap to each gap or, in the last column, out of the race."""
    counts = turn_ways(fleeing, pursuing, rules, total)
    rows = [[*(one[gap] for gap in range(len(counts))), one["escaped"]] for one in counts]
    return np.array([[count / counts[0].total() for count in row] for row in rows])
