"""What one change to a fighter is worth in a duel. A score is the share of duels won, a draw counting for half."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from exil_core.analysis.advice import DECIMALS
from exil_core.analysis.board import suits_a_duel
from exil_core.analysis.duels import duel_odds
from exil_core.analysis.slices import Sliced, within
from exil_core.analysis.strategy import best_play_sliced
from exil_core.rules.character import Character
from exil_core.rules.combat.passes import MELEE_TIERS, mighty_bonus, strongest_pass
from exil_core.rules.combat.splits import Split, potential
from exil_core.rules.equipment import Armour, Weapon, catalogue
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.text import fold

NEARBY_LEVELS = 4


class Scores(NamedTuple):
    """When both keep the default split, and when both play their best."""

    even: float
    best: float


class Rung(NamedTuple):
    """One split, the pass that it wins, its chance of winning, and that chance if the coup puissant never grew."""

    split: Split
    pass_key: str
    bonus: int
    opens_tier: bool
    win: float
    flat_win: float


def by_level(a: Character, b: Character, rules: Rulebook) -> Sliced[dict[int, Scores]]:
    talent = a.main_weapon(rules).talent
    levels = range(max(0, a.level(talent) - NEARBY_LEVELS), min(HIGHEST_LEVEL, a.level(talent) + NEARBY_LEVELS) + 1)
    found = yield from _scoring([_trained(a, talent, level, rules) for level in levels], b, rules)
    return dict(zip(levels, found, strict=True))


def by_weapon(a: Character, b: Character, rules: Rulebook) -> Sliced[dict[Weapon, Scores]]:
    """Each melee weapon, at the level that `a` has with its own."""
    level = a.level(a.main_weapon(rules).talent)
    weapons = [one for one in catalogue(Weapon, rules) if suits_a_duel(one)]
    armed = [_trained(replace(a, weapon=one, setting=None, rules=rules), one.talent, level, rules) for one in weapons]
    return dict(zip(weapons, (yield from _scoring(armed, b, rules)), strict=True))


def by_armour(a: Character, b: Character, rules: Rulebook) -> Sliced[dict[Armour, Scores]]:
    armours = catalogue(Armour, rules)
    found = yield from _scoring([replace(a, armour=one, rules=rules) for one in armours], b, rules)
    return dict(zip(armours, found, strict=True))


def by_poff(a: Character, b: Character, foe_poff: int, rules: Rulebook) -> Sliced[list[Rung]]:
    tiers, splits = rules[MELEE_TIERS], potential(a, rules=rules).splits
    first = next(iter(tiers.values())).mighty_blow
    flat = rules.but(figures={f"{MELEE_TIERS.id}.{key}.mighty_blow": first for key in tiers})
    rungs = []
    for done, split in enumerate(splits):
        yield done / len(splits)
        poff = split.poff
        win, flat_win = (round(duel_odds(a, b, (poff, foe_poff), rules=one).win, DECIMALS) for one in (rules, flat))
        opens = any(tier.lowest == poff for tier in tiers.values())
        rungs.append(
            Rung(split, strongest_pass(poff, b, rules=rules), mighty_bonus(poff, rules=rules), opens, win, flat_win)
        )
    return rungs


def _trained(character: Character, talent: str, level: int, rules: Rulebook) -> Character:
    others = {name: known for name, known in character.talents.items() if fold(name) != fold(talent)}
    return replace(character, talents=others | {talent: level}, rules=rules)


def _scoring(fighters: Sequence[Character], foe: Character, rules: Rulebook) -> Sliced[list[Scores]]:
    found = []
    for done, fighter in enumerate(fighters):
        even = duel_odds(fighter, foe, rules=rules)
        solving = best_play_sliced(fighter, foe, rules=rules)
        best = yield from within(solving, done / len(fighters), (done + 1) / len(fighters))
        found.append(Scores(*(round((1 + lead) / 2, DECIMALS) for lead in (even.win - even.loss, best.value))))
    return found
