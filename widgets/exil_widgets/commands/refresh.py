"""Run notebooks again and store their outputs, so that an unchanged result gives an unchanged file."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from click import unstyle
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from exil_core.engine.errors import ExilError
from exil_core.engine.saving import write_whole
from exil_core.text import _
from exil_core.text.language import FILE_VARIABLE
from exil_widgets.contents import read_notebook
from exil_widgets.folders import scratch_environment
from exil_widgets.kernels import KERNELSPEC, WIDGET_VIEW, OwnPython

CELL_SECONDS = 300


def refresh_all(paths: Sequence[Path]) -> Iterator[tuple[Path, bool | ExilError]]:
    """For each notebook, whether it changed, or why it could not run."""

    def attempt(path: Path) -> bool | ExilError:
        try:
            return refresh(path)
        except ExilError as error:
            return error

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from zip(paths, pool.map(attempt, paths), strict=True)


def refresh(path: Path) -> bool:
    """Store the notebook's fresh outputs, and say whether that changed it. A failure leaves it as it was."""
    notebook = deepcopy(read_notebook(path))
    notebook.cells = [cell for cell in notebook.cells if cell.source.strip()]
    _name_cells(notebook)
    if any(cell.cell_type == "code" for cell in notebook.cells):
        _execute(notebook, path)
    _drop_what_varies(notebook)
    content = (nbformat.writes(notebook) + "\n").encode()
    if content == path.read_bytes():
        return False
    write_whole(path, content)
    return True


def _execute(notebook: NotebookNode, path: Path) -> None:
    manager = AsyncKernelManager(kernel_spec_manager=OwnPython())
    client = NotebookClient(notebook, manager, timeout=CELL_SECONDS, record_timing=False, coalesce_streams=True)
    with TemporaryDirectory() as scratch:
        environment = {**os.environ, **scratch_environment(Path(scratch)), FILE_VARIABLE: ""}
        try:
            client.execute(cwd=str(path.parent), env=environment, cleanup_kc=True)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            cause = unstyle(str(error))
            raise ExilError(_("Une cellule de « {path} » a échoué.\n{cause}", path=str(path), cause=cause)) from error


def _name_cells(notebook: NotebookNode) -> None:
    """Name each cell after its source, so that neither an editor nor a generator brings random ids."""
    seen: list[str] = []
    for cell in notebook.cells:
        cell.id = sha256(f"{seen.count(cell.source)}{cell.source}".encode()).hexdigest()[:8]
        seen.append(cell.source)
    notebook.nbformat_minor = 5


def _drop_what_varies(notebook: NotebookNode) -> None:
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNELSPEC, language_info={"name": "python", "pygments_lexer": "ipython3"})
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", ()):
            # Without its kernel a widget's view is dead, and would hide the twin stored beside it.
            output.get("data", {}).pop(WIDGET_VIEW, None)
