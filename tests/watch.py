"""What must hold of every rule, checked while any test of the rules runs.

Each sentence and record has its values, each step cites a real chapter and ruling, each die and each refusal is named,
and no rule falls back on the book's own reading by forgetting to pass on the table's house rules.
"""

import inspect
import sys
from dataclasses import is_dataclass
from functools import cache, wraps
from string import Formatter

import pytest

from exil_core.engine import errors
from exil_core.engine.dice import Dice
from exil_core.engine.examples import Finding
from exil_core.engine.exercises import Misreading
from exil_core.engine.house_rules import HouseRules
from exil_core.engine.trace import Step
from exil_core.text import Text
from exil_widgets.contents import read_book
from tests.games import FOLDERS, MODULES

CHAPTERS = {name.rpartition("/")[2] for name in read_book().pages}
RULINGS = {None, *(key for folder in FOLDERS.values() for key in folder.rulings)}
RULE_MODULES = {module.__name__ for module in MODULES}


@cache
def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def is_whole(text):
    return isinstance(text, Text) and all(text.fields.get(name) is not None for name in placeholders(text.template))


def check_sentence(kind, template, fields):
    """A sentence with no value at all may be given them later."""
    missing = {name for name in placeholders(template) if fields.get(name) is None}
    assert not (fields and missing), f"{missing} missing from: {template}"


def check_step(kind, text, chapter, ruling=None):
    assert is_whole(text) and chapter in CHAPTERS and ruling in RULINGS, (text, chapter, ruling)


def check_refusal(error, message):
    assert is_whole(message), message


def check_die(dice, purpose, sides, cuts=None):
    assert purpose == "" or is_whole(purpose), purpose  # tests throw nameless dice


def check_guard(value, what, *bounds):
    assert what, "A refusal would not name its cause"


def check_rules_are_passed_on(function, place):
    def check(*arguments, **named):
        if len(arguments) <= place and "rules" not in named:
            caller = sys._getframe(2)
            forgotten = caller.f_globals["__name__"] in RULE_MODULES and "__post_init__" not in caller.f_code.co_name
            assert not forgotten, f"{caller.f_code.co_name} calls {function.__name__} without the house rules"

    return check


def check_record_is_filled(kind):
    fields = inspect.signature(kind).parameters.values()
    needed = [(place, field.name) for place, field in enumerate(fields, 1) if not admits_none(field.annotation)]

    def check(*arguments, **named):
        for place, name in needed:
            if (arguments[place] if place < len(arguments) else named.get(name, "default")) is None:
                assert sys._getframe(2).f_globals["__name__"] not in RULE_MODULES, f"{kind.__name__}.{name} is None"

    return check


def admits_none(annotation):
    return any(word in str(annotation) for word in ("None", "Optional", "object", "Any"))


def checked(function, check):
    @wraps(function)
    def call(*arguments, **named):
        check(*arguments, **named)
        return function(*arguments, **named)

    return call


def functions_with_default_rules(owner):
    for name, member in vars(owner).items():
        if inspect.isfunction(inspect.unwrap(member)) and not isinstance(member, classmethod | staticmethod):
            parameters = inspect.signature(member).parameters
            if (rules := parameters.get("rules")) and isinstance(rules.default, HouseRules):
                place = sys.maxsize if rules.kind is rules.KEYWORD_ONLY else list(parameters).index("rules")
                yield owner, name, check_rules_are_passed_on(member, place)


def checks():
    yield Text, "__new__", check_sentence
    yield Step, "__new__", check_step
    yield from ((kind, "__new__", check_record_is_filled(kind)) for kind in (Misreading, Finding))
    yield errors.ExilError, "__init__", check_refusal
    yield from ((kind, "roll", check_die) for kind in Dice.__subclasses__())
    for module in MODULES:
        yield from functions_with_default_rules(module)
        for name, member in vars(module).items():
            if inspect.isclass(member) and member.__module__ == module.__name__:
                yield from functions_with_default_rules(member)
                if is_dataclass(member) or "_fields" in vars(member):
                    yield member, "__init__" if is_dataclass(member) else "__new__", check_record_is_filled(member)
            elif any(member is guard for guard in (errors.whole, errors.real, errors.one_of)):
                yield module, name, check_guard


CHECKED = [(owner, name, checked(getattr(owner, name), check)) for owner, name, check in checks()]


@pytest.fixture(autouse=True, scope="module")
def watch():
    with pytest.MonkeyPatch.context() as patch:
        for replacement in CHECKED:
            patch.setattr(*replacement)
        yield
