"""A calculator is a plain function of a Form: it asks for each value, then shows what follows from them.

The function runs again from the top at every change, so bounds and lists may depend on earlier answers
and nothing on the page can be stale.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, overload

from markupsafe import Markup

from exil_core.engine.dice import Dice, DieNeededError, Seeded
from exil_core.engine.errors import ExilError, one_of
from exil_core.engine.house_rules import HouseRules
from exil_core.text import Text, _, fold, number, shown, signed, typeset
from exil_core.text.numbers import typed
from exil_widgets.html import macros
from exil_widgets.parts.fields import TAB, Field, Group, Label, parse_real, parse_whole
from exil_widgets.parts.jobs import Jobs, Work

T = TypeVar("T")
R = TypeVar("R", bound=HouseRules)

LONGEST_TEXT = 120
MOST_PADS = 3
WIDEST = 10**9


class Form:
    """`values` are the reader's changes, as text; `presets` are a chapter's own starting values."""

    def __init__(self, values: dict[str, str], presets: Mapping[str, str], pressed: str, jobs: Jobs) -> None:
        self.values = values
        self.drawn_from = dict(values)  # unless `values` are still these at the end, the function must run again
        self.body = Group()
        self.footer = Group(_("Règles maison"), folded=True)
        self.problems: list[Text] = []
        self.defaults: dict[str, str] = {}
        self.resettable = True
        self.tabbed = False
        self._presets = presets
        self._pressed = pressed
        self._jobs = jobs
        self._open = [self.body]

    def show(self, *views: Markup) -> None:
        """Add results, unless an input was refused: they would answer another question."""
        if not self.problems:
            self._open[-1].items.extend(views)

    def refuse(self, problem: Text) -> None:
        self.problems.append(problem)
        self.body.items.append(macros("parts/views.html").problem(problem))

    @contextmanager
    def group(self, title: Label = "", *, folded: bool = False, half: bool = False, place: str = "") -> Iterator[None]:
        """Groups that take turns in one named `place` are redrawn there, which is faster than moving them."""
        group = Group(title, folded, half, place)
        self._open[-1].items.append(group)
        with self._inside(group):
            yield

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """Read fields, and keep them in the address, without drawing them."""
        with self._inside(Group()):
            yield

    def slider(self, name: str, label: Label, lowest: int, highest: int, default: int, *, clamp: bool = False) -> int:
        """`clamp` is for bounds that follow other inputs: a value left outside them is brought back in."""
        value = self._whole(name, label, lowest, highest, default, clamp)
        written = signed(value) if lowest < 0 else number(value)
        self._add(Field("slider", name, label, str(value), written, lowest=lowest, highest=highest))
        return value

    def split(
        self, name: str, label: Label, total: int, default: int, sides: tuple[Label, Label], *, lowest: int = 0
    ) -> int:
        """Share `total` between two sides with one control. Gives the first side's part."""
        value = self._whole(name, label, lowest, total, default, clamp=True)
        first, rest = (_("{side} {n}", side=side, n=n) for side, n in zip(sides, (value, total - value), strict=True))
        self._add(Field("split", name, label, str(value), first, rest, lowest, total))
        return value

    def whole(self, name: str, label: Label, lowest: int, highest: int, default: int, *, clamp: bool = False) -> int:
        """A box between − and + buttons."""
        value = self._whole(name, label, lowest, highest, default, clamp)
        self._add(Field("number", name, label, typed(value) if clamp else self._raw(name), "", "", lowest, highest))
        return value

    def decimal(self, name: str, label: Label, lowest: float, highest: float, default: float) -> float:
        value = self._read(name, default, lambda text: parse_real(text, label, lowest, highest))
        self._add(Field("number", name, label, self._raw(name), lowest=lowest, highest=highest))
        return value

    def pick(
        self,
        name: str,
        label: Label,
        options: Mapping[T, Label],
        default: T | None = None,
        *,
        chips: bool = False,
        clamp: bool = False,
    ) -> T:
        """One key of `options`, the first by default. With `clamp`, a choice no longer offered gives the default."""
        if not options:
            raise ExilError(_("« {label} » : il n'y a encore rien à choisir.", label=label))
        keys = {as_text(key): key for key in options}
        fallback = default if default is not None and default in options else next(iter(options))

        def parse(text: str) -> T:
            if text in keys:
                return keys[text]
            found = next((key for written, key in keys.items() if fold(written) == fold(text) != ""), None)
            if isinstance(found, str):
                return keys[found]
            return fallback if clamp else keys[one_of(text, label, keys)]

        value = self._read(name, fallback, parse)
        listed = tuple((written, shown(options[key])) for written, key in keys.items())
        self._add(Field("chips" if chips else "select", name, label, as_text(value), options[value], options=listed))
        return value

    def tab(self, label: Label, tabs: Mapping[str, Label]) -> str:
        """The one part of a long calculator to draw. What was entered in the others stays in the address."""
        self.tabbed = True
        return self.pick(TAB, label, tabs, chips=True)

    def flag(self, name: str, label: Label, default: bool = False) -> bool:
        value = self._read(name, default, lambda text: one_of(text, label, ("oui", "non")) == "oui")
        self._add(Field("flag", name, label, as_text(value), _("oui") if value else _("non")))
        return value

    def text(self, name: str, label: Label, default: str = "") -> str:
        """An emptied box gives the default back."""
        value = self._read(name, shown(default), lambda text: text.strip()[:LONGEST_TEXT] or shown(default))
        self._add(Field("text", name, label, value, value, highest=LONGEST_TEXT))
        return default if value == shown(default) else value

    def peek(self, name: str, default: str) -> str:
        """What a text box further down holds, for a title that stands above it."""
        return self.values.get(name, self._presets.get(name, "")).strip()[:LONGEST_TEXT] or default

    def button(self, name: str, label: Label, *, primary: bool = False) -> bool:
        """True on the one run that follows a press."""
        self._add(Field("button", name, label, primary=primary))
        return self.pressed(name)

    def pressed(self, name: str) -> bool:
        """For a button that a result draws itself, with `data-press`."""
        return self._pressed == name

    def hidden(self, name: str, default: str = "") -> str:
        """A value with no control, which `store` or a `data-set` button sets and the address keeps."""
        return self._read(name, default, str)

    def store(self, name: str, value: object) -> None:
        """Set a value as if the reader had. Controls already drawn in this run are drawn again."""
        self.values[name] = as_text(value)

    def play(self, name: str, rule: Callable[[Dice], T], default: Iterable[int] = ()) -> T | None:
        """Run a rule with a control for each die that it asks for: `name1`, `name2`… None while one is missing."""
        faces = {f"{name}{index}": str(face) for index, face in enumerate(default, 1)}
        rolling = self._pressed == f"{name}-lancer"
        is_current = rolling and f"{name}1" not in self.defaults and self.values == self.drawn_from
        if rolling or self._pressed == f"{name}-vider":
            for known in [*faces, *self._presets, *self.values]:
                if known.startswith(name) and known[len(name) :].isdigit():
                    self.store(known, "")
        dice = _AskedDice(self, name, faces, Seeded() if rolling else None)
        try:
            return rule(dice)
        except DieNeededError:
            return None
        finally:
            self._add_dice(name, dice.fields)
            if is_current:  # nothing drawn so far has seen the old faces
                self.drawn_from, self._pressed = dict(self.values), ""

    @overload
    def later(self, work: Callable[..., Generator[float, None, T]], *arguments: Any) -> T | None: ...

    @overload
    def later(self, work: Callable[..., T], *arguments: Any) -> T | None: ...

    def later(self, work: Work[Any], *arguments: Any) -> Any:
        """The result of slow `work(*arguments)`, or None, with a pending mark, until it is ready.

        Arguments are hashable and say everything that the result depends on. A generator yields its progress,
        from 0 to 1, and returns its result.
        """
        if self.problems:
            return None
        job = self._jobs.ask(work, arguments)
        if not job.done:
            self.show(macros("parts/views.html").pending(job.progress))
        return job.result()

    def house_rules(self, rules: R, *switches: str) -> R:
        """Offer these switches at the foot of the calculator."""
        chosen: dict[str, Any] = {}
        with self._inside(self.footer):
            for name in switches:
                ruling, current = rules.switch(name), getattr(rules, name)
                title = typeset(ruling.title)
                if ruling.bounds:
                    chosen[name] = self.whole(ruling.id, title, *ruling.bounds, current)
                else:
                    readings = {reading.value: typeset(reading.label) for reading in ruling.readings}
                    chosen[name] = self.pick(ruling.id, title, readings, current)
        return rules if all(getattr(rules, name) == value for name, value in chosen.items()) else rules.but(**chosen)

    def face(self, name: str, purpose: Text, sides: int, default: str) -> int | None:
        """The face entered for one die, if any."""
        face = self._read(name, default, lambda text: str(parse_whole(text, purpose, 1, sides)) if text else "")
        return int(face) if face else None

    def _add_dice(self, name: str, fields: list[Field]) -> None:
        if not fields:
            return
        with self.group():
            for die in fields:
                die.kind = "pad" if len(fields) <= MOST_PADS else "select"
                self._add(die)
            self.button(f"{name}-lancer", _("Lancer pour moi"), primary=True)
            if len(fields) > 1:
                self.button(f"{name}-vider", _("Saisir mes dés"))

    def _whole(self, name: str, label: Label, lowest: int, highest: int, default: int, clamp: bool) -> int:
        if not clamp:
            return self._read(name, default, lambda text: parse_whole(text, label, lowest, highest))
        value = self._read(name, default, lambda text: parse_whole(text, label, -WIDEST, WIDEST))
        return min(max(value, lowest), highest)

    def _read(self, name: str, default: T, parse: Callable[[str], T]) -> T:
        self.defaults[name] = self._presets.get(name, as_text(default))
        text = self._raw(name)
        for group in self._open:
            group.changed |= text != self.defaults[name]
        try:
            return parse(text)
        except ExilError as error:
            self.refuse(error.message)
            return default

    def _raw(self, name: str) -> str:
        return self.values.get(name, self.defaults[name])

    def _add(self, field: Field) -> None:
        self._open[-1].items.append(field)

    @contextmanager
    def _inside(self, group: Group) -> Iterator[None]:
        self._open.append(group)
        try:
            yield
        finally:
            self._open.pop()


class _AskedDice(Dice):
    """Dice that the reader enters one by one, or has rolled."""

    def __init__(self, form: Form, name: str, defaults: dict[str, str], roller: Dice | None) -> None:
        self._form, self._name, self._defaults, self._roller = form, name, defaults, roller
        self.fields: list[Field] = []

    def roll(self, purpose: Text, sides: int, cuts: tuple[int, ...] | None = None) -> int:
        name = f"{self._name}{len(self.fields) + 1}"
        if self._roller:
            self._form.store(name, self._roller.roll(purpose, sides))
        face = self._form.face(name, purpose, sides, self._defaults.get(name, ""))
        faces = tuple((str(side), str(side)) for side in range(1, sides + 1))
        self.fields.append(Field("pad", name, purpose, str(face or ""), str(face or "—"), options=faces))
        if face is None:
            raise DieNeededError(purpose, sides)
        return face


def as_text(value: object) -> str:
    """A value as the page's address writes it."""
    if isinstance(value, bool):
        return "oui" if value else "non"
    return typed(value, 6) if isinstance(value, float) else str(value)
