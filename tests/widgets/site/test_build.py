import pytest

from exil_core.engine.errors import ExilError
from exil_widgets.contents import read_book
from exil_widgets.site.build import build_site
from tests.toy_book import TWIN, write_book, write_notebook


@pytest.fixture
def book(tmp_path):
    return read_book(write_book(tmp_path / "book"))


def test_the_site_has_twins_french_prose_and_html_links(book, tmp_path):
    before = set(book.folder.rglob("*"))
    home = build_site(book, tmp_path / "site").read_text(encoding="utf-8")
    weapons = (tmp_path / "site/regles/armes.html").read_text(encoding="utf-8")
    assert 'href="regles/armes.html?a=1#letalite-d-une-arme"' in home
    assert 'href="../regles/armes.html?b=2"' in (tmp_path / "site/regles/panne.html").read_text(encoding="utf-8")
    assert TWIN in weapons
    assert "5 $ ou 6 $" in weapons
    assert "Question\u00a0: qu’est-ce\u00a0?" in weapons
    assert not (tmp_path / "site/regles/secret.html").exists()
    assert set(book.folder.rglob("*")) == before


def test_a_rebuild_replaces_its_own_files_only(book, tmp_path):
    site = tmp_path / "site"
    build_site(book, site)
    (site / "regles/notes.txt").write_text("à moi", encoding="utf-8")
    toc = book.folder / "_toc.yml"
    toc.write_text(toc.read_text().replace(", {file: table/ecran}", ""))
    build_site(read_book(book.folder), site)
    assert (site / "regles/notes.txt").exists()
    assert not (site / "table/ecran.html").exists()


def test_a_strangers_file_in_the_way_stops_everything(book, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / "search.html").write_text("mine")
    with pytest.raises(ExilError, match=r"search\.html"):
        build_site(book, site)
    assert [(path.name, path.read_text()) for path in site.iterdir()] == [("search.html", "mine")]


@pytest.mark.parametrize(
    ("prose", "cause"),
    [
        ("[a](regles/absente.ipynb)", "absente"),
        ("[a](regles/armes.ipynb#nulle-part)", "nulle-part"),
        ("### Saut", "H3"),
    ],
)
def test_a_broken_link_or_a_warning_fails_the_build(book, tmp_path, prose, cause):
    write_notebook(book.home.path, f"# Exil\n\n{prose}")
    with pytest.raises(ExilError, match=cause):
        build_site(book, tmp_path / "site")
    assert not (tmp_path / "site").exists()
