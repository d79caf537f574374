// The keyboard on the cards, and the keys of the buttons.

/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Command } from "./panel.js" */
/** @import { Target } from "./targets.js" */

/** @type {Record<string, Command | "draw" | undefined>} */
const LETTERS = { d: "draw", u: "undo", r: "redo", h: "hint", "?": "help" };

/** @type {(event: KeyboardEvent) => Command | "draw" | undefined} other combinations are the browser's */
export function commandOf({ key, altKey, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return LETTERS[letter];
  return letter === "z" ? (shiftKey ? "redo" : "undo") : letter === "y" && ctrlKey ? "redo" : undefined;
}

/** @type {(all: Target[], hand: Hand, from: Target, by: number) => Target | undefined} the next place in play; with a card in hand, the next that takes it */
function beside(all, hand, from, by) {
  const takers = hand.held && hand.destinations(hand.held);
  const stops = all.filter(({ grip: { place, index } }) => index === place.cards.length - 1 && (takers ? takers.includes(place) : !place.covered));
  const [ordered, at] = [by > 0 ? stops : stops.reverse(), all.indexOf(from)];
  return ordered.find((stop) => stop.grip.place !== from.grip.place && (all.indexOf(stop) - at) * by > 0) ?? ordered[0];
}

/** @type {(all: Target[], from: Target, by: number) => Target | undefined} the next card of the pile, or past its end the nearest that way */
function beneath(all, from, by) {
  const next = all[all.indexOf(from) + by];
  if (next?.grip.place === from.grip.place) return next;
  const inPile = from.grip.place.name[0] === "t";
  /** @param {Target} target */
  const distance = ({ box }) => Math.hypot(2 * (box.x - from.box.x), box.y - from.box.y);
  const ahead = all.filter(({ box, grip }) => (box.y - from.box.y) * by > 0 && !(inPile && grip.place.name[0] === "t"));
  return ahead.sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Board} board @param {Hand} hand */
export function listenToKeyboard(board, hand) {
  const { element, targets } = board;
  /** @param {Target | undefined} target */
  function go(target) {
    targets.moveCursor(target, true);
    target?.element.scrollIntoView({ block: "nearest" });
  }
  /** @type {Record<string, ((at: Target) => void) | undefined>} */
  const keys = {
    ArrowLeft: (at) => go(beside(targets.all, hand, at, board.mirrored ? 1 : -1)),
    ArrowRight: (at) => go(beside(targets.all, hand, at, board.mirrored ? -1 : 1)),
    ArrowUp: (at) => go(beneath(targets.all, at, -1)),
    ArrowDown: (at) => go(beneath(targets.all, at, 1)),
    Enter: (at) => hand.tap(at.grip),
    " ": (at) => hand.choose(at.grip),
    Escape: () => hand.letGo(),
  };
  element.addEventListener("focusin", (event) => targets.moveCursor(targets.find(event.target), false));
  element.addEventListener("keydown", (event) => {
    const [act, at] = [keys[event.key], targets.find(event.target)];
    if (!act || !at || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) act(at);
  });
}
