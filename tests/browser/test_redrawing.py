"""Each live panel of the book, redrawn in place on a phone as it is used. No kernel runs, so all can be tried."""

from itertools import permutations, product

import pytest

from exil_core.campaign.sample import sample_fight
from exil_core.text.language import FRENCH
from exil_widgets.contents import read_book
from exil_widgets.parts.calculator import Session
from exil_widgets.parts.panel import Panel
from exil_widgets.parts.static_files import EVERY_PAGE, STATIC, WIDE_PAGE
from exil_widgets.review.results import results, running
from exil_widgets.table.characters import characters
from exil_widgets.table.downtime import between_scenes
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.log import log_book
from exil_widgets.table.screen import screen
from tests.browser import driving
from tests.driver import Driver, walk

CHAPTERS = {name: page for name, page in read_book().pages.items() if page.has_code and not page.is_dashboard}
DRAW = "(html) => morphChildren(document.forms[0], outline(html))"
# What differs from a page drawn afresh, in its markup or in what its controls hold, and what overflows.
FAULTS = """(views) => views.flatMap((html, step) => {
  const root = document.forms[0], afresh = Object.assign(document.createElement("form"), { innerHTML: html });
  morphChildren(root, outline(html));
  resetControls(root);
  const held = (form) => JSON.stringify([...new FormData(form)]);
  const checks = {
    markup: afresh.isEqualNode(Object.assign(document.createElement("form"), { innerHTML: root.innerHTML })),
    controls: held(root) === held(afresh),
    width: document.documentElement.scrollWidth === innerWidth,
  };
  return Object.keys(checks).filter((name) => !checks[name]).map((name) => `${name} at step ${step}`);
})"""


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    sheets = "".join(
        f'<link rel="stylesheet" href="{(STATIC / f"{name}.css").as_uri()}">' for name in (*EVERY_PAGE, *WIDE_PAGE)
    )
    script = f'<script src="{(STATIC / "morph.js").as_uri()}"></script>'
    path = tmp_path_factory.mktemp("panel") / "page.html"
    path.write_text(f'<!doctype html>{sheets}{script}<main class="page-text"><form class="exil-panel"></form></main>')
    page = driving.new_page(browser, width=360)
    page.goto(path.as_uri())
    yield page
    page.context.close()


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapters_calculators(phone, name):
    with running(CHAPTERS[name], FRENCH):
        for result in results(CHAPTERS[name]).values():
            if isinstance(result.shown, Session):
                assert phone.evaluate(FAULTS, list(walk(Driver(Panel(result.shown)), 2))) == [], result.title


@pytest.mark.parametrize("dashboard", [fight_board, characters, between_scenes, screen, log_book], ids=lambda d: d.key)
def test_a_dashboard(phone, dashboard):
    assert phone.evaluate(FAULTS, list(walk(Driver(dashboard(sample_fight())), 12))) == []


def test_rows_go_from_any_order_to_any_other(phone):
    rows = [*(f'<li data-key="{name}">{name}</li>' for name in "abc"), "<li>no key</li>", "text"]
    orders = [f"<ul>{''.join(order)}</ul>" for size in (2, 3) for order in permutations(rows, size)]
    assert phone.evaluate(FAULTS, [html for pair in product(orders[::2], orders[1::3]) for html in pair]) == []


def sheet(who):
    field = f'<label class="exil-field" data-key="nom-{who}"><input type="text" name="nom-{who}" value="{who}"></label>'
    return f'<fieldset class="exil-group" data-key="group-{who}">{field}</fieldset>'


@pytest.mark.parametrize("still_typing", [True, False])
def test_what_is_typed_for_one_never_shows_under_another(phone, still_typing):
    phone.evaluate(DRAW, sheet("Jarc"))
    phone.locator("input").fill("Jarc le Bref")
    if not still_typing:
        phone.locator("input").blur()
    phone.evaluate(DRAW, sheet("Rhys"))
    assert phone.locator("[name=nom-Rhys]:not(:focus)").input_value() == "Rhys"


def test_a_piece_that_was_redrawn_as_part_of_another_is_not_taken_for_unchanged(phone):
    def group(name, inner):
        label = f'<label data-key="nom">{name}</label>'
        return f'<fieldset data-key="outer">{label}{"<fieldset></fieldset>" * inner}</fieldset>'

    assert phone.evaluate(FAULTS, [group("Jarc", True), group("Rhys", False), group("Jarc", True)]) == []
