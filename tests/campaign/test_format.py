"""What users have stored must open, whole, in every later version. The files in formats/ are never rewritten."""

import gzip
import re
import shutil
from dataclasses import MISSING, is_dataclass
from pathlib import Path
from typing import get_type_hints

import pytest

from exil_core.campaign import Campaign, restore
from exil_core.campaign.codec import STORED, defaults, encode
from exil_core.campaign.documents import DRAFTS, KINDS, RECORDS, SCENES, UNDERTAKINGS
from exil_core.campaign.file import FORMAT, SCHEMA
from exil_core.campaign.scenes import fight_of
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.log import working
from tests.driver import Driver, plain

FORMATS = Path(__file__).with_name("formats")


def shape():
    lines = [*SCHEMA, *(f"{name}: {kind.type.__name__}" for name, kind in KINDS.items())]
    for stored in STORED:
        hints = get_type_hints(stored)
        for name, default in defaults(stored).items():
            hint = (
                hints[name].__name__ if isinstance(hints[name], type) else re.sub(r"\b(\w+\.)+", "", str(hints[name]))
            )
            hint = re.sub(r"Optional\[(.*)\]", r"\1 | None", hint)  # as Python 3.14 and later write it
            lines.append(f"{stored.__name__}.{name}: {hint}{'' if default is MISSING else ' = ' + encode(default)}")
    return "\n".join(sorted(lines)) + "\n"


def test_the_stored_shape_is_that_of_its_version():
    frozen = (FORMATS / f"{FORMAT}.txt").read_text(encoding="utf-8")
    assert shape() == frozen, "the format has changed: raise FORMAT, and freeze a new campaign beside the others"


def test_whatever_a_document_may_hold_can_be_stored():
    def held(hint):
        inner = getattr(hint, "__args__", ())
        return (
            {hint} if is_dataclass(hint) or hasattr(hint, "_fields") else {one for each in inner for one in held(each)}
        )

    hints = [get_type_hints(stored)[name] for stored in STORED for name in defaults(stored)]
    assert {one for hint in hints for one in held(hint)} <= set(STORED)


@pytest.fixture(params=["file", "dump"])
def first(request, tmp_path):
    if request.param == "file":
        return Campaign(shutil.copy(FORMATS / "1.exil", tmp_path))
    campaign = Campaign()
    restore(campaign, gzip.decompress((FORMATS / "1.json.gz").read_bytes()))
    return campaign


def test_version_1_opens_whole(first):
    state = first.state
    jarc, rhys, _, isaac = state.characters
    assert [one.name for one in state.shelf] == ["Malandrin", "Chef de bande", "Fusilier"]
    assert (jarc.character.pds, rhys.character.talents["Ingénieur"], rhys.experience.physique) == (18, 14, 15)
    assert jarc.condition.recovery.progress > 0
    assert (isaac.notes, isaac.character.weapon.lethality) == ({"Joueur": "Zoé", "$": "=1+1"}, 2)
    assert isaac.condition.illnesses[0].ailment.name == "Fièvre des cales"
    assert [row.name for row in state.rules.additions] == ["Gaffe", "Ciré", "Couvercle", "Marin", "Fièvre des cales"]
    assert (state.rules.adrenaline, dict(state.rules.figures)) == (True, {"melee_weapons.rapiere.lethality": 1})
    assert (state.seconds, state.all(UNDERTAKINGS)[0].task.quotas[0].points) == (86_400, 25)
    fight = fight_of(state, state.all(SCENES)[0].id)
    thug = next(each for each in fight.combatants if each.name == "Malandrin 2")
    assert (fight.round, len(fight.order), thug.effects[0].kind, thug.edges[0].poff) == (2, 10, "confident", 2)
    assert Driver(fight_board(first)).texts(".desk-dice button") == ["4 Attaque de Malandrin 3"]


def test_version_1_keeps_its_history(first):
    state, entries = first.state, first.log(100)
    assert (
        plain(entries[-10].text)
        == "Mattheüs tire sur Chef de bande : « Coup puissant », Chef de bande passe de 20 à 9 PdS."
    )
    assert sum(working(entry).count("<a href") for entry in entries) == 5
    for _ in entries:
        first.undo()
    assert first.state.all(RECORDS) == []
    for _ in entries:
        first.redo()
    assert all(first.state.all(kind) == state.all(kind) for kind in KINDS.values() if kind is not DRAFTS)
    first.redo()
    assert first.state.all(SCENES) == []
