"""Opening an address that holds a token, which other accounts could read on the browser's command line."""

import atexit
import threading
import webbrowser
from pathlib import Path
from tempfile import NamedTemporaryFile

from markupsafe import Markup

from exil_widgets.folders import user_folder

REDIRECT = Markup(
    '<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url={0}"><a href="{0}">Exil</a>'
)


def redirect_file(address: str) -> Path:
    """A page that leads to `address`, readable by its owner alone, and removed when the command ends."""
    with NamedTemporaryFile(dir=user_folder(), prefix="ouvrir-", suffix=".html", delete=False) as file:
        file.write(REDIRECT.format(address).encode())
    path = Path(file.name)
    atexit.register(path.unlink, missing_ok=True)
    return path


def open_browser(address: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[redirect_file(address).as_uri()], daemon=True).start()
