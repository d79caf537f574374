// fairdeal/coach, in a browser.
import { browserHost } from "./browser-host.js";
import { BaseCoach } from "./coach.js";
import { loadModules } from "./modules.js";

export class Coach extends BaseCoach {
  /**
   * Loads the card solvers, or the modules that `preload` names, into workers. One coach serves any number of games.
   * @param {LoadOptions} [options]
   */
  static async load(options = {}) {
    // Bundlers find the three files by these very expressions.
    const wasm = { cards: new URL("./solvers.wasm", import.meta.url), puzzles: new URL("./puzzles.wasm", import.meta.url) };
    const host = browserHost(wasm, () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
    return new Coach(await loadModules(host, options));
  }
}

/** @typedef {import("./types.js").Advice} Advice */
/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").Judgement} Judgement */
/** @typedef {import("./types.js").LoadOptions} LoadOptions */
/** @typedef {import("./types.js").Options} Options */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Solution} Solution */
/** @typedef {import("./types.js").Verdict} Verdict */
/** @typedef {import("./types.js").Walk} Walk */
