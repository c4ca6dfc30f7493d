// Finds and compiles the WebAssembly module.

import { VERSION } from "./abi.js";
import { attach } from "./module.js";

/** @typedef {URL | string | Response | BufferSource | WebAssembly.Module} Source */

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the engine. Await it before any other call; repeating it is harmless.
 * @param {Source | Promise<Source>} source This package's sudokit.wasm, if it has been moved.
 * @returns {Promise<void>}
 */
export function init(source = new URL("../sudokit.wasm", import.meta.url)) {
  return (loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  }));
}

/** @param {Source | Promise<Source>} promised */
async function load(promised) {
  const source = await promised;
  const module =
    source instanceof WebAssembly.Module ? source : await WebAssembly.compile(await read(source));
  attach((await WebAssembly.instantiate(module)).exports, VERSION);
}

/**
 * @param {URL | string | Response | BufferSource} source
 * @returns {Promise<BufferSource>}
 */
async function read(source) {
  if (typeof source === "string" || source instanceof URL) {
    // Not an import, which bundlers would try to resolve for browsers too.
    const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("node:fs/promises");
    const isFile = files && String(source).startsWith("file:");
    return isFile ? files.readFile(new URL(source)) : read(await fetch(source));
  }
  if (!(source instanceof Response)) return source;
  if (!source.ok) throw new Error(`could not load ${source.url}: HTTP status ${source.status}`);
  return source.arrayBuffer();
}
