"""One attack: the two pools, who lands, and what the blow does."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from exil_core.companions.mir.distances import CONTACT, range_dice
from exil_core.companions.mir.equipment import ARMOURS, Weapon
from exil_core.companions.mir.fighters import COMBAT_FIGURES, Cover, Fighter
from exil_core.companions.mir.folder import COMBAT_PAGE, GEAR_PAGE
from exil_core.companions.mir.pools import LARGEST, SIDES, Roll, pool_size, roll
from exil_core.companions.mir.rulebook import STANDARD, Rulebook
from exil_core.companions.mir.wounds import GRAVE, knocked_out, penalty, severity
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, whole
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, joined

MOST_TARGETS = 20

# The 12s of a critical (0 without one), then the successes: the greater rank wins.
Rank = tuple[int, int]
# Why a pool changes, by how many dice, and the ruling behind it.
_Part = tuple[Text | str, int, str | None]


@dataclass(frozen=True)
class Attack:
    attacker: Fighter
    targets: tuple[Fighter, ...]
    allies: int = 0
    distance: str = CONTACT

    def __post_init__(self) -> None:
        if not isinstance(self.targets, tuple | list):
            raise ExilError(_("Cibles : donnez-en la liste, même s'il n'y en a qu'une."))
        whole(len(self.targets), _("Nombre de cibles"), 1, MOST_TARGETS)
        whole(self.allies, _("Alliés"), 0, LARGEST)
        if knocked_out(self.attacker.wounds):
            raise ExilError(_("Un personnage inconscient ne peut pas attaquer."))


class Hit(NamedTuple):
    """`wound` is the aggravations of the Wound that a critical forces."""

    damage: int
    wound: int | None = None
    shield_broken: bool = False

    def fells(self, health: int) -> bool:
        """Whether it ends the fight of someone who takes its damage on Health."""
        return self.damage >= health or self.wound == GRAVE


class Edge(NamedTuple):
    """What one fighter's weapon can do to another, whatever the dice."""

    damage: int
    cover: Cover
    maiming: int
    breaks_shield: bool

    def hit(self, rank: Rank, rules: Rulebook) -> Hit:
        twelves, successes = rank
        damage = max(successes + self.damage - self.cover.value, 0)
        if not twelves:
            return Hit(damage)
        if self.breaks_shield:
            return Hit(0, shield_broken=True)
        extra = twelves - rules.figure(COMBAT_FIGURES, "critical")
        wound = min(rules.critical_aggravations + extra + self.maiming, GRAVE)
        return Hit(damage if rules.critical_adds_damage else 0, wound)


class Engagement(NamedTuple):
    """All that is settled before the dice. For each target: the blow it risks, and the one it may return."""

    attack_pool: int
    defence_pool: int
    blows: tuple[Edge | None, ...]
    ripostes: tuple[Edge | None, ...]
    shot: bool
    steps: Steps

    def tie(self, rank: Rank, rules: Rulebook) -> tuple[bool, bool, str | None]:
        """On equal ranks: whether the attack lands, whether the riposte does, and the ruling that says so."""
        if rank[0] and not rules.level_criticals_land:
            return False, False, "M3"
        if self.shot:
            return rules.tied_shot_hits, False, "M5"
        if not rank[1] and not rules.blank_tie_hurts:
            return False, False, "M4"
        if len(self.blows) > 1:
            return rules.group_tie_hits, True, "M14"
        return True, True, "M3" if rank[0] else None if rank[1] else "M4"


class Exchange(NamedTuple):
    """For each target: the hit that it takes, and the one that it deals. None is no hit."""

    dealt: tuple[Hit | None, ...]
    taken: tuple[Hit | None, ...]
    steps: Steps

    @property
    def damage_taken(self) -> int:
        return sum(hit.damage for hit in self.taken if hit)


def rank_of(rolled: Roll, critical: int) -> Rank:
    """`critical` is the number of 12s that a critical takes."""
    return (rolled.twelves if rolled.twelves >= critical else 0, rolled.successes)


