"""Actions against a threshold, and confrontations."""

from markupsafe import Markup

from exil_core.companions.uchronia import Pool, Rulebook, success_odds
from exil_core.companions.uchronia.actions import (
    DEGREES,
    THRESHOLDS,
    Attempt,
    attempt,
    attempt_odds,
    pool_odds,
    retry_pool,
    succeeds,
    two_tries_odds,
)
from exil_core.companions.uchronia.confrontations import GAPS, SIDES, Edge, confront, confrontation_odds, contest_odds
from exil_core.companions.uchronia.pools import Hand, hand
from exil_core.engine.tables import row_names
from exil_core.text import _, number, percent
from exil_widgets.companions.uchronia import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, Tone, grid, note, stats, trace, verdict

MOST_ASSETS = 10
COMPARED = range(1, 9)


@calculator("uchronia-action", _("Tenter une action"))
def action(form: Form) -> None:
    rules = fields.house_rules(form)
    own, threshold = _hand(form, "", 1, rules), _threshold(form, "exploit", rules)
    if (faces := fields.faces(form, "de", _("Lancer"), own.pool, [6, 6, 1, 5, 4])) is not None:
        rolled = attempt(own.pool, threshold, dice=faces, rules=rules)
        form.show(_verdict(rolled, rules), trace([own.step, *rolled.steps], rules))
    odds = attempt_odds(own.pool, threshold, rules=rules)
    form.show(
        stats(
            Stat(_("Chances de réussir"), percent(odds.chance(succeeds)), tone="good"),
            Stat(rules[DEGREES]["exceptional"].name, percent(odds.get("exceptional", 0))),
            Stat(_("Catastrophe"), percent(odds.get("catastrophe", 0)), tone="bad"),
        )
    )


@calculator("uchronia-chances", _("Que vaut un dé de plus ?"))
def dice_chances(form: Form) -> None:
    rules, hero = fields.house_rules(form), fields.hero(form)
    levels = rules[THRESHOLDS]
    rows = [[dice, *(percent(success_odds(dice, key, hero, rules=rules)) for key in levels)] for dice in COMPARED]
    form.show(grid([_("Dés"), *(row.name for row in levels.values())], rows, _("Chances de réussir")))


@calculator("uchronia-seconde", _("Seconde tentative"))
def second_try(form: Form) -> None:
    rules = fields.house_rules(form)
    first, threshold = _hand(form, "", 0, rules).pool, _threshold(form, "prouesse", rules)
    steady = form.flag("volonte", _("Un Atout annule la pénalité"))
    second = retry_pool(first, steady, rules)
    if (faces := fields.faces(form, "de", _("Seconde tentative"), second, [6, 6, 4])) is not None:
        rolled = attempt(second, threshold, dice=faces, rules=rules)
        form.show(_verdict(rolled, rules), trace(rolled.steps, rules))
    form.show(
        stats(
            Stat(_("Première tentative"), percent(pool_odds(first, threshold, rules))),
            Stat(_("Seconde tentative"), percent(pool_odds(second, threshold, rules))),
            Stat(_("L'une ou l'autre"), percent(two_tries_odds(first, threshold, steady, rules=rules)), tone="good"),
        )
    )


@calculator("uchronia-confrontation", _("Confrontation"))
def confrontation(form: Form) -> None:
    rules = fields.house_rules(form)
    pools, thrown = [], []
    for who, prefix, assets, printed in zip(SIDES, ("a-", "b-"), (1, 0), ([3, 4, 4, 4], [3, 4, 5]), strict=True):
        with form.group(who, half=True):
            pools.append(_hand(form, prefix, assets, rules).pool)
            thrown.append(fields.faces(form, f"{prefix}de", _("Lancer"), pools[-1], printed))
    if thrown[0] is not None and thrown[1] is not None:
        result = confront(pools[0], pools[1], dice=thrown[0] + thrown[1], rules=rules)
        form.show(verdict(_edge_label(result.edge, rules)), trace(result.steps, rules))
    _confrontation_odds(form, pools[0], pools[1], rules)


def _confrontation_odds(form: Form, first: Pool, second: Pool, rules: Rulebook) -> None:
    odds = confrontation_odds(first, second, rules=rules)
    tones: dict[int | None, Tone] = {0: "good", 1: "bad", None: "muted"}
    rows = [(_edge_label(edge, rules), odds[edge], tones[edge.winner]) for edge in reversed(list(odds))]
    form.show(fields.chances(_("En une passe"), rows))
    if contest := contest_odds(first, second, rules=rules):
        wins = (Stat(who, percent(chance)) for who, chance in zip(SIDES, contest.wins, strict=True))
        form.show(
            note(_("Chances de l'emporter, si l'on recommence jusqu'à un écart significatif :")),
            stats(*wins, Stat(_("Passes, en moyenne"), number(contest.passes, 1), tone="muted")),
        )


def _edge_label(edge: Edge, rules: Rulebook) -> Label:
    if edge.winner is None:
        return _("Égalité")
    return _("{who} : écart {gap}", who=SIDES[edge.winner], gap=rules[GAPS][edge.gap].name)


def _hand(form: Form, prefix: str, assets: int, rules: Rulebook) -> Hand:
    count = form.slider(f"{prefix}atouts", _("Atouts utiles"), 0, MOST_ASSETS, assets)
    return hand(count, fields.modifier(form, prefix), fields.hero(form, prefix), rules=rules)


def _threshold(form: Form, default: str, rules: Rulebook) -> str:
    return form.pick("seuil", _("Difficulté"), row_names(rules[THRESHOLDS]), default, chips=True)


def _verdict(rolled: Attempt, rules: Rulebook) -> Markup:
    if rolled.success:
        return verdict(rules[DEGREES][rolled.degree].name, "good")
    return verdict(_("Échec catastrophique") if rolled.degree == "catastrophe" else _("Échec"), "bad")
