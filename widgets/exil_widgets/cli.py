"""The `exil` command. Each subcommand imports what it needs when it runs, so that the others start fast."""

import os
from functools import partial
from pathlib import Path

import click

from exil_core.engine.errors import ExilError
from exil_core.text import _
from exil_core.text.language import FRENCH, current_language
from exil_widgets.commands.browser import open_browser
from exil_widgets.commands.french_click import Group
from exil_widgets.commands.options import PATH, book_option, checked_book, lang_option, option
from exil_widgets.commands.transfer import export_command, import_command
from exil_widgets.translation.commands import check, translation
from exil_widgets.translation.shelf import kernel_environment

port_option = option("--port", _("Le port où écouter."), type=click.IntRange(0, 65535), metavar="N")
browser_option = option("--no-browser", _("Affiche l'adresse sans ouvrir le navigateur."), is_flag=True)
campaign_option = option("--campaign", _("Le fichier de la campagne."), type=PATH, metavar="FICHIER")


@click.group(
    "exil",
    cls=Group,
    invoke_without_command=True,
    subcommand_metavar="[COMMANDE]",
    help=str(_("Exil, le livre de règles qui se joue. Sans commande, ouvre le livre dans votre navigateur.")),
)
@port_option
@browser_option
@book_option
@campaign_option
@lang_option
@option("--share", _("Accueille aussi les téléphones des joueurs, sur le réseau local."), is_flag=True)
@option("--host", _("Avec --share, l'adresse de cet ordinateur sur ce réseau."), metavar="ADRESSE")
@click.pass_context
def main(
    context: click.Context,
    port: int | None,
    no_browser: bool,
    book: Path | None,
    campaign: Path | None,
    share: bool,
    host: str | None,
) -> None:
    if host and not share:
        raise ExilError(_("L'option --host ne sert qu'avec --share."))
    if share and context.invoked_subcommand:
        raise ExilError(_("L'option --share s'emploie sans commande."))
    if context.invoked_subcommand:
        # An option given before the subcommand counts as its own.
        context.default_map = {context.invoked_subcommand: context.params}
        return
    from exil_widgets.server.address import local_address
    from exil_widgets.server.app import serve
    from exil_widgets.server.keys import stored_token

    host = (host or local_address()) if share else None
    serve(checked_book(book), stored_token(), port, partial(announce, no_browser), campaign_environment(campaign), host)


@main.command(help=str(_("Ouvre votre propre copie du livre dans JupyterLab.")))
@port_option
@browser_option
@campaign_option
@lang_option
def lab(port: int | None, no_browser: bool, campaign: Path | None) -> None:
    from exil_widgets.commands.lab import open_lab

    os.environ.update(campaign_environment(campaign) | kernel_environment(current_language()))
    if current_language() is not FRENCH:
        click.echo(str(_("Traduction de votre copie. La première fois, comptez une minute.")))
    open_lab(checked_book(None), port, partial(announce, no_browser))


@main.command(help=str(_("Écrit le livre dans DOSSIER, en site statique.")))
@click.argument("folder", type=PATH, metavar="DOSSIER")
@book_option
@lang_option
def build(folder: Path, book: Path | None) -> None:
    from exil_widgets.site.build import build_site

    home = build_site(checked_book(book), folder)
    click.echo(str(_("Le site est prêt : {address}", address=home.as_uri())))


@main.command(help=str(_("Recalcule les résultats enregistrés dans les pages.")))
@click.argument("notebooks", nargs=-1, type=PATH, metavar="[PAGE.ipynb]...")
@book_option
def refresh(notebooks: tuple[Path, ...], book: Path | None) -> int:
    from exil_widgets.commands.refresh import refresh_all

    listed = [page.path for page in checked_book(book).pages.values()]
    status = 0
    for path, outcome in refresh_all(list(dict.fromkeys(notebooks or listed))):
        if isinstance(outcome, Exception):
            click.echo(str(outcome), err=True)
            status = 1
        elif outcome:
            click.echo(str(_("Page mise à jour : {path}", path=str(path))))
    return status


for command in (import_command, export_command):
    lang_option(campaign_option(command))
    main.add_command(command)
main.add_command(check)
main.add_command(translation)


def campaign_environment(path: Path | None) -> dict[str, str]:
    """What tells kernels where the campaign is. A bad file stops the command only if it was asked for by name."""
    from exil_core.campaign import Campaign
    from exil_widgets.folders import CAMPAIGN_VARIABLE
    from exil_widgets.table_rules import campaign_path

    file = path or campaign_path()
    try:
        Campaign(file)
    except ExilError as error:
        if path:
            raise
        click.echo(str(error), err=True)
    return {CAMPAIGN_VARIABLE: str(file)}


def announce(no_browser: bool, address: str) -> None:
    click.echo(f"{_('Exil est ouvert (Ctrl+C pour quitter) :')} {address}")
    if not no_browser:
        open_browser(address)
