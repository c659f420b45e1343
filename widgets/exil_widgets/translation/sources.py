"""All the French that there is to translate, by domain, in reading order. A domain is one PO file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError

from exil_core.engine.errors import ExilError
from exil_core.engine.files import read_toml
from exil_core.engine.wording import marked_rulings, marked_table, phrases_in
from exil_core.text import _
from exil_core.text.language import normal
from exil_core.text.messages import has_words
from exil_widgets.contents import CONTENTS, PACKAGE, Book, Page, read_notebook
from exil_widgets.translation import extraction, markdown
from exil_widgets.translation.scopes import CORE, EXIL, game_of, games, page_context, page_domain
from exil_widgets.translation.shelf import stamp

Key = tuple[str, str]  # a gettext context, and the French once `normal`

GLOSSARY = "glossary"
CONTENTS_DOMAIN = "book/contents"

# A sentence's domain is that of the first of these folders which holds its file, or else "shell".
_CODE_GROUPS = {
    "rules/combat": "combat",
    **{name: name for name in ("rules", "analysis", "campaign", "exercises", "calculators", "table", "learn")},
    **{"review": "review", "translation": "review"},
}
_ROLES = {"p": "Paragraphe", "li": "Élément de liste", "blockquote": "Encadré", "html": "HTML"}
_ROLES |= {"th": "En-tête de colonne", "td": "Case de tableau"}


@dataclass(frozen=True)
class Source:
    """A passage in French. `notes` tell a translator where it stands and what its fields hold.

    In a page, `cell` is the index of its cell, `role` its HTML tag, and `code_cells` the cells that follow it at once.
    In a data file, `place` is the keys that lead to it.
    """

    domain: str
    context: str
    french: str
    plural: str = ""
    game: str = EXIL
    notes: tuple[str, ...] = ()
    file: Path | None = None
    cell: int | None = None
    role: str = ""
    code_cells: tuple[int, ...] = ()
    place: tuple[str, ...] = ()

    @property
    def key(self) -> Key:
        return self.context, normal(self.french)

    @property
    def id(self) -> str:
        return passage_id(self.key)


def passage_id(key: Key) -> str:
    return sha256("\x04".join(key).encode()).hexdigest()[:10]


def kind_of(context: str) -> str:
    """page, contents, table, ruling, name, code, plural or glossary."""
    return context.partition(":")[0] or "code"


def domains(book: Book) -> list[str]:
    return [GLOSSARY, CONTENTS_DOMAIN, *map(page_domain, book.pages), *_data_files(), *code_sources()]


def sources(book: Book, domain: str) -> list[Source]:
    """A page repeats a passage that it holds twice. The glossary's terms come from its catalogues instead."""
    family, __, name = domain.partition("/")
    if domain == CONTENTS_DOMAIN:
        return [Source(domain, CONTENTS, str(part.caption), notes=("Partie du sommaire",)) for part in book.parts]
    if family == "book" and name in book.pages:
        return list(_page_sources(book.pages[name], page_stamp(book.pages[name])))
    if family == "data" and (files := _data_files().get(domain)):
        return _distinct(source for path in files for source in _data_sources(domain, path, stamp(path)))
    if family == "code" and (found := code_sources().get(domain)):
        return found
    raise ExilError(_("Il n'y a pas de catalogue « {domain} ».", domain=domain[:60]))


def code_sources() -> dict[str, list[Source]]:
    """A sentence that several files use belongs to the first. A companion game has its own copy of each."""
    roots = {root: sorted([*root.rglob("*.py"), *root.glob("templates/**/*.html")]) for root in (CORE, PACKAGE)}
    found = (_code_sources(root, path, stamp(path)) for root, paths in roots.items() for path in paths)
    in_data = {source.key for path in _data_files()["data/exil-tables"] for source in _exil_table(path)}
    by_domain: dict[str, list[Source]] = {}
    for source in _distinct(source for in_file in found for source in in_file):
        if source.key not in in_data:
            by_domain.setdefault(source.domain, []).append(source)
    return dict(sorted(by_domain.items()))


