"""What each result says of its working, and the ruling that each line leans on."""

import pytest

from exil_core.companions.hollow_earth import Attack, Fighter, Guard, check, hazards, movement, rewards, strike
from exil_core.companions.hollow_earth.actions import task_pool
from exil_core.companions.hollow_earth.combat import attack_pool, defence_pool
from exil_core.companions.hollow_earth.fighters import wound
from exil_core.companions.hollow_earth.pools import showing
from tests.driver import plain

THUG = Fighter(body=3, dexterity=2, strength=2, armour=1)


def told(result):
    return [plain(step) + (f" [{step.ruling}]" if step.ruling else "") for step in result.steps]


def test_a_task_lists_its_modifiers():
    assert told(task_pool(6, modifier=-1, pace="slow_2", attitude="enemy", failures=1)) == [
        "Niveau : 6 dés.",
        "Circonstances : −1, soit 5.",
        "2 fois plus lent : +2, soit 7. [H3]",
        "Ennemi : −2, soit 5. [H12]",
        "Nouvel essai : −2, soit 3.",
    ]
    assert told(task_pool(4, failures=2))[1:] == ["Nouvel essai : −4, soit 0. [H5]"]
    assert told(task_pool(1)) == ["Niveau : 1 dé."]
    assert told(task_pool(1, modifier=-2))[2:] == ["Il ne reste aucun dé à lancer. [H1]"]


def test_a_check_says_how_its_successes_came():
    assert told(check(4, 2, dice=[1, 3, 5, 6])) == [
        "Faces paires : 1 sur 4. [H1]",
        "Marge : 1 − 2 = −1, soit « Échec simple ».",
    ]
    assert told(check(5, 3, average=True, dice=[4])) == [
        "Succès assurés par la moyenne : 2. Avec le dé restant : 3. [H2]",
        "Marge : 3 − 3 = 0, soit « Succès mineur ». [H4]",
    ]
    even, odd = (told(check(pool, 2, average=True))[0] for pool in (6, 7))
    assert told(check(4, 2, average=True))[0] == "Succès assurés par la moyenne : 2. Inutile de lancer."
    assert (even, odd) == ("Succès assurés par la moyenne : 3. Inutile de lancer.", f"{even} [H2]")


def test_a_bill_has_a_line_for_each_purchase():
    assert told(rewards.style_cost(damage=3)) == ["Un dommage annulé : 3 × 2 = 6. [H13]"]
    assert told(rewards.style_cost(talents=1)) == ["Un Talent renforcé : 1 × 2 = 2. [H13]"]
    assert told(rewards.experience_cost("attribute")) == ["Niveau 1 : 1 × 5 = 5. [H14]"]
    assert told(rewards.experience_cost("talent", levels=2)) == ["Talent : 2 × 15 = 30."]


@pytest.mark.parametrize(
    ("attack", "lines"),
    [
        (Attack(8, manoeuvre="total"), ["Attaque totale : +2, soit 10."]),
        (Attack(8, manoeuvre="cautious"), ["Attaque prudente : −4, soit 4. [H22]"]),
        (Attack(8, manoeuvre="called", penalty=3), ["Malus fixé par le meneur : −3, soit 5. [H23]"]),
        (Attack(8, manoeuvre="grapple"), ["Taille de la cible à saisir : −1, soit 7. [H20]"]),
        (Attack(8, manoeuvre="trip"), ["Quatre pattes ou plus : −2, soit 6."]),
        (Attack(8, "ranged", "strafe", gap=1.5), ["Écart entre les cibles : −2, soit 6. [H25]"]),
        (Attack(8, size=2), ["Taille de l'attaquant : −2, soit 6. [H40]"]),
        (Attack(8, light="dark", modifier=1), ["Visibilité : −4, soit 4.", "Circonstances : +1, soit 5."]),
        (Attack(8, "ranged", metres=20, weapon_range=15), ["Portée moyenne : −2, soit 6."]),
        (Attack(8, "ranged", metres=1, weapon_range=15, firearm="rifle"), ["Bout portant : −1, soit 7. [H28]"]),
    ],
)
def test_an_attack_on_a_bear_lists_its_modifiers(attack, lines):
    assert told(attack_pool(attack, Fighter(size=1), Guard(many_legs=True))) == ["Attaque : 8 dés.", *lines]


