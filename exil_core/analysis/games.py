"""Many small zero-sum games at once, each of which may start over.

A pair of choices pays the row player `gains`, and ends the game with chance `ends`; otherwise the same game is played
again. Its value v is therefore the one for which the plain matrix game `gains - v * ends` is fair.
"""

from typing import NamedTuple

import numpy as np

from exil_core.analysis.board import Floats
from exil_core.analysis.matrix_games import Mixes, as_mix, highs_mixes, simplex_mixes, supports

PRECISION = 2e-11

_EQUAL = 1e-13
_SHIFT = 3  # payoffs lie within ±2, and the simplex method wants them positive
_NEWTON_STEPS = 6
_BOLD_ROUNDS = 3
_ROUNDS_BEFORE_HIGHS = 30
_MOST_ROUNDS = 80


class Solutions(NamedTuple):
    values: Floats
    rows: Floats
    columns: Floats


def solve(gains: Floats, ends: Floats, guesses: Floats) -> Solutions:
    """Each game's value and both mixes. Of equally good pure choices, the first is taken."""
    ratios = gains / ends
    floors, ceilings = ratios.min(axis=2), ratios.max(axis=1)
    low, high = floors.max(axis=1), ceilings.min(axis=1)
    rows = np.eye(gains.shape[1])[(floors >= low[:, None] - _EQUAL).argmax(axis=1)]
    columns = np.eye(gains.shape[2])[(ceilings <= high[:, None] + _EQUAL).argmax(axis=1)]
    guesses = guesses.copy()
    for attempt in range(_MOST_ROUNDS):
        (games,) = (high - low > PRECISION).nonzero()
        if not len(games):
            return Solutions((low + high) / 2, rows, columns)
        gain, end, lowest, highest = gains[games], ends[games], low[games], high[games]
        if attempt < _BOLD_ROUNDS or (attempt % 2 == 0 and attempt < _ROUNDS_BEFORE_HIGHS):
            (row, column), guesses[games] = _newton(gain + _SHIFT, end, guesses[games], lowest, highest)
        else:  # Newton's steps can cycle, but halving between proven bounds cannot
            halfway = gain + _SHIFT - ((lowest + highest) / 2)[:, None, None] * end
            row, column = simplex_mixes(halfway) if attempt < _ROUNDS_BEFORE_HIGHS else highs_mixes(halfway)
            guesses[games] = (
                row[:, None] @ gain @ column[..., None] / (row[:, None] @ end @ column[..., None])
            ).ravel()
        # Whatever found them, mixes prove bounds: what each earns against its worst reply.
        floor = ((row[:, None] @ gain) / (row[:, None] @ end)).min(axis=(1, 2))
        ceiling = ((gain @ column[..., None]) / (end @ column[..., None])).max(axis=(1, 2))
        better = floor > lowest
        low[games[better]], rows[games[better]] = floor[better], row[better]
        better = ceiling < highest
        high[games[better]], columns[games[better]] = ceiling[better], column[better]
    raise ArithmeticError("a matrix game did not converge")


def _newton(shifted: Floats, ends: Floats, guess: Floats, low: Floats, high: Floats) -> tuple[Mixes, Floats]:
    """Find which choices are played at the guessed value, then move the value until those few make a fair game."""
    value = np.minimum(np.maximum(guess, low), high)
    rows, columns, used = supports(shifted - value[:, None, None] * ends)
    games = np.arange(len(value))[:, None]
    kept, inside = (games[..., None], rows[..., None], columns[:, None]), used[..., None] & used[:, None]
    payoffs, slopes = np.where(inside, shifted[kept], np.eye(used.shape[1])), ends[kept] * inside
    across = used[:, None].astype(float)
    x, y = across, across.mT
    for __ in range(_NEWTON_STEPS):
        try:
            inverse = np.linalg.inv(payoffs - value[:, None, None] * slopes)
        except np.linalg.LinAlgError:
            break
        x, y = across @ inverse, inverse @ across.mT
        total = x @ across.mT
        step = (total * (1 - _SHIFT * total) / np.maximum(x @ slopes @ y, _EQUAL)).ravel()
        before, value = value, np.minimum(np.maximum(value + step, low), high)
        if abs(value - before).max() < PRECISION / 10:
            break
    mixes = np.zeros(shifted.shape[:2]), np.zeros(shifted.shape[::2])
    mixes[0][games, rows], mixes[1][games, columns] = as_mix(x[:, 0]), as_mix(y[..., 0])
    return mixes, value
