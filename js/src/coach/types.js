// The shapes of what the coach takes and gives.

/**
 * `unwinnable` is proven. `inconclusive` means that the search ran out of budget or memory, or could miss a win.
 * @typedef {"winnable" | "unwinnable" | "inconclusive"} Verdict
 */

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] ends the call, which then rejects with the signal's reason
 * @property {number} [state_budget] the most positions that a search may remember
 */

/** @typedef {"cards" | "puzzles"} ModuleName */

/**
 * @typedef {object} LoadOptions
 * @property {AbortSignal} [signal] ends the loading
 * @property {ModuleName[]} [preload] the modules to load now; ["cards"] if left out. Any other loads at its first need.
 */

/**
 * @typedef {object} Walk
 * @property {string} [from] the first code to try; a random one if left out
 * @property {number} [tries] how many codes to try, from 1 to 10,000; 50 if left out
 * @property {import("../engine/types.js").HouseRules} [house_rules]
 */

/**
 * @typedef {object} Solution
 * @property {Verdict} verdict
 * @property {string[]} moves the rest of a win; empty unless the game is winnable
 * @property {"states" | "moves" | "memory" | "search"} [limit] what ended an inconclusive search
 */

/**
 * @typedef {object} Hint
 * @property {Verdict} verdict
 * @property {string | null} move null if no win is known, or the game is won already
 */

/**
 * @typedef {object} Review
 * @property {Verdict} verdict of the game as it stands
 * @property {number | null} last_winnable the most moves after which a win was found; null if none was
 * @property {boolean} [lost_from_start] set if the game was proven lost before any move
 * @property {string[]} moves a win from there
 * @property {boolean} [shortest] set if no win from there is shorter
 * @property {{index: number, move: string, certain: boolean} | null} losing_move certain if the position after it is proven lost
 */

/** @typedef {Record<string, any>} Answer a module's JSON */

/**
 * Where the coach sends its requests.
 * @typedef {object} Modules
 * @property {(request: object, signal?: AbortSignal) => Promise<Answer>} call one that names a `puzzle` goes to that module
 * @property {() => void} close
 */

export {};
