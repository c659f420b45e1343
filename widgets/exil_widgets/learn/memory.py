"""A text that stays in the reader's browser.

The browser sends what it holds with every event and stores what comes back, so each tab builds on the others' work.
"""

import json
from contextlib import suppress

from exil_widgets.html import macros
from exil_widgets.parts.form import LONGEST_TEXT, Form

FIELD = "memoire"
_GREETED = "accueilli"
_FOUND = "trouve"
_VERSION = 1
_MOST_FIELDS = 100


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


def keep_fields(form: Form, slot: str) -> None:
    """Start where the reader left this calculator, unless a link says otherwise. Following one replaces nothing."""
    text = recall(form, slot)
    if just_arrived(form):
        if not _fields(form):
            form.values.update(_stored_fields(text))
        form.store(_FOUND, json.dumps(_fields(form)))
    elif form.values.get(_FOUND) not in (None, json.dumps(_fields(form))):
        form.store(_FOUND, json.dumps(_fields(form)))
        remember(form, json.dumps({"version": _VERSION, "fields": _fields(form)}))


def _fields(form: Form) -> dict[str, str]:
    return {name: value for name, value in form.values.items() if name not in (FIELD, _GREETED, _FOUND)}


def _stored_fields(text: str) -> dict[str, str]:
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        stored = json.loads(text)
        if stored["version"] == _VERSION:
            fields = list(stored["fields"].items())[:_MOST_FIELDS]
            return {name: value[:LONGEST_TEXT] for name, value in fields if isinstance(value, str)}
    return {}
