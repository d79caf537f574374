// Finds a deal on the device, for rules under which no stored deal is known to hold.
import { loadCoach } from "../common/coach.js";
import { notify } from "../common/elements.js";
import { inLanguage } from "../common/language.js";
import { words } from "../common/words.js";
import { DEVICE, read, write } from "../progress/storage.js";

/** @import { GameFile, HouseRules } from "../../src/fairdeal.js" */

const FOUND = `${DEVICE}found`;
/** A deal that is slow to solve is passed over, since the next is likely to be quicker. */
const WALK = { tries: 2000, state_budget: 50_000 };
const PATIENCE = 60_000;

/** Whether this is the page of the deal that the coach has just won. */
export const wasFound = () => read(FOUND) === location.pathname + location.search;

/** @param {{game: string, variant: string, rules?: GameFile, house_rules: HouseRules, query: string}} wanted */
export async function findDeal({ game, variant, rules, house_rules, query }) {
  const stop = new AbortController();
  notify(words("find.searching"), () => stop.abort()).scrollIntoView({ block: "nearest" });
  const coach = await loadCoach("cards").catch(() => undefined);
  const timer = setTimeout(() => stop.abort("late"), PATIENCE);
  const code = await coach?.winnable(rules ?? game, variant, { ...WALK, house_rules, signal: stop.signal }).catch(() => null);
  clearTimeout(timer);
  if (stop.signal.aborted && stop.signal.reason !== "late") return;
  if (!code) return void notify(words(coach ? "find.none" : "find.no_coach"));
  const address = inLanguage(`/deals/${game}/${variant}/${code}${query}`);
  write(FOUND, address);
  location.assign(address);
}
