var c={"reason.won":"クリアしています。","reason.wins":"この{count}手で、運に頼らずクリアできます。","reason.lost":"カードはすべて分かっていて、どう指してもクリアできません。",
"reason.stuck":"新しいカードを出す手もクリアする手もないので、このゲームはクリアできません。","reason.none_found":"新しいカードを出す手順もクリアの手順も見つかりませんでしたが、ないとは限りません。",
"reason.look":"手を決める前に、山札をひと通り見ましょう。同じカードはまた回ってきます。","reason.safe_then_look":"{card:card}は組札へ送っても損がありません。そのあと山札の続きを見ましょう。",
"reason.only_draw":"動かせるカードがないので、山札をめくりましょう。","reason.wait_and_draw":"山札をめくりましょう。今動かしても、クリアの見込みは上がりません。",
"reason.waste_then_draw":"捨て札の{card:card}を隠れる前に使い、それから山札をめくりましょう。","reason.tidy_then_draw":"次のカードに備えて、{card:card}から{count}手動かし、それから山札をめくりましょう。",
"reason.deal":"列が良くなる手はないので、配りましょう。","reason.tidy_then_deal":"配ると列がふさがるので、先に{card:card}から{count}手で整理し、それから配りましょう。",
"reason.finish_then_deal":"今のうちにKからAまでを1組そろえ、それから配りましょう。","reason.fill_then_deal":"空いた列があると配れません。列を整えて空きを埋め、それから配りましょう。",
"reason.turn_up":"{card:card}を動かして、列{pile}のカードを表にしましょう。","reason.turn_up_deepest":"{card:card}を動かして、裏向きが一番多い列のカードを表にしましょう。",
"reason.turn_up_last":"{card:card}を動かして、列{pile}の最後の裏向きカードを表にしましょう。","reason.finish_run":"{card:card}を動かしてKからAまでをそろえ、カードを表にしましょう。",
"reason.reserve":"予備札の{card:card}を使って、その下のカードを見ましょう。","reason.refill":"{card:card}を動かすと、予備札が空きを埋めて、新しいカードが見えます。",
"reason.discard_to_show":"{card:card}から{count}枚取って、カードを表にしましょう。","reason.discard_then_draw":"{card:card}から{count}枚取り、それから山札をめくりましょう。",
"reason.remove_to_show":"{cards:card}を取り除くと、新しいカードが見えます。","reason.remove_then_draw":"{cards:card}を取り除き、それから山札をめくりましょう。",
"reason.prepared":"{aim}{how}","reason.remove_many_to_show":"{card:card}から{count}枚を取り除いて、新しいカードを出しましょう。","reason.remove_many_then_draw":"{card:card}から{c\
ount}枚を取り除き、それから山札をめくりましょう。","reason.play_on":"見えていないカードがどう並んでいても、クリアはできません。もう1枚めくることはできます。",
"how.space":"置き場所を作るために、まず列{pile}を空けます。","how.host_from_stock":"置き場所を作るために、まず山札から{host:card}を出します。","how.host_from\
_foundation":"置き場所を作るために、まず{host:card}を組札から戻します。","how.host":"置き場所を作るために、まず{host:card}を列の先頭に出します。","how.fo\
undation":"まず組札をその手前まで積みます。","how.uncover":"まず上に重なったカードをどけます。","how.others":"その前に{count}手必要です。","how.finish":"まず、K\
からAまでを1組そろえます。","how.sort":"その前に、同じマークの並びが長くなるように{count}手で整理します。"},e=c;var u={"house.max_passes":"山札","house.max_passes.0":"通常の周回数","house.max_passes.count":"{count}周","house.foundation_returns":"組札","house.foundation_returns.true":"戻せる","hous\
e.foundation_returns.false":"戻せない","house.free_cells":"フリーセル","house.free_cells.count":"セル{count}個","house.space":"空いた列","house.space.any":"空きにはどれでも","h\
ouse.space.king":"空きにはKのみ","house.space.none":"空きには置けない","house.draw":"めくる枚数","house.draw.count":"{count}枚めくり","house.deal_over_spaces":"配り方","house\
.deal_over_spaces.true":"空きがあっても配る","house.deal_over_spaces.false":"先に空きを埋める","house.wrap":"KとA","house.wrap.true":"KとAはつながる","house.wrap.false":"KとAはつな\
がらない","house.build":"重ね方","house.build.other-colour":"違う色に重ねる","house.build.same-colour":"同じ色に重ねる","house.build.same-suit":"同じマークに重ねる","hous\
e.build.any-suit":"どのマークにも重ねる","house.build.none":"重ねられない","house.up_or_down":"向き","house.up_or_down.true":"昇順でも降順でも","house.up_or_down.false":"降順のみ",
"house.move":"動かし方","house.move.card":"1枚ずつ動かす","house.move.run":"連番を動かす","house.move.suit-run":"同じマークの連番を動かす","house.move.any":"どのまとまりも動かす",
"house.reserve_fills_spaces":"予備札","house.reserve_fills_spaces.true":"空きは予備札で補充","house.reserve_fills_spaces.false":"空きは自分で埋める"},a=u;var d={"link.cut_short":"挑戦状のリンクが途中で切れています。もう一度送ってもらい、最後までコピーしてください。","link.not_a_win":"挑戦状の手順では、この配りをこのルールでクリアできま\
せん。","link.too_long":"挑戦状に入れられるのは{most}手までです。","link.newer":"この挑戦状は新しいバージョンのものです。再読み込みするか、アプリを更新してください。",
"link.unreadable":"ゲームのリンクではありません（{reason}）。"},r=d;var i={card:"{suit:suit}の{rank:rank}","rank.A":"A","rank.2":"2","rank.3":"3","rank.4":"4","rank.5":"5","rank.6":"6","rank.7":"7","rank.8":"8","rank.9":"9","rank.T":"10","rank.J":"J","rank.Q":"Q","ra\
nk.K":"K","suit.C":"クラブ","suit.D":"ダイヤ","suit.H":"ハート","suit.S":"スペード","area.t":"場札","area.c":"フリーセル","area.p":"場の位置","area.r":"予備札","area.w":"捨て札",
"area.s":"山札","area.f":"組札","illegal.won":"このゲームはすでにクリアしています","illegal.malformed":"その手は記法にありません","illegal.group_not_between_piles":"複数\
のカードをまとめて動かせるのは列と列の間だけです","illegal.same_place":"同じ場所へは動かせません","illegal.no_such_move":"このゲームでは{from:area}から{to:area}へは動かせません",
"illegal.no_stock":"このゲームに山札はありません","illegal.empty_stock":"山札がありません","illegal.empty_waste":"捨て札がありません","illegal.empty_stock_and_waste":"山札\
も捨て札もありません","illegal.only_one_pass":"山札がありません。このゲームでは山札は1周だけです","illegal.last_pass":"山札がありません。このルールでは山札は{count}周までです",
"illegal.deal_over_space":"列{pile}が空いている間は配れません。先にカードを置いてください","illegal.no_such_pile":"列{pile}はありません。このゲームの列は{count}本です",
"illegal.no_such_cell":"フリーセル{cell}はありません。このゲームのフリーセルは{count}個です","illegal.no_such_slot":"位置{slot}はありません。このゲームの位置は{count}か所です",
"illegal.empty_pile":"列{pile}は空です","illegal.empty_cell":"フリーセル{cell}は空です","illegal.empty_slot":"位置{slot}は空です","illegal.empty_reserve":"予備札のr{place}にカードはありません",
"illegal.empty_foundation":"{suit:suit}の組札はありません","illegal.covered_slot":"位置{slot}には位置{cover}のカードがまだ重なっています","illegal.full_cell":"フリーセル{cell}に\
はすでに{card:card}があります","illegal.too_few_face_up":"列{pile}の表向きのカードは{face_up}枚なので、{count}枚は動かせません","illegal.not_a_run":"{lower:card}と{upper\
:card}はまとめて動かせません。{build:run}","illegal.not_a_suit_run":"列{pile}の上の{count}枚はまとめて動かせません。連番は同じマークで下がる必要があります",
"illegal.too_little_room":"{count}枚はまとめて動かせません。今の空きで運べるのは{most}枚までです","illegal.no_building":"{card:card}は{onto:card}の上に置けません。列にはカードを重ねられません",
"illegal.not_one_lower":"{card:card}は{onto:card}の上に置けません。1つ小さい数だけ重ねられます","illegal.not_one_apart":"{card:card}は{onto:card}の上に置けません。1つ大きいか小さい数が必要です",
"illegal.not_other_colour":"{card:card}は{onto:card}の上に置けません。赤と黒は交互に重ねます","illegal.not_same_colour":"{card:card}は{onto:card}の上に置けません。同じ色が必要です",
"illegal.not_same_suit":"{card:card}は{onto:card}の上に置けません。同じマークが必要です","illegal.spans_base":"{card:card}は{onto:card}の上に置けません。組札の最初の数と最後の数はつながりません",
"illegal.space_needs_king":"{card:card}は空いた列に置けません。置けるのはKだけです","illegal.space_stays_empty":"{card:card}は空いた列に置けません。どのカードも置けません",
"illegal.foundation_not_ready":"{card:card}は、{needs:card}が組札に出るまで置けません","illegal.no_returns":"このゲームでは組札からカードを戻せません","illegal.no_re\
turns_by_house_rule":"このハウスルールでは組札からカードを戻せません","illegal.needs_partner":"{card:card}には相手が必要です。1枚で取れるのはKだけです","ill\
egal.wrong_sum":"{card:card}と{partner:card}の合計は{sum}で、13になりません","run.other-colour":"連番は赤と黒を交互にして下がります","run.same-colour":"連番は同じ色で下がります",
"run.same-suit":"連番は同じマークで下がります","run.any-suit":"連番は1つずつ下がります","run.none":"このゲームに連番はありません","move.draw":"山札をめくる",
"move.deal":"山札から配る","move.recycle":"捨て札を山札に戻す","move.onto":"{card:card}を{onto:card}の上へ","move.to_space":"{card:card}を空いた列へ","move.group_onto":"{card:\
card}とその上の{count}枚を{onto:card}の上へ","move.group_to_space":"{card:card}とその上の{count}枚を空いた列へ","move.return_onto":"{card:card}を組札から{onto:card}の上へ",
"move.return_to_space":"{card:card}を組札から空いた列へ","move.to_foundation":"{card:card}を組札へ","move.to_cell":"{card:card}をフリーセルへ","move.pair":"{card:card}と{partner:ca\
rd}を取る","move.alone":"{card:card}を1枚で取る"},o=i;var _={cell:"{row}行{column}列","queens.region":"エリア{names}","queens.row":"{names}行目","queens.column":"{names}列目","queens.last_cell":"{units}に残るマスは1つなので、クイーンは{cell}に入ります。",
"queens.confined":"{units}の残りのマスはすべて{within}にあります。その{count}個のクイーンで{within}は埋まるので、ほかのクイーンは入れません。","queens.cha\
in":"{cell}にクイーンを置くと、{forced}に決まります。すると{units}に置けるマスがなくなります。","queens.forced":"{units}のクイーンは{cell}","queens.then_forced":"\
{before}、続いて{units}は{cell}","queens.wrong":"{cell}のクイーンは間違いです。そこにあると完成できません。","queens.clash":"{cell}のクイーンは間違いです。ほかのクイーンと接しているか、行・列・エリアが同じで\
す。","queens.wrong_mark":"{cell}の印は間違いです。そのマスは除外できません。","queens.giveaway":"ここからは試行錯誤が必要です。代わりに答えを1つ教えます。クイーンは{cell}に入ります。",
"queens.blocking":"{cell}にクイーンを置くと、{units}に置けるマスがなくなります。","queens.all_blocking":"これらのマスのどれにクイーンを置いても、{units}に置けるマスがなくなります。",
"mines.number":"{cell}の{number}","mines.needs":"{clue}には地雷が{count}個必要です","mines.needs_more":"{clue}には地雷があと{count}個必要です","mines.rest_safe":"周りの残りのマスは安全です",
"mines.satisfied":"{clue}の地雷はすべて見つかっているので、{safe}。","mines.all_mines":"{needs}。周りの未開のマスは{count}個だけなので、そこは地雷です。","mi\
nes.rest_mines":"{needs}。{other}と共有するマスには{shared}個しか入らないので、周りの残りのマスは地雷です。","mines.all_shared":"{needs}。その周りの未開のマスはすべて{other}にも接しています\
。後者はそれで足りるので、その{safe}。","mines.some_shared":"{needs}。{other}に接しないマスには{own}個しか入らないので、{shared}個は共有です。後者はそれで足りるので、その{safe}。",
"mines.all_flagged":"地雷にはすべて旗が立っているので、未開のマスはすべて安全です。","mines.none_elsewhere":"{needs}。ほかに地雷は残っていないので、そこに接しない未開のマスはすべて安全です。",
"mines.all_elsewhere":"{needs}。残りの地雷は{left}個なので、そこに接しない未開のマスはすべて地雷です。","mines.wrong_flag":"{cell}の旗は間違いです。そこに地雷はありません。",
"mines.start":"{cell}から始めましょう。そこに地雷はありません。","mines.start_clear":"{cell}から始めましょう。そこにも周りにも地雷はありません。","mines.\
giveaway":"数字からも地雷の残り数からも、決まるマスはありません。代わりに1つ教えます。{cell}は安全です。"},n=_;var h={"rule.goal.foundations":"すべてのカードを、マークごとにAからKの順で組札に積めばクリアです。","rule.goal.foundations_from_base":"すべてのカードをマークごとに組札に積めばクリアです。組札は最初に配\
られたカードの数から始まり、Kの次はAです。列でも、最後の数と最初の数はつながりません。","rule.goal.runs":"同じマークでKからAまでそろうと、場から取り除かれます。{count}組すべてそろえればクリアです。",
"rule.goal.waste":"捨て札より1つ大きいか小さい数のカードを、捨て札に重ねます。場のカードがなくなればクリアです。","rule.goal.pairs":"合計が13になる2枚、またはK1枚を取り除\
きます。Aは1、Jは11、Qは12です。場のカードがなくなればクリアです。","rule.build.other-colour":"列では、1つ大きい数で色が違うカードの上に重ねられます。",
"rule.build.same-colour":"列では、1つ大きい数で同じ色のカードの上に重ねられます。","rule.build.same-suit":"列では、1つ大きい数で同じマークのカードの上に重ねられます。",
"rule.build.any-suit":"列では、1つ大きい数ならどのカードの上にも重ねられます。","rule.build.none":"列にはカードを重ねられません。","rule.up_or_down":"1つ小さい数の上\
にも重ねられます。","rule.wrap":"KとAはつながります。","rule.no_wrap":"KとAはつながりません。","rule.move.card":"カードは1枚ずつ動かします。1枚ずつ運べるだけの空きがあれば、連番をまとめて動かせます。",
"rule.move.run":"連番は、全体でも途中からでもまとめて動かせます。","rule.move.suit-run":"まとめて動かせるのは、同じマークの連番だけです。","rule.move.an\
y":"表向きのカードはどれでも、上に重なったカードごと動かせます。","rule.space.any":"空いた列にはどのカードでも置けます。","rule.space.king":"空いた列に置けるのはK\
だけです。","rule.space.none":"空いた列には何も置けません。","rule.cells":"フリーセルは{count}個あり、1枚ずつ置けます。","rule.reserve.open":"予備札はどれでも使えます。予備札には戻せま\
せん。","rule.reserve.stacked":"予備札は一番上のカードを使えます。予備札には戻せません。","rule.reserve.fills_spaces":"予備札が残っている間は、空いた列に自動で補充されます。",
"rule.draw":"山札は{count}枚ずつ捨て札へめくります。","rule.waste_in_play":"捨て札の一番上のカードを使えます。","rule.stock_in_play":"山札と捨て札の一番上のカードも使えます。",
"rule.passes":"山札は{count}周までです。","rule.passes.unlimited":"山札は何周でもめくれます。","rule.deal":"山札からは、空いた列も含めて各列に1枚ずつ配ります。",
"rule.deal.not_over_spaces":"山札からは各列に1枚ずつ配ります。空いた列がある間は配れません。","rule.returns":"組札からカードを戻せます。","rule.no_returns":"\
組札からカードは戻せません。"},l=h;var p={"table.cards":"カード","table.sentence":"{text}。","table.sentences":"{first}{next}","table.details":"{first}、{next}","table.bad_deal":"このゲームは配れません（{reason}）。",
"place.s":"山札","place.draw":"めくる","place.w":"捨て札","place.c":"フリーセル{number}","place.f":"組札{number}","place.p":"位置{number}","place.r":"予備札{number}","place.t":"列{n\
umber}","place.stacked":"予備札","place.runs":"完成した組","place.pairs":"取り除いたカード","label.card":"{suit:suit}の{rank:rank}","label.empty":"空","label.covered":"上にカードあり",
"label.under":"上に{count}枚","label.on_face_down":"下に裏向き{count}枚","label.on":"下に{cards:card}","label.runs":"{all}組中{count}組","label.base":"{rank:rank}から開始","label.dra\
w":"山札をめくる、残り{count}枚","label.recycle":"捨て札を山札に戻す","label.spent":"山札はもうありません","button.undo":"戻す","button.redo":"進める","button.restart":"\
最初から","button.hint":"ヒント","button.light":"判定","button.review":"検討","button.help":"ヘルプ","tip.undo":"1手戻す (U)","tip.redo":"戻した手をもう一度指す (R)","tip.r\
estart":"すべての手を戻す","tip.hint":"見えているカードだけで次の手を提案 (H)","tip.light":"1手ごとに、まだクリアできるかを表示します。裏向きのカードも見ます。",
"tip.review":"ミスと不運を見分けます。裏向きのカードも見ます。","tip.help":"ルールと操作方法 (?)","help.rules":"ルール","help.tap":"カードの動かし方","help.t\
ap.text":"タップかクリックで動きます。置ける場所が複数あるときは、置きたい場所か、もう一度そのカードをタップします。ドラッグもできます。",
"help.keys":"キー操作","help.keys.text":"矢印キーでカードを選びます。Enterはタップと同じです。スペースで持ち上げて置き、Escで放します。Dでめくる、Uで戻す、Rで進める、Hでヒントです。",
"help.coach":"コーチ","help.coach.text":"ヒントは、あなたが見たカードだけで考えるので、運に左右されます。判定、検討、目の印があるボタンは裏向きのカードも見ます。使うと結果に記録されます。",
"counter.moves":"手数","counter.time":"時間","counter.score":"得点","counter.pass":"周回","hand.picked_up":"{card:card}を持ち上げました。{places:or}に置けます。","hand.covered":"\
{card:card}の上にはまだカードがあります。","hand.no_move":"{card:card}は動かせません。","hand.not_there":"{card:card}はそこに置けません。","turn.drew":"{move}。","tur\
n.moved":"{move}。","turn.then":"続いて、{move}。","turn.went_home":"{count}枚が組札へ移りました。","turn.run":"1組そろいました。{all}組中{count}組です。","turn.shows":"\
{place}は{card:card}です。","turn.undone":"「{move}」を戻しました。","turn.redone":"もう一度、{move}。","turn.restarted":"最初に戻りました。「進める」で同じ手を再現できます。",
"turn.bring_back":"{count}手まで進めたゲームに戻る","end.no_moves":"動かせる手がありません。","end.dead":"有効な手がありません。新しいカードもクリアも望めません。",
"end.score":"得点は{score}です。","end.won":"クリア！","end.result":"{count}手、時間は{time}です。","end.result_with":"{count}手、時間は{time}です（{help}）。","end.hints":"\
ヒント{count}回","end.coached":"コーチの助けあり","end.par":"パーは{count}手です（すべてのカードが見える状態でプログラムが見つけた手順）。","end.peeked":"\
裏向きのカードを見る助けあり","challenge.target":"挑戦状：友だちは{count}手でクリアしました。","challenge.beaten":"友だちの{theirs}手より{count}手少なくクリアしました。",
"challenge.tied":"友だちの{theirs}手と同じ手数です。","challenge.missed":"友だちの{theirs}手のほうが{count}手少ない記録です。","challenge.watch":"友だちの手順を見る",
"light.thinking":"判定中","light.winnable":"クリア可能","light.unwinnable":"クリア不可","light.inconclusive":"判定できず","light.unknown":"不明","coach.loading":"コーチを読み込んでいます…",
"coach.searching":"クリアの手順を探しています…","coach.reviewing":"ゲームを検討しています…","coach.not_loaded":"コーチを読み込めませんでした。接続を確認してください。",
"coach.stopped":"コーチが答えを出さずに停止しました。","coach.cancel":"キャンセル","coach.again":"もう一度試す","coach.rewind":"クリアできる局面まで戻る","coac\
h.peeks":"裏向きのカードも見ます","coach.thinking":"考えています…","review.close":"閉じる","review.step":"手順 {number}/{all}：{move}。","review.last_step":"手順 {number}/{all}\
：{move}。クリアです。","review.pause":"一時停止","review.play":"再生","review.back":"前へ","review.next":"次へ"},t=p;var m={"coach.hint":"おすすめ：{move}。","coach.play":"この手を指す","coach.lost":"このゲームはもうクリアできません。","coach.undecided":"まだクリアできるかどうか、コーチには判定できません。",
"coach.no_win_found":"ここからの手順は見つかりませんでしたが、ないとは限りません。","coach.no_need":"戻る必要はありません。まだクリアできます。","coa\
ch.rewound":"{count}手戻しました。ここからならクリアできます。","coach.peek":"クリアの手順を見る","coach.taken_back":"{count}手戻しました。","review.lost_from_star\
t":"どの手も敗因ではありません。この配りは、このルールではクリアできません。","review.no_win_found":"どの局面からも手順は見つかりませんでしたが、なかったと証明されたわけではありません。",
"review.nothing_lost":"まだ大丈夫です。あと{count}手でクリアできます。","review.lost_somewhere":"クリアはできませんが、どこが敗因かは確定できません。","re\
view.doubtful":"{number}手目の「{move}」の後は手順が見つかりませんが、ないとは限りません。代わりの手は「{better}」です。","review.play_from":"{number}手目からやり直す",
"review.watch":"手順を見る","review.progress":"検討しています（{number}/{all}手）…","review.graph":"1手ごとの勝率","review.key_mistake":"ミス","review.key_bad_luck":"不運","\
review.key_rough":"勝率は目安","review.no_mistakes":"ミスは見つかりませんでした。","review.move":"{number}手目：{move}。","review.mistake":"{number}手目の「{move}」はミスで、勝率が{before}%か\
ら{after}%に下がりました。","review.fatal":"これが敗因です。","review.unpunished":"それでもまだクリアは可能でした。","review.better":"代わりの手は「{better}」です。",
"review.bad_luck":"{number}手目の「{move}」で負けが決まりましたが、これは不運です。見えている範囲に、はっきり良い手はありませんでした。","review.next\
_mark":"次の印へ","advice.step":"手順 {number}/{all}：{move}。","advice.wins":"あと{count}手でクリアできます。","advice.chance":"勝率は{percent}%です。","advice.rough_chance":"\
おおまかな勝率は{percent}%です。","advice.draw_until":"{card:card}が一番上に出るまでめくる","advice.draws":"{count}回めくる"},s=m;var w={...e,...a,...r,...o,...n,...l,...t,...s},R=w;export{R as default};
