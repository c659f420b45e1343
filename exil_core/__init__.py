"""The rules of Exil, as functions that roll, explain themselves and give exact odds.

`__init__.pyi` lists the public names. Each is imported when first used, so another game loads none of Exil's rules.
"""

import lazy_loader

from exil_core.engine.arguments import public

_find, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__getattr__ = public(_find, globals())
