// Code generated from locales/ja/links.json. DO NOT EDIT.

/** @type {import("../../../engine/types.js").Catalogue} */
const data = {
  "link.cut_short": "挑戦状のリンクが途中で切れています。もう一度送ってもらい、最後までコピーしてください。",
  "link.not_a_win": "挑戦状の手順では、この配りをこのルールでクリアできません。",
  "link.too_long": "挑戦状に入れられるのは{most}手までです。",
  "link.newer": "この挑戦状は新しいバージョンのものです。再読み込みするか、アプリを更新してください。",
  "link.unreadable": "ゲームのリンクではありません（{reason}）。"
};

export default data;
