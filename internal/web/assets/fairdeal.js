/**
 * fairdeal.js: codes, shuffles, layouts, rules, the daily's formula and dice, for rules version 1.
 * It is a second implementation, apart from the service's own, and runs in browsers and in Node. It is one
 * file with no imports, so that a game can copy it. MIT licence.
 *
 *     const game = new Game("klondike", "turn-1", deal("klondike", "turn-1", "0049875TJ66MY"));
 *     game.play("draw");
 *
 * @typedef {{cards: string[], face_down: number}} Pile
 * @typedef {{tableau?: Pile[], slots?: string[], waste?: string[], stock: string[]}} Layout
 * @typedef {{count: number, cutover: string, schedule: string}} Library
 */

/** @type {(length: number) => number[]} */
const range = (length) => Array.from({ length }, (_, i) => i);

/** @type {(holds: unknown, reason: string, cause?: string) => asserts holds} */
function insist(holds, reason, cause) {
  if (!holds) throw new Error(reason, { cause });
}

const utf8 = new TextEncoder();

// SHA-256. The platform's own is asynchronous, and missing from pages that are not on HTTPS.

const PRIMES = range(312).filter((n) => n > 1 && range(n).every((d) => d < 2 || n % d !== 0));

/** @type {(root: number) => number} */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const FIRST_HASH = PRIMES.slice(0, 8).map((p) => fractionBits(Math.sqrt(p)));
const ROUND_KEYS = PRIMES.map((p) => fractionBits(Math.cbrt(p)));

/** @type {(x: number, by: number) => number} */
const rotate = (x, by) => (x >>> by) | (x << (32 - by));

/** @type {(bytes: Uint8Array) => number[]} eight unsigned words */
function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let hash = FIRST_HASH;
  const w = new Int32Array(64);
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = hash;
    for (let i = 0; i < 64; i++) {
      if (i < 16) w[i] = view.getInt32(block + 4 * i);
      else {
        const [x, y] = [w[i - 15], w[i - 2]];
        w[i] = w[i - 16] + (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + w[i - 7] + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
      }
      const carry = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_KEYS[i] + w[i];
      const mixed = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [h, g, f, e, d, c, b, a] = [g, f, e, (d + carry) | 0, c, b, a, (carry + mixed) | 0];
    }
    hash = [a, b, c, d, e, f, g, h].map((word, i) => (hash[i] + word) >>> 0);
  }
  return hash;
}

/** @type {(word: number) => string} */
const hex = (word) => word.toString(16).padStart(8, "0");

/** @type {(bytes: Uint8Array) => string} */
export const sha256Hex = (bytes) => sha256(bytes).map(hex).join("");

// Codes and the word stream

const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SEPARATORS = /[\p{White_Space}\u2010-\u2015\u2212-]+/gu;

/** @type {(seed: bigint) => string} */
export function codeOf(seed) {
  insist(seed >= 0n && seed < 2n ** 63n, "a seed runs from 0 to 2^63 - 1", "range");
  return [...seed.toString(32).padStart(13, "0")].map((digit) => SYMBOLS[parseInt(digit, 32)]).join("");
}

/**
 * Returns a typed code in canonical form. The error's `cause` is "symbol", "length" or "range".
 * @param {string} typed
 */
export function parseCode(typed) {
  const bare = typed.replace(SEPARATORS, "");
  const stray = bare.match(/[^0-9A-TV-Za-tv-z]/u);
  insist(!stray, `no code has the symbol "${stray}": use the digits and the letters other than U`, "symbol");
  const what = /^\d+$/.test(bare) ? "a plain number is not a code" : `that has ${bare.length} symbols`;
  insist(bare.length === 13, `${what}: a code is 13 symbols of Base32, as in 0049875TJ66MY`, "length");
  const code = bare.toUpperCase().replace(/[IL]/g, "1").replaceAll("O", "0");
  insist(code < "8", "that is out of range: codes run from 0000000000000 to 7ZZZZZZZZZZZZ", "range");
  return code;
}

