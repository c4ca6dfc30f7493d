// The one instance of the WebAssembly module, and its memory.

/** @typedef {URL | string | Response | BufferSource | WebAssembly.Module} Source */

/** @type {Record<string, any> | undefined} */
let instance;
/** @type {Promise<void> | undefined} */
let loading;
/** @type {DataView | undefined} */
let view;

/**
 * Loads the engine. Await it before any other call; repeating it is harmless.
 * @param {Source} [source] The module, if it is not the sudokit.wasm of this package.
 * @returns {Promise<void>}
 */
export function init(source = new URL("../sudokit.wasm", import.meta.url)) {
  return (loading ??= instantiate(source).catch((error) => {
    loading = undefined;
    throw error;
  }));
}

/** @param {Source} source */
async function instantiate(source) {
  const module =
    source instanceof WebAssembly.Module ? source : await WebAssembly.compile(await read(source));
  instance = (await WebAssembly.instantiate(module)).exports;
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
  if (ArrayBuffer.isView(source) || !("ok" in source)) return source;
  if (!source.ok) throw new Error(`could not load ${source.url}: HTTP status ${source.status}`);
  return source.arrayBuffer();
}

/** The module's exports. */
export function wasm() {
  if (!instance) throw new Error("sudokit is not loaded: `await init()` first");
  return instance;
}

/** Any call may grow the memory, which detaches its views, so ask again after each. */
export function memory() {
  const { buffer } = wasm().memory;
  return view && view.buffer === buffer ? view : (view = new DataView(buffer));
}

/**
 * A view that lasts until the next call.
 * @param {number} address
 * @param {number} [length]
 */
export function bytesAt(address, length) {
  return new Uint8Array(memory().buffer, address, length);
}

const decoder = new TextDecoder();

/** @param {number} address Of a text that ends with a NUL. */
export function textAt(address) {
  const bytes = bytesAt(address >>> 0);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @typedef {(length: number) => number} Allocate Gives the address of zeroed bytes. */

/**
 * Lends memory for as long as `body` runs.
 * @template T
 * @param {(allocate: Allocate) => T} body
 */
export function withMemory(body) {
  /** @type {[number, number][]} */
  const blocks = [];
  try {
    return body((length) => {
      const address = length < 2 ** 31 ? wasm().sudokit_wasm_allocate(length) >>> 0 : 0;
      if (!address) throw new RangeError(`the module has no room for ${length} bytes`);
      blocks.push([address, length]);
      return address;
    });
  } finally {
    for (const [address, length] of blocks) wasm().sudokit_wasm_free(address, length);
  }
}
