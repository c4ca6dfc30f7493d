"""The Java binding's enums and structs, its raw layer, and the same calls in Java's own types."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass
from html import escape

from ..description import (
    Constant,
    Description,
    Family,
    Files,
    Function,
    Meaning,
    Role,
    Struct,
    Variable,
)
from . import NOTICE, camel

# As in C#. A class that is written by hand takes the plain name of the last.
NAMES = {
    "SudokitEvent": "GameEvent",
    "SudokitKind": "PuzzleKind",
    "SudokitDifficulty": "RawDifficulty",
}
NOT_PUBLIC = ("Constraint", "RawDifficulty")
# Each of these flags is a boolean property of the struct that holds it.
SWITCHES = ("OPTION", "SETTING")
SCALARS = {
    "char": "byte",
    "float": "float",
    "size_t": "Size",
    "uint8_t": "byte",
    "uint32_t": "int",
    "uint64_t": "long",
}
IMPORTS = (
    "com.sun.jna.Native",
    "com.sun.jna.Pointer",
    "java.nio.ByteBuffer",
    "java.time.Duration",
    "java.time.LocalDate",
    "java.util.Collection",
    "java.util.List",
    "java.util.Set",
    "org.jetbrains.annotations.NotNull",
    "org.jetbrains.annotations.Nullable",
    "sudokit.CTypes.Id",
    "sudokit.CTypes.Size",
)


@dataclass(frozen=True)
class Conversion:
    """A Java type, and the expressions that turn a number into it and back."""

    type: str
    from_c: str = "{0}"
    to_c: str = "{0}"

    @property
    def annotated(self) -> str:
        is_object = self.type[0].isupper() or self.type.endswith("[]")
        return f"@NotNull {self.type}" if is_object else self.type


CONVERSIONS = {
    Meaning.BOOLEAN: Conversion("boolean", "{0} != 0", "{0} ? 1 : 0"),
    Meaning.CEILING: Conversion("long", "Units.toCeiling({0})", 'Units.fromCeiling({0}, "{0}")'),
    Meaning.COUNT: Conversion("int", "Units.toCount({0})", 'Units.fromCount({0}, "{0}")'),
    Meaning.DAY: Conversion("LocalDate", "Units.toDay({0})", "Units.fromDay({0})"),
    Meaning.DIGIT_SET: Conversion("DigitSet", "new DigitSet({0})"),
    Meaning.MILLISECONDS: Conversion("Duration", "Units.toTime({0})", "Units.fromTime({0})"),
    Meaning.TENTHS: Conversion("double", "{0} / 10.0", "Units.fromRating({0})"),
}


def files(abi: Description) -> Files:
    families = [it for it in abi.families.values() if it.prefix not in SWITCHES]
    types = {
        **{it.name: enum(abi, it) for it in families},
        **{class_name(it.name): struct(abi, it) for it in abi.structs.values()},
        "Raw": raw_layer(abi),
        "Calls": typed_layer(abi),
    }
    return {f"bindings/java/generated/sudokit/{name}.java": file(it) for name, it in types.items()}


def file(type: str) -> str:
    code = re.sub(r"/\*\*.*?\*/", "", type, flags=re.DOTALL)
    used = [it for it in IMPORTS if re.search(rf"\b{it.rpartition('.')[2]}\b", code)]
    imports = "".join(f"import {it};\n" for it in used) + "\n" * bool(used)
    return f"// {NOTICE}\n\npackage sudokit;\n\n{imports}{type}\n"


def block(head: str, *members: str, gap: str = "\n") -> str:
    return f"{head} {{\n{textwrap.indent(gap.join(members), '    ')}\n}}"


def class_name(name: str) -> str:
    return NAMES.get(name, name.removeprefix("Sudokit"))


def conversion(abi: Description, variable: Variable) -> Conversion:
    if not variable.family:
        return CONVERSIONS.get(variable.meaning) or Conversion(SCALARS[variable.type])
    name = abi.families[variable.family].name
    if variable.meaning is Meaning.FLAGS:
        return Conversion(f"Set<{name}>", f"Units.toSet({name}.class, {{0}})", "Units.fromSet({0})")
    return Conversion(name, f"Units.toEnum({name}.values(), {{0}})", "{0}.getValue()")


def enum(abi: Description, family: Family) -> str:
    constants = [f"{doc(abi, it.comment)}{it.name}({it.value})" for it in family.constants]
    return block(
        f"{doc(abi, family.comment)}public enum {family.name} implements Constant",
        ",\n".join(constants) + ";",
        "private final int value;",
        block(f"{family.name}(int value)", "this.value = value;"),
        block("@Override\npublic int getValue()", "return value;"),
        gap="\n\n",
    )


def struct(abi: Description, struct: Struct) -> str:
    """A struct with an `_init` function is an input, and has setters."""
    name = class_name(struct.name)
    access = "" if name in NOT_PUBLIC else "public "
    init = abi.functions.get(f"{name.lower()}_init")
    fields = [it for it in struct.fields if it.name not in ("struct_size", "reserved")]
    members = [f"static final int SIZE = {struct.size};"]
    members += [f"private {class_name(it.type)} {it.name};" for it in fields if is_handle(it)]
    if init:
        defaults = block(f"{access}{name}()", f"this(Buffers.defaults(SIZE, Raw::{init.symbol}));")
        members.append(f"/** Starts with the defaults. */\n{defaults}")
    members.append(block(f"{name}(ByteBuffer bytes)", "super(bytes);"))

    shown = []
    for it in (it for field in fields for it in properties(abi, struct, field)):
        members.append(doc(abi, it.comment) + it.getter)
        if init:
            members.append(doc(abi, it.comment) + it.setter(name))
        shown.append(f'"{it.name}=" + {it.getter_name}()')
    members += [indexed(abi, it) for it in fields if it.length and it.type != "char"]
    listed = ",\n".join(f"        {it}" for it in shown)
    text = f'return describe(\n        "{name}",\n{listed});'
    members.append(block("@Override\npublic @NotNull String toString()", text))
    head = f"{doc(abi, struct.comment)}{access}final class {name} extends Struct"
    return block(head, *members, gap="\n\n")


@dataclass(frozen=True)
class Property:
    name: str
    type: str
    comment: str
    read: str
    write: list[str]

    @property
    def getter_name(self) -> str:
        """Kotlin sees a property only in a method whose name starts with `get` or `is`."""
        return self.name if re.match("is[A-Z]", self.name) else f"get{self.capitalised}"

    @property
    def capitalised(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def getter(self) -> str:
        return block(f"public {self.type} {self.getter_name}()", f"return {self.read};")

    def setter(self, owner: str) -> str:
        head = f"public @NotNull {owner} set{self.capitalised}({self.type} {self.name})"
        return block(head, *(f"{it};" for it in self.write), "return this;")


def is_handle(variable: Variable) -> bool:
    return variable.meaning is Meaning.HANDLE


def properties(abi: Description, owner: Struct, field: Variable) -> list[Property]:
    at, comment = field.offset, field.comment
    name = camel(field.name.replace("milliseconds", "time").removesuffix("_tenths"))
    if field.family in SWITCHES:
        flags = abi.families[field.family].constants
        return [switch(at, flag) for flag in flags if flag.name != "SEEDED"]
    if field.type == "char":
        place = f"{at}, {field.length}"
        write = [f"putText({place}, {name})"]
        return [Property(name, "@NotNull String", comment, f"text({place})", write)]
    if field.length:
        return []
    if field.meaning is Meaning.SEED and owner.name == "SudokitOptions":
        return [optional_seed(abi, field)]
    if is_handle(field):
        write = [f"putHandle({at}, {name})", f"this.{name} = {name}"]
        type = f"@Nullable {class_name(field.type)}"
        return [Property(name, type, comment.replace(", or 0", ", or null"), name, write)]

    scalar, java = SCALARS[field.type].title(), conversion(abi, field)
    number = f"bytes.get{scalar}({at})"
    type, read, written = java.annotated, java.from_c.format(number), java.to_c.format(name)
    if field.meaning is Meaning.OPTIONAL_CONSTANT or field.name == "daily":
        type, comment = f"@Nullable {java.type}", comment.replace(", or 0", ", or null")
        read, written = f"{number} == 0 ? null : {read}", f"{name} == null ? 0 : {written}"
    return [Property(name, type, comment, read, [f"bytes.put{scalar}({at}, {written})"])]


def switch(offset: int, flag: Constant) -> Property:
    name, place = camel(flag.name), f"{offset}, {flag.value}"
    return Property(
        name, "boolean", flag.comment, f"hasFlag({place})", [f"putFlag({place}, {name})"]
    )


def optional_seed(abi: Description, field: Variable) -> Property:
    """Null takes the place of the flag SEEDED, so that 0 is a seed like any other."""
    (flags,) = (it for it in abi.structs["SudokitOptions"].fields if it.family == "OPTION")
    (seeded,) = (it for it in abi.families["OPTION"].constants if it.name == "SEEDED")
    place = f"{flags.offset}, {seeded.value}"
    return Property(
        "seed",
        "@Nullable Long",
        "The same seed gives the same puzzle. Null draws a fresh one.",
        f"hasFlag({place}) ? bytes.getLong({field.offset}) : null",
        [
            f"bytes.putLong({field.offset}, seed == null ? 0 : seed)",
            f"putFlag({place}, seed != null)",
        ],
    )


def indexed(abi: Description, field: Variable) -> str:
    """The method that reads an array of counts, by a constant or else by a digit."""
    if field.family:
        parameter, index = f"@NotNull {abi.families[field.family].name} which", "which.getValue()"
    else:
        parameter, index = "int digit", "Units.indexOfDigit(digit, getSize())"
    head = f"{doc(abi, field.comment)}public int {camel(field.name)}({parameter})"
    return block(head, f"return bytes.getInt({field.offset} + Integer.BYTES * {index});")


def raw_layer(abi: Description) -> str:
    def declare(function: Function) -> str:
        parameters = ", ".join(
            f"{raw_type(abi, it)} {camel(it.name)}" for it in function.parameters
        )
        result = "Pointer" if function.returns_text else "int"
        return f"static native {result} {function.symbol}({parameters});"

    return block(
        "/** The functions of the header. */\nfinal class Raw",
        block("static", 'Native.register(Raw.class, "sudokit");'),
        "private Raw() {}",
        *map(declare, abi.functions.values()),
        gap="\n\n",
    )


def raw_type(abi: Description, parameter: Variable) -> str:
    if parameter.type in abi.structs or parameter.role in (Role.BUFFER, Role.NEEDED):
        return "Pointer"
    if is_handle(parameter):
        return "long[]" if parameter.is_pointer else "Id"
    return SCALARS[parameter.type] + "[]" * parameter.is_pointer


def typed_layer(abi: Description) -> str:
    return block(
        "/** The same functions, which take Java's types, return their output, and throw. */\n"
        "final class Calls",
        "private Calls() {}",
        *(typed_call(abi, it) for it in abi.functions.values() if is_regular(it)),
        gap="\n\n",
    )


def is_regular(function: Function) -> bool:
    """The few others are called by hand, or by a struct or a handle."""
    roles = [it.role for it in function.parameters]
    return not (
        function.returns_text
        or function.name.endswith(("_init", "destroy"))
        or Role.ARRAY in roles
        or roles.count(Role.OUT) + roles.count(Role.BUFFER) > 1
    )


def typed_call(abi: Description, function: Function) -> str:
    output = next((it for it in function.parameters if it.role in (Role.OUT, Role.BUFFER)), None)
    declared: list[str] = []
    passed: list[str] = []
    for it in function.parameters:
        name = camel(it.name)
        if it.role is Role.LENGTH:
            passed.append(f"new Size({declared[-1].split()[-1]}.length)")
        elif it.role is Role.ITEM_SIZE and output:
            passed.append(f"new Size({class_name(output.type)}.SIZE)")
        elif it.role in (Role.VALUE, Role.STRUCT_IN, Role.ITEMS_IN):
            java = input_conversion(abi, it)
            declared.append(f"{java.type} {name}")
            passed.append(java.to_c.format(name))
        else:
            passed.append(name)
    result, body = with_output(abi, output, f"Raw.{function.symbol}({', '.join(passed)})")
    return block(f"static {result} {camel(function.name)}({', '.join(declared)})", body)


def input_conversion(abi: Description, parameter: Variable) -> Conversion:
    if is_handle(parameter):
        return Conversion("Handle", to_c="{0}.id")
    if parameter.role is Role.STRUCT_IN:
        return Conversion(class_name(parameter.type), to_c="{0}.toPointer()")
    if parameter.role is Role.ITEMS_IN and parameter.meaning is Meaning.COUNT:
        return Conversion("int[]", to_c='Units.fromCounts({0}, "{0}")')
    if parameter.role is Role.ITEMS_IN:
        return Conversion("byte[]")
    if parameter.meaning is Meaning.FLAGS:
        flag = abi.families[parameter.family].name
        return Conversion(f"Collection<{flag}>", to_c="Units.fromSet({0})")
    if parameter.type == "size_t":
        return Conversion("int", to_c='new Size(Units.fromCount({0}, "{0}"))')
    return conversion(abi, parameter)


def with_output(abi: Description, output: Variable | None, call: str) -> tuple[str, str]:
    """The type that a call returns, and the statement that makes it."""
    if output is None:
        return "void", f"SudokitException.check({call});"
    is_list = output.role is Role.BUFFER
    arguments = "(buffer, capacity, needed)" if is_list else camel(output.name)
    fill = f"{arguments} ->\n        {call}"
    if output.type in abi.structs:
        name = class_name(output.type)
        result, reader = (f"List<{name}>", "structs") if is_list else (name, "struct")
        return result, f"return Buffers.{reader}({name}.SIZE, {name}::new, {fill});"
    if is_list:
        readers = {"char": "text", "uint8_t": "bytes", "uint32_t": "ints"}
        result = "String" if output.type == "char" else f"{SCALARS[output.type]}[]"
        return result, f"return Buffers.{readers[output.type]}({fill});"
    if is_handle(output):
        return "long", f"return Buffers.oneLong({fill});"
    java, number = conversion(abi, output), f"Buffers.one{SCALARS[output.type].title()}({fill})"
    return java.type, f"return {java.from_c.format(number)};"


def doc(abi: Description, comment: str) -> str:
    """Says what a comment of the header says, in the words of the binding."""

    def constant(match: re.Match[str]) -> str:
        if match[1] in SWITCHES:
            return f"`{match[2].lower()}`"
        return abi.families[match[1]].name + (f".{match[2]}" if match[2] else "")

    # These speak of what only C has.
    text = re.sub(
        r" (Fields that say whether|In SudokitInfo it|Set `struct_size`|Digit d is at)[^.]*\.",
        "",
        comment,
    )
    text = re.sub(r"; `needed` says how much to offer| NULs follow the last\.", "", text)
    text = re.sub(r"^(An? )?SUDOKIT_[A-Z]+( constants?)?(, or-ed together)?\.", "", text)
    text = re.sub(r"^1 if (.*), else 0", r"Whether \1", text)
    text = re.sub(r"^A (?=SUDOKIT_)", "The ", text.replace(", or-ed together", ""))
    text = text.replace(", times ten: 42 for 4.2", ", as in 4.2").replace(", times ten", "")
    text = text.replace("0 to 200", "0 to 20").replace("UINT64_MAX", "Long.MAX_VALUE")
    text = re.sub(r"SUDOKIT_([A-Z]+)(?:_(\w+))?", constant, text)
    text = re.sub(r"Sudokit[A-Z]\w+", lambda it: class_name(it[0]), text)
    text = re.sub(r"sudokit_(?:reader_|review_(?=\w)|statistics_)?(\w+)", r"`\1`", text)
    text = re.sub(r"`(\w+)`", lambda it: f"{{@code {camel(it[1])}}}", escape(text, quote=False))
    lines = textwrap.wrap(text.strip(), 92, break_on_hyphens=False)
    if len(lines) > 1:
        return "/**\n" + "".join(f" * {it}\n" for it in lines) + " */\n"
    return f"/** {lines[0]} */\n" if lines else ""
