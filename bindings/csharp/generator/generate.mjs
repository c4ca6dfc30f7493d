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
  SudokitLimits: "NativeLimits",
  SudokitOptions: "NativeOptions",
  SudokitResults: "GameRecord",
};
// The classes have properties and parameters in place of these.
const INTERNAL = ["OPTION", "READER", "SudokitLimits", "SudokitOptions"];
const WRITABLE = ["SudokitSettings"];

// Counts and indices are signed, as everywhere in C#. To the engine a negative one is too large.
const SCALARS = {
  char: "byte",
  float: "float",
  size_t: "nuint",
  uint8_t: "byte",
  uint32_t: "int",
  uint64_t: "ulong",
};

// A field with one of these meanings is read through a property.
const CONVERSIONS = {
  boolean: (field) => ["bool", pascal(field), `${field} != 0`],
  day: (field) => ["DateTime?", pascal(field), `Units.ToDay(${field})`],
  tenths: (field) => ["double", pascal(field).replace("Tenths", ""), `${field} / 10.0`],
  time: (field) => [
    "TimeSpan",
    pascal(field).replace("Milliseconds", "Time"),
    `Units.ToTime(${field})`,
  ],
};

const pascal = (name) => name.toLowerCase().replace(/(?:^|_)(.)/g, (_, it) => it.toUpperCase());
const indent = (text) => text.replace(/^(?=[^#\n])/gm, "    ");
const block = (head, members, gap = "\n") => `${head}\n{\n${indent(members.join(gap))}\n}`;
const access = (name) => (INTERNAL.includes(name) ? "internal" : "public");
const enumName = (family) => NAMES[family] ?? typeOf(family).replace(/Flag$/, "Flags");
export const structName = (name) => NAMES[name] ?? name.replace("Sudokit", "");
const isStruct = (type) => header.structs.some(({ name }) => name === type);

function meaningOf(owner, { name, comment }) {
  if (comment?.startsWith("Whether")) return { kind: "boolean" };
  if (name.endsWith("_milliseconds")) return { kind: "time" };
  const { code = "" } =
    MEANINGS[`${owner}.${name}`] ?? MEANINGS[name] ?? meaningByPrefix(name) ?? {};
  const family = code.match(/t\.(?:oneOf|someOf|flags)\(([A-Z]+)/)?.[1];
  return { family, kind: code.replace("t.", "") };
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
    .replace(/ (Begin with|Fields that say whether)[^.]*\./, "")
    .replace(/^(An? )?SUDOKIT_[A-Z]+( constants?)?(, or-ed together)?\./, "")
    .replace(/SUDOKIT_OPTION_(\w+)/g, (_, name) => `Options.${pascal(name)}`)
    .replace(/SUDOKIT_READER_(\w+)/g, (_, name) => `Reader.${pascal(name)}`)
    .replace(/SUDOKIT_([A-Z]+)_(\w+)/g, (_, family, name) => `${enumName(family)}.${pascal(name)}`)
    .replace(/SUDOKIT_([A-Z]+)/g, (_, family) => enumName(family))
    .replace(/Sudokit[A-Z]\w+/g, (name) => structName(name).replace("Native", ""))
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
  const isWide = header.structs.some(({ name, fields }) =>
    fields.some((it) => it.type === "uint64_t" && meaningOf(name, it).family === family),
  );
  const members = Object.entries(constants).map(([name, value]) => {
    const [, comment] = source.match(`((?://.*\n)*)#define SUDOKIT_${family}_${name} `);
    return `${doc(comment.replace(/^\/\//gm, ""))}${pascal(name)} = ${value},`;
  });
  const zero = isSet ? ["None = 0,"] : family === "ERROR" ? ["Ok = 0,"] : [];
  const head = `${access(family)} enum ${enumName(family)}${isWide ? " : ulong" : ""}`;
  return block(`${isSet ? "[Flags]\n" : ""}${head}`, [...zero, ...members]);
}

function field(owner, variable) {
  const { name, length, comment } = variable;
  const type = typeFor(owner, variable);
  if (length) {
    const constant = `${name}_length`;
    return `internal const int ${constant} = ${length};\ninternal fixed ${type} ${name}[${constant}];`;
  }
  if (INTERNAL.includes(owner) || ["struct_size", "reserved"].includes(name)) {
    return `internal ${type} ${name};`;
  }
  const conversion = CONVERSIONS[meaningOf(owner, variable).kind];
  if (!conversion) {
    const modifiers = WRITABLE.includes(owner) ? "public" : "public readonly";
    return `${doc(comment)}${modifiers} ${type} ${pascal(name)};`;
  }
  const [result, property, value] = conversion(name);
  const said = { bool: comment.replace(/^1 if (.*), else 0/, "Whether $1"), double: "" }[result];
  const summary = doc(said ?? comment.replace(", or 0", ", or null"));
  return `private readonly ${type} ${name};\n${summary}public readonly ${result} ${property} => ${value};`;
}

function struct({ name, comment, fields }) {
  const modifiers = `${access(name)} ${fields.some((it) => it.length) ? "unsafe " : ""}partial`;
  return block(
    `${doc(comment)}[StructLayout(LayoutKind.Sequential)]\n${modifiers} struct ${structName(name)}`,
    fields.map((it) => field(name, it)),
  );
}

/** An array is passed by pointer, and a single item by reference. */
function parameter(owner, variable) {
  const { name, type, isConst, isPointer } = variable;
  const declared = (before, after = "") =>
    `${before}${typeFor(owner, variable)}${after} ${name === "event" ? "@event" : name}`;
  if (!isPointer) return declared("");
  if (isStruct(type) && name !== "buffer") return declared(isConst ? "in " : "ref ");
  const isArray = isConst || type === "uint8_t" || ["buffer", "needed", "counts"].includes(name);
  return isArray ? declared("", "*") : declared("out ");
}

function call({ name, parameters, returnsText }) {
  const list = parameters.map((it) => parameter(name, it)).join(", ");
  return (
    "[DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n" +
    `internal static extern ${returnsText ? "IntPtr" : "Status"} sudokit_${name}(${list});`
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
