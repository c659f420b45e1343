from exil_widgets.calculators.actions.advanced import pooled_margins, retry_planner, shared_time
from exil_widgets.calculators.actions.extended import extended_action
from tests.driver import Driver


def test_retries():
    page = Driver(retry_planner(niveau=9))
    assert "1 9 75 % 75,0 % 2 6 50 % 87,5 % 3 3 25 % 90,6 %" in page.text
    assert "Réussite à l'essai 2." in page.text
    assert "Aucun essai n'a réussi." in page.set(essais=2, malus=6).text


def test_pooled_margins_follow_the_switch():
    page = Driver(pooled_margins(niveau1=6, niveau2=8, de1=9, de2=3))
    assert "Somme des marges : −3 + 5 = 2" in page.text
    assert "61,8 % soit 89/144 Participant 2, sans aide 66,7 %" in page.text
    assert "Marge commune de 5 : belle réussite." in page.set(C9=False).text


def test_shared_time():
    assert "Durée à plusieurs 2,5 h" in Driver(shared_time()).set(duree="7,5").text


def test_an_extended_action_is_played_die_by_die():
    page = Driver(extended_action(points1=8, periodes=2))
    assert "Finie en 2 périodes 33,3 % soit 1/3" in page.text
    assert "À la fin de la période 1, la tâche n'est pas finie." in page.set(de1=11).text
    assert "6 / 8" in page.set(de2=1).text
    assert "Tâche achevée en 2 périodes." in page.set(C9=False).text
    assert "Projet abandonné à la période 1." in page.set(abandon=-2).text


def test_rolling_the_next_period_keeps_the_dice_already_played():
    page = Driver(extended_action(de1=2, de2=11)).press("suivante")
    assert "soit un total de 5 sur 25" in page.text
    assert "À la fin de la période 3," in page.text


def test_several_talents_and_helpers():
    page = Driver(extended_action()).set(talents=2, points1=8, points2=15, aides2=1, periodes=1, de1=1, de2=1, de3=1)
    assert "Tâche achevée en 1 période." in page.text
    assert "soit 1/1728" in page.finish().text
    assert "Savant 0 / 15" in page.set(suite=True).text


def test_a_task_that_cannot_advance():
    assert "ne peut pas finir" in Driver(extended_action()).set(niveau1=1).text
