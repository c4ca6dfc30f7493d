/** A refused call, which changed nothing. */
export class SudokitError extends Error {
  /**
   * @param {import("./abi.js").Status} status
   * @param {string} message
   */
  constructor(status, message, translatable = "") {
    super(message);
    this.name = "SudokitError";
    /** The kind of refusal, such as "given" or "badText". */
    this.status = status;
    /** The message for `parseMessages`, or "" if it is not one that a player meets. */
    this.translatable = translatable;
  }
}

/**
 * For a value that cannot even be passed to the engine.
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function badArgument(name, expected, value) {
  const isObject = Object(value) === value;
  const found = isObject ? Object.prototype.toString.call(value) : String(value);
  const shown = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : found;
  return new SudokitError("badArgument", `\`${name}\` must be ${expected}, not ${shown}`);
}
