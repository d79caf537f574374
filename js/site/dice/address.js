// The dice page's settings, as the fragment of its address: the phrase, and then any that are not at their defaults,
// by the API's names, as in #apple-river-sunset&unseeded_opening=true&from=57.

/** @typedef {{phrase: string, unseeded_opening: string, from: string, count: string}} Settings */

const DEFAULTS = { unseeded_opening: "false", from: "1", count: "100" };

/** Only these names end the phrase, since a link that was written by hand may have a bare & in its phrase. */
const SETTINGS = new RegExp(`(?:&(?:${Object.keys(DEFAULTS).join("|")})=[^&]*)*$`);

/** @type {(fragment: string) => Settings} */
export function readSettings(fragment) {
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