/** @type {(text: string) => string} the code that a text names */
export function seedOf(text) {
  const [high, low] = sha256(utf8.encode(text));
  return codeOf(((BigInt(high) << 32n) | BigInt(low)) >> 1n);
}

/** @type {(code: string) => () => number} a function that gives the code's next word */
export function wordStream(code) {
  const prefix = `fairdeal/1:${parseCode(code)}:`;
  /** @type {number[]} */
  const words = [];
  let blocks = 0;
  return () => {
    if (words.length === 0) words.push(...sha256(utf8.encode(prefix + blocks++)));
    return Number(words.shift());
  };
}

/** @type {(next: () => number, n: number) => {value: number, word: number, rejected: number[]}} a value under n, with no bias */
export function below(next, n) {
  for (const rejected = []; ; ) {
    const word = next();
    if (word < 2 ** 32 - (2 ** 32 % n)) return { value: word % n, word, rejected };
    rejected.push(word);
  }
}

// Shuffles and layouts

const RANKS = "A23456789TJQK";

/** @type {Record<string, string | undefined>} each variant's fresh deck, by its suits */
const DECKS = {
  "klondike/turn-1": "CDHS", "klondike/turn-3": "CDHS", "klondike/double": "CDHSCDHS", "freecell/default": "CDHS",
  "spider/1-suit": "SSSSSSSS", "spider/2-suit": "HSHSHSHS", "spider/4-suit": "CDHSCDHS",
  "yukon/default": "CDHS", "pyramid/default": "CDHS", "tripeaks/default": "CDHS",
};

/** @type {(game: string, variant: string) => string} */
function suitsOf(game, variant) {
  const suits = DECKS[`${game}/${variant}`];
  insist(suits, `there is no ${game}/${variant}: use one of ${Object.keys(DECKS).join(", ")}`);
  return suits;
}

/**
 * Returns a code's deck, and its swaps as the API's ledger lists them.
 * @param {string} game
 * @param {string} variant
 * @param {string} code
 */
export function shuffle(game, variant, code) {
  const deck = [...suitsOf(game, variant)].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const next = wordStream(code);
  const swaps = range(deck.length).slice(1).reverse().map((index) => {
    const { value, word, rejected } = below(next, index + 1);
    [deck[index], deck[value]] = [deck[value], deck[index]];
    return { index, rejected, word, swap_with: value };
  });
  return { deck, swaps };
}

/** @type {(deck: string[], order: number[], hidden: (pile: number, size: number) => number) => Layout} card i goes on pile order[i] */
function onPiles(deck, order, hidden) {
  const tableau = range(Math.max(...order) + 1).map((pile) => {
    const cards = deck.filter((_, i) => order[i] === pile);
    return { cards, face_down: hidden(pile, cards.length) };
  });
  return { tableau, stock: deck.slice(order.length) };
}

/** @type {(piles: number) => number[]} */
const triangle = (piles) => range(piles).flatMap((row) => range(piles).slice(row));

/** @type {(deck: string[]) => Layout} */
const freeCellLayout = (deck) => onPiles(deck, range(52).map((i) => i % 8), () => 0);

/** @type {(game: string, variant: string, code: string) => Layout} */
export function deal(game, variant, code) {
  const { deck } = shuffle(game, variant, code);
  if (game === "klondike") return onPiles(deck, triangle(variant === "double" ? 9 : 7), (pile) => pile);
  if (game === "yukon") return onPiles(deck, [...triangle(7), ...range(24).map((i) => 1 + (i % 6))], (pile) => pile);
  if (game === "spider") return onPiles(deck, range(54).map((i) => i % 10), (_, size) => size - 1);
  if (game === "freecell") return freeCellLayout(deck);
  const turned = game === "tripeaks" ? 29 : 28;
  return { slots: deck.slice(0, 28), waste: deck.slice(28, turned), stock: deck.slice(turned) };
}

