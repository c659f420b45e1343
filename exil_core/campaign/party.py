"""Actions on characters' sheets. `who` is a record's id, so a name may change or be shared."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from exil_core.campaign.documents import RECORDS, UNDERTAKINGS, Line, Record
from exil_core.campaign.roster.grids import tidy
from exil_core.campaign.roster.limits import LONGEST_CELL
from exil_core.campaign.roster.merging import name_key, overlaid, revised
from exil_core.campaign.sample import FOES
from exil_core.campaign.state import State
from exil_core.campaign.transfer import check_exportable
from exil_core.engine.errors import ExilError, whole
from exil_core.rules.character import LONGEST_NAME, Character, checked_name
from exil_core.rules.health import health_steps
from exil_core.text import _, few, phrase, shown

MOST_COPIES = 50

# The game prints no foes: these sheets are ours.
READY_FOES = (
    *FOES,
    Character(
        phrase("Gamin des passerelles"), {"Sportif": 6, "Acrobate": 10, "Filou": 8}, physique="Fai", weapon="Fronde"
    ),
    Character(
        phrase("Docker"), {"Bagarreur": 7}, physique="Bon", weapon="Gourdin", armour="Vêtements ouvriers renforcés"
    ),
    Character(phrase("Agent de ville"), {"Tireur": 7, "Bagarreur": 7}, weapon="Revolver d'ordonnance"),
    Character(phrase("Duelliste"), {"Escrimeur": 13, "Acrobate": 8}, weapon="Rapière"),
    Character(phrase("Assassin"), {"Tireur": 12, "Bagarreur": 9, "Filou": 12}, weapon="Pistolet à aiguilles"),
    Character(
        phrase("Prétorien"),
        {"Tireur": 12, "Bagarreur": 11},
        physique="Exc",
        weapon="Fusil militaire",
        armour="Armure d'assaut de prétorien",
    ),
)


def add_character(
    state: State, character: Character, notes: Mapping[str, str] | None = None, *, shelf: bool = False
) -> Line:
    state.save(Record(state.new_id(), character, notes=_noted({}, notes or {}), shelf=shelf))
    check_exportable(state)
    if shelf:
        return Line(_("{name} prend place sur l'étagère.", name=character.name))
    return Line(_("{name} entre dans la campagne.", name=character.name))


def edit_character(state: State, /, who: int, notes: Mapping[str, str] | None = None, **changes: Any) -> Line:
    """`changes` are fields of the Character. `notes` are laid over the others, and an empty one is removed."""
    record = state.get(RECORDS, who)
    character = revised(record.character, state.rules, **changes)
    state.save(replace(record, character=character, notes=_noted(record.notes, notes or {})))
    check_exportable(state)
    steps = health_steps(character, state.rules) if character.pds != record.character.pds else ()
    if character.name != record.name:
        return Line(_("{old} s'appelle désormais {new}.", old=record.name, new=character.name), steps)
    return Line(_("Fiche modifiée : {name}.", name=record.name), steps)


def remove_character(state: State, who: int) -> Line:
    record = state.get(RECORDS, who)
    state.drop(RECORDS, who)
    for undertaking in state.all(UNDERTAKINGS):
        crews = {talent: tuple(one for one in crew if one != who) for talent, crew in undertaking.crews.items()}
        state.put(UNDERTAKINGS, undertaking.id, replace(undertaking, crews=crews))
    return Line(_("{name} quitte la campagne.", name=record.name))


def copy_character(state: State, who: int, count: int = 1) -> Line:
    """Unhurt copies for the game master, numbered after those that exist: « Malandrin 1 » to « Malandrin 4 »."""
    model = state.get(RECORDS, who)
    stem = re.sub(r" \d+$", "", shown(model.name))[: LONGEST_NAME - 10]
    numbered = (record.name.rpartition(" ") for record in state.all(RECORDS))
    last = max((int(end) for start, __, end in numbered if start == stem and re.fullmatch(r"\d{1,8}", end)), default=0)
    for number in range(whole(count, _("Nombre d'exemplaires"), 1, MOST_COPIES)):
        copy = revised(model.character, state.rules, name=f"{stem} {last + number + 1}", pds=None, player=False)
        state.save(Record(state.new_id(), copy, notes=model.notes))
    check_exportable(state)
    return Line(_("{name} ×{count} : les fiches sont créées.", name=stem, count=count))


def shelve_character(state: State, who: int) -> Line:
    """Keep an unhurt copy as a ready foe."""
    record = state.get(RECORDS, who)
    return add_character(
        state, revised(record.character, state.rules, pds=None, player=False), record.notes, shelf=True
    )


def missing_foes(state: State) -> list[Character]:
    present = {name_key(record.name) for record in state.shelf}
    return [foe for foe in READY_FOES if name_key(foe.name) not in present]


def stock_shelf(state: State) -> Line:
    foes = missing_foes(state)
    if not foes:
        raise ExilError(_("Tous les adversaires prêts à jouer sont déjà sur l'étagère."))
    for foe in foes:
        state.save(Record(state.new_id(), foe, shelf=True))
    check_exportable(state)
    return Line(_("L'étagère reçoit : {names}.", names=few([foe.name for foe in foes])))


def records_of(state: State, who: Iterable[int]) -> list[Record]:
    """At least one, each once."""
    records = [state.get(RECORDS, one) for one in dict.fromkeys(who)]
    if not records:
        raise ExilError(_("Choisissez au moins un personnage."))
    return records


def _noted(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    for title, text in new.items():
        if len(text) > LONGEST_CELL:
            raise ExilError(_("La note « {title} » dépasse {most} caractères.", title=title, most=LONGEST_CELL))
    return overlaid(
        old, {tidy(checked_name(title, _("Titre de note"))): tidy(text) or None for title, text in new.items()}
    )
