"""JupyterLab on the user's own copy of the book."""

import json
import os
import secrets
import warnings
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from shutil import copytree

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from exil_core.text.language import FRENCH, current_language
from exil_widgets.contents import Book
from exil_widgets.folders import user_folder
from exil_widgets.parts.static_files import LAB, STATIC, styles
from exil_widgets.server.address import LOOPBACK, listen
from exil_widgets.translation.pages import translated_notebooks

MANIFEST = ".exil-copy"  # Digests of the files as they were handed over: one that matches none has been edited.
SAVED_BY_ITSELF = ("outputs", "execution_count", "execution", "trusted", "kernelspec", "language_info", "widgets")
SETTINGS: dict[str, dict[str, object]] = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
LOCALES = {"fr": "fr_FR"}  # JupyterLab's own menus are otherwise in English.


def update_copy(book: Book, folder: Path) -> list[Path]:
    """Add the book's new files to `folder` and update those that the user has not edited. Return what was written."""
    manifest = folder / MANIFEST
    handed_over = set(manifest.read_bytes().split()) if manifest.exists() else set()
    written, language = [], current_language()
    translated = {} if language is FRENCH else translated_notebooks(book, language)
    for original in (*book.folder.glob("_*.yml"), *(page.path for page in book.pages.values())):
        copy = folder / original.relative_to(book.folder)
        content = nbformat.writes(translated[original]).encode() if original in translated else original.read_bytes()
        is_new_edition = _digest(content) not in handed_over
        if not copy.exists() or (is_new_edition and _digest(_authored(copy)) in handed_over):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            written.append(copy)
    handed_over |= {_digest(content) for copy in written for content in (copy.read_bytes(), _authored(copy))}
    manifest.write_bytes(b"\n".join(sorted(handed_over)))
    return written


def _digest(content: bytes) -> bytes:
    return sha256(content).hexdigest().encode()


def _authored(path: Path) -> bytes:
    """A file without what JupyterLab saves by itself, which is no edit."""
    try:
        notebook = json.loads(path.read_bytes())
        for part in (notebook["metadata"], *notebook["cells"], *(cell["metadata"] for cell in notebook["cells"])):
            for key in SAVED_BY_ITSELF:
                part.pop(key, None)
    except (ValueError, KeyError, TypeError, AttributeError):  # Not a notebook.
        return path.read_bytes()
    return json.dumps(notebook, sort_keys=True).encode()


def open_lab(book: Book, port: int | None, announce: Callable[[str], None]) -> None:
    with listen(port)[0] as probe:
        port = probe.getsockname()[1]
    ending = "" if current_language() is FRENCH else f"-{current_language().code}"
    folder, settings = user_folder() / f"livre{ending}", user_folder() / f"jupyter{ending}"
    _use_own_settings(settings)
    _trust([path for path in update_copy(book, folder) if path.suffix == ".ipynb"])
    token = secrets.token_hex(24)
    options = {
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": False,
        "ServerApp.allow_root": True,
        "ServerApp.answer_yes": True,
        "ServerApp.log_level": "ERROR",
        "ServerApp.kernel_spec_manager_class": "exil_widgets.kernels.OwnPython",
        "IdentityProvider.token": token,
        "LabApp.log_level": "ERROR",
        "LabApp.user_settings_dir": settings / "settings",
        "LabApp.workspaces_dir": settings / "workspaces",
        "LabApp.custom_css": True,
        "LabApp.news_url": "",
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    with warnings.catch_warnings(record=True):  # Jupyter warns about its own use of an old setting.
        server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    server.io_loop.add_callback(announce, f"http://{LOOPBACK}:{port}/lab/tree/{book.home.name}.ipynb?token={token}")
    server.start()


def _use_own_settings(folder: Path) -> None:
    """Keep Jupyter's settings apart from any that the user has, and give it the book's styles."""
    os.environ.update(JUPYTER_CONFIG_DIR=str(folder), JUPYTER_DATA_DIR=str(folder))
    copytree(STATIC / "fonts", folder / "custom" / "fonts", dirs_exist_ok=True)
    (folder / "custom" / "custom.css").write_bytes(styles(*LAB).encode())
    menus = {"translation-extension/plugin": {"locale": LOCALES.get(current_language().code, "en")}}
    for name, values in (SETTINGS | menus).items():
        path = folder / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values), encoding="utf-8")


def _trust(notebooks: list[Path]) -> None:
    """JupyterLab strips the charts and controls from the stored outputs of a notebook that nobody has signed."""
    notary = NotebookNotary()
    for path in notebooks:
        notary.sign(nbformat.read(path, as_version=4))
    notary.store.close()
