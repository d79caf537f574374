// The time that a game has been played for. The puzzles' pages use this too.

/** Whoever shows the time reads it each second. A gap longer than this means that the device slept, and is cut short. */
const LONGEST_GAP = 5000;

export class Stopwatch {
  #milliseconds;
  /** @type {number | undefined} when it was last read, if it is running */
  #lastRead;

  constructor(seconds = 0) {
    this.#milliseconds = seconds * 1000;
  }

  get running() {
    return this.#lastRead !== undefined;
  }

  get seconds() {
    return Math.floor(this.#read() / 1000);
  }

  /** In milliseconds. */
  get untilNextSecond() {
    return Math.ceil(1000 - (this.#read() % 1000));
  }

  #read() {
    if (this.#lastRead !== undefined) {
      const now = performance.now();
      this.#milliseconds += Math.min(now - this.#lastRead, LONGEST_GAP);
      this.#lastRead = now;
    }
    return this.#milliseconds;
  }

  start() {
    this.#lastRead ??= performance.now();
  }

  stop() {
    this.#read();
    this.#lastRead = undefined;
  }
}

/** @param {number} seconds as in 4:07, or 1:04:07 */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
