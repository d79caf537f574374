// table.js defines <fairdeal-table>. It imports fairdeal.js from beside itself. MIT licence.
// Code generated from the project's js/src/table, which has its comments and types. DO NOT EDIT.
function J(n,t,e){if(!n)throw new Error(t,{cause:e})}function $t(n){return typeof n=="string"?JSON.stringify(n.slice(0,40)):Object(n)!==n?String(n):Array.isArray(n)?`a list of ${n.length}`:`a value of\
 type ${Object.prototype.toString.call(n).slice(8,-1)}`}function k(n,t,e,s,o){if(!n)throw new Error(`${t} must be ${e}, not ${$t(s)}`,{cause:o})}function Ye(n,t){k(typeof t=="string",n,"a string",t)}function Ct(n,t){k(Array.isArray(t),n,"a list of strings",
t);let e=t.findIndex(s=>typeof s!="string");e>=0&&Ye(`${n}[${e}]`,t[e])}function It(n,t,e,s){Number.isInteger(t)&&Number(t)>=e&&Number(t)<=s||k(!1,n,`a whole number from ${e} to ${s}`,t)}function Nt(n,t){
k(Object.prototype.toString.call(t)==="[object Object]",n,"an object",t)}import{Game as ae,deal as Xn,microsoftDeal as Zn}from"./fairdeal.js";function le(n,t,e){for(let[s,o]of Object.entries(t))n.setAttribute(s,String(o));return n.append(...e),n}var m=(n,t={},...e)=>le(document.createElement(n),t,e),M=(n,t,...e)=>le(document.createElementNS(
"http://www.w3.org/2000/svg",n),t,e),Xe={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 12 12M18 6 6 18"},it=n=>M("svg",{class:"icon",viewBox:"0 0 24 24","a\
ria-hidden":"true"},M("path",{d:Xe[n]}));function T({style:n},{x:t,y:e,width:s,height:o}){n.translate=`${t}px ${e}px`,n.width=`${s}px`,n.height=`${o}px`}var N=()=>!matchMedia("(prefers-reduced-motion:\
 reduce)").matches;var de=n=>Array.from({length:n},(t,e)=>e),rt=n=>n.reduce((t,e)=>t+e,0);var os=new TextEncoder;var fe=(n,t,e=1)=>e>1?`${n}-${t}x${e}`:`${n}-${t}`;var z=n=>Number(n.slice(1))-1;var E=1.4,at=.07,Ze=.2,tn=132,Rt=26,en=11,nn=13,ct=(n,t,e)=>({x:n,y:t,width:e,height:e*E,strip:Math.min(.5*e,11+.21*e)}),D=(n,t,e)=>Math.floor(Math.min(n.width/(t*(1+at)+at),n.height/e,tn)),A=class{constructor(t,e,s,o=Ze){
this.columns=e,this.width=s,this.gap=Math.min((t.width-e*s)/(e+1),o*s),this.left=(t.width-e*(s+this.gap)+this.gap)/2,this.margin=Math.max(4,.1*s),this.row=s*E+1.5*this.margin}at(t,e=0){return ct(Math.
round(this.left+t*(this.width+this.gap)),Math.round(this.margin+e),this.width)}},ht=(n,t)=>({place:n,spot:t,cards:n.cards.map(()=>t)});function lt(n,t,e,s,o){let i=o(n.cards.length-1),r=n.cards.map((a,c)=>{
let h=Math.round(s*o(c));return e?{...t,x:t.x+h,fanned:o(c)<i}:{...t,y:t.y+h}});return{place:n,spot:t,cards:r}}function Gt(n,t,e,s){let o=Math.max(n.cards.length-s,0);return lt(n,t,e,e?.53*t.width:t.strip,
i=>Math.max(i-o,0))}function Dt(n,t,e,s){let{width:o,height:i,strip:r}=e,a=Math.max(n-t-1,1),c=Math.max(Math.min((s-i-a*r)/Math.max(t,1),4+.08*o),3),h=s-t*c,f=Math.max(Math.min(h-a*.75*r,i),1.2*r),p=Math.
max(Math.min((h-f)/a,Math.max(r,Math.min(.75*o,28))),en),d=g=>Math.round(e.y+Math.min(g,t)*c+Math.max(g-t,0)*p),u=d(n-1)+f;return de(n).map(g=>({...e,y:d(g),height:Math.min(i,u-d(g)),...g<n-1&&{strip:Math.
min(r,p),under:!0}}))}function ue(n,t,e){let{cards:{length:s},faceDown:o}=n,i=Dt(s,o,t,e),r=Math.floor(t.width/2);if(r<Rt||i.every(({strip:h})=>h>=Math.max(nn,.55*t.strip)))return{place:n,spot:t,cards:i,
room:e};let a=Math.ceil((s+o)/2),c=[...Dt(a,o,ct(t.x,t.y,r),e),...Dt(s-a,0,ct(t.x+r+1,t.y,r),e)];return{place:n,spot:t,cards:c,room:e}}function pe(n,t){let e=n.reduce((a,{cards:c})=>a+c.length,0),s=Math.
min(n[0].spot.width,t.height/7),[o,i]=[t.width/2-.8*s,t.height/2-.8*s],r=0;return n.map(a=>({...a,cards:a.cards.map(()=>{let c=2*Math.PI*r++/e;return{...ct(t.width/2+o*Math.sin(c)-s/2,t.height/2-i*Math.
cos(c)-s*E/2,s),angle:c}})}))}var jt=E+.2,Y=.3,sn=.48,on=80,rn=64,an=10,Pt=4,L=(n,t)=>n.filter(({name:e})=>t.includes(e[0]));function H(n,t){let e=Math.ceil(n.length/t),s=Math.ceil(n.length/e);return Array.from({length:e},(o,i)=>n.
slice(i*s,(i+1)*s))}function ge({goal:n,draw:t},{name:e}){return e==="s"?t==="piles"?1.6:1:e==="w"?Number(t)>1?2:1:e!=="f1"||n==="foundations"?1:n==="pairs"?1.6:3}function we(n,t,e,s,o){let{goal:i,draw:r,
piles:a,stock:c,decks:h}=n;if(t.name==="w")return Gt(t,e,s,Math.min(Number(r)||1,3));if(t.name==="draw"&&!s)return ht(t,{...e,height:.7*e.width});if(t.name==="s"&&r==="piles"){let d=Math.ceil(c/a.length),
u=g=>d-1-Math.floor((c-1-g)/a.length);return lt(t,e,s,Math.min(.14,.6/(d-1))*e.width,u)}if(t.name!=="f1"||i==="foundations")return ht(t,e);if(i==="pairs")return Gt(t,e,s,2);let f=Math.min(s?1.1*e.width:
e.strip,o/(4*h-1)),p=lt(t,e,s,f,d=>Math.floor(d/13));return f<e.width?p:{...p,cards:p.cards.map(d=>({...d,fanned:!1}))}}var dt=(n,t)=>rt(t.map(e=>ge(n,e)));function X(n,t,e,s,o,i){for(let r of s){let a=e.
at(o,i);n.set(r,we(t,r,a,!0,e.at(e.columns-1).x-a.x)),o+=ge(t,r)}}function ft(n,t,e,s,o,i){for(let[r,a]of o.entries()){let c=a.map(({name:f})=>f==="draw"?.55:f==="w"&&Number(t.draw)>1?1.5:f==="s"&&t.draw===
"piles"?1.4:1),h=Math.min(e.row,(s.height-2*e.margin-e.width*E)/Math.max(rt(c)-1,1));for(let[f,p]of a.entries()){let d=e.at(i+r,h*rt(c.slice(0,f)));n.set(p,we(t,p,d,!1,s.height-d.y-d.height))}}}function me(n,t,e,s,o,i){
for(let[r,a]of s.entries()){let c=(e.height-i-t.margin/2)/(s.length-r)-t.margin,h=a.map((f,p)=>ue(f,t.at(o(p),i),c));for(let f of h)n.set(f.place,f);i=Math.max(i+c+t.margin,...h.flatMap(({cards:f})=>f.
map(p=>p.y+p.height)))}}function cn({builds:n,move:t,goal:e,piles:s,pile_rows:o}){return n?o>1?3.2:t==="any"||e==="runs"?5.6:4.5:E+.2+.45*(Math.max(...s)-1)}function hn(n,t,e,s){let o=Math.max(Math.floor(
s.width/Rt/(1+at)),1),i=H(L(e,"t"),Math.min(Math.ceil(t.piles.length/t.pile_rows),o)),[r,a]=[i[0].length,i.length*cn(t)],[c,h,f]=[L(e,"sdwc"),L(e,"f"),L(e,"r")],[p,d]=t.reserve_stacked?[1+Y,[]]:[0,H(f,
an)],[u,g]=[dt(t,c),dt(t,h)],w=u+g+(t.free_cells>0&&g>0?Y:0),b=w===0?0:w<Math.max(r+2,9)?1:2,y=Math.max(p+r,b>1?Math.max(u,g):w),j=Math.min(y/(d[0]?.length??1),1),$=D(s,y,jt*(b+j*d.length)+a),P=t.goal===
"foundations",v=(t.reserve_stacked?[[...c,...f]]:[c,f]).flatMap((x,B)=>H(B===0&&!P?[...x,...h]:x,Pt)),C=P?H(h,Pt):[],[F,ce]=[v,C].map(({length:x})=>x&&x+Y),ze=Math.max(...[...v,...C].map(({length:x})=>x),
0)*(E+.1),he=D(s,F+r+ce,Math.max(ze,Math.min(a,6)));if(s.width>s.height&&he>=.9*$&&($<on||a>=5)){let x=new A(s,F+r+ce,he);return ft(n,t,x,s,v,0),ft(n,t,x,s,C,F+r+Y),me(n,x,s,i,B=>F+B,0)}let I=new A(s,
y,$);X(n,t,I,c,h.length>0?0:(y-u)/2,0),X(n,t,I,h,t.goal==="runs"&&b===1?Math.ceil(u):y-g,(b-1)*I.row);let st=b*I.row;for(let x of d){let B=new A(s,x.length,Math.min(D(s,d[0].length,1),$));X(n,t,B,x,0,
st),st+=B.row}t.reserve_stacked&&X(n,t,I,f,0,st);let ot=y-p-r;me(n,I,s,i,x=>p+(ot>1?x+(p?ot:ot/2):x+x*ot/Math.max(r-1,1)),st+(d.length>0?I.margin:0))}function ln(n,t,e,s){let[o,i]=[Math.max(...t.slots.
map(({column:v})=>v))/2+1,Math.max(...t.slots.map(({row:v})=>v))],[r,a]=[L(e,"sdwcrf"),jt+sn*i],[c,h]=[H(r,6),H(L(r,"sdwcr"),Pt)],[f,p]=[h.length+Y,L(r,"f")],d=f+o+p.length,[u,g]=[D(s,o,a+jt*c.length+
.2),D(s,d,Math.max(a,4.4))],w=g>u,b=w?new A(s,d,g,.04):new A(s,o,u,.04),y=Math.max(1,...c.map(v=>dt(t,v))),j=new A(s,y,Math.min(Math.max(b.width,Math.floor(Math.min(rn,s.height/7/c.length))),D(s,y,1))),
$=w?0:c.length*j.row+j.margin,P=Math.min((s.height-b.row-b.margin-$)/Math.max(i,1),.9*b.width),Lt=(s.height-b.row-b.margin-$-i*P)/3;for(let v of L(e,"p")){let{row:C,column:F}=t.slots[z(v.name)];n.set(
v,ht(v,b.at((w?f:0)+F/2,Lt+C*P)))}if(w)return ft(n,t,b,s,h,0),ft(n,t,b,s,[p],d-1);c.forEach((v,C)=>X(n,t,j,v,(y-dt(t,v))/2,Lt+i*P+b.row+b.margin+C*j.row))}function Ft({spec:n},t,e){let s=new Map;return(n.
slots.length>0?ln:hn)(s,n,t,e),t.flatMap(o=>s.get(o)??[])}var Bt="A23456789TJQK";var dn=Uint8Array.from({length:128},(n,t)=>Bt.indexOf(String.fromCharCode(t))+1),R=n=>dn[n.charCodeAt(0)],ut=n=>n==="D"||n==="H",be=(n,t,e="A")=>[...(Bt+Bt).slice(R(e)-1).slice(0,t)].map(s=>s+n),Ht=(n,t)=>(R(
n)+13-R(t))%13+1,qt=(n,t,e)=>R(t)+1===R(e)||n.wrap&&t[0]==="K"&&e[0]==="A",fn=(n,t,e)=>qt(n,t,e)||qt(n,e,t),un=(n,t,e)=>(n.up_or_down?fn:qt)(n,t,e),pn=({foundation_start:n,base_rank:t="A"},e,s)=>n==="\
dealt"&&Math.abs(Ht(e,t)-Ht(s,t))===12,xe=(n,t,e)=>un(n,t,e)&&mn(n,t,e)&&!pn(n,t,e);function mn({build:n},t,e){return n==="none"?!1:n==="any-suit"||(n==="same-suit"?t[1]===e[1]:ut(t[1])===ut(e[1])==(n===
"same-colour"))}var ve=(n,t,e)=>n.move==="any"||xe(n,t,e)&&(n.move!=="suit-run"||t[1]===e[1]),ye=(n,t,e)=>e?xe(n,t,e):n.space==="any"||n.space==="king"&&t[0]==="K",ke=(n,t,e)=>t.findIndex((s,o)=>o>0&&
!e(n,s,t[o-1]));function Me({foundations:n,base_rank:t},e){let s=Ht(e,t)-1;return n.findIndex(o=>o.length===s&&(s===0||o[0][1]===e[1]))}import{Game as gn}from"./fairdeal.js";function O({game:n,rules:t,variant:e,start:s,house_rules:o},i){let r=new gn(t??n,e,s,o);for(let a of i)r.play(a);return r}function Ut(n,t){let e=n.clone();return e.
play(t),e}var pt=(n,t)=>t.history.every((e,s)=>e===n.history[s]);var wn={"table.cards":"Cards","table.sentence":"{text}.","place.s":"stock","place.draw":"draw","place.w":"waste","place.c":"free cell {number}","place.f":"foundation {number}","place.p":"slot {number}",
"place.r":"reserve {number}","place.t":"pile {number}","place.stacked":"reserve","place.runs":"finished runs","place.pairs":"removed cards","label.card":"{rank:rank} of {suit:suit}","label.empty":"emp\
ty","label.covered":"covered","label.under":{one:"under {count} card",other:"under {count} cards"},"label.on_face_down":"on {count} face down","label.on":"on {cards}","label.runs":"{count} of {all}","\
label.base":"starts with the {rank:rank}","label.draw":{one:"Draw from the stock, {count} card left",other:"Draw from the stock, {count} cards left"},"label.recycle":"Turn the waste back","label.spent":"\
The stock is used up","button.undo":"Undo","button.redo":"Redo","button.restart":"Restart","button.hint":"Hint","button.light":"Light","button.review":"Review","button.help":"Help","tip.undo":"Take th\
e last move back (U)","tip.redo":"Make it again (R)","tip.restart":"Take every move back","tip.hint":"Show a move that wins (H)","tip.light":"Show after each move whether the game can still be won","t\
ip.review":"Find the move that lost the game","tip.help":"The rules, and how to move the cards (?)","help.rules":"The rules","help.tap":"To move a card","help.tap.text":"Tap or click it. If it has a c\
hoice of places, tap the one you want, or the card again. You can also drag it.","help.keys":"Keys","help.keys.text":"The arrows go from card to card. Enter moves one, as a tap does. Space picks one u\
p and puts it down, and Escape lets go. D draws, U undoes, R redoes, and H asks for a hint.","help.coach":"The coach","help.coach.text":"It gives the hints, the light and the review. It sees the hidde\
n cards.","counter.moves":"Moves","counter.time":"Time","counter.score":"Score","counter.pass":"Pass","hand.picked_up":"Picked up {card:card}, which can go to {places}.","hand.covered":"{card:card} is\
 still covered.","hand.no_move":"{card:card} has no move.","hand.not_there":"{card:card} cannot go there.","turn.drew":"{move}.","turn.moved":"Moved {move}.","turn.then":"Then {move}.","turn.went_home":{
one:"{count} card went home.",other:"{count} cards went home."},"turn.run":"A run is finished, {count} of {all}.","turn.shows":"{place} shows {card:card}.","turn.undone":"Took back {move}.","turn.redo\
ne":"Again: {move}.","turn.restarted":"Back at the start. Redo makes your moves again.","turn.bring_back":{one:"Back to your game of {count} move",other:"Back to your game of {count} moves"},"end.no_m\
oves":"No moves are left.","end.dead":"No useful moves are left: nothing leads to a new card or a win.","end.score":"Your score is {score}.","end.won":"You won!","end.result":{one:"{count} move in {ti\
me}.",other:"{count} moves in {time}."},"end.result_with":{one:"{count} move in {time}, with {help}.",other:"{count} moves in {time}, with {help}."},"end.hints":{one:"{count} hint",other:"{count} hint\
s"},"end.coached":"the coach's help","light.thinking":"Thinking","light.winnable":"Winnable","light.unwinnable":"Lost","light.inconclusive":"Undecided","light.unknown":"Unknown","coach.loading":"Loadi\
ng the coach\u2026","coach.searching":"Looking for a win\u2026","coach.reviewing":"Going over the game\u2026","coach.not_loaded":"The coach could not be loaded. Check your connection.","coach.stopped":"\
The coach stopped without an answer.","coach.cancel":"Cancel","coach.again":"Try again","coach.hint":"Try {move}.","coach.play":"Play it","coach.lost":"This game can no longer be won.","coach.undecide\
d":"The coach cannot tell whether the game can still be won.","coach.no_win_found":"The coach found no win from here, but there may be one.","coach.rewind":"Back to the last winnable move","coach.no_n\
eed":"There is no need: this game can still be won.","coach.rewound":{one:"Took back {count} move. The game can be won from here.",other:"Took back {count} moves. The game can be won from here."},"rev\
iew.lost_from_start":"No move was to blame: this deal cannot be won under these rules.","review.no_win_found":"The coach found no win from any point of this game, but has not proven that there was non\
e.","review.nothing_lost":{one:"Nothing is lost: this game can still be won, in {count} move.",other:"Nothing is lost: this game can still be won, in {count} moves."},"review.lost_by":"Move {number}, \
{move}, lost the game. Instead: {better}.","review.lost_somewhere":"The game is lost, though it is not certain where.","review.doubtful":"After move {number}, {move}, the coach finds no win, but there\
 may be one. Instead: {better}.","review.play_from":"Play from move {number}","review.close":"Close","review.watch":"Watch the win","review.step":"The win, {number} of {all}: {move}.","review.last_ste\
p":"The win, {number} of {all}: {move}. Won.","review.pause":"Pause","review.play":"Play","review.back":"Back","review.next":"Next"},Oe=wn;var Se=n=>/^\w*_/.test(n)?n:n.charAt(0).toUpperCase()+n.slice(1);import{formatMessage as bn}from"./fairdeal.js";var Wt="en",l=(n,t={})=>bn({code:n,args:t},Oe,Wt),S=(n,t)=>Se(l(n,t)),q=n=>S("table.sentence",{text:n}),mt=(n,t)=>new Intl.ListFormat(Wt,{type:t}).format(
n),_e=([n,t])=>l("card",{rank:n,suit:t}),Te=n=>n.toLocaleString(Wt,{style:"currency",currency:"USD",maximumFractionDigits:0}).replace("-","\u2212");var _=(n,t,e)=>({name:n,title:l(`place.${n.replace(/\d+/,"")}`,{number:n.slice(1)}),cards:t.filter(s=>s!==null),faceDown:0,covered:!1,...e}),Ae=(n,t)=>({faceDown:Math.max(n.length-t,0)});function Z(n){
let{spec:t,stock:e,reserve:s}=n,o=t.goal==="pairs"&&t.stock>0;return[...n.slots.map((i,r)=>_(`p${r+1}`,[i],n.isFree(r)?{}:{covered:!0,faceDown:Number(t.slots_face_down)})),...t.stock>0?[_("s",[...e].reverse(),
Ae(e,Number(o)))]:[],...o?[_("draw",[])]:[],...t.has_waste?[_("w",n.waste)]:[],...n.cells.map((i,r)=>_(`c${r+1}`,[i])),...xn(n),...t.reserve_stacked?[_("r1",s,{title:l("place.stacked"),...Ae(s,1)})]:s.
map((i,r)=>_(`r${r+1}`,[i])),...n.tableau.map(({cards:i,face_down:r},a)=>_(`t${a+1}`,i,{faceDown:r}))]}function xn(n){let{goal:t}=n.spec;return t==="foundations"?n.foundations.map((e,s)=>_(`f${s+1}`,e)):
t==="waste"?[]:[_("f1",t==="pairs"?vn(n):n.runs.flatMap(e=>be(e[1],13)),{title:l(`place.${t}`)})]}function vn(n){let t=O(n,[]);return n.history.flatMap(e=>{let{card:s,partner:o}=t.messageFor(e).args;return t.
play(e),[s,o].filter(Boolean).map(String)})}var U=n=>({place:n,index:n.cards.length-1}),tt=(n,t)=>n?.place.name===t?.place.name&&n?.index===t?.index,Kt=({name:n})=>n[0]==="f"?"f":n;var yn={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},W=(n,t,e,s,o)=>M("p\
ath",{d:yn[n],transform:`translate(${t} ${e}) scale(${s/20})`,...o}),kn=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[gt,Mn,Ee,Qt]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],On={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",gt],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Qt]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",gt],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Qt],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",gt]]};function Sn([n,t]){let[e,...s]=On[n];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Ee],e,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",gt],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",Mn],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Qt],...s].map(([i,r])=>M("path",{d:i,fill:r})),
W(t,50,88,13,{fill:Ee})]}function _n(n,t){let[e,s]=[R(n),n[1]];if(e>10)return Sn(n);if(e===1||t)return[W(s,50,50,t?76:60)];let[o,i]=kn[e-2],r=e>8?21:25;return[...o.flatMap(a=>[W(s,24,a,r),W(s,76,a,r)]),
...i.map(a=>W(s,50,a,r))]}function Tn(n){if(n==="J")return M("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},M("desc",{},n));let t=n==="T";return M("text",{x:1,y:17.4,...t&&{
textLength:20,lengthAdjust:"spacingAndGlyphs"}},t?"10":n)}var Le=new Map;function $e(n,t){let e=`${n} ${t}`,s=Le.get(e)??An(n,t);return Le.set(e,s),s.map(o=>o.cloneNode(!0))}function An(n,t){return[M(
"svg",{class:"rank",viewBox:"0 0 21 20"},Tn(n[0])),M("svg",{class:"suit",viewBox:"0 0 16 20"},W(n[1],8,10.3,15.5)),M("svg",{class:"body",viewBox:"0 0 100 100"},..._n(n,t))]}var K=200,Ne=128,G=150*Ne,En=60,Vt=(n,t)=>`${n}:${t}`,wt=class{element=m("div",{class:"cards","aria-hidden":"true"});#t=new Map;draw(t,e){let s=e&&N();this.element.classList.toggle("gliding",s);let o=t.
flatMap(({place:a,cards:c},h)=>c.map((f,p)=>({place:a,index:p,box:f,card:a.cards[p],key:Vt(a.name,p),layer:h*Ne+p}))),i=new Set(this.#t.values()),r=o.map(({key:a,card:c})=>{let h=this.#t.get(a);return h?.
card===c&&i.delete(h)?h:void 0});this.#t=new Map;for(let[a,{place:c,index:h,box:f,card:p,key:d,layer:u}]of o.entries()){let g=r[a]??[...i].find(y=>y.card===p)??this.#e(p,d,f),{element:w}=g;i.delete(g),
s&&g.key!==d&&Ce(w,u);let b=Ln(g,h>=c.faceDown?p:"",f.width<En);s&&b&&w.animate({scale:["0.1 1","1 1"]},K*.8),w.classList.toggle("buried",o[a+1]?.box.x===f.x&&o[a+1].box.y===f.y),w.classList.toggle("c\
overed",c.covered),this.#t.set(d,Object.assign(g,{key:d,box:f,layer:u})),Ie(g)}for(let{element:a}of i)a.remove()}#e(t,e,s){return{element:this.element.appendChild(m("div",{class:"card"})),card:t,key:e,
box:s,layer:0,face:""}}#n({place:t,index:e}){return t.cards.slice(e).flatMap((s,o)=>this.#t.get(Vt(t.name,e+o))??[])}carry(t,e,s){this.#t.get(Vt(t.place.name,t.index-1))?.element.classList.remove("und\
er","fanned");for(let{element:o,box:i,layer:r}of this.#n(t))o.classList.add("carried"),o.style.zIndex=String(2*G+r),T(o,{...i,x:i.x+e,y:i.y+s})}release(t){this.element.classList.toggle("gliding",N());
for(let e of this.#n({...t,index:Math.max(t.index-1,0)}))N()&&Ce(e.element,e.layer),Ie(e)}shake(t){if(N())for(let{element:e}of this.#n(t))e.animate({transform:[0,-4,4,-2,0].map(s=>`translateX(${s}px)`)},
250)}},Ce=(n,t)=>n.animate({zIndex:[G+t,G+t]},K);function Ie({element:n,box:t,layer:e}){n.classList.remove("carried"),n.classList.toggle("fanned",t.fanned===!0),n.classList.toggle("under",t.under===!0),
n.style.zIndex=String(e),n.style.rotate=t.angle?`${t.angle}rad`:"",n.style.setProperty("--width",`${t.width}px`),n.style.setProperty("--strip",`${t.strip}px`),T(n,t)}function Ln(n,t,e){let[s,o]=[n.face,
t&&`${t} ${e}`];return o===s?!1:(n.face=o,n.element.replaceChildren(...t?$e(t,e):[]),n.element.classList.toggle("red",ut(t[1])),!s)}function et(n){let[t,e]=[Math.min(...n.map(s=>s.x)),Math.min(...n.map(s=>s.y))];return{x:t,y:e,width:Math.max(...n.map(s=>s.x+s.width))-t,height:Math.max(...n.map(s=>s.y+s.height))-e}}function $n({place:n,
spot:t,cards:e}){let s=e.length-1;return n.name[0]==="p"?s<n.faceDown?[]:[{index:s,box:n.covered?{...t,height:e[0].strip}:t}]:n.name[0]==="r"&&s<0?[]:n.name[0]!=="t"||s<0?[{index:s,box:n.name==="s"?et(
[t,...e]):e[s]??t}]:e.map((o,i)=>({index:i,box:e[i+1]?.x===o.x?{...o,height:e[i+1].y-o.y}:o})).slice(n.faceDown)}function Cn(n,{place:t,index:e}){let[{name:s,title:o,cards:i,faceDown:r,covered:a},{goal:c,
draw:h,decks:f}]=[t,n.spec];if(s===(c==="pairs"?"draw":"s"))return n.stock.length>0?l("label.draw",{count:n.stock.length}):l(n.legalMoves().includes("draw")?"label.recycle":"label.spent");if(e<0)return[
o,l("label.empty"),...s[0]==="f"&&n.base_rank!=="A"?[l("label.base",{rank:n.base_rank})]:[]].join(", ");let p=i.length-1-e,d=[a&&l("label.covered"),p>0&&l("label.under",{count:p}),"tr".includes(s[0])&&
e===r&&r>0&&l("label.on_face_down",{count:r}),s==="w"&&Number(h)>1&&e>0&&l("label.on",{cards:mt(i.slice(-Math.min(Number(h),3),-1).reverse().map(_e),"conjunction")}),s==="f1"&&c==="runs"&&l("label.run\
s",{count:n.runs.length,all:4*f})];return[l("label.card",{rank:i[e][0],suit:i[e][1]}),o,...d.filter(Boolean)].join(", ")}var bt=class{element=m("div",{class:"targets"});all=[];cursor;draw(t,e){let[s,o]=[
this.element.matches(":focus-within"),this.cursor],i=({place:h,index:f})=>h.name[0]==="t"?`${h.name}:${f}`:h.name,r=new Map(this.all.map(({grip:h,element:f})=>[i(h),f]));this.all=e.flatMap(h=>$n(h).map(
({index:f,box:p})=>{let d={place:h.place,index:f},u=r.get(i(d))??m("div",{role:"button",tabindex:-1,"data-place":h.place.name});return r.delete(i(d)),u.setAttribute("aria-label",Cn(t,d)),T(u,p),{element:u,
grip:d,box:p}}));for(let h of r.values())h.remove();this.all.forEach(({element:h},f)=>h.parentNode||this.element.insertBefore(h,this.element.children[f]??null));let a=this.all.find(({grip:h})=>h.place===
o?.grip.place&&h.index===o.grip.index),c=this.all.findLast(({grip:h})=>h.place.name===o?.grip.place.name);this.moveCursor(a??c??this.all.find(({grip:h})=>!h.place.covered),s)}find(t){return this.all.find(
e=>e.element===t)}moveCursor(t,e){t&&(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=t,t.element.tabIndex=0,e&&!t.element.matches(":focus")&&t.element.focus({preventScroll:!0}))}};var In=3e3,xt=class{sprites=new wt;targets=new bt;#t=m("div",{class:"spots","aria-hidden":"true"});#e=m("div",{class:"marks","aria-hidden":"true"});#n=m("div",{class:"surface"},this.#t,this.sprites.element,
this.#e,this.targets.element);element=m("div",{class:"board",role:"application","aria-label":l("table.cards")},this.#n);game;places=[];spreads=[];#o=[];#s=!1;#r={width:0,height:0};#i;constructor(){new ResizeObserver(
()=>{this.#r={width:this.element.clientWidth,height:this.element.clientHeight},this.#l(!1)}).observe(this.element)}show(t,e=[],s=()=>{}){clearTimeout(this.#i?.timer),this.#i=void 0,[this.game,this.places,
this.#o,this.#s]=[t,t?Z(t):[],[],!1],this.#c(),this.#a(N()?e:[],Math.min(K,In/e.length),s)}#a([t,...e],s,o){this.#i={timer:setTimeout(()=>this.#a(e,s,o),s),done:o},t?this.#h(t,Ft(t,Z(t),this.#r),!0):this.
catchUp()}catchUp(){let t=this.#i;t&&(clearTimeout(t.timer),this.#i=void 0,this.#h(this.game,this.spreads,!0),t.done())}celebrate(){this.#s=!0,this.#l(!0)}#c(){let t=this.#r;this.spreads=this.game&&t.
width>0&&t.height>0?Ft(this.game,this.places,t):[],this.#n.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:e})=>e.map(({y:s,height:o})=>s+o))))}px`,this.targets.draw(this.game,this.
spreads),this.mark(this.#o)}#l(t){this.#c(),this.#i||this.#h(this.game,this.spreads,t)}#h(t,e,s){let o=this.#s&&e.length>0;this.element.classList.toggle("celebrating",o),this.sprites.draw(o?pe(e,this.#r):
e,s),this.#t.replaceChildren(...t&&!o?e.flatMap(i=>Nn(t,i)):[])}boxOf({place:t,index:e}){let s=this.spreads.find(i=>i.place.name===t.name),o=s?.cards.slice(Math.max(e,0))??[];return s&&(o.length>0?et(
o):s.spot)}mark(t){this.#o=t,this.#e.replaceChildren(...t.flatMap(({grip:e,kind:s})=>{let[o,i]=[this.boxOf(e),m("div",{class:s})];return o&&T(i,o),o?i:[]}))}};function Nn({spec:n,stock:t,waste:e,passes:s,
base_rank:o},{place:{name:i,cards:r},spot:a}){if(i[0]==="p"||i[0]==="r"&&!n.reserve_stacked)return[];let c=i[0]==="f"&&n.goal==="foundations",h=m("div",{class:`spot ${c?"foundation":i[0]==="c"?"cell":
i==="draw"?i:""}`});if(T(h,a),h.style.setProperty("--width",`${a.width}px`),i===(n.goal==="pairs"?"draw":"s")){let p=a.height<a.width?"down":"right";h.append(it(t.length>0?p:s<n.max_passes&&e.length>0?
"restart":"spent"))}else c&&h.append(o.replace("T","10"));if(!"sr".includes(i[0])||r.length===0)return[h];let f=m("div",{class:"count"},m("span",{},String(i==="s"&&n.draw==="piles"?Math.ceil(r.length/
n.piles.length):r.length)));return T(f,a),[h,f]}import{parseMove as Jt}from"./fairdeal.js";function zt(n,{place:t,index:e}){return e<t.faceDown||t.covered?!1:t.name[0]==="t"?ke(n.spec,t.cards.slice(e),ve)<0:t.name[0]==="f"?Q(n,{place:t,index:e}).length>0:!(n.spec.goal==="waste"&&t.name==="w")}
var Yt=(n,t)=>t.place.name==="draw"||t.place.name==="s"&&!zt(n,t);function Q(n,{place:t,index:e}){let s=t.cards[e];if(e<t.faceDown)return[];let o=t.name[0]==="f",i=o?`f${s[1].toLowerCase()}`:t.name;return n.
legalMoves().flatMap(r=>{let a=Jt(r);return a==="draw"?[]:n.spec.goal==="pairs"&&a.to===i?{move:r,to:a.from}:a.from!==i||a.count!==t.cards.length-e?[]:o&&!ye(n.spec,s,n.tableau[z(a.to)].cards.at(-1))?
[]:{move:r,to:a.to}})}function Xt(n,t,e){return Q(n,t).find(({to:o})=>o===Kt(e))?.move??(t.place.name==="s"&&e.name==="w"?"draw":void 0)}function De(n,{place:t,index:e},s){if(s==="f"||s==="w")return 5;
if(s[0]==="c")return t.name[0]==="c"?0:2;let o=n.tableau[z(s)].cards.at(-1);return o?o[1]===t.cards[e][1]?4:3:t.name[0]==="t"&&e===0?0:1}function Re(n,t){let e=Q(n,t);if(n.spec.goal==="pairs")return e.
map(({move:i})=>i);let s=Math.max(1,...e.map(({to:i})=>De(n,t,i))),o=e.filter(({to:i})=>De(n,t,i)===s).map(({move:i})=>i);return s<=2?o.slice(0,1):o}var Ge=(n,{place:t,index:e})=>n.spec.goal==="pairs"?
t.cards[e][0]!=="K":t.name[0]==="f";function Zt(n,{place:t,index:e},s){let o=t.cards[e];if(t.covered)return S("hand.covered",{card:o});let i=t.name[0]==="f"?`f${o[1].toLowerCase()}`:t.name,c=(s?[s.name===
"draw"?"s":Kt(s)]:n.tableau.map((h,f)=>`t${f+1}`)).map(h=>n.messageFor(fe(i,h,t.cards.length-e))).find(({code:h})=>(s?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(h));return c?q(l(c.code,c.args)):
S(s?"hand.not_there":"hand.no_move",{card:o})}function vt(n,t,e){let s=Jt(e),o=c=>t.find(h=>h.name===c);if(s==="draw")return{from:U(o("draw")??o("s"))};let r=o(s.from)??t.find(c=>c.name[0]==="f"&&Q(n,
U(c)).some(h=>h.move===e)),a={place:r,index:r.cards.length-s.count};return{from:a,to:U(o(s.to)??te(n,t,r.cards[a.index]))}}function te(n,t,e){let s=t.filter(({name:o})=>o[0]==="f");return s[Me(n,e)]??
s[0]}function yt(n,t){let e=n.history.at(-1);if(!e)return;let s=Jt(e),{to:o,count:i}=s==="draw"?{to:"w",count:1}:n.spec.goal==="pairs"?{to:"f1",count:s.to==="f"?1:2}:s,r=t.find(({name:a,cards:c})=>o===
"f"?a[0]==="f"&&c.at(-1)===n.lastHome:a===o);return r&&{place:r,index:Math.max(r.cards.length-i,r.faceDown)}}var Dn=0;async function je(n){let t=new URL("/v1/coach.js",import.meta.url),e=await fetch(t,{signal:n}),s=e.ok&&(await e.text()).match(/ from "(.+)"/)?.[1];J(s,`${t} answered ${e.status}, with no coac\
h`);let{Coach:o}=await import(new URL(`${s}#${Dn++}`,t).href);return o.load({signal:n})}var kt=class{#t;#e=new AbortController;loaded=!1;async ask(t,e,s){this.withdraw();let{signal:o}=this.#e=new AbortController,i=this.#t??=this.#n(),r;try{let a=await i.coach;this.loaded=i===this.#t,r=await t(
a,{signal:o})}catch(a){if(o.aborted)return;console.warn("fairdeal-table:",a);let c=l(this.loaded?"coach.stopped":"coach.not_loaded");return this.close(),s(c)}o.aborted||e(r)}#n(){let t=new AbortController,
e={coach:je(t.signal),loading:t};return e.coach.catch(()=>e===this.#t&&(this.#t=void 0)),e}withdraw(){this.#e.abort()}close(){this.#t?.loading.abort(),this.#t?.coach.then(t=>t.close(),()=>{}),this.#t=
void 0,this.loaded=!1,this.withdraw()}};var Mt=class{held;suggested;#t;#e;#n;constructor(t,e,s){this.#t=t,this.#e=e,this.#n=s}get game(){return this.#t.game}destinations(t){let{places:e}=this.#t;return Q(this.game,t).flatMap(({to:s})=>s==="\
f"?te(this.game,e,t.place.cards[t.index]):e.filter(({name:o})=>o===s))}tap(t){let{game:e,held:s,suggested:o}=this;if(this.#o(t))return;let i=Re(e,t),r=tt(s,t);o&&tt(vt(e,this.#t.places,o).from,t)?this.#n(
o):Yt(e,t)||t.place.name==="s"&&i.length===0&&!s?this.#n("draw"):i.length>0&&(r||i.length===1&&!Ge(e,t))?this.#n(i[0]):r?this.letGo():this.#s(t)}choose(t){this.#o(t)||(tt(this.held,t)?this.letGo():Yt(
this.game,t)?this.#n("draw"):this.#s(t))}#o({place:t}){let e=this.held&&Xt(this.game,this.held,t);return e&&this.#n(e),!!e}#s(t){if(this.letGo(),t.index<t.place.faceDown)return;let e=this.destinations(
t);if(e.length===0)return this.#t.sprites.shake(t),this.#e.remark(Zt(this.game,t));this.held=t,this.#t.mark([{grip:t,kind:"from"},...this.marksOfDestinations(t)]),this.#e.speak(l("hand.picked_up",{card:t.
place.cards[t.index],places:mt(e.map(({title:s})=>s),"disjunction")}))}marksOfDestinations(t){return this.destinations(t).map(e=>({grip:U(e),kind:"to"}))}drop(t,e){let s=e.map(o=>Xt(this.game,t,o)).find(
Boolean);if(s)return this.#n(s);this.#t.sprites.release(t),this.letGo(),e.length>0&&this.#e.remark(Zt(this.game,t,e[0]))}letGo(){this.held=void 0,this.#t.mark(this.suggested?ee(this.#t,this.suggested):
[])}suggest(t){if(this.suggested=t,this.letGo(),!t)return;let{targets:e,places:s}=this.#t,{from:o}=vt(this.game,s,t);e.moveCursor(e.all.find(({grip:i})=>tt(i,o)),e.element.matches(":focus-within"))}};
function ee({game:n,places:t},e,s=!1){let{from:o,to:i}=vt(n,t,e);return[{grip:o,kind:s?"blunder":"from"},...i?[{grip:i,kind:"to"}]:[]]}var Rn=900,Pe=({lost_from_start:n})=>l(n?"review.lost_from_start":"review.no_win_found");function Gn(n,{losing_move:t,moves:e,verdict:s}){if(!t)return l("review.nothing_lost",{count:e.length});let o={
number:t.index+1,move:n.describe(t.move),better:n.describe(e[0])};return t.certain?l("review.lost_by",o):[...s==="unwinnable"?[l("review.lost_somewhere")]:[],l("review.doubtful",o)].join(" ")}var Ot=class{#t;#e;#n;#o;#s;#r;constructor(t,e,s,o,i){
this.#t=t,this.#e=e,this.#n=s,this.#o=o.moves,this.#s=i,t.show(s),o.losing_move&&t.mark(ee(t,o.losing_move.move,!0)),e.say(Gn(s,o),[[l("review.watch"),()=>this.#i(1,!0)],...i])}#i(t,e){this.stop();let[
s,o]=[this.#o,this.#t],i=Math.max(Math.min(t,s.length),1),r=O(this.#n,[...this.#n.history,...s.slice(0,i-1)]),a=r.describe(s[i-1]);r.play(s[i-1]),o.show(r);let c=yt(r,o.places);c&&o.mark([{grip:c,kind:"\
from"}]),e&&!r.won&&(this.#r=setTimeout(()=>this.#i(i+1,!0),Rn)),this.#e.say(l(r.won?"review.last_step":"review.step",{number:i,all:s.length,move:a}),[this.#r?[l("review.pause"),()=>this.#i(i,!1)]:[l(
"review.play"),()=>this.#i(i%s.length+1,!0)],[l("review.back"),()=>this.#i(i-1,!1)],[l("review.next"),()=>this.#i(i+1,!1)],...this.#s])}stop(){clearTimeout(this.#r),this.#r=void 0}};var jn=250,St=class{#t;#e=new kt;#n;#o;#s;constructor(t){this.#t=t}get reviewing(){return this.#n!==void 0}get remedies(){let{options:t,session:e}=this.#t;return t.coach&&e.game.history.length>0?[[l("\
coach.rewind"),()=>this.#r()],[l("button.review"),()=>this.review()]]:[]}reset(t=!1){clearTimeout(this.#s),this.#e.withdraw(),this.#n?.stop(),this.#n=void 0,t&&(this.#o=void 0)}close(){this.reset(),this.#e.
close()}watch(t){let{panel:e}=this.#t;clearTimeout(this.#s),e.light(t?"thinking":""),t&&(this.#s=setTimeout(()=>{let{game:s}=this.#t.session;this.#e.ask((o,i)=>this.#h(o,s,i),({verdict:o})=>{this.#d(o,
s.history.length>0),o==="unwinnable"?e.say(l("coach.lost"),this.remedies):o==="inconclusive"&&e.speak(l("coach.undecided"))},o=>this.#f(o,()=>this.#t.refresh()))},jn))}hint(){let{session:t,panel:e,hand:s}=this.#t,
{game:o}=t;this.#c(l("coach.searching"),(i,r)=>this.#h(i,o,r),({verdict:i,move:r})=>{r?(s.suggested!==r&&t.hints++,s.suggest(r),e.say(l("coach.hint",{move:o.describe(r)}),[[l("coach.play"),()=>this.#t.
play(r)]])):e.say(l(i==="unwinnable"?"coach.lost":"coach.no_win_found"),this.remedies),this.#d(i,!0,!0)})}review(){let{session:t,board:e,panel:s,hand:o}=this.#t;this.#a((i,r)=>{let a=O(t.game,t.game.history.
slice(0,r)),c=i.losing_move?[[l("review.play_from",{number:r+1}),()=>this.#i(r)]]:[];o.suggest(void 0),this.#n=new Ot(e,s,a,i,[...c,[l("review.close"),()=>this.#t.refresh()]]),this.#t.lock()})}#r(){this.#a(
(t,e)=>t.losing_move?this.#i(e):this.#t.panel.say(l("coach.no_need")))}#i(t){let{session:e}=this.#t,s=e.game.history.length-t;e.goTo(t),this.#t.changed(l("coach.rewound",{count:s}))}#a(t){let{session:{
game:e},panel:s}=this.#t;this.#c(l("coach.reviewing"),(o,i)=>o.review(e,i),o=>{this.#d(this.#l(e)?"unwinnable":o.verdict,!0),o.last_winnable===null?s.say(Pe(o)):t(o,o.last_winnable)})}#c(t,e,s){let{panel:o}=this.#t,
i=()=>this.#c(t,e,s),r=()=>{this.#e.loaded||this.#e.close(),this.#t.refresh()};this.reset();function a(c,h){return h.signal.aborted||o.say(t,[[l("coach.cancel"),r]]),e(c,h)}this.#e.loaded||o.say(l("co\
ach.loading"),[[l("coach.cancel"),r]]),this.#e.ask(a,s,c=>this.#f(c,i))}#l(t){return this.#o!==void 0&&pt(t,this.#o)}async#h(t,e,s){return this.#l(e)?{verdict:"unwinnable",move:null}:t.hint(e,s)}#d(t,e,s=!1){
let{session:o,panel:i,options:r}=this.#t;t==="unwinnable"&&!this.#l(o.game)&&(this.#o=o.game),r.light&&i.light(t),!(!e||o.coached&&!s)&&(o.coached=!0,this.#t.emit("change"))}#f(t,e){let{panel:s,options:o}=this.#t;
o.light&&s.light("unknown"),s.say(t,[[l("coach.again"),e]])}};function Fe(n){let t=Z(n).filter(({name:e,cards:s,faceDown:o,covered:i})=>!"fc".includes(e[0])&&s.length>o&&!i);return new Map(t.map(({title:e,cards:s})=>[e,s[s.length-1]]))}function Be(n,t){let[e,s]=[
t[0].history[n.history.length],t[t.length-1]],o=[S(e==="draw"?"turn.drew":"turn.moved",{move:n.describe(e)})];if(s.won)return o[0];t.length>3?o.push(S("turn.went_home",{count:t.length-1})):t.slice(1).
forEach(({history:r},a)=>o.push(S("turn.then",{move:t[a].describe(r[r.length-1])}))),s.runs.length>n.runs.length&&o.push(S("turn.run",{count:s.runs.length,all:4*s.spec.decks}));let i=Fe(n);for(let[r,a]of Fe(
s))i.get(r)!==a&&o.push(S("turn.shows",{place:r,card:a}));return o.join(" ")}var Pn=n=>n.view.unseen.length>0?1e4:500,_t=class{#t;look(t,e){this.stop();let s=t.deadEndSearch(),o=Pn(t),i=()=>{for(let r=0;r<100;r++,o--){let{done:a,value:c}=s.next();if(a)return c}return o>0&&(this.#t=
setTimeout(()=>i()&&e())),!1};return i()}stop(){clearTimeout(this.#t)}};var Fn={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function ne({key:n,altKey:t,ctrlKey:e,metaKey:s,shiftKey:o}){let i=n.toLowerCase();if(!t)return!e&&!s?Fn[i]:i==="z"?o?"redo":"undo":i==="y"&&e?"\
redo":void 0}function He(n,t,e,s){let o=t.held&&t.destinations(t.held),i=n.filter(({grip:{place:c,index:h}})=>h===c.cards.length-1&&(o?o.includes(c):!c.covered)),[r,a]=[s>0?i:i.reverse(),n.indexOf(e)];
return r.find(c=>c.grip.place!==e.grip.place&&(n.indexOf(c)-a)*s>0)??r[0]}function qe(n,t,e){let s=n[n.indexOf(t)+e];if(s?.grip.place===t.grip.place)return s;let o=t.grip.place.name[0]==="t",i=({box:a})=>Math.
hypot(2*(a.x-t.box.x),a.y-t.box.y);return n.filter(({box:a,grip:c})=>(a.y-t.box.y)*e>0&&!(o&&c.place.name[0]==="t")).sort((a,c)=>i(a)-i(c))[0]}function Ue({element:n,targets:t},e){function s(i){t.moveCursor(
i,!0),i?.element.scrollIntoView({block:"nearest"})}let o={ArrowLeft:i=>s(He(t.all,e,i,-1)),ArrowRight:i=>s(He(t.all,e,i,1)),ArrowUp:i=>s(qe(t.all,i,-1)),ArrowDown:i=>s(qe(t.all,i,1)),Enter:i=>e.tap(i.
grip)," ":i=>e.choose(i.grip),Escape:()=>e.letGo()};n.addEventListener("focusin",i=>t.moveCursor(t.find(i.target),!1)),n.addEventListener("keydown",i=>{let[r,a]=[o[i.key],t.find(i.target)];!r||!a||i.altKey||
i.ctrlKey||i.metaKey||(i.preventDefault(),(!i.repeat||i.key.startsWith("Arrow"))&&r(a))})}var Bn=["undo","redo","restart","hint","light","review","help"],We=(n,t=l(`help.${n}.text`))=>m("div",{class:`on-${n}`},m("dt",{},l(`help.${n}`)),m("dd",{},t)),Tt=class{#t=m("dl",{class:"counters"});#e=m(
"p",{class:"light"});#n=m("p",{role:"status"});#o=m("div",{class:"actions"});#s=m("p",{class:"unseen","aria-live":"polite"});#r=m("p");#i=[];#a;#c;help=m("section",{class:"notice help","aria-label":l(
"button.help"),tabindex:0,hidden:""});won=m("section",{class:"notice won","aria-label":l("end.won"),tabindex:-1,hidden:""},m("strong",{},l("end.won")),this.#r,m("slot",{name:"won"}));constructor(t,e){
this.#c=e,this.#a=new Map(Bn.map(s=>[s,m("button",{class:s,title:l(`tip.${s}`)},it(s),l(`button.${s}`))]));for(let[s,o]of this.#a)o.addEventListener("click",()=>t(s));this.#o.addEventListener("click",
({target:s})=>this.#i[[...this.#o.children].indexOf(s)]?.[1]()),this.elements=[m("div",{class:"head"},this.#t,this.#e),m("div",{class:"message"},this.#n,this.#o),m("div",{class:"buttons"},...this.#a.values()),
this.#s],this.showHelp(!1)}say(t,e=[]){let s=this.#o.matches(":focus-within");this.#n.textContent!==t&&(this.#n.textContent=t),this.#i=e;let o=this.#o.children;for(;o.length>e.length;)o[e.length].remove();
e.forEach(([i],r)=>(o[r]??this.#o.appendChild(m("button"))).textContent=i),s&&!this.#o.matches(":focus-within")&&this.#c()}remark(t){this.#i.length>0?this.speak(t):this.say(t)}speak(t){this.#s.replaceChildren(
m("span",{},t))}count(t){this.#t.replaceChildren(...t.map(([e,s])=>m("div",{},m("dt",{},e),m("dd",{},String(s)))))}light(t){this.#e.textContent=t&&l(`light.${t}`),this.#e.className=`light ${t}`,this.#a.
get("light")?.setAttribute("aria-pressed",String(t!==""))}enable(t){for(let[e,s]of this.#a)s.setAttribute("aria-disabled",String(!t(e)))}explain(t){let e=t.map(({code:s,args:o})=>l(s,o)).join(" ");this.
help.replaceChildren(m("dl",{},...e?[We("rules",e)]:[],...["tap","keys","coach"].map(s=>We(s))))}showHelp(t){!t&&this.help.matches(":focus")&&this.#c(),this.help.hidden=!t,this.#a.get("help")?.setAttribute(
"aria-expanded",String(t))}showWin(t){this.#r.textContent=t,this.won.hidden=!t}};var Hn=8,qn=300,Un=(n,t)=>Math.max(Math.min(n.x+n.width,t.x+t.width)-Math.max(n.x,t.x),0)*Math.max(Math.min(n.y+n.height,t.y+t.height)-Math.max(n.y,t.y),0);function Wn({spreads:n},{place:t,index:e},s,o){
let i=n.find(({place:h})=>h===t)?.cards[e];if(!i)return[];let r={...i,x:i.x+s,y:i.y+o},c=n.flatMap(({place:h,spot:f,cards:p,room:d})=>{let u=Un(r,et([{...f,height:d??f.height},...p]));return u>0&&(!"p\
r".includes(h.name[0])||p.length>0&&!h.covered)?{place:h,area:u}:[]}).sort((h,f)=>f.area-h.area).map(({place:h})=>h);return c[0]===t?[]:c.filter(h=>h!==t)}function Ke(n,t){let{element:e,targets:s,sprites:o}=n,
i,r=!1,a=!1,c=!1,h=-1/0,f=d=>i?.pointer===d.pointerId&&n.places.includes(i.grip.place)?i:void 0;e.addEventListener("pointerdown",d=>{if(!d.isPrimary||d.button!==0)return;[r,c]=[!1,d.pointerType==="tou\
ch"];let u=s.find(d.target);!u||!zt(t.game,u.grip)||(i={pointer:d.pointerId,grip:u.grip,x:d.clientX,y:d.clientY,dragging:!1},u.element.setPointerCapture(d.pointerId))}),e.addEventListener("pointermove",
d=>{let u=f(d);if(!u)return;let[g,w]=[d.clientX-u.x,d.clientY-u.y];if(!u.dragging){if(Math.hypot(g,w)<Hn)return;u.dragging=r=!0,n.catchUp(),t.letGo(),n.mark(t.marksOfDestinations(u.grip))}o.carry(u.grip,
g,w)});function p(d){let u=f(d);i?.pointer===d.pointerId&&(i=void 0),u?.dragging&&t.drop(u.grip,d.type==="pointerup"?Wn(n,u.grip,d.clientX-u.x,d.clientY-u.y):[])}e.addEventListener("pointerup",p),e.addEventListener(
"pointercancel",p),e.addEventListener("click",d=>{if(s.element.inert||r&&d.detail>0)return;let u=s.find(d.target);if(!u)return t.letGo();if((d.detail===2||c&&d.detail>0&&u.grip.place.name==="s"&&d.timeStamp-
h<qn)&&a)return;let w=n.game;s.moveCursor(u,!1),t.tap(u.grip),a=n.game!==w&&(t.game.spec.draw==="piles"||t.game.history[w?.history.length??0]!=="draw"),h=u.grip.place.name==="s"?d.timeStamp:-1/0}),e.addEventListener(
"touchmove",d=>i?.dragging&&d.cancelable&&d.preventDefault(),{passive:!1}),e.addEventListener("contextmenu",d=>i&&d.preventDefault())}var nt=class{#t;#e;constructor(t=0){this.#t=t*1e3}get running(){return this.#e!==void 0}get seconds(){return Math.floor(this.#n()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#n()%1e3)}#n(){if(this.#e!==
void 0){let t=performance.now();this.#t+=Math.min(t-this.#e,5e3),this.#e=t}return this.#t}start(){this.#e??=performance.now()}stop(){this.#n(),this.#e=void 0}};function se(n){let[t,e]=[Math.floor(n/3600),
Math.floor(n/60)%60],s=o=>String(o).padStart(2,"0");return`${t>0?`${t}:${s(e)}`:e}:${s(n%60)}`}var Kn=5,At=class{#t;#e;#n;#o;board=new xt;panel=new Tt(t=>this.#p(t),()=>this.#h());hand=new Mt(this.board,this.panel,t=>this.play(t));#s=new St(this);#r=new _t;constructor(t){this.#t=t;let[e,...s]=this.
panel.elements;this.element=m("div",{class:"table",tabindex:-1},e,this.board.element,this.panel.won,this.panel.help,...s),Ke(this.board,this.hand),Ue(this.board,this.hand),this.panel.help.addEventListener(
"click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",o=>this.#w(o))}get options(){let t=this.#t.hasAttribute.bind(this.#t),e=!t("no-coach")&&!t("readonly");return{readonly:t("r\
eadonly"),coach:e,light:e&&t("light"),vegas:this.#t.getAttribute("scoring")==="vegas"}}get hasGame(){return this.#e!==void 0}get session(){return this.#e}begin(t,e=""){this.#e=t,this.#s.reset(!0),this.
panel.say(e),this.panel.explain(t?.game.explain()??[]),this.refresh(),t?.aside.length&&!t.stuck&&this.panel.say("",this.#a)}emit(t){this.#t.dispatchEvent(new Event(t,{bubbles:!0}))}connect(){let{signal:t}=this.#n=
new AbortController;document.addEventListener("visibilitychange",()=>document.hidden&&this.#i(),{signal:t}),document.addEventListener("keydown",e=>this.#g(e),{signal:t}),this.refresh()}disconnect(){this.#n?.
abort(),this.#n=void 0,this.#s.close(),this.#r.stop(),this.#i()}#i(){this.#e?.stopwatch.running&&(this.#e.stopwatch.stop(),this.emit("change"))}play(t){let{session:e}=this,s=e.game,o=t[0]!=="f"&&t!==this.
hand.suggested,i;try{i=e.play(t,o)}catch(r){return this.panel.remark(q(r.message))}this.panel.speak(Be(s,i)),this.changed("",i.slice(0,-1))}changed(t,e){let{game:s,stopwatch:o}=this.session;s.won?o.stop():
o.start(),this.refresh(t,e),this.emit("change"),s.won&&this.emit("win")}refresh(t="",e=[]){let{board:s,panel:o,options:i}=this,r=this.#e?.game,a=o.won.matches(":focus-within");if(this.#s.reset(),this.#r.
stop(),o.showWin(""),o.showHelp(!1),s.show(r,e,()=>r?.won&&!i.readonly&&this.#f()),this.hand.suggest(void 0),this.lock(),a&&this.#h(),this.#d(),this.#s.watch(i.light&&r?.won===!1&&this.#n!==void 0),!!r)
if(i.readonly){let c=yt(r,s.places);s.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#r.look(r,()=>this.#c(!0))?this.#c(!1):o.say(t,r.history.length<=Kn?this.#a:[])}get#a(){let{session:t}=this,
e=s=>()=>(t.bringBack(s),this.changed());return t.game.won?[]:t.aside.map(s=>[l("turn.bring_back",{count:s.moves.length}),e(s)])}#c(t){let{session:e}=this,{game:s}=e;e.stuck||(e.deadEnd=s),e.stopwatch.
stop(),this.#d();let o=this.#l===void 0?[]:[l("end.score",{score:this.#l})];this.#s.reviewing||this.panel.say([l(s.legalMoves().length>0?"end.dead":"end.no_moves"),...o].join(" "),this.#s.remedies),t&&
this.emit("change")}get#l(){let{standard:t,vegas:e}=this.session.game.scores;return this.options.vegas&&e!==void 0?Te(e):t}lock(){let{targets:t}=this.board,e=this.options.readonly||this.#s.reviewing||
this.#e?.game.won===!0;e&&t.element.matches(":focus-within")&&this.element.focus({preventScroll:!0}),t.element.inert=e,this.element.classList.toggle("reviewing",this.#s.reviewing),this.board.element.role=
this.options.readonly?"presentation":"application",this.board.element.ariaLabel=this.options.readonly?null:l("table.cards"),this.panel.enable(s=>this.#u(s))}#h(){this.element.focus({preventScroll:!0}),
this.board.targets.moveCursor(this.board.targets.cursor,!0)}#d(){if(clearTimeout(this.#o),!this.#e)return this.panel.count([]);let{game:t,stopwatch:e}=this.#e;e.running&&(this.#o=setTimeout(()=>this.#d(),
e.untilNextSecond));let{max_passes:s,recycles:o}=t.spec,i={moves:t.history.length,time:se(e.seconds),score:this.#l,pass:o&&s<1/0&&(s>1||t.house_rules.max_passes)?`${t.passes}/${s}`:void 0};this.panel.
count(Object.entries(i).flatMap(([r,a])=>a===void 0?[]:[[l(`counter.${r}`),a]]))}#f(){let{game:t,stopwatch:e,hints:s,coached:o}=this.session,i=s>0?l("end.hints",{count:s}):o?l("end.coached"):"",r=l(i?
"end.result_with":"end.result",{count:t.history.length,time:se(e.seconds),help:i});this.board.celebrate(),this.panel.showWin(r),this.panel.speak(`${l("end.won")} ${r}`)}#u(t){if(this.options.readonly)
return!1;if(t==="help")return!0;if(!this.#e||this.#e.game.won)return!1;let{game:e,undone:s}=this.#e,[o,{coach:i}]=[e.history.length>0,this.options];return{draw:e.passes>0,undo:o,redo:s.length>0,restart:o,
hint:i,light:i,review:i&&o}[t]}#p(t){if(!this.#u(t))return;if(t==="help")return this.panel.showHelp(this.panel.help.hidden);if(this.#s.reviewing)return this.refresh();let{session:e}=this,s=e.game;switch(this.
panel.showHelp(!1),t){case"draw":return this.play(t);case"hint":return this.#s.hint();case"review":return this.#s.review();case"light":return this.#t.toggleAttribute("light"),this.emit("change");case"\
restart":return e.goTo(0),this.changed(l("turn.restarted"));case"undo":return e.undo(),this.panel.speak(l("turn.undone",{move:e.game.describe(e.undone[0])})),this.changed();case"redo":return this.panel.
speak(l("turn.redone",{move:s.describe(e.undone[0])})),e.redo(),this.changed()}}#m(t,{repeat:e}){(!e||t!=="draw"||this.#e?.game.spec.draw!=="piles")&&this.#p(t)}#g(t){let[e]=t.composedPath(),s=ne(t),o=e instanceof
HTMLElement&&(e.isContentEditable||e.matches("input, select, textarea"));if(!s||t.defaultPrevented||o||!this.#t.hasAttribute("page-keys"))return;let{top:i,bottom:r}=this.#t.getBoundingClientRect();i>innerHeight||
(i+r)/2<0||(t.preventDefault(),this.#m(s,t),s==="hint"&&this.#h())}#w(t){if(!this.element.contains(t.target)||this.options.readonly)return;let e=ne(t);if(e)this.#m(e,t);else if(t.key==="Escape"&&!this.
panel.help.hidden)this.panel.showHelp(!1);else if(t.key==="Escape"&&this.#s.reviewing)this.refresh();else if(t.key.startsWith("Arrow")&&!t.altKey&&t.target===this.element&&!this.board.targets.element.
inert)this.#h();else return;t.preventDefault()}};import{Game as Qn}from"./fairdeal.js";function Qe(n){let t=n.clone();for(let e;e=t.safeMoves()[0];)t.play(e);return t.history.slice(n.history.length)}function oe(n){let{goal:t,reserve_stacked:e,draw:s}=n.spec,o=n.tableau.some(r=>r.face_down>
0)||e&&n.reserve.length>1||s==="piles"&&n.stock.length>0;if(t!=="foundations"||o)return[];let i=n.clone();for(;!i.won;){let r=i.safeMoves()[0]??i.legalMoves().find(a=>a.endsWith("-f")||a==="draw"&&i.stock.
length>0);if(!r)return[];i.play(r)}return i.history.slice(n.history.length)}var ie=1,[Vn,Ve]=[2,10],V=class n{undone=[];automatic=[];stopwatch=new nt;hints=0;coached=!1;aside=[];deadEnd;constructor(t){this.game=t}static restore(t){Nt("saved",t);let{format:e,start:s,rules:o,aside:i=[],
moves:r,undone:a,automatic:c,seconds:h,hints:f,coached:p}=t;J(e===ie,`saved has format ${$t(e)}, but this table reads ${ie}: give what a table's saved held, or get a newer fairdeal`),Nt("saved.start",
s),Ct("saved.moves",r),Ct("saved.undone",a),k(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),It("saved.seconds",h,0,Number.MAX_SAFE_INTEGER),It("saved.hints",
f,0,Number.MAX_SAFE_INTEGER),k(typeof p=="boolean","saved.coached","true or false",p);let d=new Qn(o??s.game,s.variant,s),{illegal:u}=d.replay([...r,...a]);J(!u,`saved is damaged: its move ${u?.move},\
 at index ${u?.index}, is illegal, since ${u?.reason}`),k(Array.isArray(i)&&i.every(w=>!O(d,[]).replay(w?.moves).illegal),"saved.aside","a list of games of this deal",i);let g=Object.assign(new n(d),{
aside:i.map(w=>({moves:[...w.moves]})),automatic:[...c],stopwatch:new nt(h),hints:f,coached:p});return g.goTo(r.length),g}get saved(){let{game:t,undone:e,automatic:s,stopwatch:o,hints:i,coached:r}=this,
a={moves:[...t.history],undone:[...e],automatic:[...s]},c=JSON.parse(JSON.stringify({rules:t.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:ie,start:O(t,[]).
position,...a,seconds:o.seconds,hints:i,coached:r,won:t.won,...c}}get stuck(){return this.deadEnd!==void 0&&pt(this.game,this.deadEnd)}play(t,e){let s=[Ut(this.game,t)];this.game.history.length===0&&this.#t(
this.undone),this.automatic=this.automatic.filter(o=>o<this.game.history.length),this.undone=[],this.game=s[0];for(let o of e?[Qe,oe]:[oe])for(let i of o(this.game))this.automatic.push(this.game.history.
length),s.push(this.game=Ut(this.game,i));return s}#t(t){t.length<Ve||(this.aside=[...this.aside,{moves:t}].sort((e,s)=>s.moves.length-e.moves.length).slice(0,Math.max(Vn,this.aside.length)))}bringBack(t){
let e=[...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[O(this.game,t.moves),[],[],this.aside.filter(s=>s!==t)],e.length>=Ve&&this.aside.push({moves:e})}undo(){let t=this.
game.history.length-1;for(;t>0&&this.automatic.includes(t);)t--;this.goTo(t)}redo(){let t=this.game.history.length+1;for(;this.automatic.includes(t);)t++;this.goTo(t)}goTo(t){let e=[...this.game.history,
...this.undone];this.game=O(this.game,e.slice(0,t)),this.undone=e.slice(t)}};var Jn=`
:host {
  display: block; height: min(100svh, 56rem); overflow: hidden; container-type: size; contain: content;
  --felt: var(--fairdeal-felt, #17624a); --back: var(--fairdeal-back, #27478a);
  --paper: #fffdf8; --gold: #ffd24d; --shade: #0000004d;
}
@media (prefers-color-scheme: dark) { :host { --felt: var(--fairdeal-felt, #113a2e); --paper: #ece9e0; } }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; margin: 0; }
:focus-visible { outline: 3px solid #fff; outline-offset: -3px; }
.table {
  display: grid; grid-template: "head" auto "board" minmax(0, 1fr) "message" auto "buttons" auto / minmax(0, 1fr); height: 100%;
  background: var(--felt); color: #fff; font: 14px/1.3 system-ui, sans-serif; text-align: left; direction: ltr; outline: 0;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent; touch-action: manipulation;
}
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.icon { width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
`,zn=`
.board { grid-area: board; overflow: hidden auto; scrollbar-width: thin; isolation: isolate; }
.surface { position: relative; min-height: 100%; overflow: clip; }
.surface > * > * { position: absolute; top: 0; left: 0; }
.spot, .card { border-radius: calc(var(--width) * 0.08); }
.spot { display: grid; place-items: center; border: 1.5px solid #ffffff40; background: #00000021; color: #ffffff59; font: bold calc(var(--width) * 0.45) / 1 system-ui, sans-serif; }
.spot .icon { width: 50%; height: auto; color: #ffffffb3; }
.spot.cell { border-style: dashed; border-color: #ffffff73; background: none; }
.spot.foundation { border-color: transparent; outline: 1.5px solid #ffd24d99; }
.spot.draw { border-color: #ffffff8c; background: #ffffff26; }
.count { z-index: ${G-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: #1b1f24; fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: #c4172b; }
.card.buried { box-shadow: none; }
.card.covered:not(:empty) { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${K}ms ease-out; transition-property: translate, rotate; }
.celebrating .gliding .card:not(.carried) { transition-duration: 1s; }
.card:empty { border-color: #dfe5f2; background: var(--back); }
.card:empty::before {
  content: ""; position: absolute; inset: calc(var(--width) * 0.07); border: 1px solid #ffffff59; border-radius: calc(var(--width) * 0.03);
  --line: #ffffff38 0 1px, transparent 1px calc(3px + var(--width) * 0.05);
  background: repeating-linear-gradient(45deg, var(--line)), repeating-linear-gradient(-45deg, var(--line));
}
.card svg { position: absolute; overflow: visible; }
.rank, .suit { --inset: calc(var(--width) * 0.07 - 2px); top: -1px; height: var(--strip); }
.rank { left: var(--inset); width: calc(var(--strip) * 1.05); font: bold 20px "Helvetica Neue", Arial, "Liberation Sans", Roboto, sans-serif; text-rendering: geometricPrecision; }
.suit { right: calc(var(--inset) + 0.5px); width: calc(var(--strip) * 0.8); }
.body { top: calc(var(--strip) + var(--width) * 0.02); left: 3%; width: 94%; height: calc(var(--width) * 1.33 - var(--strip) - 2px); }
.fanned .suit { top: calc(var(--strip) - 1px); left: calc(var(--inset) + 1px); }
.fanned .body, .under .body { display: none; }

.marks > * { z-index: ${G-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: #ffd24d2e; }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*G}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,Yn=`
button { border: 1px solid transparent; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; }
button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.head { grid-area: head; display: flex; align-items: center; justify-content: space-between; gap: 0 8px; min-height: 28px; padding: 0 8px; background: var(--shade); font-size: 13px; white-space: nowra\
p; }
.counters { display: flex; gap: 0 clamp(6px, 2.5cqw, 20px); font-variant-numeric: tabular-nums; }
.counters div { display: flex; align-items: baseline; justify-content: space-between; gap: 4px; }
.counters dt { color: #d5e6de; font-size: 11px; }
.counters dd { font-weight: 600; }
.light { display: flex; align-items: center; gap: 5px; font-size: 12px; }
p.light:not(:empty)::before { content: ""; flex: none; width: 11px; height: 11px; border: 1px solid #fff; border-radius: 50%; background: var(--lamp, transparent); forced-color-adjust: none; }
.winnable { --lamp: #4ade80; }
.unwinnable { --lamp: #ff5a4d; }
.inconclusive { --lamp: var(--gold); }
@container (width < 420px) { .counters { gap: 16px; } .counters div { flex-direction: column; gap: 0; padding: 2px 0; line-height: 1.15; } }

.message { grid-area: message; display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px 10px; min-height: 44px; padding: 4px 8px; text-align: center; }
/* A review shows another position than the counters', and its buttons must not move as its words change. */
.reviewing .head > * { visibility: hidden; }
.reviewing .message p { width: 100%; min-height: 3.9em; }
.actions { display: flex; flex-wrap: wrap; justify-content: inherit; gap: 4px; }
.actions button { min-height: 36px; padding: 2px 9px; border-color: #ffffff73; background: var(--shade); font-size: 13px; }
.actions button:first-child { border-color: var(--gold); background: var(--gold); color: #231c05; font-weight: 600; }

.buttons { grid-area: buttons; display: flex; justify-content: center; padding: 2px; background: var(--shade); }
.buttons button { display: flex; flex: 0 1 76px; flex-direction: column; align-items: center; justify-content: center; gap: 1px; min-width: 0; height: 46px; padding: 0; font-size: 11px; }
.buttons .hint { color: var(--gold); }
.buttons [aria-pressed="true"], .buttons [aria-expanded="true"] { border-color: #ffffff73; background: #ffffff1f; }
@media (hover: hover) { .buttons [aria-disabled="false"]:hover, .actions button:hover { border-color: #fff; } }
:host([no-coach]) .buttons :is(.hint, .light, .review) { display: none; }

.notice {
  grid-area: board; z-index: 1; place-self: center; max-width: min(26rem, 94%); max-height: 96%; padding: 14px 20px; overflow: auto;
  border: 1px solid #ffffff59; border-radius: 14px; background: #10201a; box-shadow: 0 8px 30px #0008;
}
@media (hover: none) { .on-keys { display: none; } }
:host([no-coach]) .on-coach { display: none; }
.help dt { margin-top: 6px; color: var(--gold); font-weight: 600; }
.won { display: grid; gap: 8px; text-align: center; }
.won strong { color: var(--gold); font: bold 30px/1.1 Charter, "Iowan Old Style", Georgia, serif; }
::slotted(*) { -webkit-user-select: text; user-select: text; }

/* A wide table has height to save and width to spare. */
@container (aspect-ratio > 1.3) and (width >= 540px) {
  .table { grid-template: "board head" auto "board message" minmax(0, 1fr) "board buttons" auto / minmax(0, 1fr) clamp(156px, 17cqw, 220px); }
  .head { flex-direction: column; align-items: stretch; padding: 8px 10px 0; font-size: clamp(13px, 2.6cqh, 17px); }
  .counters { display: grid; grid-template-columns: 1fr; }
  .counters dt, p.light { font-size: 0.85em; }
  .message { flex-flow: column; align-items: stretch; justify-content: start; padding: 6px 10px; overflow: auto; background: var(--shade); font-size: clamp(12px, 2.4cqh, 15px); text-align: left; }
  .reviewing .head { display: none; }
  .reviewing .message p { flex: none; min-height: 7.8em; }
  .actions button { flex: auto; min-height: clamp(28px, 6cqh, 38px); padding: 2px 4px; font-size: inherit; }
  .buttons { display: grid; grid-template-columns: repeat(12, 1fr); }
  .buttons button { grid-column: span 4; height: clamp(40px, 9cqh, 56px); font-size: clamp(10px, 2cqh, 12px); }
  .buttons .help { grid-column: span 12; }
  @container (height < 480px) { .buttons :nth-child(n + 4) { grid-column: span 3; } }
}

:host([readonly]) .table { grid-template: "board" minmax(0, 1fr) / minmax(0, 1fr); }
:host([readonly]) :is(.head, .message, .buttons) { display: none; }
@media (forced-colors: active) { .actions button:first-child, .buttons [aria-pressed="true"] { border-width: 3px; } .buttons [aria-disabled="true"] { color: GrayText; opacity: 1; } }
`,re;function Je(){return re||(re=new CSSStyleSheet).replaceSync(Jn+zn+Yn),re}function ts(n){let[t,e,s,...o]=n.split("/");return k(s&&o.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",n),e==="microsoft"?new ae(t,"default",Zn(Number(s))):new ae(
t,e,Xn(t,e,s))}var es=globalThis.HTMLElement??Object,Et=class extends es{static observedAttributes=["deal","scoring","light","no-coach","readonly"];#t=new At(this);constructor(){super();let t=this.attachShadow(
{mode:"open"});t.adoptedStyleSheets=[Je()],t.append(this.#t.element)}get game(){return this.#t.hasGame?this.#t.session.game.clone():null}set game(t){k(t===null||Array.isArray(t?.history),"game","a Gam\
e, or null",t),this.#t.begin(t?new V(ae.restore(JSON.stringify(t))):void 0)}get saved(){return this.#t.hasGame?this.#t.session.saved:null}set saved(t){this.#t.begin(t===null?void 0:V.restore(t))}connectedCallback(){
this.#t.connect();for(let t of["game","saved"]){if(!Object.hasOwn(this,t))continue;let e=this[t];Reflect.deleteProperty(this,t),Reflect.set(this,t,e)}}disconnectedCallback(){this.#t.disconnect()}attributeChangedCallback(t,e,s){
if(s!==e){if(t!=="deal")return this.#t.refresh();if(s!==null)try{this.#t.begin(new V(ts(s)))}catch(o){this.#t.begin(void 0,q(o.message))}}}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",Et);export{Et as FairdealTable};
