// The coach under Node. GAMES is how many of each variant are played by hints, or twice as many as of the less known.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { BaseCoach } from "../../build/npm/src/coach/coach.js";
import { answerer } from "../../build/npm/src/coach/instance.js";
import { Coach } from "../../build/npm/src/coach/node.js";
import english from "../../build/npm/src/built/locales/en.js";
import { Game, deal, formatMessage, microsoftDeal } from "../../build/npm/src/fairdeal.js";
import { VARIANTS, fairdeal, playedOf } from "./harness.js";
import { ENDLESS, openGame, playByHints } from "./players.js";

const GAMES = Number(process.env.GAMES ?? 2);

const coach = await Coach.load();
after(() => coach.close());

const freeCell = (number, rules) => new Game("freecell", "default", microsoftDeal(number), rules);

/** A coach whose solvers give the answers in a list, which must not run out. */
const scripted = (answers) => new BaseCoach({ call: async () => answers.shift() ?? assert.fail("it searched again") });

for (const [game, variant] of VARIANTS) {
  test(`${game} ${variant}: a player who follows hints, but strays one time in ten, wins or is told that the game is lost`, async (t) => {
    const games = playedOf([[game]]).length > 0 ? GAMES : Math.ceil(GAMES / 2);
    const ends = { won: 0, unwinnable: 0, inconclusive: 0 };
    for (let i = 0; i < games; i++) ends[await playByHints(await openGame(game, variant, i), (standing) => coach.hint(standing))]++;
    t.diagnostic(JSON.stringify(ends));
    if (game !== "spider") assert.ok(ends.inconclusive <= Math.ceil(0.02 * GAMES), JSON.stringify(ends));
  });
}

test("solve gives a line that wins under the house rules, or proves the loss", async () => {
  const game = freeCell(25904, { free_cells: 0 });
  const { verdict, moves } = await coach.solve(game);
  assert.deepEqual([verdict, game.history], ["winnable", []]);
  assert.equal(game.replay(moves).result, "won");
  assert.deepEqual([await coach.solve(game), await coach.hint(game)], [{ verdict, moves: [] }, { verdict, move: null }]);
  assert.deepEqual(await coach.solve(freeCell(11982)), { verdict: "unwinnable", moves: [] });
  assert.deepEqual(await coach.hint(freeCell(11982)), { verdict: "unwinnable", move: null });
});

test("a call is for the game as it stood", async () => {
  const game = freeCell(1);
  const solving = coach.solve(game);
  game.play("t1-c1");
  assert.equal(freeCell(1).replay((await solving).moves).result, "won");
});

test("a player on the line needs no search, and is not led round a loop that the line has", async () => {
  const game = freeCell(1);
  const { moves } = await coach.solve(game);
  const once = scripted([{ verdict: "winnable", moves }]);
  while (!game.won) game.play((await once.hint(game)).move);
  assert.deepEqual(game.history, moves);

  const aside = freeCell(1);
  aside.play("t1-c1");
  const rest = (await coach.solve(aside)).moves;
  const looping = scripted([{ verdict: "winnable", moves: ["c1-c2", "c2-c1", ...rest] }]);
  assert.equal((await looping.hint(aside)).move, rest[0]);
});

test("two lines that run through each other's starts make no circle", async () => {
  const game = freeCell(1);
  game.play("t1-c1");
  const { moves } = await coach.solve(game);
  const second = ["c3-c2", "c2-c1", ...moves];
  const crossing = scripted([{ verdict: "winnable", moves: ["c1-c2", "c2-c1", ...moves] }, { verdict: "winnable", moves: second }]);
  await crossing.hint(game);
  game.play("c1-c3");
  for (let left = second.length; left > 0 && !game.won; left--) game.play((await crossing.hint(game)).move);
  assert.ok(game.won);
});

test("when a search gives up, a move back onto a known line is still a hint", async () => {
  const game = freeCell(1);
  game.play("t1-c1");
  const tired = scripted([await coach.solve(game), { verdict: "inconclusive", moves: [] }]);
  await tired.hint(game);
  game.play("c1-c4");
  const { verdict, move } = await tired.hint(game);
  assert.deepEqual([verdict, move.slice(0, 3)], ["winnable", "c4-"]);
});

