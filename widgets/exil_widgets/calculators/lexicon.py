"""The lexicon: a word looked up, or all of them."""

from collections.abc import Iterable

from markupsafe import Markup

from exil_core.rules.lexicon import LEXICON, Term, search_terms
from exil_core.text import _, fold, shown
from exil_core.text.language import FRENCH, current_language
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.blocks import Block
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form


@calculator("mot", _("Chercher un mot"))
def term_finder(form: Form) -> None:
    form.show(_definitions(search_terms(form.text("mot", _("Mot ou abréviation"), str(_("Pdef"))))))


def whole_lexicon() -> Block:
    return Block(LEXICON.file.title, _definitions(_in_order(LEXICON.printed.values())))


def _in_order(terms: Iterable[Term]) -> Iterable[Term]:
    """The file's order is that of French."""
    return terms if current_language() is FRENCH else sorted(terms, key=lambda term: fold(shown(term.name)))


def _definitions(terms: Iterable[Term]) -> Markup:
    linked = [(term, page_url(f"regles/{term.chapter}")) for term in terms]
    return macros("calculators/lexicon.html").definitions(linked)
