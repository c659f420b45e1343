"""The door of the public names: what is typed in a notebook is held to the function's annotations.

The rules call each other through their own modules, and so never pay for this.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from functools import wraps
from inspect import isfunction, signature
from itertools import islice
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

from exil_core.engine.errors import ExilError, is_flag, kind_words, wrong_kind
from exil_core.text import Text, _, joined

MOST_ITEMS = 10_000


class _Expected(NamedTuple):
    fits: Callable[[Any], bool]
    words: Text | str


def public(find: Callable[[str], Any], package: dict[str, Any]) -> Callable[[str], Any]:
    """A package's `__getattr__`, with each of its functions checked."""

    def attribute(name: str) -> Any:
        found = find(name)
        package[name] = _checked(found) if isfunction(found) else found
        return package[name]

    return attribute


def bounded(items: Iterable[Any], what: Text | str) -> tuple[Any, ...]:
    """The items, unless there is no end to them."""
    kept = tuple(islice(items, MOST_ITEMS + 1))
    if len(kept) > MOST_ITEMS:
        raise ExilError(_("{what} : la liste dépasse {most} éléments.", what=what, most=MOST_ITEMS))
    return kept


def finite(value: object, what: str) -> object:
    """`value`, or its items if it makes them as it goes."""
    return bounded(value, what) if isinstance(value, (range, Iterator)) else value


def _checked(function: Callable[..., Any]) -> Callable[..., Any]:
    parameters = signature(function).parameters
    # `as_dice` has its own words for dice.
    expected = {name: _expected(one.annotation) for name, one in parameters.items() if name != "dice"}

    def admitted(name: str, value: object) -> object:
        if name in expected:
            value = finite(value, name)
            if not expected[name].fits(value):
                raise wrong_kind(value, f"{function.__name__}({name})", expected[name].words)
        return value

    @wraps(function)
    def call(*arguments: object, **named: object) -> Any:
        first = map(admitted, parameters, arguments)
        return function(*first, *arguments[len(parameters) :], **{name: admitted(name, named[name]) for name in named})

    return call


def _expected(hint: Any) -> _Expected:
    origin, inner = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _either([_expected(one) for one in inner])
    if origin is Mapping:
        key, entry = map(_expected, inner)
        return _Expected(
            lambda value: (
                isinstance(value, Mapping) and all(map(key.fits, value)) and all(map(entry.fits, value.values()))
            ),
            _("un dictionnaire"),
        )
    if origin is Callable:
        return _Expected(callable, _("une fonction"))
    if origin:
        item = _expected(inner[0])
        words = _("une liste (chaque élément : {item})", item=item.words)
        return _Expected(lambda value: _is_list(value, origin is Sequence) and all(map(item.fits, value)), words)
    return _SIMPLE.get(hint) or _Expected(lambda value: isinstance(value, hint), kind_words(hint))


def _either(choices: list[_Expected]) -> _Expected:
    tests = [choice.fits for choice in choices]
    *others, last = [choice.words for choice in choices if choice.words]
    words = _("{others} ou {last}", others=joined(others), last=last) if others else last
    return _Expected(lambda value: any(fits(value) for fits in tests), words)


def _is_list(value: object, ordered: bool) -> bool:
    if type(value) in (list, tuple):
        return True
    is_plural = (
        isinstance(value, Iterable) and isinstance(value, Sized) and not isinstance(value, str | bytes | Mapping)
    )
    return is_plural and (hasattr(value, "__getitem__") or not ordered)


def _is_single(value: object) -> bool:
    """Enough for a number: the rule itself then refuses a bad one, and gives its bounds."""
    return type(value) is int or isinstance(value, str) or not isinstance(value, Iterable)


_SIMPLE = {
    int: _Expected(_is_single, _("un nombre entier")),
    float: _Expected(_is_single, _("un nombre")),
    str: _Expected(lambda value: isinstance(value, str), _("un texte")),
    bool: _Expected(is_flag, _("True ou False")),
    NoneType: _Expected(lambda value: value is None, ""),
}
