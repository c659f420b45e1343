"""Around the shot: ranges, stray shots, mishaps and bursts."""

from functools import partial

from exil_core.analysis.exchange import odds_by_face, roll_odds
from exil_core.engine.odds import odds
from exil_core.rules.cast import CROSSBOWMAN
from exil_core.rules.character import Character
from exil_core.rules.combat import (
    Mark,
    burst_targets,
    fire,
    firearm_mishap,
    potential,
    shoot,
    stray_damage,
    stray_shot,
    unjam,
)
from exil_core.rules.combat.mishaps import MISHAPS
from exil_core.rules.combat.ranges import RANGE_BANDS, range_band
from exil_core.rules.combat.strays import BYSTANDERS, SCENERY, VICTIM_NAMES
from exil_core.rules.d12 import FACES
from exil_core.rules.equipment import ARMOURS, Armour, Weapon, catalogue
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, percent, phrase
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat import attacks
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.calculators.combat.gear_fields import pick_gear
from exil_widgets.calculators.combat.shot import AFTER_A_MISS, bystanders_present, distance
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Face, Tone, chance_stat, faces, grid, note, stats, trace, verdict

CHEF = Character(phrase("Chef de bande"), {"Tireur": 8}, weapon="Mitraillette")
MOST_IN_CONE = 12

_VICTIM_TONES: dict[str | None, Tone] = {SCENERY: "muted", "neutral": "cool", "enemy": "good", "ally": "accent"}
_MISHAP_TONES: dict[str, Tone] = {"nothing": "good", "misfire": "cool", "jam": "accent", "explosion": "bad"}


@calculator("portee", _("À quelle portée ?"))
def range_finder(form: Form) -> None:
    rules = fields.house_rules(form, "range_bands", "equal_succeeds")
    shooter = pick_fighter(form, "a", CROSSBOWMAN, rules, reach="ranged", half=False)
    metres = distance(form, "distance", 30)
    aim = form.whole("visee", _("Tours de visée"), 0, 20, 0)
    visibility = fields.modifier(form, "visibilite", _("Visibilité et couvert"))
    poff, found = potential(shooter, rules=rules).pc, range_band(shooter.main_weapon(rules), metres, rules)
    attack = partial(shoot, shooter, Character(str(_("Cible"))), poff=poff, aim=aim, visibility=visibility, rules=rules)
    rows, bands = [], rules[RANGE_BANDS]
    for key, band in bands.items():
        shot = attack(band=key, dice=[1, *AFTER_A_MISS])
        rows.append([band.name, shot.poff, shot.target, percent(roll_odds(shot.target, rules) if shot.poff else 0)])
    sentence = _(
        "À {metres} m : portée « {band} », difficulté {modifier:+}.",
        metres=metres,
        band=bands[found].name,
        modifier=bands[found].modifier,
    )
    form.show(
        verdict(sentence),
        grid([_("Portée"), _("Poff effectif"), _("Seuil"), _("Jet réussi")], rows, marked=list(bands).index(found)),
        note(_("Le tireur met ici tout son PC de {pc} en Poff.", pc=poff)),
    )


@calculator("tir-perdu", _("Où finit la balle ?"))
def stray(form: Form) -> None:
    rules = fields.house_rules(form)
    poff = form.slider("poff", _("Poff effectif du tir raté"), 1, 20, 8)
    minimum = attacks.points(form, "marge", _("Marge minimale de la victime"), 1)
    lost = partial(stray_shot, poff, present=bystanders_present(form), rules=rules.but(stray_shots=True))
    result = form.play("de", lambda dice: lost(dice=dice), default=[7])
    if result and result.victim is None:
        form.show(
            verdict(_("Un tireur de cette force ne blesse personne par mégarde."), "good"), trace(result.steps, rules)
        )
        return
    if result and result.victim:
        wound = stray_damage(result, minimum)[1] if result.victim in BYSTANDERS else ()
        sentence = _("Le projectile atteint {victim}.", victim=VICTIM_NAMES[result.victim])
        form.show(verdict(sentence), trace(result.steps + wound, rules))

    def face(die: int) -> Face:
        victim = lost(dice=[die]).victim or SCENERY
        return Face(_VICTIM_TONES[victim], _("Atteint {victim}", victim=VICTIM_NAMES[victim]))

    harm = odds(lambda dice: lost(dice=dice).victim in BYSTANDERS).chance()
    form.show(faces(face), stats(chance_stat(_("Atteindre quelqu'un"), harm, "bad")))


