"""Where a roster is wrong, as its owner's spreadsheet shows it."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import NamedTuple

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _, plural

MOST_SHOWN = 200


class Place(NamedTuple):
    """A whole row if `column` is 0. A CSV file's only sheet has no title."""

    sheet: str
    row: int
    column: int = 0
    header: str = ""

    def at(self, column: int, header: str) -> "Place":
        return Place(self.sheet, self.row, column, header)

    @property
    def letter(self) -> str:
        letters, left = "", self.column
        while left:
            left, last = divmod(left - 1, len(ascii_uppercase))
            letters = ascii_uppercase[last] + letters
        return letters

    @property
    def text(self) -> Text:
        values = {"row": str(self.row), "letter": self.letter, "header": self.header[:60]}
        if self.header:
            place = _("Ligne {row}, colonne {letter} ({header})", **values)
        else:
            place = _("Ligne {row}, colonne {letter}", **values) if self.column else _("Ligne {row}", **values)
        return _("{place} de la feuille « {sheet} »", place=place, sheet=self.sheet) if self.sheet else place


class RosterError(ExilError):
    """`problems` holds them all, and the message the first `MOST_SHOWN`, one to a line."""

    def __init__(self, problems: Iterable[tuple[Place, Text]]) -> None:
        self.problems = list(problems)
        lines = [_("{place} — {cause}", place=place.text, cause=cause) for place, cause in self.problems[:MOST_SHOWN]]
        if hidden := len(self.problems) - len(lines):
            lines.append(plural("… et {count} autre erreur.", "… et {count} autres erreurs.", hidden))
        message = plural(
            "Rien n'est importé : {count} erreur à corriger.\n{problems}",
            "Rien n'est importé : {count} erreurs à corriger.\n{problems}",
            len(self.problems),
            problems="\n".join(map(str, lines)),
        )
        super().__init__(message)
