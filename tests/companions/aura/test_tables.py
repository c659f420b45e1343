"""The tables' figures, against the source."""

import pytest

from exil_core.companions.aura import STANDARD
from exil_core.companions.aura.amounts import Amount, amount
from exil_core.companions.aura.throws import Keep, Throw
from exil_core.engine.dice import Seeded

ALL = "▼ + ◆ + ▲"


@pytest.mark.parametrize(
    ("table", "column", "cells"),
    [
        ("difficulties", "value", [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22]),
        ("severities", "lowest", [1, 6, 11]),
        ("severities", "penalty", [0, -1, -3]),
        ("medicine", "total", [8, 12, 16]),
        ("shocks", "difficulty", [12, 14, 16, 18]),
        ("shocks", "loss", ["1", "▼", "◆", "▲"]),
        ("hazards", "difficulty", [12, 14, 16, 18]),
        ("hazards", "reduced", ["0", "?", "?", "?"]),
        ("hazards", "full", ["▼", "◆", "▲", "?"]),
        ("weapons", "damage", ["1", "▼", "◆", "▲", "?", "?", "?", f"{ALL} + 1d10"]),
        ("weapons", "fatigue", [0, 0, 1, 2, None, None, None, None]),
        ("armours", "protection", [0, 1, 2, 3, 4, 5]),
        ("ranges", "difficulty", [6, 10, 14, 18, 2]),
        ("mook_dice", "value", [3, 5, 7]),
        ("units", "value", [0.5, 1, 2]),
        ("effects", "difficulty", [6, 8, 10, 12, 14, 16, 18]),
        (
            "parameters",
            "intensity",
            ["1", "▼", "◆", "▲", "?", "◆ + ▲", ALL, *(f"{ALL} + {n}d10" for n in (1, 2, 3, 4))],
        ),
    ],
)
def test_table_figures(table, column, cells):
    assert [getattr(row, column) for row in STANDARD[STANDARD.data.find_table(table)].values()] == cells


def test_an_amount_adds_numbers_dice_and_d10():
    assert amount(" 12 + ▲+2D10 + 1d10+3") == Amount(15, (Keep.HIGH,), 3)
    assert amount("2 + ▼ + ▲ + 1d10").roll(Throw(2, 5, 9), Seeded(1)) in range(14, 24)
