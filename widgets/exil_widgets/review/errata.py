"""The errata: every ruling with what its other readings would do, and the printed examples beside our results."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from markupsafe import Markup

from exil_core.analysis.yardsticks import YARDSTICKS
from exil_core.engine.errors import ExilError
from exil_core.engine.rulings import Reading, Ruling
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, number, percent
from exil_core.text.language import current_language, speaking, within
from exil_widgets.caching import cache_by_language
from exil_widgets.contents import served_book
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.blocks import Block
from exil_widgets.parts.calculator import RESET, Session, calculator
from exil_widgets.parts.fields import Field, Group
from exil_widgets.parts.form import Form, as_text
from exil_widgets.parts.views import RULING_KINDS, note
from exil_widgets.review.games import Game, Shift, companions, example_shifts, load, written
from exil_widgets.review.results import Move, Result, moved, results, running
from exil_widgets.translation.scopes import EXIL

NUDGE = 3


class Effect(NamedTuple):
    """What a reading does. Exil's odds are its yardsticks; another game's are those that its calculators show."""

    examples: list[Shift]
    odds: list[Shift]
    calculators: list[Move]
    url: str


def printed_examples() -> Block:
    return Block(str(_("Les exemples imprimés")), _examples(load(served_book(), EXIL)))


def errata() -> Block:
    """Exil's, under the book's own rules whatever the table plays."""
    game = load(served_book(), EXIL)
    effects = {(ruling.id, place): _exil_effect(game, ruling, place) for ruling, place in _alternatives(game)}
    return Block(str(_("Les arbitrages")), _rulings(game, effects))


@calculator("errata", _("Les errata des autres jeux"))
def companion_errata(form: Form) -> None:
    form.resettable = False
    key = form.pick("jeu", _("Jeu"), {"": _("Choisissez un jeu…"), **companions(served_book())})
    if not key:
        form.show(note(_("Le livre vivant dresse ici les errata du jeu choisi.")))
        return
    html = form.later(_companion, key)
    if html:
        form.show(html)


def odds_shifts(before: Rulebook, after: Rulebook) -> list[Shift]:
    def measured(rules: Rulebook) -> list[str]:
        return [_measure(place, rules) for place in range(len(YARDSTICKS))]

    pairs = zip(YARDSTICKS, measured(before), measured(after), strict=True)
    return [Shift(one.label, "", old, new) for one, old, new in pairs if old != new]


@cache_by_language(4096)
def _measure(place: int, rules: Rulebook) -> str:
    yardstick = YARDSTICKS[place]
    try:
        value = yardstick.measure(rules)
    except ExilError:
        return str(_("impossible"))
    return percent(value) if yardstick.is_chance else number(round(float(value), 2), 2)


def _alternatives(game: Game) -> list[tuple[Ruling, int]]:
    rulings = game.rules.data.rulings.values()
    return [(ruling, place) for ruling in rulings if ruling.is_playable for place in range(1, len(ruling.readings))]


def _exil_effect(game: Game, ruling: Ruling, place: int) -> Effect:
    before = Rulebook()
    after = before.under(ruling, ruling.readings[place])
    url = page_url("relecture/essai", **{"essai.arbitrage": ruling.id, f"essai.lecture-{ruling.id}": place})
    return Effect(example_shifts(game.examples, before, after), odds_shifts(before, after), [], url)


def _companion(key: str) -> Generator[float, None, Markup]:
    game, language = load(served_book(), key), current_language()
    alternatives = _alternatives(game)
    moves: dict[tuple[str, int], list[Move]] = {(ruling.id, place): [] for ruling, place in alternatives}
    for done, page in enumerate(game.pages.values()):
        yield done / len(game.pages)
        with running(page, language):
            for result in results(page).values():
                for ruling, place in alternatives:
                    moves[ruling.id, place] += _switched(result, ruling, ruling.readings[place])
    with speaking(within(language, key)):
        effects = {}
        for ruling, place in alternatives:
            shifts = example_shifts(game.examples, game.rules, game.rules.under(ruling, ruling.readings[place]))
            effects[ruling.id, place] = Effect(shifts, [], moves[ruling.id, place], "")
        return _examples(game) + _rulings(game, effects)


def _switched(result: Result, ruling: Ruling, reading: Reading) -> list[Move]:
    """What a calculator that offers this switch shows with it thrown: on its example, or else on one close to it."""
    session = result.shown
    if not isinstance(session, Session) or ruling.id not in session.form.defaults:
        return []
    for title, values in [(result.title, {}), *_nearby(result.title, session.form.body)]:
        session.change(values)
        before = result.lines()
        session.change({ruling.id: as_text(reading.value)})
        found = [] if session.form.problems else moved(title, before, result.lines())
        session.change({}, RESET)
        if found:
            return found
    return []


def _nearby(title: str, group: Group) -> Iterator[tuple[str, dict[str, str]]]:
    """The example with one count raised or one box ticked."""
    for item in group.items:
        if isinstance(item, Group):
            yield from _nearby(title, item)
        elif isinstance(item, Field) and item.kind == "flag" and item.value == as_text(False):
            yield str(_("{title}, avec « {label} »", title=title, label=item.label)), {item.name: as_text(True)}
        elif isinstance(item, Field) and item.kind in {"slider", "number"} and item.value.isdecimal():
            value = min(int(item.value) + NUDGE, int(item.highest))
            named = _("{title}, avec « {label} » à {value}", title=title, label=item.label, value=value)
            yield str(named), {item.name: str(value)}


def _examples(game: Game) -> Markup:
    worked = [(one, one.findings(game.rules), one.agrees(game.rules)) for one in game.examples.values()]
    return macros("review/errata.html").examples(sorted(worked, key=lambda row: row[2]), written)


def _rulings(game: Game, effects: dict[tuple[str, int], Effect]) -> Markup:
    rulings = game.rules.data.rulings.values()
    chapters = [
        (page.title, page_url(page.name), found)
        for name, page in game.pages.items()
        if (found := [ruling for ruling in rulings if ruling.chapter == name])
    ]
    return macros("review/errata.html").rulings(chapters, effects, RULING_KINDS)
