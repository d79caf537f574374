// The dice page's settings, as the fragment of its address: the phrase, and then any that are not at their defaults,
// by the API's names, as in #apple-river-sunset&unseeded_opening=true&from=57.

/** @typedef {{phrase: string, unseeded_opening: string, from: string, count: string}} Settings */

const DEFAULTS = { unseeded_opening: "false", from: "1", count: "100" };

/** Only these names end the phrase, since a link that was written by hand may have a bare & in its phrase. */
const SETTINGS = new RegExp(`(?:&(?:${Object.keys(DEFAULTS).join("|")})=[^&]*)*$`);

/** What a link that ends a sentence may have taken along. Our own links escape it. */
const PUNCTUATION = /[.,;:!?)\]'"]{1,5}$/;

/** @type {(whole: string) => Settings} punctuation is dropped after a setting or three plain words, and is otherwise part of the phrase */
export function readSettings(whole) {
  const bare = whole.replace(PUNCTUATION, "");
  const fragment = bare.search(SETTINGS) < bare.length || /^[a-z]+((-|%20)[a-z]+){2}$/i.test(bare) ? bare : whole;
  const end = fragment.search(SETTINGS);
  let phrase = fragment.slice(0, end);
  try {
    phrase = decodeURIComponent(phrase);
  } catch {
    // A stray percent sign is part of the phrase.
  }
  return { phrase, ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(fragment.slice(end))) };
}

/** @type {(settings: Settings) => string} */
export function writeSettings({ phrase, ...others }) {
  const changed = Object.entries(others).filter(([name, value]) => value !== DEFAULTS[/** @type {keyof DEFAULTS} */ (name)]);
  // A chat would leave punctuation at the end of a link out of it, and so change the phrase.
  const escaped = encodeURIComponent(phrase.toWellFormed()).replace(/[.!~*'()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return escaped + changed.map(([name, value]) => `&${name}=${encodeURIComponent(value)}`).join("");
}
