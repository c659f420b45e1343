"""Which languages there are, and where their files lie: the shipped catalogues, and the user's changes over them."""

import re
from pathlib import Path
from typing import NamedTuple

from exil_core.engine.errors import ExilError
from exil_core.engine.files import read_toml
from exil_core.engine.saving import write_whole
from exil_core.text import _
from exil_core.text.language import FILE_VARIABLE, FRENCH, SCOPES_VARIABLE, Language
from exil_widgets.folders import user_folder

SHIPPED = Path(__file__).parents[1] / "locale"
SOURCE = "fr"
ABOUT = "language.toml"

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|[a-z]{4}|\d{3}))?", re.IGNORECASE)


class About(NamedTuple):
    """`status` is "model" (translated by a model, open for review), "draft" or "reviewed"."""

    name: str
    status: str


def languages() -> dict[str, About]:
    """French, then every language that is shipped or that the user has started, by code."""
    files = {path.parent.name: path for root in (own_root(), SHIPPED) for path in root.glob(f"*/{ABOUT}")}
    return {SOURCE: About("français", "")} | {code: _about(files[code]) for code in sorted(files)}


def tidy_code(typed: str) -> str:
    """« PT-br » is pt_BR."""
    if not (match := _CODE.fullmatch(typed.strip())):
        raise ExilError(_("« {code} » n'est pas un code de langue, tel que en, de ou pt_BR.", code=typed[:60]))
    region = match[2] or ""
    return f"{match[1].lower()}_{region.title() if len(region) == 4 else region.upper()}".rstrip("_")


def known_code(typed: str) -> str:
    code, known = tidy_code(typed), languages()
    if code not in known:
        choices = ", ".join(known)
        raise ExilError(_("Le livre n'existe pas en « {code} ». Au choix : {choices}.", code=code, choices=choices))
    return code


def language_of(code: str) -> Language:
    """The language as its files are now."""
    if code == SOURCE:
        return FRENCH
    from exil_widgets.translation.editions import edition

    return edition(code)


def english() -> Language:
    return language_of("en")


def kernel_environment(language: Language) -> dict[str, str]:
    """The variables that make another process speak `language`."""
    path = "" if language is FRENCH else str(compiled_path(language.code))
    return {FILE_VARIABLE: path, SCOPES_VARIABLE: " ".join(language.scopes)}


def compiled_path(code: str) -> Path:
    return cache_folder(code) / "language.json"


def own_root() -> Path:
    return user_folder() / "traductions"


def cache_folder(code: str) -> Path:
    return user_folder() / "cache" / code


def catalogue_path(code: str, domain: str) -> Path:
    return SHIPPED / code / f"{domain}.po"


def catalogue_paths(code: str) -> dict[str, Path]:
    """The shipped catalogues of a language, by domain."""
    root = SHIPPED / code
    return {path.relative_to(root).with_suffix("").as_posix(): path for path in sorted(root.rglob("*.po"))}


def stamp(path: Path) -> tuple[int, int, int]:
    """What changes when a file does."""
    facts = path.stat()
    return facts.st_mtime_ns, facts.st_size, facts.st_ino


def write_together(files: dict[Path, bytes]) -> list[Path]:
    """Write all of these files or none, and list those that changed. A reader never sees half of one."""
    before = {path: path.read_bytes() if path.exists() else None for path in files}
    changed = [path for path, content in files.items() if content != before[path]]
    for done, path in enumerate(changed):
        try:
            _replace(path, files[path])
        except BaseException:
            for written in changed[:done]:
                _replace(written, before[written])
            raise
    return changed


def _replace(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


def _about(path: Path) -> About:
    facts = read_toml(path)
    return About(str(facts.get("name", path.parent.name)), str(facts.get("status", "draft")))
