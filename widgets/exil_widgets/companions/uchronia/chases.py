"""Chases: their odds, a whole one played out, endurance, and a rider's fall."""

from dataclasses import replace
from random import Random

from exil_core.companions.uchronia import Pool, Rulebook
from exil_core.companions.uchronia.actions import pool_odds
from exil_core.companions.uchronia.chases import (
    ENDURANCE,
    FALL,
    FIGURES,
    FUGITIVE,
    MOST_PURSUERS,
    MOST_STAMINA,
    PURSUER,
    TRAVELS,
    Chase,
    Runner,
    endurance,
    endurance_pool,
    horse_fall,
    pursuer_name,
    run_chase,
    run_turn,
    running_hand,
    start_chase,
)
from exil_core.companions.uchronia.escape import Escape, escape_estimate
from exil_core.companions.uchronia.pools import hand
from exil_core.engine.dice import Seeded
from exil_core.text import _, number, percent, plural
from exil_widgets.companions.uchronia import fields
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, heading, stats, trace, verdict

SEEDS = 1_000_000


@calculator("uchronia-poursuite", _("Poursuite"))
def chase(form: Form) -> None:
    rules = fields.house_rules(form, "stalemate")
    with form.group(FUGITIVE, half=True):
        fugitive = _runner(form, "a-", hero=False)
    with form.group(PURSUER, half=True):
        pursuer = _runner(form, "b-", hero=True)
    farthest, usual = rules.figure(FIGURES, "away") - 1, rules.figure(FIGURES, "start")
    with form.group():
        gap = form.slider("avance", _("Longueurs d'avance"), 0, farthest, usual)
        count = form.whole("poursuivants", _("Nombre de poursuivants"), 1, MOST_PURSUERS, 1)
    begun = start_chase(fugitive, [pursuer] * count, gap, rules)
    if count == 1 or begun.ending:
        _show_odds(form, escape_estimate(fugitive, pursuer, gap, rules=rules))
    elif odds := form.later(_pack_odds, fugitive, pursuer, count, gap, rules):
        _show_odds(form, odds, _("à un point près"))
    hands = [running_hand(fugitive, pursuer, FUGITIVE, rules), running_hand(pursuer, fugitive, PURSUER, rules)]
    form.show(trace(begun.steps or [one.step for one in hands], rules))
    if not begun.ending:
        with form.group(_("Jouer un tour avec vos dés"), folded=True):
            _one_turn(form, begun, hands[0].pool, hands[1].pool, rules)
        with form.group(_("Simuler toute la poursuite")):
            _play(form, begun, rules)


@calculator("uchronia-endurance", _("Test d'endurance"))
def endurance_test(form: Form) -> None:
    rules = fields.house_rules(form)
    runner = Runner(gifted=form.flag("atout", _("Athlète Accompli")), hero=fields.hero(form, default=False))
    runner = replace(_winded(form, "", runner), penalty=fields.penalty(form))
    pool = endurance_pool(runner, rules)
    if (faces := fields.faces(form, "de", _("Endurance"), pool, [2, 3, 3])) is not None:
        form.show(trace(endurance(runner, dice=faces, rules=rules).steps, rules))
    form.show(stats(Stat(_("Chances de garder son souffle"), percent(pool_odds(pool, ENDURANCE, rules)), tone="good")))


@calculator("uchronia-chute", _("Chute de cheval"))
def fall(form: Form) -> None:
    rules = fields.house_rules(form, "light_fall_wounds")
    gifted = form.flag("cavalier", _("Excellent Cavalier"), True)
    pool = hand(int(gifted), fields.modifier(form), fields.hero(form), rules=rules).pool
    if (faces := fields.faces(form, "de", _("Chute"), pool, [5, 4, 4, 3])) is not None:
        form.show(trace(horse_fall(pool, dice=faces, rules=rules).steps, rules))
    form.show(stats(Stat(_("Chances d'amortir la chute"), percent(pool_odds(pool, FALL, rules)), tone="good")))


def _pack_odds(fugitive: Runner, pursuer: Runner, count: int, gap: int, rules: Rulebook) -> Escape[float]:
    from exil_core.companions.uchronia.pack import pack_estimate  # only a pack pays for NumPy's import

    return pack_estimate(fugitive, pursuer, count, gap, rules=rules)


def _show_odds(form: Form, odds: Escape[float], precision: Label = "") -> None:
    form.show(
        stats(
            Stat(_("Le fugitif s'échappe"), percent(odds.escaped), precision, "good"),
            Stat(_("Il est rattrapé"), percent(odds.caught), precision, "bad"),
            Stat(_("Tours, en moyenne"), number(odds.turns, 1), tone="muted"),
        )
    )


def _one_turn(form: Form, begun: Chase, fleeing: Pool, pursuing: Pool, rules: Rulebook) -> None:
    """Each pursuer's dice are asked for once those before are known."""
    thrown = [fields.faces(form, "a-de", FUGITIVE, fleeing)]
    for place in range(len(begun.pursuers)):
        thrown.append(fields.faces(form, f"b{place + 1}-de" if place else "b-de", pursuer_name(begun, place), pursuing))
        if thrown[-1] is None:
            return
    if thrown[0] is not None:
        faces = [face for one in thrown for face in one or ()]
        form.show(trace(run_turn(begun, dice=faces, rules=rules).steps, rules))


def _play(form: Form, begun: Chase, rules: Rulebook) -> None:
    if form.button("courir", _("Lancer pour moi"), primary=True):
        form.store("tirage", Random().randrange(SEEDS))
    if not (seed := form.hidden("tirage")):
        return
    turns = run_chase(begun, dice=Seeded(seed), rules=rules)
    if turns[-1].ending == "caught":
        form.show(verdict(plural("Rattrapé en {count} tour.", "Rattrapé en {count} tours.", len(turns)), "bad"))
    else:
        form.show(
            verdict(plural("Hors d'atteinte en {count} tour.", "Hors d'atteinte en {count} tours.", len(turns)), "good")
        )
    for turn in turns:
        form.show(heading(_("Tour {turn}", turn=turn.turn)), trace(turn.steps, rules))


def _runner(form: Form, prefix: str, *, hero: bool) -> Runner:
    travel = form.pick(f"{prefix}allure", _("Locomotion"), TRAVELS)
    gifted = form.flag(f"{prefix}atout", _("Athlète Accompli") if travel == "foot" else _("Excellent Cavalier"))
    runner = Runner(travel, gifted, fields.hero(form, prefix, hero))
    with form.group(_("Souffle et handicaps"), folded=True):
        runner = replace(runner, penalty=fields.penalty(form, prefix), modifier=fields.modifier(form, prefix))
        if travel != "foot":
            return runner
        return replace(
            _winded(form, prefix, runner),
            hampered=form.flag(f"{prefix}tenue", _("Tenue entravante")),
            off_balance=form.flag(f"{prefix}toits", _("Sur les toits, sans être Acrobate")),
        )


def _winded(form: Form, prefix: str, runner: Runner) -> Runner:
    return replace(
        runner,
        stamina=form.slider(f"{prefix}souffle", _("Constitution Robuste, Volonté de Fer"), 0, MOST_STAMINA, 0),
        fatigue=fields.fatigue(form, prefix),
    )
