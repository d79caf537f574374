// Holds fairdeal/puzzles and the coach's puzzles against the vectors and the service, under Node.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadModules } from "../../build/npm/src/coach/modules.js";
import { Coach } from "../../build/npm/src/coach/node.js";
import { Game, microsoftDeal, seedOf, wordStream } from "../../build/npm/src/fairdeal.js";
import { Game2048, Minesweeper, Queens, dailyPuzzleCode } from "../../build/npm/src/puzzles/puzzles.js";
import { PAST, startServer, vectors } from "./harness.js";

const [server, coach] = await Promise.all([startServer(), Coach.load({ preload: ["puzzles"] })]);
after(() => {
  coach.close();
  server.stop();
});

const CODE = "0049875TJ66MY";
const service = async (path, body) => (await fetch(`${server.url}/v1/puzzles/${path}`, body && { method: "POST", body: JSON.stringify(body) })).json();

/** Returns a seeded function that gives whole numbers below its argument. */
function dice(label) {
  const next = wordStream(seedOf(label));
  return (n) => next() % n;
}

test("the vectors: dailies, boards of both versions, and 2048", async () => {
  for (const { puzzle, date, seed } of vectors("puzzles.json").dailies) assert.equal(dailyPuzzleCode(puzzle, date), seed);
  for (const [rules_version, file] of [[1, "puzzles.json"], [2, "puzzles-2.json"]]) {
    for (const { seed, regions, ...options } of vectors(file).queens) {
      assert.deepEqual((await coach.board("queens", seed, { rules_version, ...options })).regions, regions);
    }
    for (const { seed, mine_cells, ...options } of vectors(file).minesweeper) {
      assert.deepEqual((await coach.board("minesweeper", seed, { rules_version, ...options })).mine_cells, mine_cells);
    }
  }
  for (const { seed, moves, board, score } of vectors("puzzles.json")["2048"]) {
    const game = new Game2048({ seed });
    for (const move of moves) game.play(move);
    assert.deepEqual([game.board, game.score], [board, score]);
  }
});

test("a daily is the service's, with its defaults, and today is in UTC", async (t) => {
  for (const puzzle of ["queens", "minesweeper"]) {
    for (const rules_version of [1, 2]) {
      const { seed } = await service(`${puzzle}/daily/${PAST}`);
      const served = await service(`${puzzle}/${seed}?rules_version=${rules_version}`);
      assert.deepEqual({ ...(await coach.board(puzzle, dailyPuzzleCode(puzzle, PAST), { rules_version })), links: served.links }, served);
    }
  }
  t.mock.method(Date, "now", () => Date.parse("2026-07-01T23:30:00-05:00"));
  assert.equal(dailyPuzzleCode("2048"), dailyPuzzleCode("2048", "2026-07-02"));
});

test("random games of 2048, with undos, end as on the service", async () => {
  const roll = dice("2048");
  for (let i = 0; i < 20; i++) {
    const [game, moves] = [new Game2048({ seed: seedOf(`2048 ${i}`) }), []];
    while (!game.over) {
      const [move, before] = [["left", "right", "up", "down"][roll(4)], game.board];
      moves.push(move);
      if (!game.play(move)) continue;
      const slid = before.map((tiles) => tiles.map(() => 0));
      for (const { from, to } of game.slides) slid[to[0]][to[1]] += before[from[0]][from[1]];
      assert.equal(game.board.flat().filter((tile, at) => tile !== slid.flat()[at]).length, 1, "the slides lead to all but the new tile");
      if (roll(10) === 0) assert.deepEqual([game.undo(), game.undo(), game.board, moves.push("undo") > 0], [move, null, before, true]);
    }
    for (const line of [moves, game.history]) {
      const { board, score, moves_played, over } = await service(`2048/${game.start.seed}/replay`, { moves: line });
      assert.deepEqual([game.board, game.score, game.moves_played, true], [board, score, moves_played, over]);
    }
  }
});

