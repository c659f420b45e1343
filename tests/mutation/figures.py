"""Change each figure of each table file in turn, then the d12's `<=`, and see that the suite fails every time."""

import copy
import inspect
import os
import re
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from exil_core.engine import tables
from exil_core.engine.errors import ExilError
from exil_core.engine.files import read_toml
from exil_core.rules import d12
from exil_core.text import typeset
from exil_widgets.folders import scratch_environment
from tests.games import FOLDERS
from tests.mutation.pages import CELLS, prints_as_stored


def changes(value, path=()):
    """Where each figure stands, with its replacement: one more, or the opposite. Digits in a text count too."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if key != "rulings":
                yield from changes(inner, (*path, key))
    elif isinstance(value, str):
        for digits in re.finditer(r"\d+", value):
            yield path, f"{value[: digits.start()]}{int(digits[0]) + 1}{value[digits.end() :]}"
    else:
        yield path, not value if isinstance(value, bool) else value + 1


def change_figure(table, path, value):
    cell = data = copy.deepcopy(read_toml(table.path))
    for key in path[:-1]:
        cell = cell[key]
    cell[path[-1]] = value
    tables.read_toml = lambda file: data if file == table.path else read_toml(file)
    for cached in ("file", "printed"):
        vars(table).pop(cached, None)


def change_comparison():
    names = {}
    exec(inspect.getsource(d12.succeeds).replace("<=", "<"), vars(d12), names)
    d12.succeeds.__code__ = names["succeeds"].__code__


def notices(check, change=lambda: None):
    """Whether `check` fails after `change`, both made in a process that is thrown away."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 1
    code = 2
    try:
        change()
        code = int(not check())
    except ExilError:  # the game refuses to load the figure
        code = 1
    finally:
        os._exit(code)


def cells_printing(title):
    outputs = {key: cell.outputs[0].data for key, (_, cell) in CELLS.items()}
    caption = f">{typeset(title)}</figcaption>"
    return [key for key, data in outputs.items() if caption in data["text/html"] or data["text/plain"] == title]


def pages_hold(cells):
    return all(map(prints_as_stored, cells))


def tests_pass(*paths):
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    options = ["-x", "-p", "no:terminal", "-o", "addopts=", "--import-mode=importlib", "--noconftest"]
    return pytest.main([*options, *paths]) != pytest.ExitCode.TESTS_FAILED


def main():
    unit_tests = partial(tests_pass, "tests/rules/test_unprinted_figures.py")
    rule_tests = partial(tests_pass, "tests/rules")
    if notices(rule_tests):
        sys.exit("The tests fail as they are.")
    found, missed = Counter(), []
    for game, folder in FOLDERS.items():
        for table in folder.tables.values():
            cells = cells_printing(table.file.title)
            if not pages_hold(cells):
                sys.exit(f"The stored output of {table.id} is stale.")
            for path, value in changes(read_toml(table.path)):
                change = partial(change_figure, table, path, value)
                if notices(partial(pages_hold, cells), change):
                    found[game, "caught by a page"] += 1
                elif notices(unit_tests, change):
                    found[game, "caught by a test"] += 1
                else:
                    missed.append((game, table.id, *path, value))
    if not notices(rule_tests, change_comparison):
        missed.append(("d12.py", "<="))
    for (game, how), count in sorted(found.items()):
        print(f"{game}: {count} {how}")
    print(f"{len(missed)} missed", *missed, sep="\n")
    return bool(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ.update(scratch_environment(Path(scratch)))
        sys.exit(main())
