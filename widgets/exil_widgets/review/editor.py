"""One passage as the review page shows it, and the card in which it is translated, reworded or discussed."""

from collections.abc import Callable

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _
from exil_core.text.typography import typeset_french
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.pages.prose import with_text
from exil_widgets.review.bench import Bench
from exil_widgets.review.original import Section
from exil_widgets.review.results import borrowed
from exil_widgets.table.desk import Desk
from exil_widgets.translation import editing
from exil_widgets.translation.catalogues import plural_forms
from exil_widgets.translation.checks import LONGEST, visible
from exil_widgets.translation.figures import is_rule_change
from exil_widgets.translation.markdown import passage_html
from exil_widgets.translation.passages import Passage, word_difference
from exil_widgets.translation.shelf import SOURCE
from exil_widgets.translation.sources import GLOSSARY, kind_of

# The editor's own file: its tags stay text, and its pictures and links fetch nothing.
_OWN_COPY = MarkdownIt("js-default", {"breaks": True}).disable(["image", "link", "autolink"])


def row(passage: Passage, official: list[Section]) -> Markup:
    source = passage.source
    is_prose = kind_of(source.context) == "page" and source.role != "html"
    french = with_text(passage_html(source.french) if is_prose else escape(source.french), typeset_french)
    translation = _preview(passage, passage.entry.forms).html if passage.entry.forms else ""
    sections = [(section.heading, Markup(_OWN_COPY.render(section.text))) for section in official if section.text]
    where = {"onglet": "glossaire"} if source.domain == GLOSSARY else {"texte": source.domain}
    query = {"langue": passage.code, **where, "passage": passage.id}
    url = page_url("relecture/textes", **{f"textes.{name}": value for name, value in query.items()})
    wording = passage.change.wording if passage.change else ""
    return macros("review/texts.html").row(
        passage, _linked(passage, french), translation, url, sections, *_rewording(passage, wording)
    )


def editor(desk: Desk, bench: Bench, passage: Passage) -> Markup:
    """What is typed stays in the page's address, under the passage's id, until it is saved."""
    entry, draft = passage.entry, f"{passage.code}-{passage.id}"
    count = _form_count(passage)
    saved = (*entry.forms, *[""] * count)[:count]
    forms = {f"t-{draft}-{place}": desk.hidden(f"t-{draft}-{place}", form) for place, form in enumerate(saved)}
    french = desk.hidden(f"f-{draft}", (passage.change and passage.change.wording) or passage.source.french)
    remark, author = desk.hidden(f"c-{draft}"), desk.hidden("auteur")
    typed = tuple(forms.values())
    edits: dict[str, tuple[Callable[[], object], str]] = {
        "traduire": (lambda: editing.propose(passage, typed), "t"),
        "deroger": (lambda: editing.propose(passage, typed, waive=True), "t"),
        "retirer": (lambda: editing.withdraw(passage), "t"),
        "reformuler": (lambda: editing.propose_french(passage, french), "f"),
        "commenter": (lambda: editing.comment(passage, remark, author), "c"),
        "contester": (lambda: editing.dispute(passage, not entry.disputed), "d"),
    }
    if desk.press in edits:
        edit, box = edits[desk.press]
        _save(desk, bench, passage, edit)
        desk.forget(f"{box}-{draft}")
        if box == "t":  # A translation closes its card.
            desk.forget("passage")
    preview = _preview(passage, typed) if any(typed) else None
    refusal = editing.complaint(passage, preview.faults) if preview and preview.faults else ""
    boxes = {"forms": forms, "french": french, "remark": remark, "author": author, "draft": draft}
    return macros("review/texts.html").editor(
        passage, boxes, preview, refusal, _terms(passage), LONGEST, *_rewording(passage, french)
    )


def _preview(passage: Passage, forms: tuple[str, ...]) -> editing.Preview:
    """A block of HTML may leave its tags open, so it shows as it is typed."""
    preview = editing.preview(passage, forms)
    return preview._replace(html=escape(forms[0]) if passage.source.role == "html" else _linked(passage, preview.html))


def _linked(passage: Passage, html: str) -> Markup:
    return borrowed(html, passage.source.domain.removeprefix("book/")) if "<a " in html else Markup(html)


def _form_count(passage: Passage) -> int:
    """How many texts translate it."""
    if passage.code == SOURCE:
        return 0
    return plural_forms(passage.code) if passage.source.plural else 1


def _save(desk: Desk, bench: Bench, passage: Passage, edit: Callable[[], object]) -> None:
    try:
        edited = edit()
    except ExilError:
        bench.refresh(passage)  # Another tab may have saved this passage: show its text, and keep what was typed.
        raise
    if isinstance(edited, Passage) and edited.source.domain != GLOSSARY:
        bench.put(edited)
    else:
        bench.read_again()
    if isinstance(edited, Passage) and kind_of(edited.source.context) != "page":
        bench.edition += 1  # The examples show this wording.
    desk.notice = _("C'est enregistré.")


def _rewording(passage: Passage, wording: str) -> tuple[list[tuple[str, str]], bool]:
    """The words that proposed French changes, and whether a figure is among them."""
    source = passage.source
    if not wording or wording == source.french:
        return [], False
    before, after = (visible(source.context, text[:LONGEST]) for text in (source.french, wording))
    return word_difference(source.french, wording[:LONGEST]), is_rule_change(before, after)


def _terms(passage: Passage) -> list[Text]:
    """What the glossary asks of this passage: all that an empty translation would lack."""
    return list(passage.strays(("…",)))
