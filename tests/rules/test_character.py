from dataclasses import replace

import pytest

from exil_core import Character, ExilError, Weapon
from exil_core.rules.attempts import attempt
from tests.rules.traces import refusal


def test_what_is_left_out_is_ordinary():
    nobody = Character("Quidam")
    assert (nobody.physique, nobody.realisation, nobody.level("Marin")) == ("Moy", "Moy", 0)
    assert (nobody.main_weapon().name, nobody.worn_armour().value, nobody.held_shield()) == ("Mains nues", 0, None)


def test_names_may_be_typed_any_way():
    sheet = Character("Rhys", {"Ingénieur": 14}, physique="FAIBLE", weapon="poignard", armour="cuir souple")
    assert (sheet.physique, sheet.weapon, sheet.armour) == ("Fai", "Poignard", "Cuir souple")
    assert (sheet.level("ingenieur"), sheet.main_weapon().name) == (14, "Dague / Poignard")


def test_a_sheet_is_a_value():
    talents = {"Dompteur de scolieuvres": 20}
    sheet = Character("Jonas", talents)
    talents.clear()
    assert sheet.level("Dompteur de scolieuvres") == 20
    assert len({sheet, replace(sheet), replace(sheet, pds=3)}) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"talents": {"Escrimeur": 40}}, "Escrimeur.*de 0 à 20.*40"),
        ({"talents": {"Escrimeur": -1}}, "de 0 à 20"),
        ({"talents": {"Médecin": 4, "medecin": 5}}, "deux fois"),
        ({"talents": ["Escrimeur"]}, "un niveau pour chaque nom"),
        ({"weapon": "epe"}, "Vouliez-vous dire «\u00a0Épée"),
        ({"armour": "Cuir soupel"}, "dire «\u00a0Cuir souple"),
        ({"physique": "Exellent"}, "dire «\u00a0Excellent"),
        ({"detachment": 13}, "Détachement"),
        ({"weapon": "Bâton électrique", "setting": 4}, "de −2 à 3"),
        ({"weapon": "Sabre", "setting": 1}, "pas de réglage"),
        ({"name": "  "}, "Nom du personnage"),
    ],
)
def test_an_illegal_sheet(arguments, cause):
    with pytest.raises(ExilError, match=cause):
        Character(**{"name": "Jarc", **arguments})


def test_a_talent_left_off_the_sheet_is_rolled_at_level_0():
    result = attempt(Character("Jarc"), "Orateur", 3, dice=[3])
    assert (result.target, result.success, result.steps[0].ruling) == (3, True, "D4")
    assert "Jarc" in str(result.steps[0])


def test_the_ends_of_each_scale_are_legal():
    sheet = Character("J" * 120, {"X": 0}, detachment=12, pds=-999)
    assert (len(sheet.name), len(sheet.talents), repr(sheet.talents)) == (120, 1, "{'X': 0}")
    assert "de 1 à 120 caractères" in refusal(Character, "J" * 121)


def test_equal_talents_hash_alike_and_others_apart():
    nine, again, ten = (Character("Jarc", {"Marin": level}).talents for level in (9, 9, 10))
    assert hash(nine) == hash(again) != hash(ten)


def test_a_custom_piece_of_equipment_is_checked():
    assert "Faux" in refusal(Character, "Jarc", weapon=Weapon(name="Faux", talent="Bagarreur", lethality=500))


def test_both_hands_and_the_shield_are_spelt_as_in_the_book():
    sheet = Character("Rhys", weapon="baton electrique", setting=2, second_weapon="dague", shield="PAVOIS SCOV")
    assert (sheet.second_weapon, sheet.shield) == ("Dague", "Pavois scov")
    assert (sheet.main_weapon().lethality, sheet.other_weapon().handling) == (2, 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"pds": 1000}, "Points de Santé : il faut un nombre entier de −999 à 999"),
        ({"talents": {" ": 3}}, "Nom de Talent"),
        ({"second_weapon": "Zzz"}, "Arme"),
        ({"shield": 3}, "« 3 »"),
        ({"player": "non"}, "Character(player)"),
        ({"rules": {}}, "Character(rules)"),
    ],
)
def test_a_refusal_names_the_entry(arguments, words):
    assert words in refusal(Character, "Jarc", **arguments)
