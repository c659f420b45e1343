"""Taking a Wound, bandaging it and healing."""

from exil_core.companions.mir.healing import bandage, healing_plan
from exil_core.companions.mir.pools import TRIALS, success_odds
from exil_core.companions.mir.rulebook import STANDARD
from exil_core.companions.mir.wounds import GRAVE, Wound, penalty, severity, suffer
from exil_core.text import _, number, percent, plural, typeset
from exil_widgets.companions.mir import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Series, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, note, stats, trace, verdict, warning

NO_CRITICAL = -1


def _severities() -> dict[int, str]:
    return {grade: typeset(severity(grade).name) for grade in range(GRAVE + 1)}


@calculator("mir-blessure", _("Santé ou Blessure ?"))
def wound_choice(form: Form) -> None:
    health = form.slider("sante", _("Santé (sur la fiche)"), 1, fields.MOST_HEALTH // 2, 9)
    damage = form.slider("degats", _("Dégâts, armure déduite"), 1, fields.MOST_HEALTH // 2, 9)
    grade = form.pick("critique", _("Blessure d'un critique"), {NO_CRITICAL: _("Aucune"), **_severities()})
    for title, as_wound in ((_("Perdre de la Santé"), False), (_("Prendre une Blessure"), True)):
        result = suffer(health, damage, as_wound=as_wound, critical=None if grade == NO_CRITICAL else grade)
        with form.group(title, half=True):
            if result.dead:
                form.show(verdict(_("Vous mourez."), "bad"))
            elif result.unconscious:
                form.show(verdict(_("Vous perdez connaissance."), "bad"))
            elif lost := penalty(result.wounds):
                form.show(verdict(_("Debout : Santé {health}, malus de {lost}D.", health=result.health, lost=lost)))
            else:
                form.show(verdict(_("Debout : Santé {health}, sans nouveau malus.", health=result.health)))
            form.show(trace(result.steps, STANDARD))


@calculator("mir-bandage", _("Bander une Blessure"))
def bandaging(form: Form) -> None:
    pool = form.slider("des", _("Dés de Guérison, malus déduits"), 0, fields.MOST_DICE, 4)
    wound = Wound(GRAVE if form.flag("grave", _("Blessure grave")) else 0)
    chance = success_odds(pool, STANDARD[TRIALS]["bandage"].successes)
    form.show(stats(Stat(_("Chances de réussir"), percent(chance), tone="good")))
    result = bandage(wound, pool, dice=fields.faces(form, [("jet", _("Test de Guérison"), pool)]))
    form.show(trace(result.steps, STANDARD))


@calculator("mir-guerison", _("Prévoir la guérison"))
def healing(form: Form) -> None:
    rules, wounds = form.house_rules(STANDARD, "last_night"), []
    with form.group():
        count = form.whole("nombre", _("Blessures"), 1, fields.MOST_WOUNDS, 2)
    for index in range(1, count + 1):
        with form.group(_("Blessure {number}", number=index), half=True):
            with form.group():
                grade = form.pick(f"gravite{index}", _("Gravité"), _severities(), 1)
            wounds.append(Wound(grade, form.flag(f"bandee{index}", _("Bandée"), True)))
    with form.group():
        rested = form.flag("repos", _("Bon repos : un test de Résilience par jour"), True)
        pool = form.slider("des", _("Dés de Résilience (sur la fiche)"), 0, fields.MOST_DICE, 4) if rested else None
    plan = healing_plan(wounds, pool, rules)
    nights = len(plan.closed) - 1
    if plan.death_day:
        form.show(warning(_("Sans nouveau bandage, c'est la mort à la fin du jour {day}.", day=plan.death_day)))
    elif nights:
        form.show(verdict(plural("Au plus {count} nuit de repos.", "Au plus {count} nuits de repos.", nights), "good"))
    if any(wound.grave for wound in wounds):
        form.show(note(_("Le repos ne peut rien pour une Blessure grave : bandée, elle dure tout le scénario.")))
    form.show(stats(Stat(_("Dés de malus"), number(penalty(wounds, rules)))))
    if nights:
        curve = [Series(_("Blessures bandées refermées"), plan.closed, "good")]
        form.show(lines(_("Chances de guérison"), range(nights + 1), curve, _("Nuits"), top=1, show=percent))
