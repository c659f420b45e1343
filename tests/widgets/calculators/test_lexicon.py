from collections import Counter

import pytest

from exil_core.rules.lexicon import LEXICON, define
from exil_core.text import fold
from exil_widgets.calculators.lexicon import term_finder, whole_lexicon
from exil_widgets.contents import read_book
from tests.driver import Driver

TERMS = LEXICON.printed.values()


@pytest.mark.parametrize(("word", "name"), [("pdef", "Potentiel défensif"), ("LETALITE", "Létalité"), ("Fai", "Rang")])
def test_a_term_is_found_by_any_of_its_names(word, name):
    assert define(word).name == name
    assert Driver(term_finder()).set(mot=word).text.startswith(name)


def test_part_of_a_word_lists_its_terms_and_a_slip_names_the_nearest():
    page = Driver(term_finder())
    assert len(page.set(mot="potentiel").texts("dfn")) == 3
    assert "« Létalité »" in page.set(mot="letalitee").problems[0]


def test_every_term_leads_to_a_chapter():
    assert {f"regles/{term.chapter}" for term in TERMS} <= read_book().pages.keys()


def test_no_name_has_two_meanings_and_all_are_printed_in_order():
    assert Counter(fold(name) for term in TERMS for name in term.names).most_common(1)[0][1] == 1
    assert [term.name for term in TERMS] == sorted((term.name for term in TERMS), key=fold)
    assert whole_lexicon().html.count("<dfn") == len(TERMS)
