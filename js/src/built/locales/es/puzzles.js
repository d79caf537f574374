// Code generated from locales/es/puzzles.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "cell": "la fila {row}, columna {column}",
  "queens.region": {"one": "la región {names}", "other": "las regiones {names}"},
  "queens.row": {"one": "la fila {names}", "other": "las filas {names}"},
  "queens.column": {"one": "la columna {names}", "other": "las columnas {names}"},
  "queens.last_cell": "Solo queda una casilla en {units}, así que su reina va en {cell}.",
  "queens.blocking": "Una reina en {cell} dejaría {units} sin casillas.",
  "queens.confined": "Todo lo que queda de {units} está en {within}. Sus {count} reinas llenan {within}, así que no cabe otra allí.",
  "queens.chain": "Una reina en {cell} llevaría {forced}. Eso dejaría {units} sin casillas.",
  "queens.forced": "la reina de {units} a {cell}",
  "queens.then_forced": "{before}, y luego la de {units} a {cell}",
  "queens.wrong": "La reina de {cell} está mal: con ella ahí no se puede terminar el tablero.",
  "queens.clash": "La reina de {cell} está mal: toca a otra, o comparte con ella fila, columna o región.",
  "queens.wrong_mark": "La marca de {cell} está mal: esa casilla no se puede descartar.",
  "queens.giveaway": "A partir de aquí hay que ir probando. Para ahorrártelo: va una reina en {cell}.",
  "queens.all_blocking": "Una reina en cualquiera de estas casillas dejaría {units} sin casillas.",
  "mines.number": "{number} de {cell}",
  "mines.needs": {"one": "El {clue} necesita {count} mina", "other": "El {clue} necesita {count} minas"},
  "mines.needs_more": {"one": "El {clue} necesita {count} mina más", "other": "El {clue} necesita {count} minas más"},
  "mines.rest_safe": {"one": "su otra vecina oculta es segura", "other": "sus otras vecinas ocultas son seguras"},
  "mines.satisfied": "Al {clue} no le falta ninguna mina, así que {safe}.",
  "mines.all_mines": {"one": "{needs} y solo tiene {count} vecina oculta, así que es una mina.", "other": "{needs} y solo tiene {count} vecinas ocultas, así que son minas."},
  "mines.rest_mines": {"one": "{needs}, y en las casillas que comparte con el {other} solo hay sitio para {shared}. Así que su otra vecina oculta es una mina.", "other": "{needs}, y en las casillas que comparte con el {other} solo hay sitio para {shared}. Así que sus otras vecinas ocultas son minas."},
  "mines.all_shared": "{needs}, y todas sus vecinas ocultas tocan el {other}. Ese número no necesita más, así que {safe}.",
  "mines.some_shared": "{needs}, y lejos del {other} solo tiene sitio para {own}. Así que comparten {shared}, que es todo lo que necesita el segundo, y {safe}.",
  "mines.all_flagged": "Todas las minas tienen bandera, así que todas las casillas ocultas son seguras.",
  "mines.none_elsewhere": "{needs}, y no quedan otras en el campo. Así que toda casilla oculta que no lo toque es segura.",
  "mines.all_elsewhere": "{needs}, y en el campo quedan {left}. Eso deja una mina para cada casilla oculta que no lo toque.",
  "mines.wrong_flag": "La bandera de {cell} está mal: esa casilla no tiene mina.",
  "mines.start": "Empieza en {cell}, que no tiene mina.",
  "mines.start_clear": "Empieza en {cell}, que no tiene mina ni dentro ni alrededor.",
  "mines.giveaway": "Ningún número, par de números ni recuento de minas decide una casilla. Para que no adivines: {cell} es segura."
};

export default data;
