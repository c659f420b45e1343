"""What keeps a translation out of the book: it would change a rule, break a page or carry markup of its own."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import Formatter

from babel.numbers import get_group_symbol

from exil_core.text import Text, _
from exil_widgets.translation.catalogues import locale_of, plural_forms
from exil_widgets.translation.figures import figures, figures_in_order
from exil_widgets.translation.markdown import parts
from exil_widgets.translation.sources import GLOSSARY, kind_of

LONGEST = 20_000

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")
_TAG = re.compile(r"<[a-zA-Z/!?][^<>]{0,60}>?")
_FIELD = re.compile(r"\{[^{}]*\}")


@lru_cache(maxsize=32768)
def faults(code: str, context: str, french: str, plural: str, forms: tuple[str, ...]) -> tuple[Text, ...]:
    if bool(plural) != (kind_of(context) == "plural"):  # Or a text could be checked against French of its own choice.
        return (_("Cette entrée ne s'accorde pas avec son contexte : un pluriel manque ou est de trop."),)
    expected = plural_forms(code) if plural else 1
    if not "".join(forms).strip():
        return (_("La traduction est vide."),)
    if len(forms) != expected or not all(form.strip() for form in forms):
        return (_("Formes attendues : {expected}, et aucune ne doit être vide.", expected=expected),)
    originals = [french if place == 0 and expected > 1 else plural or french for place in range(expected)]
    found = (fault for pair in zip(originals, forms, strict=True) for fault in _faults(code, context, *pair))
    return tuple(dict.fromkeys(found))


def visible(context: str, text: str) -> str:
    """The words and figures of a passage, without its fields, tags and addresses."""
    if kind_of(context) == "page":
        return parts(text).text
    return _FIELD.sub("‥", text) if kind_of(context) in {"code", "plural"} else text


def transpositions(code: str, french: str, text: str) -> Iterator[Text]:
    """The same figures in another order. A sentence may need that, so it takes a person to say that the rule holds."""
    group = get_group_symbol(locale_of(code))
    readings = [
        (figures_in_order(french, hyphens_subtract=on), figures_in_order(text, group, hyphens_subtract=on))
        for on in (False, True)
    ]
    alike = [(wanted, given) for wanted, given in readings if sorted(wanted) == sorted(given)]
    if alike and all(wanted != given for wanted, given in alike):
        wanted, given = zip(*(pair for pair in zip(*alike[0], strict=True) if pair[0] != pair[1]), strict=True)
        yield _(
            "Nombres ou signes intervertis : le français dit {wanted}, et la traduction {given}.",
            wanted=_named(wanted),
            given=_named(given),
        )


def form_faults(context: str, french: str, text: str) -> list[Text]:
    """What is wrong with `text` standing in for `french`, whatever its figures."""
    if len(text) > LONGEST:
        return [_("Le texte dépasse {most} caractères.", most=LONGEST)]
    if _CONTROL.search(text):
        return [_("Le texte contient un caractère invisible interdit.")]
    kind = kind_of(context)
    if kind == "page":
        return list(_markdown_faults(french, text))
    tags = [tag for tag in _TAG.findall(text) if tag not in french]
    formula = [text[0]] if text.startswith(("=", "@")) and text[0] != french[0] else []
    return [*_foreign(tags + formula), *(_field_faults(french, text, kind) if kind in {"code", "plural"} else ())]


def _faults(code: str, context: str, french: str, text: str) -> list[Text]:
    found = form_faults(context, french, text)
    if found or kind_of(context) == GLOSSARY:
        return found
    return _figure_faults(visible(context, french), visible(context, text), get_group_symbol(locale_of(code)))


def _figure_faults(french: str, text: str, group: str) -> list[Text]:
    readings = [
        (figures(french, hyphens_subtract=on), figures(text, group, hyphens_subtract=on)) for on in (False, True)
    ]
    if any(wanted == given for wanted, given in readings):
        return []
    wanted, given = readings[0]
    lost, added = _named(wanted - given), _named(given - wanted)
    if lost and added:
        return [_("Le français dit {lost}, et la traduction {added}.", lost=lost, added=added)]
    return [
        _("Nombre ou signe perdu : {lost}.", lost=lost)
        if lost
        else _("Nombre ou signe en trop : {added}.", added=added)
    ]


def _field_faults(french: str, text: str, kind: str) -> Iterator[Text]:
    try:
        wanted, given = _fields(french), _fields(text)
    except ValueError:
        yield _("Une accolade est seule : les champs s'écrivent comme dans le français.")
        return
    if lost := wanted - given:
        yield _("Champ perdu : {fields}.", fields=_named(sorted(lost)))
    if unknown := given - wanted - ({"{count}"} if kind == "plural" else set()):
        yield _("Champ absent du français : {fields}.", fields=_named(sorted(unknown)))


def _fields(template: str) -> set[str]:
    return {
        f"{{{name}{'!' + conversion if conversion else ''}{':' + style if style else ''}}}"
        for __, name, style, conversion in Formatter().parse(template)
        if name is not None
    }


def _markdown_faults(french: str, text: str) -> Iterator[Text]:
    wanted, given = parts(french), parts(text)
    if lost := Counter(wanted.links) - Counter(given.links):
        yield _("Lien perdu ou modifié : {links}.", links=_named(lost))
    if added := Counter(given.links) - Counter(wanted.links):
        yield _("Lien absent du français : {links}.", links=_named(added))
    if given.tags != wanted.tags and not set(given.tags) - set(wanted.tags):
        yield _("Les balises du français doivent rester, dans le même ordre : {tags}.", tags=_named(wanted.tags))
    unpaired = ["*"] if given.text.count("*") > wanted.text.count("*") else []
    yield from _foreign(
        [*(tag for tag in given.tags if tag not in wanted.tags), *(given.styles - wanted.styles), *unpaired]
    )


def _foreign(markup: list[str]) -> list[Text]:
    return [_("Balisage absent du français : {markup}.", markup=_named(markup))] if markup else []


def _named(items: Iterable[str]) -> str:
    return " ; ".join(item[:80] for item in list(items)[:8])
