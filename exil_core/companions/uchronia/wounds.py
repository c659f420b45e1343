"""From a blow to its end: resistance, conditions, survival."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from exil_core.companions.uchronia.actions import Level, Threshold, attempt, passes, pool_odds
from exil_core.companions.uchronia.folder import DATA
from exil_core.companions.uchronia.pools import BASICS, Hand, Part, Pool, counted, gather, total_odds
from exil_core.companions.uchronia.rulebook import STANDARD, Rulebook
from exil_core.engine.dice import DiceLike
from exil_core.engine.errors import ExilError, one_of
from exil_core.engine.odds import Distribution
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, plural

CHAPTER = "uchronia-blessures"
MOST_ASSETS = 3

Mark = Literal["stun", "wound", "grave", "fatal"]
Status = Literal["standing", "knocked_out", "down", "dead"]

MARKS: dict[Mark, Text] = {
    "stun": _("Sonné"),
    "wound": _("Blessé"),
    "grave": _("Grièvement Blessé"),
    "fatal": _("Tué sur le coup"),
}


@dataclass(frozen=True, kw_only=True)
class Source(Row):
    """What deals the damage, and the resistance that it calls for."""

    wounds: bool
    serious: Threshold
    grave: Threshold


SOURCES = DATA.table("resistance", Source, ("blunt", "edged", "missile", "firearm"))
SURVIVAL = DATA.table("survival", Level)
FIGURES = DATA.table("wound_figures", Figure, ("heroic", "peril", "survival", "first_aid"))


class Harm(NamedTuple):
    """What a hit threatens, and the threshold of its resistance test (none is rolled against a fatal one)."""

    mark: Mark
    resistance: int


@dataclass(frozen=True)
class Body:
    """`graves` counts this scene's only: older ones go with `wounds`. `deferred` of those two cost no die yet."""

    assets: int = 0
    hero: bool = False
    stuns: int = 0
    wounds: int = 0
    graves: int = 0
    deferred: int = 0
    status: Status = "standing"

    def __post_init__(self) -> None:
        counted(self.assets, _("Atouts de résistance"), MOST_ASSETS)
        counted(self.stuns, _("Lettres S"))
        injuries = counted(self.wounds, _("Lettres B")) + counted(self.graves, _("Lettres G"))
        counted(self.deferred, _("Blessures encore ignorées"), injuries)

    @property
    def penalty(self) -> int:
        """Dice lost on every physical action."""
        return self.stuns + self.wounds + self.graves - self.deferred


class Aftermath(NamedTuple):
    body: Body
    steps: Steps


class Fate(NamedTuple):
    """Chances along the chain. `out` includes those killed outright, and `dead` all who die by the scene's end."""

    harmed: Fraction
    out: Fraction
    killed: Fraction
    dead: Fraction


def harm_of(source: str, severity: str, rules: Rulebook = STANDARD) -> Harm | None:
    """None for light damage, which has no effect. A blunt blow is never worse than grave."""
    row = rules[SOURCES][source]
    if one_of(severity, _("Dommages"), ("light", "serious", "grave", "fatal")) == "light":
        return None
    if severity == "serious":
        return Harm("wound" if row.wounds else "stun", row.serious)
    return Harm(("grave" if severity == "grave" else "fatal") if row.wounds else "stun", row.grave)


def by_peril(harm: Harm, rules: Rulebook = STANDARD) -> Harm:
    """The same letter, dealt by an explosion or the like."""
    return harm._replace(resistance=rules.figure(FIGURES, "peril"))


def harm_text(harm: Harm | None) -> Text:
    if harm is None:
        return _("Dommages légers, sans effet")
    if harm.mark == "fatal":
        return MARKS[harm.mark]
    return _("{mark}, résistance à {threshold}", mark=MARKS[harm.mark], threshold=harm.resistance)


def resistance_hand(body: Body, rules: Rulebook = STANDARD) -> Hand:
    parts = [Part(_("Atouts"), body.assets), Part(_("dommages déjà subis"), -body.penalty, "U30")]
    return gather(_("Résistance"), rules.figure(BASICS, "base"), parts, body.hero, CHAPTER)


def is_standing(body: Body, rules: Rulebook = STANDARD) -> bool:
    return body.status == "standing" and rules.figure(BASICS, "base") + body.assets > body.penalty


