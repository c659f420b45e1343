"""An action as it is entered, press by press. It is saved at each, so a reload comes back to the same question.

The action is played again from its start with what has been entered, and says itself what it still lacks.
"""

from collections.abc import Callable, Sequence
from functools import partial

from exil_core.campaign import Line, State
from exil_core.campaign.documents import DRAFTS
from exil_core.engine.dice import Dice, DieNeededError, Given, Seeded
from exil_core.engine.errors import ExilError
from exil_core.rules.combat.fight import ChoiceNeededError, Combatant, Option, Question
from exil_core.text import _, plural, typeset
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import trace
from exil_widgets.table.desk import Offer
from exil_widgets.table.fight.bout import Bout, view

FIELD = "a-"  # starts the name of a control whose value belongs to the action
WHO, DEED, TARGETS, DICE, CHOICES = "qui", "geste", "cibles", "des", "choix"

Values = dict[str, str]
Action = Callable[[State, Dice, Sequence[str]], Line]
# The action that these values declare, or None while they do not declare one yet.
Declare = Callable[[Values], Action | None]


def stored(bout: Bout) -> Values:
    values = bout.desk.state.find(DRAFTS, bout.scene) or {}
    who = bout.everyone.get(values.get(WHO, ""))
    return values if who and who.can_act else {}


def actor(bout: Bout) -> Combatant | None:
    """Whoever has begun an action, or else whose turn it is."""
    return bout.everyone.get(stored(bout).get(WHO, "")) or bout.fight.actor


def begin(bout: Bout, who: str) -> None:
    bout.desk.jot(bout.scene, {WHO: who})


class Entry:
    def __init__(self, bout: Bout, who: Combatant) -> None:
        self.bout, self.who, self.desk = bout, who, bout.desk
        self.declare: Declare = lambda values: None
        self.values = {WHO: who.id, **stored(bout)}
        typed = {name: value for name, value in self.desk.values.items() if name.startswith(FIELD)}
        self.desk.forget(FIELD)
        if typed:
            self.values |= typed | {CHOICES: ""}
            self.desk.jot(bout.scene, self.values)
        self.desk.preset(self.values)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    def noting(self, **changes: str) -> Callable[[], None]:
        """What a button runs to change the declaration. The dice are kept, and the choices that followed are not."""
        return partial(self.desk.jot, self.bout.scene, self.values | {CHOICES: ""} | changes)

    def advancing(self, **changes: str) -> Callable[[], None]:
        """The same, but the action is played if it lacks nothing more."""
        return partial(self._advance, self.values | {CHOICES: ""} | changes)

    def ask(self) -> None:
        """Show the dice so far, and ask for what comes next."""
        if self.desk.problems:
            return
        dice = Given(map(int, self[DICE].split()))
        outcome = self._tried(self.values, dice)
        if dice.thrown:
            self._thrown(dice)
        if isinstance(outcome, DieNeededError):
            self._pad(outcome)
        elif isinstance(outcome, ChoiceNeededError):
            self._options(outcome.question)
        elif isinstance(outcome, ExilError):
            self.desk.refuse(outcome.message)
        elif outcome:
            self.desk.add(view("preview", outcome.text))
            confirm = partial(self._advance, self.values)
            self.desk.offer([Offer("appliquer", _("Appliquer"), confirm, shortcut="enter", primary=True)])

    def _tried(self, values: Values, dice: Dice) -> Line | ExilError | None:
        try:
            action = self.declare(values)
            return action(self.desk.state.copy(), dice, values.get(CHOICES, "").split()) if action else None
        except ExilError as error:
            return error

    def _advance(self, values: Values) -> None:
        faces, choices = [int(face) for face in values.get(DICE, "").split()], values.get(CHOICES, "").split()
        complete = not self.desk.problems and isinstance(self._tried(values, Given(faces)), Line)
        if complete and (action := self.declare(values)):
            # Undoing comes back to the declaration and its dice, ready for another target or another pass.
            undone = {self.bout.scene: values | {CHOICES: ""}}
            self.desk.commit(lambda state: action(state, Given(faces), choices), undone)
        else:
            self.desk.jot(self.bout.scene, values)

    def _adding(self, name: str, value: object) -> None:
        self._advance(self.values | {name: f"{self[name]} {value}".strip()})

    def _thrown(self, dice: Given) -> None:
        faces, hint = self[DICE].split(), _("Ressaisir ce dé")
        self.desk.offer(
            (
                Offer(
                    f"reprendre:{at}",
                    str(die.face),
                    self.noting(**{DICE: " ".join(faces[:at])}),
                    die.purpose,
                    hint=hint,
                )
                for at, die in enumerate(dice.thrown)
            ),
            style="dice",
        )

    def _pad(self, needed: DieNeededError) -> None:
        faces = map(str, range(1, needed.sides + 1))
        keys = (Offer(f"de:{face}", face, partial(self._adding, DICE, face), shortcut=face) for face in faces)
        self.desk.offer(keys, needed.purpose, "pad desk-d12")

        def roll() -> None:
            self._adding(DICE, Seeded().roll(needed.purpose, needed.sides))

        self.desk.offer(
            [Offer("lancer", _("Lancer pour moi"), roll, shortcut="space", primary=True)], style="row desk-beside"
        )
        self.desk.add(view("keyboard"))

    def _options(self, question: Question) -> None:
        offers = (
            Offer(
                f"choix:{option.key}",
                option.label,
                partial(self._adding, CHOICES, option.key),
                _harm(option),
                digit(at),
                hint=typeset(option.detail),
            )
            for at, option in enumerate(question.options)
        )
        self.desk.offer(offers, question.prompt, "grid")
        if not self.desk.press:
            self.desk.add(view("so_far", question.options, trace(question.steps, self.bout.rules)))


def _harm(option: Option) -> Label:
    if option.kills:
        return _("tue sur le coup")
    return "" if option.damage is None else plural("{count} dommage", "{count} dommages", option.damage)


def digit(index: int) -> str:
    """The key that picks this one of a list."""
    return str(index + 1) if index < 9 else ""
