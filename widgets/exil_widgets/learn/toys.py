"""What lessons are made of: a guess, a die to tap, and a thousand throws against the exact odds."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeVar
from zlib import crc32

from markupsafe import Markup

from exil_core.engine.dice import Dice, DieNeededError, Given, Seeded
from exil_core.rules.character import Character
from exil_core.rules.d12 import D12, FACES
from exil_core.rules.health import STATES, health, state_ranges
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, plural, shown
from exil_widgets.html import macros
from exil_widgets.learn.questions import ask, tapped
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Tone, note, verdict

H = TypeVar("H", bound=Hashable)

GUESS = _("Devinez")
BATCHES = (1, 10, 1000)
MOST_THROWS = 100_000

_STATE_TONES = dict(zip(STATES, ("good", "good", "accent", "bad", "muted"), strict=True))
_HEADROOM = Fraction(4, 3)


class Outcome(NamedTuple):
    """`label` stands under its bar, and `name` tells it when it has just fallen."""

    label: Label
    tone: Tone
    name: Label = ""


class _Column(NamedTuple):
    label: Label
    tone: Tone
    seen: Fraction
    exact: Fraction
    height: float
    mark: float
    last: bool


def guess(form: Form, situation: Text, asked: Text, options: Mapping[H, Label], right: H, why: Text) -> None:
    form.resettable = False
    ask(form, situation, asked)
    given = tapped(form, {str(key): shown(label) for key, label in options.items()}, str(right))
    if given == str(right):
        form.show(verdict(_("Bien vu ! {why}", why=why), "good"))
    elif given:
        form.show(verdict(_("Eh non ! {why}", why=why)))


def out_of_a_hundred(chance: Fraction, decoys: Sequence[int]) -> tuple[dict[int, str], int]:
    """The options of a guess at a chance, and the right one."""
    right = round(100 * chance)
    return {value: str(value) for value in sorted({right, *decoys})}, right


def tap_die(form: Form, name: str, label: Label, default: int, outcome: Callable[[int], Face]) -> int:
    face = form.face(name, _("Dé"), D12, str(default)) or default
    form.show(macros("learn/toys.html").die(name, label, [outcome(each) for each in FACES], face))
    return face


def equation(*terms: tuple[Label, Label]) -> Markup:
    """Large figures and signs, each above what it stands for."""
    return macros("learn/toys.html").equation(terms)


def gauge(character: Character, rules: Rulebook) -> Markup:
    """A notch for each PdS, grouped by state of health."""
    ranges = state_ranges(character.physique, rules)
    stretches = [(_STATE_TONES[state], [pds for pds in ranges[state][::-1] if pds > 0]) for state in STATES[::-1]]
    return macros("learn/toys.html").gauge(character.name, health(character, rules), stretches)


def throws(
    form: Form, rule: Callable[[Dice], H], exact: Mapping[H, Fraction], outcomes: Mapping[H, Outcome], axis: Label = ""
) -> None:
    """Run `rule` on fresh dice as often as the reader likes. The count starts again when the odds change."""
    chances = [exact.get(outcome, Fraction(0)) for outcome in outcomes]
    stamp = crc32(repr([*outcomes, *chances]).encode()) % 10**6
    last, *counts = _counted(form.hidden("lancers"), stamp, len(outcomes))
    batch = next((size for size in BATCHES if form.pressed(f"lancer{size}")), 0)
    if batch:
        fallen = _thrown(rule, batch, Seeded())
        fresh, kept = Counter(fallen), sum(counts) < MOST_THROWS
        counts = [count * kept + fresh[outcome] for count, outcome in zip(counts, outcomes, strict=True)]
        last = list(outcomes).index(fallen[0]) + 1 if batch == 1 else 0
        form.store("lancers", ".".join(map(str, [stamp, last, *counts])))
    columns = _columns(list(outcomes.values()), counts, chances, last)
    form.show(macros("learn/toys.html").tally(columns, axis))
    with form.group():
        for size in BATCHES:
            label = _("Lancer") if size == 1 else _("{count} fois", count=size)
            form.button(f"lancer{size}", label, primary=size == 1)
    fell = [outcome.name or outcome.label for outcome in outcomes.values()][last - 1] if last else ""
    form.show(verdict(_comment(sum(counts), columns, fell), "muted") if any(counts) else note(_("À vous de lancer.")))


def _thrown(rule: Callable[[Dice], H], count: int, dice: Dice) -> list[H]:
    """Every die is rolled, but the rule runs only on faces that it has yet to see."""

    @cache
    def outcome(faces: tuple[int, ...]) -> H | DieNeededError:
        try:
            return rule(Given(faces))
        except DieNeededError as needed:
            return needed

    def throw() -> H:
        faces: tuple[int, ...] = ()
        while isinstance(found := outcome(faces), DieNeededError):
            faces += (dice.roll(found.purpose, found.sides),)
        return found

    return [throw() for __ in range(count)]


def _counted(text: str, stamp: int, outcomes: int) -> list[int]:
    """Which outcome fell last, from 1, then each one's count."""
    if re.fullmatch(rf"{stamp}(\.[0-9]{{1,6}}){{{outcomes + 1}}}", text):
        numbers = [int(part) for part in text.split(".")[1:]]
        if numbers[0] <= outcomes:
            return numbers
    return [0] * (outcomes + 1)


def _columns(outcomes: Sequence[Outcome], counts: list[int], chances: list[Fraction], last: int) -> list[_Column]:
    shares = [Fraction(count, sum(counts) or 1) for count in counts]
    top = max(min(Fraction(1), max(chances) * _HEADROOM), *shares)
    return [
        _Column(
            label, tone, seen, exact, round(float(100 * seen / top), 1), round(float(100 * exact / top), 1), at == last
        )
        for at, ((label, tone, __), seen, exact) in enumerate(zip(outcomes, shares, chances, strict=True), 1)
    ]


def _comment(total: int, columns: Sequence[_Column], fell: Label) -> Text:
    if fell:
        return _("Lancer n° {count} : {outcome}.", count=total, outcome=fell)
    gap = round(float(100 * max(abs(column.seen - column.exact) for column in columns)), 1)
    return plural(
        "{total} lancers : au plus {count} point d'écart avec les chances exactes.",
        "{total} lancers : jusqu'à {count} points d'écart avec les chances exactes.",
        gap,
        total=total,
    )
