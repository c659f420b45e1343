"""An encounter's fighters and attacks as arrays, filled from the rules.

Both sides are padded to the same `width`, so a fighter's seat is `side * width + position`. A stance is a fighter at
one stage of health, and `stance_at[seat, pds]` finds it.
"""

from functools import cache

import numpy as np

from exil_core.analysis.attacks import THROWS
from exil_core.analysis.line_up import Aim, Entrant, Result, Tactics
from exil_core.analysis.slices import Sliced, within
from exil_core.engine.errors import whole
from exil_core.engine.odds import odds
from exil_core.rules.combat.mishaps import unjam
from exil_core.rules.combat.passes import FATAL_SHOT
from exil_core.rules.combat.turn_order import precedence
from exil_core.rules.health import lowest_living_pds
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

STANDING, DEAD, HELPLESS, FLED, ABSENT = range(5)
NOBODY = -1


class Field:
    def __init__(self, sides: list[list[Entrant]], tactics: list[Tactics], rules: Rulebook) -> None:
        self.sides, self.tactics, self.rules = sides, tactics, rules
        self.width = max(map(len, sides))
        self.lowest_pds = lowest_living_pds(rules)
        seated = [side[min(position, len(side) - 1)] for side in sides for position in range(self.width)]
        self.present = np.array([position < len(side) for side in sides for position in range(self.width)])
        self.pds = np.array([one.pds for one in seated], np.int16)
        self.rounds = np.array([one.rounds for one in seated], np.int16)
        self.magazine = np.array([one.arms.weapon.magazine for one in seated], np.int16)
        self.jammed = np.array([bool(one.given.jammed) for one in seated])
        self.busy = np.array([one.given.busy for one in seated])
        self.pressed_by = np.array([self._engaged_seat(one, seat) for seat, one in enumerate(seated)], np.int8)
        self.shoots = np.array([bool(one.band) for one in seated])
        self.burst_targets = np.array([one.burst_targets for one in seated])
        self._first_stance: dict[Entrant, int] = {}
        self._tabulate_stances()
        self.stance_at = np.zeros((len(seated), max(one.stages[0].pds[0] for one in seated) + 1), np.int16)
        for seat, one in enumerate(seated):
            for index, stage in enumerate(one.stages):
                self.stance_at[seat, stage.pds] = self._first_stance[one] + index

    def tabulating(self) -> Sliced[None]:
        """`attacks[shot or not, stance, target's stance]` is a row of 144 throws in `damage`, `fate` and `jams`."""
        self.attacks = np.zeros((2, len(self.pc), len(self.pc)), np.int32)
        rows: dict[tuple[Result, ...], int] = {}
        for side in (0, 1):
            yield from within(self._tabulating_side(side, rows), side / 2, (side + 1) / 2)
        results = [result for row in rows for result in row]
        throws = [way.throws for way, __ in results]
        fates = [DEAD if hit.finish == FATAL_SHOT else HELPLESS if hit.finish else STANDING for __, hit in results]
        self.damage = np.array([0 if hit.finish else hit.damage for __, hit in results], np.int16).repeat(throws)
        self.fate = np.array(fates, np.int8).repeat(throws)
        self.jams = np.array([way.jams for way, __ in results]).repeat(throws)

    def _engaged_seat(self, one: Entrant, seat: int) -> int:
        if one.given.engaged is None:
            return NOBODY
        other = 1 - seat // self.width
        return other * self.width + whole(one.given.engaged, _("Adversaire au contact"), 0, len(self.sides[other]) - 1)

    def _tabulating_side(self, side: int, rows: dict[tuple[Result, ...], int]) -> Sliced[None]:
        """Each kind of attack is worked out once for each Pdef of the other side, however many pairs of foes meet."""
        attackers, targets = list(dict.fromkeys(self.sides[side])), list(dict.fromkeys(self.sides[1 - side]))
        covered = {target.cover: target for target in targets}
        covers = [list(covered).index(target.cover) for target in targets for __ in target.pdefs]
        pdefs, columns = np.unique([pdef for target in targets for pdef in target.pdefs], return_inverse=True)
        met = self._first_stance[targets[0]]

        @cache
        def starts(aim: Aim) -> list[int]:
            return [THROWS * rows.setdefault(aim.results(pdef), len(rows)) for pdef in pdefs.tolist()]

        for done, attacker in enumerate(attackers):
            yield done / len(attackers)
            first, splits = self._first_stance[attacker] + attacker.stage, attacker.splits[attacker.stage :]
            for ranged in {False, bool(attacker.band)}:
                aims = ([attacker.aim(one, split.poff, ranged=ranged) for one in covered.values()] for split in splits)
                found = np.array([list(map(starts, each)) for each in aims])[:, covers, columns]
                self.attacks[int(ranged), first : first + len(splits), met : met + len(covers)] = found

    def _tabulate_stances(self) -> None:
        keys: list[tuple[int, ...]] = []
        splits, flees, clears = [], [], []
        for side, tactics in zip(self.sides, self.tactics, strict=True):
            for one in dict.fromkeys(side):
                self._first_stance[one] = len(keys)
                for stage, split in zip(one.stages, one.splits, strict=True):
                    keys.append(precedence(split.poff, stage.potential.pc, stage.potential.level, self.rules))
                    splits.append(split)
                    flees.append(tactics.flees(stage.state))
                    clears.append(self._clearing_throws(one, stage.penalty))
        ranks = {key: rank for rank, key in enumerate(sorted(set(keys), reverse=True))}
        self.rank = np.array([ranks[key] for key in keys], np.int16)
        self.pc = np.array([sum(split) for split in splits])
        self.attacks_at_all = np.array([split.poff > 0 for split in splits])
        self.flees, self.clears = np.array(flees), np.array(clears)

    def _clearing_throws(self, one: Entrant, penalty: int) -> int:
        if not (one.given.jammed or one.arms.weapon.jams_on_twelve or one.burst_targets > 1):
            return 0
        cleared = odds(lambda dice: unjam(one.character, penalty=penalty, dice=dice, rules=self.rules).success)
        return int(cleared.chance() * THROWS)
