"""Files as a bad disk, a cut download or a careless edit leaves them."""

import random
import re

STRAY = (b'"', b"\n", b";", b",", b"\x00", b"\xff", b"\xe9", b"{", b"}", b"\\", b"-1", b"null", b"[]", b"1e999")
STRAY += (b"9" * 5000, b"[" * 5000, b'"x"', b"true", b"#, fuzzy\n", b"#~ ", b"\\ud800")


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
