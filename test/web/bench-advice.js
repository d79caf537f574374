// Times the module's advice over whole games that follow it, and the fair review of each, by processor time.
// GAMES is how many of each variant, and ONLY picks variants.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BaseCoach } from "../../build/npm/src/coach/coach.js";
import { answerer } from "../../build/npm/src/coach/instance.js";
import { Game, deal, seedOf } from "../../build/npm/src/fairdeal.js";
import { VARIANTS, root } from "./harness.js";

const GAMES = Number(process.env.GAMES ?? 5);

const call = answerer((path) => WebAssembly.compile(readFileSync(path)));
await call({ wasm: join(root, "build/npm/src/coach/solvers.wasm") });
const coach = new BaseCoach({ call });

/** Notes the milliseconds that some work takes, and returns its result. */
async function timed(times, work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

const quantile = (values, share) => Math.round(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]);

/** Follows advice, but at every fifth turn moves blindly: a review works hardest on a player's slips. */
async function play(game, times) {
  for (let plans = 1, advice; !game.won && (advice = await timed(times, () => coach.advise(game))).moves.length > 0; plans++) {
    const legal = game.legalMoves();
    game.replay(plans % 5 === 0 ? [legal[plans % legal.length]] : advice.moves);
  }
}

console.log("| variant | advice: count | ms: median | 99th | most | review: moves, median | ms: median | most | losing moves, certain |");
console.log(`${"| --- ".repeat(9)}|`);
for (const [name, variant] of VARIANTS.filter((names) => names.join(" ").match(process.env.ONLY ?? ""))) {
  const [advice, reviews, lengths, losses] = [[], [], [], []];
  for (let i = 0; i < GAMES; i++) {
    const game = new Game(name, variant, deal(name, variant, seedOf(`advice ${i}`)));
    await play(game, advice);
    const { losing_move } = await timed(reviews, () => coach.review(game, { fair: true }));
    if (losing_move) losses.push(losing_move.certain);
    lengths.push(game.history.length);
  }
  const figures = [advice.length, ...[0.5, 0.99, 1].map((share) => quantile(advice, share)), quantile(lengths, 0.5), quantile(reviews, 0.5), quantile(reviews, 1)];
  console.log(`| ${[`${name} ${variant}`, ...figures, `${losses.length}, ${losses.filter(Boolean).length}`].join(" | ")} |`);
}
