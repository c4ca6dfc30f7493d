// Prints what the JavaScript package's declarations promise. Usage: node list_js.mjs INDEX.d.ts

import { resolve } from "node:path";

import {
  API,
  SignatureKind,
  SymbolFlags,
} from "../../bindings/js/node_modules/typescript/dist/api/sync/api.js";

const index = resolve(process.argv[2]);
const api = new API();
const program = api.createProgram([index], { strict: true });
const { checker } = program.getProject();

const exported = checker
  .getExportsOfModule(checker.getSymbolOfSourceFile(index))
  .map((it) => (it.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it));
const types = exported.filter(({ flags }) => flags & SymbolFlags.Type);
const names = new Map(types.map((it) => [checker.getDeclaredTypeOfSymbol(it), it.name]));

const nameOf = (type) => names.get(type) ?? checker.typeToString(type);
const widened = (type) => (names.has(type) ? type : checker.getBaseTypeOfLiteralType(type));
const isInLibrary = (declaration) => /\/lib\.[^/]*$/.test(declaration.path);
const isBuiltIn = (symbol) => symbol.declarations.some(isInLibrary);

/** A type with a public name is listed under that name alone. */
function list(path, type, isInput) {
  if (names.has(type)) console.log(`${path}: ${nameOf(type)}`);
  else listParts(path, type, isInput);
}

function listParts(path, type, isInput) {
  if (type.isUnionType()) return listUnion(path, type, isInput);
  if (checker.isArrayType(type)) {
    return list(`${path}[]`, checker.getTypeArguments(type)[0], isInput);
  }
  const isInterface = type.getSymbol()?.flags & SymbolFlags.Interface;
  const isOurs =
    (type.isObjectType() || type.isIntersectionType()) &&
    !(isInterface && isBuiltIn(type.getSymbol()));
  const members = isOurs ? checker.getPropertiesOfType(type) : [];
  const calls = checker.getSignaturesOfType(type, SignatureKind.Call);
  const constructors = checker.getSignaturesOfType(type, SignatureKind.Construct);
  if (!members.length && !calls.length) return console.log(`${path}: ${nameOf(type)}`);

  for (const signature of calls) listSignature(path, signature);
  // SudokitError's is only that of Error.
  for (const signature of constructors) {
    if (!isInLibrary(signature.declaration)) listSignature(`new ${path}`, signature);
  }
  for (const member of members) {
    if (isBuiltIn(member) || /^(#|prototype$)/.test(member.name)) continue;
    const isOptional = !!(member.flags & SymbolFlags.Optional);
    const name = member.name.replace(/^__@(\w+)@\d+$/, "@@$1") + (isOptional ? "?" : "");
    list(`${path}.${name}`, checker.getTypeOfSymbol(member), isInput || isOptional);
  }
}

/** A union that goes in may gain any member, and one that comes out only another string. */
function listUnion(path, type, isInput) {
  const core = checker.getNonNullableType(type);
  const isNamed = core !== type && names.has(core);
  const members = isNamed
    ? [core, ...type.getTypes().filter((it) => nameOf(it) === "null")]
    : type.getTypes();
  const words = members.filter((it) => it.isStringLiteralType());
  const others = new Set(members.filter((it) => !words.includes(it)).map(widened));
  const count = others.size + Math.sign(words.length);
  const place = isInput || count === 1 ? path : `${path} (1 of ${count} types)`;
  for (const member of [...words, ...others]) {
    if (nameOf(member) === "boolean") console.log(`${place}: boolean`);
    else if (!isInput || nameOf(member) !== "undefined") list(place, member, isInput);
  }
}

function listSignature(path, signature) {
  const parameters = signature.getParameters();
  parameters.forEach((parameter, at) => {
    const isOptional = checker.isOptionalParameter(parameter.valueDeclaration.resolve());
    if (isOptional) console.log(`${path}() may have ${at} arguments`);
    list(`${path}(${at} ${parameter.name})`, checker.getTypeOfSymbol(parameter), true);
  });
  console.log(`${path}() may have ${parameters.length} arguments`);
  list(`${path}()`, signature.getReturnType(), false);
}

for (const symbol of exported) {
  const { name, flags } = symbol;
  if (flags & SymbolFlags.Value) list(name, checker.getTypeOfSymbol(symbol), false);
  if (flags & SymbolFlags.Type) {
    const path = flags & SymbolFlags.Class ? `${name}.prototype` : name;
    listParts(path, checker.getDeclaredTypeOfSymbol(symbol), false);
  }
}
api.close();
