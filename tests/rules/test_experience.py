from fractions import Fraction as F

import pytest

from exil_core import Character, ExilError, Experience, Rulebook, award, buy_level, experience_cost, study, teach
from exil_core.rules.experience import Talent, quote_level
from exil_core.rules.prices import climb_cost, level_price
from exil_core.rules.teaching import after_lesson, require_untried, study_odds, teaching_odds
from tests.rules.traces import cited, refusal, rulings, told

RHYS = Character("Rhys", {"Acrobate": 6, "Bagarreur": 6, "Escrimeur": 10, "Savant": 20}, physique="Bon")
GORAN = Character("Goran", {"Escrimeur": 15, "Orateur": 9})
STANOVRE = Character("Stanovre", {"Escrimeur": 4, "Lettré": 7})

# The three tables slide along one ladder: a rank less, or a harder Talent, is one line down.
LADDER = [
    (1, 2, 3, 4, 8, 11, 16),
    (2, 3, 5, 8, 13, 18, 21),
    (3, 4, 7, 11, 18, 25, 29),
    (4, 5, 9, 14, 23, 32, 37),
    (5, 6, 11, 17, 28, 39, 45),
    (6, 7, 13, 20, 33, 46, 53),
    (7, 8, 15, 23, 38, 53, 61),
]
COLUMN_OF_LEVEL = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6]


@pytest.mark.parametrize(("harder", "learning"), list(enumerate(["facile", "Moderee", "difficile"])))
def test_every_price(harder, learning):
    for weaker, rank in enumerate(["Exc", "Bon", "Moy", "Fai", "Nul"]):
        prices = [experience_cost(level, attribute=rank, learning=learning) for level in range(20)]
        assert prices == [LADDER[harder + weaker][column] for column in COLUMN_OF_LEVEL]


@pytest.mark.parametrize(
    ("level", "rank", "learning", "ruling"),
    [
        (19, "Moy", "modéré", "C73"),
        (17, "Bon", "modéré", "C74"),
        (10, "Exc", "facile", "C75"),
        (0, "Moy", "facile", "C77"),
    ],
)
def test_a_doubtful_price_cites_its_ruling(level, rank, learning, ruling):
    assert level_price(level, attribute=rank, learning=learning).steps[0].ruling == ruling


def test_a_lesson_comes_first_and_a_discount_rounds_up():
    assert [
        experience_cost(7, attribute="Moy", learning=each, taught=True) for each in ("facile", "modéré", "difficile")
    ] == [7, 7, 9]
    assert experience_cost(7, attribute="Moy", learning="difficile", taught=True, discount=50) == 5
    assert experience_cost(1, attribute="Exc", learning="facile", discount=99) == 1
    with pytest.raises(ExilError, match="désactivée"):
        experience_cost(7, attribute="Moy", learning="facile", discount=50, rules=Rulebook(story_discounts=False))


def test_a_climb_pays_every_level():
    assert climb_cost(5, 8, attribute="Moy", learning="facile") == 4 + 4 + 7


def test_a_house_rule_restores_a_printed_price():
    rules = Rulebook(figures={"costs_moderate.Moy.from_19": 29})
    assert experience_cost(19, attribute="Moy", learning="modéré", rules=rules) == 29


@pytest.mark.parametrize(
    ("level", "rank", "learning", "message"),
    [
        (20, "Bon", "facile", "dépasse"),
        (40, "Bon", "facile", "40"),
        (6, "Bof", "facile", "Bon"),
        (6, "Bon", "facil", "facile"),
    ],
)
def test_bad_prices_are_refused(level, rank, learning, message):
    with pytest.raises(ExilError, match=message):
        experience_cost(level, attribute=rank, learning=learning)


def test_pools_never_mix():
    first = buy_level(RHYS, Experience(15, 8, 10, 7, 0), "acrobate")
    second = buy_level(first.character, first.experience, "Bagarreur")
    assert (first.cost, second.cost, second.steps[0].ruling) == (4, 5, "C76")
    assert list(second.experience.pools.values()) == [6, 8, 10, 7, 0]
    assert dict(second.character.talents) == {"Acrobate": 7, "Bagarreur": 7, "Escrimeur": 10, "Savant": 20}
    with pytest.raises(ExilError, match="coûte 11, et la réserve Physique est à 6"):
        buy_level(second.character, second.experience, "Escrimeur")
    assert buy_level(RHYS, Experience(11), "Escrimeur").experience.physique == 0


