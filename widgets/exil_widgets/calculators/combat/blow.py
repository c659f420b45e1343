"""One melee attack, from its dice to its winning pass."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from exil_core.analysis.exchange import attack_odds
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat import Blow, arms, potential, strike
from exil_core.rules.d12 import D12
from exil_core.rules.health import health, wounded
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _
from exil_widgets.caching import cache_by_language
from exil_widgets.calculators.combat import attacks
from exil_widgets.calculators.combat.attack_links import Destination, pass_values, zone_values
from exil_widgets.calculators.combat.fighters import pick_fighter
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, faces, heading, note, trace

BLOW = Destination(
    "regles/contact#resoudre-un-coup",
    "coup",
    ("equal_succeeds", "armour_absorbs", "shields", "two_weapons", "called_shots", "dead_at_zero"),
)


@calculator(BLOW.key, _("Un coup au contact"))
def single_blow(form: Form) -> None:
    rules = BLOW.rules(form)
    with form.group():
        attacker = pick_fighter(form, "a", JARC, rules)
        defender = pick_fighter(form, "b", THUG, rules, target=True)
    inputs = _inputs(form, attacker, defender, rules)
    lethal = inputs.pop("lethal")
    attack = partial(strike, attacker, defender, **inputs, rules=rules)
    blow = form.play("de", lambda dice: attack(dice=dice), default=[4, 9])
    if blow:
        form.show(attacks.blow_verdict(blow, lethal), trace(blow.steps, rules))
        _land(form, blow, attack, lethal, rules)
    odds, charts = _prospects(attacker, defender, lethal, rules, **inputs)
    form.show(heading(_("Avant de lancer")), odds)
    for title, chart in charts:
        with form.group(title):
            form.show(chart)


def strike_link(
    attacker: Character,
    defender: Character,
    *,
    poff: int,
    pdef: int,
    dice: Sequence[int],
    feint: int = 0,
    bonus: int = 0,
    called: str | None = None,
    armour_gap: int | None = None,
    half: bool = False,
    has_ally: bool = False,
    second_shot: bool = False,
    lethal: bool = True,
    choice: str | None = None,
    acted: bool = False,
    rules: Rulebook = STANDARD,
) -> str:
    """The calculator, filled in with the arguments of `strike` and `choose_pass`."""
    inputs = {"poff": poff, "pdef": pdef, "feinte": feint, "bonus": bonus}
    inputs |= {"demi": half, "allie": has_ally, "second": second_shot, "mortel": lethal}
    chosen = zone_values(called, armour_gap, rules) | pass_values(choice, acted, False, rules)
    return BLOW.link(attacker, defender, dice, rules, {**inputs, **chosen})


def _inputs(form: Form, attacker: Character, defender: Character, rules: Rulebook) -> dict[str, Any]:
    pcs = [potential(fighter, rules=rules).pc for fighter in (attacker, defender)]
    inputs: dict[str, Any] = {
        "poff": attacks.points(form, "poff", _("Poff de l'attaquant"), 6),
        "pdef": attacks.points(form, "pdef", _("Pdef du défenseur"), 3),
    }
    reminder = _(
        "D'après leurs fiches, {attacker} a un PC de {own} à répartir, et {defender} de {other}.",
        attacker=attacker.name,
        own=pcs[0],
        defender=defender.name,
        other=pcs[1],
    )
    form.show(note(reminder))
    with form.group(_("Feinte, zone visée et circonstances"), folded=True):
        inputs["feint"] = attacks.points(form, "feinte", _("Feinte"), 0)
        inputs["bonus"] = attacks.modifier(form, "bonus", _("Bonus au Poff"))
        inputs |= attacks.zone(form, rules)
        inputs["has_ally"] = form.flag("allie", _("Le défenseur a un allié dans la mêlée"))
        inputs["half"] = form.flag("demi", _("Demi-Poff (double touche, coup perdu)"))
        inputs["lethal"] = form.flag("mortel", _("Frapper pour blesser, non pour assommer"), True)
        if (second := arms(attacker, rules).second) and second.ranged:
            inputs["second_shot"] = form.flag("second", _("Tirer aussi avec la seconde arme"))
    return inputs


def _land(form: Form, blow: Blow, attack: Callable[..., Blow], lethal: bool, rules: Rulebook) -> None:
    consequence = attacks.play_pass(form, blow, lethal, rules) if blow.passes else None
    damage = consequence.damage if consequence else blow.damage
    kills = lethal and not health(wounded(blow.defender, damage, rules), rules).alive
    if kills or not (consequence and "second_attack" in consequence.results):
        attacks.show_harm(form, blow, damage, lethal, rules)
    elif lethal:
        attacks.show_harm(form, blow, damage + _second_hit(form, attack, lethal, rules), lethal, rules)
    else:
        failures = attacks.show_shock(form, "choc", blow, damage, 0, rules)
        attacks.show_shock(form, "choc_bis", blow, _second_hit(form, attack, lethal, rules), failures, rules)


def _second_hit(form: Form, attack: Callable[..., Blow], lethal: bool, rules: Rulebook) -> int:
    plain = partial(attack, half=True, feint=0, called=None, armour_gap=None, second_shot=False)
    again = form.play("bis", lambda dice: plain(dice=dice))
    if again:
        form.show(attacks.blow_verdict(again, lethal), trace(again.steps, rules))
    return again.damage if again else 0


@cache_by_language(64)
def _prospects(
    attacker: Character, defender: Character, lethal: bool, rules: Rulebook, **inputs: Any
) -> tuple[Markup, list[tuple[Text, Markup]]]:
    """The odds, and what each face of each die would do."""
    attack = partial(strike, attacker, defender, **inputs, rules=rules)

    def attack_face(face: int) -> Face:
        return Face("good", _("Touche")) if attack(dice=[face, 1]).hit else Face("bad", _("Raté"))

    def defence_face(face: int) -> Face:
        blow = attack(dice=[1, face])
        meaning = _("Défense ratée") if blow.outcome == "full" else _("Défense réussie")
        return Face(attacks.TONES[blow.outcome], meaning, attacks.harm_label(blow, lethal))

    charts = [(_("Le dé de l'attaquant"), faces(attack_face))]
    if attack(dice=[1, D12]).hit:
        charts.append((_("Puis celui du défenseur"), faces(defence_face)))
    return attacks.odds_stats(attack_odds(lambda dice: attack(dice=dice), rules), lethal), charts
