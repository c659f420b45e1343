"""A text that stays in the reader's browser.

The browser sends what it holds with every event and stores what comes back, so each tab builds on the others' work.
"""

from exil_widgets.html import macros
from exil_widgets.parts.form import Form

FIELD = "memoire"
_GREETED = "accueilli"


def recall(form: Form, slot: str) -> str:
    """What this browser keeps under `slot`. It may be empty or damaged."""
    text = form.values.get(FIELD, "")
    form.resettable = False
    form.body.items.append(macros("learn/memory.html").kept(slot, text))
    return text


def just_arrived(form: Form) -> bool:
    """True once, when the browser first tells what it keeps."""
    arrived = FIELD in form.values and _GREETED not in form.values
    if arrived:
        form.store(_GREETED, True)
    return arrived


def remember(form: Form, text: str) -> None:
    form.store(FIELD, text)
