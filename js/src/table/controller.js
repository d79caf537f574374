// Joins the table's parts: it makes the player's moves, and shows what comes of them.
import { Board } from "./board.js";
import { arrivalOf } from "./choices.js";
import { Coaching } from "./coaching.js";
import { commentary } from "./commentary.js";
import { DeadEnds } from "./dead-ends.js";
import { html } from "./dom.js";
import { Hand } from "./hand.js";
import { commandOf, listenToKeyboard } from "./keyboard.js";
import { Language } from "./language.js";
import { Panel } from "./panel.js";
import { listenToPointer } from "./pointer.js";
import { resultOf } from "./result.js";
import { duration } from "./stopwatch.js";
import { Viewer } from "./viewer.js";
import { Words, asSentence, message } from "./words.js";

/** @import { Game } from "../fairdeal.js" */
/** @import { Challenge } from "./challenge.js" */
/** @import { Action, Command } from "./panel.js" */
/** @import { Session } from "./session.js" */
/** @import { Text } from "./words.js" */

/** A game that was put aside is offered back for so many moves of the next. */
const OFFER_MOVES = 5;

export class Controller {
  #host;
  /** @type {Session | undefined} */
  #session;
  /** @type {AbortController | undefined} ends what runs while the table is on a page */
  #connection;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  /** @type {Challenge | undefined} */
  challenge;
  words = new Words();
  board = new Board(this.words);
  panel = new Panel(this.words, (command) => this.#run(command), () => this.#focus());
  hand = new Hand(this.board, this.panel, (move) => this.play(move));
  viewer = new Viewer(this);
  coaching = new Coaching(this);
  #deadEnds = new DeadEnds();

  /** @param {HTMLElement} host whose attributes are the options, and which the events come from */
  constructor(host) {
    this.#host = host;
    const [head, ...rest] = this.panel.elements;
    this.element = html("div", { class: "table", part: "table", lang: "en", tabindex: -1 }, head, this.board.element, this.panel.won, this.panel.help, ...rest);
    this.language = new Language(host, (language, catalogue, loading) => {
      this.words.use(language, catalogue);
      this.element.lang = language;
      this.element.classList.toggle("loading", loading);
      this.panel.reword();
      this.#showAfresh();
    });
    listenToPointer(this.board, this.hand);
    listenToKeyboard(this.board, this.hand);
    this.panel.help.addEventListener("click", () => this.panel.showHelp(false));
    this.element.addEventListener("keydown", (event) => this.#pressed(event));
  }

  get options() {
    const has = this.#host.hasAttribute.bind(this.#host);
    const coach = !has("no-coach") && !has("readonly");
    const [vegas, par] = [this.#host.getAttribute("scoring") === "vegas", Number(this.#host.getAttribute("par")?.match(/^\d+$/))];
    return { readonly: has("readonly"), coach, light: coach && has("light"), vegas, par, mirrored: has("left-handed") };
  }

  get hasGame() {
    return this.#session !== undefined;
  }

  /** No command runs without one. */
  get session() {
    return /** @type {Session} */ (this.#session);
  }

  /** @param {Session | undefined} session @param {Text} [text] which stays, if there is no game */
  begin(session, text = []) {
    this.#session = session;
    if (!session || !this.challenge?.isFor(session.game)) this.challenge = undefined;
    this.coaching.tutor?.reset();
    this.panel.say(text);
    this.panel.explain(session?.game.explain() ?? []);
    this.#showAfresh();
  }

  #showAfresh() {
    this.refresh();
    if (this.#session?.aside.length && !this.#session.stuck) this.#offer([], true);
  }

  /** @param {"change" | "win"} type */
  emit(type) {
    this.#host.dispatchEvent(new Event(type, { bubbles: true }));
  }

  connect() {
    const { signal } = (this.#connection = new AbortController());
    // The time stands still while the player is away, until the next move.
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause(), { signal });
    document.addEventListener("keydown", (event) => this.#pressedOutside(event), { signal });
    this.language.connect();
    this.refresh();
  }

  disconnect() {
    this.#connection?.abort();
    this.#connection = undefined;
    this.language.disconnect();
    this.viewer.close();
    this.coaching.close();
    this.#deadEnds.stop();
    this.#pause();
  }

  #pause() {
    if (!this.#session?.stopwatch.running) return;
    this.#session.stopwatch.stop();
    this.emit("change");
  }

  /** @param {string} move */
  play(move) {
    const { session } = this;
    const before = session.game;
    // A card that was just taken back must stay out. After a hint, a card sent home would leave the line that the
    // coach has proven, and the next hint might bring it back.
    const wasHinted = move === this.hand.suggested;
    const sendHome = move[0] !== "f" && !wasHinted;
    let steps;
    try {
      steps = session.play(move, sendHome);
    } catch {
      return this.panel.remark(asSentence(before.messageFor(move)));
    }
    this.panel.speak(commentary(before, steps));
    this.changed([], steps.slice(0, -1));
    if (wasHinted && this.#session === session && !session.stuck) this.coaching.tutor?.goOn();
  }

  /** Follows a change that the player made to the game. @param {Text} [text] @param {Game[]} [steps] */
  changed(text, steps) {
    const { game, stopwatch } = this.session;
    if (game.won) stopwatch.stop();
    else stopwatch.start();
    this.refresh(text, steps);
    this.emit("change");
    if (game.won) this.emit("win");
  }

  /** Shows the game as it stands, with no hint or review. @param {Text} [text] @param {Game[]} [steps] that led there */
  refresh(text = [], steps = []) {
    const { board, panel, options } = this;
    const game = this.#session?.game;
    const losesFocus = panel.won.matches(":focus-within");
    this.viewer.close();
    this.coaching.reset();
    this.#deadEnds.stop();
    panel.showWin([]);
    panel.showHelp(false);
    board.mirrored = options.mirrored;
    board.show(game, steps, () => game?.won && !options.readonly && this.#celebrate());
    this.hand.suggest(undefined);
    this.lock();
    if (losesFocus) this.#focus();
    this.#count();
    this.coaching.watch(options.light && game?.won === false && this.#connection !== undefined);
    if (!game) return;
    if (options.readonly) {
      const grip = arrivalOf(game, board.places);
      board.mark(grip ? [{ grip, kind: "from" }] : []);
    } else if (this.session.stuck || this.#deadEnds.look(game, () => this.#foundDeadEnd(true))) this.#foundDeadEnd(false);
    else this.#offer(text, game.history.length <= OFFER_MOVES);
  }

  /** Says something, or else what there is to beat. @param {Text} text @param {boolean} withEarlierGames */
  #offer(text, withEarlierGames) {
    const { game, undone } = this.session;
    // A friend's win is offered once the player has had a go, and has won or gone back to the start.
    const hasTried = game.won || (game.history.length === 0 && undone.length > 0);
    const said = [text].flat().length === 0 && this.challenge && !game.won ? this.challenge.target : text;
    this.panel.say(said, [...(withEarlierGames ? this.#earlierGames : []), ...(hasTried ? this.#friendsWin : [])]);
  }

  /** @returns {Action[]} */
  get #friendsWin() {
    const { session, challenge } = this;
    const watch = (/** @type {string[]} */ moves) => () => {
      this.coaching.reset();
      this.viewer.watch(session.at(0), moves);
      if (!session.game.won && session.noteHelp(session.hidCards)) this.emit("change");
    };
    return challenge ? [[message("challenge.watch"), watch(challenge.moves), !session.game.won && session.hidCards]] : [];
  }

  /** @returns {Action[]} */
  get #earlierGames() {
    const { session } = this;
    const bringBack = (/** @type {{moves: string[]}} */ go) => () => (session.bringBack(go), this.changed());
    return session.game.won ? [] : session.aside.map((go) => [message("turn.bring_back", { count: go.moves.length }), bringBack(go)]);
  }

  /** @param {boolean} later than the move's own `change` */
  #foundDeadEnd(later) {
    const { session } = this;
    const { game } = session;
    if (!session.stuck) session.deadEnd = game;
    session.stopwatch.stop();
    this.#count();
    const score = this.#score === undefined ? [] : [message("end.score", { score: this.#score })];
    if (!this.viewer.isOpen) this.panel.say([message(game.legalMoves().length > 0 ? "end.dead" : "end.no_moves"), ...score], [...this.coaching.remedies, ...this.#friendsWin]);
    if (later) this.emit("change");
  }

  get #score() {
    const { standard, vegas } = this.session.game.scores;
    return this.options.vegas && vegas !== undefined ? this.words.dollars(vegas) : standard;
  }

  /** Shuts off what cannot be used just now. */
  lock() {
    const { targets } = this.board;
    const locked = this.options.readonly || this.viewer.isOpen || this.#session?.game.won === true;
    const losesFocus = (locked && targets.element.matches(":focus-within")) || (this.viewer.isOpen && this.element.querySelector(".buttons:focus-within"));
    if (losesFocus) this.element.focus({ preventScroll: true });
    targets.element.inert = locked;
    this.element.classList.toggle("reviewing", this.viewer.isOpen);
    this.board.element.role = this.options.readonly ? "presentation" : "application";
    this.board.element.ariaLabel = this.options.readonly ? null : this.words.of(message("table.cards"));
    this.panel.enable((command) => this.#allows(command));
  }

  #focus() {
    this.element.focus({ preventScroll: true });
    this.board.targets.moveCursor(this.board.targets.cursor, true);
  }

  #count() {
    clearTimeout(this.#tick);
    if (!this.#session) return this.panel.count({});
    const { game, stopwatch } = this.#session;
    if (stopwatch.running) this.#tick = setTimeout(() => this.#count(), stopwatch.untilNextSecond);
    const { max_passes, recycles } = game.spec;
    this.panel.count({
      moves: game.history.length,
      time: duration(stopwatch.seconds),
      score: this.#score,
      pass: recycles && max_passes < Infinity && (max_passes > 1 || game.house_rules.max_passes) ? `${game.passes}/${max_passes}` : undefined,
    });
  }

  #celebrate() {
    const result = resultOf(this.session, this.options.par, this.challenge);
    this.board.celebrate();
    this.panel.showWin(result);
    this.panel.speak([message("end.won"), ...result]);
  }

  /** @param {Command | "draw"} command */
  #allows(command) {
    if (this.options.readonly) return false;
    if (command === "help") return true;
    if (!this.#session || (this.#session.game.won && command !== "review")) return false;
    const { game, undone } = this.#session;
    const [begun, { coach }] = [game.history.length > 0, this.options];
    return { draw: game.passes > 0, undo: begun, redo: undone.length > 0, restart: begun, hint: coach, light: coach, review: coach && begun }[command];
  }

  /** @param {Command | "draw"} command */
  #run(command) {
    if (!this.#allows(command)) return;
    if (command === "help") return this.panel.showHelp(this.panel.help.hidden);
    // In a review the board shows another position, so a command only brings the player's own back.
    if (this.viewer.isOpen) return this.refresh();
    const { session } = this;
    const before = session.game;
    this.panel.showHelp(false);
    switch (command) {
      case "draw":
        return this.play(command);
      case "hint":
      case "review":
        return this.coaching.ask(command);
      case "light":
        this.#host.toggleAttribute("light");
        return this.emit("change");
      case "restart":
        session.goTo(0);
        return this.changed(message("turn.restarted"));
      case "undo":
        session.undo();
        this.panel.speak(message("turn.undone", { move: session.game.messageFor(session.undone[0]) }));
        return this.changed();
      case "redo":
        this.panel.speak(message("turn.redone", { move: before.messageFor(session.undone[0]) }));
        session.redo();
        return this.changed();
    }
  }

  /** @param {Command | "draw"} command @param {KeyboardEvent} event a key that is held must not deal row after row */
  #runKey(command, { repeat }) {
    if (!repeat || command !== "draw" || this.#session?.game.spec.draw !== "piles") this.#run(command);
  }

  /** @param {KeyboardEvent} event */
  #pressedOutside(event) {
    const [target] = event.composedPath();
    const command = commandOf(event);
    const isTyping = target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select, textarea"));
    if (!command || event.defaultPrevented || isTyping || !this.#host.hasAttribute("page-keys")) return;
    const { top, bottom } = this.#host.getBoundingClientRect();
    if (top > innerHeight || (top + bottom) / 2 < 0) return;
    event.preventDefault();
    this.#runKey(command, event);
    if (command === "hint") this.#focus();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    // What the page has put in the slot keeps its own keys.
    if (!this.element.contains(/** @type {Node} */ (event.target)) || this.options.readonly) return;
    const command = commandOf(event);
    if (command) this.#runKey(command, event);
    else if (event.key === "Escape" && !this.panel.help.hidden) this.panel.showHelp(false);
    else if (event.key === "Escape" && this.viewer.isOpen) this.refresh();
    else if (event.key.startsWith("Arrow") && !event.altKey && event.target === this.element && !this.board.targets.element.inert) this.#focus();
    else return;
    event.preventDefault();
  }
}
