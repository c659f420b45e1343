import json

from exil_core.rules.rulebook import STANDARD
from exil_widgets.chapter import rulings
from exil_widgets.folders import scratch_environment
from exil_widgets.parts.views import grid
from exil_widgets.review import trial
from exil_widgets.review.results import Result, moved
from exil_widgets.review.trial import rule_trial
from exil_widgets.table_rules import table_rules
from exil_widgets.translation.applying import apply_review
from exil_widgets.translation.decisions import decisions
from exil_widgets.translation.exchange import export_review, import_review
from tests.driver import Driver

RAPIER = "melee_weapons.rapiere.lethality"


def rapier():
    return Driver(rule_trial()).set(arbitrage="C24")


def test_a_trial_shows_what_moves_and_changes_nothing(monkeypatch):
    monkeypatch.setattr(trial, "CHAPTERS", ("regles/contact", "regles/detachement"))
    page = rapier()
    assert page.texts(".review-shifts .exil-tag") == ["B13", "B16"]
    assert page.finish().texts(".review-cards .desk-title") == ["Le combat au contact"]
    assert page.texts(".review-move del")
    assert (table_rules(), decisions()) == (STANDARD, [])


def test_zeros_that_pad_a_column_are_no_change():
    before, after = (Result("", grid(["Poff", "Coup"], [["10", "5"], ["20", last]])).lines() for last in ("6", "6,05"))
    [move] = moved("", before, after)
    assert [[text.strip() for verb, text in line if verb == "added"] for line in move.lines] == [["6,05"]]


def test_keeping_needs_a_reason_and_a_name():
    page = rapier().set(auteur="Ada").press("garder")
    assert "motif" in page.problems[0]
    assert (table_rules(), decisions()) == (STANDARD, [])


def test_a_kept_reading_is_a_house_rule_until_the_other_is_kept():
    page = rapier().set(motif="Les exemples font foi.", auteur="Ada").press("garder")
    assert table_rules().figures == {RAPIER: 1}
    assert "Règle maison C24" in rulings("C24").html
    assert "Les exemples font foi." in page.texts(".review-decision")[0]
    page.set(**{"lecture-C24": 0}, motif="Réflexion faite.").press("garder")
    assert table_rules() == STANDARD
    assert [one.figures for one in decisions()] == [{RAPIER: 1}, {RAPIER: 2}]


def test_a_decision_travels_in_any_languages_review(book, tmp_path, monkeypatch):
    rapier().set(motif="Les exemples font foi.", auteur="Ada").press("garder")
    review = export_review("en")
    (sent,) = json.loads(review)["decisions"]
    assert (sent["author"], sent["figures"], sent["examples"]) == ("Ada", {RAPIER: 1}, ["B13", "B16"])
    for name, value in scratch_environment(tmp_path / "other").items():
        monkeypatch.setenv(name, value)
    for _ in range(2):
        import_review(review, "relecture.json")
    assert [one.reason for one in decisions()] == ["Les exemples font foi."]
    assert table_rules() == STANDARD
    assert "Décision d’Ada" in str(apply_review(book, review, "relecture.json").remarks[-1])


def test_any_figure_can_be_tried_within_its_bounds():
    page = Driver(rule_trial()).link(quoi="chiffre").set(ligne="rapiere", colonne="lethality").set(**{RAPIER: 4})
    assert "La riposte de Jarc B16 Dommages, avant la passe 5 → 7 imprimé : 4" in page.texts(".review-shifts li")
    assert "maximum" in page.set(**{RAPIER: 9999}).problems[0]
    assert "garder" not in page.buttons


def test_every_table_opens_on_the_figure_in_force():
    page = Driver(rule_trial()).link(quoi="chiffre")
    for table in page.controls["table"]:
        assert page.set(table=table).problems == []
        assert "en vigueur" in page.text
