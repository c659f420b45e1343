"""Documents as JSON. An object names its class under "$", and leaves out the fields that are at their default."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from numbers import Integral
from typing import Any

from exil_core.campaign.documents import Line, Record, Replay, Scene, Seat, Undertaking
from exil_core.engine.trace import Step
from exil_core.rules.actions.extended import Quota, Task
from exil_core.rules.character import Character
from exil_core.rules.combat.fight.state import Carried, Combatant, Edge, Effect, Fight
from exil_core.rules.equipment import Armour, Shield, Weapon
from exil_core.rules.experience import Experience, Talent
from exil_core.rules.health.ailments import Ailment
from exil_core.rules.health.patient import Condition, Illness, Recovery
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text
from exil_core.text.phrases import Phrase, phrase

STORED: tuple[Any, ...] = (
    *(Record, Character, Weapon, Armour, Shield, Talent, Experience, Condition, Illness, Ailment, Recovery),
    *(Scene, Seat, Fight, Combatant, Carried, Edge, Effect, Undertaking, Task, Quota),
    *(Line, Replay, Step, Text),
)
_PLAIN = frozenset({str, int, float, bool, type(None)})


def defaults(stored: Any) -> dict[str, Any]:
    """Each field of a stored class, with its default or MISSING."""
    if is_dataclass(stored):
        return {f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(stored)}
    return {name: stored._field_defaults.get(name, MISSING) for name in stored._fields}


_DEFAULTS = {stored: defaults(stored) for stored in STORED}
_BUILDERS: dict[str, Any] = {stored.__name__: stored for stored in STORED} | {
    "Rulebook": lambda switches, **others: Rulebook(**others, **switches),
    "Fraction": Fraction,
    "Phrase": phrase,
    "Pairs": lambda pairs: dict(pairs),
}


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def encode(value: object) -> str:
    return compact(_data(value))


def decode(text: str) -> Any:
    return _value(json.loads(text))


def _data(value: Any) -> Any:
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is Phrase:
        return {"$": "Phrase", "french": str(value), "context": value.context}
    if kind is Text:
        return {"$": "Text", "template": value.template, "fields": {n: _field(v) for n, v in value.fields.items()}}
    if kind in _DEFAULTS:
        data = {"$": kind.__name__}
        for name, default in _DEFAULTS[kind].items():
            if (held := getattr(value, name)) != default:
                data[name] = _data(held)
        return data
    if kind is tuple or kind is list:
        return [_data(item) for item in value]
    if isinstance(value, Mapping):
        if "$" in list(value):
            return {"$": "Pairs", "pairs": _data(list(value.items()))}
        return {key: _data(item) for key, item in value.items()}
    if kind is Rulebook:
        return {"$": "Rulebook"} | {name: _data(getattr(value, name)) for name in ("switches", "figures", "additions")}
    if kind is Fraction:
        return {"$": "Fraction", "numerator": value.numerator, "denominator": value.denominator}
    raise TypeError(f"A campaign cannot store {kind.__name__}")


def _field(value: object) -> Any:
    """A sentence's field keeps its number or its own sentence; anything else is kept as it reads."""
    if type(value) in _PLAIN or isinstance(value, Text | Phrase | Fraction):
        return _data(value)
    return int(value) if isinstance(value, Integral) else str(value)


def _value(data: Any) -> Any:
    if type(data) is list:
        return tuple([item if type(item) in _PLAIN else _value(item) for item in data])
    if type(data) is not dict:
        return data
    values = {name: item if type(item) in _PLAIN else _value(item) for name, item in data.items()}
    return _BUILDERS[values.pop("$")](**values) if "$" in values else values
