import { LEVEL } from "./abi.js";
import { engine } from "./engine.js";

/** @import { Level, Variant } from "./abi.js" */

/** The levels, easiest first. */
export const LEVELS = /** @type {readonly Level[]} */ (Object.keys(LEVEL).slice(LEVEL.easy));

/** The engine's version, as "major.minor.patch". */
export function version() {
  return engine.version();
}

/** The 9x9 solver in use: "simd128", or "portable" in a module built without it. */
export function kernel() {
  return engine.kernel();
}

/**
 * A time as h:mm:ss, rounded down.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  return engine.formatTime(Math.floor(milliseconds));
}

/**
 * A name such as "9x9" or "6x6 diagonal killer".
 * @param {{ size: number, variants?: readonly Variant[] }} kind A game's `info()` will do.
 */
export function kindName({ size, variants = [] }) {
  return engine.kindName(size, variants);
}

/**
 * Splits a translatable text into its messages, each with a stable id and named arguments.
 * @param {string} text
 * @returns {{ id: string, arguments: Record<string, string> }[]}
 */
export function parseMessages(text) {
  const messages = text.trim().split("\n\n").filter(Boolean);
  return messages.map((message) => {
    const [id, ...lines] = message.split("\n");
    return { id, arguments: Object.fromEntries(lines.map((line) => line.split(/=(.*)/, 2))) };
  });
}
