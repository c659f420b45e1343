"""A page's stored outputs are French. This runs its cells in another language, and keeps what they show.

Run as a module, it does so for the pages named, in a process of its own that stays out of the user's campaign.
"""

import ast
import json
import os
import subprocess
import sys
from collections.abc import Iterable
from contextlib import chdir, suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbformat import NotebookNode, from_dict

from exil_core.text.language import Language, current_language, speaking, within
from exil_widgets.contents import Book, Page, read_book
from exil_widgets.folders import scratch_environment
from exil_widgets.pages.cells import outputs_html
from exil_widgets.translation.scopes import page_scopes
from exil_widgets.translation.shelf import cache_folder, kernel_environment, write_together


@dataclass(frozen=True)
class Twins:
    """By cell index, the HTML that each cell shows or its error. `cells` and `state` say what they were made from."""

    cells: str
    state: str
    outputs: dict[str, str]
    errors: dict[str, str]


def kept_twins(page: Page, folder: Path) -> Twins | None:
    """Those made from this very page, if perhaps with an earlier wording."""
    with suppress(OSError, ValueError, TypeError):
        twins = Twins(**json.loads((folder / f"{page.name}.json").read_bytes()))
        if twins.cells == _signature(page.notebook):
            return twins
    return None


def twins_folder(language: Language) -> Path:
    return cache_folder(language.code) / "pages"


def outdated(book: Book, language: Language) -> list[str]:
    kept = {name: kept_twins(page, twins_folder(language)) for name, page in book.pages.items() if page.has_code}
    return [name for name, twins in kept.items() if not twins or twins.state != language.results_state]


def start_running(book: Book, language: Language, pages: Iterable[str]) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", __name__, str(book.folder), str(twins_folder(language)), *pages]
    environment = os.environ | kernel_environment(language) | {"EXIL_PAGE": "", "QUERY_STRING": ""}
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet)


def run_page(page: Page, language: Language) -> Twins:
    from IPython.core.interactiveshell import InteractiveShell

    InteractiveShell.instance()  # `display` needs one.
    outputs, errors, names = {}, {}, {"__name__": "__main__"}
    with speaking(within(language, *page_scopes(page.name))), chdir(page.path.parent):
        for index, cell in enumerate(page.notebook.cells):
            try:
                if cell.cell_type == "code":
                    outputs[str(index)] = _run_cell(cell.source, names)
            except Exception as error:
                errors[str(index)] = f"{type(error).__name__}: {error}"
    return Twins(_signature(page.notebook), language.results_state, outputs, errors)


def cell_value(source: str, names: dict[str, Any]) -> object:
    """Run a cell, and give what its last line shows."""
    tree = ast.parse(source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), names) if isinstance(last, ast.Expr) else None
    return None if source.rstrip().endswith(";") else value


def _run_cell(source: str, names: dict[str, Any]) -> str:
    from IPython.display import display
    from IPython.utils.capture import capture_output

    with capture_output() as captured:
        if (value := cell_value(source, names)) is not None:
            display(value)  # type: ignore[no-untyped-call]
    printed = [{"text": captured.stdout}] if captured.stdout else []
    return outputs_html(from_dict({"outputs": [*printed, *({"data": one.data} for one in captured.outputs)]}))


def _signature(notebook: NotebookNode) -> str:
    code = [(index, cell.source, outputs_html(cell)) for index, cell in enumerate(notebook.cells) if "outputs" in cell]
    return sha256(json.dumps(code).encode()).hexdigest()[:16]


def _main(book: str, folder: str, *names: str) -> None:
    pages = read_book(Path(book)).pages
    for name in names:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            os.environ.update(scratch_environment(Path(scratch)))
            twins = run_page(pages[name], current_language())
        write_together({Path(folder, f"{name}.json"): json.dumps(asdict(twins)).encode()})


if __name__ == "__main__":
    _main(*sys.argv[1:])
