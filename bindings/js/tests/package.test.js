// The tarball, installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after, before } from "node:test";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const project = mkdtempSync(join(tmpdir(), "sudokit-"));

function run(program, parameters, cwd = project) {
  try {
    return execFileSync(program, parameters, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout}`);
  }
}

before(() => {
  run("npm", ["pack", "--pack-destination", project], PACKAGE);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
});

after(() => rmSync(project, { recursive: true }));

test("it brings its licence, and no other package", () => {
  assert.deepEqual(readdirSync(join(project, "node_modules")), [".package-lock.json", "sudokit"]);
  assert.match(readFileSync(join(project, "node_modules/sudokit/LICENSE"), "utf8"), /MIT/);
});

test("a TypeScript program passes the strict checks, and runs", () => {
  copyFileSync(join(PACKAGE, "tests/sample.ts"), join(project, "sample.ts"));
  const options = "--strict --skipLibCheck false --module nodenext --target es2022 sample.ts";
  run(join(PACKAGE, "node_modules/.bin/tsc"), options.split(" "));
  assert.equal(run("node", ["sample.js"]), "36 playing easy true false true\nendOfHistory\n");
});

test("the manual's samples run", () => {
  const manual = readFileSync(join(PACKAGE, "../../docs/javascript.md"), "utf8");
  const samples = [...manual.matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(samples.length >= 3);
  for (const [, sample] of samples) {
    const output = run("node", ["--input-type=module", "-e", sample]);
    for (const [, promised] of sample.matchAll(/\/\/ Prints (.*)/g)) {
      assert.ok(output.split("\n").includes(promised), `no line "${promised}" in:\n${output}`);
    }
  }
});
