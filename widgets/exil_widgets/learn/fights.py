"""The lessons on attitude, the exchange, wounds and shooting."""

from dataclasses import replace
from functools import partial

from exil_core.analysis.exchange import exchange_odds
from exil_core.engine.odds import odds
from exil_core.rules.cast import CROSSBOWMAN, JARC, THUG
from exil_core.rules.checks import check_odds
from exil_core.rules.combat import Blow, potential, shoot, strike
from exil_core.rules.combat.damage import undefended_damage
from exil_core.rules.combat.ranges import ACTIVITIES
from exil_core.rules.d12 import D12, succeeds
from exil_core.rules.health import health, wounded
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, number, signed
from exil_widgets.calculators.combat.fighters import pick_split
from exil_widgets.learn.toys import GUESS, Outcome, gauge, guess, tap_die, throws
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Bar, bars
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Stat, chance_stat, note, stats, trace, verdict
from exil_widgets.table_rules import table_rules

THUG_POFF, JARC_PDEF, CROSSBOW_POFF = 8, 6, 10
JARC_IN_LEATHER = replace(JARC, armour="Cuir souple")


@calculator("pari-attitude", GUESS)
def attitude_guess(form: Form) -> None:
    rules = table_rules()
    turns = exchange_odds(JARC, THUG, _thug_poff(rules), rules=rules)
    even, rash = turns[len(turns) // 2].dealt.damage, turns[-1].dealt.damage
    right = round(rash / (even or 1))
    guess(
        form,
        _("Jarc mettait la moitié de ses points dans l'attaque. Il décide de tout y mettre."),
        _("Par combien multiplie-t-il, à peu près, ses dommages ?"),
        {factor: _("Par {factor}", factor=factor) for factor in sorted({1, 2, 3, right})},
        right,
        _("De {even} à {rash} en moyenne : il touche plus souvent, et plus fort.", even=even, rash=rash),
    )


@calculator("dilemme", _("Attaquer ou se garder ?"))
def dilemma(form: Form) -> None:
    rules = table_rules()
    turns = exchange_odds(JARC, THUG, _thug_poff(rules), rules=rules)
    split = pick_split(form, "poff", JARC, potential(JARC, rules=rules))
    turn = next(each for each in turns if each.split == split)
    rows = [
        Bar(_("Il inflige"), turn.dealt.damage, number(turn.dealt.damage), "good"),
        Bar(_("Il subit"), turn.taken.damage, number(turn.taken.damage), "bad"),
    ]
    most = max(max(each.dealt.damage, each.taken.damage) for each in turns)
    order = _("Le malandrin frappe le premier.")
    if turn.together or turn.first:
        order = _("Jarc frappe le premier.") if turn.first == 1 else _("Ils se disputent l'initiative.")
    form.show(
        bars(_("Dommages moyens, en un tour"), rows, most),
        stats(
            chance_stat(_("Il touche"), turn.dealt.hit, "good"), chance_stat(_("Il est touché"), turn.taken.hit, "bad")
        ),
        verdict(order, "muted"),
        note(_("On suppose que chacun porte son coup, sans compter les passes gagnantes.")),
    )


@calculator("pari-echange", GUESS)
def exchange_guess(form: Form) -> None:
    rules = table_rules()
    blow = _stab(rules, [3, 5])
    decoys = {0, THUG_POFF, undefended_damage(blow.poff, blow.pdef, blow.terms._replace(armour=0), rules)}
    guess(
        form,
        _("Le malandrin touche, avec un Poff de 8. Jarc, Pdef 6 et tablier de cuir, réussit sa défense."),
        _("Combien de PdS Jarc perd-il ?"),
        {damage: number(damage) for damage in sorted({blow.damage, *decoys})},
        blow.damage,
        _(
            "{poff} − {pdef} = {damage} : une défense réussie atténue le coup, sans l'annuler.",
            poff=blow.poff,
            pdef=blow.pdef,
            damage=blow.damage,
        ),
    )


@calculator("coup-de-dague", _("Le coup de dague"))
def stab(form: Form) -> None:
    rules = table_rules()

    def face(target: int, die: int) -> Face:
        return Face("good", _("Réussite")) if succeeds(die, target, rules) else Face("bad", _("Échec"))

    dice = [tap_die(form, "attaque", _("Le malandrin attaque : Poff 8"), 3, partial(face, THUG_POFF))]
    if succeeds(dice[0], THUG_POFF, rules):
        dice.append(tap_die(form, "defense", _("Jarc se défend : Pdef 6"), 5, partial(face, JARC_PDEF)))
    blow = _stab(rules, dice)
    form.show(verdict(_harm(blow), "bad" if blow.damage else "good"))
    if blow.hit:
        form.show(trace(blow.steps[2 * len(dice) :], rules))


@calculator("mille-coups", _("Un coup, puis mille"))
def many_stabs(form: Form) -> None:
    rules = table_rules()
    split = pick_split(form, "poff", JARC, potential(JARC, rules=rules))
    blow = partial(strike, THUG, JARC_IN_LEATHER, poff=THUG_POFF, pdef=split.pdef, rules=rules)
    outcomes = {
        "miss": Outcome(_("Coup manqué"), "good", _("le malandrin manque son coup")),
        "partial": Outcome(_("Coup défendu"), "accent", _("Jarc est touché, mais se défend")),
        "full": Outcome(_("Défense ratée"), "bad", _("Jarc rate sa défense")),
    }
    throws(form, lambda dice: str(blow(dice=dice).outcome), odds(lambda dice: str(blow(dice=dice).outcome)), outcomes)


@calculator("pari-blessures", GUESS)
def wound_guess(form: Form) -> None:
    rules = table_rules()
    full, hurt = potential(JARC, rules=rules).pc, wounded(JARC, health(JARC, rules).pds * 3 // 5, rules)
    state, left = health(hurt, rules), potential(hurt, rules=rules).pc
    values = {"pc": full, "pds": state.pds, "capital": state.capital, "state": state.name, "penalty": state.penalty}
    guess(
        form,
        _("En pleine forme, Jarc a un PC de {pc}. Le voici à {pds} PdS sur {capital}.", **values),
        _("Que reste-t-il de son PC ?"),
        {pc: number(pc) for pc in sorted({left, full, max(0, full - 1), full * 3 // 4})},
        left,
        _("Son état est {state}, et le malus qui va avec est de {penalty:+}.", **values),
    )


@calculator("spirale", _("La spirale des blessures"))
def spiral(form: Form) -> None:
    rules = table_rules()
    lost = form.slider("perdus", _("PdS perdus"), 0, health(JARC, rules).capital, 6, clamp=True)
    hurt = wounded(JARC, lost, rules)
    state = health(hurt, rules)
    form.show(
        gauge(hurt, rules),
        stats(
            Stat(_("Malus"), signed(state.penalty), tone="bad"),
            Stat(_("PC"), number(potential(hurt, rules=rules).pc)),
            chance_stat(_("Réussir avec un Talent de 9"), check_odds(9, modifier=state.penalty, rules=rules), "good"),
        )
        if state.alive
        else verdict(_("Jarc est mort."), "bad"),
    )


@calculator("pari-tir", GUESS)
def shot_guess(form: Form) -> None:
    shot = partial(shoot, CROSSBOWMAN, JARC, poff=CROSSBOW_POFF, band="short", rules=_quiet(table_rules()))
    still = odds(lambda dice: shot(dice=dice).hit).chance()
    guarded = odds(lambda dice: shot(pdef=JARC_PDEF, dice=dice).hit).chance()
    guess(
        form,
        _("Jarc aperçoit l'arbalétrier et se met sur ses gardes."),
        _("Risque-t-il moins d'être touché ?"),
        {True: _("Oui"), False: _("Non")},
        guarded < still,
        _("Il est touché {chance:%} du temps, sur ses gardes ou non. C'est la blessure qui change.", chance=guarded),
    )


@calculator("carreau", _("Le carreau d'arbalète"))
def bolt(form: Form) -> None:
    rules = table_rules()
    reach = CROSSBOWMAN.main_weapon(rules).extreme
    metres = form.slider("metres", _("Distance en mètres"), 1, int(reach), 20, clamp=True)
    stances = {"still": _("Immobile"), "running": _("Il court"), "guard": _("En garde")}
    stance = form.pick("cible", _("Jarc, la cible"), stances, "guard", chips=True)
    pdef, activity = (None, stance) if stance in rules[ACTIVITIES] else (JARC_PDEF, "still")
    shot = partial(
        shoot, CROSSBOWMAN, JARC, poff=CROSSBOW_POFF, metres=metres, pdef=pdef, activity=activity, rules=_quiet(rules)
    )
    shots = {die: shot(dice=[die]) for die in range(1, D12 + 1)}

    def face(die: int) -> Face:
        if not shots[die].hit:
            return Face("bad", _("Manqué"), "–")
        pds = _("{damage} PdS", damage=shots[die].damage)
        return Face("good" if shots[die].outcome == "full" else "accent", pds, pds)

    label = _("Seuil {target}, marge minimale {minimum}", target=shots[1].target, minimum=shots[1].pdef)
    fired = shots[tap_die(form, "de", label, 4, face)]
    form.show(verdict(_harm(fired), "bad" if fired.damage else "good"))
    with form.group(_("Le calcul, pas à pas"), folded=True):
        form.show(trace(fired.steps, rules))


def _stab(rules: Rulebook, dice: list[int]) -> Blow:
    return strike(THUG, JARC_IN_LEATHER, poff=THUG_POFF, pdef=JARC_PDEF, dice=dice, rules=rules)


def _thug_poff(rules: Rulebook) -> int:
    return potential(THUG, rules=rules).fitted(THUG_POFF).poff


def _quiet(rules: Rulebook) -> Rulebook:
    """A first lesson leaves out what follows a miss."""
    return rules.but(stray_shots=False, mishaps="off")


def _harm(blow: Blow) -> Text:
    if not blow.hit:
        return _("Manqué : Jarc est indemne.")
    if blow.outcome == "full":
        return _("En plein : Jarc perd {damage} PdS, et subit une passe gagnante.", damage=blow.damage)
    if blow.ranged:
        return _("Touché, mais pas en plein : Jarc perd {damage} PdS.", damage=blow.damage)
    return _("Défense réussie, et Jarc perd tout de même {damage} PdS.", damage=blow.damage)
