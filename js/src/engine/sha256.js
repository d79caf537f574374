// SHA-256, as FIPS 180-4 defines it. The platform's own is asynchronous, and missing from pages that are not on HTTPS.
import { check, isBytes } from "./check.js";
import { hex, range, utf8 } from "./common.js";

const FIRST_HASH = [
  0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
];

const ROUND_KEYS = [
  0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
  0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
  0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
  0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
  0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
  0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
  0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
  0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
];

/** @type {(x: number, by: number) => number} */
const rotate = (x, by) => (x >>> by) | (x << (32 - by));

/** @type {(bytes: ArrayLike<number>) => number[]} eight unsigned words */
export function sha256(bytes) {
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

/** @type {(bytes: ArrayLike<number>) => number[]} the same hash as 32 bytes */
export const sha256Bytes = (bytes) => sha256(bytes).flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));

/** @type {(bytes: number[]) => string} */
export const toHex = (bytes) => bytes.map((byte) => hex(byte).slice(6)).join("");

/** @type {(key: string, text: string) => string} HMAC-SHA256, as RFC 2104 defines it, in hexadecimal */
export function hmacHex(key, text) {
  const given = utf8.encode(key);
  const short = given.length > 64 ? sha256Bytes(given) : given;
  const padded = (/** @type {number} */ mask) => range(64).map((i) => (short[i] ?? 0) ^ mask);
  return toHex(sha256Bytes([...padded(0x5c), ...sha256Bytes([...padded(0x36), ...utf8.encode(text)])]));
}

/** @type {(bytes: Uint8Array | number[]) => string} the SHA-256 of some bytes, in hexadecimal */
export function sha256Hex(bytes) {
  const listed = Array.isArray(bytes) && bytes.every((byte) => byte === (byte & 0xff));
  check(listed || isBytes(bytes), "bytes", "a Uint8Array", bytes);
  return sha256(bytes).map(hex).join("");
}
