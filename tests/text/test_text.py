from fractions import Fraction

import pytest

from exil_core.text import _, fold, listed, number, percent, plural, signed, typeset


@pytest.mark.parametrize(
    ("value", "written"),
    [(3, "3"), (-5, "−5"), (2.25, "2,25"), (Fraction(5, 3), "1,67"), (2.0, "2"), (-0.001, "0"), (10000, "10\u202f000")],
)
def test_numbers_are_french(value, written):
    assert number(value) == written


def test_a_sign_is_shown_unless_the_figure_reads_zero():
    assert [signed(value) for value in (2, 0, -2, 0.001)] == ["+2", "0", "−2", "0"]


@pytest.mark.parametrize(
    ("chance", "written"),
    [(0, "0 %"), (1, "100 %"), (Fraction(2, 3), "66,7 %"), (1e-6, "< 0,1 %"), (1 - 1e-6, "> 99,9 %")],
)
def test_only_certainty_reads_as_certain(chance, written):
    assert percent(chance) == written.replace(" ", "\u00a0")


def test_fields_take_their_styles():
    assert str(_("{a:+} {b:/} {c}", a=3, b=Fraction(6, 8), c=_("sur {n}", n=-1))) == "+3 3/4 sur −1"


def test_a_value_is_never_read_as_a_template_or_retyped():
    assert str(_("Nom : {name}", name="{x} l'ami !")) == "Nom\u00a0: {x} l'ami !"


def test_a_template_cannot_reach_into_a_field():
    with pytest.raises(KeyError):
        str(_("{name.__class__}", name="Jarc"))


def test_french_stays_singular_below_two():
    assert [str(plural("{count} jour", "{count} jours", n)) for n in (0, 1.5, 2)] == ["0 jour", "1,5 jour", "2 jours"]


def test_a_half_rounds_up():
    assert [number(value) for value in (5.625, 4.875, -0.125, 1.005, 1.004)] == ["5,63", "4,88", "−0,13", "1,01", "1"]


def test_an_article_contracts_unless_it_is_part_of_a_name():
    said = [str(_("Poff de {name}", name=name)) for name in ("Le chef", "Les gardes", "Le Goff", "Léon")]
    assert said == ["Poff du chef", "Poff des gardes", "Poff de Le Goff", "Poff de Léon"]
    assert str(_("à {name}", name="Le maître")) == "au maître"


def test_a_name_elides_the_word_before_it():
    shown = [str(_("Soins de {name}", name=name)) for name in ("Isaac", "Édith", "Rhys", "", 8)]
    assert shown == ["Soins d’Isaac", "Soins d’Édith", "Soins de Rhys", "Soins de ", "Soins de 8"]


def test_lists():
    assert [str(listed(items)) for items in ([], ["a"], ["a", "b", -1])] == ["", "a", "a, b et −1"]


def test_typography():
    assert typeset("« L'épée » : oui ?") == "«\u00a0L’épée\u00a0»\u00a0: oui\u00a0?"


def test_folding_forgets_case_accents_and_punctuation():
    assert fold("  Nerf de BŒUF ") == "nerf de boeuf"
    assert fold("Revolver d’ordonnance") == fold("revolver d'ordonnance")
    assert fold("Casse-tête") == "casse tete"
