"""One shot: its dice, and the harm that its margin does."""

from dataclasses import dataclass
from typing import NamedTuple

from exil_core.companions.uchronia.actions import Attempt, Band, attempt, band_of, passes, threshold_of
from exil_core.companions.uchronia.arms import (
    BURSTS,
    CHAPTER,
    Firearm,
    Missile,
    Weapon,
    find_weapon,
    is_thrown,
    most_assets,
    optimal_range,
)
from exil_core.companions.uchronia.distances import distance_rank
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import BASICS, Hand, Part, circumstances, counted, gather, total_odds
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.companions.uchronia.wounds import Harm, harm_of, harm_text
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Figure, Rows
from exil_core.engine.trace import Step, Steps
from exil_core.text import _

WORST_VISIBILITY = 2

DAMAGE = DATA.table("shot_damage", Band, ("serious", "grave", "fatal"))
BUCKSHOT = DATA.table("buckshot_damage", Band, ("light", "serious", "grave", "fatal"))
MODIFIERS = DATA.table("shot_modifiers", Figure, ("close", "far", "aimed", "running", "visibility", "cover", "awkward"))


@dataclass(frozen=True)
class Shot:
    """`distance` is a band's name, or metres. `awkward` is an unbalanced knife or an unfamiliar exotic weapon.

    `targets` is for a burst, rolled once for each; `optimal` for a weapon whose range the original does not give.
    """

    weapon: str = "Revolver"
    distance: str | float = "Moyenne"
    assets: int = 0
    hero: bool = False
    penalty: int = 0
    modifier: int = 0
    aimed: bool = False
    running: bool = False
    visibility: int = 0
    cover: bool = False
    awkward: bool = False
    targets: int = 1
    optimal: str | None = None


class Hit(NamedTuple):
    """A shot may hit and do no harm: buckshot that only grazes."""

    hit: bool
    harm: Harm | None


class Fired(NamedTuple):
    hit: bool
    harm: Harm | None
    attempt: Attempt
    steps: Steps


def shot_threshold(weapon: Weapon, rules: Rulebook = STANDARD) -> int:
    return threshold_of("epreuve" if isinstance(weapon, Firearm) else "prouesse", rules)


def in_range(shot: Shot, rules: Rulebook = STANDARD) -> bool:
    return _bands_over(shot, find_weapon(shot.weapon, rules), rules) <= rules.bands_beyond


def shot_hand(shot: Shot, rules: Rulebook = STANDARD) -> Hand:
    weapon = find_weapon(shot.weapon, rules)
    if not in_range(shot, rules):
        raise ExilError(_("{name} : la cible est hors de portée.", name=weapon.name))
    murk = counted(shot.visibility, _("Mauvaise visibilité"), WORST_VISIBILITY)
    scene = [
        *_range_parts(shot, weapon, rules),
        Part(_("visibilité"), murk * rules.figure(MODIFIERS, "visibility")),
        Part(_("couvert"), shot.cover * rules.figure(MODIFIERS, "cover")),
        circumstances(shot.modifier),
    ]
    if isinstance(weapon, Firearm) and weapon.bursts:
        bursts = list(rules[BURSTS].values())
        base = bursts[whole(shot.targets, _("Cibles"), 1, len(bursts)) - 1].dice
        return gather(_("Rafale"), base, scene, shot.hero and rules.burst_bonus, CHAPTER)
    if shot.targets != 1:
        raise ExilError(_("Seule une mitrailleuse vise plusieurs cibles à la fois."))
    parts = [*_shooter_parts(shot, weapon, rules), *scene]
    return gather(_("Tir"), rules.figure(BASICS, "base"), parts, shot.hero, CHAPTER)


