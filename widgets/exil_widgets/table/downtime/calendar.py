"""Advancing the whole party, with a preview."""

from functools import lru_cache
from typing import NamedTuple

from exil_core.analysis.convalescence import Outlook, convalescence
from exil_core.campaign import Record, State
from exil_core.campaign.downtime.infirmary import Regimen, best_doctor, pass_time, under, unwell
from exil_core.rules.health import health, health_at, state_name
from exil_core.rules.health.care import DOCTOR
from exil_core.rules.health.durations import DAY, UNIT_NAMES, Unit, duration, in_seconds
from exil_core.rules.health.patient import ACTIVITIES, Patient, is_treated
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, plural
from exil_widgets.calculators.health.views import ending, health_tone, reading, span_text
from exil_widgets.parts.fields import Label
from exil_widgets.parts.views import Stat, note, stats, warning
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import MOST_LISTED, say_if_cut

LONGEST = 3650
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
    regimens = {record.id: _forecast(desk, record, seconds) for record in patients[:MOST_LISTED]}
    say_if_cut(desk, len(patients))
    if not patients:
        desk.add(note(_("Personne n'est blessé ni malade : seul le calendrier avancera.")))
    if advance and desk.act(pass_time, *span, regimens):
        desk.forget("regime")


def _span(desk: Desk) -> Span:
    if days := desk.pick("duree", _("Durée"), _DAYS, chips=True):
        return Span(days, "days")
    amount = desk.whole("combien", _("Combien"), 1, LONGEST, 10)
    return Span(amount, desk.pick("en", _("Compté en"), UNIT_NAMES, "days"))


def _forecast(desk: Desk, record: Record, seconds: int) -> Regimen:
    rules, physique, now = desk.rules, record.character.physique, health(record.character, desk.rules)
    values = {"name": record.name, "pds": now.pds, "capital": now.capital, "state": now.name}
    if is_treated(record.patient, rules):
        title = _("{name} : {pds} PdS sur {capital}, {state}, soins reçus", **values)
    else:
        title = _("{name} : {pds} PdS sur {capital}, {state}, sans soins", **values)
    with desk.group(title):
        regimen = _regimen(desk, record)
        outlook = _outlook(under(record, regimen), rules)
        then = health_at(physique, outlook.picked.pds(seconds), rules)
        figures = [
            Stat(_("Après {time}", time=duration(seconds)), _("{pds} PdS", pds=then.pds), then.name, health_tone(then))
        ]
        if len(set(outlook.band(seconds))) > 1:
            figures.append(Stat(_("Fourchette"), *reading(outlook, seconds, physique, rules), "cool"))
        if not then.alive:
            desk.show(warning(_("{name} n'y survivra pas.", name=record.name)))
        desk.show(stats(*figures, ending(outlook)))
        marks = [
            str(_("{state} dans {time}", state=state_name(state, rules), time=span_text(span)))
            for state, span in outlook.milestones.items()
        ]
        if len(marks) > 1:
            desk.show(note(" · ".join(marks)))
    return regimen


def _regimen(desk: Desk, record: Record) -> Regimen:
    prefix, condition = f"regime{record.id}-", record.condition
    activity = desk.pick(f"{prefix}activite", _("Activité"), ACTIVITIES, condition.activity)
    picks = _PICKS if condition.pick in _PICKS else _PICKS | {condition.pick: _("Comme avant")}
    pick = desk.pick(f"{prefix}choix", _("Dans la fourchette"), picks, float(condition.pick))
    if activity != "bed_rest":
        return Regimen(activity, pick)
    doctor = best_doctor(desk.state)
    usual = condition.doctor_level or (doctor.character.level(DOCTOR) if doctor else 0)
    return Regimen(activity, pick, desk.whole(f"{prefix}medecin", _("Niveau du médecin"), 0, HIGHEST_LEVEL, usual))


@lru_cache(maxsize=2 * MOST_LISTED)
def _outlook(patient: Patient, rules: Rulebook) -> Outlook:
    """With no further care than has been given."""
    return convalescence(patient, rules=rules).untreated
