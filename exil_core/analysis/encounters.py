"""The likely outcome of a fight between two sides, estimated by playing it many times."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from exil_core.analysis.field import DEAD, FLED, HELPLESS, STANDING, Field
from exil_core.analysis.line_up import Side, Tactics, entrants
from exil_core.analysis.skirmish import Endings, Skirmish
from exil_core.analysis.slices import Sliced, finished, within
from exil_core.analysis.threats import Threat, listing_threats
from exil_core.engine.errors import whole
from exil_core.rules.character import Character
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

USUAL_RUNS = 10_000
MOST_RUNS = 200_000
MOST_APPROACH = 20
CONFIDENCE = 0.95

_Z = 1.959964
_SEATS_AT_ONCE = 120_000


class Estimate(NamedTuple):
    """A figure and its interval, at `CONFIDENCE`."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Fate:
    """How the encounter leaves one fighter. `lost` counts PdS; the dead have lost all that they had."""

    character: Character
    dies: Estimate
    helpless: Estimate
    flees: Estimate
    stands: Estimate
    lost: Estimate


@dataclass(frozen=True)
class EncounterOdds:
    """For the party. A draw leaves nobody on the field, or is called off; `turns` leaves out the runs called off."""

    runs: int
    win: Estimate
    loss: Estimate
    draw: Estimate
    any_death: Estimate
    turns: Estimate | None
    party: tuple[Fate, ...]
    foes: tuple[Fate, ...]
    threats: tuple[Threat, ...]


def encounter_odds(
    party: Side,
    foes: Side,
    *,
    tactics: Tactics | Sequence[Tactics] | None = None,
    approach: int = 0,
    runs: int = USUAL_RUNS,
    seed: int = 0,
    rules: Rulebook = STANDARD,
) -> EncounterOdds:
    """`tactics` is for both sides, or a pair. Only shooters attack during the first `approach` turns."""
    return finished(
        encounter_sliced(party, foes, tactics=tactics, approach=approach, runs=runs, seed=seed, rules=rules)
    )


def encounter_sliced(
    party: Side,
    foes: Side,
    *,
    tactics: Tactics | Sequence[Tactics] | None = None,
    approach: int = 0,
    runs: int = USUAL_RUNS,
    seed: int = 0,
    rules: Rulebook = STANDARD,
) -> Sliced[EncounterOdds]:
    runs = whole(runs, _("Nombre de combats simulés"), 1, MOST_RUNS)
    approach = whole(approach, _("Tours avant le contact"), 0, MOST_APPROACH)
    random = np.random.default_rng(whole(seed, _("Graine"), 0, 2**63))
    field = Field(*entrants(party, foes, tactics, rules), rules)
    threats = yield from within(listing_threats(field.sides), 0, 0.02)
    yield from within(field.tabulating(), 0.02, 0.1)
    batch, batches = _SEATS_AT_ONCE // (2 * field.width), []
    for first in range(0, runs, batch):
        last = min(runs, first + batch)
        fighting = Skirmish(field, last - first, approach, random).fighting()
        batches.append((yield from within(fighting, 0.1 + 0.9 * first / runs, 0.1 + 0.9 * last / runs)))
    return _summary(field, Endings(*map(np.concatenate, zip(*batches, strict=True))), threats)


def _summary(field: Field, endings: Endings, threats: tuple[Threat, ...]) -> EncounterOdds:
    fate, pds, turns = endings
    ours, theirs = (fate == STANDING).reshape(len(fate), 2, -1).any(axis=2).T
    decided = turns[~(ours & theirs)]
    party, foes = (
        tuple(
            _fate(one.character, one.pds, fate[:, seat], pds[:, seat])
            for seat, one in enumerate(side, index * field.width)
        )
        for index, side in enumerate(field.sides)
    )
    return EncounterOdds(
        runs=len(fate),
        win=_share(ours & ~theirs),
        loss=_share(theirs & ~ours),
        draw=_share(ours == theirs),
        any_death=_share((fate[:, : field.width] == DEAD).any(axis=1)),
        turns=_mean(decided) if len(decided) else None,
        party=party,
        foes=foes,
        threats=threats,
    )


def _fate(character: Character, start: int, fate: np.ndarray, pds: np.ndarray) -> Fate:
    lost = start - np.where(fate == DEAD, 0, pds)
    dies, helpless, flees, stands = (_share(fate == one) for one in (DEAD, HELPLESS, FLED, STANDING))
    return Fate(character, dies, helpless, flees, stands, _mean(lost))


def _share(happened: np.ndarray) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    runs = len(happened)
    share, widening = np.count_nonzero(happened) / runs, _Z**2 / runs
    centre = (share + widening / 2) / (1 + widening)
    reach = sqrt(widening * share * (1 - share) + widening**2 / 4) / (1 + widening)
    return Estimate(float(share), float(centre - reach) if share else 0.0, float(centre + reach) if share < 1 else 1.0)


def _mean(values: np.ndarray) -> Estimate:
    mean, reach = float(values.mean()), _Z * float(values.std()) / sqrt(max(1, len(values) - 1))
    return Estimate(mean, max(0.0, mean - reach), mean + reach)
