"""A Jinja extension that shows the book's wording in the reader's language, as each place in the HTML allows."""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from exil_core.text import Text, typeset
from exil_core.text.language import FRENCH, current_language
from exil_core.text.messages import left_in_french
from exil_core.text.phrases import Phrase

_READ_ALOUD = re.compile(r'\s(?:aria-[\w-]+|title|alt|placeholder|label)="[^"]*$')
_HOLDS_NO_TAGS = re.compile(r"<(?:option|title|textarea|text|tspan|style|script)\b")


def as_plain(value: object) -> object:
    """The book's wording, typeset: names from the data are written with straight apostrophes."""
    if type(value) is Text:
        text = str(value)
        return typeset(text) if "'" in text else text
    return typeset(value) if type(value) is Phrase else value


def as_content(value: object) -> object:
    """What has no translation is marked as French, for the eye and for screen readers."""
    if type(value) not in (Phrase, Text):
        return value
    if current_language() is not FRENCH and left_in_french(value):
        return Markup('<bdi lang="fr">{}</bdi>').format(value)
    return as_plain(value)


class Places(Extension):
    """Passes each `{{ … }}` through `as_content` or `as_plain`. In `value`, `href` or `data-*`, a name stays French."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        tag, chosen = "<>", ""
        for token in stream:
            line = token.lineno
            if token.type == "data":
                tag += token.value
                tag = tag[tag.rfind("<") :]
            if token.type == "variable_end" and chosen:
                yield from (Token(line, "rparen", ")"), Token(line, "pipe", "|"), Token(line, "name", chosen))
            yield token
            if token.type == "variable_begin" and (chosen := _filter_after(tag, stream.name)):
                yield Token(line, "lparen", "(")


def _filter_after(tag: str, template: str | None) -> str:
    if ">" not in tag:
        return "as_plain" if _READ_ALOUD.search(tag) else ""
    is_outside_tags = tag.startswith("<>") and (template or "").startswith("shell/")  # may fill a <title>
    return "as_plain" if is_outside_tags or _HOLDS_NO_TAGS.match(tag) else "as_content"
