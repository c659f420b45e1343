from exil_core.rules.lexicon import define, search_terms
from exil_core.rules.talent_names import typed_talent
from tests.rules.traces import refusal


def test_a_term_is_found_by_its_abbreviation():
    assert define("poff") is define("Potentiel offensif")
    assert "Lexique" in refusal(define, "zzz")


def test_a_search_puts_the_exact_match_first():
    found = [term.name for term in search_terms("talent")]
    assert found[0] == "Talent" and len(found) > 1


def test_a_talent_typed_in_french_stays_as_typed():
    assert [typed_talent(name) for name in ("Escrimeur", "escrimeur", "Marin")] == ["Escrimeur", "escrimeur", "Marin"]
