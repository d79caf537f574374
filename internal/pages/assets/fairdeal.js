// fairdeal.js: codes, shuffles, layouts, rules, the daily's formula and dice, for rules version 1.
// It is a second implementation, apart from the service's own, and runs in browsers and in Node. It is one
// file with no imports, so that a game can copy it. MIT licence.
//
//     const game = new Game("klondike", "turn-1", deal("klondike", "turn-1", "0049875TJ66MY"));
//     game.play("draw");
//
// Code generated from the project's js/src, which has its comments and types. DO NOT EDIT.

function insist(e, t, s) {
  if (!e) throw new Error(t, { cause: s });
}
function shown(e) {
  if (typeof e === "string") return JSON.stringify(e.slice(0, 40));
  if (Object(e) !== e) return String(e);
  return Array.isArray(e) ? `a list of ${e.length}` : `a value of type ${Object.prototype.toString.call(e).slice(8, -1)}`;
}
var named = (e) => `"${e}" (U+${Number(e.codePointAt(0)).toString(16).toUpperCase().padStart(4, "0")})`;
function check(e, t, s, n, o) {
  if (!e) throw new Error(`${t} must be ${s}, not ${shown(n)}`, { cause: o });
}
function checkText(e, t) {
  check(typeof t === "string", e, "a string", t);
}
function checkTexts(e, t) {
  check(Array.isArray(t), e, "a list of strings", t);
  const s = t.findIndex((n) => typeof n !== "string");
  if (s >= 0) checkText(`${e}[${s}]`, t[s]);
}
function checkWhole(e, t, s, n) {
  if (Number.isInteger(t) && Number(t) >= s && Number(t) <= n) return;
  check(false, e, `a whole number from ${s} to ${n}`, t);
}
function checkObject(e, t) {
  check(Object.prototype.toString.call(t) === "[object Object]", e, "an object", t);
}
function checkOptions(e, t, s) {
  checkObject(e, t);
  for (const n of Object.keys(t)) insist(s.includes(n), `${e} has no ${shown(n)}: use ${s.join(", ")}`);
}
var isBytes = (e) => ArrayBuffer.isView(e) && e.BYTES_PER_ELEMENT === 1;
function parseSaved(e) {
  try {
    return JSON.parse(e);
  } catch (t) {
    throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote", { cause: t });
  }
}
var range = (e) => Array.from({ length: e }, (t, s) => s);
var hex = (e) => e.toString(16).padStart(8, "0");
var utf8 = new TextEncoder();
var MAX_WORD = 4294967295;
var SEPARATORS = /[\p{White_Space}\u2010-\u2015\u2212-]+/gu;
var FIRST_HASH = [1779033703, 3144134277, 1013904242, 2773480762, 1359893119, 2600822924, 528734635, 1541459225];
var ROUND_KEYS = [1116352408, 1899447441, 3049323471, 3921009573, 961987163, 1508970993, 2453635748, 2870763221, 3624381080, 310598401, 607225278, 1426881987, 1925078388, 2162078206, 2614888103, 3248222580, 3835390401, 4022224774, 264347078, 604807628, 770255983, 1249150122, 1555081692, 1996064986, 2554220882, 2821834349, 2952996808, 3210313671, 3336571891, 3584528711, 113926993, 338241895, 666307205, 773529912, 1294757372, 1396182291, 1695183700, 1986661051, 2177026350, 2456956037, 2730485921, 2820302411, 3259730800, 3345764771, 3516065817, 3600352804, 4094571909, 275423344, 430227734, 506948616, 659060556, 883997877, 958139571, 1322822218, 1537002063, 1747873779, 1955562222, 2024104815, 2227730452, 2361852424, 2428436474, 2756734187, 3204031479, 3329325298];
var rotate = (e, t) => e >>> t | e << 32 - t;
function sha256(e) {
  const t = new Uint8Array(Math.ceil((e.length + 9) / 64) * 64);
  const s = new DataView(t.buffer);
  t.set(e);
  t[e.length] = 128;
  s.setBigUint64(t.length - 8, BigInt(e.length * 8));
  let n = FIRST_HASH;
  const o = new Int32Array(64);
  for (let a = 0; a < t.length; a += 64) {
    let [r, i, l, h, c, u, f, p] = n;
    for (let d = 0; d < 64; d++) {
      if (d < 16) o[d] = s.getInt32(a + 4 * d);
      else {
        const [v, y] = [o[d - 15], o[d - 2]];
        o[d] = o[d - 16] + (rotate(v, 7) ^ rotate(v, 18) ^ v >>> 3) + o[d - 7] + (rotate(y, 17) ^ rotate(y, 19) ^ y >>> 10);
      }
      const m = p + (rotate(c, 6) ^ rotate(c, 11) ^ rotate(c, 25)) + (c & u ^ ~c & f) + ROUND_KEYS[d] + o[d];
      const w = (rotate(r, 2) ^ rotate(r, 13) ^ rotate(r, 22)) + (r & i ^ r & l ^ i & l);
      [p, f, u, c, h, l, i, r] = [f, u, c, h + m | 0, l, i, r, m + w | 0];
    }
    n = [r, i, l, h, c, u, f, p].map((d, m) => n[m] + d >>> 0);
  }
  return n;
}
var sha256Bytes = (e) => sha256(e).flatMap((t) => [24, 16, 8, 0].map((s) => t >>> s & 255));
var toHex = (e) => e.map((t) => hex(t).slice(6)).join("");
function hmacHex(e, t) {
  const s = utf8.encode(e);
  const n = s.length > 64 ? sha256Bytes(s) : s;
  const o = (a) => range(64).map((r) => (n[r] ?? 0) ^ a);
  return toHex(sha256Bytes([...o(92), ...sha256Bytes([...o(54), ...utf8.encode(t)])]));
}
function sha256Hex(e) {
  const t = Array.isArray(e) && e.every((s) => s === (s & 255));
  check(t || isBytes(e), "bytes", "a Uint8Array", e);
  return sha256(e).map(hex).join("");
}
var SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
function codeOf(e) {
  check(typeof e === "bigint" || Number.isSafeInteger(e), "seed", "a bigint", e, "range");
  insist(e >= 0n && e < 2n ** 63n, "a seed runs from 0 to 2^63 - 1", "range");
  return [...e.toString(32).padStart(13, "0")].map((t) => SYMBOLS[parseInt(t, 32)]).join("");
}
var WRAPPING = /^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu;
var LABEL = /^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;
function codeAmongWords(e) {
  const t = e.split(/\s/).flatMap((n) => n.includes("/") ? [] : n.split(/[^\p{L}\p{N}]/u));
  const s = new Set(t.filter((n) => /^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(n)).map((n) => n.toUpperCase()));
  return s.size === 1 ? [...s][0] : void 0;
}
function parseCode(e) {
  checkText("code", e);
  const t = e.replace(/[\p{Cf}\p{DI}]/gu, "").replace(WRAPPING, "").replace(LABEL, "");
  const s = t.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1];
  const n = (s ?? codeAmongWords(t) ?? t).replace(SEPARATORS, "");
  const o = n.match(/[^0-9A-TV-Za-tv-z]/u);
  if (o) insist(false, `no code has the symbol ${named(o[0])}: use the digits and the letters other than U`, "symbol");
  const a = /^\d+$/.test(n) ? "a plain number is not a code" : `that has ${n.length} symbols`;
  insist(n.length === 13, `${a}: a code is 13 symbols of Base32, as in 0049875TJ66MY`, "length");
  const r = n.toUpperCase().replace(/[IL]/g, "1").replaceAll("O", "0");
  insist(r < "8", "that is out of range: codes run from 0000000000000 to 7ZZZZZZZZZZZZ", "range");
  return r;
}
function seedOf(e) {
  checkText("text", e);
  const [t, s] = sha256(utf8.encode(e));
  return codeOf((BigInt(t) << 32n | BigInt(s)) >> 1n);
}
function wordStream(e) {
  const t = `fairdeal/1:${parseCode(e)}:`;
  const s = [];
  let n = 0;
  return () => {
    if (s.length === 0) s.push(...sha256(utf8.encode(t + n++)));
    return Number(s.shift());
  };
}
function below(e, t) {
  check(typeof e === "function", "next", "a function that gives words", e);
  checkWhole("n", t, 1, 2 ** 32);
  for (const s = []; ; ) {
    const n = e();
    checkWhole("each word from next", n, 0, MAX_WORD);
    if (n < 2 ** 32 - 2 ** 32 % t) return { value: n % t, word: n, rejected: s };
    s.push(n);
  }
}
var FIRST_DAILY = "2026-06-15";
var DAY = 864e5;
function dayOf(e, t) {
  const s = typeof t === "string" && /^\d{4}-\d\d-\d\d$/.test(t) ? Date.parse(t) : NaN;
  check(new Date(s).toJSON()?.slice(0, 10) === (t ?? ""), e, `a day in UTC, written as ${FIRST_DAILY}`, t);
  return s / DAY;
}
var dateOf = (e) => new Date(e * DAY).toJSON().slice(0, 10);
var today = () => dateOf(Math.floor(Date.now() / DAY));
function checkDailyDate(e) {
  dayOf("date", e);
  check(e >= FIRST_DAILY, "date", `${FIRST_DAILY}, the first daily, or later`, e);
}
var GOLDEN = 2654435769;
function mix(e) {
  for (const [t, s] of [13, 8, 13, 12, 16, 5, 3, 10, 15].entries()) {
    const [n, o, a] = [t % 3, (t + 1) % 3, (t + 2) % 3];
    e[n] = e[n] - e[o] - e[a] ^ (n === 1 ? e[a] << s : e[a] >>> s);
  }
  return e[2];
}
function phash2(e, t) {
  checkTexts("atoms", e);
  checkTexts("binaries", t);
  let s = mix(Uint32Array.of(9 * GOLDEN + e.length + t.length, 9 * GOLDEN, 0));
  for (const n of e) {
    const o = utf8.encode(n).reduce((a, r) => {
      const i = (a << 4) + r;
      return (i ^ i >>> 28 << 4) & 268435455;
    }, 0);
    s = mix(Uint32Array.of(3 * GOLDEN + o, 3 * GOLDEN, s));
  }
  for (const n of t.map((o) => utf8.encode(o))) {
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
var RANK_OF_LETTER = Uint8Array.from({ length: 128 }, (e, t) => RANKS.indexOf(String.fromCharCode(t)) + 1);
var rankOf = (e) => RANK_OF_LETTER[e.charCodeAt(0)];
var isRed = (e) => e === "D" || e === "H";
var descends = (e, t) => rankOf(e) + 1 === rankOf(t);
var alternates = (e, t) => isRed(e[1]) !== isRed(t[1]) && descends(e, t);
var followsSuit = (e, t) => e[1] === t[1] && descends(e, t);
var isRun = (e, t) => e.every((s, n) => n === 0 || t(s, e[n - 1]));
var suitUpTo = (e, t) => [...RANKS.slice(0, t)].map((s) => s + e);
var RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
var SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
var nameOf = ([e, t]) => `the ${RANK_NAMES[e] ?? e} of ${SUIT_NAMES[SUITS.indexOf(t)]}`;
var PLAIN = { suits: "CDHS", piles: 0, turn: 0, hasWaste: false, hasFoundations: false, max_passes: 0, foundation_returns: false, free_cells: 0 };
var YUKON = { ...PLAIN, piles: 7, hasFoundations: true, foundation_returns: true };
var KLONDIKE = { ...YUKON, turn: 1, hasWaste: true, max_passes: Infinity };
var SPIDER = { ...PLAIN, piles: 10, turn: 10, max_passes: 1 };
var VARIANTS = { klondike: { "turn-1": KLONDIKE, "turn-3": { ...KLONDIKE, turn: 3 }, double: { ...KLONDIKE, suits: "CDHSCDHS", piles: 9 } }, freecell: { default: { ...PLAIN, piles: 8, hasFoundations: true, free_cells: 4 } }, spider: { "1-suit": { ...SPIDER, suits: "SSSSSSSS" }, "2-suit": { ...SPIDER, suits: "HSHSHSHS" }, "4-suit": { ...SPIDER, suits: "CDHSCDHS" } }, yukon: { default: YUKON }, pyramid: { default: { ...PLAIN, turn: 1, hasWaste: true, max_passes: 3 } }, tripeaks: { default: { ...PLAIN, turn: 1, hasWaste: true, max_passes: 1 } } };
function variantOf(e, t) {
  if (Object.hasOwn(VARIANTS, e) && Object.hasOwn(VARIANTS[e], t)) return VARIANTS[e][t];
  const s = Object.entries(VARIANTS).flatMap(([n, o]) => Object.keys(o).map((a) => `${n}/${a}`));
  throw new Error(`there is no game ${shown(e)} with the variant ${shown(t)}: use one of ${s.join(", ")}`);
}
var freshDeck = ({ suits: e }) => [...e].flatMap((t) => suitUpTo(t, 13));
var passLimit = (e) => e.house_rules.max_passes ?? variantOf(e.game, e.variant).max_passes;
var allowsReturns = (e) => e.house_rules.foundation_returns ?? variantOf(e.game, e.variant).foundation_returns;
function readHouseRules(e, t, s) {
  checkOptions("house_rules", s, ["max_passes", "foundation_returns", "free_cells"]);
  const n = variantOf(e, t);
  const { max_passes: o, foundation_returns: a, free_cells: r } = s;
  const i = (h, c, u) => insist(h, `${c} is no rule of ${e}, which has no ${u}: leave it out`);
  const l = {};
  if (o !== void 0) {
    i(n.turn, "max_passes", "stock");
    checkWhole("max_passes", o, 1, e === "pyramid" ? n.max_passes : 99);
    if (o < n.max_passes) l.max_passes = o;
  }
  if (a !== void 0) {
    i(n.hasFoundations, "foundation_returns", "foundations");
    check(typeof a === "boolean", "foundation_returns", "true or false", a);
    insist(n.foundation_returns || !a, `foundation_returns cannot be true in ${e}, since house rules only tighten a game: leave it out`);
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
function dailyIndex(e, t, s, n) {
  variantOf(e, t);
  checkObject("library", n);
  const { count: o, schedule: a } = n;
  insist(String(a) !== "planned", "the library is sealed with a plan, so its dailies come from the service: fetch /v1/daily");
  insist(a === "phash2" || a === "sequential", `the library's schedule ${String(a)} is unknown: get a newer fairdeal.js`);
  checkWhole("library.count", o, 1, 2 ** 32);
  const r = a === "phash2" ? n.cutover ?? FIRST_DAILY : n.cutover;
  const i = dayOf("date", s) - dayOf("library.cutover", r);
  checkDailyDate(s);
  check(i >= 0, "date", `${r}, the library's cutover, or later`, s);
  return (a === "phash2" ? phash2([e, t], [s, "cards4.net.daily"]) : i) % o;
}
function seedAt(e, t) {
  check(isBytes(e), "file", "a Uint8Array", e);
  insist(e.length > 0 && e.length % SEED_BYTES === 0, `the file has ${e.length} bytes, but a library has 8 for each deal: fetch it again`);
  checkWhole("index", t, 0, e.length / SEED_BYTES - 1);
  return codeOf(new DataView(e.buffer, e.byteOffset, e.length).getBigUint64(SEED_BYTES * t, true));
}
function checkLoaded(e) {
  checkObject("library", e);
  const { file: t, count: s } = e;
  checkWhole("library.count", s, 1, 2 ** 32);
  check(isBytes(t) && t.length === SEED_BYTES * s, "library.file", `a Uint8Array of ${SEED_BYTES * s} bytes`, t);
}
function dailyCode(e, t = today()) {
  checkLoaded(e);
  return seedAt(e.file, dailyIndex(e.game, e.variant, t, e));
}
function shuffle(e, t, s) {
  const n = freshDeck(variantOf(e, t));
  const o = wordStream(s);
  const a = range(n.length).slice(1).reverse().map((r) => {
    const { value: i, word: l, rejected: h } = below(o, r + 1);
    [n[r], n[i]] = [n[i], n[r]];
    return { index: r, rejected: h, word: l, swap_with: i };
  });
  return { deck: n, swaps: a };
}
function onPiles(e, t, s) {
  const n = range(Math.max(...t) + 1).map((o) => {
    const a = e.filter((r, i) => t[i] === o);
    return { cards: a, face_down: s(o, a.length) };
  });
  return { tableau: n, stock: e.slice(t.length) };
}
var triangle = (e) => range(e).flatMap((t) => range(e).slice(t));
var freeCellLayout = (e) => onPiles(e, range(52).map((t) => t % 8), () => 0);
function layOut(e, t, s) {
  if (e === "klondike") return onPiles(s, triangle(variantOf(e, t).piles), (o) => o);
  if (e === "yukon") return onPiles(s, [...triangle(7), ...range(24).map((o) => 1 + o % 6)], (o) => o);
  if (e === "spider") return onPiles(s, range(54).map((o) => o % 10), (o, a) => a - 1);
  if (e === "freecell") return freeCellLayout(s);
  const n = e === "tripeaks" ? 29 : 28;
  return { slots: s.slice(0, 28), waste: s.slice(28, n), stock: s.slice(n) };
}
var deal = (e, t, s) => layOut(e, t, shuffle(e, t, s).deck);
function microsoftDeal(e) {
  insist(Number.isInteger(e) && e >= 1 && e < 2 ** 33, "a Microsoft deal's number runs from 1 to 8589934591");
  const t = [...RANKS].flatMap((n) => [..."CDHS"].map((o) => n + o));
  let s = e >>> 0;
  return freeCellLayout(range(52).map((n) => {
    s = Math.imul(s, 214013) + 2531011 >>> 0;
    const o = s >>> 16;
    const a = (e < 2 ** 31 ? o & 32767 : e < 2 ** 32 ? o | 32768 : o + 1) % (52 - n);
    const r = t[a];
    t[a] = t[51 - n];
    return r;
  }));
}
var MAX_ROLL = 1e6;
function parsePhrase(e) {
  checkText("phrase", e);
  insist([...e].length <= 200, "the phrase is too long: give at most 200 characters");
  const t = e.replace(SEPARATORS, "-").replace(/^-|-$/g, "");
  const s = t.match(/[^!-~]/u);
  if (s) insist(false, `the phrase has the character ${named(s[0])}: use only printable ASCII`);
  insist(t, "the phrase is empty: give its words, as in apple-river-sunset");
  return t.toLowerCase();
}
function djb2(e) {
  checkText("phrase", e);
  return utf8.encode(e).reduce((t, s) => t * 33 + s >>> 0, 5381);
}
function mt19937(e) {
  checkWhole("seed", e, 0, MAX_WORD);
  const t = new Uint32Array(624);
  t[0] = e;
  for (let n = 1; n < 624; n++) t[n] = Math.imul(1812433253, t[n - 1] ^ t[n - 1] >>> 30) + n;
  let s = 0;
  return () => {
    const n = t[s] & 2147483648 | t[(s + 1) % 624] & 2147483647;
    let o = t[s] = t[(s + 397) % 624] ^ n >>> 1 ^ (n & 1 ? 2567483615 : 0);
    s = (s + 1) % 624;
    o ^= o >>> 11;
    o ^= o << 7 & 2636928640;
    o ^= o << 15 & 4022730752;
    return (o ^ o >>> 18) >>> 0;
  };
}
function chiSquaredTail(e) {
  let [t, s] = [1 / 2.5, 0];
  for (let n = 3.5; t > s * 1e-16 && e < 1e3; n++) [s, t] = [s + t, t * e / 2 / n];
  return e < 1e3 ? Math.max(1 - s * (e / 2) ** 2.5 * Math.exp(-e / 2) / (0.75 * Math.sqrt(Math.PI)), 0) : 0;
}
function balanceOf(e, t) {
  const s = e.flatMap((a) => a.dice);
  const n = range(6).map((a) => s.filter((r) => r === a + 1).length);
  const o = s.length / 6;
  return { dice_counted: s.length, faces: n, doubles_share: e.filter(({ dice: [a, r] }) => a === r).length / e.length, largest_deviation: Math.max(...n.map((a) => Math.abs(a - o))) / s.length, rejected: t, p_value: chiSquaredTail(n.reduce((a, r) => a + (r - o) ** 2 / o, 0)) };
}
function diceLedger(e, t = {}) {
  checkObject("options", t);
  insist(!("unseeded_opening" in t), "options has no unseeded_opening, which is the API's name: use unseededOpening");
  const { from: s = 1, count: n = 100, unseededOpening: o = false } = t;
  insist(Number.isInteger(s) && s >= 1 && s <= MAX_ROLL, "give a roll from 1 to 1,000,000 to start from");
  const a = Number.isInteger(n) && n >= 1 && n <= 1e4 && s + n - 1 <= MAX_ROLL;
  insist(a, "ask for 1 to 10,000 rolls, up to roll 1,000,000, as the count");
  check([0, 1].includes(Number(o)), "unseededOpening", "true or false", o);
  const r = parsePhrase(e);
  const i = djb2(r);
  const [l, h] = [mt19937(i), Number(o)];
  const c = [];
  let u = 0;
  for (let f = 1; c.length < n; f++) {
    const [p, d] = [below(l, 6), below(l, 6)];
    if (f + h < s) continue;
    u += p.rejected.length + d.rejected.length;
    const m = p.value === d.value ? 4 : 2;
    c.push({ game_roll: f + h, seeded_roll: f, dice: [p.value + 1, d.value + 1], raw: [p.word, d.word], moves: m });
  }
  return { phrase: r, seed32: i, seed_hex: hex(i), rolls: c, balance: balanceOf(c, u) };
}
function parseMove(e) {
  checkText("move", e);
  const t = e.toLowerCase();
  if (t === "draw") return t;
  const s = t.match(/^([tcp][1-9]\d?|[ws]|f[cdhs])-([tcp][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);
  insist(s, `"${e.slice(0, 20)}" is not a move: write draw, or FROM-TO as in t3-t5x4, t1-c2 or w-f; in Pyramid p23-p28, in TriPeaks p19-w`);
  return { from: s[1], to: s[2], count: Number(s[3] ?? 1) };
}
var writeMove = (e, t, s = 1) => s > 1 ? `${e}-${t}x${s}` : `${e}-${t}`;
var notationOf = (e) => e === "draw" ? e : writeMove(e.from, e.to, e.count);
var indexOf = (e) => Number(e.slice(1)) - 1;
var ROUTES = { klondike: /[tw][tf]|ft/, yukon: /t[tf]|ft/, freecell: /[tc][tcf]/, spider: /tt/, pyramid: /[psw][pswf]/, tripeaks: /pw/ };
var COVERS = { pyramid: range(6).flatMap((e) => range(e + 1).map((t) => (e + 1) * (e + 2) / 2 + t)), tripeaks: [3, 5, 7, 9, 10, 12, 13, 15, 16, ...range(9).map((e) => 18 + e)] };
function isWon(e) {
  if (e.slots.length > 0) return e.slots.every((t) => !t);
  return e.runs.length === 8 || e.foundations.every((t) => t.length === 13);
}
function isUncovered(e, t) {
  const s = COVERS[e.game][t];
  return s === void 0 || !e.slots[s] && !e.slots[s + 1];
}
var holdsTogether = (e, t, s) => e.game === "yukon" || (e.game === "spider" ? followsSuit : alternates)(t, s);
function takes(e, t, s) {
  const n = t?.cards[t.cards.length - 1];
  if (n) return (e.game === "spider" ? descends : alternates)(s, n);
  return t !== void 0 && (s[0] === "K" || e.game === "freecell" || e.game === "spider");
}
var foundationFor = (e, t) => e.foundations.find((s) => s.length > 0 ? followsSuit(s[s.length - 1], t) : t[0] === "A");
function longestRunOnto(e, t) {
  if (e.game !== "freecell") return Infinity;
  const s = e.tableau.filter((n, o) => o !== t && n.cards.length === 0).length;
  return (1 + e.cells.filter((n) => !n).length) * 2 ** s;
}
var areNeighbours = (e, t) => [1, 12].includes(Math.abs(rankOf(e) - rankOf(t)));
function whyNoDraw(e) {
  if (e.stock.length === 0) return e.waste.length > 0 && e.passes < passLimit(e) ? void 0 : "there is nothing left to draw";
  return e.game === "spider" && e.tableau.some((t) => t.cards.length === 0) ? "the stock cannot deal while a pile is empty" : void 0;
}
function play(e, t) {
  insist(!isWon(e), "the game is already won");
  if (t === "draw") draw(e);
  else {
    const { from: s, to: n, count: o } = t;
    insist(s !== n && ROUTES[e.game].test(s[0] + n[0]), "this game has no move between those places");
    insist(o === 1 || s[0] + n[0] === "tt", "several cards move together only between piles");
    const { cards: a, remove: r } = lift(e, s, o, n);
    (e.slots.length > 0 ? match : build)(e, a, n);
    r();
  }
  for (const s of e.tableau) settle(e, s);
}
function draw(e) {
  const t = whyNoDraw(e);
  if (t) throw new Error(t);
  if (e.stock.length === 0) {
    [e.stock, e.waste] = [e.waste, []];
    e.passes++;
  } else if (e.game === "spider") {
    for (const s of e.tableau) s.cards.push(...e.stock.splice(0, 1));
  } else {
    e.waste.push(...e.stock.splice(0, variantOf(e.game, e.variant).turn));
  }
}
function lift(e, t, s = 1, n = "") {
  const o = indexOf(t);
  if (t[0] === "t") {
    const i = e.tableau[o];
    insist(i && i.cards.length - i.face_down >= s, `${t} has too few cards face up`);
    return { cards: i.cards.slice(-s), remove: () => i.cards.splice(-s) };
  }
  if (t[0] === "c" || t[0] === "p") {
    const i = t[0] === "c" ? e.cells : e.slots;
    const l = i[o];
    insist(l && (t[0] === "c" || isUncovered(e, o)), `${t} has no card that is free to move`);
    return { cards: [l], remove: () => i[o] = null };
  }
  if (t === "s") {
    insist(e.stock.length > 0, "the stock is empty");
    return { cards: [e.stock[0]], remove: () => e.stock.shift() };
  }
  insist(t === "w" || allowsReturns(e), "under these house rules nothing comes back from the foundations");
  const a = (i) => i[1].toLowerCase() === t[1] && takes(e, e.tableau[indexOf(n)], i);
  const r = t === "w" ? e.waste : e.foundations.find((i) => i.slice(-1).some(a));
  insist(r?.length, `${t} has no card for that move`);
  return { cards: r.slice(-1), remove: () => r.pop() };
}
function build(e, t, s) {
  const [n, o] = [t[0], indexOf(s)];
  if (s === "f") {
    const a = foundationFor(e, n);
    insist(a, `no foundation takes ${n}`);
    a.push(e.lastHome = n);
  } else if (s[0] === "c") {
    insist(e.cells[o] === null, `${s} is not an empty cell`);
    e.cells[o] = n;
  } else {
    insist(takes(e, e.tableau[o], n), `${n} does not fit on ${s}`);
    insist(isRun(t, (r, i) => holdsTogether(e, r, i)), "those cards are not a run");
    const a = longestRunOnto(e, o);
    insist(t.length <= a, `there is room to move only ${a} cards together`);
    e.tableau[o].cards.push(...t);
  }
}
function match(e, [t], s) {
  if (e.game === "tripeaks") {
    insist(areNeighbours(t, e.waste[e.waste.length - 1]), `${t} is not one rank from the waste's card`);
    e.waste.push(t);
  } else {
    const n = s === "f" ? void 0 : lift(e, s);
    insist(rankOf(t) + (n ? rankOf(n.cards[0]) : 0) === 13, "that does not add up to 13");
    n?.remove();
  }
}
var endsInFinishedRun = ({ cards: e, face_down: t }, s = e.length) => s - t >= 13 && isRun(e.slice(s - 13, s), followsSuit);
function settle(e, t) {
  if (e.game === "spider" && endsInFinishedRun(t)) e.runs.push(t.cards.splice(-13)[0]);
  t.face_down = Math.min(t.face_down, Math.max(t.cards.length - 1, 0));
}
function describe(e, t) {
  if (t === "draw") {
    if (e.game === "spider") return "a deal from the stock";
    return e.stock.length > 0 ? "a draw from the stock" : "turning the waste back";
  }
  const { from: s, to: n, count: o } = t;
  const a = nameOf(lift(e, s, o, n).cards[0]);
  const r = o > 1 ? ` with the ${o - 1} ${o > 2 ? "cards" : "card"} on it` : "";
  return `${a}${s[0] === "f" ? " from its foundation" : r} ${describeTarget(e, n)}`;
}
function describeTarget(e, t) {
  if (e.game === "pyramid") return t === "f" ? "by itself" : `with ${nameOf(lift(e, t).cards[0])}`;
  if (t === "f") return "to its foundation";
  if (t[0] === "c") return "to a free cell";
  const s = (t === "w" ? e.waste : e.tableau[indexOf(t)].cards).at(-1);
  return s ? `onto ${nameOf(s)}` : "to an empty pile";
}
function legalMoves(e) {
  if (isWon(e)) return [];
  const t = e.slots.length > 0 ? matches(e) : builds(e);
  if (!whyNoDraw(e)) t.push("draw");
  return t;
}
function cardsInPlay(e) {
  const t = [];
  const s = (n, o) => o && t.push({ from: n, card: o });
  e.tableau.forEach(({ cards: n }, o) => s(`t${o + 1}`, n.at(-1)));
  e.cells.forEach((n, o) => s(`c${o + 1}`, n));
  e.slots.forEach((n, o) => n && isUncovered(e, o) && s(`p${o + 1}`, n));
  if (e.game === "pyramid") s("s", e.stock[0]);
  if (e.game !== "tripeaks") s("w", e.waste.at(-1));
  return t;
}
function builds(e) {
  const t = [];
  function s(n, o, a, r) {
    for (let i = 0; i < e.tableau.length; i++) {
      if (i !== r && takes(e, e.tableau[i], o) && a <= longestRunOnto(e, i)) t.push(writeMove(n, `t${i + 1}`, a));
    }
  }
  for (const { from: n, card: o } of cardsInPlay(e)) {
    if (e.game !== "spider" && foundationFor(e, o)) t.push(writeMove(n, "f"));
    if (n[0] !== "t") s(n, o, 1);
    e.cells.forEach((a, r) => a || t.push(writeMove(n, `c${r + 1}`)));
  }
  e.tableau.forEach(({ cards: n, face_down: o }, a) => {
    for (let r = n.length - 1; r >= o; r--) {
      s(`t${a + 1}`, n[r], n.length - r, a);
      if (r === 0 || !holdsTogether(e, n[r], n[r - 1])) break;
    }
  });
  if (allowsReturns(e)) {
    for (const n of new Set(e.foundations.map((o) => o.at(-1)))) if (n) s(`f${n[1].toLowerCase()}`, n, 1);
  }
  return t;
}
function matches(e) {
  const t = cardsInPlay(e);
  if (e.game === "tripeaks") return t.filter(({ card: n }) => areNeighbours(n, e.waste[e.waste.length - 1])).map(({ from: n }) => writeMove(n, "w"));
  const s = [];
  for (const [n, { from: o, card: a }] of t.entries()) {
    if (a[0] === "K") s.push(writeMove(o, "f"));
    for (const r of t.slice(n + 1)) if (rankOf(a) + rankOf(r.card) === 13) s.push(writeMove(o, r.from));
  }
  return s;
}
var anyOpening = ({ game: e, variant: t }) => ({ tableau: [], slots: [], waste: [], ...layOut(e, t, freshDeck(variantOf(e, t))) });
function isOpening(e) {
  const t = anyOpening(e);
  const s = e.tableau.every(({ cards: n, face_down: o }, a) => n.length === t.tableau[a].cards.length && o === t.tableau[a].face_down);
  return s && e.passes <= 1 && e.stock.length === t.stock.length && e.waste.length === t.waste.length && !e.slots.includes(null);
}
function compareWithDeck(e) {
  const t = freshDeck(variantOf(e.game, e.variant));
  const s = [];
  const n = e.runs.map((o) => suitUpTo(o[1], 13));
  for (const o of [...e.tableau.map((a) => a.cards), e.slots, e.waste, e.stock, e.cells, ...e.foundations, ...n].flat()) {
    if (!o) continue;
    const a = t.indexOf(o);
    if (a >= 0) t.splice(a, 1);
    else s.push(o);
  }
  return { missing: t, doubled: s };
}
function spiderRunsGone(e, t) {
  const { missing: s } = compareWithDeck({ ...e, runs: [] });
  const n = [...SUITS].map((o) => s.filter((a) => a[1] === o).length);
  return range(t).map(() => {
    const o = n.indexOf(Math.max(...n));
    n[o] -= 13;
    return `K${SUITS[o]}`;
  });
}
function validate(e) {
  checkSizes(e);
  checkCards(e);
  insist(e.passes <= passLimit(e), `the layout is on pass ${e.passes}, but max_passes is ${passLimit(e)}: allow more passes`);
  insist(e.game !== "spider" || e.stock.length % 10 === 0, `the layout's stock has ${e.stock.length} cards, but it deals them 10 at a time`);
  e.slots.forEach((t, s) => insist(t || isUncovered(e, s), `slot ${s + 1} of the layout is empty, though a card still covers it`));
  for (const [t, s] of e.tableau.entries()) {
    const n = e.game === "klondike" && !isRun(s.cards.slice(s.face_down), alternates);
    insist(!n, `the face-up cards of the layout's pile ${t + 1} are no run: fix its cards or its face_down`);
    const o = e.game === "spider" && s.cards.some((a, r) => endsInFinishedRun(s, r + 1));
    insist(!o, `the layout's pile ${t + 1} holds a finished run, which leaves by itself: count it in runs_removed`);
  }
}
function checkSizes(e) {
  const t = anyOpening(e);
  const s = variantOf(e.game, e.variant).hasFoundations ? Infinity : 0;
  const n = (a) => Math.max(0, ...a.map((r) => r.face_down));
  const o = [["tableau piles", e.tableau.length, t.tableau.length, t.tableau.length], ["slots", e.slots.length, t.slots.length, t.slots.length], ["cards in the stock", e.stock.length, 0, t.stock.length], ["cards in the waste", e.waste.length, t.waste.length, e.game === "tripeaks" ? 52 : t.stock.length - e.stock.length], ["cards on foundations", e.foundations.flat().length, 0, s], ["cards face down in a pile", n(e.tableau), 0, n(t.tableau)]];
  for (const [a, r, i, l] of o) {
    insist(r >= i && r <= l, `the layout has ${r} ${a}, but ${e.game} ${e.variant} has ${i === l ? l : `${i} to ${l}`}`);
  }
}
function checkCards(e) {
  const { missing: t, doubled: s } = compareWithDeck(e);
  const n = (r) => t.filter((i) => rankOf(i) === r).length;
  const o = e.game === "pyramid" ? t.filter((r) => r[0] !== "K" && n(rankOf(r)) > n(13 - rankOf(r))) : t;
  const a = [o.length > 0 && `missing: ${o.join(" ")}`, s.length > 0 && `too often: ${s.join(" ")}`].filter(Boolean);
  insist(a.length === 0, `the layout's cards are not the deck of ${e.game} ${e.variant} (${a.join("; ")})`);
}
var MAX_CARDS = 104;
function readList(e, t, s = MAX_CARDS) {
  const n = t ?? [];
  check(Array.isArray(n) && n.length <= s, e, s > 0 ? `a list of at most ${s}` : "left out in this game", t);
  return [...n];
}
function readCard(e, t) {
  check(typeof t === "string" && /^[A2-9TJQK][CDHS]$/.test(t), e, "a card, written as TH", t);
  return t;
}
var readCards = (e, t, s) => readList(e, t, s).map((n, o) => readCard(`${e}[${o}]`, n));
var readPlaces = (e, t, s) => readList(e, t, s).map((n, o) => n === null ? null : readCard(`${e}[${o}]`, n));
function readPile(e, t) {
  const s = `layout.tableau[${t}]`;
  checkObject(s, e);
  const [n, o] = [readCards(`${s}.cards`, e.cards), e.face_down ?? 0];
  checkWhole(`${s}.face_down`, o, 0, Math.max(n.length - 1, 0));
  return { cards: n, face_down: o };
}
function readFoundations(e, t) {
  const s = readList("layout.foundations", e, t);
  return range(t).map((n) => {
    const o = `layout.foundations[${n}]`;
    const a = Array.isArray(s[n]) ? s[n].at(-1) : s[n];
    return a === void 0 ? [] : suitUpTo(readCard(o, a)[1], rankOf(a));
  });
}
function readState(e, t, s, n) {
  const o = variantOf(e, t);
  checkObject("layout", s);
  for (const [c, u] of Object.entries({ game: e, variant: t })) {
    insist((s[c] ?? u) === u, `the layout's ${c} is ${shown(s[c])}, but ${shown(u)} was asked for`);
  }
  const a = readHouseRules(e, t, { ...s.house_rules, ...setRules(n) });
  const r = readPlaces("layout.cells", s.cells, o.free_cells);
  const i = a.free_cells ?? o.free_cells;
  insist(!r.slice(i).some(Boolean), `the layout has a card past cell ${i}, but free_cells is ${i}: allow more cells`);
  const l = s.stock_passes ?? s.passes ?? 0;
  checkWhole("layout.stock_passes", l, 0, Math.min(o.max_passes, 1e6));
  const h = { game: e, variant: t, house_rules: a, tableau: readList("layout.tableau", s.tableau).map(readPile), slots: readPlaces("layout.slots", s.slots), waste: readCards("layout.waste", s.waste, o.hasWaste ? MAX_CARDS : 0), stock: readCards("layout.stock", s.stock), cells: range(i).map((c) => r[c] ?? null), foundations: readFoundations(s.foundations, o.suits.length), runs: readCards("layout.runs", s.runs, e === "spider" ? 8 : 0), lastHome: s.lastHome ? readCard("layout.lastHome", s.lastHome) : "", passes: Math.max(l, o.turn > 0 ? 1 : 0) };
  if (s.runs_removed !== void 0) {
    checkWhole("layout.runs_removed", s.runs_removed, 0, e === "spider" ? 8 : 0);
    h.runs = spiderRunsGone(h, s.runs_removed);
  }
  validate(h);
  return h;
}
function setRules(e) {
  checkObject("house_rules", e);
  return Object.fromEntries(Object.entries(e).filter(([, t]) => t !== void 0));
}
var copyBoard = (e) => ({ tableau: e.tableau.map(({ cards: t, face_down: s }) => ({ cards: [...t], face_down: s })), slots: [...e.slots], waste: [...e.waste], stock: [...e.stock], cells: [...e.cells], foundations: e.foundations.map((t) => [...t]), runs: [...e.runs], lastHome: e.lastHome, passes: e.passes });
function foundationTops(e) {
  const t = [...e.foundations].sort((n, o) => o.length - n.length).flatMap((n) => n.slice(-1));
  const s = [...SUITS].map((n) => t.filter((o) => o[1] === n));
  return [0, 1].flatMap((n) => s.flatMap((o) => o[n] ?? []));
}
function positionOf(e) {
  const { hasWaste: t, hasFoundations: s, free_cells: n } = variantOf(e.game, e.variant);
  const { tableau: o, slots: a, stock: r, waste: i, cells: l } = copyBoard(e);
  return { game: e.game, variant: e.variant, house_rules: { ...e.house_rules }, stock_passes: e.passes, ...a.length > 0 ? { slots: a } : { tableau: o }, stock: r, ...t && { waste: i }, ...n > 0 && { cells: l }, ...s && { foundations: foundationTops(e) }, ...e.game === "spider" && { runs_removed: e.runs.length } };
}
function safeMoves(e) {
  if (isWon(e)) return [];
  return cardsInPlay(e).filter(({ from: t, card: s }) => isSafe(e, t, s)).map(({ from: t }) => writeMove(t, "f"));
}
function isSafe(e, t, s) {
  if (e.game === "pyramid") return s[0] === "K";
  if (e.game === "spider" || e.game === "tripeaks" || !foundationFor(e, s)) return false;
  if (t === "w" && e.variant === "turn-3") return false;
  const n = rankOf(s);
  const { own: o, sameColour: a, otherColour: r } = lowestFoundations(e, s[1]);
  if (o < n - 1) return false;
  if (n === 1) return true;
  if (e.game !== "yukon" && r >= n - 2 && a >= n - 3) return true;
  if (r < n - 1) return false;
  return !allowsReturns(e) || a >= n - 2 || e.game === "klondike" && canComeBack(e, t);
}
function lowestFoundations(e, t) {
  const s = e.foundations.length / SUITS.length;
  const n = { own: 13, sameColour: 13, otherColour: 13 };
  for (const o of SUITS) {
    const a = e.foundations.filter((i) => i[0]?.[1] === o).map((i) => i.length);
    const r = o === t ? "own" : isRed(o) === isRed(t) ? "sameColour" : "otherColour";
    n[r] = Math.min(n[r], ...a, a.length < s ? 0 : 13);
  }
  return n;
}
function canComeBack(e, t) {
  if (t[0] !== "t") return false;
  const { cards: s, face_down: n } = e.tableau[indexOf(t)];
  const o = s.length - 1;
  return o === 0 ? s[0][0] === "K" : o > n && alternates(s[o], s[o - 1]);
}
var cardsHome = (e) => e.foundations.reduce((t, s) => t + s.length, 0);
var faceDown = (e) => e.tableau.reduce((t, s) => t + s.face_down, 0);
var OPENING_POINTS = { klondike: 0, spider: 500 };
var openingPoints = (e) => isOpening(e) ? OPENING_POINTS[e.game] ?? null : null;
function playForPoints(e, t, s) {
  const [n, o, a] = [faceDown(e), e.passes, e.runs.length];
  play(e, t);
  if (e.game === "spider") return s - 1 + 100 * (e.runs.length - a);
  return Math.max(s + klondikePoints(e, t, e.passes > o) + 5 * (n - faceDown(e)), 0);
}
function klondikePoints(e, t, s) {
  if (s) return e.variant !== "turn-3" ? -100 : e.passes > 3 ? -20 : 0;
  if (t === "draw") return 0;
  if (t.to === "f") return 10;
  return t.from === "w" ? 5 : t.from[0] === "f" ? -15 : 0;
}
var scoresOf = (e, t) => ({ ...t !== null && { standard: t }, ...e.game === "klondike" && { vegas: 5 * cardsHome(e) - 13 * e.foundations.length } });
var SAVE_FORMAT = 1;
var Game = class b {
  constructor(t, s, n, o = {}) {
    const a = readState(t, s, n, o ?? {});
    this.game = t;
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
  static restore(t) {
    const s = typeof t === "string" ? parseSaved(t) : t;
    checkObject("the saved game", s);
    const n = () => new b(s.game, s.variant, s);
    if (s.format === void 0 && s.history === void 0) return n();
    insist((s.format ?? SAVE_FORMAT) === SAVE_FORMAT, `the saved game has format ${shown(s.format)}, but this reads ${SAVE_FORMAT}: get a newer fairdeal`);
    checkObject("the saved game's start", s.start);
    checkTexts("the saved game's history", s.history);
    const o = new b(s.game, s.variant, s.start, s.house_rules);
    const { illegal: a } = o.replay(s.history);
    insist(!a, `the saved game is damaged: the move at index ${a?.index} of its history is illegal, since ${a?.reason}`);
    insist(JSON.stringify(o.position) === JSON.stringify(n().position), "the saved game is damaged: its history does not lead to its cards");
    return o;
  }
  toJSON() {
    return { format: SAVE_FORMAT, ...this };
  }
  clone() {
    return Object.setPrototypeOf(JSON.parse(JSON.stringify({ ...this })), b.prototype);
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
  isFree(t) {
    check(this.slots.length > 0, "the game", "pyramid or tripeaks to have a slot", this.game);
    checkWhole("slot", t, 0, this.slots.length - 1);
    return isUncovered(this, t);
  }
  legalMoves() {
    return legalMoves(this);
  }
  safeMoves() {
    return safeMoves(this);
  }
  describe(t) {
    const s = parseMove(t);
    try {
      play({ ...this, ...copyBoard(this) }, s);
    } catch {
      return notationOf(s);
    }
    return describe(this, s);
  }
  play(t) {
    const s = parseMove(t);
    if (this.points === null) play(this, s);
    else this.points = playForPoints(this, s, this.points);
    this.history.push(notationOf(s));
  }
  undo() {
    const t = this.history.splice(0);
    const s = t.pop();
    if (s === void 0) return null;
    Object.assign(this, copyBoard(this.start));
    this.points = openingPoints(this);
    for (const n of t) b.prototype.play.call(this, n);
    return s;
  }
  replay(t) {
    checkTexts("moves", t);
    const s = t.map(parseMove);
    let n;
    for (let i = 0; i < s.length && !n; i++) {
      try {
        this.play(t[i]);
      } catch (l) {
        n = { index: i, move: t[i], reason: l.message };
      }
    }
    const o = s.slice(0, n?.index);
    const { scores: a, position: r } = this;
    return { result: n ? "illegal" : this.won ? "won" : "incomplete", moves_played: o.length, stock_passes: this.passes, uses_foundation_return: o.some((i) => i !== "draw" && i.from[0] === "f"), illegal: n, house_rules: { ...this.house_rules }, ...variantOf(this.game, this.variant).hasFoundations && { cards_home: cardsHome(this) }, ...Object.keys(a).length > 0 && { scores: a }, position: r };
  }
};
var LEVELS = ["any", "easy", "medium", "hard", "expert", "master"];
var RATINGS_HEADER = [70, 68, 82, 84, 1, 0, 0, 0];
var RECORD_BYTES = 8;
var PROOF_RETURNS = 1;
var HAS_STRICT_PROOF = 2;
var STRICT_PROOF_RETURNS = 4;
function selectionOf(e, t, s) {
  checkLoaded(e);
  checkOptions("choice", s, ["difficulty", "house_rules"]);
  const { game: n, variant: o, cutover: a, count: r, file: i } = e;
  const { difficulty: l, house_rules: h = {} } = s;
  const c = LEVELS.indexOf(l ?? "any");
  check(c >= 0, "difficulty", `one of ${LEVELS.join(", ")}`, l);
  const u = readHouseRules(n, o, h);
  check(isBytes(t), "ratings", "a Uint8Array", t);
  insist(RATINGS_HEADER.every((y, $) => y === t[$]), "ratings is no ratings file of format 1: fetch it again, or get a newer fairdeal.js");
  insist(t.length === RECORD_BYTES * (r + 1), `ratings has ${t.length} bytes, which does not suit ${r} deals: give the library's own`);
  if (!l && Object.keys(u).length === 0) return e;
  const { max_passes: f = Infinity, free_cells: p = Infinity, foundation_returns: d = true } = u;
  const m = (y) => t[y] <= f && t[y + 1] <= p;
  const w = range(r).filter((y) => {
    const $ = RECORD_BYTES * (y + 1);
    const _ = t[$ + 3];
    const k = d ? 0 : _;
    const g = m($ + 4) && !(k & PROOF_RETURNS);
    const S = _ & HAS_STRICT_PROOF && m($ + 6) && !(k & STRICT_PROOF_RETURNS);
    return (c === 0 || t[$ + 2] === c) && (g || S);
  });
  insist(w.length > 0, "no deal of the library fits that choice: choose another level, or looser rules", "empty_selection");
  const v = new Uint8Array(SEED_BYTES * w.length);
  for (const [y, $] of w.entries()) v.set(i.subarray(SEED_BYTES * $, SEED_BYTES * ($ + 1)), SEED_BYTES * y);
  return { game: n, variant: o, cutover: a, schedule: "sequential", count: w.length, file: v };
}
var TRACKS = ["plain", "easy", "medium", "hard", "expert", "master"];
var MAX_DAYS = 3660;
function checkPlan(e) {
  checkObject("library.plan", e);
  const { days: t, ramp: s } = e;
  checkWhole("library.plan.days", t, 1, MAX_DAYS);
  check(!s || Array.isArray(s) && s.length === 7, "library.plan.ramp", "a list of seven levels", s);
  return e;
}
function plannedCodes(e, t, s) {
  const { days: n, ramp: o, house_rules: a } = checkPlan(t);
  check(isBytes(s), "ratings", "the library's ratings file, from which its plan chooses", s);
  const r = /* @__PURE__ */ new Set();
  function* i(u) {
    const f = { difficulty: u, house_rules: a };
    const { count: p, file: d } = selectionOf({ ...e, schedule: "sequential" }, s, f);
    for (const m of range(p).map((w) => seedAt(d, w))) if (!r.has(m)) yield m;
  }
  const l = new Map(["any", ...TRACKS.slice(1)].map((u) => [u, i(u)]));
  const h = (new Date(e.cutover).getUTCDay() + 6) % 7;
  const c = [];
  for (const [u, f] of TRACKS.entries()) {
    for (const p of range(n)) {
      const d = u > 0 ? f : o?.[(h + p) % 7] ?? "any";
      const m = l.get(d)?.next().value;
      insist(m, `the library has too few deals that are ${d} for its plan`);
      r.add(c[p * TRACKS.length + u] = String(m));
    }
  }
  return c;
}
var HASH = /^[0-9a-f]{64}$/;
var leafHash = (e) => sha256Bytes([0, ...utf8.encode(e)]);
var nodeHash = (e, t) => sha256Bytes([1, ...e, ...t]);
function leafStart({ game: e, variant: t, cutover: s, plan: n }, o, a) {
  const r = dateOf(dayOf("library.cutover", s) + (n ? Math.floor(o / TRACKS.length) : o));
  return n ? `fairdeal/sealed/2:${e}-${t}:${r}:${TRACKS[o % TRACKS.length]}:${a}:` : `fairdeal/sealed/1:${e}-${t}:${r}:${a}:`;
}
function placeOf(e, t, s) {
  const { game: n, variant: o, cutover: a, count: r, plan: i } = e;
  const l = s === "any" ? 0 : TRACKS.indexOf(s, 1);
  check(l >= 0, "difficulty", `one of any, ${TRACKS.slice(1).join(", ")}`, s);
  const h = (f) => dailyIndex(n, o, t, { cutover: a, count: f, schedule: "sequential" });
  if (!i) {
    insist(l === 0, "the library has no plan, so only its plain daily is sealed: leave out the difficulty");
    return { count: r, index: h(r) };
  }
  const { days: c } = checkPlan(i);
  const u = h(2 ** 32) < c ? h(c) : h(c - c % 7 || c);
  return { count: c * TRACKS.length, index: u * TRACKS.length + l };
}
function checkSeal(e, t, s, n, o) {
  checkObject("library", e);
  checkObject("sealed", n);
  const { root: a } = e;
  const { leaf: r, path: i } = n;
  checkText("sealed.leaf", r);
  checkTexts("sealed.path", i);
  const { count: l, index: h } = placeOf(e, t, o ?? "any");
  insist(n.root === a && n.count === l, "the seal's root or count is not the library's");
  check(n.index === h, "sealed.index", `${h} on ${t}`, n.index);
  const c = leafStart(e, h, parseCode(s));
  insist(r.startsWith(c) && HASH.test(r.slice(c.length)), `the leaf is not ${c} and a nonce`);
  const u = [...i];
  let f = leafHash(r);
  for (let p = h, d = l - 1; d > 0; p >>>= 1, d >>>= 1) {
    if (p === d && p % 2 === 0) continue;
    const m = u.shift() ?? "";
    insist(HASH.test(m), "the path lacks a hash of 64 hex digits");
    const w = range(32).map((v) => parseInt(m.slice(2 * v, 2 * v + 2), 16));
    f = p % 2 === 0 ? nodeHash(f, w) : nodeHash(w, f);
  }
  insist(u.length === 0 && toHex(f) === a, "the path does not lead from the leaf to the root");
}
function checkLabel(e, t) {
  checkLoaded(e);
  const { label: s, candidates: n, count: o, file: a, root: r } = e;
  check(s && typeof s === "string", "library.label", "the label, which is out once the library is over", s);
  checkWhole("library.candidates", n, o, 2 ** 32);
  let i = 0;
  const l = range(o).map((u) => {
    const f = seedAt(a, u);
    do
      insist(i < n, `deal ${u}, ${f}, is not among the label's candidates, in their order`);
    while (seedOf(`${s}:${i++}`) !== f);
    return f;
  });
  const h = e.plan ? plannedCodes(e, e.plan, t) : l;
  let c = h.map((u, f) => leafHash(leafStart(e, f, u) + hmacHex(s, String(f))));
  while (c.length > 1) c = c.flatMap((u, f) => f % 2 === 1 ? [] : [c[f + 1] ? nodeHash(u, c[f + 1]) : u]);
  insist(toHex(c[0]) === r, "the leaves that follow from the label do not lead to the root");
}
export{Game,MAX_ROLL,below,checkLabel,checkSeal,codeOf,dailyCode,dailyIndex,deal,diceLedger,djb2,microsoftDeal,mt19937,parseCode,parseMove,parsePhrase,phash2,seedAt,seedOf,selectionOf,sha256Hex,shuffle,wordStream};
