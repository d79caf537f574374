// Small tools that several modules use.

/** @type {(length: number) => number[]} */
export const range = (length) => Array.from({ length }, (_, i) => i);

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(word: number) => string} */
export const hex = (word) => word.toString(16).padStart(8, "0");

export const utf8 = new TextEncoder();

export const MAX_WORD = 0xffffffff;

/** What people and their keyboards put between the parts of a code or a phrase. */
export const SEPARATORS = /[\p{White_Space}\u2010-\u2015\u2212-]+/gu;
