"""What a player wants at hand about their own character: wound thresholds and a few splits."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from exil_core.analysis.exchange import roll_odds
from exil_core.rules.character import Character
from exil_core.rules.combat import Split, potential
from exil_core.rules.combat.armament import arms, striking_weapon
from exil_core.rules.combat.damage import Terms, damage_terms, undefended_damage
from exil_core.rules.combat.passes import mighty_bonus
from exil_core.rules.combat.splits import shielded_pdef
from exil_core.rules.health import Health, health_at, state_ranges
from exil_core.rules.rulebook import STANDARD, Rulebook

MOST_SPLITS = 7


class Threshold(NamedTuple):
    pds: range
    state: Health
    pc: int


class UsefulSplit(NamedTuple):
    """A shot's `hit` is at no difficulty. `damage` is that of a full hit before the foe's Pdef and armour."""

    split: Split
    hit: Fraction
    defence: Fraction
    damage: int
    mighty_blow: int


def thresholds(character: Character, rules: Rulebook = STANDARD) -> list[Threshold]:
    return [
        Threshold(
            pds,
            health_at(character.physique, pds[0], rules),
            potential(replace(character, pds=pds[0], rules=rules), rules=rules).pc,
        )
        for pds in state_ranges(character.physique, rules).values()
        if pds
    ]


def usual_terms(character: Character, rules: Rulebook = STANDARD) -> Terms:
    """What the main weapon adds to a full hit on an unarmoured foe: fired if it can be, and else swung."""
    held = arms(character, rules)
    weapon = striking_weapon(held, ranged=held.weapon.ranged, second_shot=False, rules=rules)
    return damage_terms(character, Character(character.name), rules, weapon)


def useful_splits(character: Character, rules: Rulebook = STANDARD) -> list[UsefulSplit]:
    """From all in defence to all in attack, evenly spaced, at the character's present PdS."""
    splits, weapon = potential(character, rules=rules).splits, character.main_weapon(rules)
    terms = usual_terms(character, rules)
    kept = sorted({splits[step * (len(splits) - 1) // (MOST_SPLITS - 1)] for step in range(MOST_SPLITS)})
    return [
        UsefulSplit(
            split,
            roll_odds(split.poff, rules),
            roll_odds(shielded_pdef(character, split.pdef, rules)[0], rules),
            undefended_damage(split.poff, 0, terms, rules) if split.poff else 0,
            mighty_bonus(split.poff, weapon.ranged, rules) if split.poff else 0,
        )
        for split in kept
    ]
