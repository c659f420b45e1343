"""A practice duel under the ordinary rules, against a foe with a temperament, and what each split was worth."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from exil_core.analysis.board import Floats, duellists
from exil_core.analysis.strategy import BestPlay, best_play
from exil_core.engine.dice import Dice, Seeded
from exil_core.engine.errors import ExilError, one_of
from exil_core.engine.trace import Steps
from exil_core.rules.character import Character
from exil_core.rules.combat import Potential, Split
from exil_core.rules.combat import fight as combat
from exil_core.rules.combat.fight import Attack, Fight, Question, Target
from exil_core.rules.combat.passes import MIGHTY_BLOW, strongest_pass
from exil_core.rules.health import health
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

MOST_TURNS = 60
OWN, FOE = "own", "foe"
STYLES = {"reckless": _("Téméraire"), "cautious": _("Prudent"), "solved": _("Maître")}

_POFF_SHARES = {"reckless": (0.8, 0.9, 1.0), "cautious": (0.25, 0.35, 0.45)}
_OTHER = {OWN: FOE, FOE: OWN}


class Turn(NamedTuple):
    """Each pair is the reader's, then the foe's. `pds` stands before the turn, and `habit` is the foe's mix."""

    pds: tuple[int, int]
    splits: tuple[Split, Split]
    lost: tuple[int, int]
    choices: tuple[Split, ...]
    habit: tuple[float, ...]
    steps: Steps


class Appraisal(NamedTuple):
    """Chances of winning, a draw counting half, if both play their best from the next turn on.

    `before` supposes best play for this turn too. `gain` is what the split changed, against the foe's habit rather
    than the one split that came of it. `best` would have gained `best_gain`.
    """

    before: float
    gain: float
    best: Split
    best_gain: float


@dataclass(frozen=True)
class Bout:
    own: Character
    foe: Character
    style: str
    rules: Rulebook
    fight: Fight
    turns: tuple[Turn, ...] = ()

    @property
    def pds(self) -> tuple[int, int]:
        return _pds(self.fight, self.rules)

    @property
    def result(self) -> Literal["won", "lost", "drawn"] | None:
        """A duel that nobody can end, or that lasts `MOST_TURNS`, is drawn."""
        own, foe = self.fight[OWN], self.fight[FOE]
        if own.standing != foe.standing:
            return "won" if own.standing else "lost"
        return None if own.standing and (own.pc or foe.pc) and len(self.turns) < MOST_TURNS else "drawn"

    def potential(self, who: str = OWN) -> Potential:
        return combat.round_potential(self.fight[who], self.fight.round, self.rules)

    def after(self, poff: int, seed: int) -> "Bout":
        """One turn. The foe's split and the dice come from `seed`, and owe nothing to `poff`."""
        if self.result:
            raise ExilError(_("Ce duel est terminé."))
        habit, worth = self._habit(), self.potential()
        drawn = Random(f"split/{seed}").choices(range(len(habit)), habit)[0]
        splits = worth.split(poff), self.potential(FOE).fitted(drawn)
        fight, steps = _exchange(self.fight, splits, Seeded(seed), self.rules)
        before, left = self.pds, _pds(fight, self.rules)
        turn = Turn(before, splits, (before[0] - left[0], before[1] - left[1]), tuple(worth.splits), habit, steps)
        return replace(self, fight=combat.start_round(fight, rules=self.rules)[0], turns=(*self.turns, turn))

    def review(self) -> list[Appraisal]:
        return [_appraised(turn, _solved(self.own, self.foe, self.rules).at(*turn.pds)) for turn in self.turns]

    def _habit(self) -> tuple[float, ...]:
        """The foe's chance of choosing each Poff, from 0 to the PC."""
        if self.style not in _POFF_SHARES:
            return tuple(_solved(self.own, self.foe, self.rules).at(*self.pds).mix[1].tolist())
        worth = self.potential(FOE)
        poffs = [worth.fitted(max(1, round(share * worth.pc))).poff for share in _POFF_SHARES[self.style]]
        return tuple(poffs.count(poff) / len(poffs) for poff in range(worth.pc + 1))


def start_bout(own: Character, foe: Character, style: str, *, rules: Rulebook = STANDARD) -> Bout:
    """`style` is a key of `STYLES`. Both sides always take the strongest pass, as the forecasts suppose."""
    duellists(own, foe, (0, 0), rules)  # refuses now a duel that could not be reviewed
    fight = Fight()
    for who, character in ((OWN, own), (FOE, foe)):
        fight, __ = combat.join(fight, character, who, who=who, rules=rules)
    return Bout(own, foe, one_of(style, _("Adversaire"), STYLES), rules, combat.start_round(fight, rules=rules)[0])


@lru_cache(maxsize=4)
def _solved(own: Character, foe: Character, rules: Rulebook) -> BestPlay:
    return best_play(own, foe, rules=rules)


def _pds(fight: Fight, rules: Rulebook) -> tuple[int, int]:
    return health(fight[OWN].character, rules).pds, health(fight[FOE].character, rules).pds


def _exchange(fight: Fight, splits: tuple[Split, Split], dice: Dice, rules: Rulebook) -> tuple[Fight, Steps]:
    steps: Steps = ()
    for who, split in zip(_OTHER, splits, strict=True):
        fight, __ = combat.declare_split(fight, who, split.poff, rules=rules)
    if fight.ties and not rules.simultaneous_blows:
        fight, steps = combat.roll_off_tie(fight, fight.ties[0], dice=dice, rules=rules)
    while (actor := fight.actor) and fight[_OTHER[actor.id]].standing:
        fight, struck = _strike(fight, actor.id, dice, rules)
        steps += struck
    return fight, steps


def _strike(fight: Fight, who: str, dice: Dice, rules: Rulebook) -> tuple[Fight, Steps]:
    if not fight[who].poff:
        return combat.pass_turn(fight, who, rules=rules)
    strongest = strongest_pass(fight[who].poff, fight[_OTHER[who]].character, False, rules)

    def choose(question: Question) -> str:
        offered = [option.key for option in question.options]
        return next((key for key in (strongest, MIGHTY_BLOW) if key in offered), offered[0])

    action = Attack(who, (Target(_OTHER[who]),), ranged=False)
    return combat.attack(fight, action, choices=choose, dice=dice, rules=rules)


def _appraised(turn: Turn, play: BestPlay) -> Appraisal:
    gains: Floats = ((play.payoffs @ np.array(turn.habit) - play.value) / 2).round(9)
    best = max(turn.choices, key=lambda split: (gains[split.poff], split == turn.splits[0], play.mix[0][split.poff]))
    return Appraisal((1 + play.value) / 2, float(gains[turn.splits[0].poff]), best, float(gains[best.poff]))
