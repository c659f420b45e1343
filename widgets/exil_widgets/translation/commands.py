"""`exil check` and `exil translation`. Each imports what it needs when it runs."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import click

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _
from exil_widgets.commands.french_click import Command, Group
from exil_widgets.commands.options import PATH, book_option, checked_book, lang_option, option
from exil_widgets.translation import shelf

code_argument = click.argument("code", metavar="CODE")
file_argument = click.argument("file", type=PATH, metavar="FICHIER")


def say(*lines: object, err: bool = False) -> None:
    for line in lines:
        click.echo("".join(letter for letter in str(line) if letter.isprintable() or letter.isspace()), err=err)


@click.command(cls=Command, help=str(_("Vérifie les traductions, et dit ce qui reste à traduire.")))
@option("--lang", _("La seule langue à vérifier."), metavar="CODE")
@option("--pages", _("Exécute aussi les pages, et compare leurs chiffres à ceux du français."), is_flag=True)
@book_option
def check(lang: str | None, pages: bool, book: Path | None) -> int:
    from exil_widgets.translation.report import check_catalogues, check_pages

    contents, failures = checked_book(book), 0
    for code in [shelf.known_code(lang)] if lang else shelf.languages():
        if code == shelf.SOURCE:
            continue
        report = check_catalogues(contents, code)
        unfinished = {name: counts for name, counts in report.coverage.items() if counts["translated"] < counts.total()}
        say(*(_coverage(f"  {name}", counts) for name, counts in unfinished.items()))
        say(
            *(
                _("Règle modifiée : {domain}, passage {id}.", domain=one.source.domain, id=one.id)
                for one in report.rule_changes
            )
        )
        say(_coverage(code, sum(report.coverage.values(), Counter())))
        found = [*report.failures, *(check_pages(contents, code) if pages else ())]
        say(*(f"[{code}] {failure}" for failure in found), err=True)
        failures += len(found)
    say(_("Erreurs : {n}.", n=failures) if failures else _("Aucune erreur."))
    return int(failures > 0)


def _coverage(name: str, counts: Counter[str]) -> Text:
    return _(
        "{name} : {share:%} ({done} sur {total} ; manquants : {missing}, périmés : {stale}, fautifs : {faulty})",
        name=name,
        share=counts["translated"] / (counts.total() or 1),
        done=counts["translated"],
        total=counts.total(),
        missing=counts["missing"],
        stale=counts["stale"],
        faulty=counts["faulty"],
    )


@click.group(cls=Group, subcommand_metavar="COMMANDE", help=str(_("Traduire et relire le livre.")))
@lang_option
@click.pass_context
def translation(context: click.Context) -> None:
    context.default_map = {str(context.invoked_subcommand): context.default_map}  # the options given to `exil` itself


@translation.command(help=str(_("Commence une nouvelle langue, dans votre dossier.")))
@code_argument
def start(code: str) -> None:
    from exil_widgets.translation.editing import start_language

    say(_("La langue est prête : « exil --lang {code} » ouvre le livre.", code=start_language(code)))


@translation.command(help=str(_("Écrit un catalogue (FICHIER.po), ou votre relecture (FICHIER.json).")))
@code_argument
@file_argument
@option("--domain", _("Un seul catalogue, tel book/regles/contact."), multiple=True, metavar="NOM")
@book_option
def export(code: str, file: Path, domain: tuple[str, ...], book: Path | None) -> None:
    from exil_widgets.translation.exchange import export_po, export_review

    if file.exists():
        raise ExilError(_("« {file} » existe déjà. Choisissez un autre nom.", file=file))
    shelf.write_together({file: export_po(checked_book(book), code, domain) if _is_po(file) else export_review(code)})
    _written([file])


@translation.command("import", help=str(_("Reprend dans votre dossier un catalogue ou une relecture.")))
@file_argument
@book_option
def take(file: Path, book: Path | None) -> None:
    from exil_widgets.translation.exchange import import_po, import_review

    content = file.read_bytes()
    received = import_po(checked_book(book), content, file.name) if _is_po(file) else import_review(content, file.name)
    say(*received.remarks, _("Passages repris en « {code} » : {n}.", code=received.code, n=received.changed))


@translation.command(help=str(_("Applique une relecture aux catalogues et aux pages du projet.")))
@file_argument
@option("--force", _("Remplace aussi les traductions qui ont changé depuis la relecture."), is_flag=True)
@book_option
def apply(file: Path, force: bool, book: Path | None) -> None:
    from exil_widgets.translation.applying import apply_review

    applied = apply_review(checked_book(book), file.read_bytes(), file.name, force=force)
    say(*applied.remarks)
    _written(applied.files)
    if any(path.suffix in {".toml", ".ipynb"} and path.name != shelf.ABOUT for path in applied.files):
        say(_("Le français a changé : lancez « exil refresh », puis « exil translation update »."))


@translation.command(help=str(_("Met les catalogues du projet en accord avec le français.")))
@click.argument("names", nargs=-1, metavar="[NOM]...")
@book_option
def update(names: tuple[str, ...], book: Path | None) -> None:
    from exil_widgets.translation.sources import domains
    from exil_widgets.translation.updating import updated

    contents = checked_book(book)
    files: dict[Path, bytes] = {}
    for about in sorted(shelf.SHIPPED.glob(f"*/{shelf.ABOUT}")):
        files |= updated(contents, about.parent.name, names or domains(contents), {})
    _written(shelf.write_together(files))


def _is_po(file: Path) -> bool:
    return file.suffix.lower() == ".po"


def _written(files: Iterable[Path]) -> None:
    say(*(_("Fichier écrit : {path}", path=str(path)) for path in files))
