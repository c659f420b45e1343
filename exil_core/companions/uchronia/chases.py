"""A chase, turn by turn: the gap to each pursuer, falls and fatigue."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from exil_core.companions.uchronia.actions import Attempt, attempt
from exil_core.companions.uchronia.confrontations import edge_of, lead_step
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import (
    BASICS,
    D6,
    Hand,
    Part,
    Pool,
    Throw,
    circumstances,
    counted,
    gather,
    throw,
)
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.companions.uchronia.wounds import MARKS, Mark
from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.tables import Figure
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, plural

CHAPTER = "uchronia-poursuites"
MOST_PURSUERS = 12
MOST_TURNS = 1000
MOST_STAMINA = 2
ENDURANCE = "epreuve"
FALL = "prouesse"

Ending = Literal["caught", "escaped"]
Travel = Literal["foot", "horse", "carriage"]
TRAVELS: dict[Travel, Text] = {"foot": _("À pied"), "horse": _("À cheval"), "carriage": _("En attelage")}
FUGITIVE = _("Le fugitif")
PURSUER = _("Le poursuivant")
BREATH = _("Endurance")

FIGURES = DATA.table(
    "chase_figures",
    Figure,
    ("start", "away", "significant", "exceptional", "endurance", "carriage", "acrobatic", "clothes"),
)


@dataclass(frozen=True)
class Runner:
    """`gifted` is Athlète Accompli on foot, or Excellent Cavalier.

    `stamina` counts the other Atouts of endurance, Constitution Robuste and Volonté de Fer.
    `off_balance` is an acrobatic chase without Acrobate; `penalty` is for wounds, and `fatigue` for failed tests.
    """

    travel: Travel = "foot"
    gifted: bool = False
    hero: bool = False
    stamina: int = 0
    hampered: bool = False
    off_balance: bool = False
    penalty: int = 0
    modifier: int = 0
    fatigue: int = 0


@dataclass(frozen=True)
class Chase:
    """A gap of None is a pursuer who is out of the race. `turn` counts those played."""

    fugitive: Runner
    pursuers: tuple[Runner, ...]
    gaps: tuple[int | None, ...]
    turn: int = 0
    ending: Ending | None = None
    steps: Steps = ()


class Fall(NamedTuple):
    mark: Mark | None
    steps: Steps


def running_hand(runner: Runner, foe: Runner, who: Text | str = FUGITIVE, rules: Rulebook = STANDARD) -> Hand:
    outpaced = runner.travel == "carriage" and foe.travel == "horse"
    hampered = runner.hampered and runner.travel == "foot"
    parts = [
        Part(_("Atout"), int(runner.gifted)),
        Part(_("attelage"), -outpaced * rules.figure(FIGURES, "carriage"), "U9"),
        Part(_("tenue entravante"), -hampered * rules.figure(FIGURES, "clothes"), "U16"),
        Part(_("acrobaties"), -runner.off_balance * rules.figure(FIGURES, "acrobatic")),
        *_wear(runner),
        circumstances(runner.modifier),
    ]
    return gather(who, rules.figure(BASICS, "base"), parts, runner.hero, CHAPTER)


def endurance_pool(runner: Runner, rules: Rulebook = STANDARD) -> Pool:
    assets = runner.gifted + counted(runner.stamina, _("Atouts d'endurance"), MOST_STAMINA)
    parts = [Part(_("Atouts"), assets), *_wear(runner)]
    return gather(BREATH, rules.figure(BASICS, "base"), parts, runner.hero, CHAPTER).pool


def endurance(runner: Runner, purpose: Text = BREATH, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Attempt:
    """The test of a long run or a long melee. Each failure costs a die for the scene."""
    rolled = attempt(endurance_pool(runner, rules), ENDURANCE, purpose=purpose, dice=dice, rules=rules)
    tired = Step(_("Le souffle manque : un dé de moins pour toute la scène."), CHAPTER, "U8")
    return rolled if rolled.success else replace(rolled, steps=(*rolled.steps, tired))


def start_chase(
    fugitive: Runner, pursuers: Sequence[Runner], gap: int | None = None, rules: Rulebook = STANDARD
) -> Chase:
    """Someone on foot against a horse, or a carriage, settles it without a roll."""
    whole(len(pursuers), _("Poursuivants"), 1, MOST_PURSUERS)
    lead = rules.figure(FIGURES, "start") if gap is None else gap
    whole(lead, _("Longueurs d'avance"), 0, rules.figure(FIGURES, "away") - 1)
    walks, *walking = (one_of(one.travel, _("Locomotion"), TRAVELS) == "foot" for one in (fugitive, *pursuers))
    chase = Chase(fugitive, tuple(pursuers), tuple(lead if on_foot == walks else None for on_foot in walking))
    if all(on_foot == walks for on_foot in walking):
        return chase
    step = Step(_("Un piéton ne rivalise pas avec un cheval : entre eux, aucun lancer."), CHAPTER, "U9")
    return replace(chase, ending="caught" if walks else "escaped" if all(walking) else None, steps=(step,))


def gap_after(gap: int, lead: int, rules: Rulebook) -> int | Ending:
    """The gap once the fugitive's total has led by `lead`, or how the chase ends."""
    edge = edge_of(lead, rules)
    if edge.decisive:
        gap += rules.figure(FIGURES, edge.gap) * (1 if lead > 0 else -1)
    return "caught" if gap <= 0 else "escaped" if gap >= rules.figure(FIGURES, "away") else gap


