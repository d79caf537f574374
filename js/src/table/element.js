// <fairdeal-table>: its attributes and properties, which are all that a page sees of it.
import { check } from "../engine/check.js";
import { Game, deal, microsoftDeal } from "../fairdeal.js";
import { Challenge } from "./challenge.js";
import { Controller } from "./controller.js";
import { checkMessages } from "./language.js";
import { Session } from "./session.js";
import { styleSheet } from "./styles.js";
import { message } from "./words.js";

/** @import { Catalogue } from "../fairdeal.js" */
/** @import { Deck } from "./deck.js" */
/** @import { SavedTable } from "./session.js" */

/** @param {string} name as in the address of a deal's page */
function gameOf(name) {
  const [game, variant, code, ...rest] = name.split("/");
  check(code && rest.length === 0, "the table's deal", "GAME/VARIANT/CODE, as in the address of a deal's page", name);
  if (variant === "microsoft") return new Game(game, "default", microsoftDeal(Number(code)));
  return new Game(game, variant, deal(game, variant, code));
}

/** Where there is no DOM the class is of no use, but importing it must do no harm. */
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

/** A game of solitaire to play, with its buttons and its coach. It fires `change` when `saved` has changed, and `win`. */
export class FairdealTable extends Base {
  static observedAttributes = ["deal", "scoring", "light", "no-coach", "readonly", "lang", "par", "left-handed"];

  #table = new Controller(this);

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet()];
    root.append(this.#table.element);
  }

  /** @returns {Game | null} a copy of the game as it stands. Setting one begins afresh with a copy of it. */
  get game() {
    return this.#table.hasGame ? this.#table.session.game.clone() : null;
  }

  set game(game) {
    // It may come from another copy of the engine, so its class is not asked.
    check(game === null || Array.isArray(game?.history), "game", "a Game, or null", game);
    this.#table.begin(game ? new Session(Game.restore(JSON.stringify(game))) : undefined);
  }

  /** @returns {SavedTable | null} all that is needed to go on later. Setting a damaged one throws, and changes nothing. */
  get saved() {
    return this.#table.hasGame ? this.#table.session.saved : null;
  }

  set saved(saved) {
    this.#table.begin(saved === null ? undefined : Session.restore(saved));
  }

  /** @returns {string[] | null} a friend's win of this deal, to beat. It is dropped when another deal begins. */
  get challenge() {
    return this.#table.challenge?.moves.slice() ?? null;
  }

  set challenge(moves) {
    this.#table.challenge = moves === null ? undefined : new Challenge(this.game ?? undefined, moves);
    this.#table.refresh();
  }

  /** @returns {Deck | null} the page's own art for the cards */
  get deck() {
    return this.#table.board.sprites.artwork?.deck ?? null;
  }

  set deck(deck) {
    this.#table.board.useDeck(deck);
  }

  /** @returns {Catalogue | null} wordings that take the place of the language's own */
  get messages() {
    return this.#table.language.own;
  }

  set messages(messages) {
    if (messages !== null) checkMessages(messages);
    this.#table.language.own = messages && { ...messages };
    this.#table.language.update();
  }

  connectedCallback() {
    this.#table.connect();
    // A property that was set before the element was defined hides the class's own.
    for (const name of /** @type {const} */ (["messages", "deck", "game", "saved", "challenge"])) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  disconnectedCallback() {
    this.#table.disconnect();
  }

  /** @param {string} name @param {string | null} was @param {string | null} value */
  attributeChangedCallback(name, was, value) {
    if (value === was) return;
    if (name === "lang") return this.#table.language.update();
    if (name !== "deal") return this.#table.refresh();
    if (value === null) return;
    try {
      this.#table.begin(new Session(gameOf(value)));
    } catch (error) {
      this.#table.begin(undefined, message("table.bad_deal", { reason: /** @type {Error} */ (error).message }));
    }
  }
}
