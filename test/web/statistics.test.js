// fairdeal/statistics
import assert from "node:assert/strict";
import { test } from "node:test";
import { Statistics, mergeStatistics } from "../../js/src/statistics/statistics.js";

/** A storage that answers later, as a phone's or a server's does. */
function slowStorage(text = null) {
  const later = () => new Promise((resolve) => setImmediate(resolve));
  return { text, writes: 0, async getItem() { return later().then(() => this.text); }, async setItem(_, value) { await later(); this.text = value; this.writes++; } };
}

const klondike = (deal, more) => ({ game: "klondike", variant: "turn-1", deal, ...more });
const win = (deal, moves, seconds, more) => klondike(deal, { won: true, moves, seconds, ...more });

test("it counts games, streaks, and the best and usual figures, with helped wins apart", async () => {
  const statistics = new Statistics(slowStorage());
  const games = [win(1, 120, 300), win(2, 100, 500), win(3, 60, 50, { helped: true }), klondike(4), win(5, 190, 200), klondike(6)];
  await Promise.all(games.map((game) => statistics.record(game)));
  assert.deepEqual(await statistics.summary(), {
    played: 6, won: 4, streak: { current: 1, longest: 3 }, days: { current: 0, longest: 0 },
    unhelped: { won: 3, moves: { best: 100, usual: 120 }, seconds: { best: 200, usual: 300 } },
    helped: { won: 1, moves: { best: 60, usual: 60 }, seconds: { best: 50, usual: 50 } },
  });
  await statistics.record(klondike(7));
  assert.deepEqual((await statistics.summary()).streak, { current: 0, longest: 3 });
  await statistics.record(win(4, 110, 100));
  const { streak, unhelped } = await statistics.summary();
  assert.deepEqual([streak.longest, unhelped.moves.usual], [5, 115]);
});

test("a deal counts once and keeps its first win, and what changes nothing is not written", async () => {
  const storage = slowStorage();
  const statistics = new Statistics(storage);
  for (const game of [klondike(1), klondike(1, { moves: 9 }), win(1, 120, 300, { helped: true }), klondike(1), win(1, 90, 100)]) await statistics.record(game);
  const { played, helped, unhelped } = await new Statistics(storage).summary();
  assert.deepEqual([played, helped.moves.best, unhelped, storage.writes], [1, 120, { won: 0, moves: null, seconds: null }, 2]);
});

test("it sums by game, level and rules", async () => {
  const statistics = new Statistics(slowStorage());
  const house_rules = { max_passes: 3, foundation_returns: false };
  await statistics.record(klondike(1, { difficulty: "easy" }), klondike(1, { house_rules }), klondike(2, { difficulty: "easy" }), { game: "a/b?", variant: "__proto__", deal: 1 });
  const played = async (group) => (await statistics.summary(group)).played;
  assert.deepEqual(await Promise.all([{}, { game: "klondike" }, { difficulty: "easy" }, { house_rules: {} }, { house_rules: { foundation_returns: false, max_passes: 3 } }, { game: "golf" }].map(played)), [4, 3, 2, 3, 1, 0]);
  assert.deepEqual(await statistics.groups(), [
    { game: "klondike", variant: "turn-1", difficulty: "easy", house_rules: {} }, { game: "klondike", variant: "turn-1", house_rules }, { game: "a/b?", variant: "__proto__", house_rules: {} },
  ]);
});

test("a streak of days lasts until a whole day has gone unwon", async () => {
  const statistics = new Statistics(slowStorage());
  await statistics.record(...["06-28", "06-29", "06-30", "07-03", "07-02"].map((day) => win(day, 1, 1, { date: `2026-${day}` })), klondike(1, { date: "2026-07-01" }));
  const days = async (day) => (await statistics.summary({ today: `2026-07-${day}` })).days;
  assert.deepEqual(await Promise.all(["03", "04", "05"].map(days)), [2, 2, 0].map((current) => ({ current, longest: 3 })));
});

test("two devices' statistics merge, and lose no win", async () => {
  const [ours, theirs] = [slowStorage(), slowStorage()];
  await new Statistics(ours).record(win(1, 100, 1), klondike(2));
  await new Statistics(theirs).record(klondike(1), win(2, 80, 1), klondike(3));
  const { played, unhelped } = await new Statistics(slowStorage(mergeStatistics(ours.text, theirs.text))).summary();
  assert.deepEqual([played, unhelped.won, unhelped.moves], [3, 2, { best: 80, usual: 90 }]);
});

test("what it cannot read it leaves as it is, and a bad game is refused by name", async () => {
  for (const [text, cause] of [['{"format":1,"ga', "damaged"], ["null", "damaged"], ['{"format":1,"games":{"a":null}}', "damaged"], ['{"format":2}', "newer"]]) {
    const storage = slowStorage(text);
    await assert.rejects(new Statistics(storage).record(klondike(1)), { cause });
    assert.equal(storage.text, text);
  }
  const statistics = new Statistics(slowStorage());
  for (const [more, name] of [[{ deal: undefined }, /deal must/], [{ moves: ["draw"] }, /moves must/], [{ level: "easy" }, /no "level"/], [{ date: "today" }, /date must/]]) {
    await assert.rejects(statistics.record(klondike(1, more)), name);
  }
  await statistics.record(klondike(1));
  assert.equal((await statistics.summary()).played, 1);
  assert.throws(() => new Statistics(), /getItem and setItem/);
});
