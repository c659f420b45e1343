"""The optional rules of combat: several targets, two weapons, called shots, strength and flight."""

from dataclasses import replace
from functools import partial
from typing import Any

from exil_core.analysis.exchange import AttackOdds, attack_odds, strike_odds
from exil_core.rules.actions.entrants import side_of
from exil_core.rules.actions.opposition import Side, opposition
from exil_core.rules.actions.opposition_chances import opposition_odds
from exil_core.rules.cast import JARC, THUG
from exil_core.rules.character import Character
from exil_core.rules.combat import Share, potential, shoot, strike, strike_several
from exil_core.rules.combat.called_shots import CALLED_SHOTS
from exil_core.rules.combat.damage import damage_terms, undefended_damage, undefended_steps
from exil_core.rules.equipment import ARMOURS, Armour, Weapon, gear_names
from exil_core.rules.ranks import RANK_NAMES
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.talent_names import talent_name
from exil_core.text import _, signed
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat import attacks
from exil_widgets.calculators.combat.fighters import pick_fighter, pick_split
from exil_widgets.calculators.combat.gear_fields import pick_gear
from exil_widgets.parts.calculator import calculator
from exil_widgets.parts.form import Form
from exil_widgets.parts.views import Stat, chance_stat, grid, note, stats, trace, verdict

MOST_FOES = 6


@calculator("cibles", _("Frapper plusieurs adversaires"))
def several_targets(form: Form) -> None:
    rules = fields.house_rules(form, "multiple_targets", "equal_succeeds", "armour_absorbs")
    if attacks.switched_off(form, rules, "multiple_targets"):
        return
    attacker = pick_fighter(form, "a", JARC, rules, reach="melee", half=False)
    poff = pick_split(form, "poff", attacker, potential(attacker, rules=rules), 7).poff
    if poff < 2:
        form.show(verdict(_("Il faut un Poff d'au moins 2 pour le partager."), "muted"))
        return
    shares = _shares(form, poff, rules)
    played = form.play(
        "de", lambda dice: strike_several(attacker, shares, poff=poff, dice=dice, rules=rules), default=[2, 7, 9]
    )
    if played:
        form.show(*map(attacks.blow_verdict, played[0]), trace(played[1], rules))
    options = [(foe.name, foe, part, pdef) for foe, part, pdef, __ in shares]
    options.append((str(_("Tout sur {name}", name=shares[0].defender.name)), shares[0].defender, poff, shares[0].pdef))
    rows = [
        [name, *attacks.odds_cells(strike_odds(attacker, foe, part, pdef, rules))] for name, foe, part, pdef in options
    ]
    form.show(grid([_("Cible"), *attacks.ODDS_COLUMNS], rows, _("Avant de lancer")), attacks.odds_note())


@calculator("deux-armes", _("Une arme dans chaque main"))
def two_weapons(form: Form) -> None:
    rules = fields.house_rules(form, "two_weapons")
    weapons = gear_names(Weapon, rules)
    main = pick_gear(form, "arme", _("Arme principale"), Weapon, weapons["Rapière"], rules) or weapons["Rapière"]
    second = pick_gear(form, "seconde", _("Seconde arme"), Weapon, weapons["Dague"], rules)
    level = fields.level(form, 9, label=_("Talent {talent}", talent=main.talent))
    alone = Character(JARC.name, {main.talent: level}, weapon=main, rules=rules)
    both = replace(alone, second_weapon=second, rules=rules)
    pcs = [potential(fighter, rules=rules) for fighter in (alone, both)]
    lethalities = [signed(damage_terms(fighter, THUG, rules).lethality) for fighter in (alone, both)]
    form.show(
        stats(
            Stat(_("PC"), str(pcs[1].pc), _("contre {pc} à une seule arme", pc=pcs[0].pc), "good"),
            Stat(_("Létalité"), lethalities[1], _("contre {value} à une seule arme", value=lethalities[0])),
        ),
        trace(pcs[1].steps, rules),
    )
    if second and second.ranged:
        form.show(note(_("La létalité d'une seconde arme de tir ne compte que si l'on tire aussi avec elle.")))


