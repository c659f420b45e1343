"""The Talent roll, and the pure action that needs none."""

from functools import partial

from exil_core.rules.actions.pure_actions import pure_action
from exil_core.rules.checks import DIFFICULTIES, Check, check, check_odds, check_target
from exil_core.rules.ranks import HIGHEST_LEVEL, RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, signed
from exil_widgets.calculators import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import bars, chance_bar
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, chance_stat, faces, note, stats, trace, verdict


@calculator("jet", _("Jet de Talent"))
def talent_roll(form: Form) -> None:
    _roll(form, fields.house_rules(form, "equal_succeeds"), with_minimum=False)


@calculator("minimum", _("Jet avec une marge minimale"))
def minimum_margin_roll(form: Form) -> None:
    _roll(form, fields.house_rules(form, "equal_succeeds"), with_minimum=True)


@calculator("chances", _("Que vaut un niveau ?"))
def level_chances(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds")
    level = fields.level(form, 9)
    rows = []
    for row in rules[DIFFICULTIES].values():
        chance = check_odds(level, row.modifier, rules=rules)
        label = _("{name} (seuil {target})", name=row.name, target=check_target(level, row.modifier, rules=rules))
        rows.append(chance_bar(label, chance, "good"))
    form.show(bars(_("Chances de réussir, selon la difficulté"), rows, 1))


@calculator("pure", _("Action pure"))
def pure_comparison(form: Form) -> None:
    rules = fields.house_rules(form)
    own = form.pick("attribut", _("Attribut du personnage"), RANK_NAMES, "Bon", chips=True)
    result = pure_action(own, form.pick("obstacle", _("Rang de l'obstacle"), RANK_NAMES, "Moy", chips=True))
    if result.success is None:
        form.show(verdict(_("Égalité : les circonstances et votre description décident.")))
    else:
        form.show(verdict(_("C'est réussi."), "good") if result.success else verdict(_("C'est raté."), "bad"))
    form.show(trace(result.steps, rules))


def check_face(result: Check) -> Face:
    """A face of the d12, with its margin under it."""
    if not result.success:
        return Face("bad", _("Échec"), signed(result.margin))
    if not result.complete:
        return Face("accent", _("Réussite incomplète"), signed(result.margin))
    return Face("good", _("Réussite"), signed(result.margin))


def _roll(form: Form, rules: Rulebook, *, with_minimum: bool) -> None:
    level, difficulty, modifier = fields.level(form, 10), fields.difficulty(form, rules), fields.modifier(form)
    minimum = form.slider("minimum", _("Marge minimale"), 0, HIGHEST_LEVEL, 4) if with_minimum else 0
    roll = partial(check, level, difficulty, modifier=modifier, minimum_margin=minimum, rules=rules)
    result = form.play("de", lambda dice: roll(dice=dice), default=[6])
    if result:
        sentence = _("Marge de {margin} : {degree}.", margin=abs(result.margin), degree=result.degree)
        if result.success and not result.complete:
            sentence = _("Marge de {margin} : l'action reste incomplète.", margin=result.margin)
        form.show(verdict(sentence, check_face(result).tone), trace(result.steps, rules))
    chance = check_odds(level, difficulty, modifier=modifier, rules=rules)
    figures = [chance_stat(_("Chances de réussir"), chance, "good")]
    if with_minimum:
        whole = check_odds(level, difficulty, modifier=modifier, minimum_margin=minimum, rules=rules)
        figures = [
            chance_stat(_("Réussite entière"), whole, "good"),
            chance_stat(_("Réussite incomplète"), chance - whole),
            chance_stat(_("Échec"), 1 - chance, "bad"),
        ]
    form.show(faces(lambda face: check_face(roll(dice=[face])), rolled=result.die if result else None), stats(*figures))
    if chance in (0, 1) and not minimum:
        form.show(note(_("L'issue ne fait aucun doute : ne lancez le dé que si la marge vous intéresse.")))