def engage(attack: Attack, rules: Rulebook = STANDARD) -> Engagement:
    attacker, targets = attack.attacker, attack.targets
    weapon = attacker.held(rules)
    far, shot = range_dice(weapon, attack.distance, rules), weapon.range is not None
    if far is None:
        nothing = (None,) * len(targets)
        too_far = Step(_("La cible est hors d'atteinte."), GEAR_PAGE, "M11" if shot else None)
        return Engagement(0, 0, nothing, nothing, shot, (too_far,))
    parts: list[_Part] = [
        (_("Rapide"), weapon.quick, None),
        (_("Alliés"), attack.allies * rules.figure(COMBAT_FIGURES, "ally"), "M15"),
        (_("Blessures sans bandage"), -penalty(attacker.wounds, rules), None),
    ]
    pool = pool_size(attacker.pool + _total(parts))
    steps = [Step(_("Compétence de l'attaquant : {pool}D.", pool=attacker.pool), COMBAT_PAGE), *_explained(parts)]
    defence, working = _defence(targets, weapon, far, rules)
    blows = tuple(_edge(attacker, weapon, target, rules) for target in targets)
    ripostes = tuple(
        None if shot or target.defenceless else _edge(target, target.in_melee(rules), attacker, rules)
        for target in targets
    )
    if not shot and any(target.held(rules).range and not target.defenceless for target in targets):
        working.append(Step(_("Pris au corps-à-corps, un tireur ne riposte qu'à mains nues."), GEAR_PAGE, "M27"))
    return Engagement(pool, defence, blows, ripostes, shot, (*steps, *working))


