"""A fight that a test plays move by move."""

from dataclasses import replace

from exil_core import Rulebook
from exil_core.engine.dice import Given
from exil_core.rules.combat import fight as f
from tests.rules.combat.cast import JARC, THUG
from tests.rules.traces import told

MASTER = replace(JARC, talents={"Escrimeur": 11})
SPONGE = {"figures": {"health_capitals.Moy.pds": 200}, "adrenaline": True}


class Table:
    """A fight under way. Ids that start with « a » are on one side, and the others on the other."""

    def __init__(self, rules=None, **cast):
        self.rules, self.fight = Rulebook(**(rules or {})), f.Fight()
        for who, (character, poff) in cast.items():
            self.do(f.join, character, who[0], who=who, poff=poff)
        self.do(f.start_round)

    def do(self, action, *arguments, **options):
        self.fight, self.steps = action(self.fight, *arguments, rules=self.rules, **options)
        assert "{" not in told(self.steps)
        return self

    def hit(self, who, target, dice, *choices, **options):
        targets = (f.Target(target),) if isinstance(target, str) else tuple(target)
        source = Given(dice)
        self.do(f.attack, f.Attack(who, targets, **options), dice=source, choices=choices)
        assert len(source.thrown) == len(dice)
        return self

    def __getitem__(self, who):
        return self.fight[who]

    def pds(self, who):
        return self[who].character.pds

    def split(self, who):
        return self[who].poff, self[who].pdef


def at(who, metres=10, **options):
    return [f.Target(who, metres=metres, **options)]


def duel(rules=None):
    """Jarc, at 6 and 6, against the thug, who leads at 8 and 3."""
    return Table(rules, a=(JARC, 6), b=(THUG, 8))


def with_weapon(table, who, **state):
    return table.do(f.override, who, weapons=[replace(table[who].weapons[0], **state)])
