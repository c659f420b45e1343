"""A small party, and short ways to read a roster."""

import io
from dataclasses import replace

import pytest
from openpyxl import Workbook

from exil_core import Character, ExilError, Weapon
from exil_core.campaign import Record
from exil_core.campaign.roster.merging import NEW, merge
from exil_core.campaign.roster.reading import read_roster
from exil_core.rules.rulebook import STANDARD
from exil_widgets.translation.shelf import english
from tests.driver import plain


def sheet_of(character, notes, shelf=False):
    return Record(NEW, character, notes=notes, shelf=shelf)


CLEAN = """Nom;Physique;Adaptabilité;Arme;Protection;Détachement;Médecin;Pilote;Joueur
Éloïse;Fai;Exc;Nerf de bœuf;Cuir souple;2;9;;Anaïs
Gaspard;Bon;Moy;Épée;;0;;11;Loïc
"""
ELOISE = Character(
    "Éloïse",
    {"Médecin": 9},
    physique="Fai",
    adaptability="Exc",
    weapon="Nerf de bœuf",
    armour="Cuir souple",
    detachment=2,
    player=True,
)
GASPARD = Character("Gaspard", {"Pilote": 11}, physique="Bon", weapon="Épée", player=True)
PARTY = [sheet_of(ELOISE, {"Joueur": "Anaïs"}), sheet_of(GASPARD, {"Joueur": "Loïc"})]
HARPOON = Weapon(name='Harpon {"x"}', talent="Tireur", lethality=3, short=5, medium=10, long=15, extreme=30, cone=True)


def merged(data, onto=(), rules=STANDARD):
    data = data.encode() if isinstance(data, str) else data
    present = [replace(record, id=number) for number, record in enumerate(onto, 1)]
    records = merge(present, read_roster(data, rules, ["Médecin", "Tireur"], english=english).entries, rules)
    return [(record.id - 1, replace(record, id=NEW)) for record in records]


def read(data, onto=(), rules=STANDARD):
    return [sheet for __, sheet in merged(data, onto, rules)]


def refusal(data, onto=()):
    with pytest.raises(ExilError) as caught:
        read(data, onto)
    return plain(caught.value)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
