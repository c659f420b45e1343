"""A name or a sentence from the book's data: French to the program, and translated when it is shown."""

from exil_core.text.language import current_language


class Phrase(str):
    """It compares, hashes and is stored as its French. What a user types is a plain `str`, and is never translated."""

    context = ""

    @property
    def translation(self) -> str | None:
        return current_language().translation(self.context, self)

    def strip(self, chars: str | None = None, /) -> str:
        stripped = super().strip(chars)
        return self if stripped == self else stripped


def phrase(french: str, context: str = "name") -> Phrase:
    """Mark a name that code also uses as an identity: `phrase("Escrimeur", "name:talent")`."""
    marked = Phrase(french)
    marked.context = context
    return marked


def shown(value: object) -> str:
    """`str(value)`, with a phrase in the reader's language."""
    return (value.translation or str(value)) if isinstance(value, Phrase) else str(value)
