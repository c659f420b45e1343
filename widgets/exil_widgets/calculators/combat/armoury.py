"""Trying equipment out: a weapon against the others of its kind, and what a protection stops and costs."""

from dataclasses import replace
from fractions import Fraction

from exil_core.analysis.exchange import AttackOdds, attack_odds, strike_odds
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.checks import check_odds
from exil_core.rules.combat import encumbrance, potential, protection, shoot
from exil_core.rules.combat.damage import absorbed, damage_terms, undefended_damage, undefended_steps
from exil_core.rules.combat.splits import shielded_pdef
from exil_core.rules.equipment import ARMOURS, Armour, Shield, Weapon, catalogue, gear_names
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _, number, percent, signed
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat import attacks
from exil_widgets.calculators.combat.fighters import pick_fighter
from exil_widgets.calculators.combat.gear_fields import pick_gear
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.charts import Bar, bars
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, note, stats, trace, verdict


@calculator("banc", _("Banc d'essai des armes"))
def weapon_bench(form: Form) -> None:
    rules = fields.house_rules(form, "armour_absorbs", "equal_succeeds")
    wielder = pick_fighter(form, "a", JARC, rules, title=_("L'arme à l'essai"))
    with form.group(_("La cible"), half=True):
        armour = pick_gear(form, "armure", _("Protection"), Armour, rules[ARMOURS]["civils"], rules)
        pdef = attacks.points(form, "pdef", _("Pdef ou marge minimale"), 4)
    with form.group():
        kept = attacks.points(form, "garde", _("Points que l'attaquant garde en Pdef"), 4)
    target, weapon = replace(THUG, armour=armour), wielder.main_weapon(rules)
    poff, odds = _trial(wielder, target, kept, pdef, rules)
    worth = potential(wielder, rules=rules)
    form.show(
        verdict(_("{weapon} : PC de {pc}, dont {poff} en Poff.", weapon=weapon.name, pc=worth.pc, poff=poff)),
        trace(worth.steps, rules),
        attacks.odds_stats(odds),
    )
    if ranking := form.later(_ranking, wielder, target, kept, pdef, rules):
        title = _("Dommages moyens avec la passe, à Talent égal")
        rows = [
            Bar(rival.name, mean, number(mean), "accent", _("à l'essai"))
            if rival == weapon
            else Bar(rival.name, mean, number(mean), "muted")
            for rival, mean in ranking
        ]
        form.show(bars(title, rows), attacks.odds_note())
        if weapon.ranged:
            form.show(note(_("Les tirs sont calculés à courte portée.")))


@calculator("protection", _("Ce qu'une protection arrête"))
def armour_bench(form: Form) -> None:
    rules = fields.house_rules(form, "armour_absorbs", "shields", "equal_succeeds")
    with form.group(_("Ce que vous portez"), half=True):
        with form.group():
            armour = pick_gear(form, "armure", _("Protection"), Armour, rules[ARMOURS]["fantassin"], rules)
        shield = pick_gear(form, "bouclier", _("Bouclier"), Shield, None, rules, optional=True)
        level = fields.level(form, 8, "sportif", _("Talent Sportif"))
    with form.group(_("Le coup qui passe"), half=True):
        weapon = pick_gear(form, "arme", _("Arme adverse"), Weapon, gear_names(Weapon, rules)["Épée"], rules)
        poff, pdef = attacks.points(form, "poff", _("Son Poff"), 8), attacks.points(form, "pdef", _("Votre Pdef"), 6)
    wearer = replace(JARC, armour=armour, shield=shield)
    pdef, shield_steps = shielded_pdef(wearer, pdef, rules)
    terms = damage_terms(replace(THUG, weapon=weapon), wearer, rules)
    damage = undefended_damage(poff, pdef, terms, rules)
    bare = undefended_damage(poff, pdef, terms._replace(armour=0), rules)
    load = encumbrance(wearer, rules)
    laden, free = check_odds(level, modifier=load, rules=rules), check_odds(level, rules=rules)
    ranged = bool(weapon and weapon.ranged)
    if ranged:
        outcome = _("Tir en plein : {damage} PdS de moins, contre {bare} sans protection.", damage=damage, bare=bare)
    else:
        outcome = _("Défense ratée : {damage} PdS de moins, contre {bare} sans protection.", damage=damage, bare=bare)
    form.show(
        verdict(outcome),
        trace(shield_steps + undefended_steps(poff, pdef, terms, ranged, rules), rules),
        stats(
            Stat(
                _("Protection"),
                number(protection(wearer, rules)),
                _("dont {n} contre ce coup", n=absorbed(terms, rules)),
                "good",
            ),
            Stat(_("Encombrement"), signed(load), _("hors combat seulement"), "bad"),
            Stat(_("Réussir un jet de Sportif"), percent(laden), _("{chance:%} sans charge", chance=free), "cool"),
        ),
    )


def _trial(wielder: Character, target: Character, kept: int, pdef: int, rules: Rulebook) -> tuple[int, AttackOdds]:
    worth = potential(wielder, rules=rules)
    poff = worth.fitted(worth.pc - kept).poff
    if not wielder.main_weapon(rules).ranged:
        return poff, strike_odds(wielder, target, poff, pdef, rules)
    return poff, attack_odds(
        lambda dice: shoot(wielder, target, poff=poff, band="short", pdef=pdef, dice=dice, rules=rules), rules
    )


def _ranking(
    wielder: Character, target: Character, kept: int, pdef: int, rules: Rulebook
) -> list[tuple[Weapon, Fraction]]:
    """The weapon among those of its kind, strongest first."""
    own = wielder.main_weapon(rules)
    level = wielder.level(own.talent)
    rivals = [other for other in catalogue(Weapon, rules) if other.ranged == own.ranged and other.name != own.name]
    means = []
    for weapon in (own, *rivals):
        armed = replace(wielder, talents={weapon.talent: level}, weapon=weapon, setting=None, rules=rules)
        means.append((weapon, _trial(armed, target, kept, pdef, rules)[1].with_pass))
    return sorted(means, key=lambda entry: -entry[1])
