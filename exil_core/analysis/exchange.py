"""Exact odds of one attack, and of one turn between two fighters for every way of splitting a PC."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from exil_core.engine.dice import Dice
from exil_core.engine.odds import paths
from exil_core.rules.character import Character
from exil_core.rules.combat import Blow, Potential, Split, choose_pass, potential, strike
from exil_core.rules.combat.passes import FATAL_SHOT
from exil_core.rules.combat.turn_order import precedence
from exil_core.rules.d12 import D12, FACES, succeeds
from exil_core.rules.health import health, health_at
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _


class AttackOdds(NamedTuple):
    """`damage` is the mean before any pass. `with_pass` and `kill` suppose the pass that wounds most at once."""

    hit: Fraction
    winning_pass: Fraction
    damage: Fraction
    with_pass: Fraction
    kill: Fraction


class SplitOdds(NamedTuple):
    """`dealt` and `taken` each suppose that the attack is made.

    `first` is the chance to strike before the foe, and `together` says that both strike at once.
    Deaths follow the order of the turn: whoever is killed first does not strike back.
    """

    split: Split
    first: Fraction
    together: bool
    dealt: AttackOdds
    taken: AttackOdds
    death: Fraction
    foe_death: Fraction


def attack_odds(attack: Callable[[Dice], Blow], rules: Rulebook = STANDARD) -> AttackOdds:
    """`attack_odds(lambda dice: strike(jarc, thug, poff=6, pdef=3, dice=dice))`"""
    runs = list(paths(attack))
    throws = max(total for __, ___, total in runs)  # all dice are d12, so every total divides the largest
    weighted = [[count * throws // total * part for part in _measured(blow, rules)] for blow, count, total in runs]
    return AttackOdds(*(Fraction(sum(column), throws) for column in zip(*weighted, strict=True)))


def odds_by_face(blows: Sequence[Blow], rules: Rulebook = STANDARD) -> AttackOdds:
    """The odds of an attack that takes one die, given what each face does."""
    return attack_odds(lambda dice: blows[dice.roll(_("Tir"), D12) - 1], rules)


def roll_odds(target: int, rules: Rulebook = STANDARD) -> Fraction:
    """The chance that a d12 succeeds against this target."""
    return Fraction(sum(succeeds(face, target, rules) for face in FACES), D12)


@lru_cache(maxsize=2048)
def strike_odds(
    attacker: Character, defender: Character, poff: int, pdef: int, rules: Rulebook = STANDARD, feint: int = 0
) -> AttackOdds:
    return attack_odds(
        lambda dice: strike(attacker, defender, poff=poff, pdef=pdef, feint=feint, dice=dice, rules=rules), rules
    )


@lru_cache(maxsize=128)
def exchange_odds(
    fighter: Character,
    foe: Character,
    foe_poff: int,
    *,
    modifier: int = 0,
    foe_modifier: int = 0,
    rules: Rulebook = STANDARD,
) -> tuple[SplitOdds, ...]:
    """One melee turn against a foe whose split is known, for each legal split by rising Poff."""
    own, other = potential(fighter, modifier=modifier, rules=rules), potential(foe, modifier=foe_modifier, rules=rules)
    against = other.split(foe_poff)
    turns = []
    for split in own.splits:
        dealt = strike_odds(fighter, foe, split.poff, against.pdef, rules)
        taken = strike_odds(foe, fighter, against.poff, split.pdef, rules)
        first, together = _order(own, split, other, against, rules)
        foe_first = Fraction(0) if together else 1 - first
        deaths = taken.kill * (1 - first * dealt.kill), dealt.kill * (1 - foe_first * taken.kill)
        turns.append(SplitOdds(split, first, together, dealt, taken, *deaths))
    return tuple(turns)


def _order(own: Potential, split: Split, other: Potential, against: Split, rules: Rulebook) -> tuple[Fraction, bool]:
    mine, theirs = (
        precedence(split.poff, own.pc, own.level, rules),
        precedence(against.poff, other.pc, other.level, rules),
    )
    if mine != theirs:
        return Fraction(mine > theirs), False
    return (Fraction(0), True) if rules.simultaneous_blows else (Fraction(1, 2), False)


def _measured(blow: Blow, rules: Rulebook) -> tuple[int, ...]:
    if not blow.hit:
        return 0, 0, 0, 0, 0
    worst = max((offer.damage for offer in blow.passes), default=blow.damage)
    if any(offer.key == FATAL_SHOT for offer in blow.passes):
        worst = max(worst, choose_pass(blow, FATAL_SHOT, rules=rules).damage)
    return True, bool(blow.passes), blow.damage, worst, _kills(blow.defender, worst, rules)


@lru_cache(maxsize=512)
def _kills(defender: Character, damage: int, rules: Rulebook) -> bool:
    return not health_at(defender.physique, health(defender, rules).pds - damage, rules).alive
