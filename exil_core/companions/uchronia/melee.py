"""Hand-to-hand combat: blows, holds, being outnumbered and breaking off."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from exil_core.companions.uchronia.actions import Amount, Attempt, attempt
from exil_core.companions.uchronia.confrontations import SIDES, Confrontation, Edge, Sides, confront, confrontation_odds
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import BASICS, Hand, Part, Pool, circumstances, counted, gather
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.companions.uchronia.wounds import MOST_ASSETS, Harm, harm_of, harm_text
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, plural

CHAPTER = "uchronia-melee"
MOST_FOES = 4
BREAK_OFF = "prouesse"

_SEVERITY = {"minor": "light", "significant": "serious", "exceptional": "grave"}


@dataclass(frozen=True, kw_only=True)
class MeleeWeapon(Row):
    edged: bool
    dice: Amount
    duelling: bool = False
    two_handed: bool = False


WEAPONS = DATA.table("melee_weapons", MeleeWeapon)
FIGURES = DATA.table("melee_figures", Figure, ("surprise", "clothes", "outnumbered", "hold", "endurance"))


@dataclass(frozen=True)
class Fighter:
    """`assets` counts Athlète Accompli, Adresse Exceptionnelle and Colosse; `penalty`, wounds and fatigue.

    `earlier_foes` are those already faced this turn, and `grip` the holds that the fighter is under.
    """

    weapon: str | None = None
    assets: int = 0
    hero: bool = False
    boxer: bool = False
    fencer: bool = False
    penalty: int = 0
    modifier: int = 0
    surprised: bool = False
    hampered: bool = False
    defenceless: bool = False
    earlier_foes: int = 0
    grip: int = 0


class Blow(NamedTuple):
    """`winner` is 0 or 1, or None on a tie. Where `may_disarm`, the winner chooses between that and the harm."""

    winner: int | None
    harm: Harm | None
    may_disarm: bool


class Exchange(NamedTuple):
    blow: Blow
    confrontation: Confrontation
    steps: Steps


class Hold(NamedTuple):
    grip: int
    pinned: bool


class Grapple(NamedTuple):
    hold: Hold
    steps: Steps


def fighter_hand(fighter: Fighter, foe: Fighter, who: Text | str = SIDES[0], rules: Rulebook = STANDARD) -> Hand:
    if fighter.defenceless:
        return Hand(Pool(0), Step(_("{who} : sans défense, aucun lancer.", who=who), CHAPTER))
    weapon = rules[WEAPONS][fighter.weapon] if fighter.weapon else None
    counts = rules.weapon_dice == "always" or not foe.weapon
    foes = counted(fighter.earlier_foes, _("Adversaires déjà affrontés"), MOST_FOES - 1)
    parts = [
        Part(_("Atouts"), counted(fighter.assets, _("Atouts de combat"), MOST_ASSETS)),
        Part(_("Excellent Pugiliste"), int(fighter.boxer and not weapon)),
        Part(_("Excellent Escrimeur"), int(fighter.fencer and bool(weapon and weapon.duelling))),
        Part(_("surnombre"), -foes * rules.figure(FIGURES, "outnumbered"), "U15"),
        *([Part(weapon.name, weapon.dice, "U11")] if weapon and counts else []),
        Part(_("dommages et fatigue"), -counted(fighter.penalty, _("Pénalités"))),
        Part(_("prise"), -counted(fighter.grip, _("Prises")) * rules.figure(FIGURES, "hold")),
        Part(_("surprise"), -fighter.surprised * rules.figure(FIGURES, "surprise")),
        Part(_("tenue entravante"), -fighter.hampered * rules.figure(FIGURES, "clothes"), "U16"),
        circumstances(fighter.modifier),
    ]
    return gather(who, rules.figure(BASICS, "base"), parts, fighter.hero, CHAPTER)


def hands(first: Fighter, second: Fighter, sides: Sides = SIDES, rules: Rulebook = STANDARD) -> tuple[Hand, Hand]:
    return fighter_hand(first, second, sides[0], rules), fighter_hand(second, first, sides[1], rules)


def exchange(
    first: Fighter, second: Fighter, *, sides: Sides = SIDES, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Exchange:
    """One turn between two fighters. The loser's resistance test is `wounds.resist`."""
    result, steps = _clash(first, second, sides, dice, rules)
    blow = _blow(result.edge, (first, second), rules)
    if blow.winner is not None:
        text = blow_text(sides[1 - blow.winner], blow.harm)
        steps.append(Step(text, CHAPTER, "U13" if result.edge.gap == "exceptional" else None))
    if blow.may_disarm:
        steps.append(Step(_("Le vainqueur peut renoncer à ces dommages et désarmer son adversaire."), CHAPTER))
    return Exchange(blow, result, tuple(steps))


