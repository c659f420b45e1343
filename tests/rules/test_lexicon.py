from exil_core.rules.lexicon import define, search_terms
from exil_core.rules.talent_names import talent_name, typed_talent
from exil_core.text import shown
from exil_core.text.language import Language, speaking
from tests.rules.traces import refusal


def test_a_term_is_found_by_its_abbreviation():
    assert define("poff") is define("Potentiel offensif")
    assert "Lexique" in refusal(define, "zzz")


def test_a_search_puts_the_exact_match_first():
    found = [term.name for term in search_terms("talent")]
    assert found[0] == "Talent" and len(found) > 1
    assert "zzz" in refusal(search_terms, "zzz")


def test_a_talent_typed_in_french_stays_as_typed():
    assert [typed_talent(name) for name in ("Escrimeur", "escrimeur", "Marin")] == ["Escrimeur", "escrimeur", "Marin"]


def test_a_talent_is_typed_and_shown_in_the_readers_language():
    with speaking(Language("en", words={"name:talent": {"Escrimeur": ["Fencer"]}})):
        assert typed_talent("FENCER") == "Escrimeur"
        assert shown(talent_name("Escrimeur")) == shown(typed_talent("Escrimeur")) == "Fencer"
