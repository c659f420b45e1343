"""The calculators of a blow and of a shot, and the links that fill them in."""

import random
from dataclasses import replace
from inspect import signature
from urllib.parse import parse_qsl, urlsplit

import pytest

from exil_core import Character, shoot, strike
from exil_core.rules.cast import CROSSBOWMAN, JARC, THUG
from exil_core.rules.combat import choose_pass
from exil_core.rules.equipment import Armour, Shield, Weapon, catalogue
from exil_core.rules.rulebook import Rulebook
from exil_widgets.calculators.combat.blow import single_blow, strike_link
from exil_widgets.calculators.combat.shot import shot_link, single_shot
from tests.driver import Driver, plain

WRENCH = Weapon(name="Clef <b>", talent="Mécano", handling=-1, lethality=6, halves_armour=True, shock="blunt")
HARPOON = Weapon(name="Harpon", talent="Marin", lethality=7, short=3, medium=6, long=9, extreme=30, magazine=3)
PLATE = Armour(name="Scaphandre", value=7, encumbrance=-5)


def followed(url):
    """The calculator as its chapter presets it, once the link's values have arrived."""
    panel = single_blow() if "regles/contact" in url else single_shot(portee="medium", visibilite=-2, de1=2)
    query = parse_qsl(urlsplit(url).query, keep_blank_values=True)
    assert {name.partition(".")[0] for name, __ in query} == {panel.app.key}
    page = Driver(panel).link(**{name.partition(".")[2]: value for name, value in query})
    assert page.problems == []
    return page


def test_jarcs_riposte_arrives_worked_out():
    page = Driver(single_blow())
    assert "Jarc touche Malandrin en plein : 5 points de dommages" in page.text
    assert "Perte totale : 8 PdS. Malandrin a 12 PdS sur 20" in page.text
    assert "Toucher 50 % soit 1/2 Passe gagnante 37,5 % soit 3/8 Dommages moyens 2,25" in page.text
    assert "Malandrin se défend, mais perd 3 PdS." in page.set(de2=3).text
    assert "Jarc manque Malandrin." in page.set(de1=7).text


def test_only_legal_passes_are_offered_and_each_has_its_effect():
    page = Driver(single_blow(poff=10, b_armure="Cuir souple (de boucher)"))
    assert not {"disarm", "jostle", "checkmate"} & {*page.controls["passe"]}
    assert "Perte totale : 9 PdS" in page.set(passe="gap").text
    assert "Malandrin perd son action" in page.set(passe="impact").text
    assert "Jarc agira avant Malandrin" in page.set(agi=True).text
    assert "Perte totale : 9 PdS" in page.set(passe="double_hit", bis1=10, bis2=4).text  # 7, then 5 − 3
    assert "Malandrin lâche son arme" in page.set(a_niveau=11, passe="disarm").text
    assert "Perte totale" not in page.text


def test_a_blow_meant_to_stun_asks_for_a_shock_test():
    page = Driver(single_blow()).set(mortel=False, choc1=1)
    assert "un test de choc remplace les dommages" in page.text
    assert "Perte totale" not in page.text


def test_the_crossbow_in_the_mist_can_only_graze():
    page = Driver(single_shot(portee="medium", visibilite=-2, de1=2))
    assert "Réussite partielle : Jarc perd 4 PdS." in page.text
    assert "Réussite partielle : 6 faces Raté : 6 faces" in page.text
    assert "en plein : 9 points de dommages" in page.set(visibilite=0).text


def test_a_revolver_halves_a_cuirass_and_counts_its_rounds():
    page = Driver(single_shot()).set(a_arme="Revolver d'ordonnance", b_armure="Cuirasse de fantassin exiléen")
    page.set(pdef=3, de1=2)
    assert "en plein : 6 points de dommages" in page.text
    assert "Il reste 5 munitions." in page.text
    assert "Perte totale : 11 PdS" in page.text
    assert "est vide" in page.set(munitions=0).problems[0]


def test_a_target_out_of_range_is_refused():
    assert "la cible est trop loin" in Driver(single_shot()).set(distance=201).problems[0]


@pytest.mark.parametrize(("rule", "link"), [(strike, strike_link), (shoot, shot_link)])
def test_a_link_takes_every_argument_of_its_rule_with_the_same_default(rule, link):
    """The journal stores a rule's arguments, and hands them to the link."""
    wanted, taken = ({name: one.default for name, one in signature(f).parameters.items()} for f in (rule, link))
    del wanted["dice"]
    assert wanted.items() <= taken.items()


def test_a_link_carries_custom_equipment_and_house_figures():
    rules = Rulebook(armour_absorbs="total", figures={"physique_damage.Bon.modifier": 4}, additions=[WRENCH])
    docker = Character("Docker & fils", {"Mécano": 12}, physique="Bon", weapon=WRENCH.name, rules=rules)
    diver = replace(JARC, armour=PLATE, shield=Shield(name="Hublot", value=2))
    page = followed(strike_link(docker, diver, poff=9, pdef=2, dice=[3, 11], rules=rules)).set(palier=4)
    assert "Docker & fils touche Jarc en plein : 13 points" in page.text  # 9 − 2 + 6 + 4 − (7 + 2) // 2
    assert "Perte totale : 16 PdS" in page.text


