"""The lexicon: a word looked up, or all of them."""

from collections.abc import Iterable

from markupsafe import Markup

from exil_core.rules.lexicon import LEXICON, Term, search_terms
from exil_core.text import _
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.blocks import Block
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form


@calculator("mot", _("Chercher un mot"))
def term_finder(form: Form) -> None:
    form.show(_definitions(search_terms(form.text("mot", _("Mot ou abréviation"), "Pdef"))))


def whole_lexicon() -> Block:
    return Block(LEXICON.file.title, _definitions(LEXICON.printed.values()))


def _definitions(terms: Iterable[Term]) -> Markup:
    linked = [(term, page_url(f"regles/{term.chapter}")) for term in terms]
    html: Markup = macros("calculators/lexicon.html").definitions(linked)
    return html
