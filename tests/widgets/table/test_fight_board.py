"""The fight dashboard and the log, driven without a browser."""

import gc
import random
from urllib.parse import parse_qsl, urlsplit

import pytest
from ipywidgets.widgets.widget import _instances

from exil_core.campaign import Campaign, fights, line_up
from exil_core.campaign.documents import DRAFTS, RECORDS, SCENES
from exil_core.campaign.sample import sample_campaign, sample_fight
from exil_core.campaign.scenes import fight_of
from exil_core.rules.character import Character
from exil_widgets.calculators.actions import checks
from exil_widgets.calculators.combat import blow, shot
from exil_widgets.parts.calculator import Calculator
from exil_widgets.table.fight.board import fight_board
from exil_widgets.table.log import log_book
from tests.driver import Driver, plain

HOSTILE = "<img src=x onerror=alert(1)> {x} $x$"


class Board(Driver):
    def __init__(self, campaign=None):
        self.campaign = campaign or sample_fight()
        super().__init__(fight_board(self.campaign))

    def who(self, name):
        fight = fight_of(self.campaign.state, self.campaign.state.all(SCENES)[0].id)
        return next(each for each in fight.combatants if each.name == name)

    def play(self, *presses):
        """« cible:Jarc » stands for the press with that combatant's id."""
        for press in presses:
            verb, _, name = press.partition(":")
            self.press(f"{verb}:{self.who(name).id}" if name[:1].isupper() else press)
        return self

    def card(self, kind, name):
        return self.link(vue=f"{kind}:{self.who(name).id}")

    @property
    def last(self):
        return plain(self.campaign.log(1)[0].text)

    @property
    def revision(self):
        return self.page.select_one("[data-revision]")["data-revision"]


def test_a_press_from_an_outdated_page_is_refused():
    board = Board().play("cible:Rhys")
    seen = board.revision
    for _ in range(3):
        board.send(set={"revision": seen}, press="de:3")
    assert board.texts(".desk-dice button") == ["3 Attaque de Malandrin 2"]
    assert "n'a pas été appliqué" in board.problems[0]


def test_a_press_that_follows_typing_is_not_outdated():
    board = Board().play("agir:Fusilier", "cible:Jarc")
    seen = board.revision
    board.set(**{"a-metres": "20"}).send(set={"revision": seen}, press="de:12")
    assert board.last == "Fusilier tire sur Jarc : Jarc passe de 18 à 11 PdS."  # margin 1, under 6: 13 − 6


def test_a_correction_keeps_the_half_entered_action():
    board = Board().play("cible:Rhys", "de:3", "cacher:Isaac", "de:5")
    assert board.last == "Malandrin 2 attaque Rhys : Rhys passe de 24 à 22 PdS."


def test_undo_keeps_the_dice_and_redo_plays_them_again():
    board = Board().play("cible:Rhys", "de:3", "de:5", "annuler")
    assert board.texts(".fight-preview") == ["Malandrin 2 attaque Rhys : Rhys passe de 24 à 22 PdS."]
    board.play("reprendre:1", "retablir")
    assert (board.who("Rhys").character.pds, board.texts(".desk-dice")) == (22, [])
    board.play("annuler", "cible:Jarc")
    assert (board.who("Rhys").character.pds, board.who("Jarc").character.pds) == (None, 16)


def test_only_legal_passes_are_offered():
    board = Board().play("agir:Chef de bande", "cible:Isaac", "portee:point_blank", "de:1")
    low = {press for press in board.buttons if press.startswith("choix:")}
    assert "choix:mighty_blow" in low
    assert "choix:fatal_shot" not in low
    assert board.send(press="choix:fatal_shot").who("Isaac").character.pds is None


def test_an_effect_comes_into_force_and_expires():
    board = Board().play("cible:Rhys", "de:3", "de:9", "choix:off_balance")
    assert "Déséquilibre −2 au prochain tour" in board.texts(".fight-row i")
    assert board.play("tour").who("Rhys").pc == 10
    assert "Son PC est maintenant de 10" in board.texts(".fight-title")[0]
    assert board.play("poff:7", "tour").who("Rhys").pc == 12


def test_a_poff_is_shared_between_several_targets():
    board = Board().play("plusieurs", "cible:Jarc", "cible:Mattheüs")
    board.set(**{"a-part1": 1})
    assert "Les parts font 5" in board.problems[0]
    board.set(**{"a-part3": 7}).play("de:2", "de:7", "choix:confidence")
    assert board.who("Mattheüs").character.pds == 13  # 7 − 0; the armour only stops the létalité


def test_a_jam_is_cleared_and_the_magazine_refilled():
    board = Board().play("agir:Chef de bande", "rafale", "cible:Jarc", "cible:Rhys", "portee:short", "de:12")
    assert {"Enrayée", "Vide"} <= set(board.texts(".fight-row i"))
    board.play("tour", "agir:Chef de bande", "desenrayer", "de:1")
    assert board.last == "L'arme de Chef de bande reste enrayée."
    board.card("fiche", "Chef de bande").play("enrayee:0", "tour", "agir:Chef de bande", "recharger")
    assert not {"Enrayée", "Vide"} & set(board.texts(".fight-row i"))


