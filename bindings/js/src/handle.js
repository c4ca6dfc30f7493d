import { badArgument } from "./error.js";

/** The key of an object's handle, which only this package can name. */
export const ID = Symbol("id");

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((free) => free());

/** Owns an object of the engine, until it is disposed of or collected. */
export class Handle {
  #id;
  #free;

  /**
   * @param {bigint} id
   * @param {(id: bigint) => void} destroy
   */
  constructor(id, destroy) {
    this.#id = id;
    // Bound, since a closure could keep `this` alive.
    this.#free = destroy.bind(null, id);
    forgotten.register(this, this.#free, this);
  }

  [ID]() {
    return this.#id;
  }

  /** Frees it now. Any other call then throws "badHandle"; repeating this one is harmless. */
  dispose() {
    if (forgotten.unregister(this)) this.#free();
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}

/** @type {(handle: Handle, name: string) => bigint} */
export function idOf(handle, name) {
  if (handle instanceof Handle) return handle[ID]();
  throw badArgument(name, "an object that sudokit made", handle);
}
