"""The original's examples, in its order. Where it prints a margin and no die, the die is the one that gives it."""

from exil_core.engine.examples import Example, examples_in
from exil_core.rules.examples import actions, aftermath, combat
from exil_core.rules.rulebook import Rulebook

EXAMPLES: dict[str, Example[Rulebook]] = examples_in(actions, combat, aftermath)
