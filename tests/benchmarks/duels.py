"""Duels and encounters against icepool.

    python -m tests.benchmarks.duels [SEED]

T is icepool's time to absorb the default duel, in exact fractions, given each reachable state's turn as a ready-made
die. Ours are floats good to 1e-9, and include tabulating the blows. Times are CPU times, with every cache emptied
before each call. Without a seed, the 20 random pairs are new.
"""

import gc
import random
import resource
import sys
import time
from dataclasses import replace
from functools import partial

from exil_core import Character
from exil_core.analysis import Participant, Tactics, best_play, duel_grid, duel_odds, encounter_odds
from tests.analysis.reference import JARC, MASTER, PRAETORIAN, THUG, SlowDuel, absorbed, random_pairs

TARGETS = {duel_odds: 100, duel_grid: 10, best_play: 10}
PAIRS = 20

PARTY = [
    JARC,
    Character("Rhys", {"Escrimeur": 10}, physique="Bon", weapon="Sabre"),
    Participant(Character("Mattheüs", {"Tireur": 9}, weapon="Revolver d'ordonnance"), poff=7),
    Character("Isaac", {"Bagarreur": 6}, weapon="Canne plombée"),
]
GANG = [
    *[Participant(THUG, poff=8)] * 4,
    Participant(
        Character("Chef", {"Tireur": 8}, weapon="Mitraillette", armour="Cuirasse de fantassin exiléen"), poff=5
    ),
    Participant(replace(THUG, talents={"Tireur": 11}, weapon="Fusil militaire"), poff=13, metres=40),
]


def timed(work):
    modules = [module for name, module in sys.modules.items() if name.startswith(("exil_core", "icepool"))]
    for member in [member for module in modules for member in vars(module).values()]:
        if callable(member) and hasattr(member, "cache_clear"):
            member.cache_clear()
    gc.collect()
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def report(label, peer, ours, target):
    verdict = "ok" if peer / ours >= target else "MISSED"
    print(f"  {label:36}{1000 * ours:8.1f} ms = T / {peer / ours:<7.1f} target T / {target:<4} {verdict}")


def compare(title, pairs):
    peer, totals = 0, dict.fromkeys(TARGETS, 0)
    for a, b in pairs:
        duel = SlowDuel(a, b)
        seconds, (win, __) = timed(partial(absorbed, duel.start, duel.turn_dice()))
        assert abs(win - duel_odds(a, b).win) < 1e-9
        peer += seconds
        for solve in TARGETS:
            totals[solve] += timed(partial(solve, a, b))[0]
    print(f"{title}: T = {peer:.2f} s")
    for solve, target in TARGETS.items():
        report(solve.__name__, peer, totals[solve], target)
    return peer


def main(seed):
    jarc = compare("Jarc against the thug", [(JARC, THUG)])
    ours, theirs = zip(*random_pairs(6, seed), strict=True)
    encounters = {
        "with guns": (PARTY, GANG, Tactics()),
        "at random": (ours[:4], theirs, Tactics()),
        "to the last": ([JARC] * 4, [THUG] * 6, Tactics(targets="random", flees_at=None)),
    }
    for name, (party, foes, tactics) in encounters.items():
        report(
            f"10,000 of 4 against 6, {name}", jarc, timed(partial(encounter_odds, party, foes, tactics=tactics))[0], 1
        )
    compare("The large duel", [(MASTER, PRAETORIAN)])
    compare(f"{PAIRS} random pairs, seed {seed}", random_pairs(PAIRS, seed))
    seconds = timed(partial(encounter_odds, *zip(*random_pairs(30, seed), strict=True)))[0]
    print(f"10,000 of 30 against 30: {seconds:.1f} s")
    print(
        f"Peak memory, icepool included: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB, target 300"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**6))
