// Holds the engine against Go's, along seeded games of every game file, under house rules too. GAMES is how many of each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withoutLooser } from "../../js/src/engine/house-rules.js";
import { DAILIES, fairdeal, gameFile, goGames, root, servedEngine, vectors } from "./harness.js";

const { Game, deal, formatMessage, mt19937, seedOf } = await servedEngine();

const plain = (value) => JSON.parse(JSON.stringify(value));
const codesSeen = new Set();

function checkAgainstGo(game, { report, view, legal, tried }) {
  assert.deepEqual(game.legalMoves().sort(), Object.keys(legal).sort());
  const before = JSON.stringify(game);
  for (const [move, { text, ...message }] of Object.entries({ ...legal, ...tried })) {
    assert.deepEqual(game.messageFor(move), message, `${move} in ${before}`);
    if (message.code.startsWith("move.")) assert.equal(game.describe(move), text);
    else assert.throws(() => game.play(move), { message: text, ...message });
    codesSeen.add(message.code);
  }
  assert.equal(JSON.stringify(game), before);
  const { moves_played, uses_foundation_return } = report;
  assert.deepEqual(plain({ ...game.replay([]), moves_played, uses_foundation_return }), report);
  assert.deepEqual(game.view, view);
}

function checkSaving(game, move) {
  const restored = Game.restore(JSON.stringify(game));
  assert.deepEqual(restored, game);
  const resumed = Game.restore({ ...game.position, rules: game.rules });
  assert.deepEqual([resumed.position, resumed.legalMoves().sort()], [game.position, game.legalMoves().sort()]);
  if (!move) return;
  restored.play(move);
  assert.equal(restored.undo(), move);
  assert.deepEqual(restored, game);
}

/** Where no card comes back, the usual rule holds: an ace is safe, and so is a card whose two lower ones of the other colour are home. */
function checkUsualRule(game) {
  const { foundations } = game.position;
  if (game.game !== "freecell" || Object.keys(game.house_rules).some((rule) => rule !== "free_cells")) return;
  const rank = (card = "-") => "-A23456789TJQK".indexOf(card[0]);
  for (const move of game.legalMoves().filter((each) => /^[tc]\d-f$/.test(each))) {
    const card = move[0] === "t" ? game.tableau[move[1] - 1].cards.at(-1) : game.cells[move[1] - 1];
    const others = [...("DH".includes(card[1]) ? "CS" : "DH")].map((suit) => rank(foundations.find((top) => top[1] === suit)));
    if (Math.min(...others) >= rank(card) - 1) assert.ok(game.safeMoves().includes(move), `${move} in ${JSON.stringify(game.position)}`);
  }
}

const seen = { games: 0, endgames: 0, won: 0, positions: 0, safeAndWon: 0, safeAndUndecided: 0, losingMovesHome: 0 };

function checkSafeMoves(game, { legal, after_home: known }) {
  const after_home = known ?? {};
  for (const move of game.safeMoves()) {
    assert.ok(move in legal, move);
    assert.notEqual(after_home[move], "unwinnable", `${move} loses ${JSON.stringify(game.position)}`);
    seen.safeAndWon += after_home[move] === "winnable";
    seen.safeAndUndecided += after_home[move] === "inconclusive";
  }
  seen.losingMovesHome += Object.values(after_home).filter((verdict) => verdict === "unwinnable").length;
}

