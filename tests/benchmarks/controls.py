"""From a control to its painted result, in every calculator of every page, against a bare slider.

The first control of each kind in a calculator is timed.
"""

from functools import partial

from tests.benchmarks import stage
from tests.browser import driving

TARGET = 2
KINDS = {
    "slider": "[type=range]",
    "split": "[type=range][name=poff]",
    "stepper": "[data-step]",
    "list": "select",
    "choice": "[type=radio]:not(:checked), [type=checkbox]",
    "button": "[data-press], [data-set]",
    "a thousand throws": "[data-press=lancer1000]",
}
CALCULATORS = ".exil-panel:not(:has(.exil-desk))"
PAIRS = """(panel, [selector, rounds]) => stopwatch.pairs(panel, (round) => {
  const found = [...panel.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.disabled);
  const control = found[found[0]?.dataset.step ? (panel.steps = 1 - (panel.steps ?? 0)) : 0];
  return control && [control, stopwatch.gesture(control)];
}, "slider", rounds)"""


def take_pairs(panel, selector, rounds):
    return panel.evaluate(PAIRS, [selector, rounds])


def rows(run):
    with (
        stage.staged_book() as book,
        driving.temporary_server("--book", book.folder) as server,
        driving.chromium() as browser,
    ):
        for name in run.pages_of(book):
            if "exil-calculator" not in book.pages[name].path.read_text(encoding="utf-8"):
                continue
            with stage.opened(browser, server, name) as page:
                for panel in page.locator(CALCULATORS).element_handles():
                    title = panel.inner_text().strip().partition("\n")[0][:40]
                    for kind, selector in KINDS.items():
                        if panel.query_selector(f":is({selector}):enabled:visible"):
                            yield run.compared(f"{name}, {title}, {kind}", partial(take_pairs, panel, selector), TARGET)
