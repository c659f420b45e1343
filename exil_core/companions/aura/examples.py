"""The printed examples of Aura. Where only the kept die or a total is printed, we choose dice that give it."""

from collections.abc import Iterator
from dataclasses import replace

from exil_core.companions.aura import battles, combat, gear, groups, magic, perils
from exil_core.companions.aura.characters import advance, reserve
from exil_core.companions.aura.checks import Grade, check, oracle, perform, success_odds, value_odds
from exil_core.companions.aura.contests import contender, oppose
from exil_core.companions.aura.gauges import Gauges
from exil_core.companions.aura.rulebook import Rulebook
from exil_core.companions.aura.spending import price
from exil_core.companions.aura.throws import D10, Keep
from exil_core.engine.examples import Example, Finding, example
from exil_core.text import _

Findings = Iterator[Finding]

RACHELLE = magic.Spell("change", reach=2, area=1)
JON = magic.Spell("illusion", area=3, duration=4)
VICTOR = magic.Spell("mind", reach=1, duration=1)

_TOTAL, _DIFFICULTY, _KEPT = _("Total"), _("Difficulté"), _("Dé gardé")
_SUCCESS, _NEEDED = _("Réussite"), _("Plus petit dé qui réussit")


def showing(*kept: int) -> list[int]:
    """Throws whose three dice all show the same ordinary face."""
    return [face for face in kept for __ in Keep]


def _needed(score: int, difficulty: int, rules: Rulebook) -> int:
    return next(face for face in range(2, D10) if check(score, difficulty, dice=showing(face), rules=rules).success)


@example("AB1", "aura-personnage", _("La Vie de Tom"), _("L'exemple arrondit vers le haut, contre la règle."), ("A11",))
def tom(rules: Rulebook) -> Findings:
    life = Gauges(reserve([5, 6, 3, 5], rules))
    yield from map(Finding, (_("Égratignures"), _("Blessures moyennes"), _("Blessures graves")), (5, 4, 3), life.boxes)


@example("AB2", "aura-personnage", _("L'Aura d'Edna"))
def edna(rules: Rulebook) -> Findings:
    yield Finding(_("Aura"), 4, reserve([5, 4, 4, 5], rules))


@example("AB3", "aura-actions", _("Les dés de René et le coffre d'Irène"))
def kept_die(rules: Rulebook) -> Findings:
    yield Finding(_KEPT, 5, check(0, 10, dice=[5, 2, 8], rules=rules).total)
    yield Finding(_("Dé gardé avec un avantage"), 8, check(0, 10, advantages=1, dice=[3, 6, 8], rules=rules).total)


@example("AB4", "aura-actions", _("Le personnage moyen"), _("Le double 1 et le statu quo sont oubliés."), ("A1", "A2"))
def average(rules: Rulebook) -> Findings:
    yield Finding(_("Réussite automatique à 10 contre 10"), True, success_odds(10, 10, rules=rules) == 1)
    yield Finding(_NEEDED, 5, _needed(5, 10, rules))


@example("AB5", "aura-actions", _("La courbe des dés"), _("Le 6 sort aussi souvent que le 5."), ("A2",))
def curve(rules: Rulebook) -> Findings:
    chances = value_odds(D10 + 1)
    yield Finding(_("Valeur la plus fréquente"), 5, max(sorted(chances), key=chances.__getitem__))
    yield Finding(_("Chances d'un double 10, en pour cent arrondis"), 3, round(100 * chances[D10 + 1]))


@example("AB6", "aura-actions", _("Le fossé de Gilberte"))
def ditch(rules: Rulebook) -> Findings:
    yield Finding(_NEEDED, 4, _needed(6 + 3, 12, rules))


@example("AB7", "aura-actions", _("Le gouffre et la course de Bob"), _("Seules les marges sont données."))
def chasm(rules: Rulebook) -> Findings:
    leap, run = (check(6, 10, dice=showing(face), rules=rules) for face in (5, 9))
    yield Finding(_("Réussite de justesse"), True, leap.grade is Grade.NARROW_SUCCESS)
    yield Finding(_("Bénéfices"), 1, run.benefits)


@example("AB8", "aura-actions", _("La tapisserie de Jean"), rulings=("A3",))
def tapestry(rules: Rulebook) -> Findings:
    result = check(4 + 4, "Difficile", dice=[5, 10, 10, 5, 6, 8], rules=rules)
    yield Finding(_("Valeur des dés"), 16, result.roll.value)
    yield Finding(_TOTAL, 24, result.total)
    yield Finding(_("Bénéfices"), 2, result.benefits)
    yield Finding(_("Trait temporaire"), 5, result.roll.throw.third)


@example("AB9", "aura-actions", _("Passer devant le garde"), _("L'original ne donne aucun chiffre."))
def guard(rules: Rulebook) -> Findings:
    yield Finding(_SUCCESS, None, oppose(contender(9), contender(8), dice=showing(5, 5)).winner == 0)


