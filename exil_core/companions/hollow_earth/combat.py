"""One attack: the two pools, the lead of one over the other, and what that lead achieves."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from exil_core.companions.hollow_earth.actions import Pool, Term, summed
from exil_core.companions.hollow_earth.fighters import Fighter, Wound, damage_text, size_row, step, wound
from exil_core.companions.hollow_earth.folder import COMBAT_PAGE
from exil_core.companions.hollow_earth.manoeuvres import (
    ATTACKS,
    COMBAT_FIGURES,
    COVER,
    KINDS,
    LIGHT,
    Kind,
    Manoeuvre,
    Range,
    manoeuvre,
    range_row,
    strafe_modifier,
)
from exil_core.companions.hollow_earth.pools import checked_modifier, lead_odds, parity_dice, roll
from exil_core.companions.hollow_earth.rows import LARGEST
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.odds import Distribution
from exil_core.engine.trace import Steps
from exil_core.text import Text, _

_ACHIEVED = {
    "fell": _("La cible est à terre."),
    "hold": _("La cible est immobilisée."),
    "disarm": _("La cible lâche son arme."),
}


@dataclass(frozen=True)
class Attack:
    """`rating` is the Skill plus the weapon's damage; `size` is the attacker's.

    A shot takes its range modifier from `metres` and `weapon_range`, if given. `penalty` is the game master's
    figure for a manoeuvre whose own is unknown, and `gap` the metres between strafed targets.
    """

    rating: int
    kind: Kind = "melee"
    manoeuvre: str = "normal"
    lethal: bool = True
    size: int = 0
    modifier: int = 0
    light: str = "good"
    metres: float | None = None
    weapon_range: float | None = None
    firearm: str = "other"
    penalty: int | None = None
    gap: float = 0


@dataclass(frozen=True)
class Guard:
    """`manoeuvre` is the target's own this turn; `skill` is its rating to block, parry, dodge or keep a weapon."""

    manoeuvre: str = "normal"
    skill: int | None = None
    cover: str = "none"
    modifier: int = 0
    earlier_attacks: int = 0
    many_legs: bool = False


_ORDINARY = Guard()


@dataclass(frozen=True)
class Blow:
    lead: int
    success: bool
    damage: int
    wound: Wound | None
    outcome: Text
    steps: Steps


class AttackOdds(NamedTuple):
    """`down` is the chance that the target is senseless or dead after the blow."""

    success: Fraction
    damage: Distribution[int]
    down: Fraction
    dead: Fraction


def attack_pool(attack: Attack, target: Fighter, guard: Guard = _ORDINARY, rules: Rulebook = STANDARD) -> Pool:
    move, light = rules[ATTACKS][attack.manoeuvre], rules[LIGHT][attack.light]
    if one_of(attack.kind, _("Genre d'attaque"), KINDS) not in move.kinds:
        raise ExilError(
            _("« {name} » ne convient pas au genre d'attaque « {kind} ».", name=move.name, kind=KINDS[attack.kind])
        )
    own_size = size_row(attack.size, rules).combat
    terms = [
        Term(move.name, move.attack, next(iter(move.rulings), None)),
        *_manoeuvre_terms(attack, target, guard, rules),
        Term(_("Taille de l'attaquant"), 0 if move.goal == "disarm" else own_size, "H40"),
        *_range_terms(attack, rules),
        Term(_("Visibilité"), light.modifier),
        Term(_("Circonstances"), checked_modifier(attack.modifier)),
    ]
    return summed(_("Attaque"), whole(attack.rating, _("Niveau d'attaque"), 0, LARGEST), terms, COMBAT_PAGE)


def needs_skill(attack: Attack, stance: str, rules: Rulebook = STANDARD) -> bool:
    """Whether the target answers with a Skill instead of its Defence."""
    return rules[ATTACKS][attack.manoeuvre].goal == "disarm" or manoeuvre(stance, rules).counters == attack.kind


def defence_pool(attack: Attack, target: Fighter, guard: Guard = _ORDINARY, rules: Rulebook = STANDARD) -> Pool:
    move, stance = rules[ATTACKS][attack.manoeuvre], manoeuvre(guard.manoeuvre, rules)
    circumstances = Term(_("Circonstances"), checked_modifier(guard.modifier))
    earlier = whole(guard.earlier_attacks, _("Attaques déjà subies"), 0, LARGEST) if rules.defence_wears else 0
    terms = [
        Term(stance.name, stance.defence),
        Term(_("Taille de la cible"), size_row(target.size, rules).combat, "H40"),
        Term(_("Couvert"), rules[COVER][guard.cover].modifier, "H29"),
        Term(_("Attaques déjà subies"), -earlier * rules.figure(COMBAT_FIGURES, "repeated"), "H19"),
        circumstances,
    ]
    if needs_skill(attack, guard.manoeuvre, rules):
        if guard.skill is None:
            raise ExilError(_("Il faut le niveau de la Compétence que la cible oppose à cette attaque."))
        skill = whole(guard.skill, _("Compétence de la cible"), 0, LARGEST)
        if move.goal == "disarm":
            return summed(_("Compétence de la cible"), skill, [circumstances], COMBAT_PAGE, "H26")
        return summed(stance.name, skill, terms, COMBAT_PAGE, "H21")
    passive, active = target.body + target.armour, target.dexterity
    lost = [
        Term(_("Sans Défense passive"), -passive if move.touches else 0, "H20"),
        Term(_("Sans Défense active"), -active if stance.exposes else 0),
    ]
    return summed(_("Défense"), passive + active, lost + terms, COMBAT_PAGE)


