// Code generated from locales/ja/rules.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "rule.goal.foundations": "すべてのカードを、マークごとにAからKの順で組札に積めばクリアです。",
  "rule.goal.foundations_from_base": "すべてのカードをマークごとに組札に積めばクリアです。組札は最初に配られたカードの数から始まり、Kの次はAです。列でも、最後の数と最初の数はつながりません。",
  "rule.goal.runs": "同じマークでKからAまでそろうと、場から取り除かれます。{count}組すべてそろえればクリアです。",
  "rule.goal.waste": "捨て札より1つ大きいか小さい数のカードを、捨て札に重ねます。場のカードがなくなればクリアです。",
  "rule.goal.pairs": "合計が13になる2枚、またはK1枚を取り除きます。Aは1、Jは11、Qは12です。場のカードがなくなればクリアです。",
  "rule.build.other-colour": "列では、1つ大きい数で色が違うカードの上に重ねられます。",
  "rule.build.same-colour": "列では、1つ大きい数で同じ色のカードの上に重ねられます。",
  "rule.build.same-suit": "列では、1つ大きい数で同じマークのカードの上に重ねられます。",
  "rule.build.any-suit": "列では、1つ大きい数ならどのカードの上にも重ねられます。",
  "rule.build.none": "列にはカードを重ねられません。",
  "rule.up_or_down": "1つ小さい数の上にも重ねられます。",
  "rule.wrap": "KとAはつながります。",
  "rule.no_wrap": "KとAはつながりません。",
  "rule.move.card": "カードは1枚ずつ動かします。1枚ずつ運べるだけの空きがあれば、連番をまとめて動かせます。",
  "rule.move.run": "連番は、全体でも途中からでもまとめて動かせます。",
  "rule.move.suit-run": "まとめて動かせるのは、同じマークの連番だけです。",
  "rule.move.any": "表向きのカードはどれでも、上に重なったカードごと動かせます。",
  "rule.space.any": "空いた列にはどのカードでも置けます。",
  "rule.space.king": "空いた列に置けるのはKだけです。",
  "rule.space.none": "空いた列には何も置けません。",
  "rule.cells": "フリーセルは{count}個あり、1枚ずつ置けます。",
  "rule.reserve.open": "予備札はどれでも使えます。予備札には戻せません。",
  "rule.reserve.stacked": "予備札は一番上のカードを使えます。予備札には戻せません。",
  "rule.reserve.fills_spaces": "予備札が残っている間は、空いた列に自動で補充されます。",
  "rule.draw": "山札は{count}枚ずつ捨て札へめくります。",
  "rule.waste_in_play": "捨て札の一番上のカードを使えます。",
  "rule.stock_in_play": "山札と捨て札の一番上のカードも使えます。",
  "rule.passes": "山札は{count}周までです。",
  "rule.passes.unlimited": "山札は何周でもめくれます。",
  "rule.deal": "山札からは、空いた列も含めて各列に1枚ずつ配ります。",
  "rule.deal.not_over_spaces": "山札からは各列に1枚ずつ配ります。空いた列がある間は配れません。",
  "rule.returns": "組札からカードを戻せます。",
  "rule.no_returns": "組札からカードは戻せません。"
};

export default data;
