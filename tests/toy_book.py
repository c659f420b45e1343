"""A small book, for testing what serves and builds a book apart from what the real one says."""

import shutil

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from exil_widgets.contents import SHIPPED_BOOK
from exil_widgets.kernels import KERNELSPEC

TWIN = '<div class="exil-twin" style="height: 60px">Compteur figé</div>'
COUNTER = f'''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default {{ render({{ model, el }}) {{
        el.innerHTML = '<div class="exil-panel" data-live style="height: 60px"><button>Plus</button><output>0</output>';
        el.querySelector("button").onclick = () => model.send({{}});
        model.on("change:count", () => el.querySelector("output").value = model.get("count"));
    }} }}"""
    count = traitlets.Int().tag(sync=True)

    def _repr_mimebundle_(self, **options):
        return super()._repr_mimebundle_(**options)[0] | {{"text/html": {TWIN!r}, "text/plain": "Compteur"}}

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
FILLER = "\n\n".join(["Un paragraphe de plus."] * 60)


def code(source, html=None):
    outputs = [new_output("display_data", {"text/html": html, "text/plain": ""})] if html else []
    return new_code_cell(source, outputs=outputs, execution_count=1)


def write_notebook(path, *cells, **metadata):
    """A cell given as a string is Markdown."""
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC, **metadata}), path)
    return path


def write_book(folder):
    write_notebook(folder / "index.ipynb", "# Exil\n\nVoyez [les armes](regles/armes.ipynb?a=1#letalite-d-une-arme).")
    write_notebook(
        folder / "regles/armes.ipynb",
        "# Les armes\n\nQuestion : qu'est-ce ? `a : b`",
        "## Létalité d'une arme\n\nLa rapière perce le cœur, pour 5 $ ou 6 $.",
        code(COUNTER, TWIN),
        f"## Suite\n\n{FILLER}",
    )
    write_notebook(
        folder / "regles/panne.ipynb",
        "# La panne",
        code("1 / 0"),
        code("from exil_core.engine.errors import ExilError\nraise ExilError('Arme <b>inconnue</b>.')"),
        code("print(6 * 7)", '<a href="../regles/armes.ipynb?b=2">périmé</a>'),
    )
    write_notebook(folder / "table/ecran.ipynb", "# Écran", code(COUNTER, TWIN), exil={"wide": True})
    write_notebook(folder / "regles/secret.ipynb", "# Hors sommaire")
    chapters = "[{file: regles/armes}, {file: regles/panne}, {file: table/ecran}]"
    toc = f"format: jb-book\nroot: index\nparts: [{{caption: Tout, chapters: {chapters}}}]"
    (folder / "_toc.yml").write_text(toc, encoding="utf-8")
    shutil.copy(SHIPPED_BOOK / "_config.yml", folder)
    return folder
