"""Prints the C ABI, once the library is seen to match the header: list_c.py LIBRARY.

It needs tests/c on PYTHONPATH.
"""

import os
import shlex
import subprocess
import sys

from header import ALIASES, CONSTANTS, FUNCTIONS, PATH, STRUCTS

SIZES = {"char": 1, "uint8_t": 1, "int32_t": 4, "uint32_t": 4, "float": 4, "uint64_t": 8}


def check_exports(library):
    command = ["nm", "-gU"] if sys.platform == "darwin" else ["nm", "-D", "--defined-only"]
    symbols = subprocess.check_output([*command, library], text=True).splitlines()
    exports = {line.split()[-1].removeprefix("_") for line in symbols}
    if strays := exports ^ FUNCTIONS.keys():
        sys.exit(f"only one of the library and the header has {sorted(strays)}")


def check_there_is_no_padding():
    """So each field follows the last on every platform, and so will any new one."""
    compiler = shlex.split(os.environ.get("CC", "cc"))
    subprocess.run([*compiler, "-fsyntax-only", "-Werror=padded", "-x", "c", PATH], check=True)


def main(library):
    check_exports(library)
    check_there_is_no_padding()
    for name, base in ALIASES.items():
        print(f"{name} is {base}")
    for name, value in CONSTANTS.items():
        print(name if name == "SUDOKIT_VERSION" else f"{name} = {value}")
    for name, function in FUNCTIONS.items():
        print(f"{name}({', '.join(it.type for it in function.parameters)}) -> {function.returns}")
    for name, fields in STRUCTS.items():
        offset = 0
        for field in fields:
            print(f"{name} at {offset:3}: {field.type} {field.name}")
            offset += SIZES[ALIASES.get(field.base, field.base)] * (field.length or 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
