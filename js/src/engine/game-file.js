// Reads a game file, whose words docs/game-files.md explains.
import { check, checkObject, checkOptions, checkWhole, insist } from "./check.js";
import { range, sum } from "./common.js";

/** @import { GameFile, Slot, Spec } from "./types.js" */

export const BUILDS = ["other-colour", "same-colour", "same-suit", "any-suit", "none"];
export const MOVES = ["card", "run", "suit-run", "any"];
export const SPACES = ["any", "king", "none"];

/** Those of the first line concern only the service's pages, and the service checks them. */
const WORDS = `family summary daily page sitemap
  title pile_rows goal decks suits piles slots face_down kings_to_bottom free_cells cells_filled reserve reserve_stacked reserve_fills_spaces
  foundation_start waste_start stock draw max_passes deal_over_spaces build up_or_down wrap move space foundation_returns score vegas`.split(/\s+/);
const POINTS = "start floor move draw recycle free_recycles waste_to_pile to_foundation from_foundation turn_up run cleared streak peak win stock_left".split(" ");

/** @template T @typedef {(name: string, value: any) => T} Reader */

/** @type {(least: number, most: number) => Reader<number>} */
export const whole = (least, most) => (name, value) => (checkWhole(name, value, least, most), value);

/** @type {Reader<boolean>} */
export const flag = (name, value) => (check(typeof value === "boolean", name, "true or false", value), value);

/** @type {(words: string[]) => Reader<any>} */
export const oneOf = (words) => (name, value) => {
  const word = String(value).trim().toLowerCase().replace(/[_ ]/g, "-").replace("color", "colour");
  check(typeof value === "string" && words.includes(word), name, `one of ${words.join(", ")}`, value);
  return word;
};

/** @type {(word: string, read: Reader<any>) => Reader<any>} a number or a list, or else its one special word */
const or = (word, read) => (name, value) => (typeof value === "string" ? oneOf([word]) : read)(name, value);

/** @type {Reader<string>} */
const line = (name, value) => (check(typeof value === "string" && /^\P{Cc}{0,80}$/u.test(value), name, "one line of at most 80 characters", value), value);

/** @type {Reader<string>} */
const addressName = (name, value) => (check(typeof value === "string" && /^[a-z\d][a-z\d-]{0,39}$/.test(value), name, "up to 40 small letters, digits and hyphens", value), value);

/** @type {Reader<number[]>} */
function sizes(name, value) {
  check(Array.isArray(value) && value.length >= 1 && value.length <= 20, name, "a list of 1 to 20 numbers, one for each pile", value);
  return value.map((size, i) => whole(0, 52)(`${name}[${i}]`, size));
}

/** @type {Reader<number[]>} the pile that each card is dealt to: in rows, passing over the piles that are full */
function dealingOrder(name, value) {
  const rounds = (Array.isArray(value?.[0]) ? /** @type {unknown[]} */ (value) : [value]).map((round) => sizes(name, round));
  check(rounds.every(({ length }) => length === rounds[0].length), name, "lists of one length", value);
  const order = rounds.flatMap((round) => range(Math.max(...round)).flatMap((row) => range(round.length).filter((pile) => row < round[pile])));
  insist(new Set(order).size === rounds[0].length, `${name} has a pile with no card: deal at least one to each`);
  return order;
}

