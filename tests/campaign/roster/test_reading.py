import io
import re
import zipfile

import pytest

from exil_core import Character
from exil_core.campaign.roster.reading import read_roster
from exil_core.campaign.roster.writing import roster_csv, roster_xlsx
from tests.campaign.roster.samples import (
    CLEAN,
    PARTY,
    merged,
    read,
    refusal,
    sheet_of,
    workbook,
)
from tests.driver import plain


def patched(data, old, new):
    """The workbook with its first sheet's XML edited."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, re.sub(old, new, part) if name.endswith("sheet1.xml") else part)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace(";", ","),
        CLEAN.replace(";", "\t").encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN,
        "La bande, saison 2\nNom;Les Égouts\n;;;\n\n" + CLEAN.replace("\nG", "\n;;;\n\nG"),
        "".join(f";{line.replace(';', ';;', 1)};;\n" for line in CLEAN.splitlines()),
        CLEAN.replace(";", " ; "),
        CLEAN.replace("Adaptabilité", "ADAPTABILITE").replace("Médecin", "medecin").replace("Épée", "EPEE"),
        CLEAN.replace("Moy", "Moyenne").replace("Fai", "faible").replace("Protection", "Armure"),
        CLEAN.replace(";9;;", ";9,0;-;").replace(";11;", ";11.00;"),
        CLEAN.replace(";", ",").replace(",9,", ',"9,0",'),
        CLEAN + CLEAN.partition("\n")[0] + "\n------\nTotal;;;;;2;9;11;\n",
        workbook(Garde=[["Ma campagne"]], Groupe=[[], *(line.split(";") for line in CLEAN.splitlines())]),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read(data) == PARTY


@pytest.mark.parametrize(
    "name", ["Zoé", "À", "L’Œil", "Va-à-tout", "Brûlot", "Jarc – chef", "Voilà…", "Dupont, Jean", "=1+1"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_lone_name_is_enough(name, encoding):
    assert read(f"Nom\n{name}".encode(encoding)) == [sheet_of(Character(name, player=True), {})]


FIRST_NAMES = [
    "René",
    "Mattheüs",
    "Zoë",
    "Hélène",
    "Loïc",
    "François",
    "Jérôme",
    "Éloïse",
    "Anaïs",
    "Benoît",
    "Ève-Léa",
]


@pytest.mark.parametrize("name", [*FIRST_NAMES, "Va-à-tout", "Voilà", "Tout à Jarc", "Sait où", "Brûlot", "À"])
@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_old_encodings_are_refused_rather_than_misread(name, encoding):
    assert "enregistrez-le en CSV UTF-8" in refusal(f"Nom\n{name}".encode(encoding))


@pytest.mark.parametrize("note", ["€9", "Doit tout à Rhys\x1b[0m", "’9", "™€…", "5€–9€", "→→"])
def test_utf_8_is_never_taken_for_windows_1252(note):
    (sheet,) = read(f"Nom;Physique;Notes\nJarc;Moy;{note}\n")
    assert sheet.notes == {"Notes": note}


def test_windows_punctuation_is_not_taken_for_another_encoding():
    note = "“Œil-de-verre” – l’as… • 5 € ‘peut-être’, cœur™"
    assert read(f"Nom;Notes\nŠimon;{note}".encode("cp1252"))[0].notes == {"Notes": note}


@pytest.mark.parametrize("name", ["=1+1", "'=1+1", "-Zoé", "'t Hart"])
def test_a_csv_export_saved_again_as_xlsx_loses_its_guards(name):
    records = [sheet_of(Character(name), {})]
    rows = [line.split(";") for line in roster_csv(records).decode("utf-8-sig").splitlines()]
    assert read(workbook(A=rows)) == read(roster_xlsx(records)) == records


def test_every_bad_cell_is_named_with_the_nearest_value():
    message = refusal("Titre\n\nNom;Physique;Arme;Tireur;Filou\nA;Mpy;Rapire;25;7\n\n;Bon;;8,5;1O\n")
    for expected in [
        "Rien n'est importé : 6 erreurs",
        "Ligne 4, colonne B (Physique) — Rang d'Attribut : « Mpy » n'existe pas. Vouliez-vous dire « Moy » ?",
        "Ligne 4, colonne C (Arme) — Arme : « Rapire » n'existe pas. Vouliez-vous dire « Rapière » ?",
        "Ligne 4, colonne D (Tireur) — « 25 » n'est pas un entier de 0 à 20. Vouliez-vous dire 20 ?",
        "Ligne 6, colonne A (Nom)",
        "Ligne 6, colonne D (Tireur) — « 8,5 »",
        "Ligne 6, colonne E (Filou) — « 1O » n'est pas un entier de 0 à 20. Vouliez-vous dire 10 ?",
    ]:
        assert expected in message


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("Nom;Filou\nA;7\nB;sept", "Ligne 3, colonne B (Filou) — « sept »"),
        ("Nom;Filou\nA;1O", "Ligne 2, colonne B (Filou)"),
        ("Nom;Tireur\nA;neuf", "Ligne 2, colonne B (Tireur)"),
        ("Nom;Tireur\nA;#N/A", "« #N/A » n'est pas un entier"),
        ("Nom;Âge\nA;34", "intitulez-la « Note : Âge »"),
        ("Nom;Phisique\nA;Bon", "Ligne 1, colonne B (Phisique) — vouliez-vous dire « Physique » ?"),
        ("Nom;Détachemnt\nA;2", "vouliez-vous dire « Détachement » ?"),
        ("Nom;Filou;FILOU\nA;1;2", "colonne C (FILOU) — elle fait double emploi avec la colonne B"),
        ("Nom;Protection;Armure\nA;;", "double emploi"),
        ("Nom\nZoé\nZOE", "Ligne 3, colonne A (Nom) — « ZOE » figure déjà à la ligne 2"),
        ("Nom;Homonyme\nZoé;1\nZoé;3", "Vouliez-vous dire 2 ?"),
        ("Nom;Filou\nA;7;8", "Ligne 1, colonne C — cette colonne contient « 8 »"),
        ("Nom,Filou,Tireur\nA,9,0,\nB,,3", "Ligne 2 — cette ligne a trop de virgules"),
        ('Nom;Notes\nA;"ouvert\nB;x', "Ligne 2 : un guillemet"),
        ("Nom;Arme;Réglage\nA;Sabre;2", "colonne C (Réglage) — L'arme « Sabre » n'a pas de réglage"),
        ('Nom;Arme\nA;Pic {"létalité": 2}', "il manque « talent »"),
        ("Nim;Physique\nA;Bon", "Il manque une colonne intitulée « Nom »"),
        (" \n", "vide"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "enregistrez-le en xlsx"),
        (workbook(A=[["Nom"], ["B"]])[:900], "abîmé"),
        (
            workbook(A=[["Nom", "Filou"], ["B", "=3+4"]]),
            "Ligne 2, colonne B (Filou) de la feuille « A » — cette formule",
        ),
        (workbook(A=[["Nom", "Notes"], ["B", "#REF!"]]), "cette formule"),
        (workbook(A=[["Nom"], ["B"]], C=[["Nom"], ["D"]]), "Plusieurs feuilles"),
    ],
)
def test_what_is_doubtful_is_refused(data, expected):
    assert expected in refusal(data)


def test_columns_that_only_look_like_known_ones():
    (sheet,) = read("Nom;Métal;Notes;Note : Âge;Talent : Physique;PdS\nA;4;12;34;7;3")
    assert sheet == sheet_of(Character("A", {"Métal": 4, "Physique": 7}, player=True), {"Notes": "12", "Âge": "34"})


def test_a_formula_gives_its_stored_result():
    data = workbook(A=[["Nom", "Filou", "Notes"], ["B", "=3+4", '=""']])
    data = patched(data, rb"<f>3\+4</f><v ?(/>|></v>)", b"<f>3+4</f><v>7</v>")
    assert read(patched(data, b'r="C2"', b'r="C2" t="str"')) == [
        sheet_of(Character("B", {"Filou": 7}, player=True), {})
    ]


def test_every_sheet_of_characters_is_read():
    data = workbook(
        Armes=[["Nom", "Létalité"], ["Pic", 2]], PJ=[["Nom", "PJ"], ["A", True]], PNJ=[["Nom", "PJ"], ["B", "non"]]
    )
    assert [(one.name, one.character.player) for one in read(data)] == [("A", True), ("B", False)]
    assert "« Armes »" in plain(read_roster(data).remarks[0])


def test_limits():
    rows = "Nom\n" + "".join(f"N{index}\n" for index in range(2000))
    assert len(read(rows)) == 2000
    assert "plus de 2 000 personnages" in refusal(rows + "Un de trop")
    assert "5 Mo" in refusal(b"Nom\n" + b" " * 5 * 2**20)
    assert "256 colonnes" in refusal("Nom;" + ";".join(f"T{index}" for index in range(256)))
    small = workbook(A=[["Nom"], ["B"]])
    assert "décompressé" in refusal(patched(small, b"</sheetData>", b" " * 41 * 2**20 + b"</sheetData>"))
    assert "cellules" in refusal(patched(small, b'<row r="2"', b'<row r="99999999999"'))


def test_a_row_updates_only_what_its_columns_say():
    hurt = sheet_of(Character("Éloïse", {"Médecin": 9, "Filou": 3, "Pilote": 2}, weapon="Sabre", pds=11), {"Âge": "34"})
    ((index, sheet),) = merged("Nom;Médecin;Filou;Mental\nELOISE;10;;Exc", [PARTY[1], hurt])
    assert index == 1
    assert sheet == sheet_of(
        Character("Éloïse", {"Médecin": 10, "Pilote": 2}, mental="Exc", weapon="Sabre", pds=11), {"Âge": "34"}
    )


@pytest.mark.parametrize(
    ("pds", "physique", "after"), [(18, "Fai", 14), (18, "Bon", 22), (2, "Nul", 1), (-3, "Exc", -3)]
)
def test_a_new_physique_keeps_the_wound(pds, physique, after):
    (sheet,) = read(f"Nom;Physique\nA;{physique}", [sheet_of(Character("A", pds=pds), {})])
    assert sheet.character.pds == after


def test_namesakes_are_told_apart_by_number():
    twins = [sheet_of(Character("Garde", {"Filou": level}), {}) for level in (1, 2)]
    assert "2 personnages s'appellent « Garde »" in refusal("Nom;Filou\nGarde;5", twins)
    found = merged("Nom;Homonyme;Filou\nGarde;2;8\nGarde;1;7", twins)
    assert [(index, sheet.character.level("Filou")) for index, sheet in found] == [(0, 7), (1, 8)]


def test_an_export_from_before_a_namesake_was_removed_is_not_laid_on_the_survivor():
    survivor = [sheet_of(Character("Garde", {"Filou": 8}, physique="Bon", pds=3), {})]
    rows = "Nom;Homonyme;Physique;Filou\nGarde;{};Moy;2\nGarde;{};Bon;9"
    assert "ressemble plutôt à la ligne 3" in refusal(rows.format(1, 2), survivor)
    sheets = [sheet.character for __, sheet in merged(rows.format(2, 1), survivor)]
    assert [(sheet.level("Filou"), sheet.pds) for sheet in sheets] == [(9, 3), (2, None)]
