"""mutmut's mutants of a source file, each applied to the function already loaded, so that none costs an import."""

import ast
import gc
from collections import defaultdict
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import libcst
from mutmut.mutation.file_mutation import create_mutations


class Mutant(NamedTuple):
    path: Path
    function: str
    source: str  # the changed function, inside its class if it has one
    line: int
    statement: range  # the lines that a test must reach to meet the change
    change: str

    @property
    def name(self):
        """Without the line, so that it outlives edits to the file."""
        return f"{self.function}: {self.change}"


def mutants(path):
    text = path.read_text("utf-8")
    tree = ast.parse(text)
    functions = dict(named_functions(tree))
    lines = text.splitlines(keepends=True)
    for decorator in (decorator for node in functions.values() for decorator in node.decorator_list):
        for line in range(decorator.lineno - 1, decorator.end_lineno):
            lines[line] = "\n"  # mutmut leaves decorated functions alone
    owners = {line: name for name, node in functions.items() for line in lines_of(node)}
    statements = {
        line: lines_of(node) for node in ast.walk(tree) if isinstance(node, ast.stmt) for line in lines_of(node)
    }
    module, mutations, *_ = create_mutations(str(path), "".join(lines))
    for mutation in mutations:
        if not isinstance(mutation.contained_by_top_level_function, libcst.FunctionDef):
            continue
        span = mutation.source_span
        name = owners[span.start_line]
        node = functions[name]
        before = "".join(lines[node.lineno - 1 : span.start_line - 1]) + lines[span.start_line - 1][: span.start_column]
        after = lines[span.end_line - 1][span.end_column :] + "".join(lines[span.end_line : node.end_lineno])
        changed = module.code_for_node(mutation.mutated_node).replace("\n", "\n" + " " * span.start_column)
        source = before + changed + after
        change = difference("".join(lines[node.lineno - 1 : node.end_lineno]), source)
        header = f"class {name.partition('.')[0]}:\n" * ("." in name)
        yield Mutant(path, name, header + source, span.start_line, statements[span.start_line], change)


def named_functions(tree, prefix=""):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef) and not prefix:
            yield from named_functions(node, f"{node.name}.")


def lines_of(node):
    return range(node.lineno, node.end_lineno + 1)


def difference(old, new, context=4):
    old, new = old.split(), new.split()
    start = shared_words(old, new)
    end = shared_words(old[start:][::-1], new[start:][::-1])
    removed, added = (" ".join(words[start : len(words) - end]) for words in (old, new))
    return " ".join([*old[:start][-context:], f"⟦{removed} → {added}⟧", *old[len(old) - end :][:context]])


def shared_words(old, new):
    pairs = list(zip(old, new, strict=False))
    return next((place for place, (one, other) in enumerate(pairs) if one != other), len(pairs))


@cache
def loaded_functions():
    """Found by the collector, since caches, properties and registries hide them."""
    found = defaultdict(list)
    for function in (thing for thing in gc.get_objects() if type(thing) is FunctionType):
        found[function.__code__.co_filename, function.__code__.co_qualname].append(function)
    return dict(found)


def apply(mutant):
    tree = ast.parse(mutant.source)
    code = compile(tree, mutant.path, "exec", dont_inherit=True)
    for name in mutant.function.split("."):
        code = next(inner for inner in code.co_consts if isinstance(inner, CodeType) and inner.co_name == name)
    [(_, node)] = named_functions(tree)
    [function] = loaded_functions()[str(mutant.path), mutant.function]
    function.__code__ = code
    function.__defaults__ = tuple(map(default, node.args.defaults, function.__defaults__ or ()))
    for argument, written in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True):
        if written:
            function.__kwdefaults__[argument.arg] = default(written, function.__kwdefaults__[argument.arg])


def default(written, loaded):
    return written.value if isinstance(written, ast.Constant) else loaded  # mutmut changes no other kind
