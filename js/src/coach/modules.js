// The coach's two modules. Each has its own worker, so a player of puzzles never downloads the card solvers.
import { check, checkOptions, checkTexts } from "../engine/check.js";
import { checkSignal } from "./options.js";
import { queueFor } from "./thread.js";

/** @import { Host } from "./thread.js" */
/** @import { LoadOptions, Modules } from "./types.js" */

/** @type {(host: Host, options: LoadOptions) => Promise<Modules>} */
export async function loadModules(host, options) {
  checkOptions("options", options, ["signal", "preload"]);
  const { signal, preload = ["cards"] } = options;
  checkSignal(signal);
  checkTexts("preload", preload);
  for (const name of preload) check(Object.hasOwn(host.wasm, name), "each name in preload", '"cards" or "puzzles"', name);

  const closing = new AbortController();
  const close = () => closing.abort(new Error("the coach is closed: load another"));
  const queues = { cards: queueFor(host, "cards", closing.signal), puzzles: queueFor(host, "puzzles", closing.signal) };
  await Promise.all(preload.map((name) => queues[name](null, signal))).catch((error) => {
    close();
    throw error;
  });
  return { call: (request, signal) => queues["puzzle" in request ? "puzzles" : "cards"](request, signal), close };
}
