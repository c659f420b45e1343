"""The editor's own copy of the official rules, cut into sections. It is kept in their folder and goes nowhere else."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from charset_normalizer import from_bytes

from exil_core.engine.errors import ExilError
from exil_core.engine.files import Strict, validated
from exil_core.text import _
from exil_widgets.folders import user_folder
from exil_widgets.translation.shelf import write_together

MOST_BYTES = 2_000_000
MOST_SECTIONS = 1000
LONGEST_HEADING = 90

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman"]
_MARKED = re.compile(r"#{1,6}\s")
_UNDERLINE = re.compile(r"={3,}|-{3,}")


@dataclass(frozen=True)
class Section(Strict):
    """`beside` is the id of the heading of ours that it stands beside, if any."""

    heading: str
    text: str
    beside: str = ""


@dataclass(frozen=True)
class Original(Strict):
    name: str
    sections: tuple[Section, ...]
    version: Literal[1] = 1


def read_sections(content: bytes, name: str) -> list[Section]:
    """A heading is one of Markdown's, or a short line in capitals."""
    if len(content) > MOST_BYTES:
        raise ExilError(_("« {file} » dépasse {most} Mo.", file=name, most=MOST_BYTES // 10**6))
    decoded = from_bytes(content, cp_isolation=_ENCODINGS).best()
    if decoded is None or content.startswith((b"%PDF", b"PK\x03")):
        raise ExilError(_("« {file} » n'est pas un texte : enregistrez-le en .txt ou en .md.", file=name))
    lines = [" ".join(line.split()) for line in normalize("NFC", str(decoded)).splitlines()]
    starts = [place for place, pair in enumerate(zip(lines, [*lines[1:], ""], strict=False)) if _is_heading(*pair)]
    if not starts:
        raise ExilError(_("« {file} » n'a aucun titre : il faut des lignes en capitales, ou du Markdown.", file=name))
    if len(starts) > MOST_SECTIONS:
        raise ExilError(_("« {file} » compte plus de {most} titres.", file=name, most=MOST_SECTIONS))
    sections = [
        Section(lines[start].strip("#*_ "), _text(lines[start + 1 : end]))
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]
    opening = _text(lines[: starts[0]])
    return [Section("…", opening), *sections] if opening else sections


def kept_original() -> Original | None:
    if not _path().exists():
        return None
    try:
        return validated(Original, json.loads(_path().read_bytes()), str(_path()))
    except (OSError, ValueError) as error:
        raise ExilError(_("Votre relecture, « {file} », est abîmée ou inaccessible.", file=_path())) from error


def keep_original(original: Original) -> None:
    write_together({_path(): json.dumps(asdict(original)).encode()})


def forget_original() -> None:
    _path().unlink(missing_ok=True)


def _path() -> Path:
    return user_folder() / "relecture" / "original.json"


def _is_heading(line: str, following: str) -> bool:
    if not 2 < len(line) <= LONGEST_HEADING or "|" in line or _UNDERLINE.fullmatch(line):
        return False
    is_capitals = line.isupper() and not line.endswith((".", ":", ",")) and not line.startswith(("- ", "* "))
    return bool(_MARKED.match(line) or _UNDERLINE.fullmatch(following)) or is_capitals


def _text(lines: list[str]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line for line in lines if not _UNDERLINE.fullmatch(line))).strip()
