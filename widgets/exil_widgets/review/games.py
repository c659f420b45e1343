"""Each game's rules and printed examples, and how those move under other rules."""

from importlib import import_module
from typing import Any, NamedTuple

from exil_core.engine.errors import ExilError
from exil_core.engine.examples import Example, Finding, Value
from exil_core.engine.house_rules import HouseRules
from exil_core.text import Text, _, number, shown
from exil_widgets.contents import Book, Page
from exil_widgets.translation.scopes import EXIL, game_of, games


class Game(NamedTuple):
    """`pages` are its chapters, by the name that rulings and examples use."""

    key: str
    rules: HouseRules
    examples: dict[str, Example[Any]]
    pages: dict[str, Page]


class Shift(NamedTuple):
    """A figure that differs between two rulebooks. `printed` is the original's, if it gives one."""

    subject: Text
    label: Text | str
    before: str
    after: str
    printed: str = ""
    example: str = ""


def companions(book: Book) -> dict[str, str]:
    """The titles of those that the book holds. None is imported."""
    captions = {game_of(part.pages[0].name): part.caption for part in book.parts}
    return {game: captions[game] for game in games() if game in captions}


def load(book: Book, key: str) -> Game:
    package, folder = ("exil_core.rules", "regles/") if key == EXIL else (f"exil_core.companions.{key}", "compagnons/")
    pages = {
        name.removeprefix(folder): page
        for name, page in book.pages.items()
        if name.startswith(folder) and game_of(name) == key
    }
    rules = import_module(f"{package}.rulebook").Rulebook()
    return Game(key, rules, import_module(f"{package}.examples").EXAMPLES, pages)


def written(value: Value | None) -> str:
    if isinstance(value, bool):
        return str(_("oui") if value else _("non"))
    return "—" if value is None else shown(value) if isinstance(value, str) else number(value)


def example_shifts(examples: dict[str, Example[Any]], before: HouseRules, after: HouseRules) -> list[Shift]:
    shifts = []
    for one in examples.values():
        old, new = _worked(one, before), _worked(one, after)
        if isinstance(old, ExilError) or isinstance(new, ExilError):
            sides = [str(side.message if isinstance(side, ExilError) else _("se joue")) for side in (old, new)]
            if sides[0] != sides[1]:
                shifts.append(Shift(one.title, "", sides[0], sides[1], "", one.id))
            continue
        shifts += [
            Shift(one.title, was.label, written(was.computed), written(now.computed), written(was.printed), one.id)
            for was, now in zip(old, new, strict=False)
            if was.computed != now.computed
        ]
    return shifts


def _worked(one: Example[Any], rules: HouseRules) -> tuple[Finding, ...] | ExilError:
    """Its findings, or why these rules cannot play it."""
    try:
        return one.findings(rules)
    except ExilError as error:
        return error
