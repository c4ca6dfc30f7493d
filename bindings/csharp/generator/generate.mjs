// Writes src/Generated from the C header. `make csharp-abi` runs it. The header's parser, and what
// its integers stand for, are shared with the JavaScript binding.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { readHeader } from "../../js/generator/header.js";
import { MEANINGS, meaningByPrefix, typeOf } from "../../js/generator/meanings.js";

const source = readFileSync(new URL("../../../include/sudokit.h", import.meta.url), "utf8");
export const header = readHeader(source);

// Sets are plural in C#, and Action and Event would collide with System's and Unity's.
const NAMES = {
  CAN: "Actions",
  VARIANT: "Variants",
  SudokitEvent: "GameEvent",
  SudokitKind: "PuzzleKind",
};
// Types that are written by hand take the place of these.
const INTERNAL = [
  "OPTION",
  "SETTING",
  "SudokitDifficulty",
  "SudokitLimits",
  "SudokitOptions",
  "SudokitSettings",
];

const SCALARS = {
  char: "byte",
  float: "float",
  size_t: "nuint",
  uint8_t: "byte",
  uint32_t: "uint",
  uint64_t: "ulong",
};

// The type and the value of the property that shows a field with one of these meanings.
const CONVERSIONS = {
  boolean: (field) => ["bool", `${field} != 0`],
  count: (field) => ["int", `Units.ToCount(${field})`],
  day: (field) => ["DateTime?", `Units.ToDay(${field})`],
  optional: (field, type) => [`${type}?`, `${field} == 0 ? null : ${field}`],
  time: (field) => ["TimeSpan", `Units.ToTime(${field})`],
};

