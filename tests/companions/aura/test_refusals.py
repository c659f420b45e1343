"""Bad input is refused with a message that names the cause."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

from exil_core.companions.aura import (
    Rulebook,
    battles,
    check,
    checks,
    combat,
    gear,
    groups,
    magic,
    perils,
    spending,
    vehicles,
)
from exil_core.companions.aura.amounts import Amount, amount
from exil_core.companions.aura.characters import Trait, advance, award, build
from exil_core.companions.aura.combat import Fighter
from exil_core.companions.aura.contests import contender
from exil_core.companions.aura.examples import RACHELLE, showing
from exil_core.companions.aura.gauges import Gauges, heal, hurt, rest, strain, treat
from exil_core.companions.aura.throws import Throw
from exil_core.engine.errors import ExilError
from tests.companions.aura.reading import KNIFE, SCORES, SWORD
from tests.driver import plain

FRESH, CAR, MAGE = Gauges(5), vehicles.Vehicle(5, 5, 5), magic.Mage(3, 6)
FALL, BAND = perils.hazard("harsh"), battles.Band([8], [Amount()])
CASTING = magic.cast(RACHELLE, MAGE, dice=showing(9))
ANY, NATURAL, POSITIVE = (-999, 999), (0, 999), (1, 999)

BOUNDED = [
    ("Avantages", ANY, lambda n: check(5, 10, advantages=n)),
    ("Avantages", ANY, lambda n: Fighter(5, Amount(), advantages=n)),
    ("Difficulté", ANY, lambda n: check(5, n)),
    ("Difficulté", ANY, lambda n: combat.sweep(SWORD, [5], difficulty=n)),
    ("Difficulté", ANY, lambda n: combat.sweep_odds(SWORD, [5], difficulty=n)),
    ("Caractéristique", ANY, checks.score_of),
    ("Caractéristique", ANY, lambda n: treat(n, 3)),
    ("Trait", ANY, lambda n: checks.score_of(5, n)),
    ("Score", ANY, lambda n: check(n, 10)),
    ("Score", ANY, lambda n: checks.grade_odds(n, 10)),
    ("Score", ANY, lambda n: checks.success_odds(n, 10)),
    ("Score", ANY, checks.perform),
    ("Score", ANY, checks.quality_odds),
    ("Score", ANY, contender),
    ("Score", ANY, lambda n: groups.group_odds([n], 10)),
    ("Score", ANY, lambda n: Fighter(n, Amount())),
    ("Score", ANY, lambda n: perils.loss_odds(n, FALL)),
    ("Score", ANY, lambda n: spending.reroll(n, 10, [4, 5])),
    ("Score", ANY, lambda n: spending.reroll_odds(n, 10, [4, 5])),
    ("Score", ANY, lambda n: magic.theft_odds(5, n, 0)),
    ("Plafond", ANY, checks.value_odds),
    ("Points d'Aura", NATURAL, lambda n: groups.group_odds([5, 6], 10, aura=n)),
    ("Points d'Aura", NATURAL, lambda n: magic.Mage(5, 4, n).score(RACHELLE)),
    ("Seuil", POSITIVE, lambda n: groups.work([5], 10, n)),
    ("Seuil", (1, 60), lambda n: groups.completion_odds([5], 10, n, 1)),
    ("Points acquis", NATURAL, lambda n: groups.work([5], 10, 5, n)),
    ("Nombre de jets", (1, 30), lambda n: groups.completion_odds([5], 10, 5, n)),
    ("FOR", (1, 10), lambda n: build(SCORES | {"FOR": n})),
    ("Pisteur", (1, 10), lambda n: build(SCORES, [Trait("Pisteur", n)])),
    ("XP", NATURAL, lambda n: advance("trait", 3, n)),
    ("Score", (0, 9), lambda n: advance("trait", n, 5)),
    ("Score", (1, 9), lambda n: advance("characteristic", n, 5)),
    ("Score", (1, 10), lambda n: advance("ease_flaw", n, 5)),
    ("XP de la séance", (1, 3), award),
    ("Réserve commune", NATURAL, lambda n: award(1, n)),
    ("Joueurs", POSITIVE, lambda n: award(1, 0, n)),
    ("Vie ou Aura", (1, 30), Gauges),
    ("Cases cochées", (0, 1), lambda n: Gauges(3, (0, 0, n))),
    ("Dégâts", NATURAL, lambda n: hurt(FRESH, n)),
    ("Perte d'Aura", NATURAL, lambda n: strain(FRESH, FRESH, n)),
    ("Cases soignées", NATURAL, lambda n: heal(FRESH, 0, n)),
    ("Jauge", (0, 2), lambda n: heal(FRESH, n, 1)),
    ("Jours", NATURAL, lambda n: rest(FRESH, n)),
    ("Trait de médecine", POSITIVE, lambda n: treat(5, n)),
    ("Trait du soigneur précédent", NATURAL, lambda n: treat(5, 3, earlier_trait=n)),
    ("Intégrité", POSITIVE, lambda n: perils.dying_test(n, 1)),
    ("Dégâts", POSITIVE, lambda n: perils.dying_test(5, n)),
    ("Protection", NATURAL, lambda n: perils.hazard("harsh", protection=n)),
    ("Résistance", POSITIVE, lambda n: perils.free_breath(n, active=True)),
    ("Round", POSITIVE, lambda n: perils.hold_breath(5, n, active=True)),
    ("Round", POSITIVE, lambda n: perils.breath_odds(5, n, active=True)),
    ("Points ajoutés", NATURAL, lambda n: spending.price(points=n)),
    ("Points ajoutés", NATURAL, lambda n: spending.rescue_odds(5, 10, n)),
    ("Traits supplémentaires", NATURAL, lambda n: spending.price(extra_traits=n)),
    ("Dés relancés", NATURAL, lambda n: spending.price(rerolls=n)),
    ("Nouvelles tentatives", NATURAL, lambda n: spending.price(retries=n)),
    ("Coût", NATURAL, lambda n: spending.pay(n, FRESH, FRESH)),
    ("Réserve commune", NATURAL, lambda n: spending.pay(1, FRESH, FRESH, pool=n)),
    ("Dé", (1, 10), lambda n: spending.reroll(5, 10, [4, n])),
    (
        "Fatigue fixée par le MJ",
        (1, 3),
        lambda n: gear.fatigue("light", [], supplied=n, rules=Rulebook(fatigue="flat")),
    ),
    ("Fatigue de l'arme", NATURAL, lambda n: gear.fatigue("light", [], supplied=n, rules=Rulebook(fatigue="gear"))),
    ("Armure", NATURAL, lambda n: Fighter(5, Amount(), n)),
    ("Armure", NATURAL, lambda n: combat.shoot(SWORD, "long", n)),
    ("Armure", NATURAL, lambda n: combat.shot_odds(SWORD, "long", n)),
    ("Attaques déjà subies", NATURAL, lambda n: Fighter(5, Amount(), attacks_faced=n)),
    ("Dégâts", NATURAL, lambda n: combat.damage_odds(SWORD, KNIFE, n)),
    ("Total adverse", ANY, lambda n: combat.sweep(SWORD, [n])),
    ("Total adverse", ANY, lambda n: magic.cast(RACHELLE, MAGE, [n])),
    ("Adresse", POSITIVE, lambda n: combat.sweep(SWORD, [5], dexterity=n, rules=Rulebook(capped_sweep=True))),
    ("Adresse", POSITIVE, lambda n: battles.actions(1, n)),
    ("Adresse", POSITIVE, lambda n: battles.move_actions(0, n)),
    ("Actions", POSITIVE, lambda n: battles.actions(n, 5)),
    ("Déplacement en mètres", (0, 5), lambda n: battles.move_actions(n, 5)),
    ("Niveau", (1, 10), battles.npc),
    ("Trait d'officier", NATURAL, lambda n: battles.led(battles.Army(SWORD, officers=[n]))),
    ("Score du véhicule ou du pilote", NATURAL, lambda n: vehicles.Vehicle(5, 5, n)),
    ("Écart", (1, 4), lambda n: vehicles.chase(CAR, CAR, n)),
    ("Portée", (0, 10), lambda n: magic.Spell("mind", reach=n)),
    ("Score du sort écrit", NATURAL, lambda n: magic.Spell("mind", written=n)),
    ("Ingrédients", NATURAL, lambda n: magic.Spell("mind", ingredients=n)),
    ("Hâte", ANY, lambda n: magic.Spell("mind", haste=n)),
    ("Intelligence", POSITIVE, lambda n: magic.Mage(n, 4).score(RACHELLE)),
    ("Trait de magie", POSITIVE, lambda n: magic.Mage(5, n).score(RACHELLE)),
    ("Ligne", (0, 10), magic.row),
    ("Durée", NATURAL, lambda n: magic.improve(RACHELLE, MAGE, CASTING, duration=n)),
    ("Sorts en mémoire", NATURAL, lambda n: magic.may_store(n, MAGE)),
]


def refusal(call, *arguments):
    with pytest.raises(ExilError) as refused:
        call(*arguments)
    return plain(refused.value).replace("−", "-")


@pytest.mark.parametrize(("label", "bounds", "call"), BOUNDED)
def test_a_figure_out_of_bounds_is_named(label, bounds, call):
    lowest, highest = bounds
    assert refusal(call, lowest - 1).startswith(f"{label} : il faut un nombre entier de {lowest} à {highest},")


LOST = "cette valeur manque dans la source. C'est au MJ de la fixer."
UNREAD = "ne se lit pas : écrivez par exemple 2, ▼ ou ◆ + ▲ + 1d10."


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gear.weapon("Mousquet"), f"Fusil / Mousquet : {LOST}"),
        (lambda: perils.hazard("trying"), f"Dégâts réduits : {LOST}"),
        (lambda: perils.hazard("worst", reduced="1"), f"Dégâts normaux : {LOST}"),
        (lambda: perils.shock("trying", rules=Rulebook(figures={"shocks.trying.loss": "?"})), f"Éprouvante : {LOST}"),
        (lambda: magic.intensity(4, Throw(2, 5, 9)), f"Intensité : {LOST}"),
        (
            lambda: gear.fatigue("pistol", [], rules=Rulebook(fatigue="gear")),
            "Pistolet : sa fatigue manque dans la source. C'est au MJ de la fixer.",
        ),
        (lambda: amount("1+1+1+1+1+1"), f"« 1+1+1+1+1+1 » {UNREAD}"),
        (lambda: amount("x" * 99), f"« {'x' * 60} » {UNREAD}"),
        (lambda: groups.group_odds([5] * 21, 12), "Un groupe compte de 1 à 20 membres, et non 21."),
        (lambda: build({"FOR": 5}), "Donnez une fois chaque caractéristique : FOR, RES, ADR, PER, INT, VOL, CHA, EDU."),
        (lambda: build(SCORES | {"Force": 5}), "Donnez une fois chaque caractéristique"),
        (lambda: build({"Chance": 5}), "Caractéristique"),
        (lambda: build(SCORES, [Trait("Pisteur", 3, "rare")]), "Genre de trait : « rare »"),
        (lambda: advance("sort", 3, 5), "Dépense : « sort »"),
        (lambda: Gauges(3, (0, 0)), "Il faut un nombre de cases cochées pour chacune des trois jauges."),
        (
            lambda: treat(5, 3, earlier_trait=3),
            "Ce patient a déjà été soigné aujourd'hui : seul un meilleur médecin peut réessayer.",
        ),
        (lambda: spending.pay(3, Gauges(1), Gauges(1)), "Il ne reste pas assez de cases libres pour payer 3 PA."),
        (lambda: spending.reroll(5, 10, [4]), "Donnez les deux dés que vous ne relancez pas."),
        (lambda: Fighter(5, "épée"), 'Arme : donnez ses dégâts, par exemple weapon("Arme légère").'),
        (lambda: combat.sweep(SWORD, []), "Donnez le total d'au moins un adversaire."),
        (lambda: battles.actions(4, 3), "Le nombre d'actions par round ne peut dépasser l'Adresse, ici 3."),
        (lambda: battles.group_fight(BAND, battles.Band([8], [])), "Il faut une arme par combattant."),
        (
            lambda: battles.battle(battles.Army(SWORD, 0), battles.Army(SWORD)),
            "Valeur d'unité : il faut un nombre de 0,01 à 999,",
        ),
        (
            lambda: magic.plan(replace(RACHELLE, haste=4)),
            "On ne prépare pas un sort plus vite qu'instantanément : la hâte va jusqu'à 3.",
        ),
        (
            lambda: magic.plan(replace(RACHELLE, haste=-8)),
            "On ne peut pas allonger la préparation au-delà de la dernière ligne de la table.",
        ),
        (
            lambda: magic.improve(RACHELLE, MAGE, magic.cast(RACHELLE, MAGE, dice=showing(2))),
            "Seul un sort réussi peut être amélioré.",
        ),
        (
            lambda: magic.improve(RACHELLE, MAGE, CASTING, haste=1),
            "Les paramètres d'un sort sont : reach, area, duration, intensity.",
        ),
        (
            lambda: magic.improve(RACHELLE, MAGE, CASTING, area=4),
            "Lignes d'amélioration : il faut un nombre entier de 0 à 3,",
        ),
    ],
)
def test_a_refusal_names_its_cause(call, message):
    assert refusal(call).startswith(message)


def test_the_largest_group_is_accepted():
    assert groups.group_odds([30] * 20, 10) == 1 - F(28, 1000) ** 20


@pytest.mark.parametrize(
    "cell",
    [
        "medicine.grave.boxes",
        "shocks.trying.loss",
        "hazards.harsh.reduced",
        "hazards.harsh.full",
        "parameters.row4.intensity",
    ],
)
def test_a_house_rules_amount_must_be_readable(cell):
    assert "ne se lit pas" in refusal(lambda: Rulebook(figures={cell: "beaucoup"}))
