// Asks the service worker to keep what this page needs.

/** Whether this page came from the service worker's cache, and so may be of another day. */
export const isKept = document.documentElement.hasAttribute("data-kept");

/** @type {{pages: string[], modules: string[]}} */
const wanted = { pages: [], modules: [] };

/** A browser has none on a site without HTTPS, and some have none in a private window. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

export const worksOffline = workers !== undefined;

const ask = () => workers?.ready.then(({ active }) => active?.postMessage(wanted));

/** @param {string[]} addresses */
export function keepPages(addresses) {
  if (isKept) return;
  wanted.pages = [...new Set(addresses)];
  workers?.register("/sw.js").then(ask, () => {}); // the page works without
  workers?.addEventListener("controllerchange", ask);
}

/** @param {"solvers" | "puzzles"} module */
export function keepCoach(module) {
  if (wanted.modules.includes(module)) return;
  wanted.modules.push(module);
  ask();
}
