"""Errors that a reader can act on, and the guards that raise them."""

from collections.abc import Collection, Hashable, Iterable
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
        value=quoted(value),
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
        value=quoted(value),
    )
    raise ExilError(message)


def one_of(value: object, what: Text | str, allowed: Collection[T]) -> T:
    """The member of `allowed` that `value` equals."""
    for candidate in allowed if isinstance(value, Hashable) else ():  # an array equals nothing
        if candidate == value and isinstance(candidate, bool) == isinstance(value, bool):
            return candidate
    choices = ", ".join(map(str, allowed))
    raise ExilError(
        _(
            "{what} : « {value} » ne convient pas. Au choix : {choices}.",
            what=what,
            value=quoted(value),
            choices=choices,
        )
    )


def flag(value: object, what: Text | str) -> bool:
    """`value`, if it is true or false: « non » would pass for true."""
    if is_flag(value):
        return bool(value)
    raise wrong_kind(value, what, _("True ou False"))


def is_flag(value: object) -> bool:
    return type(value) is bool or (not isinstance(value, Iterable) and value in (True, False))


def of_kind(value: object, what: Text | str, kind: type[T], words: Text | None = None) -> T:
    """`value`, if it is a `kind`."""
    if isinstance(value, kind):
        return value
    raise wrong_kind(value, what, words or kind_words(kind))


def kind_words(kind: type) -> Text:
    """With its package, as every game has its own Rulebook and Character."""
    package = kind.__module__.split(".")
    name = f"{package[2]}.{kind.__name__}" if package[1:2] == ["companions"] else kind.__name__
    return _("un objet {name}", name=name)


def wrong_kind(value: object, what: Text | str, expected: Text | str) -> ExilError:
    kind = type(value)
    found = kind_words(kind) if kind.__module__.startswith("exil_core") else _("« {value} »", value=quoted(value))
    return ExilError(_("{what} : il faut {expected}, et non {found}.", what=what, expected=expected, found=found))


def quoted(value: object) -> object:
    """A refused value as a message can show it: never rounded into a valid one, never a page long."""
    if type(value) is int and abs(value) < 10**12:
        return value
    try:
        text = str(value)
    except ValueError:  # Python refuses to write out an integer of thousands of digits
        return "…"
    return text if len(text) <= 60 else f"{text[:60]}…"
