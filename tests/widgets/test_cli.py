import socket

import pytest
from click.testing import CliRunner

from exil_core.text import typeset
from exil_widgets.cli import main


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--port douze", "--port attend un entier de 0 à 65535"),
        ("--port", "L'option --port est mal employée"),
        ("--porte 3", "L'option --porte n'existe pas"),
        ("batir", "La commande « batir » n'existe pas"),
        ("build", "Il manque DOSSIER"),
        ("build a b", "Un argument est inconnu ou de trop"),
        ("--book nulle-part", "_toc.yml » est absent ou abîmé"),
        ("refresh absente.ipynb", "absente.ipynb » est absente ou abîmée"),
    ],
)
def test_bad_arguments_get_a_french_message(arguments, message):
    result = CliRunner().invoke(main, arguments.split())
    assert result.exit_code != 0
    assert typeset(message) in result.stderr


@pytest.mark.parametrize("command", [[], ["lab"]])
def test_a_busy_port_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["--port", str(port), *command])
    assert result.exit_code == 1
    assert f"Le port {port} est déjà pris" in result.stderr


@pytest.mark.parametrize("command", ["", *main.commands])
def test_help_is_in_french(command):
    text = CliRunner().invoke(main, [*command.split(), "--help"]).stdout
    assert text.startswith("Utilisation")
    assert "\nOptions\u00a0:\n" in text
    assert not any(word in text for word in ("Show", "Commands", "default", "<=x"))


def test_english_help_has_english_spacing():
    assert "\nOptions:\n" in CliRunner().invoke(main, ["--lang", "en", "--help"]).stdout


def test_a_missing_file_is_reported_in_french(tmp_path):
    result = CliRunner().invoke(main, ["import", str(tmp_path / "absent.csv"), "--campaign", str(tmp_path / "a.exil")])
    assert result.exit_code == 1
    assert "(fichier ou dossier introuvable)" in result.stderr
