"""What a learner's browser kept under an earlier release must open whole. The files in formats/ are never rewritten."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from exil_core.engine.progress import Progress
from exil_widgets.learn.card import player_card
from tests.driver import Driver

RELEASE = Path(__file__).with_name("formats") / "1"


@pytest.mark.parametrize("game", ["exil", "aura", "hollow_earth", "mir", "uchronia"])
def test_progress_still_names_every_exercise(game):
    """Each exercise was missed once, then answered rightly."""
    text = (RELEASE / f"progress-{game}.json").read_text(encoding="utf-8")
    keys = list(json.loads(text)["records"])
    module = import_module(
        "exil_widgets.learn.practice" if game == "exil" else f"exil_widgets.companions.{game}.chapter"
    )
    assert set(keys) <= {one.key for topic in module.TOPICS.values() for one in topic.exercises}
    assert {key: record[:3] for key, record in Progress.loads(text).records.items()} == dict.fromkeys(keys, (2, 1, 1))
    page = Driver(module.practice()).link(memoire=text).page
    assert page.select_one("[data-kept]")["data-kept"] == f"exercices.{game.replace('_', '-')}"
    assert "bonnes réponses sur" in page.text


def test_a_card_comes_back():
    page = Driver(player_card()).link(memoire=(RELEASE / "card.json").read_text(encoding="utf-8"))
    assert page.texts(".exil-card-name") == ["Rhys"]
    assert "Grave 11 10 9 8 7 6 −6 6" in page.texts("tbody tr")
