from exil_core import Ailment, Rulebook
from exil_widgets.calculators.health.care import care_roll
from exil_widgets.calculators.health.diseases import disease_course, exposure
from exil_widgets.calculators.health.hazards import choking, falling
from exil_widgets.calculators.health.planner import healing_planner, natural_healing
from exil_widgets.calculators.health.tables import healing_by_activity, states_by_range
from exil_widgets.calculators.health.views import ailment_card
from exil_widgets.calculators.health.wounds import bleeding, shock, wound
from tests.driver import Driver, plain


def planner(**presets):
    return Driver(healing_planner(hygiene="excellent", aide=True, **presets))


def futures(page):
    return page.texts(".exil-group:has(.exil-chart)")


def test_states_are_printed_as_ranges():
    assert list(states_by_range(Rulebook()).iloc[2]) == ["Moyen", "19–15", "14–10", "9–5", "4–0"]
    assert states_by_range(Rulebook(dead_at_zero=True)).iloc[2, -1] == "4–1"


def test_healing_times_are_printed_for_each_activity():
    assert list(map(plain, healing_by_activity(Rulebook()).iloc[1])) == ["sérieuse", "7–14 j", "14–28 j", "3,5–7 j"]


def test_a_card_keeps_a_tables_own_text_as_text():
    card = ailment_card(Ailment(name="<b>Mal</b>", malignity="grave", symptoms="<img src=x>"), Rulebook())
    assert "&lt;b&gt;Mal" in card
    assert "&lt;img" in card


def test_a_wound_marks_the_state_that_it_leaves():
    page = Driver(wound(dommages=18))
    assert "après les dommages : 24 − 18 = 6" in page.text
    assert page.texts(".exil-marked") == ["Grave 11–6 −6"]
    assert page.set(dommages=24).texts(".exil-marked") == ["Critique 5–0 −12"]
    assert page.set(C56=True).texts(".exil-marked") == ["Mort 0 ou moins —"]


def test_adrenaline_holds_until_the_state_is_grave():
    page = Driver(wound(physique="Moy", pds=18, dommages=6, C58=True))
    assert "Malus pendant le combat −1" in page.text
    assert "Malus pendant le combat −6" in page.set(dommages=9).text


def test_bleeding_counts_down_to_death():
    page = Driver(bleeding(physique="Moy", pds=14))
    assert "Mort dans 2 h 30 min" in page.text
    assert "Mort dans 50 minutes" in page.set(saignement=3).text


def test_a_shock_shows_its_stage_and_odds():
    page = Driver(shock(coup="headbutt", echecs=1, de1=2))
    assert "Le personnage est sonné" in page.texts(".exil-verdict")
    assert "75 % soit 3/4" in page.text
    assert "Le choc est encaissé" in page.set(de1=4).texts(".exil-verdict")
    assert "66,7 % soit 2/3" in page.set(C59=False).text
    assert "2 chocs 100 %" in page.set(coup="autre", valeur=15).text


def test_contagion_leaves_a_tie_to_the_game_master():
    page = Driver(exposure(virulence="Exc"))
    assert page.texts(".exil-verdict") == ["Rhys contracte la maladie."]
    assert "au choix de l'Administrateur" in page.set(virulence="Bon").text


def test_a_disease_is_followed_day_by_day():
    page = Driver(disease_course(mal="Mort Blanche"))
    assert "Dans 24 jours 0 PdS Critique (−12) Mort dans 25 jours" in page.set(temps=24).text
    assert "Mort dans 72,2 à 74 jours" in page.set(mal="cholera").text


def test_a_reader_invents_a_poison():
    page = Driver(disease_course(mal="autre-poison")).set(malignite="mortal", delai=10, periode=5, perte=5)
    assert "Mort dans 30 minutes" in page.text


def test_a_fall_rolls_only_for_an_acrobat():
    page = Driver(falling(physique="Moy", hauteur=4, sol="hard", niveau=8, de1=5))
    assert "Dommages 7 PdS" in page.text
    assert "Dommages moyens 7,67 PdS" in page.text
    assert "Risque de mourir 50 %" in page.set(hauteur=10).text
    assert "Dommages 22 PdS" in page.set(C71=False).text
    assert "de1" not in page.controls


def test_asphyxia_counts_the_respite():
    page = Driver(choking(secondes=90, niveau=8, de1=5))
    assert "Dommages 5 PdS" in page.text
    assert "la mort survient après 6 min 15 s" in page.text
    assert "Dommages 6 PdS" in page.set(niveau=0).text


def test_care_depends_on_the_place_and_the_doctor():
    page = Driver(care_roll(hygiene="deplorable", aide=True, de1=4))
    assert ("25 % soit 1/4" in page.text, page.texts(".exil-verdict")) == (True, ["Les soins échouent."])
    assert "66,7 % soit 2/3" in page.set(hygiene="excellent").text
    assert "41,7 % soit 5/12" in page.set(etat="serious").text
    assert "16,7 % soit 1/6" in page.set(etat="patient").text
    assert "rien à soigner" in page.set(pds=24).text


def test_first_aid_is_easier_before_assimilation():
    page = Driver(care_roll(pds=24, mal="autre-poison", malignite="grave"))
    assert "75 % soit 3/4" in page.text
    assert "33,3 % soit 1/3" in page.set(assimile=True).text


def test_natural_healing_follows_activity_and_the_pick():
    page = Driver(natural_healing(physique="Moy", pds=12, activite="active"))
    assert "14 à 28 jours durée retenue : 21 jours" in page.text
    assert "3,5 à 7 jours durée retenue : 7 jours" in page.set(activite="bed_rest", fourchette=100).text


def test_the_planner_sets_both_futures_side_by_side():
    page = planner()
    assert "66,7 % de chances de réussir : la guérison prend alors 6 jours, au lieu de 14 à 28 jours." in page.text
    untreated, treated = futures(page)
    assert "Dans 4 jours 8 à 11 PdS Grave (−6)" in untreated
    assert "Sérieux 2 jours Léger 4 jours En pleine forme 6 jours" in treated
    assert [len(chart.select(".exil-plot polygon")) for chart in page.page.select(".exil-chart")] == [1, 0]


def test_the_planner_shows_its_working_and_its_calendar():
    page = planner().set(calendrier=True, temps=7)
    assert "Médecin 9 : seuil de 8" in page.text
    assert page.texts(".exil-marked") == ["7 10 à 15 PdS, Grave (−6) à Sérieux (−3) 24 PdS, En pleine forme"]


def test_the_planner_warns_of_death():
    page = planner(pds=24).set(mal="mort blanche")
    assert "le patient meurt dans 25 jours. Les soins ont 8,3 % de chances de le sauver." in page.text
    assert "Aucun dé ne suffit" in page.set(aide=False).text
    assert "trop tard" in page.set(attente=25).text
    assert "le patient meurt dans 1 h 10 min" in planner().set(hemorragie=True).text


def test_the_planner_says_when_care_cannot_work():
    assert "ne peuvent pas réussir : le patient guérira seul, en 14 à 28 jours." in planner().set(medecin=1).text


def test_the_time_slider_survives_a_much_shorter_future():
    page = Driver(disease_course(mal="autre-maladie", unite="days", delai=5000))
    page.set(temps=page.controls["temps"][-1]).set(delai=1)
    assert page.problems == []


def test_a_control_that_would_change_nothing_is_not_offered():
    assert "niveau" not in Driver(falling()).set(C71=False).controls
    page = Driver(care_roll(mal="autre-poison"))
    assert "remede" not in page.controls
    assert "remede" in page.set(assimile=True).controls
