import subprocess
import sys
from urllib.request import urlopen
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tests.browser.driving import Server


def test_the_wheel_serves_its_own_book_outside_the_checkout(tmp_path, pytestconfig, monkeypatch):
    [wheel] = WheelBuilder(str(pytestconfig.rootpath)).build(directory=str(tmp_path), versions=["standard"])
    ZipFile(wheel).extractall(tmp_path / "installed")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    where = "from exil_widgets.contents import SHIPPED_BOOK; print(SHIPPED_BOOK)"
    book = subprocess.check_output([sys.executable, "-c", where], text=True).strip()
    assert book == str(tmp_path / "installed/exil_widgets/book")
    with Server(tmp_path / "home") as server:
        for path in ("regles/actions.ipynb", "searchindex.js", "_static/fonts/spectral-latin-400-normal.woff2"):
            with urlopen(f"{server.origin}/{path}?token={server.token}") as response:
                assert len(response.read()) > 1000
