"""The game master's screen: three leaves whose tables follow their controls, and print on a sheet each."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from markupsafe import Markup

from exil_core.companions.hollow_earth import actions, fighters, hazards, manoeuvres, movement, rewards
from exil_core.companions.hollow_earth.rows import Marked
from exil_core.companions.hollow_earth.rulebook import STANDARD
from exil_core.engine.errors import ExilError
from exil_core.engine.tables import Table
from exil_core.text import Text, _, typeset
from exil_widgets.caching import cache_by_language
from exil_widgets.companions.hollow_earth import world
from exil_widgets.companions.hollow_earth.actions import task
from exil_widgets.companions.hollow_earth.chapter import LEGEND, marked_frame
from exil_widgets.companions.hollow_earth.combat import combat_rules, exchange
from exil_widgets.html import macros
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import grid, trace

TEMPLATE = "companions/hollow_earth.html"


class Memo(NamedTuple):
    title: Text
    lines: tuple[Text, ...]


Card = Table[Marked] | Memo

TASK = Memo(
    _("Une action"),
    (
        _("Annoncer l'action, fixer la difficulté."),
        _("Dés = niveau + modificateurs."),
        _("Si leur moitié atteint la difficulté, c'est réussi."),
        _("Sinon, lancer : chaque face paire est un succès, et l'égalité suffit."),
        _("Un nouvel essai demande l'accord du meneur, et se lance toujours."),
    ),
)
TURN = Memo(
    _("Un tour de combat"),
    (
        _("Initiative : du plus grand nombre de succès au plus petit."),
        _("Chacun se déplace et attaque ; se défendre est un réflexe."),
        _("Attaque = Compétence + arme − Taille."),
        _("Défense = Corps + armure + Dextérité (active) − Taille. Toucher : active seule†."),
        _("Dommages = succès d'attaque − succès de Défense."),
        _("Un coup qui dépasse le Corps étourdit† ; s'il dépasse la Force, il fait reculer†."),
        _("Santé négative : évanoui."),
    ),
)
DANGERS = Memo(
    _("Aide-mémoire"),
    (
        _("L : létal. N : non létal."),
        _("Maladie : le test de Corps doit atteindre l'Infection."),
        _("Feu, électricité, poison, climat : points ou dés, au choix du meneur."),
    ),
)

ACTION_COLUMNS: Sequence[Sequence[Card]] = (
    (TASK, actions.DIFFICULTIES, actions.DEGREES, actions.ACTION_FIGURES),
    (actions.MODIFIERS, actions.PACES, actions.ATTITUDES, actions.RANKS),
    actions.TRIALS[:-1],
    (
        actions.TRIALS[-1],
        rewards.STYLE_AWARDS,
        rewards.STYLE_COSTS,
        rewards.EXPERIENCE_AWARDS,
        rewards.EXPERIENCE_COSTS,
    ),
)
COMBAT_COLUMNS: Sequence[Sequence[Card]] = (
    (TURN, fighters.HEALTH_FIGURES, manoeuvres.COMBAT_FIGURES),
    (manoeuvres.ATTACKS, manoeuvres.GUARDS, manoeuvres.OTHER_ACTIONS),
    (manoeuvres.RANGES, manoeuvres.POINT_BLANK, manoeuvres.LIGHT, manoeuvres.COVER),
)
WORLD_COLUMNS: Sequence[Sequence[Card]] = (
    (hazards.HAZARD_FIGURES, movement.MOVE_FIGURES, movement.LOADS, movement.BURDENS),
    (fighters.SIZES, movement.MOVEMENT, hazards.EXPOSURE),
    (*hazards.RATED_HAZARDS, hazards.MATERIALS, DANGERS),
)


@calculator("hollow-earth-volet-actions", _("Les actions"))
def action_leaf(form: Form) -> None:
    rules = form.house_rules(STANDARD, "retries_add_up")
    used: list[Marked | None] = []
    with _controls(form, ACTION_COLUMNS, used):
        done = task(form, rules)
        used += [done.result.degree, rules[actions.PACES][done.pace], rules[actions.ATTITUDES][done.attitude]]
        used += [row for row in rules[actions.MODIFIERS].values() if row.modifier == done.modifier]
        used.append(min(rules[actions.DIFFICULTIES].values(), key=lambda row: abs(row.difficulty - done.difficulty)))
        form.show(trace(done.pool.steps + done.result.steps, rules))


@calculator("hollow-earth-volet-combat", _("Le combat"))
def combat_leaf(form: Form) -> None:
    rules = combat_rules(form)
    used: list[Marked | None] = []
    with _controls(form, COMBAT_COLUMNS, used):
        attack, guard, blow, __ = exchange(form, rules)
        used += [rules[manoeuvres.ATTACKS][attack.manoeuvre], dict(rules[manoeuvres.GUARDS]).get(guard.manoeuvre)]
        used += [rules[manoeuvres.LIGHT][attack.light], rules[manoeuvres.COVER][guard.cover]]
        if attack.metres is not None and attack.weapon_range:
            used.append(manoeuvres.range_row(attack.metres, attack.weapon_range, attack.firearm, rules))
        if blow:
            form.show(trace(blow.steps, rules))


@calculator("hollow-earth-volet-monde", _("Le monde"))
def world_leaf(form: Form) -> None:
    used: list[Marked | None] = []
    with _controls(form, WORLD_COLUMNS, used):
        with form.group(_("Chute"), half=True):
            world.falling(form)
        with form.group(_("Climat"), half=True):
            used.append(world.weather(form))
        with form.group(_("Objet")):
            __, material, size = world.an_object(form)
            used += [STANDARD[hazards.MATERIALS][material], fighters.size_row(size)]
        with form.group(_("Mouvement")):
            used += world.travel(form) or ()


@contextmanager
def _controls(form: Form, columns: Sequence[Sequence[Card]], used: list[Marked | None]) -> Iterator[None]:
    """Controls, then the tables with the `used` rows brought out. A refused input does not take the tables away."""
    try:
        with form.group():
            yield
    except ExilError as error:
        form.refuse(error.message)
    rows = set() if form.problems else {id(row) for row in used}
    drawn = [[_card(card, _place(card, rows)) for card in column] for column in columns]
    form.body.items.append(macros(TEMPLATE).leaf(drawn, columns is COMBAT_COLUMNS, LEGEND))


def _place(card: Card, rows: set[int]) -> int | None:
    if isinstance(card, Memo):
        return None
    return next((index for index, row in enumerate(STANDARD[card].values()) if id(row) in rows), None)


@cache_by_language(256)
def _card(card: Card, marked: int | None) -> Markup:
    if isinstance(card, Memo):
        html: Markup = macros(TEMPLATE).memo(card)
    else:
        header, *rows = _cells(card)
        html = macros(TEMPLATE).card(grid(header, rows, typeset(card.file.title), marked=marked), card.file.note)
    return html


@cache_by_language(256)
def _cells(table: Table[Marked]) -> list[list[str]]:
    written = marked_frame(table)
    return [list(written.columns), *written.to_numpy().tolist()]
