"""What the pages about the party share: its list, its choices of people, and the campaign's downloads."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from markupsafe import Markup

from exil_core.campaign import Record
from exil_core.campaign.transfer import export_bytes
from exil_core.rules.combat import Potential, potential, protection
from exil_core.rules.equipment import Weapon
from exil_core.rules.health import Health, health
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.talent_names import typed_talent
from exil_core.text import _, fold
from exil_widgets.calculators.health.views import health_tone
from exil_widgets.html import macros
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import Tone, note
from exil_widgets.table.desk import Desk

MOST_LISTED = 50
MOST_CHIPS = 8
_WITHOUT_CONTROL = ("takes_poison", "adjustable", "lowest_setting", "highest_setting")


class Glance(NamedTuple):
    """A record with the figures that follow from its sheet."""

    record: Record
    health: Health
    tone: Tone
    potential: Potential
    weapon: str
    protection: int


def glance(record: Record, rules: Rulebook) -> Glance:
    sheet = record.character
    now = health(sheet, rules)
    weapon = sheet.weapon if isinstance(sheet.weapon, str) else sheet.main_weapon(rules).name
    return Glance(record, now, health_tone(now), potential(sheet, rules=rules), weapon, protection(sheet, rules))


def weapon_to_keep(typed: Weapon, before: Weapon | None) -> Weapon:
    """A weapon as its controls give it, with the figures that they do not show and the book's name for its Talent."""
    unshown = {name: getattr(before, name) for name in _WITHOUT_CONTROL} if before else {}
    talent = typed.talent if before and typed.talent == before.talent else typed_talent(typed.talent)
    return replace(typed, talent=talent, **unshown)


def view(name: str, *arguments: object, **options: object) -> Markup:
    html: Markup = getattr(macros("table/party.html"), name)(*arguments, **options)
    return html


def players_first(records: Sequence[Record]) -> list[Record]:
    return sorted(records, key=lambda record: not record.character.player)


def pick_one(desk: Desk, name: str, label: Label, records: Sequence[Record], default: Record | None = None) -> Record:
    by_id = {record.id: record for record in records}
    options = {number: record.name for number, record in by_id.items()}
    start = default.id if default else None
    return by_id[desk.pick(name, label, options, start, chips=len(options) <= MOST_CHIPS, clamp=True)]


def pick_several(
    desk: Desk, name: str, label: Label, records: Sequence[Record], default: Sequence[int] | None = None
) -> list[Record]:
    """Ticked at first: those of `default`, or else the players' characters. A long list gets a search box."""
    usual = {record.id for record in records if record.character.player} if default is None else set(default)
    everyone, chosen = players_first(records), []
    with desk.group(label):
        sought = fold(desk.text(f"{name}-chercher", _("Chercher un nom"))) if len(everyone) > MOST_LISTED else ""
        found = [one.id for one in everyone if sought in fold(one.name)]
        listed = usual.union(found[:MOST_LISTED])
        for one in everyone:
            box = f"{name}-{one.id}"
            if (one.id in listed or box in desk.values) and desk.flag(box, one.name, one.id in usual):
                chosen.append(one)
        if not listed.issuperset(found):
            say_if_cut(desk, len(found))
    return chosen


def say_if_cut(desk: Desk, count: int) -> None:
    if count > MOST_LISTED:
        desk.add(note(_("Seuls les {most} premiers sur {count} sont affichés.", most=MOST_LISTED, count=count)))


def download_button(desk: Desk, suffix: str, label: Label) -> None:
    if desk.button(f"exporter-{suffix}", label):
        stem = "campagne" if suffix == "json" else "personnages"
        desk.download(f"exil-{stem}-{date.today()}.{suffix}", export_bytes(desk.campaign, f".{suffix}"))
