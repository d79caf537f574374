// Refusals. A bad argument's error says what it is called, what it must be, and what was given.

/** @type {(holds: unknown, reason: string, cause?: string) => asserts holds} */
export function insist(holds, reason, cause) {
  if (!holds) throw new Error(reason, { cause });
}

/** @type {(value: unknown) => string} a value, short enough for an error */
export function shown(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Object(value) !== value) return String(value);
  return Array.isArray(value) ? `a list of ${value.length}` : `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

/** @type {(character: string) => string} a character with its number, since it may be invisible, or look like another */
export const named = (character) => `"${character}" (U+${Number(character.codePointAt(0)).toString(16).toUpperCase().padStart(4, "0")})`;

/** @type {(holds: unknown, name: string, wanted: string, value: unknown, cause?: string) => asserts holds} */
export function check(holds, name, wanted, value, cause) {
  if (!holds) throw new Error(`${name} must be ${wanted}, not ${shown(value)}`, { cause });
}

/** @type {(name: string, value: unknown) => asserts value is string} */
export function checkText(name, value) {
  check(typeof value === "string", name, "a string", value);
}

/** @type {(name: string, value: unknown) => asserts value is string[]} */
export function checkTexts(name, value) {
  check(Array.isArray(value), name, "a list of strings", value);
  const at = value.findIndex((item) => typeof item !== "string");
  if (at >= 0) checkText(`${name}[${at}]`, value[at]);
}

/** @type {(name: string, value: unknown, least: number, most: number) => asserts value is number} */
export function checkWhole(name, value, least, most) {
  if (Number.isInteger(value) && Number(value) >= least && Number(value) <= most) return;
  check(false, name, `a whole number from ${least} to ${most}`, value);
}

/** @type {(name: string, value: unknown) => void} */
export function checkObject(name, value) {
  check(Object.prototype.toString.call(value) === "[object Object]", name, "an object", value);
}

/** @type {(name: string, value: object, known: string[]) => void} a misspelt option must not pass for an absent one */
export function checkOptions(name, value, known) {
  checkObject(name, value);
  for (const key of Object.keys(value)) insist(known.includes(key), `${name} has no ${shown(key)}: use ${known.join(", ")}`);
}

/** @type {(value: any) => boolean} instanceof would refuse the arrays of another frame, or of a test runner's sandbox */
export const isBytes = (value) => ArrayBuffer.isView(value) && /** @type {Uint8Array} */ (value).BYTES_PER_ELEMENT === 1;

/** @param {string} text */
export function parseSaved(text) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote", { cause });
  }
}
