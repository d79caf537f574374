// Records what a release's JavaScript saves, for release.test.js. Usage: node test/web/record-release.js NAME [CHECKOUT]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "./harness.js";

const [name, checkout = root] = process.argv.slice(2);
const source = (path) => import(resolve(checkout, "js/src", path));
const run = (args) => JSON.parse(execFileSync(join(checkout, "bin/fairdeal"), [...args.split(" "), "--json"], { stdio: "pipe" }));

const [engine, puzzles, { Session }] = await Promise.all(["fairdeal.js", "puzzles/puzzles.js", "table/session.js"].map(source));
const manifest = JSON.parse(readFileSync(join(checkout, "js/package.json"), "utf8"));
const record = { entries: Object.keys(manifest.exports), exports: {}, games: [], tables: [], puzzles: [] };
for (const [entry, targets] of Object.entries(manifest.exports)) {
  const path = (targets.node ?? targets).import?.default;
  if (path) record.exports[entry] = Object.keys(await source(join("..", path)));
}

for (const [game, variant, code, rules, flags = ""] of [
  ["klondike", "turn-1", "3J6N7J40TQETT", {}],
  ["klondike", "turn-3", "0049875TJ66MY", { max_passes: 3, foundation_returns: false }, " --max-passes 3 --foundation-returns=false"],
  ["klondike", "double", "1653FBCV0TKTY", {}],
  ["freecell", "default", "1653FBCV0TKTY", { free_cells: 3 }, " --free-cells 3"],
  ["spider", "2-suit", "2QVC196M6WZ92", {}],
  ["yukon", "default", "1653FBCV0TKTY", {}],
  ["pyramid", "default", "4JAWFC34P22SD", {}],
  ["tripeaks", "default", "4J4V0RNY05S9S", {}],
]) {
  const { moves } = run(`solve --game ${game} --variant ${variant} --shorten ${code}${flags}`);
  const opening = new engine.Game(game, variant, engine.deal(game, variant, code), rules);
  const [whole, played] = [opening.clone(), Math.floor((moves.length * 2) / 3)];
  whole.replay(moves.slice(0, played));
  const resumed = new engine.Game(game, variant, whole.position);
  resumed.play(moves[played]);
  for (const [saved, rest] of [[whole, moves.slice(played)], [resumed, moves.slice(played + 1)]]) {
    record.games.push({ saved, position: saved.position, scores: saved.scores, rest });
  }

  // The table sends safe cards home by itself, so the line is followed only as far as it still fits.
  const session = Object.assign(new Session(opening), { hints: 2, coached: true });
  for (const move of moves.slice(0, played)) if (session.game.legalMoves().includes(move)) session.play(move, true);
  session.undo();
  record.tables.push({ saved: { ...session.saved, seconds: 95 }, position: session.game.position });
}

for (const [kind, args, moves] of [
  ["Queens", "queens --rules-version 2", ["q0.0", "x1.2,1.3", "q4.4", "e0.0"]],
  ["Minesweeper", "minesweeper --rules-version 2", ["r4.4", "f0.0", "f8.8"]],
  ["Game2048", "2048", ["left", "up", "right", "down", "left"]],
]) {
  const saved = new puzzles[kind](run(`puzzle ${args} 1653FBCV0TKTY`));
  for (const move of moves) saved.play(move);
  record.puzzles.push({ kind, saved, shows: kind === "Game2048" ? { board: saved.board, score: saved.score } : { view: saved.view } });
}

const lines = Object.entries(record).map(([part, value]) => `"${part}": ${JSON.stringify(value).replaceAll(/,(?=\{"(saved|kind)")/g, ",\n")}`);
writeFileSync(join(root, "test/release/testdata", name, "javascript.json"), `{\n${lines.join(",\n")}\n}\n`);
