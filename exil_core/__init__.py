"""The rules of Exil, as functions that roll, explain themselves and give exact odds.

`__init__.pyi` lists the public names. Each is imported when first used, so another game loads none of Exil's rules.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
