// Holds the engine's checks of sealed libraries against the vectors, and against trees that are built here, by RFC 6962's own recursion.
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { servedEngine, vectors } from "./harness.js";

const js = await servedEngine();

const CUTOVER = "2027-02-20";
const dateAt = (days) => new Date(Date.parse(CUTOVER) + days * 86_400_000).toJSON().slice(0, 10);
const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts.map((part) => Buffer.from(part)))).digest();
const split = (leaves) => 2 ** Math.floor(Math.log2(leaves.length - 1));

function treeHash(leaves) {
  if (leaves.length === 1) return sha256([0], leaves[0]);
  return sha256([1], treeHash(leaves.slice(0, split(leaves))), treeHash(leaves.slice(split(leaves))));
}

function auditPath(leaves, index) {
  if (leaves.length === 1) return [];
  const [left, right] = [leaves.slice(0, split(leaves)), leaves.slice(split(leaves))];
  const [below, sibling] = index < left.length ? [auditPath(left, index), right] : [auditPath(right, index - left.length), left];
  return [...below, treeHash(sibling).toString("hex")];
}

/** Seals every second candidate of a label. */
function seal(count, label = "5f0c1d7e9a3b48c2a6e1f4d8b7c09e35", edit = (leaves) => leaves) {
  const texts = Array.from({ length: count }, (_, i) => `${label}:${2 * i + 1}`);
  const codes = texts.map((text) => js.seedOf(text));
  const file = Buffer.alloc(8 * count);
  texts.forEach((text, i) => file.writeBigUInt64LE(sha256(text).readBigUInt64BE() >> 1n, 8 * i));
  const leaves = edit(codes.map((code, i) => `fairdeal/sealed/1:yukon-default:${dateAt(i)}:${code}:${createHmac("sha256", label).update(String(i)).digest("hex")}`));
  const root = treeHash(leaves).toString("hex");
  const library = { game: "yukon", variant: "default", cutover: CUTOVER, schedule: "sequential", count, root, label, candidates: 2 * count, file };
  return { library, codes, sealAt: (index) => ({ root, count, index, leaf: leaves[index], path: auditPath(leaves, index) }) };
}

const flipped = (text, at = text.length - 1) => text.slice(0, at) + (text[at] === "0" ? "1" : "0") + text.slice(at + 1);

test("sealed.json", () => {
  const { versions } = vectors("sealed.json");
  assert.ok(versions.length > 0);
  for (const { entries, ...version } of versions) {
    const library = { ...version, count: entries.length };
    for (const [index, { code, leaf, path }] of entries.entries()) {
      js.checkSeal(library, leaf.split(":")[2], code, { root: version.root, count: entries.length, index, leaf, path });
    }
  }
});

test("sealed.json's plans", () => {
  const { plans } = vectors("sealed.json");
  assert.ok(plans.length > 0);
  for (const { levels, passes, ...version } of plans) {
    const file = Buffer.alloc(8 * levels.length);
    for (const i of levels.keys()) file.writeBigUInt64LE(sha256(`${version.label}:${i}`).readBigUInt64BE() >> 1n, 8 * i);
    const ratings = Uint8Array.from([70, 68, 82, 84, 1, 0, 0, 0, ...levels.flatMap((level, i) => [0, 0, level, 0, passes[i], 0, 0, 0])]);
    js.checkLabel({ ...version, count: levels.length, candidates: levels.length, file }, ratings);
  }
});

test("every leaf of every tree up to 20 leaves passes, and again when its day comes round", () => {
  for (let count = 1; count <= 20; count++) {
    const { library, codes, sealAt } = seal(count);
    for (let day = 0; day < 2 * count; day++) assert.doesNotThrow(() => js.checkSeal(library, dateAt(day), codes[day % count], sealAt(day % count)));
    assert.doesNotThrow(() => js.checkLabel(library));
  }
});

