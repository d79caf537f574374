// Code generated from games/. DO NOT EDIT.

export default {"/solitaire/daily":["klondike","turn-1"],"/solitaire/turn-3/daily":["klondike","turn-3"],"/spider-solitaire/2-suit/daily":["spider","2-suit"],"/spider-solitaire/4-suit/daily":["spider","4-suit"],"/spider-solitaire/daily":["spider","1-suit"]};
