// A page's own art for the cards.
import { RANKS, SUITS } from "../engine/cards.js";
import { check, checkOptions, insist, shown } from "../engine/check.js";
import { html } from "./dom.js";

/**
 * How a card lies, in CSS pixels.
 * @typedef {object} CardShape
 * @property {number} width
 * @property {number} height
 * @property {number} strip how much of its top shows when another lies on it
 * @property {boolean} fanned whether only its left half shows
 * @property {boolean} covered whether another lies over its lower part
 */

/** @typedef {string | Element | null | undefined} Art an image's address, an element, or nothing for the table's own */

/**
 * @typedef {object} Deck
 * @property {string | Record<string, string> | ((card: string, shape: CardShape) => Art)} [faces] an address with {card} in it,
 * addresses by card, or a function
 * @property {string | ((shape: CardShape) => Art)} [back]
 * @property {number} [strip] how much of a card's top a pile should leave in sight, as a share of its width, up to 0.5
 */

const CARDS = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {Deck} deck */
function checkDeck(deck) {
  checkOptions("deck", deck, ["faces", "back", "strip"]);
  const { faces = {}, back = "", strip = 0 } = deck;
  if (typeof faces === "string") check(faces.includes("{card}"), "deck.faces", 'an address with {card} in it, as in "cards/{card}.svg"', faces);
  else if (typeof faces !== "function") {
    check(faces?.constructor === Object, "deck.faces", "an address, addresses by card, or a function", faces);
    for (const [card, address] of Object.entries(faces)) {
      insist(CARDS.includes(card), `deck.faces has ${shown(card)}, which is no card: write a rank and a suit, as in AS or TH`);
      check(typeof address === "string", `deck.faces.${card}`, "an image's address", address);
    }
  }
  check(typeof back === "string" || typeof back === "function", "deck.back", "an image's address, or a function", back);
  check(typeof strip === "number" && strip >= 0 && strip <= 0.5, "deck.strip", "a number from 0 to 0.5", strip);
}

export class Artwork {
  /** The images that would not load. The table's own art stands in for them. @type {Set<string>} */
  #failed = new Set();
  /** They are held so that the browser keeps them. @type {HTMLImageElement[]} */
  preloaded = [];
  #redraw;

  /** @param {Deck} deck @param {() => void} redraw */
  constructor(deck, redraw) {
    checkDeck(deck);
    this.deck = deck;
    this.#redraw = redraw;
    // A card must not turn up blank while its image is on the way.
    if (typeof deck.faces !== "function") this.preloaded = CARDS.flatMap((card) => this.#addressOf(card) ?? []).map((address) => this.image(address));
  }

  /** @param {string} card */
  #addressOf(card) {
    const { faces } = this.deck;
    return typeof faces === "string" ? faces.replaceAll("{card}", card) : typeof faces === "object" ? faces[card] : undefined;
  }

  /** Changes whenever a card must be drawn again. @param {CardShape} shape */
  keyOf(shape) {
    return `${Object.values(shape)} ${this.#failed.size}`;
  }

  /** @param {string} card or "" for a back @param {CardShape} shape @returns {Art} */
  of(card, shape) {
    const { faces, back } = this.deck;
    try {
      const art = card ? (typeof faces === "function" ? faces(card, shape) : this.#addressOf(card)) : typeof back === "function" ? back(shape) : back;
      check(!art || typeof art === "string" || art instanceof Element, "a deck's art", "an image's address, or an element", art);
      return typeof art === "string" && this.#failed.has(art) ? undefined : art;
    } catch (error) {
      return void reportError(error); // the game goes on with the table's own
    }
  }

  /** @param {string} address */
  image(address) {
    const image = html("img", { src: address, alt: "", draggable: "false" });
    image.addEventListener("error", () => {
      if (this.#failed.has(address)) return;
      console.warn(`fairdeal-table: the image ${address.slice(0, 200)} did not load`);
      this.#failed.add(address);
      this.#redraw();
    });
    return image;
  }
}
