"""What a reader without a mouse or without sharp eyes needs: axe-core's verdict, and a keyboard that is watched."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.driving import wait_until_answered

MOST_TABS = 150

_SHOW_THEME = "(theme) => { document.documentElement.dataset.theme = theme }"
_FOCUS_SHOWS = """() => {
  const focused = document.querySelector("main :focus-visible, .page-skip:focus-visible");
  if (!focused) return false;
  const ringed = getComputedStyle(focused).opacity === "0" ? focused.nextElementSibling : focused;
  const { top, bottom, width } = focused.getBoundingClientRect();
  return getComputedStyle(ringed).outlineStyle !== "none" && width > 0 && bottom > 0 && top < innerHeight;
}"""
_KEY_TOWARDS = """(control) => {
  const focused = document.activeElement;
  if (control === focused || (control.type === "radio" && control.name === focused.name)) return "";
  return control.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}"""


def serious_faults(page):
    """What axe-core rates serious or critical, in both themes. The dark one only changes colours."""
    faults = []
    for theme, options in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        page.evaluate(_SHOW_THEME, theme)
        found = (
            Axe().run(page, options={"resultTypes": ["violations"], "preload": False, **options}).response["violations"]
        )
        faults += [
            f"{theme}, {fault['id']}: {node['html'][:150]} {node['failureSummary']}"
            for fault in found
            for node in fault["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
    return faults


class Keyboard:
    """Only presses keys, and checks after each answer that the focus is still on screen with its ring."""

    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            wait_until_answered(self.page)
            assert self.page.evaluate(_FOCUS_SHOWS), f"the focus is lost after {key}"

    def reach(self, control):
        """Tab to a control, or to its group of radio buttons, forwards or backwards."""
        handle = control.element_handle()
        for _ in range(MOST_TABS):
            if not (key := handle.evaluate(_KEY_TOWARDS)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not lead to {control}")

    def use(self, control, *keys):
        self.reach(control)
        self.press(*keys or ["Enter"])
