"""A game master at the fight dashboard, whose clicks are counted."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import driving
from tests.driver import plain

PAGE = "table/combat"


class GameMaster:
    def __init__(self, page):
        self.page, self.clicks = page, 0

    def click(self, target):
        target.click()
        self.clicks += 1
        driving.wait_until_answered(self.page)

    def press(self, *presses):
        for press in presses:
            self.click(self.page.locator(f'[data-press="{press}"]'))

    def row(self, name):
        return self.page.locator(".fight-row", has=self.page.locator(f'.fight-name b:text-is("{name}")'))

    def on_row(self, name, part):
        self.click(self.row(name).locator(f".fight-{part}"))

    def target(self, name):
        self.click(self.page.locator('[data-press^="cible:"]', has_text=name))

    def split(self, name, poff):
        self.on_row(name, "split")
        self.press(f"poff:{poff}")

    def texts(self, selector, name=None):
        return [plain(text) for text in (self.row(name) if name else self.page).locator(selector).all_text_contents()]

    def pds(self, name):
        return int(self.texts(".fight-health b", name)[0])

    @property
    def actor(self):
        return self.texts("[aria-current=step] .fight-name b")[0]

    @property
    def moment(self):
        """All that must come back after an accident."""
        return self.texts(".fight-head p, .fight-row, .fight-card, .desk-travel, .fight-latest li")

    @contextmanager
    def within(self, clicks):
        before = self.clicks
        yield
        assert self.clicks - before <= clicks
        assert self.texts(".exil-problem") == []

    def comes_back(self):
        expect(self.page.locator("html")).to_have_attribute("data-state", "lost", timeout=10_000)
        expect(self.page.locator("html")).to_have_attribute("data-state", "live", timeout=40_000)
        driving.wait_until_live(self.page)

    def needs_no_scrolling(self):
        boxes = "[document.documentElement, ...document.querySelectorAll('.fight-order, .fight-card')]"
        return self.page.evaluate(f"{boxes}.every((box) => box.scrollHeight <= box.clientHeight)")
