from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from exil_core import Character, ExilError, Rulebook
from exil_core.analysis.sparring import MOST_TURNS, STYLES, start_bout
from exil_core.analysis.summary import thresholds, useful_splits

JARC = Character("Jarc", {"Escrimeur": 9}, weapon="Rapière")
THUG = Character("Malandrin", {"Bagarreur": 10}, weapon="Dague")
TABLES = [Rulebook(), Rulebook(adrenaline=True, simultaneous_blows=True, dead_at_zero=True, equal_succeeds=False)]


@pytest.mark.parametrize("style", STYLES)
def test_the_foes_split_owes_nothing_to_the_readers(style):
    bout = start_bout(JARC, THUG, style)
    chosen = [{bout.after(poff, seed).turns[0].splits[1] for poff in (0, 6, 12)} for seed in range(20)]
    assert all(len(splits) == 1 for splits in chosen)
    poffs = {splits.pop().poff for splits in chosen}
    assert poffs == {"reckless": {9, 10, 11}, "cautious": {3, 4, 5}}.get(style, poffs)
    assert len(poffs) > 1


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "own", [JARC, Character("Rhys", {"Escrimeur": 17}, weapon="Sabre", pds=12, armour="Cuir souple")]
)
def test_whole_duels_end_and_are_reviewed(own, style, rules):
    for seed in range(6):
        chance, bout = Random(seed), start_bout(own, THUG, style, rules=rules)
        while not bout.result:
            bout = bout.after(chance.choice(bout.potential().splits).poff, chance.randrange(10**5))
        for turn, seen in zip(bout.turns, bout.review(), strict=True):
            assert 0 <= round(seen.before + seen.gain, 6) <= round(seen.before + seen.best_gain, 6) <= 1
            assert seen.best in turn.choices
            assert seen.best_gain == pytest.approx(0, abs=1e-6) if style == "solved" else seen.best_gain > -1e-6
        assert bout.pds[1] == 20 - sum(turn.lost[1] for turn in bout.turns)


def test_a_certain_kill_is_worth_a_certain_win():
    # A foe at 1 PdS has no PC: Poff 12 always hits and kills, and Poff 0 only risks the duel being broken off.
    bout = start_bout(JARC, replace(THUG, pds=1), "reckless").after(0, 1).after(12, 1)
    waited, struck = bout.review()
    assert bout.result == "won"
    assert (struck.before, struck.gain, waited.gain, waited.best) == (1, 0, pytest.approx(-0.005), (12, 0))
    with pytest.raises(ExilError, match="terminé"):
        bout.after(6, 1)


def test_a_duel_that_cannot_end_is_drawn():
    assert start_bout(replace(JARC, pds=1), replace(THUG, pds=1), "cautious").result == "drawn"
    bout = start_bout(JARC, replace(THUG, pds=1), "cautious")
    for seed in range(MOST_TURNS):
        bout = bout.after(0, seed)
    assert bout.result == "drawn"


def test_a_characters_thresholds_and_splits():
    assert [(row.pds[0], row.state.penalty, row.pc) for row in thresholds(JARC)] == [
        (20, 0, 12),
        (19, -1, 11),
        (14, -3, 9),
        (9, -6, 6),
        (4, -12, 0),
    ]
    splits = useful_splits(replace(JARC, physique="Bon"))
    assert [row.split.poff for row in splits] == [0, 2, 4, 6, 8, 10, 12]
    assert splits[4] == ((8, 4), Fraction(2, 3), Fraction(1, 3), 8 + 2 + 1, 5)
