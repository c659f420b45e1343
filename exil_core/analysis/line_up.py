"""Who takes part in an encounter, how each side fights, and what every possible attack can do."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from exil_core.analysis.attacks import Attack, Hit, Way, melee_ways, shot_ways
from exil_core.analysis.stamina import kept_split, living_pds, stages
from exil_core.engine.errors import ExilError, flag, of_kind, one_of, real, whole
from exil_core.rules.character import Character
from exil_core.rules.checks import checked_modifier
from exil_core.rules.combat.armament import arms, protection, striking_weapon
from exil_core.rules.combat.damage import Terms, damage_terms
from exil_core.rules.combat.figures import checked_poff
from exil_core.rules.combat.firing import burst_targets
from exil_core.rules.combat.passes import fatal_shot_kills
from exil_core.rules.combat.ranges import FARTHEST, minimum_margin, range_band, shot_target
from exil_core.rules.combat.splits import Potential, Split, shielded_pdef
from exil_core.rules.health import STATES
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _

MOST_PER_SIDE = 30
USUAL_METRES = 10

TARGETS = {
    "facing": _("Chacun son vis-à-vis"),
    "random": _("Au hasard"),
    "weakest": _("Tous sur celui qui a le moins de PdS"),
    "strongest": _("Tous sur le plus haut PC"),
}
SPLITS = {
    "given": _("Le Poff indiqué, sinon la moitié du PC"),
    "even": _("La moitié du PC en Poff"),
    "bold": _("Les trois quarts du PC en Poff"),
    "all_in": _("Tout en Poff"),
    "wary": _("Un quart du PC en Poff"),
}
_QUARTERS = {"wary": 1, "bold": 3, "all_in": 4}


@dataclass(frozen=True)
class Participant:
    """A character as the encounter finds it.

    `poff` is kept under the "given" splits, and `modifier` is the situation's effect on the PC. A shooter fires from
    `metres` away with `rounds` left (None is a full magazine). `carried` is the wound penalty that the fight began
    with, for adrenaline, if it has already begun. One who is `busy` loses the first action, and `engaged` is the
    position in the other side of a foe already in contact with a shooter.
    """

    character: Character
    _: KW_ONLY
    poff: int | None = None
    modifier: int = 0
    metres: float = USUAL_METRES
    rounds: int | None = None
    jammed: bool = False
    carried: int | None = None
    busy: bool = False
    engaged: int | None = None

    def __post_init__(self) -> None:
        of_kind(self.character, "Participant(character)", Character)
        flag(self.jammed, "Participant(jammed)")
        flag(self.busy, "Participant(busy)")
        if self.engaged is not None:
            whole(self.engaged, _("Adversaire au contact"), 0, MOST_PER_SIDE - 1)


@dataclass(frozen=True, kw_only=True)
class Tactics:
    """How a side fights: a key of `TARGETS`, one of `SPLITS`, and the state of health at which its fighters flee."""

    targets: str = "facing"
    splits: str = "given"
    flees_at: str | None = "grave"

    def __post_init__(self) -> None:
        one_of(self.targets, _("Choix des cibles"), TARGETS)
        one_of(self.splits, _("Répartition du PC"), SPLITS)
        one_of(self.flees_at, _("État de santé qui fait fuir"), (*STATES[1:], None))

    def split(self, now: Potential, given: int | None) -> Split:
        if self.splits in _QUARTERS:
            return now.fitted(now.pc * _QUARTERS[self.splits] // 4)
        return kept_split(now, given if self.splits == "given" else None)

    def flees(self, state: str) -> bool:
        return self.flees_at is not None and STATES.index(state) >= STATES.index(self.flees_at)


Side = Sequence[Character | Participant]


class Result(NamedTuple):
    way: Way
    hit: Hit


class Aim:
    """An attack before it meets a Pdef. In one encounter, those of the same `kind` have the same results."""

    def __init__(self, attacker: "Entrant", target: "Entrant", poff: int, ranged: bool) -> None:
        self._rules, self._fragile, self._ranged = attacker.rules, attacker.arms.weapon.jams_on_twelve, ranged
        self._poff, self._needed = shot_target(poff, attacker.band, rules=self._rules) if ranged else (poff, 0)
        self._attack = Attack(self._poff, attacker.terms(target, ranged), target.character, ranged, self._rules)
        self.kind = (*self._attack.kind, ranged, self._needed, self._fragile)
        self._known: dict[int, tuple[Result, ...]] = {}

    def results(self, pdef: int) -> tuple[Result, ...]:
        """Against this Pdef, shield included."""
        if pdef not in self._known:
            self._known[pdef] = self._results(pdef)
        return self._known[pdef]

    def _results(self, pdef: int) -> tuple[Result, ...]:
        if self._ranged:
            pdef = minimum_margin(pdef=pdef, rules=self._rules)
        if self._ranged and self._poff:
            ways = shot_ways(self._needed, pdef, self._fragile, self._rules)
        else:
            ways = melee_ways(self._poff, pdef, self._fragile, self._rules)
        return tuple([Result(way, self._attack.hit(way.outcome, pdef)) for way in ways])


class Entrant:
    """A participant, checked, with its split at each stage of health. `band` is its range, or "" in a melee.

    `cover` is all that an attack asks of its target besides the Pdef, so a crowd makes only a few kinds of target.
    """

    def __init__(
        self, given: Character | Participant, tactics: Tactics, rules: Rulebook, kinds: dict[object, Aim]
    ) -> None:
        self._kinds = kinds  # one Aim of each kind, shared by the whole encounter
        self.given = given if isinstance(given, Participant) else Participant(given)
        self.character, self.rules = self.given.character, rules
        self.pds = living_pds(self.character, rules)
        carried = None if self.given.carried is None else checked_modifier(self.given.carried, _("Malus de blessure"))
        self.stages = stages(self.character, rules, carried, self.given.modifier)
        self.stage = next(index for index, stage in enumerate(self.stages) if self.pds in stage.pds)
        poff = None if self.given.poff is None else checked_poff(self.given.poff)
        self.splits = [tactics.split(stage.potential, poff) for stage in self.stages]
        self.pdefs = [shielded_pdef(self.character, split.pdef, rules)[0] for split in self.splits]
        self.arms = arms(self.character, rules)
        self.cover = protection(self.character, rules), fatal_shot_kills(self.character, rules)
        self._terms: dict[tuple[object, bool], Terms] = {}
        self._aims: dict[tuple[object, int, bool], Aim] = {}
        weapon, rounds = self.arms.weapon, self.given.rounds
        real(self.given.metres, _("Distance en mètres"), 0, FARTHEST)
        self.band = range_band(weapon, self.given.metres, rules) if weapon.ranged else ""
        bursts = rules.bursts and weapon.firearm and weapon.levels_per_burst_target
        self.burst_targets = burst_targets(self.character, rules=rules) if bursts else 1
        self.rounds = weapon.magazine
        if weapon.firearm and rounds is not None:
            self.rounds = whole(rounds, _("Munitions de {name}", name=self.character.name), 0, weapon.magazine)

    def aim(self, target: "Entrant", poff: int, *, ranged: bool) -> Aim:
        key = target.cover, poff, ranged
        if key not in self._aims:
            aim = Aim(self, target, poff, ranged)
            self._aims[key] = self._kinds.setdefault(aim.kind, aim)
        return self._aims[key]

    def terms(self, target: "Entrant", ranged: bool) -> Terms:
        key = target.cover, ranged
        if key not in self._terms:
            weapon = striking_weapon(self.arms, ranged=ranged, second_shot=False, rules=self.rules)
            self._terms[key] = damage_terms(self.character, target.character, self.rules, weapon)
        return self._terms[key]


def entrants(
    party: Side, foes: Side, tactics: Tactics | Sequence[Tactics] | None, rules: Rulebook
) -> tuple[list[list[Entrant]], list[Tactics]]:
    """Both sides and their tactics. Identical participants of a side share one Entrant."""
    both = list(tactics) if isinstance(tactics, Sequence) else [Tactics() if tactics is None else tactics] * 2
    if len(both) != 2 or not all(isinstance(one, Tactics) for one in both):
        raise ExilError(_("Tactique : donnez un Tactics pour les deux camps, ou un pour chacun."))
    sides, kinds = [], dict[object, Aim]()
    for side, way in zip((party, foes), both, strict=True):
        if not isinstance(side, Sequence) or isinstance(side, str):
            raise ExilError(_("Un camp est une liste de personnages."))
        whole(len(side), _("Nombre de combattants d'un camp"), 1, MOST_PER_SIDE)
        known: list[tuple[Character | Participant, Entrant]] = []
        for given in side:
            twin = next((one for same, one in known if same == given), None)
            known.append((given, twin or Entrant(given, way, rules, kinds)))
        sides.append([one for __, one in known])
    return sides, both
