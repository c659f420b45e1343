"""Click's own words (headings of the help, complaints about arguments), in the reader's language."""

import errno
import re
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager
from contextvars import copy_context
from typing import Any

import click

from exil_core.engine.errors import ExilError
from exil_core.text import Text, _

_PLACEHOLDERS = {text.template: text for text in (_("COMMANDE"), _("DOSSIER"), _("FICHIER"), _("NOM"))}
_CAUSES: dict[int | None, Text] = {  # the system words them in English
    errno.ENOENT: _("fichier ou dossier introuvable"),
    errno.EACCES: _("accès refusé"),
    errno.EISDIR: _("c'est un dossier"),
    errno.ENOTDIR: _("un fichier tient la place d'un dossier"),
    errno.ENOSPC: _("le disque est plein"),
    errno.EROFS: _("le disque est en lecture seule"),
}


def _reworded(help_text: str) -> str:
    """Commands are declared, and their help written out, before `--lang` is read."""
    return help_text if "{" in help_text else str(Text(help_text, {}))


def _with_placeholders(usage: str) -> str:
    return re.sub("[A-Z]+", lambda word: str(_PLACEHOLDERS.get(word[0], word[0])), usage)


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, _with_placeholders(args), f"{_('Utilisation :')} ")

    def section(self, name: str) -> AbstractContextManager[None]:  # type: ignore[override]
        return super().section(str({"Options": _("Options"), "Commands": _("Commandes")}.get(name, name)))

    def write_heading(self, heading: str) -> None:
        self.write(f"{' ' * self.current_indent}{_('{heading} :', heading=heading)}\n")

    def write_dl(self, rows: Iterable[tuple[str, str]], *args: Any, **kwargs: Any) -> None:
        worded = [(_with_placeholders(term), _reworded(text.partition("  [")[0])) for term, text in rows]
        super().write_dl(worded, *args, **kwargs)

    def write_text(self, text: str) -> None:
        super().write_text(_reworded(text))


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    context_class = _Context

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if option := super().get_help_option(ctx):
            option.help = str(_("Affiche cette aide."))
        return option

    def get_short_help_str(self, limit: int = 45) -> str:
        return self.help or ""


class Group(Command, click.Group):
    command_class = Command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        return copy_context().run(self._main, *args, **kwargs)  # `--lang` lasts as long as the command.

    def _main(self, *args: Any, **kwargs: Any) -> Any:
        """Run the command, and turn what a user can mend into a message and an exit status."""
        kwargs["standalone_mode"] = False
        try:
            sys.exit(super().main(*args, **kwargs))
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "exil"
            click.echo(f"{_complaint(error)} {_('Voyez « {command} --help ».', command=command)}", err=True)
            sys.exit(2)
        except ExilError as error:
            click.echo(str(error), err=True)
        except OSError as error:
            path, cause = str(error.filename or ""), _CAUSES.get(error.errno, error.strerror)
            click.echo(str(_("Impossible de lire ou d'écrire « {path} » ({cause}).", path=path, cause=cause)), err=True)
        except click.Abort:
            click.echo(str(_("Interrompu.")), err=True)
        sys.exit(1)


def _complaint(error: click.UsageError) -> object:
    if isinstance(error, click.NoSuchOption):
        return _("L'option {name} n'existe pas.", name=error.option_name)
    if isinstance(error, click.BadOptionUsage):
        return _("L'option {name} est mal employée : une valeur manque ou est de trop.", name=error.option_name)
    if isinstance(error, click.BadParameter) and error.param and error.ctx:
        name = error.param.opts[0] if isinstance(error.param, click.Option) else error.param.make_metavar(error.ctx)
        if isinstance(error, click.MissingParameter):
            return _("Il manque {name}.", name=_with_placeholders(name))
        if isinstance(bounds := error.param.type, click.IntRange):
            return _("{name} attend un entier de {low} à {high}.", name=name, low=str(bounds.min), high=str(bounds.max))
        return _("La valeur de {name} ne convient pas.", name=name)
    if command := getattr(error, "command_name", None):
        return _("La commande « {name} » n'existe pas.", name=command)
    return _("Un argument est inconnu ou de trop.")
