// Challenges on a card page: the one in its address, and a link to the player's own win.
import { notify, part } from "../common/elements.js";
import { words } from "../common/words.js";
import { watch } from "../progress/storage.js";

/** @import { GameFile } from "../../src/fairdeal.js" */
/** @import { FairdealTable } from "../../src/table/table.js" */

const MARK = "#challenge=";

/** @param {FairdealTable} table @param {{id: string, rules?: GameFile}} setup */
export function offerChallenges(table, { id, rules }) {
  const load = () => import("./challenge-part.js");

  async function accept() {
    // Even the start of the mark is a challenge, which was cut short.
    if (location.hash === "" || !MARK.startsWith(location.hash.slice(0, MARK.length))) return;
    const { moves, refusal } = await load().then(({ readChallenge }) => readChallenge(location.href, rules), () => ({ moves: undefined, refusal: words("challenge.not_loaded") }));
    table.challenge = moves ?? null;
    if (refusal) notify(refusal);
  }
  accept();
  addEventListener("hashchange", accept);

  let offered = "";
  /** The link stays while the player has another go. */
  watch(async () => {
    const { won, history = [] } = table.game ?? {};
    if (!won || offered === (offered = String(history))) return;
    const { origin } = new URL(part("win").dataset.link ?? "");
    const link = await load().then(({ challengeLink }) => challengeLink(origin, id, rules, table.hasAttribute("scoring"), history)).catch(console.warn);
    part("challenge-link").textContent = link ?? "";
    part("challenge").hidden = !link;
    part("copy-challenge").toggleAttribute("disabled", !link);
  });
}
