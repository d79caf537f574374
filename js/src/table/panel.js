// All that is not cards: the counters, the buttons, the messages, and the notices that lie over the board.
import { html, icon } from "./dom.js";
import { words } from "./words.js";

/** @typedef {"undo" | "redo" | "restart" | "hint" | "light" | "review" | "help"} Command */
/** @typedef {[label: string, act: () => void]} Action a button under a message */

/** @type {Command[]} */
const BUTTONS = ["undo", "redo", "restart", "hint", "light", "review", "help"];

/** @type {(topic: string, text?: string) => HTMLElement} */
const helpOn = (topic, text = words(`help.${topic}.text`)) => html("div", { class: `on-${topic}` }, html("dt", {}, words(`help.${topic}`)), html("dd", {}, text));

export class Panel {
  #counters = html("dl", { class: "counters" });
  #light = html("p", { class: "light" });
  #message = html("p", { role: "status" });
  #actions = html("div", { class: "actions" });
  #speech = html("p", { class: "unseen", "aria-live": "polite" });
  #result = html("p");
  /** @type {Action[]} */
  #offered = [];
  #buttons;
  #refocus;

  help = html("section", { class: "notice help", "aria-label": words("button.help"), tabindex: 0, hidden: "" });
  won = html("section", { class: "notice won", "aria-label": words("end.won"), tabindex: -1, hidden: "" }, html("strong", {}, words("end.won")), this.#result, html("slot", { name: "won" }));

  /** @param {(command: Command) => void} run @param {() => void} refocus called when the button that has the focus goes away */
  constructor(run, refocus) {
    this.#refocus = refocus;
    this.#buttons = new Map(BUTTONS.map((command) => [command, html("button", { class: command, title: words(`tip.${command}`) }, icon(command), words(`button.${command}`))]));
    for (const [command, button] of this.#buttons) button.addEventListener("click", () => run(command));
    this.#actions.addEventListener("click", ({ target }) => this.#offered[[...this.#actions.children].indexOf(/** @type {Element} */ (target))]?.[1]());
    this.elements = [
      html("div", { class: "head" }, this.#counters, this.#light),
      html("div", { class: "message" }, this.#message, this.#actions),
      html("div", { class: "buttons" }, ...this.#buttons.values()),
      this.#speech,
    ];
    this.showHelp(false);
  }

  /** Shows a message in place of the last. @param {string} text @param {Action[]} [actions] */
  say(text, actions = []) {
    const focused = this.#actions.matches(":focus-within");
    if (this.#message.textContent !== text) this.#message.textContent = text;
    this.#offered = actions;
    // The buttons are kept, so that one can be pressed again and again.
    const buttons = this.#actions.children;
    while (buttons.length > actions.length) buttons[actions.length].remove();
    actions.forEach(([label], i) => ((buttons[i] ?? this.#actions.appendChild(html("button"))).textContent = label));
    if (focused && !this.#actions.matches(":focus-within")) this.#refocus();
  }

  /** Says something that is not worth losing an offer for. @param {string} text */
  remark(text) {
    if (this.#offered.length > 0) this.speak(text);
    else this.say(text);
  }

  /** Tells a screen reader what the eye can see. @param {string} text */
  speak(text) {
    this.#speech.replaceChildren(html("span", {}, text)); // a new node is read even if its words are the same
  }

  /** @param {[name: string, value: string | number][]} counters */
  count(counters) {
    this.#counters.replaceChildren(...counters.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, String(value)))));
  }

  /** @param {string} state which is also its class, or "" to put it out */
  light(state) {
    this.#light.textContent = state && words(`light.${state}`);
    this.#light.className = `light ${state}`;
    this.#buttons.get("light")?.setAttribute("aria-pressed", String(state !== ""));
  }

  /** Greys out buttons but leaves them focusable, so that undoing to the start keeps the keyboard's place. @param {(command: Command) => boolean} allows */
  enable(allows) {
    for (const [command, button] of this.#buttons) button.setAttribute("aria-disabled", String(!allows(command)));
  }

  /** @param {import("../fairdeal.js").Message[]} rules */
  explain(rules) {
    const text = rules.map(({ code, args }) => words(code, args)).join(" ");
    this.help.replaceChildren(html("dl", {}, ...(text ? [helpOn("rules", text)] : []), ...["tap", "keys", "coach"].map((topic) => helpOn(topic))));
  }

  /** @param {boolean} shown */
  showHelp(shown) {
    if (!shown && this.help.matches(":focus")) this.#refocus();
    this.help.hidden = !shown;
    this.#buttons.get("help")?.setAttribute("aria-expanded", String(shown));
  }

  /** @param {string} result or "" while the game goes on */
  showWin(result) {
    this.#result.textContent = result;
    this.won.hidden = !result;
  }
}
