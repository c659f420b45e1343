"""Falls and asphyxia."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from exil_core.engine.dice import Dice, Given
from exil_core.engine.odds import odds
from exil_core.rules.character import Character
from exil_core.rules.health import Health, health
from exil_core.rules.health.durations import duration
from exil_core.rules.health.hazards import (
    ACROBAT,
    ATHLETE,
    HIGHEST_FALL,
    LOWEST_FALL,
    SURFACES,
    Harm,
    asphyxia,
    fall,
    fatal_asphyxia,
)
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, number, percent
from exil_widgets.calculators import fields
from exil_widgets.calculators.health import patient_fields
from exil_widgets.calculators.health.views import health_stats
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Stat, Tone, faces, stats, trace

LONGEST_BREATH = 600


@calculator("chute", _("Chute"))
def falling(form: Form) -> None:
    rules = fields.house_rules(form, "acrobat_softens_falls", "dead_at_zero", "equal_succeeds")
    character = patient_fields.character(form, rules)
    with form.group():
        metres = form.decimal("hauteur", _("Hauteur, en mètres"), LOWEST_FALL, HIGHEST_FALL, 4)
        surface = fields.modifier_row(form, "sol", _("Sol"), SURFACES, rules, "floor")
    difficulty: int | str = 0
    if rules.acrobat_softens_falls:
        character, difficulty = _with_talent(form, character, ACROBAT, rules)
    _show_harm(form, partial(fall, character, metres, surface, difficulty=difficulty, rules=rules), rules)


@calculator("asphyxie", _("Asphyxie"))
def choking(form: Form) -> None:
    rules = fields.house_rules(form, "dead_at_zero", "equal_succeeds")
    character = patient_fields.character(form, rules)
    with form.group():
        seconds = form.slider("secondes", _("Secondes sans air"), 0, LONGEST_BREATH, 90)
    character, difficulty = _with_talent(form, character, ATHLETE, rules)
    _show_harm(form, partial(asphyxia, character, seconds, difficulty=difficulty, rules=rules), rules)
    form.show(
        stats(Stat(_("Sans répit, la mort survient après"), duration(fatal_asphyxia(character, rules)), "", "bad"))
    )


def _with_talent(form: Form, character: Character, talent: str, rules: Rulebook) -> tuple[Character, int | str]:
    """The character with the Talent that helps, if any, and the difficulty of its roll."""
    with form.group():
        level = fields.level(form, 8, label=_("Niveau en {talent} (0 : pas de jet)", talent=talent))
        if not level:
            return character, 0
        return replace(character, talents={talent: level}), fields.difficulty(form, rules)


def _show_harm(form: Form, rule: Callable[..., Harm], rules: Rulebook) -> None:
    """The harm for the reader's die, then for every face, if the rule asks for one."""

    def throw(dice: Dice) -> tuple[Harm, int | None]:
        recorded = Given([], then=dice)
        return rule(dice=recorded), next((thrown.face for thrown in recorded.thrown), None)

    played = form.play("de", throw, default=[5])
    rolled = None
    if played:
        harm, rolled = played
        lost = Stat(_("Dommages"), number(harm.damage), _("PdS"), "bad" if harm.damage else "good")
        form.show(health_stats(health(harm.character, rules), lost), trace(harm.steps, rules))
        if rolled is None:
            return
    outcomes = odds(lambda dice: _outcome(rule(dice=dice), rules))
    death = outcomes.chance(lambda outcome: not outcome[1].alive)
    form.show(
        faces(lambda face: _harm_face(*_outcome(rule(dice=[face]), rules)), rolled=rolled),
        stats(
            Stat(_("Dommages moyens"), number(outcomes.map(lambda outcome: outcome[0]).mean()), _("PdS")),
            Stat(_("Risque de mourir"), percent(death), "", "bad" if death else "good"),
        ),
    )


def _outcome(harm: Harm, rules: Rulebook) -> tuple[int, Health]:
    return harm.damage, health(harm.character, rules)


def _harm_face(damage: int, now: Health) -> Face:
    tones: dict[str, Tone] = {"unhurt": "good", "light": "good", "serious": "accent", "grave": "cool"}
    return Face(tones.get(now.state, "bad"), now.name, number(-damage))
