// Small helpers for the pages. Text only ever reaches a page as text nodes.
import { capital } from "../../src/engine/format.js";
import { html } from "../../src/table/dom.js";
import { inLanguage } from "./language.js";
import { words } from "./words.js";

/**
 * Returns the element with an id, which the page's template must have.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @type {(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string | number)[]) => HTMLElement} */
export const make = (tag, className, ...children) => html(tag, { class: className }, ...children.map((child) => (typeof child === "number" ? String(child) : child)));

/** @type {(href: string, text: string) => HTMLAnchorElement} */
export const link = (href, text) => html("a", { href: inLanguage(href) }, text);

/**
 * Puts a notice at the top of the page, in place of the last, until it is dismissed. It returns the notice.
 * @param {string | Node} text
 * @param {() => void} [dismissed]
 */
export function notify(text, dismissed) {
  const dismiss = make("button", "", words("notice.dismiss"));
  const notice = Object.assign(make("p", "notice", make("span", "", text), dismiss), { id: "notice", role: "alert" });
  dismiss.addEventListener("click", () => {
    notice.remove();
    dismissed?.();
  });
  document.getElementById("notice")?.remove();
  document.querySelector("main")?.prepend(notice);
  return notice;
}

/** @param {...(Node | string | number)} cells */
export const tableRow = (...cells) => make("tr", "", ...cells.map((cell) => make("td", "", cell)));

/**
 * Returns an error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const message = error instanceof Error ? error.message : String(error);
  return `${capital(message)}.`;
}

/** @type {(button: HTMLElement, disabled: unknown) => void} greys a button out. One that was truly disabled would lose the focus. */
export const disable = (button, disabled) => button.setAttribute("aria-disabled", String(Boolean(disabled)));

/** @param {HTMLElement} button */
export const isDisabled = (button) => button.getAttribute("aria-disabled") === "true";
