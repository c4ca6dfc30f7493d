import { fieldsOf } from "./checks.js";
import { engine } from "./engine.js";

/** @import * as abi from "./abi.js" */

/**
 * A `kind` of group, or a `clueKind` from `clueKinds`. The `value` is a cage's sum or a clue's value.
 * @typedef {Partial<Omit<abi.Constraint, "hasValue">> & { digits?: Iterable<number> }} Constraint
 */

const KEYS = ["kind", "clueKind", "value", "digits"];

/**
 * Every kind of clue, as it is on a board of this size.
 * @param {number} size
 */
export function clueKinds(size = 9) {
  return engine.clueKinds(size);
}

/** Every variant that the generator can make. The option `namedVariants` takes their ids. */
export function namedVariants() {
  return engine.namedVariants();
}

/**
 * A constraint as the engine takes it, without its digits.
 * @param {Constraint} constraint
 * @returns {abi.Input<abi.Constraint>}
 */
export function rawConstraint(constraint) {
  const { kind, clueKind, value } = fieldsOf("constraint", constraint, KEYS);
  return { kind, clueKind, value, hasValue: clueKind !== undefined && value !== undefined };
}
