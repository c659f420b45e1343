"""Tests of every kind."""

from functools import partial

from exil_core.companions.aura import checks, groups
from exil_core.companions.aura.contests import contender, oppose, opposition_odds
from exil_core.companions.aura.rulebook import STANDARD
from exil_core.text import _, percent
from exil_widgets.companions.aura import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Series, bars, chance_bar, histogram, lines
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import note, stats, trace, verdict

LAST_COLUMN = 21
ROLLS_SHOWN = 12


@calculator("aura-test", _("Test"))
def simple_test(form: Form) -> None:
    rules = form.house_rules(STANDARD, "simple_pass", "momentum")
    score = checks.score_of(
        form.slider("carac", _("Caractéristique"), 1, 10, 6),
        form.slider("trait", _("Trait (négatif s'il dessert)"), -10, 10, 3),
        loosely=form.flag("lointain", _("Le trait ne compte que pour moitié")),
    ) + form.whole("bonus", _("PA ajoutés, ou malus"), -20, 20, 0)
    target, edge = fields.difficulty(form), fields.edge(form)
    tie = form.flag("egalite", _("Un statu quo est impossible ici"))
    test = partial(checks.check, score, target, advantages=edge, tie_succeeds=tie, rules=rules)
    fields.show_check(form, form.play("de", lambda dice: test(dice=dice), fields.PLAIN_THROW), rules)
    odds = checks.grade_odds(score, target, advantages=edge, tie_succeeds=tie, rules=rules)
    rows = [chance_bar(name, odds[g], fields.tone(g)) for g, name in checks.GRADES.items() if g in odds]
    form.show(
        stats(fields.chance(_("Chances de réussir"), odds.chance(lambda grade: grade > 0))),
        bars(_("Chances de chaque résultat"), rows, 1),
    )


@calculator("aura-des", _("Ce que valent les dés"))
def dice_shape(form: Form) -> None:
    goal = _("Valeur à atteindre")
    edge, least = fields.edge(form), form.slider("valeur", goal, 1, 60, 15)
    odds, reached = checks.value_odds(LAST_COLUMN, advantages=edge), checks.value_odds(least, advantages=edge)
    chance = reached.chance(lambda value: value >= least)
    form.show(
        verdict(_("Chances d'obtenir {least} ou plus : {chance:%}.", least=least, chance=chance)),
        note(_("Exactement {chance:/}, soit une fois sur {times}.", chance=chance, times=1 / chance)),
        histogram(
            _("Chances de chaque valeur"), odds, _("Valeur des dés"), marked=min(least, LAST_COLUMN), legend=goal
        ),
        note(_("Les dés n'ont pas de maximum : la dernière colonne réunit {last} et au-delà.", last=LAST_COLUMN)),
    )


@calculator("aura-opposition", _("Opposition"))
def opposed_test(form: Form) -> None:
    sides = []
    for suffix, title, default in (("", _("Le personnage"), 9), ("-adverse", _("L'adversaire"), 8)):
        with form.group(title, half=True):
            sides.append(
                contender(fields.score(form, default, f"score{suffix}"), fields.edge(form, f"avantage{suffix}"))
            )
    result = form.play("de", lambda dice: oppose(*sides, dice=dice), [2, 5, 8, 3, 6, 7])
    if result:
        form.show(verdict(result.steps[-1].text), trace(result.steps, STANDARD))
    odds = opposition_odds(*sides)
    form.show(
        stats(
            fields.chance(_("Le personnage gagne"), odds.win),
            fields.chance(_("Égalité parfaite"), odds.tie, "accent"),
            fields.chance(_("L'adversaire gagne"), odds.loss, "bad"),
        )
    )


@calculator("aura-groupe", _("À plusieurs"))
def team_test(form: Form) -> None:
    rules = form.house_rules(STANDARD, "simple_pass")
    scores, target = fields.numbers(form, "scores", _("Score de chacun"), "8, 6, 8"), fields.difficulty(form, 14)
    faces = [8, 2, 3, 1, 4, 6, 5, 7, 3]
    if form.flag("course", _("Chacun pour soi")):
        fields.show_order(
            form, form.play("de", lambda dice: groups.race(scores, target, dice=dice, rules=rules), faces), rules
        )
        return
    aura = form.whole("pa", _("PA ajoutés par le groupe"), 0, 30, 0)
    test = partial(groups.group_check, scores, target, aura=aura, rules=rules)
    fields.show_check(form, form.play("de", lambda dice: test(dice=dice), faces), rules)
    form.show(
        stats(
            fields.chance(_("Ensemble"), groups.group_odds(scores, target, aura=aura, rules=rules)),
            fields.chance(
                _("Le meilleur, seul"), groups.group_odds([max(scores)], target, aura=aura, rules=rules), "cool"
            ),
        )
    )


@calculator("aura-long", _("Test au long cours"))
def long_test(form: Form) -> None:
    scores, target = fields.numbers(form, "scores", _("Score de chacun"), "10"), fields.difficulty(form, 14)
    goal = form.slider("seuil", _("Seuil"), 1, groups.HIGHEST_GOAL, 14)
    points = form.whole("acquis", _("Points déjà acquis"), 0, goal - 1, 2, clamp=True)
    result = form.play("de", lambda dice: groups.work(scores, target, goal, points, dice=dice), [3, 7, 9])
    if result:
        form.show(verdict(result.steps[-1].text, "good" if result.done else "accent"), trace(result.steps, STANDARD))
    odds = form.later(_completion, tuple(scores), target, goal - points)
    if odds:
        title = _("Chances d'avoir fini")
        form.show(
            lines(title, range(1, ROLLS_SHOWN + 1), [Series(title, odds)], _("Jets à venir"), top=1, show=percent)
        )


@calculator("aura-qualite", _("Faire de son mieux"))
def performance(form: Form) -> None:
    score, edge = fields.score(form, 6), fields.edge(form)
    result = form.play("de", lambda dice: checks.perform(score, advantages=edge, dice=dice), [4, 8, 9])
    if result:
        form.show(verdict(result.text), trace(result.steps, STANDARD))
    odds = checks.quality_odds(score, advantages=edge)
    names = [row.quality for row in STANDARD[checks.DIFFICULTIES].values() if row.quality in odds]
    form.show(bars(_("Chances de chaque qualité"), [chance_bar(name, odds[name]) for name in names]))


@calculator("aura-oracle", _("Oracle"))
def oracle(form: Form) -> None:
    result = form.play("de", lambda dice: checks.oracle(dice=dice), [2, 6, 9])
    if result:
        form.show(verdict(result.text), trace(result.steps, STANDARD))
    odds = checks.oracle_odds()
    rows = [chance_bar(text, odds[grade], fields.tone(grade)) for grade, text in checks.ANSWERS.items()]
    form.show(stats(fields.chance(_("Part de oui"), odds.chance(lambda grade: grade > 0))), bars(_("Réponses"), rows))


def _completion(scores: tuple[int, ...], target: int, goal: int) -> list[float]:
    return [float(chance) for chance in groups.completion_odds(scores, target, goal, ROLLS_SHOWN)]
