"""Every game's package and data, found by walking them."""

import importlib
import pkgutil

from exil_core import companions

PACKAGES = [
    "exil_core.rules",
    *(game.name for game in pkgutil.iter_modules(companions.__path__, "exil_core.companions.") if game.ispkg),
]
FOLDERS = {package.rpartition(".")[2]: importlib.import_module(f"{package}.folder").DATA for package in PACKAGES}
MODULES = [
    importlib.import_module(found.name)
    for package in PACKAGES
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}.")
]
