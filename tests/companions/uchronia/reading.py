from tests.driver import plain


def told(result):
    """Each step's sentence, with the ruling that it cites."""
    return [(plain(step), step.ruling) for step in result.steps]
