"""A fighter's figures, the order of a turn, and what damage does to someone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from exil_core.companions.hollow_earth.folder import COMBAT_PAGE, DATA
from exil_core.companions.hollow_earth.pools import parity_dice, roll
from exil_core.companions.hollow_earth.rows import LARGEST, Amount, Marked, MarkedFigure, Modifier
from exil_core.companions.hollow_earth.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import one_of, whole
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, plural

MOST_DAMAGE = 999
CENTIMETRES = 100

step = partial(Step, chapter=COMBAT_PAGE)

State = Literal["standing", "unconscious", "dead"]
STATES = {"standing": _("conscient"), "unconscious": _("évanoui"), "dead": _("mort")}


@dataclass(frozen=True, kw_only=True)
class Size(Marked):
    size: Modifier
    combat: Modifier
    health: Modifier
    most: Amount
    height: str
    weight: str


SIZES = DATA.table("sizes", Size)
HEALTH_FIGURES = DATA.table("health_figures", MarkedFigure, ("death", "knockout", "prone", "knockback"))


def size_row(size: int, rules: Rulebook = STANDARD) -> Size:
    rows = {row.size: row for row in rules[SIZES].values()}
    return rows[one_of(size, _("Taille"), rows)]


@dataclass(frozen=True, kw_only=True)
class Fighter:
    """An Attribute left out is average. `lethal` and `non_lethal` are the damage taken so far."""

    body: int = 2
    dexterity: int = 2
    strength: int = 2
    intelligence: int = 2
    willpower: int = 2
    size: int = 0
    armour: int = 0
    lethal: int = 0
    non_lethal: int = 0

    def __post_init__(self) -> None:
        for level in (self.body, self.dexterity, self.strength, self.intelligence, self.willpower):
            whole(level, _("Attribut"), 0, LARGEST)
        whole(self.size, _("Taille"), -LARGEST, LARGEST)
        whole(self.armour, _("Armure"), 0, LARGEST)
        for damage in (self.lethal, self.non_lethal):
            whole(damage, _("Dommages"), 0, MOST_DAMAGE)

    @property
    def move(self) -> int:
        return self.strength + self.dexterity

    @property
    def initiative(self) -> int:
        return self.dexterity + self.intelligence

    @property
    def perception(self) -> int:
        return self.intelligence + self.willpower

    def health(self, rules: Rulebook = STANDARD) -> int:
        """When unhurt: however small, a creature starts on its feet."""
        return max(self.body + self.willpower + size_row(self.size, rules).health, 0)

    def outgrows_size(self, rules: Rulebook = STANDARD) -> bool:
        """Whether Body or Strength is more than its Size allows."""
        return max(self.body, self.strength) > size_row(self.size, rules).most


class Condition(NamedTuple):
    health: int
    state: State


@dataclass(frozen=True)
class Wound:
    """`knockout` is in minutes and `knockback` in metres."""

    victim: Fighter
    condition: Condition
    stunned: bool
    knockout: int
    knockback: float
    prone: bool
    steps: Steps


class Turn(NamedTuple):
    """`who` is a place in the list of pools. Those who tie share a `rank`."""

    rank: int
    who: int
    successes: int


def initiative(pools: Sequence[int], *, dice: DiceLike = None) -> list[Turn]:
    source = parity_dice(dice)
    return turn_order([roll(pool, _("Initiative"), dice=source) for pool in pools])


def turn_order(successes: Sequence[int]) -> list[Turn]:
    return sorted(Turn(1 + sum(other > own for other in successes), who, own) for who, own in enumerate(successes))


def condition(health: int, lethal: int, non_lethal: int, rules: Rulebook = STANDARD) -> Condition:
    """Where someone of this full Health stands after that much damage."""
    left = whole(health, _("Santé"), -LARGEST, MOST_DAMAGE)
    for damage in (lethal, non_lethal):
        left -= whole(damage, _("Dommages"), 0, MOST_DAMAGE)
    floor = -rules.figure(HEALTH_FIGURES, "death")
    turned_lethal = non_lethal if rules.any_damage_kills else min(non_lethal, max(floor - left, 0))
    if health - lethal - turned_lethal <= floor:
        return Condition(left, "dead")
    return Condition(left, "unconscious" if left < 0 else "standing")


def damage_text(damage: int, *, lethal: bool) -> Text:
    if lethal:
        return plural("{count} dommage létal.", "{count} dommages létaux.", damage)
    return plural("{count} dommage non létal.", "{count} dommages non létaux.", damage)


def wound(victim: Fighter, damage: int, *, lethal: bool = True, rules: Rulebook = STANDARD) -> Wound:
    """One blow's damage and its side effects."""
    whole(damage, _("Dommages"), 0, MOST_DAMAGE)
    if lethal:
        hurt = replace(victim, lethal=victim.lethal + damage)
    else:
        hurt = replace(victim, non_lethal=victim.non_lethal + damage)
    after = condition(hurt.health(rules), hurt.lethal, hurt.non_lethal, rules)
    stunned = damage > victim.body
    knockout = max(damage - rules.figure(HEALTH_FIGURES, "knockout") * victim.body, 0)
    knockback = max(damage - victim.strength, 0) * rules.figure(HEALTH_FIGURES, "knockback") / CENTIMETRES
    prone = damage > rules.figure(HEALTH_FIGURES, "prone") * victim.strength
    awake = after.state == "standing"
    summary = _(
        "La Santé passe de {before} à {after}. État : {state}.",
        before=after.health + damage,
        after=after.health,
        state=_("assommé") if awake and knockout else STATES[after.state],
    )
    dazed = _("Le coup dépasse son Corps : la cible, étourdie, perd sa prochaine action.")
    minutes = plural(
        "La cible est assommée pour {count} minute.", "La cible est assommée pour {count} minutes.", knockout
    )
    effects = (
        (awake and stunned and not knockout, dazed),
        (awake and knockout, minutes),
        (knockback, _("Le coup dépasse sa Force : la cible recule de {metres} m.", metres=knockback)),
        (prone, _("Elle est jetée à terre.")),
    )
    steps = (
        step(summary, ruling="H30" if hurt.non_lethal and not awake else None),
        *(step(text, ruling="H31") for applies, text in effects if applies and after.state != "dead"),
    )
    return Wound(hurt, after, stunned, knockout, knockback, prone, steps)
