"""The stylesheets that each kind of page or widget needs, in the order that they apply."""

from pathlib import Path

STATIC = Path(__file__).parents[1] / "static"

# The book's own pages link theirs.
EVERY_PAGE = ("palette", "fonts", "shell", "prose", "parts", "learn")
WIDE_PAGE = ("table", "fight", "party", "leaves", "seats")
REVIEW_PAGE = ("review",)

# Anywhere else a widget brings its own, and JupyterLab is given what static results need.
PANEL = ("palette", "parts", "learn")
DASHBOARD_PANEL = ("palette", "parts", "table", "fight", "party", "seats")
REVIEW_PANEL = ("palette", "parts", "table", "review")
SEAT_PANEL = ("palette", "parts", "seats")
LAB = ("palette", "fonts", "parts", "learn", "leaves")


def styles(*names: str) -> str:
    return "\n".join((STATIC / f"{name}.css").read_text(encoding="utf-8") for name in names)


def scripts(*names: str) -> str:
    return "".join((STATIC / f"{name}.js").read_text(encoding="utf-8") for name in names)
