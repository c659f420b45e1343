"""An amount read off a throw, written as the tables print it: « 1 », « ▼ », « ▼ + ◆ + ▲ + 2d10 »."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from exil_core.companions.aura.throws import D10, SYMBOLS, Keep, Throw
from exil_core.engine.dice import Dice
from exil_core.engine.errors import ExilError
from exil_core.text import Text, _

UNKNOWN = "?"
MOST_TERMS = 5

_KEEPS = {symbol: keep for keep, symbol in SYMBOLS.items()}


class Amount(NamedTuple):
    flat: int = 0
    keeps: tuple[Keep, ...] = ()
    d10s: int = 0

    def read(self, throw: Throw) -> int:
        """All but the extra d10."""
        return self.flat + sum(throw[keep] for keep in self.keeps)

    def roll(self, throw: Throw, dice: Dice) -> int:
        return self.read(throw) + sum(dice.roll(_("d10 supplémentaire"), D10) for __ in range(self.d10s))


@lru_cache(maxsize=256)
def amount(formula: str) -> Amount:
    terms = "".join(formula.lower().split()).split("+")
    if len(terms) > MOST_TERMS or not all(re.fullmatch(r"[▼◆▲]|[0-9]{1,2}|[1-9]d10", term) for term in terms):
        raise ExilError(
            _("« {formula} » ne se lit pas : écrivez par exemple 2, ▼ ou ◆ + ▲ + 1d10.", formula=formula[:60])
        )
    return Amount(
        sum(int(term) for term in terms if term.isdigit()),
        tuple(_KEEPS[term] for term in terms if term in _KEEPS),
        sum(int(term[0]) for term in terms if "d" in term),
    )


def known(printed: str, supplied: str | None, what: Text | str) -> Amount:
    """A table's cell, or what the game master supplies. A cell that the source lacks must be supplied."""
    if supplied is None and printed == UNKNOWN:
        raise ExilError(_("{what} : cette valeur manque dans la source. C'est au MJ de la fixer.", what=what))
    return amount(printed if supplied is None else str(supplied))


def check_cells(*cells: str) -> None:
    for cell in cells:
        if cell != UNKNOWN:
            amount(cell)


@cache
def d10_sums(count: int) -> Counter[int]:
    """The ways to each sum of `count` d10."""
    if not count:
        return Counter([0])
    sums: Counter[int] = Counter()
    for total, ways in d10_sums(count - 1).items():
        sums.update(dict.fromkeys(range(total + 1, total + D10 + 1), ways))
    return sums
