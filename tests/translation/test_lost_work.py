"""Work that meets other work, or other French, is neither lost nor put in the wrong place."""

import json
import re

import pytest

from exil_core import ExilError
from exil_widgets.pages.cells import MARKDOWN
from exil_widgets.review.bench import Bench
from exil_widgets.translation import editing
from exil_widgets.translation.applying import apply_review
from exil_widgets.translation.catalogues import shipped
from exil_widgets.translation.decisions import decisions
from exil_widgets.translation.exchange import export_po, export_review, import_po, import_review
from exil_widgets.translation.glossary import strays
from exil_widgets.translation.markdown import translated_source
from tests.translation.small_book import DOMAIN, RULE, RULE_IN_ENGLISH, passage, ship, update, write_chapter

REWORDED = RULE.replace("subit", "reçoit")
MINE = RULE_IN_ENGLISH.replace("takes", "suffers")
TITLE = {"domain": DOMAIN, "context": "page:regles/armes", "french": "Les armes"}


@pytest.fixture(autouse=True)
def few_domains(monkeypatch):
    monkeypatch.setattr("exil_widgets.translation.exchange.domains", lambda book: [DOMAIN])


def review(*changes, **more):
    return json.dumps(json.loads(export_review("en")) | {"changes": changes} | more).encode()


def filled(catalogue, french, text):
    pattern = rf'(msgid "{re.escape(french)}"\nmsgstr )".*"'
    return re.sub(pattern, rf'\1"{text}"', catalogue.decode()).encode()


def release(book, rule, english):
    write_chapter(book.folder, rule)
    update(book, "en", [DOMAIN])
    ship(book, {rule: english})


def test_work_follows_french_that_was_changed_and_translated_again(book):
    ship(book)
    mine = editing.propose(passage(book, "La marge"), MINE)
    editing.dispute(editing.comment(editing.propose_french(mine, RULE.replace("subit", "prend")), "Trop dur."))
    release(book, REWORDED, RULE_IN_ENGLISH)
    entry = passage(book, "La marge").entry
    assert (entry.forms, entry.disputed) == ((RULE_IN_ENGLISH,), True)
    for work in ("Trop dur.", "La marge prend", MINE):
        assert work in " ".join(entry.comments)
    said = apply_review(book, export_review("en"), "r.json").remarks
    assert "Le français a changé depuis" in str(said[0])


def test_an_inherited_dispute_can_be_settled(book):
    editing.dispute(passage(book, "La marge", "fr"))
    write_chapter(book.folder, REWORDED)
    editing.dispute(passage(book, "La marge", "fr"), disputed=False)
    assert not passage(book, "La marge", "fr").entry.disputed


def test_the_latest_translation_is_handed_down_and_to_one_passage(book):
    editing.propose(passage(book, "La marge"), RULE_IN_ENGLISH)
    write_chapter(book.folder, REWORDED)
    editing.propose(passage(book, "La marge"), MINE)
    write_chapter(book.folder, f"{REWORDED}\n\n{RULE.replace('La marge', 'Le tir')}")
    assert passage(book, "Le tir").status == "missing"
    write_chapter(book.folder, RULE.replace("subit", "subira"))
    assert passage(book, "La marge").entry.forms == (MINE,)


def test_work_on_a_passage_that_is_gone_is_listed(book):
    editing.propose(passage(book, "La marge"), MINE)
    write_chapter(book.folder, "Tout autre chose.")
    assert [one.forms for one in Bench(book).listing("en", DOMAIN).unplaced] == [(MINE,)]


def test_a_catalogue_brings_back_only_what_was_edited_in_it(book):
    ship(book)
    out = export_po(book, "en", [DOMAIN])
    release(book, REWORDED, MINE)
    ship(book, {"Arme": "Arm"})
    editing.dispute(editing.propose(passage(book, "Les armes"), "Arms"))
    received = import_po(book, filled(out, "Une *rapière* perce.", "A *rapier* stabs."), "a.po")
    assert (received.changed, received.remarks) == (1, [])
    now = [passage(book, start).entry for start in ("Les armes", "Arme", "Une *")]
    assert [one.forms for one in now] == [("Arms",), ("Arm",), ("A *rapier* stabs.",)]
    assert now[0].disputed


def test_the_empty_dates_that_poedit_adds_are_accepted(book):
    dates = rb'"POT-Creation-Date: \n"' + b"\n" + rb'"PO-Revision-Date: \n"' + b"\n"
    out = filled(export_po(book, "en", [DOMAIN]), "Les armes", "Arms").replace(b'"Language', dates + b'"Language')
    assert import_po(book, out, "a.po").changed == 1


