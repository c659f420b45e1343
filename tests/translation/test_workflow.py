"""A translator's and a maintainer's work, on a small book."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from exil_core import ExilError
from exil_core.text.language import speaking
from exil_widgets.cli import main
from exil_widgets.translation import editing, shelf, sources
from exil_widgets.translation.applying import apply_review
from exil_widgets.translation.exchange import export_po, export_review, import_po, import_review
from exil_widgets.translation.pages import preview_page, translated_body
from exil_widgets.translation.passages import find, passages
from exil_widgets.translation.report import check_pages
from tests.driver import plain
from tests.translation.small_book import (
    DOMAIN,
    ENGLISH,
    PAGE,
    RULE,
    RULE_IN_ENGLISH,
    passage,
    ship,
    translate,
    update,
    write_chapter,
)


def read(book):
    with speaking(shelf.language_of("en")):
        return str(translated_body(book, book.pages[PAGE]).html)


def exil(book, *arguments):
    result = CliRunner().invoke(main, ["--book", str(book.folder), *map(str, arguments)])
    return result.exit_code, plain(result.output)


def files(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


def test_a_page_is_split_in_reading_order(book):
    found = [one.source for one in passages(book, "en", DOMAIN)]
    assert [one.role for one in found] == ["h1", "p", "", "h2", "th", "li", "html"]
    assert [one.french for one in found if one.code_cells == (1,)] == [RULE]


def test_a_translated_page_keeps_its_anchors_and_follows_its_language(book):
    ship(book)
    page = preview_page(book, "en", PAGE)
    assert [(one.anchor, one.text) for one in page.headings][1] == ("letalite-d-une-arme", "A weapon’s lethality")
    for part in ("1.5 times more: see <a", "<th>2.5%</th>", "<summary>Answer</summary>", "<pre>Chance: 12.5%"):
        assert part in page.html
    assert "bdi" not in page.html


def test_french_results_never_show_while_the_translated_ones_are_awaited(book):
    assert '<div class="page-awaited" inert><div class="output"><pre>Chance' in read(book)


def test_rewrapping_changes_nothing(book):
    ship(book)
    write_chapter(book.folder, RULE.replace(", soit ", ",\nsoit  "))
    assert update(book, "en", [DOMAIN]) == []
    assert "The margin" in read(book)


@pytest.mark.parametrize("updated", [False, True])
@pytest.mark.parametrize(("old", "new", "rule_change"), [("subit", "reçoit", False), ("−5,", "−4,", True)])
def test_changed_french_is_stale(book, updated, old, new, rule_change):
    ship(book)
    link = passage(book, "La marge").id
    write_chapter(book.folder, RULE.replace(old, new))
    if updated:
        update(book, "en", [DOMAIN])
        assert f'#, fuzzy\n#| msgid "{RULE}"' in shelf.catalogue_path("en", DOMAIN).read_text(encoding="utf-8")
    stale = find(book, "en", link)
    assert (stale.status, stale.rule_change, stale.entry.forms) == ("stale", rule_change, (RULE_IN_ENGLISH,))
    assert [run for run in stale.difference if run[0] != "same"] == [("removed", f"{old} "), ("added", f"{new} ")]
    assert f'<bdi lang="fr"{" data-rule-change" * rule_change}>La marge' in read(book)
    editing.propose(stale, RULE_IN_ENGLISH.replace("-5", "-4") if rule_change else stale.entry.forms)
    assert "The margin" in read(book)
    assert find(book, "en", link).status == "translated"


def test_french_that_changes_back_finds_its_translation(book):
    ship(book)
    for rule in (RULE.replace("subit", "reçoit"), "Tout autre chose.", RULE):
        write_chapter(book.folder, rule)
        update(book, "en", [DOMAIN])
    assert "The margin" in read(book)


def test_an_unchecked_bad_entry_falls_back_to_french_and_fails_the_check(book):
    ship(book, ENGLISH | {"Les armes": "<img src=x onerror=alert(1)>", RULE: RULE_IN_ENGLISH.replace("-5", "+5")})
    assert "<img" not in read(book)
    assert '<bdi lang="fr">La marge subit un malus de −5' in read(book)
    status, said = exil(book, "check", "--lang", "en")
    assert status == 1
    assert f"{DOMAIN}, passage {passage(book, 'La marge').id} « La marge subit" in said
    assert "5 sur 7 ; manquants : 0, périmés : 0, fautifs : 2" in said


def test_a_proposal_is_checked_and_the_glossary_can_be_waived(book):
    rule, astray = passage(book, "La marge"), RULE_IN_ENGLISH.replace("margin", "gap")
    with pytest.raises(ExilError, match=rf"passage {rule.id}.*\+5"):
        editing.propose(rule, RULE_IN_ENGLISH.replace("-5", "+5"), waive=True)
    with pytest.raises(ExilError, match="glossaire"):
        editing.propose(rule, astray)
    assert "&lt;script" in editing.preview(rule, "<script>").html
    editing.propose(rule, astray, waive=True)
    assert passage(book, "La marge").problems == ()
    editing.set_term("en", "rapière", "rapier")
    assert editing.preview(passage(book, "Une *"), "A *foil* pierces.").strays


def test_swapped_figures_fail_the_check_until_a_translator_vouches_for_them(book):
    swapped = "The margin takes a 1.5 penalty, -5 times more: see [what follows](#letalite-d-une-arme)."
    ship(book, {RULE: swapped})
    status, said = exil(book, "check", "--lang", "en")
    assert (status, "intervertis" in said) == (1, True)
    assert editing.propose(passage(book, "La marge"), swapped, waive=True).problems == ()


def test_two_tabs_lose_nothing(book):
    title = passage(book, "Les armes")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: editing.comment(title, f"Avis {n}"), range(12)))
    editing.propose(title, "Arms")
    with pytest.raises(ExilError, match="modifié ailleurs"):
        editing.propose(title, "Weapons")
    now = passage(book, "Les armes")
    assert (now.entry.forms, len(now.entry.comments)) == (("Arms",), 12)
    editing.withdraw(now)
    assert passage(book, "Les armes").status == "missing"


@pytest.mark.parametrize("damage", ['msgstr "Weapons', 'msgstr "We"apons"', "<<<<<<< HEAD", 'msgsrt "Weapons"'])
def test_a_damaged_catalogue_names_its_line_and_changes_nothing(book, damage):
    ship(book)
    path = shelf.catalogue_path("en", DOMAIN)
    lines = path.read_text(encoding="utf-8").splitlines()
    line = lines.index('msgstr "Weapons"')
    path.write_text("\n".join([*lines[:line], damage, *lines[line + 1 :]]), encoding="utf-8")
    before = files(shelf.SHIPPED)
    for command in (["check"], ["translation", "update"], ["translation", "import", path]):
        status, said = exil(book, *command)
        assert status == 1
        assert f"armes.po est mal formé à la ligne {line + 1}." in said
    assert files(shelf.SHIPPED) == before


def test_a_new_language_goes_through_poedit(book):
    assert editing.start_language("PT-br") == "pt_BR"
    editing.dispute(editing.comment(passage(book, "Les armes", "pt_BR"), 'Trop "sec"\n?', "Ana"))
    out = export_po(book, "pt_BR", [DOMAIN])
    assert import_po(book, out, "a.po").changed == 0
    edited = out.replace(b'"Les armes"\nmsgstr ""', b'"Les armes"\nmsgstr ""\n"As "\n"armas"').replace(b"\n", b"\r\n")
    assert import_po(book, b"\xef\xbb\xbf" + edited, "a.po").changed == 1
    entry = passage(book, "Les armes", "pt_BR").entry
    assert (entry.forms, entry.disputed, entry.comments[0][11:]) == (("As armas",), True, 'Ana : Trop "sec" ?')
    assert export_po(book, "pt_BR", [DOMAIN]) == out.replace(b'armes"\nmsgstr ""', b'armes"\nmsgstr "As armas"')


def test_a_po_with_one_bad_translation_is_refused_whole(book):
    out = export_po(book, "en", [DOMAIN]).replace(b'"Les armes"\nmsgstr ""', b'"Les armes"\nmsgstr "Arms"')
    with pytest.raises(ExilError, match="Rien n’est repris"):
        import_po(book, out.replace(b'"Arme"\nmsgstr ""', b'"Arme"\nmsgstr "2 arms"'), "a.po")
    assert passage(book, "Les armes").status == "missing"


def test_work_on_french_that_has_since_changed_comes_back_stale(book):
    out = export_po(book, "en", [DOMAIN]).replace(b'."\nmsgstr ""', f'."\nmsgstr "{RULE_IN_ENGLISH}"'.encode(), 1)
    write_chapter(book.folder, RULE.replace("subit", "reçoit"))
    assert len(import_po(book, out, "a.po").remarks) == 1
    assert passage(book, "La marge").status == "stale"


def test_a_review_leaves_comes_back_and_is_applied(book, tmp_path):
    ship(book)
    editing.comment(editing.propose(passage(book, "Les armes"), "Arms"), "Plus court.")
    editing.propose_french(passage(book, "Une *"), "Une *rapière* transperce.")
    editing.propose_french(passage(book, "Létalité"), "Ce qui tue")
    assert exil(book, "translation", "export", "en", tmp_path / "review.json")[0] == 0
    review = (tmp_path / "review.json").read_bytes()
    shutil.rmtree(shelf.own_root())
    import_review(review, "review.json")
    assert export_review("en") == review
    shutil.rmtree(shelf.own_root())

    status, said = exil(book, "translation", "apply", tmp_path / "review.json")
    assert status == 0
    assert "à reporter à la main : Ce qui tue" in said
    entry = passage(book, "Les armes").entry
    assert entry.forms == ("Arms",)
    assert entry.comments[0].endswith("Plus court.")
    assert passage(book, "Une *rapière* transperce.").status == "stale"


def test_a_review_that_meets_a_newer_translation_changes_nothing(book):
    ship(book)
    editing.propose(passage(book, "Les armes"), "Arms")
    editing.propose_french(passage(book, "Une *"), "Une *rapière* transperce.")
    ship(book, {"Les armes": "Armament"})
    before = files(shelf.SHIPPED, book.folder)
    with pytest.raises(ExilError, match="a changé depuis"):
        apply_review(book, export_review("en"), "r.json")
    assert files(shelf.SHIPPED, book.folder) == before
    assert len(apply_review(book, export_review("en"), "r.json", force=True).files) == 2


def test_proposed_french_goes_into_a_data_file_but_renames_nothing(book, tmp_path, monkeypatch):
    shutil.copytree(sources.CORE / "rules/data", tmp_path / "core/rules/data")
    monkeypatch.setattr(sources, "CORE", tmp_path / "core")
    for start, wording in (("Pour tout autre Talent", 'Le reste est "libre".'), ("Rapière", "Fleuret")):
        editing.propose_french(passage(book, start, "fr", "data/exil-tables"), wording)
    applied = apply_review(book, export_review("fr"), "r.json")
    assert [path.name for path in applied.files] == ["talents.toml"]
    assert 'note = "Le reste est \\"libre\\"."' in applied.files[0].read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "plus récente"),
        ({"language": "../en"}, "code de langue"),
        ({"changes": [{"domain": "book/../../x", "context": "", "french": "a"}]}, "pas de catalogue"),
        ({"changes": [{"domain": DOMAIN, "context": "page:a", "french": "a", "forms": ["<i>"]}]}, "Balisage"),
        ({"changes": [{"domain": DOMAIN}]}, "il manque"),
        ({"format": "autre"}, "pas une relecture"),
    ],
)
def test_a_bad_review_is_refused(book, change, message):
    with pytest.raises(ExilError, match=message):
        import_review(json.dumps(json.loads(export_review("en")) | change).encode(), "r.json")


def test_files_are_written_together_or_not_at_all(tmp_path):
    (tmp_path / "old").write_text("1")
    with pytest.raises(OSError, match="old"):
        shelf.write_together({tmp_path / "new": b"2", tmp_path / "old": b"2", tmp_path / "old/impossible": b"2"})
    assert files(tmp_path) == {tmp_path / "old": b"1"}


def test_pages_must_show_the_french_figures(book):
    ship(book)
    assert list(check_pages(book, "en")) == []
    path = book.pages[PAGE].path
    path.write_text(path.read_text(encoding="utf-8").replace("12,5", "13,5"), encoding="utf-8")
    assert "montre [13.5%], et la traduction [12.5%]" in str(next(check_pages(book, "en")))


def test_the_site_and_the_messages_of_a_command_are_translated(book, tmp_path):
    ship(book)
    translate(book, "code/shell", {"Le site est prêt : {address}": "Ready: {address}", "DOSSIER": "FOLDER"})
    assert exil(book, "build", tmp_path / "site", "--lang", "en")[1].startswith("Ready: file:")
    page = (tmp_path / f"site/{PAGE}.html").read_text(encoding="utf-8")
    for part in ('<html lang="en"', "<title>Weapons · Exil", "Chance: 12.5%", "modèle de langage"):
        assert part in page
    assert "The margin takes" in (tmp_path / "site/searchindex.js").read_text(encoding="utf-8")
    assert "FOLDER" in exil(book, "--lang", "en", "build", "--help")[1]
    assert "Au choix : fr, en." in exil(book, "--lang", "de")[1]
