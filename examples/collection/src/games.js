// The collection. Each library is a chunk of its own.
export const GAMES = [
  { title: "クロンダイク", game: "klondike", variant: "turn-1", load: () => import("fairdeal/libraries/klondike-turn-1") },
  { title: "フリーセル", game: "freecell", variant: "default", load: () => import("fairdeal/libraries/freecell-default") },
  { title: "トライピークス", game: "tripeaks", variant: "default", load: () => import("fairdeal/libraries/tripeaks-default") },
];
