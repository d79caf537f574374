// Checks the options that the coach's calls take.
import { check, checkOptions, checkWhole } from "../engine/check.js";

/** @import { Options } from "./types.js" */

/** @param {AbortSignal | undefined} signal throws its reason if it has been aborted */
export function checkSignal(signal) {
  check(signal === undefined || typeof signal?.throwIfAborted === "function", "signal", "an AbortSignal", signal);
  signal?.throwIfAborted();
}

/** @type {(options: Options, more?: string[]) => void} */
export function checkCallOptions(options, more = []) {
  checkOptions("options", options, [...more, "signal", "state_budget"]);
  if (options.state_budget !== undefined) checkWhole("state_budget", options.state_budget, 1, 2 ** 31 - 1);
  checkSignal(options.signal);
}
