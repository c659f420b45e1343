"""Long work as a generator, which yields its progress from 0 to 1 and returns its result."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Sliced = Generator[float, None, T]


def finished(work: Sliced[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def within(work: Sliced[T], start: float, stop: float) -> Sliced[T]:
    """`work` as one part of a longer job."""
    while True:
        try:
            yield start + (stop - start) * next(work)
        except StopIteration as end:
            result: T = end.value
            return result
