import { badArgument } from "./error.js";
import { idOf } from "./handle.js";

/** @import * as abi from "./abi.js" */
/** @import { Layout } from "./layout.js" */

/**
 * How a game starts, or which puzzles to generate.
 * @typedef {abi.Input<Omit<abi.Options, "seeded" | "layout" | "cancel">> & { layout?: Layout }} Options
 */

/**
 * What a long call may do. The module has one thread, so there is nothing to cancel it from.
 * @typedef {abi.Input<Omit<abi.Limits, "cancel">>} Limits
 */

/**
 * @param {Options} options
 * @returns {abi.Input<abi.Options>}
 */
export function completed(options) {
  if (typeof options !== "object" || !options) throw badArgument("options", "an object", options);
  const { lowestRating, highestRating, technique, minimal, layout, daily } = options;
  const hasOtherGoal = lowestRating || highestRating || technique || minimal;
  // The module has no randomness of its own. A daily puzzle needs none.
  const seed =
    options.seed ?? (daily ? undefined : crypto.getRandomValues(new BigUint64Array(1))[0]);
  return {
    ...options,
    level: options.level ?? (hasOtherGoal ? "none" : undefined),
    layout: layout && idOf(layout, "layout"),
    seed,
    seeded: seed !== undefined,
  };
}
