// Code generated from locales/ja/house.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "house.max_passes": "山札",
  "house.max_passes.0": "通常の周回数",
  "house.max_passes.count": "{count}周",
  "house.foundation_returns": "組札",
  "house.foundation_returns.true": "戻せる",
  "house.foundation_returns.false": "戻せない",
  "house.free_cells": "フリーセル",
  "house.free_cells.count": "セル{count}個",
  "house.space": "空いた列",
  "house.space.any": "空きにはどれでも",
  "house.space.king": "空きにはKのみ",
  "house.space.none": "空きには置けない",
  "house.draw": "めくる枚数",
  "house.draw.count": "{count}枚めくり",
  "house.deal_over_spaces": "配り方",
  "house.deal_over_spaces.true": "空きがあっても配る",
  "house.deal_over_spaces.false": "先に空きを埋める",
  "house.wrap": "KとA",
  "house.wrap.true": "KとAはつながる",
  "house.wrap.false": "KとAはつながらない",
  "house.build": "重ね方",
  "house.build.other-colour": "違う色に重ねる",
  "house.build.same-colour": "同じ色に重ねる",
  "house.build.same-suit": "同じマークに重ねる",
  "house.build.any-suit": "どのマークにも重ねる",
  "house.build.none": "重ねられない",
  "house.up_or_down": "向き",
  "house.up_or_down.true": "昇順でも降順でも",
  "house.up_or_down.false": "降順のみ",
  "house.move": "動かし方",
  "house.move.card": "1枚ずつ動かす",
  "house.move.run": "連番を動かす",
  "house.move.suit-run": "同じマークの連番を動かす",
  "house.move.any": "どのまとまりも動かす",
  "house.reserve_fills_spaces": "予備札",
  "house.reserve_fills_spaces.true": "空きは予備札で補充",
  "house.reserve_fills_spaces.false": "空きは自分で埋める"
};

export default data;
