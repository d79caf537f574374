// Code generated from locales/ja/tutor.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "coach.hint": "おすすめ：{move}。",
  "coach.play": "この手を指す",
  "coach.lost": "このゲームはもうクリアできません。",
  "coach.undecided": "まだクリアできるかどうか、コーチには判定できません。",
  "coach.no_win_found": "ここからの手順は見つかりませんでしたが、ないとは限りません。",
  "coach.no_need": "戻る必要はありません。まだクリアできます。",
  "coach.rewound": "{count}手戻しました。ここからならクリアできます。",
  "coach.peek": "クリアの手順を見る",
  "coach.taken_back": "{count}手戻しました。",
  "review.lost_from_start": "どの手も敗因ではありません。この配りは、このルールではクリアできません。",
  "review.no_win_found": "どの局面からも手順は見つかりませんでしたが、なかったと証明されたわけではありません。",
  "review.nothing_lost": "まだ大丈夫です。あと{count}手でクリアできます。",
  "review.lost_somewhere": "クリアはできませんが、どこが敗因かは確定できません。",
  "review.doubtful": "{number}手目の「{move}」の後は手順が見つかりませんが、ないとは限りません。代わりの手は「{better}」です。",
  "review.play_from": "{number}手目からやり直す",
  "review.watch": "手順を見る",
  "review.progress": "検討しています（{number}/{all}手）…",
  "review.graph": "1手ごとの勝率",
  "review.key_mistake": "ミス",
  "review.key_bad_luck": "不運",
  "review.key_rough": "勝率は目安",
  "review.no_mistakes": "ミスは見つかりませんでした。",
  "review.move": "{number}手目：{move}。",
  "review.mistake": "{number}手目の「{move}」はミスで、勝率が{before}%から{after}%に下がりました。",
  "review.fatal": "これが敗因です。",
  "review.unpunished": "それでもまだクリアは可能でした。",
  "review.better": "代わりの手は「{better}」です。",
  "review.bad_luck": "{number}手目の「{move}」で負けが決まりましたが、これは不運です。見えている範囲に、はっきり良い手はありませんでした。",
  "review.next_mark": "次の印へ",
  "advice.step": "手順 {number}/{all}：{move}。",
  "advice.wins": "あと{count}手でクリアできます。",
  "advice.chance": "勝率は{percent}%です。",
  "advice.rough_chance": "おおまかな勝率は{percent}%です。",
  "advice.draw_until": "{card:card}が一番上に出るまでめくる",
  "advice.draws": "{count}回めくる"
};

export default data;
