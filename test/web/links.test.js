// fairdeal/links: challenges, and the reading of the service's own links.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, deal, microsoftDeal } from "../../js/src/fairdeal.js";
import { makeLink, readLink } from "../../js/src/links/links.js";
import { DAILIES, PAST, fairdeal, gameFile, startServer } from "./harness.js";

const server = await startServer();
after(server.stop);
const get = async (path) => (await fetch(server.url + path)).json();

const SITE = "https://deals.example.com";
const refused = (cause) => (error) => (assert.deepEqual([error.cause, error.code], [cause, `link.${cause}`], error.message), true);

async function storedWin(game, variant, date = PAST, query = "") {
  const { seed, links, house_rules } = await get(`/v1/daily/${game}/${variant}/${date}${query}`);
  return { game, variant, seed, house_rules, moves: (await get(links.solution)).moves };
}

/** Pyramid's pairs may be written either way round. */
const sorted = (moves) => moves.map((move) => move.split("-").sort().join("-"));

test("a challenge of any game comes back as it was made, for a service or for an app's own page", async () => {
  for (const [game, variant] of DAILIES) {
    const win = await storedWin(game, variant);
    for (const base of [SITE, "https://studio.example/games/index.html?from=chat#"]) {
      const link = readLink(makeLink(base, win));
      assert.deepEqual([link.game, link.variant, link.seed, sorted(link.moves)], [game, variant, win.seed, sorted(win.moves)]);
      assert.equal(link.opening.replay(link.moves).result, "won");
    }
  }
});

test("a link that was once made opens for ever", async () => {
  const link = "https://deals.example.com/deals/klondike/turn-3/1QDET2GAJM9PS?max_passes=3#challenge=1-63hmr4fgpa17dt31h1of6ccqg49i9l0vboha4l7ttvgbtc0awposkvnwl5212-102moves";
  const win = await storedWin("klondike", "turn-3", PAST, "?max_passes=3");
  assert.equal(makeLink(SITE, win), link);
  assert.deepEqual(readLink(link).moves, win.moves);
});

test("a Klondike win fits in 300 characters, even one of twice the stored line's length", async (t) => {
  for (const variant of ["turn-1", "turn-3"]) {
    const [stored, roundabout] = [[], []];
    for (let day = 1; day <= 30; day++) {
      const win = await storedWin("klondike", variant, `2026-07-${String(day).padStart(2, "0")}`);
      stored.push(makeLink(SITE, win).length);
      // A player goes through the stock again and again, which ends where it began.
      const pass = Array(24 / Number(variant.at(-1)) + 1).fill("draw");
      roundabout.push(makeLink(SITE, { ...win, moves: [...Array(Math.ceil(win.moves.length / pass.length)).fill(pass).flat(), ...win.moves] }).length);
    }
    t.diagnostic(`${variant}: stored lines ${Math.min(...stored)} to ${Math.max(...stored)} characters, roundabout ones up to ${Math.max(...roundabout)}`);
    assert.ok(Math.max(...stored, ...roundabout) <= 300);
  }
});

test("a challenge that is cut short anywhere is refused as such", async () => {
  for (const base of [SITE, `${SITE}/#`]) {
    const link = makeLink(base, await storedWin("klondike", "turn-1"));
    for (let end = link.indexOf("challenge") + 1; end < link.length; end++) assert.throws(() => readLink(link.slice(0, end)), refused("cut_short"));
  }
});

test("a line that does not win is refused, in the making and in the reading", async () => {
  const win = await storedWin("klondike", "turn-1");
  const link = makeLink(SITE, win);
  for (const moves of [[], win.moves.slice(0, -1), win.moves.slice(1)]) assert.throws(() => makeLink(SITE, { ...win, moves }), refused("not_a_win"));
  const count = `-${win.moves.length}moves`;
  for (const changed of [
    link.replace(win.seed, "0049875TJ66MY"), link.replace("turn-1", "turn-3"), link.replace("#", "?space=none#"), link.replace("=1-", "=1-z"),
    link.replace(count, `-${win.moves.length - 1}moves`), link.replace(count, `-${win.moves.length + 1}moves`), link.replace(/=.*/, "=1-0-0moves"),
  ]) assert.throws(() => readLink(changed), refused("not_a_win"));
  assert.throws(() => readLink(link.replace("=1-", "=2-")), refused("newer"));
  assert.throws(() => readLink(link.replace(count, "-999999999999moves")), refused("too_long"));
});

test("a link is found in a message, as chats and mail programs pass it on", async () => {
  const win = await storedWin("klondike", "turn-3", PAST, "?max_passes=3");
  const link = makeLink(SITE, { ...win, scoring: "vegas" });
  for (const text of [
    `Beat this: ${link}.`, `(${link})`, `<${link}>\r\n`, `挑戦状「${link}」です`, `\u200e${link}!!`, link.toUpperCase(), link.replace("https://", ""),
    link.replace("&", "&amp;"), link.replace("#", "%23"), link.replace("#", "&utm_source=chat#"), link.replace("max_passes", "maxPasses"), `Won 1/2 of them\n${link}`,
  ]) {
    const { seed, house_rules, scoring, moves } = readLink(text);
    assert.deepEqual({ seed, house_rules, scoring, moves }, { seed: win.seed, house_rules: { max_passes: 3 }, scoring: "vegas", moves: win.moves }, text);
  }
});

