// Code generated from locales/ja/puzzles.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "cell": "{row}行{column}列",
  "queens.region": "エリア{names}",
  "queens.row": "{names}行目",
  "queens.column": "{names}列目",
  "queens.last_cell": "{units}に残るマスは1つなので、クイーンは{cell}に入ります。",
  "queens.confined": "{units}の残りのマスはすべて{within}にあります。その{count}個のクイーンで{within}は埋まるので、ほかのクイーンは入れません。",
  "queens.chain": "{cell}にクイーンを置くと、{forced}に決まります。すると{units}に置けるマスがなくなります。",
  "queens.forced": "{units}のクイーンは{cell}",
  "queens.then_forced": "{before}、続いて{units}は{cell}",
  "queens.wrong": "{cell}のクイーンは間違いです。そこにあると完成できません。",
  "queens.clash": "{cell}のクイーンは間違いです。ほかのクイーンと接しているか、行・列・エリアが同じです。",
  "queens.wrong_mark": "{cell}の印は間違いです。そのマスは除外できません。",
  "queens.giveaway": "ここからは試行錯誤が必要です。代わりに答えを1つ教えます。クイーンは{cell}に入ります。",
  "queens.blocking": "{cell}にクイーンを置くと、{units}に置けるマスがなくなります。",
  "queens.all_blocking": "これらのマスのどれにクイーンを置いても、{units}に置けるマスがなくなります。",
  "mines.number": "{cell}の{number}",
  "mines.needs": "{clue}には地雷が{count}個必要です",
  "mines.needs_more": "{clue}には地雷があと{count}個必要です",
  "mines.rest_safe": "周りの残りのマスは安全です",
  "mines.satisfied": "{clue}の地雷はすべて見つかっているので、{safe}。",
  "mines.all_mines": "{needs}。周りの未開のマスは{count}個だけなので、そこは地雷です。",
  "mines.rest_mines": "{needs}。{other}と共有するマスには{shared}個しか入らないので、周りの残りのマスは地雷です。",
  "mines.all_shared": "{needs}。その周りの未開のマスはすべて{other}にも接しています。後者はそれで足りるので、その{safe}。",
  "mines.some_shared": "{needs}。{other}に接しないマスには{own}個しか入らないので、{shared}個は共有です。後者はそれで足りるので、その{safe}。",
  "mines.all_flagged": "地雷にはすべて旗が立っているので、未開のマスはすべて安全です。",
  "mines.none_elsewhere": "{needs}。ほかに地雷は残っていないので、そこに接しない未開のマスはすべて安全です。",
  "mines.all_elsewhere": "{needs}。残りの地雷は{left}個なので、そこに接しない未開のマスはすべて地雷です。",
  "mines.wrong_flag": "{cell}の旗は間違いです。そこに地雷はありません。",
  "mines.start": "{cell}から始めましょう。そこに地雷はありません。",
  "mines.start_clear": "{cell}から始めましょう。そこにも周りにも地雷はありません。",
  "mines.giveaway": "数字からも地雷の残り数からも、決まるマスはありません。代わりに1つ教えます。{cell}は安全です。"
};

export default data;
