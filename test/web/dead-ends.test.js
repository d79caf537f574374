// How many of the dead ends that seeded random play reaches are announced. GAMES is how many games of each variant, or three times as many as of Spider.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, below, deal, seedOf, wordStream } from "../../js/src/fairdeal.js";
import { budgetFor } from "../../js/src/table/dead-ends.js";
import { EVERY_SHAPE, fairdeal } from "./harness.js";

const GAMES = Number(process.env.GAMES ?? 12);
const MOST_MOVES = 600;

/** Returns whether the search finds a dead end, or undefined if it has not ended within three of the table's budgets; and if the table's one is enough. */
function search(game) {
  const [steps, budget] = [game.deadEndSearch(), budgetFor(game)];
  for (let tried = 0; tried < 3 * budget; tried++) {
    const { done, value } = steps.next();
    if (done) return { dead: value, announced: value && tried < budget, tried };
  }
  return { announced: false };
}

/** The definition, with nothing left out: whether any line shows an unseen card or wins, as far as a plain search of some positions finds. */
function leadsAnywhere(start) {
  const keyOf = ({ position }) => JSON.stringify({ ...position, stock_passes: start.spec.max_passes < Infinity && position.stock_passes });
  const [reached, unseen] = [new Map([[keyOf(start), start]]), start.view.unseen.length];
  for (const game of reached.values()) {
    if (game.won || game.view.unseen.length < unseen) return true;
    for (const move of reached.size < 500 ? game.legalMoves() : []) {
      const next = game.clone();
      next.play(move);
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), next);
    }
  }
  return false;
}

for (const [name, variant, house, least] of [
  ["klondike", "turn-1", {}, 0.9], ["klondike", "turn-3", {}, 0.9], ["klondike", "turn-3", { max_passes: 3 }, 0.9], ["yukon", "default", {}, 0.9],
  ["spider", "1-suit", {}, 0], ["spider", "2-suit", {}, 0], ["spider", "4-suit", {}, 0],
]) {
  test(`${name} ${variant} ${JSON.stringify(house)}: dead ends are announced, and no game that can be won`, (t) => {
    // Spider's searches are the longest.
    const [ends, games] = [[], name === "spider" ? Math.ceil(GAMES / 3) : GAMES];
    for (let i = 0; i < games; i++) {
      const code = seedOf(`dead ends ${i}`);
      const [game, next] = [new Game(name, variant, deal(name, variant, code), house), wordStream(code)];
      // A search that does not end counts as a dead end that was missed.
      let found;
      while (!game.won && game.history.length < MOST_MOVES && (found = search(game)).dead === false) {
        const legal = game.legalMoves();
        game.play(legal[below(next, legal.length).value]);
      }
      if (found.dead !== false) ends.push({ game, ...found });
    }
    const announced = ends.filter((end) => end.announced);
    t.diagnostic(`${announced.length} of ${ends.length} announced, in ${games} games; ${announced.filter(({ tried }) => tried < 100).length} at once`);
    assert.ok(announced.length > 0 && announced.length >= least * ends.length);
    for (const { game } of announced) assert.ok(!leadsAnywhere(game), JSON.stringify(game.position));
    for (const { game } of announced) assert.notEqual(fairdeal(["solve", "--state-budget", "20000", "--layout", "-"], [JSON.stringify(game.position)])[0].verdict, "winnable");
  });
}

test("in every game, random play shows no card and wins nothing from a position that was called a dead end", (t) => {
  let ends = 0;
  for (const [file, variant] of EVERY_SHAPE.filter(([file, variant]) => new Game(file, variant, deal(file, variant, seedOf(""))).view.unseen.length > 0)) {
    for (let i = 0; i < GAMES / 6; i++) {
      const code = seedOf(`stay dead ${i}`);
      const [game, next] = [new Game(file, variant, deal(file, variant, code)), wordStream(code)];
      let unseen;
      for (let legal; game.history.length < 300 && (legal = game.legalMoves()).length > 0; ) {
        const steps = game.deadEndSearch();
        if (unseen === undefined && [1, 2, 3].some(() => steps.next().value)) [unseen, ends] = [game.view.unseen.length, ends + 1];
        game.play(legal[below(next, legal.length).value]);
        assert.ok(unseen === undefined || (!game.won && game.view.unseen.length === unseen), `${file.game} ${code} ${game.history.length}`);
      }
    }
  }
  t.diagnostic(`${ends} dead ends`);
  assert.ok(ends > 0);
});

test("no position of a winning line is called a dead end", () => {
  for (const [name, variant] of [["klondike", "turn-3"], ["yukon", "default"], ["spider", "1-suit"], ["pyramid", "default"], ["tripeaks", "default"]]) {
    const [{ seed }] = fairdeal(["daily", "--game", name, "--variant", variant, "--date", "2026-06-15"], []);
    const game = new Game(name, variant, deal(name, variant, seed));
    for (const move of fairdeal(["solve", "--layout", "-"], [JSON.stringify(game.position)])[0].moves) {
      assert.notEqual(search(game).dead, true, JSON.stringify(game.position));
      game.play(move);
    }
    assert.ok(game.won);
  }
});
