"""The printed examples of disease, experience and Détachement."""

from collections.abc import Iterator

from exil_core.engine.examples import Finding, example
from exil_core.rules.character import Character
from exil_core.rules.detachment import detachment_test
from exil_core.rules.experience import Experience, award, buy_level, quote_level
from exil_core.rules.health import health
from exil_core.rules.health.course import advance
from exil_core.rules.health.infections import contract
from exil_core.rules.prices import experience_cost, level_price
from exil_core.rules.rulebook import Rulebook
from exil_core.rules.teaching import study, teach, teaching_obstacle
from exil_core.text import _

RHYS = Character("Rhys", {"Acrobate": 6, "Bagarreur": 6, "Escrimeur": 10}, physique="Bon")
STANOVRE = Character("Stanovre", {"Escrimeur": 4, "Lettré": 10})
GORAN = Character("Goran", {"Escrimeur": 15, "Orateur": 10})
_AWARD = Experience(15, 8, 10, 7, 0)


@example("B21", "maladies", _("Rhys et la Mort Blanche"), rulings=("C63", "C66"))
def white_death(rules: Rulebook) -> Iterator[Finding]:
    patient = contract(RHYS, "Mort Blanche", rules=rules).patient

    def lost(hours: int) -> int:
        return health(RHYS, rules).pds - health(advance(patient, hours=hours, rules=rules).patient.character, rules).pds

    yield Finding(_("PdS perdus après 23 heures"), 0, lost(23))
    yield Finding(_("PdS perdus après 24 heures"), 1, lost(24))
    yield Finding(_("PdS perdus après 48 heures"), 2, lost(48))
    untreated = advance(patient, 365, rules=rules).patient.character
    yield Finding(_("Sans soins, il en meurt"), True, not health(untreated, rules).alive)


@example("B22", "experience", _("Les points d'une aventure"))
def adventure(rules: Rulebook) -> Iterator[Finding]:
    earned = award(Experience(), _AWARD)
    yield Finding(_("Expérience Physique"), 15, earned.physique)
    yield Finding(_("Expérience de Réalisation"), 0, earned.realisation)
    yield Finding(_("Total des cinq réserves"), None, sum(earned.pools.values()))


@example(
    "B23",
    "experience",
    _("Les achats de Rhys"),
    _("Le prix de Bagarreur ne s'explique que si ce Talent est d'apprentissage difficile."),
    ("C76",),
)
def purchases(rules: Rulebook) -> Iterator[Finding]:
    first = buy_level(RHYS, _AWARD, "Acrobate", rules=rules)
    second = buy_level(first.character, first.experience, "Bagarreur", rules=rules)
    third = quote_level(second.character, second.experience, "Escrimeur", rules=rules)
    yield Finding(_("Acrobate, de 6 à 7"), 4, first.cost)
    yield Finding(_("Bagarreur, de 6 à 7"), 5, second.cost)
    yield Finding(_("Escrimeur, de 10 à 11"), 11, third.cost)
    yield Finding(_("Points restants"), 6, second.experience.physique)
    yield Finding(_("Rhys peut payer Escrimeur"), False, third.obstacle is None)


@example(
    "B24",
    "experience",
    _("Gentleman à moitié prix"),
    _("L'original ne chiffre rien : nous prenons un niveau 4, un Social Moyen et un apprentissage modéré."),
    ("C3", "O6"),
)
def half_price(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Plein tarif"), None, experience_cost(4, attribute="Moy", learning="modéré", rules=rules))
    yield Finding(
        _("Prix réduit"), None, experience_cost(4, attribute="Moy", learning="modéré", discount=50, rules=rules)
    )


def _easy_table(level: int, taught: bool, rules: Rulebook) -> Finding:
    price = level_price(level, attribute="Moy", learning="modéré", taught=taught, rules=rules)
    return Finding(_("Le niveau se paie sur la table facile"), True, price.learning == "facile")


@example("B25", "experience", _("La leçon d'escrime"), _("Nous prêtons à Goran Orateur 10 et un 3 au dé."), ("C78",))
def lesson(rules: Rulebook) -> Iterator[Finding]:
    qualified = teaching_obstacle(GORAN, STANOVRE, "Escrimeur", rules) is None
    yield Finding(_("Goran peut enseigner"), True, qualified)
    yield _easy_table(4, qualified and teach(GORAN, STANOVRE, "Escrimeur", dice=[3], rules=rules).success, rules)


@example("B26", "experience", _("Le traité d'escrime"), _("Nous prêtons à Stanovre Lettré 10 et un 3 au dé."), ("C79",))
def treatise(rules: Rulebook) -> Iterator[Finding]:
    yield _easy_table(5, study(STANOVRE, "Escrimeur", "moyenne", dice=[3], rules=rules).success, rules)


@example("B27", "detachement", _("L'homme qui traverse le mur"))
def wall(rules: Rulebook) -> Iterator[Finding]:
    reaction = detachment_test(6, dice=[4], rules=rules)
    yield Finding(_("Jonas est troublé"), False, bool(reaction.shaken))
    yield Finding(_("Écart entre le dé et son Détachement"), None, reaction.intensity)
