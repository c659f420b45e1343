"""Which of our headings each section of the official rules belongs beside.

Our headings are not the original's. The evidence is a near match with a heading of ours or with the `section` of a
ruling cited under it, the rare words that both texts share, and the chapter that the neighbouring sections lean to.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import hypot, log

from markupsafe import Markup
from rapidfuzz import fuzz

from exil_core.rules.folder import DATA
from exil_core.text import fold
from exil_widgets.contents import Book
from exil_widgets.pages.cells import outputs_html
from exil_widgets.review.original import Section
from exil_widgets.translation.scopes import page_domain
from exil_widgets.translation.sources import sources

HEADING_WEIGHT, RULING_WEIGHT, NEIGHBOUR_WEIGHT = 0.2, 0.1, 0.3
LEAST_LIKENESS = 70  # in percent, between two headings
LEAST_SCORE = 0.17

_OUR_OWN = ("regles/tactique", "regles/credits")  # chapters with no counterpart in the original
_CITED = re.compile(r'<details class="exil-ruling" data-key="(\w+)".*?</details>', re.DOTALL)

Vector = dict[str, float]


@dataclass
class Place:
    """One of our headings, by its passage's id, with all that stands under it."""

    id: str
    page: str
    heading: str
    text: list[str] = field(default_factory=list)
    cited: set[str] = field(default_factory=set)


def places(book: Book) -> list[Place]:
    found: list[Place] = []
    for name, page in book.pages.items():
        if not name.startswith("regles/") or name in _OUR_OWN:
            continue
        for source in sources(book, page_domain(name)):
            if source.role in {"h1", "h2", "h3"}:
                found.append(Place(source.id, name, source.french))
            outputs = "".join(outputs_html(page.notebook.cells[cell]) for cell in source.code_cells)
            if found:
                found[-1].text += [source.french, Markup(_CITED.sub("", outputs).replace("<", " <")).striptags()]
                found[-1].cited |= {DATA.rulings[key].section for key in _CITED.findall(outputs) if key in DATA.rulings}
    return found


def aligned(sections: list[Section], ours: list[Place]) -> list[Section]:
    vectors = _vectors([" ".join(place.text) for place in ours] + [f"{one.heading} {one.text}" for one in sections])
    scores = [
        [_score(section, theirs, place, mine) for place, mine in zip(ours, vectors, strict=False)]
        for section, theirs in zip(sections, vectors[len(ours) :], strict=True)
    ]
    leanings = [_by_chapter(row, ours) for row in scores]
    placed = []
    for index, (section, row) in enumerate(zip(sections, scores, strict=True)):
        around = sum(leanings[max(index - 2, 0) : index] + leanings[index + 1 : index + 3], Counter[str]())
        weighed = [score + NEIGHBOUR_WEIGHT * around[place.page] / 1000 for score, place in zip(row, ours, strict=True)]
        best = weighed.index(max(weighed))
        placed.append(replace(section, beside=ours[best].id if row[best] >= LEAST_SCORE else ""))
    return placed


def _score(section: Section, theirs: Vector, place: Place, mine: Vector) -> float:
    shared = sum(theirs[stem] * mine[stem] for stem in theirs.keys() & mine.keys())
    cited = max((_likeness(section.heading, name) for name in place.cited), default=0)
    return shared + HEADING_WEIGHT * _likeness(section.heading, place.heading) + RULING_WEIGHT * cited


def _by_chapter(row: list[float], ours: list[Place]) -> Counter[str]:
    """Each chapter's best score, in thousandths."""
    best = Counter[str]()
    for score, place in zip(row, ours, strict=True):
        best[place.page] = max(best[place.page], round(1000 * score))
    return best


def _likeness(first: str, second: str) -> float:
    one, other = " ".join(_stems(first)), " ".join(_stems(second))
    near = (fuzz.token_set_ratio(one, other) + fuzz.token_sort_ratio(one, other)) / 2 if one and other else 0
    return near / 100 if near >= LEAST_LIKENESS else 0


@lru_cache(maxsize=2048)
def _stems(text: str) -> tuple[str, ...]:
    words = re.findall("[a-z]{3,}", fold(text))
    return tuple(word.rstrip("sx")[:6] for word in words if word not in {"les", "des", "une"})


def _vectors(texts: list[str]) -> list[Vector]:
    """Unit vectors in which a stem weighs more for being rare."""
    counts = [Counter(_stems(text)) for text in texts]
    spread = Counter(stem for count in counts for stem in count)
    weights = [{stem: (1 + log(n)) * log(len(texts) / spread[stem]) for stem, n in one.items()} for one in counts]
    lengths = [hypot(*one.values()) or 1 for one in weights]
    return [{stem: weight / size for stem, weight in one.items()} for one, size in zip(weights, lengths, strict=True)]
