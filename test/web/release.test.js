// Holds the package to each release: its exports, and the games, tables and puzzles that it saved.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "../../js/src/fairdeal.js";
import * as puzzles from "../../js/src/puzzles/puzzles.js";
import { Session } from "../../js/src/table/session.js";
import { root } from "./harness.js";

const read = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

/** Asserts that a value has all that a released one had. An object may have gained fields. */
function assertKeeps(now, released, path) {
  if (!(released instanceof Object)) return assert.equal(now, released, path);
  if (Array.isArray(released)) assert.equal(now?.length, released.length, path);
  for (const [name, value] of Object.entries(released)) assertKeeps(now?.[name], value, `${path}.${name}`);
}

const testdata = "test/release/testdata";
const releases = readdirSync(join(root, testdata)).filter((name) => existsSync(join(root, testdata, name, "javascript.json")));
assert.notEqual(releases.length, 0);

for (const name of releases) {
  const release = read(testdata, name, "javascript.json");

  test(`${name}: every entry point and export is still there`, async () => {
    const { exports } = read("build/npm/package.json");
    assert.deepEqual(release.entries.filter((entry) => !(entry in exports)), []);
    for (const [entry, names] of Object.entries(release.exports)) {
      const module = await import(join(root, "build/npm", (exports[entry].node ?? exports[entry]).import.default));
      assert.deepEqual(names.filter((name) => !(name in module)), [], entry);
    }
  });

  test(`${name}: a saved game opens whole, undoes, and goes on to its win`, () => {
    for (const { saved, position, scores, rest } of release.games) {
      const game = Game.restore(JSON.stringify(saved));
      assertKeeps({ position: game.position, scores: game.scores, history: game.history }, { position, scores, history: saved.history }, saved.game);
      game.play(game.undo());
      assert.equal(game.replay(rest).result, "won", saved.game);
      assert.equal(new Game(position.game, position.variant, position).replay(rest).result, "won", saved.game);
    }
  });

  test(`${name}: a saved table opens whole`, () => {
    for (const { saved, position } of release.tables) {
      const session = Session.restore(saved);
      assertKeeps({ saved: session.saved, position: session.game.position }, { saved, position }, position.game);
    }
  });

  test(`${name}: a saved puzzle opens whole`, () => {
    for (const { kind, saved, shows } of release.puzzles) {
      assertKeeps(puzzles[kind].restore(JSON.stringify(saved)), { ...shows, start: saved.start, history: saved.history }, kind);
    }
  });
}
