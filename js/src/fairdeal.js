// The engine: codes, shuffles, layouts, rules, the daily's formula and dice, for rules version 1.
// It is a second implementation, apart from the service's own, and runs in browsers and in Node.
export { below, codeOf, parseCode, seedOf, wordStream } from "./engine/codes.js";
export { dailyCode, dailyIndex, seedAt } from "./engine/daily.js";
export { deal, microsoftDeal, shuffle } from "./engine/deal.js";
export { MAX_ROLL, diceLedger, djb2, mt19937, parsePhrase } from "./engine/dice.js";
export { Game } from "./engine/game.js";
export { formatMessage } from "./engine/messages.js";
export { parseMove } from "./engine/notation.js";
export { phash2 } from "./engine/phash2.js";
export { checkLabel, checkSeal } from "./engine/sealed.js";
export { selectionOf } from "./engine/selection.js";
export { sha256Hex } from "./engine/sha256.js";

/** @typedef {import("./engine/types.js").Balance} Balance */
/** @typedef {import("./engine/types.js").Board} Board */
/** @typedef {import("./engine/types.js").Catalogue} Catalogue */
/** @typedef {import("./engine/types.js").Choice} Choice */
/** @typedef {import("./engine/types.js").GameFile} GameFile */
/** @typedef {import("./engine/types.js").HouseRules} HouseRules */
/** @typedef {import("./engine/types.js").Layout} Layout */
/** @typedef {import("./engine/types.js").Library} Library */
/** @typedef {import("./engine/types.js").LoadedLibrary} LoadedLibrary */
/** @typedef {import("./engine/types.js").Message} Message */
/** @typedef {import("./engine/types.js").Move} Move */
/** @typedef {import("./engine/types.js").Pile} Pile */
/** @typedef {import("./engine/types.js").Position} Position */
/** @typedef {import("./engine/types.js").Report} Report */
/** @typedef {import("./engine/types.js").SavedGame} SavedGame */
/** @typedef {import("./engine/types.js").Scores} Scores */
/** @typedef {import("./engine/types.js").Seal} Seal */
/** @typedef {import("./engine/types.js").SealedLibrary} SealedLibrary */
/** @typedef {import("./engine/types.js").Spec} Spec */
/** @typedef {import("./engine/types.js").View} View */
