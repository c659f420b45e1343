"""The printed examples of combat."""

from collections.abc import Iterator

from exil_core.engine.examples import Finding, example
from exil_core.rules.cast import CROSSBOWMAN, JARC, THUG
from exil_core.rules.combat import Contender, initiative, potential, shoot, strike
from exil_core.rules.combat.firing import SingleShot
from exil_core.rules.rulebook import Rulebook
from exil_core.text import _


@example("B12", "contact", _("Qui frappe le premier"))
def first_blow(rules: Rulebook) -> Iterator[Finding]:
    def jarc_leads(jarc: int, thug: int) -> bool:
        return initiative([Contender(JARC.name, jarc), Contender(THUG.name, thug)], rules=rules).order[0] == 0

    yield Finding(_("Jarc a l'initiative au premier tour"), False, jarc_leads(6, 8))
    yield Finding(_("Jarc a l'initiative au deuxième tour"), True, jarc_leads(8, 5))


@example(
    "B13",
    "contact",
    _("La rapière de Jarc"),
    _("L'exemple prête à la rapière un point de létalité de moins que la table des armes. Nous suivons la table."),
    ("C24",),
)
def rapier(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("PC de Jarc"), 12, potential(JARC, rules=rules).pc)
    yield Finding(_("Létalité de la rapière"), 1, JARC.main_weapon(rules).lethality)


@example("B14", "contact", _("Deux attitudes"))
def attitudes(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Pdef du malandrin, avec un Poff de 8"), 3, potential(THUG, rules=rules).fitted(8).pdef)
    yield Finding(_("Pdef de Jarc, avec un Poff de 6"), 6, potential(JARC, rules=rules).fitted(6).pdef)


@example("B15", "contact", _("L'estafilade"), rulings=("C25",))
def scratch(rules: Rulebook) -> Iterator[Finding]:
    blow = strike(THUG, JARC, poff=8, pdef=6, dice=[3, 5], rules=rules)
    yield Finding(_("L'attaque porte et la défense réussit"), True, blow.outcome == "partial")
    yield Finding(_("Dommages"), 2, blow.damage)


@example(
    "B16",
    "contact",
    _("La riposte de Jarc"),
    _("L'exemple compte là aussi une létalité plus faible que celle de la table, d'où un point de dommages d'écart."),
    ("C24", "C17"),
)
def riposte(rules: Rulebook) -> Iterator[Finding]:
    blow = strike(JARC, THUG, poff=6, pdef=3, dice=[4, 9], rules=rules)
    yield Finding(_("Dommages, avant la passe"), 4, blow.damage)
    yield Finding(_("Jarc gagne une passe"), True, bool(blow.passes))


@example("B17", "tir", _("L'arbalétrier embusqué"))
def ambush(rules: Rulebook) -> Iterator[Finding]:
    yield Finding(_("Poff, sans rien garder en défense"), 10, potential(CROSSBOWMAN, rules=rules).pc)


def _bolt(die: int, rules: Rulebook) -> SingleShot:
    quiet = rules.but(stray_shots=False)
    return shoot(CROSSBOWMAN, JARC, poff=10, metres=30, visibility=-2, pdef=6, dice=[die], rules=quiet)


@example(
    "B18",
    "tir",
    _("Trente mètres dans la brume"),
    _("L'exemple parle de portée moyenne, or celle de l'arbalète finit plus tôt : c'est la portée longue."),
    ("C39",),
)
def mist(rules: Rulebook) -> Iterator[Finding]:
    shot = _bolt(1, rules)
    yield Finding(_("Difficulté du tir"), -4, shot.target - shot.poff)


@example(
    "B19",
    "tir",
    _("Le carreau dans la mêlée"),
    _(
        "La marge imprimée suppose un 2 au dé et la portée moyenne. À portée longue, aucun dé ne la donne ;"
        " la réussite reste partielle dans les deux cas."
    ),
    ("C39", "C38"),
)
def bolt(rules: Rulebook) -> Iterator[Finding]:
    shot = _bolt(2, rules)
    yield Finding(_("Marge minimale"), 6, shot.pdef)
    yield Finding(_("Marge obtenue"), 4, shot.margin or 0)
    yield Finding(_("Réussite partielle"), True, shot.outcome == "partial")
    yield Finding(_("Dommages"), None, shot.damage)


@example(
    "B20",
    "combat-avance",
    _("Jarc contre deux malfrats"),
    _(
        "L'exemple oublie la rapière dans le PC, puis l'ajoute à chacune des deux attaques."
        " La règle la compte une seule fois, avant le partage."
    ),
    ("C50",),
)
def two_foes(rules: Rulebook) -> Iterator[Finding]:
    points = potential(JARC, rules=rules)
    yield Finding(_("PC de Jarc"), 9, points.pc)
    yield Finding(_("Poff des deux attaques réunies, avec un Pdef de 2"), 13, points.pc - 2)
