"""Files as a bad disk, a cut download or a careless edit leaves them."""

import os
import random
import re
import signal
import sys

import psutil
import pytest

# EXIL_FUZZ=500 tries more seeds, and EXIL_FUZZ=500:900 others.
SEEDS = range(*map(int, os.environ.get("EXIL_FUZZ", "60").split(":")))
MOST_CPU_SECONDS, MOST_MORE_BYTES = 10, 500 * 2**20

STRAY = (b'"', b"\n", b";", b",", b"\x00", b"\xff", b"\xe9", b"{", b"}", b"\\", b"-1", b"null", b"[]", b"1e999")
STRAY += (b"9" * 5000, b"[" * 5000, b'"x"', b"true", b"#, fuzzy\n", b"#~ ", b"\\ud800")


def capped(trials):
    """Gives each trial a cap on CPU time and memory, where the system can enforce them."""
    if sys.platform != "linux":
        yield from trials
        return
    process = psutil.Process()
    limits = process.rlimit(psutil.RLIMIT_DATA)
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("A damaged file took too long"))
    try:
        process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + MOST_MORE_BYTES, limits[1]))
        for trial in trials:
            signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
            yield trial
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        process.rlimit(psutil.RLIMIT_DATA, limits)


def damaged(data, seeds):
    """One copy of `data` for each seed, with a fault or two."""
    for seed in seeds:
        chance, copy = random.Random(seed), data
        for _ in range(chance.randint(1, 2)):
            copy = _fault(copy or data, chance)
        yield copy


def _fault(data, chance):
    word = chance.choice(list(re.finditer(rb'"[^"\n]*"|\w+|.', data, re.DOTALL)))
    start, end = word.span()
    at, lines = chance.randrange(start, end), data.splitlines(keepends=True)
    line, other = chance.randrange(len(lines)), chance.randrange(len(lines))
    return chance.choice(
        [
            data[:at],
            data[:start] + data[end:],
            data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :],
            data[:at] + chance.choice(STRAY) + data[at:],
            data[:start] + chance.choice(STRAY) + data[end:],
            b"".join([*lines[:line], *lines[line + 1 :]]),
            b"".join([*lines[:line], lines[other], *lines[line:]]),
        ]
    )
