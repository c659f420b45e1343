"""Many runs of one encounter, fought side by side in arrays that have a row for each run and a column for each seat."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exil_core.analysis.attacks import THROWS
from exil_core.analysis.board import Ints
from exil_core.analysis.field import ABSENT, DEAD, FLED, NOBODY, STANDING, Field
from exil_core.analysis.slices import Sliced
from exil_core.rules.d12 import D12

QUIET_TURNS = 50  # a run in which nobody is hurt for so long is called off

_FALLEN = np.int16(10_000)  # added to the dislike of a fallen foe, to put it far past that of anyone standing


class Endings(NamedTuple):
    """How each run ended."""

    fate: NDArray[np.int8]
    pds: NDArray[np.int16]
    turns: Ints


class Skirmish:
    """`approach` is the number of turns before melee weapons can strike."""

    def __init__(self, field: Field, runs: int, approach: int, random: np.random.Generator) -> None:
        self._field, self._approach, self._random = field, approach, random
        self._seats = np.arange(2 * field.width)
        self._fate = np.tile(np.where(field.present, STANDING, ABSENT).astype(np.int8), (runs, 1))
        self._pds, self._rounds, self._jammed = (
            np.tile(row, (runs, 1)) for row in (field.pds, field.rounds, field.jammed)
        )
        self._pressed_by = np.tile(field.pressed_by, (runs, 1))
        self._last_wound = np.full(runs, approach)
        self._turn = 0
        # For each side, how far along the line each foe stands from the one that each seat faces.
        counts, places = map(len, reversed(field.sides)), np.arange(field.width, dtype=np.int16)
        self._steps = [(places[:count] - places[:, None]) % count for count in counts]
        faced = np.concatenate([field.width + self._steps[0].argmin(axis=1), self._steps[1].argmin(axis=1)])
        self._last_target = np.tile(faced.astype(np.int8), (runs, 1))
        self._keeps_target = np.repeat([tactics.targets == "facing" for tactics in field.tactics], field.width)

    def fighting(self) -> Sliced[Endings]:
        runs, ended = len(self._pds), []
        while len(self._pds):
            stance_at = self._field.stance_at
            self._stance = stance_at.take(self._seats * stance_at.shape[1] + self._pds.clip(0))
            self._flee()
            over = ~self._contested() | (self._turn - self._last_wound >= QUIET_TURNS)
            if over.any():
                ended.append(Endings(self._fate[over], self._pds[over], np.full(over.sum(), self._turn)))
                self._keep(~over)
            self._turn += 1
            self._play_turn()
            yield 1 - len(self._pds) / runs
        return Endings(*map(np.concatenate, zip(*ended, strict=True)))

    def _contested(self) -> NDArray[np.bool_]:
        standing = (self._fate == STANDING).reshape(len(self._fate), 2, -1)
        return np.asarray(standing.any(axis=2).all(axis=1))

    def _flee(self) -> None:
        """Nobody flees a fight that is already won."""
        self._fate[self._field.flees.take(self._stance) & (self._fate == STANDING) & self._contested()[:, None]] = FLED

    def _keep(self, runs: NDArray[np.bool_]) -> None:
        self._fate, self._pds, self._stance = self._fate[runs], self._pds[runs], self._stance[runs]
        self._rounds, self._jammed = self._rounds[runs], self._jammed[runs]
        self._pressed_by, self._last_wound = self._pressed_by[runs], self._last_wound[runs]
        self._last_target = self._last_target[runs]

    def _play_turn(self) -> None:
        field, every = self._field, np.arange(len(self._pds))
        self._able = self._fate == STANDING
        ranks = np.where(self._able, field.rank.take(self._stance), len(field.rank))
        order = (ranks + self._random.random(ranks.shape)).argsort(axis=1)
        rows = every * len(self._seats)
        for place in range(self._able.sum(axis=1).max(initial=0)):
            seats = order[:, place]
            if field.rules.simultaneous_blows:  # those of one rank all act, and aim, as things stood before the first
                apart = ranks[every, seats] != ranks[every, order[:, place - 1]] if place else every < 0
                self._able[apart] = self._fate[apart] == STANDING
            else:
                self._able = self._fate == STANDING
            (runs,) = self._able.take(rows + seats).nonzero()
            self._act(runs, seats[runs])

    def _act(self, runs: Ints, seats: Ints) -> None:
        """One action in each of these runs: clear a jam, reload, or attack."""
        field = self._field
        if self._turn == 1:
            free = ~field.busy[seats]
            runs, seats = runs[free], seats[free]
        cells = runs * len(self._seats) + seats
        stances, throws = self._stance.take(cells), self._random.integers(THROWS, size=len(runs))
        jammed = self._jammed.take(cells)
        self._jammed.put(cells[jammed], throws[jammed] >= field.clears[stances[jammed]])
        empty = ~jammed & (self._rounds.take(cells) == 0) & (field.magazine[seats] > 0)
        self._rounds.put(cells[empty], field.magazine[seats[empty]])
        ready = (
            ~(jammed | empty) & field.attacks_at_all[stances] & (field.shoots[seats] | (self._turn > self._approach))
        )
        if field.burst_targets.max() > 1:
            (armed,) = (ready & (field.burst_targets[seats] > 1)).nonzero()
            ready[armed] = ~self._burst(runs[armed], seats[armed], throws[armed])
        (acting,) = ready.nonzero()
        runs, seats = runs[acting], seats[acting]
        targets = self._targets(runs, seats)
        (aimed,) = self._able[runs, targets].nonzero()
        self._attack(runs[aimed], seats[aimed], targets[aimed], throws[acting[aimed]])

    def _attack(self, runs: Ints, seats: Ints, targets: Ints, throws: Ints) -> None:
        field, rows = self._field, runs * len(self._seats)
        cells = rows + seats
        pressed_by = self._pressed_by.take(cells)
        # A shooter who was attacked hand to hand fights back by the melee rules while that attacker stands (C37).
        pressed = field.shoots[seats] & (pressed_by != NOBODY) & self._able.take(rows + pressed_by)
        shots = field.shoots[seats] & ~pressed
        victims = rows + np.where(pressed, pressed_by, targets)
        results = field.attacks[shots.view(np.int8), self._stance.take(cells), self._stance.take(victims)] + throws
        self._land(runs, victims, results)
        self._pressed_by.put(victims[~shots], seats[~shots])
        self._rounds.put(cells, self._rounds.take(cells) - (field.magazine[seats] > 0))
        self._jammed.put(cells, field.jams[results])

    def _burst(self, runs: Ints, seats: Ints, throws: Ints) -> NDArray[np.bool_]:
        """Those who can take two targets or more empty their magazine, on one die (C47). Says who did."""
        field, rows = self._field, runs * len(self._seats)
        cells, fired = rows + seats, np.zeros(len(runs), np.bool_)
        most = np.minimum(field.burst_targets[seats], self._rounds.take(cells))
        for own, first, dislike in self._dislikes(runs, seats):
            counts = np.minimum(most[own], (dislike < _FALLEN // 2).sum(axis=1))
            fired[own] = counts > 1
            aimed, places = (fired[own, None] & (np.arange(dislike.shape[1]) < counts[:, None])).nonzero()
            shooters = own[aimed]
            victims = rows[shooters] + first + dislike.argsort(axis=1, kind="stable")[aimed, places]
            results = field.attacks[1, self._stance.take(cells[shooters]), self._stance.take(victims)]
            self._land(runs[shooters], victims, results + throws[shooters])
        self._rounds.put(cells[fired], 0)
        self._jammed.put(cells[fired], throws[fired] >= THROWS - D12)
        return fired

    def _land(self, runs: Ints, victims: Ints, results: Ints) -> None:
        field = self._field
        damage = field.damage[results]
        left = self._pds.take(victims) - damage
        fates, before = np.where(left < field.lowest_pds, DEAD, field.fate[results]), self._fate.take(victims)
        self._pds.put(victims, left)
        self._fate.put(victims, np.where((before == DEAD) | (fates == STANDING), before, fates))
        self._last_wound[runs[(damage > 0) | (fates != STANDING)]] = self._turn

    def _targets(self, runs: Ints, seats: Ints) -> Ints:
        """The seat that each attacker aims at: that of a fallen foe only if none is left."""
        rows = runs * len(self._seats)
        targets = self._last_target.take(rows + seats).astype(np.intp)
        # Nobody gets up again, so the nearest foe stays the nearest while standing.
        (looking,) = (~(self._keeps_target[seats] & self._able.take(rows + targets))).nonzero()
        for own, first, dislike in self._dislikes(runs[looking], seats[looking]):
            targets[looking[own]] = first + dislike.argmin(axis=1)
        self._last_target.put(rows + seats, targets)
        return targets

    def _dislikes(self, runs: Ints, seats: Ints) -> Iterator[tuple[Ints, int, np.ndarray]]:
        """For each side: which attackers are its own, its foes' first seat, and how little each wants each foe."""
        field = self._field
        for side, tactics in enumerate(field.tactics):
            (own,) = (seats // field.width == side).nonzero()
            first, count, rows = (1 - side) * field.width, len(field.sides[1 - side]), runs[own]
            foes = slice(first, first + count)
            match tactics.targets:
                case "random":
                    dislike = self._random.random((len(own), count))
                case "weakest":
                    dislike = self._pds.take(rows, axis=0)[:, foes]
                case "strongest":
                    dislike = -field.pc.take(self._stance.take(rows, axis=0)[:, foes])
                case _:
                    dislike = self._steps[side].take(seats[own] - side * field.width, axis=0)
            yield own, first, dislike + _FALLEN * ~self._able.take(rows, axis=0)[:, foes]
