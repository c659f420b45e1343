"""Rolls that several characters make at once: a Talent, or their Détachement."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Literal

from exil_core.campaign.documents import Line, Record, Replay
from exil_core.campaign.party import records_of
from exil_core.campaign.state import State
from exil_core.engine.dice import Dice, DiceLike, Relabelled, as_dice
from exil_core.engine.errors import one_of
from exil_core.engine.trace import Step, Steps
from exil_core.rules.actions.cooperation import Cooperation, cooperate
from exil_core.rules.actions.entrants import side_of
from exil_core.rules.actions.opposition import Opposition, opposition
from exil_core.rules.attempts import attempt, sheet_modifier
from exil_core.rules.checks import Check
from exil_core.rules.d12 import D12
from exil_core.rules.detachment import Reaction, Shift, closing_roll, detachment_test, time_away
from exil_core.text import Text, _, few, shown

Manner = Literal["each", "together", "against"]
MANNERS: dict[Manner, Text] = {
    "each": _("Chacun pour soi"),
    "together": _("Marges additionnées"),
    "against": _("En opposition"),
}


def replay(level: int, rolled: Check) -> Replay:
    return Replay("check", {"level": level, "modifier": rolled.target - level, "dice": (rolled.die,)})


def signed_by(name: str, steps: Steps) -> Steps:
    """Steps that say whom they are about, for a line that concerns several people."""
    return tuple(step._replace(text=_about(name, step.text)) for step in steps)


def group_check(
    state: State,
    who: Iterable[int],
    talent: str,
    difficulty: int | str = 0,
    *,
    manner: Manner = "each",
    modifier: int = 0,
    physical: bool = False,
    dice: DiceLike = None,
) -> Line:
    """Each rolls with their own wounds and, if the action is `physical`, their armour."""
    records, rules, source = records_of(state, who), state.rules, as_dice(dice, D12)
    sheets = [record.character for record in records]
    if one_of(manner, _("Manière de lancer"), MANNERS) == "each":
        checks = tuple(
            attempt(sheet, talent, difficulty, modifier=modifier, physical=physical, dice=source, rules=rules)
            for sheet in sheets
        )
        text = _each_text(talent, records, checks)
        steps = tuple(s for one, rolled in zip(records, checks, strict=True) for s in signed_by(one.name, rolled.steps))
    else:
        sides = [side_of(one, talent, difficulty, modifier=modifier, physical=physical, rules=rules) for one in sheets]
        steps = tuple(step for sheet in sheets for step in sheet_modifier(sheet, physical=physical, rules=rules)[1])
        if manner == "together":
            effort = cooperate(sides, dice=source, rules=rules)
            text, checks, steps = _together_text(talent, effort), effort.checks, steps + effort.steps
        else:
            contest = opposition(sides, dice=source, rules=rules)
            text, checks, steps = _against_text(talent, records, contest), contest.checks, steps + contest.steps
    return Line(
        text, steps, tuple(replay(one.level(talent), rolled) for one, rolled in zip(sheets, checks, strict=True))
    )


def face_the_uncanny(state: State, who: Iterable[int], *, dice: DiceLike = None) -> Line:
    records = records_of(state, who)
    outcomes = _shift(state, records, dice, lambda score, die: detachment_test(score, dice=die, rules=state.rules))
    pairs = zip(records, outcomes, strict=True)
    shaken = [record.name for record, outcome in pairs if isinstance(outcome, Reaction) and outcome.shaken]
    text = _("Test de Détachement. Sous le choc : {names}.", names=few(shaken))
    return Line(text if shaken else _("Test de Détachement : personne ne s'émeut."), _working(records, outcomes))


def close_scenario(state: State, who: Iterable[int], *, dice: DiceLike = None) -> Line:
    records = records_of(state, who)
    outcomes = _shift(state, records, dice, lambda score, die: closing_roll(score, dice=die, rules=state.rules))
    text = _("Jet de fin de scénario. Détachement : {scores}.", scores=_scores(records, outcomes))
    return Line(text, _working(records, outcomes))


def stay_away(state: State, who: Iterable[int], months: float) -> Line:
    """Only the Détachement moves: `pass_time` is for wounds and the calendar."""
    records = records_of(state, who)
    outcomes = _shift(state, records, (), lambda score, __: time_away(score, months, rules=state.rules))
    text = _("{months} mois loin d'Exil. Détachement : {scores}.", months=months, scores=_scores(records, outcomes))
    return Line(text, _working(records, outcomes))


def _about(name: str, text: Text) -> Text:
    return _("{name} : {text}", name=name, text=text)


def _together_text(talent: str, effort: Cooperation) -> Text:
    return _(
        "{talent}, ensemble : {degree}, marge {margin:+}.", talent=talent, degree=effort.degree, margin=effort.margin
    )


def _against_text(talent: str, records: list[Record], contest: Opposition) -> Text:
    names = few([records[index].name for index in contest.winners])
    if contest.winner is None:
        return _("{talent}, en opposition : {names} finissent ex æquo.", talent=talent, names=names)
    return _("{talent}, en opposition : {names} l'emporte.", talent=talent, names=names)


def _each_text(talent: str, records: list[Record], checks: tuple[Check, ...]) -> Text:
    results = [
        str(
            _("{name} réussit ({margin:+})", name=record.name, margin=rolled.margin)
            if rolled.success
            else _("{name} échoue ({margin:+})", name=record.name, margin=rolled.margin)
        )
        for record, rolled in zip(records, checks, strict=True)
    ]
    return _("{talent} : {results}.", talent=talent, results=few(results))


def _shift(
    state: State, records: list[Record], dice: DiceLike, rule: Callable[[int, Dice], Reaction | Shift]
) -> list[Reaction | Shift]:
    source = as_dice(dice, D12)
    outcomes = [
        rule(record.character.detachment, Relabelled(source, partial(_about, record.name))) for record in records
    ]
    for record, outcome in zip(records, outcomes, strict=True):
        state.save(replace(record, character=replace(record.character, detachment=outcome.score, rules=state.rules)))
    return outcomes


def _working(records: list[Record], outcomes: list[Reaction | Shift]) -> tuple[Step, ...]:
    return tuple(s for record, one in zip(records, outcomes, strict=True) for s in signed_by(record.name, one.steps))


def _scores(records: list[Record], outcomes: list[Reaction | Shift]) -> Text:
    return few([f"{shown(record.name)} {outcome.score}" for record, outcome in zip(records, outcomes, strict=True)])
