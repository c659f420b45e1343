from exil_widgets.calculators.forecasts.encounter import encounter_forecast
from tests.driver import Driver


def opened(**values):
    return Driver(encounter_forecast()).link(**{"combats": 1000} | values)


def test_the_forecast_warns_of_the_rifleman():
    driver = opened()
    assert "Calcul en cours" in driver.text
    (warning,) = driver.finish().texts(".exil-threat")
    assert "Poff de 13, Embusqué peut tuer" in warning
    assert "Jarc, Pdef 6 : tir fatal, 7 faces sur 12" in warning and "12 faces sur 12" in warning
    assert "Malandrin 2" in driver.text and "1 000 combats" in driver.text


def test_a_lost_cause_has_no_empty_range():
    text = opened(combats=10_000, a1_nombre=0, a2_nombre=12).finish().text
    assert "Victoire 0 % ± 0,1" in text and "Défaite 100 % ± 0,1" in text


def test_a_careful_rifleman_is_announced_as_a_possibility():
    assert "En montant à un Poff de 13, Embusqué pourrait" in opened(a2_poff=4).finish().text


def test_a_change_withdraws_the_forecast():
    driver = opened().finish().set(a_fiche=2).set(a2_nombre=0)
    assert "l'emporte" not in driver.text
    assert "3 contre 2" in driver.finish().text and not driver.texts(".exil-threat")


def test_a_sheet_out_of_sight_still_counts_and_stays_in_the_address():
    driver = opened().press("a_ajouter").set(a3_nombre=4, a3_nom="<b>Garde</b>").set(a_fiche=1).finish()
    assert "a3_nombre" not in driver.controls
    assert "3 contre 7" in driver.text and "<b>Garde</b> 4" in driver.text
    assert Driver(encounter_forecast()).link(**driver.panel.view["address"]).finish().text == driver.text


def test_tactics_are_stated_and_applied():
    driver = opened(a2_nombre=0, a_fuite="light", g_fuite="jamais").finish()
    assert "Fuite : « Jamais »" in driver.text and "Fuite : « Dès l'état Léger »" in driver.text
    assert driver.texts("table")[0].count("0 %") >= 6  # nobody of the party flees or is held at bay


def test_a_side_has_one_to_thirty_fighters():
    assert opened(a1_nombre=30).problems == ["Les adversaires : il faut de 1 à 30 combattants, et non 31."]
    assert "et non 0" in opened(a1_nombre=0, a2_nombre=0).problems[0]
