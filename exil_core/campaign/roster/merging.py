"""How a roster's rows find the records that they describe, and change them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from exil_core.campaign.documents import Record
from exil_core.campaign.roster.grids import tidy
from exil_core.campaign.roster.problems import Place, RosterError
from exil_core.campaign.roster.reading import Entry
from exil_core.engine.errors import ExilError
from exil_core.rules.character import Character
from exil_core.rules.health import health, lowest_living_pds
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, fold

T = TypeVar("T")

NEW = 0  # the id of a record that is not in the campaign yet
MOST_COMPARED = 20  # rows after its own, for each namesake


def name_key(name: str) -> str:
    """Names are the same whatever their case and accents. One with no letter at all is only itself."""
    return fold(name) or tidy(name)


def homonyms(names: Iterable[str]) -> dict[str, list[int]]:
    """The positions that bear each name."""
    found: dict[str, list[int]] = {}
    for index, name in enumerate(names):
        found.setdefault(name_key(name), []).append(index)
    return found


def merge(records: Sequence[Record], entries: Sequence[Entry], rules: Rulebook) -> list[Record]:
    """For each row, the record as it becomes."""
    problems: list[tuple[Place, Text]] = []
    present = homonyms(record.name for record in records)
    merged: dict[int, Record] = {}
    for key, rows in homonyms(entry.values["name"] for entry in entries).items():
        namesakes = present.get(key, [])
        ranked = _ranked([entries[row] for row in rows], len(namesakes), problems)
        if len(ranked) > len(namesakes):
            problems += _renumbered([records[index] for index in namesakes], ranked)
        for row, (rank, entry) in zip(rows, sorted(ranked.items()), strict=False):
            record = records[namesakes[rank - 1]] if rank <= len(namesakes) else _newcomer(entry)
            try:
                merged[row] = _updated(record, entry, rules)
            except ExilError as error:
                problems.append((entry.places.get("setting", entry.place), error.message))
    if problems:
        raise RosterError(sorted(problems, key=lambda problem: problem[0]))
    return [merged[row] for row in sorted(merged)]


def revised(character: Character, rules: Rulebook, **values: Any) -> Character:
    """An edited sheet. A new weapon drops the old one's setting, and a new Physique keeps the PdS that were lost."""
    if values.get("weapon", character.weapon) != character.weapon:
        values = {"setting": None} | values
    after = replace(character, **values, rules=rules)
    before = health(character, rules)
    if after.physique == character.physique or "pds" in values or not before.alive:
        return after
    capital = health(after, rules).capital
    pds = max(capital - before.capital + before.pds, min(before.pds, lowest_living_pds(rules) + 1))
    return replace(after, pds=None if pds >= capital else pds, rules=rules)


def overlaid(old: Mapping[str, T], new: Mapping[str, T | None]) -> dict[str, T]:
    """`old` with `new` laid over it, keeping its order and spelling. None removes."""
    entries: dict[str, tuple[str, T | None]] = {fold(name): (name, value) for name, value in old.items()}
    for name, value in new.items():
        entries[fold(name)] = entries.get(fold(name), (name,))[0], value
    return {name: value for name, value in entries.values() if value is not None}


def _ranked(entries: list[Entry], present: int, problems: list[tuple[Place, Text]]) -> dict[int, Entry]:
    """Rows of one name, by their rank among its bearers."""
    ranked: dict[int, Entry] = {}
    for entry in entries:
        rank, name = entry.values.get("homonym", 1), entry.values["name"]
        if rank in ranked:
            text = _(
                "« {name} » figure déjà à la ligne {row}. Changez un nom, ou numérotez-les dans une colonne"
                " « Homonyme ».",
                name=name,
                row=str(ranked[rank].place.row),
            )
            problems.append((entry.places["name"], text))
        elif present > 1 and "homonym" not in entry.values:
            text = _(
                "{count} personnages s'appellent « {name} » : donnez son numéro dans une colonne « Homonyme ».",
                count=present,
                name=name,
            )
            problems.append((entry.places["name"], text))
        else:
            ranked[rank] = entry
    for expected, rank in enumerate(sorted(rank for rank in ranked if rank > present), present + 1):
        if rank != expected:
            text = _("les homonymes se numérotent à la suite. Vouliez-vous dire {nearest} ?", nearest=expected)
            problems.append((ranked[rank].places["homonym"], text))
    return ranked


def _renumbered(namesakes: list[Record], ranked: dict[int, Entry]) -> Iterator[tuple[Place, Text]]:
    """Removing a namesake renumbers those after it, so an older export would give their wounds to another sheet."""
    removed = min(len(ranked) - len(namesakes), MOST_COMPARED)
    for rank, record in enumerate(namesakes, 1):
        if record.shelf or rank not in ranked or not (own := _differences(record, ranked[rank])):
            continue
        later = (ranked[other] for other in range(rank + 1, rank + 1 + removed) if other in ranked)
        if closer := next((entry for entry in later if _differences(record, entry) < own), None):
            text = _(
                "le « {name} » n° {rank} de la campagne ressemble plutôt à la ligne {row}. Donnez à celle-ci le numéro"
                " {rank}, ou changez un nom.",
                name=record.name,
                rank=rank,
                row=str(closer.place.row),
            )
            yield ranked[rank].place, text
            return


def _differences(record: Record, entry: Entry) -> int:
    sheet = record.character
    fields = [getattr(sheet, field) != value for field, value in _sheet_values(entry).items()]
    talents = [sheet.level(name) != (level or 0) for name, level in entry.talents.items()]
    return sum(fields) + sum(talents) + (_notes(record, entry) != record.notes)


def _sheet_values(entry: Entry) -> dict[str, Any]:
    return {field: value for field, value in entry.values.items() if field not in ("name", "homonym", "shelf")}


def _notes(record: Record, entry: Entry) -> dict[str, str]:
    return overlaid(record.notes, {title: text or None for title, text in entry.notes.items()})


def _newcomer(entry: Entry) -> Record:
    return Record(NEW, Character(entry.values["name"], player=not entry.values.get("shelf")))


def _updated(record: Record, entry: Entry, rules: Rulebook) -> Record:
    talents = overlaid(record.character.talents, entry.talents)
    character = revised(record.character, rules, talents=talents, **_sheet_values(entry))
    return replace(
        record, character=character, notes=_notes(record, entry), shelf=entry.values.get("shelf", record.shelf)
    )
