"""Where a missed shot ends up."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.errors import ExilError, one_of
from exil_core.engine.tables import Row
from exil_core.engine.trace import Step, Steps
from exil_core.rules.checks import Amount
from exil_core.rules.combat.damage import defended_damage
from exil_core.rules.combat.figures import checked_pdef, checked_poff
from exil_core.rules.d12 import D12
from exil_core.rules.folder import DATA
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import _

step = partial(Step, chapter="tir", ruling="C44")

SCENERY = "scenery"
BYSTANDERS = ("neutral", "enemy", "ally")
VICTIM_NAMES = {
    SCENERY: _("le décor"),
    "neutral": _("un personnage neutre"),
    "enemy": _("un ennemi"),
    "ally": _("un allié"),
}


@dataclass(frozen=True, kw_only=True)
class StrayTier(Row):
    lowest: Amount
    victims: str = ""


@dataclass(frozen=True, kw_only=True)
class Victims(Row):
    """The highest face that hits each kind of victim."""

    scenery: Amount
    neutral: Amount
    enemy: Amount
    ally: Amount

    def __post_init__(self) -> None:
        if not self.scenery <= self.neutral <= self.enemy <= self.ally == D12:
            raise ExilError(_("Les cases de « {name} » doivent aller en croissant jusqu'à 12.", name=self.name))


STRAY_TIERS = DATA.table("stray_shot_tiers", StrayTier)
STRAY_VICTIMS = DATA.table("stray_shot_victims", Victims)


@dataclass(frozen=True)
class Stray:
    """`victim` is `SCENERY`, one of `BYSTANDERS`, or None when the shooter is too good to hit anything else."""

    victim: str | None
    poff: int
    steps: Steps


def stray_shot(
    poff: int, *, present: Collection[str] = BYSTANDERS, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Stray:
    """`poff` is the effective Poff of the miss, and `present` the kinds of bystander that there are."""
    rules.require("stray_shots")
    source, around = as_dice(dice, D12), [one_of(kind, _("Victime possible"), BYSTANDERS) for kind in present]
    tier = rules[STRAY_TIERS].band(checked_poff(poff))
    if not tier.victims:
        return Stray(None, poff, (step(_("Avec un Poff de {poff}, le tir raté ne touche rien d'autre.", poff=poff)),))
    row = rules[STRAY_VICTIMS][tier.victims]
    highest = {kind: getattr(row, kind) for kind in VICTIM_NAMES}
    die = source.roll(_("Tir perdu"), D12, tuple(highest.values()))
    victim = next(kind for kind, face in highest.items() if die <= face)
    values = {"poff": poff, "table": tier.name, "die": die, "victim": VICTIM_NAMES[victim]}
    rolled = step(_("Poff {poff}, « {table} » : le dé donne {die}, qui désigne {victim}.", **values))
    if victim == SCENERY or victim in around:
        return Stray(victim, poff, (rolled,))
    return Stray(SCENERY, poff, (rolled, step(_("Il n'y en a pas ici : le projectile finit dans le décor."))))


def stray_damage(stray: Stray, minimum: int) -> tuple[int, Steps]:
    """What the victim loses, given their own minimum margin."""
    damage = defended_damage(stray.poff, checked_pdef(minimum)) if stray.victim in BYSTANDERS else 0
    values = {"poff": stray.poff, "minimum": minimum, "damage": damage}
    return damage, (
        step(_("Tir perdu de Poff {poff}, contre une marge minimale de {minimum} : {damage} PdS.", **values)),
    )
