"""A crowd shares its attacks by kind. Each pair of foes must still get what the rules give that pair."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from exil_core import Character, Rulebook
from exil_core.analysis import Participant, one_shot_kills
from exil_core.analysis.attacks import THROWS
from exil_core.analysis.field import Field
from exil_core.analysis.line_up import entrants
from exil_core.analysis.slices import finished
from tests.analysis.reference import JARC, MASTER, THUG, random_pairs

MARKSMAN = Character("Tireur", {"Tireur": 18}, weapon="Fusil militaire")
PARTY = [
    Participant(MARKSMAN, poff=18),
    Participant(MARKSMAN, poff=18, metres=90),
    replace(JARC, pds=6),
    MASTER,
    *random_pairs(1, 8)[0],
]
FOES = [THUG, replace(THUG, player=True), replace(THUG, pds=3), replace(THUG, armour="Cuir souple"), MARKSMAN]
RULES = [Rulebook(), Rulebook(fatal_shot="spares_players", armour_absorbs="lethality")]


def tabulated(party, foes, rules):
    field = Field(*entrants(party, foes, None, rules), rules)
    finished(field.tabulating())
    return field


def throws(field, shot, seat, pds, other, other_pds):
    start = field.attacks[shot, field.stance_at[seat, pds], field.stance_at[other, other_pds]]
    columns = (column[start : start + THROWS].tolist() for column in (field.damage, field.fate, field.jams))
    return list(zip(*columns, strict=True))


@pytest.mark.parametrize("rules", RULES)
def test_each_pair_in_a_crowd_strikes_as_it_would_alone(rules):
    crowd = tabulated(PARTY, FOES, rules)
    for (ours, one), (theirs, foe) in product(enumerate(PARTY), enumerate(FOES, crowd.width)):
        pair, seats = tabulated([one], [foe], rules), (ours, theirs)
        for side in (0, 1):
            healths = product((pair.pds[side], 2), (pair.pds[1 - side], 2))
            for shot, (pds, other) in product({0, int(pair.shoots[side])}, healths):
                alone = throws(pair, shot, side, pds, 1 - side, other)
                assert throws(crowd, shot, seats[side], pds, seats[1 - side], other) == alone


@pytest.mark.parametrize("rules", RULES)
def test_the_threats_in_a_crowd_are_those_of_its_pairs(rules):
    expected = Counter(
        replace(threat, attacker=seats[threat.side], target=seats[1 - threat.side])
        for seats in product(range(len(PARTY)), range(len(FOES)))
        for threat in one_shot_kills([PARTY[seats[0]]], [FOES[seats[1]]], rules=rules)
    )
    assert len(expected) > len(FOES)
    assert Counter(one_shot_kills(PARTY, FOES, rules=rules)) == expected
