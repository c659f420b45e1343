"""A campaign at one moment. An action edits a copy, which remembers what was written."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from exil_core.campaign.documents import CALENDAR, KINDS, LAST_ID, ONLY, RECORDS, RULES, Kind, Record
from exil_core.engine.errors import ExilError
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

T = TypeVar("T")
Key = tuple[str, int]


class State:
    def __init__(self, documents: Mapping[str, dict[int, Any]] | None = None, *, editable: bool = False) -> None:
        self._documents = {name: dict((documents or {}).get(name, {})) for name in KINDS}
        self._editable = editable
        self.written: dict[Key, Any] = {}

    def copy(self) -> "State":
        """What an action works on. Play one on a copy of your own to preview it."""
        return State(self._documents, editable=True)

    def with_documents(self, changed: Mapping[Key, Any]) -> "State":
        """This state with other documents; None removes one."""
        state = State(self._documents)
        for (name, number), document in changed.items():
            state._set(name, number, document)
        return state

    def all(self, kind: Kind[T]) -> list[T]:
        """Oldest first."""
        documents = self._documents[kind.name]
        return [documents[number] for number in sorted(documents)]

    def find(self, kind: Kind[T], number: int) -> T | None:
        return self._documents[kind.name].get(number)

    def get(self, kind: Kind[T], number: int) -> T:
        document = self.find(kind, number)
        if document is None:
            raise ExilError(_("Ce que vous désignez ne figure plus dans la campagne."))
        return document

    def put(self, kind: Kind[T], number: int, document: T | None) -> None:
        if not self._editable:
            raise TypeError("Only an action changes a campaign: use Campaign.act")
        if type(number) is not int or not isinstance(document, kind.type | None):
            raise TypeError(f"Not a {kind.name}: {number!r}, {document!r}")
        self._set(kind.name, number, document)
        self.written[kind.name, number] = document

    def drop(self, kind: Kind[Any], number: int) -> None:
        self.put(kind, number, None)

    def new_id(self) -> int:
        """A number that nothing in the campaign has ever had."""
        number = (self.find(LAST_ID, ONLY) or 0) + 1
        self.put(LAST_ID, ONLY, number)
        return number

    def save(self, record: Record) -> None:
        stored = self.find(RECORDS, record.id)
        if stored and record.condition.recovery and stored.condition == record.condition:
            # A file may hold a convalescence that lags behind its PdS, and would miss this change.
            record = replace(record, condition=stored.settled(self.rules).condition)
        self.put(RECORDS, record.id, record.settled(self.rules))

    @property
    def characters(self) -> list[Record]:
        """Those who last from scene to scene, players' or not."""
        return [record for record in self.all(RECORDS) if not record.shelf and record.scene is None]

    @property
    def shelf(self) -> list[Record]:
        return [record for record in self.all(RECORDS) if record.shelf]

    @property
    def rules(self) -> Rulebook:
        return self.find(RULES, ONLY) or STANDARD

    @rules.setter
    def rules(self, rules: Rulebook) -> None:
        self.put(RULES, ONLY, None if rules == STANDARD else rules)

    @property
    def seconds(self) -> int:
        """The time that has passed in the story."""
        return self.find(CALENDAR, ONLY) or 0

    @seconds.setter
    def seconds(self, seconds: int) -> None:
        self.put(CALENDAR, ONLY, seconds or None)

    def _set(self, name: str, number: int, document: object) -> None:
        if document is None:
            self._documents[name].pop(number, None)
        else:
            self._documents[name][number] = document

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._documents == other._documents

    def __repr__(self) -> str:
        return f"State({self._documents!r})"
