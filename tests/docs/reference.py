"""Prints docs/reference.md: the header's own comments, set as a page."""

import re

from manual import ROOT, anchor

INTRODUCTION = """# Reference

Every call, struct and constant of the C ABI, on which the other hosts are built. `make header`
writes this page from [`sudokit.h`](../include/sudokit.h), whose version is in `SUDOKIT_VERSION`.
Under "Errors", statuses are named without `SUDOKIT_ERROR_`.
"""
# Some comment lines, and the declaration that they are about.
ITEM = re.compile(r"((?:^ *// .*\n)*)^ *(#define .*|typedef struct \{[^}]*\}.*|\w[^;]*;)", re.M)
NAME = re.compile(r"\b(?:sudokit_|SUDOKIT_|Sudokit)\w+")


def prose(comment):
    text = " ".join(line.strip().removeprefix("// ") for line in comment.splitlines())
    return NAME.sub(r"`\g<0>`", text).replace("*", r"\*")


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def conventions(preamble):
    found = re.findall(r"^// (\w+) {2,}(.*(?:\n// {3,}.*)*)", preamble, re.M)
    rows = [[topic, prose(re.sub(r"// +", "", text))] for topic, text in found]
    return table(["Topic", "Convention"], rows)


def struct(comment, declaration):
    body, name = re.fullmatch(r"typedef struct \{\n(.*)\} (\w+);", declaration, re.S).groups()
    rows = [[f"`{field[:-1]}`", prose(about)] for about, field in ITEM.findall(body)]
    return [f"**`{name}`**<br>{prose(comment)}", table(["Field", "Meaning"], rows)]


def function(comment, declaration):
    result, name, parameters = re.fullmatch(r"(.*?)(\w+)(\(.*);", declaration, re.S).groups()
    parameters = " ".join(parameters.split())
    return [f"`{result.strip()}` **`{name}`**`{parameters}`<br>{prose(comment)}"]


def definition(comment, declaration):
    _, first, second = declaration.rstrip(";").split()
    name, value = (first, second) if declaration.startswith("#") else (second, f"`{first}`")
    return [f"`{name}`", value, prose(comment)]


def section(title, text):
    rows, parts = [], []
    for comment, declaration in ITEM.findall(text):
        if "{" in declaration:
            parts += struct(comment, declaration)
        elif "(" in declaration:
            parts += function(comment, declaration)
        else:
            rows.append(definition(comment, declaration))
    return [f"## {title}", *([table(["Name", "Is", "Meaning"], rows)] if rows else []), *parts]


def page():
    header = (ROOT / "include" / "sudokit.h").read_text(encoding="utf-8")
    preamble, *rest = re.split(r"^// ==== (.*?) =+$", header, flags=re.M)
    titles = rest[::2]
    contents = " ·\n".join(f"[{title}](#{anchor(title)})" for title in titles)
    parts = [INTRODUCTION.rstrip(), contents, "## Conventions", conventions(preamble)]
    for title, text in zip(titles, rest[1::2]):
        parts += section(title, text.split("#ifdef __cplusplus")[0])
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    print(page(), end="")