def exchange_odds(first: Fighter, second: Fighter, *, rules: Rulebook = STANDARD) -> Distribution[Blow]:
    return _edges(first, second, rules).map(lambda edge: _blow(edge, (first, second), rules))


def blow_text(loser: Text | str, harm: Harm | None) -> Text:
    if harm is None:
        return _("{who} s'en tire avec des dommages légers, sans effet.", who=loser)
    return _("{who} encaisse : {harm}.", who=loser, harm=harm_text(harm))


def harms_taken(blows: Distribution[Blow], side: int) -> Distribution[Harm | None]:
    return blows.map(lambda blow: None if blow.winner == side else blow.harm)


def wrestler(holder: Fighter) -> Fighter:
    """Holding someone takes empty hands, and boxing is no help."""
    if holder.weapon:
        raise ExilError(_("Il faut avoir les mains vides pour tenter une prise."))
    return replace(holder, boxer=False)


def grapple(
    holder: Fighter, held: Fighter, *, sides: Sides = SIDES, dice: DiceLike = None, rules: Rulebook = STANDARD
) -> Grapple:
    """One turn of a hold, which `held` tries to break."""
    result, steps = _clash(wrestler(holder), held, sides, dice, rules)
    hold = _hold(result.edge, holder, held, rules)
    return Grapple(hold, (*steps, Step(_hold_text(sides[1], hold), CHAPTER, "U14")))


def grapple_odds(holder: Fighter, held: Fighter, *, rules: Rulebook = STANDARD) -> Distribution[Hold]:
    return _edges(wrestler(holder), held, rules).map(lambda edge: _hold(edge, holder, held, rules))


def break_off(pool: Pool, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Attempt:
    rolled = attempt(pool, BREAK_OFF, purpose=_("Rompre le combat"), dice=dice, rules=rules)
    text = _("Le personnage se dégage : il est à Faible distance.") if rolled.success else _("Le combat continue.")
    return replace(rolled, steps=(*rolled.steps, Step(text, CHAPTER)))


def _clash(
    first: Fighter, second: Fighter, sides: Sides, dice: DiceLike, rules: Rulebook
) -> tuple[Confrontation, list[Step]]:
    one, other = hands(first, second, sides, rules)
    result = confront(one.pool, other.pool, sides=sides, dice=dice, rules=rules)
    return result, [one.step, other.step, *result.steps]


def _edges(first: Fighter, second: Fighter, rules: Rulebook) -> Distribution[Edge]:
    one, other = hands(first, second, rules=rules)
    return confrontation_odds(one.pool, other.pool, rules=rules)


def _blow(edge: Edge, fighters: tuple[Fighter, Fighter], rules: Rulebook) -> Blow:
    if edge.winner is None:
        return Blow(None, None, False)
    weapon, losers_weapon = fighters[edge.winner].weapon, fighters[1 - edge.winner].weapon
    source = "edged" if weapon and rules[WEAPONS][weapon].edged else "blunt"
    harm = harm_of(source, _SEVERITY[edge.gap], rules)
    return Blow(edge.winner, harm, edge.gap == "exceptional" and bool(losers_weapon))


def _hold(edge: Edge, holder: Fighter, held: Fighter, rules: Rulebook) -> Hold:
    if not edge.decisive:
        return Hold(held.grip, False)
    if edge.winner == 1:
        return Hold(0 if edge.gap == "exceptional" else max(0, held.grip - 1), False)
    tighter = replace(held, grip=held.grip + 1)
    if edge.gap == "exceptional" or not fighter_hand(tighter, holder, rules=rules).pool.dice:
        return Hold(0, True)
    return Hold(tighter.grip, False)


def _hold_text(who: Text | str, hold: Hold) -> Text:
    if hold.pinned:
        return _("{who} ne peut plus bouger.", who=who)
    if not hold.grip:
        return _("{who} ne subit aucune prise.", who=who)
    return plural("{who} subit {count} prise.", "{who} subit {count} prises.", hold.grip, who=who)
