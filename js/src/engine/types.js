// The shapes of the data that the package takes and gives. A card is a rank and a suit, as in "TH".

/**
 * @typedef {object} Pile
 * @property {string[]} cards bottom first
 * @property {number} face_down how many, from the bottom
 */

/**
 * Where the cards lie at the opening. It has a tableau, or else slots and a waste.
 * @typedef {object} Layout
 * @property {Pile[]} [tableau]
 * @property {string[]} [slots] row by row from the top
 * @property {string[]} [waste] top card last
 * @property {string[]} stock next card first
 */

/**
 * Rules that tighten a variant's own.
 * @typedef {object} HouseRules
 * @property {number} [max_passes] through the stock: 1 to 99 in Klondike, 1 to 3 in Pyramid
 * @property {boolean} [foundation_returns] in Klondike and Yukon; if false, no card comes back from a foundation
 * @property {number} [free_cells] in FreeCell, 0 to 4
 */

/**
 * A game in progress without its past, as the API and the command write it. What a game lacks is left out.
 * @typedef {object} Position
 * @property {string} game
 * @property {string} variant
 * @property {HouseRules} house_rules
 * @property {number} stock_passes the pass that the game is on; 0 in a game with no stock
 * @property {Pile[]} [tableau]
 * @property {(string | null)[]} [slots] null is an empty slot
 * @property {string[]} stock
 * @property {string[]} [waste]
 * @property {(string | null)[]} [cells] null is an empty cell
 * @property {string[]} [foundations] the top card of each that has one
 * @property {number} [runs_removed] Spider's finished runs
 */

/**
 * All that a move can change, as a Game's fields hold it. What a game lacks is empty.
 * @typedef {object} Board
 * @property {Pile[]} tableau
 * @property {(string | null)[]} slots
 * @property {string[]} waste
 * @property {string[]} stock
 * @property {(string | null)[]} cells
 * @property {string[][]} foundations
 * @property {string[]} runs
 * @property {string} lastHome
 * @property {number} passes
 */

/** @typedef {Board & {game: string, variant: string, house_rules: HouseRules}} State a board, and the rules that it is played by */

/** @typedef {State & {format: number, start: Board, history: string[]}} SavedGame what JSON.stringify writes of a Game */

/** @typedef {"draw" | {from: string, to: string, count: number}} Move */

/**
 * @typedef {object} Scores
 * @property {number} [standard] in Klondike and Spider, if the game began at its opening
 * @property {number} [vegas] in Klondike
 */

/**
 * What became of a list of moves, as the API's replay tells it.
 * @typedef {object} Report
 * @property {"won" | "incomplete" | "illegal"} result
 * @property {number} moves_played
 * @property {number} stock_passes
 * @property {boolean} uses_foundation_return
 * @property {{index: number, move: string, reason: string} | undefined} illegal
 * @property {HouseRules} house_rules
 * @property {number} [cards_home] in games with foundations
 * @property {Scores} [scores] in games that have any
 * @property {Position} position
 */

/** @typedef {{count: number, cutover: string, schedule: string}} Library a list of proven deals, as /v1/games describes it */

/** @typedef {Library & {game: string, variant: string, file: Uint8Array}} LoadedLibrary a library with its seeds */

/**
 * What picks a selection from a library.
 * @typedef {object} Choice
 * @property {"easy" | "medium" | "hard" | "expert" | "master" | "any" | undefined} [difficulty]
 * @property {HouseRules | undefined} [house_rules] under which each deal must have a stored line that wins
 */

/**
 * What a sealed library was made for: a plain daily, and one of each level, on each of its days.
 * @typedef {object} Plan
 * @property {number} days
 * @property {string[]} [ramp] the plain daily's level, from Monday to Sunday
 * @property {HouseRules} [house_rules] under which all its deals hold
 */

/** @typedef {{game: string, variant: string, cutover: string, count: number, root: string, plan?: Plan}} SealedLibrary a sealed library's entry in /v1/games, with its game */

/**
 * A daily's place in a sealed library's tree. Hashes are in hexadecimal.
 * @typedef {object} Seal
 * @property {string} root
 * @property {number} count
 * @property {number} index
 * @property {string} leaf
 * @property {string[]} path from the leaf up
 */

/**
 * How evenly some dice fell.
 * @typedef {object} Balance
 * @property {number} dice_counted
 * @property {number[]} faces
 * @property {number} doubles_share
 * @property {number} largest_deviation
 * @property {number} rejected
 * @property {number} p_value
 */

export {};
