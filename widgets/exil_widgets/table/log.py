"""The log: every action, its arithmetic, and the way to the calculator that plays it again."""

from datetime import datetime

from markupsafe import Markup

from exil_core.campaign import Entry
from exil_core.campaign.documents import Replay
from exil_core.campaign.sample import sample_fight
from exil_core.engine.errors import ExilError
from exil_core.rules.checks import DIFFICULTIES, difficulty_modifier
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.form import as_text
from exil_widgets.parts.views import note, trace
from exil_widgets.table.dashboard import dashboard
from exil_widgets.table.desk import Desk

PAGE_LINES = 40


@dashboard("journal", _("Journal"), sample_fight)
def log_book(desk: Desk) -> None:
    last = desk.campaign.position
    if not last:
        desk.add(note(_("Le journal est vide : chaque action jouée à la table viendra s'y inscrire.")))
        return
    until = min(_number(desk.hidden("jusqua")) or last, last)
    entries = desk.campaign.log(PAGE_LINES, until)
    opened = _number(desk.hidden("ligne", str(until)))
    dated = desk.campaign.file.path is not None  # the sample has no date, or the stored page would change daily
    lines = [
        (entry, datetime.fromtimestamp(entry.time) if dated else None, working(entry) if entry.number == opened else "")
        for entry in entries
    ]
    newer = None if until == last else "" if until + PAGE_LINES >= last else until + PAGE_LINES
    desk.add(macros("table/log.html").book(lines, newer, max(0, until - PAGE_LINES), last))


def entry_at(desk: Desk, number: str) -> Entry | None:
    return next((entry for entry in desk.campaign.log(1, _number(number)) if entry.number == _number(number)), None)


def working(entry: Entry) -> Markup:
    """The steps and the links, under the house rules of the day."""
    links = [link for replay in entry.line.replays if (link := _link(replay, entry.rules))]
    known = entry.rules.data.rulings  # a later edition may have retired one
    steps = [step if step.ruling in known else step._replace(ruling=None) for step in entry.line.steps]
    shown = trace(steps, entry.rules) if steps else note(_("Cette ligne ne demande aucun calcul."))
    return macros("table/log.html").working(shown, links)


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 12 else 0


def _link(replay: Replay, rules: Rulebook) -> tuple[Text, str] | None:
    from exil_widgets.calculators.combat.blow import strike_link
    from exil_widgets.calculators.combat.shot import shot_link

    arguments = replay.arguments
    try:
        if replay.rule == "strike":
            label = _("Rejouer le coup sur {name} dans le calculateur", name=arguments["defender"].name)
            return label, strike_link(**arguments, rules=rules)
        if replay.rule == "shoot":
            label = _("Rejouer le tir sur {name} dans le calculateur", name=arguments["target"].name)
            return label, shot_link(**arguments, rules=rules)
        if replay.rule == "check":
            return _check_link(**arguments, rules=rules)
    except ExilError:  # a table has since lost the row that it named; the steps still tell the story
        pass
    return None


def _check_link(
    level: int, dice: tuple[int, ...], rules: Rulebook, difficulty: int | str = 0, modifier: int = 0
) -> tuple[Text, str]:
    """The calculator only has named difficulties: the nearest is taken, and the rest goes to the modifier."""
    rows, given = rules[DIFFICULTIES], difficulty_modifier(difficulty, rules)
    key = min(rows, key=lambda key: abs(rows[key].modifier - given))
    values = {
        "niveau": level,
        "difficulte": key,
        "modificateur": given + modifier - rows[key].modifier,
        "de1": dice[0],
        rules.switch("equal_succeeds").id: rules.equal_succeeds,
    }
    url = page_url("regles/actions#lire-la-marge", **{f"jet.{name}": as_text(value) for name, value in values.items()})
    return _("Rejouer dans le calculateur : niveau {level}, dé {die}", level=level, die=dice[0]), url
