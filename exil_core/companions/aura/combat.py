"""Blows and shots: who hits, and the damage read off that same roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, pairwise

from exil_core.companions.aura.amounts import Amount
from exil_core.companions.aura.checks import ACTION_FIGURES, Check, Grade, difficulty_value, grade, judge, total_steps
from exil_core.companions.aura.contests import Contender, Contest, compare, near_miss_odds, result_of, win_odds
from exil_core.companions.aura.gauges import SEVERITIES
from exil_core.companions.aura.gear import COMBAT_FIGURES, MOOK_DICE, RANGES, step
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import D10, Hand, Keep, Throw, figure, kept, roll
from exil_core.engine.dice import Dice, DiceLike, as_dice
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import Distribution
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _

SOMEONE = _("Le combattant")


@dataclass(frozen=True)
class Fighter:
    """`advantages` is net of disadvantages, apart from aiming at the `head`, which adds its own."""

    score: int
    weapon: Amount
    armour: int = 0
    advantages: int = 0
    head: bool = False
    attacks_faced: int = 0
    mook: bool = False
    name: Text | str = SOMEONE

    def __post_init__(self) -> None:
        figure(self.score, _("Score"))
        figure(self.armour, _("Armure"), 0)
        figure(self.advantages, _("Avantages"))
        figure(self.attacks_faced, _("Attaques déjà subies"), 0)
        if not isinstance(self.weapon, Amount):
            raise ExilError(_('Arme : donnez ses dégâts, par exemple weapon("Arme légère").'))

    @property
    def edge(self) -> int:
        return self.advantages - self.head


@dataclass(frozen=True)
class Exchange:
    """`dealt` is what each side inflicts. `effect` measures a manoeuvre made instead of damage."""

    contest: Contest
    dealt: tuple[int, int]
    effect: int
    remarkable: bool
    steps: Steps


@dataclass(frozen=True)
class Hold:
    """`damage` is what the wrestler may deal, and the last step says what becomes of the hold."""

    contest: Contest
    damage: int
    steps: Steps


@dataclass(frozen=True)
class Shot:
    grade: Grade
    damage: int
    steps: Steps

    @property
    def hit(self) -> bool:
        return self.grade > 0


@dataclass(frozen=True)
class Sweep:
    """`struck` holds the indices of the foes who are hit, and `damage` is shared out among them."""

    struck: tuple[int, ...]
    damage: int
    steps: Steps


def damage(raw: int, attacker: Fighter, armour: int, rules: Rulebook = STANDARD) -> int:
    """`raw` is the weapon's dice plus the margin."""
    return max(0, raw * (rules.figure(COMBAT_FIGURES, "head") if attacker.head else 1) - armour)


def mook_life(mook: Fighter, dealt: int) -> int:
    """What this much damage leaves to an unhurt mook."""
    return max(0, mook.score - dealt)


def facing(own: Fighter, foe: Fighter, rules: Rulebook = STANDARD) -> Contender:
    """A foe's second advantage is a disadvantage here."""
    worn = own.attacks_faced if rules.defence_wears else min(1, own.attacks_faced)
    score = own.score - worn * rules.figure(COMBAT_FIGURES, "repeated_defence")
    return Contender(score, _hand(own, rules, hindered=foe.edge > 1))


