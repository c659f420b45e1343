"""The Talent roll."""

from functools import partial

from exil_core.rules.checks import Check, check, check_odds
from exil_core.text import _, percent, signed
from exil_widgets.calculators import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Stat, faces, stats, trace, verdict


@calculator("jet", _("Jet de Talent"))
def talent_roll(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds")
    level = fields.level(form, 10)
    difficulty = fields.difficulty(form, rules)
    modifier = fields.modifier(form)
    roll = partial(check, level, difficulty, modifier=modifier, rules=rules)
    result = form.play("de", lambda dice: roll(dice=dice), default=[6])
    if result:
        sentence = _("Marge de {margin} : {degree}.", margin=abs(result.margin), degree=result.degree)
        form.show(verdict(sentence, "good" if result.success else "bad"), trace(result.steps, rules))
    chance = check_odds(level, difficulty, modifier=modifier, rules=rules)
    form.show(
        faces(lambda face: check_face(roll(dice=[face])), rolled=result.die if result else None),
        stats(Stat(_("Chances de réussir"), percent(chance), _("soit {chance:/}", chance=chance), "good")),
    )


def check_face(result: Check) -> Face:
    """A face of the d12, with its margin under it."""
    if not result.success:
        return Face("bad", _("Échec"), signed(result.margin))
    if not result.complete:
        return Face("accent", _("Réussite incomplète"), signed(result.margin))
    return Face("good", _("Réussite"), signed(result.margin))