test("a changed leaf, path, index, count or root fails", () => {
  const { library, codes, sealAt } = seal(13);
  for (const index of codes.keys()) {
    const sealed = sealAt(index);
    const { leaf, path, root } = sealed;
    const refuses = (change, message, listed) =>
      assert.throws(() => js.checkSeal({ ...library, ...listed }, dateAt(index), codes[index], { ...sealed, ...change }), message, JSON.stringify(change));
    for (let at = 0; at < leaf.length; at++) refuses({ leaf: flipped(leaf, at) }, /leaf/);
    refuses({ leaf: `${leaf}0` }, /the leaf is not/);
    for (const at of path.keys()) {
      refuses({ path: path.with(at, flipped(path[at])) }, /does not lead/);
      refuses({ path: path.with(at, `${path[at]}00`) }, /64 hex digits/);
      refuses({ path: path.toSpliced(at, 1) }, /lacks a hash/);
    }
    refuses({ path: [...path, root] }, /does not lead/);
    refuses({ path: path.toReversed() }, /does not lead/);
    refuses({ index: index + 1 }, /^Error: sealed.index must be/);
    refuses({ count: 14 }, /root or count/);
    refuses({ root: flipped(root) }, /root or count/);
    refuses({ root: flipped(root) }, /does not lead/, { root: flipped(root) });
  }
});

test("a true path fails for another game, date or code", () => {
  const { library, codes, sealAt } = seal(5);
  assert.throws(() => js.checkSeal({ ...library, game: "pyramid" }, dateAt(2), codes[2], sealAt(2)), /the leaf is not/);
  assert.throws(() => js.checkSeal({ ...library, cutover: dateAt(1) }, dateAt(3), codes[2], sealAt(2)), /the leaf is not/);
  assert.throws(() => js.checkSeal(library, dateAt(3), codes[2], sealAt(2)), /sealed.index must be 3/);
  assert.throws(() => js.checkSeal(library, dateAt(2), codes[3], sealAt(2)), /the leaf is not/);
  assert.throws(() => js.checkSeal(library, dateAt(2), codes[2], undefined), /sealed must be an object/);
});

test("a tree with two deals for one date proves only one of them", () => {
  const { library, codes, sealAt } = seal(2, undefined, ([first, second]) => [first, second.replace(dateAt(1), dateAt(0))]);
  js.checkSeal(library, dateAt(0), codes[0], sealAt(0));
  assert.throws(() => js.checkSeal(library, dateAt(0), codes[1], sealAt(1)), /sealed.index must be 0/);
  assert.throws(() => js.checkSeal(library, dateAt(0), codes[1], { ...sealAt(1), index: 0 }), /does not lead/);
});

test("a label must give the codes, in order, and the root", () => {
  const { library } = seal(6);
  const swapped = Buffer.concat([library.file.subarray(8, 16), library.file.subarray(0, 8), library.file.subarray(16)]);
  for (const [change, message] of [
    [{ label: "" }, /library.label must be/],
    [{ label: flipped(library.label) }, /deal 0, .* is not among/],
    [{ file: swapped }, /deal 1, .* is not among/],
    [{ candidates: 11 }, /deal 5, .* is not among/],
    [{ cutover: dateAt(1) }, /do not lead to the root/],
    [{ root: flipped(library.root) }, /do not lead to the root/],
    [seal(6, undefined, (leaves) => leaves.with(5, flipped(leaves[5]))).library, /do not lead to the root/],
  ]) {
    assert.throws(() => js.checkLabel({ ...library, ...change }), message);
  }
  for (const length of [64, 65]) js.checkLabel(seal(3, "k".repeat(length)).library); // HMAC hashes a longer key first
});

test("one root has paths for two deals of a date under two counts, so the count must be the one that was first listed", () => {
  // Under a count of 3, the tree's third leaf is at index 2. Under a count of 2, it has the path of index 1.
  const { library, codes, sealAt } = seal(3, undefined, (leaves) => leaves.with(2, leaves[2].replace(dateAt(2), dateAt(1))));
  const other = { ...sealAt(2), count: 2, index: 1 };
  js.checkSeal(library, dateAt(1), codes[1], sealAt(1));
  js.checkSeal({ ...library, count: 2 }, dateAt(1), codes[2], other);
  assert.throws(() => js.checkSeal(library, dateAt(1), codes[2], other), /root or count/);
});