def test_a_defence_lists_its_modifiers():
    guard = Guard("cautious", cover="half", modifier=1, earlier_attacks=1)
    assert told(defence_pool(Attack(8), Fighter(body=5, size=1), guard)) == [
        "Défense : 7 dés.",
        "Attaque prudente : +2, soit 9.",
        "Taille de la cible : −1, soit 8. [H40]",
        "Couvert : +2, soit 10. [H29]",
        "Attaques déjà subies : −2, soit 8. [H19]",
        "Circonstances : +1, soit 9.",
    ]
    assert told(defence_pool(Attack(8), THUG, Guard("parry", 7))) == ["Parade : 7 dés. [H21]"]
    assert told(defence_pool(Attack(8, manoeuvre="disarm"), THUG, Guard(skill=5, modifier=-1))) == [
        "Compétence de la cible : 5 dés. [H26]",
        "Circonstances : −1, soit 4.",
    ]


def test_a_trip_is_weighed_against_strength():
    blow = strike(Attack(6, manoeuvre="trip"), THUG, Guard("charge", many_legs=True), dice=showing(3, 4))
    assert told(blow)[2:] == [
        "Défense : 6 dés.",
        "Sans Défense passive : −4, soit 2. [H20]",
        "Sans Défense active : −2, soit 0.",
        "Succès : 3 contre 0, soit un écart de +3.",
        "L'écart doit dépasser la Force, qui vaut 2. [H20]",
    ]
    assert (blow.lead, plain(blow.outcome)) == (3, "La cible est à terre.")


@pytest.mark.parametrize(
    ("lethal", "hits", "outcome", "last"),
    [
        (True, 3, "L'attaque reste sans effet.", "Succès : 3 contre 3, soit un écart de 0. [H4]"),
        (True, 4, "1 dommage létal.", "La Santé passe de 5 à 4. État : conscient."),
        (False, 5, "2 dommages non létaux.", "La Santé passe de 5 à 3. État : conscient."),
    ],
)
def test_a_blow_ends_on_what_it_did(lethal, hits, outcome, last):
    blow = strike(Attack(8, lethal=lethal), THUG, dice=showing(hits, 8) + showing(3, 6))
    assert (plain(blow.outcome), told(blow)[-1]) == (outcome, last)


def test_a_stunning_blow_that_also_fells():
    assert told(wound(THUG, 5)) == [
        "La Santé passe de 5 à 0. État : conscient.",
        "Le coup dépasse son Corps : la cible, étourdie, perd sa prochaine action. [H31]",
        "Le coup dépasse sa Force : la cible recule de 4,5 m. [H31]",
        "Elle est jetée à terre. [H31]",
    ]


def test_someone_knocked_out_is_not_called_conscious():
    assert told(wound(Fighter(body=1, strength=5, willpower=5), 4)) == [
        "La Santé passe de 6 à 2. État : assommé.",
        "La cible est assommée pour 2 minutes. [H31]",
    ]


def test_the_senseless_lose_no_action_and_the_dead_suffer_nothing_more():
    strong = Fighter(strength=5, lethal=2)
    assert told(wound(strong, 3)) == ["La Santé passe de 2 à −1. État : évanoui."]
    assert told(wound(strong, 5, lethal=False)) == ["La Santé passe de 2 à −3. État : évanoui. [H30]"]
    assert told(wound(Fighter(), 9)) == ["La Santé passe de 4 à −5. État : mort."]


def test_a_load_says_what_it_costs():
    assert [line for kilos in (0, 10, 30, 101) for line in told(movement.carry(2, kilos, 5))] == [
        "Charge légère (10 kg) : aucune gêne. [H41]",
        "Charge lourde (30 kg) : −2 en Dextérité et en Déplacement, qui tombe à 3. [H41]",
        "Au-delà de 100 kg, on n'avance plus. [H41]",
    ]
    assert told(movement.carry(6, 10, 8, penalty=0)) == ["Charge (10 kg) : aucune gêne. [H41]"]


def test_hazards_count_their_periods():
    assert told(hazards.fall(10)) == ["Tranches de 3 m entamées : 4."]
    assert told(hazards.fall(40)) == [
        "Tranches de 3 m entamées : 10.",
        "Dès 30 m, les dommages cessent de croître et deviennent létaux. [H45]",
    ]
    assert told(hazards.hardship(3, thirsty_days=2, hungry_days=9, exertion_hours=6)) == [
        "Jours sans eau : 2, soit 2 L.",
        "Jours de jeûne : 9, soit 1 L. [H45]",
        "Heures d'effort : 6, soit 2 N.",
    ]


@pytest.mark.parametrize(("hits", "damage", "left"), [(1, 0, 4), (5, 3, 1), (8, 6, 0)])
def test_a_door_says_what_is_left_of_it(hits, damage, left):
    blow = hazards.strike_object(8, "wood", 0, dice=showing(hits, 8) + showing(2, 4))
    assert (blow.damage, told(blow)) == (
        damage,
        [f"Succès : {hits} contre 2. Structure restante : {left} sur 4. [H47]"],
    )
