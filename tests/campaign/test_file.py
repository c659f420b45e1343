"""What the file survives, and what it refuses."""

import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from exil_core.campaign import Campaign, Line, dump, restore
from exil_core.campaign.sample import sample_campaign, sample_fight
from exil_core.engine.errors import ExilError
from exil_core.text import _

# Every action changes the calendar and all seven sheets, so that half of one would show.
WRITER = """
import sys
from dataclasses import replace
from exil_core.campaign import Campaign, Line
from exil_core.campaign.documents import RECORDS
from exil_core.engine.errors import ExilError
from exil_core.text import _

def tick(state):
    state.seconds += 1
    for record in state.all(RECORDS):
        state.save(replace(record, notes={"tick": f"{state.seconds} " * 2000}))
    return Line(_("Tic."))

if len(sys.argv) > 2:
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
campaign = Campaign(sys.argv[1])
try:
    while True:
        campaign.act(tick)
        print(campaign.state.seconds, flush=True)
except ExilError as error:
    print(error, campaign.state == Campaign(sys.argv[1]).state)
"""


@pytest.fixture
def path(tmp_path):
    return sample_campaign(Campaign(tmp_path / "partie.exil")).file.path


def tick(state):
    state.seconds += 1
    return Line(_("Tic."))


def whole_ticks(path):
    campaign = Campaign(path)
    ticks = campaign.state.seconds
    assert campaign.position == 2 + ticks
    assert {one.notes["tick"] for one in campaign.state.characters + campaign.state.shelf} == {f"{ticks} " * 2000}
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return ticks


def test_a_kill_in_the_middle_of_a_write_leaves_the_last_good_state(path):
    journal, interrupted = path.with_name(f"{path.name}-journal"), 0
    for _attempt in range(30):
        with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE, text=True) as writer:
            first, size = writer.stdout.readline(), path.stat().st_size
            deadline = time.monotonic() + 5
            while not (path.stat().st_size > size and journal.exists()) and time.monotonic() < deadline:
                pass  # until the file itself is half rewritten
            writer.kill()
            acknowledged = int([first, *writer.stdout][-1])
        interrupted += journal.exists()
        assert whole_ticks(path) in (acknowledged, acknowledged + 1)
        if interrupted == 3:
            return
    pytest.fail("no kill fell within a write")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
def test_a_full_disk_leaves_the_last_good_state(path):
    command = [sys.executable, "-c", WRITER, path, "500000"]
    *ticks, message = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()
    assert "Le disque est plein" in message
    assert message.endswith("True")
    assert whole_ticks(path) == int(ticks[-1]) > 0
    Campaign(path).act(tick)


def other_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")


def running(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("Nom;Physique\n"), "pas une campagne"),
        (other_database, "pas une campagne"),
        (running("PRAGMA user_version = 99"), "plus récente"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "endommagée"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")), "endommagée"),
        (running("UPDATE documents SET body = substr(body, 1, 30)"), "endommagée"),
        (running("UPDATE documents SET body = '3'"), "endommagée"),
        (running("DELETE FROM head"), "endommagée"),
        (running("UPDATE documents SET body = replace(body, 'Sabre', 'Dague')"), "endommagée"),
        (running("DELETE FROM seals; UPDATE documents SET body = replace(body, 'Sabre', 'Katana')"), "Katana"),
    ],
)
def test_a_bad_file_is_named_in_french_and_left_untouched(path, spoil, message):
    already_open, good = Campaign(path), dump(Campaign(path))
    already_open.revision = -1  # as after any change made elsewhere
    spoil(path)
    before = path.read_bytes()
    for attempt in (lambda: Campaign(path), lambda: already_open.act(tick), lambda: restore(already_open, good)):
        with pytest.raises(ExilError, match=message):
            attempt()
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_is_no_campaign(tmp_path):
    with pytest.raises(ExilError, match="Impossible de lire"):
        Campaign(tmp_path)


def test_only_an_action_creates_the_file(tmp_path):
    campaign = Campaign(tmp_path / "new" / "partie.exil")
    with pytest.raises(ExilError, match="rien à annuler"):
        campaign.undo()
    assert campaign.log(5) == []
    assert list(tmp_path.iterdir()) == []
    campaign.act(tick)
    assert Campaign(campaign.file.path).state.seconds == 1


def test_a_copy_of_the_one_file_is_the_whole_campaign_and_can_be_put_back(path, tmp_path):
    campaign = Campaign(path)
    campaign.act(tick)
    backup = shutil.copy(path, tmp_path / "copie.exil")
    assert dump(Campaign(backup)) == dump(campaign)
    campaign.act(tick)
    elsewhere = Campaign(backup)
    elsewhere.undo()  # as many writes as the original has had
    shutil.copy(backup, path)
    assert campaign.refresh()
    assert campaign.state.seconds == 0


def test_a_dump_restores_exactly_and_keeps_what_it_replaces(path):
    source = sample_fight()
    source.undo()
    target, had = Campaign(path), dump(Campaign(path))
    reindented = json.dumps(json.loads(dump(source)), indent=2, ensure_ascii=False).encode("utf-8-sig")
    kept = restore(target, reindented)
    assert dump(Campaign(path)) == dump(source)
    assert dump(Campaign(kept)) == had
    assert restore(target, had) != kept
    assert dump(Campaign(kept)) == had
    restore(target, dump(source))
    for campaign in (source, target):
        campaign.redo()
    assert target.state == source.state


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: good[:-50], "manque la fin"),
        (lambda good: b"[" * 100_000, "pas une campagne"),
        (lambda good: good.replace(b"Jarc", b"Marc", 1), "modifié ou abîmé"),
        (lambda good: good.replace(b'"version":1', b'"version":99'), "plus récente"),
    ],
)
def test_a_bad_dump_changes_nothing(path, spoil, message):
    before = path.read_bytes()
    with pytest.raises(ExilError, match=message):
        restore(Campaign(path), spoil(dump(sample_fight())))
    assert path.read_bytes() == before
