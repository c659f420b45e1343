"""Finding the marked sentences in Python and in Jinja templates."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import Environment, nodes

_MARKERS = {"_": 1, "Text": 1, "plural": 2, "phrase": 1}  # with the number of sentences that each takes


class Marked(NamedTuple):
    """`kind` is "code", "plural" or a phrase's context. `fields` says what the code puts in each field."""

    kind: str
    french: str
    plural: str
    fields: dict[str, str]


def in_python(source: str) -> list[Marked]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    calls.sort(key=lambda call: (call.lineno, call.col_offset))
    return [marked for call in calls for marked in _python_call(call)]


def in_template(source: str) -> list[Marked]:
    found = []
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _MARKERS:
            texts = [argument.value for argument in call.args if isinstance(argument, nodes.Const)]
            found += _marked(call.node.name, [text for text in texts if isinstance(text, str)], {})
    return found


def _python_call(call: ast.Call) -> Iterator[Marked]:
    if not isinstance(call.func, ast.Name) or call.func.id not in _MARKERS or not call.args:
        return
    fields = {keyword.arg: ast.unparse(keyword.value)[:50] for keyword in call.keywords if keyword.arg}
    others = [text for argument in call.args[1:2] for text in _literals(argument)]
    if call.func.id == "phrase" and len(call.args) > 1 and not others:
        return
    for first in _literals(call.args[0]):
        yield from _marked(call.func.id, [first, *others], fields)


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _marked(marker: str, texts: list[str], fields: dict[str, str]) -> list[Marked]:
    if len(texts) < _MARKERS[marker]:
        return []
    if marker == "phrase":
        return [Marked([*texts, "name"][1], texts[0], "", {})]
    return [
        Marked("plural", texts[0], texts[1], fields) if marker == "plural" else Marked("code", texts[0], "", fields)
    ]
