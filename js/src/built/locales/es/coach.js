// Code generated from locales/es/coach.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "reason.won": "La partida está ganada.",
  "reason.wins": {"one": "Esta jugada gana la partida.", "other": "Estas {count} jugadas ganan la partida, sin necesidad de suerte."},
  "reason.lost": "Se conocen todas las cartas, y no hay forma de ganar con ellas.",
  "reason.stuck": "Ninguna jugada descubre una carta nueva ni gana, así que la partida está perdida.",
  "reason.none_found": "No se encontró forma de descubrir una carta nueva ni de ganar, aunque puede haberla.",
  "reason.look": "Recorre el mazo antes de elegir una jugada. Sus cartas volverán a salir.",
  "reason.safe_then_look": "Lleva {card:card} a su base, que no hace ningún daño. Luego sigue recorriendo el mazo.",
  "reason.only_draw": "No se puede jugar ninguna carta, así que roba.",
  "reason.wait_and_draw": "Roba. Ninguna jugada mejoraría ahora tus posibilidades.",
  "reason.waste_then_draw": "Juega {card:card} del descarte antes de que se tape, y luego roba.",
  "reason.tidy_then_draw": {"one": "Mueve {card:card}, para recibir mejor la próxima carta. Luego roba.", "other": "Haz {count} jugadas, empezando por {card:card}, para recibir mejor la próxima carta. Luego roba."},
  "reason.deal": "Ninguna jugada mejoraría las columnas, así que reparte.",
  "reason.tidy_then_deal": {"one": "Mueve {card:card} mientras puedas, porque el reparto tapará las columnas. Luego reparte.", "other": "Ordena las columnas en {count} jugadas, empezando por {card:card}, porque el reparto las tapará. Luego reparte."},
  "reason.finish_then_deal": "Completa una escalera del rey al as mientras puedas, y luego reparte.",
  "reason.fill_then_deal": "No se puede repartir con una columna vacía. Déjalas ordenadas y ninguna vacía, y luego reparte.",
  "reason.turn_up": "Mueve {card:card}, para descubrir una carta en la columna {pile}.",
  "reason.turn_up_deepest": "Mueve {card:card}, para descubrir una carta en la columna con más ocultas.",
  "reason.turn_up_last": "Mueve {card:card}, para descubrir la última carta oculta de la columna {pile}.",
  "reason.finish_run": "Mueve {card:card}, para completar una escalera del rey al as y descubrir una carta.",
  "reason.reserve": "Juega {card:card} de la reserva, para ver la carta de debajo.",
  "reason.refill": "Mueve {card:card}, para que la reserva llene su columna y muestre una carta nueva.",
  "reason.discard_to_show": {"one": "Juega {card:card}, para descubrir una carta.", "other": "Juega {count} cartas seguidas, empezando por {card:card}, para descubrir una carta."},
  "reason.discard_then_draw": {"one": "Juega {card:card}, y luego roba.", "other": "Juega {count} cartas seguidas, empezando por {card:card}, y luego roba."},
  "reason.remove_to_show": "Retira {cards:card}, y aparecerá una carta nueva.",
  "reason.remove_then_draw": "Retira {cards:card}, y luego roba.",
  "reason.prepared": "{aim} {how}",
  "reason.remove_many_to_show": "Retira {count} cartas, empezando por {card:card}, para descubrir una carta nueva.",
  "reason.remove_many_then_draw": "Retira {count} cartas, empezando por {card:card}, y luego roba.",
  "reason.play_on": "La partida no se puede ganar, estén como estén las cartas ocultas. Aún puedes descubrir una más.",
  "how.space": "Antes vacía la columna {pile}, para hacerle sitio.",
  "how.host_from_stock": "Antes juega {host:card} del mazo, para hacerle sitio.",
  "how.host_from_foundation": "Antes recupera {host:card} de su base, para hacerle sitio.",
  "how.host": "Antes deja {host:card} al final de una columna, para hacerle sitio.",
  "how.foundation": "Antes sube su base hasta esa carta.",
  "how.uncover": "Antes quita las cartas que tiene encima.",
  "how.others": {"one": "Antes va otra jugada.", "other": "Antes van otras {count} jugadas."}
};

export default data;