def test_a_proposal_that_a_catalogue_replaces_becomes_a_comment_once(book):
    out = filled(export_po(book, "en", [DOMAIN]), "Les armes", "Weapons")
    editing.propose(passage(book, "Les armes"), "Arms")
    assert [import_po(book, out, "a.po").changed for __ in range(2)] == [1, 0]
    entry = passage(book, "Les armes").entry
    assert (entry.forms, [line[-4:] for line in entry.comments]) == (("Weapons",), ["Arms"])


def test_a_catalogue_for_older_french_adds_to_the_work_on_it(book):
    out = filled(export_po(book, "en", [DOMAIN]), RULE, MINE)
    editing.comment(passage(book, "La marge"), "Trop dur.")
    write_chapter(book.folder, REWORDED)
    import_po(book, out, "a.po")
    entry = passage(book, "La marge").entry
    assert (entry.forms, [line[-9:] for line in entry.comments]) == ((MINE,), ["Trop dur."])


def test_a_draft_from_poedit_still_shows_the_rule_change(book):
    editing.propose(passage(book, "La marge"), RULE_IN_ENGLISH)
    write_chapter(book.folder, changed := RULE.replace("−5", "−4"))
    import_po(book, filled(export_po(book, "en", [DOMAIN]), changed, MINE), "a.po")
    now = passage(book, "La marge")
    assert (now.status, now.entry.forms, now.rule_change) == ("stale", (MINE,), True)


def test_a_translation_of_an_older_plural_is_stale(book, monkeypatch):
    monkeypatch.setattr("exil_widgets.translation.exchange.domains", lambda book: ["code/review"])
    old = (
        'msgid ""\nmsgstr "Language: en\\n"\n\nmsgctxt "plural"\nmsgid "{count} passage repris."\n'
        'msgid_plural "{count} passages perdus."\nmsgstr[0] "{count} taken."\nmsgstr[1] "{count} lost."\n'
    )
    import_po(book, old.encode(), "a.po")
    assert passage(book, "{count} passage repris", domain="code/review").status == "stale"


def test_another_reviewers_file_leaves_a_dispute_standing(book):
    editing.dispute(passage(book, "Les armes"))
    import_review(review(TITLE | {"forms": ["Arms"], "disputed": False}), "r.json")
    entry = passage(book, "Les armes").entry
    assert (entry.forms, entry.disputed) == (("Arms",), True)


def test_withdrawing_spares_another_tabs_translation(book):
    mine = editing.propose(passage(book, "Les armes"), "Arms")
    editing.propose(mine, "Weapons")
    with pytest.raises(ExilError, match="modifié ailleurs"):
        editing.withdraw(mine)


def test_a_sentence_that_moved_in_the_code_is_applied_where_it_now_is(book):
    apply_review(book, review({"domain": "code/table", "context": "", "french": "Périmés", "forms": ["Old"]}), "r.json")
    assert shipped("en", "code/review")["", "Périmés"].forms == ("Old",)


def test_decisions_from_two_time_zones_are_in_order(book):
    rest = {"author": "A", "reason": "", "choice": "", "switches": {}, "figures": {}, "examples": []}
    times = ["2027-01-02T12:00:00+01:00", "2027-01-02T08:00:00-05:00"]
    import_review(review(decisions=[rest | {"when": when} for when in times]), "r.json")
    with pytest.raises(ExilError):
        import_review(review(decisions=[rest | {"when": "hier"}]), "r.json")
    assert [one.when for one in decisions()] == times


@pytest.mark.parametrize(("text", "found"), [("A white blow.", 0), ("A blow hits.", 1)])
def test_a_forbidden_word_is_not_found_inside_another(text, found):
    assert len(list(strays((("coup", "blow | !hit"),), "Un coup.", text))) == found


@pytest.mark.parametrize("text", ["1. Runde", "# Eins", "- Eins", "> Eins", "---", "~~~ Eins", "[a]: b"])
def test_a_translation_in_a_notebook_stays_a_paragraph(text):
    html = MARKDOWN.render(translated_source("Premier tour", lambda french: text))
    assert html.strip() == f"<p>{text.replace('>', '&gt;')}</p>"


def test_a_translation_in_a_notebooks_html_makes_no_tag():
    source = translated_source("<summary>Réponse</summary>", lambda french: r"<summary>\<img src=x></summary>")
    assert source == "<summary>&lt;img src=x&gt;</summary>"
