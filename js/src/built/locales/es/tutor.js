// Code generated from locales/es/tutor.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "coach.hint": "Prueba esto: {move}.",
  "coach.play": "Jugarla",
  "coach.lost": "Esta partida ya no se puede ganar.",
  "coach.undecided": "El entrenador no sabe si aún se puede ganar.",
  "coach.no_win_found": "El entrenador no encontró una victoria desde aquí, pero puede haberla.",
  "coach.no_need": "No hace falta: aún se puede ganar esta partida.",
  "coach.rewound": {"one": "Se ha deshecho {count} jugada. Desde aquí se puede ganar.", "other": "Se han deshecho {count} jugadas. Desde aquí se puede ganar."},
  "coach.peek": "Muéstrame cómo ganar",
  "coach.taken_back": {"one": "Se ha deshecho {count} jugada.", "other": "Se han deshecho {count} jugadas."},
  "review.lost_from_start": "Ninguna jugada tuvo la culpa: este reparto no se puede ganar con estas reglas.",
  "review.no_win_found": "El entrenador no encontró una victoria desde ningún punto de la partida, pero no ha probado que no la hubiera.",
  "review.nothing_lost": {"one": "Nada está perdido: aún se puede ganar, en {count} jugada.", "other": "Nada está perdido: aún se puede ganar, en {count} jugadas."},
  "review.lost_somewhere": "La partida está perdida, aunque no es seguro desde dónde.",
  "review.doubtful": "Tras la jugada {number}, {move}, el entrenador no encuentra victoria, pero puede haberla. En su lugar: {better}.",
  "review.play_from": "Jugar desde la jugada {number}",
  "review.watch": "Ver la victoria",
  "review.progress": "Repasando la partida: jugada {number} de {all}…",
  "review.graph": "Tu probabilidad de ganar, jugada a jugada",
  "review.key_mistake": "error",
  "review.key_bad_luck": "mala suerte",
  "review.key_rough": "cifras aproximadas",
  "review.no_mistakes": "El entrenador no vio ningún error.",
  "review.move": "Jugada {number}: {move}.",
  "review.mistake": "La jugada {number}, {move}, fue un error: tu probabilidad bajó del {before} % al {after} %.",
  "review.fatal": "Perdió la partida.",
  "review.unpunished": "Aun así se podía ganar.",
  "review.better": "En su lugar: {better}.",
  "review.bad_luck": "La jugada {number}, {move}, perdió la partida, pero fue mala suerte: ninguna a la vista era claramente mejor.",
  "review.next_mark": "Siguiente marca",
  "advice.step": "Paso {number} de {all}: {move}.",
  "advice.wins": {"one": "Con eso ganas.", "other": "Así empieza una victoria en {count} jugadas."},
  "advice.chance": "Probabilidad de ganar: {percent} %.",
  "advice.rough_chance": "Probabilidad aproximada de ganar: {percent} %.",
  "advice.draw_until": "robar hasta que {card:card} quede arriba",
  "advice.draws": "robar {count} veces"
};

export default data;
