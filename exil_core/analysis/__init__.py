"""Forecasts built on the rules: duels, encounters and convalescences.

`__init__.pyi` lists the public names. Each is imported when first used, so only a page that needs NumPy waits for it.
"""

import lazy_loader

from exil_core.engine.arguments import public

_find, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__getattr__ = public(_find, globals())
