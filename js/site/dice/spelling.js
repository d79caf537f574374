// Finds the three words of the list that a mistyped phrase was likely meant to be.

const PHRASE_WORDS = 3;
const MOST_OFFERED = 3;

/**
 * Counts the letters that must be added, dropped, changed or swapped with a neighbour to turn one word into another.
 * @type {(a: string, b: string) => number}
 */
function editDistance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [row, above] = [[i], rows[i - 1]];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(row[j - 1] + 1, above[j] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]), swapped ? rows[i - 2][j - 2] + 1 : Infinity);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** @type {(typed: string, list: Set<string>) => {edits: number, words: string[]}} the nearest words, if any is near */
function nearest(typed, list) {
  if (list.has(typed)) return { edits: 0, words: [typed] };
  const most = typed.length > 4 ? 2 : 1;
  const near = [...list].filter((word) => Math.abs(word.length - typed.length) <= most).map((word) => ({ word, edits: editDistance(typed, word) }));
  const edits = Math.min(most, ...near.map((each) => each.edits));
  return { edits, words: near.filter((each) => each.edits === edits).map(({ word }) => word) };
}

/** @type {(letters: string, count: number, list: Set<string>) => string[][]} each way to cut some letters into words */
function cuts(letters, count, list) {
  if (count === 1) return list.has(letters) ? [[letters]] : [];
  const starts = Array.from(letters, (_, end) => letters.slice(0, end)).filter((start) => list.has(start));
  return starts.flatMap((start) => cuts(letters.slice(start.length), count - 1, list).map((rest) => [start, ...rest]));
}

/** @type {(parts: string[], list: Set<string>) => string[][]} the phrases that are fewest edits from three parts in a row */
function respellings(parts, list) {
  const near = parts.map((part) => nearest(part, list));
  const runs = near.slice(PHRASE_WORDS - 1).flatMap((last, i) => {
    const [first, second] = near.slice(i);
    const edits = first.edits + second.edits + last.edits;
    return first.words.flatMap((a) => second.words.flatMap((b) => last.words.map((c) => ({ edits, words: [a, b, c] }))));
  });
  const fewest = runs.reduce((least, { edits }) => Math.min(least, edits), Infinity);
  return runs.filter(({ edits }) => edits === fewest).map(({ words }) => words);
}

/** @type {(phrase: string, list: Set<string>) => boolean} whether a phrase, as it is hashed, is one that a game can draw */
export function isDrawn(phrase, list) {
  const words = phrase.split("-");
  return words.length === PHRASE_WORDS && words.every((word) => list.has(word));
}

/** @type {(typed: string, list: Set<string>) => string[]} */
export function likelyPhrases(typed, list) {
  // In a pasted link, the phrase is the fragment.
  const text = typed.replace(/^\S*\/\S*#/, "").replace(/%[0-9a-f]{2}/gi, " ");
  const parts = text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase().match(/[a-z]+/g) ?? [];
  const exact = parts.length === PHRASE_WORDS && parts.every((part) => list.has(part)) ? [parts] : cuts(parts.join(""), PHRASE_WORDS, list);
  return (exact.length > 0 ? exact : respellings(parts, list)).slice(0, MOST_OFFERED).map((words) => words.join("-"));
}
