"""The game master's forecast: two sides, each made of lines of identical fighters."""

from dataclasses import replace
from typing import NamedTuple

from exil_core.analysis.encounters import MOST_APPROACH, USUAL_RUNS
from exil_core.analysis.line_up import MOST_PER_SIDE, SPLITS, TARGETS, Participant, Tactics
from exil_core.engine.errors import ExilError
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat import potential
from exil_core.rules.health import STATES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, number, phrase
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.calculators.forecasts.encounter_views import SIDE_NAMES, flight_label, show_forecast
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import heading

SWITCHES = (
    "equal_succeeds",
    "simultaneous_blows",
    "armour_absorbs",
    "shields",
    "fatal_shot",
    "bursts",
    "dead_at_zero",
    "adrenaline",
)
RUNS = (1_000, USUAL_RUNS, 100_000)
NEVER = "jamais"


class Line(NamedTuple):
    fighter: Participant
    number: int = 1


class Camp(NamedTuple):
    """`prefix` starts its fields; `recruit` is what a new line starts from."""

    prefix: str
    title: Text
    lines: tuple[Line, ...]
    recruit: Participant


_RHYS = Character("Rhys", {"Escrimeur": 10}, physique="Bon", weapon="Sabre", player=True)
_MATTHEUS = Character("Mattheüs", {"Tireur": 9}, weapon="Revolver d'ordonnance", player=True)
_RIFLEMAN = Character(phrase("Embusqué"), {"Tireur": 11}, weapon="Fusil militaire")

PARTY = Camp(
    "g",
    SIDE_NAMES[0],
    (Line(Participant(JARC, poff=6)), Line(Participant(_RHYS, poff=10)), Line(Participant(_MATTHEUS, poff=7))),
    Participant(replace(JARC, name=phrase("Allié"))),
)
FOES = Camp(
    "a",
    SIDE_NAMES[1],
    (Line(Participant(THUG, poff=8), 2), Line(Participant(_RIFLEMAN, poff=13, metres=40))),
    Participant(replace(THUG, name="Renfort")),
)


@calculator("rencontre", _("Prévision de rencontre"))
def encounter_forecast(form: Form) -> None:
    rules = fields.house_rules(form, *SWITCHES)
    party, foes = _camp(form, PARTY, rules), _camp(form, FOES, rules)
    with form.group(_("Tactiques, moral et simulation"), folded=True):
        tactics = _tactics(form, PARTY, rules), _tactics(form, FOES, rules)
        approach = form.whole("approche", _("Tours de tir avant le contact"), 0, MOST_APPROACH, 0)
        runs = form.pick("combats", _("Combats simulés"), {count: number(count) for count in RUNS}, USUAL_RUNS)
        seed = form.whole("graine", _("Graine des dés"), 0, 9999, 0)
    for camp, fighters in ((PARTY, party), (FOES, foes)):
        if not 0 < len(fighters) <= MOST_PER_SIDE:
            message = _(
                "{camp} : il faut de 1 à {most} combattants, et non {count}.",
                camp=camp.title,
                most=MOST_PER_SIDE,
                count=len(fighters),
            )
            raise ExilError(message)
    form.show(heading(_("{party} contre {foes} : à quoi s'attendre", party=len(party), foes=len(foes))))
    show_forecast(form, (party, foes), tactics, rules, approach=approach, runs=runs, seed=seed)


def _camp(form: Form, camp: Camp, rules: Rulebook) -> tuple[Participant, ...]:
    """Every line is read, and only the chosen one is drawn."""
    with form.unseen():
        count = form.whole(f"{camp.prefix}_lignes", camp.title, 1, MOST_PER_SIDE, len(camp.lines))
        lines = {index: _line(form, camp, index, rules) for index in range(1, count + 1)}
    with form.group(camp.title, half=True):
        labels = {index: _label(line) for index, line in lines.items()}
        chosen = form.pick(f"{camp.prefix}_fiche", _("Fiche à modifier"), labels, chips=True, clamp=True)
        if count < MOST_PER_SIDE and form.button(f"{camp.prefix}_ajouter", _("Ajouter une fiche")):
            form.store(f"{camp.prefix}_lignes", count + 1)
            form.store(f"{camp.prefix}_fiche", count + 1)
        _line(form, camp, chosen, rules)
    return tuple(line.fighter for line in lines.values() for __ in range(line.number))


def _line(form: Form, camp: Camp, index: int, rules: Rulebook) -> Line:
    start, count = camp.lines[index - 1] if index <= len(camp.lines) else Line(camp.recruit)
    prefix = f"{camp.prefix}{index}"
    character = pick_fighter(form, prefix, start.character, rules, half=False)
    count = form.whole(f"{prefix}_nombre", _("Nombre (0 : absent)"), 0, MOST_PER_SIDE, count)
    modifier = fields.modifier(form, f"{prefix}_situation", _("Circonstances (PC)"))
    weapon, metres, rounds = character.main_weapon(rules), start.metres, None
    if weapon.ranged:
        metres = form.whole(f"{prefix}_metres", _("Distance (m)"), 0, weapon.extreme, int(metres), clamp=True)
    if weapon.firearm:
        rounds = form.whole(f"{prefix}_munitions", _("Munitions"), 0, weapon.magazine, weapon.magazine, clamp=True)
    worth = potential(character, modifier=modifier, rules=rules)
    poff = pick_split(form, f"{prefix}_poff", character, worth, start.poff).poff
    return Line(Participant(character, poff=poff, modifier=modifier, metres=metres, rounds=rounds), count)


def _label(line: Line) -> Label:
    name = line.fighter.character.name
    return name if line.number == 1 else _("{name} × {count}", name=name, count=line.number)


def _tactics(form: Form, camp: Camp, rules: Rulebook) -> Tactics:
    usual = Tactics()
    morale = {state or NEVER: flight_label(state, rules) for state in (*STATES[1:], None)}
    with form.group(camp.title, half=True):
        targets = form.pick(f"{camp.prefix}_cibles", _("Cibles"), TARGETS, usual.targets)
        splits = form.pick(f"{camp.prefix}_attitude", _("Attitude"), SPLITS, usual.splits)
        flees_at = form.pick(f"{camp.prefix}_fuite", _("Fuite"), morale, usual.flees_at)
    return Tactics(targets=targets, splits=splits, flees_at=None if flees_at == NEVER else flees_at)
