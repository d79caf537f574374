// The buttons over the cards, for a pointer, the keyboard and a screen reader. They never glide, so a quick tap
// hits the card that is about to be there, and each covers only the part of its card that shows.
import { html, position } from "./dom.js";
import { message } from "./words.js";

/** @import { Game, Message } from "../fairdeal.js" */
/** @import { Box } from "./dom.js" */
/** @import { Spread } from "./spreads.js" */
/** @import { Grip } from "./places.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{element: HTMLElement, grip: Grip, box: Box}} Target */

/** @type {(boxes: Box[]) => Box} */
export function boundsOf(boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  return { x, y, width: Math.max(...boxes.map((box) => box.x + box.width)) - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** @type {(spread: Spread) => {index: number, box: Box}[]} */
function reachable({ place, spot, cards }) {
  const top = cards.length - 1;
  if (place.name[0] === "p") return top < place.faceDown ? [] : [{ index: top, box: place.covered ? { ...spot, height: cards[0].strip } : spot }];
  if (place.name[0] === "r" && top < 0) return [];
  if (place.name[0] !== "t" || top < 0) return [{ index: top, box: place.name === "s" ? boundsOf([spot, ...cards]) : (cards[top] ?? spot) }];
  return cards.map((box, index) => ({ index, box: cards[index + 1]?.x === box.x ? { ...box, height: cards[index + 1].y - box.y } : box })).slice(place.faceDown);
}

/** @type {(game: Game, grip: Grip) => Message[]} */
function labelOf(game, { place, index }) {
  const [{ name, title, cards, faceDown, covered }, { goal, draw, decks }] = [place, game.spec];
  if (name === (goal === "pairs" ? "draw" : "s")) {
    if (game.stock.length > 0) return [message("label.draw", { count: game.stock.length })];
    return [message(game.legalMoves().includes("draw") ? "label.recycle" : "label.spent")];
  }
  if (index < 0) return [title, message("label.empty"), ...(name[0] === "f" && game.base_rank !== "A" ? [message("label.base", { rank: game.base_rank })] : [])];
  const above = cards.length - 1 - index;
  const details = [
    covered && message("label.covered"),
    above > 0 && message("label.under", { count: above }),
    "tr".includes(name[0]) && index === faceDown && faceDown > 0 && message("label.on_face_down", { count: faceDown }),
    name === "w" && Number(draw) > 1 && index > 0 && message("label.on", { cards: cards.slice(-Math.min(Number(draw), 3), -1).reverse() }),
    name === "f1" && goal === "runs" && message("label.runs", { count: game.runs.length, all: 4 * decks }),
  ];
  return [message("label.card", { rank: cards[index][0], suit: cards[index][1] }), title, ...details.filter((detail) => detail !== false)];
}

export class Targets {
  element = html("div", { class: "targets" });
  /** @type {Target[]} */
  all = [];
  /** @type {Target | undefined} the one that Tab stops at, and that the arrow keys move from */
  cursor;

  /** @param {Game} game @param {Spread[]} spreads @param {Words} words */
  draw(game, spreads, words) {
    const [focused, was] = [this.element.matches(":focus-within"), this.cursor];
    /** @param {Grip} grip only a pile has several */
    const keyOf = ({ place, index }) => (place.name[0] === "t" ? `${place.name}:${index}` : place.name);
    const spare = new Map(this.all.map(({ grip, element }) => [keyOf(grip), element]));
    this.all = spreads.flatMap((spread) =>
      reachable(spread).map(({ index, box }) => {
        const grip = { place: spread.place, index };
        const element = spare.get(keyOf(grip)) ?? html("div", { role: "button", tabindex: -1, "data-place": spread.place.name });
        spare.delete(keyOf(grip));
        element.setAttribute("aria-label", words.label(labelOf(game, grip)));
        position(element, box);
        return { element, grip, box };
      }),
    );
    for (const element of spare.values()) element.remove();
    // Those that stay are not moved, or they would lose the focus and the pointer.
    this.all.forEach(({ element }, i) => element.parentNode || this.element.insertBefore(element, this.element.children[i] ?? null));
    // After a move the cursor goes to the top of its place, but a new size leaves it where it is.
    const same = this.all.find(({ grip }) => grip.place === was?.grip.place && grip.index === was.grip.index);
    const top = this.all.findLast(({ grip }) => grip.place.name === was?.grip.place.name);
    this.moveCursor(same ?? top ?? this.all.find(({ grip }) => !grip.place.covered), focused);
  }

  /** @param {EventTarget | null | undefined} element */
  find(element) {
    return this.all.find((target) => target.element === element);
  }

  /** @param {Target | undefined} target @param {boolean} focus */
  moveCursor(target, focus) {
    if (!target) return;
    if (this.cursor) this.cursor.element.tabIndex = -1;
    this.cursor = target;
    target.element.tabIndex = 0;
    if (focus && !target.element.matches(":focus")) target.element.focus({ preventScroll: true });
  }
}
