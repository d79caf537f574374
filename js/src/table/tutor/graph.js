// The chance of winning over a game, with its mistakes and bad luck marked. An unseen slider lies over it, which makes
// it work by click, drag, keyboard and screen reader.
import { html, svg } from "../dom.js";
import { message } from "../words.js";

/** @import { Review } from "../../coach/types.js" */
/** @import { Words } from "../words.js" */

/** They differ in shape as well as in colour. */
const MARKS = {
  mistake: { d: "M-4-4 4 4M4-4-4 4", stroke: "#ff8a7e", "stroke-width": 3 },
  bad_luck: { d: "M0-6 6 0 0 6-6 0z", fill: "#7cc8ff", stroke: "#04202e" },
};
/** A tap within so many pixels of a mark means that mark. */
const REACH = 10;

/** @type {(chance: number) => number} in hundredths of the height, with room for a mark at either end */
const yOf = (chance) => 88 - 76 * chance;

/** @type {(kind: keyof MARKS, x: string, y: string) => SVGElement} a nested picture keeps its size as the graph is stretched */
const markAt = (kind, x, y) => svg("svg", { x, y, overflow: "visible", part: kind }, svg("path", MARKS[kind]));

export class Graph {
  #cursor = svg("line", { y2: "100%", stroke: "var(--gold)", "stroke-width": 2 });
  #slider;
  #xOf;

  /** @param {Review} review @param {Words} words @param {(index: number) => void} chosen */
  constructor({ judgements = [], rough }, words, chosen) {
    const count = judgements.length;
    const xOf = (this.#xOf = (/** @type {number} */ index) => (100 * (index + 0.5)) / count);
    // The chance falls at a move by what the move gave away, and then goes on to what the card that it showed has made it.
    const points = judgements.flatMap(({ index, best_chance, win_chance }) => [best_chance, win_chance].map((chance) => `${xOf(index)} ${yOf(chance)}`));
    const line = `M0 ${yOf(judgements[0].best_chance)}L${points.join(" ")}H100`;
    const marked = judgements.flatMap(({ index, kind, win_chance }) => (kind ? [{ index, kind, win_chance }] : []));
    const picture = svg("svg", { "aria-hidden": "true" },
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("path", { d: `${line}V${yOf(0)}H0z`, fill: "currentColor", opacity: 0.25 }),
        svg("path", { d: line, fill: "none", stroke: "currentColor", "stroke-width": 1.5, "vector-effect": "non-scaling-stroke" })),
      this.#cursor,
      ...marked.map(({ index, kind, win_chance }) => markAt(kind, `${xOf(index)}%`, `${yOf(win_chance)}%`)));

    const slider = (this.#slider = html("input", { type: "range", min: 1, max: count, "aria-label": words.of(message("review.graph")) }));
    slider.addEventListener("input", () => chosen(slider.valueAsNumber - 1));
    const plot = html("div", { class: "plot" }, picture, slider);
    /** @param {PointerEvent} event the slider's own track is shorter than the graph, by its thumb */
    function point({ clientX, buttons, type }) {
      if (buttons !== 1) return;
      const { left, width } = plot.getBoundingClientRect();
      const distanceTo = (/** @type {{index: number}} */ { index }) => Math.abs(left + (xOf(index) * width) / 100 - clientX);
      const near = type === "pointerdown" ? marked.filter((mark) => distanceTo(mark) <= REACH) : [];
      chosen((near.length > 0 ? near : judgements).reduce((/** @type {{index: number}} */ best, each) => (distanceTo(each) < distanceTo(best) ? each : best), near[0] ?? judgements[0]).index);
    }
    plot.addEventListener("pointerdown", point);
    plot.addEventListener("pointermove", point);

    const keys = [...new Set(marked.map(({ kind }) => kind))].map((kind) => html("span", {}, svg("svg", { width: 16, height: 12, "aria-hidden": "true" }, markAt(kind, "7", "7")), words.of(message(`review.key_${kind}`))));
    this.element = html("div", { class: "graph", part: "graph" }, plot, html("small", {}, ...keys, rough ? words.of(message("review.key_rough")) : ""));
  }

  /** @param {number} index */
  moveTo(index) {
    this.#slider.valueAsNumber = index + 1;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${this.#xOf(index)}%`);
  }
}
