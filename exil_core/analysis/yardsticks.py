"""A fixed set of ordinary situations, by which one reading of the rules is weighed against another."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from exil_core.engine.odds import Distribution, odds
from exil_core.rules.actions.cooperation import cooperate
from exil_core.rules.actions.opposition import Side
from exil_core.rules.actions.opposition_chances import opposition_odds
from exil_core.rules.character import Character
from exil_core.rules.checks import check_odds
from exil_core.rules.combat import potential, shoot, strike
from exil_core.rules.combat.firing import SingleShot
from exil_core.rules.combat.passes import FATAL_SHOT, fatal_shot_kills
from exil_core.rules.health import fight_penalty, full_pds, health, wounded
from exil_core.rules.health.hazards import fall
from exil_core.rules.health.shocks import shock_odds
from exil_core.rules.prices import climb_cost
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.teaching import teaching_odds
from exil_core.text import Text, _

Measure = Callable[[Rulebook], Fraction | int]


class Yardstick(NamedTuple):
    label: Text
    measure: Measure
    is_chance: bool


def chance(label: Text, measure: Measure) -> Yardstick:
    return Yardstick(label, measure, is_chance=True)


def amount(label: Text, measure: Measure) -> Yardstick:
    return Yardstick(label, measure, is_chance=False)


def _someone(rules: Rulebook, level: int = 9, **gear: Any) -> Character:
    talents = dict.fromkeys(("Escrimeur", "Tireur", "Acrobate", "Orateur"), level)
    return Character("Jarc", talents, rules=rules, **gear)


def _blow(rules: Rulebook, poff: int, pdef: int, **worn: Any) -> Distribution[int]:
    attacker, defender = _someone(rules, weapon="Rapière"), _someone(rules, **worn)
    return odds(lambda dice: strike(attacker, defender, poff=poff, pdef=pdef, dice=dice, rules=rules).damage)


def _shot(rules: Rulebook, weapon: str, metres: int, event: Callable[[SingleShot], object], level: int = 9) -> Fraction:
    shooter, target = _someone(rules, level, weapon=weapon), _someone(rules, player=True)
    poff = potential(shooter, rules=rules).pc
    fired = partial(shoot, shooter, target, poff=poff, metres=metres, pdef=3, rules=rules)
    return odds(lambda dice: bool(event(fired(dice=dice)))).chance()


def _kills(rules: Rulebook) -> Fraction:
    victim = _someone(rules, pds=5)
    return _blow(rules, 6, 3).chance(lambda damage: not health(wounded(victim, damage, rules), rules).alive)


def _cooperation(rules: Rulebook) -> Fraction:
    return odds(lambda dice: cooperate([Side(8), Side(8)], dice=dice, rules=rules).margin).mean()


def _fatal_shot(rules: Rulebook) -> Fraction:
    lethal = fatal_shot_kills(_someone(rules, player=True), rules)
    return _shot(
        rules, "Fusil militaire", 10, lambda shot: lethal and any(p.key == FATAL_SHOT for p in shot.passes), 12
    )


def _fall(rules: Rulebook) -> Fraction:
    return odds(lambda dice: fall(_someone(rules), 6, dice=dice, rules=rules).damage).mean()


def _climb(attribute: str, learning: str, goal: int) -> Measure:
    return lambda rules: climb_cost(1, goal, attribute=attribute, learning=learning, rules=rules)


YARDSTICKS = (
    chance(_("Réussir un jet de niveau 9"), lambda rules: check_odds(9, rules=rules)),
    chance(_("Gagner une opposition à 11 contre 9"), lambda rules: opposition_odds([11, 9], rules=rules).wins[0]),
    chance(_("Finir à égalité une opposition à 6 contre 6"), lambda rules: opposition_odds([6, 6], rules=rules).tie),
    amount(_("Marge moyenne d'une coopération entre deux niveaux 8"), _cooperation),
    amount(_("Dommages moyens d'une rapière, Poff 6 contre Pdef 3"), lambda rules: _blow(rules, 6, 3).mean()),
    amount(
        _("Dommages moyens d'une rapière sur une cuirasse de fantassin, Poff 9 contre Pdef 3"),
        lambda rules: _blow(rules, 9, 3, armour="Cuirasse de fantassin exiléen").mean(),
    ),
    amount(
        _("Dommages moyens d'une rapière contre un pavois scov, Poff 9 contre Pdef 3"),
        lambda rules: _blow(rules, 9, 3, shield="Pavois scov").mean(),
    ),
    chance(_("Tuer d'un coup de rapière un blessé à 5 PdS, Poff 6 contre Pdef 3"), _kills),
    chance(
        _("Blesser à 30 m avec une arbalète, Tireur 9"),
        lambda rules: _shot(rules, "Arbalète", 30, lambda shot: shot.damage),
    ),
    chance(
        _("Blesser à 8 m avec un pistolet à aiguilles, Tireur 9"),
        lambda rules: _shot(rules, "Pistolet à aiguilles", 8, lambda shot: shot.damage),
    ),
    chance(
        _("Tirer sur la table des incidents, au revolver à 20 m, Tireur 9"),
        lambda rules: _shot(rules.but(stray_shots=False), "Revolver d'ordonnance", 20, lambda shot: shot.mishap),
    ),
    chance(
        _("Tirer sur la table des tirs perdus, au revolver à 20 m, Tireur 9"),
        lambda rules: _shot(rules, "Revolver d'ordonnance", 20, lambda shot: shot.stray),
    ),
    chance(_("Pouvoir tuer net un personnage joueur, au fusil militaire à 10 m, Tireur 12"), _fatal_shot),
    amount(
        _("Malus au combat d'un Physique Moyen à qui il reste les trois quarts de ses PdS"),
        lambda rules: fight_penalty(_someone(rules, pds=full_pds("Moy", rules) * 3 // 4), rules=rules),
    ),
    chance(_("Résister à un choc de 4, avec un Physique Moyen"), lambda rules: shock_odds(_someone(rules), 4, rules)),
    amount(_("Dommages moyens d'une chute de 6 m, Acrobate 9"), _fall),
    chance(
        _("Apprendre d'un professeur de niveau 14"),
        lambda rules: teaching_odds(_someone(rules, 14), _someone(rules, 4), "Escrimeur", rules=rules),
    ),
    amount(_("Prix des niveaux 1 à 20 : Attribut Moyen, apprentissage modéré"), _climb("Moy", "modéré", 20)),
    amount(_("Prix des niveaux 1 à 20 : Attribut Bon, apprentissage modéré"), _climb("Bon", "modéré", 20)),
    amount(_("Prix des niveaux 1 à 13 : Attribut Excellent, apprentissage facile"), _climb("Exc", "facile", 13)),
)