def strike(
    attack: Attack, target: Fighter, guard: Guard = _ORDINARY, *, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Blow:
    """The attacker's dice are rolled first."""
    source, move = parity_dice(dice), rules[ATTACKS][attack.manoeuvre]
    offence, defence = attack_pool(attack, target, guard, rules), defence_pool(attack, target, guard, rules)
    hits, saves = roll(offence.size, _("Attaque"), dice=source), roll(defence.size, _("Défense"), dice=source)
    lead = hits - saves
    success, damage = lead > _to_beat(move, target), _damage(move, lead)
    compared = _("Succès : {hits} contre {saves}, soit un écart de {lead:+}.", hits=hits, saves=saves, lead=lead)
    steps = [*offence.steps, *defence.steps, step(compared, ruling=None if lead else "H4")]
    if move.touches:
        steps.append(step(_("L'écart doit dépasser la Force, qui vaut {level}.", level=target.strength), ruling="H20"))
    hurt = wound(target, damage, lethal=attack.lethal, rules=rules) if damage else None
    if hurt:
        outcome = damage_text(damage, lethal=attack.lethal)
    else:
        outcome = _ACHIEVED[move.goal] if success else _("L'attaque reste sans effet.")
    return Blow(lead, success, damage, hurt, outcome, (*steps, *(hurt.steps if hurt else ())))


def attack_odds(attack: Attack, target: Fighter, guard: Guard = _ORDINARY, rules: Rulebook = STANDARD) -> AttackOdds:
    move = rules[ATTACKS][attack.manoeuvre]
    leads = lead_odds(attack_pool(attack, target, guard, rules).size, defence_pool(attack, target, guard, rules).size)
    damage = leads.map(lambda lead: _damage(move, lead))
    down = dead = Fraction(0)
    for amount in sorted(damage):
        hurt = wound(target, amount, lethal=attack.lethal, rules=rules)
        if hurt.condition.state == "dead":  # and so is any heavier blow
            dead = damage.chance(amount.__le__)
            break
        if hurt.knockout or hurt.condition.state == "unconscious":
            down += damage[amount]
    return AttackOdds(leads.chance(lambda lead: lead > _to_beat(move, target)), damage, down + dead, dead)


def _to_beat(move: Manoeuvre, target: Fighter) -> int:
    return target.strength if move.touches else 0


def _damage(move: Manoeuvre, lead: int) -> int:
    return max(lead, 0) if move.goal == "wound" else 0


def _manoeuvre_terms(attack: Attack, target: Fighter, guard: Guard, rules: Rulebook) -> list[Term]:
    key = rules[ATTACKS].key(attack.manoeuvre)
    move = rules[ATTACKS][key]
    if move.unknown_penalty:
        if attack.penalty is None:
            raise ExilError(_("La source ne donne pas le malus de « {name} » : indiquez le vôtre.", name=move.name))
        return [Term(_("Malus fixé par le meneur"), -whole(attack.penalty, _("Malus"), 0, LARGEST), move.rulings[0])]
    if move.against_size:
        return [Term(_("Taille de la cible à saisir"), -target.size, "H20")]
    if key == "strafe":
        return [Term(_("Écart entre les cibles"), strafe_modifier(attack.gap, rules), "H25")]
    if key == "trip" and guard.many_legs:
        return [Term(_("Quatre pattes ou plus"), -rules.figure(COMBAT_FIGURES, "many_legs"))]
    return []


def _range_terms(attack: Attack, rules: Rulebook) -> list[Term]:
    if attack.metres is None:
        return []
    if attack.kind != "ranged" or attack.weapon_range is None:
        raise ExilError(_("Une distance ne vaut que pour un tir, avec la portée de l'arme."))
    row = range_row(attack.metres, attack.weapon_range, attack.firearm, rules)
    if isinstance(row, Range):
        return [Term(row.name, row.modifier)]
    return [Term(_("Bout portant"), row.modifier, "H28")]
