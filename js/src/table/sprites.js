// The cards that the eye sees. Each keeps its element from one position to the next, and so glides between them.
import { isRed } from "../engine/cards.js";
import { html, motionIsWelcome, position } from "./dom.js";
import { builtInFace } from "./faces.js";
import { HEIGHT } from "./spreads.js";

/** @import { Artwork } from "./deck.js" */
/** @import { CardBox, Spread } from "./spreads.js" */
/** @import { Grip } from "./places.js" */

/** @typedef {{element: HTMLElement, card: string, key: string, box: CardBox, layer: number, up: boolean, look: string, artwork?: Artwork}} Sprite */

export const GLIDE_MILLISECONDS = 200;
/** Each place has its own layers, so that a move restyles only its own cards. */
const LAYERS_A_PLACE = 128;
/** Cards in the air are this many layers above those that lie. No game has 150 places. */
export const ALOFT = 150 * LAYERS_A_PLACE;
const SMALL_CARD = 60;
/** @type {Record<string, string>} */
const SUIT_PARTS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @type {(name: string, index: number) => string} */
const keyOf = (name, index) => `${name}:${index}`;

export class Sprites {
  element = html("div", { class: "cards", "aria-hidden": "true" });
  /** @type {Map<string, Sprite>} by place and index */
  #sprites = new Map();
  /** @type {Artwork | undefined} */
  artwork;

  /** @param {Spread[]} spreads @param {boolean} glide */
  draw(spreads, glide) {
    const moving = glide && motionIsWelcome();
    this.element.classList.toggle("gliding", moving);
    const wanted = spreads.flatMap(({ place, cards }, order) =>
      cards.map((box, index) => ({ place, index, box, card: place.cards[index], key: keyOf(place.name, index), layer: order * LAYERS_A_PLACE + index })),
    );
    // With two decks a card has twins, so those that stay are matched first, and the rest have moved.
    const spare = new Set(this.#sprites.values());
    const staying = wanted.map(({ key, card }) => {
      const sprite = this.#sprites.get(key);
      return sprite?.card === card && spare.delete(sprite) ? sprite : undefined;
    });
    this.#sprites = new Map();
    for (const [i, { place, index, box, card, key, layer }] of wanted.entries()) {
      const sprite = staying[i] ?? [...spare].find((each) => each.card === card) ?? this.#add(card, key, box);
      const { element } = sprite;
      spare.delete(sprite);
      if (moving && sprite.key !== key) raise(element, layer);
      const [wasUp, up] = [sprite.up, index >= place.faceDown];
      paint(sprite, up, { ...box, under: box.under || place.covered }, this.artwork);
      if (moving && up && !wasUp) element.animate({ scale: ["0.1 1", "1 1"] }, GLIDE_MILLISECONDS * 0.8);
      element.classList.toggle("buried", wanted[i + 1]?.box.x === box.x && wanted[i + 1].box.y === box.y);
      element.classList.toggle("covered", place.covered);
      this.#sprites.set(key, Object.assign(sprite, { key, box, layer }));
      settle(sprite);
    }
    for (const { element } of spare) element.remove();
  }

  /** @type {(card: string, key: string, box: CardBox) => Sprite} */
  #add(card, key, box) {
    return { element: this.element.appendChild(html("div", { class: "card" })), card, key, box, layer: 0, up: false, look: "" };
  }

  /** @param {Grip} grip */
  #held({ place, index }) {
    return place.cards.slice(index).flatMap((_, i) => this.#sprites.get(keyOf(place.name, index + i)) ?? []);
  }

  /** @type {(grip: Grip, dx: number, dy: number) => void} */
  carry(grip, dx, dy) {
    this.#sprites.get(keyOf(grip.place.name, grip.index - 1))?.element.classList.remove("under", "fanned");
    for (const { element, box, layer } of this.#held(grip)) {
      element.classList.add("carried");
      element.style.zIndex = String(2 * ALOFT + layer);
      position(element, { ...box, x: box.x + dx, y: box.y + dy });
    }
  }

  /** @param {Grip} grip glides back to where it was lifted from */
  release(grip) {
    this.element.classList.toggle("gliding", motionIsWelcome());
    for (const sprite of this.#held({ ...grip, index: Math.max(grip.index - 1, 0) })) {
      if (motionIsWelcome()) raise(sprite.element, sprite.layer);
      settle(sprite);
    }
  }

  /** @param {Grip} grip */
  shake(grip) {
    if (!motionIsWelcome()) return;
    for (const { element } of this.#held(grip)) element.animate({ transform: [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`) }, 250);
  }
}

/** @type {(element: HTMLElement, layer: number) => unknown} keeps a card over the others while it glides */
const raise = (element, layer) => element.animate({ zIndex: [ALOFT + layer, ALOFT + layer] }, GLIDE_MILLISECONDS);

/** @param {Sprite} sprite */
function settle({ element, box, layer }) {
  element.classList.remove("carried");
  element.classList.toggle("fanned", box.fanned === true);
  element.classList.toggle("under", box.under === true);
  element.style.zIndex = String(layer);
  element.style.rotate = box.angle ? `${box.angle}rad` : "";
  element.style.setProperty("--width", `${box.width}px`);
  element.style.setProperty("--strip", `${box.strip}px`);
  position(element, box);
}

/** @type {(sprite: Sprite, up: boolean, box: CardBox, artwork?: Artwork) => void} shows a card's face or its back, unless it shows that already */
function paint(sprite, up, { width, strip, fanned = false, under = false }, artwork) {
  const [{ element }, card, small] = [sprite, up ? sprite.card : "", width < SMALL_CARD];
  const shape = { width, height: width * HEIGHT, strip, fanned, covered: under };
  const look = `${card} ${artwork ? artwork.keyOf(shape) : small}`;
  if (look === sprite.look && artwork === sprite.artwork) return;
  Object.assign(sprite, { up, look, artwork });
  const art = artwork?.of(card, shape);
  element.setAttribute("part", card ? `card face ${SUIT_PARTS[card[1]]}` : "card back");
  element.classList.toggle("up", up);
  element.classList.toggle("red", isRed(card[1]));
  element.classList.toggle("own", Boolean(art));
  if (!art || !artwork) element.replaceChildren(...(card ? builtInFace(card, small) : []));
  // Two decks have each card twice, so an element that is in use is copied. An image that is kept does not flicker.
  else if (typeof art !== "string") element.replaceChildren(art.parentNode && art.parentNode !== element ? art.cloneNode(true) : art);
  else if (element.firstElementChild?.getAttribute("src") !== art) element.replaceChildren(artwork.image(art));
}
