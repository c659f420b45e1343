"""Time everything, and print each ratio beside its target, worst first.

    python -m tests.benchmarks [SUITE...] [--all] [--seed N] [--page NAME]...

A ratio is ours over its peer, measured side by side, or over a stated budget. Each suite's module gives its method.
"""

import random
import sys
import time
import traceback
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module

from tests.benchmarks.measure import HEADER, Run

SUITES = ["duels", "functions", "growth", "commands", "controls", "table", "review", "seats", "pages", "languages"]


def arguments():
    parser = ArgumentParser("python -m tests.benchmarks", None, __doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--all", action="store_true", help="every page and every round, where the default samples")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="by default, the inputs are new")
    parser.add_argument("--page", action="append", default=[], help="only this page, such as regles/contact")
    options = parser.parse_args()
    for name in set(options.suites) - set(SUITES):
        parser.error(f"no suite named {name}")
    return options


def main():
    options, rows, broken = arguments(), [], []
    run = Run(options.seed, options.all, options.page)
    for name in options.suites or SUITES:
        print(f"\n{name}, seed {run.seed}\n{HEADER}", flush=True)
        start = time.perf_counter()
        try:
            for row in import_module(f"tests.benchmarks.{name}").rows(run):
                print(row, flush=True)
                rows.append(row._replace(what=f"{name}: {row.what}"))
        except Exception:  # The other suites are still worth their minutes.
            traceback.print_exc()
            broken.append(name)
        print(f"{name} took {time.perf_counter() - start:.0f} s", flush=True)
    print(f"\nWorst first, seed {run.seed}\n{HEADER}")
    print(*sorted(rows, key=lambda row: (row.strain, row.ratio), reverse=True), sep="\n")
    missed, aimed = sum(row.strain > 1 for row in rows), sum(row.target is not None for row in rows)
    print(f"\n{missed} of {aimed} targets missed")
    if broken:
        sys.exit(f"Did not finish: {', '.join(broken)}")


if __name__ == "__main__":
    main()
