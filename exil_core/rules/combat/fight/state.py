"""A fight as plain, immutable data. Everything refers to a combatant by its id, never by its name."""

from dataclasses import dataclass
from typing import Literal

from exil_core.engine.errors import ExilError
from exil_core.rules.character import Character
from exil_core.rules.equipment import Weapon
from exil_core.text import Text, _

NEUTRAL = "neutral"

Status = Literal["standing", "dead", "unconscious", "helpless", "fled", "yielded"]
Condition = Literal["prone", "entangled", "maimed"]
Place = Literal["main", "second", "stowed", "ground"]
EffectKind = Literal["confident", "hindered", "outpaced", "exposed", "misdirected", "stuck", "misfire"]

STATUS_NAMES: dict[Status, Text] = {
    "standing": _("Au combat"),
    "dead": _("Mort"),
    "unconscious": _("Inconscient"),
    "helpless": _("Mis en échec"),
    "fled": _("En fuite"),
    "yielded": _("S'est rendu"),
}
CONDITION_NAMES: dict[Condition, Text] = {
    "prone": _("À terre"),
    "entangled": _("Entravé"),
    "maimed": _("Main hors d'usage"),
}


@dataclass(frozen=True)
class Effect:
    """In force from round `first` to round `last`, or until something ends it. `name` is that of its cause.

    `other` is the foe whom a confident fighter faces, the foe who outpaces, or the ally whom a blow will hit.
    """

    kind: EffectKind
    name: str
    first: int
    last: int | None
    value: int = 0
    other: str | None = None


@dataclass(frozen=True)
class Carried:
    """One weapon. `rounds` is None for a full magazine, or none at all.

    `falling`: knocked away by a simultaneous blow, it drops once its owner has struck.
    """

    weapon: str | Weapon
    place: Place = "stowed"
    setting: int | None = None
    rounds: int | None = None
    jammed: bool = False
    ruined: bool = False
    stuck: bool = False
    falling: bool = False


@dataclass(frozen=True)
class Edge:
    """How many of this round's extra points against `foe` go into Poff."""

    foe: str
    poff: int


@dataclass(frozen=True, kw_only=True)
class Combatant:
    """`character` is the sheet and its PdS; what is in hand right now is in `weapons`."""

    id: str
    character: Character
    side: str
    hidden: bool = False
    status: Status = "standing"
    conditions: tuple[Condition, ...] = ()
    effects: tuple[Effect, ...] = ()
    weapons: tuple[Carried, ...] = ()
    shock_failures: int = 0
    # The wound penalty on entering the fight, and the one counted in this round's PC.
    carried_penalty: int = 0
    penalty: int = 0
    # The game master's modifier to the PC: position, morale, fatigue.
    modifier: int = 0
    pc: int = 0
    level: int = 0
    poff: int = 0
    pdef: int = 0
    # The last (Poff, Pdef) declared, whose proportions are kept when the PC changes.
    declared: tuple[int, int] | None = None
    locked: bool = False
    resplit: bool = False
    edges: tuple[Edge, ...] = ()
    turn: Literal["ready", "holding", "done"] = "ready"
    awarded: bool = False
    # Struck by a simultaneous blow: attacks whatever that blow did.
    committed: bool = False
    engaged: tuple[str, ...] = ()
    activity: str = "still"
    aim: int = 0
    aim_at: str | None = None

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def standing(self) -> bool:
        return self.status == "standing"

    @property
    def can_act(self) -> bool:
        return self.turn != "done" and (self.standing or self.committed)

    @property
    def disarmed(self) -> bool:
        return self.hand("main") is None and any(item.place == "ground" for item in self.weapons)

    @property
    def stuck(self) -> bool:
        return any(item.stuck for item in self.weapons)

    @property
    def jammed_hand(self) -> int | None:
        """Which of `weapons` is held and jammed, the main one first."""
        held = self.hand("main"), self.hand("second")
        return next((index for index in held if index is not None and self.weapons[index].jammed), None)

    def newly_stuck(self, round_: int) -> bool:
        """A weapon cannot be freed in the round that stuck it (C33)."""
        return any(effect.kind == "stuck" and effect.first > round_ for effect in self.effects)

    def hand(self, place: Place) -> int | None:
        """Which of `weapons` is held there."""
        return next((index for index, item in enumerate(self.weapons) if item.place == place), None)

    def under(self, kind: EffectKind, round_: int) -> list[Effect]:
        return [effect for effect in self.effects if effect.kind == kind and effect.first <= round_]

    def opposes(self, other: "Combatant") -> bool:
        return self.side != other.side


@dataclass(frozen=True)
class Fight:
    """Round 0 is the set-up. `order` lists everyone, and `ties` those of equal Poff, as they stand in it.

    `begun`: someone has acted this round. `settled` keeps how ties were broken, and `joined` numbers new ids.
    """

    round: int = 0
    combatants: tuple[Combatant, ...] = ()
    order: tuple[str, ...] = ()
    ties: tuple[tuple[str, ...], ...] = ()
    settled: tuple[tuple[str, ...], ...] = ()
    begun: bool = False
    over: bool = False
    joined: int = 0

    def __getitem__(self, who: str) -> Combatant:
        for combatant in self.combatants:
            if combatant.id == who:
                return combatant
        raise absent(who)

    @property
    def in_order(self) -> list[Combatant]:
        by_id = {combatant.id: combatant for combatant in self.combatants}
        return [by_id[who] for who in self.order]

    @property
    def actor(self) -> Combatant | None:
        """Whose turn it is; None when the round is spent. If all the others hold, the lowest comes first (C19)."""
        waiting = [combatant for combatant in self.in_order if combatant.can_act]
        if self.over or not self.round or not waiting:
            return None
        return next((combatant for combatant in waiting if combatant.turn == "ready"), waiting[-1])

    @property
    def sides_standing(self) -> list[str]:
        return list(dict.fromkeys(each.side for each in self.combatants if each.standing and each.side != NEUTRAL))


def absent(who: object) -> ExilError:
    return ExilError(_("Le combattant « {who} » n'est pas dans ce combat.", who=str(who)[:60]))
