"""The calculators, the screen and the exercises, as a reader uses them."""

import pytest

from exil_core.companions.hollow_earth import STANDARD
from exil_core.companions.hollow_earth.exercises import TOPICS
from exil_core.companions.hollow_earth.folder import DATA
from exil_core.companions.hollow_earth.movement import MOVEMENT
from exil_widgets.companions.hollow_earth import actions, combat, screen, world
from exil_widgets.companions.hollow_earth.chapter import marked_frame, table
from exil_widgets.contents import SHIPPED_BOOK
from tests.driver import Driver


def test_the_average_stands_beside_the_roll():
    page = Driver(actions.task_roll(niveau=4, difficulte=2, succes=1))
    assert page.texts(".exil-stats b") == ["68,8 %", "100 %"]
    assert "Échec simple" in page.text
    assert "Succès mineur" in page.set(moyenne=True).text
    assert "succes" not in page.controls


def test_a_retry_is_rolled_though_its_average_would_do():
    page = Driver(actions.task_roll(niveau=6, difficulte=2, succes=1)).set(moyenne=True).set(echecs=1)
    assert page.texts(".exil-stats b") == ["68,8 %", "—"]
    assert "Échec simple" in page.text
    assert "moyenne" not in page.controls


@pytest.mark.parametrize(
    ("calculator", "values", "shown"),
    [
        (actions.task_roll, {"allure": "slow_5", "echecs": 2, "H5": False}, "Nouvel essai : −2, soit 8."),
        (actions.attribute_test, {"test": "courage", "niveau": 2}, "Une blessure 2 68,8 % 100,0 %"),
        (actions.session_rewards, {"in_character": 3, "danger": True}, "Style 3 points Expérience 1 point"),
        (actions.style_spending, {"dommages": 3}, "8 points"),
        (actions.experience_spending, {"gain": 2}, "35 points"),
        (actions.experience_spending, {"achat": "speciality"}, "3 points"),
        (combat.fighter_figures, {"corps": 6, "taille": 2}, "Défense 6 Santé 10"),
        (combat.fighter_figures, {"force": 5, "taille": -1}, "le Corps et la Force ne dépassent pas 4."),
        (combat.attack_roll, {"succes": 7, "pares": 2}, "La Santé passe de 4 à −1. État : évanoui."),
        (combat.attack_roll, {"manoeuvre": "disarm", "succes": 4, "pares": 3}, "La cible lâche son arme."),
        (combat.attack_roll, {"genre": "ranged", "distance": "30,5"}, "Portée longue : −4, soit 4."),
        (world.travelling, {"charge": 20}, "En un tour 4,5 m En courant 9 m En sprintant 18 m"),
        (world.travelling, {"elan": False}, "Saut en longueur 1,5 m Saut en hauteur 0,6 m†"),
        (world.fall_damage, {"hauteur": 30}, "10 dommages létaux."),
        (world.hardships, {"soif": 2, "effort": 7}, "2 L et 3 N"),
        (world.breaking, {"succes": 5, "pares": 2}, "L'objet tient bon."),
    ],
)
def test_answers(calculator, values, shown):
    assert shown in Driver(calculator()).set(**values).text


def test_an_unknown_figure_is_asked_for_and_never_guessed():
    called, sick = Driver(combat.attack_roll(manoeuvre="called")), Driver(world.disease(corps=3))
    laden = Driver(world.travelling(force=7, charge=300))
    for page in (called, sick, laden):
        assert "La source ne donne pas" in page.text
        assert not page.texts(".exil-stats")
    assert "−3, soit 5" in called.set(malus=3).text
    assert "En un tour 3 m" in laden.set(malus=2).text
    assert sick.set(infection=3).texts(".exil-stats b") == ["34,4 %", "0 %"]
    assert "Il résiste." in sick.set(succes=0, moyenne=True).text
    assert "nombre entier" in sick.set(infection="forte").problems[0]


def test_rolling_stays_within_the_pools():
    address = Driver(combat.attack_roll(attaque=3)).press("lancer").panel.view["address"]
    assert int(address["succes"]) in range(4)
    assert int(address["pares"]) in range(5)


def test_the_tracker_orders_and_counts_wounds():
    page = Driver(combat.tracker(nombre=2)).set(nom2="Raptor", succes2=3, letal1=5)
    assert page.texts("tbody tr") == ["1. Raptor 3 4 sur 4 conscient", "2. Combattant 1 0 −1 sur 4 évanoui"]
    assert page.set(des2=0).press("initiative").panel.view["address"]["succes2"] == "0"


def test_the_screen_brings_out_the_rows_in_use():
    page = Driver(screen.combat_leaf(genre="ranged", manoeuvre="burst", distance=20, couvert="half", lumiere="dark"))
    assert page.texts(".exil-leaf .exil-marked th") == ["Salve", "Portée moyenne", "Nuit sans lune", "À moitié"]


def test_the_last_difficulty_stands_for_all_above_it():
    assert "Presque impossible" in Driver(screen.action_leaf(difficulte=9)).texts(".exil-leaf .exil-marked th")


def test_the_screen_keeps_its_tables_when_an_input_is_refused():
    page = Driver(screen.world_leaf()).set(charge="lourde")
    assert "Charge (kg)" in page.problems[0]
    assert "Déplacement" in page.texts(".exil-leaf caption")


def test_inferred_cells_are_marked():
    assert marked_frame(MOVEMENT).iloc[3].str.endswith("†").tolist() == [False] * 4 + [True, False, True]


def test_a_legend_explains_only_the_marks_in_use():
    html = table(MOVEMENT)._repr_html_()
    assert "déduit d" in html
    assert "‡" not in html


def test_the_screen_holds_every_table_and_the_chapters_every_ruling():
    columns = (*screen.ACTION_COLUMNS, *screen.COMBAT_COLUMNS, *screen.WORLD_COLUMNS)
    assert {card for column in columns for card in column} >= set(DATA.tables.values())
    for ruling in DATA.rulings.values():
        page = (SHIPPED_BOOK / "compagnons" / f"{ruling.chapter}.ipynb").read_text(encoding="utf-8")
        assert f'data-key=\\"{ruling.id}\\"' in page, ruling.id


@pytest.mark.parametrize(
    "exercise", [one for topic in TOPICS.values() for one in topic.exercises], ids=lambda one: one.key
)
def test_each_misreading_can_be_told_apart(exercise):
    for seed in range(20):
        question = exercise.question(seed, STANDARD)
        assert not question.clashes
        assert question.steps


def drawn(key):
    [exercise] = [one for topic in TOPICS.values() for one in topic.exercises if one.key == key]
    return [exercise.question(seed, STANDARD) for seed in range(30)]


def test_a_fall_is_diagnosed_by_its_ceiling_or_by_its_rounding():
    advice = {
        (question.situation.fields["metres"] > 30, "plafond" in str(question.misreadings[0].advice))
        for question in drawn("chute")
    }
    assert advice == {(False, False), (True, True)}


def test_the_damage_exercise_sets_ties_too():
    assert {question.answer for question in drawn("dommages")} == {0, 1, 2, 3}