test("random games of Minesweeper look as they do on the service", async () => {
  const [roll, ends] = [dice("minesweeper"), new Set()];
  for (let i = 0; i < 100; i++) {
    const options = { width: 4 + roll(5), height: 4 + roll(5), mines: 1 + roll(6), row: roll(4), col: roll(4) };
    const game = new Minesweeper(await coach.board("minesweeper", seedOf(`field ${i}`), options));
    const anywhere = (actions) => `${actions[roll(actions.length)]}${roll(options.height)}.${roll(options.width)}`;
    const moves = [anywhere("fc"), `r${options.row}.${options.col}`];
    for (const move of moves) game.play(move);
    while (game.view.join("").match(/\d/) && !game.won && !game.lost && moves.length < 100) game.play(moves[moves.push(anywhere("rffccc")) - 1]);
    for (const line of [moves, game.history]) {
      const { result, view } = await service(`minesweeper/${game.start.seed}/replay`, { ...options, moves: line });
      assert.deepEqual([game.won ? "won" : game.lost ? "lost" : "incomplete", game.view], [result, view]);
      ends.add(result);
    }
  }
  assert.equal(ends.size, 3);
});

test("random queens conflict as they do on the service", async () => {
  const [roll, game] = [dice("queens"), new Queens(await coach.board("queens", CODE))];
  for (let i = 0; i < 100; i++) {
    game.play(`${"qxeee"[roll(5)]}${roll(7)}.${roll(7)}`);
    const { broken_rules } = await service(`queens/${CODE}/check`, { queens: game.queens });
    assert.deepEqual(game.conflicts, broken_rules.filter(({ rule }) => rule !== "count").map(({ rule, cells }) => ({ rule, cells })));
  }
});

test("hints alone finish boards of version 2, with every deduction and no giveaway", async () => {
  const rules = new Set();
  for (let i = 0; i < 4; i++) {
    const code = seedOf(`hints ${i}`);
    const queens = new Queens(await coach.board("queens", code, { rules_version: 2, size: 9 + i, difficulty: "hard" }));
    const field = new Minesweeper(await coach.board("minesweeper", code, { rules_version: 2, mines: 20 }));
    for (const game of [queens, field]) {
      for (let step; (step = await coach.hint(game)); game.follow(step)) rules.add(step.rule);
      assert.ok(game.won);
      assert.throws(() => game.play(game.history[0]), /the game is over/);
    }
  }
  assert.deepEqual([...rules].sort(), ["blocking", "chain", "confined", "last_cell", "one_number", "start", "total", "two_numbers"]);
});

test("a wrong mark is pointed out first, in the game as it stood", async () => {
  const queens = new Queens({ regions: vectors("puzzles-2.json").queens[0].regions });
  const field = new Minesweeper(await coach.board("minesweeper", CODE));
  for (const [game, move, cell] of [[queens, "q2.2", [2, 2]], [field, "f4.5", [4, 5]]]) {
    game.play(move);
    const asked = coach.hint(new Proxy(game, {}));
    game.undo();
    const { rule, action, cells } = await asked;
    assert.deepEqual([rule, action, cells], ["mistake", "unmark", [cell]]);
  }
});

test("undo takes back a whole move, and a save keeps what is left", async () => {
  const board = await coach.board("minesweeper", CODE);
  for (const [Kind, start, moves] of [
    [Queens, await coach.board("queens", CODE), ["q0.0", "x0.0,0.1,1.1"]],
    [Minesweeper, board, ["r4.4", `r${board.mine_cells[0].join(".")}`]],
    [Game2048, { seed: CODE }, ["left", "up"]],
  ]) {
    const [game, look] = [new Kind(start), (each) => JSON.stringify([each.view, each.lost, each.board, each.score])];
    const looks = moves.map((move) => game.play(move.toUpperCase()) && look(game));
    const again = Kind.restore(JSON.stringify(game));
    assert.deepEqual([again.history, look(again)], [moves, looks[1]]);
    assert.deepEqual([again.undo(), look(again), look(Kind.restore(again.toJSON()))], [moves[1], looks[0], looks[0]]);
    assert.equal(new Kind(start).undo(), null);
  }
});

