"""One character's sheet, edited in place and saved as one action."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from exil_core.campaign import Record
from exil_core.campaign.party import MOST_COPIES, copy_character, edit_character, remove_character, shelve_character
from exil_core.campaign.roster.limits import LONGEST_CELL
from exil_core.campaign.roster.merging import overlaid, revised
from exil_core.rules.character import MOST_PDS, Character
from exil_core.rules.d12 import D12
from exil_core.rules.equipment import Armour, Shield, Weapon, catalogue, gear_names
from exil_core.rules.health import health
from exil_core.rules.ranks import ATTRIBUTES, HIGHEST_LEVEL
from exil_core.rules.talent_names import typed_talent
from exil_core.text import Text, _, fold, number, signed
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.gear_fields import pick_gear, pick_setting
from exil_widgets.parts.views import Stat, stats
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import glance, view, weapon_to_keep

_GEAR: dict[str, tuple[str, Text, Any]] = {
    "weapon": ("arme", _("Arme"), Weapon),
    "second_weapon": ("seconde", _("Seconde arme"), Weapon),
    "armour": ("armure", _("Protection"), Armour),
    "shield": ("bouclier", _("Bouclier"), Shield),
}


def sheet(desk: Desk, record: Record) -> None:
    """Its fields bear the record's id, so that what is typed for one never lands on another."""
    prefix, old = f"fiche{record.id}-", record.character
    with desk.group(record.name, half=True):
        changes = _identity(desk, prefix, old) | _equipment(desk, prefix, old)
        changes["talents"] = _talents(desk, prefix, revised(old, desk.rules, **changes))
        with desk.group(_("État et notes")):
            changes |= _state(desk, prefix, revised(old, desk.rules, **changes))
            notes = _notes(desk, prefix, record)
        edited = replace(record, character=revised(old, desk.rules, **changes))
        desk.add(view("sheet_head", _figures(desk, edited), edited != record or bool(notes)))
        if desk.press == "enregistrer" and desk.act(edit_character, record.id, notes, **changes):
            desk.forget(prefix)
        if desk.press == "abandonner":
            desk.forget(prefix)
        _other_actions(desk, record)


def _identity(desk: Desk, prefix: str, old: Character) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    with desk.group():
        changes["name"] = desk.text(f"{prefix}nom", _("Nom"), old.name)
        changes["player"] = desk.flag(f"{prefix}pj", _("Personnage de joueur"), old.player)
    with desk.group(_("Attributs")):
        for attribute, label in ATTRIBUTES.items():
            changes[attribute] = fields.attribute(desk, prefix + attribute, label, getattr(old, attribute))
    return changes


def _equipment(desk: Desk, prefix: str, old: Character) -> dict[str, Any]:
    rules, changes = desk.rules, dict[str, Any]()
    unset = replace(old, setting=None, rules=rules)
    held: dict[str, Any] = {
        "weapon": unset.main_weapon(rules),
        "second_weapon": old.other_weapon(rules),
        "armour": old.worn_armour(rules),
        "shield": old.held_shield(rules),
    }
    with desk.group(_("Équipement")):
        for field, (name, label, kind) in _GEAR.items():
            piece = pick_gear(
                desk, prefix + name, label, kind, held[field], rules, optional=kind is Shield or name == "seconde"
            )
            if isinstance(piece, Weapon) and piece not in (listed := catalogue(Weapon, rules)):
                piece = weapon_to_keep(piece, None if held[field] in listed else held[field])
            # A custom piece may have figures that no control shows: untouched, it stays as it is.
            if piece != held[field] and any(typed.startswith(prefix + name) for typed in desk.values):
                # A printed piece is kept by name, so that it follows the house rules.
                names = gear_names(kind, rules)
                changes[field] = piece.name if piece and piece.name in names and names[piece.name] == piece else piece
        weapon = revised(old, rules, **changes).main_weapon(rules)
        if weapon.adjustable:
            start = getattr(weapon, weapon.adjustable)
            if (setting := pick_setting(desk, f"{prefix}reglage", weapon, start)) != start:
                changes["setting"] = setting
    return changes


def _talents(desk: Desk, prefix: str, old: Character) -> dict[str, int]:
    """The weapon's Talent is always offered. One that is brought down to 0 leaves the sheet."""
    levels: dict[str, int | None] = {}
    with desk.group(_("Talents")):
        wielded = old.main_weapon(desk.rules).talent
        for name in overlaid(old.talents, {wielded: 0}):
            level = desk.whole(f"{prefix}talent-{fold(name)}", name, 0, HIGHEST_LEVEL, old.level(name))
            if level != old.level(name):
                levels[name] = level or None
        if name := typed_talent(desk.text(f"{prefix}autre", _("Ajouter un Talent"))):
            label = _("Niveau en {talent}", talent=name)
            levels[name] = desk.whole(f"{prefix}niveau", label, 1, HIGHEST_LEVEL, old.level(name) or 1)
    return overlaid(old.talents, levels)


def _state(desk: Desk, prefix: str, old: Character) -> dict[str, Any]:
    now, changes = health(old, desk.rules), dict[str, Any]()
    label = _("PdS, sur {capital}", capital=now.capital)
    if (pds := desk.whole(f"{prefix}pds", label, -MOST_PDS, now.capital, now.pds, clamp=True)) != now.pds:
        changes["pds"] = None if pds == now.capital else pds
    changes["detachment"] = desk.whole(f"{prefix}detachement", _("Détachement"), 0, D12, old.detachment)
    return changes


def _notes(desk: Desk, prefix: str, record: Record) -> dict[str, str]:
    """Those that have been changed."""
    old = overlaid({str(_("Notes")): ""}, record.notes)
    names = {title: f"{prefix}note-{fold(title)}" for title in old}
    new = {title: desk.hidden(names[title], text) for title, text in old.items()}
    desk.add(view("notes", [(names[title], title, text) for title, text in new.items()], LONGEST_CELL))
    return {title: text for title, text in new.items() if text != old[title]}


def _figures(desk: Desk, record: Record) -> Markup:
    seen, weapon = glance(record, desk.rules), record.character.main_weapon(desk.rules)
    now, talent = seen.health, _("{talent} {level}", talent=weapon.talent, level=seen.potential.level)
    state = fields.with_modifier(now.name, now.penalty) if now.alive else now.name
    pds = _("{pds} / {capital}", pds=now.pds, capital=now.capital)
    return stats(
        Stat(_("Points de Santé"), pds, "" if now.state == "unhurt" else state, seen.tone),
        Stat(_("Potentiel de Combat"), number(seen.potential.pc), talent),
        Stat(_("Létalité"), signed(weapon.lethality), "", "cool"),
        Stat(_("Protection"), number(seen.protection), "", "cool"),
    )


def _other_actions(desk: Desk, record: Record) -> None:
    with desk.group():
        if record.shelf:
            count = desk.whole("nombre", _("Fiches à en tirer"), 1, MOST_COPIES, 4)
            label = _("Créer {name} ×{count}", name=record.name, count=count)
            done = desk.button("copier", label, primary=True) and desk.act(copy_character, record.id, count)
        else:
            if desk.button("dupliquer", _("Dupliquer")) and desk.act(copy_character, record.id):
                desk.store("qui", desk.campaign.state.characters[-1].id)
            done = desk.button("ranger", _("Copier sur l'étagère")) and desk.act(shelve_character, record.id)
        removed = desk.button("retirer", _("Retirer de la campagne")) and desk.act(remove_character, record.id)
        if done or removed:
            desk.notice = desk.campaign.undoable
