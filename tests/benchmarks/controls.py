"""From a control to its painted result, in every calculator of every page, against a bare slider.

The first control of each kind in a calculator, or in each of its tabs, is timed.
"""

from functools import partial

from tests.benchmarks import stage
from tests.browser import driving

TARGET = 2
TABS = "[name=volet]"
NEXT_TAB = f":has(> {TABS}:checked) + * > {TABS}, :has(> :last-child > {TABS}:checked) > :first-child > {TABS}"
KINDS = {
    "slider": "[type=range]",
    "split": "[type=range][name=poff]",
    "stepper": "[data-step]",
    "list": "select",
    "choice": f"[type=radio]:not(:checked, {TABS}), [type=checkbox]",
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


def kinds_in(panel):
    """Leaves the panel ready for each kind in turn, in each of its tabs."""
    tabs = [tab.get_attribute("value") for tab in panel.query_selector_all(TABS)]
    for tab in tabs or [None]:
        for kind, selector in KINDS.items():
            if tab:
                panel.query_selector(f"{TABS}[value={tab}]").check()
                panel.wait_for_selector(":scope:not([aria-busy], :has(.exil-pending))")
            if panel.query_selector(f":is({selector}):enabled:visible"):
                yield f"{tab}, {kind}" if tab else kind, selector
    if tabs:
        yield "tabs", NEXT_TAB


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
                    for kind, selector in kinds_in(panel):
                        yield run.compared(f"{name}, {title}, {kind}", partial(take_pairs, panel, selector), TARGET)
