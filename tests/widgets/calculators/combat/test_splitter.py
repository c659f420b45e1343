from exil_widgets.calculators.combat.splitter import combat_splitter
from tests.driver import Driver


def duel(**values):
    return Driver(combat_splitter()).link(**values)


def exchange(**values):
    return duel(volet="echange", **values)


def ends(page):
    return page.texts(".exil-stats")[-1]


def test_each_split_shows_what_it_deals_and_takes():
    page = duel()
    assert "Jarc inflige 2,25 et subit 1,67." in page.text
    assert "Frappe en premier Malandrin Toucher 50 % Malandrin : 66,7 % Passe gagnante 37,5 %" in page.text
    assert "Jarc inflige 10,5 et subit 6." in page.set(poff=12).text
    assert "Frappe en premier Jarc" in page.text
    assert "6/6 2,25 1,67 50,0 % 37,5 % 0 % Malandrin" in page.set(tableau=True).text


def test_no_illegal_split_can_be_had():
    assert duel(poff=40).texts('[data-key="poff"] .exil-share') == ["Poff 12", "Pdef 0"]
    assert duel(poff=12, a_pds=12).texts('[data-key="poff"] .exil-share') == ["Poff 9", "Pdef 0"]
    assert duel(poff=0, a_arme="Arc").texts('[data-key="poff"] .exil-share') == ["Poff 2", "Pdef 9"]


def test_the_chance_of_dying_counts_the_foes_pass():
    # At 12 PdS and 0 in Pdef, a hit costs 8 + 1 + 5. Jarc strikes first, but 9 − 3 + 2 + 5 does not kill.
    assert "Mourir ce tour 66,7 %" in duel(a_pds=12, poff=9).text


def test_the_printed_exchange_arrives_played():
    page = exchange()
    assert page.text.index("Malandrin attaque Jarc") < page.text.index("Jarc attaque Malandrin")
    assert "Poff 8 − Pdef 6 = 2. Létalité, Physique et armure ne comptent que si la défense échoue." in page.text
    assert ends(page) == (
        "Jarc 18 PdS sur 20 Léger ; PC de 11 au prochain tour"
        " Malandrin 12 PdS sur 20 Sérieux ; PC de 8 au prochain tour"
    )


def test_a_pass_has_its_effect():
    assert "Malandrin 15 PdS sur 20 Léger ; PC de 8 au" in ends(exchange().set(a_passe="off_balance"))
    page = exchange(poff=9).set(a_passe="impact")
    assert "Malandrin attaque Jarc" not in page.text
    assert "Jarc 20 PdS sur 20" in ends(page)


def test_a_double_hit_asks_for_two_more_dice():
    page = exchange(poff=9).set(a_passe="double_hit")
    assert "À la fin du tour" not in page.text
    assert "Malandrin 9 PdS sur 20" in ends(page.set(a_de3=9, a_de4=12))  # 9 − 3 + 2, then 4 − 3 + 2


def test_the_dead_do_not_strike_back():
    page = exchange(poff=12, b_pds=15, b_poff=8)
    assert "Mort" in ends(page)
    assert "Malandrin attaque Jarc" not in page.text


def test_holding_lets_the_other_strike_first():
    text = exchange().set(attendre=True).text
    assert text.index("Jarc attaque Malandrin") < text.index("Malandrin attaque Jarc")


def test_equals_roll_for_the_initiative():
    page = duel(b_arme="Rapière", b_niveau=9, b_poff=6)
    assert "Frappe en premier Au dé" in page.text
    text = page.set(volet="echange").set(egalite1=7, egalite2=2).text
    assert text.index("Malandrin attaque Jarc") < text.index("Jarc attaque Malandrin")


def test_dice_can_be_emptied_and_rolled():
    page = exchange().press("b_de-vider")
    assert "attaque Jarc avec" not in page.text
    assert "Malandrin attaque Jarc avec un Poff de 8" in page.press("b_de-lancer").text


def test_dice_outlive_a_look_at_another_tab_and_a_reload():
    page = exchange(poff=9).set(a_passe="impact").set(volet="tour")
    assert "attaque Malandrin" not in page.text
    reloaded = duel(**page.panel.view["address"]).set(volet="echange")
    assert "Malandrin perd son action de ce tour" in reloaded.text
