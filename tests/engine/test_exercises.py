from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.engine.exercises import Misreading, Question, exercise
from exil_core.engine.progress import MOST_RECORDS, Progress, Record
from exil_core.text import _


def question(answer, *wrong, **options):
    return Question(_("…"), _("?"), answer, (), [Misreading(value, _(f"erreur {value}")) for value in wrong], **options)


def test_marking_names_every_misreading_that_gives_the_answer():
    posed = question(2, 2, 5, 5, 0)
    assert posed.mark(2) == (True, ())
    assert [len(posed.mark(given).mistakes) for given in (0, 5, 7)] == [1, 2, 0]
    assert posed.clashes == 2


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.integers(-20, 60), min_size=1, max_size=5), st.integers(1, 999), st.booleans())
def test_proposals_hide_the_answer_and_misreadings_among_ten(values, seed, capped):
    proposals = question(*values, highest=max(values) if capped else None).proposals(seed)
    assert set(values) <= set(proposals)
    assert proposals == sorted(set(proposals))
    assert max(proposals) == max(values) if capped else len(proposals) == 10
    assert min(proposals) >= 0 or min(values) < 0


def test_numbers_are_drawn_again_but_the_case_holds():
    @exercise("toy", _("Jouet"), "page")
    def toy(draw, rules):
        return question(0, 0) if draw.case([True, False]) else question(1, draw.randint(1, 2))

    drawn = [toy.question(seed, None) for seed in range(60)]
    assert {(one.answer, one.clashes) for one in drawn} == {(0, 1), (1, 0)}


def test_a_missed_exercise_comes_back_after_two_others_and_a_right_one_waits():
    keys, asked, progress = list("abcdef"), ["a"], Progress().after("a", False)
    for _turn in range(6):
        asked.append(progress.next(keys, asked[-1], Random(1)))
        progress = progress.after(asked[-1], True)
    assert asked[3] == "a"
    assert sorted(asked) == list("aabcdef")
    assert progress["a"] == Record(asked=2, right=1, streak=1, due=12)


def test_the_first_stored_format_still_opens():
    progress = Progress.loads('{"version":1,"records":{"marge":[3,2,2,19],"bad":[1,2,0,0],"worse":"x"}}')
    assert progress.records == {"marge": (3, 2, 2, 19)}
    assert progress["marge"].mastered
    assert Progress.loads(progress.dumps()) == progress


@pytest.mark.parametrize("text", ["", "{", "null", "[]", '{"version":1,"records":[]}', '{"version":0}', "[" * 40_000])
def test_damaged_progress_is_a_fresh_start(text):
    assert Progress.loads(text) == Progress()


def test_progress_is_bounded_and_drops_the_oldest():
    progress = Progress()
    for number in range(MOST_RECORDS + 5):
        progress = progress.after(f"exercice-{number}", True)
    assert next(iter(Progress.loads(progress.dumps()).records)) == "exercice-5"