def ending_by_fall(fugitive_falls: bool, pursuer_falls: bool, rules: Rulebook) -> Ending | None:
    if fugitive_falls:
        return rules.stalemate if pursuer_falls else "caught"
    return "escaped" if pursuer_falls else None


def run_turn(chase: Chase, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Chase:
    """The fugitive rolls once, then each pursuer; endurance tests follow when due. `steps` is this turn's."""
    if chase.ending:
        raise ExilError(_("Cette poursuite est déjà terminée."))
    source = as_dice(dice, D6)
    racing = {place: gap for place, gap in enumerate(chase.gaps) if gap is not None}
    fastest = max((chase.pursuers[place] for place in racing), key=lambda one: one.travel == "horse")
    fleeing = throw(running_hand(chase.fugitive, fastest, rules=rules).pool, FUGITIVE, source)
    steps, results = list(fleeing.steps), {}
    for place, gap in racing.items():
        who = pursuer_name(chase, place)
        pursuing = throw(running_hand(chase.pursuers[place], chase.fugitive, who, rules).pool, who, source)
        results[place], step = _compare(chase, place, gap, fleeing, pursuing, rules)
        steps += [*pursuing.steps, step, _gap_step(results[place], who, gap)]
    gaps = tuple(left if isinstance(left := results.get(place), int) else None for place in range(len(chase.gaps)))
    ending: Ending | None = "caught" if "caught" in results.values() else None if any(gaps) else "escaped"
    after = Chase(chase.fugitive, chase.pursuers, gaps, chase.turn + 1, ending, tuple(steps))
    tiring = chase.fugitive.travel == "foot" and after.turn % rules.figure(FIGURES, "endurance") == 0
    return _tired(after, source, rules) if tiring and not ending else after


def run_chase(chase: Chase, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> list[Chase]:
    """The chase after each turn, to its end."""
    source, turns = as_dice(dice, D6), [chase]
    while not turns[-1].ending:
        if len(turns) > MOST_TURNS:
            raise endless()
        turns.append(run_turn(turns[-1], dice=source, rules=rules))
    return turns[1:]


def pursuer_name(chase: Chase, place: int) -> Text:
    return _("Le poursuivant {place}", place=place + 1) if len(chase.pursuers) > 1 else PURSUER


def endless() -> ExilError:
    return ExilError(_("La poursuite n'est pas finie après {turns} tours.", turns=MOST_TURNS))


def horse_fall(pool: Pool, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Fall:
    rolled = attempt(pool, FALL, purpose=_("Chute"), dice=dice, rules=rules)
    mark: Mark | None = "grave" if not rolled.success else "wound" if rules.light_fall_wounds else None
    text = _("Le cavalier est {mark}.", mark=MARKS[mark]) if mark else _("Le cavalier se relève sans pénalité.")
    return Fall(mark, (*rolled.steps, Step(text, CHAPTER, "U10")))


def _wear(runner: Runner) -> list[Part]:
    return [
        Part(_("dommages subis"), -counted(runner.penalty, _("Pénalités"))),
        Part(_("fatigue"), -counted(runner.fatigue, _("Fatigue"), MOST_TURNS), "U8"),
    ]


def _compare(
    chase: Chase, place: int, gap: int, fleeing: Throw, pursuing: Throw, rules: Rulebook
) -> tuple[int | Ending, Step]:
    who = pursuer_name(chase, place)
    if not fleeing.faces and not pursuing.faces:
        return rules.stalemate, Step(_("Aucun des deux n'a plus de dé : la course s'arrête."), CHAPTER, "U7")
    if ending := ending_by_fall(fleeing.catastrophe, pursuing.catastrophe, rules):
        if fleeing.catastrophe and pursuing.catastrophe:
            return ending, Step(_("Rien que des 1 de part et d'autre : tous deux sont hors course."), CHAPTER, "U7")
        return ending, _fall_step(chase.fugitive, FUGITIVE) if fleeing.catastrophe else _fall_step(
            chase.pursuers[place], who
        )
    lead = fleeing.total - pursuing.total
    return gap_after(gap, lead, rules), lead_step(lead, (FUGITIVE, who), rules)


def _fall_step(runner: Runner, who: Text) -> Step:
    if runner.travel == "carriage":
        return Step(_("{who} n'a que des 1 : un accident arrête son attelage.", who=who), CHAPTER)
    return Step(_("{who} n'a que des 1 : c'est la chute.", who=who), CHAPTER)


def _gap_step(result: int | Ending, who: Text, before: int) -> Step:
    if isinstance(result, int):
        text = plural("{who} est à {count} longueur.", "{who} est à {count} longueurs.", result, who=who)
    else:
        text = _("{who} rattrape le fugitif.", who=who) if result == "caught" else _("{who} est semé.", who=who)
    return Step(text, CHAPTER, None if before else "U5")


def _tired(chase: Chase, source: Dice, rules: Rulebook) -> Chase:
    steps = list(chase.steps)

    def tested(runner: Runner, who: Text) -> Runner:
        rolled = endurance(runner, _("{who}, endurance", who=who), dice=source, rules=rules)
        steps.extend(rolled.steps)
        return runner if rolled.success else replace(runner, fatigue=runner.fatigue + 1)

    fugitive = tested(chase.fugitive, FUGITIVE)
    pursuers = tuple(
        tested(one, pursuer_name(chase, place)) if chase.gaps[place] else one
        for place, one in enumerate(chase.pursuers)
    )
    return replace(chase, fugitive=fugitive, pursuers=pursuers, steps=tuple(steps))
