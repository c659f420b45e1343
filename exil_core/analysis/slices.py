"""Long work as a generator, which yields its progress from 0 to 1 and returns its result."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

Sliced = Generator[float, None, T]

_SECONDS_AT_A_STRETCH = 0.025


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


def paced(work: Sliced[T]) -> Sliced[T]:
    """`work` with its shortest slices joined, for a page that redraws after each."""
    resumed = perf_counter()
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        if perf_counter() - resumed >= _SECONDS_AT_A_STRETCH:
            yield progress
            resumed = perf_counter()
