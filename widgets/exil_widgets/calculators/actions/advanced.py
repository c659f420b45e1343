"""Retries and cooperation."""

from exil_core.rules.actions.cooperation import MOST_WORKERS, cooperate, cooperation_odds, share_work, shared_duration
from exil_core.rules.actions.opposition import Side
from exil_core.rules.actions.retries import HEAVIEST_PENALTY, MOST_TRIES, RETRIES, retries, retry_odds
from exil_core.rules.checks import check_odds
from exil_core.text import _, number, percent
from exil_widgets.calculators import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import histogram
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, chance_stat, grid, stats, trace, verdict

FIRST_DICE = (9, 3, 6, 8, 4, 7)
LONGEST_WORK = 1000


@calculator("essais", _("Tentatives successives"))
def retry_planner(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds")
    level, difficulty, modifier = fields.level(form, 10), fields.difficulty(form, rules), fields.modifier(form)
    tries = form.whole("essais", _("Essais permis"), 1, MOST_TRIES, 3)
    penalty = form.whole("malus", _("Malus par essai"), 0, HEAVIEST_PENALTY, rules.figure(RETRIES, "penalty"))
    chances = retry_odds(level, difficulty, tries=tries, penalty=penalty, modifier=modifier, rules=rules)
    rows = [(number(n), each.target, percent(each.chance), percent(each.by_then)) for n, each in enumerate(chances, 1)]
    form.show(
        grid((_("Essai"), _("Seuil"), _("Chances de cet essai"), _("Chances cumulées")), rows),
        stats(chance_stat(_("Chances de finir par réussir"), chances[-1].by_then, "good")),
    )
    result = form.play(
        "de",
        lambda dice: retries(
            level, difficulty, tries=tries, penalty=penalty, modifier=modifier, dice=dice, rules=rules
        ),
        default=[11, 4],
    )
    if result:
        won = verdict(_("Réussite à l'essai {n}.", n=len(result.checks)), "good")
        form.show(won if result.success else verdict(_("Aucun essai n'a réussi."), "bad"), trace(result.steps, rules))


@calculator("cooperation", _("Additionner les marges"))
def pooled_margins(form: Form) -> None:
    rules = fields.house_rules(form, "failures_subtract", "equal_succeeds")
    with form.group():
        count = form.whole("participants", _("Participants"), 2, len(FIRST_DICE), 2)
        difficulty = fields.difficulty(form, rules)
    team = []
    for n in range(1, count + 1):
        with form.group(_("Participant {n}", n=n)):
            name = form.text(f"nom{n}", _("Nom"), str(_("Participant {n}", n=n)))
            level = fields.level(form, 8, f"niveau{n}", _("Talent"))
            team.append(Side(level, difficulty, modifier=fields.modifier(form, f"modificateur{n}"), name=name))
    result = form.play("de", lambda dice: cooperate(team, dice=dice, rules=rules), FIRST_DICE[:count])
    if result:
        sentence = _("Marge commune de {margin} : {degree}.", margin=abs(result.margin), degree=result.degree)
        form.show(verdict(sentence, "good" if result.success else "bad"), trace(result.steps, rules))
    together = cooperation_odds(team, rules=rules)
    best = max(team, key=lambda worker: worker.target(rules))
    alone = check_odds(best.level, difficulty, modifier=best.modifier, rules=rules)
    margins = together.map(lambda effort: effort[0])
    form.show(
        stats(
            chance_stat(_("Chances de réussir ensemble"), together.chance(lambda effort: effort[1]), "good"),
            chance_stat(_("{name}, sans aide", name=best.name), alone, "cool"),
        ),
        histogram(_("Chances de chaque total"), margins, _("Marge commune"), marked=result.margin if result else None),
    )


@calculator("partage", _("Se partager la durée"))
def shared_time(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds")
    duration = form.decimal("duree", _("Heures pour une personne"), 0, LONGEST_WORK, 6)
    workers = form.whole("participants", _("Participants"), 1, MOST_WORKERS, 3)
    level = fields.level(form, 10, label=_("Talent du responsable"))
    difficulty, modifier = fields.difficulty(form, rules), fields.modifier(form)
    form.show(
        stats(
            Stat(_("Durée à plusieurs"), _("{hours} h", hours=shared_duration(duration, workers))),
            chance_stat(_("Chances de réussir"), check_odds(level, difficulty, modifier=modifier, rules=rules), "good"),
        )
    )
    leader = Side(level, difficulty, modifier=modifier, name=str(_("le responsable")))
    result = form.play(
        "de", lambda dice: share_work(leader, workers=workers, duration=duration, dice=dice, rules=rules), default=[6]
    )
    if result:
        form.show(trace(result.steps, rules))
