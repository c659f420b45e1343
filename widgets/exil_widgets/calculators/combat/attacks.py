"""What the calculators of a blow and of a shot share: their verdict, the choice of a pass, and their odds."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from exil_core.analysis.exchange import AttackOdds
from exil_core.rules.checks import LARGEST_MODIFIER
from exil_core.rules.combat import Blow, Consequence, Pass, choose_pass, stun
from exil_core.rules.combat.called_shots import CALLED_SHOTS
from exil_core.rules.combat.figures import MOST_POINTS
from exil_core.rules.combat.passes import FATAL_SHOT, MIGHTY_BLOW
from exil_core.rules.health import health_steps, wounded
from exil_core.rules.rulebook import Rulebook
from exil_core.text import Text, _, number, percent, plural, typeset
from exil_widgets.calculators.fields import modifier_labels
from exil_widgets.parts.fields import Label
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Stat, Tone, chance_stat, note, stats, trace, verdict

ANYWHERE, ARMOUR_GAP = "aucune", "defaut"
TONES: dict[str, Tone] = {"miss": "bad", "partial": "accent", "full": "good"}


def points(form: Form, name: str, label: Label, default: int) -> int:
    return form.whole(name, label, 0, MOST_POINTS, default)


def modifier(form: Form, name: str, label: Label, default: int = 0) -> int:
    """As wide as the rules allow, since a link may carry any."""
    return form.whole(name, label, -LARGEST_MODIFIER, LARGEST_MODIFIER, default)


def switched_off(form: Form, rules: Rulebook, option: str) -> bool:
    """Says so if the table does without this option: its chapter must open all the same."""
    if not getattr(rules, option):
        form.show(note(_("Cette règle optionnelle est désactivée. Les règles maison, ci-dessous, la rétablissent.")))
    return not getattr(rules, option)


def zone(form: Form, rules: Rulebook) -> dict[str, Any]:
    """The `called` and `armour_gap` arguments of an attack."""
    if not rules.called_shots:
        return {}
    parts = modifier_labels(rules[CALLED_SHOTS])
    chosen = form.pick("zone", _("Zone visée"), {ANYWHERE: _("Aucune"), **parts, ARMOUR_GAP: _("Défaut d'armure")})
    if chosen == ARMOUR_GAP:
        return {"armour_gap": gap_penalty(form)}
    return {} if chosen == ANYWHERE else {"called": chosen}


def gap_penalty(form: Form) -> int:
    return form.whole("defaut", _("Malus du défaut d'armure"), -LARGEST_MODIFIER, 0, -3)


def blow_verdict(blow: Blow, lethal: bool = True) -> Markup:
    return verdict(_outcome_text(blow, lethal), TONES[blow.outcome])


def pick_pass(form: Form, name: str, blow: Blow, lethal: bool) -> Pass:
    """One of the passes on offer, each listed with the damage that it would do."""
    offers = {offer.key: offer for offer in blow.passes}
    labels = {key: pass_label(key, offer.name, offer.damage if lethal else None) for key, offer in offers.items()}
    chosen = offers[form.pick(name, _("Passe gagnante de {name}", name=blow.attacker.name), labels, clamp=True)]
    form.show(note(typeset(chosen.effect)))
    return chosen


def pass_label(key: str, name: str, damage: int | None) -> Label:
    return name if damage is None or key == FATAL_SHOT else _("{name} : {damage} PdS", name=name, damage=damage)


def play_pass(form: Form, blow: Blow, lethal: bool, rules: Rulebook) -> Consequence:
    chosen, tier, acted = pick_pass(form, "passe", blow, lethal), None, False
    if chosen.key == MIGHTY_BLOW:
        with form.group(_("Retenir son coup"), folded=True):
            tier = form.whole("palier", _("Frapper comme avec un Poff de"), 1, blow.poff, blow.poff, clamp=True)
    elif _depends_on_the_turn(blow, chosen, rules):
        acted = form.flag("agi", _("La victime a déjà agi ce tour"))
    consequence = choose_pass(blow, chosen.key, acted=acted, tier=tier, rules=rules)
    form.show(trace(consequence.steps, rules))
    return consequence


def show_harm(form: Form, blow: Blow, damage: int, lethal: bool, rules: Rulebook) -> None:
    """The wound, or the shock test that stands in for it."""
    if lethal and damage:
        state = health_steps(wounded(blow.defender, damage, rules), rules)[0].text
        form.show(verdict(_("Perte totale : {damage} PdS. {state}", damage=damage, state=state), "cool"))
    else:
        show_shock(form, "choc", blow, damage, 0, rules)


def show_shock(form: Form, name: str, blow: Blow, damage: int, failures: int, rules: Rulebook) -> int:
    """The test of one non-lethal blow. Gives the failures so far."""
    test = form.play(name, lambda dice: stun(blow, damage, failures, dice=dice, rules=rules))
    if test:
        form.show(trace(test.steps, rules))
    return test.failures if test else failures


def odds_stats(odds: AttackOdds, lethal: bool = True) -> Markup:
    chances = chance_stat(_("Toucher"), odds.hit, "good"), chance_stat(_("Passe gagnante"), odds.winning_pass, "cool")
    if not lethal:
        return stats(*chances)
    return stats(
        *chances,
        Stat(_("Dommages moyens"), number(odds.damage), _("{mean} avec la passe", mean=odds.with_pass)),
        Stat(_("Tuer net"), percent(odds.kill), _("passe comprise"), "bad"),
    )


ODDS_COLUMNS: dict[Text, Callable[[AttackOdds], str]] = {
    _("Touche"): lambda odds: percent(odds.hit),
    _("Passe"): lambda odds: percent(odds.winning_pass),
    _("Dommages"): lambda odds: number(odds.damage),
    _("Avec la passe"): lambda odds: number(odds.with_pass),
}


def odds_cells(odds: AttackOdds) -> list[str]:
    """A row under `ODDS_COLUMNS`."""
    return [cell(odds) for cell in ODDS_COLUMNS.values()]


def odds_note() -> Markup:
    return note(_("Les dommages sont une moyenne, coups manqués compris. La passe est celle qui blesse le plus."))


def harm_label(blow: Blow, lethal: bool) -> Text:
    return _("{damage} PdS", damage=blow.damage) if lethal or not blow.damage else _("Choc")


def shot_face(shot: Blow, lethal: bool) -> Face:
    if not shot.hit:
        return Face("bad", _("Raté"))
    meaning = _("Pleine réussite") if shot.outcome == "full" else _("Réussite partielle")
    return Face(TONES[shot.outcome], meaning, harm_label(shot, lethal))


def _outcome_text(blow: Blow, lethal: bool) -> Text:
    names = {"attacker": blow.attacker.name, "defender": blow.defender.name}
    if not blow.attempted:
        return _("Sans Poff, {attacker} n'attaque pas.", **names)
    if not blow.hit:
        return _("{attacker} manque {defender}.", **names)
    if blow.passes and not lethal:
        return _("{attacker} touche {defender} en plein, sans blesser, et gagne une passe.", **names)
    if blow.damage and not lethal:
        return _("{attacker} touche {defender} sans blesser : place au test de choc.", **names)
    if blow.passes:
        return plural(
            "{attacker} touche {defender} en plein : {count} point de dommages, et une passe gagnante.",
            "{attacker} touche {defender} en plein : {count} points de dommages, et une passe gagnante.",
            blow.damage,
            **names,
        )
    if blow.outcome == "full":
        return _("{defender} rate sa défense et perd {damage} PdS.", **names, damage=blow.damage)
    if blow.ranged:
        return _("Réussite partielle : {defender} perd {damage} PdS.", **names, damage=blow.damage)
    if not blow.damage:
        return _("{defender} se défend, sans une égratignure.", **names)
    return _("{defender} se défend, mais perd {damage} PdS.", **names, damage=blow.damage)


def _depends_on_the_turn(blow: Blow, chosen: Pass, rules: Rulebook) -> bool:
    before, after = (choose_pass(blow, chosen.key, acted=acted, rules=rules).results for acted in (False, True))
    return before != after