def test_a_link_follows_a_house_figure_for_a_printed_weapon():
    rules = Rulebook(figures={"melee_weapons.Rapière.lethality": 1})
    assert "4 points de dommages" in followed(strike_link(JARC, THUG, poff=6, pdef=3, dice=[4, 9], rules=rules)).text


def test_a_damaged_house_figure_is_refused():
    assert "table.ligne.colonne" in Driver(single_blow()).link(chiffre1="n'importe quoi").problems[0]


def random_fighter(chance, name, weapons):
    weapon = chance.choice(weapons)
    return Character(
        name,
        {weapon.talent: chance.randint(5, 14)},
        physique=chance.choice(["Nul", "Moy", "Exc"]),
        weapon=weapon if weapon in (WRENCH, HARPOON) else weapon.name,
        setting=weapon.highest_setting if weapon.adjustable else None,
        second_weapon=chance.choice([None, "Hache", "Fusil de chasse"]),
        armour=chance.choice([None, PLATE, "Cuir souple"]),
        shield=chance.choice([None, "Pavois scov"]),
        pds=chance.choice([None, 9]),
        player=chance.random() < 0.5,
    )


@pytest.mark.parametrize("seed", range(60))
def test_a_linked_attack_shows_the_same_working(seed):
    chance, ranged = random.Random(seed), seed % 2
    weapons = [*catalogue(Weapon), *[WRENCH, HARPOON] * 3]
    attacker = random_fighter(chance, "Rhys", [weapon for weapon in weapons if weapon.ranged or not ranged])
    defender = random_fighter(chance, CROSSBOWMAN.name, weapons)
    rules = Rulebook(
        shields=chance.choice(["armour", "weapon", "defence"]),
        fatal_shot=chance.choice(["kills", "spares_players"]),
        stray_shots=chance.random() < 0.5,
    )
    inputs = {"poff": chance.randint(9, 16), "bonus": chance.randint(-1, 3), "rules": rules}
    inputs |= chance.choice([{}, {"called": "Jambe"}, {"armour_gap": -1}])
    inputs["dice"] = [chance.randint(1, 9), chance.randint(1, 12), chance.randint(1, 12)]
    if ranged:
        inputs |= chance.choice([{"metres": 7.5}, {"band": "Longue"}])
        inputs |= chance.choice([{}, {"pdef": 4}, {"aware": True}, {"activity": "running"}])
        inputs |= {"aim": chance.randint(0, 4), "cover": -1, "movement": "slow", "bystanders": ["ally"]}
        inputs["mishap"] = attacker.main_weapon().firearm
    else:
        inputs |= {"pdef": chance.randint(0, 8), "feint": chance.randint(0, 2), "has_ally": chance.random() < 0.5}
        inputs["half"] = chance.random() < 0.2
    rule, link = (shoot, shot_link) if ranged else (strike, strike_link)
    blow = rule(attacker, defender, **inputs)
    steps, damage, chosen = blow.steps, blow.damage, {}
    if blow.passes:
        chosen = {"choice": chance.choice(blow.passes).key, "acted": chance.random() < 0.5}
        consequence = choose_pass(blow, **chosen, rules=rules)
        steps, damage = steps + consequence.steps, consequence.damage
    text = followed(link(attacker, defender, **inputs, **chosen)).text
    assert [plain(step) for step in steps if plain(step) not in text] == []
    assert (f"Perte totale : {damage} PdS" in text) == bool(damage)


@pytest.mark.parametrize("calculator", [single_blow, single_shot])
def test_an_attack_meant_to_stun_costs_no_pds_and_kills_nobody(calculator):
    page = Driver(calculator(b_pds=1))
    assert "Tuer net" in page.text
    text = page.set(mortel=False).text
    assert ("sans blesser" in text, "Tuer net" in text, "PdS" in text) == (True, False, False)


def test_each_blow_of_a_double_hit_meant_to_stun_is_its_own_shock():
    page = Driver(single_blow(poff=10, mortel=False, passe="double_hit")).link(choc1=1, bis1=1, bis2=1, choc_bis1=1)
    assert all(words in page.text for words in ("Choc de valeur 9", "Choc de valeur 2", "Échec n° 2"))  # 7 + 2, 5 − 3


def test_a_first_blow_that_kills_needs_no_second():
    page = Driver(single_blow(poff=10, b_pds=8, passe="double_hit"))
    assert ("Perte totale : 9 PdS" in page.text, "bis1" in page.controls) == (True, False)


def test_a_half_blow_that_misses_was_still_an_attack():
    assert "Jarc manque Malandrin." in Driver(single_blow(poff=1, demi=True)).text