def test_one_level_for_each_scenario():
    once = buy_level(RHYS, Experience(15), "Acrobate")
    assert "déjà" in str(quote_level(once.character, once.experience, "ACROBATE").obstacle)
    assert (
        buy_level(once.character, once.experience, "Acrobate", rules=Rulebook(one_level_per_scenario=False)).cost == 7
    )
    later = award(once.experience, Experience(1, social=2))
    assert buy_level(once.character, later, "Acrobate").experience == Experience(5, social=2, raised=("Acrobate",))


def test_other_talents_are_described_by_the_table():
    with pytest.raises(ExilError, match="précisez"):
        buy_level(RHYS, Experience(social=9), "Gentleman")
    bought = buy_level(RHYS, Experience(realisation=9), "Artiste", pool="Réalisation", learning="facile")
    assert (bought.character.level("Artiste"), bought.experience.realisation) == (1, 6)
    rules = Rulebook(additions=[Talent(name="Gentleman", attribute="Social", learning="difficile")])
    assert buy_level(RHYS, Experience(social=9), "Gentleman", rules=rules).experience.social == 4
    assert "niveau 20" in str(quote_level(RHYS, Experience(), "Savant", pool="mental", learning="facile").obstacle)


def test_a_pool_cannot_be_negative():
    with pytest.raises(ExilError, match="Social"):
        Experience(social=-1)


@pytest.mark.parametrize(("mental", "faces"), [("Nul", 1), ("Fai", 4), ("Moy", 7), ("Bon", 9), ("Exc", 12)])
def test_the_pupils_mental_sets_the_difficulty(mental, faces):
    pupil = Character("Élève", mental=mental)
    assert teaching_odds(GORAN, pupil, "Escrimeur") == F(faces, 12)
    assert teach(GORAN, pupil, "Escrimeur", dice=[1]).check.target == faces


@pytest.mark.parametrize(
    ("teacher", "pupil", "least", "allowed"),
    [(13, 8, 13, True), (12, 0, 13, False), (13, 9, 13, False), (15, 4, 16, False), (16, 4, 16, True)],
)
def test_who_may_teach(teacher, pupil, least, allowed):
    pair = Character("Maître", {"Marin": teacher, "Orateur": 9}), Character("Élève", {"Marin": pupil})
    rules = Rulebook(teacher_level=least)
    assert bool(teaching_odds(*pair, "Marin", rules=rules)) == allowed
    if not allowed:
        with pytest.raises(ExilError, match="il faut"):
            teach(*pair, "Marin", rules=rules)


def test_a_lesson_lasts_for_one_level_and_does_not_stack():
    taught = after_lesson(Experience(20), teach(GORAN, STANOVRE, "Escrimeur", dice=[7]))
    saved = award(taught, Experience())
    with pytest.raises(ExilError, match="déjà"):
        after_lesson(saved, study(STANOVRE, "escrimeur", dice=[1]))
    bought = buy_level(STANOVRE, saved, "Escrimeur")
    assert (bought.cost, quote_level(bought.character, bought.experience, "Escrimeur").cost) == (4, 5)


def test_a_failed_reading_uses_the_scenarios_try():
    failed = after_lesson(Experience(20), study(STANOVRE, "Escrimeur", "délicate", dice=[6]))
    assert study_odds(STANOVRE, "Escrimeur", "délicate") == F(5, 12)
    assert quote_level(STANOVRE, failed, "Escrimeur").cost == 5
    second = study(STANOVRE, "Escrimeur", dice=[1])
    with pytest.raises(ExilError, match="ce scénario"):
        after_lesson(failed, second)
    assert after_lesson(award(failed, Experience()), second).taught == ("Escrimeur",)


@pytest.mark.parametrize(
    ("level", "learning", "cost", "words", "ruling"),
    [(10, "modéré", 7, "il reste 7", "O6"), (7, "difficile", 6, "5,5, arrondi à 6", "C3")],
)
def test_half_price_says_whether_it_was_rounded(level, learning, cost, words, ruling):
    price = level_price(level, attribute="Moy", learning=learning, discount=50)  # of 14, then of 11
    assert (price.cost, price.steps[-1].ruling) == (cost, ruling)
    assert words in str(price.steps[-1])


