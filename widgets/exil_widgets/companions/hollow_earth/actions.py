"""A task, rolled or averaged, and the prices of Style and experience."""

from typing import NamedTuple

from exil_core.companions.hollow_earth import rewards
from exil_core.companions.hollow_earth.actions import (
    ATTITUDES,
    DIFFICULTIES,
    PACES,
    TRIALS,
    Check,
    Pool,
    attribute_dice,
    average_odds,
    averaged,
    check,
    may_average,
    rank,
    task_pool,
)
from exil_core.companions.hollow_earth.pools import lead_odds, success_odds
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _, percent, plural, typeset
from exil_widgets.companions.hollow_earth import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, grid, stats, trace, verdict

HARDEST = 15
MOST_TRIES = 9


class Task(NamedTuple):
    pool: Pool
    difficulty: int
    modifier: int
    pace: str
    attitude: str
    result: Check


def task(form: Form, rules: Rulebook) -> Task:
    """Ask for a task, and show its chances and its result."""
    rating = form.slider("niveau", _("Niveau, en dés"), 0, fields.MOST_DICE, 6)
    difficulty = form.slider("difficulte", _("Difficulté"), 1, HARDEST, 3)
    with form.group(_("Modificateurs"), folded=True):
        modifier = fields.modifier(form, "modificateur")
        pace = fields.row_key(form, "allure", _("Rythme"), PACES, "normal")
        attitude = fields.row_key(form, "attitude", _("Attitude de l'interlocuteur"), ATTITUDES, "neutral")
        failures = form.whole("echecs", _("Essais déjà manqués"), 0, MOST_TRIES, 0)
    pool = task_pool(rating, modifier=modifier, pace=pace, attitude=attitude, failures=failures, rules=rules)
    rolling = Stat(_("En lançant"), percent(success_odds(pool.size, difficulty)), _dice(pool.size), "cool")
    if may_average(failures):
        detail = _average(*averaged(pool.size, difficulty))
        averaging = Stat(_("Avec la moyenne"), percent(average_odds(pool.size, difficulty)), detail, "good")
    else:
        averaging = Stat(_("Avec la moyenne"), "—", _("au premier essai seulement"), "muted")
    form.show(stats(rolling, averaging))
    average, thrown = fields.average_or_faces(form, pool.size, difficulty, offered=may_average(failures))
    result = check(pool.size, difficulty, average=average, dice=thrown, rules=rules)
    sentence = _("{degree} : marge de {margin:+}.", degree=result.degree.name, margin=result.margin)
    form.show(verdict(sentence, "good" if result.success else "bad"))
    return Task(pool, difficulty, modifier, pace, attitude, result)


@calculator("hollow-earth-tache", _("Tenter une action"))
def task_roll(form: Form) -> None:
    rules = form.house_rules(STANDARD, "retries_add_up")
    done = task(form, rules)
    form.show(
        trace(done.pool.steps + done.result.steps, rules),
        histogram(_("Ce que donnent les dés"), lead_odds(done.pool.size), _("Succès"), marked=done.result.successes),
    )


@calculator("hollow-earth-attribut", _("Test d'Attribut"))
def attribute_test(form: Form) -> None:
    tables = {one.id: one for one in (*TRIALS, DIFFICULTIES)}
    chosen = form.pick("test", _("Test"), {key: typeset(one.file.title) for key, one in tables.items()})
    level = fields.attribute(form, "niveau", _("Niveau de l'Attribut"), 3)
    pool = attribute_dice(level)
    rows = [
        (
            typeset(row.name),
            row.difficulty,
            percent(success_odds(pool, row.difficulty)),
            percent(average_odds(pool, row.difficulty)),
        )
        for row in STANDARD[tables[chosen]].values()
    ]
    form.show(
        stats(Stat(_("Groupement"), _dice(pool)), Stat(_("Appréciation"), rank(level).name, tone="cool")),
        grid([_("Épreuve"), _("Diff."), _("En lançant"), _("Avec la moyenne")], rows),
    )


@calculator("hollow-earth-seance", _("Les gains d'une séance"))
def session_rewards(form: Form) -> None:
    with form.group(_("Style"), half=True):
        awards = {
            key: form.whole(key, typeset(row.name), 0, row.most, 0)
            for key, row in STANDARD[rewards.STYLE_AWARDS].items()
        }
    with form.group(_("Expérience"), half=True):
        rows = STANDARD[rewards.EXPERIENCE_AWARDS].items()
        reasons = [key for key, row in rows if form.flag(key, typeset(row.name))]
    form.show(
        stats(
            Stat(_("Style"), _points(rewards.style_earned(awards))),
            Stat(_("Expérience"), _points(rewards.experience_earned(reasons)), tone="cool"),
        )
    )


@calculator("hollow-earth-style", _("Dépenser du Style"))
def style_spending(form: Form) -> None:
    price = rewards.style_cost(
        bonus_dice=form.whole("des", _("Dés de bonus"), 0, STANDARD.figure(rewards.STYLE_COSTS, "most_dice"), 2),
        damage=form.whole("dommages", _("Dommages annulés"), 0, fields.MOST_DICE, 0),
        talents=form.whole("talents", _("Talents renforcés"), 0, fields.MOST_DICE, 0),
    )
    _show_price(form, price)


@calculator("hollow-earth-experience", _("Dépenser de l'expérience"))
def experience_spending(form: Form) -> None:
    purchase = fields.row_key(form, "achat", _("Achat"), rewards.EXPERIENCE_COSTS)
    if STANDARD[rewards.EXPERIENCE_COSTS][purchase].by_level:
        level = fields.attribute(form, "niveau", _("Niveau actuel"))
        price = rewards.experience_cost(purchase, level, fields.attribute(form, "gain", _("Niveaux gagnés"), 1, 1))
    else:
        price = rewards.experience_cost(purchase)
    _show_price(form, price)


def _show_price(form: Form, price: rewards.Price) -> None:
    form.show(verdict(plural("Cela coûte {count} point.", "Cela coûte {count} points.", price.points)))
    form.show(trace(price.steps, STANDARD))


def _dice(count: int) -> Text:
    return plural("{count} dé", "{count} dés", count)


def _points(count: int) -> Text:
    return plural("{count} point", "{count} points", count)


def _average(sure: int, left: int) -> Text:
    if not sure:
        return _("elle ne suffit pas")
    return _("un seul dé à lancer") if left else _("sans lancer")
