"""Advancing the whole party, with a preview."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from exil_core.analysis.convalescence import prognosis
from exil_core.campaign import Record, State
from exil_core.campaign.downtime.infirmary import Regimen, best_doctor, pass_time, under, unwell
from exil_core.rules.character import Character
from exil_core.rules.health import Health, health, health_at, state_name
from exil_core.rules.health.care import DOCTOR
from exil_core.rules.health.durations import DAY, UNIT_NAMES, Unit, duration, in_seconds
from exil_core.rules.health.patient import ACTIVITIES, Condition, Patient, is_treated
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, plural
from exil_widgets.caching import cache_by_language
from exil_widgets.calculators.health.views import ending, health_tone, reading, span_text
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import Stat, note, stats, warning
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import MOST_LISTED, say_if_cut, view

LONGEST = 3650
MOST_UNFOLDED = 8  # past the worst wounded, a patient takes one line until unfolded
OTHER = 0
_DAYS: dict[int, Label] = {
    **{days: duration(days * DAY) for days in (1, 3)},
    **{7 * weeks: plural("{count} semaine", "{count} semaines", weeks) for weeks in (1, 2, 3)},
    OTHER: _("Autre…"),
}
_PICKS = {0.0: _("Au plus court"), 0.5: _("Au milieu"), 1.0: _("Au plus long")}


class Span(NamedTuple):
    amount: int
    unit: Unit


def today(state: State) -> Text:
    return _("Le groupe, au jour {day}", day=state.seconds // DAY + 1)


def time_passes(desk: Desk) -> None:
    span = _span(desk)
    seconds, patients = in_seconds(*span), unwell(desk.state)
    advance = desk.button("avancer", _("Laisser passer {time}", time=duration(seconds)), primary=True)
    listed = patients[:MOST_LISTED]
    touched = {name.partition("-")[0] for name in desk.values}
    unfolded = {one.id for rank, one in enumerate(listed) if rank < MOST_UNFOLDED or _prefix(one) in touched}
    if desk.press:  # the page is drawn on the run that follows
        regimens = {one.id: (_regimen if one.id in unfolded else _usual)(desk, one) for one in listed}
        if advance and desk.act(pass_time, *span, regimens):
            desk.forget("regime")
        return
    for is_open, records in groupby(listed, lambda one: one.id in unfolded):
        if is_open:
            for record in records:
                _card(desk, record, seconds)
        else:
            desk.show(view("folded", [_line(desk, record, seconds) for record in records]))
    say_if_cut(desk, len(patients))
    if not patients:
        desk.add(note(_("Personne n'est blessé ni malade : seul le calendrier avancera.")))


def _span(desk: Desk) -> Span:
    if days := desk.pick("duree", _("Durée"), _DAYS, chips=True):
        return Span(days, "days")
    amount = desk.whole("combien", _("Combien"), 1, LONGEST, 10)
    return Span(amount, desk.pick("en", _("Compté en"), UNIT_NAMES, "days"))


def _prefix(record: Record) -> str:
    return f"regime{record.id}"


def _card(desk: Desk, record: Record, seconds: int) -> None:
    with desk.group(_title(record, desk.rules)):
        desk.hidden(f"{_prefix(record)}-ouvert")  # so that the address keeps it open
        then, views = _foretold(record, _regimen(desk, record), seconds, desk.rules)
        desk.show(*_doom(record, then), *views)


def _line(desk: Desk, record: Record, seconds: int) -> tuple[str, Text, Text, list[Markup]]:
    then, __ = _foretold(record, _usual(desk, record), seconds, desk.rules)
    after = _("Après {time} : {pds} PdS ({state}).", time=duration(seconds), pds=then.pds, state=then.name)
    return f"{_prefix(record)}-ouvert", _title(record, desk.rules), after, _doom(record, then)


def _title(record: Record, rules: Rulebook) -> Text:
    now = health(record.character, rules)
    values = {"name": record.name, "pds": now.pds, "capital": now.capital, "state": now.name}
    if is_treated(record.patient, rules):
        return _("{name} : {pds} PdS sur {capital}, {state}, soins reçus", **values)
    return _("{name} : {pds} PdS sur {capital}, {state}, sans soins", **values)


def _doom(record: Record, then: Health) -> list[Markup]:
    return [] if then.alive else [warning(_("{name} n'y survivra pas.", name=record.name))]


def _usual(desk: Desk, record: Record) -> Regimen:
    activity, pick = record.condition.activity, float(record.condition.pick)
    return Regimen(activity, pick, _doctor_level(desk, record) if activity == "bed_rest" else 0)


def _regimen(desk: Desk, record: Record) -> Regimen:
    prefix, condition = _prefix(record), record.condition
    activity = desk.pick(f"{prefix}-activite", _("Activité"), ACTIVITIES, condition.activity)
    picks = _PICKS if condition.pick in _PICKS else _PICKS | {condition.pick: _("Comme avant")}
    pick = desk.pick(f"{prefix}-choix", _("Dans la fourchette"), picks, float(condition.pick))
    if activity != "bed_rest":
        return Regimen(activity, pick)
    level = desk.whole(f"{prefix}-medecin", _("Niveau du médecin"), 0, HIGHEST_LEVEL, _doctor_level(desk, record))
    return Regimen(activity, pick, level)


def _doctor_level(desk: Desk, record: Record) -> int:
    if record.condition.doctor_level:
        return record.condition.doctor_level
    doctor = best_doctor(desk.state, besides=record.id)
    return doctor.character.level(DOCTOR) if doctor else 0


def _foretold(record: Record, regimen: Regimen, seconds: int, rules: Rulebook) -> tuple[Health, tuple[Markup, ...]]:
    sheet = record.character
    return _forecast(sheet.physique, health(sheet, rules).pds, under(record, regimen).condition, seconds, rules)


@cache_by_language(2 * MOST_LISTED)
def _forecast(
    physique: str, pds: int, condition: Condition, seconds: int, rules: Rulebook
) -> tuple[Health, tuple[Markup, ...]]:
    """With no further care than has been given. Nothing else of a sheet counts, so like cases share one forecast."""
    outlook = prognosis(Patient(Character("Patient", physique=physique, pds=pds), condition), rules=rules)
    then = health_at(physique, outlook.picked.pds(seconds), rules)
    figures = [
        Stat(_("Après {time}", time=duration(seconds)), _("{pds} PdS", pds=then.pds), then.name, health_tone(then))
    ]
    if len(set(outlook.band(seconds))) > 1:
        figures.append(Stat(_("Fourchette"), *reading(outlook, seconds, physique, rules), "cool"))
    marks = [
        str(_("{state} dans {time}", state=state_name(state, rules), time=span_text(span)))
        for state, span in outlook.milestones.items()
    ]
    return then, (stats(*figures, ending(outlook)), *([note(" · ".join(marks))] if len(marks) > 1 else []))
