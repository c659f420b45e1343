"""Mutation testing of one game's rules: PATHS are its package, or some of its folders or files."""

import os
import random
from pathlib import Path

import click
import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.mutation.mutants import mutants
from tests.mutation.trials import Trials

EXIL_TESTS = ["rules", "exercises", "campaign/test_fights.py", "widgets/calculators", "widgets/learn"]
PLAIN_PYTEST = ["-o", "addopts=", "--import-mode=importlib", "--assert=plain", "-sqq", "-p", "no:logging"]


def tests_of(path):
    if "companions" not in path.parts:
        return [*(f"tests/{name}" for name in EXIL_TESTS), "tests/mutation/pages.py", "-k", "not compagnons"]
    game = path.parts[path.parts.index("companions") + 1]
    return ["tests/companions", "tests/mutation/pages.py", "-k", f"{game} or {game.replace('_', '-')}"]


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--sample", type=int, help="Try only this many, drawn with the seed.")
@click.option("--seed", default=0)
@click.option("--again", type=click.File(encoding="utf-8"), help="Try only the survivors that an earlier run printed.")
@click.option("--workers", default=os.cpu_count())
def main(paths, sample, seed, again, workers):
    files = [file for path in paths for file in (sorted(path.rglob("*.py")) if path.is_dir() else [path])]
    every = chosen = [mutant for file in files for mutant in mutants(file)]
    if again:
        names = {line.partition(" ")[2] for line in again.read().splitlines()}
        chosen = [mutant for mutant in chosen if mutant.name in names]
    if sample:
        chosen = sorted(random.Random(seed).sample(chosen, sample), key=place)
    # No shrinking, and no clock: only a wrong answer may fail a property.
    quick = {"phases": [Phase.explicit, Phase.generate], "deadline": None, "suppress_health_check": list(HealthCheck)}
    settings.register_profile("mutants", derandomize=True, **quick)
    settings.load_profile("mutants")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    trials = Trials(chosen, workers)
    if pytest.main([*PLAIN_PYTEST, *tests_of(paths[0])], plugins=[trials]):
        raise click.Abort
    for mutant in sorted(trials.survivors, key=place):
        click.echo(f"{os.path.relpath(mutant.path)}:{mutant.line} {mutant.name}")
    click.echo(
        f"{1 - len(trials.survivors) / len(chosen):.2%} caught of {len(chosen)} tried, out of {len(every)}: "
        f"{len(trials.survivors)} survive, {len(trials.stopped)} ran out of time"
    )


def place(mutant):
    return mutant.path, mutant.line


if __name__ == "__main__":
    main()
