"""Build the static site from the stored outputs, and write it without harming what its folder already holds."""

import io
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

from click import unstyle
from jupyter_book.sphinx import build_sphinx

from exil_core.engine.errors import ExilError
from exil_core.text import _
from exil_core.text.language import FRENCH, current_language, speaking, within
from exil_widgets.contents import Book, read_notebook
from exil_widgets.pages.search import index_script
from exil_widgets.pages.shell import Shell
from exil_widgets.parts.static_files import STATIC
from exil_widgets.site.links import broken_links, to_built_pages
from exil_widgets.translation.pages import page_twins, translated_body
from exil_widgets.translation.scopes import page_scopes

MANIFEST = ".exil-site"  # Lists the files that a build wrote, the only ones that the next may replace.


def build_site(book: Book, folder: Path) -> Path:
    """Write the site into `folder`, and return its home page."""
    if folder.exists() and not folder.is_dir():
        raise ExilError(_("« {path} » est un fichier, et non un dossier.", path=str(folder)))
    files = (_pages if current_language() is FRENCH else _translated_pages)(book) | {
        "search.html": Shell(book, live=False).search().encode(),
        "searchindex.js": index_script(book, ".html").encode(),
        ".nojekyll": b"",  # Or GitHub Pages would leave _static out.
    }
    for path in STATIC.rglob("*.*"):
        files[f"_static/{path.relative_to(STATIC).as_posix()}"] = path.read_bytes()
    if broken := [f"{page} → {link}" for page, link in broken_links(files)]:
        raise ExilError(_("Ces liens ne mènent nulle part :\n{links}", links="\n".join(broken)))
    _write(files, folder)
    return folder / f"{book.home.name}.html"


def _pages(book: Book) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        source, output = Path(scratch, "book"), Path(scratch, "html")
        for page in book.pages.values():
            read_notebook(page.path)  # Names a damaged page more plainly than Sphinx would.
            (source / page.name).parent.mkdir(parents=True, exist_ok=True)
            copy(page.path, source / f"{page.name}.ipynb")
        for name in ("_config.yml", "_toc.yml"):
            copy(book.folder / name, source)
        _run_jupyter_book(source, output)
        return {f"{name}.html": (output / f"{name}.html").read_bytes() for name in book.pages}


def _translated_pages(book: Book) -> dict[str, bytes]:
    """Set as the live book sets them: Sphinx would read MyST roles in a translator's text."""
    language, files = current_language(), {}
    for name, twins in page_twins(book, language, book.pages).items():
        if twins is None or twins.errors:
            cause = "\n".join(twins.errors.values()) if twins else ""
            raise ExilError(_("Une cellule de « {path} » a échoué.\n{cause}", path=name, cause=cause))
    for name, page in book.pages.items():
        with speaking(within(language, *page_scopes(name))):
            built = Shell(book, live=False).page(page, translated_body(book, page))
            files[f"{name}.html"] = to_built_pages(built).encode()
    return files


def _run_jupyter_book(source: Path, output: Path) -> None:
    report = io.StringIO()
    with redirect_stdout(io.StringIO()), redirect_stderr(report):
        failure = build_sphinx(
            source,
            output,
            noconfig=True,
            path_config=source / "_config.yml",
            confoverrides={"external_toc_path": str(source / "_toc.yml"), "latex_individualpages": False},
            warningiserror=True,
            keep_going=True,
        )
    if failure:
        cause = unstyle(report.getvalue().replace(f"{source}/", "")) or str(failure)
        raise ExilError(_("Jupyter Book refuse le livre :\n{cause}", cause=cause))


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    manifest = folder / MANIFEST
    listed = manifest.read_text(encoding="utf-8").splitlines() if manifest.exists() else []
    ours = {name for name in listed if (folder / name).resolve().is_relative_to(folder.resolve())}
    for name, content in files.items():
        path = folder / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            message = _("« {path} » existe déjà et ne vient pas d'Exil. Choisissez un autre dossier.", path=str(path))
            raise ExilError(message)
    folder.mkdir(parents=True, exist_ok=True)
    for name in ours - files.keys():
        (folder / name).unlink(missing_ok=True)
    manifest.write_text("\n".join(files), encoding="utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
