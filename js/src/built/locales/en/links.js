// Code generated from locales/en/links.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "link.cut_short": "The challenge's link was cut short. Ask for it again, and copy all of it.",
  "link.not_a_win": "The challenge's moves do not win this deal under these rules.",
  "link.too_long": "A challenge can hold no more than {most} moves.",
  "link.newer": "The challenge comes from a newer release. Reload, or update the app.",
  "link.unreadable": "That is no link to a game: {reason}."
};

export default data;
