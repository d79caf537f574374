// Code generated from locales/es/house.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "house.max_passes": "Mazo",
  "house.max_passes.0": "pasadas habituales",
  "house.max_passes.count": {"one": "1 pasada", "other": "{count} pasadas"},
  "house.foundation_returns": "Bases",
  "house.foundation_returns.true": "con vuelta de cartas",
  "house.foundation_returns.false": "sin vuelta de cartas",
  "house.free_cells": "Celdas libres",
  "house.free_cells.count": {"one": "1 celda", "other": "{count} celdas"},
  "house.space": "Columnas vacías",
  "house.space.any": "cualquier carta en huecos",
  "house.space.king": "reyes en huecos",
  "house.space.none": "huecos siempre vacíos",
  "house.draw": "Cartas por robo",
  "house.draw.count": "robar {count}",
  "house.deal_over_spaces": "Reparto",
  "house.deal_over_spaces.true": "repartir con huecos",
  "house.deal_over_spaces.false": "llenar antes los huecos",
  "house.wrap": "Rey y as",
  "house.wrap.true": "rey y as consecutivos",
  "house.wrap.false": "rey y as separados",
  "house.build": "Apilado",
  "house.build.other-colour": "sobre el otro color",
  "house.build.same-colour": "sobre el mismo color",
  "house.build.same-suit": "sobre el mismo palo",
  "house.build.any-suit": "sobre cualquier palo",
  "house.build.none": "sin apilar",
  "house.up_or_down": "Sentido",
  "house.up_or_down.true": "subiendo o bajando",
  "house.up_or_down.false": "bajando",
  "house.move": "Movimiento",
  "house.move.card": "se mueve una carta",
  "house.move.run": "se mueven escaleras",
  "house.move.suit-run": "se mueven escaleras de un palo",
  "house.move.any": "se mueve cualquier grupo",
  "house.reserve_fills_spaces": "Reserva",
  "house.reserve_fills_spaces.true": "la reserva llena los huecos",
  "house.reserve_fills_spaces.false": "tú llenas los huecos"
};

export default data;
