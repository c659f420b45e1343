"""Making a character, and improving one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from exil_core.companions.aura.folder import DATA
from exil_core.companions.aura.rulebook import STANDARD, Rulebook
from exil_core.companions.aura.throws import figure
from exil_core.engine.errors import ExilError, one_of, whole
from exil_core.engine.names import Names
from exil_core.engine.tables import Figure, Row
from exil_core.engine.trace import Step, Steps
from exil_core.text import Text, _, fold, plural, shown

HIGHEST_SCORE = 10
PHYSICAL = ("FOR", "RES", "ADR", "PER")
MENTAL = ("INT", "VOL", "CHA", "EDU")

step = partial(Step, chapter="aura-personnage")

Purchase = Literal["trait", "characteristic", "new_flaw", "ease_flaw"]
PURCHASES: tuple[Purchase, ...] = ("trait", "characteristic", "new_flaw", "ease_flaw")
_RISING = ("trait", "characteristic")


@dataclass(frozen=True, kw_only=True)
class Characteristic(Row):
    covers: str


@dataclass(frozen=True, kw_only=True)
class Level(Row):
    score: int


CHARACTERISTICS = DATA.table("characteristics", Characteristic, PHYSICAL + MENTAL)
LEVELS = DATA.table("levels", Level)
CREATION = DATA.table("creation", Figure)
EXPERIENCE = DATA.table("experience", Figure)


class Trait(NamedTuple):
    name: str
    score: int
    kind: Literal["plain", "negative", "magic"] = "plain"


@dataclass(frozen=True)
class Sheet:
    """`life` and `aura` size the gauges; `life` is also Integrity. `faults` are the creation rules that it breaks."""

    life: int
    aura: int
    points_left: int
    trait_points_left: int
    faults: tuple[Text, ...]
    steps: Steps


@dataclass(frozen=True)
class Advance:
    """`cost` is negative for a new flaw. `left` is what remains; if XP are `missing`, nothing is spent."""

    cost: int
    left: int
    missing: int
    steps: Steps


def reserve(scores: Sequence[int], rules: Rulebook = STANDARD) -> int:
    """Life or Aura, from its four characteristics."""
    return (sum(scores) + (rules.rounding == "nearest")) // len(PHYSICAL)


def build(characteristics: Mapping[str, int], traits: Sequence[Trait] = (), *, rules: Rulebook = STANDARD) -> Sheet:
    """Points may be left over: a character can be finished in play."""
    scores, spent = _scores(characteristics, rules), dict.fromkeys(("plain", "negative", "magic"), 0)
    for trait in traits:
        spent[one_of(trait.kind, _("Genre de trait"), spent)] += whole(trait.score, trait.name, 1, HIGHEST_SCORE)
    budget = rules.figure(CREATION, "characteristic_points")
    magic = spent["magic"]
    left = budget - sum(scores.values()) - (magic if rules.magic_costs == "any" else 0)
    traits_left = rules.figure(CREATION, "trait_points") + spent["negative"] - spent["plain"] - magic
    physical, mental = [scores[key] for key in PHYSICAL], [scores[key] for key in MENTAL]
    faults = list(_faults(scores, traits, left, traits_left, rules))
    toll = magic if rules.magic_costs == "physical" else 0
    if sum(physical) - toll < len(PHYSICAL):
        faults.append(_("La magie ferait tomber une caractéristique physique sous 1."))
    body = max(len(PHYSICAL), sum(physical) - toll)
    life, aura = reserve([body], rules), reserve(mental, rules)
    steps = [
        step(_("Les scores physiques totalisent {total} : Vie et Intégrité de {n}.", total=body, n=life), ruling="A11"),
        step(_("Les scores mentaux totalisent {total} : Aura de {n}.", total=sum(mental), n=aura)),
    ]
    if magic:
        text = _("La magie retire {magic} aux points de caractéristiques.", magic=magic)
        if toll:
            text = _("La magie retire {magic} aux scores physiques : choisissez lesquels baisser.", magic=magic)
        steps.insert(0, step(text, ruling="A12"))
    return Sheet(life, aura, left, traits_left, tuple(faults), tuple(steps))


def score_bounds(purchase: Purchase) -> tuple[int, int]:
    """The scores that a purchase applies to. Only a new trait starts from 0."""
    return int(purchase != "trait"), HIGHEST_SCORE - (purchase in _RISING)


def advance(purchase: Purchase, score: int, experience: int, *, rules: Rulebook = STANDARD) -> Advance:
    """One point on something now at `score`, or a new flaw of that score."""
    purchase, experience = one_of(purchase, _("Dépense"), PURCHASES), figure(experience, _("XP"), 0)
    score, rising = whole(score, _("Score"), *score_bounds(purchase)), purchase in _RISING
    cost = rules.figure(EXPERIENCE, purchase) * (score + rising) * (-1 if purchase == "new_flaw" else 1)
    missing = max(0, cost - experience)
    left = experience if missing else experience - cost
    if missing:
        text = _("Il faut {cost} XP : il en manque {missing}.", cost=cost, missing=missing)
    elif cost < 0:
        text = _("Ce défaut rapporte {gain} XP : vous en avez {left}.", gain=-cost, left=left)
    else:
        text = _("Cela coûte {cost} XP : il en reste {left}.", cost=cost, left=left)
    return Advance(cost, left, missing, (step(text, ruling="A13"),))


def award(earned: int, pool: int = 0, players: int = 1, *, rules: Rulebook = STANDARD) -> int:
    """A player's XP for a session, with an even share of the common Aura left, if the table converts it."""
    earned = whole(earned, _("XP de la séance"), rules.figure(EXPERIENCE, "least"), rules.figure(EXPERIENCE, "most"))
    share = figure(pool, _("Réserve commune"), 0) // figure(players, _("Joueurs"), 1)
    return earned + (share if rules.pool_gives_experience else 0)


def _scores(given: Mapping[str, int], rules: Rulebook) -> dict[str, int]:
    rows = rules[CHARACTERISTICS]
    keys = Names(_("Caractéristique"), ((name, key) for key, row in rows.items() for name in (key, row.name)))
    scores = {keys[name]: whole(score, name, 1, HIGHEST_SCORE) for name, score in given.items()}
    if len(scores) != len(given) or len(scores) != len(rows):
        raise ExilError(_("Donnez une fois chaque caractéristique : {names}.", names=", ".join(rows)))
    return scores


def _bare(name: str) -> str:
    """A characteristic's name as the reader sees it, without its abbreviation."""
    return shown(name).partition(" (")[0]


def _faults(
    scores: Mapping[str, int], traits: Sequence[Trait], left: int, traits_left: int, rules: Rulebook
) -> Iterator[Text]:
    most = rules.figure(CREATION, "highest")
    named = [(rules[CHARACTERISTICS][key].name, score) for key, score in scores.items()]
    for name, score in [*named, *((trait.name, trait.score) for trait in traits)]:
        if score > most:
            yield _("{name} dépasse {most}, le maximum à la création.", name=name, most=most)
    taken = {fold(name) for key, row in rules[CHARACTERISTICS].items() for name in (key, _bare(row.name))}
    for trait in traits:
        if fold(trait.name) in taken:
            yield _("Le trait « {name} » double une caractéristique.", name=trait.name)
    if left < 0:
        yield plural("{count} point de caractéristique en trop.", "{count} points de caractéristique en trop.", -left)
    if traits_left < 0:
        yield plural("{count} point de trait en trop.", "{count} points de trait en trop.", -traits_left)
