"""Exercises for any game: drawn from a seed, marked by its rules, and diagnosed by misreading them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from exil_core.engine.house_rules import HouseRules
from exil_core.engine.trace import Steps
from exil_core.text import Text, number, shown

R = TypeVar("R", bound=HouseRules)
T = TypeVar("T")

Answer = int | str

MOST_DRAWS = 12
PROPOSALS = 10


class Misreading(NamedTuple):
    """The answer that a usual mistake leads to, and what to tell the reader who made it."""

    answer: Answer
    advice: Text


class Marking(NamedTuple):
    """`mistakes` holds every misreading that gives this answer: none, one, or several that cannot be told apart."""

    right: bool
    mistakes: tuple[Text, ...]


@dataclass(frozen=True)
class Question:
    """The answer is a whole number, or a key of `options`. No number that is proposed in vain exceeds `highest`."""

    situation: Text
    asked: Text
    answer: Answer
    steps: Steps
    misreadings: Sequence[Misreading]
    options: Mapping[str, Text | str] | None = None
    highest: int | None = None

    @property
    def clashes(self) -> int:
        """How many misreadings could not be told from the right answer, or from one another."""
        return 1 + len(self.misreadings) - len({self.answer, *(wrong.answer for wrong in self.misreadings)})

    def mark(self, given: Answer) -> Marking:
        if given == self.answer:
            return Marking(True, ())
        return Marking(False, tuple(wrong.advice for wrong in self.misreadings if wrong.answer == given))

    def shown(self, answer: Answer) -> str:
        return number(answer) if isinstance(answer, int) else shown((self.options or {})[answer])

    def proposals(self, seed: int) -> list[Answer]:
        """What to offer for a tap: the answer and the misreadings, lost among neighbours of them all."""
        if self.options:
            return list(self.options)
        found = {int(self.answer), *(int(wrong.answer) for wrong in self.misreadings)}
        chance, lowest = Random(seed), 0 if min(found) >= 0 else min(found) - PROPOSALS
        span = range(lowest, (max(found) + PROPOSALS if self.highest is None else self.highest) + 1)
        while len(found) < min(PROPOSALS, len(span)):
            near = chance.choice(sorted(found)) + chance.choice((-2, -1, 1, 2))
            found.add(min(max(near, span[0]), span[-1]))
        return [*sorted(found)]


class Draw(Random):
    """The chance behind one try at a question."""

    def __init__(self, seed: str, attempt: int) -> None:
        super().__init__(f"{seed}/{attempt}")
        self._cases = Random(seed)

    def case(self, cases: Sequence[T]) -> T:
        """A choice that holds when the numbers are drawn again, so that no case is dropped for being awkward."""
        return self._cases.choice(cases)


@dataclass(frozen=True)
class Exercise(Generic[R]):
    """`key` is stored in readers' progress, so it never changes. `rule` is the page and anchor that teach it."""

    key: str
    title: Text
    rule: str
    pose: Callable[[Draw, R], Question]
    applies: Callable[[R], bool]

    def question(self, seed: int, rules: R) -> Question:
        """The first draw whose misreadings all give different answers, or else the nearest to that."""
        drawn = []
        for attempt in range(MOST_DRAWS):
            drawn.append(self.pose(Draw(f"{self.key}/{seed}", attempt), rules))
            if not drawn[-1].clashes:
                break
        return min(drawn, key=lambda question: question.clashes)


class Topic(NamedTuple, Generic[R]):
    title: Text
    exercises: Sequence[Exercise[R]]


def exercise(
    key: str, title: Text, rule: str, applies: Callable[[Any], bool] = lambda rules: True
) -> Callable[[Callable[[Draw, R], Question]], Exercise[R]]:
    """`applies` leaves the exercise out at a table that does not play its rule."""
    return lambda pose: Exercise(key, title, rule, pose, applies)