/** @type {(number: number) => Layout} */
export function microsoftDeal(number) {
  insist(Number.isInteger(number) && number >= 1 && number < 2 ** 33, "a Microsoft deal's number runs from 1 to 8589934591");
  const deck = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  let state = number >>> 0;
  return freeCellLayout(range(52).map((dealt) => {
    state = (Math.imul(state, 214013) + 2531011) >>> 0;
    const t = state >>> 16;
    const at = (number < 2 ** 31 ? t & 0x7fff : number < 2 ** 32 ? t | 0x8000 : t + 1) % (52 - dealt);
    const card = deck[at];
    deck[at] = deck[51 - dealt];
    return card;
  }));
}

// Rules

/** @type {(text: string) => "draw" | {from: string, to: string, count: number}} */
export function parseMove(text) {
  const lower = text.toLowerCase();
  if (lower === "draw") return lower;
  const parts = lower.match(/^([tcp][1-9]\d?|[ws]|f[cdhs])-([tcp][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);
  insist(parts, `"${text.slice(0, 20)}" is not a move: write draw, or FROM-TO as in t3-t5x4`);
  return { from: parts[1], to: parts[2], count: Number(parts[3] ?? 1) };
}

/** @type {(card: string) => number} */
const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** @type {(upper: string, lower: string) => boolean} */
const descends = (upper, lower) => rankOf(upper) + 1 === rankOf(lower);

/** @type {typeof descends} */
const alternates = (upper, lower) => descends(upper, lower) && "DH".includes(upper[1]) !== "DH".includes(lower[1]);

/** @type {typeof descends} */
const followsSuit = (upper, lower) => descends(upper, lower) && upper[1] === lower[1];

/** @type {(cards: string[], fits: typeof descends) => boolean} */
const isRun = (cards, fits) => cards.slice(1).every((card, i) => fits(card, cards[i]));

/** @type {(place: string) => number} */
const indexOf = (place) => Number(place.slice(1)) - 1;

/** @type {Record<string, RegExp>} the kinds of place that each game moves cards between */
const ROUTES = { klondike: /[tw][tf]|ft/, yukon: /t[tf]|ft/, freecell: /[tc][tcf]/, spider: /tt/, pyramid: /[psw][pswf]/, tripeaks: /pw/ };

/** @type {Record<string, number[]>} the left one of the two slots that cover each slot, from 0 */
const COVERS = {
  pyramid: range(6).flatMap((row) => range(row + 1).map((i) => ((row + 1) * (row + 2)) / 2 + i)),
  tripeaks: [3, 5, 7, 9, 10, 12, 13, 15, 16, ...range(9).map((i) => 18 + i)],
};

/** A game in progress. Its fields are for reading. */
export class Game {
  /**
   * @param {string} game
   * @param {string} variant
   * @param {Layout} layout
   */
  constructor(game, variant, layout) {
    const { tableau = [], slots = [], waste = [], stock } = structuredClone(layout);
    this.game = game;
    this.variant = variant;
    this.tableau = tableau;
    /** @type {(string | null)[]} */
    this.slots = slots;
    this.waste = waste;
    this.stock = stock;
    /** @type {(string | null)[]} */
    this.cells = game === "freecell" ? [null, null, null, null] : [];
    /** @type {string[][]} */
    this.foundations = [...suitsOf(game, variant)].map(() => []);
    /** @type {string[]} the king of each run that Spider has removed */
    this.runs = [];
    this.lastHome = "";
    this.passes = stock.length > 0 ? 1 : 0;
  }

  /** @returns {Game} */
  clone() {
    return Object.setPrototypeOf(structuredClone(this), Game.prototype);
  }

  get won() {
    if (this.slots.length > 0) return this.slots.every((card) => !card);
    return this.runs.length === 8 || this.foundations.every((pile) => pile.length === 13);
  }

  /** @param {number} slot from 0 */
  isFree(slot) {
    const left = COVERS[this.game][slot];
    return left === undefined || (!this.slots[left] && !this.slots[left + 1]);
  }

  /**
   * Makes a move. An illegal one throws its reason, and changes nothing.
   * @param {string} text
   */
  play(text) {
    const move = parseMove(text);
    insist(!this.won, "the game is already won");
    if (move === "draw") draw(this);
    else {
      const { from, to, count } = move;
      insist(from !== to && ROUTES[this.game].test(from[0] + to[0]), "this game has no move between those places");
      insist(count === 1 || from[0] + to[0] === "tt", "several cards move together only between piles");
      const { cards, remove } = lift(this, from, count, to);
      (this.slots.length > 0 ? match : build)(this, cards, to);
      remove();
    }
    for (const pile of this.tableau) settle(this, pile);
  }

  /**
   * Plays moves until one is illegal, and reports as the API's replay does. An unreadable move throws.
   * @param {string[]} moves
   */
  replay(moves) {
    const parsed = moves.map(parseMove);
    let illegal;
    for (let index = 0; index < moves.length && !illegal; index++) {
      try {
        this.play(moves[index]);
      } catch (error) {
        illegal = { index, move: moves[index], reason: /** @type {Error} */ (error).message };
      }
    }
    const played = parsed.slice(0, illegal?.index);
    return {
      result: illegal ? "illegal" : this.won ? "won" : "incomplete",
      moves_played: played.length,
      stock_passes: this.passes,
      uses_foundation_return: played.some((move) => move !== "draw" && move.from[0] === "f"),
      illegal,
    };
  }
}

/** @param {Game} g */
function draw(g) {
  if (g.stock.length === 0) {
    insist(g.waste.length > 0 && (g.game === "klondike" || (g.game === "pyramid" && g.passes < 3)), "there is nothing left to draw");
    [g.stock, g.waste] = [g.waste, []];
    g.passes++;
  } else if (g.game === "spider") {
    insist(g.tableau.every((pile) => pile.cards.length > 0), "the stock cannot deal while a pile is empty");
    for (const pile of g.tableau) pile.cards.push(...g.stock.splice(0, 1));
  } else {
    g.waste.push(...g.stock.splice(0, g.variant === "turn-3" ? 3 : 1));
  }
}

/** @type {(g: Game, from: string, count?: number, to?: string) => {cards: string[], remove: () => void}} the cards that a move picks up */
function lift(g, from, count = 1, to = "") {
  const at = indexOf(from);
  if (from[0] === "t") {
    const pile = g.tableau[at];
    insist(pile && pile.cards.length - pile.face_down >= count, `${from} has too few cards face up`);
    return { cards: pile.cards.slice(-count), remove: () => pile.cards.splice(-count) };
  }
  if (from[0] === "c" || from[0] === "p") {
    const holder = from[0] === "c" ? g.cells : g.slots;
    const card = holder[at];
    insist(card && (from[0] === "c" || g.isFree(at)), `${from} has no card that is free to move`);
    return { cards: [card], remove: () => (holder[at] = null) };
  }
  if (from === "s") {
    insist(g.stock.length > 0, "the stock is empty");
    return { cards: [g.stock[0]], remove: () => g.stock.shift() };
  }
  /** @param {string} card */
  const comesBack = (card) => card[1].toLowerCase() === from[1] && takes(g, g.tableau[indexOf(to)], card);
  const pile = from === "w" ? g.waste : g.foundations.find((cards) => cards.slice(-1).some(comesBack));
  insist(pile?.length, `${from} has no card for that move`);
  return { cards: pile.slice(-1), remove: () => pile.pop() };
}

/** @type {(g: Game, pile: Pile | undefined, card: string) => boolean} */
function takes(g, pile, card) {
  const top = pile?.cards.at(-1);
  if (top) return (g.game === "spider" ? descends : alternates)(card, top);
  return pile !== undefined && (card[0] === "K" || g.game === "freecell" || g.game === "spider");
}

/** @type {(g: Game, cards: string[], to: string) => void} the second half of a move in a game with a tableau */
function build(g, cards, to) {
  const [head, at] = [cards[0], indexOf(to)];
  if (to === "f") {
    const home = g.foundations.find((pile) => (pile.length > 0 ? followsSuit(pile[pile.length - 1], head) : head[0] === "A"));
    insist(home, `no foundation takes ${head}`);
    home.push((g.lastHome = head));
  } else if (to[0] === "c") {
    insist(g.cells[at] === null, `${to} is not an empty cell`);
    g.cells[at] = head;
  } else {
    insist(takes(g, g.tableau[at], head), `${head} does not fit on ${to}`);
    insist(g.game === "yukon" || isRun(cards, g.game === "spider" ? followsSuit : alternates), "those cards are not a run");
    const spaces = g.tableau.filter((pile, i) => i !== at && pile.cards.length === 0).length;
    const most = (1 + g.cells.filter((card) => !card).length) * 2 ** spaces;
    insist(g.game !== "freecell" || cards.length <= most, `there is room to move only ${most} cards together`);
    g.tableau[at].cards.push(...cards);
  }
}

/** @type {typeof build} the second half of a move in Pyramid or TriPeaks */
function match(g, [card], to) {
  if (g.game === "tripeaks") {
    const apart = Math.abs(rankOf(card) - rankOf(g.waste[g.waste.length - 1]));
    insist(apart === 1 || apart === 12, `${card} is not one rank from the waste's card`);
    g.waste.push(card);
  } else {
    const partner = to === "f" ? undefined : lift(g, to);
    insist(rankOf(card) + (partner ? rankOf(partner.cards[0]) : 0) === 13, "that does not add up to 13");
    partner?.remove();
  }
}

/** @type {(g: Game, pile: Pile) => void} what happens by itself */
function settle(g, pile) {
  if (g.game === "spider" && pile.cards.length - pile.face_down >= 13 && isRun(pile.cards.slice(-13), followsSuit)) {
    g.runs.push(pile.cards.splice(-13)[0]);
  }
  pile.face_down = Math.min(pile.face_down, Math.max(pile.cards.length - 1, 0));
}

// The daily

const GOLDEN = 0x9e3779b9;

/** @type {(abc: Uint32Array) => number} Bob Jenkins's 1996 mix, in place; returns c */
function mix(abc) {
  for (const [step, shift] of [13, 8, 13, 12, 16, 5, 3, 10, 15].entries()) {
    const [x, y, z] = [step % 3, (step + 1) % 3, (step + 2) % 3];
    abc[x] = (abc[x] - abc[y] - abc[z]) ^ (x === 1 ? abc[z] << shift : abc[z] >>> shift);
  }
  return abc[2];
}

/** @type {(atoms: string[], binaries: string[]) => number} Erlang's hash of the tuple {atoms..., binaries...} */
export function phash2(atoms, binaries) {
  let hash = mix(Uint32Array.of(9 * GOLDEN + atoms.length + binaries.length, 9 * GOLDEN, 0));
  for (const atom of atoms) {
    const pjw = utf8.encode(atom).reduce((h, byte) => {
      const sum = (h << 4) + byte;
      return (sum ^ ((sum >>> 28) << 4)) & 0x0fffffff;
    }, 0);
    hash = mix(Uint32Array.of(3 * GOLDEN + pjw, 3 * GOLDEN, hash));
  }
  for (const bytes of binaries.map((text) => utf8.encode(text))) {
    const abc = Uint32Array.of(GOLDEN, GOLDEN, 13 * GOLDEN + hash);
    const tail = bytes.length - (bytes.length % 12);
    for (const [i, byte] of bytes.entries()) {
      const place = i >= tail + 8 ? (i % 12) + 1 : i % 12; // the last word's low byte is for the length
      abc[place >> 2] += byte * 256 ** (place % 4);
      if (i % 12 === 11) mix(abc);
    }
    abc[2] += bytes.length;
    hash = mix(abc);
  }
  return hash;
}

/** @type {(game: string, variant: string, date: string, library: Library) => number} for a library as /v1/games lists it */
export function dailyIndex(game, variant, date, { count, cutover, schedule }) {
  if (schedule === "sequential") return ((Date.parse(date) - Date.parse(cutover)) / 86_400_000) % count;
  insist(schedule === "phash2", `the schedule ${schedule} is unknown: get a newer fairdeal.js`);
  return phash2([game, variant], [date, "cards4.net.daily"]) % count;
}

/** @type {(file: Uint8Array, index: number) => string} the code at a position of a library's file */
export const seedAt = (file, index) => codeOf(new DataView(file.buffer, file.byteOffset, file.length).getBigUint64(8 * index, true));

// Dice

export const MAX_ROLL = 1_000_000;

/** @type {(typed: string) => string} the phrase as it is hashed */
export function parsePhrase(typed) {
  insist([...typed].length <= 200, "the phrase is too long: give at most 200 characters");
  const phrase = typed.replace(SEPARATORS, "-").replace(/^-|-$/g, "");
  const stray = phrase.match(/[^!-~]/u);
  insist(!stray, `the phrase has the character "${stray}": use only printable ASCII`);
  insist(phrase, "the phrase is empty: give its words, as in apple-river-sunset");
  return phrase.toLowerCase();
}

/** @type {(phrase: string) => number} */
export const djb2 = (phrase) => utf8.encode(phrase).reduce((hash, byte) => (hash * 33 + byte) >>> 0, 5381);

/** @type {(seed: number) => () => number} a function that gives the generator's next output */
export function mt19937(seed) {
  const state = new Uint32Array(624);
  state[0] = seed;
  for (let i = 1; i < 624; i++) state[i] = Math.imul(1812433253, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
  let at = 0;
  return () => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % 624] & 0x7fffffff);
    let y = (state[at] = state[(at + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0));
    at = (at + 1) % 624;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return (y ^ (y >>> 18)) >>> 0;
  };
}

/** @type {(x: number) => number} the chance of a chi-squared value of x or more, at five degrees of freedom */
function chiSquaredTail(x) {
  let [term, sum] = [1 / 2.5, 0];
  for (let n = 3.5; term > sum * 1e-16 && x < 1000; n++) [sum, term] = [sum + term, (term * x) / 2 / n];
  return x < 1000 ? Math.max(1 - (sum * (x / 2) ** 2.5 * Math.exp(-x / 2)) / (0.75 * Math.sqrt(Math.PI)), 0) : 0;
}

/** @typedef {ReturnType<typeof balanceOf>} Balance */

/**
 * @param {{dice: number[]}[]} rolls
 * @param {number} rejected
 */
function balanceOf(rolls, rejected) {
  const dice = rolls.flatMap((roll) => roll.dice);
  const faces = range(6).map((i) => dice.filter((face) => face === i + 1).length);
  const expected = dice.length / 6;
  return {
    dice_counted: dice.length,
    faces,
    doubles_share: rolls.filter(({ dice: [a, b] }) => a === b).length / rolls.length,
    largest_deviation: Math.max(...faces.map((count) => Math.abs(count - expected))) / dice.length,
    rejected,
    p_value: chiSquaredTail(faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)),
  };
}

