"""The review page: from a keystroke to its painted preview, against a bare button's round trip on the same page.

    python -m tests.benchmarks.review

It is timed in one chapter, then in a copy with ten times the passages, along with turning a page and saving.
Targets: a preview within 3 times the button, and the long chapter as quick as the short one.
"""

from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

from exil_widgets.contents import SHIPPED_BOOK, read_book
from tests.browser import driving

ROUNDS = 21
CHAPTER, LONG_CHAPTER = "regles/contact", "regles/tir"
BARE_BUTTON = """
import ipywidgets

bare_button, bare_label = ipywidgets.Button().add_class("bare-button"), ipywidgets.Label("0").add_class("bare-label")
bare_button.on_click(lambda _: setattr(bare_label, "value", str(int(bare_label.value) + 1)))
ipywidgets.VBox([bare_button, bare_label])
"""
STOPWATCH = """async (panel, rounds) => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise(requestAnimationFrame).then(() => pause(0));
  async function time(watched, act, isAnswered) {
    await painted();
    await pause(17 * Math.random());
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => isAnswered() && resolve(observer.disconnect()));
      observer.observe(watched, { attributes: true, childList: true, subtree: true });
    });
    const start = performance.now();
    act();
    await answered;
    await painted();
    return performance.now() - start;
  }
  const label = document.querySelector(".bare-label");
  const bare = () => time(label, () => document.querySelector(".bare-button").click(), () => true);
  const ours = (act) => time(panel, act, () => !panel.hasAttribute("aria-busy"));
  const click = (selector, place = 0) => ours(() => panel.querySelectorAll(selector)[place].click());
  const type = (box, text) => ours(() => {
    const area = panel.querySelector(`textarea[name^="${box}-"]`);
    area.value = text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const times = { preview: [], save: [], turn: [] };
  await click("[data-set=passage]", 1);
  for (let round = 0; round < rounds; round++) {
    times.preview.push([await type("t", `A *quick* fight on the walkways, ${"and on ".repeat(round)}`), await bare()]);
  }
  for (let round = 0; round < rounds; round++) times.save.push([await click("[data-press=contester]"), await bare()]);
  for (let round = 0; round < rounds; round++) {
    times.turn.push([await click(`[data-press=page-${2 - (round % 2)}]`), await bare()]);
  }
  return times;
}"""


def prepare(book):
    review = nbformat.read(book.pages["relecture/textes"].path, as_version=4)
    review.cells.append(nbformat.v4.new_code_cell(BARE_BUTTON))
    nbformat.write(review, book.pages["relecture/textes"].path)
    chapter = nbformat.read(book.pages[CHAPTER].path, as_version=4)
    prose = [cell.source for cell in chapter.cells if cell.cell_type == "markdown"]
    copies = [source.replace("e", f"e{letter}") for letter in "bcdfghjkm" for source in prose]
    chapter.cells += map(nbformat.v4.new_markdown_cell, copies)
    nbformat.write(chapter, book.pages[LONG_CHAPTER].path)


def time_chapter(browser, server, name):
    page = driving.visit(driving.new_page(browser), server, f"relecture/textes?textes.texte=book/{name}")
    page.locator(".review-example .exil-printed").first.wait_for()
    count = page.locator("[data-value=tous] b").inner_text()
    for kind, pairs in page.locator("form.exil-panel").evaluate(STOPWATCH, ROUNDS).items():
        ours, bare = map(median, zip(*pairs, strict=True))
        print(f"{ours / bare:4.2f}  {ours:5.1f}/{bare:4.1f} ms  {kind:8} {count} passages")
    page.context.close()


def main():
    with TemporaryDirectory() as scratch:
        book = read_book(copytree(SHIPPED_BOOK, Path(scratch, "book")))
        prepare(book)
        with driving.temporary_server("--book", book.folder) as server, driving.chromium() as browser:
            for name in (CHAPTER, LONG_CHAPTER):
                time_chapter(browser, server, name)


if __name__ == "__main__":
    main()
