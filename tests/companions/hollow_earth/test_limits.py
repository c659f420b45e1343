"""Each figure is taken up to its bounds, and refused by name just past them. So is a missing die."""

import pytest

from exil_core.companions.hollow_earth import Attack, Fighter, Guard, actions, hazards, movement, pools, rewards, strike
from exil_core.companions.hollow_earth.combat import attack_pool, defence_pool
from exil_core.companions.hollow_earth.fighters import condition, initiative, wound
from exil_core.companions.hollow_earth.manoeuvres import range_row, strafe_modifier
from exil_core.engine.errors import ExilError

BOUNDS = [
    ("Modificateur", -100, 100, pools.checked_modifier),
    ("Difficulté", 0, 100, pools.checked_difficulty),
    ("Dé", 1, 100, lambda n: pools.roll(1, dice=[n])),
    ("Succès", 0, 4, lambda n: pools.showing(n, 4)),
    ("Attribut", 0, 100, actions.attribute_dice),
    ("Attribut", 0, 100, actions.rank),
    ("Niveau", 0, 100, actions.task_pool),
    ("Essais manqués", 0, 100, lambda n: actions.task_pool(6, failures=n)),
    ("Dés de bonus", 0, 10, lambda n: rewards.style_cost(bonus_dice=n)),
    ("Dommages annulés", 0, 100, lambda n: rewards.style_cost(damage=n)),
    ("Talents renforcés", 0, 100, lambda n: rewards.style_cost(talents=n)),
    ("Niveau actuel", 0, 100, lambda n: rewards.experience_cost("skill", n)),
    ("Niveaux gagnés", 1, 100, lambda n: rewards.experience_cost("skill", 0, n)),
    ("Attribut", 0, 100, lambda n: Fighter(willpower=n)),
    ("Taille", -100, 100, lambda n: Fighter(size=n)),
    ("Armure", 0, 100, lambda n: Fighter(armour=n)),
    ("Dommages", 0, 999, lambda n: Fighter(non_lethal=n)),
    ("Dommages", 0, 999, lambda n: wound(Fighter(), n)),
    ("Dommages", 0, 999, lambda n: condition(4, n, 0)),
    ("Santé", -100, 999, lambda n: condition(n, 0, 0)),
    ("Niveau d.attaque", 0, 100, lambda n: attack_pool(Attack(n), Fighter())),
    ("Malus", 0, 100, lambda n: attack_pool(Attack(8, manoeuvre="called", penalty=n), Fighter())),
    ("Attaques déjà subies", 0, 100, lambda n: defence_pool(Attack(8), Fighter(), Guard(earlier_attacks=n))),
    ("Compétence de la cible", 0, 100, lambda n: defence_pool(Attack(8), Fighter(), Guard("parry", n))),
    ("Distance", 0, 100_000, lambda n: range_row(n, 15)),
    ("Portée de l.arme", 1, 100_000, lambda n: range_row(10, n)),
    ("Écart entre les cibles", 0, 100_000, strafe_modifier),
    ("Force", 0, 100, movement.load_row),
    ("Charge", 0, 100_000, lambda n: movement.carry(2, n, 4)),
    ("Déplacement", 0, 100, lambda n: movement.carry(2, 0, n)),
    ("Malus", 0, 100, lambda n: movement.carry(6, 10, 8, penalty=n)),
    ("Déplacement", 0, 100, movement.speeds),
    ("Tours de sprint", 0, 100, lambda n: movement.sprint_damage(2, n)),
    ("Corps", 0, 100, lambda n: movement.sprint_damage(n, 2)),
    ("Température", -273, 1000, hazards.exposure),
    ("Hauteur de chute", 0, 100_000, hazards.fall),
    ("Corps", 1, 100, hazards.hardship),
    ("Jours sans eau", 0, 999, lambda n: hazards.hardship(2, thirsty_days=n)),
    ("Corps", 0, 100, hazards.breath_minutes),
]


@pytest.mark.parametrize(("name", "lowest", "highest", "call"), BOUNDS)
def test_bounds(name, lowest, highest, call):
    call(lowest)
    call(highest)
    for outside in (lowest - 1, highest + 1):
        with pytest.raises(ExilError, match=f"^{name}"):
            call(outside)


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("Attaque", lambda: strike(Attack(1), Fighter(), dice=[])),
        ("Défense", lambda: strike(Attack(1), Fighter(), dice=[2])),
        ("Attaque", lambda: hazards.strike_object(1, "wood", 0, dice=[])),
        ("Défense", lambda: hazards.strike_object(1, "wood", 0, dice=[2])),
        ("Initiative", lambda: initiative([1], dice=[])),
        ("Groupement", lambda: hazards.resist_disease(2, 2, dice=[])),
    ],
)
def test_a_missing_die_is_named(name, call):
    with pytest.raises(ExilError, match=name):
        call()
