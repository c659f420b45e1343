"""Rosters and whole campaigns, to and from files."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from exil_core.campaign.documents import KINDS, RECORDS, Line, Record
from exil_core.campaign.dump import dump, restore
from exil_core.campaign.journal import Campaign
from exil_core.campaign.roster.limits import MOST_BYTES
from exil_core.campaign.roster.merging import NEW, merge
from exil_core.campaign.roster.reading import Edition, read_roster
from exil_core.campaign.roster.writing import roster_csv, roster_xlsx
from exil_core.campaign.state import State
from exil_core.engine.errors import ExilError
from exil_core.engine.saving import write_whole
from exil_core.engine.trace import Step
from exil_core.rules.equipment import Weapon, catalogue
from exil_core.rules.experience import TALENTS, Talent
from exil_core.rules.health.care import DOCTOR
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.teaching import READING_TALENT, TEACHING_TALENT
from exil_core.text import Text, _, few, fold
from exil_core.text.language import current_language

SUFFIXES = (".csv", ".xlsx", ".json")
MOST_REMARKS = 12


class Report(NamedTuple):
    """What an import did, in one sentence, then in detail."""

    text: Text
    details: tuple[Text, ...] = ()


def listed_records(state: State) -> list[Record]:
    """Who is in the roster: all but the copies that a fight made for itself."""
    return [record for record in state.all(RECORDS) if record.scene is None]


def known_talents(state: State) -> list[str]:
    """The Talents that the rules name, then those of the sheets; each once."""
    own = (name for record in listed_records(state) for name in record.character.talents)
    names: dict[str, str] = {}
    for name in (*_talents_of(state.rules), *own):
        names.setdefault(fold(name), name)
    return list(names.values())


def check_exportable(state: State) -> None:
    """Ends every action that makes the roster grow."""
    roster_csv(listed_records(state), _talents_of(state.rules))


def import_roster(state: State, data: bytes, english: Edition = current_language) -> Line:
    """The action. Its steps say who changed and how the columns were read."""
    present = listed_records(state)
    titles = {title for record in present for title in record.notes}
    roster = read_roster(data, state.rules, known_talents(state), titles, english)
    records = merge(present, roster.entries, state.rules)
    added = [replace(record, id=state.new_id()) for record in records if record.id == NEW]
    changed = [record for record in records if record.id != NEW and record != state.get(RECORDS, record.id)]
    for record in (*added, *changed):
        state.save(record)
    check_exportable(state)
    talents = [name for entry in roster.entries for name, level in entry.talents.items() if level is not None]
    notes = [title for entry in roster.entries for title, text in entry.notes.items() if text]
    lists = (
        (_("Nouveaux : {names}."), [record.name for record in added]),
        (_("Mis à jour : {names}."), [record.name for record in changed]),
        (_("Colonnes lues comme Talents : {names}."), list(dict.fromkeys(talents))),
        (_("Colonnes gardées en notes : {names}."), list(dict.fromkeys(notes))),
    )
    details = [text._replace(fields={"names": few(names)}) for text, names in lists if names]
    text = _(
        "Liste importée. Ajouts : {added} ; mises à jour : {changed} ; sans changement : {same}.",
        added=len(added),
        changed=len(changed),
        same=len(records) - len(added) - len(changed),
    )
    return Line(text, tuple(Step(detail, "principes") for detail in (*details, *roster.remarks[:MOST_REMARKS])))


def import_bytes(campaign: Campaign, name: str, data: bytes, english: Edition = current_language) -> Report:
    """A roster, or a whole campaign if `name` ends in .json. A roster that changes nothing leaves no trace."""
    if name.lower().endswith(".json"):
        kept = restore(campaign, data, name)
        details = (_("Celle qu'elle remplace est conservée dans « {file} ».", file=kept),) if kept else ()
        return Report(_("La campagne est restaurée."), details)
    campaign.refresh()
    trial = campaign.state.copy()
    line = import_roster(trial, data, english)
    if trial.written:
        campaign.commit(lambda state: _adopt(state, trial, line), campaign.revision)
    return Report(line.text, tuple(step.text for step in line.steps))


def export_bytes(campaign: Campaign, suffix: str) -> bytes:
    """The roster for ".csv" and ".xlsx", the whole campaign for ".json"."""
    if suffix.lower() not in SUFFIXES:
        raise ExilError(_("Le nom du fichier doit finir par .csv ou .xlsx (les personnages), ou .json (la campagne)."))
    if suffix.lower() == ".json":
        return dump(campaign)
    campaign.refresh()
    write = roster_csv if suffix.lower() == ".csv" else roster_xlsx
    return write(listed_records(campaign.state), _talents_of(campaign.state.rules), campaign.state.rules)


def import_file(campaign: Campaign, path: Path, english: Edition = current_language) -> Report:
    with path.open("rb") as file:
        data = file.read() if path.suffix.lower() == ".json" else file.read(MOST_BYTES + 1)
    return import_bytes(campaign, path.name, data, english)


def export_file(campaign: Campaign, path: Path) -> None:
    """`path` keeps what it held until the new contents are all on the disk."""
    path = path.resolve()
    if path == (campaign.file.path and campaign.file.path.resolve()) or _is_database(path):
        raise ExilError(_("« {file} » est une campagne : exportez sous un autre nom.", file=path))
    write_whole(path, export_bytes(campaign, path.suffix))


def _talents_of(rules: Rulebook) -> list[str]:
    rows = (*rules[TALENTS].values(), *rules.added(Talent))
    weapons = (weapon.talent for weapon in catalogue(Weapon, rules))
    return [*weapons, *(row.name for row in rows), DOCTOR, TEACHING_TALENT, READING_TALENT]


def _adopt(state: State, trial: State, line: Line) -> Line:
    """Write what the trial wrote, rather than read the file a second time."""
    for (kind, number), document in trial.written.items():
        state.put(KINDS[kind], number, document)
    return line


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(6) == b"SQLite"