const pascal = (name) => name.toLowerCase().replace(/(?:^|_)(.)/g, (_, it) => it.toUpperCase());
const camel = (name) => name.replace(/_(.)/g, (_, it) => it.toUpperCase());
const indent = (text) => text.replace(/^(?=[^#\n])/gm, "    ");
const block = (head, members, gap = "\n") => `${head}\n{\n${indent(members.join(gap))}\n}`;
const access = (name) => (INTERNAL.includes(name) ? "internal" : "public");
const enumName = (family) => NAMES[family] ?? typeOf(family).replace(/Flag$/, "Flags");
export const structName = (name) =>
  NAMES[name] ?? name.replace("Sudokit", INTERNAL.includes(name) ? "Native" : "");
const isStruct = (type) => header.structs.some(({ name }) => name === type);

function meaningOf(owner, { name, type }) {
  if (name.endsWith("_milliseconds")) return { kind: "time" };
  const { code } = MEANINGS[`${owner}.${name}`] ?? MEANINGS[name] ?? meaningByPrefix(name) ?? {};
  if (!code) return { kind: type === "uint32_t" ? "count" : "plain" };
  const family = code.match(/t\.(?:oneOf|someOf|flags)\(([A-Z]+)/)?.[1];
  return { family, kind: code.includes("orNull") ? "optional" : code.replace("t.", "") };
}

function typeFor(owner, variable) {
  if (isStruct(variable.type)) return structName(variable.type);
  if (header.handles.includes(variable.type)) return "ulong";
  if (!SCALARS[variable.type]) throw new Error(`${variable.type} is not a known type`);
  const { family, kind } = meaningOf(owner, variable);
  return family ? enumName(family) : kind === "digits" ? "DigitSet" : SCALARS[variable.type];
}

/** Says what a comment of the header says, without what only C needs. */
function doc(comment) {
  const text = comment
    .replace(/\s+/g, " ")
    .replace(/ Fields that say whether[^.]*\./, "")
    .replace(/ In SudokitInfo: no hint is shown\.|; `needed` says how much to offer/, "")
    .replace(/^1 if (.*), else 0/, "Whether $1")
    .replace(/(SUDOKIT_[A-Z]+) (constants|kind|reason|stage)\b/, "$1")
    .replace(/^(An? )?SUDOKIT_[A-Z]+(, or-ed together)?\./, "")
    .replace(/SUDOKIT_OPTION_(\w+)/g, (_, name) => `Options.${pascal(name)}`)
    .replace(/sudokit_reader_(\w+)/g, (_, name) => `Reader.${pascal(name)}`)
    .replace(/SUDOKIT_([A-Z]+)_(\w+)/g, (_, family, name) => `${enumName(family)}.${pascal(name)}`)
    .replace(/SUDOKIT_([A-Z]+)/g, (_, family) => enumName(family))
    .replace(/Sudokit[A-Z]\w+/g, (name) => structName(name))
    .replace(/sudokit_(\w+)/g, (_, name) => pascal(name))
    .replace(/[&<]/g, (symbol) => (symbol === "&" ? "&amp;" : "&lt;"))
    .replace(/`(\w+)`/g, (_, name) => `<c>${pascal(name)}</c>`)
    .trim();
  return text ? `/// <summary>${text}</summary>\n` : "";
}

function enumeration([family, constants]) {
  const isSet = Object.values(MEANINGS).some(({ code }) =>
    new RegExp(String.raw`(flags|someOf)\(${family}\b`).test(code),
  );
  const members = Object.entries(constants).map(([name, value]) => {
    const [, comment] = source.match(`((?://.*\n)*)#define SUDOKIT_${family}_${name} `);
    return `${doc(comment.replace(/^\/\//gm, ""))}${pascal(name)} = ${value},`;
  });
  const zero = isSet ? ["None = 0,"] : family === "ERROR" ? ["Ok = 0,"] : [];
  const head = `${access(family)} enum ${enumName(family)}`;
  return block(`${isSet ? "[Flags]\n" : ""}${head}`, [...zero, ...members]);
}

/** A result's fields are private, and each has a property, so that their layout is no promise. */
function field(owner, variable) {
  const { name, length, comment } = variable;
  const type = typeFor(owner, variable);
  if (length) {
    const constant = `${name}_length`;
    return `internal const int ${constant} = ${length};\ninternal fixed ${type} ${name}[${constant}];`;
  }
  if (name === "struct_size") return `private ${type} ${name};`;
  if (name === "reserved") return `private readonly ${type} ${name};`;
  if (INTERNAL.includes(owner)) return `internal ${type} ${name};`;
  const conversion = CONVERSIONS[meaningOf(owner, variable).kind];
  const [result, value] = conversion?.(name, type) ?? [type, name];
  const summary = doc(result.endsWith("?") ? comment.replace(", or 0", ", or null") : comment);
  const property = pascal(name).replace("Milliseconds", "Time");
  return `private readonly ${type} ${name};\n${summary}public readonly ${result} ${property} => ${value};`;
}

const equality = (type) => `
public static bool operator ==(${type} left, ${type} right) => left.Equals(right);
public static bool operator !=(${type} left, ${type} right) => !left.Equals(right);
public readonly bool Equals(${type} other) => Bytewise.Equal(this, other);
public override readonly bool Equals(object obj) => obj is ${type} other && Equals(other);
public override readonly int GetHashCode() => Bytewise.Hash(this);`;

function struct({ name, comment, fields }) {
  const type = structName(name);
  const members = fields.map((it) => field(name, it));
  const isSized = fields[0].name === "struct_size";
  // Options and limits come from their `_init` functions instead.
  if (isSized && !["SudokitLimits", "SudokitOptions"].includes(name)) {
    members.push(
      `\ninternal static ${type} Sized => new ${type} { struct_size = (uint)sizeof(${type}) };`,
    );
  }
  const head = `[StructLayout(LayoutKind.Sequential)]\n${access(name)} unsafe partial struct ${type}`;
  return INTERNAL.includes(name)
    ? block(head, members)
    : block(`${doc(comment)}${head} : IEquatable<${type}>`, [...members, equality(type)]);
}

/** An array is passed by pointer, and a single item by reference. Their counts are signed. */
function parameterType(owner, variable) {
  const { name, type, isConst, isPointer } = variable;
  if (!isPointer) return typeFor(owner, variable);
  const item = typeFor(owner, variable).replace(/^uint$/, "int");
  if (isStruct(type) && name !== "buffer") return `${isConst ? "in" : "ref"} ${item}`;
  const isArray = isConst || type === "uint8_t" || ["buffer", "needed", "counts"].includes(name);
  return isArray ? `${item}*` : `out ${item}`;
}

/** Counts are signed in C#, so a function that takes any has an overload to refuse negative ones. */
function call({ name: owner, parameters, returnsText }) {
  const list = parameters.map((it) => ({
    name: it.name === "event" ? "@event" : camel(it.name),
    type: parameterType(owner, it),
    isCount: !it.isPointer && meaningOf(owner, it).kind === "count",
  }));
  const head = `${returnsText ? "IntPtr" : "Status"} sudokit_${owner}`;
  const declared = (count) =>
    list.map(({ name, type, isCount }) => `${isCount ? count : type} ${name}`).join(", ");
  const external = (access) =>
    "[DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n" +
    `${access} static extern ${head}(${declared("uint")});`;
  if (!list.some((it) => it.isCount)) return external("internal");
  const passed = list.map(({ name, type, isCount }) =>
    isCount ? `Units.FromCount(${name}, nameof(${name}))` : (type.match(/^\w+ /) ?? "") + name,
  );
  return (
    `${external("private")}\n` +
    `internal static ${head}(${declared("int")}) =>\n    sudokit_${owner}(${passed.join(", ")});`
  );
}

const LIBRARY_NAME = `#if UNITY_IOS && !UNITY_EDITOR
private const string Name = "__Internal";
#else
private const string Name = "sudokit";
#endif`;

function file(name, namespaces, types) {
  const text = [
    "// Generated from sudokit.h by `make csharp-abi`. Do not edit.",
    namespaces.map((it) => `using ${it};`).join("\n"),
    block("namespace Sudokit", types, "\n\n"),
  ];
  return [new URL(`../src/Generated/${name}.cs`, import.meta.url), text.join("\n\n") + "\n"];
}

/** The text of each generated file, by its URL. */
export function generate() {
  const interop = ["System", "System.Runtime.InteropServices"];
  const calls = [LIBRARY_NAME, ...header.functions.map(call)];
  return new Map([
    file("Enums", ["System"], Object.entries(header.families).map(enumeration)),
    file("Structs", interop, header.structs.map(struct)),
    file("Native", interop, [block("internal static unsafe class Native", calls, "\n\n")]),
  ]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, text] of generate()) writeFileSync(file, text);
}
