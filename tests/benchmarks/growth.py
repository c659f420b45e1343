"""Ten times the usual size against the usual size: CPU time with empty caches, and the peak of memory allocated.

Then opening, acting and undoing on a campaign of 50,000 actions against one of 500, whose entries it repeats.
"""

import sqlite3
import tracemalloc
from contextlib import closing
from functools import partial
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

from exil_core import Seeded, cooperate, new_task, opposition, task_odds
from exil_core.analysis import encounter_odds
from exil_core.campaign import Campaign, dump, restore
from exil_core.campaign.transfer import export_bytes, import_bytes
from exil_widgets.table.characters import characters
from exil_widgets.table.dashboard import Sitting
from exil_widgets.table.downtime import between_scenes
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.screen import screen
from tests.benchmarks.campaigns import brawl, crowd, miss, saved, strangers
from tests.benchmarks.measure import Row, cold, forget, medians, milliseconds

TIMES, HISTORY_TARGET = 10, 1.5
SHORT, LONG = 500, 50_000
REPEATS = (
    "INSERT INTO entries SELECT number + ?, time, text, detail, changes FROM entries WHERE number <= ?",
    "INSERT INTO seals SELECT number + ?, part, stamp, checksum FROM seals"
    " WHERE number <= ? AND part NOT IN ('state', 'rules')",
)


def played(actions):
    campaign, scene = brawl(10)
    while campaign.position < actions:
        campaign.act(miss, scene)
    return campaign, scene


def jobs(run):
    """Each job's name, its usual size, and what makes its work for a size."""

    def levels(count):
        return run.chance("levels").choices(range(4, 17), k=count)

    def exporting(suffix, count):
        return partial(export_bytes, crowd(count, run.seed), suffix)

    def importing(suffix, count):
        data = exporting(suffix, count)()
        return lambda: import_bytes(Campaign(), f"liste{suffix}", data)

    def restoring(actions):
        data = dump(played(actions)[0])
        return lambda: restore(Campaign(), data)

    def drawing(board, count):
        campaign = brawl(count)[0] if board is fight_board else crowd(count, run.seed)
        return lambda: Sitting(board, campaign).html()

    def encounter(side, runs):
        fighters = strangers(2 * side, run.seed)
        return partial(encounter_odds, fighters[:side], fighters[side:], runs=runs)

    yield "opposition, sides", 5, lambda count: partial(opposition, levels(count), dice=Seeded(run.seed))
    yield "cooperate, workers", 5, lambda count: partial(cooperate, levels(count), dice=Seeded(run.seed))
    yield "task_odds, periods", 20, lambda count: partial(task_odds, new_task(200), levels(1), periods=count)
    yield "encounter_odds, runs", 2000, partial(encounter, 4)
    yield "encounter_odds, fighters a side", 3, partial(encounter, runs=2000)
    for suffix in (".csv", ".xlsx"):
        yield f"export {suffix}, characters", 40, partial(exporting, suffix)
        yield f"import {suffix}, characters", 40, partial(importing, suffix)
    yield "export .json, actions", 50, lambda count: partial(dump, played(count)[0])
    yield "import .json, actions", 50, restoring
    yield "an attack, combatants", 15, lambda count: partial(attack_and_undo, *brawl(count))
    for board in (fight_board, characters, between_scenes, screen):
        yield f"opening {board.key}, characters", 15, partial(drawing, board)


def attack_and_undo(campaign, scene):
    campaign.act(miss, scene)
    campaign.undo()


def peak_megabytes(work):
    forget()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def history_rows(folder):
    campaign, scene = played(SHORT)
    short = saved(campaign, folder / "short.exil")
    long = copy(short, folder / "long.exil")
    with closing(sqlite3.connect(long)) as database, database:
        for query in REPEATS:
            database.executemany(query, [(offset, SHORT) for offset in range(SHORT, LONG, SHORT)])
        database.execute("UPDATE seals SET checksum = checksum + ? WHERE part = 'state'", (LONG - SHORT,))
        database.execute("UPDATE head SET revision = revision + 1, position = ?", (LONG,))
    campaigns = {path: Campaign(path) for path in (long, short)}
    actions = {
        "open": lambda path: Campaign(path).log(12),
        "act": lambda path: campaigns[path].act(miss, scene),
        "undo": lambda path: campaigns[path].undo(),
    }
    for name, action in actions.items():
        pairs = [[milliseconds(action, path) for path in campaigns] for _ in range(60)]
        yield medians(f"{name}, {LONG:,} actions against {SHORT}", pairs, HISTORY_TARGET)


def rows(run):
    for name, usual, make in jobs(run):
        works, what = (make(TIMES * usual), make(usual)), f"{name}: {TIMES * usual} against {usual}"
        works[1]()  # Imports and templates are paid for once.
        yield medians(what, [list(map(cold, works)) for _ in range(9 if run.everything else 3)], TIMES)
        yield Row(what, *map(peak_megabytes, works), TIMES, "MB")
    with TemporaryDirectory() as scratch:
        yield from history_rows(Path(scratch))
