import pytest

from exil_widgets.translation.checks import faults, transpositions
from exil_widgets.translation.figures import is_rule_change
from exil_widgets.translation.glossary import strays
from tests.driver import plain

PROSE, CODE, DATA = "page:a", "", "table:exil/a"
TERMS = (("PC", "CP | !PC"), ("marge", "margin"), ("marge minimale", "floor"), ("létalité", "lethality"))


def said(context, french, english, language="en"):
    return plain(" ".join(map(str, faults(language, context, french, "", (english,)))))


@pytest.mark.parametrize(
    ("french", "english"),
    [
        ("Un malus de −5.", "A -5 penalty."),
        ("Un malus de -5.", "A –5 penalty."),
        ("1,5 jour", "1.5 days"),
        ("1,5 jour", "1,5 days"),
        ("10 000 m et 12,5 %", "12.5% and 10,000 m"),
        ("0,125 fois", "0.125 times"),
        ("de 1–3", "from 1-3"),
        ("1d6−1", "1d6-1"),
        ("Poff − marge + 2", "Poff - margin + 2"),
        ("un tir à 20 m, dit-il", "a 20-metre shot — he said"),
        ("Voir [a](b.ipynb#c) et **d**.", "See __d__ and [a](b.ipynb#c)."),
        ("2 < 3", "2 < 3"),
    ],
)
def test_no_false_alarm(french, english):
    assert said(PROSE, french, english) == ""


@pytest.mark.parametrize(
    ("context", "french", "english", "message"),
    [
        (PROSE, "Un malus de −5.", "A +5 penalty.", "Le français dit −5, et la traduction +5."),
        (PROSE, "Un malus de −5.", "A penalty of 5.", "Le français dit −5, et la traduction 5."),
        (PROSE, "2 dés et 2 tours", "2 dice and two turns", "perdu : 2."),
        (PROSE, "1,5 jour", "1,500 days", "la traduction 1500"),
        (PROSE, "Poff − marge", "Poff + margin", "Le français dit −, et la traduction +."),
        (DATA, "10 %", "10", "Le français dit 10%"),
        (DATA, "Un tour", "3 turns", "en trop : 3."),
        (PROSE, "[a](b.ipynb#c)", "[a](b.ipynb#d)", "Lien perdu ou modifié : b.ipynb#c"),
        (PROSE, "[a](b.ipynb)", '[a](b.ipynb "x")', "Lien absent du français"),
        (PROSE, "Un mot", "A ![x](y.png)", "Lien absent du français"),
        (PROSE, "Un mot", "A <https://example.org>", "Lien absent du français"),
        (PROSE, "Un mot", "A <script>x</script>", "Balisage absent du français : <script>"),
        (PROSE, "Un <b>mot</b>", 'A <b onclick="x">word</b>', "Balisage absent"),
        (PROSE, "Un <b>mot</b>", "A </b>word<b>", "dans le même ordre"),
        (PROSE, "Un **mot**", "A **word", "Balisage absent du français : *"),
        (DATA, "Épée", "<img src=x onerror=y>", "Balisage absent"),
        (DATA, "Épée", "=cmd()", "Balisage absent"),
        (CODE, "Vu {name}", "Seen {name.__class__}", "Champ absent du français : {name.__class__}"),
        (CODE, "Vu {name}", "Seen {name} {name!r}", "Champ absent du français"),
        (CODE, "Vu {n:+}", "Seen {n}", "Champ perdu : {n:+}"),
        (CODE, "Vu {name}", "Seen {name", "Une accolade est seule"),
        (CODE, "Vu", "Seen \x1b[2J", "caractère invisible"),
        (CODE, "Vu", " ", "La traduction est vide"),
    ],
)
def test_faults_are_named(context, french, english, message):
    assert message in said(context, french, english)


@pytest.mark.parametrize(
    ("french", "english", "message"),
    [
        ("3 dés, 5 tours, 1 fois", "5 dice, 3 turns, 1 time", "le français dit 3 ; 5, et la traduction 5 ; 3."),
        ("+2 au Poff, −2 au Pdef", "-2 Poff, +2 Pdef", "le français dit +2 ; −2, et la traduction −2 ; +2."),
        ("Poff − marge + arme", "Poff + margin - weapon", "le français dit − ; +, et la traduction + ; −."),
        ("1d6−1 puis 1,5", "1d6-1 then 1.5", None),
    ],
)
def test_figures_that_change_places_are_pointed_out(french, english, message):
    found = [plain(text).partition(" : ")[2] for text in transpositions("en", french, english)]
    assert found == ([message] if message else [])


def test_a_rule_changes_when_two_figures_change_places():
    assert is_rule_change("2 dés, 3 tours, 2 fois", "2 dés, 2 tours, 3 fois")


def test_a_plural_needs_each_form_of_its_language():
    french = "plural", "{count} jour", "{count} jours"
    assert not faults("pl", *french, ("{count} dzień", "{count} dni", "{count} dni"))
    assert "3" in str(faults("pl", *french, ("{count} dzień", "{count} dni"))[0])


def test_prose_cannot_bring_french_of_its_own_as_a_plural():
    assert faults("en", PROSE, "<script>x</script>", "Les armes", ("<script>x</script>", "Weapons"))


def test_german_groups_thousands_with_a_point():
    assert said(PROSE, "10 000 m, 1,5 h", "10.000 m, 1,5 h", "de") == ""


@pytest.mark.parametrize(
    ("french", "english", "count"),
    [
        ("Les marges et les létalités", "Margins and lethalities", 0),
        ("La marge minimale", "The floor", 0),
        ("La marge minimale et la marge", "The floor and the gap", 1),
        ("Un marginal", "An outsider", 0),
        ("Son PC", "Their CP", 0),
        ("Son PC", "Their PC", 2),
        ("Un personnage joueur", "A PC", 1),
        ("Un figurant", "An NPC", 0),
    ],
)
def test_glossary(french, english, count):
    assert len(list(strays(TERMS, french, english))) == count


@pytest.mark.parametrize(
    ("after", "changed"),
    [
        ("de 2 à 3, deux foiss", False),
        ("de 2 à 4, deux fois", True),
        ("de 3 à 2, deux fois", True),
        ("de 2 à 3, trois fois", True),
    ],
)
def test_a_rule_change_is_a_changed_figure(after, changed):
    assert is_rule_change("de 2 à 3, deux fois", after) == changed
