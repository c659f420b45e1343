"""The review page: from a keystroke to its painted preview, against a bare button, then saving and turning a page.

It is timed in one chapter, then in a copy with ten times the passages, which should be as quick.
"""

import nbformat

from tests.benchmarks import stage
from tests.benchmarks.measure import Row, medians
from tests.browser import driving

ROUNDS, AS_QUICK = 15, 1.25
TARGETS = {"preview": 3, "save": None, "turn": None}
PAGE, CHAPTER, LONG_CHAPTER = "relecture/textes", "regles/contact", "regles/tir"
PAIRS = """async (panel, rounds) => {
  const find = (selector) => panel.querySelector(selector);
  const pressing = (button) => [button, () => button.click()];
  const typing = (area, text) => [area, () => stopwatch.set(area, text)];
  const time = (next) => stopwatch.pairs(panel, next, "button", rounds);
  await stopwatch.ours(panel, () => panel.querySelectorAll("[data-set=passage]")[1].click());
  return {
    preview: await time((round) => typing(find("textarea[name^=t-]"), `A *quick* fight, ${"and on ".repeat(round)}`)),
    save: await time(() => pressing(find("[data-press=contester]"))),
    turn: await time((round) => pressing(find(`[data-press=page-${2 - (round % 2)}]`))),
  };
}"""


def lengthen(book):
    chapter = nbformat.read(book.pages[CHAPTER].path, as_version=4)
    prose = [cell.source for cell in chapter.cells if cell.cell_type == "markdown"]
    copies = [source.replace("e", f"e{letter}") for letter in "bcdfghjkm" for source in prose]
    chapter.cells += map(nbformat.v4.new_markdown_cell, copies)
    nbformat.write(chapter, book.pages[LONG_CHAPTER].path)


def chapter_rows(browser, server, name):
    with stage.opened(browser, server, f"{PAGE}?textes.texte=book/{name}") as page:
        driving.wait_until_answered(page)
        page.locator(".exil-pending").first.wait_for(state="detached")
        count = page.locator("[data-value=tous] b").inner_text()
        times = page.locator("form.exil-panel").evaluate(PAIRS, ROUNDS)
    return [medians(f"{kind}, {count} passages", times[kind], target) for kind, target in TARGETS.items()]


def rows(run):
    with stage.staged_book(PAGE) as book:
        lengthen(book)
        with driving.temporary_server("--book", book.folder) as server, driving.chromium() as browser:
            short, long = (chapter_rows(browser, server, name) for name in (CHAPTER, LONG_CHAPTER))
    yield from short + long
    for few, many in zip(short, long, strict=True):
        yield Row(f"{many.what}, against a tenth of them", many.ours, few.ours, AS_QUICK)
