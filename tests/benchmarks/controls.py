"""From a control to its painted result, in every calculator of every page, against a bare slider.

The first control of each kind in a calculator, or in each of its tabs, is timed. Then each of its figures is raised to
30, or as far as it goes without a refusal, and the first of them is timed again.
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
FIGURES = "[type=range], [data-step]"
PAIRS = """(panel, [selector, rounds]) => stopwatch.pairs(panel, async () => {
  const usable = (kind) => [...panel.querySelectorAll(kind)].filter((one) => one.checkVisibility() && !one.disabled);
  const [other] = usable("[type=range], [data-step], select, [type=checkbox], [type=radio]:not(:checked)");
  if (other && !usable(selector).length) await stopwatch.ours(panel, stopwatch.gesture(other)); // brings a reset back
  const found = usable(selector);
  const control = found[found[0]?.dataset.step ? (panel.steps = 1 - (panel.steps ?? 0)) : 0];
  return control && [control, stopwatch.gesture(control)];
}, "slider", rounds)"""
ENLARGE = """async (panel) => {
  const figures = [...panel.querySelectorAll("[type=range], [data-lowest]")].map((one) => [one.name, one.value]);
  for (const [name, value] of figures) {
    const find = () => panel.querySelector(`[name="${name}"]`);
    const large = Math.min(30, find()?.max || find()?.dataset.highest);
    if (!(large > parseFloat(value.replace("−", "-")))) continue;
    await stopwatch.ours(panel, () => stopwatch.set(find(), large));
    if (find() && panel.querySelector(".exil-problem")) await stopwatch.ours(panel, () => stopwatch.set(find(), value));
  }
}"""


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
    if panel.query_selector(f":is({FIGURES}):visible"):
        panel.evaluate(ENLARGE)
        yield "large figures", FIGURES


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
