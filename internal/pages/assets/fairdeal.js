// fairdeal.js: codes, shuffles, layouts, rules, the daily's formula and dice, for rules version 1.
// It is a second implementation, apart from the service's own, and runs in browsers and in Node. It is one
// file with no imports, so that a game can copy it. MIT licence.
//
//     const game = new Game("klondike", "turn-1", deal("klondike", "turn-1", "0049875TJ66MY"));
//     game.play("draw");
//
// Code generated from the project's js/src, which has its comments and types. DO NOT EDIT.

function insist(t, e, s) {
  if (!t) throw new Error(e, { cause: s });
}
function shown(t) {
  if (typeof t === "string") return JSON.stringify(t.slice(0, 40));
  if (Object(t) !== t) return String(t);
  return Array.isArray(t) ? `a list of ${t.length}` : `a value of type ${Object.prototype.toString.call(t).slice(8, -1)}`;
}
var named = (t) => `"${t}" (U+${Number(t.codePointAt(0)).toString(16).toUpperCase().padStart(4, "0")})`;
function check(t, e, s, n, o) {
  if (!t) throw new Error(`${e} must be ${s}, not ${shown(n)}`, { cause: o });
}
function checkText(t, e) {
  check(typeof e === "string", t, "a string", e);
}
function checkTexts(t, e) {
  check(Array.isArray(e), t, "a list of strings", e);
  const s = e.findIndex((n) => typeof n !== "string");
  if (s >= 0) checkText(`${t}[${s}]`, e[s]);
}
function checkWhole(t, e, s, n) {
  if (Number.isInteger(e) && Number(e) >= s && Number(e) <= n) return;
  check(false, t, `a whole number from ${s} to ${n}`, e);
}
function checkObject(t, e) {
  check(Object.prototype.toString.call(e) === "[object Object]", t, "an object", e);
}
function checkOptions(t, e, s) {
  checkObject(t, e);
  for (const n of Object.keys(e)) insist(s.includes(n), `${t} has no ${shown(n)}: use ${s.join(", ")}`);
}
var isBytes = (t) => ArrayBuffer.isView(t) && t.BYTES_PER_ELEMENT === 1;
function parseSaved(t) {
  try {
    return JSON.parse(t);
  } catch (e) {
    throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote", { cause: e });
  }
}
var range = (t) => Array.from({ length: t }, (e, s) => s);
var hex = (t) => t.toString(16).padStart(8, "0");
var utf8 = new TextEncoder();
var MAX_WORD = 4294967295;
var SEPARATORS = /[\p{White_Space}\u2010-\u2015\u2212-]+/gu;
var FIRST_HASH = [1779033703, 3144134277, 1013904242, 2773480762, 1359893119, 2600822924, 528734635, 1541459225];
var ROUND_KEYS = [1116352408, 1899447441, 3049323471, 3921009573, 961987163, 1508970993, 2453635748, 2870763221, 3624381080, 310598401, 607225278, 1426881987, 1925078388, 2162078206, 2614888103, 3248222580, 3835390401, 4022224774, 264347078, 604807628, 770255983, 1249150122, 1555081692, 1996064986, 2554220882, 2821834349, 2952996808, 3210313671, 3336571891, 3584528711, 113926993, 338241895, 666307205, 773529912, 1294757372, 1396182291, 1695183700, 1986661051, 2177026350, 2456956037, 2730485921, 2820302411, 3259730800, 3345764771, 3516065817, 3600352804, 4094571909, 275423344, 430227734, 506948616, 659060556, 883997877, 958139571, 1322822218, 1537002063, 1747873779, 1955562222, 2024104815, 2227730452, 2361852424, 2428436474, 2756734187, 3204031479, 3329325298];
var rotate = (t, e) => t >>> e | t << 32 - e;
function sha256(t) {
  const e = new Uint8Array(Math.ceil((t.length + 9) / 64) * 64);
  const s = new DataView(e.buffer);
  e.set(t);
  e[t.length] = 128;
  s.setBigUint64(e.length - 8, BigInt(t.length * 8));
  let n = FIRST_HASH;
  const o = new Int32Array(64);
  for (let a = 0; a < e.length; a += 64) {
    let [r, i, l, u, c, h, m, d] = n;
    for (let f = 0; f < 64; f++) {
      if (f < 16) o[f] = s.getInt32(a + 4 * f);
      else {
        const [y, p] = [o[f - 15], o[f - 2]];
        o[f] = o[f - 16] + (rotate(y, 7) ^ rotate(y, 18) ^ y >>> 3) + o[f - 7] + (rotate(p, 17) ^ rotate(p, 19) ^ p >>> 10);
      }
      const w = d + (rotate(c, 6) ^ rotate(c, 11) ^ rotate(c, 25)) + (c & h ^ ~c & m) + ROUND_KEYS[f] + o[f];
      const v = (rotate(r, 2) ^ rotate(r, 13) ^ rotate(r, 22)) + (r & i ^ r & l ^ i & l);
      [d, m, h, c, u, l, i, r] = [m, h, c, u + w | 0, l, i, r, w + v | 0];
    }
    n = [r, i, l, u, c, h, m, d].map((f, w) => n[w] + f >>> 0);
  }
  return n;
}
var sha256Bytes = (t) => sha256(t).flatMap((e) => [24, 16, 8, 0].map((s) => e >>> s & 255));
var toHex = (t) => t.map((e) => hex(e).slice(6)).join("");
function hmacHex(t, e) {
  const s = utf8.encode(t);
  const n = s.length > 64 ? sha256Bytes(s) : s;
  const o = (a) => range(64).map((r) => (n[r] ?? 0) ^ a);
  return toHex(sha256Bytes([...o(92), ...sha256Bytes([...o(54), ...utf8.encode(e)])]));
}
function sha256Hex(t) {
  const e = Array.isArray(t) && t.every((s) => s === (s & 255));
  check(e || isBytes(t), "bytes", "a Uint8Array", t);
  return sha256(t).map(hex).join("");
}
var SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
function codeOf(t) {
  check(typeof t === "bigint" || Number.isSafeInteger(t), "seed", "a bigint", t, "range");
  insist(t >= 0n && t < 2n ** 63n, "a seed runs from 0 to 2^63 - 1", "range");
  return [...t.toString(32).padStart(13, "0")].map((e) => SYMBOLS[parseInt(e, 32)]).join("");
}
var WRAPPING = /^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu;
var LABEL = /^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;
function codeAmongWords(t) {
  const e = t.split(/\s/).flatMap((n) => n.includes("/") ? [] : n.split(/[^\p{L}\p{N}]/u));
  const s = new Set(e.filter((n) => /^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(n)).map((n) => n.toUpperCase()));
  return s.size === 1 ? [...s][0] : void 0;
}
function parseCode(t) {
  checkText("code", t);
  const e = t.replace(/[\p{Cf}\p{DI}]/gu, "").replace(WRAPPING, "").replace(LABEL, "");
  const s = e.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1];
  const n = (s ?? codeAmongWords(e) ?? e).replace(SEPARATORS, "");
  const o = n.match(/[^0-9A-TV-Za-tv-z]/u);
  if (o) insist(false, `no code has the symbol ${named(o[0])}: use the digits and the letters other than U`, "symbol");
  const a = /^\d+$/.test(n) ? "a plain number is not a code" : `that has ${n.length} symbols`;
  insist(n.length === 13, `${a}: a code is 13 symbols of Base32, as in 0049875TJ66MY`, "length");
  const r = n.toUpperCase().replace(/[IL]/g, "1").replaceAll("O", "0");
  insist(r < "8", "that is out of range: codes run from 0000000000000 to 7ZZZZZZZZZZZZ", "range");
  return r;
}
function seedOf(t) {
  checkText("text", t);
  const [e, s] = sha256(utf8.encode(t));
  return codeOf((BigInt(e) << 32n | BigInt(s)) >> 1n);
}
function wordStream(t) {
  const e = `fairdeal/1:${parseCode(t)}:`;
  const s = [];
  let n = 0;
  return () => {
    if (s.length === 0) s.push(...sha256(utf8.encode(e + n++)));
    return Number(s.shift());
  };
}
function below(t, e) {
  check(typeof t === "function", "next", "a function that gives words", t);
  checkWhole("n", e, 1, 2 ** 32);
  for (const s = []; ; ) {
    const n = t();
    checkWhole("each word from next", n, 0, MAX_WORD);
    if (n < 2 ** 32 - 2 ** 32 % e) return { value: n % e, word: n, rejected: s };
    s.push(n);
  }
}
var FIRST_DAILY = "2026-06-15";
var DAY = 864e5;
function dayOf(t, e) {
  const s = typeof e === "string" && /^\d{4}-\d\d-\d\d$/.test(e) ? Date.parse(e) : NaN;
  check(new Date(s).toJSON()?.slice(0, 10) === (e ?? ""), t, `a day in UTC, written as ${FIRST_DAILY}`, e);
  return s / DAY;
}
var dateOf = (t) => new Date(t * DAY).toJSON().slice(0, 10);
var today = () => dateOf(Math.floor(Date.now() / DAY));
function checkDailyDate(t) {
  dayOf("date", t);
  check(t >= FIRST_DAILY, "date", `${FIRST_DAILY}, the first daily, or later`, t);
}
var GOLDEN = 2654435769;
function mix(t) {
  for (const [e, s] of [13, 8, 13, 12, 16, 5, 3, 10, 15].entries()) {
    const [n, o, a] = [e % 3, (e + 1) % 3, (e + 2) % 3];
    t[n] = t[n] - t[o] - t[a] ^ (n === 1 ? t[a] << s : t[a] >>> s);
  }
  return t[2];
}
function phash2(t, e) {
  checkTexts("atoms", t);
  checkTexts("binaries", e);
  let s = mix(Uint32Array.of(9 * GOLDEN + t.length + e.length, 9 * GOLDEN, 0));
  for (const n of t) {
    const o = utf8.encode(n).reduce((a, r) => {
      const i = (a << 4) + r;
      return (i ^ i >>> 28 << 4) & 268435455;
    }, 0);
    s = mix(Uint32Array.of(3 * GOLDEN + o, 3 * GOLDEN, s));
  }
  for (const n of e.map((o) => utf8.encode(o))) {
    const o = Uint32Array.of(GOLDEN, GOLDEN, 13 * GOLDEN + s);
    const a = n.length - n.length % 12;
    for (const [r, i] of n.entries()) {
      const l = r >= a + 8 ? r % 12 + 1 : r % 12;
      o[l >> 2] += i * 256 ** (l % 4);
      if (r % 12 === 11) mix(o);
    }
    o[2] += n.length;
    s = mix(o);
  }
  return s;
}
var RANKS = "A23456789TJQK";
var SUITS = "CDHS";
var RANK_OF_LETTER = Uint8Array.from({ length: 128 }, (t, e) => RANKS.indexOf(String.fromCharCode(e)) + 1);
var rankOf = (t) => RANK_OF_LETTER[t.charCodeAt(0)];
var isRed = (t) => t === "D" || t === "H";
var descends = (t, e) => rankOf(t) + 1 === rankOf(e);
var alternates = (t, e) => isRed(t[1]) !== isRed(e[1]) && descends(t, e);
var followsSuit = (t, e) => t[1] === e[1] && descends(t, e);
var isRun = (t, e) => t.every((s, n) => n === 0 || e(s, t[n - 1]));
var suitUpTo = (t, e) => [...RANKS.slice(0, e)].map((s) => s + t);
var RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
var SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
var nameOf = ([t, e]) => `the ${RANK_NAMES[t] ?? t} of ${SUIT_NAMES[SUITS.indexOf(e)]}`;
var PLAIN = { suits: "CDHS", piles: 0, turn: 0, hasWaste: false, hasFoundations: false, max_passes: 0, foundation_returns: false, free_cells: 0 };
var YUKON = { ...PLAIN, piles: 7, hasFoundations: true, foundation_returns: true };
var KLONDIKE = { ...YUKON, turn: 1, hasWaste: true, max_passes: Infinity };
var SPIDER = { ...PLAIN, piles: 10, turn: 10, max_passes: 1 };
var VARIANTS = { klondike: { "turn-1": KLONDIKE, "turn-3": { ...KLONDIKE, turn: 3 }, double: { ...KLONDIKE, suits: "CDHSCDHS", piles: 9 } }, freecell: { default: { ...PLAIN, piles: 8, hasFoundations: true, free_cells: 4 } }, spider: { "1-suit": { ...SPIDER, suits: "SSSSSSSS" }, "2-suit": { ...SPIDER, suits: "HSHSHSHS" }, "4-suit": { ...SPIDER, suits: "CDHSCDHS" } }, yukon: { default: YUKON }, pyramid: { default: { ...PLAIN, turn: 1, hasWaste: true, max_passes: 3 } }, tripeaks: { default: { ...PLAIN, turn: 1, hasWaste: true, max_passes: 1 } } };
function variantOf(t, e) {
  if (Object.hasOwn(VARIANTS, t) && Object.hasOwn(VARIANTS[t], e)) return VARIANTS[t][e];
  const s = Object.entries(VARIANTS).flatMap(([n, o]) => Object.keys(o).map((a) => `${n}/${a}`));
  throw new Error(`there is no game ${shown(t)} with the variant ${shown(e)}: use one of ${s.join(", ")}`);
}
var freshDeck = ({ suits: t }) => [...t].flatMap((e) => suitUpTo(e, 13));
var passLimit = (t) => t.house_rules.max_passes ?? variantOf(t.game, t.variant).max_passes;
var allowsReturns = (t) => t.house_rules.foundation_returns ?? variantOf(t.game, t.variant).foundation_returns;
function readHouseRules(t, e, s) {
  checkOptions("house_rules", s, ["max_passes", "foundation_returns", "free_cells"]);
  const n = variantOf(t, e);
  const { max_passes: o, foundation_returns: a, free_cells: r } = s;
  const i = (u, c, h) => insist(u, `${c} is no rule of ${t}, which has no ${h}: leave it out`);
  const l = {};
  if (o !== void 0) {
    i(n.turn, "max_passes", "stock");
    checkWhole("max_passes", o, 1, t === "pyramid" ? n.max_passes : 99);
    if (o < n.max_passes) l.max_passes = o;
  }
  if (a !== void 0) {
    i(n.hasFoundations, "foundation_returns", "foundations");
    check(typeof a === "boolean", "foundation_returns", "true or false", a);
    insist(n.foundation_returns || !a, `foundation_returns cannot be true in ${t}, since house rules only tighten a game: leave it out`);
    if (a !== n.foundation_returns) l.foundation_returns = false;
  }
  if (r !== void 0) {
    i(n.free_cells, "free_cells", "cells");
    checkWhole("free_cells", r, 0, n.free_cells);
    if (r < n.free_cells) l.free_cells = r;
  }
  return l;
}
var SEED_BYTES = 8;
function dailyIndex(t, e, s, n) {
  variantOf(t, e);
  checkObject("library", n);
  const { count: o, schedule: a } = n;
  insist(a === "phash2" || a === "sequential", `the library's schedule ${String(a)} is unknown: get a newer fairdeal.js`);
  checkWhole("library.count", o, 1, 2 ** 32);
  const r = a === "phash2" ? n.cutover ?? FIRST_DAILY : n.cutover;
  const i = dayOf("date", s) - dayOf("library.cutover", r);
  checkDailyDate(s);
  check(i >= 0, "date", `${r}, the library's cutover, or later`, s);
  return (a === "phash2" ? phash2([t, e], [s, "cards4.net.daily"]) : i) % o;
}
function seedAt(t, e) {
  check(isBytes(t), "file", "a Uint8Array", t);
  insist(t.length > 0 && t.length % SEED_BYTES === 0, `the file has ${t.length} bytes, but a library has 8 for each deal: fetch it again`);
  checkWhole("index", e, 0, t.length / SEED_BYTES - 1);
  return codeOf(new DataView(t.buffer, t.byteOffset, t.length).getBigUint64(SEED_BYTES * e, true));
}
function checkLoaded(t) {
  checkObject("library", t);
  const { file: e, count: s } = t;
  checkWhole("library.count", s, 1, 2 ** 32);
  check(isBytes(e) && e.length === SEED_BYTES * s, "library.file", `a Uint8Array of ${SEED_BYTES * s} bytes`, e);
}
function dailyCode(t, e = today()) {
  checkLoaded(t);
  return seedAt(t.file, dailyIndex(t.game, t.variant, e, t));
}
function shuffle(t, e, s) {
  const n = freshDeck(variantOf(t, e));
  const o = wordStream(s);
  const a = range(n.length).slice(1).reverse().map((r) => {
    const { value: i, word: l, rejected: u } = below(o, r + 1);
    [n[r], n[i]] = [n[i], n[r]];
    return { index: r, rejected: u, word: l, swap_with: i };
  });
  return { deck: n, swaps: a };
}
function onPiles(t, e, s) {
  const n = range(Math.max(...e) + 1).map((o) => {
    const a = t.filter((r, i) => e[i] === o);
    return { cards: a, face_down: s(o, a.length) };
  });
  return { tableau: n, stock: t.slice(e.length) };
}
var triangle = (t) => range(t).flatMap((e) => range(t).slice(e));
var freeCellLayout = (t) => onPiles(t, range(52).map((e) => e % 8), () => 0);
function layOut(t, e, s) {
  if (t === "klondike") return onPiles(s, triangle(variantOf(t, e).piles), (o) => o);
  if (t === "yukon") return onPiles(s, [...triangle(7), ...range(24).map((o) => 1 + o % 6)], (o) => o);
  if (t === "spider") return onPiles(s, range(54).map((o) => o % 10), (o, a) => a - 1);
  if (t === "freecell") return freeCellLayout(s);
  const n = t === "tripeaks" ? 29 : 28;
  return { slots: s.slice(0, 28), waste: s.slice(28, n), stock: s.slice(n) };
}
var deal = (t, e, s) => layOut(t, e, shuffle(t, e, s).deck);
function microsoftDeal(t) {
  insist(Number.isInteger(t) && t >= 1 && t < 2 ** 33, "a Microsoft deal's number runs from 1 to 8589934591");
  const e = [...RANKS].flatMap((n) => [..."CDHS"].map((o) => n + o));
  let s = t >>> 0;
  return freeCellLayout(range(52).map((n) => {
    s = Math.imul(s, 214013) + 2531011 >>> 0;
    const o = s >>> 16;
    const a = (t < 2 ** 31 ? o & 32767 : t < 2 ** 32 ? o | 32768 : o + 1) % (52 - n);
    const r = e[a];
    e[a] = e[51 - n];
    return r;
  }));
}
var MAX_ROLL = 1e6;
function parsePhrase(t) {
  checkText("phrase", t);
  insist([...t].length <= 200, "the phrase is too long: give at most 200 characters");
  const e = t.replace(SEPARATORS, "-").replace(/^-|-$/g, "");
  const s = e.match(/[^!-~]/u);
  if (s) insist(false, `the phrase has the character ${named(s[0])}: use only printable ASCII`);
  insist(e, "the phrase is empty: give its words, as in apple-river-sunset");
  return e.toLowerCase();
}
function djb2(t) {
  checkText("phrase", t);
  return utf8.encode(t).reduce((e, s) => e * 33 + s >>> 0, 5381);
}
function mt19937(t) {
  checkWhole("seed", t, 0, MAX_WORD);
  const e = new Uint32Array(624);
  e[0] = t;
  for (let n = 1; n < 624; n++) e[n] = Math.imul(1812433253, e[n - 1] ^ e[n - 1] >>> 30) + n;
  let s = 0;
  return () => {
    const n = e[s] & 2147483648 | e[(s + 1) % 624] & 2147483647;
    let o = e[s] = e[(s + 397) % 624] ^ n >>> 1 ^ (n & 1 ? 2567483615 : 0);
    s = (s + 1) % 624;
    o ^= o >>> 11;
    o ^= o << 7 & 2636928640;
    o ^= o << 15 & 4022730752;
    return (o ^ o >>> 18) >>> 0;
  };
}
function chiSquaredTail(t) {
  let [e, s] = [1 / 2.5, 0];
  for (let n = 3.5; e > s * 1e-16 && t < 1e3; n++) [s, e] = [s + e, e * t / 2 / n];
  return t < 1e3 ? Math.max(1 - s * (t / 2) ** 2.5 * Math.exp(-t / 2) / (0.75 * Math.sqrt(Math.PI)), 0) : 0;
}
function balanceOf(t, e) {
  const s = t.flatMap((a) => a.dice);
  const n = range(6).map((a) => s.filter((r) => r === a + 1).length);
  const o = s.length / 6;
  return { dice_counted: s.length, faces: n, doubles_share: t.filter(({ dice: [a, r] }) => a === r).length / t.length, largest_deviation: Math.max(...n.map((a) => Math.abs(a - o))) / s.length, rejected: e, p_value: chiSquaredTail(n.reduce((a, r) => a + (r - o) ** 2 / o, 0)) };
}
function diceLedger(t, e = {}) {
  checkObject("options", e);
  insist(!("unseeded_opening" in e), "options has no unseeded_opening, which is the API's name: use unseededOpening");
  const { from: s = 1, count: n = 100, unseededOpening: o = false } = e;
  insist(Number.isInteger(s) && s >= 1 && s <= MAX_ROLL, "give a roll from 1 to 1,000,000 to start from");
  const a = Number.isInteger(n) && n >= 1 && n <= 1e4 && s + n - 1 <= MAX_ROLL;
  insist(a, "ask for 1 to 10,000 rolls, up to roll 1,000,000, as the count");
  check([0, 1].includes(Number(o)), "unseededOpening", "true or false", o);
  const r = parsePhrase(t);
  const i = djb2(r);
  const [l, u] = [mt19937(i), Number(o)];
  const c = [];
  let h = 0;
  for (let m = 1; c.length < n; m++) {
    const [d, f] = [below(l, 6), below(l, 6)];
    if (m + u < s) continue;
    h += d.rejected.length + f.rejected.length;
    const w = d.value === f.value ? 4 : 2;
    c.push({ game_roll: m + u, seeded_roll: m, dice: [d.value + 1, f.value + 1], raw: [d.word, f.word], moves: w });
  }
  return { phrase: r, seed32: i, seed_hex: hex(i), rolls: c, balance: balanceOf(c, h) };
}
function parseMove(t) {
  checkText("move", t);
  const e = t.toLowerCase();
  if (e === "draw") return e;
  const s = e.match(/^([tcp][1-9]\d?|[ws]|f[cdhs])-([tcp][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);
  insist(s, `"${t.slice(0, 20)}" is not a move: write draw, or FROM-TO as in t3-t5x4, t1-c2 or w-f; in Pyramid p23-p28, in TriPeaks p19-w`);
  return { from: s[1], to: s[2], count: Number(s[3] ?? 1) };
}
var writeMove = (t, e, s = 1) => s > 1 ? `${t}-${e}x${s}` : `${t}-${e}`;
var notationOf = (t) => t === "draw" ? t : writeMove(t.from, t.to, t.count);
var indexOf = (t) => Number(t.slice(1)) - 1;
var ROUTES = { klondike: /[tw][tf]|ft/, yukon: /t[tf]|ft/, freecell: /[tc][tcf]/, spider: /tt/, pyramid: /[psw][pswf]/, tripeaks: /pw/ };
var COVERS = { pyramid: range(6).flatMap((t) => range(t + 1).map((e) => (t + 1) * (t + 2) / 2 + e)), tripeaks: [3, 5, 7, 9, 10, 12, 13, 15, 16, ...range(9).map((t) => 18 + t)] };
function isWon(t) {
  if (t.slots.length > 0) return t.slots.every((e) => !e);
  return t.runs.length === 8 || t.foundations.every((e) => e.length === 13);
}
function isUncovered(t, e) {
  const s = COVERS[t.game][e];
  return s === void 0 || !t.slots[s] && !t.slots[s + 1];
}
var holdsTogether = (t, e, s) => t.game === "yukon" || (t.game === "spider" ? followsSuit : alternates)(e, s);
function takes(t, e, s) {
  const n = e?.cards[e.cards.length - 1];
  if (n) return (t.game === "spider" ? descends : alternates)(s, n);
  return e !== void 0 && (s[0] === "K" || t.game === "freecell" || t.game === "spider");
}
var foundationFor = (t, e) => t.foundations.find((s) => s.length > 0 ? followsSuit(s[s.length - 1], e) : e[0] === "A");
function longestRunOnto(t, e) {
  if (t.game !== "freecell") return Infinity;
  const s = t.tableau.filter((n, o) => o !== e && n.cards.length === 0).length;
  return (1 + t.cells.filter((n) => !n).length) * 2 ** s;
}
var areNeighbours = (t, e) => [1, 12].includes(Math.abs(rankOf(t) - rankOf(e)));
function whyNoDraw(t) {
  if (t.stock.length === 0) return t.waste.length > 0 && t.passes < passLimit(t) ? void 0 : "there is nothing left to draw";
  return t.game === "spider" && t.tableau.some((e) => e.cards.length === 0) ? "the stock cannot deal while a pile is empty" : void 0;
}
function play(t, e) {
  insist(!isWon(t), "the game is already won");
  if (e === "draw") draw(t);
  else {
    const { from: s, to: n, count: o } = e;
    insist(s !== n && ROUTES[t.game].test(s[0] + n[0]), "this game has no move between those places");
    insist(o === 1 || s[0] + n[0] === "tt", "several cards move together only between piles");
    const { cards: a, remove: r } = lift(t, s, o, n);
    (t.slots.length > 0 ? match : build)(t, a, n);
    r();
  }
  for (const s of t.tableau) settle(t, s);
}
function draw(t) {
  const e = whyNoDraw(t);
  if (e) throw new Error(e);
  if (t.stock.length === 0) {
    [t.stock, t.waste] = [t.waste, []];
    t.passes++;
  } else if (t.game === "spider") {
    for (const s of t.tableau) s.cards.push(...t.stock.splice(0, 1));
  } else {
    t.waste.push(...t.stock.splice(0, variantOf(t.game, t.variant).turn));
  }
}
function lift(t, e, s = 1, n = "") {
  const o = indexOf(e);
  if (e[0] === "t") {
    const i = t.tableau[o];
    insist(i && i.cards.length - i.face_down >= s, `${e} has too few cards face up`);
    return { cards: i.cards.slice(-s), remove: () => i.cards.splice(-s) };
  }
  if (e[0] === "c" || e[0] === "p") {
    const i = e[0] === "c" ? t.cells : t.slots;
    const l = i[o];
    insist(l && (e[0] === "c" || isUncovered(t, o)), `${e} has no card that is free to move`);
    return { cards: [l], remove: () => i[o] = null };
  }
  if (e === "s") {
    insist(t.stock.length > 0, "the stock is empty");
    return { cards: [t.stock[0]], remove: () => t.stock.shift() };
  }
  insist(e === "w" || allowsReturns(t), "under these house rules nothing comes back from the foundations");
  const a = (i) => i[1].toLowerCase() === e[1] && takes(t, t.tableau[indexOf(n)], i);
  const r = e === "w" ? t.waste : t.foundations.find((i) => i.slice(-1).some(a));
  insist(r?.length, `${e} has no card for that move`);
  return { cards: r.slice(-1), remove: () => r.pop() };
}
function build(t, e, s) {
  const [n, o] = [e[0], indexOf(s)];
  if (s === "f") {
    const a = foundationFor(t, n);
    insist(a, `no foundation takes ${n}`);
    a.push(t.lastHome = n);
  } else if (s[0] === "c") {
    insist(t.cells[o] === null, `${s} is not an empty cell`);
    t.cells[o] = n;
  } else {
    insist(takes(t, t.tableau[o], n), `${n} does not fit on ${s}`);
    insist(isRun(e, (r, i) => holdsTogether(t, r, i)), "those cards are not a run");
    const a = longestRunOnto(t, o);
    insist(e.length <= a, `there is room to move only ${a} cards together`);
    t.tableau[o].cards.push(...e);
  }
}
function match(t, [e], s) {
  if (t.game === "tripeaks") {
    insist(areNeighbours(e, t.waste[t.waste.length - 1]), `${e} is not one rank from the waste's card`);
    t.waste.push(e);
  } else {
    const n = s === "f" ? void 0 : lift(t, s);
    insist(rankOf(e) + (n ? rankOf(n.cards[0]) : 0) === 13, "that does not add up to 13");
    n?.remove();
  }
}
var endsInFinishedRun = ({ cards: t, face_down: e }, s = t.length) => s - e >= 13 && isRun(t.slice(s - 13, s), followsSuit);
function settle(t, e) {
  if (t.game === "spider" && endsInFinishedRun(e)) t.runs.push(e.cards.splice(-13)[0]);
  e.face_down = Math.min(e.face_down, Math.max(e.cards.length - 1, 0));
}
function describe(t, e) {
  if (e === "draw") {
    if (t.game === "spider") return "a deal from the stock";
    return t.stock.length > 0 ? "a draw from the stock" : "turning the waste back";
  }
  const { from: s, to: n, count: o } = e;
  const a = nameOf(lift(t, s, o, n).cards[0]);
  const r = o > 1 ? ` with the ${o - 1} ${o > 2 ? "cards" : "card"} on it` : "";
  return `${a}${s[0] === "f" ? " from its foundation" : r} ${describeTarget(t, n)}`;
}
function describeTarget(t, e) {
  if (t.game === "pyramid") return e === "f" ? "by itself" : `with ${nameOf(lift(t, e).cards[0])}`;
  if (e === "f") return "to its foundation";
  if (e[0] === "c") return "to a free cell";
  const s = (e === "w" ? t.waste : t.tableau[indexOf(e)].cards).at(-1);
  return s ? `onto ${nameOf(s)}` : "to an empty pile";
}
function legalMoves(t) {
  if (isWon(t)) return [];
  const e = t.slots.length > 0 ? matches(t) : builds(t);
  if (!whyNoDraw(t)) e.push("draw");
  return e;
}
function cardsInPlay(t) {
  const e = [];
  const s = (n, o) => o && e.push({ from: n, card: o });
  t.tableau.forEach(({ cards: n }, o) => s(`t${o + 1}`, n.at(-1)));
  t.cells.forEach((n, o) => s(`c${o + 1}`, n));
  t.slots.forEach((n, o) => n && isUncovered(t, o) && s(`p${o + 1}`, n));
  if (t.game === "pyramid") s("s", t.stock[0]);
  if (t.game !== "tripeaks") s("w", t.waste.at(-1));
  return e;
}
function builds(t) {
  const e = [];
  function s(n, o, a, r) {
    for (let i = 0; i < t.tableau.length; i++) {
      if (i !== r && takes(t, t.tableau[i], o) && a <= longestRunOnto(t, i)) e.push(writeMove(n, `t${i + 1}`, a));
    }
  }
  for (const { from: n, card: o } of cardsInPlay(t)) {
    if (t.game !== "spider" && foundationFor(t, o)) e.push(writeMove(n, "f"));
    if (n[0] !== "t") s(n, o, 1);
    t.cells.forEach((a, r) => a || e.push(writeMove(n, `c${r + 1}`)));
  }
  t.tableau.forEach(({ cards: n, face_down: o }, a) => {
    for (let r = n.length - 1; r >= o; r--) {
      s(`t${a + 1}`, n[r], n.length - r, a);
      if (r === 0 || !holdsTogether(t, n[r], n[r - 1])) break;
    }
  });
  if (allowsReturns(t)) {
    for (const n of new Set(t.foundations.map((o) => o.at(-1)))) if (n) s(`f${n[1].toLowerCase()}`, n, 1);
  }
  return e;
}
function matches(t) {
  const e = cardsInPlay(t);
  if (t.game === "tripeaks") return e.filter(({ card: n }) => areNeighbours(n, t.waste[t.waste.length - 1])).map(({ from: n }) => writeMove(n, "w"));
  const s = [];
  for (const [n, { from: o, card: a }] of e.entries()) {
    if (a[0] === "K") s.push(writeMove(o, "f"));
    for (const r of e.slice(n + 1)) if (rankOf(a) + rankOf(r.card) === 13) s.push(writeMove(o, r.from));
  }
  return s;
}
var anyOpening = ({ game: t, variant: e }) => ({ tableau: [], slots: [], waste: [], ...layOut(t, e, freshDeck(variantOf(t, e))) });
function isOpening(t) {
  const e = anyOpening(t);
  const s = t.tableau.every(({ cards: n, face_down: o }, a) => n.length === e.tableau[a].cards.length && o === e.tableau[a].face_down);
  return s && t.passes <= 1 && t.stock.length === e.stock.length && t.waste.length === e.waste.length && !t.slots.includes(null);
}
function compareWithDeck(t) {
  const e = freshDeck(variantOf(t.game, t.variant));
  const s = [];
  const n = t.runs.map((o) => suitUpTo(o[1], 13));
  for (const o of [...t.tableau.map((a) => a.cards), t.slots, t.waste, t.stock, t.cells, ...t.foundations, ...n].flat()) {
    if (!o) continue;
    const a = e.indexOf(o);
    if (a >= 0) e.splice(a, 1);
    else s.push(o);
  }
  return { missing: e, doubled: s };
}
function spiderRunsGone(t, e) {
  const { missing: s } = compareWithDeck({ ...t, runs: [] });
  const n = [...SUITS].map((o) => s.filter((a) => a[1] === o).length);
  return range(e).map(() => {
    const o = n.indexOf(Math.max(...n));
    n[o] -= 13;
    return `K${SUITS[o]}`;
  });
}
function validate(t) {
  checkSizes(t);
  checkCards(t);
  insist(t.passes <= passLimit(t), `the layout is on pass ${t.passes}, but max_passes is ${passLimit(t)}: allow more passes`);
  insist(t.game !== "spider" || t.stock.length % 10 === 0, `the layout's stock has ${t.stock.length} cards, but it deals them 10 at a time`);
  t.slots.forEach((e, s) => insist(e || isUncovered(t, s), `slot ${s + 1} of the layout is empty, though a card still covers it`));
  for (const [e, s] of t.tableau.entries()) {
    const n = t.game === "klondike" && !isRun(s.cards.slice(s.face_down), alternates);
    insist(!n, `the face-up cards of the layout's pile ${e + 1} are no run: fix its cards or its face_down`);
    const o = t.game === "spider" && s.cards.some((a, r) => endsInFinishedRun(s, r + 1));
    insist(!o, `the layout's pile ${e + 1} holds a finished run, which leaves by itself: count it in runs_removed`);
  }
}
function checkSizes(t) {
  const e = anyOpening(t);
  const s = variantOf(t.game, t.variant).hasFoundations ? Infinity : 0;
  const n = (a) => Math.max(0, ...a.map((r) => r.face_down));
  const o = [["tableau piles", t.tableau.length, e.tableau.length, e.tableau.length], ["slots", t.slots.length, e.slots.length, e.slots.length], ["cards in the stock", t.stock.length, 0, e.stock.length], ["cards in the waste", t.waste.length, e.waste.length, t.game === "tripeaks" ? 52 : e.stock.length - t.stock.length], ["cards on foundations", t.foundations.flat().length, 0, s], ["cards face down in a pile", n(t.tableau), 0, n(e.tableau)]];
  for (const [a, r, i, l] of o) {
    insist(r >= i && r <= l, `the layout has ${r} ${a}, but ${t.game} ${t.variant} has ${i === l ? l : `${i} to ${l}`}`);
  }
}
function checkCards(t) {
  const { missing: e, doubled: s } = compareWithDeck(t);
  const n = (r) => e.filter((i) => rankOf(i) === r).length;
  const o = t.game === "pyramid" ? e.filter((r) => r[0] !== "K" && n(rankOf(r)) > n(13 - rankOf(r))) : e;
  const a = [o.length > 0 && `missing: ${o.join(" ")}`, s.length > 0 && `too often: ${s.join(" ")}`].filter(Boolean);
  insist(a.length === 0, `the layout's cards are not the deck of ${t.game} ${t.variant} (${a.join("; ")})`);
}
var MAX_CARDS = 104;
function readList(t, e, s = MAX_CARDS) {
  const n = e ?? [];
  check(Array.isArray(n) && n.length <= s, t, s > 0 ? `a list of at most ${s}` : "left out in this game", e);
  return [...n];
}
function readCard(t, e) {
  check(typeof e === "string" && /^[A2-9TJQK][CDHS]$/.test(e), t, "a card, written as TH", e);
  return e;
}
var readCards = (t, e, s) => readList(t, e, s).map((n, o) => readCard(`${t}[${o}]`, n));
var readPlaces = (t, e, s) => readList(t, e, s).map((n, o) => n === null ? null : readCard(`${t}[${o}]`, n));
function readPile(t, e) {
  const s = `layout.tableau[${e}]`;
  checkObject(s, t);
  const [n, o] = [readCards(`${s}.cards`, t.cards), t.face_down ?? 0];
  checkWhole(`${s}.face_down`, o, 0, Math.max(n.length - 1, 0));
  return { cards: n, face_down: o };
}
function readFoundations(t, e) {
  const s = readList("layout.foundations", t, e);
  return range(e).map((n) => {
    const o = `layout.foundations[${n}]`;
    const a = Array.isArray(s[n]) ? s[n].at(-1) : s[n];
    return a === void 0 ? [] : suitUpTo(readCard(o, a)[1], rankOf(a));
  });
}
function readState(t, e, s, n) {
  const o = variantOf(t, e);
  checkObject("layout", s);
  for (const [c, h] of Object.entries({ game: t, variant: e })) {
    insist((s[c] ?? h) === h, `the layout's ${c} is ${shown(s[c])}, but ${shown(h)} was asked for`);
  }
  const a = readHouseRules(t, e, { ...s.house_rules, ...setRules(n) });
  const r = readPlaces("layout.cells", s.cells, o.free_cells);
  const i = a.free_cells ?? o.free_cells;
  insist(!r.slice(i).some(Boolean), `the layout has a card past cell ${i}, but free_cells is ${i}: allow more cells`);
  const l = s.stock_passes ?? s.passes ?? 0;
  checkWhole("layout.stock_passes", l, 0, Math.min(o.max_passes, 1e6));
  const u = { game: t, variant: e, house_rules: a, tableau: readList("layout.tableau", s.tableau).map(readPile), slots: readPlaces("layout.slots", s.slots), waste: readCards("layout.waste", s.waste, o.hasWaste ? MAX_CARDS : 0), stock: readCards("layout.stock", s.stock), cells: range(i).map((c) => r[c] ?? null), foundations: readFoundations(s.foundations, o.suits.length), runs: readCards("layout.runs", s.runs, t === "spider" ? 8 : 0), lastHome: s.lastHome ? readCard("layout.lastHome", s.lastHome) : "", passes: Math.max(l, o.turn > 0 ? 1 : 0) };
  if (s.runs_removed !== void 0) {
    checkWhole("layout.runs_removed", s.runs_removed, 0, t === "spider" ? 8 : 0);
    u.runs = spiderRunsGone(u, s.runs_removed);
  }
  validate(u);
  return u;
}
function setRules(t) {
  checkObject("house_rules", t);
  return Object.fromEntries(Object.entries(t).filter(([, e]) => e !== void 0));
}
var copyBoard = (t) => ({ tableau: t.tableau.map(({ cards: e, face_down: s }) => ({ cards: [...e], face_down: s })), slots: [...t.slots], waste: [...t.waste], stock: [...t.stock], cells: [...t.cells], foundations: t.foundations.map((e) => [...e]), runs: [...t.runs], lastHome: t.lastHome, passes: t.passes });
function foundationTops(t) {
  const e = [...t.foundations].sort((n, o) => o.length - n.length).flatMap((n) => n.slice(-1));
  const s = [...SUITS].map((n) => e.filter((o) => o[1] === n));
  return [0, 1].flatMap((n) => s.flatMap((o) => o[n] ?? []));
}
function positionOf(t) {
  const { hasWaste: e, hasFoundations: s, free_cells: n } = variantOf(t.game, t.variant);
  const { tableau: o, slots: a, stock: r, waste: i, cells: l } = copyBoard(t);
  return { game: t.game, variant: t.variant, house_rules: { ...t.house_rules }, stock_passes: t.passes, ...a.length > 0 ? { slots: a } : { tableau: o }, stock: r, ...e && { waste: i }, ...n > 0 && { cells: l }, ...s && { foundations: foundationTops(t) }, ...t.game === "spider" && { runs_removed: t.runs.length } };
}
function safeMoves(t) {
  if (isWon(t)) return [];
  return cardsInPlay(t).filter(({ from: e, card: s }) => isSafe(t, e, s)).map(({ from: e }) => writeMove(e, "f"));
}
function isSafe(t, e, s) {
  if (t.game === "pyramid") return s[0] === "K";
  if (t.game === "spider" || t.game === "tripeaks" || !foundationFor(t, s)) return false;
  if (e === "w" && t.variant === "turn-3") return false;
  const n = rankOf(s);
  const { own: o, sameColour: a, otherColour: r } = lowestFoundations(t, s[1]);
  if (o < n - 1) return false;
  if (n === 1) return true;
  if (t.game !== "yukon" && r >= n - 2 && a >= n - 3) return true;
  if (r < n - 1) return false;
  return !allowsReturns(t) || a >= n - 2 || t.game === "klondike" && canComeBack(t, e);
}
function lowestFoundations(t, e) {
  const s = t.foundations.length / SUITS.length;
  const n = { own: 13, sameColour: 13, otherColour: 13 };
  for (const o of SUITS) {
    const a = t.foundations.filter((i) => i[0]?.[1] === o).map((i) => i.length);
    const r = o === e ? "own" : isRed(o) === isRed(e) ? "sameColour" : "otherColour";
    n[r] = Math.min(n[r], ...a, a.length < s ? 0 : 13);
  }
  return n;
}
function canComeBack(t, e) {
  if (e[0] !== "t") return false;
  const { cards: s, face_down: n } = t.tableau[indexOf(e)];
  const o = s.length - 1;
  return o === 0 ? s[0][0] === "K" : o > n && alternates(s[o], s[o - 1]);
}
var cardsHome = (t) => t.foundations.reduce((e, s) => e + s.length, 0);
var faceDown = (t) => t.tableau.reduce((e, s) => e + s.face_down, 0);
var OPENING_POINTS = { klondike: 0, spider: 500 };
var openingPoints = (t) => isOpening(t) ? OPENING_POINTS[t.game] ?? null : null;
function playForPoints(t, e, s) {
  const [n, o, a] = [faceDown(t), t.passes, t.runs.length];
  play(t, e);
  if (t.game === "spider") return s - 1 + 100 * (t.runs.length - a);
  return Math.max(s + klondikePoints(t, e, t.passes > o) + 5 * (n - faceDown(t)), 0);
}
function klondikePoints(t, e, s) {
  if (s) return t.variant !== "turn-3" ? -100 : t.passes > 3 ? -20 : 0;
  if (e === "draw") return 0;
  if (e.to === "f") return 10;
  return e.from === "w" ? 5 : e.from[0] === "f" ? -15 : 0;
}
var scoresOf = (t, e) => ({ ...e !== null && { standard: e }, ...t.game === "klondike" && { vegas: 5 * cardsHome(t) - 13 * t.foundations.length } });
var SAVE_FORMAT = 1;
var Game = class _ {
  constructor(e, s, n, o = {}) {
    const a = readState(e, s, n, o ?? {});
    this.game = e;
    this.variant = s;
    this.house_rules = a.house_rules;
    this.tableau = a.tableau;
    this.slots = a.slots;
    this.waste = a.waste;
    this.stock = a.stock;
    this.cells = a.cells;
    this.foundations = a.foundations;
    this.runs = a.runs;
    this.lastHome = a.lastHome;
    this.passes = a.passes;
    this.start = copyBoard(a);
    this.history = [];
    this.points = openingPoints(a);
  }
  static restore(e) {
    const s = typeof e === "string" ? parseSaved(e) : e;
    checkObject("the saved game", s);
    const n = () => new _(s.game, s.variant, s);
    if (s.format === void 0 && s.history === void 0) return n();
    insist((s.format ?? SAVE_FORMAT) === SAVE_FORMAT, `the saved game has format ${shown(s.format)}, but this reads ${SAVE_FORMAT}: get a newer fairdeal`);
    checkObject("the saved game's start", s.start);
    checkTexts("the saved game's history", s.history);
    const o = new _(s.game, s.variant, s.start, s.house_rules);
    const { illegal: a } = o.replay(s.history);
    insist(!a, `the saved game is damaged: the move at index ${a?.index} of its history is illegal, since ${a?.reason}`);
    insist(JSON.stringify(o.position) === JSON.stringify(n().position), "the saved game is damaged: its history does not lead to its cards");
    return o;
  }
  toJSON() {
    return { format: SAVE_FORMAT, ...this };
  }
  clone() {
    return Object.setPrototypeOf(JSON.parse(JSON.stringify({ ...this })), _.prototype);
  }
  get won() {
    return isWon(this);
  }
  get position() {
    return positionOf(this);
  }
  get scores() {
    return scoresOf(this, this.points);
  }
  isFree(e) {
    check(this.slots.length > 0, "the game", "pyramid or tripeaks to have a slot", this.game);
    checkWhole("slot", e, 0, this.slots.length - 1);
    return isUncovered(this, e);
  }
  legalMoves() {
    return legalMoves(this);
  }
  safeMoves() {
    return safeMoves(this);
  }
  describe(e) {
    const s = parseMove(e);
    try {
      play({ ...this, ...copyBoard(this) }, s);
    } catch {
      return notationOf(s);
    }
    return describe(this, s);
  }
  play(e) {
    const s = parseMove(e);
    if (this.points === null) play(this, s);
    else this.points = playForPoints(this, s, this.points);
    this.history.push(notationOf(s));
  }
  undo() {
    const e = this.history.splice(0);
    const s = e.pop();
    if (s === void 0) return null;
    Object.assign(this, copyBoard(this.start));
    this.points = openingPoints(this);
    for (const n of e) _.prototype.play.call(this, n);
    return s;
  }
  replay(e) {
    checkTexts("moves", e);
    const s = e.map(parseMove);
    let n;
    for (let i = 0; i < s.length && !n; i++) {
      try {
        this.play(e[i]);
      } catch (l) {
        n = { index: i, move: e[i], reason: l.message };
      }
    }
    const o = s.slice(0, n?.index);
    const { scores: a, position: r } = this;
    return { result: n ? "illegal" : this.won ? "won" : "incomplete", moves_played: o.length, stock_passes: this.passes, uses_foundation_return: o.some((i) => i !== "draw" && i.from[0] === "f"), illegal: n, house_rules: { ...this.house_rules }, ...variantOf(this.game, this.variant).hasFoundations && { cards_home: cardsHome(this) }, ...Object.keys(a).length > 0 && { scores: a }, position: r };
  }
};
var HASH = /^[0-9a-f]{64}$/;
var leafHash = (t) => sha256Bytes([0, ...utf8.encode(t)]);
var nodeHash = (t, e) => sha256Bytes([1, ...t, ...e]);
var leafStart = ({ game: t, variant: e, cutover: s }, n, o) => `fairdeal/sealed/1:${t}-${e}:${dateOf(dayOf("library.cutover", s) + n)}:${o}:`;
function checkSeal(t, e, s, n) {
  checkObject("library", t);
  checkObject("sealed", n);
  const { game: o, variant: a, count: r, root: i } = t;
  const { leaf: l, path: u } = n;
  checkText("sealed.leaf", l);
  checkTexts("sealed.path", u);
  const c = dailyIndex(o, a, e, { ...t, schedule: "sequential" });
  insist(n.root === i && n.count === r, "the seal's root or count is not the library's");
  check(n.index === c, "sealed.index", `${c} on ${e}`, n.index);
  const h = leafStart(t, c, parseCode(s));
  insist(l.startsWith(h) && HASH.test(l.slice(h.length)), `the leaf is not ${h} and a nonce`);
  const m = [...u];
  let d = leafHash(l);
  for (let f = c, w = r - 1; w > 0; f >>>= 1, w >>>= 1) {
    if (f === w && f % 2 === 0) continue;
    const v = m.shift() ?? "";
    insist(HASH.test(v), "the path lacks a hash of 64 hex digits");
    const y = range(32).map((p) => parseInt(v.slice(2 * p, 2 * p + 2), 16));
    d = f % 2 === 0 ? nodeHash(d, y) : nodeHash(y, d);
  }
  insist(m.length === 0 && toHex(d) === i, "the path does not lead from the leaf to the root");
}
function checkLabel(t) {
  checkLoaded(t);
  const { label: e, candidates: s, count: n, file: o, root: a } = t;
  check(e && typeof e === "string", "library.label", "the label, which is out once the library is over", e);
  checkWhole("library.candidates", s, n, 2 ** 32);
  let r = 0;
  let i = range(n).map((l) => {
    const u = seedAt(o, l);
    do
      insist(r < s, `deal ${l}, ${u}, is not among the label's candidates, in their order`);
    while (seedOf(`${e}:${r++}`) !== u);
    return leafHash(leafStart(t, l, u) + hmacHex(e, String(l)));
  });
  while (i.length > 1) i = i.flatMap((l, u) => u % 2 === 1 ? [] : [i[u + 1] ? nodeHash(l, i[u + 1]) : l]);
  insist(toHex(i[0]) === a, "the leaves that follow from the label do not lead to the root");
}
var LEVELS = ["any", "easy", "medium", "hard", "expert", "master"];
var RATINGS_HEADER = [70, 68, 82, 84, 1, 0, 0, 0];
var RECORD_BYTES = 8;
var PROOF_RETURNS = 1;
var HAS_STRICT_PROOF = 2;
var STRICT_PROOF_RETURNS = 4;
function selectionOf(t, e, s) {
  checkLoaded(t);
  checkOptions("choice", s, ["difficulty", "house_rules"]);
  const { game: n, variant: o, cutover: a, count: r, file: i } = t;
  const { difficulty: l, house_rules: u = {} } = s;
  const c = LEVELS.indexOf(l ?? "any");
  check(c >= 0, "difficulty", `one of ${LEVELS.join(", ")}`, l);
  const h = readHouseRules(n, o, u);
  check(isBytes(e), "ratings", "a Uint8Array", e);
  insist(RATINGS_HEADER.every((p, b) => p === e[b]), "ratings is no ratings file of format 1: fetch it again, or get a newer fairdeal.js");
  insist(e.length === RECORD_BYTES * (r + 1), `ratings has ${e.length} bytes, which does not suit ${r} deals: give the library's own`);
  if (!l && Object.keys(h).length === 0) return t;
  const { max_passes: m = Infinity, free_cells: d = Infinity, foundation_returns: f = true } = h;
  const w = (p) => e[p] <= m && e[p + 1] <= d;
  const v = range(r).filter((p) => {
    const b = RECORD_BYTES * (p + 1);
    const $ = e[b + 3];
    const k = f ? 0 : $;
    const g = w(b + 4) && !(k & PROOF_RETURNS);
    const S = $ & HAS_STRICT_PROOF && w(b + 6) && !(k & STRICT_PROOF_RETURNS);
    return (c === 0 || e[b + 2] === c) && (g || S);
  });
  insist(v.length > 0, "no deal of the library fits that choice: choose another level, or looser rules", "empty_selection");
  const y = new Uint8Array(SEED_BYTES * v.length);
  for (const [p, b] of v.entries()) y.set(i.subarray(SEED_BYTES * b, SEED_BYTES * (b + 1)), SEED_BYTES * p);
  return { game: n, variant: o, cutover: a, schedule: "sequential", count: v.length, file: y };
}
export{Game,MAX_ROLL,below,checkLabel,checkSeal,codeOf,dailyCode,dailyIndex,deal,diceLedger,djb2,microsoftDeal,mt19937,parseCode,parseMove,parsePhrase,phash2,seedAt,seedOf,selectionOf,sha256Hex,shuffle,wordStream};
