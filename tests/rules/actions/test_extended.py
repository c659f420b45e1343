from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import (
    ExilError,
    Rulebook,
    Side,
    new_task,
    odds,
    task_odds,
    work,
)
from exil_core.rules.actions import extended_chances
from exil_core.rules.actions.extended import Quota, Task, interrupt, resume
from tests.rules.traces import cited, refusal, source

STANDARD, LENIENT = Rulebook(), Rulebook(failures_subtract=False)
RHYS = Side(14, "difficile", name="Rhys")


def played(task, crews, *periods, **options):
    for dice in periods:
        task = work(task, crews, dice=dice, **options).task
    return task


@pytest.mark.parametrize(("rules", "earned", "state"), [(STANDARD, 8, "open"), (LENIENT, 11, "done")])
def test_failures_subtract_unless_the_table_says_not(rules, earned, state):
    task = played(new_task(10), RHYS, [3], [12], [9], [4], rules=rules)
    assert (task.quotas[0].earned, task.state, task.periods) == (earned, state, 4)


def test_the_abandon_threshold_watches_the_total_or_the_failures():
    task, dice = new_task(30, abandon_at=-5), ([12], [4], [11])  # -3, +5, -2
    assert played(task, RHYS, *dice).state == "open"
    assert played(task, RHYS, *dice, rules=LENIENT).state == "abandoned"
    assert played(task, RHYS, [12], [10]).state == "open"
    assert played(task, RHYS, [12], [11]).state == "abandoned"


def test_each_talent_fills_its_own_quota():
    task, crews = new_task({"Ingénieur": 5, "Savant": 4}), {"savant": [6, 6], "ingenieur": RHYS}
    half = played(task, crews, [1, 4, 7])
    assert ([quota.earned for quota in half.quotas], half.state) == ([8, 1], "open")
    assert played(half, crews, [5, 4]).state == "done"
    assert [quota.earned for quota in played(task, crews, [1], [5, 5], in_turn=True).quotas] == [8, 2]


def test_an_interrupted_task_resumes_only_if_allowed():
    task = played(new_task(25), RHYS, [2])
    assert resume(interrupt(task, resumable=True)) == task
    with pytest.raises(ExilError, match="suspendue"):
        work(interrupt(task, resumable=True), RHYS)
    with pytest.raises(ExilError, match="pour de bon"):
        resume(interrupt(task, resumable=False))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: new_task(0), "Points de Tâche"),
        (lambda: new_task(9, abandon_at=3), "abandon"),
        (lambda: new_task({"Savant": 3, "savant": 4}), "deux fois"),
        (lambda: work(new_task({"Savant": 3, "Marin": 4}), 9), "plusieurs Talents"),
        (lambda: work(new_task({"Savant": 3}), {"Savan": 9}), "Savant"),
        (lambda: work(played(new_task(1), 9, [1]), 9), "achevée"),
        (lambda: task_odds(new_task({"Savant": 3, "Marin": 4}), {"Savant": 9}), "Marin"),
        (lambda: task_odds(new_task(9), 9, periods=201), "périodes"),
    ],
)
def test_bad_tasks_are_refused(call, message):
    with pytest.raises(ExilError, match=message):
        call()


def test_task_odds_by_hand():
    # Only a 1 earns 8 at once. Otherwise two dice must add up to 10 or less: 8 + 7 + ... + 1 throws.
    chances = task_odds(new_task(8), RHYS, periods=2)
    assert chances.done == (F(1, 12), F(12 + 36, 144))
    assert (chances.periods_for(F(1, 3)), chances.periods_for(F(1, 2))) == (2, None)
    assert task_odds(new_task(8, abandon_at=-2), RHYS, periods=1).abandoned == (F(2, 12),)


def test_a_target_of_one_never_advances():
    assert task_odds(new_task(5), 1).stalled
    assert not task_odds(new_task(5), 2).stalled


@settings(derandomize=True, max_examples=12, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 9), st.integers(3, 14)), min_size=1, max_size=2),
    st.none() | st.integers(-8, -1),
    st.booleans(),
    st.sampled_from([STANDARD, LENIENT]),
)
def test_task_odds_agree_with_playing_every_throw(quotas, abandon_at, in_turn, rules):
    start = new_task({f"T{i}": points for i, (points, __) in enumerate(quotas)}, abandon_at=abandon_at)
    crews = {f"T{i}": level for i, (__, level) in enumerate(quotas)}
    periods = 1 if len(quotas) > 1 and not in_turn else 3
    chances, tasks = task_odds(start, crews, periods=periods, in_turn=in_turn, rules=rules), {start: 1}
    for period in range(periods):
        before, tasks = tasks, {}
        for task, chance in before.items():
            onward = {task: 1}
            if task.state == "open":
                onward = odds(lambda dice, task=task: work(task, crews, in_turn=in_turn, dice=dice, rules=rules).task)
            for after, share in onward.items():
                tasks[after] = tasks.get(after, 0) + chance * share
        assert chances.done[period] == sum(c for task, c in tasks.items() if task.state == "done")
        assert chances.abandoned[period] == sum(c for task, c in tasks.items() if task.state == "abandoned")


