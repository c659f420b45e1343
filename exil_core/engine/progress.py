"""What a reader has answered so far, and so what to ask next: what was missed comes back sooner."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from exil_core.engine.errors import whole

VERSION = 1
LONGEST_TEXT = 50_000
MOST_RECORDS = 300
LARGEST_COUNT = 10**9
SOON = 2  # other questions before a missed one comes back
LATER = 4  # the same after a right answer, doubled for each one in a row
MASTERED = 2  # right answers in a row


class Record(NamedTuple):
    """`streak` counts right answers in a row, and `due` is when to ask again, in questions answered."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    due: int = 0

    @property
    def missed(self) -> bool:
        return self.asked > 0 and not self.streak

    @property
    def mastered(self) -> bool:
        return self.streak >= MASTERED


@dataclass(frozen=True)
class Progress:
    records: Mapping[str, Record] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Record:
        return self.records.get(key, Record())

    @property
    def answered(self) -> int:
        return sum(record.asked for record in self.records.values())

    def after(self, key: str, right: bool) -> "Progress":
        was = self[key]
        streak = was.streak + 1 if right else 0
        wait = LATER * 2 ** min(streak, 6) if right else SOON
        others = [(name, record) for name, record in self.records.items() if name != key]
        now = Record(was.asked + 1, was.right + right, streak, self.answered + 1 + wait)
        return Progress(dict([*others, (key, now)][-MOST_RECORDS:]))

    def next(self, keys: Sequence[str], last: str, chance: Random) -> str:
        """A missed exercise whose turn has come, else a new one, else the one due first. Never `last`, if possible."""
        now = self.answered

        def urgency(key: str) -> tuple[bool, bool, bool, int, float]:
            record = self[key]
            return key == last, not (record.missed and record.due <= now), record.asked > 0, record.due, chance.random()

        return min(keys, key=urgency)

    def dumps(self) -> str:
        return json.dumps({"version": VERSION, "records": self.records}, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str) -> "Progress":
        """A damaged record is left out, and a damaged text is a fresh start."""
        try:
            stored = json.loads(text[:LONGEST_TEXT])
            entries = list(stored["records"].items()) if stored["version"] == VERSION else []
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            entries = []
        return cls({key: record for key, counts in entries[-MOST_RECORDS:] if (record := _record(counts))})


def _record(counts: Sequence[object]) -> Record | None:
    try:
        asked, right, streak, due = (whole(count, "", 0, LARGEST_COUNT) for count in counts)
    except (ValueError, TypeError):
        return None
    return Record(asked, right, streak, due) if streak <= right <= asked else None