def test_a_purchase_is_explained():
    steps = buy_level(RHYS, Experience(15, taught=("Acrobate",)), "acrobate").steps
    assert cited(steps, "l'apprentissage modéré compte comme facile") == "C79"
    assert "passer du niveau 6 au niveau 7 coûte 3." in told(steps)
    assert "Acrobate passe au niveau 7. Réserve Physique : 15 − 3 = 12." in told(steps)
    assert cited(level_price(6, attribute="Bon", learning="facile", taught=True).steps, "ne change rien") == "C79"


def test_a_purchase_spends_only_its_own_lesson():
    lessons = ("Acrobate", "Escrimeur")
    after = buy_level(RHYS, Experience(15, studied=lessons, taught=lessons), "Acrobate").experience
    assert (after.studied, after.taught) == (lessons, ("Escrimeur",))


def test_the_game_master_may_change_a_known_talents_terms():
    assert buy_level(RHYS, Experience(15), "Acrobate", discount=50).cost == 2
    quote = quote_level(RHYS, Experience(social=9), "Bagarreur", pool="social", learning="facile")
    assert (quote.pool, quote.cost, "C76" in rulings(quote.steps)) == ("social", 4, False)


@pytest.mark.parametrize("given", [{"pool": "social"}, {"learning": "facile"}])
def test_an_unknown_talent_needs_both_its_terms(given):
    assert "précisez" in refusal(quote_level, RHYS, Experience(), "Gentleman", **given)


def test_a_talent_at_the_top_costs_nothing():
    assert quote_level(RHYS, Experience(), "Savant", pool="mental", learning="facile").cost == 0


def test_a_modifier_weighs_on_lessons_and_books():
    assert teaching_odds(GORAN, STANOVRE, "Escrimeur", modifier=1) == F(9 - 2 + 1, 12)
    assert (study_odds(STANOVRE, "Escrimeur"), study_odds(STANOVRE, "Escrimeur", modifier=2)) == (F(7, 12), F(9, 12))
    assert study(STANOVRE, "Escrimeur", dice=[1]).check.target == 7


@pytest.mark.parametrize(("die", "words"), [(7, "table du cran inférieur"), (8, "garde son prix")])
def test_a_lesson_is_explained(die, words):
    steps = teach(GORAN, STANOVRE, "Escrimeur", dice=[die]).steps
    assert (cited(steps, "Goran a 15 en Escrimeur et son élève 4"), cited(steps, words)) == ("C78", "C79")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: experience_cost(4, attribute="Moy", learning="facile", discount=100), "de 0 à 99"),
        (lambda: climb_cost(5, 4, attribute="Moy", learning="facile"), "Niveau visé : il faut un nombre entier de 5 à"),
        (lambda: Talent(name="Marin", attribute="Chance", learning="facile"), "Attribut"),
        (lambda: Talent(name="Marin", attribute="Social", learning="ardu"), "apprentissage"),
        (lambda: study(STANOVRE, " ", dice=[1]), "Nom de Talent"),
        (lambda: study(Character("Jarc", {"Marin": 20}), "Marin", dice=[1]), "Marin est déjà au niveau 20."),
        (lambda: require_untried(Experience(), " "), "Nom de Talent"),
    ],
)
def test_a_refusal_names_its_cause(call, words):
    assert words in refusal(call)


def test_no_discount_is_given_unless_asked_for():
    rules = Rulebook(story_discounts=False)
    terms = {"attribute": "Bon", "learning": "modéré", "rules": rules}
    assert level_price(6, **terms).cost == experience_cost(6, **terms) == 4
    for rule in (quote_level, buy_level):
        assert rule(RHYS, Experience(15), "Acrobate", rules=rules).cost == 4


def test_a_talent_has_a_name():
    assert "Nom de Talent" in refusal(quote_level, RHYS, Experience(), " ")
    assert "Nom de Talent" in refusal(teach, GORAN, STANOVRE, " ")


@pytest.mark.parametrize("talents", ["Acrobate", [3]])
def test_the_talents_raised_are_a_list_of_names(talents):
    assert f"Experience : il faut une liste de Talents, et non « {talents} »" in refusal(Experience, raised=talents)