test("review finds the move that lost, and hints go on from before it", async () => {
  const { game } = await openGame("tripeaks", "default", 0);
  while (game.stock.length > 0) game.play("draw");
  const { verdict, last_winnable, moves, losing_move } = await coach.review(game);
  assert.deepEqual([verdict, losing_move], ["unwinnable", { index: last_winnable, move: "draw", certain: true }]);
  while (game.history.length > last_winnable) game.undo();
  while (!game.won) game.play((await coach.hint(game, { state_budget: 1 })).move);
  assert.deepEqual(game.history.slice(last_winnable), moves);
});

test("review blames no move for a deal that was lost", async () => {
  assert.deepEqual(await coach.review(freeCell(11982)), { verdict: "unwinnable", moves: [], last_winnable: null, losing_move: null, lost_from_start: true });
});

test("winnable walks as the command does, and gives null when it wins none", async () => {
  const walk = { from: "0000000000010", house_rules: { max_passes: 1 } };
  const [{ seed, tries }] = fairdeal(["winnable", "--game", "klondike", "--variant", "turn-3", "--max-passes", "1", "--proven", walk.from], []);
  assert.equal(await coach.winnable("klondike", "turn-3", walk), seed);
  assert.equal(await coach.winnable("klondike", "turn-3", { ...walk, tries: tries - 1 }), null);
  const code = await coach.winnable("pyramid", "default");
  assert.equal((await coach.solve(new Game("pyramid", "default", deal("pyramid", "default", code)))).verdict, "winnable");
});

test("a search that runs out of budget is inconclusive, and the coach still works", async () => {
  assert.deepEqual(await coach.solve(freeCell(11982), { state_budget: 10 }), { verdict: "inconclusive", moves: [], limit: "states" });
  assert.deepEqual(await coach.hint(freeCell(11982), { state_budget: 10 }), { verdict: "inconclusive", move: null });
  assert.equal((await coach.solve(freeCell(1))).verdict, "winnable");
});

test("a module that runs out of memory is inconclusive, and is started again", async (t) => {
  const instances = t.mock.method(WebAssembly, "instantiate");
  const answer = answerer((path) => WebAssembly.compile(readFileSync(new URL(path, import.meta.url))));
  await answer({ wasm: "../../build/npm/src/coach/solvers.wasm" });
  // Take all that it may have, from under it.
  const { memory } = (await instances.mock.calls[0].result).exports;
  assert.throws(() => {
    for (;;) memory.grow(1);
  }, RangeError);
  assert.equal(memory.buffer.byteLength, 120 * 2 ** 20);
  const cramped = new BaseCoach({ call: answer });
  assert.deepEqual(await cramped.solve(freeCell(338741497)), { verdict: "inconclusive", moves: [], limit: "memory" });
  assert.equal((await cramped.solve(freeCell(1))).verdict, "winnable");
});

test("a module that has grown large is replaced before the next call", async (t) => {
  const instances = t.mock.method(WebAssembly, "instantiate");
  const answer = answerer((path) => WebAssembly.compile(readFileSync(new URL(path, import.meta.url))));
  const fresh = new BaseCoach({ call: answer });
  await answer({ wasm: "../../build/npm/src/coach/solvers.wasm" });
  await fresh.solve(freeCell(1));
  (await instances.mock.calls[0].result).exports.memory.grow(1024);
  await fresh.solve(freeCell(1));
  assert.equal(instances.mock.callCount(), 1);
  assert.equal((await fresh.solve(freeCell(1))).verdict, "winnable");
  assert.equal(instances.mock.callCount(), 2);
});

test("an abort ends a call, running or waiting, and no other", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = [coach.winnable(...ENDLESS, { signal: running.signal }), coach.solve(freeCell(1), { signal: waiting.signal })];
  const last = coach.solve(freeCell(11982));
  waiting.abort(new Error("no longer wanted"));
  await assert.rejects(calls[1], /no longer wanted/);
  setTimeout(() => running.abort(), 20);
  await assert.rejects(calls[0], { name: "AbortError" });
  assert.equal((await last).verdict, "unwinnable");
  await assert.rejects(coach.hint(freeCell(1), { signal: running.signal }), { name: "AbortError" });
  await assert.rejects(Coach.load({ signal: running.signal }), { name: "AbortError" });
});

