"""Which game a page or a source file belongs to: each game has its own glossary and its own wording."""

import re
from pathlib import Path

import exil_core

CORE = Path(exil_core.__file__).parent
EXIL, ALL_COMPANIONS = "exil", "companions"


def games() -> list[str]:
    return sorted(path.parent.name for path in (CORE / "companions").glob("*/__init__.py"))


def game_of(path: str) -> str:
    """From « compagnons/hollow-earth-combat » or « companions/aura/spells.py »."""
    if not (match := re.search(r"(?:^|/)(?:compagnons|companions)/(.*)", path)):
        return EXIL
    name = match[1].replace("-", "_")
    return next((game for game in games() if re.match(rf"{game}(?![a-z])", name)), ALL_COMPANIONS)


def page_scopes(page: str) -> tuple[str, str]:
    return page, game_of(page)


def page_context(page: str) -> str:
    return f"page:{page}"


def page_domain(page: str) -> str:
    return f"book/{page}"
