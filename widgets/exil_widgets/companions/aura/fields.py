"""Controls and results that several of Aura's calculators share."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction

from markupsafe import Markup

from exil_core.companions.aura.amounts import UNKNOWN, Amount
from exil_core.companions.aura.checks import GRADES, Check
from exil_core.companions.aura.gauges import SEVERITIES, Gauges
from exil_core.companions.aura.gear import WEAPONS, weapon
from exil_core.companions.aura.groups import Race
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.engine.tables import Row, Table, row_names
from exil_core.engine.trace import Steps
from exil_core.text import Text, _, listed
from exil_widgets.parts.charts import bars, chance_bar
from exil_widgets.parts.fields import Label, parse_whole
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, Tone, chance_stat, grid, note, trace, verdict, warning

HIGHEST = 30
FORMULAS = ("0", "1", "2", "▼", "◆", "▲", "▼ + ◆", "▼ + ▲", "◆ + ▲", "▼ + ◆ + ▲")
PLAIN_THROW = (3, 5, 8)


def score(form: Form, default: int, name: str = "score", label: Label | None = None) -> int:
    return form.slider(name, label or _("Caractéristique + trait"), 0, HIGHEST, default)


def difficulty(form: Form, default: int = 12) -> int:
    return form.slider("difficulte", _("Difficulté"), 2, HIGHEST + 10, default)


def edge(form: Form, name: str = "avantage") -> int:
    options = {-1: _("▼ Désavantage"), 0: _("◆ Normal"), 1: _("▲ Avantage")}
    return form.pick(name, _("Dé gardé"), options, 0, chips=True)


def numbers(form: Form, name: str, label: Text, default: str) -> list[int]:
    """A few whole numbers, typed with anything between them."""
    return [
        parse_whole(part, label, -99, 99) for part in re.split(r"[\s,;/]+", form.text(name, label, default)) if part
    ]


def row(form: Form, name: str, label: Text, table: Table[Row], default: str | None = None) -> str:
    return form.pick(name, label, row_names(STANDARD[table]), default)


def cell(form: Form, name: str, label: Text, printed: str) -> str | None:
    """A table's formula or, where the source lacks it, the reader's. None until they have chosen one."""
    if printed != UNKNOWN:
        return printed
    chosen = form.pick(name, label, {UNKNOWN: _("À fixer par le MJ"), **{one: one for one in FORMULAS}})
    if chosen == UNKNOWN:
        form.show(warning(_("Cette valeur manque dans la source : choisissez celle de votre table.")))
        return None
    return chosen


def arm(form: Form, suffix: str = "", default: str = "one_handed") -> Amount | None:
    with form.group():
        key = row(form, f"arme{suffix}", _("Arme"), WEAPONS, default)
    formula = cell(form, f"degats{suffix}", _("Dégâts de cette arme"), STANDARD[WEAPONS][key].damage)
    return None if formula is None else weapon(key, formula)


def gauges(form: Form, name: str, label: Text, ticked: Sequence[int] = (0, 0, 0), *, mental: bool = False) -> Gauges:
    with form.group(label, half=True):
        size = form.whole(name, _("Score"), 1, 10, 5)
        rows = zip(STANDARD[SEVERITIES].values(), Gauges(size).boxes, ticked, strict=True)
        counts = [
            form.whole(f"{name}-{tier}", one.mental if mental else one.name, 0, boxes, default, clamp=True)
            for tier, (one, boxes, default) in enumerate(rows, 1)
        ]
    return Gauges(size, tuple(counts))


def boxes(title: Text, shown: Gauges, *, mental: bool = False) -> Markup:
    rows = [
        (one.mental if mental else one.name, "■ " * count + "□ " * (size - count), f"{count}/{size}")
        for one, count, size in zip(STANDARD[SEVERITIES].values(), shown.ticked, shown.boxes, strict=True)
    ]
    caption = _("{title} (malus : {penalty})", title=title, penalty=shown.penalty())
    return grid([_("Jauge"), _("Cases"), _("Cochées")], rows, caption)


def tone(sign: int) -> Tone:
    return "good" if sign > 0 else "bad" if sign < 0 else "accent"


def chance(label: Label, odds: Fraction, shade: Tone = "good") -> Stat:
    return chance_stat(label, odds, shade, longest=10_000)


def show_check(form: Form, result: Check | None, rules: Rulebook, steps: Steps = ()) -> None:
    if result:
        text = _("{grade}, avec un total de {total}.", total=result.total, grade=GRADES[result.grade])
        form.show(verdict(text, tone(result.grade)), trace(steps or result.steps, rules))


def show_order(form: Form, race: Race | None, rules: Rulebook) -> None:
    if race:
        rows = [(rank, listed(_("N° {rank}", rank=i + 1) for i in level)) for rank, level in enumerate(race.order, 1)]
        placed = grid([_("Rang"), _("Qui")], rows) if rows else verdict(_("Personne ne réussit."), "bad")
        form.show(placed, trace(race.steps, rules))
    else:
        form.show(note(_("Indiquez les dés qui manquent pour connaître l'ordre.")))


def wounds(title: Text, odds: Mapping[int | None, Fraction], shade: Tone, *, mental: bool = False) -> Markup:
    names: dict[int | None, Label] = {None: _("Rien")}
    names.update(enumerate(one.mental if mental else one.name for one in STANDARD[SEVERITIES].values()))
    shares = {tier: odds.get(tier, Fraction(0)) for tier in names}
    return bars(title, [chance_bar(names[t], p, "muted" if t is None else shade) for t, p in shares.items()], 1)
