"""JupyterLab on the user's own copy of the book."""

import json
import os
import secrets
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from shutil import copytree

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from exil_widgets.contents import Book
from exil_widgets.folders import user_folder
from exil_widgets.pages.shell import STATIC
from exil_widgets.server.address import LOOPBACK, listen

MANIFEST = ".exil-copy"  # A line for each file as it was handed over: a file that matches none has been edited.
STYLESHEETS = ("palette", "fonts", "parts")
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "translation-extension/plugin": {"locale": "fr_FR"},
}


def update_copy(book: Book, folder: Path) -> list[Path]:
    """Add the book's new files to `folder` and update those that the user has not edited. Return what was written."""

    def fingerprint(path: Path) -> bytes:
        return sha256(path.read_bytes()).hexdigest().encode()

    manifest = folder / MANIFEST
    handed_over = set(manifest.read_bytes().split()) if manifest.exists() else set()
    written = []
    for original in (*book.folder.glob("_*.yml"), *(page.path for page in book.pages.values())):
        copy = folder / original.relative_to(book.folder)
        if not copy.exists() or fingerprint(copy) in handed_over - {fingerprint(original)}:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(original.read_bytes())
            written.append(copy)
    manifest.write_bytes(b"\n".join(sorted(handed_over | {fingerprint(copy) for copy in written})))
    return written


def open_lab(book: Book, port: int | None, announce: Callable[[str], None]) -> None:
    with listen(port)[0] as probe:
        port = probe.getsockname()[1]
    folder = user_folder() / "livre"
    _use_own_settings(user_folder() / "jupyter")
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
        "LabApp.custom_css": True,
        "LabApp.news_url": "",
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    arguments = [f"--{name}={value}" for name, value in options.items()]
    server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    server.io_loop.add_callback(announce, f"http://{LOOPBACK}:{port}/lab/tree/{book.home.name}.ipynb?token={token}")
    server.start()


def _use_own_settings(folder: Path) -> None:
    """Keep Jupyter's settings apart from any that the user has, and give it the book's styles."""
    os.environ.update(JUPYTER_CONFIG_DIR=str(folder), JUPYTER_DATA_DIR=str(folder))
    copytree(STATIC / "fonts", folder / "custom" / "fonts", dirs_exist_ok=True)
    styles = b"\n".join((STATIC / f"{name}.css").read_bytes() for name in STYLESHEETS)
    (folder / "custom" / "custom.css").write_bytes(styles)
    for name, values in SETTINGS.items():
        path = folder / "lab" / "user-settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values), encoding="utf-8")


def _trust(notebooks: list[Path]) -> None:
    """JupyterLab strips the charts and controls from the stored outputs of a notebook that nobody has signed."""
    notary = NotebookNotary()
    for path in notebooks:
        notary.sign(nbformat.read(path, as_version=4))
    notary.store.close()
