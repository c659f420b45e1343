"""What a translator or an editor does to a passage. Each function saves at once, in the user's folder."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from markupsafe import Markup, escape

from exil_core.engine.errors import ExilError, one_of
from exil_core.text import Text, _, joined
from exil_core.text.language import normal, speaking
from exil_core.text.typography import typeset
from exil_widgets.pages.prose import with_text
from exil_widgets.translation import shelf
from exil_widgets.translation.catalogues import Entry, locale_of, shipped
from exil_widgets.translation.changes import Change, desk, stored_changes
from exil_widgets.translation.checks import LONGEST, form_faults
from exil_widgets.translation.editions import bare_language
from exil_widgets.translation.markdown import passage_html, unwrapped
from exil_widgets.translation.passages import Passage, term_source
from exil_widgets.translation.scopes import EXIL, games
from exil_widgets.translation.sources import GLOSSARY, kind_of

Wording = str | Sequence[str]  # one text, or one for each plural form


class Preview(NamedTuple):
    """`faults` forbid saving, and `html` is then the bare text. `strays` from the glossary can be waived."""

    html: Markup
    faults: tuple[Text, ...]
    strays: tuple[Text, ...]


def start_language(typed: str) -> str:
    """Begin a language, if it is new, and give its code."""
    code = shelf.tidy_code(typed)
    if code not in shelf.languages():
        shelf.write_together({shelf.own_root() / code / shelf.ABOUT: new_about(code)})
    return code


def new_about(code: str) -> bytes:
    return f'name = {json.dumps(locale_of(code).display_name, ensure_ascii=False)}\nstatus = "draft"\n'.encode()


def preview(passage: Passage, wording: Wording) -> Preview:
    forms = tidied(passage, wording)
    faults = passage.faults(forms)
    is_prose = kind_of(passage.source.context) == "page" and not faults
    html = passage_html(forms[0]) if is_prose else escape(" | ".join(forms)[:LONGEST])
    with speaking(bare_language(passage.code)):
        html = Markup(with_text(html, typeset))
    return Preview(html, faults, () if faults else passage.strays(forms))


def propose(passage: Passage, wording: Wording, *, waive: bool = False) -> Passage:
    """Save a translation that passes the checks. `waive` lets this passage depart from the glossary.

    Proposing a stale passage's own translation confirms it.
    """
    if passage.code == shelf.SOURCE:
        raise ExilError(_("Le français ne se traduit pas : proposez plutôt une autre formulation."))
    forms = tidied(passage, wording)
    _refuse(passage, passage.faults(forms))
    strays = passage.strays(forms)
    _refuse(passage, () if waive or passage.entry.waived else strays)

    def edit(change: Change) -> Change:
        _unchanged_since(passage, change, "forms")
        return translated(passage, change, forms, waived=bool(strays))

    return _edited(passage, edit)


def propose_french(passage: Passage, wording: str) -> Passage:
    """Suggest other French, for a maintainer to apply: the book does not change. Nothing withdraws the suggestion."""
    source = passage.source
    text = tidied(passage, wording)[0]
    text = "" if normal(text) == normal(source.french) else text
    _refuse(passage, form_faults(source.context, source.french, text) if text else ())

    def edit(change: Change) -> Change:
        _unchanged_since(passage, change, "wording")
        return replace(change, wording=text)

    return _edited(passage, edit)


def comment(passage: Passage, text: str, author: str = "") -> Passage:
    if not text.strip() or len(text) + len(author) > LONGEST:
        raise ExilError(_("Un commentaire compte de 1 à {most} caractères.", most=LONGEST))
    line = " ".join(f"{date.today()} {author} : {text}".split())
    return _edited(passage, lambda change: replace(change, comments=(*change.comments, line)))


def dispute(passage: Passage, disputed: bool = True) -> Passage:
    return _edited(passage, lambda change: replace(change, disputed=disputed))


def withdraw(passage: Passage) -> None:
    """Go back to the shipped translation. Comments stay."""

    def edit(change: Change) -> Change:
        _unchanged_since(passage, change, "forms")
        return replace(change, forms=(), base=(), fuzzy=False, waived=None)

    _edited(passage, edit)


def set_term(code: str, french: str, rendering: str, game: str = EXIL) -> Passage:
    """Add a term to the glossary, or change its rendering."""
    if not 0 < len(normal(french)) <= 120:
        raise ExilError(_("Un terme compte de 1 à {most} caractères.", most=120))
    if not rendering.strip():
        raise ExilError(_("Donnez la traduction de « {term} ».", term=normal(french)))
    source = term_source(one_of(game, _("Jeu"), [EXIL, *games()]), normal(french))
    change = stored_changes(shelf.known_code(code), GLOSSARY).get(source.key)
    return propose(Passage(code, source, Entry(*source.key), change, ()), rendering)


def tidied(passage: Passage, wording: Wording) -> tuple[str, ...]:
    """As a box or an editor hands it over: wrapped, padded, or with another system's line ends."""
    forms = [wording] if isinstance(wording, str) else wording
    keeps_lines = "\n" in passage.source.french
    return tuple(form.replace("\r\n", "\n").strip() if keeps_lines else unwrapped(form) for form in forms)


def blank_change(passage: Passage) -> Change:
    source = passage.source
    return Change(source.domain, source.context, source.french, source.plural)


def translated(passage: Passage, change: Change, forms: tuple[str, ...], *, waived: bool) -> Change:
    """`change` with these forms, and with all that the passage inherited from its earlier French."""
    entry, base = passage.entry, shipped(passage.code, passage.source.domain).get(passage.source.key)
    return replace(
        change,
        plural=passage.source.plural,
        forms=forms,
        base=base.forms if base else (),
        fuzzy=False,
        waived=waived,
        aliases=entry.aliases,
        comments=tuple(dict.fromkeys(entry.comments + change.comments)),
        disputed=(entry.disputed or None) if change.disputed is None else change.disputed,
    )


def _edited(passage: Passage, edit: Callable[[Change], Change]) -> Passage:
    with desk(passage.code) as changes:
        change = edit(changes.get(passage.source.key) or blank_change(passage))
        changes.put(change)
    return replace(passage, entry=change.over(passage.entry), change=change)


def _unchanged_since(passage: Passage, stored: Change, field: str) -> None:
    if getattr(stored, field) != getattr(passage.change or blank_change(passage), field):
        raise ExilError(_("Ce passage vient d'être modifié ailleurs. Relisez-le avant d'enregistrer votre texte."))


def _refuse(passage: Passage, problems: Sequence[Text]) -> None:
    if problems:
        raise ExilError(complaint(passage, problems))


def complaint(passage: Passage, problems: Sequence[Text]) -> Text:
    """Problems, after the name of their passage."""
    french = normal(passage.source.french)
    return _(
        "{domain}, passage {id} « {start} » — {problems}",
        domain=passage.source.domain,
        id=passage.id,
        start=french if len(french) <= 60 else f"{french[:60]}…",
        problems=joined(problems, " "),
    )