@example("AB10", "aura-actions", _("L'arbre de Grégoire"))
def tree(rules: Rulebook) -> Findings:
    yield Finding(
        _TOTAL, 16, groups.group_check([8, 6, 8, 4], 14, dice=[8, 2, 3, *showing(6, 7, 4)], rules=rules).total
    )


@example("AB11", "aura-actions", _("Le moteur de Paul"), rulings=("A7",))
def engine(rules: Rulebook) -> Findings:
    points = 0
    for hour, (face, printed) in enumerate([(6, 2), (2, 2), (7, 5)], 1):
        points = groups.work([10], 14, 14, points, dice=showing(face), rules=rules).points
        yield Finding(_("Points à l'heure {hour}", hour=hour), printed, points)


@example("AB12", "aura-actions", _("La nature morte et le temps qu'il fera"))
def painting(rules: Rulebook) -> Findings:
    yield Finding(_("Qualité"), "Bon", str(perform(6, dice=showing(8), rules=rules).text))
    yield Finding(_("L'oracle dit « oui, mais »"), True, oracle(dice=showing(6), rules=rules).text == _("Oui, mais…"))


@example("AB13", "aura-adversite", _("Les deux chocs de Bob"))
def shocks(rules: Rulebook) -> Findings:
    for name, difficulty, keep in (("unspeakable", 18, Keep.HIGH), ("trying", 14, Keep.LOW)):
        peril = perils.shock(name, rules=rules)
        yield Finding(_DIFFICULTY, difficulty, peril.difficulty)
        yield Finding(_("La perte se lit sur le dé annoncé"), True, peril.failed.keeps == (keep,))


@example("AB14", "aura-adversite", _("Trois traits à la fois"))
def traits(rules: Rulebook) -> Findings:
    yield Finding(_("PA dépensés"), 3, price(extra_traits=2, rules=rules))


@example("AB15", "aura-combat", _("Le lustre, puis les trois actions de Bob"), rulings=("A30",))
def flurry(rules: Rulebook) -> Findings:
    yield Finding(_("Malus après le lustre"), 0, battles.actions(2, 5, surprising=True, rules=rules)[1].penalty)
    for rank, action in enumerate(battles.actions(3, 5, rules=rules)[1:], 2):
        yield Finding(_("Malus de l'action {rank}", rank=rank), 1 - rank, action.penalty)
        yield Finding(_("PA de l'action {rank}", rank=rank), rank - 1, action.cost)


@example("AB16", "aura-combat", _("La table renversée"))
def overturned(rules: Rulebook) -> Findings:
    bob = combat.Fighter(10, gear.weapon("unarmed", rules=rules))
    for face, printed in ((2, 0), (3, 1), (5, 2), (7, 3)):
        swept = combat.sweep(bob, [11, 14, 16], difficulty=12, dexterity=5, dice=showing(face), rules=rules)
        yield Finding(_("Ennemis renversés avec {total}", total=bob.score + face), printed, len(swept.struck))


@example("AB17", "aura-combat", _("Les blorks"), rulings=("A35",))
def blorks(rules: Rulebook) -> Findings:
    swords = [gear.weapon("one_handed", rules=rules)] * 4
    heroes, foes = battles.Band([8] * 4, swords, aura=4), battles.Band([10] * 4, swords)
    contest = battles.group_fight(heroes, foes, dice=showing(7, 4, 2, 8, 5, 4, 8, 5), rules=rules).contest
    yield Finding(_TOTAL, 20, contest.results[0].total)
    yield Finding(_("Meilleur total des blorks"), 18, contest.results[1].total)
    yield Finding(_("Les héros l'emportent"), True, contest.winner == 0)


@example("AB18", "aura-combat", _("Dans le dos, depuis un muret"))
def wall(rules: Rulebook) -> Findings:
    foe = combat.Fighter(10, gear.weapon("light", rules=rules))
    bob = replace(foe, advantages=2)
    yield Finding(_("Bob garde ▲"), True, combat.facing(bob, foe, rules).hand.keep is Keep.HIGH)
    yield Finding(_("Son adversaire garde ▼"), True, combat.facing(foe, bob, rules).hand.keep is Keep.LOW)


@example("AB19", "aura-combat", _("La cotte de mailles, le bon PNJ et le sbire moyen"), rulings=("A34",))
def foes(rules: Rulebook) -> Findings:
    yield Finding(_("Malus d'armure"), 2, gear.burden(["mail"], rules=rules))
    labels = _("Égratignures"), _("Blessures moyennes"), _("Blessures graves")
    yield from map(Finding, labels, (6, 5, 4), battles.npc(6).gauges.boxes)
    mook = battles.mook("Moyen", gear.weapon("light", rules=rules), rules=rules)
    yield Finding(_("Valeur de combat et PV"), 10, mook.score)
    fixed = combat.exchange(mook, mook, dice=[], rules=rules.but(fixed_mooks=True))
    yield Finding(_("Total sans lancer"), 15, fixed.contest.results[0].total)


