// Code generated from locales/es/rules.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "rule.goal.foundations": "Para ganar, lleva todas las cartas a las bases, por palos, del as al rey.",
  "rule.goal.foundations_from_base": "Para ganar, lleva todas las cartas a las bases, por palos. Cada una empieza en el valor de la carta repartida allí y sube, con el as tras el rey. El último valor no va sobre el primero, tampoco en las columnas.",
  "rule.goal.runs": "Una escalera del rey al as de un solo palo sale de la mesa. Para ganar, completa las {count}.",
  "rule.goal.waste": "Juega una carta libre al descarte si su valor es uno más o uno menos que el de la que hay allí. Para ganar, vacía la mesa.",
  "rule.goal.pairs": "Retira dos cartas libres que sumen 13, o un rey solo. El as vale 1, la jota 11 y la reina 12. Para ganar, vacía la mesa.",
  "rule.build.other-colour": "En las columnas, una carta va sobre otra del color contrario y de un valor más.",
  "rule.build.same-colour": "En las columnas, una carta va sobre otra de su color y de un valor más.",
  "rule.build.same-suit": "En las columnas, una carta va sobre otra de su palo y de un valor más.",
  "rule.build.any-suit": "En las columnas, una carta va sobre cualquiera de un valor más.",
  "rule.build.none": "En las columnas, ninguna carta puede ir sobre otra.",
  "rule.up_or_down": "La carta de debajo también puede ser de un valor menos.",
  "rule.wrap": "El rey y el as son consecutivos.",
  "rule.no_wrap": "El rey y el as no son consecutivos.",
  "rule.move.card": "Las cartas se mueven de una en una. Una escalera se mueve entera si hay sitio para llevarla carta a carta.",
  "rule.move.run": "Una escalera se mueve entera, y también cualquier parte final de ella.",
  "rule.move.suit-run": "Solo se mueve entera una escalera de un mismo palo.",
  "rule.move.any": "Cualquier carta boca arriba se puede mover, con todas las que tenga encima.",
  "rule.space.any": "Cualquier carta puede ocupar una columna vacía.",
  "rule.space.king": "Solo un rey puede ocupar una columna vacía.",
  "rule.space.none": "Una columna vacía se queda vacía.",
  "rule.cells": {"one": "En la celda libre cabe una carta.", "other": "En cada una de las {count} celdas libres cabe una carta."},
  "rule.reserve.open": "Se puede jugar cualquier carta de la reserva. Nada vuelve a ella.",
  "rule.reserve.stacked": "Se puede jugar la carta superior de la reserva. Nada vuelve a ella.",
  "rule.reserve.fills_spaces": "Mientras dure, la reserva llena sola las columnas vacías.",
  "rule.draw": {"one": "Del mazo pasa una carta cada vez al descarte.", "other": "Del mazo pasan {count} cartas cada vez al descarte."},
  "rule.waste_in_play": "Se puede jugar la carta superior del descarte.",
  "rule.stock_in_play": "También se pueden usar las cartas superiores del mazo y del descarte.",
  "rule.passes": {"one": "Puedes recorrer el mazo una vez.", "other": "Puedes recorrer el mazo {count} veces."},
  "rule.passes.unlimited": "Puedes recorrer el mazo tantas veces como quieras.",
  "rule.deal": "El mazo reparte una carta a cada columna, esté vacía o no.",
  "rule.deal.not_over_spaces": "El mazo reparte una carta a cada columna, pero no mientras haya una vacía.",
  "rule.returns": "Una carta puede volver de una base.",
  "rule.no_returns": "Ninguna carta vuelve de una base."
};

export default data;
