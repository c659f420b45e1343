from tests.watch import watch  # noqa: F401
