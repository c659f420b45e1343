"""What would change? Another reading or another figure, tried on every example and chapter before it is kept."""

from collections.abc import Generator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from exil_core.campaign.house import adopt, figure_columns
from exil_core.engine.errors import ExilError
from exil_core.engine.rulings import SwitchValue
from exil_core.rules.examples import EXAMPLES
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, shown, typeset
from exil_core.text.language import Language, current_language
from exil_widgets.caching import cache_by_language
from exil_widgets.contents import Page, served_book
from exil_widgets.html import macros
from exil_widgets.links import page_url
from exil_widgets.parts.views import heading, note, verdict
from exil_widgets.review.errata import odds_shifts
from exil_widgets.review.games import Shift, example_shifts, written
from exil_widgets.review.results import Move, moved, results, running
from exil_widgets.review.sitting import ReviewPage
from exil_widgets.table.desk import Desk
from exil_widgets.translation.decisions import Decision, decisions, record

CHAPTERS = ("regles/", "apprendre/")
LARGEST_FIGURE = 100_000
LONGEST_REASON = 2000

MovedChapter = tuple[str, str, list[Move]]  # its title, its address, and what moves in it


class Trial(NamedTuple):
    rules: Rulebook
    choice: Text
    switches: dict[str, SwitchValue]
    figures: dict[str, SwitchValue]


def _draw(desk: Desk, _memory: None) -> None:
    ways = {"lecture": _("Une autre lecture"), "chiffre": _("Un autre chiffre")}
    way = desk.tabs("quoi", _("Ce que vous essayez"), ways)
    trial = _reading(desk) if way == "lecture" else _figure(desk)
    if trial.rules != desk.rules:
        _compare(desk, trial)
    else:
        desk.show(verdict(_("C'est la règle en vigueur à votre table : rien ne change."), "muted"))
        if way == "lecture":  # Upholding a reading is a decision too.
            with desk.group(_("Votre décision")):
                _decide(desk, trial, [])
    if taken := decisions():
        desk.add(macros("review/trial.html").decisions(taken[::-1]))


def _reading(desk: Desk) -> Trial:
    playable = {key: one for key, one in DATA.rulings.items() if one.is_playable}
    titles = {key: f"{key} · {typeset(one.title)}" for key, one in playable.items()}
    ruling = playable[desk.pick("arbitrage", _("Arbitrage"), titles)]
    desk.show(note(typeset(ruling.question)))
    texts = {place: typeset(reading.text) for place, reading in enumerate(ruling.readings)}
    reading = ruling.readings[desk.pick(f"lecture-{ruling.id}", _("Lecture à essayer"), texts, 1, chips=True)]
    choice = _("{id}, {title}. {reading}", id=ruling.id, title=ruling.title, reading=reading.text)
    switches = {ruling.switch: reading.value} if ruling.switch else {}
    figures = {path: _printed(path) for other in ruling.readings for path in other.figures} | reading.figures
    return Trial(desk.rules.under(ruling, reading), choice, switches, figures)


def _figure(desk: Desk) -> Trial:
    tables = {key: one for key, one in DATA.tables.items() if figure_columns(one)}
    titles = dict(sorted(((key, typeset(one.file.title)) for key, one in tables.items()), key=lambda pair: pair[1]))
    table = tables[desk.pick("table", _("Table"), titles, "melee_weapons")]
    rows, columns = desk.rules[table], figure_columns(table)
    held = {key: [name for name in columns if isinstance(getattr(row, name), int)] for key, row in rows.items()}
    key = desk.pick("ligne", _("Ligne"), {key: typeset(rows[key].name) for key in rows if held[key]}, clamp=True)
    labels = {name: typeset(table.file.columns[name].label) for name in held[key]}
    column = desk.pick("colonne", _("Colonne"), labels, clamp=True)
    path, now = f"{table.id}.{key}.{column}", getattr(rows[key], column)
    if isinstance(now, bool):
        value: int = desk.flag(path, labels[column], now)
    else:
        value = desk.whole(path, _("Valeur à essayer"), -LARGEST_FIGURE, LARGEST_FIGURE, now)
    figures = {other: figure for other, figure in desk.rules.figures.items() if other != path}
    figures |= {path: value} if value != _printed(path) else {}
    rules = Rulebook(figures=figures, additions=desk.rules.additions, **desk.rules.switches)
    cell = {"table": table.file.title, "row": rows[key].name, "column": labels[column]}
    choice = _("{table}, {row}, {column} : {new} au lieu de {old}.", new=written(value), old=written(now), **cell)
    return Trial(rules, choice, {}, {path: value})