def page_stamp(page: Page) -> object:
    read_notebook(page.path)  # Names a page that is missing.
    return stamp(page.path)


def _marked_data(path: Path, data: dict[str, Any]) -> dict[str, Any]:
    return (marked_table if path.parent.name == "tables" else marked_rulings)(data, path)


def _exil_table(path: Path) -> list[Source]:
    return _data_sources("data/exil-tables", path, stamp(path))


def _distinct(found: Iterable[Source]) -> list[Source]:
    first: dict[Key, Source] = {}
    for source in found:
        first.setdefault(source.key, source)
    return list(first.values())


def _data_files() -> dict[str, list[Path]]:
    folders = {EXIL: CORE / "rules"} | {game: CORE / "companions" / game for game in games()}
    files = {
        f"data/{game}-{kind}": sorted((folder / "data" / kind).glob("*.toml"))
        for game, folder in folders.items()
        for kind in ("tables", "rulings")
    }
    return {domain: paths for domain, paths in files.items() if paths}


@lru_cache(maxsize=1024)
def _data_sources(domain: str, path: Path, _stamp: object) -> list[Source]:
    game = game_of(path.relative_to(CORE).as_posix())
    return [
        Source(domain, text.context, str(text), "", game, (f"{path.name} : {'.'.join(place)}",), path, place=place)
        for place, text in phrases_in(_marked_data(path, read_toml(path)))
    ]


@lru_cache(maxsize=4096)
def _code_sources(root: Path, path: Path, _stamp: object) -> list[Source]:
    name = path.relative_to(root).as_posix()
    game = game_of(name)
    groups = (group for folder, group in _CODE_GROUPS.items() if f"/{folder}/" in f"/{name}")
    domain = f"code/{next(groups, 'shell') if game == EXIL else game}"
    found = _marked_in(path.read_text(encoding="utf-8"), path)
    return [_message(marked, domain, "" if game == EXIL else game, game, name) for marked in found]


def _marked_in(code: str, path: Path) -> list[extraction.Marked]:
    try:
        found = extraction.in_template(code) if path.suffix == ".html" else extraction.in_python(code)
    except (SyntaxError, TemplateSyntaxError) as error:
        raise ExilError(_("Le fichier {file} est mal formé à la ligne {line}.", file=path, line=error.lineno)) from None
    return [marked for marked in found if has_words(marked.french + marked.plural)]


def _message(marked: extraction.Marked, domain: str, scope: str, game: str, where: str, **more: Any) -> Source:
    context = marked.kind
    if context in {"code", "plural"}:
        context = f"{context}:{scope}" if scope else context.removeprefix("code")
    fields = " ; ".join(f"{{{name}}} = {code}" for name, code in marked.fields.items() if code != name)
    return Source(domain, context, marked.french, marked.plural, game, tuple(filter(None, (where, fields))), **more)


@lru_cache(maxsize=256)
def _page_sources(page: Page, _stamp: object) -> tuple[Source, ...]:
    return tuple(_in_page(page))


def _in_page(page: Page) -> Iterator[Source]:
    domain, game, cells, section = page_domain(page.name), game_of(page.name), page.notebook.cells, ""
    for index, cell in enumerate(cells):
        if cell.cell_type == "code":
            for marked in _marked_in(cell.source, page.path):
                yield _message(marked, domain, page.name, game, f"Dans un exemple, sous « {section} »", cell=index)
        blocks = markdown.blocks(cell.source) if cell.cell_type == "markdown" else ()
        for block in blocks:
            note = f"{_ROLES[block.role]}, sous « {section} »" if block.role in _ROLES else "Titre"
            section = section if block.role in _ROLES else block.french
            following = tuple(_code_after(cells, index)) if block is blocks[-1] else ()
            context = page_context(page.name)
            yield Source(domain, context, block.french, "", game, (note,), page.path, index, block.role, following)


def _code_after(cells: list[Any], index: int) -> Iterator[int]:
    while (index := index + 1) < len(cells) and cells[index].cell_type == "code":
        yield index
