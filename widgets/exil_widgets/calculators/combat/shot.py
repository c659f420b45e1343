"""One shot, from its range to its winning pass."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from exil_core.analysis.exchange import odds_by_face
from exil_core.engine.tables import row_names
from exil_core.rules.cast import CROSSBOWMAN, JARC
from exil_core.rules.character import Character
from exil_core.rules.combat import arms, potential, shoot
from exil_core.rules.combat.ranges import ACTIVITIES, MOVEMENTS, RANGE_BANDS
from exil_core.rules.combat.strays import BYSTANDERS
from exil_core.rules.d12 import FACES
from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat import attacks
from exil_widgets.calculators.combat.attack_links import Destination, pass_values, zone_values
from exil_widgets.calculators.combat.fighters import pick_fighter
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import faces, heading, note, trace

SHOT = Destination(
    "regles/tir#resoudre-un-tir",
    "tir",
    (
        *("equal_succeeds", "range_bands", "fatal_shot", "stray_shots", "mishaps"),
        *("armour_absorbs", "shields", "two_weapons", "called_shots", "dead_at_zero"),
    ),
)
MEASURED, UNAWARE, ON_GUARD, WARNED = "metres", "non", "pdef", "defaut"
FARTHEST = 10_000
# What follows a miss changes nothing for the target, so any faces will do.
AFTER_A_MISS = (1, 1)

_GUARDS = {
    ON_GUARD: _("En mêlée ou sur ses gardes"),
    WARNED: _("Avertie, PC réparti par moitiés"),
    UNAWARE: _("Ne se doute de rien"),
}
_BYSTANDERS = {
    "neutral": ("passants", _("Des passants autour")),
    "enemy": ("ennemis", _("D'autres ennemis autour")),
    "ally": ("allies", _("Des alliés autour")),
}


@calculator(SHOT.key, _("Un tir"))
def single_shot(form: Form) -> None:
    rules = SHOT.rules(form)
    with form.group():
        shooter = pick_fighter(form, "a", CROSSBOWMAN, rules, reach="ranged")
        target = pick_fighter(form, "b", JARC, rules, target=True)
    inputs = _inputs(form, shooter, rules)
    attack, lethal = partial(shoot, shooter, target, **inputs, rules=rules), inputs["lethal"]
    by_face = [attack(dice=[face, *AFTER_A_MISS]) for face in FACES]
    shot = form.play("de", lambda dice: attack(dice=dice), default=[4])
    if shot:
        form.show(attacks.blow_verdict(shot, lethal), trace(shot.steps, rules))
        damage = attacks.play_pass(form, shot, lethal, rules).damage if shot.passes else shot.damage
        attacks.show_harm(form, shot, damage, lethal, rules)
    form.show(
        heading(_("Avant de lancer")),
        faces(lambda face: attacks.shot_face(by_face[face - 1], lethal), rolled=shot.die if shot else None),
        attacks.odds_stats(odds_by_face(by_face, rules), lethal),
    )


def shot_link(
    shooter: Character,
    target: Character,
    *,
    poff: int,
    dice: Sequence[int],
    metres: float | None = None,
    band: str | None = None,
    pdef: int | None = None,
    aware: bool = False,
    activity: str = "still",
    aim: int = 0,
    movement: str = "still",
    visibility: int = 0,
    cover: int = 0,
    bonus: int = 0,
    called: str | None = None,
    armour_gap: int | None = None,
    rounds: int | None = None,
    second_shot: bool = False,
    lethal: bool = True,
    mishap: bool = False,
    bystanders: Collection[str] = BYSTANDERS,
    choice: str | None = None,
    acted: bool = False,
    rules: Rulebook = STANDARD,
) -> str:
    """The calculator, filled in with the arguments of `shoot` and `choose_pass`."""
    inputs = {
        "poff": poff,
        "portee": MEASURED if band is None else rules[RANGE_BANDS].key(band),
        "distance": metres or 0,
        "garde": ON_GUARD if pdef is not None else WARNED if aware else UNAWARE,
        "pdef": pdef or 0,
        "allure": rules[ACTIVITIES].key(activity),
        "visee": aim,
        "mouvement": rules[MOVEMENTS].key(movement),
        "visibilite": visibility,
        "couvert": cover,
        "bonus": bonus,
        "munitions": shooter.main_weapon(rules).magazine if rounds is None else rounds,
        "second": second_shot,
        "mortel": lethal,
        "incident": mishap,
        **{name: kind in bystanders for kind, (name, __) in _BYSTANDERS.items()},
        **zone_values(called, armour_gap, rules),
        **pass_values(choice, acted, True, rules),
    }
    return SHOT.link(shooter, target, dice, rules, inputs)


def distance(form: Form, name: str, default: float) -> float:
    return form.decimal(name, _("Distance (m)"), 0, FARTHEST, default)


def bystanders_present(form: Form) -> tuple[str, ...]:
    return tuple(kind for kind, (name, label) in _BYSTANDERS.items() if form.flag(name, label, True))


def _inputs(form: Form, shooter: Character, rules: Rulebook) -> dict[str, Any]:
    pc = potential(shooter, rules=rules).pc
    inputs: dict[str, Any] = {"poff": attacks.points(form, "poff", _("Poff du tireur"), pc)}
    if inputs["poff"] > pc:
        form.show(note(_("D'après sa fiche, {name} n'a qu'un PC de {pc} à répartir.", name=shooter.name, pc=pc)))
    inputs |= _range(form, rules) | _guard(form, rules)
    with form.group(_("Visée, visibilité et circonstances"), folded=True):
        inputs["aim"] = attacks.points(form, "visee", _("Tours de visée"), 0)
        inputs["visibility"] = attacks.modifier(form, "visibilite", _("Visibilité"))
        inputs["cover"] = attacks.modifier(form, "couvert", _("Couvert"))
        inputs["bonus"] = attacks.modifier(form, "bonus", _("Bonus au Poff"))
        inputs["movement"] = fields.modifier_row(form, "mouvement", _("Mouvement du tireur"), MOVEMENTS, rules)
        inputs |= attacks.zone(form, rules)
    with form.group(_("Munitions et suites du tir"), folded=True):
        weapon, __, second, ___ = arms(shooter, rules)
        return inputs | _firing(form, weapon, second, rules)


def _range(form: Form, rules: Rulebook) -> dict[str, Any]:
    bands = row_names(rules[RANGE_BANDS])
    band = form.pick("portee", _("Portée"), {MEASURED: _("D'après la distance"), **bands})
    return {"metres": distance(form, "distance", 20)} if band == MEASURED else {"band": band}


def _guard(form: Form, rules: Rulebook) -> dict[str, Any]:
    guard = form.pick("garde", _("La cible"), _GUARDS)
    pdef = attacks.points(form, "pdef", _("Pdef de la cible"), 6) if guard == ON_GUARD else None
    activity = form.pick("allure", _("Son allure"), row_names(rules[ACTIVITIES]))
    return {"pdef": pdef, "aware": guard == WARNED, "activity": activity}


def _firing(form: Form, weapon: Weapon, second: Weapon | None, rules: Rulebook) -> dict[str, Any]:
    inputs: dict[str, Any] = {"lethal": form.flag("mortel", _("Tirer pour blesser, non pour assommer"), True)}
    if weapon.firearm:
        inputs["rounds"] = form.whole("munitions", _("Munitions"), 0, weapon.magazine, weapon.magazine, clamp=True)
    if weapon.firearm and rules.mishaps == "on_request":
        inputs["mishap"] = form.flag("incident", _("Incident de tir si le coup manque"))
    if second and second.ranged:
        inputs["second_shot"] = form.flag("second", _("Tirer aussi avec la seconde arme"))
    if rules.stray_shots:
        inputs["bystanders"] = bystanders_present(form)
    return inputs
