"""The Talents that the book names. A sheet keeps their French names, and shows them in the reader's language."""

from exil_core.text import fold, phrase, shown

_NAMED: tuple[str, ...] = (
    phrase("Acrobate", "name:talent"),
    phrase("Bagarreur", "name:talent"),
    phrase("Bricoleur", "name:talent"),
    phrase("Escrimeur", "name:talent"),
    phrase("Filou", "name:talent"),
    phrase("Ingénieur", "name:talent"),
    phrase("Lettré", "name:talent"),
    phrase("Médecin", "name:talent"),
    phrase("Orateur", "name:talent"),
    phrase("Savant", "name:talent"),
    phrase("Sportif", "name:talent"),
    phrase("Tireur", "name:talent"),
)
_BY_NAME = {name: name for name in _NAMED}


def talent_name(name: str) -> str:
    """Any other Talent is the user's own, and is never translated."""
    return _BY_NAME.get(name, name)


def typed_talent(typed: str) -> str:
    """A reader of English who types « fencer » means the Talent that rapiers use."""
    translated = {fold(shown(name)): name for name in _NAMED if shown(name) != name}
    return _BY_NAME.get(typed) or translated.get(fold(typed), typed)
