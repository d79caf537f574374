// fairdeal.js: codes, shuffles, layouts, rules, the daily's formula and dice, for rules version 1.
// It is a second implementation, apart from the service's own, and runs in browsers and in Node. It is one
// file with no imports, so that a game can copy it. MIT licence.
//
//     const game = new Game(name, variant, deal(name, variant, "0049875TJ66MY"));
//     game.play(game.legalMoves()[0]);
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
function check(e, t, s, n, a) {
  if (!e) throw new Error(`${t} must be ${s}, not ${shown(n)}`, { cause: a });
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
var sum = (e) => e.reduce((t, s) => t + s, 0);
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
  const a = new Int32Array(64);
  for (let o = 0; o < t.length; o += 64) {
    let [r, l, i, c, u, d, f, p] = n;
    for (let h = 0; h < 64; h++) {
      if (h < 16) a[h] = s.getInt32(o + 4 * h);
      else {
        const [v, g] = [a[h - 15], a[h - 2]];
        a[h] = a[h - 16] + (rotate(v, 7) ^ rotate(v, 18) ^ v >>> 3) + a[h - 7] + (rotate(g, 17) ^ rotate(g, 19) ^ g >>> 10);
      }
      const m = p + (rotate(u, 6) ^ rotate(u, 11) ^ rotate(u, 25)) + (u & d ^ ~u & f) + ROUND_KEYS[h] + a[h];
      const _ = (rotate(r, 2) ^ rotate(r, 13) ^ rotate(r, 22)) + (r & l ^ r & i ^ l & i);
      [p, f, d, u, c, i, l, r] = [f, d, u, c + m | 0, i, l, r, m + _ | 0];
    }
    n = [r, l, i, c, u, d, f, p].map((h, m) => n[m] + h >>> 0);
  }
  return n;
}
var sha256Bytes = (e) => sha256(e).flatMap((t) => [24, 16, 8, 0].map((s) => t >>> s & 255));
var toHex = (e) => e.map((t) => hex(t).slice(6)).join("");
function hmacHex(e, t) {
  const s = utf8.encode(e);
  const n = s.length > 64 ? sha256Bytes(s) : s;
  const a = (o) => range(64).map((r) => (n[r] ?? 0) ^ o);
  return toHex(sha256Bytes([...a(92), ...sha256Bytes([...a(54), ...utf8.encode(t)])]));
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
  const a = n.match(/[^0-9A-TV-Za-tv-z]/u);
  if (a) insist(false, `no code has the symbol ${named(a[0])}: use the digits and the letters other than U`, "symbol");
  const o = /^\d+$/.test(n) ? "a plain number is not a code" : `that has ${n.length} symbols`;
  insist(n.length === 13, `${o}: a code is 13 symbols of Base32, as in 0049875TJ66MY`, "length");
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
    const [n, a, o] = [t % 3, (t + 1) % 3, (t + 2) % 3];
    e[n] = e[n] - e[a] - e[o] ^ (n === 1 ? e[o] << s : e[o] >>> s);
  }
  return e[2];
}
function phash2(e, t) {
  checkTexts("atoms", e);
  checkTexts("binaries", t);
  let s = mix(Uint32Array.of(9 * GOLDEN + e.length + t.length, 9 * GOLDEN, 0));
  for (const n of e) {
    const a = utf8.encode(n).reduce((o, r) => {
      const l = (o << 4) + r;
      return (l ^ l >>> 28 << 4) & 268435455;
    }, 0);
    s = mix(Uint32Array.of(3 * GOLDEN + a, 3 * GOLDEN, s));
  }
  for (const n of t.map((a) => utf8.encode(a))) {
    const a = Uint32Array.of(GOLDEN, GOLDEN, 13 * GOLDEN + s);
    const o = n.length - n.length % 12;
    for (const [r, l] of n.entries()) {
      const i = r >= o + 8 ? r % 12 + 1 : r % 12;
      a[i >> 2] += l * 256 ** (i % 4);
      if (r % 12 === 11) mix(a);
    }
    a[2] += n.length;
    s = mix(a);
  }
  return s;
}
var data = JSON.parse(`[{"face_down":"covered","foundation_returns":true,"game":"klondike","max_passes":"unlimited","move":"run","piles":[1,2,3,4,5,6,7],"score":{"floor":0,"from_foundation":-15,"recycle":-100,"to_foundation":10,"turn_up":5,"waste_to_pile":5},"space":"king","stock":24,"title":"Klondike","variants":{"double":{"decks":2,"piles":[1,2,3,4,5,6,7,8,9],"stock":59,"title":"Double Klondike"},"turn-1":{"title":"Klondike, turn 1"},"turn-3":{"draw":3,"score":{"free_recycles":2,"recycle":-20},"title":"Klondike, turn 3"}},"vegas":true},{"free_cells":4,"game":"freecell","piles":[7,7,7,7,6,6,6,6],"title":"FreeCell"},{"build":"any-suit","deal_over_spaces":false,"decks":2,"draw":"piles","face_down":"covered","game":"spider","goal":"runs","move":"suit-run","piles":[6,6,6,6,5,5,5,5,5,5],"score":{"move":-1,"run":100,"start":500},"stock":50,"title":"Spider","variants":{"1-suit":{"suits":1,"title":"Spider, one suit"},"2-suit":{"suits":2,"title":"Spider, two suits"},"4-suit":{"title":"Spider, four suits"}}},{"face_down":[0,1,2,3,4,5,6],"foundation_returns":true,"game":"yukon","move":"any","piles":[[1,2,3,4,5,6,7],[0,4,4,4,4,4,4]],"space":"king","title":"Yukon"},{"game":"pyramid","goal":"pairs","max_passes":3,"score":{"cleared":5,"recycle":-10,"win":100},"slots":["      #","     # #","    # # #","   # # # #","  # # # # #"," # # # # # #","# # # # # # #"],"stock":24,"title":"Pyramid"},{"face_down":"covered","game":"tripeaks","goal":"waste","score":{"draw":-5,"peak":15,"streak":1},"slots":["   #     #     #","  # #   # #   # #"," # # # # # # # # #","# # # # # # # # # #"],"stock":23,"title":"TriPeaks","waste_start":"dealt","wrap":true},{"game":"golf","goal":"waste","piles":[5,5,5,5,5,5,5],"score":{"cleared":-1,"start":35,"stock_left":-1},"stock":16,"title":"Golf","waste_start":"dealt"},{"build":"same-suit","decks":2,"game":"forty-thieves","piles":[4,4,4,4,4,4,4,4,4,4],"stock":64,"title":"Forty Thieves"},{"draw":3,"foundation_start":"dealt","game":"canfield","max_passes":"unlimited","move":"run","piles":[1,1,1,1],"reserve":13,"reserve_fills_spaces":true,"reserve_stacked":true,"stock":34,"title":"Canfield","wrap":true},{"build":"same-suit","draw":"piles","face_down":[3,3,3,3,0,0,0],"game":"scorpion","goal":"runs","move":"any","piles":[7,7,7,7,7,7,7],"space":"king","stock":3,"title":"Scorpion"},{"build":"same-suit","free_cells":4,"game":"bakers-game","piles":[7,7,7,7,6,6,6,6],"title":"Baker's Game"},{"build":"same-suit","cells_filled":4,"free_cells":8,"game":"eight-off","piles":[6,6,6,6,6,6,6,6],"space":"king","title":"Eight Off"},{"build":"same-suit","cells_filled":2,"free_cells":4,"game":"seahaven","piles":[5,5,5,5,5,5,5,5,5,5],"space":"king","title":"Seahaven Towers"},{"build":"any-suit","draw":"piles","face_down":"covered","game":"spiderette","goal":"runs","move":"suit-run","piles":[1,2,3,4,5,6,7],"stock":24,"title":"Spiderette"},{"build":"same-suit","face_down":[0,1,2,3,4,5,6],"game":"russian","move":"any","piles":[1,6,7,8,9,10,11],"space":"king","title":"Russian Solitaire"},{"build":"any-suit","game":"bakers-dozen","kings_to_bottom":true,"pile_rows":2,"piles":[4,4,4,4,4,4,4,4,4,4,4,4,4],"space":"none","title":"Baker's Dozen"},{"build":"any-suit","foundation_start":"aces","game":"beleaguered-castle","piles":[6,6,6,6,6,6,6,6],"title":"Beleaguered Castle"},{"game":"black-hole","goal":"waste","pile_rows":2,"piles":[3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3],"title":"Black Hole","waste_start":"AS","wrap":true},{"draw":"piles","face_down":"covered","foundation_returns":true,"game":"easthaven","move":"run","piles":[3,3,3,3,3,3,3],"stock":31,"title":"Easthaven"},{"build":"any-suit","game":"simple-simon","goal":"runs","move":"suit-run","piles":[8,8,8,7,6,5,4,3,2,1],"title":"Simple Simon"},{"build":"any-suit","game":"streets-and-alleys","piles":[7,7,7,7,6,6,6,6],"title":"Streets and Alleys"},{"build":"any-suit","foundation_returns":true,"game":"flower-garden","piles":[6,6,6,6,6,6],"reserve":16,"title":"Flower Garden"},{"foundation_returns":true,"game":"king-albert","piles":[1,2,3,4,5,6,7,8,9],"reserve":7,"title":"King Albert"},{"build":"same-colour","game":"whitehead","move":"suit-run","piles":[1,2,3,4,5,6,7],"stock":24,"title":"Whitehead"},{"build":"same-suit","draw":"piles","face_down":[3,3,3,3,0,0,0],"game":"wasp","goal":"runs","move":"any","piles":[7,7,7,7,7,7,7],"stock":3,"title":"Wasp"},{"build":"same-suit","face_down":[0,1,2,3,4,5,6],"game":"alaska","move":"any","piles":[1,6,7,8,9,10,11],"space":"king","title":"Alaska","up_or_down":true},{"build":"any-suit","draw":"piles","face_down":"covered","game":"will-o-the-wisp","goal":"runs","move":"suit-run","piles":[3,3,3,3,3,3,3],"stock":31,"title":"Will o' the Wisp"},{"build":"same-suit","game":"fan","pile_rows":2,"piles":[3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,1],"space":"king","title":"Fan"},{"foundation_returns":true,"game":"somerset","piles":[1,2,3,4,5,6,7,8,8,8],"title":"Somerset"},{"cells_filled":4,"free_cells":4,"game":"forecell","piles":[6,6,6,6,6,6,6,6],"space":"king","title":"ForeCell"}]`);
var games_default = data;
var BUILDS = ["other-colour", "same-colour", "same-suit", "any-suit", "none"];
var MOVES = ["card", "run", "suit-run", "any"];
var SPACES = ["any", "king", "none"];
var WORDS = `family summary daily page sitemap
  title pile_rows goal decks suits piles slots face_down kings_to_bottom free_cells cells_filled reserve reserve_stacked reserve_fills_spaces
  foundation_start waste_start stock draw max_passes deal_over_spaces build up_or_down wrap move space foundation_returns score vegas`.split(/\s+/);
