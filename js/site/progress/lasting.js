// Asks the browser to keep progress for good. If it will not, a player who has a win to lose is told, once.
import { link, make, notify } from "../common/elements.js";
import { DEVICE, PREFIX, keys, read, watch, write } from "./storage.js";
import { words } from "../common/words.js";

const TOLD = `${DEVICE}told`;

export function askForLastingStorage() {
  let asked = false;
  watch(async () => {
    if (asked || !keys().some((key) => key.startsWith(`${PREFIX}win/`))) return;
    asked = true;
    // Firefox puts the question to the player, who need not hear it twice.
    const isAskedAloud = navigator.userAgent.includes("Firefox");
    if ((read(TOLD) && isAskedAloud) || (await navigator.storage?.persist?.().catch(() => false))) return;
    if (read(TOLD) || matchMedia("(display-mode: standalone)").matches || document.getElementById("notice")) return;
    write(TOLD, "true");
    notify(make("span", "", words("lasting.warning"), " ", link("/#progress", words("lasting.offer")), words("stop")));
  });
}
