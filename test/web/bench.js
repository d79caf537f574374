// Measures the package under Node, by processor time. GAMES is how many of each variant, and ONLY picks variants.
// NATIVE=0 leaves out the comparison with a native program, which takes most of the time.
// The solvers run on this thread, so the times leave out two messages to and from a worker.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { BaseCoach } from "../../build/npm/src/coach/coach.js";
import { instantiate } from "../../build/npm/src/coach/instance.js";
import { VARIANTS, root } from "./harness.js";
import { openGame, playByHints } from "./players.js";

const GAMES = Number(process.env.GAMES ?? 30);
/** How many of the positions that needed a search are solved again, here and natively. */
const COMPARED = 50;
/** The least time that a comparison warms up for, and then runs for. With less, quick solvers are timed before V8 has optimised them. */
const PHASE_MS = 3000;

const wasm = readFileSync(join(root, "build/npm/src/coach/solvers.wasm"));

function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const sum = (values) => values.reduce((a, b) => a + b, 0);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const rounded = (value) => Number(value.toPrecision(value < 10 ? 2 : 3));
const sample = (values, count) => values.filter((_, i) => i % Math.ceil(values.length / count) === 0);

const began = now();
const module = await WebAssembly.compile(wasm);
let instance = await instantiate(module);
const loading = now() - began;
let [mostMemory, crashes] = [0, 0];

async function call(request) {
  const answer = instance.call(request);
  mostMemory = Math.max(mostMemory, instance.memory.buffer.byteLength);
  if (answer.crashed) [instance, crashes] = [await instantiate(module), crashes + 1];
  return answer;
}

/** Plays the games, and times the hints that needed a search apart from those that did not. */
async function measureHints(game, variant) {
  const found = { searched: [], known: [], requests: [], games: [], ends: { won: 0, unwinnable: 0, inconclusive: 0 } };
  const coach = new BaseCoach({ call: (request) => found.requests.push(request) && call(request) });
  for (let i = 0; i < GAMES; i++) {
    const end = await playByHints(await openGame(game, variant, i), async (standing) => {
      const [asked, before] = [found.requests.length, now()];
      const hint = await coach.hint(standing);
      found[found.requests.length > asked ? "searched" : "known"].push(now() - before);
      if (found.requests.length > asked) found.games.push(standing.clone());
      return hint;
    });
    found.ends[end]++;
    // The whole budget, on the hardest positions, takes the most memory.
    if (end === "inconclusive") await call({ ...found.requests.at(-1), call: "solve" });
  }
  return found;
}

/**
 * The two sides take turns to answer the requests, so that both meet the same load on the machine. The rounds of the
 * first PHASE_MS warm them, and the median ratio of the rest counts.
 */
async function timesNative(requests) {
  const native = spawn("go", ["run", "./test/web/native"], { cwd: root, stdio: ["pipe", "pipe", "inherit"] });
  const nativeTimes = createInterface(native.stdout)[Symbol.asyncIterator]();
  for (const request of requests) native.stdin.write(`${JSON.stringify(request)}\n`);
  async function ratios(leastRounds) {
    const found = [];
    for (const end = now() + PHASE_MS; found.length < leastRounds || now() < end; ) {
      native.stdin.write("\n");
      const nativeTime = Number((await nativeTimes.next()).value);
      const before = now();
      for (const request of requests) await call(request);
      found.push((now() - before) / nativeTime);
    }
    return found;
  }
  await ratios(1);
  const warm = await ratios(3);
  native.stdin.end();
  return quantile(warm, 0.5);
}

function microsecondsForLegalMoves(games) {
  const rounds = 200;
  const listAll = () => games.forEach((game) => Array.from({ length: rounds }, () => game.legalMoves()));
  listAll();
  const before = now();
  listAll();
  return (1000 * (now() - before)) / rounds / games.length;
}

console.log("| variant | won, lost, undecided | searches | hint ms: median | 99th | most | with no search | times native | MiB | legalMoves µs |");
console.log(`${"| --- ".repeat(10)}|`);
for (const [game, variant] of VARIANTS.filter((names) => names.join(" ").match(process.env.ONLY ?? ""))) {
  const { searched, known, requests, games, ends } = await measureHints(game, variant);
  const figures = [
    quantile(searched, 0.5), quantile(searched, 0.99), quantile(searched, 1), sum(known) / known.length,
    process.env.NATIVE === "0" ? NaN : await timesNative(sample(requests, COMPARED)),
    mostMemory / 2 ** 20, microsecondsForLegalMoves(sample(games, COMPARED)),
  ];
  console.log(`| ${[`${game} ${variant}`, Object.values(ends).join(", "), searched.length, ...figures.map(rounded)].join(" | ")} |`);
}

const kilobytes = (bytes) => `${rounded(bytes.length / 1000)} KB, and ${rounded(gzipSync(bytes, { level: 9 }).length / 1000)} KB gzipped`;
console.log(`\nOne instance played them all, so MiB is the most so far. It ran out of memory ${crashes} times, and loaded in ${rounded(loading)} ms.`);
console.log(`The module is ${kilobytes(wasm)}. The engine is ${kilobytes(readFileSync(join(root, "internal/pages/assets/fairdeal.js")))}.`);