const TRACKS = ["plain", "easy", "medium", "hard", "expert", "master"];

/** Seals nine days. A deal's level is its position mod 5, and every third one needs four passes. */
function sealPlan(ramp) {
  const { library, codes } = seal(240);
  const plan = { days: 9, ramp, house_rules: { max_passes: 3 } };
  const ratings = Uint8Array.from([70, 68, 82, 84, 1, 0, 0, 0, ...codes.flatMap((_, i) => [0, 0, 1 + (i % 5), 0, i % 3 ? 3 : 4, 0, 0, 0])]);
  const left = [...codes.keys()].filter((i) => i % 3);
  const take = (level) => codes[left.splice(left.findIndex((i) => !level || TRACKS[1 + (i % 5)] === level), 1)[0]];
  const days = [...Array(plan.days).keys()];
  const byTrack = TRACKS.map((track) => days.map((day) => take(track === "plain" ? ramp?.[(5 + day) % 7] : track))); // from a Saturday
  const dailies = days.flatMap((day) => byTrack.map((own) => own[day]));
  const nonce = (i) => createHmac("sha256", library.label).update(String(i)).digest("hex");
  const leaves = dailies.map((code, i) => `fairdeal/sealed/2:klondike-turn-3:${dateAt(Math.floor(i / 6))}:${TRACKS[i % 6]}:${code}:${nonce(i)}`);
  const root = treeHash(leaves).toString("hex");
  return {
    library: { ...library, game: "klondike", variant: "turn-3", schedule: "planned", plan, root },
    ratings,
    dailies,
    sealAt: (index) => ({ root, count: 54, index, leaf: leaves[index], path: auditPath(leaves, index) }),
  };
}

const RAMP = ["easy", "easy", "medium", "medium", "hard", "expert", "master"];

test("a plan's leaf passes for its own date and level alone, and again when its week comes round", () => {
  const { library, dailies, sealAt } = sealPlan(RAMP);
  const asked = [undefined, ...TRACKS.slice(1)];
  for (const [index, code] of dailies.entries()) {
    const [day, track] = [Math.floor(index / 6), index % 6];
    js.checkSeal(library, dateAt(day), code, sealAt(index), asked[track]);
    assert.throws(() => js.checkSeal(library, dateAt(day), code, sealAt(index), asked[(track + 1) % 6]), /sealed.index must be/);
    assert.throws(() => js.checkSeal(library, dateAt(day + 1), code, sealAt(index), asked[track]), /sealed.index must be/);
    if (day < 7) js.checkSeal(library, dateAt(day + 14), code, sealAt(index), asked[track]);
  }
  js.checkSeal(library, dateAt(0), dailies[0], sealAt(0), "any");
  assert.throws(() => js.checkSeal(library, dateAt(0), dailies[0], sealAt(0), "plain"), /difficulty must be/);
  assert.throws(() => js.checkSeal({ ...library, plan: undefined }, dateAt(0), dailies[1], sealAt(1), "easy"), /has no plan/);
  assert.throws(() => js.dailyCode(library, dateAt(0)), /come from the service/);
});

test("a plan's root follows from its label, its ratings, its ramp and its rules", () => {
  for (const ramp of [RAMP, undefined]) {
    const { library, ratings } = sealPlan(ramp);
    js.checkLabel(library, ratings);
    assert.throws(() => js.checkLabel(library), /ratings must be/);
    assert.throws(() => js.checkLabel(library, ratings.with(8 * 17 + 2, 5)), /do not lead to the root/);
    for (const change of [{ ramp: RAMP.toReversed() }, { house_rules: {} }, { days: 8 }]) {
      assert.throws(() => js.checkLabel({ ...library, plan: { ...library.plan, ...change } }, ratings), /do not lead to the root/);
    }
    assert.throws(() => js.checkLabel({ ...library, plan: { ...library.plan, days: 40 } }, ratings), /too few deals/);
  }
});
