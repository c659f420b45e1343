"""Spares the suite work that tests nothing."""

import gc
import os
import sys

# Some images turn Python's bytecode cache off: each of the suite's kernels and servers would compile Exil again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# By default, a fifth of the time spent driving panels goes to looking for garbage.
gc.set_threshold(100_000)
