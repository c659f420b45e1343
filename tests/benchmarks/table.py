"""The dashboards: from a press to its painted result, saving included, against a bare button.

A whole attack is played again and again. Then seeded walks, which prefer the actions timed least, go through each
dashboard, and the campaign is put back after each walk. An action's median is set against that of all the bare presses.
"""

from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from exil_core.campaign import Campaign
from tests.benchmarks import stage
from tests.benchmarks.campaigns import brawl, crowd, saved
from tests.benchmarks.measure import Row, medians, milliseconds
from tests.browser import driving

TARGETS = {10: 3, 100: 5}
FIGHT = "table/combat"
WALKS = {FIGHT: 18, "table/personnages": 10, "table/entre-les-scenes": 10, "table/ecran": 2, "table/journal": 2}
DOUBT = 0.9  # An action above this share of its target is timed three times as often.
STEPS, ROUNDS, MORE_ROUNDS, FLAT = 8, 7, 50, 1.05
RELOAD_MS = 5000
ATTACK = [
    ("target", '[data-press^="cible:"]'),
    ("attack die", '[data-press="de:1"]'),
    ("defence die", '[data-press="de:12"]'),
    ("pass, and the blow", '[data-press="choix:mighty_blow"]'),
    ("undo", '[data-press="annuler"]'),
    ("redo", '[data-press="retablir"]'),
    ("undo", '[data-press="annuler"]'),
    ("other action", '[data-press="abandonner"]'),
    *[("no action", '[data-press="passer"]')] * 3,
    ("next round", '[data-press="tour"]'),
]
PLAY = """async (panel, [presses, rounds, timed]) => {
  const times = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, selector] of presses) {
      const button = panel.querySelector(selector), press = () => button.click();
      const phase = (round + 0.5) / rounds;
      if (timed) (times[name] ??= []).push(await stopwatch.pair(panel, button, press, "button", phase));
      else for (press(); panel.hasAttribute("aria-busy"); ) await stopwatch.pause(1);
      if (panel.querySelector(".exil-problem")) throw new Error(panel.querySelector(".exil-problem").textContent);
    }
  }
  return times;
}"""
CATCH_UP = """async (panel, revision) => {
  document.dispatchEvent(new Event("visibilitychange"));
  while (panel.querySelector("[data-revision]").dataset.revision !== revision) await stopwatch.pause(5);
}"""


@contextmanager
def rewound(campaign):
    campaign.refresh()
    start = campaign.position
    yield
    campaign.refresh()
    while campaign.position > start:
        campaign.undo()


def reload(page):
    page.reload()
    driving.wait_until_live(page)


def attack_rows(run, panel, server, size):
    for name, pairs in panel.evaluate(PLAY, [ATTACK, ROUNDS * (3 if run.everything else 1), True]).items():
        yield medians(f"{size} combatants, {name}", pairs, TARGETS[size])
    if size == min(TARGETS):
        (kernel,) = server.kernels()
        before = kernel.memory_info().rss / 1e6
        panel.evaluate(PLAY, [ATTACK, MORE_ROUNDS, False])
        yield Row(f"kernel after {MORE_ROUNDS} more rounds", kernel.memory_info().rss / 1e6, before, FLAT, "MB")


def walk_rows(run, panel, campaign, name, size):
    chance, times, bare = run.chance(name), defaultdict(list), []
    for _ in range(WALKS[name] * (6 if run.everything else 1)):
        panel.evaluate(CATCH_UP, str(campaign.revision))
        slow = {action for action, taken in times.items() if median(taken) > DOUBT * TARGETS[size] * median(bare)}
        counts = {action: len(taken) / (3 if action in slow else 1) for action, taken in times.items()}
        with rewound(campaign):
            luck = [chance.random() for _ in range(STEPS)]
            for action, (ours, peer) in panel.evaluate(stage.script("table.js"), [counts, luck]):
                times[action].append(ours)
                bare.append(peer)
    for action, taken in times.items():
        yield Row(f"{name} with {size}, {action} (n={len(taken)})", median(taken), median(bare), TARGETS[size])


def rows(run):
    with stage.staged_book(*WALKS) as book, driving.chromium() as browser:
        for size in TARGETS:
            path = saved(crowd(size - 4, run.seed, brawl(size)[0]), book.folder.with_name(f"{size}.exil"))
            campaign = Campaign(path)
            with driving.temporary_server("--book", book.folder, "--campaign", path) as server:
                for name in (name for name in WALKS if name in (run.pages or WALKS)):
                    with stage.opened(browser, server, name) as page:
                        panel = page.locator(".exil-panel:has(.exil-desk)")
                        if name == FIGHT:
                            with rewound(campaign):
                                yield from attack_rows(run, panel, server, size)
                        yield from walk_rows(run, panel, campaign, name, size)
                        if name == FIGHT:
                            taken = median(milliseconds(reload, page) for _ in range(3))
                            yield Row(f"{size} combatants, reloading until live", taken, RELOAD_MS)
