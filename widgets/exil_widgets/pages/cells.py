"""A notebook's cells as HTML, with the class names that Jupyter Book gives them."""

from collections.abc import Mapping
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup
from nbformat import NotebookNode
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from exil_core.text.language import current_language
from exil_widgets.kernels import WIDGET_VIEW
from exil_widgets.pages.prose import OUTPUT_END, OUTPUT_START, Body, finish

MARKDOWN = MarkdownIt("commonmark").enable("table")


def notebook_body(notebook: NotebookNode) -> Body:
    return cells_body(notebook, {})


def cells_body(notebook: NotebookNode, instead: Mapping[int, str]) -> Body:
    """`instead` holds, by cell index, the HTML that replaces a cell's prose or outputs."""
    cells = (_cell_html(index, cell, instead.get(index)) for index, cell in enumerate(notebook.cells))
    return _finish("\n".join(cells), current_language().code)


def outputs_html(cell: NotebookNode, live: bool = False) -> str:
    """A widget shows as its twin, or when `live` as an empty place that bears the id of its model."""
    return "".join(_output_html(output, live) for output in cell.outputs)


@lru_cache(maxsize=256)
def _finish(page: str, _language: str) -> Body:
    return finish(page)


def _cell_html(index: int, cell: NotebookNode, instead: str | None) -> str:
    if cell.cell_type == "code":
        shown = outputs_html(cell) if instead is None else instead
        source = f'<div class="cell_input">{_code_html(cell.source)}</div>'
        outputs = f'<div class="cell_output" data-cell="{index}">{OUTPUT_START}{shown}{OUTPUT_END}</div>'
        return f'<div class="cell">{source}{outputs}</div>'
    return (instead or _markdown_html(cell.source)) if cell.cell_type == "markdown" else ""


def _output_html(output: NotebookNode, live: bool) -> str:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if live and WIDGET_VIEW in data:
        return str(Markup('<div class="output" data-model="{}"></div>').format(data[WIDGET_VIEW]["model_id"]))
    return f'<div class="output">{_richest_html(data)}</div>'


def _richest_html(data: dict[str, str]) -> str:
    if markup := data.get("text/html") or data.get("image/svg+xml"):
        return markup
    if "text/markdown" in data:
        return _markdown_html(data["text/markdown"])
    return str(Markup("<pre>{}</pre>").format(data.get("text/plain", "")))


@lru_cache(maxsize=4096)
def _markdown_html(source: str) -> str:
    return str(MARKDOWN.render(source))


@lru_cache(maxsize=4096)
def _code_html(source: str) -> str:
    return str(highlight(source, PythonLexer(), HtmlFormatter()))
