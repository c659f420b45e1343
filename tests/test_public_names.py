"""The calls that the manual promises."""

import doctest
import re
from pathlib import Path

from exil_core import Rulebook
from exil_core.campaign import Campaign
from exil_core.campaign.sample import sample_campaign
from tests.driver import Driver

DOCS = Path(__file__).parents[1] / "docs"


def test_the_manual_runs_as_written():
    outcome = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 10
    assert outcome.failed == 0


def run_blocks(page):
    names = {}
    for block in re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL):
        exec(block, names)
    return names


def test_the_manuals_dashboard_opens_on_an_empty_campaign_and_renames(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dashboard = run_blocks("campaign.md")["characters"]
    assert "rien à choisir" in Driver(dashboard(Campaign())).text
    campaign = sample_campaign()
    Driver(dashboard(campaign)).set(nom="Ernarth").press("renommer")
    assert campaign.state.characters[0].name == "Ernarth"


def test_the_manuals_roster_serves_its_own_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    roster = (DOCS / "rosters.md").read_text(encoding="utf-8").split("```")[1]
    Path("groupe.csv").write_text(roster, encoding="utf-8")
    doctor, patient = run_blocks("rosters.md")["campaign"].state.characters
    assert (doctor.name, patient.name) == ("Éloïse", "Gaspard")


def test_the_manuals_calculator_and_exercise_run():
    names = run_blocks("extending.md")
    assert "14 − 6 = 8" in Driver(names["talent_roll"](niveau=14, de1=6)).text
    question = names["margin"].question(1, Rulebook())
    assert not question.clashes
