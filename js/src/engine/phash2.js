// The part of Erlang's phash2 that the daily's formula needs.
import { checkTexts } from "./check.js";
import { utf8 } from "./common.js";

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
  checkTexts("atoms", atoms);
  checkTexts("binaries", binaries);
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