@example("AB20", "aura-magie", _("Les sorts de Rachelle, Jon et Victor"))
def spells(rules: Rulebook) -> Findings:
    for spell, difficulty, row in ((RACHELLE, 13, 3), (JON, 15, 5), (VICTOR, 14, 4)):
        planned = magic.plan(spell, rules=rules)
        yield Finding(_DIFFICULTY, difficulty, planned.difficulty)
        yield Finding(_("Ligne de préparation"), row, planned.preparation or 0)


@example("AB21", "aura-magie", _("Jon prend son temps, Rachelle se hâte"), rulings=("A41",))
def haste(rules: Rulebook) -> Findings:
    yield Finding(_("Difficulté de Jon"), 14, magic.plan(replace(JON, haste=-1), rules=rules).difficulty)
    yield Finding(_("Difficulté de Rachelle"), 15, magic.plan(replace(RACHELLE, haste=2), rules=rules).difficulty)


@example("AB22", "aura-magie", _("Rachelle lance son sort"), _("Treize contre treize est un statu quo."), ("A44",))
def rachelle(rules: Rulebook) -> Findings:
    result = magic.cast(RACHELLE, magic.Mage(6, 4, aura=1), dice=showing(2), rules=rules).check
    yield Finding(_TOTAL, 13, result.total)
    yield Finding(_("Réussite de justesse"), True, result.grade is Grade.NARROW_SUCCESS)


@example("AB23", "aura-magie", _("Jon et Victor lancent leurs sorts"), _("Le garde de Victor ne résiste pas."))
def casters(rules: Rulebook) -> Findings:
    sure = magic.casting_odds(replace(JON, haste=-1), magic.Mage(7, 7), rules=rules)
    yield Finding(_("Seul un double 1 ferait échouer Jon"), True, sure == value_odds(D10).chance(lambda v: v > 0))
    victor = magic.Mage(5, 7)
    casting = magic.cast(VICTOR, victor, dice=showing(7), rules=rules)
    yield Finding(_("Total de Victor"), 19, casting.check.total)
    yield Finding(_("Réussite remarquable"), True, casting.check.grade is Grade.REMARKABLE_SUCCESS)


@example("AB24", "aura-magie", _("Le nuage de Rachelle"), _("Nous tenons le sort pour réussi à 13."), ("A43", "A44"))
def cloud(rules: Rulebook) -> Findings:
    mage, bandits = magic.Mage(6, 4, aura=1), [11, 10, 15, 19, 12, 8]
    casting = magic.cast(RACHELLE, mage, bandits, dice=[2, 2, 7], rules=rules.but(simple_pass=True))
    spell, cost = magic.improve(RACHELLE, mage, casting, intensity=3)
    yield Finding(_("PA dépensés"), 3, cost)
    yield Finding(_("Intensité"), "▲", magic.row(spell.intensity, rules).intensity)
    yield Finding(_("Bandits qui esquivent"), 2, len(bandits) - len(casting.affected))


@example("AB25", "aura-magie", _("La boule de feu, le gnomon prolongé et l'antigravité"), rulings=("A42",))
def fireball(rules: Rulebook) -> Findings:
    spell = magic.Spell("change", reach=2, intensity=3, written=3)
    yield Finding(_("Ligne de préparation"), 2, magic.plan(spell, rules=rules).preparation or 0)
    casting = magic.cast(spell, magic.Mage(5, 4, both_traits=True), dice=showing(5), rules=rules)
    yield Finding(_("PA pour les deux traits"), 1, casting.cost)
    yield Finding(_("PA pour prolonger le gnomon"), 4, magic.upkeep(JON))
    together = groups.group_check([14, 12], 14, dice=[2, 3, 4, 2, 3, 8], rules=rules)
    yield Finding(_("Le sort collectif garde ▲"), True, together.roll.value == together.roll.throw.high)


@example("AB26", "aura-personnage", _("Bob devient grognon"))
def grumpy(rules: Rulebook) -> Findings:
    left = advance("trait", 5, 15, rules=rules).left
    yield Finding(_("XP restants"), 9, left)
    yield Finding(_("XP manquants"), 7, advance("characteristic", 7, left, rules=rules).missing)
    left = advance("new_flaw", 4, left, rules=rules).left
    yield Finding(_("XP manquants après le défaut"), 0, advance("characteristic", 7, left, rules=rules).missing)


EXAMPLES: dict[str, Example[Rulebook]] = {one.id: one for one in list(globals().values()) if isinstance(one, Example)}