@pytest.mark.parametrize("rules", [STANDARD, LENIENT])
@pytest.mark.parametrize("abandon_at", [None, -7])
@pytest.mark.parametrize("team", [[5, 9], [0, 15], [13, 14], [2, 6, 8]])
def test_a_team_agrees_with_counting_every_throw(team, abandon_at, rules):
    task = Task((Quota("Marin", 24, earned=3, setbacks=1),), abandon_at)
    chances, running, done, abandoned = task_odds(task, team, periods=3, rules=rules), {(3, 1): F(1)}, 0, 0
    margins = list(product(*(range(level - 12, level) for level in team)))
    moves = Counter((sum(m for m in each if m > 0), -sum(m for m in each if m < 0)) for each in margins)
    if rules.failures_subtract:
        moves = Counter((sum(each), 0) for each in margins)
    for period in range(3 if len(team) == 2 else 1):
        before, running = running, Counter()
        for ((earned, setbacks), chance), ((gained, lost), ways) in product(before.items(), moves.items()):
            share, total = chance * ways / len(margins), earned + gained
            if total >= 24:
                done += share
            elif abandon_at and (total if rules.failures_subtract else -setbacks - lost) <= abandon_at:
                abandoned += share
            else:
                running[total, setbacks + lost if abandon_at else 0] += share
        assert (chances.done[period], chances.abandoned[period]) == (done, abandoned)


def test_crews_of_different_sizes():
    task, crews = new_task({"A": 8, "B": 22}), {"A": 9, "B": [12, 12]}  # a 1, and two 1s
    assert task_odds(task, crews, periods=1).done == (F(1, 12**3),)
    assert task_odds(task, crews, periods=2, in_turn=True).done == (0, F(1, 12**3))


def test_a_success_is_no_setback():
    task = played(new_task(30, abandon_at=-5), RHYS, [12], [4], [10], rules=LENIENT)  # -3, +5, -1
    assert task.state == "open"


def test_a_period_tells_its_rolls_and_its_tally():
    task = played(new_task(25, period="une heure"), RHYS, [2])
    result = work(task, RHYS, dice=[11])
    assert (result.task.period, [rolled.margin for rolled in result.checks]) == ("une heure", [-2])
    assert source(result.steps, "Rhys : seuil de 9")[0] == "actions-avancees"
    assert cited(result.steps, "Période 2, Tâche : −2, soit un total de 5 sur 25.") == "C9"
    assert (cited(work(task, RHYS, dice=[9]).steps, "Période 2"), len(result.steps)) == (None, 2)


def test_every_talent_adds_its_rolls():
    result = work(new_task({"A": 9, "B": 9}), {"A": 9, "B": 8}, dice=[1, 1])
    assert ([rolled.target for rolled in result.checks], len(result.steps)) == ([9, 8], 4)


@pytest.mark.parametrize(
    ("die", "rules", "words", "ruling"),
    [
        (1, STANDARD, "achevée à la période 1", None),
        (10, STANDARD, "Le total a atteint le seuil d'abandon de −1", "C10"),
        (10, LENIENT, "Les échecs cumulés atteignent le seuil de −1", "C10"),
    ],
)
def test_the_end_is_told(die, rules, words, ruling):
    assert cited(work(new_task(8, abandon_at=-1), RHYS, dice=[die], rules=rules).steps, words) == ruling


def test_a_paused_task_can_be_given_up_and_a_finished_one_cannot():
    assert interrupt(interrupt(new_task(5), resumable=True), resumable=False).state == "lost"
    assert "achevée" in refusal(interrupt, played(new_task(1), 9, [1]), resumable=True)


def test_nobody_works_on_a_filled_quota():
    half = played(new_task({"A": 1, "B": 9}), {"A": 9}, [1])
    assert "Personne ne travaille" in refusal(work, half, {"A": 9})
    assert task_odds(half, {"B": 10}, periods=1).done == (F(1, 12),)


def test_a_talent_named_in_full_is_not_taken_for_a_part_of_another():
    task = new_task({"Artiste (peintre)": 9, "Artiste": 9})
    assert [quota.earned for quota in played(task, {"Artiste": 9}, [1]).quotas] == [0, 8]


def test_the_odds_look_twenty_periods_ahead_with_everyone_at_work():
    chances = task_odds(new_task({"A": 8, "B": 8}), {"A": 9, "B": 9})
    assert (len(chances.done), chances.done[0]) == (20, F(1, 144))


def test_one_hopeless_quota_stalls_the_task():
    assert task_odds(new_task({"A": 5, "B": 5}), {"A": 1, "B": 9}, periods=1).stalled is True
    assert task_odds(new_task(5), 9, periods=1).stalled is False


def test_in_turn_the_last_quota_ends_the_task_and_any_can_lose_it():
    task = new_task({"A": 8, "B": 8, "C": 8}, abandon_at=-3)
    chances = task_odds(task, {"A": 9, "B": 9, "C": 9}, periods=3, in_turn=True)
    assert (chances.done, chances.abandoned[0]) == ((0, 0, F(1, 12**3)), F(1, 12))


def test_a_smaller_crew_takes_no_setback_for_its_missing_members():
    task = new_task({"A": 22, "B": 44}, abandon_at=-1)
    chances = task_odds(task, {"A": [12, 12], "B": [12] * 4}, periods=1, rules=LENIENT)
    assert (chances.done, chances.abandoned) == ((F(1, 12**6),), (0,))


def test_a_task_too_vast_for_exact_odds_is_refused(monkeypatch):
    # The first period starts from one total and the second from twelve; setbacks told apart make more.
    monkeypatch.setattr(extended_chances, "MOST_CASES", 13)
    task = new_task(99, abandon_at=-99)
    assert task_odds(task, 9, periods=2).done == (0, 0)
    assert "limité à 13 cas" in refusal(task_odds, task, 9, periods=3)
    assert "limité à 13 cas" in refusal(task_odds, task, 9, periods=2, rules=LENIENT)


def test_a_task_names_its_talents_and_gives_up_below_zero():
    assert "Nom de Talent" in refusal(new_task, {" ": 5})
    assert "à −1," in refusal(new_task, 5, abandon_at=0)
