// Checks the raw layer, then follows docs/csharp.md and runs the C# tests, in a temporary folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import test, { after } from "node:test";
import { fileURLToPath } from "node:url";

import { generate, header, structName } from "../generator/generate.mjs";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const read = (...path) => fs.readFileSync(join(ROOT, ...path), "utf8");

// A user has no SudokitNative, so the copy of the checkout has the library where Cargo leaves it.
const { SudokitNative: native, ...env } = process.env;
const home = fs.mkdtempSync(join(tmpdir(), "sudokit-"));
after(() => fs.rmSync(home, { recursive: true }));
const checkout = join(home, "sudokit");
const binding = join(checkout, "bindings/csharp");
fs.cpSync(join(ROOT, "bindings/csharp"), binding, {
  recursive: true,
  filter: (path) => !["bin", "obj"].includes(basename(path)),
});
fs.mkdirSync(join(checkout, "target"));
fs.symlinkSync(native, join(checkout, "target/release"));

function run(script, cwd, input) {
  const result = spawnSync("sh", ["-ec", script], { cwd, env, input, encoding: "utf8" });
  assert.equal(result.status, 0, `${script}\n${result.stdout}${result.stderr}`);
  return result.stdout;
}

const blocks = (language) =>
  [...read("docs/csharp.md").matchAll(new RegExp("```" + language + "\n(.*?)```", "gs"))].map(
    ([, code]) => code,
  );

test("the generated files have not drifted", () => {
  for (const [file, text] of generate()) {
    assert.ok(fs.readFileSync(file, "utf8") === text, `${file} is stale: run \`make csharp-abi\``);
  }
});

test("the classes reach every function and option", () => {
  const files = fs.readdirSync(join(binding, "src")).filter((name) => name.endsWith(".cs"));
  const code = files.map((name) => read("bindings/csharp/src", name)).join("");
  const { fields } = header.structs.find(({ name }) => name === "SudokitOptions");
  const uses = [
    ...header.functions.map(({ name }) => `Native.sudokit_${name}(`),
    ...fields.map(({ name }) => `native.${name}`).filter((it) => !/struct_size|reserved/.test(it)),
  ];
  assert.deepEqual(
    uses.filter((use) => !code.includes(use)),
    [],
  );
});

test("the guide's steps and samples work", () => {
  const project = join(home, "Hello");
  fs.mkdirSync(project);
  run(blocks("sh")[0].replace("CHECKOUT", `'${checkout}'`), project);
  const samples = blocks("csharp").map((code) =>
    code.includes("await ") ? `{\n${code}}\n` : `new Action(() => {\n${code}})();\n`,
  );
  const program = "using Sudokit;\n" + samples.join("").replace("using Sudokit;", "");
  fs.writeFileSync(join(project, "Program.cs"), program);
  const lines = run("dotnet run", project).split("\n");

  const promised = [...program.matchAll(/\/\/ Prints (.*)/g)].map(([, line]) => line);
  assert.ok(promised.length > 0);
  assert.deepEqual(
    lines.filter((line) => promised.includes(line)),
    promised,
  );
});

const TESTS = "dotnet tests/bin/Debug/net8.0/Tests.dll";

test("the binding behaves", (context) => {
  run("dotnet build tests -v quiet", binding);
  context.diagnostic(run(TESTS, binding).trim());
});

test("a C compiler agrees with every size and offset", () => {
  const layouts = JSON.parse(run(`${TESTS} layouts`, binding));
  const claims = header.structs.flatMap(({ name, fields }) => {
    const [size, ...offsets] = layouts[structName(name)];
    const offset = (field, index) => `offsetof(${name}, ${field.name}) == ${offsets[index]}`;
    return [`sizeof(${name}) == ${size}`, ...fields.map(offset)];
  });
  const program = claims.map((claim) => `_Static_assert(${claim}, "${claim}");`).join("\n");
  run("cc -fsyntax-only -include include/sudokit.h -x c -", ROOT, program);
});
