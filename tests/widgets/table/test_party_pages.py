"""The Personnages, Entre les scènes and Écran pages, driven as a browser would."""

import random
from base64 import b64encode
from dataclasses import replace

import pytest

from exil_core import Character, Experience, Weapon, new_task
from exil_core.campaign import Campaign, house, party
from exil_core.campaign.documents import RECORDS, UNDERTAKINGS
from exil_core.campaign.downtime import infirmary, learning, undertakings
from exil_core.campaign.sample import sample_campaign
from exil_core.rules.folder import DATA
from exil_core.text.language import speaking
from exil_widgets.table.characters import characters
from exil_widgets.table.downtime import between_scenes
from exil_widgets.table.downtime.summary import summary_page
from exil_widgets.table.screen import screen
from exil_widgets.translation.shelf import english
from tests.driver import Driver

JARC, RHYS, MATTHEUS, ISAAC = range(1, 5)
MARKUP = '<img src=x onerror="alert(1)"> {x} $x$'


@pytest.fixture
def campaign():
    return sample_campaign()


def opened(page, campaign, tab="", **values):
    return Driver(page(campaign)).link(onglet=tab, **values)


def sheet(campaign, who):
    return campaign.state.get(RECORDS, who).character


def test_a_sheet_shows_its_figures_before_it_is_saved(campaign):
    page = opened(characters, campaign, qui=RHYS)
    assert "enregistrer" not in page.buttons
    page.set(**{"fiche2-arme": "Rapière", "fiche2-physique": "Exc", "fiche2-autre": "Pilote", "fiche2-niveau": 4})
    page.set(**{"fiche2-talent-acrobate": 0, "fiche2-note-notes": "Doit\n30 valeurs"})
    assert "28 / 28 Potentiel de Combat 13" in page.texts(".party-head")[0]
    assert sheet(campaign, RHYS).weapon == "Sabre"
    page.press("enregistrer")
    assert sheet(campaign, RHYS).weapon == "Rapière"
    assert dict(sheet(campaign, RHYS).talents) == {"Escrimeur": 10, "Bagarreur": 6, "Ingénieur": 14, "Pilote": 4}
    assert campaign.state.get(RECORDS, RHYS).notes == {"Notes": "Doit\n30 valeurs"}
    assert "enregistrer" not in page.buttons


def test_saving_a_sheet_keeps_a_wound_taken_meanwhile(campaign):
    page = opened(characters, campaign, qui=RHYS).set(**{"fiche2-nom": "Rhys le Roux"})
    campaign.act(infirmary.wound, RHYS, 18)
    page.send(poll=True).press("enregistrer")
    assert (sheet(campaign, RHYS).name, sheet(campaign, RHYS).pds) == ("Rhys le Roux", 6)


def test_saving_a_sheet_keeps_its_custom_weapon_whole(campaign):
    campaign.act(party.edit_character, JARC, weapon=(dart := Weapon(name="Dard", talent="Filou", takes_poison=True)))
    opened(characters, campaign).set(**{"fiche1-detachement": 5}).press("enregistrer")
    assert (sheet(campaign, JARC).weapon, sheet(campaign, JARC).detachment) == (dart, 5)


def test_four_thugs_in_one_press():
    page = opened(characters, campaign := Campaign(), "etagere").press("garnir").press("copier")
    assert [one.name for one in campaign.state.characters] == [f"Malandrin {n}" for n in (1, 2, 3, 4)]
    page.press("annuler")
    assert not campaign.state.characters


def test_a_refused_upload_lists_its_cells(campaign):
    page = opened(characters, campaign).send(index=0, piece=b64encode(b"Nom;Tireur\nA;21\nB;x").decode())
    page.send(press="liste", file="bande.csv")
    assert [line[:18] for line in page.texts(".party-report li")] == ["Ligne 2, colonne B", "Ligne 3, colonne B"]
    assert not page.press("fermer").texts(".party-report")


@pytest.mark.parametrize("kind", ["arme", "armure", "bouclier", "talent", "mal"])
def test_each_kind_of_creation_is_made_renamed_and_deleted(campaign, kind):
    page = opened(characters, campaign, "creations").set(genre=kind).set(**{f"objet-{kind}_nom": "Un"}).press("definir")
    page.set(**{f"objet-{kind}-Un_nom": "Deux"}).press("definir")
    assert [row.name for row in campaign.state.rules.additions] == ["Deux"]
    page.press("oublier")
    assert not campaign.state.rules.additions


def test_a_new_creation_does_not_overwrite_its_namesake(campaign):
    campaign.act(house.define, pick := Weapon(name="Pic", talent="Mineur", lethality=4))
    campaign.act(party.edit_character, JARC, weapon="Pic")
    page = opened(characters, campaign, "creations").set(**{"objet-arme_nom": "pic"}).press("definir")
    assert (campaign.state.rules.additions, sheet(campaign, JARC).weapon) == ((pick,), pick)
    assert "déjà pris" in page.problems[0]


