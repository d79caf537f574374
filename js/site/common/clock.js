// The one clock, which is the server's. A device's may be wrong, and a page may have come from a cache, so the time is
// asked of /clock, and carried on by the browser's steady timer. It can only run late, so when it says that a day is
// over, the server has the next one. With no answer, it is the device's, corrected by the last difference seen.
import { DEVICE, read, write } from "../progress/storage.js";

const AHEAD = `${DEVICE}clock`;
const TICK = 1000;
const RETRY = 10_000;
/** A device whose two timers part by more than this has slept, or has had its clock set. */
const MOST_DRIFT = 2000;

/** @type {Set<(now: number) => void>} */
const listeners = new Set();
/** @type {{ time: number, steady: number, drift: number } | undefined} the server's last answer, and the timers then */
let reading;
let nextAsk = 0;
let ticking = false;
let unanswered = false;

const drift = () => Date.now() - performance.now();

async function ask() {
  nextAsk = performance.now() + RETRY;
  try {
    // A CDN keeps the answer until midnight. It says for how long it has had it, or else dates it afresh.
    const response = await fetch("/clock", { cache: "no-store" });
    const written = Date.parse((await response.json()).time);
    const time = Math.max(written + 1000 * (Number(response.headers.get("Age")) || 0), Date.parse(response.headers.get("Date") ?? "") || 0);
    if (Number.isNaN(time)) throw new Error("no time");
    [reading, nextAsk, unanswered] = [{ time, steady: performance.now(), drift: drift() }, 0, false];
    // Each write wakes the other tabs.
    if (!(Math.abs(Date.now() + Number(read(AHEAD) ?? NaN) - time) < MOST_DRIFT)) write(AHEAD, String(time - Date.now()));
  } catch {
    [reading, unanswered] = [undefined, true]; // a later tick asks again
  }
  tell();
}

/** The best time that is known just now, in milliseconds since 1970. */
export const now = () => (reading ? reading.time + performance.now() - reading.steady : Date.now() + (Number(read(AHEAD)) || 0));

function tell() {
  // A device that has never heard the server's time claims none.
  if (reading || (unanswered && read(AHEAD) !== null)) for (const listener of listeners) listener(now());
}

function tick() {
  const stale = !reading || Math.abs(drift() - reading.drift) > MOST_DRIFT;
  if (stale && listeners.size > 0 && performance.now() >= nextAsk) ask();
  tell();
}

/**
 * Calls a function each second with the server's time, once that is known.
 * @param {(now: number) => void} listener is given milliseconds since 1970
 * @returns {() => void} which stops the calls
 */
export function everySecond(listener) {
  listeners.add(listener);
  if (!ticking) setInterval(tick, TICK);
  ticking = true;
  queueMicrotask(tick);
  return () => void listeners.delete(listener);
}

/**
 * Resolves when the server's time has reached an instant.
 * @param {string} instant as in 2026-10-11T00:00:00Z
 * @returns {Promise<void>}
 */
export function reached(instant) {
  return new Promise((resolve) => {
    const stop = everySecond((now) => {
      if (!reading || now < Date.parse(instant)) return;
      stop();
      resolve();
    });
  });
}

/**
 * Returns the date in UTC of a time.
 * @param {number} time
 */
export const dateOf = (time) => new Date(time).toISOString().slice(0, 10);