test("JavaScript and Go agree at every move, a saved game restores whole, and no safe move loses", async (t) => {
  for await (const { file, seed, layout, explain, tighter, steps } of goGames(process.env.GAMES ?? "1")) {
    const opening = steps[0].report.position;
    if (seed) assert.deepEqual(deal(file, opening.variant, seed), layout);
    const game = new Game(file, opening.variant, seed ? layout : opening, opening.house_rules);
    assert.deepEqual(game.explain(), explain);
    assert.deepEqual(withoutLooser(game.spec.standard, game.house_rules), tighter);
    for (const [i, step] of steps.entries()) {
      checkAgainstGo(game, step);
      if (i % 10 === 0) checkSaving(game, step.move);
      checkSafeMoves(game, step);
      checkUsualRule(game);
      if (step.move) game.play(step.move);
    }
    seen[seed ? "games" : "endgames"]++;
    seen.won += game.won;
    seen.positions += steps.length;
  }
  t.diagnostic(JSON.stringify(seen));
  assert.ok(seen.won > 0 && seen.safeAndWon > 0 && seen.losingMovesHome > 0, "the games are too few to show anything");
  // No text parses to a malformed move.
  const codes = Object.keys(JSON.parse(readFileSync(`${root}/locales/en/moves.json`, "utf8"))).filter((code) => /^(move|illegal)\./.test(code));
  assert.deepEqual(codes.filter((code) => !codesSeen.has(code)), ["illegal.malformed"]);
});

test("the stored lines win, with Go's scores", async (t) => {
  const lines = {};
  for await (const { game, variant, seed, moves, scores } of goGames("1", "-proofs", process.env.EVERY ?? "200")) {
    const report = new Game(game, variant, deal(game, variant, seed)).replay(moves);
    assert.deepEqual([report.result, report.scores ?? {}], ["won", scores], `${game} ${variant} ${seed}`);
    lines[`${game}/${variant}`] = (lines[`${game}/${variant}`] ?? 0) + 1;
  }
  t.diagnostic(JSON.stringify(lines));
  assert.deepEqual(Object.keys(lines).sort(), DAILIES.map((names) => names.join("/")).sort());
});