/**
 * Lists a phrase's rolls from a game roll, as the API does.
 * @param {string} typed
 * @param {{from?: number, count?: number, unseededOpening?: boolean}} [options]
 */
export function diceLedger(typed, { from = 1, count = 100, unseededOpening = false } = {}) {
  insist(Number.isInteger(from) && from >= 1 && from <= MAX_ROLL, "give a roll from 1 to 1,000,000");
  insist(count >= 1 && count <= 10_000 && from + count - 1 <= MAX_ROLL, "ask for 1 to 10,000 rolls, up to roll 1,000,000");
  const phrase = parsePhrase(typed);
  const seed32 = djb2(phrase);
  const [next, offset] = [mt19937(seed32), Number(unseededOpening)];
  const rolls = [];
  let rejected = 0;
  for (let seeded = 1; rolls.length < count; seeded++) {
    const [a, b] = [below(next, 6), below(next, 6)];
    if (seeded + offset < from) continue;
    rejected += a.rejected.length + b.rejected.length;
    const moves = a.value === b.value ? 4 : 2;
    rolls.push({ game_roll: seeded + offset, seeded_roll: seeded, dice: [a.value + 1, b.value + 1], raw: [a.word, b.word], moves });
  }
  return { phrase, seed32, seed_hex: hex(seed32), rolls, balance: balanceOf(rolls, rejected) };
}
