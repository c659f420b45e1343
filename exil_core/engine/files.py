"""Reading and validating data, with a message that says where it is wrong."""

import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from exil_core.engine.errors import ExilError, quoted
from exil_core.engine.wording import remarked
from exil_core.text import Text, _

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")


class Strict:
    """Base of a dataclass that is read from data: a misspelt field is refused, not ignored."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        position = str(error).rpartition("(at ")[2].rstrip(")")
        line = position.removeprefix("line ").partition(",")[0]
        if line.isdigit():
            raise ExilError(_("Le fichier {file} est mal formé à la ligne {line}.", file=path, line=line)) from None
        raise ExilError(_("Le fichier {file} est tronqué.", file=path)) from None
    except UnicodeDecodeError:
        raise ExilError(_("Le fichier {file} n'est pas enregistré en UTF-8.", file=path)) from None
    except OSError:
        raise ExilError(_("Le fichier {file} est introuvable ou illisible.", file=path)) from None


def validated(kind: type[T], data: object, where: Text | str) -> T:
    """`data` as a `kind`, or an error that starts with `where`."""
    from pydantic import ValidationError

    try:
        checked: T = _adapter(cast(type, kind)).validate_python(data)
    except ValidationError as error:
        raise ExilError(_("{where} — {cause}", where=where, cause=_cause(error.errors()[0]))) from None
    return remarked(checked, data)


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


def _cause(error: Any) -> Text:
    field, value, context = ".".join(map(str, error["loc"])), str(quoted(error["input"])), error.get("ctx", {})
    if isinstance(context.get("error"), ExilError):
        return _("{cause}", cause=context["error"].message)
    match error["type"]:
        case "missing":
            return _("il manque « {field} ».", field=field)
        case "unexpected_keyword_argument" | "extra_forbidden":
            return _("« {field} » n'est pas une rubrique connue.", field=field)
        case "greater_than_equal":
            return _(
                "« {field} » vaut {value}, or le minimum est {bound}.", field=field, value=value, bound=context["ge"]
            )
        case "less_than_equal":
            return _(
                "« {field} » vaut {value}, or le maximum est {bound}.", field=field, value=value, bound=context["le"]
            )
        case "int_parsing" | "int_type" | "int_from_float":
            return _("« {field} » doit être un nombre entier, et non « {value} ».", field=field, value=value)
    return _("« {value} » ne convient pas pour « {field} ».", field=field, value=value)