def exchange(first: Fighter, second: Fighter, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Exchange:
    source, sides = as_dice(dice, D10), ((first, second), (second, first))
    one, other = (result_of(facing(own, foe, rules), own.name, source) for own, foe in sides)
    contest = compare(one, other, break_ties=False)
    steps, dealt = list(contest.steps), [0, 0]
    won = contest.results[contest.winner or 0]
    result = grade(contest.margin, 0, rules)
    narrow = result is Grade.NARROW_SUCCESS and not any(side.roll.critical for side in contest.results)
    for index, (own, foe) in enumerate(sides):
        riposte = rules.narrow_riposte and narrow and index != contest.winner
        if index == contest.winner or riposte or (contest.winner is None and rules.mutual_ties):
            throw = contest.results[index].roll.throw
            dealt[index], told = _blow(own, throw, contest.margin, foe.armour, source, rules, halved=riposte)
            steps += told
    steps += [_fumbled(side.name) for side in contest.results if side.roll.critical < 0]
    effect = 0 if contest.winner is None else won.roll.throw.low + contest.margin
    return Exchange(contest, (dealt[0], dealt[1]), effect, result is Grade.REMARKABLE_SUCCESS, tuple(steps))


def blow_odds(own: Fighter, foe: Fighter, *, rules: Rulebook = STANDARD) -> Fraction:
    """The exact chance that `own` wins the exchange."""
    return win_odds(facing(own, foe, rules), facing(foe, own, rules))


def damage_odds(own: Fighter, foe: Fighter, least: int, *, rules: Rulebook = STANDARD) -> Fraction:
    """The exact chance that `own` strikes for `least` or more: by winning or, as options, a tie or a riposte."""
    sides, raw = (facing(own, foe, rules), facing(foe, own, rules)), _least_raw(own, foe.armour, least, rules)
    chance = win_odds(*sides, own.weapon, raw, ties_win=rules.mutual_ties)
    if rules.narrow_riposte:
        margins = range(rules.figure(ACTION_FIGURES, "remarkable"))
        widest = sum(grade(margin, 0, rules) is Grade.NARROW_SUCCESS for margin in margins)
        chance += near_miss_odds(*sides, own.weapon, 2 * raw, widest)
    return chance


def wound_odds(own: Fighter, foe: Fighter, *, rules: Rulebook = STANDARD) -> Distribution[int | None]:
    """The gauge that `own` ticks on `foe`; None for no wound."""
    return _by_severity([damage_odds(own, foe, row.lowest, rules=rules) for row in rules[SEVERITIES].values()])


def grapple(holder: Contender, held: Contender, *, holding: bool = False, dice: DiceLike = None) -> Hold:
    """Someone already `holding` must win again, and may then deal damage."""
    source = as_dice(dice, D10)
    results = result_of(holder, _("Le lutteur"), source), result_of(held, _("L'adversaire"), source)
    contest = compare(*results, break_ties=False)
    dealt = results[0].roll.throw.low if holding and contest.winner == 0 else 0
    if holding:
        text = _("La prise tient : le lutteur peut infliger {n}.", n=dealt) if dealt else _("La prise est rompue.")
    elif contest.winner is None:
        text = _("Personne ne prend le dessus.")
    else:
        text = _("{name} assure une prise.", name=results[contest.winner].name)
    return Hold(contest, dealt, (*contest.steps, step(text)))


def shoot(
    shooter: Fighter, distance: str, armour: int = 0, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Shot:
    """`distance` may also be the row of a helpless victim, in melee too."""
    source, armour = as_dice(dice, D10), figure(armour, _("Armure"), 0)
    rolled = _test(shooter, rules[RANGES][distance].difficulty, source, rules)
    if not rolled.success:
        return Shot(rolled.grade, 0, rolled.steps)
    dealt, told = _blow(shooter, rolled.roll.throw, max(0, rolled.margin), armour, source, rules)
    return Shot(rolled.grade, dealt, (*rolled.steps, *told))


def shot_odds(
    shooter: Fighter, distance: str, armour: int = 0, least: int = 0, *, rules: Rulebook = STANDARD
) -> Fraction:
    """The exact chance of a hit for `least` damage or more."""
    raw = _least_raw(shooter, figure(armour, _("Armure"), 0), least, rules)
    return _test_odds(shooter, rules[RANGES][distance].difficulty, rules, raw, ties_win=rules.simple_pass)


def shot_wound_odds(
    shooter: Fighter, distance: str, armour: int = 0, *, rules: Rulebook = STANDARD
) -> Distribution[int | None]:
    rows = rules[SEVERITIES].values()
    return _by_severity([shot_odds(shooter, distance, armour, row.lowest, rules=rules) for row in rows])


def beaten(rolled: Check, totals: Sequence[int]) -> tuple[int, ...]:
    """Which of these totals a successful roll exceeds. A critical exceeds them all."""
    foes = [figure(total, _("Total adverse")) for total in totals]
    return tuple(i for i, total in enumerate(foes) if rolled.success and (rolled.roll.critical or rolled.total > total))


def sweep(
    attacker: Fighter,
    totals: Sequence[int],
    *,
    difficulty: int | None = None,
    dexterity: int | None = None,
    dice: DiceLike = None,
    rules: Rulebook = STANDARD,
) -> Sweep:
    """One blow at foes who have rolled these `totals`; with a `difficulty`, a hybrid manoeuvre."""
    if not totals:
        raise ExilError(_("Donnez le total d'au moins un adversaire."))
    source, weakest = as_dice(dice, D10), min(figure(total, _("Total adverse")) for total in totals)
    target = weakest if difficulty is None else difficulty
    rolled = _test(attacker, target, source, rules)
    struck = sorted(beaten(rolled, totals), key=totals.__getitem__)
    if rules.capped_sweep:
        struck = struck[: figure(dexterity, _("Adresse"), 1)]
    steps = (*rolled.steps, step(_("Adversaires atteints : {count}.", count=len(struck)), ruling="A29"))
    if not struck:
        return Sweep((), 0, steps)
    margin = max(0, rolled.total - max(target, totals[struck[-1]]))
    dealt, told = _blow(attacker, rolled.roll.throw, margin, 0, source, rules)
    return Sweep(tuple(sorted(struck)), dealt, (*steps, *told))


def sweep_odds(
    attacker: Fighter, totals: Sequence[int], *, difficulty: int | None = None, rules: Rulebook = STANDARD
) -> dict[int, Fraction]:
    """The chance of exceeding each of these totals, and the difficulty too."""
    passing = Fraction(1) if difficulty is None else _test_odds(attacker, difficulty, rules, ties_win=rules.simple_pass)
    return {total: min(passing, _test_odds(attacker, total, rules)) for total in sorted(totals)}


def _hand(own: Fighter, rules: Rulebook, *, hindered: bool = False) -> Hand:
    fixed = Throw(*(row.value for row in rules[MOOK_DICE].values())) if own.mook and rules.fixed_mooks else None
    return Hand(kept(own.edge - hindered), fixed)


def _test(own: Fighter, target: int, dice: Dice, rules: Rulebook) -> Check:
    hand = _hand(own, rules)
    rolled = roll(dice, hand, _("Jet"))
    told = total_steps(rolled, hand.keep, own.score)
    result = judge(rolled, own.score + rolled.value, told, difficulty_value(target, rules), rules)
    return replace(result, effects=(*result.effects, _fumbled(own.name))) if rolled.critical < 0 else result


def _test_odds(own: Fighter, target: int, rules: Rulebook, raw: int = 0, *, ties_win: bool = False) -> Fraction:
    """A difficulty is a foe whose dice are worth nothing."""
    foe = Contender(difficulty_value(target, rules), Hand(Keep.MID, Throw(0, 0, 0)))
    return win_odds(Contender(own.score, _hand(own, rules)), foe, own.weapon, raw, ties_win=ties_win)


def _blow(
    own: Fighter, throw: Throw, margin: int, armour: int, dice: Dice, rules: Rulebook, *, halved: bool = False
) -> tuple[int, list[Step]]:
    read = own.weapon.roll(throw, dice)
    raw = read // 2 if halved else read + margin
    dealt = damage(raw, own, armour, rules)
    text = _("{name} frappe : {read} pour l'arme et {margin} de marge.", name=own.name, read=read, margin=margin)
    if halved:
        text = _("{name} riposte pour la moitié de {read}, soit {raw}.", name=own.name, read=read, raw=raw)
    steps = [step(text, ruling="A27" if halved else "A24")]
    if own.head:
        steps.append(step(_("À la tête, le coup monte à {raw}.", raw=damage(raw, own, 0, rules))))
    if armour:
        steps.append(step(_("L'armure en arrête {armour} : il reste {dealt}.", armour=armour, dealt=dealt)))
    return dealt, steps


def _fumbled(name: Text | str) -> Step:
    return step(_("{name} commet une maladresse.", name=name), ruling="A31")


def _least_raw(own: Fighter, armour: int, least: int, rules: Rulebook) -> int:
    least = figure(least, _("Dégâts"), 0)
    return next(raw for raw in count() if damage(raw, own, armour, rules) >= least)


def _by_severity(at_least: Sequence[Fraction]) -> Distribution[int | None]:
    shares = [high - low for high, low in pairwise([Fraction(1), *at_least, Fraction(0)])]
    return Distribution(zip([None, *range(len(at_least))], shares, strict=True))
