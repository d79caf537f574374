// Code generated from locales/ja/coach.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "reason.won": "クリアしています。",
  "reason.wins": "この{count}手で、運に頼らずクリアできます。",
  "reason.lost": "カードはすべて分かっていて、どう指してもクリアできません。",
  "reason.stuck": "新しいカードを出す手もクリアする手もないので、このゲームはクリアできません。",
  "reason.none_found": "新しいカードを出す手順もクリアの手順も見つかりませんでしたが、ないとは限りません。",
  "reason.look": "手を決める前に、山札をひと通り見ましょう。同じカードはまた回ってきます。",
  "reason.safe_then_look": "{card:card}は組札へ送っても損がありません。そのあと山札の続きを見ましょう。",
  "reason.only_draw": "動かせるカードがないので、山札をめくりましょう。",
  "reason.wait_and_draw": "山札をめくりましょう。今動かしても、クリアの見込みは上がりません。",
  "reason.waste_then_draw": "捨て札の{card:card}を隠れる前に使い、それから山札をめくりましょう。",
  "reason.tidy_then_draw": "次のカードに備えて、{card:card}から{count}手動かし、それから山札をめくりましょう。",
  "reason.deal": "列が良くなる手はないので、配りましょう。",
  "reason.tidy_then_deal": "配ると列がふさがるので、先に{card:card}から{count}手で整理し、それから配りましょう。",
  "reason.finish_then_deal": "今のうちにKからAまでを1組そろえ、それから配りましょう。",
  "reason.fill_then_deal": "空いた列があると配れません。列を整えて空きを埋め、それから配りましょう。",
  "reason.turn_up": "{card:card}を動かして、列{pile}のカードを表にしましょう。",
  "reason.turn_up_deepest": "{card:card}を動かして、裏向きが一番多い列のカードを表にしましょう。",
  "reason.turn_up_last": "{card:card}を動かして、列{pile}の最後の裏向きカードを表にしましょう。",
  "reason.finish_run": "{card:card}を動かしてKからAまでをそろえ、カードを表にしましょう。",
  "reason.reserve": "予備札の{card:card}を使って、その下のカードを見ましょう。",
  "reason.refill": "{card:card}を動かすと、予備札が空きを埋めて、新しいカードが見えます。",
  "reason.discard_to_show": "{card:card}から{count}枚取って、カードを表にしましょう。",
  "reason.discard_then_draw": "{card:card}から{count}枚取り、それから山札をめくりましょう。",
  "reason.remove_to_show": "{cards:card}を取り除くと、新しいカードが見えます。",
  "reason.remove_then_draw": "{cards:card}を取り除き、それから山札をめくりましょう。",
  "reason.prepared": "{aim}{how}",
  "reason.remove_many_to_show": "{card:card}から{count}枚を取り除いて、新しいカードを出しましょう。",
  "reason.remove_many_then_draw": "{card:card}から{count}枚を取り除き、それから山札をめくりましょう。",
  "reason.play_on": "見えていないカードがどう並んでいても、クリアはできません。もう1枚めくることはできます。",
  "how.space": "置き場所を作るために、まず列{pile}を空けます。",
  "how.host_from_stock": "置き場所を作るために、まず山札から{host:card}を出します。",
  "how.host_from_foundation": "置き場所を作るために、まず{host:card}を組札から戻します。",
  "how.host": "置き場所を作るために、まず{host:card}を列の先頭に出します。",
  "how.foundation": "まず組札をその手前まで積みます。",
  "how.uncover": "まず上に重なったカードをどけます。",
  "how.others": "その前に{count}手必要です。"
};

export default data;