test("every link of a daily's answer is read into its game, rules and deal", async () => {
  for (const [game, variant, query = ""] of [...DAILIES, ["freecell", "default", "?difficulty=easy&free_cells=3"], ["klondike", "turn-3", "?scoring=vegas"]]) {
    const daily = await get(`/v1/daily/${game}/${variant}/${PAST}${query}`);
    for (const [name, path] of Object.entries(daily.links)) {
      const link = readLink(SITE + path);
      assert.deepEqual([link.game, link.variant, link.seed ?? link.date], [game, variant, path.includes(PAST) ? PAST : daily.seed], path);
      if (path.includes("?")) assert.deepEqual(link.house_rules, daily.house_rules ?? {}, path);
      if (name === "page") assert.equal(link.difficulty, query.includes("easy") ? "easy" : undefined);
      if (link.seed) assert.deepEqual(link.opening.start, new Game(game, variant, daily.layout, link.house_rules).start);
    }
  }
  assert.equal(readLink("/solitaire/daily").date, new Date().toJSON().slice(0, 10));
  assert.deepEqual(readLink("/solitaire/turn-3/daily?scoring=vegas#calendar").house_rules, { max_passes: 3 });
});

test("a puzzle's link gives the options of the board that its page or route shows", async () => {
  for (const path of ["/queens/daily", "/queens/daily?difficulty=hard", "/queens/0049875TJ66MY?size=8", "/minesweeper/daily?mines=12", "/2048/daily", "/v1/puzzles/minesweeper/daily"]) {
    const dated = path.replace("daily", `daily/${PAST}`);
    const { game, seed, options } = readLink(SITE + dated);
    const text = await (await fetch(server.url + dated)).text();
    const shown = JSON.parse(text.match(/data-board="(.*?)"/)?.[1].replaceAll("&#34;", '"') ?? text);
    const board = await get(`/v1/puzzles/${game}/${seed}?${new URLSearchParams(options)}`);
    assert.deepEqual([shown.seed, shown.regions, shown.mine_cells], [board.seed, board.regions, board.mine_cells], path);
  }
});

test("Microsoft's deals and a game of one's own have links too", () => {
  const { moves } = fairdeal(["solve", "--layout", "-"], [JSON.stringify(new Game("freecell", "default", microsoftDeal(617)).position)])[0];
  const numbered = readLink(makeLink(SITE, { game: "freecell", variant: "default", ms_deal: 617, moves }));
  assert.deepEqual([numbered.variant, numbered.ms_deal, numbered.moves], ["default", 617, moves]);
  const own = gameFile("games/testdata/harbour");
  const link = makeLink(SITE, { game: own, variant: "default", seed: "0049875tj66my" });
  assert.deepEqual(readLink(link, { games: [own] }).opening.start, new Game(own, "default", deal(own, "default", "0049875TJ66MY")).start);
  assert.throws(() => readLink(link), /there is no game "harbour"/);
});

test("what is no link to a game is refused with the cause", () => {
  for (const [text, cause] of [
    ["", /names no deal/], [`${SITE}/docs`, /names no deal/], ["/".repeat(60_000), /more than 50000/], ["/deals/yukon/default/0049875T", /8 symbols/],
    ["/yukon/daily/2026-06-14", /the first daily/], ["/yukon/daily/2026-02-30", /a day in UTC/], ["/deals/yukon/default/0049875TJ66MY?free_cells=2", /no rule of yukon/],
    ["/deals/yukon/default/0049875TJ66MY?scoring=vegas", /scoring must be/], ["/yukon/daily#challenge=1-0-1moves", /no code/],
  ]) assert.throws(() => readLink(text), (error) => refused("unreadable")(error) && cause.test(error.message), text.slice(0, 60));
});

// FUZZ_SECONDS goes on to further mutations for that long.
test("a spoilt link is read or refused, and any line that it yields wins", async () => {
  const win = await storedWin("klondike", "turn-3", PAST, "?max_passes=3");
  const corpus = [makeLink(SITE, win), makeLink(`${SITE}/#`, win), "/deals/freecell/ms/617", "/queens/daily/2026-07-01?size=7", "/v1/daily/yukon/default?difficulty=easy"];
  const pieces = [..."/#?&=-%0z ", "%23", "__proto__", "constructor", "challenge=", "\u202e", "\ud800", "9".repeat(30), ...corpus];
  let state = 1;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const outcomes = new Set();
  for (let i = 0, end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0); i < 3000 || Date.now() < end; i++) {
    let text = corpus[below(corpus.length)];
    for (let edits = 1 + below(3); edits > 0; edits--) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + (below(4) ? pieces[below(pieces.length)] : "") + text.slice(at + below(3) ** 3);
    }
    let link;
    try {
      link = readLink(text);
    } catch (error) {
      assert.equal(error.code, `link.${error.cause}`, `${JSON.stringify(text)}: ${error.stack}`);
      assert.doesNotMatch(error.message, /of undefined|is not (a function|iterable)/, JSON.stringify(text));
      outcomes.add(error.cause);
      continue;
    }
    outcomes.add("read");
    if (link.moves) assert.equal(link.opening.replay(link.moves).result, "won", JSON.stringify(text));
  }
  for (const outcome of ["read", "unreadable", "cut_short"]) assert.ok(outcomes.has(outcome), outcome);
});
