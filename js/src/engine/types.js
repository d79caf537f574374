// The shapes of the data that the package takes and gives. A card is a rank and a suit, as in "TH".

/**
 * @typedef {object} Pile
 * @property {string[]} cards bottom first
 * @property {number} face_down how many, from the bottom
 */

/**
 * Where the cards lie at the opening. What the deal leaves empty is left out.
 * @typedef {object} Layout
 * @property {Pile[]} [tableau]
 * @property {string[]} [slots] row by row from the top
 * @property {(string | null)[]} [cells]
 * @property {string[]} [reserve] in the order dealt
 * @property {string[]} [foundations] the cards that start there
 * @property {string[]} [waste] top card last
 * @property {string[]} stock next card first
 */

/** @typedef {{game: string, variants?: Record<string, object>, [word: string]: unknown}} GameFile what a game's JSON file parses to */

/**
 * Rules in place of a variant's own. Each is the word of that name in a game file.
 * @typedef {object} HouseRules
 * @property {number} [max_passes] through the stock, 1 to 99
 * @property {boolean} [foundation_returns]
 * @property {number} [free_cells] up to 8
 * @property {"any" | "king" | "none"} [space]
 * @property {number} [draw] 1 to 13
 * @property {boolean} [deal_over_spaces]
 * @property {boolean} [wrap]
 * @property {"other-colour" | "same-colour" | "same-suit" | "any-suit" | "none"} [build]
 * @property {boolean} [up_or_down]
 * @property {"card" | "run" | "suit-run" | "any"} [move]
 * @property {boolean} [reserve_fills_spaces]
 */

/** @typedef {{row: number, column: number, covers: number[]}} Slot a column is half a card wide; `covers` has the slots that lie on it */

/**
 * The words of a variant that no house rule changes, and what follows from them.
 * @typedef {object} Setup
 * @property {string} game
 * @property {string} variant
 * @property {string} title
 * @property {"foundations" | "runs" | "waste" | "pairs"} goal
 * @property {boolean} builds whether cards move from pile to pile
 * @property {boolean} has_waste
 * @property {boolean} recycles whether some limit on passes would let the waste be turned back
 * @property {number} decks
 * @property {number} suits
 * @property {number[]} piles the cards dealt to each
 * @property {number[]} order the pile that each card is dealt to
 * @property {number[]} face_down
 * @property {number} pile_rows
 * @property {boolean} kings_to_bottom
 * @property {Slot[]} slots
 * @property {boolean} slots_face_down while they are covered
 * @property {number} cells_filled
 * @property {number} reserve
 * @property {boolean} reserve_stacked
 * @property {"empty" | "aces" | "dealt"} foundation_start
 * @property {string} [base_rank] at which they start, once the game is dealt
 * @property {string} waste_start "dealt", a card, or ""
 * @property {number} stock
 * @property {Record<string, number | undefined> | null} score
 * @property {boolean} vegas
 */

/** @typedef {Setup & Required<Omit<HouseRules, "draw">> & {draw: number | "piles"}} Spec a variant's rules. With no limit, `max_passes` is Infinity. */

/** @typedef {{code: string, args: {[name: string]: Argument | Argument[]}}} Message something to tell a player, in no language yet */

/** @typedef {string | number | Message} Argument */

/** @typedef {Record<string, string | Record<string, string>>} Catalogue the wording of each code, or one for each plural form */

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
 * @property {(string | null)[]} [reserve] in the order dealt; null is a gap in an open one
 * @property {string[]} [foundations] the top card of each that has one
 * @property {string} [base_rank] at which they start, where the deal decides it
 * @property {number} [runs_removed] the finished runs
 */

/** @typedef {Position & {unseen: string[]}} View a position with ?? for each card that the player has not seen, and those cards from the lowest */

/**
 * All that a move can change, as a Game's fields hold it. What a game lacks is empty.
 * @typedef {object} Board
 * @property {Pile[]} tableau
 * @property {(string | null)[]} slots
 * @property {string[]} waste
 * @property {string[]} stock
 * @property {(string | null)[]} cells
 * @property {(string | null)[]} reserve
 * @property {string[][]} foundations
 * @property {string} base_rank
 * @property {string[]} runs
 * @property {string} lastHome
 * @property {number} passes
 */

/** @typedef {Board & {game: string, variant: string, rules?: GameFile | undefined, house_rules: HouseRules}} State a board, and the rules that it is played by */

/** @typedef {State & {format: number, start: Board, history: string[]}} SavedGame what JSON.stringify writes of a Game */

/** @typedef {"draw" | {from: string, to: string, count: number}} Move */

/**
 * @typedef {object} Scores
 * @property {number} [standard] if the game has one, and if the game began at its opening
 * @property {number} [vegas]
 */

/**
 * What became of a list of moves, as the API's replay tells it.
 * @typedef {object} Report
 * @property {"won" | "incomplete" | "illegal"} result
 * @property {number} moves_played
 * @property {number} stock_passes
 * @property {boolean} uses_foundation_return
 * @property {Message & {index: number, move: string, reason: string} | undefined} illegal
 * @property {HouseRules} house_rules
 * @property {number} [cards_home] in games with foundations
 * @property {Scores} [scores] in games that have any
 * @property {Position} position
 */

/** @typedef {{count: number, cutover: string, schedule: string, rules?: GameFile | undefined}} Library a list of proven deals, as /v1/games describes it, with the file of a game that is not built in */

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
