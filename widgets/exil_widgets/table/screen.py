"""The game master's screen: a quick roll, the party, and the tables that play calls for."""

from functools import partial

from markupsafe import Markup

from exil_core.rules.actions.opposition import Side
from exil_core.rules.actions.opposition_chances import opposition_odds
from exil_core.rules.checks import check, check_odds
from exil_core.rules.d12 import D12
from exil_core.rules.folder import DATA
from exil_core.rules.ranks import HIGHEST_LEVEL
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, percent, typeset
from exil_widgets.caching import cache_by_language
from exil_widgets.calculators import fields
from exil_widgets.calculators.actions.checks import check_face
from exil_widgets.calculators.health.tables import (
    diseases_in_brief,
    healing_by_activity,
    recovery_by_day,
    states_by_range,
)
from exil_widgets.parts.frames import frame
from exil_widgets.parts.views import Stat, faces, stats, verdict
from exil_widgets.table.dashboard import dashboard
from exil_widgets.table.desk import Desk
from exil_widgets.table.party_parts import MOST_LISTED, glance, view

# In characters. Narrow tables stand two abreast.
LONGEST_CENTRED, WIDEST_NARROW = 18, 32

SECTIONS = {
    _("Actions"): "success_degrees failure_degrees difficulties retries detachment",
    _("Contact"): "physique_damage called_shots melee_pass_tiers melee_passes",
    _("Tir"): "range_bands minimum_margins shooter_movements shot_figures ranged_pass_tiers ranged_passes"
    " stray_shot_tiers stray_shot_victims firearm_mishaps",
    _("Armes"): "melee_weapons firearms missile_weapons improvised_weapons armours shields",
    _("Santé et soins"): "health_capitals wound_penalties health_states shock_values shock_stages hazards fall_surfaces"
    " care_difficulties care_conditions care_recovery natural_healing malignities diseases",
    _("Expérience"): "costs_easy costs_moderate costs_hard teaching_difficulties",
}
_LAYOUTS = {
    "health_states": states_by_range,
    "care_recovery": recovery_by_day,
    "natural_healing": healing_by_activity,
    "diseases": diseases_in_brief,
}


@dashboard("ecran", _("Écran"))
def screen(desk: Desk) -> None:
    with desk.group(_("Jet rapide"), half=True):
        _quick_roll(desk)
    with desk.group(_("Le groupe"), half=True):
        players = [record for record in desk.state.characters if record.character.player][:MOST_LISTED]
        desk.add(view("party_table", [glance(record, desk.rules) for record in players]))
    desk.add(_tables(desk.rules))


def _quick_roll(desk: Desk) -> None:
    rules = desk.rules
    level, difficulty = fields.level(desk, 10), fields.difficulty(desk, rules)
    rival = desk.slider("adverse", _("Talent adverse (0 : aucun)"), 0, HIGHEST_LEVEL, 0)
    roll = partial(check, level, difficulty, rules=rules)
    figures = [Stat(_("Réussir"), percent(check_odds(level, difficulty, rules=rules)), "", "good")]
    if rival:
        chances = opposition_odds([Side(level, difficulty), Side(rival, difficulty)], rules=rules)
        figures += [
            Stat(_("L'emporter"), percent(chances.wins[0])),
            Stat(_("Égalité"), percent(chances.tie), "", "cool"),
        ]
    if desk.button("lancer", _("Lancer"), primary=True):
        desk.store("de", roll().die)
    die = desk.face("de", _("Dé"), D12, "")
    desk.show(faces(lambda face: check_face(roll(dice=[face])), rolled=die), stats(*figures))
    if die:
        result = roll(dice=[die])
        text = _("Dé {die}, marge de {margin} : {degree}.", die=die, margin=abs(result.margin), degree=result.degree)
        desk.show(verdict(text, "good" if result.success else "bad"))


@cache_by_language(4)
def _tables(rules: Rulebook) -> Markup:
    sections = [(title, [_card(name, rules) for name in names.split()]) for title, names in SECTIONS.items()]
    house = [(rules.switch(name).title, rules.reading(rules.switch(name)).label) for name in rules.switches]
    return view("screen", sections, house)


def _card(name: str, rules: Rulebook) -> tuple[object, ...]:
    table = DATA.find_table(name)
    shown = _LAYOUTS[name](rules) if name in _LAYOUTS else frame(table, rules)
    header, rows = list(shown.columns), shown.to_numpy().tolist()
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    wordy, narrow = [width > LONGEST_CENTRED for width in widths], len(header) <= 2 and sum(widths) <= WIDEST_NARROW
    return typeset(table.file.title), rules[table] is not table.printed, header, rows, wordy, narrow