test("saves of format 1 open", () => {
  assert.deepEqual(Queens.restore('{"format":1,"puzzle":"queens","start":{"regions":[[0,0],[1,1]]},"history":["x0.0,0.1","q1.1"]}').view, ["xx", ".Q"]);
  const field = '{"format":1,"puzzle":"minesweeper","start":{"width":4,"height":1,"row":0,"col":0,"mine_cells":[[0,2]]},"history":["r0.0","f0.2"]}';
  assert.deepEqual(Minesweeper.restore(field).view, ["01F#"]);
  assert.deepEqual(Game2048.restore('{"format":1,"puzzle":"2048","start":{"seed":"0000000000000"},"history":["up","undo"]}').board.flat().filter(Boolean), [2, 2]);
});

test("a module loads at its first need, and is tried again if that fails", async () => {
  const [asked, outcomes] = [[], [{ error: "offline" }, { module: {} }, { step: null }]];
  const spawn = (answered) => ({ post: (message) => asked.push(message.wasm) && answered(outcomes.shift()), stop() {} });
  const modules = await loadModules({ wasm: { cards: new URL("file:///cards"), puzzles: new URL("file:///puzzles") }, spawn }, { preload: [] });
  await assert.rejects(modules.call({ puzzle: "queens" }), /offline/);
  assert.deepEqual(await modules.call({ puzzle: "queens" }), { step: null });
  assert.deepEqual(asked, ["file:///puzzles", "file:///puzzles", undefined]);
  assert.equal((await coach.hint(new Game("freecell", "default", microsoftDeal(1)))).verdict, "winnable");
});

test("a bad argument is named", async () => {
  const [queens, board] = [new Queens(await coach.board("queens", CODE)), await coach.board("minesweeper", CODE)];
  for (const [call, message] of [
    [() => dailyPuzzleCode("sudoku"), /^puzzle must be "queens"/],
    [() => dailyPuzzleCode("queens", "2026-06-14"), /the first daily/],
    [() => new Queens(CODE), /^board must be an object/],
    [() => new Queens(board), /^board.regions must be a list/],
    [() => new Queens({ regions: [[0, 0], [1]] }), /^board.regions\[1\] must be a list of 2/],
    [() => new Queens({ regions: [[1]] }), /^board.regions\[0\]\[0\] must be a whole number from 0 to 0/],
    [() => new Minesweeper({ ...board, width: 0 }), /^board.width must/],
    [() => new Minesweeper({ ...board, mine_cells: [[0, 0], [0, 0]] }), /^board.mine_cells\[1\] cannot/],
    [() => new Game2048({ seed: 5 }), /^code must be a string/],
    [() => queens.play("r0.0"), /^move must be q/],
    [() => queens.play("q7.0"), /rows 0 to 6/],
    [() => queens.follow(null), /^step must be a hint/],
    [() => new Minesweeper(board).play("r0.0"), /first reveal at row 4, column 4/],
    [() => new Game2048({ seed: CODE }).play("undo"), /no move to take back/],
    [() => new Game2048({ seed: CODE }).play("constructor"), /^move must be left/],
    [() => Queens.restore("{"), /not JSON/],
    [() => Queens.restore({ ...queens.toJSON(), format: 2 }), /format 2.*newer/],
    [() => Queens.restore({ ...queens.toJSON(), history: ["q0.0", "q9.9"] }), /damaged, at index 1/],
    [() => Minesweeper.restore(queens.toJSON()), /puzzle must be "minesweeper", not "queens"/],
    [() => coach.board("2048", CODE), /new Game2048/],
    [() => coach.board("queens", CODE, { level: "hard" }), /^options has no "level"/],
    [() => coach.board("queens", CODE, { size: NaN }), /^size must be a whole number/],
    [() => coach.board("queens", CODE, { difficulty: "hard" }), /needs rules version 2/],
    [() => coach.hint(new Game2048({ seed: CODE })), /2048 has no hints/],
    [() => coach.solve(queens), /^game must be a Game/],
    [() => Coach.load({ preload: ["queens"] }), /"cards" or "puzzles"/],
  ]) await assert.rejects(async () => call(), { message }, String(call));
});
