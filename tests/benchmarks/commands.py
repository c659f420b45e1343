"""Each command, from its start to its end or its address, against a Python that only imports click. No target.

By default `refresh` takes one page, drawn by the seed, and `build` and `check --pages`, which go through the whole
book, wait for `--all`. `translation update` and `apply` are left out, as they write in the project's own catalogues.
"""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory

from exil_core.campaign.transfer import export_file
from exil_widgets.contents import SHIPPED_BOOK, read_book
from exil_widgets.folders import scratch_environment
from tests.benchmarks.campaigns import crowd
from tests.benchmarks.measure import Row, milliseconds
from tests.browser import driving


def serving(home, *arguments):
    servers = []
    taken = milliseconds(lambda: servers.append(driving.Server(home, *arguments)))
    servers[0].stop()
    return taken


def rows(run):
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        call = partial(subprocess.run, env=os.environ | scratch_environment(home), cwd=home, capture_output=True)
        bare = median(milliseconds(call, [sys.executable, "-c", "import click"]) for _ in range(5))

        def row(line):
            def finish():
                done = call([*driving.EXIL, *line.split()])
                assert done.returncode == 0, done.stdout + done.stderr

            return Row(f"exil {line}", milliseconds(finish), bare, None)

        yield row("--help")
        for line in ("", "--lang en", "--share --host 127.0.0.1", "lab"):
            yield Row(f"exil {line}", serving(home, *line.split()), bare, None)
        for count in (10, 1000):
            export_file(crowd(count, run.seed), home / f"{count}.xlsx")
            yield row(f"import {count}.xlsx --campaign {count}.exil")
            yield row(f"export {count}.csv --campaign {count}.exil")
        yield from map(row, ["translation start de", "translation export de de.po", "translation import de.po"])
        yield from map(row, ["translation export de de.json", "check --lang en"])
        book = read_book(copytree(SHIPPED_BOOK, home / "book"))
        page = "" if run.everything else run.pages_of(book, sample=1)[0]
        yield row(f"refresh --book book {page and f'book/{page}.ipynb'}")
        if run.everything:
            yield from map(row, ["build site", "check --lang en --pages"])
