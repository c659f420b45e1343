"""How health, and its future, are drawn."""

from typing import NamedTuple

from markupsafe import Markup

from exil_core.analysis.convalescence import Outlook, Span
from exil_core.rules.health import DEAD, PENALTIES, Health, full_pds, health_at, state_name, state_ranges
from exil_core.rules.health.ailments import MALIGNITIES, Ailment
from exil_core.rules.health.durations import DAY, UNIT_NAMES, UNITS, Unit, amount_of, counted, duration, largest_unit
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, number, signed, typeset
from exil_widgets.html import render
from exil_widgets.parts.charts import Series, Zone, lines
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, Tone, grid, stats

MOST_POINTS = 60
FEWEST_UNITS = 3
LAST_MARK = 999  # a clamped slider refuses an earlier value above this


class Axis(NamedTuple):
    """Time from now to `last`, counted in `unit`."""

    unit: Unit
    last: int

    @property
    def name(self) -> Text:
        return UNIT_NAMES[self.unit]

    @property
    def marks(self) -> list[int]:
        return [*range(0, self.last, -(-self.last // MOST_POINTS)), self.last]

    def ask(self, form: Form, default: int) -> int:
        """A slider for the moment to look at."""
        labels = {
            "days": _("Jours écoulés"),
            "hours": _("Heures écoulées"),
            "minutes": _("Minutes écoulées"),
            "seconds": _("Secondes écoulées"),
        }
        with form.group():
            return form.slider("temps", labels[self.unit], 0, min(self.last, LAST_MARK), default, clamp=True)

    def seconds(self, mark: int) -> int:
        return mark * UNITS[self.unit]


def time_axis(*outlooks: Outlook) -> Axis:
    """Long enough to see each future to its end."""
    end = max(outlook.end.latest for outlook in outlooks) or FEWEST_UNITS * UNITS["days"]
    unit = largest_unit(end // FEWEST_UNITS)
    return Axis(unit, -(-end // UNITS[unit]) + 1)


def countdown(pds: range) -> str:
    """« 19–15 », as PdS are lost."""
    return "–".join(map(number, dict.fromkeys([pds[0], pds[-1]]))) if pds else "—"


def health_tone(now: Health) -> Tone:
    return "good" if now.state == "unhurt" else "accent" if now.state in ("light", "serious") else "bad"


def health_stats(now: Health, *more: Stat) -> Markup:
    tone = health_tone(now)
    figures = [
        Stat(_("Points de Santé"), number(now.pds), _("sur {capital}", capital=now.capital), tone),
        Stat(
            _("État"),
            now.name,
            _("malus de {penalty:+}", penalty=now.penalty) if now.alive and now.penalty else "",
            tone,
        ),
    ]
    return stats(*figures, *more)


def state_grid(physique: str, state: str, rules: Rulebook) -> Markup:
    """One character's thresholds, with the present state brought out."""
    ranges, penalties = state_ranges(physique, rules), rules[PENALTIES]
    rows = [(penalties[key].name, countdown(pds), signed(penalties[key].modifier)) for key, pds in ranges.items()]
    rows.append((state_name(DEAD, rules), str(_("{pds} ou moins", pds=ranges["critical"].stop)), "—"))
    return grid([_("État"), _("PdS"), _("Malus")], rows, marked=[*ranges, DEAD].index(state))


def span_text(span: Span) -> Text:
    """« 6 jours », or « 14 à 28 jours »."""
    first, last = duration(span.earliest), duration(span.latest)
    if first == last:
        return first
    return _("{first} à {last}", first=amount_of("days", span.earliest) if span.earliest >= DAY else first, last=last)


def ending(outlook: Outlook, tone: Tone = "good") -> Stat:
    """How a future ends, and when."""
    end, deaths = outlook.end, outlook.deaths
    picked = _("durée retenue : {time}", time=duration(end.picked)) if end.earliest != end.latest else ""
    if all(deaths):
        return Stat(_("Mort dans"), span_text(end), picked, "bad")
    if any(deaths):
        return Stat(_("Issue incertaine"), _("Mort ou guérison"), _("dans {time}", time=span_text(end)), "bad")
    if not end.latest:
        return Stat(_("Pleine santé"), _("Aucun PdS perdu"), "", tone)
    return Stat(_("Pleine santé dans"), span_text(end), picked, tone)


def moment(outlook: Outlook, second: int, physique: str, rules: Rulebook, tone: Tone = "accent") -> Stat:
    when = _("Dans {time}", time=duration(second)) if second else _("Maintenant")
    return Stat(when, *reading(outlook, second, physique, rules), tone)


def reading(outlook: Outlook, second: int, physique: str, rules: Rulebook) -> tuple[Label, Label]:
    """The PdS, then the state and its penalty, that the patient may have at that time."""
    low, high = (health_at(physique, pds, rules) for pds in outlook.band(second))
    points = _("{low} PdS", low=low.pds) if low == high else _("{low} à {high} PdS", low=low.pds, high=high.pds)
    if low.state == high.state:
        return points, _state(low)
    return points, _("{low} à {high}", low=_state(low), high=_state(high))


def outlook_chart(
    title: Label, outlook: Outlook, axis: Axis, physique: str, rules: Rulebook, tone: Tone, marked: int | None = None
) -> Markup:
    """PdS over time, on stripes that name each state and its penalty. A printed range is a band."""
    ranges = state_ranges(physique, rules)
    dead = ranges["critical"].stop
    # A quick poison does its worst between two marks.
    worst = min(outlook.picked.changes, key=lambda change: change.pds)
    seconds = sorted({*map(axis.seconds, axis.marks), worst.second})
    marks = [second / axis.seconds(1) for second in seconds]
    first, *others = ([max(dead, line.pds(second)) for second in seconds] for line in outlook.timelines)
    columns = list(zip(first, *others, strict=True))
    lower, upper = list(map(min, columns)), list(map(max, columns))
    series = [Series(_("PdS"), first, tone)]
    if lower != upper:
        series = [Series(_("Fourchette"), lower, tone, upper), Series(_("Durée retenue"), first, tone)]
    zones = [
        Zone(_state(health_at(physique, pds[0], rules)), max(0, pds[-1] - 0.5), pds[0] + 0.5)
        for state, pds in ranges.items()
        if pds and state != "unhurt"
    ]
    return lines(title, marks, series, axis.name, top=full_pds(physique, rules), marked=marked, zones=zones)


def milestone_grid(outlook: Outlook, rules: Rulebook) -> list[Markup]:
    """When the state changes, if it ever does."""
    rows = [(state_name(state, rules), span_text(span)) for state, span in outlook.milestones.items()]
    return [grid([_("État"), _("Atteint dans")], rows)] if rows else []


def incubation_text(ailment: Ailment) -> Text:
    first, last = ailment.incubations[0], ailment.incubations[-1]
    longest = counted(last, ailment.unit)
    return longest if first == last else _("{first} à {last}", first=first, last=longest)


def ailment_card(ailment: Ailment, rules: Rulebook) -> Markup:
    """The seven headings of a disease or a poison."""
    loss = _("aucune (une seule perte, de {loss} PdS)", loss=ailment.loss)
    if ailment.period:
        period = duration(ailment.seconds(ailment.period))
        loss = _("{period} ({loss} PdS à chaque fois)", period=period, loss=ailment.loss)
    rows = [
        (_("Description"), typeset(ailment.description) or "—"),
        (_("Vecteur"), typeset(ailment.vector) or "—"),
        (_("Assimilation") if ailment.kind == "poison" else _("Incubation"), incubation_text(ailment)),
        (_("Malignité"), rules[MALIGNITIES][ailment.severity].name),
        (_("Périodicité"), loss),
        (_("Symptômes"), typeset(ailment.symptoms) or "—"),
        (_("Traitement"), typeset(ailment.remedy) or _("On n'en connaît pas.")),
    ]
    return render("calculators/ailment.html", name=ailment.name, rows=rows)


def _state(now: Health) -> Label:
    return _("{name} ({penalty:+})", name=now.name, penalty=now.penalty) if now.alive and now.penalty else now.name
