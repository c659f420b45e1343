"""The public functions, in CPU time with empty caches, on seeded inputs: the median of a few draws.

At the sizes that a table meets, and with 30 dice a side, the budget is the 5 ms that a calculator may spend.
Inputs near a function's stated limit have no target.
"""

from statistics import median

import exil_core as exil
from exil_core.analysis import one_shot_kills
from exil_core.companions import aura, hollow_earth, mir, uchronia
from exil_core.companions.aura.contests import Contender, opposition_odds
from exil_core.companions.aura.throws import Hand
from exil_core.companions.uchronia.chases import Runner
from exil_core.companions.uchronia.confrontations import confrontation_odds
from exil_core.companions.uchronia.escape import escape_estimate, escape_odds
from exil_core.companions.uchronia.melee import Fighter, exchange_odds
from exil_core.companions.uchronia.pools import BASICS
from exil_core.rules.ranks import RANKS
from tests.benchmarks.campaigns import strangers
from tests.benchmarks.measure import Row, cold

BUDGET_MS, DRAWS = 5, 5


def exil_calls(chance, dice):
    level, difficulty, poff = chance.randint(6, 18), chance.randint(-6, 3), chance.randint(3, 9)
    a, b, *others = strangers(10, chance.random())
    crew, ranks = chance.choices(range(4, 17), k=4), chance.choices(RANKS, k=2)
    teacher = exil.Character("Maître", {"Escrimeur": chance.randint(14, 18), "Tireur": level}, weapon="Arbalète")
    pupil, purse = exil.Character("Élève", {"Escrimeur": chance.randint(2, 8)}), exil.Experience(*[99] * 5)
    task = exil.new_task(chance.randint(20, 60))
    return {
        "Character": lambda: exil.Character("Jarc", {"Escrimeur": level}, weapon="rapiere", armour="Cuir souple"),
        "Rulebook": lambda: exil.Rulebook(equal_succeeds=False, figures={"melee_weapons.Rapière.lethality": poff}),
        "award": lambda: exil.award(purse, exil.Experience(level)),
        "buy_level": lambda: exil.buy_level(pupil, purse, "Escrimeur"),
        "check": lambda: exil.check(level, difficulty, dice=dice),
        "check_odds": lambda: exil.check_odds(level, difficulty),
        "cooperate": lambda: exil.cooperate(crew, dice=dice),
        "cooperation_odds": lambda: exil.cooperation_odds(crew),
        "detachment_odds": lambda: exil.detachment_odds(poff),
        "detachment_test": lambda: exil.detachment_test(poff, dice=dice),
        "experience_cost": lambda: exil.experience_cost(level, attribute=ranks[0], learning="modéré"),
        "new_task": lambda: exil.new_task(level),
        "odds of check": lambda: exil.odds(lambda dice: exil.check(level, difficulty, dice=dice).margin),
        "one_shot_kills": lambda: one_shot_kills(others[:2], others[2:4]),
        "opposition": lambda: exil.opposition(crew, dice=dice),
        "opposition_odds": lambda: exil.opposition_odds(crew),
        "pure_action": lambda: exil.pure_action(*ranks),
        "retries": lambda: exil.retries(level, difficulty, tries=3, dice=dice),
        "retry_odds": lambda: exil.retry_odds(level, difficulty, tries=3),
        "share_work": lambda: exil.share_work(level, workers=poff, duration=60, dice=dice),
        "shoot": lambda: exil.shoot(teacher, b, poff=poff, metres=level, dice=dice),
        "strike": lambda: exil.strike(a, b, poff=poff, pdef=3, dice=dice),
        "study": lambda: exil.study(pupil, "Escrimeur", difficulty, dice=dice),
        "task_odds": lambda: exil.task_odds(task, crew),
        "teach": lambda: exil.teach(teacher, pupil, "Escrimeur", dice=dice),
        "work": lambda: exil.work(task, crew, dice=dice),
    }


def companion_calls(size):
    def calls(chance, dice):
        needed, hero = chance.randint(1, size // 2), chance.random() < 0.5
        pools = uchronia.Pool(size, hero), uchronia.Pool(size)
        blow = hollow_earth.Attack(size), hollow_earth.Fighter(armour=size - 4)
        assault = mir.Attack(mir.Fighter(size, needed, "Dague"), (mir.Fighter(size, needed, "Dague"),))
        base = uchronia.STANDARD.figure(BASICS, "base")
        runners = Runner(modifier=size - base, hero=hero), Runner(modifier=size - base)
        found = {
            "aura.check": lambda: aura.check(size, size + needed, dice=dice),
            "aura.grade_odds": lambda: aura.grade_odds(size, size + needed),
            "aura.success_odds": lambda: aura.success_odds(size, size + needed),
            "aura opposition_odds": lambda: opposition_odds(Contender(size, Hand()), Contender(needed, Hand())),
            "hollow_earth.attack_odds": lambda: hollow_earth.attack_odds(*blow),
            "hollow_earth.check": lambda: hollow_earth.check(size, needed, dice=dice),
            "hollow_earth.strike": lambda: hollow_earth.strike(*blow, dice=dice),
            "hollow_earth.success_odds": lambda: hollow_earth.success_odds(size, needed),
            "mir.attack_odds": lambda: mir.attack_odds(assault),
            "mir.check": lambda: mir.check(size, needed, dice=dice),
            "mir.strike": lambda: mir.strike(assault, dice=dice),
            "mir.success_odds": lambda: mir.success_odds(size, needed),
            "uchronia.attempt": lambda: uchronia.attempt(pools[0], 7 * needed, dice=dice),
            "uchronia.success_odds": lambda: uchronia.success_odds(size, 7 * needed, hero),
            "uchronia confrontation_odds": lambda: confrontation_odds(*pools),
            "uchronia exchange_odds": lambda: exchange_odds(
                Fighter(modifier=size - base), Fighter(modifier=size - base)
            ),
            "uchronia escape_estimate": lambda: escape_estimate(*runners),
        }
        return {f"{name}, {size} a side": call for name, call in found.items()}

    return calls


def large_calls(chance, dice):
    crowd = chance.choices(range(4, 17), k=500)
    a, b = strangers(2, chance.random())
    runner = Runner(modifier=chance.randint(7, 9))
    return {
        "cooperation_odds, 50 workers": lambda: exil.cooperation_odds(crowd[:50]),
        "odds of strike": lambda: exil.odds(lambda dice: exil.strike(a, b, poff=8, pdef=4, dice=dice).damage),
        "opposition, 500 sides": lambda: exil.opposition(crowd, dice=dice),
        "opposition_odds, 500 sides": lambda: exil.opposition_odds(crowd),
        "retry_odds, 10 tries": lambda: exil.retry_odds(crowd[0], tries=10),
        "task_odds, 300 points in 200 periods": lambda: exil.task_odds(exil.new_task(300), crowd[:2], periods=200),
        "uchronia escape_odds, 10 to 12 a side": lambda: escape_odds(runner, runner),
    }


def rows(run):
    chance = run.chance("functions")
    for calls, target in ((exil_calls, 1), (companion_calls(4), 1), (companion_calls(30), 1), (large_calls, None)):
        draws = [calls(chance, exil.Seeded(chance.randrange(10**6))) for _ in range(DRAWS)]
        for name in draws[0]:
            yield Row(name, median(cold(draw[name]) for draw in draws), BUDGET_MS, target)
