"""Twelve phones and the game master, against one tab.

Latency runs from a press to its painted answer. In the crowded runs, every other page presses about once in
`BUSY_SECONDS`. The browser that plays all of them shares the server's processors, which real phones do not.
Memory is the resident size of the server and its kernels, shared pages counted in each.
"""

import time
from dataclasses import replace
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil

from exil_core.campaign import Line, Record, fights
from exil_core.campaign.sample import PARTY
from exil_core.text import _
from tests.benchmarks.measure import Row
from tests.benchmarks.stage import with_stopwatch
from tests.browser import driving
from tests.browser.sharing import SharedTable, ambush

PHONES, PRESSES, CHANGES, BUSY_SECONDS = 12, 60, 20, 3
TARGET, MOST_MEGABYTES, MOST_DELAY_MS = 3, 2200, 1000
SPLIT, EYE = '.seat-pad [aria-pressed="false"]', ".fight-foes .fight-eye"
STOPWATCH = """async ([selector, presses]) => {
  const panel = document.querySelector(".exil-panel"), times = [];
  while (times.length < presses) {
    await stopwatch.pause(25 + 50 * Math.random());
    times.push(await stopwatch.ours(panel, () => panel.querySelector(selector).click()));
  }
  return times;
}"""
KEEP_BUSY = """([selector, seconds]) => {
  const press = () => (document.querySelector(selector).click(), later());
  const later = () => (window.busy = setTimeout(press, 2000 * seconds * Math.random()));
  later();
}"""


def large_party(campaign):
    def recruit(state):
        for number in range(PHONES - len(PARTY)):
            state.save(Record(state.new_id(), replace(PARTY[number % len(PARTY)], name=f"Recrue {number}")))
        return Line(_("{name}", name="Recrues"))

    campaign.act(recruit)
    return ambush(campaign)


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def latency(page, selector):
    page.evaluate("clearTimeout(window.busy)")
    return p95(page.evaluate(STOPWATCH, [selector, PRESSES]))


def arrivals(table, phone, name):
    for number in range(CHANGES):
        pds, start = 10 + number % 2, time.perf_counter()
        table.campaign.act(fights.adjust, table.scene, table.ids[name], pds=pds)
        phone.evaluate(
            """async (pds) => {
                while (!document.querySelector(".seat-head span").textContent.startsWith(pds))
                    await new Promise(requestAnimationFrame);
            }""",
            str(pds),
        )
        yield 1000 * (time.perf_counter() - start)


def rows(run):
    with (
        TemporaryDirectory() as home,
        SharedTable(Path(home), fill=large_party) as table,
        driving.chromium() as browser,
    ):

        def opened(address, width):
            page = driving.new_page(browser, width)
            page.goto(address)
            driving.wait_until_live(page)
            return with_stopwatch(page)

        names = [one.name for one in table.campaign.state.characters]
        master = opened(table.url("table/combat"), 1366)
        master_alone = latency(master, EYE)
        master.context.close()
        phones = [opened(table.link(names[0]), 360)]
        phone_alone = latency(phones[0], SPLIT)

        phones += [opened(table.link(name), 360) for name in names[1:]]
        master = opened(table.url("table/combat"), 1366)
        for page, selector in [(master, EYE), *((phone, SPLIT) for phone in phones)]:
            page.evaluate(KEEP_BUSY, [selector, BUSY_SECONDS])
        phone_crowded = latency(phones[0], SPLIT)
        phones[0].evaluate(KEEP_BUSY, [SPLIT, BUSY_SECONDS])
        master_crowded = latency(master, EYE)
        slowest = max(arrivals(table, phones[0], names[0]))
        processes = [psutil.Process(table.process.pid), *table.kernels()]
        memory = sum(process.memory_info().rss for process in processes)

    yield Row(f"{len(phones)} phones and the game master", memory / 1e6, MOST_MEGABYTES, unit="MB")
    yield Row("a phone's 95th percentile, crowded against alone", phone_crowded, phone_alone, TARGET)
    yield Row("the game master's 95th percentile, crowded against alone", master_crowded, master_alone, TARGET)
    yield Row(f"slowest of {CHANGES} changes to reach a phone", slowest, MOST_DELAY_MS)
