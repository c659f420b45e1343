"""Five pools of experience points, and the levels that they buy."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace

from exil_core.engine.errors import ExilError, whole, wrong_kind
from exil_core.engine.names import Names
from exil_core.engine.tables import Row
from exil_core.engine.trace import Steps
from exil_core.rules.character import Character, checked_name
from exil_core.rules.folder import DATA
from exil_core.rules.prices import learning_difficulty, level_price, step
from exil_core.rules.ranks import ATTRIBUTES, HIGHEST_LEVEL
from exil_core.rules.rulebook import STANDARD, Rulebook
from exil_core.text import Text, _, fold

MOST_POINTS = 99_999

_POOLS = Names(
    _("Attribut"),
    [*((key, key) for key in ATTRIBUTES), *((name.template, key) for key, name in ATTRIBUTES.items())],
)


@dataclass(frozen=True, kw_only=True)
class Talent(Row):
    """What buying a Talent depends on. A table declares its own among a Rulebook's `additions`."""

    attribute: str
    learning: str

    def __post_init__(self) -> None:
        pool_of(self.attribute)
        learning_difficulty(self.learning)


TALENTS = DATA.table("talents", Talent)


@dataclass(frozen=True)
class Experience:
    """A character's unspent points, and three lists of Talents.

    `raised` have gained a level since the last scenario, and `studied` have had their one try at a lesson or a book.
    `taught` have a lesson in hand, which lasts until their next level.
    """

    physique: int = 0
    mental: int = 0
    social: int = 0
    adaptability: int = 0
    realisation: int = 0
    _: KW_ONLY
    raised: tuple[str, ...] = ()
    studied: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for pool, points in self.pools.items():
            whole(points, _("Expérience ({attribute})", attribute=ATTRIBUTES[pool]), 0, MOST_POINTS)
        for talents in (self.raised, self.studied, self.taught):
            if not isinstance(talents, tuple | list) or not all(isinstance(name, str) for name in talents):
                raise wrong_kind(talents, "Experience", _("une liste de Talents"))

    @property
    def pools(self) -> dict[str, int]:
        return {pool: getattr(self, pool) for pool in ATTRIBUTES}


@dataclass(frozen=True)
class Quote:
    """The next level of a Talent. `obstacle` says why it cannot be bought now, if it cannot."""

    pool: str
    cost: int
    obstacle: Text | None
    steps: Steps


@dataclass(frozen=True)
class Purchase:
    character: Character
    experience: Experience
    cost: int
    steps: Steps


def pool_of(attribute: str) -> str:
    """The key in `ATTRIBUTES` of an Attribut, from that key or from its French name."""
    return _POOLS[attribute]


def known_talent(name: str, rules: Rulebook = STANDARD) -> Talent | None:
    """The Attribut and learning difficulty of a Talent, if the text or the table gives them."""
    rows = (*reversed(rules.added(Talent)), *rules[TALENTS].values())
    return next((row for row in rows if fold(row.name) == fold(name)), None)


def among(talent: str, talents: Iterable[str]) -> bool:
    return fold(talent) in map(fold, talents)


def award(experience: Experience, gained: Experience) -> Experience:
    """End a scenario: its points join those saved, and every Talent may be raised and studied again."""
    pools = (saved + new for saved, new in zip(experience.pools.values(), gained.pools.values(), strict=True))
    return Experience(*pools, taught=experience.taught)


def quote_level(
    character: Character,
    experience: Experience,
    talent: str,
    *,
    pool: str | None = None,
    learning: str | None = None,
    discount: int = 0,
    rules: Rulebook = STANDARD,
) -> Quote:
    """`pool` (the Talent's Attribut) and `learning` are needed unless `known_talent` gives them."""
    known = known_talent(checked_name(talent, _("Nom de Talent")), rules)
    if known:
        pool, learning = pool or known.attribute, learning or known.learning
    if not pool or not learning:
        raise ExilError(_("Talent {talent} : précisez son Attribut et sa difficulté d'apprentissage.", talent=talent))
    pool = pool_of(pool)
    if character.level(talent) == HIGHEST_LEVEL:
        return Quote(pool, 0, _("{talent} est déjà au niveau {most}.", talent=talent, most=HIGHEST_LEVEL), ())
    price = level_price(
        character.level(talent),
        attribute=getattr(character, pool),
        learning=learning,
        taught=among(talent, experience.taught),
        discount=discount,
        rules=rules,
    )
    steps = price.steps
    if known and known.rulings and learning_difficulty(learning) == learning_difficulty(known.learning):
        text = _("{talent} est d'apprentissage {learning}.", talent=known.name, learning=known.learning)
        steps = (step(text, ruling=known.rulings[0]), *steps)
    return Quote(pool, price.cost, _obstacle(experience, talent, pool, price.cost, rules), steps)


def buy_level(
    character: Character,
    experience: Experience,
    talent: str,
    *,
    pool: str | None = None,
    learning: str | None = None,
    discount: int = 0,
    rules: Rulebook = STANDARD,
) -> Purchase:
    """Pay for what `quote_level` offers."""
    quote = quote_level(character, experience, talent, pool=pool, learning=learning, discount=discount, rules=rules)
    if quote.obstacle:
        raise ExilError(quote.obstacle)
    spelt = next((name for name in character.talents if fold(name) == fold(talent)), talent.strip())
    level, had = character.level(talent) + 1, experience.pools[quote.pool]
    after = Experience(
        **experience.pools | {quote.pool: had - quote.cost},
        raised=tuple(dict.fromkeys((*experience.raised, spelt))),
        studied=experience.studied,
        taught=tuple(name for name in experience.taught if fold(name) != fold(talent)),
    )
    text = _(
        "{talent} passe au niveau {level}. Réserve {attribute} : {had} − {cost} = {left}.",
        talent=spelt,
        level=level,
        attribute=ATTRIBUTES[quote.pool],
        had=had,
        cost=quote.cost,
        left=had - quote.cost,
    )
    raised = replace(character, talents={**character.talents, spelt: level}, rules=rules)
    return Purchase(raised, after, quote.cost, (*quote.steps, step(text)))


def _obstacle(experience: Experience, talent: str, pool: str, cost: int, rules: Rulebook) -> Text | None:
    if rules.one_level_per_scenario and among(talent, experience.raised):
        return _("{talent} a déjà gagné un niveau : le suivant attendra un autre scénario.", talent=talent)
    if cost > experience.pools[pool]:
        return _(
            "Le prochain niveau en {talent} coûte {cost}, et la réserve {attribute} est à {had}.",
            talent=talent,
            cost=cost,
            attribute=ATTRIBUTES[pool],
            had=experience.pools[pool],
        )
    return None
