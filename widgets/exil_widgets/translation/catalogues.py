"""PO files, read and written through Babel."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po, unescape, write_po

from exil_core.engine.errors import ExilError
from exil_core.text import _
from exil_core.text.language import normal
from exil_widgets.translation.shelf import catalogue_path, stamp
from exil_widgets.translation.sources import Key

DISPUTED, WAIVED = "disputed", "ignore-check-glossary"  # The second flag is Weblate's own.

_STRING = r'"(?:[^"\\]|\\.)*"'
# Babel would read a string that has lost a quotation mark, less its last letter.
_LINE = re.compile(rf"|#.*|(?:msg(?:ctxt|id|id_plural|str|str\[\d\]) +)?{_STRING}")
_FORMERLY, _SENT = "Anciennement : ", "Empreinte : "
_UNWRAPPED = 10**6  # One line for each text, so that an edit changes one line.


@dataclass(frozen=True)
class Entry:
    """A translation. If `fuzzy`, it was made for the French in `previous`. `aliases` are the ids that it had before.

    In an export, `sent` is the `fingerprint` of a translation that was not the user's own.
    """

    context: str
    french: str
    plural: str = ""
    forms: tuple[str, ...] = ()
    fuzzy: bool = False
    previous: str = ""
    comments: tuple[str, ...] = ()
    disputed: bool = False
    waived: bool = False
    aliases: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    sent: str = ""

    @property
    def key(self) -> Key:
        return self.context, normal(self.french)

    @property
    def fingerprint(self) -> str:
        return sha256(repr((self.fuzzy, *map(normal, self.forms))).encode()).hexdigest()[:8]


@lru_cache
def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise ExilError(_("« {code} » n'est pas un code de langue, tel que en, de ou pt_BR.", code=code)) from None


@lru_cache
def plural_forms(code: str) -> int:
    return get_plural(locale_of(code)).num_plurals


def shipped(code: str, domain: str) -> dict[Key, Entry]:
    path = catalogue_path(code, domain)
    return _read(path, stamp(path)) if path.exists() else {}


def parse(content: bytes, name: object) -> tuple[str, dict[Key, Entry]]:
    """The language that a catalogue declares, and its entries, obsolete ones included."""
    lines = [_sound_line(raw, number, name) for number, raw in enumerate(content.splitlines(), 1)]
    try:
        catalog = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        raise malformed(name, error.lineno + 1) from None
    except (ValueError, IndexError):  # Babel only raises these for the header.
        raise malformed(name, 1) from None
    entries = (_entry(message) for message in (*catalog.obsolete.values(), *catalog) if message.id)
    return catalog.locale_identifier or "", {entry.key: entry for entry in entries}


def written(code: str, entries: Iterable[Entry], obsolete: Iterable[Entry] = ()) -> bytes:
    """With no date and no line number, so that the same entries give the same file."""
    catalog, file = Catalog(locale=code), BytesIO()
    for entry in entries:
        message = _message(entry)
        catalog[message.id] = message
    catalog.obsolete.update({entry.key: _message(entry) for entry in obsolete})
    write_po(file, catalog, width=_UNWRAPPED, omit_header=True, include_previous=True, no_location=True)
    header = {
        "Project-Id-Version": "exil",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalog.plural_forms,
        "X-Source-Language": "fr",
    }
    fields = "".join(f'"{name}: {value}\\n"\n' for name, value in header.items())
    return f'msgid ""\nmsgstr ""\n{fields}\n'.encode() + file.getvalue().rstrip() + b"\n"


@lru_cache(maxsize=512)
def _read(path: Path, _stamp: object) -> dict[Key, Entry]:
    return parse(path.read_bytes(), path)[1]


def _sound_line(raw: bytes, number: int, name: object) -> str:
    try:
        line = raw.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise ExilError(_("Le fichier {file} n'est pas en UTF-8 à la ligne {line}.", file=name, line=number)) from None
    if not _LINE.fullmatch(line):
        raise malformed(name, number)
    return "" if line.startswith("#~|") else line


def malformed(name: object, line: int) -> ExilError:
    return ExilError(_("Le fichier {file} est mal formé à la ligne {line}.", file=name, line=str(line)))


def _entry(message: Message) -> Entry:
    french, plural = (message.id, "") if isinstance(message.id, str) else message.id[:2]
    forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
    # Babel hands the « #| » lines back as comments.
    earlier = " ".join(line[1:] for line in message.user_comments if line.startswith("|"))
    previous = re.search(rf"msgid((?:\s*{_STRING})+)", earlier)
    aliases = (line.removeprefix(_FORMERLY) for line in message.auto_comments if line.startswith(_FORMERLY))
    return Entry(
        message.context or "",
        french,
        plural,
        forms if any(forms) else (),
        message.fuzzy and any(forms),
        "".join(map(unescape, re.findall(_STRING, previous[1]))) if previous and message.fuzzy else "",
        tuple(line for line in message.user_comments if line and not line.startswith("|")),
        DISPUTED in message.flags,
        WAIVED in message.flags,
        tuple(" ".join(aliases).split()),
        sent="".join(line.removeprefix(_SENT) for line in message.auto_comments if line.startswith(_SENT)),
    )


def _message(entry: Entry) -> Message:
    marks = {_FORMERLY: " ".join(entry.aliases), _SENT: entry.sent}
    message = Message(
        (entry.french, entry.plural) if entry.plural else entry.french,
        entry.forms if entry.plural else "".join(entry.forms[:1]),
        auto_comments=[*entry.notes, *(label + value for label, value in marks.items() if value)],
        user_comments=entry.comments,
        previous_id=entry.previous,
        context=entry.context or None,
    )
    # In place of Babel's guesses, for which « 50 % de » is a format.
    message.flags = {
        flag for flag, on in {"fuzzy": entry.fuzzy, DISPUTED: entry.disputed, WAIVED: entry.waived}.items() if on
    }
    return message