@calculator("zones", _("Où viser ?"))
def called_shot(form: Form) -> None:
    rules = fields.house_rules(form, "called_shots", "equal_succeeds", "armour_absorbs")
    if attacks.switched_off(form, rules, "called_shots"):
        return
    with form.group():
        attacker = pick_fighter(form, "a", JARC, rules)
        defender = pick_fighter(form, "b", replace(THUG, armour="Cuir souple"), rules, target=True)
    poff = pick_split(form, "poff", attacker, potential(attacker, rules=rules), 10).poff
    pdef = attacks.points(form, "pdef", _("Pdef ou marge minimale"), 3)
    ranged = attacker.main_weapon(rules).ranged
    attack = partial(shoot, band="short") if ranged else partial(strike)
    aimed = partial(attack, attacker, defender, poff=poff, pdef=pdef, rules=rules)
    zones: dict[str, dict[str, Any]] = {str(_("Sans viser")): {}}
    zones |= {row.name: {"called": key} for key, row in rules[CALLED_SHOTS].items()}
    zones[str(_("Défaut d'armure"))] = {"armour_gap": attacks.gap_penalty(form)}
    chosen = form.pick("zone", _("Zone visée"), {name: name for name in zones}, list(zones)[1])

    def odds(zone: dict[str, Any]) -> AttackOdds:
        return attack_odds(lambda dice: aimed(**zone, dice=dice), rules)

    rows = [[name, *attacks.odds_cells(odds(zone))] for name, zone in zones.items()]
    form.show(grid([_("Zone"), *attacks.ODDS_COLUMNS], rows, marked=list(zones).index(chosen)), attacks.odds_note())
    if ranged:
        form.show(note(_("Le tir est calculé à courte portée.")))
    if blow := form.play("de", lambda dice: aimed(**zones[chosen], dice=dice), default=[5, 8]):
        form.show(attacks.blow_verdict(blow), trace(blow.steps, rules))


@calculator("physique", _("Ce que vaut la force"))
def strength(form: Form) -> None:
    rules = fields.house_rules(form)
    weapon = pick_gear(form, "arme", _("Arme"), Weapon, gear_names(Weapon, rules)["Hache"], rules)
    physique = fields.attribute(form, "physique", _("Physique"), "Bon")
    poff, pdef = attacks.points(form, "poff", _("Poff"), 7), attacks.points(form, "pdef", _("Pdef adverse"), 4)
    terms = {
        rank: damage_terms(Character(JARC.name, physique=rank, weapon=weapon, rules=rules), THUG, rules)
        for rank in RANK_NAMES
    }
    damages = {rank: undefended_damage(poff, pdef, terms[rank], rules) for rank in terms}
    rows = [[RANK_NAMES[rank], signed(terms[rank].physique), damages[rank]] for rank in terms]
    form.show(
        verdict(_("Si la défense échoue, le coup coûte {damage} PdS avant la passe.", damage=damages[physique])),
        trace(undefended_steps(poff, pdef, terms[physique], False, rules), rules),
        grid([_("Physique"), _("Avec cette arme"), _("Dommages")], rows, marked=list(terms).index(physique)),
    )


@calculator("fuite", _("Prendre la fuite"))
def flight(form: Form) -> None:
    rules = fields.house_rules(form, "equal_succeeds", "all_fail")
    count = form.whole("poursuivants", _("Poursuivants"), 1, MOST_FOES, 1)
    with form.group():
        sides = [_runner(form, "fuyard", JARC.name, 8, rules)]
        sides += [_runner(form, f"p{at}", str(_("Poursuivant {at}", at=at)), 6, rules) for at in range(1, count + 1)]
    race = form.play("de", lambda dice: opposition(sides, dice=dice, rules=rules), default=[3, 5])
    if race:
        escaped = race.winner == 0
        sentence = _("Le fuyard s'échappe.") if escaped else _("Le fuyard est rattrapé, et son action est perdue.")
        form.show(verdict(sentence, "good" if escaped else "bad"), trace(race.steps, rules))
    chance = opposition_odds(sides, rules=rules).wins[0]
    form.show(stats(chance_stat(_("Chances de s'échapper"), chance, "good")))


def _shares(form: Form, poff: int, rules: Rulebook) -> list[Share]:
    """Each share is bounded by what the others leave, and the last takes the rest."""
    with form.group():
        count = form.whole("cibles", _("Adversaires"), 2, min(poff, MOST_FOES), 2, clamp=True)
    shares, left = [], poff
    for place in range(1, count + 1):
        name, later = str(_("Malfrat {place}", place=place)), count - place
        with form.group(name, half=True):
            if later:
                even = -(-left // (later + 1))
                part = form.slider(f"part{place}", _("Part de Poff"), 1, left - later, even, clamp=True)
            else:
                part = left
                form.show(note(_("Il reçoit le reste du Poff, soit {part}.", part=part)))
            pdef = attacks.points(form, f"pdef{place}", _("Son Pdef"), 4)
            armour = pick_gear(form, f"armure{place}", _("Protection"), Armour, rules[ARMOURS]["civils"], rules)
        shares.append(Share(Character(name, {"Bagarreur": 6}, weapon="Couteau", armour=armour), part, pdef, True))
        left -= part
    return shares


def _runner(form: Form, prefix: str, name: str, level: int, rules: Rulebook) -> Side:
    with form.group(name, half=True):
        level = fields.level(form, level, f"{prefix}_niveau", _("Talent Sportif"))
        armour = pick_gear(form, f"{prefix}_armure", _("Protection"), Armour, rules[ARMOURS]["civils"], rules)
        modifier = fields.modifier(form, f"{prefix}_malus", _("Blessures, pavois, terrain"))
    runner = Character(name, {"Sportif": level}, armour=armour)
    return side_of(runner, talent_name("Sportif"), modifier=modifier, physical=True, rules=rules)
