"""Le Détachement: the first score, the test, and how the score moves."""

from exil_core.rules.d12 import D12
from exil_core.rules.detachment import (
    Reaction,
    closing_roll,
    detachment_drift,
    detachment_odds,
    detachment_test,
    is_fading,
    is_numb,
    starting_detachment,
    time_away,
)
from exil_core.text import Text, _, number
from exil_widgets.calculators import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Stat, chance_stat, faces, note, stats, trace, verdict

MOST_TESTS = 100
MOST_MONTHS = 48


@calculator("depart", _("Détachement de départ"))
def first_score(form: Form) -> None:
    rules = fields.house_rules(form)
    origin = form.pick("origine", _("Origine"), {"Exil": _("Exil"), "Forge": _("Forge")}, chips=True)
    start = form.play("de", lambda dice: starting_detachment(origin, dice=dice, rules=rules), default=[1])
    if start:
        form.show(verdict(_("Détachement de départ : {score}.", score=start.score)), trace(start.steps, rules))


@calculator("detachement", _("Test de Détachement"))
def uncanny_test(form: Form) -> None:
    rules, score = fields.house_rules(form), _score(form, 6)
    uncanny = form.flag("etrange", _("L'événement défie la raison"), True)
    reaction = form.play(
        "de", lambda dice: detachment_test(score, uncanny=uncanny, dice=dice, rules=rules), default=[4]
    )
    if reaction and reaction.die is None:
        form.show(verdict(_("Pas de test."), "muted"), trace(reaction.steps, rules))
        return
    if reaction:
        form.show(verdict(_sentence(reaction), _face(reaction).tone), trace(reaction.steps, rules))
    chances = detachment_odds(score, rules=rules)
    form.show(
        faces(lambda face: _face(detachment_test(score, dice=[face], rules=rules)), reaction.die if reaction else None),
        note(_("Sous chaque face, l'intensité de la réaction.")),
        stats(
            chance_stat(_("Être troublé"), chances.shaken, "bad"),
            chance_stat(_("Gagner un point"), chances.gain, "cool"),
            chance_stat(_("Perdre un point"), chances.loss),
        ),
    )


@calculator("cloture", _("Jet de fin de scénario"))
def closing(form: Form) -> None:
    rules, score = fields.house_rules(form, "closing_detachment_roll"), _score(form, 8)
    if not rules.closing_detachment_roll:
        form.show(note(_("Votre table a écarté ce jet : le Détachement ne change pas en fin de scénario.")))
        return
    shift = form.play("de", lambda dice: closing_roll(score, dice=dice, rules=rules), default=[1])
    if shift:
        form.show(verdict(_("Détachement après le jet : {score}.", score=shift.score)), trace(shift.steps, rules))


@calculator("absence", _("Séjour loin d'Exil"))
def absence(form: Form) -> None:
    rules = fields.house_rules(form)
    shift = time_away(_score(form, 9), form.slider("mois", _("Mois d'affilée"), 0, MOST_MONTHS, 7), rules=rules)
    form.show(verdict(_("Détachement au retour : {score}.", score=shift.score)), trace(shift.steps, rules))


@calculator("derive", _("Au fil d'une campagne"))
def drift(form: Form) -> None:
    rules, score = fields.house_rules(form), _score(form, 6)
    scores = detachment_drift(score, form.slider("tests", _("Tests à venir"), 0, MOST_TESTS, 30), rules=rules)
    form.show(
        histogram(
            _("Détachement après ces tests"),
            scores,
            _("Points de Détachement"),
            marked=score,
            legend=_("Score de départ"),
        ),
        stats(
            Stat(_("Score moyen"), number(scores.mean(), 1)),
            chance_stat(_("Montrer des signes d'effacement"), scores.chance(lambda end: is_fading(end, rules)), "cool"),
            chance_stat(_("Ne plus rien ressentir"), scores.chance(lambda end: is_numb(end, rules)), "bad"),
        ),
    )


def _score(form: Form, default: int) -> int:
    return form.slider("score", _("Points de Détachement"), 0, D12, default)


def _face(reaction: Reaction) -> Face:
    if reaction.shaken:
        return Face("bad", _("Troublé"), number(reaction.intensity))
    return Face("good", _("Impassible"), number(reaction.intensity))


def _sentence(reaction: Reaction) -> Text:
    if reaction.shaken:
        return _("Le personnage est troublé, avec une intensité de {intensity}.", intensity=reaction.intensity)
    return _("Le personnage reste impassible : déni d'intensité {intensity}.", intensity=reaction.intensity)