def _printed(path: str) -> SwitchValue:
    table, row, column = path.split(".")
    value: SwitchValue = getattr(DATA.find_table(table).printed[row], column)
    return value


def _compare(desk: Desk, trial: Trial) -> None:
    parts = macros("review/errata.html")
    examples, odds = _shifts(desk.rules, trial.rules)
    with desk.group(_("Les exemples imprimés"), half=True):
        desk.show(parts.shifts(examples) if examples else note(_("Aucun exemple imprimé ne change.")))
        if odds:
            desk.show(heading(_("Les chances")), parts.shifts(odds))
    with desk.group(_("Votre décision"), half=True):
        _decide(desk, trial, examples)
    with desk.group(_("Les chapitres")):
        chapters = desk.later(_moved_chapters, desk.rules, trial.rules)
        if chapters is not None:
            desk.show(macros("review/trial.html").chapters(chapters))


def _decide(desk: Desk, trial: Trial, examples: list[Shift]) -> None:
    reason = desk.hidden("motif")
    desk.add(macros("review/frame.html").box("motif", _("Motif"), reason, LONGEST_REASON))
    author = desk.text("auteur", _("Votre nom"))
    if desk.button("garder", _("Garder cette règle"), primary=True):
        if not reason.strip() or not author:
            raise ExilError(_("Donnez le motif de la décision et votre nom : ils l'accompagneront."))
        if desk.act(adopt, trial.rules, trial.choice):
            decision = Decision(
                when=datetime.now().astimezone().isoformat(),
                author=author,
                reason=" ".join(reason[:LONGEST_REASON].split()),
                choice=shown(trial.choice),
                switches=trial.switches,
                figures=trial.figures,
                examples=tuple(dict.fromkeys(shift.example for shift in examples)),
            )
            record(decision)
            desk.forget("motif")
            desk.notice = _("Règle gardée : les chapitres la suivent désormais.")
    desk.show(note(_("Elle devient une règle maison de votre campagne, et part avec votre fichier de relecture.")))


@cache_by_language(16)
def _shifts(before: Rulebook, after: Rulebook) -> tuple[list[Shift], list[Shift]]:
    return example_shifts(EXAMPLES, before, after), odds_shifts(before, after)


def _moved_chapters(before: Rulebook, after: Rulebook) -> Generator[float, None, list[MovedChapter]]:
    pages = [page for name, page in served_book().pages.items() if name.startswith(CHAPTERS) and page.has_code]
    found = []
    for done, page in enumerate(pages):
        old = _lines(page, before, current_language())
        yield (done + 0.5) / len(pages)
        try:
            new = _lines(page, after, current_language())
            moves = [move for (title, was), (__, now) in zip(old, new, strict=True) for move in moved(title, was, now)]
        except ExilError as error:
            moves = moved(str(_("Un exemple du chapitre ne peut plus se jouer")), [], [str(error.message)])
        if moves:
            found.append((page.title, page_url(page.name), moves))
        yield (done + 1) / len(pages)
    return found


@lru_cache(maxsize=128)
def _lines(page: Page, rules: Rulebook, language: Language) -> list[tuple[str, list[str]]]:
    with running(page, language, rules):
        return [(result.title, result.lines()) for result in results(page).values()]


rule_trial = ReviewPage(
    "essai",
    _("Essayez une autre lecture ou un autre chiffre, et voyez les exemples et les chapitres qui changent."),
    _draw,
    lambda: None,
    uses_campaign=True,
)