def resist(body: Body, harm: Harm, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Aftermath:
    if harm.mark == "fatal" or body.status == "dead":
        step = Step(_("La mort est immédiate : ni résistance, ni survie."), CHAPTER)
        return Aftermath(replace(body, status="dead"), (step,))
    hand = resistance_hand(body, rules)
    rolled = attempt(hand.pool, harm.resistance, purpose=_("Résistance"), dice=dice, rules=rules)
    held = _holds(hand.pool, rolled.total, harm, rules)
    after = _marked(body, harm, held, rules)
    return Aftermath(after, (hand.step, *rolled.steps, _resistance_step(body, after, harm, held)))


def revive(body: Body, rules: Rulebook = STANDARD) -> Body:
    """Wake someone who was only knocked out. They keep their S."""
    woken = replace(body, status="standing")
    if body.status != "knocked_out" or not is_standing(woken, rules):
        raise ExilError(_("On ne ranime qu'un personnage assommé à qui il reste un dé de résistance."))
    return woken


def survival_hand(body: Body, first_aid: bool = False, rules: Rulebook = STANDARD) -> Hand:
    aid = Part(_("premiers soins"), rules.figure(FIGURES, "first_aid") if first_aid else 0, "U34")
    return gather(_("Survie"), rules.figure(FIGURES, "survival"), [aid], body.hero and rules.survival_bonus, CHAPTER)


def survival_threshold(body: Body, rules: Rulebook = STANDARD) -> int | None:
    """None where nothing is rolled: no grave wound, too many, or already dead."""
    rows = list(rules[SURVIVAL].values())
    return rows[body.graves - 1].threshold if 0 < body.graves <= len(rows) and body.status != "dead" else None


def survival_odds(body: Body, first_aid: bool = False, *, rules: Rulebook = STANDARD) -> Fraction:
    if threshold := survival_threshold(body, rules):
        return pool_odds(survival_hand(body, first_aid, rules).pool, threshold, rules)
    return Fraction(not body.graves and body.status != "dead")


def end_scene(body: Body, first_aid: bool = False, *, dice: DiceLike = None, rules: Rulebook = STANDARD) -> Aftermath:
    """Roll for survival if it is due. A survivor loses their S, and feels every wound."""
    steps: list[Step] = []
    if body.graves:
        steps.append(Step(_("Blessures graves dans la scène : {count}.", count=body.graves), CHAPTER, "U33"))
    if threshold := survival_threshold(body, rules):
        hand = survival_hand(body, first_aid, rules)
        rolled = attempt(hand.pool, threshold, purpose=_("Survie"), dice=dice, rules=rules)
        bonus = _("Un héros garde ici son dé de bonus.") if hand.pool.hero else _("Un héros perd ici son dé de bonus.")
        steps += [hand.step, *([Step(bonus, CHAPTER, "U32")] if body.hero else []), *rolled.steps]
        lives = rolled.success
    else:
        lives = bool(survival_odds(body, rules=rules))
        if body.graves and body.status != "dead":
            steps.append(Step(_("C'est plus qu'un corps n'en supporte : on ne lance pas les dés."), CHAPTER))
    if not lives:
        return Aftermath(replace(body, status="dead"), (*steps, Step(_("Le personnage meurt."), CHAPTER)))
    after = Body(body.assets, body.hero, wounds=body.wounds + body.graves)
    text = plural(
        "Le personnage survit ; il garde {count} dé de pénalité jusqu'à sa guérison.",
        "Le personnage survit ; il garde {count} dés de pénalité jusqu'à sa guérison.",
        after.penalty,
    )
    return Aftermath(after, (*steps, Step(text if after.penalty else _("Le personnage est indemne."), CHAPTER)))


def resistance_odds(body: Body, harm: Harm | None, *, rules: Rulebook = STANDARD) -> Distribution[Body]:
    if harm is None:
        return Distribution([(body, Fraction(1))])
    if harm.mark == "fatal" or body.status == "dead":
        return Distribution([(resist(body, harm, rules=rules).body, Fraction(1))])
    pool = resistance_hand(body, rules).pool
    held = total_odds(pool, lambda total: _holds(pool, total, harm, rules))
    return held.map(lambda how: _marked(body, harm, how, rules))


def fate_odds(
    harms: Distribution[Harm | None], body: Body, first_aid: bool = False, *, rules: Rulebook = STANDARD
) -> Fate:
    """Where one attack leaves its target, if the scene ends there."""
    bodies = Distribution(
        (after, chance * then)
        for harm, chance in harms.items()
        for after, then in resistance_odds(body, harm, rules=rules).items()
    )
    lives = sum(chance * survival_odds(after, first_aid, rules=rules) for after, chance in bodies.items())
    return Fate(
        harms.chance(lambda harm: harm is not None),
        bodies.chance(lambda after: not is_standing(after, rules)),
        bodies.chance(lambda after: after.status == "dead"),
        Fraction(1) - lives,
    )


def _holds(pool: Pool, total: int, harm: Harm, rules: Rulebook) -> str:
    if not passes(pool, total, harm.resistance):
        return "failed"
    return "heroic" if total - harm.resistance >= rules.figure(FIGURES, "heroic") else "held"


def _marked(body: Body, harm: Harm, held: str, rules: Rulebook) -> Body:
    heroic, stun = held == "heroic", harm.mark == "stun"
    after = replace(
        body,
        stuns=body.stuns + (stun and not heroic),
        wounds=body.wounds + (harm.mark == "wound"),
        graves=body.graves + (harm.mark == "grave"),
        deferred=body.deferred + (heroic and not stun),
    )
    if held != "failed" and is_standing(after, rules):
        return after
    return replace(after, status="knocked_out" if stun and body.status != "down" else "down")


def _resistance_step(before: Body, after: Body, harm: Harm, held: str) -> Step:
    mark = MARKS[harm.mark]
    if before.status != "standing":
        return Step(_("Le personnage était déjà Hors de Combat, et il le reste."), CHAPTER)
    if after.status == "standing" and held == "heroic":
        if harm.mark == "stun":
            return Step(_("Résistance héroïque : le coup ne laisse aucune trace."), CHAPTER)
        text = _("Résistance héroïque : {mark}, mais sans pénalité avant la fin de la scène.", mark=mark)
        return Step(text, CHAPTER, "U31")
    if after.status == "standing":
        return Step(_("Le personnage tient debout : {mark}, il perd un dé.", mark=mark), CHAPTER)
    if held != "failed":
        return Step(_("{mark}, et à bout de résistance : Hors de Combat malgré le test.", mark=mark), CHAPTER, "U30")
    return Step(_("Le personnage s'effondre : {mark}, et Hors de Combat.", mark=mark), CHAPTER)
