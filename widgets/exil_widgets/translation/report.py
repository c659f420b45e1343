"""What `exil check` finds in a language."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from exil_core.text import Text, _
from exil_widgets.contents import Book
from exil_widgets.pages.cells import outputs_html
from exil_widgets.translation import shelf
from exil_widgets.translation.catalogues import shipped
from exil_widgets.translation.editing import complaint
from exil_widgets.translation.editions import edition
from exil_widgets.translation.figures import figures
from exil_widgets.translation.pages import page_twins
from exil_widgets.translation.passages import Passage, passages
from exil_widgets.translation.sources import domains

_NOT_SHOWN = re.compile(r"<(style|script)\b.*?</\1>|<[^>]*>", re.DOTALL)


@dataclass(frozen=True)
class Report:
    """`coverage` counts each domain's passages by status."""

    coverage: dict[str, Counter[str]]
    failures: list[Text]
    rule_changes: list[Passage]


def check_catalogues(book: Book, code: str) -> Report:
    for domain in shelf.catalogue_paths(code):
        shipped(code, domain)  # Even a file that no passage uses must be readable.
    found = {domain: list({one.id: one for one in passages(book, code, domain)}.values()) for domain in domains(book)}
    every = [passage for listed in found.values() for passage in listed]
    return Report(
        {domain: Counter(passage.status for passage in listed) for domain, listed in found.items()},
        [complaint(passage, problems) for passage in every if (problems := passage.problems)],
        [passage for passage in every if passage.rule_change],
    )


def check_pages(book: Book, code: str) -> Iterator[Text]:
    """What nbval is to the French: every cell must run in the language, and show the figures that are stored."""
    language = edition(code)
    for name, twins in page_twins(book, language, book.pages, afresh=True).items():
        if twins is None:
            yield _("{page} — la page n'a pas pu être exécutée.", page=name)
            continue
        for index, error in twins.errors.items():
            yield _("{page}, cellule {cell} — {error}", page=name, cell=int(index) + 1, error=error)
        for index, output in twins.outputs.items():
            wanted = _shown_figures(outputs_html(book.pages[name].notebook.cells[int(index)]), "")
            if (given := _shown_figures(output, language.group)) != wanted:
                yield _(
                    "{page}, cellule {cell} — le français montre [{lost}], et la traduction [{added}].",
                    page=name,
                    cell=int(index) + 1,
                    lost=" ".join(list(wanted - given)[:8]),
                    added=" ".join(list(given - wanted)[:8]),
                )


def _shown_figures(output: str, group: str) -> Counter[str]:
    return figures(html.unescape(_NOT_SHOWN.sub(" | ", re.sub("</?bdi[^>]*>", "", output))), group)
