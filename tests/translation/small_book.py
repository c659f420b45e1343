"""One chapter with a passage of each sort, and its English."""

from exil_widgets.translation.editing import blank_change, propose, translated
from exil_widgets.translation.passages import passages
from exil_widgets.translation.shelf import write_together
from exil_widgets.translation.updating import updated
from tests.toy_book import code, write_notebook

PAGE, DOMAIN = "regles/armes", "book/regles/armes"
RULE = "La marge subit un malus de −5, soit 1,5 fois plus : voyez [la suite](#letalite-d-une-arme)."
RULE_IN_ENGLISH = "The margin takes a -5 penalty, 1.5 times more: see [what follows](#letalite-d-une-arme)."
ENGLISH = {
    "Les armes": "Weapons",
    RULE: RULE_IN_ENGLISH,
    "Létalité d'une arme": "A weapon's lethality",
    "Arme": "Weapon",
    "Une *rapière* perce.": "A *rapier* pierces.",
    "<details><summary>Réponse</summary>": "<details><summary>Answer</summary>",
    "Chance : {chance:%}": "Chance: {chance:%}",
}
CELL = 'from exil_core.text import _\nprint(_("Chance : {chance:%}", chance=0.125))'


def write_chapter(folder, rule=RULE):
    cell = code(CELL, "<pre>Chance : 12,5 %</pre>")
    rest = (
        "## Létalité d'une arme\n\n| Arme | 2,5 % |\n|---|---|\n\n- Une *rapière* perce.\n\n"
        "<details><summary>Réponse</summary>\n\n</details>"
    )
    write_notebook(folder / f"{PAGE}.ipynb", f"# Les armes\n\n{rule}", cell, rest)


def write_book(folder):
    write_notebook(folder / "index.ipynb", "# Exil")
    write_chapter(folder)
    toc = f"root: index\nparts: [{{caption: Tout, chapters: [{{file: {PAGE}}}]}}]"
    (folder / "_toc.yml").write_text(toc, encoding="utf-8")
    return folder


def passage(book, start, language="en", domain=DOMAIN):
    return next(one for one in passages(book, language, domain) if one.source.french.startswith(start))


def ship(book, wording=ENGLISH):
    """Put this wording in the shipped catalogue, unchecked, as someone editing the file would."""
    found = [one for one in passages(book, "en", DOMAIN, {}) if one.source.french in wording]
    changes = [translated(one, blank_change(one), (wording[one.source.french],), waived=False) for one in found]
    update(book, "en", [DOMAIN], {change.key: change for change in changes})


def translate(book, domain, wording):
    for one in passages(book, "en", domain):
        if one.source.french in wording:
            propose(one, wording[one.source.french], waive=True)


def update(book, code, names, changes=None):
    """Rewrite these shipped domains, and list the files that differ."""
    return write_together(updated(book, code, names, changes or {}))
