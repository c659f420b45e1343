"""Whatever is wrong with a file, it is read right or refused, and a refusal changes nothing."""

import io
import random
import zipfile

import pytest

from exil_core import ExilError
from exil_core.campaign import Campaign, dump, restore
from exil_core.campaign.documents import SCENES
from exil_core.campaign.sample import sample_campaign, sample_fight
from exil_core.campaign.scenes import fight_of
from exil_core.campaign.transfer import export_bytes, import_bytes
from tests.damage import SEEDS, capped, damaged


def workbooks(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for seed in SEEDS[::3]:
        hit, file = random.Random(seed).choice([*parts, *["xl/worksheets/sheet1.xml"] * 9]), io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, next(damaged(part, [seed])) if name == hit else part)
        yield file.getvalue()


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_damaged_roster_is_refused_whole_or_gives_one_that_exports(suffix):
    data, refused = export_bytes(sample_campaign(), suffix), 0
    for copy in capped(damaged(data, SEEDS) if suffix == ".csv" else workbooks(data)):
        campaign, again = Campaign(), Campaign()
        try:
            import_bytes(campaign, f"groupe{suffix}", copy)
        except ExilError as error:
            refused += bool(str(error))
            assert campaign.position == 0
        else:
            import_bytes(again, "groupe.csv", export_bytes(campaign, ".csv"))
            assert again.state == campaign.state
    assert refused


def test_a_damaged_export_is_refused_or_restores_exactly():
    original, campaign = sample_fight(), sample_campaign()
    for copy in capped(damaged(dump(original), SEEDS[::3])):
        before = campaign.state
        try:
            restore(campaign, copy)
        except ExilError:
            assert (campaign.refresh(), campaign.state) == (False, before)
        else:
            assert campaign.state == original.state


def everything(campaign):
    """The present, the log, and each state that undoing goes through."""
    yield campaign.state, [fight_of(campaign.state, scene.id) for scene in campaign.state.all(SCENES)]
    yield [(str(entry.text), [str(step) for step in entry.line.steps]) for entry in campaign.log(50)]
    for _ in range(3):
        campaign.undo()
        yield campaign.state


def test_a_damaged_campaign_is_refused_or_read_right(tmp_path):
    path = tmp_path / "partie.exil"
    restore(Campaign(path), dump(sample_fight()))
    data, expected, refused = path.read_bytes(), list(everything(Campaign(path))), 0
    used = [at for at, byte in enumerate(data) if byte]
    for seed in capped(SEEDS):
        chance, copy = random.Random(seed), bytearray(data)
        at = chance.choice(used)
        match seed % 6:
            case 0:
                del copy[at + 1 :]
            case 1:
                sector = at - at % 512
                copy[sector : sector + 512] = chance.choice([bytes(512), chance.randbytes(512)])
            case _:
                copy[at] ^= 1 << chance.randrange(8)
        path.write_bytes(copy)
        try:
            for found, right in zip(everything(Campaign(path)), expected, strict=True):
                assert found == right, seed
        except ExilError:
            refused += 1
    assert refused
