"""Making a character and spending experience, against values worked by hand."""

from exil_core.companions.aura import Rulebook
from exil_core.companions.aura.characters import Trait, advance, award, build
from exil_core.companions.aura.gauges import Gauges
from tests.companions.aura.reading import SCORES, told
from tests.driver import plain


def test_building_a_character():
    traits = [Trait("Épéiste", 6), Trait("Guérison", 3, "magic"), Trait("Avare", 2, "negative")]
    sheet = build(SCORES, traits)
    assert (sheet.life, sheet.aura, sheet.points_left, sheet.trait_points_left) == (4, 4, -3, 18)
    assert [str(fault) for fault in sheet.faults] == ["3 points de caractéristique en trop."]
    other = build(SCORES, traits, rules=Rulebook(magic_costs="physical", rounding="nearest"))
    assert (other.life, other.points_left, other.faults) == (4, 0, ())
    assert build(SCORES, rules=Rulebook(rounding="nearest")).life == 5
    assert len(build(SCORES, [Trait("force", 7)]).faults) == 2
    assert Gauges(1).boxes == (1, 0, 0)


def test_experience():
    assert [advance(kind, 4, 10).cost for kind in ("trait", "characteristic", "new_flaw", "ease_flaw")] == [
        5,
        10,
        -8,
        4,
    ]
    assert advance("characteristic", 7, 9).left == 9
    assert (award(2, 7, 3), award(2, 7, 3, rules=Rulebook(pool_gives_experience=True))) == (2, 4)


def faults(sheet):
    return [plain(fault) for fault in sheet.faults]


def test_the_sheet_shows_where_life_and_aura_come_from():
    healer = [Trait("Guérison", 4, "magic")]
    assert told(build(SCORES, healer)) == [
        "La magie retire 4 aux points de caractéristiques. [A12]",
        "Les scores physiques totalisent 19 : Vie et Intégrité de 4. [A11]",
        "Les scores mentaux totalisent 16 : Aura de 4.",
    ]
    assert told(build(SCORES, healer, rules=Rulebook(magic_costs="physical")))[:2] == [
        "La magie retire 4 aux scores physiques : choisissez lesquels baisser. [A12]",
        "Les scores physiques totalisent 15 : Vie et Intégrité de 3. [A11]",
    ]
    assert build(SCORES | {"EDU": 3}, rules=Rulebook(rounding="nearest")).aura == 4


def test_magic_cannot_empty_a_physical_score():
    frail, rules = SCORES | {"FOR": 1, "res": 1, "Adresse": 1}, Rulebook(magic_costs="physical")
    sheets = [build(frail, [Trait("Feu", score, "magic")], rules=rules) for score in (2, 3)]
    assert list(map(faults, sheets)) == [[], ["La magie ferait tomber une caractéristique physique sous 1."]]
    assert [sheet.life for sheet in sheets] == [1, 1]


def test_each_broken_creation_rule_is_named():
    traits = [Trait(name, 6) for name in "abcd"]
    assert faults(build(SCORES, [*traits, Trait("e", 1)])) == []
    assert faults(build(SCORES, [*traits, Trait("e", 2)])) == ["1 point de trait en trop."]
    assert faults(build(SCORES, [*traits, Trait("e", 3)])) == ["2 points de trait en trop."]
    assert faults(build(SCORES | {"res": 7}, [Trait("éducation", 1), Trait("Cha", 1)])) == [
        "Résistance (RES) dépasse 6, le maximum à la création.",
        "Le trait « éducation » double une caractéristique.",
        "Le trait « Cha » double une caractéristique.",
        "1 point de caractéristique en trop.",
    ]


def test_a_purchase_says_what_is_left_or_missing():
    assert [told(advance(*purchase)) for purchase in (("trait", 0, 1), ("trait", 4, 4), ("new_flaw", 1, 0))] == [
        ["Cela coûte 1 XP : il en reste 0. [A13]"],
        ["Il faut 5 XP : il en manque 1. [A13]"],
        ["Ce défaut rapporte 2 XP : vous en avez 2. [A13]"],
    ]
    free = Rulebook(figures={"experience.trait.value": 0})
    assert told(advance("trait", 4, 3, rules=free)) == ["Cela coûte 0 XP : il en reste 3. [A13]"]
    sharing = Rulebook(pool_gives_experience=True)
    assert [award(2, rules=sharing), award(2, 5, rules=sharing)] == [2, 7]