var POINTS = "start floor move draw recycle free_recycles waste_to_pile to_foundation from_foundation turn_up run cleared streak peak win stock_left".split(" ");
var whole = (e, t) => (s, n) => (checkWhole(s, n, e, t), n);
var flag = (e, t) => (check(typeof t === "boolean", e, "true or false", t), t);
var oneOf = (e) => (t, s) => {
  const n = String(s).trim().toLowerCase().replace(/[_ ]/g, "-").replace("color", "colour");
  check(typeof s === "string" && e.includes(n), t, `one of ${e.join(", ")}`, s);
  return n;
};
var or = (e, t) => (s, n) => (typeof n === "string" ? oneOf([e]) : t)(s, n);
var line = (e, t) => (check(typeof t === "string" && /^\P{Cc}{0,80}$/u.test(t), e, "one line of at most 80 characters", t), t);
var addressName = (e, t) => (check(typeof t === "string" && /^[a-z\d][a-z\d-]{0,39}$/.test(t), e, "up to 40 small letters, digits and hyphens", t), t);
function sizes(e, t) {
  check(Array.isArray(t) && t.length >= 1 && t.length <= 20, e, "a list of 1 to 20 numbers, one for each pile", t);
  return t.map((s, n) => whole(0, 52)(`${e}[${n}]`, s));
}
function dealingOrder(e, t) {
  const s = (Array.isArray(t?.[0]) ? t : [t]).map((a) => sizes(e, a));
  check(s.every(({ length: a }) => a === s[0].length), e, "lists of one length", t);
  const n = s.flatMap((a) => range(Math.max(...a)).flatMap((o) => range(a.length).filter((r) => o < a[r])));
  insist(new Set(n).size === s[0].length, `${e} has a pile with no card: deal at least one to each`);
  return n;
}
function picture(e, t) {
  const s = (a) => typeof a === "string" && /^(?=.*#)(?!.*##)[# .]{1,48}[ .]*$/.test(a);
  check(Array.isArray(t) && t.length > 0 && t.every(s), e, "a list of rows of at most 48 characters, with # for each card and a space between two", t);
  const n = t.flatMap((a, o) => [...a].flatMap((r, l) => r === "#" ? { row: o, column: l } : []));
  insist(n.length <= 64, `${e} has ${n.length} cards: draw at most 64`);
  return n.map((a) => ({ ...a, covers: range(n.length).filter((o) => n[o].row === a.row + 1 && Math.abs(n[o].column - a.column) <= 1) }));
}
function readGameFile(e) {
  checkOptions("file", e, ["game", "variants", ...WORDS]);
  insist(JSON.stringify(e).length <= 65536, "the game file has more than 64 KiB");
  addressName("file.game", e.game);
  const t = e.variants ?? { default: {} };
  checkObject("file.variants", t);
  const s = Object.keys(t);
  check(s.length >= 1 && s.length <= 32, "file.variants", "an object of 1 to 32 variants", t);
  return Object.fromEntries(s.map((n) => [addressName("a name in file.variants", n), readVariant(e, n, t[n])]));
}
function readVariant(e, t, s) {
  const n = `file.variants.${t}`;
  checkOptions(n, s, WORDS);
  function a(w, b, E, I = true, C = "") {
    const [T, N] = (s[w] ?? null) === null ? [`file.${w}`, e[w] ?? null] : [`${n}.${w}`, s[w]];
    if (N === null) return E;
    insist(I, `${T} needs ${C}: leave it out`);
    return b(T, N);
  }
  const o = a("goal", oneOf(["foundations", "runs", "waste", "pairs"]), "foundations");
  const r = (...w) => [w.includes(o), `the goal ${w.join(" or ")}`];
  const [l, i, c] = [r("foundations", "runs"), r("foundations", "runs", "waste"), r("foundations")];
  const [u] = l;
  const d = a("stock", whole(0, 104), 0);
  const f = a("draw", or("piles", whole(1, 13)), Math.min(d, 1), d && u, `a stock, and ${l[1]}`);
  const p = o === "waste" || d > 0 && f !== "piles";
  const h = p && o !== "waste";
  const m = a("max_passes", or("unlimited", whole(1, 99)), Math.min(d, 1), h, "a waste that can be turned back");
  const _ = a("free_cells", whole(0, 8), 0, ...i);
  const v = a("reserve", whole(0, 52), 0);
  const g = a("reserve_stacked", flag, false, v, "a reserve");
  const $ = a("slots", picture, [], ...r("waste", "pairs"));
  const S = [$.length === 0, "a game with no slots"];
  const k = a("piles", dealingOrder, [], ...S);
  insist(k.length + $.length > 0, "file.piles is missing: list the cards of each pile");
  const y = range(new Set(k).size).map((w) => k.filter((b) => b === w).length);
  const O = a("face_down", or("covered", sizes), y.map(() => 0));
  const A = O === "covered" ? y.map((w) => w - 1) : O;
  check(A.length === y.length && A.every((w, b) => w < y[b]), "file.face_down", "covered, or a number for each pile that leaves a card face up", O);
  const M = line("file.title", e.title ?? "") || e.game;
  const j = { game: e.game, variant: t, goal: o, builds: u, stock: d, draw: f, has_waste: p, recycles: h, free_cells: _, reserve: v, reserve_stacked: g, slots: $, order: k, piles: y, face_down: A, title: line(`${n}.title`, s.title ?? "") || (t === "default" ? M : `${M}, ${t}`), decks: a("decks", whole(1, 2), 1), suits: a("suits", (w, b) => (check([1, 2, 4].includes(b), w, "1, 2 or 4", b), b), 4, ...r("runs")), build: a("build", oneOf(BUILDS), u ? BUILDS[0] : "none", ...l), move: a("move", oneOf(MOVES), "card", ...l), space: a("space", oneOf(SPACES), u ? "any" : "none", ...l), up_or_down: a("up_or_down", flag, false, ...l), wrap: a("wrap", flag, false, ...i), foundation_returns: a("foundation_returns", flag, false, ...c), max_passes: m === "unlimited" ? Infinity : m, deal_over_spaces: a("deal_over_spaces", flag, f === "piles", f === "piles", "the draw piles"), reserve_fills_spaces: a("reserve_fills_spaces", flag, false, g && u, `a stacked reserve, and ${l[1]}`), cells_filled: a("cells_filled", whole(0, _), 0, _, "free_cells"), slots_face_down: O === "covered", kings_to_bottom: a("kings_to_bottom", flag, false, ...S), pile_rows: a("pile_rows", whole(1, 3), 1, ...S), foundation_start: a("foundation_start", oneOf(["empty", "aces", "dealt"]), "empty", ...c), waste_start: a("waste_start", wasteStart, o === "waste" ? "dealt" : "", ...r("waste")), vegas: a("vegas", flag, false, c[0] && p, "foundations and a waste"), score: a("score", () => ({ ...points("file.score", e.score), ...points(`${n}.score`, s.score) }), null) };
  checkCount(j, e.variants ? n : "file");
  return j;
}
function wasteStart(e, t) {
  check(typeof t === "string" && /^(dealt|(10|[A2-9TJQK])[CDHS])$/i.test(t), e, "dealt, or a card such as AS", t);
  return t.length > 3 ? "dealt" : t.toUpperCase().replace("10", "T");
}
function points(e, t) {
  checkOptions(e, t ?? {}, POINTS);
  return Object.fromEntries(Object.entries(t ?? {}).flatMap(([s, n]) => n === null ? [] : [[s, whole(-1e4, 1e4)(`${e}.${s}`, n)]]));
}
function checkCount({ order: e, slots: t, cells_filled: s, reserve: n, foundation_start: a, waste_start: o, stock: r, decks: l }, i) {
  const c = { empty: 0, aces: 4 * l, dealt: 1 }[a];
  const u = Object.entries({ piles: e.length, slots: t.length, cells_filled: s, reserve: n, foundation_start: c, waste_start: o ? 1 : 0, stock: r });
  const d = sum(u.map(([, p]) => p));
  const f = u.filter(([, p]) => p > 0).map((p) => p.join(" "));
  insist(d === 52 * l, `the cards of ${i} add up to ${d} (${f.join(", ")}), but the deck has ${52 * l}`);
}
var builtIn = /* @__PURE__ */ new WeakMap();
function variantOf(e, t) {
  const s = typeof e === "object" && e !== null;
  const n = s ? e : games_default.find((o) => o.game === e);
  insist(n, `there is no game ${shown(e)}: give a game file, or one of ${games_default.map((o) => o.game).join(", ")}`);
  const a = builtIn.get(n) ?? readGameFile(n);
  if (!s) builtIn.set(n, a);
  insist(Object.hasOwn(a, t), `${n.game} has no variant ${shown(t)}: use one of ${Object.keys(a).join(", ")}`);
  return a[t];
}
var inForce = /* @__PURE__ */ new WeakMap();
function specOf(e) {
  let t = inForce.get(e.house_rules);
  if (!t) {
    const s = variantOf(e.rules ?? e.game, e.variant);
    inForce.set(e.house_rules, t = { ...s, ...e.house_rules, base_rank: e.base_rank, standard: s });
  }
  return t;
}
var SEED_BYTES = 8;
function dailyIndex(e, t, s, n) {
  variantOf(n?.rules ?? e, t);
  checkObject("library", n);
  const { count: a, schedule: o } = n;
  insist(String(o) !== "planned", "the library is sealed with a plan, so its dailies come from the service: fetch /v1/daily");
  insist(o === "phash2" || o === "sequential", `the library's schedule ${String(o)} is unknown: get a newer fairdeal.js`);
  checkWhole("library.count", a, 1, 2 ** 32);
  const r = o === "phash2" ? n.cutover ?? FIRST_DAILY : n.cutover;
  const l = dayOf("date", s) - dayOf("library.cutover", r);
  checkDailyDate(s);
  check(l >= 0, "date", `${r}, the library's cutover, or later`, s);
  return (o === "phash2" ? phash2([e, t], [s, "cards4.net.daily"]) : l) % a;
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
var RANKS = "A23456789TJQK";
var SUITS = "CDHS";
var RANK_OF_LETTER = Uint8Array.from({ length: 128 }, (e, t) => RANKS.indexOf(String.fromCharCode(t)) + 1);
var rankOf = (e) => RANK_OF_LETTER[e.charCodeAt(0)];
var isRed = (e) => e === "D" || e === "H";
var suitUpTo = (e, t, s = "A") => [...(RANKS + RANKS).slice(rankOf(s) - 1).slice(0, t)].map((n) => n + e);
var heightOf = (e, t) => (rankOf(e) + 13 - rankOf(t)) % 13 + 1;
var isOneBelow = (e, t, s) => rankOf(t) + 1 === rankOf(s) || e.wrap && t[0] === "K" && s[0] === "A";
var areNeighbours = (e, t, s) => isOneBelow(e, t, s) || isOneBelow(e, s, t);
var ranksFit = (e, t, s) => (e.up_or_down ? areNeighbours : isOneBelow)(e, t, s);
var spansBase = ({ foundation_start: e, base_rank: t = "A" }, s, n) => e === "dealt" && Math.abs(heightOf(s, t) - heightOf(n, t)) === 12;
var fits = (e, t, s) => ranksFit(e, t, s) && suitsFit(e, t, s) && !spansBase(e, t, s);
function suitsFit({ build: e }, t, s) {
  if (e === "none") return false;
  return e === "any-suit" || (e === "same-suit" ? t[1] === s[1] : isRed(t[1]) === isRed(s[1]) === (e === "same-colour"));
}
var joins = (e, t, s) => e.move === "any" || fits(e, t, s) && (e.move !== "suit-run" || t[1] === s[1]);
var takes = (e, t, s) => s ? fits(e, t, s) : e.space === "any" || e.space === "king" && t[0] === "K";
var breakIn = (e, t, s) => t.findIndex((n, a) => a > 0 && !s(e, n, t[a - 1]));
function foundationFor({ foundations: e, base_rank: t }, s) {
  const n = heightOf(s, t) - 1;
  return e.findIndex((a) => a.length === n && (n === 0 || a[0][1] === s[1]));
}
var freshDeck = ({ decks: e, suits: t }) => range(4 * e).flatMap((s) => suitUpTo(SUITS[4 - t + s % t], 13));
function shuffle(e, t, s) {
  const n = freshDeck(variantOf(e, t));
  const a = wordStream(s);
  const o = range(n.length).slice(1).reverse().map((r) => {
    const { value: l, word: i, rejected: c } = below(a, r + 1);
    [n[r], n[l]] = [n[l], n[r]];
    return { index: r, rejected: c, word: i, swap_with: l };
  });
  return { deck: n, swaps: o };
}
function layOut(e, t) {
  const s = (h) => t.splice(t.indexOf(h), 1)[0];
  const n = e.foundation_start === "aces" ? freshDeck(e).filter((h) => h[0] === "A").map(s) : [];
  const a = e.waste_start.length === 2 ? [s(e.waste_start)] : [];
  const [o, r, l, i, c, u] = [e.order.length, e.slots.length, e.cells_filled, e.reserve, Number(e.foundation_start === "dealt"), Number(e.waste_start === "dealt")].map((h) => t.splice(0, h));
  const d = e.face_down.map((h, m) => {
    const _ = o.filter((v, g) => e.order[g] === m);
    return { cards: e.kings_to_bottom ? _.sort((v, g) => Number(g[0] === "K") - Number(v[0] === "K")) : _, face_down: h };
  });
  const [f, p] = [[...n, ...c], [...a, ...u]];
  return { ...r.length > 0 ? { slots: r } : { tableau: d }, ...l.length > 0 && { cells: range(e.free_cells).map((h) => l[h] ?? null) }, ...i.length > 0 && { reserve: i }, ...f.length > 0 && { foundations: f }, ...(p.length > 0 || r.length > 0 && e.has_waste) && { waste: p }, stock: t };
}
var deal = (e, t, s) => layOut(variantOf(e, t), shuffle(e, t, s).deck);
function microsoftDeal(e) {
  insist(Number.isInteger(e) && e >= 1 && e < 2 ** 33, "a Microsoft deal's number runs from 1 to 8589934591");
  const t = [...RANKS].flatMap((a) => [..."CDHS"].map((o) => a + o));
  let s = e >>> 0;
  const n = range(52).map((a) => {
    s = Math.imul(s, 214013) + 2531011 >>> 0;
    const o = s >>> 16;
    const r = (e < 2 ** 31 ? o & 32767 : e < 2 ** 32 ? o | 32768 : o + 1) % (52 - a);
    const l = t[r];
    t[r] = t[51 - a];
    return l;
  });
  return { tableau: range(8).map((a) => ({ cards: n.filter((o, r) => r % 8 === a), face_down: 0 })), stock: [] };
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
    let a = t[s] = t[(s + 397) % 624] ^ n >>> 1 ^ (n & 1 ? 2567483615 : 0);
    s = (s + 1) % 624;
    a ^= a >>> 11;
    a ^= a << 7 & 2636928640;
    a ^= a << 15 & 4022730752;
    return (a ^ a >>> 18) >>> 0;
  };
}
function chiSquaredTail(e) {
  let [t, s] = [1 / 2.5, 0];
  for (let n = 3.5; t > s * 1e-16 && e < 1e3; n++) [s, t] = [s + t, t * e / 2 / n];
  return e < 1e3 ? Math.max(1 - s * (e / 2) ** 2.5 * Math.exp(-e / 2) / (0.75 * Math.sqrt(Math.PI)), 0) : 0;
}
function balanceOf(e, t) {
  const s = e.flatMap((o) => o.dice);
  const n = range(6).map((o) => s.filter((r) => r === o + 1).length);
  const a = s.length / 6;
  return { dice_counted: s.length, faces: n, doubles_share: e.filter(({ dice: [o, r] }) => o === r).length / e.length, largest_deviation: Math.max(...n.map((o) => Math.abs(o - a))) / s.length, rejected: t, p_value: chiSquaredTail(n.reduce((o, r) => o + (r - a) ** 2 / a, 0)) };
}
function diceLedger(e, t = {}) {
  checkObject("options", t);
  insist(!("unseeded_opening" in t), "options has no unseeded_opening, which is the API's name: use unseededOpening");
  const { from: s = 1, count: n = 100, unseededOpening: a = false } = t;
  insist(Number.isInteger(s) && s >= 1 && s <= MAX_ROLL, "give a roll from 1 to 1,000,000 to start from");
  const o = Number.isInteger(n) && n >= 1 && n <= 1e4 && s + n - 1 <= MAX_ROLL;
  insist(o, "ask for 1 to 10,000 rolls, up to roll 1,000,000, as the count");
  check([0, 1].includes(Number(a)), "unseededOpening", "true or false", a);
  const r = parsePhrase(e);
  const l = djb2(r);
  const [i, c] = [mt19937(l), Number(a)];
  const u = [];
  let d = 0;
  for (let f = 1; u.length < n; f++) {
    const [p, h] = [below(i, 6), below(i, 6)];
    if (f + c < s) continue;
    d += p.rejected.length + h.rejected.length;
    const m = p.value === h.value ? 4 : 2;
    u.push({ game_roll: f + c, seeded_roll: f, dice: [p.value + 1, h.value + 1], raw: [p.word, h.word], moves: m });
  }
  return { phrase: r, seed32: l, seed_hex: hex(l), rolls: u, balance: balanceOf(u, d) };
}
function parseMove(e) {
  checkText("move", e);
  const t = e.toLowerCase();
  if (t === "draw") return t;
  const s = t.match(/^([tcpr][1-9]\d?|[ws]|f[cdhs])-([tcpr][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);
  insist(s, `"${e.slice(0, 20)}" is not a move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w`);
  return { from: s[1], to: s[2], count: Number(s[3] ?? 1) };
}
var writeMove = (e, t, s = 1) => s > 1 ? `${e}-${t}x${s}` : `${e}-${t}`;
var notationOf = (e) => e === "draw" ? e : writeMove(e.from, e.to, e.count);
var indexOf = (e) => Number(e.slice(1)) - 1;
var copyBoard = (e) => ({ tableau: e.tableau.map(({ cards: t, face_down: s }) => ({ cards: [...t], face_down: s })), slots: [...e.slots], waste: [...e.waste], stock: [...e.stock], cells: [...e.cells], reserve: [...e.reserve], foundations: e.foundations.map((t) => [...t]), base_rank: e.base_rank, runs: [...e.runs], lastHome: e.lastHome, passes: e.passes });
var copyState = (e) => Object.assign(copyBoard(e), { game: e.game, variant: e.variant, house_rules: e.house_rules, rules: e.rules });
function cardAt(e, t) {
  if (t === "w") return e.waste.at(-1);
  if (t === "s") return e.stock[0];
  const s = indexOf(t);
  if (t[0] === "t") return e.tableau[s]?.cards.at(-1);
  if (t[0] === "r") return specOf(e).reserve_stacked ? s === 0 ? e.reserve.at(-1) : null : e.reserve[s];
  return (t[0] === "c" ? e.cells : e.slots)[s];
}
var coverOf = (e, t) => specOf(e).slots[t].covers.find((s) => e.slots[s]);
var cardsHome = (e) => sum(e.foundations.map((t) => t.length));
var cardsOnTable = (e) => sum(e.tableau.map((t) => t.cards.length)) + [...e.slots, ...e.cells, ...e.reserve].filter(Boolean).length;
var cardsFaceDown = (e) => sum(e.tableau.map((t) => t.face_down));
var isWon = (e) => e.tableau.every((t) => t.cards.length === 0) && cardsOnTable(e) === 0 && (!specOf(e).builds || e.stock.length + e.waste.length === 0);
var endsInFinishedRun = ({ cards: e, face_down: t }, s = e.length) => s - t >= 13 && e.slice(s - 13, s).every((n, a) => n === "KQJT98765432A"[a] + e[s - 1][1]);
function unseenParts(e) {
  const { slots_face_down: t, reserve_stacked: s, goal: n } = specOf(e);
  const a = e.tableau.map(({ cards: o, face_down: r }) => [o, 0, r]);
  if (t) e.slots.forEach((o, r) => coverOf(e, r) === void 0 || a.push([e.slots, r, r + 1]));
  if (s) a.push([e.reserve, 0, e.reserve.length - 1]);
  if (e.passes === 1) a.push([e.stock, n === "pairs" ? 1 : 0, e.stock.length]);
  return a.filter(([, o, r]) => o < r);
}
function isBlocked(e, t) {
  const s = specOf(e);
  if (s.goal !== "foundations" || s.reserve_stacked || s.free_cells > 0 || cardsFaceDown(e) === 0 || e.passes === 1 && e.stock.length > 0) return false;
  const n = new Set(e.tableau.map(({ cards: i }) => i.at(-1)));
  const a = new Set(e.foundations.flat());
  const o = new Set([...e.tableau.map(({ cards: i }) => i.at(-1)), ...e.reserve, ...t].filter((i) => typeof i === "string"));
  const r = (i) => [...n].some((c) => takes(s, i, c));
  function l(i) {
    const c = heightOf(i, e.base_rank);
    return c === 1 || [...a].some((u) => u[1] === i[1] && heightOf(u, e.base_rank) === c - 1);
  }
  for (let i = 0; i < (i = n.size + a.size + o.size); ) {
    for (const c of o) {
      if (r(c)) n.add(c);
      if (l(c)) a.add(c);
    }
    if (t.some((c) => r(c) || l(c))) for (const c of [...e.waste, ...e.stock]) o.add(c);
    for (const c of s.foundation_returns ? e.foundations : []) {
      for (let u = c.length - 1; u >= 0 && r(c[u]); u--) n.add(c[u]);
    }
    for (const { cards: c, face_down: u } of e.tableau) {
      for (let d = c.length - 1, f = true, p = true; d >= u; d--) {
        const h = c[d];
        if (f) for (const m of [n, o]) m.add(h);
        f = f && l(h) || p && r(h);
        if (f && d === u && d > 0) return false;
        if (f && d === 0) n.add(void 0);
        p = f || p && d > 0 && joins(s, h, c[d - 1]);
      }
    }
  }
  return true;
}
var no = (e, t = {}) => ({ code: `illegal.${e}`, args: t });
function refusalOf(e, t) {
  if (isWon(e)) return no("won");
  if (t === "draw") return whyNoDraw(e);
  const { from: s, to: n, count: a } = t;
  if (a > 1 && s[0] + n[0] !== "tt") return no("group_not_between_piles");
  if (s === n) return no("same_place");
  if (!hasRoute(e, s[0], n[0])) return no("no_such_move", { game: specOf(e).title, from: s[0], to: n[0] });
  if (s[0] === "f") return whyNoReturn(e, s, n);
  return whyNotLifted(e, s, a) ?? whyNotPut(e, headOf(e, s, a), n, a);
}
function hasRoute(e, t, s) {
  const { goal: n, piles: a, slots: o, standard: r, reserve: l, has_waste: i, stock: c } = specOf(e);
  const u = { t: a.length, p: o.length, c: r.free_cells, r: l, w: i, s: n === "pairs" && c, f: n === "foundations" };
  const d = n === "pairs" ? "tprws" : n === "waste" ? t === "w" ? "" : "wc" : t === "f" ? "t" : "tcf";
  return Boolean(u[t] && (d.includes(s) && u[s] || n === "pairs" && s === "f"));
}
function whyNoDraw(e) {
  const t = specOf(e);
  if (t.stock === 0) return no("no_stock");
  if (e.stock.length > 0) {
    const s = t.draw === "piles" && !t.deal_over_spaces ? e.tableau.findIndex((n) => n.cards.length === 0) : -1;
    return s < 0 ? void 0 : no("deal_over_space", { pile: s + 1 });
  }
  if (!t.recycles) return t.has_waste ? no("only_one_pass", { game: t.title }) : no("empty_stock");
  if (e.waste.length === 0) return no("empty_stock_and_waste");
  return e.passes < t.max_passes ? void 0 : no("last_pass", { count: t.max_passes });
}
function whyNoPlace(e, t) {
  const s = { t: ["pile", e.tableau], c: ["cell", e.cells], p: ["slot", e.slots] };
  const [n, a] = s[t[0]] ?? [];
  return n && a && indexOf(t) >= a.length ? no(`no_such_${n}`, { [n]: indexOf(t) + 1, count: a.length }) : void 0;
}
var EMPTY = { t: ["empty_pile", "pile"], c: ["empty_cell", "cell"], p: ["empty_slot", "slot"], r: ["empty_reserve", "place"], w: ["empty_waste"], s: ["empty_stock"] };
function whyNotLifted(e, t, s) {
  const [n, a] = [specOf(e), indexOf(t)];
  if (!cardAt(e, t)) {
    const [u, d] = EMPTY[t[0]];
    return whyNoPlace(e, t) ?? no(u, d ? { [d]: a + 1 } : {});
  }
  const o = t[0] === "p" ? coverOf(e, a) : void 0;
  if (o !== void 0) return no("covered_slot", { slot: a + 1, cover: o + 1 });
  if (s === 1) return void 0;
  const { cards: r, face_down: l } = e.tableau[a];
  if (r.length - l < s) return no("too_few_face_up", { count: s, pile: a + 1, face_up: r.length - l });
  const i = r.slice(-s);
  const c = breakIn(n, i, joins);
  if (c < 0) return void 0;
  return n.move === "suit-run" ? no("not_a_suit_run", { count: s, pile: a + 1 }) : no("not_a_run", { lower: i[c - 1], upper: i[c], build: n.build });
}
var headOf = (e, t, s) => s > 1 ? e.tableau[indexOf(t)].cards.at(-s) : cardAt(e, t);
function whyNotPut(e, t, s, n) {
  const a = specOf(e);
  if (a.goal === "pairs") return whyNoPair(e, t, s);
  if (s === "f") return foundationFor(e, t) < 0 ? no("foundation_not_ready", { card: t, needs: RANKS.at(rankOf(t) - 2) + t[1] }) : void 0;
  const o = cardAt(e, s) ?? void 0;
  if (s === "w") return areNeighbours(a, t, String(o)) ? void 0 : no("not_one_apart", { card: t, onto: String(o) });
  const r = whyNoPlace(e, s);
  if (r || s[0] === "c") return r ?? (o ? no("full_cell", { cell: indexOf(s) + 1, card: o }) : void 0);
  if (takes(a, t, o)) {
    const l = mostCardsOnto(e, indexOf(s));
    return n > l ? no("too_little_room", { count: n, most: l }) : void 0;
  }
  if (!o) return no(a.space === "king" ? "space_needs_king" : "space_stays_empty", { card: t });
  if (a.build === "none") return no("no_building", { card: t, onto: o });
  if (!ranksFit(a, t, o)) return no(a.up_or_down ? "not_one_apart" : "not_one_lower", { card: t, onto: o });
  return no(suitsFit(a, t, o) ? "spans_base" : `not_${a.build.replace("-", "_")}`, { card: t, onto: o });
}
function whyNoPair(e, t, s) {
  if (s === "f") return t[0] === "K" ? void 0 : no("needs_partner", { card: t });
  const n = cardAt(e, s) ?? "";
  const a = rankOf(t) + rankOf(n);
  return whyNotLifted(e, s, 1) ?? (a === 13 ? void 0 : no("wrong_sum", { card: t, partner: n, sum: a }));
}
var foundationsOf = (e, t) => e.foundations.filter((s) => s[0]?.[1] === t[1].toUpperCase()).sort((s, n) => s.length - n.length);
var returningPile = (e, t, s) => foundationsOf(e, t).find((n) => !whyNotPut(e, n[n.length - 1], s, 1));
function whyNoReturn(e, t, s) {
  const n = specOf(e);
  if (!n.foundation_returns) return n.standard.foundation_returns ? no("no_returns_by_house_rule") : no("no_returns", { game: n.title });
  const a = foundationsOf(e, t).at(-1)?.at(-1);
  if (!a) return no("empty_foundation", { suit: t[1].toUpperCase() });
  return returningPile(e, t, s) ? void 0 : whyNotPut(e, a, s, 1);
}
function mostCardsOnto(e, t) {
  const { move: s, space: n } = specOf(e);
  if (s !== "card") return Infinity;
  const a = n === "any" ? e.tableau.filter((o, r) => r !== t && o.cards.length === 0).length : 0;
  return (1 + e.cells.filter((o) => !o).length) * 2 ** a;
}
function makeMove(e, t) {
  const s = specOf(e);
  if (t === "draw") draw(e);
  else {
    const { from: n, to: a, count: o } = t;
    const r = n[0] === "f" ? (returningPile(e, n, a) ?? []).splice(-1) : lift(e, n, o);
    if (s.goal === "pairs") void (a === "f" || lift(e, a, 1));
    else if (a === "f") e.foundations[foundationFor(e, r[0])].push(e.lastHome = r[0]);
    else if (a[0] === "c") e.cells[indexOf(a)] = r[0];
    else (a === "w" ? e.waste : e.tableau[indexOf(a)].cards).push(...r);
  }
  for (const n of e.tableau) {
    while (s.goal === "runs" && endsInFinishedRun(n)) e.runs.push(liftFromPile(n, 13)[0]);
    if (s.reserve_fills_spaces && n.cards.length === 0 && e.reserve.length > 0) n.cards.push(...lift(e, "r1", 1));
  }
}
function draw(e) {
  const { draw: t } = specOf(e);
  if (e.stock.length === 0) [e.stock, e.waste, e.passes] = [e.waste, [], e.passes + 1];
  else if (t === "piles") for (const s of e.tableau) s.cards.push(...e.stock.splice(0, 1));
  else e.waste.push(...e.stock.splice(0, t));
}
function liftFromPile(e, t) {
  const s = e.cards.splice(-t);
  if (e.face_down > 0 && e.face_down === e.cards.length) e.face_down--;
  return s;
}
function lift(e, t, s) {
  if (t[0] === "t") return liftFromPile(e.tableau[indexOf(t)], s);
  const n = headOf(e, t, 1);
  if (t === "w") e.waste.pop();
  else if (t === "s") e.stock.shift();
  else if (t[0] === "r" && specOf(e).reserve_stacked) e.reserve.pop();
  else (t[0] === "r" ? e.reserve : t[0] === "c" ? e.cells : e.slots)[indexOf(t)] = null;
  return [n];
}
function legalMoves(e) {
  if (isWon(e)) return [];
  const t = specOf(e).goal === "pairs" ? pairs(e) : transfers(e);
  if (!whyNoDraw(e)) t.push("draw");
  return t;
}
function cardsInPlay(e) {
  const { goal: t, reserve_stacked: s } = specOf(e);
  const n = [];
  const a = (o, r) => r && n.push({ from: o, card: r });
  e.tableau.forEach(({ cards: o }, r) => a(`t${r + 1}`, o.at(-1)));
  e.slots.forEach((o, r) => o && coverOf(e, r) === void 0 && a(`p${r + 1}`, o));
  e.cells.forEach((o, r) => a(`c${r + 1}`, o));
  (s ? e.reserve.slice(-1) : e.reserve).forEach((o, r) => a(`r${r + 1}`, o));
  if (t === "pairs") a("s", e.stock[0]);
  if (t !== "waste") a("w", e.waste.at(-1));
  return n;
}
function addOntoPiles(e, t, s, n, a, o) {
  const r = specOf(t);
  for (let l = 0; l < t.tableau.length; l++) {
    const { cards: i } = t.tableau[l];
    if (l !== o && takes(r, n, i[i.length - 1]) && a <= mostCardsOnto(t, l)) e.push({ from: s, to: `t${l + 1}`, count: a });
  }
}
function addMovesOf(e, t, s, n) {
  const a = specOf(t);
  if (a.goal === "foundations" && foundationFor(t, n) >= 0) e.push({ from: s, to: "f", count: 1 });
  if (a.goal === "waste" && areNeighbours(a, n, t.waste[t.waste.length - 1])) e.push({ from: s, to: "w", count: 1 });
  if (s[0] !== "t") addOntoPiles(e, t, s, n, 1);
  t.cells.forEach((o, r) => o || e.push({ from: s, to: `c${r + 1}`, count: 1 }));
  return e;
}
var movesFromWaste = (e) => e.waste.length > 0 ? addMovesOf([], e, "w", e.waste[e.waste.length - 1]) : [];
function transfers(e) {
  const t = specOf(e);
  const s = [];
  for (const { from: a, card: o } of cardsInPlay(e)) addMovesOf(s, e, a, o);
  e.tableau.forEach(({ cards: a, face_down: o }, r) => {
    for (let l = a.length - 1; l >= o; l--) {
      addOntoPiles(s, e, `t${r + 1}`, a[l], a.length - l, r);
      if (l === 0 || !joins(t, a[l], a[l - 1])) break;
    }
  });
  const n = [];
  for (const a of t.foundation_returns ? e.foundations.map((o) => o.at(-1)) : []) if (a) addOntoPiles(n, e, `f${a[1].toLowerCase()}`, a, 1);
  return s.concat(t.decks > 1 ? [...new Map(n.map((a) => [notationOf(a), a])).values()] : n);
}
function pairs(e) {
  return cardsInPlay(e).flatMap(({ from: t, card: s }, n, a) => {
    const o = s[0] === "K" ? ["f"] : a.slice(n + 1).filter((r) => rankOf(s) + rankOf(r.card) === 13).map((r) => r.from);
    return o.map((r) => ({ from: t, to: r, count: 1 }));
  });
}
var unseenCount = (e) => sum(unseenParts(e).map(([, t, s]) => s - t));
function keyOf(e) {
  const { draw: t, max_passes: s } = specOf(e);
  const n = e.waste.join("") + (t === 1 && s === Infinity ? "" : "|") + e.stock.join("");
  return `${e.tableau.map(({ cards: a, face_down: o }) => o + a.join("")).sort()}|${[...e.cells].sort()}|${e.slots}|${e.reserve}|${n}`;
}
function after(e, t) {
  const s = copyState(e);
  makeMove(s, t);
  return s;
}
function* successors(e) {
  const { builds: t, has_waste: s } = specOf(e);
  const n = t && s && (e.passes > 1 || e.stock.length === 0);
  for (const a of legalMoves(e)) if (a !== "draw" || !n) yield after(e, a);
  if (!n) return;
  for (const a of draws(e)) for (const o of movesFromWaste(a)) yield after(a, o);
}
function* draws(e) {
  const t = copyState(e);
  for (const s = /* @__PURE__ */ new Set([e.waste.length]); specOf(e).has_waste && !whyNoDraw(t); s.add(t.waste.length)) {
    makeMove(t, "draw");
    if (s.has(t.waste.length)) return;
    yield t;
  }
}
function* deadEndSearch(e) {
  if (isWon(e)) return false;
  if (isBlocked(e, [e.waste.slice(-1), ...Array.from(draws(e), ({ waste: o }) => o.slice(-1))].flat())) return true;
  const [t, s] = [unseenCount(e), specOf(e).max_passes < Infinity];
  const n = /* @__PURE__ */ new Map([[keyOf(e), e.passes]]);
  const a = [[e]];
  for (let o; o = a.findLast((r) => r?.length > 0)?.pop(); yield) {
    for (const r of successors(o)) {
      if (isWon(r) || unseenCount(r) < t) return false;
      const [l, i] = [keyOf(r), s ? r.passes : 0];
      if ((n.get(l) ?? Infinity) <= i) continue;
      n.set(l, i);
      (a[cardsHome(r)] ??= []).push(r);
    }
  }
  return true;
}
function describeMove(e, t) {
  const s = (d, f = {}) => ({ code: `move.${d}`, args: f });
  const { draw: n, goal: a } = specOf(e);
  if (t === "draw") return s(n === "piles" ? "deal" : e.stock.length > 0 ? "draw" : "recycle");
  const { from: o, to: r, count: l } = t;
  const i = o[0] === "f" ? String(returningPile(e, o, r)?.at(-1)) : headOf(e, o, l);
  if (r === "f") return s(a === "pairs" ? "alone" : "to_foundation", { card: i });
  const c = cardAt(e, r);
  if (a === "pairs") return s("pair", { card: i, partner: String(c) });
  if (r[0] === "c") return s("to_cell", { card: i });
  const u = o[0] === "f" ? "return_" : l > 1 ? "group_" : "";
  return s(u + (c ? "onto" : "to_space"), { card: i, ...c && { onto: c }, ...l > 1 && { count: l - 1 } });
}
function explainRules(e) {
  const { goal: t, builds: s, draw: n, max_passes: a } = e;
  const [o, r] = [e.build !== "none", e.stock > 0 && n !== "piles"];
  const l = [t === "runs" ? [true, "goal.runs", 4 * e.decks] : [true, `goal.${t}${e.foundation_start === "dealt" ? "_from_base" : ""}`], [s, `build.${e.build}`], [o && e.up_or_down, "up_or_down"], [t === "waste" || o && e.wrap, e.wrap ? "wrap" : "no_wrap"], [o, `move.${e.move}`], [s, `space.${e.space}`], [e.free_cells, "cells", e.free_cells], [e.reserve, e.reserve_stacked ? "reserve.stacked" : "reserve.open"], [e.reserve_fills_spaces, "reserve.fills_spaces"], [n === "piles", e.deal_over_spaces ? "deal" : "deal.not_over_spaces"], [r, "draw", Number(n)], [r && t !== "waste", s ? "waste_in_play" : "stock_in_play"], a === Infinity ? [r, "passes.unlimited"] : [r, "passes", a], [t === "foundations", e.foundation_returns ? "returns" : "no_returns"]];
  return l.filter(([i]) => i).map(([, i, c]) => ({ code: `rule.${i}`, args: { ...c !== void 0 && { count: c } } }));
}
var data2 = { "card": "the {rank:rank} of {suit:suit}", "rank.A": "ace", "rank.2": "2", "rank.3": "3", "rank.4": "4", "rank.5": "5", "rank.6": "6", "rank.7": "7", "rank.8": "8", "rank.9": "9", "rank.T": "10", "rank.J": "jack", "rank.Q": "queen", "rank.K": "king", "suit.C": "clubs", "suit.D": "diamonds", "suit.H": "hearts", "suit.S": "spades", "area.t": "a tableau pile", "area.c": "a free cell", "area.p": "a slot", "area.r": "the reserve", "area.w": "the waste", "area.s": "the stock", "area.f": "a foundation", "illegal.won": "the game is already won", "illegal.malformed": "the notation has no such move", "illegal.group_not_between_piles": "several cards move together only between tableau piles", "illegal.same_place": "a move needs two different places", "illegal.no_such_move": "{game} has no move from {from:area} to {to:area}", "illegal.no_stock": "this game has no stock to draw from", "illegal.empty_stock": "the stock is empty", "illegal.empty_waste": "the waste is empty", "illegal.empty_stock_and_waste": "the stock and the waste are both empty", "illegal.only_one_pass": "the stock is empty, and {game} has only one pass", "illegal.last_pass": { "one": "the stock is empty, and the rules allow only {count} pass through it", "other": "the stock is empty, and the rules allow only {count} passes through it" }, "illegal.deal_over_space": "the stock cannot deal while pile {pile} is empty: move a card there first", "illegal.no_such_pile": "there is no pile {pile}: this game has {count}", "illegal.no_such_cell": "there is no cell {cell}: this game has {count}", "illegal.no_such_slot": "there is no slot {slot}: this game has {count}", "illegal.empty_pile": "pile {pile} is empty", "illegal.empty_cell": "cell {cell} is empty", "illegal.empty_slot": "slot {slot} is empty", "illegal.empty_reserve": "the reserve has no card at r{place}", "illegal.empty_foundation": "no foundation holds {suit:suit}", "illegal.covered_slot": "slot {slot} is still covered by the card in slot {cover}", "illegal.full_cell": "cell {cell} already holds {card:card}", "illegal.too_few_face_up": "{count} cards cannot move from pile {pile}, which has only {face_up} face up", "illegal.not_a_run": "{lower:card} and {upper:card} cannot move together: {build:run}", "illegal.not_a_suit_run": "the top {count} cards of pile {pile} cannot move together: a run goes down in one suit", "illegal.too_little_room": "{count} cards cannot move together: the empty cells and piles can carry only {most}", "illegal.no_building": "{card:card} cannot go on {onto:card}: nothing is built on the piles", "illegal.not_one_lower": "{card:card} cannot go on {onto:card}: piles build down, one rank at a time", "illegal.not_one_apart": "{card:card} cannot go on {onto:card}: it must be one rank above or below", "illegal.not_other_colour": "{card:card} cannot go on {onto:card}: colours must alternate", "illegal.not_same_colour": "{card:card} cannot go on {onto:card}: it must be of the same colour", "illegal.not_same_suit": "{card:card} cannot go on {onto:card}: it must be of the same suit", "illegal.spans_base": "{card:card} cannot go on {onto:card}: one is of the foundations' first rank, and the other of their last", "illegal.space_needs_king": "{card:card} cannot fill an empty pile: only a king can", "illegal.space_stays_empty": "{card:card} cannot fill an empty pile: no card can", "illegal.foundation_not_ready": "{card:card} cannot go to a foundation until one shows {needs:card}", "illegal.no_returns": "in {game} nothing comes back from the foundations", "illegal.no_returns_by_house_rule": "under these house rules nothing comes back from the foundations", "illegal.needs_partner": "{card:card} needs a partner: only a king goes alone", "illegal.wrong_sum": "{card:card} and {partner:card} add up to {sum}, not 13", "run.other-colour": "a run goes down in alternating colours", "run.same-colour": "a run goes down in one colour", "run.same-suit": "a run goes down in one suit", "run.any-suit": "a run goes down one rank at a time", "run.none": "this game has no runs", "move.draw": "a draw from the stock", "move.deal": "a deal from the stock", "move.recycle": "turning the waste back", "move.onto": "{card:card} onto {onto:card}", "move.to_space": "{card:card} to an empty pile", "move.group_onto": { "one": "{card:card} with the card on it onto {onto:card}", "other": "{card:card} with the {count} cards on it onto {onto:card}" }, "move.group_to_space": { "one": "{card:card} with the card on it to an empty pile", "other": "{card:card} with the {count} cards on it to an empty pile" }, "move.return_onto": "{card:card} from its foundation onto {onto:card}", "move.return_to_space": "{card:card} from its foundation to an empty pile", "move.to_foundation": "{card:card} to its foundation", "move.to_cell": "{card:card} to a free cell", "move.pair": "{card:card} with {partner:card}", "move.alone": "{card:card} by itself" };
var moves_default = data2;
var data3 = { "rule.goal.foundations": "To win, send every card to the foundations, by suit from the ace up to the king.", "rule.goal.foundations_from_base": "To win, send every card to the foundations, by suit. Each starts at the rank of the card that was dealt there, and goes up, with the ace after the king. The last rank does not go on the first, on the piles either.", "rule.goal.runs": "A run from king to ace in one suit leaves the table. To win, make all {count} of them.", "rule.goal.waste": "Play an uncovered card onto the waste if it is one rank above or below the card there. To win, clear the table.", "rule.goal.pairs": "Remove two uncovered cards that add up to 13, or a king alone. The ace counts 1, the jack 11 and the queen 12. To win, clear the table.", "rule.build.other-colour": "On the piles, a card goes on one of the other colour that is one rank higher.", "rule.build.same-colour": "On the piles, a card goes on one of its own colour that is one rank higher.", "rule.build.same-suit": "On the piles, a card goes on one of its own suit that is one rank higher.", "rule.build.any-suit": "On the piles, a card goes on any that is one rank higher.", "rule.build.none": "No card may go on another in the piles.", "rule.up_or_down": "The card beneath may also be one rank lower.", "rule.wrap": "King and ace are one rank apart.", "rule.no_wrap": "King and ace are not neighbours.", "rule.move.card": "Cards move one at a time. A run may move as one if there is room to carry it card by card.", "rule.move.run": "A run moves together, and so does any top part of it.", "rule.move.suit-run": "Only a run in one suit moves together.", "rule.move.any": "Any face-up card may move, with all that lies on it.", "rule.space.any": "Any card may fill an empty pile.", "rule.space.king": "Only a king may fill an empty pile.", "rule.space.none": "An empty pile stays empty.", "rule.cells": { "one": "The free cell holds one card.", "other": "Each of the {count} free cells holds one card." }, "rule.reserve.open": "Every card of the reserve can be played. Nothing goes back to it.", "rule.reserve.stacked": "The top card of the reserve can be played. Nothing goes back to it.", "rule.reserve.fills_spaces": "While it lasts, the reserve fills an empty pile by itself.", "rule.draw": { "one": "The stock turns one card at a time onto the waste.", "other": "The stock turns {count} cards at a time onto the waste." }, "rule.waste_in_play": "The top card of the waste can be played.", "rule.stock_in_play": "The top cards of the stock and the waste can be used too.", "rule.passes": { "one": "You may go through the stock once.", "other": "You may go through the stock {count} times." }, "rule.passes.unlimited": "You may go through the stock as often as you like.", "rule.deal": "The stock deals a card onto each pile, empty or not.", "rule.deal.not_over_spaces": "The stock deals a card onto each pile, but not while one is empty.", "rule.returns": "A card may come back from a foundation.", "rule.no_returns": "No card comes back from a foundation." };
var rules_default = data3;
var plurals = /* @__PURE__ */ new Map();
function format({ code: e, args: t }, s, n) {
  let a = s.find((r) => Object.hasOwn(r, e))?.[e] ?? e;
  if (typeof a !== "string") {
    if (!plurals.has(n)) plurals.set(n, new Intl.PluralRules(n));
    a = a[plurals.get(n)?.select(Number(t.count)) ?? "other"] ?? a.other;
  }
  function o(r, l) {
    if (Array.isArray(r)) {
      const c = new Intl.ListFormat(n === "en" ? "en-GB" : n, { type: l === "or" ? "disjunction" : "conjunction" });
      return c.format(r.map((u) => o(u, l === "or" ? "" : l)));
    }
    if (typeof r === "object") return format(r, s, n);
    const i = String(r);
    if (!l) return i;
    return format(l === "card" ? { code: l, args: { rank: i[0], suit: i[1] } } : { code: `${l}.${i}`, args: {} }, s, n);
  }
  return a.replace(/\{(\w+):?(\w*)\}/g, (r, l, i) => o(t[l], i));
}
function formatMessage(e, t = {}, s = "en") {
  checkText("message.code", e?.code);
  checkObject("message.args", e.args);
  checkObject("catalogue", t);
  return format(e, [t, moves_default, rules_default], Object.hasOwn(t, e.code) ? s : "en");
}
function tableFor(e) {
  const [t, s] = ["building on the piles", () => false];
  return { max_passes: ["stock", e.stock, whole(1, 99), (n) => n > e.max_passes], foundation_returns: ["foundations", e.goal === "foundations", flag, Boolean], free_cells: ["cells", e.free_cells, whole(e.cells_filled, 8), (n) => n > e.free_cells], space: [t, e.builds, oneOf(SPACES), (n) => SPACES.indexOf(n) < SPACES.indexOf(e.space)], draw: ["waste to build from", e.builds && e.has_waste, whole(1, 13), s], deal_over_spaces: ["stock that deals onto the piles", e.draw === "piles", flag, Boolean], wrap: ["play by neighbouring ranks", e.goal !== "pairs", flag, Boolean], build: [t, e.builds, oneOf(BUILDS), (n) => n === "any-suit" || e.build === "none" || n === "same-colour" && e.build === "same-suit"], up_or_down: [t, e.builds, flag, Boolean], move: [t, e.builds, oneOf(MOVES), (n) => n === "any" || n === "run" && e.move !== "any"], reserve_fills_spaces: ["stacked reserve", e.reserve_stacked && e.builds, flag, s] };
}
function readHouseRules(e, t) {
  const s = tableFor(e);
  checkOptions("house_rules", t, Object.keys(s));
  return Object.fromEntries(Object.entries(s).flatMap(([n, [a, o, r]]) => {
    const l = n;
    if (t[l] === void 0) return [];
    insist(o, `${n} is no rule of ${e.game}, which has no ${a}: leave it out`);
    const i = r(n, t[l]);
    return i === e[l] || l === "max_passes" && !e.recycles ? [] : [[n, i]];
  }));
}
function withoutLooser(e, t) {
  const s = tableFor(e);
  return Object.fromEntries(Object.entries(t).filter(([n, a]) => !s[n][3](a)));
}
function isOpening(e) {
  const t = specOf(e);
  const s = e.tableau.every(({ cards: o, face_down: r }, l) => o.length === t.piles[l] && r === t.face_down[l]);
  const n = t.order.length + t.slots.length + t.cells_filled + t.reserve;
  const a = e.passes <= 1 && e.stock.length === t.stock && e.waste.length === (t.waste_start ? 1 : 0);
  return s && a && cardsOnTable(e) === n && e.cells.every((o, r) => Boolean(o) === r < t.cells_filled);
}
function compareWithDeck(e) {
  const t = freshDeck(specOf(e));
  const s = [];
  const n = e.runs.map((a) => suitUpTo(a[1], 13));
  for (const a of [...e.tableau.map((o) => o.cards), e.slots, e.waste, e.stock, e.cells, e.reserve, ...e.foundations, ...n].flat()) {
    if (!a) continue;
    const o = t.indexOf(a);
    if (o >= 0) t.splice(o, 1);
    else s.push(a);
  }
  return { missing: t, doubled: s };
}
function runsGone(e, t) {
  const { missing: s } = compareWithDeck({ ...e, runs: [] });
  const n = [...SUITS].map((a) => s.filter((o) => o[1] === a).length);
  return range(t).map(() => {
    const a = n.indexOf(Math.max(...n));
    n[a] -= 13;
    return `K${SUITS[a]}`;
  });
}
function validate(e) {
  const t = specOf(e);
  checkSizes(e);
  checkCards(e);
  insist(e.passes <= t.max_passes, `the layout is on pass ${e.passes}, but max_passes is ${t.max_passes}: allow more passes`);
  const s = t.draw !== "piles" || e.stock.length === 0 || (t.stock - e.stock.length) % t.piles.length === 0;
  insist(s, `the layout's stock has ${e.stock.length} cards, but it deals them ${t.piles.length} at a time`);
  e.slots.forEach((o, r) => insist(o || coverOf(e, r) === void 0, `slot ${r + 1} of the layout is empty, though a card still covers it`));
  const n = t.draw !== "piles" && t.piles.every((o, r) => o === t.face_down[r] + 1);
  const a = t.move === "any" || t.wrap || t.up_or_down;
  for (const [o, r] of e.tableau.entries()) {
    const l = `the layout's pile ${o + 1}`;
    insist(!n || breakIn(t, r.cards.slice(r.face_down), fits) < 0, `the face-up cards of ${l} are no run: fix its cards or its face_down`);
    const i = t.goal === "runs" && (a ? endsInFinishedRun(r) : r.cards.some((c, u) => endsInFinishedRun(r, u + 1)));
    insist(!i, `${l} holds a finished run, which leaves by itself: count it in runs_removed`);
    insist(r.cards.length > 0 || !t.reserve_fills_spaces || e.reserve.length === 0, `${l} is empty, but the reserve fills it by itself: move the reserve's top card there`);
  }
}
function checkSizes(e) {
  const t = specOf(e);
  const { piles: s, slots: n, stock: a, reserve: o, goal: r } = t;
  const l = [["tableau piles", e.tableau.length, s.length, s.length], ["slots", e.slots.length, n.length, n.length], ["places in the reserve", e.reserve.length, t.reserve_stacked ? 0 : o, o], ["cards in the stock", e.stock.length, 0, a], ["cards in the waste", e.waste.length, r === "waste" ? 1 : 0, r === "waste" ? 52 * t.decks : a - e.stock.length], ["cards on foundations", cardsHome(e), 0, r === "foundations" ? Infinity : 0], ["cards face down in a pile", Math.max(0, ...e.tableau.map((i) => i.face_down)), 0, Math.max(0, ...t.face_down)], ["cards face down", cardsFaceDown(e), 0, sum(t.face_down)]];
  for (const [i, c, u, d] of l) {
    insist(c >= u && c <= d, `the layout has ${c} ${i}, but ${e.game} ${e.variant} has ${u === d ? d : `${u} to ${d}`}`);
  }
}
function checkCards(e) {
  const { missing: t, doubled: s } = compareWithDeck(e);
  const n = (r) => t.filter((l) => rankOf(l) === r).length;
  const a = specOf(e).goal === "pairs" ? t.filter((r) => r[0] !== "K" && n(rankOf(r)) > n(13 - rankOf(r))) : t;
  const o = [a.length > 0 && `missing: ${a.join(" ")}`, s.length > 0 && `too often: ${s.join(" ")}`].filter(Boolean);
  insist(o.length === 0, `the layout's cards are not the deck of ${e.game} ${e.variant} (${o.join("; ")})`);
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
var readCards = (e, t, s) => readList(e, t, s).map((n, a) => readCard(`${e}[${a}]`, n));
var readPlaces = (e, t, s) => readList(e, t, s).map((n, a) => n === null ? null : readCard(`${e}[${a}]`, n));
function readPile(e, t) {
  const s = `layout.tableau[${t}]`;
  checkObject(s, e);
  const [n, a] = [readCards(`${s}.cards`, e.cards), e.face_down ?? 0];
  checkWhole(`${s}.face_down`, a, 0, Math.max(n.length - 1, 0));
  return { cards: n, face_down: a };
}
function readFoundations(e, { decks: t, foundation_start: s }, n) {
  const a = readList("layout.foundations", n.foundations, 4 * t);
  const o = a.map((i) => Array.isArray(i) ? i.at(-1) : i).map((i, c) => i === void 0 ? i : readCard(`layout.foundations[${c}]`, i));
  const r = s === "dealt" && o.length === 1 && cardsOnTable(e) + e.stock.length + e.waste.length === 52 * t - 1;
  const l = n.base_rank ?? (s !== "dealt" ? "A" : r ? o[0]?.[0] : void 0);
  check(typeof l === "string" && (s === "dealt" ? /^[A2-9TJQK]$/ : /^A$/).test(l), "layout.base_rank", "the rank at which the foundations start", l);
  e.base_rank = l;
  e.foundations = range(4 * t).map((i) => o[i] ? suitUpTo(o[i][1], heightOf(o[i], l), l) : []);
}
function readState(e, t, s, n) {
  const a = variantOf(e, t);
  const { game: o, goal: r } = a;
  checkObject("layout", s);
  for (const [m, _] of Object.entries({ game: o, variant: t })) {
    insist((s[m] ?? _) === _, `the layout's ${m} is ${shown(s[m])}, but ${shown(_)} was asked for`);
  }
  const l = readHouseRules(a, { ...s.house_rules, ...setRules(n) });
  const i = l.free_cells ?? a.free_cells;
  const c = readPlaces("layout.cells", s.cells, Math.max(a.free_cells, i, s.house_rules?.free_cells ?? 0));
  insist(!c.slice(i).some(Boolean), `the layout has a card past cell ${i}, but free_cells is ${i}: allow more cells`);
  const [u, d] = [s.stock_passes ?? s.passes ?? 0, r === "runs" ? 4 * a.decks : 0];
  checkWhole("layout.stock_passes", u, 0, a.recycles ? 1e6 : a.max_passes);
  const f = { game: o, variant: t, ...typeof e === "object" && { rules: JSON.parse(JSON.stringify(e)) }, house_rules: l, tableau: readList("layout.tableau", s.tableau).map(readPile), slots: readPlaces("layout.slots", s.slots), waste: readCards("layout.waste", s.waste, a.has_waste ? MAX_CARDS : 0), stock: readCards("layout.stock", s.stock), cells: range(i).map((m) => c[m] ?? null), reserve: (a.reserve_stacked ? readCards : readPlaces)("layout.reserve", s.reserve, a.reserve), foundations: [], base_rank: "A", runs: readCards("layout.runs", s.runs, d), lastHome: s.lastHome ? readCard("layout.lastHome", s.lastHome) : "", passes: Math.max(u, a.stock > 0 ? 1 : 0) };
  readFoundations(f, a, s);
  if (s.runs_removed !== void 0) {
    checkWhole("layout.runs_removed", s.runs_removed, 0, d);
    f.runs = runsGone(f, s.runs_removed);
  }
  validate(f);
  const { max_passes: p } = specOf(f);
  const h = u === 0 && p > 1 && p < Infinity && !isOpening(f);
  insist(!h, `the game is in progress and has ${p} passes, but the layout does not say which it is on: give stock_passes`);
  return f;
}
function setRules(e) {
  checkObject("house_rules", e);
  return Object.fromEntries(Object.entries(e).filter(([, t]) => t !== void 0));
}
function foundationTops(e) {
  const t = [...e.foundations].sort((n, a) => a.length - n.length).flatMap((n) => n.slice(-1));
  const s = [...SUITS].map((n) => t.filter((a) => a[1] === n));
  return [0, 1].flatMap((n) => s.flatMap((a) => a[n] ?? []));
}
function positionOf(e) {
  const t = specOf(e);
  const { tableau: s, slots: n, stock: a, waste: o, cells: r, reserve: l, base_rank: i } = copyState(e);
  return { game: e.game, variant: e.variant, house_rules: { ...e.house_rules }, stock_passes: e.passes, ...n.length > 0 ? { slots: n } : { tableau: s }, stock: a, ...t.has_waste && { waste: o }, ...t.standard.free_cells > 0 && { cells: r }, ...t.reserve > 0 && { reserve: l }, ...t.goal === "foundations" && { foundations: foundationTops(e) }, ...t.foundation_start === "dealt" && { base_rank: i }, ...t.goal === "runs" && { runs_removed: e.runs.length } };
}
function viewOf(e) {
  const t = copyState(e);
  const s = unseenParts(t).flatMap(([n, a, o]) => n.splice(a, o - a, ...Array(o - a).fill("??")));
  return { ...positionOf(t), unseen: s.sort((n, a) => rankOf(n) - rankOf(a) || SUITS.indexOf(n[1]) - SUITS.indexOf(a[1])) };
}
var DECK = [...SUITS].flatMap((e) => suitUpTo(e, 13));
function safeMoves(e) {
  if (isWon(e)) return [];
  return cardsInPlay(e).filter(({ from: t, card: s }) => isSafe(e, t, s)).map(({ from: t }) => writeMove(t, "f"));
}
function isSafe(e, t, s) {
  const n = specOf(e);
  if (n.goal === "pairs") return s[0] === "K";
  if (n.goal !== "foundations" || foundationFor(e, s) < 0) return false;
  if (t === "w" && n.draw !== 1) return false;
  const [a, o] = [n.draw === "piles" && e.stock.length > 0, n.reserve_fills_spaces && e.reserve.length > 0];
  if (o || a && (!n.deal_over_spaces || n.move === "any")) return false;
  function r(d) {
    const f = e.foundations.filter((p) => p[0]?.[1] === d).map((p) => p.length);
    return f.length < n.decks ? 0 : Math.min(...f);
  }
  if (r(s[1]) < heightOf(s, e.base_rank) - 1) return false;
  const l = n.build === "other-colour" && !n.wrap && !n.up_or_down && e.base_rank === "A" && n.move !== "any" && !a;
  if (l && [...SUITS].every((d) => r(d) >= rankOf(s) - (isRed(d) === isRed(s[1]) ? 3 : 2))) return true;
  const i = (d) => [...d].every((f) => heightOf(f, e.base_rank) <= r(f[1]));
  const c = (d) => DECK.filter((f) => fits(n, f, d));
  const u = new Set(c(s));
  if (!i(u)) return false;
  if (!n.foundation_returns || l && canComeBack(e, t)) return true;
  for (const d of u) for (const f of c(d)) u.add(f);
  return i(u);
}
function canComeBack(e, t) {
  if (t[0] !== "t") return false;
  const { cards: s, face_down: n } = e.tableau[indexOf(t)];
  const a = s.length - 1;
  return (a === 0 || a > n) && takes(specOf(e), s[a], s[a - 1]);
}
function openingTally(e) {
  const { score: t } = specOf(e);
  return t && isOpening(e) ? { points: t.start ?? 0, streak: 0 } : null;
}
var countsOf = (e) => ({ hidden: cardsFaceDown(e), left: cardsOnTable(e), passes: e.passes, runs: e.runs.length, peaks: specOf(e).slots.filter(({ row: t }, s) => t === 0 && e.slots[s]).length });
function makeScoredMove(e, t, { points: s, streak: n }) {
  const [a, o] = [specOf(e), countsOf(e)];
  makeMove(e, t);
  const [r, l] = [countsOf(e), a.score ?? {}];
  const i = (c, u) => s += (l[c] ?? 0) * Number(u);
  i("move", 1);
  i("turn_up", o.hidden - r.hidden);
  i("run", r.runs - o.runs);
  i("peak", o.peaks - r.peaks);
  if (t === "draw") {
    n = 0;
    i("draw", r.passes === o.passes);
    i("recycle", r.passes > o.passes && o.passes > (l.free_recycles ?? 0));
  } else if (a.builds) {
    i("to_foundation", t.to === "f");
    i("waste_to_pile", t.from === "w" && t.to[0] === "t");
    i("from_foundation", t.from[0] === "f");
  } else {
    i("cleared", o.left - r.left);
    for (let c = o.left; c > r.left; c--) i("streak", ++n);
  }
  if (isWon(e)) {
    i("win", 1);
    i("stock_left", e.stock.length);
  }
  return { points: Math.max(s, l.floor ?? -Infinity), streak: n };
}
var scoresOf = (e, t) => ({ ...t && { standard: t.points }, ...specOf(e).vegas && { vegas: 5 * cardsHome(e) - 13 * e.foundations.length } });
var SAVE_FORMAT = 1;
var Game = class x {
  constructor(t, s, n, a = {}) {
    const o = readState(t, s, n, a ?? {});
    this.game = o.game;
    this.variant = s;
    if (o.rules) this.rules = o.rules;
    this.house_rules = o.house_rules;
    this.tableau = o.tableau;
    this.slots = o.slots;
    this.waste = o.waste;
    this.stock = o.stock;
    this.cells = o.cells;
    this.reserve = o.reserve;
    this.foundations = o.foundations;
    this.base_rank = o.base_rank;
    this.runs = o.runs;
    this.lastHome = o.lastHome;
    this.passes = o.passes;
    this.start = copyBoard(o);
    this.history = [];
    this.tally = openingTally(o);
  }
  static restore(t) {
    const s = typeof t === "string" ? parseSaved(t) : t;
    checkObject("the saved game", s);
    const n = () => new x(s.rules ?? s.game, s.variant, s);
    if (s.format === void 0 && s.history === void 0) return n();
    insist((s.format ?? SAVE_FORMAT) === SAVE_FORMAT, `the saved game has format ${shown(s.format)}, but this reads ${SAVE_FORMAT}: get a newer fairdeal`);
    checkObject("the saved game's start", s.start);
    checkTexts("the saved game's history", s.history);
    const a = new x(s.rules ?? s.game, s.variant, s.start, s.house_rules);
    const { illegal: o } = a.replay(s.history);
    insist(!o, `the saved game is damaged: the move at index ${o?.index} of its history is illegal, since ${o?.reason}`);
    insist(JSON.stringify(a.position) === JSON.stringify(n().position), "the saved game is damaged: its history does not lead to its cards");
    return a;
  }
  toJSON() {
    return { format: SAVE_FORMAT, ...this };
  }
  clone() {
    return Object.assign(Object.create(x.prototype), this, copyBoard(this), { start: copyBoard(this.start), history: [...this.history] });
  }
  get won() {
    return isWon(this);
  }
  get position() {
    return positionOf(this);
  }
  get view() {
    return viewOf(this);
  }
  get spec() {
    return specOf(this);
  }
  get scores() {
    return scoresOf(this, this.tally);
  }
  isFree(t) {
    insist(this.slots.length > 0, `${this.game} has no slots`);
    checkWhole("slot", t, 0, this.slots.length - 1);
    return coverOf(this, t) === void 0;
  }
  legalMoves() {
    return legalMoves(this).map(notationOf);
  }
  safeMoves() {
    return safeMoves(this);
  }
  describe(t) {
    const s = parseMove(t);
    return refusalOf(this, s) ? notationOf(s) : formatMessage(describeMove(this, s));
  }
  messageFor(t) {
    const s = parseMove(t);
    return refusalOf(this, s) ?? describeMove(this, s);
  }
  explain() {
    return explainRules(specOf(this));
  }
  deadEndSearch() {
    return deadEndSearch(this.clone());
  }
  play(t) {
    const s = parseMove(t);
    const n = refusalOf(this, s);
    if (n) throw Object.assign(new Error(formatMessage(n)), n);
    if (this.tally) this.tally = makeScoredMove(this, s, this.tally);
    else makeMove(this, s);
    this.history.push(notationOf(s));
  }
  undo() {
    const t = this.history.splice(0);
    const s = t.pop();
    if (s === void 0) return null;
    Object.assign(this, copyBoard(this.start));
    this.tally = openingTally(this);
    for (const n of t) x.prototype.play.call(this, n);
    return s;
  }
  replay(t) {
    checkTexts("moves", t);
    const s = t.map(parseMove);
    let n;
    for (let l = 0; l < s.length && !n; l++) {
      const i = refusalOf(this, s[l]);
      if (i) n = { index: l, move: t[l], reason: formatMessage(i), ...i };
      else this.play(t[l]);
    }
    const a = s.slice(0, n?.index);
    const { scores: o, position: r } = this;
    return { result: n ? "illegal" : this.won ? "won" : "incomplete", moves_played: a.length, stock_passes: this.passes, uses_foundation_return: a.some((l) => l !== "draw" && l.from[0] === "f"), illegal: n, house_rules: { ...this.house_rules }, ...specOf(this).goal === "foundations" && { cards_home: cardsHome(this) }, ...Object.keys(o).length > 0 && { scores: o }, position: r };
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
  const { game: n, variant: a, cutover: o, count: r, file: l } = e;
  const { difficulty: i, house_rules: c = {} } = s;
  const u = LEVELS.indexOf(i ?? "any");
  check(u >= 0, "difficulty", `one of ${LEVELS.join(", ")}`, i);
  const d = variantOf(e.rules ?? n, a);
  const f = withoutLooser(d, readHouseRules(d, c));
  check(isBytes(t), "ratings", "a Uint8Array", t);
  insist(RATINGS_HEADER.every((k, y) => k === t[y]), "ratings is no ratings file of format 1: fetch it again, or get a newer fairdeal.js");
  insist(t.length === RECORD_BYTES * (r + 1), `ratings has ${t.length} bytes, which does not suit ${r} deals: give the library's own`);
  if (!i && Object.keys(f).length === 0) return e;
  const { max_passes: p = Infinity, free_cells: h = Infinity, foundation_returns: m = true, ..._ } = f;
  const [v] = Object.keys(_);
  insist(!v, `the ratings do not say which deals can be won under that rule of ${v}: leave it out, or ask the coach for a deal`, "empty_selection");
  const g = (k) => t[k] <= p && t[k + 1] <= h;
  const $ = range(r).filter((k) => {
    const y = RECORD_BYTES * (k + 1);
    const O = t[y + 3];
    const A = m ? 0 : O;
    const M = g(y + 4) && !(A & PROOF_RETURNS);
    const j = O & HAS_STRICT_PROOF && g(y + 6) && !(A & STRICT_PROOF_RETURNS);
    return (u === 0 || t[y + 2] === u) && (M || j);
  });
  insist($.length > 0, "no deal of the library fits that choice: choose another level, or looser rules", "empty_selection");
  const S = new Uint8Array(SEED_BYTES * $.length);
  for (const [k, y] of $.entries()) S.set(l.subarray(SEED_BYTES * y, SEED_BYTES * (y + 1)), SEED_BYTES * k);
  return { game: n, variant: a, ...e.rules && { rules: e.rules }, cutover: o, schedule: "sequential", count: $.length, file: S };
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
  const { days: n, ramp: a, house_rules: o } = checkPlan(t);
  check(isBytes(s), "ratings", "the library's ratings file, from which its plan chooses", s);
  const r = /* @__PURE__ */ new Set();
  function* l(d) {
    const f = { difficulty: d, house_rules: o };
    const { count: p, file: h } = selectionOf({ ...e, schedule: "sequential" }, s, f);
    for (const m of range(p).map((_) => seedAt(h, _))) if (!r.has(m)) yield m;
  }
  const i = new Map(["any", ...TRACKS.slice(1)].map((d) => [d, l(d)]));
  const c = (new Date(e.cutover).getUTCDay() + 6) % 7;
  const u = [];
  for (const [d, f] of TRACKS.entries()) {
    for (const p of range(n)) {
      const h = d > 0 ? f : a?.[(c + p) % 7] ?? "any";
      const m = i.get(h)?.next().value;
      insist(m, `the library has too few deals that are ${h} for its plan`);
      r.add(u[p * TRACKS.length + d] = String(m));
    }
  }
  return u;
}
var HASH = /^[0-9a-f]{64}$/;
var leafHash = (e) => sha256Bytes([0, ...utf8.encode(e)]);
var nodeHash = (e, t) => sha256Bytes([1, ...e, ...t]);
function leafStart({ game: e, variant: t, cutover: s, plan: n }, a, o) {
  const r = dateOf(dayOf("library.cutover", s) + (n ? Math.floor(a / TRACKS.length) : a));
  return n ? `fairdeal/sealed/2:${e}-${t}:${r}:${TRACKS[a % TRACKS.length]}:${o}:` : `fairdeal/sealed/1:${e}-${t}:${r}:${o}:`;
}
function placeOf(e, t, s) {
  const { game: n, variant: a, cutover: o, count: r, plan: l } = e;
  const i = s === "any" ? 0 : TRACKS.indexOf(s, 1);
  check(i >= 0, "difficulty", `one of any, ${TRACKS.slice(1).join(", ")}`, s);
  const c = (f) => dailyIndex(n, a, t, { cutover: o, count: f, schedule: "sequential" });
  if (!l) {
    insist(i === 0, "the library has no plan, so only its plain daily is sealed: leave out the difficulty");
    return { count: r, index: c(r) };
  }
  const { days: u } = checkPlan(l);
  const d = c(2 ** 32) < u ? c(u) : c(u - u % 7 || u);
  return { count: u * TRACKS.length, index: d * TRACKS.length + i };
}
function checkSeal(e, t, s, n, a) {
  checkObject("library", e);
  checkObject("sealed", n);
  const { root: o } = e;
  const { leaf: r, path: l } = n;
  checkText("sealed.leaf", r);
  checkTexts("sealed.path", l);
  const { count: i, index: c } = placeOf(e, t, a ?? "any");
  insist(n.root === o && n.count === i, "the seal's root or count is not the library's");
  check(n.index === c, "sealed.index", `${c} on ${t}`, n.index);
  const u = leafStart(e, c, parseCode(s));
  insist(r.startsWith(u) && HASH.test(r.slice(u.length)), `the leaf is not ${u} and a nonce`);
  const d = [...l];
  let f = leafHash(r);
  for (let p = c, h = i - 1; h > 0; p >>>= 1, h >>>= 1) {
    if (p === h && p % 2 === 0) continue;
    const m = d.shift() ?? "";
    insist(HASH.test(m), "the path lacks a hash of 64 hex digits");
    const _ = range(32).map((v) => parseInt(m.slice(2 * v, 2 * v + 2), 16));
    f = p % 2 === 0 ? nodeHash(f, _) : nodeHash(_, f);
  }
  insist(d.length === 0 && toHex(f) === o, "the path does not lead from the leaf to the root");
}
function checkLabel(e, t) {
  checkLoaded(e);
  const { label: s, candidates: n, count: a, file: o, root: r } = e;
  check(s && typeof s === "string", "library.label", "the label, which is out once the library is over", s);
  checkWhole("library.candidates", n, a, 2 ** 32);
  let l = 0;
  const i = range(a).map((d) => {
    const f = seedAt(o, d);
    do
      insist(l < n, `deal ${d}, ${f}, is not among the label's candidates, in their order`);
    while (seedOf(`${s}:${l++}`) !== f);
    return f;
  });
  const c = e.plan ? plannedCodes(e, e.plan, t) : i;
  let u = c.map((d, f) => leafHash(leafStart(e, f, d) + hmacHex(s, String(f))));
  while (u.length > 1) u = u.flatMap((d, f) => f % 2 === 1 ? [] : [u[f + 1] ? nodeHash(d, u[f + 1]) : d]);
  insist(toHex(u[0]) === r, "the leaves that follow from the label do not lead to the root");
}
export{Game,MAX_ROLL,below,checkLabel,checkSeal,codeOf,dailyCode,dailyIndex,deal,diceLedger,djb2,formatMessage,microsoftDeal,mt19937,parseCode,parseMove,parsePhrase,phash2,seedAt,seedOf,selectionOf,sha256Hex,shuffle,wordStream};
