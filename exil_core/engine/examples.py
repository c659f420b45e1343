"""A game's printed examples, each worked again by the rules so that the two can be compared."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from exil_core.engine.house_rules import HouseRules
from exil_core.text import Text

R = TypeVar("R", bound=HouseRules)

Value = bool | int | float | str


class Finding(NamedTuple):
    """One result of an example. `printed` is None where the original gives none."""

    label: Text
    printed: Value | None
    computed: Value

    @property
    def agrees(self) -> bool:
        return self.printed is None or self.printed == self.computed


@dataclass(frozen=True)
class Example(Generic[R]):
    """`remark` says how and why our result differs, or what had to be assumed."""

    id: str
    chapter: str
    title: Text
    work: Callable[[R], Iterable[Finding]]
    remark: Text | None
    rulings: tuple[str, ...]

    def findings(self, rules: R) -> tuple[Finding, ...]:
        return tuple(self.work(rules))

    def agrees(self, rules: R) -> bool:
        return all(finding.agrees for finding in self.work(rules))


def example(
    key: str, chapter: str, title: Text, remark: Text | None = None, rulings: tuple[str, ...] = ()
) -> Callable[[Callable[[R], Iterable[Finding]]], Example[R]]:
    return lambda work: Example(key, chapter, title, work, remark, rulings)


def examples_in(*modules: object) -> dict[str, Example[R]]:
    """The examples that these modules define, in order."""
    return {found.id: found for module in modules for found in vars(module).values() if isinstance(found, Example)}