def test_an_edited_weapon_keeps_the_figures_that_have_no_control(campaign):
    dart = Weapon(name="Dard", talent="Filou", takes_poison=True, adjustable="lethality", highest_setting=4)
    campaign.act(house.define, dart)
    campaign.act(party.edit_character, JARC, weapon=dart, setting=3)
    opened(characters, campaign, "creations", creation="arme-Dard").set(**{"objet-arme-Dard_bonus": 2}).press("definir")
    assert (sheet(campaign, JARC).weapon, sheet(campaign, JARC).setting) == (replace(dart, handling=2), 3)
    campaign.act(house.undefine, replace(dart, handling=2))
    opened(characters, campaign, qui=JARC).set(**{"fiche1-arme_bonus": 1}).press("enregistrer")
    assert sheet(campaign, JARC).weapon == replace(dart, handling=1)
    page = opened(characters, campaign, qui=RHYS).set(**{"fiche2-arme": "sur-mesure"}).press("enregistrer")
    assert (page.problems, sheet(campaign, RHYS).weapon.takes_poison) == ([], False)


def test_a_weapon_s_talent_typed_in_english_is_the_book_s(campaign):
    with speaking(english()):
        opened(characters, campaign, "creations").set(**{"objet-arme_talent": "Fencer"}).press("definir")
        page = opened(characters, campaign, qui=RHYS).set(**{"fiche2-arme": "sur-mesure"})
        page.set(**{"fiche2-arme_talent": "fencer"}).press("enregistrer")
    assert (campaign.state.rules.additions[0].talent, sheet(campaign, RHYS).weapon.talent) == ("Escrimeur",) * 2


def test_house_rules_need_no_code(campaign):
    page = opened(characters, campaign, "regles").press("regle-C56-oui").press("regle-C78-10")
    assert (campaign.state.rules.dead_at_zero, campaign.state.rules.teacher_level) == (True, 10)
    cell = "case-melee_weapons-rapiere-lethality"
    page.link(onglet="chiffres").set(**{cell: "x"}).press("appliquer")
    assert "Rapière, Létalité" in page.problems[0]
    page.set(**{cell: "−1"}).press("appliquer")
    assert campaign.state.rules.figures == {"melee_weapons.rapiere.lethality": -1}
    assert "Armes de mêlée règle maison" in Driver(screen(campaign)).texts("caption")
    for table in page.controls["table"]:
        assert page.set(table=table).page.select(f'[name^="case-{DATA.tables[table].id}-"]')


def test_real_dice_are_asked_for_in_turn_and_can_be_taken_back(campaign):
    page = opened(between_scenes, campaign, "jet", talent="Ingénieur", **{"jet-1": "non", "jet-3": "non"})
    page.press("groupe-12").press("groupe-reprendre").press("groupe-4")
    assert campaign.position == 2
    page.press("groupe-9")
    assert page.texts(".party-latest b")[0] == "Ingénieur : Rhys réussit (+10) et Isaac échoue (−1)."
    page.press("groupe-4").press("groupe-lancer")
    assert "Rhys réussit (+10)" in page.texts(".party-latest b")[0]
    assert campaign.position == 4


def test_an_extended_action_is_begun_and_worked(campaign):
    page = opened(between_scenes, campaign, "etendues").set(**{"projet-talent0": "Ingénieur"}).press("commencer")
    page.press("periode-3").finish()
    assert campaign.state.all(UNDERTAKINGS)[0].task.quotas[0].earned == 11
    assert "en finir en 2 périodes" in page.text


def test_undoing_a_failed_care_takes_back_its_penalty(campaign):
    campaign.act(infirmary.wound, RHYS, 18)
    campaign.act(infirmary.wound, ISAAC, 1)
    page = opened(between_scenes, campaign, "soins")
    assert "Seuil 3 Médecin 9 Difficulté −5 conditions 0 Blessures du médecin −1" in page.text
    assert "Seuil 0" in page.press("soin-4").text
    assert "Seuil 3" in page.press("annuler").text


def test_the_preview_shows_ranges_and_foretells_a_death(campaign):
    campaign.act(infirmary.wound, RHYS, 18)
    page = opened(between_scenes, campaign, "temps", duree=21)
    assert "Après 21 jours 24 PdS En pleine forme Fourchette 19 à 24 PdS" in page.text
    for activity, span in [("rest", "14 à 28"), ("bed_rest", "7 à 14"), ("active", "28 à 56")]:
        assert f"Pleine santé dans {span} jours" in page.set(**{"regime2-activite": activity}).text
    campaign.act(infirmary.start_bleeding, JARC)
    assert "Jarc n'y survivra pas" in page.send(poll=True).text
    page.press("avancer")
    assert (sheet(campaign, JARC).pds, sheet(campaign, RHYS).pds) == (-1, 15)


