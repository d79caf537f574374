// What a card page needs of links, which it fetches only for a challenge or after a win.
import translations from "../../src/built/translations.js";
import { formatMessage } from "../../src/fairdeal.js";
import { makeLink, readLink } from "../../src/links/links.js";
import { language } from "../common/words.js";

/** @import { GameFile, Message } from "../../src/fairdeal.js" */

/** @type {(address: string, rules?: GameFile) => Promise<{moves?: string[], refusal?: string}>} */
export async function readChallenge(address, rules) {
  try {
    return { moves: readLink(address, { games: rules ? [rules] : [] }).moves };
  } catch (error) {
    const translation = await translations[language]?.().catch(() => undefined);
    return { refusal: translation ? formatMessage(/** @type {Message} */ (error), translation.default, language) : /** @type {Error} */ (error).message };
  }
}

/** @type {(origin: string, id: string, rules: GameFile | undefined, vegas: boolean, moves: string[]) => string} id is a deal's address, less "/deals/" */
export function challengeLink(origin, id, rules, vegas, moves) {
  const { game, variant = "", seed, ms_deal, house_rules } = readLink(`/deals/${id}`, { games: rules ? [rules] : [] });
  return makeLink(origin, { game: rules ?? game, variant, seed, ms_deal, house_rules, scoring: vegas ? "vegas" : undefined, moves });
}
