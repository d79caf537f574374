// The felt and all that lies on it. It shows positions, and knows nothing of how they came about.
import { Artwork } from "./deck.js";
import { html, icon, motionIsWelcome, position } from "./dom.js";
import { layOut } from "./layout.js";
import { placesOf } from "./places.js";
import { GLIDE_MILLISECONDS, Sprites } from "./sprites.js";
import { celebrate } from "./spreads.js";
import { Targets, boundsOf } from "./targets.js";

/** @import { Game } from "../fairdeal.js" */
/** @import { Deck } from "./deck.js" */
/** @import { Spread } from "./spreads.js" */
/** @import { Grip, Place } from "./places.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{grip: Grip, kind: "from" | "to" | "blunder"}} Mark a ring round some cards, or an empty place */

/** The longest that the moves which follow one of the player's may take to show. */
const STEPS_MILLISECONDS = 3000;

export class Board {
  sprites = new Sprites();
  targets = new Targets();
  #spots = html("div", { class: "spots", "aria-hidden": "true" });
  #marks = html("div", { class: "marks", "aria-hidden": "true" });
  #surface = html("div", { class: "surface" }, this.#spots, this.sprites.element, this.#marks, this.targets.element);
  element = html("div", { class: "board", part: "board" }, this.#surface);

  /** @type {Game | undefined} */
  game;
  /** @type {Place[]} */
  places = [];
  /** @type {Spread[]} */
  spreads = [];
  /** @type {Mark[]} */
  #marked = [];
  #celebrating = false;
  #words;
  mirrored = false;
  /** It is kept, since asking for it in mid-move would make the browser lay the page out twice. */
  #size = { width: 0, height: 0 };
  /** @type {{timer: ReturnType<typeof setTimeout>, done: () => void} | undefined} */
  #stepping;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    const observer = new ResizeObserver(() => {
      this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
      this.#draw(false);
    });
    observer.observe(this.element);
  }

  /** @param {Deck | null} deck a bad one throws, and changes nothing */
  useDeck(deck) {
    this.sprites.artwork = deck === null ? undefined : new Artwork(deck, () => this.#draw(false));
    this.#draw(false);
  }

  get #room() {
    return { ...this.#size, mirrored: this.mirrored, strip: this.sprites.artwork?.deck.strip };
  }

  /**
   * Shows a game. Input goes by it at once, while the cards first go through the steps that led there.
   * @param {Game | undefined} game
   * @param {Game[]} [steps]
   * @param {() => void} [done] called when the cards have caught up, unless another game is shown first
   */
  show(game, steps = [], done = () => {}) {
    clearTimeout(this.#stepping?.timer);
    this.#stepping = undefined;
    [this.game, this.places, this.#marked, this.#celebrating] = [game, game ? placesOf(game) : [], [], false];
    this.#layOut();
    this.#step(motionIsWelcome() ? steps : [], Math.min(GLIDE_MILLISECONDS, STEPS_MILLISECONDS / steps.length), done);
  }

  /** @type {(steps: Game[], pause: number, done: () => void) => void} */
  #step([step, ...rest], pause, done) {
    this.#stepping = { timer: setTimeout(() => this.#step(rest, pause, done), pause), done };
    if (step) this.#drawCards(step, layOut(step, placesOf(step), this.#room), true);
    else this.catchUp();
  }

  /** Skips the steps that are still to be shown. */
  catchUp() {
    const stepping = this.#stepping;
    if (!stepping) return;
    clearTimeout(stepping.timer);
    this.#stepping = undefined;
    this.#drawCards(this.game, this.spreads, true);
    stepping.done();
  }

  celebrate() {
    this.#celebrating = true;
    this.#draw(true);
  }

  #layOut() {
    const size = this.#room;
    this.spreads = this.game && size.width > 0 && size.height > 0 ? layOut(this.game, this.places, size) : [];
    // A pile that cannot be read in the room that there is makes the board scroll.
    this.#surface.style.height = `${Math.floor(Math.max(0, ...this.spreads.flatMap(({ cards }) => cards.map(({ y, height }) => y + height))))}px`;
    this.targets.draw(/** @type {Game} */ (this.game), this.spreads, this.#words);
    this.mark(this.#marked);
  }

  /** @param {boolean} glide */
  #draw(glide) {
    this.#layOut();
    if (!this.#stepping) this.#drawCards(this.game, this.spreads, glide);
  }

  /** @type {(game: Game | undefined, spreads: Spread[], glide: boolean) => void} */
  #drawCards(game, spreads, glide) {
    const ring = this.#celebrating && spreads.length > 0;
    this.element.classList.toggle("celebrating", ring);
    this.sprites.draw(ring ? celebrate(spreads, this.#size) : spreads, glide);
    this.#spots.replaceChildren(...(game && !ring ? spreads.flatMap((spread) => spotOf(game, spread)) : []));
  }

  /** @param {Grip} grip */
  boxOf({ place, index }) {
    const spread = this.spreads.find((each) => each.place.name === place.name);
    const cards = spread?.cards.slice(Math.max(index, 0)) ?? [];
    return spread && (cards.length > 0 ? boundsOf(cards) : spread.spot);
  }

  /** @param {Mark[]} marks which replace those before */
  mark(marks) {
    this.#marked = marks;
    this.#marks.replaceChildren(
      ...marks.flatMap(({ grip, kind }) => {
        const [box, ring] = [this.boxOf(grip), html("div", { class: kind, part: `mark ${kind}` })];
        if (box) position(ring, box);
        return box ? ring : [];
      }),
    );
  }
}

/** @type {(game: Game, spread: Spread) => HTMLElement[]} the outline of a place, and on the stock what is left of it */
function spotOf({ spec, stock, waste, passes, base_rank }, { place: { name, cards }, spot }) {
  if (name[0] === "p" || (name[0] === "r" && !spec.reserve_stacked)) return [];
  const isFoundation = name[0] === "f" && spec.goal === "foundations";
  const outline = html("div", { class: `spot ${isFoundation ? "foundation" : name[0] === "c" ? "cell" : name === "draw" ? name : ""}`, part: "spot" });
  position(outline, spot);
  outline.style.setProperty("--width", `${spot.width}px`);
  if (name === (spec.goal === "pairs" ? "draw" : "s")) {
    const onward = spot.height < spot.width ? "down" : "right";
    outline.append(icon(stock.length > 0 ? onward : passes < spec.max_passes && waste.length > 0 ? "restart" : "spent"));
  } else if (isFoundation) outline.append(base_rank.replace("T", "10"));
  if (!"sr".includes(name[0]) || cards.length === 0) return [outline];
  const count = html("div", { class: "count" }, html("span", {}, String(name === "s" && spec.draw === "piles" ? Math.ceil(cards.length / spec.piles.length) : cards.length)));
  position(count, spot);
  return [outline, count];
}
