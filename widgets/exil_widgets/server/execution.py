"""Run a page's cells in its kernel, and tell which outputs must replace the stored ones."""

import logging
from copy import deepcopy

from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from voila.execute import VoilaExecutor, strip_code_cell_warnings

from exil_core.text.language import FRENCH, current_language
from exil_widgets.html import render
from exil_widgets.pages.cells import outputs_html

# Only the kernel can tell whether its last error was written for readers.
_ASK_CAUSE = """import sys, exil_core.engine.errors
if isinstance(sys.last_value, exil_core.engine.errors.ExilError): print(sys.last_value)"""


async def changed_outputs(stored: NotebookNode, kernel: KernelManager) -> dict[int, str]:
    """The HTML of each cell, by position, whose outputs hold a widget or differ from the stored ones."""
    executor = VoilaExecutor(deepcopy(stored), km=kernel, allow_errors=True, coalesce_streams=True)
    executor.kc = kernel.client()
    executor.kc.start_channels(stdin=False, hb=False, control=False)
    try:
        await executor.kc.wait_for_ready()
        code = {index: cell for index, cell in enumerate(stored.cells) if cell.cell_type == "code"}
        fresh = {index: await _run(executor, index, cell.source) for index, cell in code.items()}
        if current_language() is not FRENCH:  # The page may hold an earlier wording, or none.
            return fresh
        return {index: html for index, html in fresh.items() if html != outputs_html(code[index])}
    finally:
        executor.kc.stop_channels()


async def _run(executor: VoilaExecutor, index: int, source: str) -> str:
    cell = await executor.async_execute_cell(new_code_cell(source), index, store_history=False)
    errors = [output for output in cell.outputs if output.output_type == "error"]
    if not errors:
        return outputs_html(strip_code_cell_warnings(cell), live=True)
    answer = await executor.async_execute_cell(new_code_cell(_ASK_CAUSE), index, store_history=False)
    cause = "".join(output.get("text", "") for output in answer.outputs)
    if not cause:
        logging.getLogger(__name__).error("%s: %s\n%s", errors[0].ename, errors[0].evalue, source)
    return str(render("shell/failure.html", cause=cause))