@calculator("incident", _("Incident de tir"))
def mishap(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds").but(mishaps="on_request")
    firearms = {weapon.name: weapon for weapon in catalogue(Weapon, rules) if weapon.firearm}
    weapon = firearms[form.pick("arme", _("Arme à feu"), {name: name for name in firearms}, "Revolver d'ordonnance")]
    owner = Character(str(_("Tireur")), {"Bricoleur": fields.level(form, 5, "bricoleur", _("Talent Bricoleur"))})
    trouble = partial(firearm_mishap, weapon, rules=rules)
    result = form.play("de", lambda dice: trouble(dice=dice), default=[11, 5])
    if result:
        form.show(
            verdict(rules[MISHAPS][result.kind].name, _MISHAP_TONES.get(result.kind, "accent")),
            trace(result.steps, rules),
        )
    if (
        result
        and result.kind == "jam"
        and (repair := form.play("reparer", lambda dice: unjam(owner, dice=dice, rules=rules)))
    ):
        sentence = _("L'arme est débloquée.") if repair.success else _("L'arme reste bloquée : ce tour est perdu.")
        form.show(verdict(sentence, "good" if repair.success else "bad"), trace(repair.steps, rules))

    def face(die: int) -> Face:
        kind = trouble(dice=[die, 1]).kind
        return Face(_MISHAP_TONES.get(kind, "accent"), rules[MISHAPS][kind].name)

    cleared = odds(lambda dice: unjam(owner, dice=dice, rules=rules).success).chance()
    form.show(
        faces(face),
        stats(chance_stat(_("Désenrayer en un tour"), cleared, "good")),
    )


@calculator("rafale", _("Une rafale"))
def burst(form: Form) -> None:
    rules = fields.house_rules(form, "bursts", "equal_succeeds", "range_bands", "armour_absorbs", "fatal_shot")
    if attacks.switched_off(form, rules, "bursts"):
        return
    shooter = pick_fighter(form, "a", CHEF, rules, reach="ranged", half=False)
    worth, weapon = potential(shooter, rules=rules), shooter.main_weapon(rules)
    poff = pick_split(form, "poff", shooter, worth, worth.pc).poff
    rounds = None
    if weapon.firearm:
        rounds = form.whole("munitions", _("Munitions"), 1, weapon.magazine, weapon.magazine, clamp=True)
    most = MOST_IN_CONE if weapon.cone else burst_targets(shooter, rounds, rules)
    count = form.whole("cibles", _("Cibles ({most} au plus)", most=most), 1, most, 2, clamp=True)
    with form.group():
        marks = [_mark(form, place, rules) for place in range(1, count + 1)]
    volley = partial(fire, shooter, marks, poff=poff, burst=not weapon.cone, rounds=rounds, rules=rules)
    result = form.play("de", lambda dice: volley(dice=dice), default=[3])
    if result:
        form.show(*(attacks.blow_verdict(shot) for shot in result.shots))
        form.show(trace(result.steps, rules))
    by_face = [volley(dice=[face, *AFTER_A_MISS]).shots for face in FACES]
    rows = [
        [shots[0].defender.name, *attacks.odds_cells(odds_by_face(shots, rules))]
        for shots in zip(*by_face, strict=True)
    ]
    form.show(grid([_("Cible"), *attacks.ODDS_COLUMNS], rows, _("Avant de lancer")), attacks.odds_note())


def _mark(form: Form, place: int, rules: Rulebook) -> Mark:
    name = str(_("Cible {place}", place=place))
    with form.group(name, half=True):
        metres = distance(form, f"distance{place}", 20)
        pdef = attacks.points(form, f"marge{place}", _("Marge minimale"), 3)
        armour = pick_gear(form, f"armure{place}", _("Protection"), Armour, rules[ARMOURS]["civils"], rules)
    return Mark(Character(name, armour=armour), metres, pdef=pdef)
