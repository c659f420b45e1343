"""What a reader of another language sees of messages, names and numbers."""

import subprocess
import sys
from fractions import Fraction

import pytest
from markupsafe import escape

from exil_core import Character, ExilError
from exil_core.campaign.codec import decode, encode
from exil_core.text import _, listed, number, percent, phrase, plural, shown
from exil_core.text.language import Language, speaking, within
from exil_widgets.html import macros
from exil_widgets.parts.fields import parse_real
from exil_widgets.translation.editions import conventions
from tests.translation import pseudo

DAYS = ["{count} day", "{count} days"]
ENGLISH = Language(
    **conventions("en"),
    words={
        "": {
            "{others} et {last}": ["{others} and {last}"],
            "{name} prend {weapon}.": ["{name} takes {weapon}."],
            "Tour": ["Turn"],
        },
        "code:aura": {"Tour": ["Round"]},
        "plural": {"{count} jour": DAYS, "{count} jours": DAYS},
        "table:exil/melee_weapons": {"Rapière": ['Rapier "x"']},
        "name:talent": {"Escrimeur": ["Fencer"]},
    },
)


@pytest.fixture
def english():
    with speaking(ENGLISH):
        yield


def test_numbers_plurals_and_punctuation_follow_the_language(english):
    assert [number(-12345.5), percent(Fraction(2, 3)), percent(1e-6)] == ["−12,345.5", "66.7%", "<\u00a00.1%"]
    assert [str(plural("{count} jour", "{count} jours", n)) for n in (0, 1, 1.5)] == ["0 days", "1 day", "1.5 days"]
    assert str(_("{a} : {b}", a="x", b=listed([1.5, 2, 3]))) == "x: 1.5, 2 and 3"


def test_a_typed_number_is_never_misread(english):
    assert [parse_real(text, "m", 0, 9999) for text in ("1,5", "1.5", "1.500")] == [1.5, 1.5, 1.5]
    with pytest.raises(ExilError):
        parse_real("1,500", "m", 0, 9999)


def test_each_game_has_its_own_wording():
    for game, word in (("exil", "Turn"), ("aura", "Round")):
        with speaking(within(ENGLISH, "page", game)):
            assert str(_("Tour")) == word


def test_a_journal_reads_in_the_readers_language_but_for_what_the_user_typed():
    sheet = Character("Rapière", weapon="Rapière")
    stored = encode(_("{name} prend {weapon}.", name=sheet.name, weapon=listed([sheet.main_weapon().name, "Rapière"])))
    with speaking(ENGLISH):
        assert str(decode(stored)) == 'Rapière takes Rapier "x" and Rapière.'


def test_a_sheet_keeps_french_names(english):
    sheet = Character("Jarc", {"Escrimeur": 9, "Pêcheur": 2}, weapon="rapier x")
    assert (sheet.weapon, [shown(name) for name in sheet.talents]) == ("Rapière", ["Fencer", "Pêcheur"])


def test_html_translates_what_is_read_and_marks_what_is_still_french(english):
    rapier = phrase("Rapière", "table:exil/melee_weapons")
    assert '<option value="Rapière" selected>Rapier &#34;x&#34;<' in macros("parts/choices.html").options(
        [(rapier, rapier)], rapier
    )
    assert '<bdi lang="fr">Pas\u00a0: traduit</bdi>' in macros("parts/views.html").note(_("Pas : traduit"))


def test_a_french_page_loads_no_translation_library():
    code = (
        "import sys, exil_widgets.chapter, exil_widgets.cli, exil_widgets.pages.shell; sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_made_up_language_tells_escaped_words_apart():
    html = f'<p title="Oublié">{escape(pseudo.disguised("Traduit"))} Jarc C35</p><b>Épée</b>'
    assert pseudo.escaped(html) == {"Oublié", "Épée"}


def test_no_word_of_the_book_escapes_the_catalogues():
    assert pseudo.report(2) == ""
