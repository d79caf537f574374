// The service worker. It keeps the pages that a player has opened, with the files that they need, and answers with
// them when the network does not. The service serves it as /sw.js, after a line that sets RELEASE.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PREFIX = "fairdeal-release-";
const CACHE = PREFIX + RELEASE;
const COACH = "/v1/coach.js";
const MOST_PAGES = 100;
/** A page that is kept is not waited for longer than this, since a weak signal may never fail. */
const PATIENCE = 4000;

/** How a page, a script or a style sheet names a file that it needs. A script names every language's messages, and its page the one. */
const FILE_NAMES = /(?<=(?:src|href)=")\/assets\/[^"]+|(?<=")\.\/(?!messages-)[\w/-]+\.(?:js|wasm)(?=")|(?<=url\("?)[\w-]+\.svg/g;

/** @param {string} path */
const isFile = (path) => /^\/(assets|v1)\//.test(path);

/** @param {URL} url a page has one key, however its query is ordered */
function keyOf({ pathname, search }) {
  const query = new URLSearchParams(search);
  query.sort();
  return `${pathname}?${query}`;
}

/** @param {string} path names the module in a file such as /v1/coach/solvers-9900b6f85d1cf195.wasm */
const moduleOf = (path) => path.match(/(\w+)-\w+\.wasm$/)?.[1];

/**
 * Stores a response after the files that it names, so that whatever is in the cache works.
 * @param {string} key
 * @param {Response} response
 * @param {string[]} [modules] the coach's that are wanted
 */
async function store(key, response, modules = []) {
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const cache = await caches.open(CACHE);
  const text = response.headers.get("Content-Type")?.startsWith("text/") ? await response.clone().text() : "";
  await Promise.all([...new Set(text.match(FILE_NAMES))].map(async (name) => {
    const { pathname } = new URL(name, response.url);
    const module = moduleOf(pathname);
    if (module && !modules.includes(module)) return;
    // A script that is held may yet name a module that is not.
    const held = await cache.match(pathname);
    if (!held || (modules.length > 0 && !module)) await store(pathname, await fetch(pathname), modules);
  }));
  await cache.put(key, response);
}

/** @param {string} address @param {RequestCache} [mode] */
async function keepPage(address, mode) {
  const url = new URL(address, location.href);
  const response = await fetch(url, { cache: mode });
  if (response.status >= 400 && response.status < 429) return; // it is no page in this release
  if (!response.ok || (await response.clone().text()).includes(`/assets/${RELEASE}/`)) return store(keyOf(url), response);
  if (mode) throw new Error(`${address} is of another release`);
  await keepPage(address, "no-cache");
}

/** @param {string[]} modules */
const keepCoach = async (modules) => store(COACH, await fetch(COACH), modules);

/** @type {(name: string) => Promise<URL[]>} oldest first */
const heldBy = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url));

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Fetches this release's form of all that the last one held. If any of it fails, the last one stays in use. */
async function install() {
  const held = (await Promise.all((await olderCaches()).map(heldBy))).flat();
  const modules = held.flatMap(({ pathname }) => moduleOf(pathname) ?? []);
  for (const address of new Set(["/", ...held.filter(({ pathname }) => !isFile(pathname)).map(keyOf)])) await keepPage(address);
  if (modules.length > 0) await keepCoach(modules);
  await worker.skipWaiting();
}

/** @param {{pages?: string[], modules?: string[]}} wanted */
async function keep({ pages = [], modules = [] }) {
  for (const address of pages) await keepPage(address);
  const [cache, held] = [await caches.open(CACHE), await heldBy(CACHE)];
  if (modules.some((module) => !held.some(({ pathname }) => moduleOf(pathname) === module))) await keepCoach(modules);
  // Today's pages stand in for every date's, so they are never dropped.
  const spare = held.filter(({ pathname }) => !isFile(pathname) && !/(^\/|\/daily)$/.test(pathname));
  for (const url of spare.slice(0, -MOST_PAGES)) await cache.delete(url);
}

/** @param {URL} url */
function keyInAnyLanguage(url) {
  const plain = new URL(url);
  plain.searchParams.delete("lang");
  return keyOf(plain);
}

/** @type {(url: URL, keys: string[]) => Promise<Response | undefined>} the first of some pages that is kept, if possible in the address's language */
async function keptPage(url, keys) {
  const held = await heldBy(CACHE);
  const found = keys.flatMap((key) => held.filter((each) => keyInAnyLanguage(each) === key));
  const languageOf = (/** @type {URL} */ { searchParams }) => searchParams.get("lang") ?? "en";
  const best = found.find((each) => languageOf(each) === languageOf(url)) ?? found[0];
  return best && (await caches.open(CACHE)).match(best);
}

/** @type {(kept: Response, mark: string, status?: number) => Promise<Response>} the mark hides the page until its script has seen to it */
async function marked(kept, mark, status) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": kept.headers.get("Content-Security-Policy") ?? "", "Referrer-Policy": "no-referrer" };
  return new Response((await kept.text()).replace("<html", `<html data-kept="${mark}"`), { headers, status });
}

/** @param {Request} request */
async function openPage(request) {
  const [url, fetched] = [new URL(request.url), fetch(request).catch(() => undefined)];
  const key = keyInAnyLanguage(url);
  const kept = await keptPage(url, [key, key.replace(/(?<=\/daily)\/\d{4}-\d\d-\d\d\?/, "?")]);
  if (!kept) return (await fetched) ?? notKept(url);
  /** @type {Response | undefined} */
  const response = await Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  return response && response.status !== 429 && response.status < 500 ? response : marked(kept, "");
}

/** @param {URL} url the home page stands in for it, and says in its language that there is no connection */
async function notKept(url) {
  const home = await keptPage(url, ["/?"]);
  return home ? marked(home, url.pathname === "/" ? "" : "instead", 503) : Response.error();
}

/** @type {(request: Request, path: string) => Promise<Response>} but for the coach's entry, a file's name changes with its bytes */
async function openFile(request, path) {
  const kept = await (await caches.open(CACHE)).match(path, { ignoreVary: true });
  if (!kept) return fetch(request);
  return path === COACH ? fetch(request, { signal: AbortSignal.timeout(PATIENCE) }).then((response) => (response.ok ? response : kept), () => kept) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => worker.clients.claim())));
// The page asks again at its next visit, so a failure needs no more.
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (/^\/(assets\/|v1\/coach)/.test(pathname)) event.respondWith(openFile(request, pathname));
  else if (request.mode === "navigate" && !isFile(pathname)) event.respondWith(openPage(request));
});
