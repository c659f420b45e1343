"""What a player sees, their link, and their declared split."""

import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exil_core import Character
from exil_core.campaign import Campaign, Line, Record, dump, fights, line_up, party, restore, transfer
from exil_core.campaign.documents import SCENES
from exil_core.campaign.sample import sample_campaign
from exil_core.campaign.scenes import fight_of
from exil_core.campaign.seats.declarations import next_round, take_in, waiting
from exil_core.campaign.seats.lobby import SCREEN, Lobby
from exil_core.campaign.seats.sights import sight
from exil_core.engine.errors import ExilError
from exil_core.rules.combat.fight import hold, pass_turn, start_round
from exil_core.rules.combat.splits import Split
from exil_core.text import _, phrase
from tests.browser.sharing import MARKER, ambush

JARC, RHYS = 1, 2
THUG = Character("Malandrin", {"Bagarreur": 10}, weapon="Dague")


@pytest.fixture
def campaign(tmp_path):
    return Campaign(tmp_path / "partie.exil")


@pytest.fixture
def lobby(tmp_path):
    return Lobby(tmp_path / "partage/liens.sqlite")


def brawl(hidden, campaign=None):
    """A begun fight of the party against one thug for each of `hidden`."""
    campaign = campaign or sample_campaign()
    campaign.act(line_up.open_fight)
    scene = campaign.state.all(SCENES)[-1].id
    for is_hidden in hidden:
        campaign.act(line_up.muster, scene, THUG, hidden=is_hidden)
    campaign.act(fights.play, scene, start_round)
    return campaign, scene


def test_a_player_sees_the_order_in_words_and_their_own_figures(campaign):
    ambush(campaign)
    seen = sight(campaign.state, JARC)
    assert [(one.name, one.state) for one in seen.figures if one.side == "foes"] == [
        ("Malandrin 1", "unhurt"),
        ("Malandrin 2", "unhurt"),
        ("Chef de bande", "serious"),
    ]
    assert [one.name for one in seen.figures if one.acts] == ["Malandrin 1"]
    assert (seen.sheet.pc, seen.sheet.gear, seen.stance.split, len(seen.stance.choices)) == (
        12,
        ("Rapière",),
        (6, 6),
        13,
    )
    assert MARKER not in repr(seen)
    assert sight(campaign.state).sheet is None


def test_no_secret_figure_and_no_hidden_deed_changes_a_sight(campaign):
    scene, ids = ambush(campaign)
    before = sight(campaign.state, JARC), sight(campaign.state)
    campaign.act(fights.play, scene, hold, ids[MARKER])
    campaign.act(fights.play, scene, pass_turn, ids[MARKER])
    campaign.act(fights.adjust, scene, ids[MARKER], pds=0)
    campaign.act(fights.adjust, scene, ids["Chef de bande"], pdef=2, pds=12)
    assert (sight(campaign.state, JARC), sight(campaign.state)) == before
    campaign.act(fights.adjust, scene, ids[MARKER], hidden=False)
    assert MARKER in repr(sight(campaign.state))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.booleans(), max_size=5))
def test_hidden_foes_leave_no_gap(hidden):
    with_them, without = brawl(hidden)[0], brawl([False] * hidden.count(False))[0]
    named = [
        [replace(one, name=one.name.removesuffix(" 1")) for one in sight(each.state, JARC).figures]
        for each in (with_them, without)
    ]
    assert named[0] == named[1]


@pytest.mark.parametrize(("hidden", "names"), [([2], ["Malandrin 1", "Malandrin 2"]), ([1, 2], ["Malandrin"])])
def test_numbers_close_up(hidden, names):
    campaign, scene = brawl([])
    campaign.act(line_up.muster, scene, THUG, 3)
    thugs = fight_of(campaign.state, scene).combatants[-3:]
    for number in hidden:
        campaign.act(fights.adjust, scene, thugs[number - 1].id, hidden=True)
    assert [one.name for one in sight(campaign.state).figures if one.side == "foes"] == names


def test_a_hidden_player_is_seen_by_themselves_alone():
    campaign, scene = brawl([False])
    campaign.act(fights.adjust, scene, str(JARC), hidden=True)
    seen = [any(one.name == "Jarc" for one in sight(campaign.state, who).figures) for who in (JARC, RHYS, None)]
    assert seen == [True, False, False]


def test_a_fight_in_preparation_does_not_show():
    campaign = sample_campaign()
    campaign.act(line_up.open_fight)
    assert (sight(campaign.state, JARC).figures, sight(campaign.state, JARC).stance) == ((), None)
    brawl([False], campaign)
    campaign.act(line_up.open_fight)
    campaign.act(line_up.muster, campaign.state.all(SCENES)[-1].id, THUG, 5)
    assert len(sight(campaign.state).figures) == 5


def test_links_last_until_revoked_and_no_undo_brings_one_back(campaign, lobby):
    ambush(campaign)
    first = lobby.issue(campaign)
    assert (len(set(first.values())), lobby.issue(campaign)) == (5, first)
    lobby.revoke(JARC)
    campaign.undo()
    second = lobby.issue(campaign)
    assert [holder for holder in first if first[holder] != second[holder]] == [JARC]
    lobby.revoke()
    assert lobby.holders(campaign) == {}


def test_a_link_does_not_pass_to_whoever_gets_its_id(campaign, lobby):
    def add(state, name):
        state.save(Record(state.new_id(), Character(name, player=True)))
        return Line(_("{name}", name=name))

    campaign.act(add, "Anna")
    secret = lobby.issue(campaign)[1]
    campaign.undo()
    campaign.act(add, "Boris")
    assert list(lobby.holders(campaign).values()) == [SCREEN]
    assert lobby.issue(campaign)[1] != secret


