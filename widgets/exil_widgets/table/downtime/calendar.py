"""Advancing the whole party, with a preview."""

from functools import lru_cache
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
from exil_core.text import Text, _, joined, plural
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
    if desk.press:  # the page is drawn on the run that follows
        regimens = {record.id: _regimen(desk, record) for record in listed}
        if advance and desk.act(pass_time, *span, regimens):
            desk.forget("regime")
        return
    for rank, record in enumerate(listed):
        _card(desk, record, seconds, folded=rank >= MOST_UNFOLDED)
    say_if_cut(desk, len(patients))
    if not patients:
        desk.add(note(_("Personne n'est blessé ni malade : seul le calendrier avancera.")))


def _span(desk: Desk) -> Span:
    if days := desk.pick("duree", _("Durée"), _DAYS, chips=True):
        return Span(days, "days")
    amount = desk.whole("combien", _("Combien"), 1, LONGEST, 10)
    return Span(amount, desk.pick("en", _("Compté en"), UNIT_NAMES, "days"))


def _card(desk: Desk, record: Record, seconds: int, *, folded: bool) -> None:
    rules, now = desk.rules, health(record.character, desk.rules)
    values = {"name": record.name, "pds": now.pds, "capital": now.capital, "state": now.name}
    if is_treated(record.patient, rules):
        title = _("{name} : {pds} PdS sur {capital}, {state}, soins reçus", **values)
    else:
        title = _("{name} : {pds} PdS sur {capital}, {state}, sans soins", **values)
    opener = f"regime{record.id}-ouvert"
    folded = folded and not desk.hidden(opener)
    with desk.unseen() if folded else desk.group(title):
        condition = under(record, _regimen(desk, record)).condition
        then, views = _forecast(record.character.physique, now.pds, condition, seconds, rules)
        doom = [] if then.alive else [warning(_("{name} n'y survivra pas.", name=record.name))]
        desk.show(*doom, *views)
    if folded:  # not a closed group, whose fields would still be drawn and sent
        after = _("Après {time} : {pds} PdS ({state}).", time=duration(seconds), pds=then.pds, state=then.name)
        desk.show(view("unfold", opener, joined([title, after], " · ")), *doom)


def _regimen(desk: Desk, record: Record) -> Regimen:
    prefix, condition = f"regime{record.id}-", record.condition
    activity = desk.pick(f"{prefix}activite", _("Activité"), ACTIVITIES, condition.activity)
    picks = _PICKS if condition.pick in _PICKS else _PICKS | {condition.pick: _("Comme avant")}
    pick = desk.pick(f"{prefix}choix", _("Dans la fourchette"), picks, float(condition.pick))
    if activity != "bed_rest":
        return Regimen(activity, pick)
    doctor = best_doctor(desk.state, besides=record.id)
    usual = condition.doctor_level or (doctor.character.level(DOCTOR) if doctor else 0)
    return Regimen(activity, pick, desk.whole(f"{prefix}medecin", _("Niveau du médecin"), 0, HIGHEST_LEVEL, usual))


@lru_cache(maxsize=2 * MOST_LISTED)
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
