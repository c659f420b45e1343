"""Resisting a blow, and surviving the scene."""

from collections.abc import Sequence
from fractions import Fraction

from exil_core.companions.uchronia import Rulebook
from exil_core.companions.uchronia.wounds import (
    SOURCES,
    Body,
    Harm,
    by_peril,
    end_scene,
    fate_odds,
    harm_of,
    resist,
    resistance_hand,
    survival_hand,
    survival_odds,
    survival_threshold,
)
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import row_names
from exil_core.text import _, percent
from exil_widgets.companions.uchronia import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, stats, trace

SEVERITIES = {"serious": _("Sérieux"), "grave": _("Graves")}


@calculator("uchronia-resistance", _("Encaisser un coup"))
def resistance(form: Form) -> None:
    rules = fields.house_rules(form, "survival_bonus")
    source = form.pick("cause", _("Cause"), row_names(rules[SOURCES]), "firearm")
    harm = harm_of(source, form.pick("dommages", _("Dommages"), SEVERITIES, chips=True), rules)
    peril = form.flag("peril", _("Péril extrême, comme une explosion"))
    body, aided = fields.body(form, assets=2, is_hero=True), fields.first_aid(form)
    if harm:
        harm = by_peril(harm, rules) if peril else harm
        fate = fate_odds(Distribution([(harm, Fraction(1))]), body, aided, rules=rules)
        form.show(
            stats(
                Stat(_("Hors de Combat"), percent(fate.out)),
                Stat(_("Mort à la fin de la scène"), percent(fate.dead), tone="bad"),
            )
        )
        follow_harm(form, body, harm, aided, rules, [3, 3, 4, 4, 4], [2, 4, 5])


@calculator("uchronia-survie", _("Test de survie"))
def survival(form: Form) -> None:
    rules = fields.house_rules(form, "survival_bonus")
    graves = form.slider("grave", _("Lettres G de cette scène"), 1, fields.MOST_LETTERS, 2)
    body, aided = Body(hero=fields.hero(form), graves=graves), fields.first_aid(form)
    form.show(stats(Stat(_("Chances de survivre"), percent(survival_odds(body, aided, rules=rules)), tone="good")))
    _survive(form, body, aided, rules, [6, 2, 3, 5])


def follow_harm(
    form: Form, body: Body, harm: Harm, aided: bool, rules: Rulebook, resisting: Sequence[int], surviving: Sequence[int]
) -> None:
    """The resistance test and, after a grave wound, the survival test, starting from these faces."""
    if harm.mark == "fatal":
        return
    if (faces := fields.faces(form, "res", _("Résistance"), resistance_hand(body, rules).pool, resisting)) is not None:
        after = resist(body, harm, dice=faces, rules=rules)
        form.show(trace(after.steps, rules))
        if after.body.graves:
            _survive(form, after.body, aided, rules, surviving)


def _survive(form: Form, body: Body, aided: bool, rules: Rulebook, default: Sequence[int]) -> None:
    pool = survival_hand(body, aided, rules).pool
    faces = fields.faces(form, "sur", _("Survie"), pool, default) if survival_threshold(body, rules) else ()
    if faces is not None:
        form.show(trace(end_scene(body, aided, dice=faces, rules=rules).steps, rules))
