"""Encounters rolled one die at a time through the ordinary rules."""

import random
from dataclasses import dataclass

from exil_core import Character, Seeded, shoot, strike
from exil_core.analysis import Participant
from exil_core.rules.combat import Contender, choose_pass, initiative, potential, unjam
from exil_core.rules.combat.firing import burst_targets, fire
from exil_core.rules.combat.shots import Mark
from exil_core.rules.health import STATES, fight_penalty, health, wounded


@dataclass(eq=False)
class Fighter:
    given: Participant
    side: int
    position: int
    sheet: Character
    rounds: int
    jammed: bool
    fate: str = "stands"
    pressed_by: "Fighter | None" = None


class RolledFight:
    def __init__(self, sides, tactics, approach, rules, seed):
        self.tactics, self.approach, self.rules = tactics, approach, rules
        self.dice, self.random, self.turns = Seeded(seed), random.Random(f"choices {seed}"), 0
        self.sides = [[self.fighter(one, s, p) for p, one in enumerate(side)] for s, side in enumerate(sides)]
        quiet = -approach
        while self.holds(0) and self.holds(1):
            for one in self.standing():
                limit = tactics[one.side].flees_at
                if limit and STATES.index(health(one.sheet, rules).state) >= STATES.index(limit):
                    one.fate = "flees"
            if quiet >= 50 or not (self.holds(0) and self.holds(1)):
                break
            before = [one.sheet for one in self.standing()]
            self.turn()
            quiet = quiet + 1 if before == [one.sheet for one in self.standing()] else 0

    def fighter(self, given, side, position):
        rounds = given.character.main_weapon(self.rules).magazine if given.rounds is None else given.rounds
        return Fighter(given, side, position, given.character, rounds, given.jammed)

    def standing(self):
        return [one for side in self.sides for one in side if one.fate == "stands"]

    def holds(self, side):
        return any(one.side == side for one in self.standing())

    def turn(self):
        self.turns += 1
        fighters, rules = self.standing(), self.rules
        for one in fighters:
            one.penalty = fight_penalty(one.sheet, health(one.given.character, rules).penalty, rules)
            one.potential = potential(one.sheet, modifier=one.given.modifier, penalty=one.penalty, rules=rules)
            one.split = self.tactics[one.side].split(one.potential, one.given.poff)
        contenders = [Contender("X", one.split.poff, one.potential.pc, one.potential.level) for one in fighters]
        for rank in initiative(contenders, rules=rules).ranks:
            able = self.standing()
            for index in self.random.sample(rank, len(rank)):
                able = able if rules.simultaneous_blows else self.standing()
                if fighters[index] in able:
                    self.act(fighters[index], able)

    def act(self, one, able):
        weapon, foes = one.sheet.main_weapon(self.rules), [foe for foe in able if foe.side != one.side]
        if one.jammed:
            one.jammed = not unjam(one.sheet, penalty=one.penalty, dice=self.dice, rules=self.rules).success
        elif weapon.firearm and not one.rounds:
            one.rounds = weapon.magazine
        elif foes and one.split.poff and (weapon.ranged or self.turns > self.approach):
            automatic = weapon.levels_per_burst_target and self.rules.bursts
            sprayed = self.targets(one, foes)[: burst_targets(one.sheet, one.rounds, self.rules)] if automatic else []
            if len(sprayed) > 1:
                self.burst(one, sprayed)
                return
            pressed = weapon.ranged and one.pressed_by in able
            self.attack(one, one.pressed_by if pressed else self.targets(one, foes)[0], weapon.ranged and not pressed)

    def targets(self, one, foes):
        dislikes = {
            "facing": lambda foe: (foe.position - one.position) % len(self.sides[foe.side]),
            "random": lambda foe: self.random.random(),
            "weakest": lambda foe: health(foe.sheet, self.rules).pds,
            "strongest": lambda foe: -foe.potential.pc,
        }
        return sorted(foes, key=dislikes[self.tactics[one.side].targets])

    def burst(self, one, targets):
        marks = [Mark(target.sheet, one.given.metres, pdef=target.split.pdef) for target in targets]
        terms = {"poff": one.split.poff, "rounds": one.rounds, "dice": self.dice, "rules": self.rules}
        volley = fire(one.sheet, marks, burst=True, **terms)
        one.rounds, one.jammed = volley.aftermath.rounds, volley.aftermath.jams
        for target, shot in zip(targets, volley.shots, strict=True):
            self.land(target, shot)

    def attack(self, one, target, ranged):
        terms = {"poff": one.split.poff, "pdef": target.split.pdef, "dice": self.dice, "rules": self.rules}
        if ranged:
            blow = shoot(one.sheet, target.sheet, metres=one.given.metres, **terms)
        else:
            blow, target.pressed_by = strike(one.sheet, target.sheet, **terms), one
        one.rounds, one.jammed = one.rounds - 1, blow.jams
        self.land(target, blow)

    def land(self, target, blow):
        damage, offered = blow.damage, [offer.key for offer in blow.passes]
        if offered:
            key = next(key for key in ("checkmate", "fatal_shot", "mighty_blow") if key in offered)
            result = choose_pass(blow, key, rules=self.rules)
            damage = result.damage
            if "helpless" in result.results and target.fate == "stands":
                target.fate = "helpless"
        target.sheet = wounded(target.sheet, damage, self.rules)
        if not health(target.sheet, self.rules).alive:
            target.fate = "dies"
