"""Best mixes of a stack of matrix games with positive payoffs, the row player maximising.

Each is the linear programme: maximise sum(y) with `payoffs @ y <= 1`. One call to HiGHS costs as much as solving many
of these tiny games side by side in arrays, so it is the last resort.
"""

import numpy as np
from numpy.typing import NDArray

from exil_core.analysis.board import Floats, Ints

Mixes = tuple[Floats, Floats]

_MOST_PIVOTS = 200
_LEAST_GAIN = 1e-14
_LEAST_PIVOT = 1e-11


def supports(payoffs: Floats) -> tuple[Ints, Ints, NDArray[np.bool_]]:
    """The rows and the columns in play, equally many, padded to one length; and which are not padding."""
    height, width = payoffs.shape[1:]
    __, basic, ___ = _pivoted(payoffs)
    is_basic = _by_variable(np.ones(basic.shape), basic, height + width) > 0
    sizes = is_basic[:, :width].sum(axis=1)
    most = sizes.max()
    rows = is_basic[:, width:].argsort(axis=1, kind="stable")[:, :most]
    columns = (~is_basic[:, :width]).argsort(axis=1, kind="stable")[:, :most]
    return rows, columns, np.arange(most) < sizes[:, None]


def simplex_mixes(payoffs: Floats) -> Mixes:
    height, width = payoffs.shape[1:]
    tableau, basic, free = _pivoted(payoffs)
    rows = _by_variable(tableau[:, -1, :-1], free, height + width)[:, width:]
    columns = _by_variable(tableau[:, :-1, -1], basic, height + width)[:, :width]
    return as_mix(rows), as_mix(columns)


def highs_mixes(payoffs: Floats) -> Mixes:
    import highspy

    rows, columns = [], []
    for game in payoffs:
        model = highspy.Highs()  # type: ignore[no-untyped-call]
        model.silent()
        for option in ("primal_feasibility_tolerance", "dual_feasibility_tolerance"):
            model.setOptionValue(option, 1e-10)
        weights = model.addVariables(game.shape[1])
        model.addConstrs(game @ weights <= 1)
        model.maximize(weights.sum())
        solution = model.getSolution()
        rows.append(solution.row_dual)
        columns.append(solution.col_value)
    return as_mix(np.abs(rows)), as_mix(np.array(columns))


def as_mix(weights: Floats) -> Floats:
    kept = np.maximum(weights, 0)
    mix: Floats = kept / kept.sum(axis=1, keepdims=True)
    return mix


def _pivoted(payoffs: Floats) -> tuple[Floats, Ints, Ints]:
    """The final tableaux, and the variables of their rows and columns: the game's columns, then each row's slack.

    A game that is solved before the others idles on a spare row and column, which touch nothing else.
    """
    count, height, width = payoffs.shape
    games = np.arange(count)
    tableau = np.zeros((count, height + 2, width + 2))
    tableau[:, :height, :width] = payoffs
    tableau[:, :height, -1] = tableau[:, height, width] = 1
    tableau[:, -1, :width] = -1
    basic, free = np.empty((count, height + 1), np.intp), np.empty((count, width + 1), np.intp)
    basic[:], free[:] = np.arange(width, width + height + 1), np.arange(width + 1)
    free[:, -1] = width + height
    costs, room = tableau[:, -1, :-1], tableau[:, :-1, -1]
    entering = payoffs.max(axis=1).argmin(axis=1)
    for __ in range(_MOST_PIVOTS):
        column = tableau[games, :, entering]
        leaving = (np.where(column[:, :-1] > _LEAST_PIVOT, column[:, :-1], 0) / (abs(room) + 1e-18)).argmax(axis=1)
        pivot = column[games, leaving]
        row = tableau[games, leaving] / pivot[:, None]
        row[games, entering], column[games, leaving] = 1 + 1 / pivot, pivot - 1
        tableau -= column[..., None] * row[:, None]
        basic[games, leaving], free[games, entering] = free[games, entering], basic[games, leaving]
        costs[:, -1] = -_LEAST_GAIN
        entering = costs.argmin(axis=1)
        if entering.min() == width:
            break
    return tableau, basic, free


def _by_variable(values: Floats, variables: Ints, count: int) -> Floats:
    spread = np.zeros((len(values), count + 1))
    spread[np.arange(len(values))[:, None], variables] = values
    return spread[:, :count]
