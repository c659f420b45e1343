"""Reviews and users' folders of an earlier release must open whole. The files in formats/ are never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from exil_widgets.folders import user_folder
from exil_widgets.review.bench import Bench
from exil_widgets.review.texts import text_review
from exil_widgets.translation.decisions import decisions
from exil_widgets.translation.exchange import export_review, import_review
from tests.driver import Driver

RELEASE = Path(__file__).with_name("formats") / "1"


@pytest.mark.parametrize("code", ["de", "en"])
@pytest.mark.parametrize("stored", ["folder", "review"])
def test_all_the_work_is_kept_and_shown(stored, code):
    content = (RELEASE / f"review-{code}.json").read_bytes()
    if stored == "folder":
        shutil.copytree(RELEASE / "folder", user_folder(), dirs_exist_ok=True)
    else:
        import_review(content, "review.json")
    then, now, bench = json.loads(content), json.loads(export_review(code)), Bench()
    assert (now["changes"], now["decisions"]) == (then["changes"], then["decisions"])
    assert decisions()[0].figures == {"melee_weapons.rapiere.lethality": 1}
    for change in then["changes"]:
        listing = bench.listing(code, change["domain"])
        entries = [*(one.entry for one in listing.passages), *listing.unplaced]
        shown = "\n".join(text for entry in entries for text in entry.forms + entry.comments)
        assert [text for text in change["forms"] + change.get("comments", []) if text not in shown] == []


def test_an_own_copy_stays_beside_its_heading():
    shutil.copytree(RELEASE / "folder", user_folder(), dirs_exist_ok=True)
    page = Driver(text_review()).link(onglet="original")
    assert page.texts(".review-placed b") == ["DÉBUT"]