def strike(attack: Attack, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Exchange:
    """A blow or a shot. The attacker's dice come first, then the Defence's."""
    set_up, source = engage(attack, rules), as_dice(dice, SIDES)
    if not any(set_up.blows):
        return Exchange((None,) * len(attack.targets), (None,) * len(attack.targets), set_up.steps)
    offence = roll(set_up.attack_pool, _("Attaque"), dice=source, rules=rules)
    defence = roll(set_up.defence_pool, _("Défense"), dice=source, rules=rules)
    own, other = (rank_of(rolled, rules.figure(COMBAT_FIGURES, "critical")) for rolled in (offence, defence))
    lands, returns, ruling = set_up.tie(own, rules) if own == other else (own > other, own < other, None)
    counted = _(
        "Succès : {offence} sur {attack}D en attaque, {defence} sur {guard}D en Défense.",
        offence=offence.successes,
        attack=set_up.attack_pool,
        defence=defence.successes,
        guard=set_up.defence_pool,
    )
    steps = [*set_up.steps, Step(counted, COMBAT_PAGE)]
    if not all(target.defenceless for target in attack.targets):
        steps.append(_winner(own, other, set_up.shot, ruling))
    blows = [
        edge if lands or target.defenceless else None for edge, target in zip(set_up.blows, attack.targets, strict=True)
    ]
    ripostes = [edge if returns else None for edge in set_up.ripostes]
    for who, edges, rank in ((_("Coup porté"), blows, own), (_("Riposte"), ripostes, other)):
        steps += [step for edge in dict.fromkeys(edges) if edge for step in _harm(who, edge, rank, rules)]
    dealt = tuple(edge.hit(own, rules) if edge else None for edge in blows)
    taken = tuple(edge.hit(other, rules) if edge else None for edge in ripostes)
    if len(each := [hit.damage for hit in taken if hit]) > 1:
        summed = _("Les ripostes s'additionnent : {each} = {total}.", each=joined(each, " + "), total=sum(each))
        steps.append(Step(summed, COMBAT_PAGE))
    return Exchange(dealt, taken, tuple(steps))


def _defence(targets: tuple[Fighter, ...], weapon: Weapon, far: int, rules: Rulebook) -> tuple[int, list[Step]]:
    guards = [_guard(target, weapon, rules) for target in targets if not target.defenceless]
    steps = []
    if len(guards) < len(targets):
        steps.append(Step(_("Une cible sans défense est touchée d'office et ne riposte pas."), COMBAT_PAGE, "M13"))
    if not guards:
        return 0, steps
    best, working = max(guards, key=lambda guard: guard[0])
    parts: list[_Part] = [
        (_("Cibles supplémentaires"), (len(targets) - 1) * rules.figure(COMBAT_FIGURES, "extra_target"), None),
        (_("Tir au-delà de la portée"), far, "M11"),
    ]
    return pool_size(best + _total(parts)), [*steps, *working, *_explained(parts)]


def _guard(target: Fighter, weapon: Weapon, rules: Rulebook) -> tuple[int, list[Step]]:
    longer = 0 if weapon.range else target.in_melee(rules).reach - weapon.reach
    armour = rules[ARMOURS][target.armour]
    parts: list[_Part] = [
        (armour.name, armour.defence, None),
        (_("Allonge"), ((longer > 0) - (longer < 0)) * rules.figure(COMBAT_FIGURES, "reach"), "M9"),
        (_("Blessures sans bandage"), -penalty(target.wounds, rules), None),
    ]
    pool, least = target.defence + _total(parts), rules.figure(COMBAT_FIGURES, "least_defence")
    steps = [Step(_("Défense de la cible : {pool}D.", pool=target.defence), COMBAT_PAGE), *_explained(parts)]
    if pool < least:
        steps.append(Step(_("La Défense ne descend pas sous {least}D.", least=least), COMBAT_PAGE, "M12"))
    return max(pool, least), steps


def _edge(striker: Fighter, weapon: Weapon, struck: Fighter, rules: Rulebook) -> Edge:
    breaks = striker.aims_at_shield and weapon.breaks_shields and struck.has_shield(rules)
    return Edge(striker.damage(weapon), struck.cover(weapon, rules), weapon.maiming, breaks)


def _total(parts: list[_Part]) -> int:
    return sum(part[1] for part in parts)


def _explained(parts: list[_Part]) -> list[Step]:
    return [Step(_("{why} : {dice:+}D.", why=why, dice=dice), COMBAT_PAGE, key) for why, dice, key in parts if dice]


def _winner(own: Rank, other: Rank, shot: bool, ruling: str | None) -> Step:
    if own == other:
        return Step(_("Les deux jets sont à égalité."), COMBAT_PAGE, ruling)
    if own > other:
        return Step(_("Critique : l'attaque l'emporte.") if own[0] else _("L'attaque l'emporte."), COMBAT_PAGE)
    if shot:
        return Step(_("Le tir est manqué, sans risque pour le tireur."), COMBAT_PAGE, "M6" if other[0] else None)
    return Step(_("Critique : la Défense l'emporte.") if other[0] else _("La Défense l'emporte."), COMBAT_PAGE)


def _harm(who: Text, edge: Edge, rank: Rank, rules: Rulebook) -> Iterator[Step]:
    hit = edge.hit(rank, rules)
    if hit.shield_broken:
        yield Step(_("{who} : le critique sert à détruire le bouclier.", who=who), GEAR_PAGE, "M21")
        return
    if hit.wound is None or rules.critical_adds_damage:
        yield from _covered(edge.cover)
        total = _(
            "{who} : {successes} (succès) + {weapon} (arme) − {armour} (armure), soit {damage} en dégâts.",
            who=who,
            successes=rank[1],
            weapon=edge.damage,
            armour=edge.cover.value,
            damage=hit.damage,
        )
        yield Step(total, COMBAT_PAGE, "M2" if hit.wound is not None else None if hit.damage else "M7")
    if hit.wound is not None:
        if edge.maiming:
            yield Step(_("Mutilante : {more:+} aux aggravations.", more=edge.maiming), GEAR_PAGE)
        yield Step(_("Effet du critique : {wound}.", wound=severity(hit.wound, rules).name), COMBAT_PAGE, "M1")


def _covered(cover: Cover) -> Iterator[Step]:
    if cover.held:
        yield Step(_("Protection : {held:+} à la Valeur d'Armure.", held=cover.held), GEAR_PAGE)
    if cover.value > cover.worn + cover.held:
        text = _("Contre une arme Naturelle, la Valeur d'Armure passe à {value}.", value=cover.value)
        yield Step(text, GEAR_PAGE, "M20" if cover.held else None)
