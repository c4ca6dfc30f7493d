"""The declarations of include/sudokit.h."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).resolve().parents[2] / "include" / "sudokit.h"
TEXT = PATH.read_text(encoding="utf-8")
CODE = re.sub(r"//.*", "", TEXT)


class Variable(NamedTuple):
    """A parameter or a field."""

    name: str
    base: str
    is_const: bool
    is_pointer: bool
    length: int | None

    @classmethod
    def parse(cls, declaration):
        pattern = r"\s*(const )?(\w+) (\*?)(\w+)(?:\[(\d+)\])?\s*"
        const, base, star, name, length = re.fullmatch(pattern, declaration).groups()
        return cls(name, base, bool(const), bool(star), length and int(length))

    @property
    def type(self):
        array = f"[{self.length}]" if self.length else ""
        return "const " * self.is_const + self.base + " *" * self.is_pointer + array


class Function(NamedTuple):
    returns: str
    parameters: list[Variable]
    comment: str


def functions():
    for comment, head, inside in re.findall(r"((?:^//.*\n)+)(\w[\w *]*)\(([^)]*)\);", TEXT, re.M):
        parameters = [Variable.parse(it) for it in inside.split(",") if it != "void"]
        head = Variable.parse(head)
        yield head.name, Function(head.type, parameters, re.sub(r"\s*// ?", " ", comment))


CONSTANTS = dict(re.findall(r"#define (SUDOKIT_\w+) (.+)", CODE))
ALIASES = {name: base for base, name in re.findall(r"typedef (\w+) (\w+);", CODE)}
STRUCTS = {
    name: [Variable.parse(field) for field in body.split(";")[:-1]]
    for body, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", CODE, re.DOTALL)
}
FUNCTIONS = dict(functions())

if unread := set(re.findall(r"(?i)\bsudokit\w+", CODE)).difference(
    CONSTANTS, ALIASES, STRUCTS, FUNCTIONS, ["SUDOKIT_H"]
):
    raise SyntaxError(f"{PATH} declares these in a way that is not understood: {unread}")
