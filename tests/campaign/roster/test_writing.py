"""An export reads back the same, in any language."""

import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from exil_core import Armour, Character, Rulebook, Weapon
from exil_core.campaign.roster.grids import tidy
from exil_core.campaign.roster.writing import roster_csv, roster_xlsx
from exil_core.rules.equipment import catalogue
from exil_core.text import fold
from exil_core.text.language import speaking
from exil_widgets.translation.shelf import english, language_of
from tests.campaign.roster.samples import (
    GASPARD,
    HARPOON,
    PARTY,
    merged,
    read,
    sheet_of,
)

AWKWARD = [
    sheet_of(
        Character("=1+1", {"Physique": 3, "Notes": 0, "Détachment": 1}, weapon=HARPOON), {"Âge": "034", "Arme": "@x"}
    ),
    sheet_of(Character("Garde", armour=Armour(name="Tôle", value=3), shield="Pavois scov"), {"Notes": 'a;"b"\nc'}),
    sheet_of(
        Character("Garde", weapon="Bâton électrique", setting=3, second_weapon="Dague"), {"Tireur": "'=non"}, shelf=True
    ),
    sheet_of(Character("Total", {"Âge": 2, "PdS": 4}, player=True), {"Phisique": "_x0041_\x01", "Signe": "-"}),
]


@pytest.mark.parametrize("write", [roster_csv, roster_xlsx])
def test_an_export_reads_back_the_same(write):
    data = write(AWKWARD, ["Tireur"])
    assert read(data) == AWKWARD
    assert merged(data, AWKWARD) == list(enumerate(AWKWARD))


def test_a_row_of_long_notes_reads_back():
    wordy = [sheet_of(Character("A"), {f"Tome {number}": "é" * 10_000 for number in range(20)})]
    assert read(roster_csv(wordy)) == wordy


def test_a_weapon_of_the_table_is_read_by_name():
    (sheet,) = read("Nom;Arme\nA;pic", rules=Rulebook(additions=[pick := Weapon(name="Pic", talent="Mineur")]))
    assert sheet.character.weapon == pick


@pytest.mark.parametrize(
    ("note", "cell"),
    [("007", "'007"), ("1/2", "'1/2"), ("3,50", "'3,50"), ("'007", "''007"), ("34", "34"), ("2 ans", "2 ans")],
)
def test_a_spreadsheet_rewrites_no_note(note, cell):
    sheets = [sheet_of(Character("A"), {"Notes": note})]
    assert roster_csv(sheets).endswith(f";{cell}\r\n".encode())
    assert read(roster_csv(sheets)) == read(roster_xlsx(sheets)) == sheets


def test_a_spreadsheet_runs_nothing():
    assert roster_csv(AWKWARD).startswith(b"\xef\xbb\xbfNom;")
    assert b"\r\n'=1+1;" in roster_csv(AWKWARD)
    cell = load_workbook(io.BytesIO(roster_xlsx(AWKWARD))).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


TEXT = (
    st.one_of(
        st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=8),
        st.text("=+-@'\";,\t\n #19Né", min_size=1, max_size=5),
        st.sampled_from(
            ["Nom", "Talent : x", "Note : x", "Joueur", "PC", "Mentale", "Tireur", "Name", "sep=;", "aucun"]
        ),
    )
    .map(tidy)
    .filter(bool)
)


def by_name(values):
    return st.lists(st.tuples(TEXT, values), max_size=3, unique_by=lambda pair: fold(pair[0])).map(dict)


SHEETS = st.builds(sheet_of, st.builds(Character, TEXT, by_name(st.integers(0, 20))), by_name(TEXT))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(SHEETS, max_size=4), st.sampled_from([roster_csv, roster_xlsx]), st.sampled_from(["fr", "en"]))
def test_export_then_import_changes_nothing(sheets, write, code):
    with speaking(language_of(code)):
        data = write(sheets, ["Médecin", "Tireur"])
    assert merged(data, sheets) == list(enumerate(sheets))


@pytest.mark.parametrize("code", ["fr", "en"])
def test_an_export_brings_back_a_character_whose_copy_stayed_on_the_shelf(code):
    copy = replace(sheet_of(replace(GASPARD, player=False), {}), shelf=True)
    both = [sheet_of(GASPARD, {}), copy]
    with speaking(language_of(code)):
        data = roster_csv(both)
    assert read(data, [copy]) == both


def test_an_english_reader_exports_in_english():
    with speaking(english()):
        lines = roster_csv(PARTY).decode("utf-8-sig").splitlines()
    assert lines[::2] == [
        "Name,Player character,Physique,Mental,Social,Adaptability,Realisation,Weapon,Armour,Detachment,"
        "Doctor,Pilote,Joueur",
        "Gaspard,yes,Good,Average,Average,Average,Average,Sword,,0,,11,Loïc",
    ]


def test_short_names_of_equipment_are_exported_in_english_and_read_back():
    sheets = [sheet_of(Character("Ada", weapon="Dague", armour="Cuir souple"), {})]
    with speaking(english()):
        data = roster_csv(sheets)
        assert ",Dagger,Soft leather," in data.decode()
        assert read(data) == sheets


@pytest.mark.parametrize("reader", ["fr", "en"])
def test_an_english_export_reads_back_even_where_the_table_uses_an_english_word(reader):
    rules = Rulebook(additions=[Weapon(name="Rapier", talent="Mineur")])
    armed = [sheet_of(Character(f"N{at}", weapon=one.name), {}) for at, one in enumerate(catalogue(Weapon))]
    twofold = sheet_of(Character("A", {"Escrimeur": 3, "Fencer": 4, "Médecin": 5}), {"Doctor": "Non"})
    sheets = [*AWKWARD, *armed, twofold]
    with speaking(english()):
        data = roster_csv(sheets, ["Tireur"], rules)
    with speaking(language_of(reader)):
        assert read(data, rules=rules) == sheets


def test_a_custom_weapon_of_an_english_roster_uses_the_book_s_talent():
    (sheet,) = read('Name;Weapon\nAda;Pike {"talent": "Fencer", "lethality": 2}')
    assert sheet.character.weapon == Weapon(name="Pike", talent="Escrimeur", lethality=2)


@pytest.mark.parametrize(
    "sheet",
    [
        sheet_of(Character("A", {"Doctor": 3, "Médecin": 5}, weapon=Weapon(name="Lancette", talent="Doctor")), {}),
        sheet_of(Character("A"), {"Doctor": "Le vieux Ben"}),
    ],
)
def test_a_french_export_keeps_its_english_words_for_a_reader_of_english(sheet):
    data = roster_csv([sheet])
    with speaking(english()):
        assert read(data) == [sheet]
