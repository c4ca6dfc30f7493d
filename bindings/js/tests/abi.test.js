// The raw layer against the header, a C compiler and the module itself.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";

import { generate } from "../generator/generate.js";
import * as abi from "../src/abi.js";
import { engine } from "../src/engine.js";
import { LEVELS, init, version } from "../src/index.js";
import { wasm } from "../src/module.js";

await init();

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const snake = (name) => name.replace(/[A-Z]/g, "_$&").toLowerCase();

test("the generated files have not drifted", () => {
  for (const [file, text] of generate()) {
    assert.ok(read(file) === text, `${file} is out of date: run \`make js-abi\``);
  }
});

test("a C compiler agrees with every constant, size and offset", () => {
  const claims = Object.entries(abi).flatMap(([name, item]) => {
    if (["CALLS", "VERSION"].includes(name)) return [];
    if (!item.fields) {
      const constant = (key) => `SUDOKIT_${name}_${snake(key).toUpperCase()}`;
      return Object.entries(item).map(([key, value]) => `${constant(key)} == ${value}`);
    }
    const fields = Object.entries(item.fields).flatMap(([key, [offset, { size }]]) => {
      const field = snake(key).replace(/rating$/, "rating_tenths");
      return [
        `offsetof(${name}, ${field}) == ${offset}`,
        `sizeof ((${name} *)0)->${field} == ${size}`,
      ];
    });
    return [`sizeof(${name}) == ${item.size}`, ...fields];
  });
  assert.ok(claims.length > 300);
  const checks = claims.map((claim) => `_Static_assert(${claim}, "${claim}");\n`);
  const input = read("../../../include/sudokit.h") + checks.join("");
  execFileSync("cc", ["-fsyntax-only", "-xc", "-"], { input });
});

test("the module exports these calls and no others", () => {
  const exported = Object.keys(wasm()).filter((name) => /^sudokit_(?!wasm_|.*_init$)/.test(name));
  const declared = Object.values(abi.CALLS).map(([symbol]) => symbol);
  assert.deepEqual(exported.sort(), declared.sort());
});

test("the package makes every call that has a use here", () => {
  const files = readdirSync(new URL("../src", import.meta.url));
  const source = files.map((file) => read(`../src/${file}`)).join("");
  const isUsed = (call) => new RegExp(`engine\\.${call}\\b`).test(source);
  const unused = Object.keys(abi.CALLS).filter((call) => !isUsed(call));
  assert.deepEqual(unused, ["cancelCreate", "cancelRequest", "cancelDestroy", "levelName"]);
  assert.deepEqual(LEVELS.map(engine.levelName), ["easy", "medium", "hard", "expert", "extreme"]);
});

test("the package has the engine's version", () => {
  assert.equal(JSON.parse(read("../package.json")).version, version());
});
