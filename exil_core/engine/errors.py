"""Errors that a reader can act on, and the guards that raise them."""

from collections.abc import Collection
from numbers import Integral, Real
from typing import TypeVar

from exil_core.text import Text, _

T = TypeVar("T")


class ExilError(ValueError):
    """Bad input or a damaged file. Its message is French and names the cause."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


def whole(value: object, what: Text | str, lowest: int, highest: int) -> int:
    """`value`, if it is a whole number within the bounds."""
    if type(value) is int and lowest <= value <= highest:  # the usual case, kept off the slow checks below
        return value
    if isinstance(value, Integral) and not isinstance(value, bool) and lowest <= int(value) <= highest:
        return int(value)
    message = _(
        "{what} : il faut un nombre entier de {lowest} à {highest}, et non « {value} ».",
        what=what,
        lowest=lowest,
        highest=highest,
        value=_quoted(value),
    )
    raise ExilError(message)


def real(value: object, what: Text | str, lowest: float, highest: float) -> float:
    """`value`, if it is a number within the bounds."""
    if isinstance(value, Real) and not isinstance(value, bool) and not (value < lowest) and value <= highest:
        return float(value)
    message = _(
        "{what} : il faut un nombre de {lowest} à {highest}, et non « {value} ».",
        what=what,
        lowest=lowest,
        highest=highest,
        value=_quoted(value),
    )
    raise ExilError(message)


def one_of(value: object, what: Text | str, allowed: Collection[T]) -> T:
    """The member of `allowed` that `value` equals."""
    for candidate in allowed:
        if candidate == value and isinstance(candidate, bool) == isinstance(value, bool):
            return candidate
    choices = ", ".join(map(str, allowed))
    raise ExilError(
        _(
            "{what} : « {value} » ne convient pas. Au choix : {choices}.",
            what=what,
            value=_quoted(value),
            choices=choices,
        )
    )


def _quoted(value: object) -> object:
    """A refused value as a message can show it: never rounded into a valid one, never a page long."""
    if type(value) is int and abs(value) < 10**12:
        return value
    text = str(value)
    return text if len(text) <= 60 else f"{text[:60]}…"
