// Writes src/abi.js and src/abi.d.ts from the C header. `make js-abi` runs it.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { docComment } from "./comments.js";
import { readHeader } from "./header.js";
import { MEANINGS, meaningByPrefix, typeOf } from "./meanings.js";
import { camel, typeName } from "./names.js";

const HEADER = new URL("../../../include/sudokit.h", import.meta.url);
const NOTICE = "// Generated from sudokit.h by `make js-abi`. Do not edit.";

// As wasm32 has them. Each is aligned to its size.
const SCALARS = {
  char: { size: 1 },
  uint8_t: { size: 1 },
  uint32_t: { size: 4, code: "t.u32", type: "number" },
  size_t: { size: 4, code: "t.u32", type: "number" },
  float: { size: 4, code: "t.float", type: "number" },
  uint64_t: { size: 8, code: "t.u64", type: "number" },
};
const HANDLE = { size: 8, code: "t.big", type: "bigint" };
// The module has one thread, so there is nothing to cancel it from.
const HIDDEN_FIELDS = ["struct_size", "reserved", "cancel"];

const header = readHeader(readFileSync(HEADER, "utf8"));

const isStruct = (type) => header.structs.some(({ name }) => name === type);
const roundUp = (number, step) => Math.ceil(number / step) * step;

function plain(type) {
  if (isStruct(type)) {
    return { code: type, type: typeName(type), inputType: `Input<${typeName(type)}>` };
  }
  if (header.handles.includes(type)) return HANDLE;
  if (!SCALARS[type]) throw new Error(`${type} is not a known type`);
  return SCALARS[type];
}

function meaningOf(owner, { name, type, length }) {
  const item = plain(type);
  const special = MEANINGS[`${owner}.${name}`] ?? MEANINGS[name] ?? meaningByPrefix(name);
  if (special && !isStruct(type)) return special;
  if (!length) return item;
  if (type === "char") return { code: `t.chars(${length})`, type: "string" };
  return { code: `t.array(${item.code}, ${length})`, type: `${item.type}[]` };
}

function struct({ name, comment, fields }) {
  let [end, alignment] = [0, 1];
  const [code, members, bases] = [[], [], []];
  for (const field of fields) {
    const { size } = plain(field.type);
    const offset = roundUp(end, size);
    [end, alignment] = [offset + size * (field.length || 1), Math.max(alignment, size)];
    if (HIDDEN_FIELDS.includes(field.name)) continue;
    const meaning = meaningOf(name, field);
    const key = camel(field.name.replace(/_tenths$/, ""));
    code.push(`  ${key}: [${offset}, ${meaning.code}],\n`);
    if (key === "flags") bases.push(` extends ${meaning.type}`);
    else members.push(`${docComment(field, "  ")}  ${key}: ${meaning.type};\n`);
  }
  const head = `export interface ${typeName(name)}${bases.join("")}`;
  const traits = `{ size: ${roundUp(end, alignment)}, grows: ${fields[0].name === "struct_size"} }`;
  return {
    code: `export const ${name} = t.struct(${traits}, {\n${code.join("")}});`,
    type: `${docComment({ name, comment })}${head} {\n${members.join("")}}\nexport const ${name}: { keys: string[] };`,
  };
}

/** Takes from the front of `rest` the C parameters that make up one argument or one result. */
function parameter(owner, rest) {
  const hasItemSize = /_size$/.test(rest[0].name) && rest[1]?.name === "buffer" && !!rest.shift();
  const first = rest.shift();
  const { code, type, inputType = type } = meaningOf(owner, first);
  const input = (kind, type, ...more) => ({
    code: `p.${kind}(${[`"${camel(first.name)}"`, ...more].join(", ")})`,
    input: `${camel(first.name)}: ${type}`,
  });

  if (!first.isPointer) return input("value", inputType, code);
  if (first.name === "buffer") {
    rest.splice(0, 2);
    if (first.type === "char") return { code: "p.textOut", output: "string" };
    if (first.type === "uint8_t") return { code: "p.bytesOut", output: "Uint8Array<ArrayBuffer>" };
    return { code: `p.listOut(${code}, ${hasItemSize})`, output: `${type}[]` };
  }
  if (first.isConst && isStruct(first.type)) {
    const init = header.functions.find(
      ({ name, parameters }) => name.endsWith("_init") && parameters[0].type === first.type,
    );
    return input("structIn", inputType, code, `"sudokit_${init.name}"`);
  }
  if (first.isConst && ["length", "count"].includes(rest[0]?.name)) {
    rest.shift();
    if (first.type === "char") return input("textIn", "string | Uint8Array");
    if (first.type === "uint8_t") return input("bytesIn", "Uint8Array");
    const isOptional = owner === "edit";
    return input(
      "listIn",
      `Iterable<${type}>${isOptional ? " | undefined" : ""}`,
      code,
      isOptional,
    );
  }
  // An array whose length the signature does not give is passed by its address.
  if (first.type === "uint8_t" || first.name === "counts") return input("value", "number", "t.u32");
  return { code: `p.out(${code})`, output: type };
}

function call({ name, parameters, returnsText }) {
  const [rest, parts] = [[...parameters], []];
  while (rest.length) parts.push(parameter(name, rest));
  const outputs = returnsText ? ["string"] : parts.flatMap((part) => part.output ?? []);
  const result = outputs.length > 1 ? `[${outputs.join(", ")}]` : (outputs[0] ?? "void");
  const list = returnsText ? "null" : `[${parts.map((part) => part.code).join(", ")}]`;
  return {
    code: `  ${camel(name)}: ["sudokit_${name}", ${list}],`,
    type: `  ${camel(name)}(${parts.flatMap((part) => part.input ?? []).join(", ")}): ${result};`,
  };
}

function family([name, constants]) {
  const entries = Object.entries(constants).map(([name, value]) => [camel(name), value]);
  const names = entries.map(([name]) => `"${name}"`).join(" | ");
  return {
    code: `export const ${name} = {\n${entries.map((it) => `  ${it.join(": ")},\n`).join("")}};`,
    type: `export type ${typeOf(name)} = ${names};\nexport const ${name}: Record<${typeOf(name)}, number>;`,
  };
}

/** The text of each generated file, by its URL. */
export function generate() {
  const parts = [...Object.entries(header.families).map(family), ...header.structs.map(struct)];
  const calls = header.functions.filter(({ name }) => !name.endsWith("_init")).map(call);
  const code = [
    NOTICE,
    'import * as p from "./parameters.js";\nimport * as t from "./types.js";',
    `export const VERSION = "${header.version}";`,
    ...parts.map((part) => part.code),
    `export const CALLS = {\n${calls.map((call) => call.code).join("\n")}\n};`,
  ];
  const types = [
    NOTICE,
    "/** Some fields of a struct. The rest keep their defaults. */\n" +
      "export type Input<T> = {\n  [K in keyof T]?: T[K] extends bigint ? number | bigint : " +
      "Readonly<T[K]>;\n};",
    "export const VERSION: string;",
    ...parts.map((part) => part.type),
    `export interface Calls {\n${calls.map((call) => call.type).join("\n")}\n}`,
    'export const CALLS: Record<keyof Calls, [string, import("./parameters.js").Parameter[] | null]>;',
  ];
  return new Map([
    [new URL("../src/abi.js", import.meta.url), code.join("\n\n") + "\n"],
    [new URL("../src/abi.d.ts", import.meta.url), types.join("\n\n") + "\n"],
  ]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [file, text] of generate()) writeFileSync(file, text);
}
