"""The fight's rules as actions of the campaign. A combatant's id is its record's, as text."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from exil_core.campaign.documents import DRAFTS, Line, Replay
from exil_core.campaign.scenes import fight_of, keep_fight
from exil_core.campaign.state import State
from exil_core.engine.dice import DiceLike, Given, as_dice
from exil_core.engine.trace import Step
from exil_core.rules.combat import fight as fighting
from exil_core.rules.combat.fight import STATUS_NAMES, Attack, Combatant, Question
from exil_core.rules.combat.fight.choices import ChoicesLike, as_chooser
from exil_core.rules.combat.fight.draft import Played
from exil_core.rules.d12 import D12
from exil_core.rules.health import health
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, listed


def play(state: State, scene: int, rule: Callable[..., Played], *args: Any, **kwargs: Any) -> Line:
    """Any function of `rules.combat.fight` that needs no dice: `play(state, scene, hold, "3")`."""
    fight, steps = rule(fight_of(state, scene), *args, **kwargs, rules=state.rules)
    keep_fight(state, scene, fight)
    return Line(steps[0].text, steps)


def roll(state: State, scene: int, rule: Callable[..., Played], subject: Any, *, dice: DiceLike = None) -> Line:
    """`flee`, `clear_jam` or `roll_off_tie`, whose last step tells how it went."""
    thrown = Given((), then=as_dice(dice, D12))
    steps = play(state, scene, rule, subject, dice=thrown).steps
    state.drop(DRAFTS, scene)
    if rule is not fighting.clear_jam:
        return Line(steps[-1].text, steps)
    who = fight_of(state, scene)[subject]
    check = {"level": who.character.level("Bricoleur"), "modifier": who.penalty, "dice": (thrown.thrown[0].face,)}
    return Line(steps[-1].text, steps, (Replay("check", check),))


def declare_splits(state: State, scene: int, poffs: Mapping[str, int]) -> Line:
    """Take in several declarations at once, wherever they were made. The game master may do so at any moment."""
    fight, steps = fight_of(state, scene), list[Step]()
    for who, poff in poffs.items():
        fight, said = fighting.declare_split(fight, who, poff, late=True, rules=state.rules)
        steps += said
    keep_fight(state, scene, fight)
    if len(steps) == 1:
        return Line(steps[0].text, tuple(steps))
    return Line(_("Attitudes choisies : {names}.", names=listed(fight[who].name for who in poffs)), tuple(steps))


def adjust(state: State, /, scene: int, who: str, **changes: Any) -> Line:
    """Set by hand anything that `override` takes."""
    before = fight_of(state, scene)
    fight, steps = fighting.override(before, who, **changes, rules=state.rules)
    keep_fight(state, scene, fight)
    name = fight[who].name
    if effects := _effects(before[who], fight[who], state.rules):
        return Line(_("À la main : {effects}.", effects=_joined(effects)), steps)
    if changes.keys() == {"hidden"}:
        hides = _("{name} se tient hors de vue.", name=name)
        return Line(hides if changes["hidden"] else _("{name} se montre.", name=name), steps)
    return Line(steps[0].text, steps)


def attack(state: State, scene: int, action: Attack, *, dice: DiceLike = None, choices: ChoicesLike = ()) -> Line:
    """Like the rule, it raises `DieNeededError` or `ChoiceNeededError` for what it lacks."""
    before, recorder = fight_of(state, scene), _Recorder(dice, choices)
    fight, steps = fighting.attack(
        before, action, dice=recorder.dice, choices=recorder.choose, witness=recorder.witness, rules=state.rules
    )
    keep_fight(state, scene, fight)
    pairs = zip(before.combatants, fight.combatants, strict=True)
    effects = [
        *recorder.passes,
        *(text for one, now in pairs if one is not now for text in _effects(one, now, state.rules)),
    ]
    fields = {
        "name": before[action.who].name,
        "targets": listed(before[target.id].name for target in action.targets),
        "effects": _joined(effects) if effects else _("aucune blessure"),
    }
    if ally := fighting.misdirected_at(before, action.who):
        text = _("Le coup perdu de {name} part sur {targets} : {effects}.", **fields | {"targets": before[ally].name})
    elif action.burst:
        text = _("{name} tire une rafale sur {targets} : {effects}.", **fields)
    elif recorder.replays[0].rule == "shoot":
        text = _("{name} tire sur {targets} : {effects}.", **fields)
    else:
        text = _("{name} attaque {targets} : {effects}.", **fields)
    return Line(text, steps, recorder.finished())


class _Recorder:
    """Shares an attack's dice and passes out among its blows."""

    def __init__(self, dice: DiceLike, choices: ChoicesLike) -> None:
        self.dice = Given((), then=as_dice(dice, D12))
        self.replays: list[Replay] = []
        self.passes: list[Text] = []
        self._choose = as_chooser(choices)
        self._first_dice: list[int] = []

    def witness(self, rule: str, arguments: dict[str, Any]) -> None:
        self.replays.append(Replay(rule, arguments))
        self._first_dice.append(len(self.dice.thrown) if rule == "strike" else 0)  # one die serves a whole volley

    def choose(self, question: Question) -> str:
        key = self._choose(question)
        if question.kind == "pass":
            rule, arguments = self.replays[-1]
            self.replays[-1] = Replay(rule, {**arguments, "choice": key})
            name = next(option.label for option in question.options if option.key == key)
            self.passes.append(_("« {name} »", name=name))
        return key

    def finished(self) -> tuple[Replay, ...]:
        faces = tuple(die.face for die in self.dice.thrown)
        ends = [*(start or None for start in self._first_dice[1:]), None]
        return tuple(
            Replay(rule, {**arguments, "dice": faces[start:end]})
            for (rule, arguments), start, end in zip(self.replays, self._first_dice, ends, strict=True)
        )


def _effects(before: Combatant, now: Combatant, rules: Rulebook) -> list[Text]:
    """What a reader of the log wants first: PdS, and who is out."""
    had, has = (health(one.character, rules).pds for one in (before, now))
    texts = [_("{name} passe de {had} à {has} PdS", name=now.name, had=had, has=has)] if had != has else []
    if now.status != before.status:
        texts.append(_("{name} : « {status} »", name=now.name, status=STATUS_NAMES[now.status]))
    return texts


def _joined(texts: Sequence[Text]) -> Text:
    """Each part stays a sentence of its own, to be translated later. Halving keeps a long list shallow."""
    half = len(texts) // 2
    return _("{first}, {second}", first=_joined(texts[:half]), second=_joined(texts[half:])) if half else texts[0]