test("a game file or a position with one part changed is refused just if Go refuses it", async (t) => {
  const counts = { true: 0, false: 0 };
  for await (const { file, position, valid } of goGames(process.env.GAMES ?? "1", "-checks")) {
    let fault = "";
    try {
      if (position) new Game(file, position.variant, position);
      else deal(file, Object.keys(file.variants ?? { default: {} })[0], "0049875TJ66MY");
    } catch (error) {
      assert.equal(error.name, "Error", error.stack);
      fault = error.message;
    }
    assert.equal(fault === "", valid, `${fault} ${JSON.stringify(position ?? file)}`);
    if (!position && !valid) assert.match(fault, /\bfile\b/);
    counts[valid]++;
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(Math.min(counts.true, counts.false) > 500);
});

test("the catalogue's openings are those of a second implementation", () => {
  for (const { game, seed, opening } of vectors("catalogue.json").games) {
    const file = gameFile(`games/${game}`);
    const { position } = new Game(file, "default", deal(file, "default", seed));
    for (const [part, cards] of Object.entries(opening)) assert.deepEqual(position[part], cards, `${game}'s ${part}`);
  }
});

test("our lines for the catalogue's winnable deals win here too", (t) => {
  let [asked, won] = [0, 0];
  for (const { game, label, verdicts = "" } of vectors("catalogue.json").games) {
    const codes = [...verdicts].flatMap((verdict, i) => (verdict === "W" ? seedOf(`${label}:${i}`) : [])).slice(0, 4 * (process.env.GAMES ?? 1));
    const file = gameFile(`games/${game}`);
    for (const { seed, verdict, moves } of codes.length > 0 ? fairdeal(["solve", "--rules", `${root}/games/${game}.json`], codes) : []) {
      asked++;
      if (verdict === "inconclusive") continue;
      assert.equal(new Game(file, "default", deal(file, "default", seed)).replay(moves ?? []).result, "won", `${game} ${seed}`);
      won++;
    }
  }
  t.diagnostic(`${won} of ${asked} solved`);
  assert.ok(won > 0.95 * asked);
});

test("a message is worded from a catalogue of one's own, by its language's plural forms", () => {
  const catalogue = { "move.group_to_space": { few: "{card:card} + {count} karty", other: "{card:card} + {count} kart" }, card: "{rank:rank}{suit}" };
  const worded = (count) => formatMessage({ code: "move.group_to_space", args: { card: "TH", count } }, catalogue, "pl");
  assert.deepEqual([worded(3), worded(5)], ["10H + 3 karty", "10H + 5 kart"]);
  assert.equal(formatMessage({ code: "constructor", args: {} }), "constructor");
});

test("in Klondike, the usual rule loses a game that needs a card back from a foundation", () => {
  const pile = (...cards) => ({ cards, face_down: cards.length - 1 });
  const position = {
    tableau: [pile("KC", "TH"), pile("JC", "JS", "TD", "9D", "7D", "6D", "8D"), ...["KS", "KH", "KD", "TC", "TS"].map((card) => pile(card))],
    stock: ["QC", "QS", "QH", "QD", "JH", "JD"],
    foundations: ["9C", "5D", "9H", "9S"],
  };
  const verdict = (game) => fairdeal(["solve", "--layout", "-"], [JSON.stringify(game.position)])[0].verdict;
  // Both black nines are home, but the 8 of diamonds can move only if one of them comes back onto the 10 of hearts.
  const game = new Game("klondike", "turn-1", position);
  assert.equal(verdict(game), "winnable");
  assert.ok(!game.safeMoves().includes("t1-f"));
  game.play("t1-f");
  assert.equal(verdict(game), "unwinnable");
  assert.ok(new Game("klondike", "turn-1", position, { foundation_returns: false }).safeMoves().includes("t1-f"));
});

const testdata = (name) => JSON.parse(readFileSync(new URL(`testdata/${name}`, import.meta.url), "utf8"));

test("a game that was saved with no format number opens whole", () => {
  for (const saved of testdata("unnumbered-saves.json")) {
    for (const game of [Game.restore(JSON.stringify(saved)), new Game(saved.game, saved.variant, saved)]) {
      assert.deepEqual(plain({ ...game, ...saved }), plain({ ...game }));
      assert.equal(game.scores.standard, undefined);
    }
  }
});

test("a save or a position with one part changed is refused in the engine's own words, or else plays", () => {
  const next = mt19937(1);
  const pick = (list) => list[next() % list.length];
  const parts = (value) => (Object(value) === value ? Object.keys(value).flatMap((key) => [[value, key], ...parts(value[key])]) : []);
  const junk = [undefined, null, true, -1, 0, 1, 1.5, 1e9, "", "AS", "KH", "draw", [], [[]], [null], ["AS"], {}];
  const games = testdata("unnumbered-saves.json").map(Game.restore);
  for (const game of games) game.play(game.legalMoves()[0]);
  for (let i = 0; i < 700 * (process.env.GAMES ?? 1); i++) {
    const saved = plain(i % 2 ? pick(games) : pick(games).position);
    const [holder, key] = pick(parts(saved));
    holder[key] = pick(junk);
    let game;
    try {
      game = Game.restore(saved);
    } catch (error) {
      assert.equal(error.name, "Error", `${error.stack} in ${JSON.stringify(saved)}`);
      continue;
    }
    for (const move of game.legalMoves()) game.clone().play(move);
    assert.deepEqual(Game.restore(JSON.stringify(game)), game);
  }
});

const klondike = (rules) => new Game("klondike", "turn-3", deal("klondike", "turn-3", "0049875TJ66MY"), rules);

test("house rules that are given override a position's own", () => {
  const { position } = klondike({ max_passes: 3, foundation_returns: false });
  assert.deepEqual(new Game("klondike", "turn-3", position, { max_passes: 1 }).house_rules, { max_passes: 1, foundation_returns: false });
});

test("the history is in plain notation, and undo stops at its start", () => {
  const game = klondike();
  game.play("DRAW");
  assert.deepEqual([[...game.history], game.undo(), game.undo()], [["draw"], "draw", null]);
  assert.equal(game.describe("W-T3x1"), "w-t3");
});

test("a clone shares nothing with its game, even from behind a proxy", () => {
  const reactive = (target) => new Proxy(target, { get: (...args) => (typeof Reflect.get(...args) === "object" ? reactive(Reflect.get(...args)) : Reflect.get(...args)) });
  const game = klondike({ max_passes: 1 });
  const clone = reactive(game).clone();
  assert.deepEqual(clone, game);
  clone.play("draw");
  assert.deepEqual(game, klondike({ max_passes: 1 }));
});