def shoot(shot: Shot, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Fired:
    """The target's resistance test is `wounds.resist`."""
    weapon, hand = find_weapon(shot.weapon, rules), shot_hand(shot, rules)
    rolled = attempt(hand.pool, shot_threshold(weapon, rules), purpose=_("Tir"), dice=dice, rules=rules)
    harm = _harm(weapon, rolled.margin, rules) if rolled.success else None
    steps = [hand.step, *rolled.steps]
    if rolled.success:
        text = _("Le tir porte : {harm}.", harm=harm_text(harm)) if harm else _("La cible n'est qu'égratignée.")
        steps.append(Step(text, CHAPTER, _damage_ruling(weapon)))
    elif rolled.degree == "catastrophe":
        steps.append(Step(_("Le Chroniqueur peut faire atteindre une autre cible."), CHAPTER))
    if isinstance(weapon, Missile) and weapon.stuns and not rolled.success:
        steps.append(Step(_("L'arme revient à son lanceur."), CHAPTER, "U29"))
    if isinstance(weapon, Firearm) and weapon.recoil:
        text = _("Au tour suivant, le recul ôte un dé d'adresse à qui n'est ni Colosse ni Chasseur Aguerri.")
        steps.append(Step(text, CHAPTER))
    return Fired(rolled.success, harm, rolled, tuple(steps))


def shot_odds(shot: Shot, *, rules: Rulebook = STANDARD) -> Distribution[Hit]:
    weapon, pool = find_weapon(shot.weapon, rules), shot_hand(shot, rules).pool
    needed = shot_threshold(weapon, rules)
    bands = _damage_bands(weapon, rules)
    margins = total_odds(pool, lambda total: bands.band(total - needed).lowest if passes(pool, total, needed) else None)
    return margins.map(lambda margin: Hit(False, None) if margin is None else Hit(True, _harm(weapon, margin, rules)))


def _damage_bands(weapon: Weapon, rules: Rulebook) -> Rows[Band]:
    return rules[BUCKSHOT if isinstance(weapon, Firearm) and weapon.buckshot else DAMAGE]


def _harm(weapon: Weapon, margin: int, rules: Rulebook) -> Harm | None:
    severity = band_of(_damage_bands(weapon, rules), margin)
    if isinstance(weapon, Firearm):
        return harm_of("firearm", severity, rules)
    if weapon.stuns:
        return harm_of("blunt", "serious", rules)
    source = "blunt" if weapon.stones and not rules.stones_wound else "missile"
    return harm_of(source, severity, rules)


def _damage_ruling(weapon: Weapon) -> str | None:
    if isinstance(weapon, Firearm):
        return "U21" if weapon.buckshot else "U23" if weapon.bursts else None
    return "U29" if weapon.stuns else "U27" if weapon.stones else "U26"


def _bands_over(shot: Shot, weapon: Weapon, rules: Rulebook) -> int:
    rank = distance_rank(shot.distance, rules)
    # At the nearest band no range can be exceeded, so an unknown one is not needed.
    return rank and rank - distance_rank(optimal_range(weapon, shot.optimal), rules)


def _range_parts(shot: Shot, weapon: Weapon, rules: Rulebook) -> list[Part]:
    rank = distance_rank(shot.distance, rules)
    far = Part(_("distance"), (_bands_over(shot, weapon, rules) > 0) * rules.figure(MODIFIERS, "far"), "U17")
    if isinstance(weapon, Missile):
        return [far]
    close = weapon.close is not None and rank <= distance_rank(weapon.close, rules)
    return [
        far,
        Part(_("portée avantageuse"), close * rules.figure(MODIFIERS, "close")),
        Part(_("gerbe à bout portant"), 0 if rank else weapon.point_blank),
        Part(_("calibre"), weapon.dice),
    ]


def _shooter_parts(shot: Shot, weapon: Weapon, rules: Rulebook) -> list[Part]:
    if shot.aimed and shot.running:
        raise ExilError(_("On ne peut pas ajuster son tir en courant."))
    if shot.aimed and is_thrown(weapon):
        raise ExilError(_("Une arme de jet ne permet pas d'ajuster son tir."))
    awkward = shot.awkward and isinstance(weapon, Missile) and (weapon.exotic or weapon.needs_balance)
    return [
        Part(_("Atouts"), counted(shot.assets, _("Atouts de tir"), most_assets(weapon))),
        Part(_("tir ajusté"), shot.aimed * rules.figure(MODIFIERS, "aimed"), "U19"),
        Part(_("course"), shot.running * rules.figure(MODIFIERS, "running")),
        Part(_("dommages subis"), -counted(shot.penalty, _("Pénalités"))),
        Part(_("arme mal en main"), awkward * rules.figure(MODIFIERS, "awkward")),
    ]
