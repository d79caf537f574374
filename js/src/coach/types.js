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

/** @typedef {{signal?: AbortSignal, effort?: number}} AdviceOptions an effort of n works about n times as hard as usual */

/** @typedef {Options & {fair?: boolean, onProgress?: (judged: number, all: number) => void}} ReviewOptions */

/** @typedef {import("../engine/types.js").Message & {text: string}} Reason what a plan is for, with its English */

/**
 * @typedef {object} Advice
 * @property {string[]} moves a plan, up to the first move that shows an unseen card or up to the win; empty if none was found
 * @property {Reason} reason
 * @property {number} win_chance from 0 to 1: how often this coach wins from views like this one, with no undo
 * @property {boolean} rough whether that has not been checked against what happens under these rules
 * @property {"winnable" | "unwinnable" | "unknown"} verdict which holds however the unseen cards lie
 */

/**
 * @typedef {object} Judgement a move, weighed by the view before it
 * @property {number} index
 * @property {string} move
 * @property {number} best_chance after the best move
 * @property {number} win_chance after this one, before any card that it shows is seen
 * @property {"mistake" | "bad_luck" | null} kind
 * @property {boolean} lost_game
 * @property {string[] | null} better the plan that a mistake missed
 * @property {Reason | null} reason what that plan is for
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
 * @property {Judgement[]} [judgements] one for each move, in a fair review
 * @property {boolean} [rough] whether their chances are unchecked under these rules
 */

/** @typedef {Record<string, any>} Answer a module's JSON */

/**
 * Where the coach sends its requests.
 * @typedef {object} Modules
 * @property {(request: object, signal?: AbortSignal) => Promise<Answer>} call one that names a `puzzle` goes to that module
 * @property {() => void} close
 */

export {};
