import pytest

from exil_core import Character, ExilError, Rulebook, Weapon, check_odds
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD


def test_switches_and_their_records_name_each_other():
    recorded = {ruling.switch: ruling.id for ruling in DATA.rulings.values() if ruling.switch}
    assert recorded == {name: Rulebook.switch(name).id for name in Rulebook.switch_names()}


def test_a_misprint_has_no_switch():
    assert {ruling.switch for ruling in DATA.rulings.values() if ruling.kind == "misprint"} == {""}


def test_a_default_spelt_out_is_the_standard_rulebook():
    assert Rulebook(equal_succeeds=True) == STANDARD != Rulebook(equal_succeeds=False)
    assert hash(Rulebook(adrenaline=True).but(adrenaline=False)) == hash(STANDARD)


def test_a_figure_changes_for_that_rulebook_alone():
    jarc = Character("Jarc", weapon="Rapière")
    house = Rulebook(figures={"melee_weapons.rapiere.lethality": 1, "difficulties.Difficile.modifier": -6})
    assert (jarc.main_weapon(house).lethality, jarc.main_weapon().lethality) == (1, 2)
    assert (12 * check_odds(14, "difficile", rules=house), 12 * check_odds(14, "difficile")) == (8, 9)


def test_a_later_figure_replaces_an_earlier_one_however_it_is_spelt():
    house = Rulebook(figures={"melee_weapons.Rapière.lethality": 1})
    assert house.but(figures={"melee_weapons.rapiere.lethality": 4}) == Rulebook(
        figures={"melee_weapons.RAPIERE.lethality": 4}
    )


def test_a_table_adds_its_own_weapon():
    scythe = Weapon(name="Faux", talent="Bagarreur", handling=-1, lethality=6)
    assert Character("Ernarth", weapon="faux", rules=Rulebook(additions=[scythe])).main_weapon() == scythe


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"adrenalin": True}, "adrenalin.*adrenaline"),
        ({"adrenaline": 1}, "ne convient pas"),
        ({"shields": "magic"}, "armour, weapon, defence"),
        ({"teacher_level": 21}, "de 1 à 20"),
        ({"figures": {"rapiere": 1}}, "table.ligne.colonne"),
        ({"figures": {"weapons.rapiere.lethality": 1}}, "Table inconnue"),
        ({"figures": {"melee_weapons.rapire.lethality": 1}}, "Rapière"),
        ({"figures": {"melee_weapons.rapiere.letality": 1}}, "letality"),
        ({"figures": {"melee_weapons.rapiere.lethality": 500}}, "maximum"),
        ({"figures": {"firearms.mitraillette.short": 500}}, "croissant"),
        ({"additions": [Weapon(name="Faux", talent="Bagarreur", lethality="six")]}, "Faux.*nombre entier"),
    ],
)
def test_a_bad_house_rule(arguments, cause):
    with pytest.raises(ExilError, match=cause):
        Rulebook(**arguments)


def test_the_standard_rules_cannot_be_altered():
    with pytest.raises(AttributeError):
        STANDARD.adrenaline = True
