"""The dashboard's defaults, offers and forecasts follow the state of the fight."""

from dataclasses import replace
from types import SimpleNamespace

from exil_core.analysis.encounters import encounter_odds
from exil_core.analysis.line_up import Participant, Tactics
from exil_core.campaign import fights
from exil_core.campaign.documents import SCENES
from exil_core.rules.combat import fight as f
from exil_widgets.table.fight import forecast, turn
from tests.rules.combat.cast import JARC, MATTHEUS, RIFLEMAN, THUG
from tests.rules.combat.fight.table import MASTER, Table
from tests.widgets.table.test_fight_board import Board


def adjusted(name, **changes):
    board = Board()
    board.campaign.act(fights.adjust, board.campaign.state.all(SCENES)[0].id, board.who(name).id, **changes)
    return Board(board.campaign)


def test_the_shares_offered_add_up_to_the_modified_poff():
    board = adjusted("Malandrin 2", effects=[f.Effect("misfire", "Long feu", 1, None, -3)])
    board.play("plusieurs", "cible:Jarc", "cible:Rhys").set(**{"a-bonus": 1})
    assert board.problems == []
    assert [box["value"] for box in board.page.select('[name^="a-part"]')] == ["3", "3"]  # 8 − 3 + 1


def test_the_second_gun_can_be_reloaded():
    guns = [f.Carried("Dague", "main"), f.Carried("Pistolet de poche", "second", rounds=0)]
    owner = adjusted("Malandrin 2", weapons=guns).play("recharger_seconde").who("Malandrin 2")
    assert (owner.weapons[1].rounds, owner.turn) == (None, "done")


def test_the_second_gun_can_be_unjammed():
    guns = [f.Carried("Dague", "main"), f.Carried("Pistolet à aiguilles", "second", jammed=True)]
    handy = replace(THUG, name="Malandrin 2", talents={"Bagarreur": 10, "Bricoleur": 6})
    owner = adjusted("Malandrin 2", character=handy, weapons=guns).play("desenrayer", "de:6").who("Malandrin 2")
    assert (owner.weapons[1].jammed, owner.turn) == (False, "done")


def test_the_dying_and_the_tied_are_offered_only_what_they_can_do():
    def offers(table, who):
        bout = SimpleNamespace(rules=table.rules, fight=table.fight, playing=lambda *__: None, showing=lambda __: None)
        return [offer[0] for offer in turn._deeds(SimpleNamespace(bout=bout, who=table[who]))]

    assert turn.ROLL_OFF in offers(Table(a=(MASTER, 11), b=(THUG, 11)), "a")
    table = Table({"simultaneous_blows": True}, a=(MASTER, 11), b=(THUG, 11))
    assert turn.ROLL_OFF not in offers(table, "a")
    assert offers(table.hit("a", "b", [1], "mighty_blow", bonus=1), "b") == ["passer"]
    table = Table({"simultaneous_blows": True}, a=(MASTER, 10), b=(THUG, 10)).hit("a", "b", [1, 9], "stuck_weapon")
    assert "degager" not in offers(table, "b")
    assert "degager" in offers(table.do(f.start_round), "b")


def test_the_advice_counts_a_wound_of_this_round():
    for adrenaline, modifier in ((False, 0), (True, 3)):
        table = Table({"adrenaline": adrenaline}, a=(JARC, 6), b=(THUG, 8)).hit("a", "b", [1, 9], "mighty_blow")
        assert forecast._lasting_modifier(table, table["b"]) == modifier  # 12 PdS: a malus of 3


def test_the_forecast_lets_the_disarmed_pick_up_and_keeps_shooters_in_their_melee():
    table = Table(a=(MASTER, 8), b=(JARC, 6), b2=(MATTHEUS, 7)).hit("a", "b", [1, 9], "disarm").do(f.engage, "a", "b2")
    jarc, gunman = (forecast._participant(table, table[who], 10, [table["a"]]) for who in ("b", "b2"))
    assert (jarc.character.main_weapon().name, jarc.poff, jarc.busy) == ("Rapière", 6, True)
    assert (gunman.engaged, gunman.busy) == (0, False)


def test_a_forecast_plays_a_lost_action_and_a_melee_under_way():
    def odds(**state):
        """At Poff 13 against Pdef 0, the first attack ends it: a tir fatal at range, a mise en échec in contact."""
        dummy = Participant(replace(THUG, talents={}, weapon=None))
        return encounter_odds([Participant(RIFLEMAN, poff=13, **state)], [dummy], tactics=Tactics(), runs=20)

    assert (odds().turns.value, odds(busy=True).turns.value) == (1, 2)
    assert (odds().foes[0].dies.value, odds(engaged=0).foes[0].helpless.value) == (1, 1)
