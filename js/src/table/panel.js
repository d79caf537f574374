// All that is not cards: the counters, the buttons, the messages, and the notices that lie over the board.
import { html, icon } from "./dom.js";
import { message } from "./words.js";

/** @import { Message } from "../fairdeal.js" */
/** @import { Text, Words } from "./words.js" */

/** @typedef {"undo" | "redo" | "restart" | "hint" | "light" | "review" | "help"} Command */
/** @typedef {[label: Message, act: () => void, peeks?: boolean]} Action a button under a message, which may lead to help that sees the hidden cards */
/** @typedef {{peeks?: boolean, quiet?: boolean, figure?: Element}} Manner whether a message comes of such help; whether it goes unread; a picture above it */

/** @type {Command[]} */
const BUTTONS = ["undo", "redo", "restart", "hint", "light", "review", "help"];

export class Panel {
  #counters = html("dl", { class: "counters" });
  #light = html("p", { class: "light" });
  #message = html("p", { role: "status" });
  #actions = html("div", { class: "actions" });
  #figure = html("div", { class: "figure" });
  #note = html("small", { id: "peeks" });
  #speech = html("p", { class: "unseen", "aria-live": "polite" });
  #heading = html("strong", { part: "heading" });
  #result = html("p");
  /** @type {Text} */
  #said = [];
  /** @type {Action[]} */
  #offered = [];
  /** @type {Manner} */
  #manner = {};
  /** @type {Message[]} */
  #rules = [];
  #buttons = new Map(BUTTONS.map((command) => [command, html("button", { class: command, part: `button ${command}` })]));
  #words;
  #refocus;

  help = html("section", { class: "notice help", part: "notice rules", tabindex: 0, hidden: "" });
  won = html("section", { class: "notice won", part: "notice won", tabindex: -1, hidden: "" }, this.#heading, this.#result, html("slot", { name: "won" }));

  /**
   * @param {Words} words
   * @param {(command: Command) => void} run
   * @param {() => void} refocus called when the button that has the focus goes away
   */
  constructor(words, run, refocus) {
    this.#words = words;
    this.#refocus = refocus;
    for (const [command, button] of this.#buttons) button.addEventListener("click", () => run(command));
    this.#actions.addEventListener("click", ({ target }) => this.#offered[[...this.#actions.children].findIndex((button) => button.contains(/** @type {Node} */ (target)))]?.[1]());
    this.elements = [
      html("div", { class: "head", part: "counters" }, this.#counters, this.#light),
      html("div", { class: "message", part: "message" }, this.#message, this.#figure, this.#actions, this.#note),
      html("div", { class: "buttons", part: "buttons" }, ...this.#buttons.values()),
      this.#speech,
    ];
    this.showHelp(false);
    this.reword();
  }

  /** @param {string} code */
  #word(code) {
    return this.#words.of(message(code));
  }

  /** Words all that stays on show, in the language as it now is. */
  reword() {
    for (const [command, button] of this.#buttons) {
      button.title = this.#word(`tip.${command}`);
      button.replaceChildren(icon(command), this.#word(`button.${command}`));
    }
    this.help.ariaLabel = this.#word("button.help");
    this.won.ariaLabel = this.#heading.textContent = this.#word("end.won");
    this.#note.replaceChildren(icon("eye"), this.#word("coach.peeks"));
    this.#speech.replaceChildren();
    this.explain(this.#rules);
    this.say(this.#said, this.#offered, this.#manner);
  }

  /** Shows a message in place of the last. @param {Text} text @param {Action[]} [actions] @param {Manner} [manner] */
  say(text, actions = [], manner = {}) {
    const hasFocus = () => this.#actions.matches(":focus-within") || this.#figure.matches(":focus-within");
    const [focused, worded, { peeks, quiet, figure }] = [hasFocus(), this.#words.sentences(text), manner];
    this.#message.ariaBusy = String(quiet === true);
    if (this.#message.textContent !== worded) this.#message.textContent = worded;
    if (figure !== this.#manner.figure) this.#figure.replaceChildren(...(figure ? [figure] : []));
    [this.#said, this.#offered, this.#manner] = [text, actions, manner];
    // The buttons are kept, so that one can be pressed again and again.
    const buttons = this.#actions.children;
    while (buttons.length > actions.length) buttons[actions.length].remove();
    for (const [i, [label, , sees]] of actions.entries()) {
      const button = buttons[i] ?? this.#actions.appendChild(html("button", { part: "action" }));
      button.replaceChildren(...(sees ? [icon("eye")] : []), this.#words.of(label));
      button.setAttribute("aria-describedby", sees ? this.#note.id : "");
    }
    this.#note.hidden = !peeks && !actions.some(([, , sees]) => sees);
    if (focused && !hasFocus()) this.#refocus();
  }

  /** Says something that is not worth losing an offer for. @param {Text} text */
  remark(text) {
    if (this.#offered.length > 0) this.speak(text);
    else this.say(text);
  }

  /** Tells a screen reader what the eye can see. @param {Text} text */
  speak(text) {
    this.#speech.replaceChildren(html("span", {}, this.#words.sentences(text))); // a new node is read even if its words are the same
  }

  /** @param {Record<string, string | number | undefined>} counters */
  count(counters) {
    const shown = Object.entries(counters).filter(([, value]) => value !== undefined);
    this.#counters.replaceChildren(...shown.map(([name, value]) => html("div", { part: `counter ${name}` }, html("dt", {}, this.#word(`counter.${name}`)), html("dd", {}, String(value)))));
  }

  /** @param {string} state which is also its class, or "" to put it out @param {boolean} peeks */
  light(state, peeks) {
    this.#light.replaceChildren(...(state ? [this.#word(`light.${state}`)] : []), ...(peeks ? [icon("eye")] : []));
    this.#light.title = peeks ? this.#word("coach.peeks") : "";
    this.#light.className = `light ${state}`;
    this.#buttons.get("light")?.setAttribute("aria-pressed", String(state !== ""));
  }

  /** Greys out buttons but leaves them focusable, so that undoing to the start keeps the keyboard's place. @param {(command: Command) => boolean} allows */
  enable(allows) {
    for (const [command, button] of this.#buttons) button.setAttribute("aria-disabled", String(!allows(command)));
  }

  /** @param {Message[]} rules */
  explain(rules) {
    this.#rules = rules;
    /** @type {(topic: string, text: Text) => HTMLElement} */
    const helpOn = (topic, text) => html("div", { class: `on-${topic}` }, html("dt", {}, this.#word(`help.${topic}`)), html("dd", {}, this.#words.sentences(text)));
    const topics = ["tap", "keys", "coach"].map((topic) => helpOn(topic, message(`help.${topic}.text`)));
    this.help.replaceChildren(html("dl", {}, ...(rules.length > 0 ? [helpOn("rules", rules)] : []), ...topics));
  }

  /** @param {boolean} shown */
  showHelp(shown) {
    if (!shown && this.help.matches(":focus")) this.#refocus();
    this.help.hidden = !shown;
    this.#buttons.get("help")?.setAttribute("aria-expanded", String(shown));
  }

  /** @param {Message[]} result which is empty while the game goes on */
  showWin(result) {
    this.#result.textContent = this.#words.sentences(result);
    this.won.hidden = result.length === 0;
  }
}
