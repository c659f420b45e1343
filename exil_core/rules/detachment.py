"""Le Détachement: how much of the uncanny a character no longer sees."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import real, whole
from exil_core.engine.names import Names
from exil_core.engine.odds import Distribution, from_ways, odds
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Step, Steps
from exil_core.rules.d12 import D12
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

MOST_TESTS = 200
MOST_MONTHS = 1200

DETACHMENT = DATA.table(
    "detachment", Figure, required=("forge", "exil_die", "gain_on", "loss_on", "fading", "numb", "months")
)
_FROM_EXIL = Names(_("Origine"), [("Exil / Exiléen / Exiléenne", True), ("Forge / Forgien / Forgienne", False)])

step = partial(Step, chapter="detachement")


@dataclass(frozen=True)
class Shift:
    """A score after some event, and the die if one was thrown."""

    score: int
    die: int | None
    steps: Steps


@dataclass(frozen=True)
class Reaction:
    """`intensity` measures the fear if `shaken`, and else the denial. With no test, `shaken` and `die` are None."""

    score: int
    die: int | None
    shaken: bool | None
    intensity: int
    steps: Steps


@dataclass(frozen=True)
class DetachmentOdds:
    shaken: Fraction
    gain: Fraction
    loss: Fraction


def is_fading(score: int, rules: Rulebook = STANDARD) -> bool:
    """Whether the signs of effacement show."""
    return _checked(score) >= rules.figure(DETACHMENT, "fading")


def is_numb(score: int, rules: Rulebook = STANDARD) -> bool:
    """Whether nothing, uncanny or not, can shake the character."""
    return _checked(score) >= rules.figure(DETACHMENT, "numb")


def starting_detachment(origin: str, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Shift:
    """`origin` is « Exil » or « Forge »."""
    if not _FROM_EXIL[origin]:
        score = rules.figure(DETACHMENT, "forge")
        return Shift(score, None, (step(_("Un Forgien commence à {score}.", score=score)),))
    sides = rules.figure(DETACHMENT, "exil_die")
    die = as_dice(dice, sides).roll(_("Détachement de départ"), sides)
    return Shift(die, die, (step(_("Un Exiléen lance un d{sides} : il commence à {die}.", sides=sides, die=die)),))


def detachment_test(score: int, *, uncanny: bool = True, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Reaction:
    """Face something uncanny or, with `uncanny=False`, an ordinary horror."""
    numb, source = is_numb(score, rules), as_dice(dice, D12)
    if not uncanny and not numb:
        text = _("Rien de surnaturel ici : pas de test, le joueur décide de la réaction de son personnage.")
        return Reaction(score, None, None, 0, (step(text),))
    die = source.roll(_("Test de Détachement"), D12)
    shaken = die > score and not numb
    intensity = die - score if shaken else max(0, score - die)
    shift = _after_die(score, die, rules)
    return Reaction(shift.score, die, shaken, intensity, (_reaction_step(score, die, intensity, numb), *shift.steps))


def closing_roll(score: int, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Shift:
    """The optional roll that ends a scenario: it can only move the score."""
    rules.require("closing_detachment_roll")
    shift = _after_die(_checked(score), as_dice(dice, D12).roll(_("Jet de fin de scénario"), D12), rules)
    quiet = step(_("Le dé donne {die} : le Détachement reste à {score}.", die=shift.die, score=score), ruling="C84")
    return Shift(shift.score, shift.die, shift.steps or (quiet,))


def time_away(score: int, months: float, *, rules: Rulebook = STANDARD) -> Shift:
    """An unbroken stay away from Exil."""
    spell = rules.figure(DETACHMENT, "months")
    lost = min(_checked(score), int(real(months, _("Mois passés loin d'Exil"), 0, MOST_MONTHS) // spell))
    text = _(
        "{months} mois loin d'Exil, à un point par tranche complète de {spell} mois : {score} − {lost} = {left}.",
        months=months,
        spell=spell,
        score=score,
        lost=lost,
        left=score - lost,
    )
    return Shift(score - lost, None, (step(text, ruling="C83"), *_stage_steps(score, score - lost, rules)))


def detachment_odds(score: int, *, rules: Rulebook = STANDARD) -> DetachmentOdds:
    """For one test."""
    outcomes = _outcomes(_checked(score), rules)
    return DetachmentOdds(
        shaken=outcomes.chance(lambda outcome: outcome[1]),
        gain=outcomes.chance(lambda outcome: outcome[0] > score),
        loss=outcomes.chance(lambda outcome: outcome[0] < score),
    )


def detachment_drift(score: int, tests: int, *, rules: Rulebook = STANDARD) -> Distribution[int]:
    """The score after so many tests or closing rolls."""
    scores = range(D12 + 1)
    moves = [
        [(after, int(chance * D12)) for after, chance in _outcomes(before, rules).map(lambda both: both[0]).items()]
        for before in scores
    ]
    ways = [int(each == _checked(score)) for each in scores]
    for __ in range(whole(tests, _("Nombre de tests"), 0, MOST_TESTS)):
        previous, ways = ways, [0] * len(scores)
        for count, onward in zip(previous, moves, strict=True):
            for after, faces in onward:
                ways[after] += count * faces
    return from_ways(dict(enumerate(ways)))


@lru_cache(maxsize=256)
def _outcomes(score: int, rules: Rulebook) -> Distribution[tuple[int, bool | None]]:
    reactions = odds(lambda dice: detachment_test(score, dice=dice, rules=rules))
    return reactions.map(lambda reaction: (reaction.score, reaction.shaken))


def _checked(score: int) -> int:
    return whole(score, _("Détachement"), 0, D12)


def _after_die(score: int, die: int, rules: Rulebook) -> Shift:
    change = (die == rules.figure(DETACHMENT, "gain_on")) - (die == rules.figure(DETACHMENT, "loss_on"))
    after = min(max(score + change, 0), D12)
    values = {"die": die, "score": score, "after": after}
    if not change:
        return Shift(score, die, ())
    if after == score:
        moved = step(
            _("Malgré ce {die}, le Détachement reste à {score}, au bout de l'échelle.", **values), ruling="C84"
        )
    else:
        moved = step(_("Sur un {die} au dé, le Détachement passe de {score} à {after}.", **values))
    return Shift(after, die, (moved, *_stage_steps(score, after, rules)))


def _reaction_step(score: int, die: int, intensity: int, numb: bool) -> Step:
    values = {"die": die, "score": score, "intensity": intensity}
    if numb:
        return step(
            _("Le dé donne {die}, mais à {score} points plus rien n'émeut le personnage.", **values), ruling="C81"
        )
    if die > score:
        return step(_("Le dé donne {die}, au-dessus de {score} : trouble d'intensité {intensity}.", **values))
    if die == score:
        return step(
            _("Le dé donne {die}, tout juste le score : le personnage reste impassible.", **values), ruling="C80"
        )
    return step(_("Le dé donne {die}, sous {score} : impassible, avec un déni d'intensité {intensity}.", **values))


def _stage_steps(before: int, after: int, rules: Rulebook) -> Steps:
    """The thresholds crossed, upwards or downwards."""
    stages = (
        (is_fading, _("Les premiers signes d'effacement apparaissent."), _("Les signes d'effacement se dissipent.")),
        (is_numb, _("Désormais, plus rien ne touche le personnage."), _("Le personnage peut de nouveau s'émouvoir.")),
    )
    return tuple(
        step(entering if after > before else leaving, ruling="C82")
        for reached, entering, leaving in stages
        if reached(before, rules) != reached(after, rules)
    )
