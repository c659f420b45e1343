"""Drives a panel through the messages that its browser half sends, and reads what it shows."""

import logging
import random
from functools import lru_cache

from bs4 import BeautifulSoup


def plain(text):
    """Text with ordinary spaces and apostrophes, as a test types it."""
    return " ".join(str(text).replace("’", "'").split())


class _Reraise(logging.Handler):
    """A panel hides a crash behind a polite message; a test must see it."""

    def emit(self, record):
        raise record.exc_info[1]


class Driver:
    def __init__(self, panel):
        self.panel = panel

    def set(self, **values):
        """Change controls that are on the page."""
        for name in values:
            assert self.page.select(f'[name="{name}"]'), f"no control {name!r} among {list(self.controls)}"
            self.send(set={name: {"True": "oui", "False": "non"}.get(str(values[name]), str(values[name]))})
        return self

    def link(self, **values):
        """Arrive with these values in the address."""
        return self.send(set={name: str(value) for name, value in values.items()})

    def press(self, name):
        assert name in self.buttons, f"no button {name!r} among {self.buttons}"
        return self.send(press=name)

    def finish(self):
        """Wait for what is pending."""
        while self.panel.view["pending"]:
            self.send(work=True)
        return self

    def send(self, **event):
        logger, handler = logging.getLogger("exil_widgets"), _Reraise(logging.ERROR)
        logger.addHandler(handler)
        try:
            self.panel.receive(event)
        finally:
            logger.removeHandler(handler)
        return self

    @property
    def page(self):
        """Shared between readers of the same HTML: do not alter it."""
        return _parsed(self.panel.view["html"])

    @property
    def controls(self):
        """Each control's name, with values that a reader can give it: all of a list, the ends and middle of a range."""
        found = {}
        for control in self.page.find_all(["input", "select"], attrs={"name": True}):
            found.setdefault(control["name"], []).extend(control_values(control))
        return found

    @property
    def buttons(self):
        tags = (tag.attrs for tag in self.page.find_all())
        return [tag["data-press"] for tag in tags if "data-press" in tag and "disabled" not in tag]

    @property
    def text(self):
        """The results, without the controls and the folded text of rulings."""
        return " ".join(self.texts(".exil-result"))

    @property
    def problems(self):
        return self.texts(".exil-problem")

    def texts(self, selector):
        return [plain(found.get_text(" ")) for found in _without_folded(self.panel.view["html"]).select(selector)]


def walk(driver, steps):
    """The panel's HTML at first, and after each of some seeded gestures."""
    chance = random.Random(driver.panel.view["key"])
    for _ in range(steps):
        yield driver.panel.view["html"]
        page = driver.page
        typed = {
            tag["name"] for tag in page.select("input[name]:not([min], [data-lowest], [type=radio], [type=checkbox])")
        }
        controls = [(name, values) for name, values in driver.controls.items() if name not in typed and values]
        if driver.buttons and (not controls or chance.random() < 0.4):
            driver.press(chance.choice(driver.buttons))
        elif controls:
            name, values = chance.choice(controls)
            driver.link(**{name: chance.choice(values)})
    yield driver.panel.view["html"]


@lru_cache(maxsize=4)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


@lru_cache(maxsize=4)
def _without_folded(html):
    page = BeautifulSoup(html, "html.parser")
    for folded in page.select(".exil-ruling > p"):
        folded.decompose()
    return page


def control_values(control):
    if control.name == "select":
        return [option["value"] for option in control.find_all("option")]
    if control["type"] == "radio":
        return [control["value"]]
    if control["type"] == "checkbox":
        return ["oui", "non"]
    lowest, highest = control.get("min", control.get("data-lowest")), control.get("max", control.get("data-highest"))
    if lowest is None:
        return ["<img src=x onerror=alert(1)>", "{x} $x$", ""]
    return [lowest, str(round((float(lowest) + float(highest)) / 2)), highest]
