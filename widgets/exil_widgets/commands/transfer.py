"""`exil import` and `exil export`."""

from pathlib import Path

import click

from exil_core.engine.errors import ExilError
from exil_core.text import _
from exil_widgets.commands.french_click import Command
from exil_widgets.translation.shelf import english

file_argument = click.argument("file", type=click.Path(path_type=Path), metavar="FICHIER")


@click.command("import", cls=Command, help=str(_("Lit des personnages (.csv, .xlsx) ou une campagne (.json).")))
@file_argument
def import_command(file: Path, campaign: Path | None) -> None:
    from exil_core.campaign import Campaign
    from exil_core.campaign.transfer import import_file
    from exil_widgets.table_rules import campaign_path

    report = import_file(Campaign(campaign or campaign_path()), file, english)
    for line in (report.text, *report.details):
        click.echo(str(line))


@click.command("export", cls=Command, help=str(_("Écrit les personnages (.csv, .xlsx) ou la campagne (.json).")))
@file_argument
def export_command(file: Path, campaign: Path | None) -> None:
    from exil_core.campaign import Campaign
    from exil_core.campaign.transfer import export_file
    from exil_widgets.table_rules import campaign_path

    path = campaign or campaign_path()
    if not path.exists():  # a mistyped path must not put an empty export over a good one
        raise ExilError(_("Il n'y a pas de campagne dans « {file} » : rien n'est exporté.", file=path))
    export_file(Campaign(path), file)
    click.echo(str(_("Export terminé : {file}", file=file)))
