"""The one place where HTML is made. Whatever is not already Markup is escaped."""

from collections.abc import Callable
from functools import cache
from typing import Protocol, cast

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from exil_core.text import _, number, percent, plural, shown, signed, typeset
from exil_core.text.language import current_language
from exil_widgets.places import Places, as_content, as_plain

_ENVIRONMENT = Environment(
    loader=PackageLoader("exil_widgets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=[Places],
)
_ENVIRONMENT.globals.update(_=_, plural=plural, language=current_language)
_ENVIRONMENT.filters.update(number=number, percent=percent, signed=signed, typeset=typeset)
_ENVIRONMENT.filters.update(shown=shown, as_content=as_content, as_plain=as_plain)


class Macros(Protocol):
    def __getattr__(self, name: str) -> Callable[..., Markup]: ...


def render(template: str, /, **values: object) -> Markup:
    return Markup(_ENVIRONMENT.get_template(template).render(values))


@cache
def macros(template: str) -> Macros:
    """A template's macros, as functions that return Markup."""
    return cast(Macros, _ENVIRONMENT.get_template(template).module)
