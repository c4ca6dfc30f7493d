"""Prints the table that exports.h declares, so that the tests reach every function there is."""

import re

from header import ALIASES, CONSTANTS, FUNCTIONS, STRUCTS


def errors_of(name):
    """Those that the comment lists, some of them as "those of" another function."""
    listed = FUNCTIONS[name].comment.partition("Errors:")[2]
    errors = {f"SUDOKIT_ERROR_{word}" for word in re.findall(r"\w+", listed)} & CONSTANTS.keys()
    return errors.union(*map(errors_of, re.findall(r"those of (\w+)", listed)))


def describe(variable, size, offset="0"):
    is_handle = ALIASES.get(variable.base) == "uint64_t"
    flags = ", ".join(str(int(it)) for it in (variable.is_pointer, variable.is_const, is_handle))
    fields = f"{variable.base}_fields" if variable.base in STRUCTS else "NULL"
    return f'{{"{variable.name}", "{variable.base}", {flags}, {size}, {offset}, {fields}}}'


def print_variables(name, variables):
    print(f"static const Variable {name}[] = {{", *variables, "{0}};", sep="\n")


def print_fields(struct, fields):
    rows = [
        describe(it, f"sizeof(({struct} *)0)->{it.name}", f"offsetof({struct}, {it.name})") + ","
        for it in fields
    ]
    print_variables(f"{struct}_fields", rows)


def print_function(name, parameters):
    rows = [describe(it, f"sizeof({it.base})") + "," for it in parameters]
    print_variables(f"{name}_parameters", rows)
    arguments = ", ".join(
        f"({it.type}){'(uintptr_t)' * it.is_pointer}values[{i}]" for i, it in enumerate(parameters)
    )
    print(f"static SudokitStatus call_{name}(const uint64_t *values) {{")
    print(f"    return {name}({arguments});\n}}")


def main():
    # A function that takes nothing has nothing to refuse.
    exports = {name: it.parameters for name, it in FUNCTIONS.items() if it.parameters}
    print('#include "exports.h"')
    for struct, fields in STRUCTS.items():
        print_fields(struct, fields)
    for name, parameters in exports.items():
        print_function(name, parameters)
    print("const Export EXPORTS[] = {")
    for name in exports:
        errors = "".join(f" | UINT64_C(1) << {error}" for error in sorted(errors_of(name)))
        print(f'{{"{name}", call_{name}, {name}_parameters, 0{errors}}},')
    print(f"}};\nconst size_t EXPORT_COUNT = {len(exports)};")


if __name__ == "__main__":
    main()
