"""Undo, redo, and several writers."""

import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core.campaign import Campaign, Line, StaleError, dump, fights, line_up, restore
from exil_core.campaign.documents import DRAFTS, RECORDS, SCENES
from exil_core.campaign.sample import sample_campaign, sample_fight
from exil_core.campaign.scenes import fight_of
from exil_core.engine.dice import Seeded
from exil_core.engine.errors import ExilError
from exil_core.rules.combat import fight as fighting
from exil_core.rules.combat.fight import Attack, Target
from exil_core.rules.health.course import advance
from exil_core.rules.health.infections import bleed
from exil_core.text import _


def tick(state):
    state.seconds += 1
    return Line(_("Tic {count}.", count=state.seconds))


def rest(state, days):
    for record in state.characters:
        patient = advance(record.patient, days, rules=state.rules).patient
        state.save(replace(record, character=patient.character, condition=patient.condition))
    return Line(_("Repos."))


def any_action(state, seed):
    chance = random.Random(seed)
    if not state.all(SCENES):
        return line_up.open_fight(state)
    scene = chance.choice(state.all(SCENES)).id
    fight, record = fight_of(state, scene), chance.choice(state.all(RECORDS))
    ids = [each.id for each in fight.combatants]
    if len(ids) < 3:
        return line_up.muster(state, scene, record.id, 3)
    who, *others = chance.sample(ids, 3)

    def attack():
        burst = fighting.fighter(fight[who]).main_weapon().levels_per_burst_target > 0
        targets = tuple(Target(other, band="short") for other in others[: 1 + burst])
        pick = lambda question: chance.choice(question.options).key  # noqa: E731
        return fights.attack(state, scene, Attack(who, targets, burst=burst), dice=Seeded(seed), choices=pick)

    def edit(change):
        change()
        return Line(_("Retouche."))

    return chance.choice(
        [
            *[attack] * 10,
            *[lambda: fights.play(state, scene, fighting.start_round)] * 2,
            lambda: fights.play(state, scene, chance.choice([fighting.hold, fighting.reload, fighting.leave]), who),
            lambda: fights.roll(state, scene, fighting.flee, who, dice=Seeded(seed)),
            lambda: fights.adjust(state, scene, who, pds=chance.randint(-3, 15)),
            lambda: line_up.open_fight(state),
            lambda: line_up.close_fight(state, scene),
            lambda: rest(state, chance.choice([1, 21])),
            lambda: edit(lambda: state.drop(RECORDS, record.id)),
            lambda: edit(lambda: state.save(replace(record, condition=bleed(record.patient).patient.condition))),
            lambda: edit(lambda: state.save(replace(record, notes={"$": "Text", "é": "\ud800"}))),
            lambda: edit(lambda: setattr(state, "rules", state.rules.but(dead_at_zero=True, stray_shots=True))),
        ]
    )()


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 10**9), min_size=10, max_size=30))
def test_any_actions_undo_to_the_start_and_reopen_the_same(seeds):
    campaign = sample_fight()
    states = [campaign.state]
    for seed in seeds:
        with suppress(ExilError):
            campaign.act(any_action, seed)
            states.append(campaign.state)
        assert campaign.state == states[-1]
    with TemporaryDirectory() as folder:
        restore(Campaign(Path(folder, "partie.exil")), dump(campaign))
        assert Campaign(Path(folder, "partie.exil")).state == states[-1]
    for state in reversed(states[:-1]):
        campaign.undo()
        assert campaign.state == state
    for state in states[1:]:
        campaign.redo()
        assert campaign.state == state


def test_every_action_is_on_disk_when_it_returns(tmp_path):
    campaign = sample_fight(Campaign(tmp_path / "partie.exil"))
    for seed in range(40):
        with suppress(ExilError):
            campaign.undo() if seed % 5 == 4 else campaign.act(any_action, seed)
        reopened = Campaign(tmp_path / "partie.exil")
        assert (reopened.state, reopened.undoable, reopened.redoable) == (
            campaign.state,
            campaign.undoable,
            campaign.redoable,
        )


def test_a_refused_action_leaves_nothing():
    def half_done(state):
        tick(state)
        raise ExilError(_("Non."))

    campaign = sample_campaign()
    before = dump(campaign)
    with pytest.raises(ExilError, match="Non"):
        campaign.act(half_done)
    assert dump(campaign) == before
    assert campaign.state.seconds == 0


def test_a_new_action_ends_redo_but_a_draft_does_not():
    campaign = Campaign()
    campaign.act(tick), campaign.act(tick), campaign.undo()
    campaign.jot(1, {"des": "3"})
    assert (str(campaign.redoable), campaign.state.find(DRAFTS, 1)) == ("Tic 2.", {"des": "3"})
    campaign.act(rest, 1)
    assert [str(entry.text) for entry in campaign.log(9)] == ["Repos.", "Tic 1."]
    with pytest.raises(ExilError, match="rien à rétablir"):
        campaign.redo()


def test_a_revision_serves_once(tmp_path):
    one, other = Campaign(tmp_path / "partie.exil"), Campaign(tmp_path / "partie.exil")
    seen = one.revision
    one.commit(tick, seen)
    for replayed in (lambda: one.commit(tick, seen), lambda: other.commit(tick, seen), lambda: other.undo(seen)):
        with pytest.raises(StaleError):
            replayed()
    one.undo()
    with pytest.raises(StaleError):
        one.commit(tick, seen)  # the same state again, but not the same moment


def test_an_action_overtaken_by_another_writer_is_played_on_the_new_state(tmp_path):
    one, other = Campaign(tmp_path / "partie.exil"), Campaign(tmp_path / "partie.exil")

    def overtaken(state):
        if not other.position:
            other.act(tick)
        return tick(state)

    one.act(overtaken)
    assert Campaign(tmp_path / "partie.exil").state.seconds == 2


def test_a_later_ruling_rewrites_nothing():
    def rule(state):
        state.rules = state.rules.but(figures={"firearms.Revolver d'ordonnance.lethality": 9})
        return Line(_("Règle."))

    campaign = sample_fight()
    shot = campaign.log(2)[1]
    campaign.act(rule)
    again = campaign.log(3)[2]
    assert (again.line, again.rules) == (shot.line, shot.rules)
    assert again.text.template == "{name} tire sur {targets} : {effects}."
    assert not again.rules.figures