test("close ends the calls under way, and refuses later ones", async () => {
  const brief = await Coach.load();
  await brief.hint(freeCell(1));
  const calls = [brief.winnable(...ENDLESS), brief.solve(freeCell(1))];
  setTimeout(() => brief.close(), 20);
  await Promise.all(calls.map((call) => assert.rejects(call, /closed/)));
  for (const name of ["solve", "hint", "review"]) await assert.rejects(brief[name](freeCell(1)), /closed/);
});

test("a bad argument is named", async () => {
  for (const [call, message] of [
    [() => coach.solve(microsoftDeal(1)), /^game must be a Game/],
    [() => coach.hint(null), /^game must be a Game/],
    [() => coach.solve(freeCell(1), { stateBudget: 5 }), /^options has no "stateBudget"/],
    [() => coach.review(freeCell(1), { state_budget: 0 }), /^state_budget must/],
    [() => coach.hint(freeCell(1), { signal: new AbortController() }), /^signal must be an AbortSignal/],
    [() => coach.winnable("freecell"), /^freecell has no variant undefined/],
    [() => coach.winnable("freecell", "default", { tries: 0 }), /^tries must/],
    [() => coach.winnable("freecell", "default", { from: 617 }), /^from must/],
    [() => coach.winnable("freecell", "default", { house_rules: { max_passes: 1 } }), /^max_passes is no rule/],
    [async () => new Coach(), /Coach.load\(\)/],
  ]) await assert.rejects(call, { message }, String(call));
});

test("advice is the command's, is asked for with the view alone, and followed never repeats a position", async () => {
  const requests = [];
  const watched = new BaseCoach({ call: async (request) => (requests.push(request), { moves: [] }) });
  for (const [name, variant] of [["klondike", "turn-3"], ["tripeaks", "default"], ["pyramid", "default"]]) {
    const game = new Game(name, variant, deal(name, variant, "0049875TJ66MY"));
    const swapped = new Game(name, variant, { ...game.position, stock: [game.stock[0], ...game.stock.slice(1).reverse()] });
    await Promise.all([game, swapped].map((each) => watched.advise(each)));
    assert.deepEqual(requests.pop(), requests.pop());
    const [positions, answers] = [[], []];
    for (let advice; answers.length < 12 && (advice = await coach.advise(game)).moves.length > 0; ) {
      positions.push(JSON.stringify(game.position));
      answers.push(advice);
      assert.equal(game.replay(advice.moves).illegal, undefined);
      assert.equal(formatMessage(advice.reason, english), advice.reason.text);
    }
    assert.equal(new Set(positions).size, positions.length);
    assert.deepEqual(answers, fairdeal(["advise"], positions).map(({ moves, reason, win_chance, rough, verdict }) => ({ moves, reason, win_chance, rough, verdict })));
  }
  for (const [options, error] of [[{ effort: 0 }, /effort/], [{ effort: "2" }, /effort must be/], [{ state_budget: 9 }, /no "state_budget"/]]) await assert.rejects(coach.advise(freeCell(1), options), error);
});

test("a fair review tells of its progress, judges as the command does, and can be aborted", async () => {
  const game = new Game("klondike", "turn-1", deal("klondike", "turn-1", "2D6FBG18ZX3KN"));
  game.replay(["t3-f", "t2-t7", "draw", "draw", "draw"]);
  const progress = [];
  const { judgements, losing_move } = await coach.review(game, { fair: true, onProgress: (...args) => progress.push(args) });
  assert.deepEqual(progress, [[0, 5], [4, 5], [5, 5]]);
  assert.deepEqual(judgements.map(({ index, move }) => [index, move]), [...game.history.entries()]);
  assert.deepEqual([losing_move.index, judgements[1].lost_game], [1, true]);
  assert.deepEqual(judgements, fairdeal(["review", "--fair", "--game", "klondike", "--variant", "turn-1", "--moves", "-", "2D6FBG18ZX3KN"], game.history)[0].judgements);
  assert.equal((await coach.review(game)).judgements, undefined);
  const stop = new AbortController();
  await assert.rejects(coach.review(game, { fair: true, signal: stop.signal, onProgress: () => stop.abort() }), { name: "AbortError" });
  await assert.rejects(coach.review(game, { fair: "yes" }), /fair must be/);
});
