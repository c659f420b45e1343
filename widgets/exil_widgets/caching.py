"""Remembering what was written for a reader. One process may write in several languages, or in a revised one."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from exil_core.text.language import Language, current_language

P = ParamSpec("P")
T = TypeVar("T")


def cache_by_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result is in the reader's language."""

    def decorate(write: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def remembered(_language: Language, *args: Any, **kwargs: Any) -> T:
            return write(*args, **kwargs)

        @wraps(write)
        def written(*args: P.args, **kwargs: P.kwargs) -> T:
            return cast(Callable[..., T], remembered)(current_language(), *args, **kwargs)

        vars(written).update(cache_clear=remembered.cache_clear)
        return written

    return decorate
