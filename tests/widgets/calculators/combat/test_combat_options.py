"""The smaller calculators of the combat chapters."""

from exil_core.rules.equipment import Weapon
from exil_core.rules.rulebook import Rulebook
from exil_widgets.calculators import fields
from exil_widgets.calculators.combat.armoury import armour_bench, weapon_bench
from exil_widgets.calculators.combat.attitude import combat_potential, feint, turn_order
from exil_widgets.calculators.combat.gunnery import burst, mishap, range_finder, stray
from exil_widgets.calculators.combat.tables import variable_figures
from exil_widgets.calculators.combat.tactics import called_shot, flight, several_targets, strength, two_weapons
from tests.driver import Driver, plain


def test_the_pc_follows_weapon_wounds_and_situation():
    page = Driver(combat_potential())
    assert "Jarc a un PC de 12." in page.text
    assert "Jarc a un PC de 11." in page.set(a_arme="Bâton long").text
    assert "Jarc a un PC de 10." in page.set(a_pds=12, situation=2).text


def test_the_tables_own_weapons_are_offered(monkeypatch):
    rules = Rulebook(additions=[Weapon(name="Clef", talent="Mécano", handling=-2)])
    monkeypatch.setattr(fields, "table_rules", lambda: rules)
    assert "Mécano 9, arme −2, soit un PC de 7" in Driver(combat_potential()).set(a_arme="Clef").text


def test_the_order_follows_poff_then_pc_then_dice():
    page = Driver(turn_order())
    assert "Malandrin → Jarc." in page.text
    assert "Jarc → Malandrin." in page.set(poff1=8).text
    assert "Jarc et Malandrin." in page.set(pc1=11, niveau1=10).text
    assert "Malandrin → Jarc." in page.set(de0_1=5, de0_2=5, de0x0_1=9, de0x0_2=1).text
    assert "Jarc → Malandrin." in page.set(poff1=1, surprise1=True).text


def test_the_best_feint_for_a_pass():
    page = Driver(feint())
    assert "feintez de 4 : 38,9 % de chances, au lieu de 25 %." in page.text  # 8/12 × 7/12
    assert "aucune feinte" in page.set(poff=6, pdef=3).text


def test_thirty_metres_with_a_crossbow():
    page = Driver(range_finder(visibilite=-2))
    assert "portée « Longue », difficulté −4" in page.text
    assert "Longue 10 4 33,3 % Extrême 5 −1 0,0 %" in page.text
    assert "portée « Moyenne »" in page.set(C39="nearest").text


def test_a_stray_shot():
    page = Driver(stray())
    assert "atteint un personnage neutre" in page.text
    assert "marge minimale de 1 : 7 PdS" in page.text
    assert "58,3 % soit 7/12" in page.text
    assert "33,3 % soit 1/3" in page.set(passants=False).text
    assert "ne blesse personne" in page.set(poff=13).text


def test_a_mishap_and_its_repair():
    page = Driver(mishap())
    assert "le tireur perd 7 PdS" in page.text
    assert "L'arme est débloquée." in page.set(de1=9, reparer1=5).text
    assert "L'arme reste bloquée" in page.set(reparer1=6).text


def test_a_burst_takes_a_target_for_four_levels():
    page = Driver(burst()).set(cibles=5)
    assert page.text.count("en plein : 11 points") == 2  # 8 − 3 + 6
    assert "La rafale vide le chargeur." in page.text
    assert "s'enraye" in page.set(de1=12).text
    assert "Cible 3" in page.set(a_niveau=12, cibles=3).text
    assert "ne tire pas en rafale" in page.set(a_arme="Arc").problems[0]


def test_shares_always_add_up_to_the_poff():
    page = Driver(several_targets())
    assert "7 = 4 + 3" in page.text
    assert "Malfrat 1 33,3 % 22,2 % 0,44" in page.text
    assert "7 = 6 + 1" in page.set(part1=30).text


def test_two_weapons_need_level_nine():
    page = Driver(two_weapons()).set(seconde="Épée")
    assert "PC 13 contre 12 à une seule arme Létalité +4 contre +2" in page.text
    assert "PC 11 contre 11 à une seule arme Létalité +2" in page.set(niveau=8).text


def test_aiming_at_the_head_costs_four_points():
    page = Driver(called_shot())
    assert "Tête 50,0 % 37,5 % 1,50" in page.text
    assert "en plein : 3 points" in page.text
    assert "en plein : 6 points" in page.set(zone="Défaut d'armure").text  # 7 − 3 + 2


def test_a_chapter_opens_for_a_table_without_its_options(monkeypatch):
    rules = Rulebook(multiple_targets=False, called_shots=False, bursts=False)
    monkeypatch.setattr(fields, "table_rules", lambda: rules)
    for optional in (several_targets, called_shot, burst):
        assert "désactivée" in Driver(optional()).text
    assert "La rafale vide le chargeur." in Driver(burst()).set(O3=True).text


def test_strength_counts_for_an_axe_and_not_for_a_revolver():
    page = Driver(strength())
    assert "coûte 9 PdS" in page.text
    assert "Nul 0 5 Faible 0 5" in page.set(arme="Revolver d'ordonnance").text


def test_a_tie_is_no_escape_and_armour_slows():
    page = Driver(flight())
    assert "Le fuyard s'échappe" in page.text
    assert "soit 89/144" in page.text
    page.set(fuyard_armure="Cuirasse de fantassin exiléen", de1=5)
    assert "rattrapé" in page.text
    assert "soit 11/24" in page.text


def test_a_weapon_of_ones_own_takes_its_rank():
    page = Driver(weapon_bench()).finish()
    assert page.texts(".exil-bars > div")[0] == "Rapière à l'essai 5,78"  # 8/12 × (4/12 × 4 + 8/12 × 11)
    page.set(a_arme="sur-mesure", a_arme_nom="Espadon", a_arme_bonus=3, a_arme_letalite=5).finish()
    assert page.texts(".exil-bars > div")[:2] == ["Espadon à l'essai 7,11", "Rapière 5,78"]


def test_armour_only_stops_lethality():
    page = Driver(armour_bench())
    assert "2 PdS de moins, contre 6 sans protection" in page.text
    assert "Tir en plein : 4 PdS de moins, contre 6" in page.set(arme="Fusil militaire").text
    assert "50 % 66,7 % sans charge" in page.text
    assert "2 PdS de moins, contre 3" in page.set(arme="Dague / Poignard").text
    assert "0 PdS de moins" in page.set(C21="total").text
    assert "Protection 7" in page.set(bouclier="Pavois prétorien").text
    assert "Encombrement −3" in page.text


def test_the_footnotes_figures_are_printed():
    text = plain(variable_figures().html.striptags())
    assert all(figure in text for figure in ("de −2 à +3", "De 1 à 2 munitions", "une cible pour 4 niveaux"))
