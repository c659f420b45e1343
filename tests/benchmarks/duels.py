"""Duels and encounters against icepool.

T is icepool's time to absorb the default duel, in exact fractions, given each reachable state's turn as a ready-made
die. Ours are floats good to 1e-9, and include tabulating the blows. Times are CPU times, with every cache emptied
before each call.
"""

import resource
from dataclasses import replace
from functools import partial

from exil_core import Character
from exil_core.analysis import Participant, Tactics, best_play, duel_grid, duel_odds, encounter_odds
from tests.analysis.reference import JARC, MASTER, PRAETORIAN, THUG, SlowDuel, absorbed, random_pairs
from tests.benchmarks.measure import Row, cold

TARGETS = {duel_odds: 0.01, duel_grid: 0.1, best_play: 0.1}
PAIRS, MOST_MEGABYTES = 20, 300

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


def absorbing(a, b):
    duel, found = SlowDuel(a, b), []
    turns = duel.turn_dice()
    taken = cold(lambda: found.extend(absorbed(duel.start, turns)))
    assert abs(found[0] - duel_odds(a, b).win) < 1e-9
    return taken


def compared(title, pairs):
    times = [[absorbing(*pair), *(cold(solve, *pair) for solve in TARGETS)] for pair in pairs]
    peer, *totals = map(sum, zip(*times, strict=True))
    return [
        Row(f"{solve.__name__}, {title}", ours, peer, TARGETS[solve])
        for solve, ours in zip(TARGETS, totals, strict=True)
    ]


def rows(run):
    jarc = compared("Jarc against the thug", [(JARC, THUG)])
    yield from jarc
    ours, theirs = zip(*random_pairs(6, run.seed), strict=True)
    encounters = {
        "with guns": (PARTY, GANG, Tactics()),
        "at random": (ours[:4], theirs, Tactics()),
        "to the last": ([JARC] * 4, [THUG] * 6, Tactics(targets="random", flees_at=None)),
    }
    for name, (party, foes, tactics) in encounters.items():
        taken = cold(partial(encounter_odds, party, foes, tactics=tactics))
        yield Row(f"10,000 encounters of 4 against 6, {name}", taken, jarc[0].peer)
    yield from compared("the large duel", [(MASTER, PRAETORIAN)])
    yield from compared(f"{PAIRS} random pairs", random_pairs(PAIRS, run.seed))
    taken = cold(encounter_odds, *zip(*random_pairs(30, run.seed), strict=True))
    yield Row("10,000 encounters of 30 against 30", taken, jarc[0].peer, None)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    yield Row("peak memory of this process, icepool included", peak, MOST_MEGABYTES, unit="MB")
