"""The game master's table, as ratios of medians measured side by side.

    python -m tests.benchmarks.table

- From a press to its painted result, saving included, against a bare button bound to a label on the same page.
  Targets: 3 with 10 combatants, 5 with 100.
- The kernel's memory after 50 more rounds of those presses.
- Opening, acting and undoing on a campaign of 50,000 actions against one of 500. Target: 1.5. The long history is the
  short one's entries, copied.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from shutil import copy, copytree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat

from exil_core.campaign import Campaign, dump, fights, line_up, restore
from exil_core.campaign.documents import SCENES
from exil_core.campaign.sample import sample_campaign
from exil_core.campaign.scenes import fight_of
from exil_core.rules.combat.fight import Attack, Target, start_round
from exil_core.rules.combat.fight.standing import sheet_weapons
from exil_widgets.contents import SHIPPED_BOOK, read_book
from tests.browser import driving

ROUNDS = 15
STOPWATCH = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
BARE_BUTTON = """
import ipywidgets

bare_button, bare_label = ipywidgets.Button().add_class("bare-button"), ipywidgets.Label("0").add_class("bare-label")
bare_button.on_click(lambda button: setattr(bare_label, "value", str(int(bare_label.value) + 1)))
ipywidgets.HBox([bare_button, bare_label]).add_class("bare")
"""
PRESSES = [
    ("target", '[data-press^="cible:"]'),
    ("attack die", '[data-press="de:1"]'),
    ("defence die", '[data-press="de:12"]'),
    ("pass, and the blow", '[data-press="choix:mighty_blow"]'),
    ("undo", '[data-press="annuler"]'),
    ("other action", '[data-press="abandonner"]'),
    *[("no action", '[data-press="passer"]')] * 3,
    ("next round", '[data-press="tour"]'),
]


def brawl(combatants):
    """The sample party against thugs, in its first round, with a swordsman to act."""
    campaign = sample_campaign()
    campaign.act(line_up.open_fight)
    scene = campaign.state.all(SCENES)[0].id
    campaign.act(line_up.muster, scene, campaign.state.shelf[0].id, combatants - 4)
    campaign.act(fights.play, scene, start_round)
    return campaign, scene


def saved(campaign, path):
    restore(Campaign(path), dump(campaign))
    return path


def time_presses(browser, book, folder, combatants):
    path = saved(brawl(combatants)[0], folder / f"{combatants}.exil")
    with (
        driving.temporary_server("--book", book, "--campaign", path) as server,
        browser.new_context(viewport={"width": 1366, "height": 768}) as context,
    ):
        page = driving.visit(context.new_page(), server, "table/combat")
        page.add_style_tag(content=".bare { position: fixed; bottom: 0; }")
        for name, pairs in page.evaluate(STOPWATCH, [PRESSES, ROUNDS]).items():
            ours, bare = map(median, zip(*pairs, strict=True))
            print(f"{ours / bare:4.2f}  {ours:5.1f}/{bare:4.1f} ms  {combatants:3} combatants, {name}")
        if combatants == 10:
            (kernel,) = server.kernels()
            before = kernel.memory_info().rss / 1e6
            page.evaluate(STOPWATCH, [PRESSES, 50])
            after = kernel.memory_info().rss / 1e6
            print(f"{after / before:4.2f}  {after:5.1f}/{before:4.1f} MB  kernel after 50 more rounds")


def miss(state, scene):
    fight = fight_of(state, scene)
    if fight.actor is None:
        return fights.play(state, scene, start_round)
    foe = next(each for each in fight.combatants if each.opposes(fight.actor))
    return fights.attack(state, scene, Attack(fight.actor.id, (Target(foe.id),), ranged=False), dice=[12])


def play(state, scene):
    """Misses keep everyone alive; the gunman is handed a fresh magazine."""
    line = miss(state, scene)
    gunman = fight_of(state, scene)["3"]
    if gunman.weapons[0].rounds == 1:
        fights.adjust(state, scene, "3", weapons=sheet_weapons(gunman.character))
    return line


def time_history(folder):
    campaign, scene = brawl(10)
    while campaign.position < 500:
        campaign.act(play, scene)
    short = saved(campaign, folder / "short.exil")
    long = copy(short, folder / "long.exil")
    with closing(sqlite3.connect(long)) as database, database:
        for offset in range(500, 50_000, 500):
            query = (
                "INSERT INTO entries SELECT number + ?, time, text, detail, changes FROM entries WHERE number <= 500"
            )
            database.execute(query, (offset,))
        database.execute("UPDATE head SET position = 50000")
    campaigns = {path: Campaign(path) for path in (long, short)}
    jobs = {
        "open": lambda path: Campaign(path).log(12),
        "act": lambda path: campaigns[path].act(play, scene),
        "undo": lambda path: campaigns[path].undo(),
    }
    for name, job in jobs.items():
        pairs = [[milliseconds(job, path) for path in campaigns] for _ in range(60)]
        large, small = map(median, zip(*pairs, strict=True))
        print(f"{large / small:4.2f}  {large:5.1f}/{small:4.1f} ms  50,000 actions against 500, {name}")
    print(f"      {long.stat().st_size / 50_000 / 1000:.1f} kB for each action")


def milliseconds(job, path):
    start = perf_counter()
    job(path)
    return 1000 * (perf_counter() - start)


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        book = read_book(copytree(SHIPPED_BOOK, folder / "book"))
        notebook = nbformat.read(book.pages["table/combat"].path, as_version=4)
        notebook.cells.append(nbformat.v4.new_code_cell(BARE_BUTTON))
        nbformat.write(notebook, book.pages["table/combat"].path)
        with driving.chromium() as browser:
            for combatants in (10, 100):
                time_presses(browser, book.folder, folder, combatants)
        time_history(folder)


if __name__ == "__main__":
    main()
