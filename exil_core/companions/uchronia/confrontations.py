"""One total against another."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from exil_core.companions.uchronia.actions import Band, band_of
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import CHAPTER, D6, Pool, Throw, lead_odds, throw
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike, as_dice
from exil_core.engine.odds import Distribution
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _

GAPS = DATA.table("gaps", Band, ("minor", "significant", "exceptional"))

Sides = tuple[Text | str, Text | str]
SIDES: Sides = (_("Le premier camp"), _("Le second camp"))


class Edge(NamedTuple):
    """Who leads, 0 or 1 (None on a tie), and the key of the gap."""

    winner: int | None
    gap: str

    @property
    def decisive(self) -> bool:
        return self.winner is not None and self.gap != "minor"


@dataclass(frozen=True)
class Confrontation:
    throws: tuple[Throw, Throw]
    lead: int
    edge: Edge
    steps: Steps


def edge_of(lead: int, rules: Rulebook) -> Edge:
    return Edge(None if lead == 0 else int(lead < 0), band_of(rules[GAPS], abs(lead)))


def gap_edges(rules: Rulebook) -> list[int]:
    return [row.lowest for row in rules[GAPS].values()]


def lead_step(lead: int, sides: Sides, rules: Rulebook) -> Step:
    if not lead:
        return Step(_("Les totaux sont égaux : personne ne prend le dessus."), CHAPTER)
    gap = rules[GAPS].band(abs(lead)).name
    return Step(_("{who} mène de {lead} : l'écart est {gap}.", who=sides[lead < 0], lead=abs(lead), gap=gap), CHAPTER)


def confront(
    first: Pool, second: Pool, *, sides: Sides = SIDES, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Confrontation:
    """`dice` lists the first side's faces, bonus die included, then the second's."""
    source = as_dice(dice, D6)
    one, other = throw(first, sides[0], source), throw(second, sides[1], source)
    lead = one.total - other.total
    fumbles = [
        Step(_("{who} n'a que des 1 : c'est une maladresse, que le Chroniqueur décrit.", who=who), CHAPTER, "U2")
        for who, thrown in zip(sides, (one, other), strict=True)
        if thrown.catastrophe
    ]
    steps = (*one.steps, *other.steps, lead_step(lead, sides, rules), *fumbles)
    return Confrontation((one, other), lead, edge_of(lead, rules), steps)


def confrontation_odds(first: Pool, second: Pool, *, rules: Rulebook = STANDARD) -> Distribution[Edge]:
    return lead_odds(first, second, gap_edges(rules)).map(lambda lead: edge_of(lead, rules))


class Contest(NamedTuple):
    wins: tuple[Fraction, Fraction]
    passes: Fraction


def contest_odds(first: Pool, second: Pool, *, rules: Rulebook = STANDARD) -> Contest | None:
    """Passes repeated until a gap is significant: each side's chance, and their mean number. None if it never ends."""
    one = confrontation_odds(first, second, rules=rules)
    ends = one.chance(lambda edge: edge.decisive)
    if not ends:
        return None
    wins = one.chance(lambda edge: edge.decisive and edge.winner == 0) / ends
    return Contest((wins, 1 - wins), 1 / ends)
