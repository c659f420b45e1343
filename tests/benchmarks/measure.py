"""What every suite shares: the row that it yields, and the ways of timing Python."""

import random
import sys
import time
from statistics import median
from typing import NamedTuple

HEADER = f"{'':6} {'ratio':>7} {'target':>6} {'ours':>9} {'peer':>9}"
# More rounds follow as long as the ratio stays above this share of its target.
ROUNDS_AND_DOUBT = ((3, 0.85), (4, 0.95), (8, 0))


class Row(NamedTuple):
    """`target` is the most that the ratio may be. Against a budget, the budget is the peer and the target is 1."""

    what: str
    ours: float
    peer: float
    target: float | None = 1
    unit: str = "ms"

    @property
    def ratio(self):
        return self.ours / self.peer

    @property
    def strain(self):
        return self.ratio / self.target if self.target else 0

    def __str__(self):
        ratio = f"{self.ratio:7.{4 if self.ratio < 0.1 else 2}f} {self.target or '-':>6}"
        return f"{'MISSED' * (self.strain > 1):6} {ratio} {self.ours:9.2f} {self.peer:9.2f} {self.unit:2}  {self.what}"


class Run(NamedTuple):
    seed: int
    everything: bool
    pages: list[str]

    def chance(self, purpose):
        return random.Random(f"{self.seed} {purpose}")

    def pages_of(self, book, sample=None):
        """The pages asked for, or else those that hold code: `sample` of them, drawn by the seed."""
        names = [name for name, page in book.pages.items() if page.has_code]
        return self.pages or (names if self.everything or not sample else self.chance("pages").sample(names, sample))

    def compared(self, what, take_pairs, target):
        """The row of `take_pairs(rounds)`, with more rounds if it is near its target."""
        pairs = []
        for rounds, doubt in ROUNDS_AND_DOUBT:
            pairs += take_pairs(rounds)
            row = medians(what, pairs, target)
            if row.strain < doubt and not self.everything:
                break
        return row


def medians(what, pairs, target):
    return Row(what, *map(median, zip(*pairs, strict=True)), target)


def milliseconds(work, *arguments, clock=time.perf_counter):
    start = clock()
    work(*arguments)
    return 1000 * (clock() - start)


def forget():
    """Empty every cache of results."""
    ours = ("exil_core", "exil_widgets.table", "icepool")
    for module in [module for name, module in sys.modules.items() if name.startswith(ours)]:
        for member in list(vars(module).values()):
            if callable(member) and hasattr(member, "cache_clear"):
                member.cache_clear()


def cold(work, *arguments):
    """CPU milliseconds, with nothing remembered from an earlier call."""
    forget()
    return milliseconds(work, *arguments, clock=time.process_time)