def test_a_bad_figure_applies_nothing():
    board = Board().card("fiche", "Rhys").set(**{"f-2-pds": "douze", "f-2-poff": 9}).play("corriger")
    assert "« douze »" in board.problems[0]
    assert board.texts("details .exil-problem") == []
    assert board.who("Rhys").poff == 6
    rhys = board.set(**{"f-2-pds": 12}).play("corriger").who("Rhys")
    assert (rhys.character.pds, rhys.poff) == (12, 9)


def test_preparing_a_fight_leaves_the_other_as_it_was():
    board = Board().play("cible:Rhys", "de:3")
    other = Board(board.campaign).play("combats", "nouveau", "ajouter:5:2")
    assert len(other.texts(".fight-row")) == 6
    board.send(poll=True)
    assert (len(board.texts(".fight-row")), board.texts(".desk-dice button")) == (10, ["3 Attaque de Malandrin 2"])


def test_the_advice_is_for_the_fight_as_it_stands():
    board = Board().card("conseil", "Jarc").finish()
    assert "Si Malandrin 1 s'en tient à un Poff de 8" in board.text
    assert board.play("poff:10").who("Jarc").poff == 10


def test_names_stay_text():
    campaign = sample_campaign()
    campaign.act(line_up.open_fight, HOSTILE)
    campaign.act(line_up.muster, campaign.state.all(SCENES)[0].id, Character(HOSTILE, {"Bagarreur": 20}))
    board, pages = Board(campaign), []
    for press in ("commencer", "cible:1", "de:1", "de:12", "choix:confidence", "combats", "danger"):
        pages.append(board.press(press).finish().page)
    pages += [board.card(kind, HOSTILE).finish().page for kind in ("fiche", "attitude", "conseil")]
    for page in (*pages, Driver(log_book(campaign)).page):
        assert not page.select("img")
        assert HOSTILE in page.get_text()


@pytest.mark.parametrize("seed", range(4))
def test_pressing_anything_breaks_nothing_and_all_of_it_undoes(seed):
    chance, board = random.Random(seed), Board()
    start, position = board.campaign.state, board.campaign.position
    for _ in range(120):
        page = board.page
        place = ".fight-card" if chance.random() < 0.8 else ":is(.fight-row, .fight-head)"
        buttons = page.select(f"{place} :is([data-press], [data-set])")
        fields = page.select(".fight-card [name]")
        if fields and chance.random() < 0.15:
            name = chance.choice(fields)["name"]
            board.link(**{name: chance.choice(board.controls[name])})
        elif buttons and (button := chance.choice(buttons)).has_attr("data-set"):
            board.link(**{button["data-set"]: button["data-value"]})
        elif buttons and button["data-press"] != "terminer":
            board.send(press=button["data-press"])
    assert board.campaign.position > position + 5
    while board.campaign.position > position:
        board.press("annuler")
    for kind in (RECORDS, SCENES):
        assert board.campaign.state.all(kind) == start.all(kind)
    assert fight_of(board.campaign.state, start.all(SCENES)[0].id) == fight_of(start, start.all(SCENES)[0].id)


def test_widgets_and_memory_are_flat_after_50_rounds():
    board = Board()

    def rounds(count):
        for _ in range(count):
            for press in ("tour", "cible:1", "portee:extreme", "de:12", "annuler", "abandonner", *["passer"] * 3):
                board.send(press=press)
        gc.collect()
        return len(_instances), len(gc.get_objects()), len(board.panel.view["html"])

    widgets, objects, html = rounds(10)
    later = rounds(50)
    assert board.campaign.state.all(SCENES)[0].fight.round == 61
    assert board.campaign.state.all(DRAFTS) == []
    assert later[0] == widgets
    assert later[1] - objects < 200
    assert later[2] - html < 200


def followed(campaign, line):
    """The calculator that a log line links to."""
    log = Driver(log_book(campaign)).link(ligne=line)
    fields = dict(parse_qsl(urlsplit(log.page.select_one(".log-working a")["href"]).query, keep_blank_values=True))
    key = next(iter(fields)).partition(".")[0]
    found = [one for module in (blow, shot, checks) for one in vars(module).values() if isinstance(one, Calculator)]
    calculator = next(one for one in found if one.key == key)
    return log, Driver(calculator()).link(**{name.partition(".")[2]: value for name, value in fields.items()}).finish()


@pytest.mark.parametrize(("back", "ending"), [(0, "Jarc a 18 PdS sur 20"), (1, "6 + 5 = 11")])
def test_a_line_opens_its_arithmetic_and_its_calculator(back, ending):
    campaign = sample_fight()
    log, calculator = followed(campaign, campaign.position - back)
    assert ending in log.texts(".log-working")[0]
    assert ending in calculator.text


def test_a_talent_roll_links_to_its_calculator():
    board = Board().card("fiche", "Fusilier").play("enrayee:0", "agir:Fusilier", "desenrayer", "de:7")
    assert "Marge de 7" in followed(board.campaign, board.campaign.position)[1].text


def test_the_log_pages_through_a_long_history():
    campaign = sample_fight()
    scene = campaign.state.all(SCENES)[0].id
    for index in range(50):
        campaign.act(fights.adjust, scene, "1", hidden=index % 2)
    log = Driver(log_book(campaign))
    assert len(log.texts(".log-line")) == 40
    assert (
        log.link(jusqua=21).texts(".log-line")[-1] == "1 Le groupe d'exemple et ses adversaires rejoignent la campagne."
    )
    assert "Le journal est vide" in Driver(log_book(Campaign())).text
