"""The opposed action: each side rolls, and the best margin wins."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.errors import ExilError, of_kind, whole
from exil_core.engine.trace import Step, Steps
from exil_core.rules.character import checked_name
from exil_core.rules.checks import Check, check, check_target, checked_modifier
from exil_core.rules.d12 import D12, succeeds
from exil_core.rules.ranks import talent_level
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _, listed

MOST_SIDES = 500

step = partial(Step, chapter="actions")


@dataclass(frozen=True)
class Side:
    """One roller among several. `modifier` is what weighs on this one alone."""

    level: int
    difficulty: int | str = 0
    _: KW_ONLY
    modifier: int = 0
    name: str = ""

    def __post_init__(self) -> None:
        of_kind(self.name, "Side(name)", str, _("un texte"))

    def target(self, rules: Rulebook = STANDARD) -> int:
        return check_target(self.level, self.difficulty, self.modifier, rules)

    def roll(self, dice: Dice, rules: Rulebook) -> Check:
        purpose = _("Jet pour {name}", name=self.name)
        return check(self.level, self.difficulty, modifier=self.modifier, purpose=purpose, dice=dice, rules=rules)


@dataclass(frozen=True)
class Opposition:
    """Sides are known by their index. `checks` are the rolls that ranked the whole field, after any reroll.

    `winners` holds several sides when they tie. `places` counts from 1, and tied sides share theirs.
    """

    sides: tuple[Side, ...]
    checks: tuple[Check, ...]
    places: tuple[int, ...]
    winners: tuple[int, ...]
    lead: int
    steps: Steps

    @property
    def winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None


def lined_up(sides: Iterable[Side | int], modifier: int = 0, fewest: int = 2) -> tuple[Side, ...]:
    """The sides, checked and named, each bearing the `modifier` that they share."""
    if isinstance(sides, str) or not isinstance(sides, Iterable):
        raise ExilError(_("Participants : donnez la liste de leurs niveaux, par exemple [11, 9]."))
    field = [side if isinstance(side, Side) else Side(side) for side in sides]
    whole(len(field), _("Nombre de participants"), fewest, MOST_SIDES)
    shared = checked_modifier(modifier, _("Modificateur commun"))
    return tuple(_entered(side, number, shared) for number, side in enumerate(field, 1))


def rerolls_failures(targets: Iterable[int], rules: Rulebook) -> bool:
    """Whether a field that all fails rolls again. It does not if none of it could ever succeed."""
    return rules.all_fail == "reroll" and succeeds(1, max(targets), rules)


def lead(best: int, second: int, second_succeeded: bool) -> int:
    """How far the best margin is ahead. Failures are not counted, the winner's or anyone's."""
    return best - second if second_succeeded else max(best, 0)


def opposition(
    sides: Iterable[Side | int], *, modifier: int = 0, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Opposition:
    """Roll a die for each side, in order, then again for any reroll or run-off. A bare number is a Talent level."""
    field, source = lined_up(sides, modifier), as_dice(dice, D12)
    steps = [step(_("Modificateur commun à tous : {modifier:+}.", modifier=modifier), ruling="C7")] if modifier else []
    checks = _throw(field, source, rules, steps)
    scores = [[rolled.margin] for rolled in checks]
    first, second = sorted(checks, key=lambda rolled: -rolled.margin)[:2]
    ahead = lead(first.margin, second.margin, second.success)
    winners = _best(scores)
    if len(winners) == 1:
        steps.append(_victory_step(field[winners[0]].name, first, second, ahead))
    while len(winners) > 1 and rules.run_off:
        tied = [field[index] for index in winners]
        steps.append(step(_("Égalité entre {names} : un barrage les départage.", names=_names(tied)), ruling="C6b"))
        for index, rolled in zip(winners, _throw(tied, source, rules, steps), strict=True):
            scores[index].append(rolled.margin)
        winners = _best(scores)
        if len(winners) == 1:
            steps.append(step(_("{name} remporte le barrage.", name=field[winners[0]].name), ruling="C6b"))
    if len(winners) > 1:
        names = _names([field[index] for index in winners])
        steps.append(step(_("{names} ont la même marge et finissent ex æquo.", names=names), ruling="C6b"))
    order = sorted(scores, reverse=True)
    places = tuple(order.index(score) + 1 for score in scores)
    return Opposition(field, checks, places, winners, ahead, tuple(steps))


def side_step(name: str, rolled: Check, chapter: str = "actions") -> Step:
    """One roll among several, on one line."""
    values = {"name": name, "target": rolled.target, "die": rolled.die, "margin": abs(rolled.margin)}
    if rolled.success:
        text = _("{name} : seuil de {target}, dé {die}, marge de réussite de {margin}.", **values)
    else:
        text = _("{name} : seuil de {target}, dé {die}, marge d'échec de {margin}.", **values)
    return Step(text, chapter, None if rolled.margin else "C1")


def _entered(side: Side, number: int, shared: int) -> Side:
    name = checked_name(side.name or str(_("Participant {number}", number=number)), _("Nom du participant"))
    talent_level(side.level, _("Niveau de Talent ({name})", name=name))
    return replace(side, name=name, modifier=checked_modifier(side.modifier) + shared)


def _throw(field: Sequence[Side], dice: Dice, rules: Rulebook, steps: list[Step]) -> tuple[Check, ...]:
    """The rolls that count, with their working added to `steps`."""
    while True:
        checks = tuple(side.roll(dice, rules) for side in field)
        steps += (side_step(side.name, rolled) for side, rolled in zip(field, checks, strict=True))
        if any(rolled.success for rolled in checks):
            return checks
        if not rerolls_failures((rolled.target for rolled in checks), rules):
            if rules.all_fail == "reroll":
                text = _("Personne ne peut réussir, et relancer serait sans fin : on compare les échecs.")
            else:
                text = _("Tout le monde échoue : on compare les échecs.")
            steps.append(step(text, ruling="C6"))
            return checks
        steps.append(step(_("Tout le monde échoue : chacun relance."), ruling="C6"))


def _best(scores: list[list[int]]) -> tuple[int, ...]:
    top = max(scores)
    return tuple(index for index, score in enumerate(scores) if score == top)


def _names(sides: Iterable[Side]) -> Text:
    return listed(side.name for side in sides)


def _victory_step(name: str, first: Check, second: Check, ahead: int) -> Step:
    values = {"name": name, "best": first.margin, "second": second.margin, "lead": ahead}
    if second.success:
        return step(_("{name} l'emporte, avec une avance de {best} − {second} = {lead}.", **values))
    if first.success:
        return step(_("{name} signe la seule réussite et l'emporte : sa marge, {lead}, fait son avance.", **values))
    return step(_("{name} a le plus petit échec et l'emporte, sans avance.", **values), ruling="C6")
