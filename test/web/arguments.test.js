// Every export of fairdeal.js refuses a bad argument by name, and still takes all that it ever answered rightly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { servedEngine } from "./harness.js";

const js = await servedEngine();

const CODE = "0049875TJ66MY";
const HASHED = { count: 500, schedule: "phash2", cutover: "2026-06-15" };
const SEQUENTIAL = { count: 20, schedule: "sequential", cutover: "2027-02-01" };
const FILE = new Uint8Array(16);

const layout = (game = "klondike", variant = "turn-1") => js.deal(game, variant, CODE);
const start = (game, variant, rules) => new js.Game(game, variant, layout(game, variant), rules);
const klondike = (changes) => new js.Game("klondike", "turn-1", { ...layout(), ...changes });
const daily = (date, library = HASHED) => js.dailyIndex("klondike", "turn-1", date, library);

/** A game's opening position, after an edit. */
function edited(game, variant, edit) {
  const position = layout(game, variant);
  edit(position);
  return new js.Game(game, variant, position);
}

const REFUSALS = [
  [() => daily("2026-12-25T00:00:00.000Z"), /^date must be a day in UTC, written as 2026-06-15, not "2026-12-25T00:00:00.000Z"$/],
  [() => daily("25/12/2026"), /^date must/],
  [() => daily("25/12/2027", SEQUENTIAL), /^date must/],
  [() => daily("2027-02-30"), /^date must/],
  [() => daily("2027-2-3"), /^date must/],
  [() => daily(new Date(0)), /^date must .* type Date$/],
  [() => daily(undefined), /^date must/],
  [() => daily("2026-06-14"), /^date must be 2026-06-15, the first daily/],
  [() => daily("2027-01-31", SEQUENTIAL), /^date must be 2027-02-01, the library's cutover/],
  [() => daily("2027-03-01", { ...SEQUENTIAL, cutover: undefined }), /^library.cutover must/],
  [() => daily("2027-03-01", { ...HASHED, count: 0 }), /^library.count must/],
  [() => daily("2027-03-01", null), /^library must/],
  [() => js.dailyIndex("Klondike", "turn-1", "2027-03-01", HASHED), /no game "Klondike"/],
  [() => js.dailyCode({ ...HASHED, game: "yukon", variant: "default", file: FILE }), /^library.file must be a Uint8Array of 4000 bytes/],
  [() => js.seedAt(FILE, NaN), /^index must be a whole number from 0 to 1, not NaN$/],
  [() => js.seedAt(FILE, 0.5), /^index must/],
  [() => js.seedAt(FILE, 2), /^index must/],
  [() => js.seedAt(FILE.buffer, 0), /^file must be a Uint8Array/],
  [() => js.seedAt(FILE.subarray(1), 0), /^the file has 15 bytes/],
  [() => js.codeOf("12"), /^seed must/],
  [() => js.codeOf(1.5), /^seed must/],
  [() => js.codeOf(2 ** 60), /^seed must/],
  [() => js.parseCode(12), /^code must be a string/],
  [() => js.parseCode("0049875\u0422J66MY"), /symbol ".+" \(U\+0422\)/],
  [() => js.parsePhrase("apple\u200briver"), /character ".+" \(U\+200B\)/],
  [() => js.deal("yukon", "default"), /^code must be a string/],
  [() => js.deal("constructor", "name", CODE), /no game "constructor"/],
  [() => js.seedOf(undefined), /^text must/],
  [() => js.sha256Hex("abc"), /^bytes must/],
  [() => js.sha256Hex(Uint16Array.of(256)), /^bytes must/],
  [() => js.below(js.mt19937(1), 1.5), /^n must/],
  [() => js.below(() => -1, 6), /^each word from next must/],
  [() => js.below(5, 6), /^next must/],
  [() => js.phash2("yukon", []), /^atoms must/],
  [() => js.phash2([], [1]), /^binaries\[0\] must/],
  [() => js.parseMove(null), /^move must/],
  [() => js.parsePhrase(null), /^phrase must/],
  [() => js.djb2(undefined), /^phrase must/],
  [() => js.mt19937("apple"), /^seed must/],
  [() => js.diceLedger("a", 5), /^options must/],
  [() => js.diceLedger("a", { count: 1.5 }), /count/],
  [() => js.diceLedger("a", { unseededOpening: "no" }), /^unseededOpening must/],
  [() => js.diceLedger("a", { unseeded_opening: true }), /use unseededOpening/],
  [() => start("yukon", "default").replay("t1-f t2-f"), /^moves must be a list of strings/],
  [() => start("yukon", "default").replay(["t1-f", null]), /^moves\[1\] must/],
  [() => start("yukon", "default").isFree(0), /slot/],
  [() => start("pyramid", "default").isFree(28), /^slot must/],
  [() => start("yukon", "default").describe("up"), /"up" is not a move/],

  [() => start("klondike", "turn-3", { max_passes: 0 }), /^max_passes must be a whole number from 1 to 99/],
  [() => start("pyramid", "default", { wrap: true }), /^wrap is no rule of pyramid/],
  [() => start("yukon", "default", { max_passes: 1 }), /^max_passes is no rule of yukon/],
  [() => start("klondike", "turn-3", { free_cells: 2 }), /^free_cells is no rule of klondike/],
  [() => start("freecell", "default", { free_cells: 9 }), /^free_cells must/],
  [() => start("freecell", "default", { space: "queen" }), /^space must be one of any, king, none/],
  [() => start("spider", "1-suit", { foundation_returns: false }), /^foundation_returns is no rule of spider/],
  [() => start("yukon", "default", { foundation_returns: "false" }), /^foundation_returns must/],
  [() => start("klondike", "turn-3", { maxPasses: 3 }), /^house_rules has no "maxPasses"/],
  [() => start("klondike", "turn-3", 3), /^house_rules must/],

  [() => new js.Game("klondike", "turn-1", CODE), /^layout must be an object/],
  [() => new js.Game("yukon", "default", layout()), /24 cards in the stock/],
  [() => klondike({ game: "yukon" }), /layout's game is "yukon"/],
  [() => klondike({ stock: layout().stock.slice(1) }), new RegExp(`missing: ${layout().stock[0]}\\)`)],
  [() => klondike({ foundations: ["AS"] }), /too often: AS\)/],
  [() => klondike({ stock: ["10H"] }), /^layout.stock\[0\] must be a card/],
  [() => klondike({ stock: Array(105).fill("AS") }), /^layout.stock must be a list of at most 104/],
  [() => klondike({ cells: ["AS"] }), /^layout.cells must be left out/],
  [() => klondike({ stock_passes: 3, house_rules: { max_passes: 2 } }), /on pass 3, but max_passes is 2/],
  [() => edited("klondike", "turn-1", (p) => (p.tableau[6].face_down = 0)), /pile 7 are no run/],
  [() => edited("klondike", "turn-1", (p) => (p.tableau[6].face_down = 7)), /^layout.tableau\[6\].face_down must/],
  [() => edited("yukon", "default", (p) => (p.tableau[2].face_down = 4)), /23 cards face down/],
  [() => edited("pyramid", "default", (p) => p.waste.push(p.stock.shift())), /give stock_passes/],
  [() => js.deal({ game: "mine", piles: [26, 25] }, "default", CODE), /^the cards of file add up to 51 \(piles 51\), but the deck has 52$/],
  [() => js.deal({ game: "mine", piles: [26, 26], build: "up" }, "default", CODE), /^file.build must be one of other-colour, .*, not "up"$/],
  [() => js.deal({ game: "mine", piles: [26, 26], variants: { a: { draw: 3 } } }, "a", CODE), /^file.variants.a.draw needs a stock/],
  [() => js.formatMessage("move.draw"), /^message.code must/],
  [() => edited("freecell", "default", (p) => (p.tableau[0].face_down = 1)), /1 cards face down/],
  [() => edited("freecell", "default", (p) => Object.assign(p, { cells: [null, p.tableau[0].cards.pop()], house_rules: { free_cells: 1 } })), /past cell 1/],
  [() => edited("spider", "2-suit", (p) => p.tableau[0].cards.push(p.stock.pop())), /stock has 49 cards/],
  [() => edited("spider", "2-suit", (p) => (p.runs_removed = 1)), /too often/],
  [() => edited("pyramid", "default", (p) => (p.stock = p.stock.filter((card) => card[0] !== "7"))), /missing: 7/],
  [() => edited("tripeaks", "default", (p) => p.waste.push(...p.slots.splice(0, 1, null))), /slot 1 .* still covers it/],

  [() => js.Game.restore(JSON.stringify(klondike()).slice(0, -1)), /^the saved game is not JSON/],
  [() => js.Game.restore(null), /^the saved game must be an object/],
  [() => js.Game.restore({ ...klondike().toJSON(), format: 2 }), /has format 2/],
  [() => js.Game.restore({ ...klondike().toJSON(), history: ["w-f"] }), /index 0 of its history is illegal/],
  [() => js.Game.restore({ ...klondike().toJSON(), history: ["draw"] }), /does not lead to its cards/],
];

for (const [call, message] of REFUSALS) test(String(call).slice("() => ".length), () => assert.throws(call, { message }));

test("arguments of a looser type, which have one meaning, are taken", () => {
  assert.equal(js.codeOf(33), js.codeOf(33n));
  assert.equal(js.sha256Hex([97]), js.sha256Hex(Buffer.from("a")));
  assert.equal(js.diceLedger("a", { unseededOpening: 1, count: 2, mine: true }).rolls[0].game_roll, 2);
});

test("a rule that the game keeps already is taken, and not listed", () => {
  assert.deepEqual(start("freecell", "default", { foundation_returns: false, free_cells: 4 }).house_rules, {});
  assert.deepEqual(start("spider", "1-suit", { max_passes: 2 }).house_rules, {});
  assert.deepEqual(start("klondike", "double", { max_passes: undefined, foundation_returns: true }).house_rules, {});
});
