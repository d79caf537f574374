// Makes elements with no markup and no style attribute, so that the strictest Content-Security-Policy allows them.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @type {<T extends Element>(element: T, attributes: Attributes, children: (Node | string)[]) => T} */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElementTagNameMap[K]} */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const ICONS = {
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  hint: "M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",
  light: "M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",
  review: "M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 6",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4",
  right: "M4 12h16M14 6l6 6-6 6",
  down: "M12 4v16M6 14l6 6 6-6",
  spent: "m6 6 12 12M18 6 6 18",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** @type {(element: HTMLElement, box: Box) => void} */
export function position({ style }, { x, y, width, height }) {
  style.translate = `${x}px ${y}px`;
  style.width = `${width}px`;
  style.height = `${height}px`;
}

export const motionIsWelcome = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