/** @type {Reader<Slot[]>} */
function picture(name, rows) {
  const isRow = (/** @type {unknown} */ row) => typeof row === "string" && /^(?=.*#)(?!.*##)[# .]{1,48}[ .]*$/.test(row);
  check(Array.isArray(rows) && rows.length > 0 && rows.every(isRow), name, "a list of rows of at most 48 characters, with # for each card and a space between two", rows);
  const cards = rows.flatMap((text, row) => [...text].flatMap((mark, column) => (mark === "#" ? { row, column } : [])));
  insist(cards.length <= 64, `${name} has ${cards.length} cards: draw at most 64`);
  return cards.map((slot) => ({ ...slot, covers: range(cards.length).filter((i) => cards[i].row === slot.row + 1 && Math.abs(cards[i].column - slot.column) <= 1) }));
}

/** @type {(file: GameFile) => Record<string, Spec>} by variant. An error names the field and the cause. */
export function readGameFile(file) {
  checkOptions("file", file, ["game", "variants", ...WORDS]);
  insist(JSON.stringify(file).length <= 65_536, "the game file has more than 64 KiB");
  addressName("file.game", file.game);
  const variants = file.variants ?? { default: {} };
  checkObject("file.variants", variants);
  const names = Object.keys(variants);
  check(names.length >= 1 && names.length <= 32, "file.variants", "an object of 1 to 32 variants", variants);
  return Object.fromEntries(names.map((name) => [addressName("a name in file.variants", name), readVariant(file, name, variants[name])]));
}

/** @type {(file: Record<string, any>, variant: string, own: Record<string, any>) => Spec} */
function readVariant(file, variant, own) {
  const path = `file.variants.${variant}`;
  checkOptions(path, own, WORDS);
  /** @type {<T>(word: string, read: Reader<T>, absent: T, meant?: unknown, needs?: string) => T} a word that would mean nothing is refused */
  function get(word, read, absent, meant = true, needs = "") {
    const [name, value] = (own[word] ?? null) === null ? [`file.${word}`, file[word] ?? null] : [`${path}.${word}`, own[word]];
    if (value === null) return absent;
    insist(meant, `${name} needs ${needs}: leave it out`);
    return read(name, value);
  }

  const goal = get("goal", oneOf(["foundations", "runs", "waste", "pairs"]), "foundations");
  /** @type {(...goals: string[]) => [boolean, string]} */
  const goalIs = (...goals) => [goals.includes(goal), `the goal ${goals.join(" or ")}`];
  const [building, unpaired, home] = [goalIs("foundations", "runs"), goalIs("foundations", "runs", "waste"), goalIs("foundations")];
  const [builds] = building;
  const stock = get("stock", whole(0, 104), 0);
  const draw = get("draw", or("piles", whole(1, 13)), Math.min(stock, 1), stock && builds, `a stock, and ${building[1]}`);
  const has_waste = goal === "waste" || (stock > 0 && draw !== "piles");
  const recycles = has_waste && goal !== "waste";
  const passes = get("max_passes", or("unlimited", whole(1, 99)), Math.min(stock, 1), recycles, "a waste that can be turned back");
  const free_cells = get("free_cells", whole(0, 8), 0, ...unpaired);
  const reserve = get("reserve", whole(0, 52), 0);
  const reserve_stacked = get("reserve_stacked", flag, false, reserve, "a reserve");

  const slots = get("slots", picture, [], ...goalIs("waste", "pairs"));
  /** @type {[boolean, string]} */
  const piled = [slots.length === 0, "a game with no slots"];
  const order = get("piles", dealingOrder, [], ...piled);
  insist(order.length + slots.length > 0, "file.piles is missing: list the cards of each pile");
  const piles = range(new Set(order).size).map((pile) => order.filter((each) => each === pile).length);
  const hidden = get("face_down", or("covered", sizes), piles.map(() => 0));
  const face_down = hidden === "covered" ? piles.map((size) => size - 1) : /** @type {number[]} */ (hidden);
  check(face_down.length === piles.length && face_down.every((count, i) => count < piles[i]), "file.face_down", "covered, or a number for each pile that leaves a card face up", hidden);
  const title = line("file.title", file.title ?? "") || file.game;

  /** @type {Spec} */
  const spec = {
    game: file.game, variant, goal, builds, stock, draw, has_waste, recycles, free_cells, reserve, reserve_stacked, slots, order, piles, face_down,
    title: line(`${path}.title`, own.title ?? "") || (variant === "default" ? title : `${title}, ${variant}`),
    decks: get("decks", whole(1, 2), 1),
    suits: get("suits", (name, value) => (check([1, 2, 4].includes(value), name, "1, 2 or 4", value), value), 4, ...goalIs("runs")),
    build: get("build", oneOf(BUILDS), builds ? BUILDS[0] : "none", ...building),
    move: get("move", oneOf(MOVES), "card", ...building),
    space: get("space", oneOf(SPACES), builds ? "any" : "none", ...building),
    up_or_down: get("up_or_down", flag, false, ...building),
    wrap: get("wrap", flag, false, ...unpaired),
    foundation_returns: get("foundation_returns", flag, false, ...home),
    max_passes: passes === "unlimited" ? Infinity : passes,
    deal_over_spaces: get("deal_over_spaces", flag, draw === "piles", draw === "piles", "the draw piles"),
    reserve_fills_spaces: get("reserve_fills_spaces", flag, false, reserve_stacked && builds, `a stacked reserve, and ${building[1]}`),
    cells_filled: get("cells_filled", whole(0, free_cells), 0, free_cells, "free_cells"),
    slots_face_down: hidden === "covered",
    kings_to_bottom: get("kings_to_bottom", flag, false, ...piled),
    pile_rows: get("pile_rows", whole(1, 3), 1, ...piled),
    foundation_start: get("foundation_start", oneOf(["empty", "aces", "dealt"]), "empty", ...home),
    waste_start: get("waste_start", wasteStart, goal === "waste" ? "dealt" : "", ...goalIs("waste")),
    vegas: get("vegas", flag, false, home[0] && has_waste, "foundations and a waste"),
    score: get("score", () => ({ ...points("file.score", file.score), ...points(`${path}.score`, own.score) }), null),
  };
  checkCount(spec, file.variants ? path : "file");
  return spec;
}

/** @type {Reader<string>} */
function wasteStart(name, value) {
  check(typeof value === "string" && /^(dealt|(10|[A2-9TJQK])[CDHS])$/i.test(value), name, "dealt, or a card such as AS", value);
  return value.length > 3 ? "dealt" : value.toUpperCase().replace("10", "T");
}

/** @type {Reader<Record<string, number>>} */
function points(name, score) {
  checkOptions(name, score ?? {}, POINTS);
  return Object.fromEntries(Object.entries(score ?? {}).flatMap(([word, value]) => (value === null ? [] : [[word, whole(-10_000, 10_000)(`${name}.${word}`, value)]])));
}

/** @type {(spec: Spec, name: string) => void} */
function checkCount({ order, slots, cells_filled, reserve, foundation_start, waste_start, stock, decks }, name) {
  const home = { empty: 0, aces: 4 * decks, dealt: 1 }[foundation_start];
  const parts = Object.entries({ piles: order.length, slots: slots.length, cells_filled, reserve, foundation_start: home, waste_start: waste_start ? 1 : 0, stock });
  const total = sum(parts.map(([, cards]) => cards));
  const terms = parts.filter(([, cards]) => cards > 0).map((part) => part.join(" "));
  insist(total === 52 * decks, `the cards of ${name} add up to ${total} (${terms.join(", ")}), but the deck has ${52 * decks}`);
}
