"""Markdown as passages: each heading, paragraph, list item, table cell and block of HTML that markdown-it finds."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from markdown_it.token import Token
from markupsafe import Markup

from exil_core.text.typography import repunctuated
from exil_widgets.pages.cells import MARKDOWN
from exil_widgets.pages.prose import left_french, with_text

_WORDING = re.compile(r"[^\W\d_]|«")
_NOT_FOR_READERS = re.compile(r"<(?:script|style|pre|textarea)\b", re.IGNORECASE)
_HARD_BREAK = re.compile(r"(?: {2,}|\\)\n")
_BLOCK_OPENING = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[#>+-]|~~~|\[[^]]*\]:))")


class Block(NamedTuple):
    """`role` is the HTML tag around it, or "html"; `raw` is its text as the cell spells it."""

    french: str
    role: str
    raw: str


class Parts(NamedTuple):
    """What a passage is made of: what a reader sees, its links and pictures, its raw tags, its kinds of emphasis."""

    text: str
    links: tuple[str, ...]
    tags: tuple[str, ...]
    styles: frozenset[str]


@lru_cache(maxsize=4096)
def blocks(cell: str) -> tuple[Block, ...]:
    return tuple(block for __, block in _blocks(MARKDOWN.parse(cell)) if is_passage(block.french))


def is_passage(french: str) -> bool:
    return bool(_WORDING.search(parts(french).text)) and not _NOT_FOR_READERS.search(french)


def unwrapped(raw: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", _HARD_BREAK.sub("<br>", raw)).strip()


@lru_cache(maxsize=16384)
def parts(passage: str) -> Parts:
    tokens = MARKDOWN.parseInline(passage)[0].children or []
    shown = {"text", "code_inline", "image"}
    return Parts(
        "".join(token.content if token.type in shown else " " * (token.type == "html_inline") for token in tokens),
        tuple(sorted(_target(token) for token in tokens if token.type in {"link_open", "image"})),
        tuple(token.content for token in tokens if token.type == "html_inline"),
        frozenset(token.markup[:2].replace("_", "*") for token in tokens if token.tag in {"em", "strong", "code"}),
    )


def passage_html(passage: str) -> Markup:
    """Only for the French, or for a translation that has passed its checks: raw tags go through."""
    return Markup(MARKDOWN.renderInline(passage))


def translated_html(cell: str, wording: Callable[[str], str | None], is_rule_change: Callable[[str], bool]) -> str:
    """The cell with each passage in its `wording`, or else marked as French. Headings keep their French anchors."""
    tokens = MARKDOWN.parse(cell)
    for index, block in list(_blocks(tokens)):
        token = tokens[index]
        french = token.content if block.role == "html" else MARKDOWN.renderInline(token.content)
        if not is_passage(block.french):
            html = with_text(french, repunctuated)
        elif translation := wording(block.french):
            html = passage_html(translation)
        else:
            html = left_french(french, is_rule_change(block.french))
        if block.role in {"h1", "h2", "h3", "h4"}:
            tokens[index - 1].attrs["data-french"] = Markup(french).striptags()
        token.type, token.children = "inline", [Token("html_inline", "", 0, content=str(html))]
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def translated_source(cell: str, wording: Callable[[str], str | None]) -> str:
    """The cell as Markdown still, with each passage that has a `wording` in it."""
    tokens, done, at = MARKDOWN.parse(cell), "", 0
    starts = [0, *(line.end() for line in re.finditer("\n", cell))]
    for index, block in _blocks(tokens):
        spelt = r"[\s>]+".join(re.escape(word).replace(r"\|", r"\\?\|") for word in block.raw.split())
        first_line, __ = tokens[index].map or (0, 0)
        if found := re.compile(spelt).search(cell, max(at, starts[first_line])):
            translation = wording(block.french) or ""
            done, at = done + cell[at : found.start()] + (_in_place(translation, block.role) or found[0]), found.end()
    return done + cell[at:]


def _in_place(translation: str, role: str) -> str:
    """Spelt so that it reads there as it does alone: it opens no list or heading, and its text makes no tag."""
    if role == "html":
        return str(passage_html(translation))
    if role in {"th", "td"}:
        return translation.replace("|", r"\|")
    return _BLOCK_OPENING.sub(r"\g<0>\\", translation)


def _blocks(tokens: list[Token]) -> Iterator[tuple[int, Block]]:
    around: list[str] = []
    for index, token in enumerate(tokens):
        if token.nesting > 0:
            around.append(token.tag)
        elif token.nesting < 0:
            around.pop()
        elif token.type == "html_block":
            yield index, Block(unwrapped(token.content), "html", token.content.strip())
        elif token.type == "inline":
            role = around[-2] if around[-1] == "p" and len(around) > 1 else around[-1]
            yield index, Block(unwrapped(token.content), role, token.content)


def _target(token: Token) -> str:
    address = f"{token.attrs.get('href', '')}{token.attrs.get('title', '') and ' ' + str(token.attrs['title'])}"
    return f"![]({token.attrs['src']} {token.attrs.get('title', '')})" if token.type == "image" else address
