// A mouse, a finger or a pen on the cards.
import { canLift } from "./choices.js";
import { boundsOf } from "./targets.js";

/** @import { Board } from "./board.js" */
/** @import { Box } from "./dom.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Grip, Place } from "./places.js" */

/** A press that travels fewer pixels than this is a tap. */
const SLOP = 8;
/** In milliseconds. */
const DOUBLE_TAP = 300;

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) => Math.max(Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x), 0) * Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0);

/** @type {(board: Board, grip: Grip, dx: number, dy: number) => Place[]} the places under a dragged card, most covered first */
function placesUnder({ spreads }, { place: source, index }, dx, dy) {
  const start = spreads.find(({ place }) => place === source)?.cards[index];
  if (!start) return [];
  const card = { ...start, x: start.x + dx, y: start.y + dy };
  const under = spreads.flatMap(({ place, spot, cards, room }) => {
    // A pile takes a card anywhere down its column.
    const area = overlap(card, boundsOf([{ ...spot, height: room ?? spot.height }, ...cards]));
    return area > 0 && (!"pr".includes(place.name[0]) || (cards.length > 0 && !place.covered)) ? { place, area } : [];
  });
  const places = under.sort((a, b) => b.area - a.area).map(({ place }) => place);
  return places[0] === source ? [] : places.filter((place) => place !== source);
}

/** @param {Board} board @param {Hand} hand */
export function listenToPointer(board, hand) {
  const { element, targets, sprites } = board;
  /** @type {{pointer: number, grip: Grip, x: number, y: number, dragging: boolean} | undefined} */
  let press;
  let dragged = false;
  let tapMoved = false;
  let touched = false;
  let tappedAt = -Infinity;

  /** @param {PointerEvent} event a key may have moved the cards since the press */
  const pressOf = (event) => (press?.pointer === event.pointerId && board.places.includes(press.grip.place) ? press : undefined);

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    [dragged, touched] = [false, event.pointerType === "touch"];
    const target = targets.find(event.target);
    if (!target || !canLift(hand.game, target.grip)) return;
    press = { pointer: event.pointerId, grip: target.grip, x: event.clientX, y: event.clientY, dragging: false };
    target.element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const now = pressOf(event);
    if (!now) return;
    const [dx, dy] = [event.clientX - now.x, event.clientY - now.y];
    if (!now.dragging) {
      if (Math.hypot(dx, dy) < SLOP) return;
      now.dragging = dragged = true;
      board.catchUp();
      hand.letGo();
      board.mark(hand.marksOfDestinations(now.grip));
    }
    sprites.carry(now.grip, dx, dy);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const now = pressOf(event);
    if (press?.pointer === event.pointerId) press = undefined;
    if (now?.dragging) hand.drop(now.grip, event.type === "pointerup" ? placesUnder(board, now.grip, event.clientX - now.x, event.clientY - now.y) : []);
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);

  // Taps come as clicks, since that is what a screen reader sends.
  element.addEventListener("click", (event) => {
    if (targets.element.inert || (dragged && event.detail > 0)) return;
    const target = targets.find(event.target);
    if (!target) return hand.letGo();
    // If the first half of a double click moved a card or dealt a row, the second is not meant for what lay beneath.
    // Not every phone counts its taps.
    const isSecond = event.detail === 2 || (touched && event.detail > 0 && target.grip.place.name === "s" && event.timeStamp - tappedAt < DOUBLE_TAP);
    if (isSecond && tapMoved) return;
    const before = board.game;
    targets.moveCursor(target, false);
    hand.tap(target.grip);
    tapMoved = board.game !== before && (hand.game.spec.draw === "piles" || hand.game.history[before?.history.length ?? 0] !== "draw");
    tappedAt = target.grip.place.name === "s" ? event.timeStamp : -Infinity;
  });

  // Chromium would take a quick drag for a fling, though nothing scrolls, and spend the next tap on stopping it.
  element.addEventListener("touchmove", (event) => press?.dragging && event.cancelable && event.preventDefault(), { passive: false });
  // A long press on a card would open a menu.
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
}
