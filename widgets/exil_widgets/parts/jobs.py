"""Slow work, done a slice at a time between the reader's changes. No thread, so no stale answer can land late."""

from collections.abc import Callable, Generator, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

Work = Callable[..., Generator[float, None, T]] | Callable[..., T]

MOST_KEPT = 8


class Job(Generic[T]):
    def __init__(self, work: Work[T], arguments: tuple[Hashable, ...]) -> None:
        self._slices = _sliced(work, arguments)
        self._result: T | None = None
        self._error: Exception | None = None
        self.progress = 0.0
        self.done = False

    def advance(self) -> None:
        try:
            self.progress = next(self._slices)
        except StopIteration as finished:
            self._result, self.done = finished.value, True
        except Exception as error:  # raised again where the calculator asks for the result
            self._error, self.done = error, True

    def result(self) -> T | None:
        if self._error:
            raise self._error
        return self._result


class Jobs:
    """Jobs by their function and arguments. A few recent ones are kept, for a reader who goes back and forth."""

    def __init__(self) -> None:
        self._recent: dict[Hashable, Job[Any]] = {}
        self.waiting: list[Job[Any]] = []

    def ask(self, work: Work[T], arguments: tuple[Hashable, ...]) -> Job[T]:
        key = work, arguments
        known = self._recent.pop(key, None)
        job = self._recent[key] = known or Job(work, arguments)
        if len(self._recent) > MOST_KEPT:
            del self._recent[next(iter(self._recent))]
        if not job.done:
            self.waiting.append(job)
        return job

    def advance(self) -> None:
        """One slice of the first job that is waited for."""
        if self.waiting:
            self.waiting[0].advance()


def _sliced(work: Work[T], arguments: tuple[Hashable, ...]) -> Generator[float, None, T]:
    result = work(*arguments)
    return (yield from result) if isinstance(result, Generator) else result
