// Which language a table speaks: that of the nearest `lang`, with any wordings of the page's own.
import translations from "../built/translations.js";
import { check, checkObject } from "../engine/check.js";

/** @import { Catalogue } from "../fairdeal.js" */

/** @type {Map<string, Catalogue | undefined>} the translations that have been fetched, or have failed to be */
const fetched = new Map();

/** @type {(element: Element) => string} it looks out through shadow roots, as CSS does */
function tagOf(element) {
  const [nearest, root] = [element.closest("[lang]"), element.getRootNode()];
  if (!nearest && root instanceof ShadowRoot) return tagOf(root.host);
  try {
    return Intl.getCanonicalLocales(nearest?.getAttribute("lang")?.replaceAll("_", "-"))[0] ?? "en";
  } catch {
    return "en"; // it is empty, or no tag
  }
}

/** @param {Catalogue} messages */
export function checkMessages(messages) {
  checkObject("messages", messages);
  for (const [code, wording] of Object.entries(messages)) {
    const forms = typeof wording === "string" ? [wording] : [wording?.other, ...Object.values(wording ?? {})];
    check(forms.every((form) => typeof form === "string"), `messages["${code}"]`, 'a string, or plural forms with an "other"', wording);
  }
}

export class Language {
  /** @type {Catalogue | null} */
  own = null;
  #host;
  #changed;
  /** What was last passed on. @type {unknown[]} */
  #told = ["en", undefined, null, false];
  #observer = new MutationObserver(() => this.update());

  /** @param {Element} host @param {(language: string, catalogue: Catalogue, loading: boolean) => void} changed */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  connect() {
    this.#observer.observe(document.documentElement, { subtree: true, attributeFilter: ["lang"] });
    this.update();
  }

  disconnect() {
    this.#observer.disconnect();
  }

  update() {
    const tag = tagOf(this.#host);
    const [base] = tag.split("-");
    const load = Object.hasOwn(translations, base) && !fetched.has(base) ? translations[base] : undefined;
    load?.()
      .catch((error) => console.warn("fairdeal-table:", error))
      .then((module) => {
        fetched.set(base, module?.default);
        this.update();
      });
    const translation = fetched.get(base);
    const language = translation || this.own ? tag : "en";
    const now = [language, translation, this.own, load !== undefined];
    if (now.every((each, i) => each === this.#told[i])) return;
    this.#told = now;
    this.#changed(language, { ...translation, ...this.own }, load !== undefined);
  }
}
