"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from exil_core.text import _
from exil_core.text.language import LANGUAGE

if TYPE_CHECKING:
    from exil_widgets.contents import Book

PATH = click.Path(path_type=Path, resolve_path=True)


def option(name: str, description: object, **settings: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(name, help=str(description), **settings)


def checked_book(folder: Path | None) -> "Book":
    """The book, once the data files that its pages rely on are known to be sound."""
    from exil_core.rules.folder import DATA
    from exil_widgets.contents import SHIPPED_BOOK, read_book

    DATA.check()
    return read_book(folder or SHIPPED_BOOK)


def _speak(_context: click.Context, _option: click.Option, code: str | None) -> None:
    from exil_widgets.translation.shelf import known_code, language_of

    if code:
        LANGUAGE.set(language_of(known_code(code)))


book_option = option("--book", _("Un autre exemplaire du livre, tel votre copie."), type=PATH, metavar="DOSSIER")
lang_option = option(
    "--lang",
    _("La langue du livre et des messages : fr, en…"),
    metavar="CODE",
    callback=_speak,
    is_eager=True,
    expose_value=False,
)
