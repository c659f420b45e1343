import nbformat

from exil_widgets.commands.lab import update_copy
from exil_widgets.contents import read_book
from tests.toy_book import write_book, write_notebook


def test_updates_reach_only_the_pages_that_the_user_left_alone(tmp_path):
    book, copy = read_book(write_book(tmp_path / "book")), tmp_path / "copy"
    update_copy(book, copy)
    edited = write_notebook(copy / "regles/armes.ipynb", "# Mes armes").read_bytes()
    (copy / "table/ecran.ipynb").unlink()
    for edition in ("# Deuxième", "# Troisième"):
        write_notebook(book.folder / "regles/armes.ipynb", edition)
        home = write_notebook(book.folder / "index.ipynb", edition)
        update_copy(book, copy)
        assert (copy / "index.ipynb").read_bytes() == home.read_bytes()
        assert (copy / "regles/armes.ipynb").read_bytes() == edited
    assert (copy / "table/ecran.ipynb").exists()
    assert update_copy(book, copy) == []


def test_a_users_own_page_is_kept_when_the_book_gains_its_name(tmp_path):
    own = write_notebook(tmp_path / "copy/regles/armes.ipynb", "# À moi")
    assert own not in update_copy(read_book(write_book(tmp_path / "book")), tmp_path / "copy")
    assert "À moi" in own.read_text(encoding="utf-8")


def test_running_a_page_is_no_edit(tmp_path):
    book, copy = read_book(write_book(tmp_path / "book")), tmp_path / "copy/regles/armes.ipynb"
    update_copy(book, tmp_path / "copy")
    notebook = nbformat.read(copy, as_version=4)
    notebook.cells[1].update(outputs=[], execution_count=7)
    notebook.metadata.language_info = {"name": "python", "version": "3.11.7"}
    nbformat.write(notebook, copy)
    assert update_copy(book, tmp_path / "copy") == []
    write_notebook(book.folder / "regles/armes.ipynb", "# Deuxième")
    assert update_copy(book, tmp_path / "copy") == [copy]
