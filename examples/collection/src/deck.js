// The faces are drawn by a function, and styled in style.css through their parts. The back is an image.
import back from "./back.svg";

/** The selector after each sign keeps it from becoming an emoji. */
const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
const KANJI = { A: "一", 2: "二", 3: "三", 4: "四", 5: "五", 6: "六", 7: "七", 8: "八", 9: "九", T: "十", J: "侍", Q: "姫", K: "殿" };

function box(part, size, ...children) {
  const element = document.createElement("div");
  element.part = part;
  element.style.fontSize = `${size}px`;
  element.append(...children);
  return element;
}

/** @type {import("fairdeal/table").Deck} */
export const deck = {
  back,
  faces([rank, suit], { width, strip, fanned, covered }) {
    const index = box(fanned ? "index stacked" : "index", 0.9 * strip, box("sign", 0.9 * strip, rank.replace("T", "10")), SUITS[suit]);
    return box("paper", width, index, ...(fanned || covered ? [] : [box("JQK".includes(rank) ? "kanji court" : "kanji", 0.56 * width, KANJI[rank])]));
  },
};
