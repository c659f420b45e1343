"""The test against a difficulty: its grades, its odds, a performance and the oracle."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from exil_core.companions.aura.chances import roll_odds
from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, Keep, Roll, figure, kept, roll, roll_steps, step
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, plural


@dataclass(frozen=True, kw_only=True)
class Difficulty(Row):
    value: int
    quality: str


DIFFICULTIES = DATA.table("difficulties", Difficulty)
ACTION_FIGURES = DATA.table("action_figures", Figure)


class Grade(IntEnum):
    REMARKABLE_FAILURE = -3
    FAILURE = -2
    NARROW_FAILURE = -1
    STATUS_QUO = 0
    NARROW_SUCCESS = 1
    SUCCESS = 2
    REMARKABLE_SUCCESS = 3


GRADES = {
    Grade.REMARKABLE_SUCCESS: _("Réussite remarquable"),
    Grade.SUCCESS: _("Réussite"),
    Grade.NARROW_SUCCESS: _("Réussite de justesse"),
    Grade.STATUS_QUO: _("Statu quo"),
    Grade.NARROW_FAILURE: _("Échec de justesse"),
    Grade.FAILURE: _("Échec"),
    Grade.REMARKABLE_FAILURE: _("Échec remarquable"),
}
ANSWERS = {
    Grade.REMARKABLE_SUCCESS: _("Oui, et…"),
    Grade.SUCCESS: _("Oui"),
    Grade.NARROW_SUCCESS: _("Oui, mais…"),
    Grade.NARROW_FAILURE: _("Non, mais…"),
    Grade.FAILURE: _("Non"),
    Grade.REMARKABLE_FAILURE: _("Non, et…"),
}


@dataclass(frozen=True)
class Check:
    """A critical decides `success` whatever the sign of `margin`."""

    roll: Roll
    total: int
    margin: int
    grade: Grade
    benefits: int
    working: Steps
    effects: Steps

    @property
    def steps(self) -> Steps:
        return self.working + self.effects

    @property
    def success(self) -> bool:
        return self.grade > 0


@dataclass(frozen=True)
class Answer:
    text: Text | str
    steps: Steps


def difficulty_value(difficulty: int | str, rules: Rulebook = STANDARD) -> int:
    """A difficulty given by its figure or by its name."""
    return rules[DIFFICULTIES][difficulty].value if isinstance(difficulty, str) else figure(difficulty, _("Difficulté"))


def score_of(characteristic: int, trait: int = 0, *, loosely: bool = False) -> int:
    """A trait that only `loosely` applies counts for half; a negative one is a penalty."""
    counted = figure(trait, _("Trait"))
    return figure(characteristic, _("Caractéristique")) + (int(counted / 2) if loosely else counted)


def grade(margin: int, critical: int, rules: Rulebook = STANDARD, *, tie_succeeds: bool = False) -> Grade:
    side = (margin > 0) - (margin < 0)
    if critical and side != critical:
        return Grade(critical * Grade.SUCCESS)
    if not margin:
        return Grade.SUCCESS if tie_succeeds or rules.simple_pass else Grade.STATUS_QUO
    if abs(margin) >= rules.figure(ACTION_FIGURES, "remarkable"):
        return Grade(side * Grade.REMARKABLE_SUCCESS)
    narrow = abs(margin) <= rules.figure(ACTION_FIGURES, "narrow") and not critical and not rules.simple_pass
    return Grade(side * (Grade.NARROW_SUCCESS if narrow else Grade.SUCCESS))


def check(
    score: int,
    difficulty: int | str,
    *,
    advantages: int = 0,
    tie_succeeds: bool = False,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Check:
    """`score` is all that is added to the die. `tie_succeeds` where a statu quo would make no sense."""
    keep, score, target = kept(advantages), figure(score, _("Score")), difficulty_value(difficulty, rules)
    rolled = roll(as_dice(dice, D10), Hand(keep), _("Jet"))
    return judge(rolled, score + rolled.value, total_steps(rolled, keep, score), target, rules, tie_succeeds)


def judge(rolled: Roll, total: int, told: Steps, target: int, rules: Rulebook, tie_succeeds: bool = False) -> Check:
    """`told` is how the total came about."""
    margin = total - target
    result = grade(margin, rolled.critical, rules, tie_succeeds=tie_succeeds)
    benefits = margin // rules.figure(ACTION_FIGURES, "remarkable") if result is Grade.REMARKABLE_SUCCESS else 0
    compared = _("Contre {target}, marge de {margin:+}. {grade}.", target=target, margin=margin, grade=GRADES[result])
    working = (*told, step(compared, ruling=None if margin else "A1"))
    return Check(rolled, total, margin, result, benefits, working, tuple(_effects(rolled, result, benefits, rules)))


def total_steps(rolled: Roll, keep: Keep, score: int) -> Steps:
    text = _(
        "Score {score}, dés {value:+} : total {total}.", score=score, value=rolled.value, total=score + rolled.value
    )
    return (*roll_steps(rolled, keep), step(text))


def grade_odds(
    score: int, difficulty: int | str, *, advantages: int = 0, tie_succeeds: bool = False, rules: Rulebook = STANDARD
) -> Distribution[Grade]:
    needed = difficulty_value(difficulty, rules) - figure(score, _("Score"))
    return roll_odds(
        lambda rolled: grade(rolled.value - needed, rolled.critical, rules, tie_succeeds=tie_succeeds),
        Hand(kept(advantages)),
        needed + rules.figure(ACTION_FIGURES, "remarkable"),
    )


def success_odds(
    score: int, difficulty: int | str, *, advantages: int = 0, tie_succeeds: bool = False, rules: Rulebook = STANDARD
) -> Fraction:
    """The exact chance of exceeding the difficulty. A double 10 always does, and a double 1 never."""
    needed = difficulty_value(difficulty, rules) - figure(score, _("Score"))
    return roll_odds(
        lambda rolled: grade(rolled.value - needed, rolled.critical, rules, tie_succeeds=tie_succeeds) > 0,
        Hand(kept(advantages)),
    ).chance()


def value_odds(ceiling: int, *, advantages: int = 0) -> Distribution[int]:
    """What the dice are worth. There is no highest value: `ceiling` stands for itself and all above it."""
    ceiling = figure(ceiling, _("Plafond"))
    return roll_odds(lambda rolled: min(rolled.value, ceiling), Hand(kept(advantages)), ceiling)


def quality(total: int, rules: Rulebook = STANDARD) -> str:
    rows = list(rules[DIFFICULTIES].values())
    return next((row for row in reversed(rows) if row.value <= total), rows[0]).quality


def perform(score: int, *, advantages: int = 0, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Answer:
    keep, score = kept(advantages), figure(score, _("Score"))
    rolled = roll(as_dice(dice, D10), Hand(keep), _("Jet"))
    name = quality(score + rolled.value, rules)
    return Answer(name, (*total_steps(rolled, keep, score), step(_("Qualité : {name}.", name=name), ruling="A8")))


def quality_odds(score: int, *, advantages: int = 0, rules: Rulebook = STANDARD) -> Distribution[str]:
    ceiling = max(row.value for row in rules[DIFFICULTIES].values()) - figure(score, _("Score"))
    return roll_odds(lambda rolled: quality(score + rolled.value, rules), Hand(kept(advantages)), ceiling)


def oracle(*, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Answer:
    source, steps = as_dice(dice, D10), list[Step]()
    while True:
        asked = check(*_oracle_figures(rules), dice=source, rules=rules)
        steps += asked.working
        if asked.grade is not Grade.STATUS_QUO:
            return Answer(ANSWERS[asked.grade], tuple(steps))
        steps.append(step(_("On relance.")))


def oracle_odds(rules: Rulebook = STANDARD) -> Distribution[Grade]:
    """After as many new throws as it takes."""
    once = grade_odds(*_oracle_figures(rules), rules=rules)
    answered = once.chance()
    return Distribution((result, chance / answered) for result, chance in once.items() if result)


def _oracle_figures(rules: Rulebook) -> tuple[int, int]:
    return rules.figure(ACTION_FIGURES, "oracle_score"), rules.figure(ACTION_FIGURES, "oracle_difficulty")


def _effects(rolled: Roll, result: Grade, benefits: int, rules: Rulebook) -> Iterator[Step]:
    if benefits and rules.momentum:
        yield step(_("La prochaine action se fera avec un avantage."), ruling="A5")
    elif benefits:
        yield step(plural("{count} bénéfice s'ajoute au succès.", "{count} bénéfices s'ajoutent au succès.", benefits))
    elif result is Grade.REMARKABLE_FAILURE and rules.momentum:
        yield step(_("La prochaine action se fera avec un désavantage."), ruling="A5")
    elif result is Grade.REMARKABLE_FAILURE:
        yield step(_("Un désagrément s'ajoute à l'échec."))
    if rolled.critical:
        rating = rolled.critical * rolled.throw.third
        yield step(_("Le MJ peut donner un trait temporaire à {rating:+}.", rating=rating))
