"""Mutation testing of the rules: mutmut, on a copy of the project, over all its mutants or a seeded sample."""

import ast
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import click

ROOT = Path(__file__).parents[2]
COPY = ROOT / "_build" / "mutation"
PACKAGES = ("exil_core/rules", "exil_core/companions")
FAILED, TIMED_OUT = {1}, {-24, 24, 36, 152, 255}  # mutmut's exit codes; any other counts as a survivor


class Undecorate(ast.NodeTransformer):
    """`@cache def f` becomes `def f` then `f = cache(f)`, as mutmut leaves decorated functions alone."""

    def visit_FunctionDef(self, node):
        decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
        if {"classmethod", "staticmethod", "overload"} & {*decorators}:
            return node
        node.decorator_list = []
        return [node, *(ast.parse(f"{node.name} = {name}({node.name})").body[0] for name in reversed(decorators))]


def copy_project():
    """Unchanged files keep their dates, so that mutmut keeps their mutants."""
    for name in ("exil_core", "widgets", "book", "tests"):
        shutil.rmtree(COPY / name, ignore_errors=True)
        shutil.copytree(ROOT / name, COPY / name, ignore=shutil.ignore_patterns("__pycache__", "_build"))
    for data in (COPY / "mutants").rglob("*.toml"):
        data.unlink()  # mutmut copies a data file only if it has none
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy2(ROOT / name, COPY)
    for path in (path for package in PACKAGES for path in (COPY / package).rglob("*.py")):
        path.write_text(ast.unparse(Undecorate().visit(ast.parse(path.read_bytes()))), "utf-8")
        shutil.copystat(ROOT / path.relative_to(COPY), path)


def mutmut(*arguments, **options):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run([sys.executable, *arguments], cwd=COPY, env=environment, check=True, **options)


def verdicts(package):
    files = (COPY / "mutants" / package).rglob("*.py.meta")
    return {name: code for file in files for name, code in json.loads(file.read_bytes())["exit_code_by_key"].items()}


@click.command(help=__doc__)
@click.option("--sample", type=int, help="Mutants to draw from each package; all by default.")
@click.option("--seed", default=0)
@click.option("--workers", default=os.cpu_count())
def main(sample, seed, workers):
    copy_project()
    mutmut("-c", f"from mutmut.__main__ import *; copy_src_dir(); create_mutants({workers})")
    drawn = {package: sorted(verdicts(package)) for package in PACKAGES}
    if sample:
        drawn = {package: random.Random(seed).sample(names, sample) for package, names in drawn.items()}
    chosen = [name for names in drawn.values() for name in names] if sample else []
    mutmut("-c", "from mutmut.__main__ import cli; cli()", "run", f"--max-children={workers}", *chosen)
    for package, names in drawn.items():
        codes = verdicts(package)
        survivors = sorted(name for name in names if codes[name] not in FAILED | TIMED_OUT)
        share = 1 - len(survivors) / len(names)
        print(f"{package}: {share:.1%} caught of {len(names)} tried, out of {len(codes)}", *survivors, sep="\n  ")


if __name__ == "__main__":
    main()
