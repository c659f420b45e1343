"""A Sphinx extension that sets each page built by Jupyter Book in the book's own shell."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from exil_widgets.contents import read_book
from exil_widgets.pages.prose import OUTPUT_END, OUTPUT_START, finish
from exil_widgets.pages.shell import Shell
from exil_widgets.site.links import to_built_pages


def setup(app: Sphinx) -> None:
    app.config.templates_path = [str(Path(__file__).parent / "templates")]
    app.connect("doctree-resolved", _fence_outputs)
    app.connect("html-page-context", _set_in_shell, priority=900)


def _fence_outputs(_app: Sphinx, doctree: nodes.document, _name: str) -> None:
    for node in doctree.findall(nodes.container):
        if "cell_output" in node["classes"]:
            node.insert(0, nodes.raw(text=OUTPUT_START, format="html"))
            node.append(nodes.raw(text=OUTPUT_END, format="html"))


def _set_in_shell(app: Sphinx, name: str, _template: str, context: dict[str, Any], _doctree: object) -> str | None:
    book = read_book(Path(app.srcdir))
    if name not in book.pages:
        return None
    body = finish(to_built_pages(context["body"]))
    context["exil_page"] = Shell(book, live=False).page(book.pages[name], body)
    return "exil.html"