def test_a_crowd_of_patients_is_folded_but_still_foretold_and_cared_for(campaign):
    for number in range(9):
        campaign.act(party.add_character, Character(f"Blessé {number}", pds=4))
    campaign.act(infirmary.wound, RHYS, 18)  # 6 PdS of 24
    campaign.act(infirmary.start_bleeding, JARC)
    page = opened(between_scenes, campaign, "temps", duree=21)
    *__, last = folded = page.texts(".party-unfold")
    assert (len(folded), len(page.page.select("select[name$=activite]"))) == (3, 8)
    assert last.startswith("Jarc : ")
    assert "Après 21 jours : −1 PdS" in last
    assert page.texts(".party-unfold + .exil-warning") == ["Jarc n'y survivra pas."]
    (opener,) = (button["data-set"] for button in page.page.select(".party-unfold") if "Rhys" in button.text)
    page.link(**{opener: "oui"}).set(**{"regime2-activite": "active"})
    (rhys,) = page.texts('[data-key="group-regime2-activite"]')
    assert rhys.startswith("Rhys") and "Après 21 jours 15 PdS" in rhys
    page.press("avancer")
    assert (sheet(campaign, JARC).pds, sheet(campaign, RHYS).pds) == (-1, 15)


def test_a_page_prepares_itself_once_when_it_is_first_idle(campaign):
    calls = []
    page = Driver(replace(characters, prepare=lambda: calls.append(characters.prepare()))(campaign))
    page.press("dupliquer")
    assert not calls
    page.send(poll=True).send(poll=True)
    assert len(calls) == 1


def test_a_talent_of_unknown_attribute_is_asked_about(campaign):
    campaign.act(learning.award_experience, [ISAAC], Experience(mental=30))
    page = opened(between_scenes, campaign, "experience", eleve=ISAAC)
    assert "acheter-medecin" not in page.buttons
    page.set(**{"reserve-medecin": "mental", "courbe-medecin": "difficile"}).press("acheter-medecin")
    assert sheet(campaign, ISAAC).level("Médecin") == 10


def test_a_lesson_from_a_passing_master(campaign):
    page = opened(between_scenes, campaign, "lecons", maitre=RHYS)
    assert "il faut au moins 13 pour enseigner" in page.text
    page.set(maitre=0).press("lecon-1")
    assert campaign.state.get(RECORDS, JARC).experience.taught == ("Escrimeur",)


def test_the_screen_gives_quick_odds(campaign):
    page = Driver(screen(campaign)).set(niveau=11, adverse=9)
    assert "Réussir 91,7 % L'emporter 61,8 % Égalité 6,9 %" in page.text
    assert "marge de" in page.press("lancer").text


def marked_up():
    campaign = sample_campaign()
    campaign.act(house.define, weapon := Weapon(name=MARKUP, talent=MARKUP))
    campaign.act(party.edit_character, JARC, {MARKUP: f"</textarea>{MARKUP}"}, name=MARKUP, weapon=weapon, pds=3)
    campaign.act(party.add_character, Character(MARKUP, {MARKUP: 14}, player=True))
    campaign.act(undertakings.begin_undertaking, MARKUP, new_task({MARKUP: 9}, period=MARKUP))
    return campaign


@pytest.mark.parametrize("start", [Campaign, marked_up])
@pytest.mark.parametrize("dashboard", [characters, between_scenes])
def test_any_use_keeps_the_page_whole_and_markup_as_text(dashboard, start):
    chance, campaign = random.Random(4), start()
    page = Driver(dashboard(campaign))
    for tab in [button["data-value"] for button in page.page.select('[data-set="onglet"]')]:
        page.link(onglet=tab)
        for __ in range(8):
            assert "<img" not in page.panel.view["html"]
            controls = page.controls
            if name := chance.choice([None, *controls]):
                page.link(**{name: chance.choice(controls[name])})
            if presses := [press for press in page.buttons if press not in ("annuler", "retirer")]:
                page.send(press=chance.choice(presses))
    assert "<img" not in summary_page(campaign) + screen(campaign).view["html"]


def test_anyone_in_a_long_list_can_be_ticked_for_a_group_roll(campaign):
    campaign.act(party.copy_character, JARC, 50)
    last = campaign.state.characters[-1]
    page, box = opened(between_scenes, campaign), f"jet-{last.id}"
    assert box not in page.controls
    page.set(**{"jet-chercher": "jarc 50"}).set(**{box: True}).set(**{"jet-chercher": "personne"})
    assert page.texts("tbody th")[:5] == ["Jarc", "Rhys", "Mattheüs", "Isaac", "Jarc 50"]


def test_a_forecast_drawn_in_french_is_not_shown_to_an_english_reader(campaign):
    campaign.act(infirmary.wound, RHYS, 18)
    assert "Après 21 jours" in opened(between_scenes, campaign, "temps", duree=21).text
    with speaking(english()):
        assert "After 21 days" in opened(between_scenes, campaign, "temps", duree=21).text
