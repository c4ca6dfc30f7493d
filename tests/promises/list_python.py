"""Prints a line for each thing in the Python package that a program can rely on.

A parameter's type is left out, since it may widen.
"""

import dataclasses
import enum
import inspect
from collections.abc import Callable, Iterator

import sudokit

SPECIAL = ["getitem", "setitem", "delitem", "iter", "next", "enter", "exit", "eq", "str"]
PROTOCOLS = {"_repr_svg_", *(f"__{name}__" for name in SPECIAL)}


def function_lines(name: str, function: Callable[..., object]) -> Iterator[str]:
    signature = inspect.signature(function)
    parameters = [it for it in signature.parameters.values() if it.name != "self"]
    required = [it.name for it in parameters if it.default is it.empty and "*" not in str(it)]
    returns = "" if name.endswith("__") else f" -> {signature.return_annotation}"
    yield f"{name}({', '.join(required)}){returns}"
    for place, it in enumerate(parameters):
        if it.kind is it.VAR_KEYWORD:
            yield f"{name} takes {it.annotation}"
        if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD):
            yield f"{name} argument {place} is {it.name}"
        if it.kind in (it.KEYWORD_ONLY, it.POSITIONAL_OR_KEYWORD):
            default = it.default.value if isinstance(it.default, enum.Enum) else it.default
            yield f"{name} keyword {it.name}" + ("" if default is it.empty else f" = {default!r}")


def member_lines(name: str, kind: type) -> Iterator[str]:
    ours = [base for base in kind.__mro__ if base.__module__.startswith("sudokit")]
    for base in ours:
        for field, annotation in getattr(base, "__annotations__", {}).items():
            if not field.startswith("_"):
                yield f"{name}.{field}: {annotation}"
    for member in {member for base in ours for member in vars(base)}:
        value, title = getattr(kind, member), f"{name}.{member}"
        if member in PROTOCOLS and value:
            yield title
        elif member.startswith("_") and member != "__init__":
            continue
        elif isinstance(value, property):
            yield f"{title}: {value.fget.__annotations__['return']}"
            if value.fset:
                yield f"{title} can be set"
        elif inspect.isroutine(value) and value.__qualname__ != "Result.__init__":
            yield from function_lines(title, value)


def class_lines(name: str, kind: type) -> Iterator[str]:
    known = (int, enum.Flag, str, Exception, ValueError, IndexError, sudokit.SudokitError)
    yield from (f"{name} extends {base.__name__}" for base in known if base in kind.__mro__[1:])
    if dataclasses.is_dataclass(kind):
        yield f"{name} is a dataclass"
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{key} = {it.value}" for key, it in kind.__members__.items())
    elif issubclass(kind, tuple):
        yield f"{name} is the tuple ({', '.join(kind._fields)})"
    elif issubclass(kind, dict):
        yield from (f"{name} has the key {key}" for key in kind.__annotations__)
        yield f"{name} needs {sorted(kind.__required_keys__)}"
    elif sudokit.SudokitError not in kind.__mro__[1:]:
        yield from member_lines(name, kind)


def package_lines() -> Iterator[str]:
    for name in sudokit.__all__:
        value = getattr(sudokit, name)
        if isinstance(value, type):
            yield f"class {name}"
            yield from class_lines(name, value)
        elif callable(value):
            yield from function_lines(name, value)
        else:
            yield f"{name} = {value!r}"


if __name__ == "__main__":
    print(*sorted(set(package_lines())), sep="\n")