def test_a_link_follows_its_character_through_renaming_and_undoing(campaign, lobby):
    sample_campaign(campaign)
    links = lobby.issue(campaign)
    campaign.act(party.edit_character, JARC, name="Jarc le Borgne")
    assert (lobby.holders(campaign)[links[JARC]], lobby.issue(campaign)) == (JARC, links)
    campaign.undo()
    campaign.act(party.edit_character, JARC, name="Le Borgne")  # the name that the link knew is now in no entry
    assert (lobby.holders(campaign)[links[JARC]], lobby.issue(campaign)) == (JARC, links)


def test_a_link_does_not_pass_to_the_next_blank_sheet(campaign, lobby):
    campaign.act(party.add_character, Character("Nouveau", player=True))
    lobby.issue(campaign)
    campaign.act(party.edit_character, 1, name="Anna")
    secret = lobby.issue(campaign)[1]
    campaign.undo()
    campaign.undo()
    campaign.act(party.add_character, Character("Nouveau", physique="Bon", player=True))
    assert secret not in lobby.holders(campaign)


def test_a_link_does_not_pass_to_someone_who_once_bore_its_name(campaign, lobby):
    campaign.act(party.add_character, Character("Nouveau", player=True))
    secret = lobby.issue(campaign)[1]
    campaign.act(party.edit_character, 1, name="Anna")
    other = Campaign()
    other.act(party.add_character, Character("Nouveau", physique="Bon", player=True))
    other.act(party.edit_character, 1, name="Boris")
    restore(campaign, dump(other))
    assert secret not in lobby.holders(campaign)
    assert lobby.issue(campaign)[1] != secret


def test_a_link_outlasts_an_import_that_is_undone_and_corrected(campaign, lobby):
    transfer.import_bytes(campaign, "groupe.csv", b"Nom;Physique\nAnna;Bon")
    links = lobby.issue(campaign)
    campaign.undo()
    transfer.import_bytes(campaign, "groupe.csv", b"Nom;Physique\nAnna;Exc")
    assert lobby.issue(campaign) == links


def test_a_renamed_character_s_link_costs_no_more_in_a_long_campaign(lobby):
    def sqlite_steps(history):
        campaign, steps = Campaign(), []
        for __ in range(history):
            campaign.act(lambda state: Line(_("{name}", name="")))
        campaign.act(party.add_character, Character("Anna", player=True))
        lobby.revoke()
        secret = lobby.issue(campaign)[1]
        campaign.act(party.edit_character, 1, name="Anne")
        with campaign.file.transaction() as database:
            database.set_progress_handler(lambda: steps.append(1), 1)
        assert lobby.holders(campaign)[secret] == 1
        return len(steps)

    assert 0 < sqlite_steps(200) < 2 * sqlite_steps(1)


@pytest.mark.parametrize("name", ["Zoé", phrase("Zoé")])
def test_a_link_of_version_1_lasts_even_through_a_renaming(campaign, lobby, name):
    campaign.act(party.add_character, Character(name, player=True))
    lobby.path.parent.mkdir()
    with closing(sqlite3.connect(lobby.path)) as database:
        database.executescript("""
            CREATE TABLE links (holder INTEGER PRIMARY KEY, name TEXT NOT NULL, secret TEXT NOT NULL);
            CREATE TABLE declarations (holder INTEGER PRIMARY KEY, mark TEXT, scene INTEGER, poff INT, pdef INT);
            INSERT INTO links VALUES (0, '', 'ecran'), (1, 'Zoé', 'zoe');
            PRAGMA user_version = 1;
        """)
    campaign.act(party.edit_character, 1, name="Zélie")
    assert lobby.holders(campaign) == {"ecran": SCREEN, "zoe": 1}
    assert lobby.issue(campaign) == {SCREEN: "ecran", 1: "zoe"}


def test_secrets_and_declarations_stay_out_of_the_campaign(campaign, lobby):
    scene, _ids = ambush(campaign)
    before = campaign.file.path.read_bytes(), dump(campaign)
    lobby.declare(lobby.issue(campaign)[JARC], scene, Split(9, 3))
    assert (campaign.file.path.read_bytes(), dump(campaign)) == before
    assert os.name != "posix" or lobby.path.stat().st_mode & 0o777 == 0o600


def test_a_declaration_is_taken_once_and_waits_again_after_an_undo(campaign, lobby):
    scene, _ids = ambush(campaign)
    lobby.declare(lobby.issue(campaign)[JARC], scene, Split(9, 3))
    lobby.declare("faux", scene, Split(1, 11))

    def due():
        return waiting(campaign.state, scene, lobby.declarations())

    assert (list(due()), waiting(campaign.state, scene + 1, lobby.declarations())) == ([JARC], {})
    campaign.act(take_in, scene, due())
    assert (fight_of(campaign.state, scene)["1"].poff, due()) == (9, {})
    campaign.undo()
    assert (fight_of(campaign.state, scene)["1"].poff, list(due())) == (6, [JARC])


def test_a_new_round_takes_splits_in_and_fits_them_to_the_pc(campaign, lobby):
    scene, _ids = ambush(campaign)
    lobby.declare(lobby.issue(campaign)[JARC], scene, Split(9, 3))
    campaign.act(fights.adjust, scene, "1", modifier=-4)
    campaign.act(next_round, scene, waiting(campaign.state, scene, lobby.declarations()))
    fight = fight_of(campaign.state, scene)
    assert (fight.round, fight["1"].poff, fight["1"].pdef) == (2, 6, 2)


def test_a_damaged_lobby_is_named(campaign, lobby):
    lobby.issue(campaign)
    lobby.path.write_bytes(b"abime" * 100)
    with pytest.raises(ExilError, match=r"liens\.sqlite"):
        lobby.issue(campaign)
