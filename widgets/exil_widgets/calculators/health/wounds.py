"""Wounds, adrenaline, bleeding and shocks."""

from exil_core.analysis.convalescence import prognosis
from exil_core.rules.character import Character
from exil_core.rules.health import fight_penalty, fight_penalty_steps, health, wound_steps, wounded
from exil_core.rules.health.shocks import (
    SHOCK_STAGES,
    SHOCK_VALUES,
    Shock,
    knockout_failures,
    knockout_odds,
    shock_odds,
    shock_test,
)
from exil_core.text import _, plural, signed
from exil_widgets.calculators import fields
from exil_widgets.calculators.health import patient_fields
from exil_widgets.calculators.health.views import ending, health_stats, outlook_chart, state_grid, time_axis
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import bars, chance_bar
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Stat, chance_stat, faces, stats, trace, verdict

HEAVIEST_BLOW = 30
HEAVIEST_SHOCK = 15
SHOCKS_FORESEEN = 8


@calculator("sante", _("Blessure et état de santé"))
def wound(form: Form) -> None:
    rules = fields.house_rules(form, "dead_at_zero", "adrenaline")
    before = patient_fields.character(form, rules, label=_("PdS avant le coup"))
    damage = form.slider("dommages", _("Dommages subis"), 0, HEAVIEST_BLOW, 6)
    after = wounded(before, damage, rules)
    now, carried = health(after, rules), health(before, rules).penalty
    steps, in_fight = wound_steps(before, damage, rules), []
    if rules.adrenaline and now.alive:
        steps += fight_penalty_steps(after, carried, rules)
        in_fight = [Stat(_("Malus pendant le combat"), signed(fight_penalty(after, carried, rules)), tone="cool")]
    form.show(health_stats(now, *in_fight), trace(steps, rules), state_grid(after.physique, now.state, rules))


@calculator("hemorragie", _("Hémorragie"))
def bleeding(form: Form) -> None:
    rules = fields.house_rules(form, "dead_at_zero")
    character = patient_fields.character(form, rules, 14)
    with form.group(_("Le rythme fixé par l'Administrateur")):
        patient = patient_fields.bleeding(form, character, rules)
    outlook = prognosis(patient, rules=rules)
    chart = outlook_chart(_("Sans soins"), outlook, time_axis(outlook), character.physique, rules, "bad")
    form.show(stats(ending(outlook)), chart, trace(outlook.steps, rules))


@calculator("choc", _("Test de choc"))
def shock(form: Form) -> None:
    rules = fields.house_rules(form, "shock_ties_resist")
    name = form.text("nom", _("Nom"), "Jarc")
    character = Character(name, physique=fields.attribute(form, "physique", _("Physique")))
    blows = {key: _("{name} ({value})", name=row.name, value=row.value) for key, row in rules[SHOCK_VALUES].items()}
    value: int | str = form.pick("coup", _("Choc"), {**blows, "autre": _("Un autre choc…")})
    if value == "autre":
        value = form.slider("valeur", _("Valeur du choc"), 0, HEAVIEST_SHOCK, 5)
    stages = {row.failures: row.name for row in rules[SHOCK_STAGES].values() if row.failures < knockout_failures(rules)}
    failures = form.pick("echecs", _("Avant ce choc"), stages or {0: "—"})
    result = form.play("de", lambda dice: shock_test(character, value, failures, dice=dice, rules=rules), default=[2])
    if result:
        face = _shock_face(result)
        form.show(verdict(face.meaning, face.tone), trace(result.steps, rules))
    chance = shock_odds(character, value, rules)
    knockouts = knockout_odds(character, value, SHOCKS_FORESEEN, failures, rules)
    rows = [
        chance_bar(plural("{count} choc", "{count} chocs", count), risk, "bad")
        for count, risk in enumerate(knockouts, 1)
    ]
    form.show(
        faces(
            lambda face: _shock_face(shock_test(character, value, failures, dice=[face], rules=rules)),
            rolled=result.die if result else None,
        ),
        stats(chance_stat(_("Chances d'encaisser"), chance, "good")),
        bars(_("Risque d'avoir perdu conscience après…"), rows, full=1),
    )


def _shock_face(result: Shock) -> Face:
    if result.resisted:
        return Face("good", _("Le choc est encaissé"))
    return Face("bad", _("Le personnage est {stage}", stage=result.stage))
