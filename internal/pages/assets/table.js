// table.js defines <fairdeal-table>. It imports fairdeal.js from beside itself. MIT licence.
// Code generated from the project's js/src/table, which has its comments and types. DO NOT EDIT.
function S(n,t,e){if(!n)throw new Error(t,{cause:e})}function q(n){return typeof n=="string"?JSON.stringify(n.slice(0,40)):Object(n)!==n?String(n):Array.isArray(n)?`a list of ${n.length}`:`a value of \
type ${Object.prototype.toString.call(n).slice(8,-1)}`}function b(n,t,e,s,o){if(!n)throw new Error(`${t} must be ${e}, not ${q(s)}`,{cause:o})}function hn(n,t){b(typeof t=="string",n,"a string",t)}function Q(n,t){b(Array.isArray(t),n,"a list of strings",t);
let e=t.findIndex(s=>typeof s!="string");e>=0&&hn(`${n}[${e}]`,t[e])}function jt(n,t,e,s){Number.isInteger(t)&&Number(t)>=e&&Number(t)<=s||b(!1,n,`a whole number from ${e} to ${s}`,t)}function U(n,t){
b(Object.prototype.toString.call(t)==="[object Object]",n,"an object",t)}function ge(n,t,e){U(n,t);for(let s of Object.keys(t))S(e.includes(s),`${n} has no ${q(s)}: use ${e.join(", ")}`)}import{Game as ue,deal as ls,microsoftDeal as ds}from"./fairdeal.js";import{Game as ln}from"./fairdeal.js";function k({game:n,rules:t,variant:e,start:s,house_rules:o},r){let i=new ln(t??n,e,s,o);for(let a of r)i.play(a);return i}function Pt(n,t){let e=n.clone();return e.
play(t),e}var at=(n,t)=>t.history.every((e,s)=>e===n.history[s]);var dn={"table.cards":"Cards","table.sentence":"{text}.","table.sentences":"{first} {next}","table.details":"{first}, {next}","table.bad_deal":"{reason}.","place.s":"stock","place.draw":"draw","place.\
w":"waste","place.c":"free cell {number}","place.f":"foundation {number}","place.p":"slot {number}","place.r":"reserve {number}","place.t":"pile {number}","place.stacked":"reserve","place.runs":"finis\
hed runs","place.pairs":"removed cards","label.card":"{rank:rank} of {suit:suit}","label.empty":"empty","label.covered":"covered","label.under":{one:"under {count} card",other:"under {count} cards"},"\
label.on_face_down":"on {count} face down","label.on":"on {cards:card}","label.runs":"{count} of {all}","label.base":"starts with the {rank:rank}","label.draw":{one:"Draw from the stock, {count} card \
left",other:"Draw from the stock, {count} cards left"},"label.recycle":"Turn the waste back","label.spent":"The stock is used up","button.undo":"Undo","button.redo":"Redo","button.restart":"Restart","\
button.hint":"Hint","button.light":"Light","button.review":"Review","button.help":"Help","tip.undo":"Take the last move back (U)","tip.redo":"Make it again (R)","tip.restart":"Take every move back","t\
ip.hint":"Show a move that wins (H)","tip.light":"Show after each move whether the game can still be won","tip.review":"Find the move that lost the game","tip.help":"The rules, and how to move the car\
ds (?)","help.rules":"The rules","help.tap":"To move a card","help.tap.text":"Tap or click it. If it has a choice of places, tap the one you want, or the card again. You can also drag it.","help.keys":"\
Keys","help.keys.text":"The arrows go from card to card. Enter moves one, as a tap does. Space picks one up and puts it down, and Escape lets go. D draws, U undoes, R redoes, and H asks for a hint.","\
help.coach":"The coach","help.coach.text":"It gives the hints, the light and the review. It sees the hidden cards.","counter.moves":"Moves","counter.time":"Time","counter.score":"Score","counter.pass":"\
Pass","hand.picked_up":"Picked up {card:card}, which can go to {places:or}.","hand.covered":"{card:card} is still covered.","hand.no_move":"{card:card} has no move.","hand.not_there":"{card:card} cann\
ot go there.","turn.drew":"{move}.","turn.moved":"Moved {move}.","turn.then":"Then {move}.","turn.went_home":{one:"{count} card went home.",other:"{count} cards went home."},"turn.run":"A run is finis\
hed, {count} of {all}.","turn.shows":"{place} shows {card:card}.","turn.undone":"Took back {move}.","turn.redone":"Again: {move}.","turn.restarted":"Back at the start. Redo makes your moves again.","t\
urn.bring_back":{one:"Back to your game of {count} move",other:"Back to your game of {count} moves"},"end.no_moves":"No moves are left.","end.dead":"No useful moves are left: nothing leads to a new ca\
rd or a win.","end.score":"Your score is {score}.","end.won":"You won!","end.result":{one:"{count} move in {time}.",other:"{count} moves in {time}."},"end.result_with":{one:"{count} move in {time}, wi\
th {help}.",other:"{count} moves in {time}, with {help}."},"end.hints":{one:"{count} hint",other:"{count} hints"},"end.coached":"the coach's help","end.par":"Par is {count}, found by a solver with eve\
ry card in sight.","light.thinking":"Thinking","light.winnable":"Winnable","light.unwinnable":"Lost","light.inconclusive":"Undecided","light.unknown":"Unknown","coach.loading":"Loading the coach\u2026",
"coach.searching":"Looking for a win\u2026","coach.reviewing":"Going over the game\u2026","coach.not_loaded":"The coach could not be loaded. Check your connection.","coach.stopped":"The coach stopped \
without an answer.","coach.cancel":"Cancel","coach.again":"Try again","coach.hint":"Try {move}.","coach.play":"Play it","coach.lost":"This game can no longer be won.","coach.undecided":"The coach cann\
ot tell whether the game can still be won.","coach.no_win_found":"The coach found no win from here, but there may be one.","coach.rewind":"Back to the last winnable move","coach.no_need":"There is no \
need: this game can still be won.","coach.rewound":{one:"Took back {count} move. The game can be won from here.",other:"Took back {count} moves. The game can be won from here."},"review.lost_from_star\
t":"No move was to blame: this deal cannot be won under these rules.","review.no_win_found":"The coach found no win from any point of this game, but has not proven that there was none.","review.nothin\
g_lost":{one:"Nothing is lost: this game can still be won, in {count} move.",other:"Nothing is lost: this game can still be won, in {count} moves."},"review.lost_by":"Move {number}, {move}, lost the g\
ame. Instead: {better}.","review.lost_somewhere":"The game is lost, though it is not certain where.","review.doubtful":"After move {number}, {move}, the coach finds no win, but there may be one. Inste\
ad: {better}.","review.play_from":"Play from move {number}","review.close":"Close","review.watch":"Watch the win","review.step":"The win, {number} of {all}: {move}.","review.last_step":"The win, {numb\
er} of {all}: {move}. Won.","review.pause":"Pause","review.play":"Play","review.back":"Back","review.next":"Next","challenge.target":{one:"To beat: a friend's win in {count} move.",other:"To beat: a f\
riend's win in {count} moves."},"challenge.beaten":{one:"You beat your friend's {theirs} by {count} move.",other:"You beat your friend's {theirs} by {count} moves."},"challenge.tied":"You tied with yo\
ur friend's {theirs}.","challenge.missed":{one:"Your friend's {theirs} is {count} move fewer.",other:"Your friend's {theirs} is {count} moves fewer."},"challenge.watch":"Watch their win"},Gt=dn;var we=n=>/^\w*_/.test(n)?n:n.charAt(0).toUpperCase()+n.slice(1);import{formatMessage as fn}from"./fairdeal.js";var d=(n,t={})=>({code:n,args:t}),ht=n=>d("table.sentence",{text:n}),ct=class{language="en";#t={};#e=Gt;use(t,e){[this.language,this.#t,this.#e]=[t,e,{...Gt,
...e}]}of(t){return fn(t,this.#e,Object.hasOwn(this.#t,t.code)?this.language:"en")}sentences(t){return this.#n("table.sentences",[t].flat().map(e=>we(this.of(e))))}label(t){return this.#n("table.detai\
ls",t.map(e=>this.of(e)))}#n(t,[e="",...s]){return s.reduce((o,r)=>this.of(d(t,{first:o,next:r})),e)}dollars(t){return t.toLocaleString(this.language,{style:"currency",currency:"USD",currencyDisplay:"\
narrowSymbol",maximumFractionDigits:0}).replace("-","\u2212")}};var be=n=>JSON.stringify([n.rules,k(n,[]).position]),lt=class{#t;constructor(t,e){Q("challenge",e),S(t,"the table has no game for a challenge: give it the game first");let{result:s,illegal:o,moves_played:r}=k(
t,[]).replay(e);S(s==="won",`the challenge does not win this deal: ${o?`its move ${r+1} is illegal, since ${o.reason}`:"it ends too soon"}`),this.moves=[...e],this.#t=be(t)}isFor(t){return be(t)===this.#t}get target(){
return d("challenge.target",{count:this.moves.length})}compare({history:t}){let e=this.moves.length-t.length;return d(`challenge.${e>0?"beaten":e<0?"missed":"tied"}`,{theirs:this.moves.length,count:Math.
abs(e)})}};var V="A23456789TJQK",xe="CDHS",un=Uint8Array.from({length:128},(n,t)=>V.indexOf(String.fromCharCode(t))+1),R=n=>un[n.charCodeAt(0)],dt=n=>n==="D"||n==="H",ve=(n,t,e="A")=>[...(V+V).slice(R(e)-1).slice(
0,t)].map(s=>s+n),Ht=(n,t)=>(R(n)+13-R(t))%13+1,Bt=(n,t,e)=>R(t)+1===R(e)||n.wrap&&t[0]==="K"&&e[0]==="A",pn=(n,t,e)=>Bt(n,t,e)||Bt(n,e,t),mn=(n,t,e)=>(n.up_or_down?pn:Bt)(n,t,e),gn=({foundation_start:n,
base_rank:t="A"},e,s)=>n==="dealt"&&Math.abs(Ht(e,t)-Ht(s,t))===12,ye=(n,t,e)=>mn(n,t,e)&&wn(n,t,e)&&!gn(n,t,e);function wn({build:n},t,e){return n==="none"?!1:n==="any-suit"||(n==="same-suit"?t[1]===
e[1]:dt(t[1])===dt(e[1])==(n==="same-colour"))}var ke=(n,t,e)=>n.move==="any"||ye(n,t,e)&&(n.move!=="suit-run"||t[1]===e[1]),Me=(n,t,e)=>e?ye(n,t,e):n.space==="any"||n.space==="king"&&t[0]==="K",Oe=(n,t,e)=>t.
findIndex((s,o)=>o>0&&!e(n,s,t[o-1]));function Se({foundations:n,base_rank:t},e){let s=Ht(e,t)-1;return n.findIndex(o=>o.length===s&&(s===0||o[0][1]===e[1]))}function Te(n,t,e){for(let[s,o]of Object.entries(t))n.setAttribute(s,String(o));return n.append(...e),n}var m=(n,t={},...e)=>Te(document.createElement(n),t,e),M=(n,t,...e)=>Te(document.createElementNS(
"http://www.w3.org/2000/svg",n),t,e),bn={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 12 12M18 6 6 18"},ft=n=>M("svg",{class:"icon",viewBox:"0 0 24 24","a\
ria-hidden":"true"},M("path",{d:bn[n]}));function A({style:n},{x:t,y:e,width:s,height:o}){n.translate=`${t}px ${e}px`,n.width=`${s}px`,n.height=`${o}px`}var F=()=>!matchMedia("(prefers-reduced-motion:\
 reduce)").matches;var _e=[...xe].flatMap(n=>[...V].map(t=>t+n));function xn(n){ge("deck",n,["faces","back","strip"]);let{faces:t={},back:e="",strip:s=0}=n;if(typeof t=="string")b(t.includes("{card}"),"deck.faces",'an a\
ddress with {card} in it, as in "cards/{card}.svg"',t);else if(typeof t!="function"){b(t?.constructor===Object,"deck.faces","an address, addresses by card, or a function",t);for(let[o,r]of Object.entries(
t))S(_e.includes(o),`deck.faces has ${q(o)}, which is no card: write a rank and a suit, as in AS or TH`),b(typeof r=="string",`deck.faces.${o}`,"an image's address",r)}b(typeof e=="string"||typeof e==
"function","deck.back","an image's address, or a function",e),b(typeof s=="number"&&s>=0&&s<=.5,"deck.strip","a number from 0 to 0.5",s)}var ut=class{#t=new Set;preloaded=[];#e;constructor(t,e){xn(t),
this.deck=t,this.#e=e,typeof t.faces!="function"&&(this.preloaded=_e.flatMap(s=>this.#n(s)??[]).map(s=>this.image(s)))}#n(t){let{faces:e}=this.deck;return typeof e=="string"?e.replaceAll("{card}",t):typeof e==
"object"?e[t]:void 0}keyOf(t){return`${Object.values(t)} ${this.#t.size}`}of(t,e){let{faces:s,back:o}=this.deck;try{let r=t?typeof s=="function"?s(t,e):this.#n(t):typeof o=="function"?o(e):o;return b(
!r||typeof r=="string"||r instanceof Element,"a deck's art","an image's address, or an element",r),typeof r=="string"&&this.#t.has(r)?void 0:r}catch(r){return void reportError(r)}}image(t){let e=m("im\
g",{src:t,alt:"",draggable:"false"});return e.addEventListener("error",()=>{this.#t.has(t)||(console.warn(`fairdeal-table: the image ${t.slice(0,200)} did not load`),this.#t.add(t),this.#e())}),e}};var Ae=n=>Array.from({length:n},(t,e)=>e),pt=n=>n.reduce((t,e)=>t+e,0);var Rs=new TextEncoder;var Ee=(n,t,e=1)=>e>1?`${n}-${t}x${e}`:`${n}-${t}`;var X=n=>Number(n.slice(1))-1;var T=1.4,mt=.07,vn=.2,yn=132,Ut=26,kn=11,Mn=13,$e=n=>Math.min(.5*n,11+.21*n),gt=(n,t,e,s=0)=>({x:n,y:t,width:e,height:e*T,strip:Math.max($e(e),s*e)}),j=(n,t,e)=>Math.floor(Math.min(n.width/(t*(1+mt)+
mt),n.height/e,yn)),E=class{constructor(t,e,s,o=vn){this.size=t,this.columns=e,this.width=s,this.gap=Math.min((t.width-e*s)/(e+1),o*s),this.left=(t.width-e*(s+this.gap)+this.gap)/2,this.margin=Math.max(
4,.1*s),this.row=s*T+1.5*this.margin}at(t,e=0,s=1){let o=this.size.mirrored?this.columns-t-s:t;return gt(Math.round(this.left+o*(this.width+this.gap)),Math.round(this.margin+e),this.width,this.size.strip)}},
wt=(n,t)=>({place:n,spot:t,cards:n.cards.map(()=>t)});function bt(n,t,e,s,o){let r=o(n.cards.length-1),i=n.cards.map((a,c)=>{let h=Math.round(s*o(c));return e?{...t,x:t.x+h,fanned:o(c)<r}:{...t,y:t.y+
h}});return{place:n,spot:t,cards:i}}function Wt(n,t,e,s){let o=Math.max(n.cards.length-s,0);return bt(n,t,e,e?.53*t.width:t.strip,r=>Math.max(r-o,0))}function qt(n,t,e,s){let{width:o,height:r,strip:i}=e,
a=Math.max(n-t-1,1),c=Math.max(Math.min((s-r-a*i)/Math.max(t,1),4+.08*o),3),h=s-t*c,f=Math.max(Math.min(h-a*.75*i,r),1.2*i),u=Math.max(Math.min((h-f)/a,Math.max(i,Math.min(.75*o,28))),kn),l=g=>Math.round(
e.y+Math.min(g,t)*c+Math.max(g-t,0)*u),p=l(n-1)+f;return Ae(n).map(g=>({...e,y:l(g),height:Math.min(r,p-l(g)),...g<n-1&&{strip:Math.min(i,u),under:!0}}))}function Le(n,t,e){let{cards:{length:s},faceDown:o}=n,
r=qt(s,o,t,e),i=Math.floor(t.width/2);if(i<Ut||r.every(({strip:h})=>h>=Math.max(Mn,.55*$e(t.width))))return{place:n,spot:t,cards:r,room:e};let a=Math.ceil((s+o)/2),c=[...qt(a,o,gt(t.x,t.y,i),e),...qt(
s-a,0,gt(t.x+i+1,t.y,i),e)];return{place:n,spot:t,cards:c,room:e}}function Ce(n,t){let e=n.reduce((a,{cards:c})=>a+c.length,0),s=Math.min(n[0].spot.width,t.height/7),[o,r]=[t.width/2-.8*s,t.height/2-.8*
s],i=0;return n.map(a=>({...a,cards:a.cards.map(()=>{let c=2*Math.PI*i++/e;return{...gt(t.width/2+o*Math.sin(c)-s/2,t.height/2-r*Math.cos(c)-s*T/2,s),angle:c}})}))}var Kt=T+.2,Z=.3,On=.48,Sn=80,Tn=64,_n=10,zt=4,C=(n,t)=>n.filter(({name:e})=>t.includes(e[0]));function W(n,t){let e=Math.ceil(n.length/t),s=Math.ceil(n.length/e);return Array.from({length:e},(o,r)=>n.
slice(r*s,(r+1)*s))}function Yt({goal:n,draw:t},{name:e}){return e==="s"?t==="piles"?1.6:1:e==="w"?Number(t)>1?2:1:e!=="f1"||n==="foundations"?1:n==="pairs"?1.6:3}function Ne(n,t,e,s,o){let{goal:r,draw:i,
piles:a,stock:c,decks:h}=n;if(t.name==="w")return Wt(t,e,s,Math.min(Number(i)||1,3));if(t.name==="draw"&&!s)return wt(t,{...e,height:.7*e.width});if(t.name==="s"&&i==="piles"){let l=Math.ceil(c/a.length),
p=g=>l-1-Math.floor((c-1-g)/a.length);return bt(t,e,s,Math.min(.14,.6/(l-1))*e.width,p)}if(t.name!=="f1"||r==="foundations")return wt(t,e);if(r==="pairs")return Wt(t,e,s,2);let f=Math.min(s?1.1*e.width:
e.strip,o/(4*h-1)),u=bt(t,e,s,f,l=>Math.floor(l/13));return f<e.width?u:{...u,cards:u.cards.map(l=>({...l,fanned:!1}))}}var xt=(n,t)=>pt(t.map(e=>Yt(n,e)));function tt(n,t,e,s,o,r){for(let i of s){let a=i.
name==="f1"&&t.goal==="runs"?e.columns-o:Yt(t,i);n.set(i,Ne(t,i,e.at(o,r,a),!0,(a-1)*(e.width+e.gap))),o+=Yt(t,i)}}function vt(n,t,e,s,o,r){for(let[i,a]of o.entries()){let c=a.map(({name:f})=>f==="dra\
w"?.55:f==="w"&&Number(t.draw)>1?1.5:f==="s"&&t.draw==="piles"?1.4:1),h=Math.min(e.row,(s.height-2*e.margin-e.width*T)/Math.max(pt(c)-1,1));for(let[f,u]of a.entries()){let l=e.at(r+i,h*pt(c.slice(0,f)));
n.set(u,Ne(t,u,l,!1,s.height-l.y-l.height))}}}function Ie(n,t,e,s,o,r){for(let[i,a]of s.entries()){let c=(e.height-r-t.margin/2)/(s.length-i)-t.margin,h=a.map((f,u)=>Le(f,t.at(o(u),r),c));for(let f of h)
n.set(f.place,f);r=Math.max(r+c+t.margin,...h.flatMap(({cards:f})=>f.map(u=>u.y+u.height)))}}function An({builds:n,move:t,goal:e,piles:s,pile_rows:o}){return n?o>1?3.2:t==="any"||e==="runs"?5.6:4.5:T+
.2+.45*(Math.max(...s)-1)}function En(n,t,e,s){let o=Math.max(Math.floor(s.width/Ut/(1+mt)),1),r=W(C(e,"t"),Math.min(Math.ceil(t.piles.length/t.pile_rows),o)),[i,a]=[r[0].length,r.length*An(t)],[c,h,f]=[
C(e,"sdwc"),C(e,"f"),C(e,"r")],[u,l]=t.reserve_stacked?[1+Z,[]]:[0,W(f,_n)],[p,g]=[xt(t,c),xt(t,h)],w=p+g+(t.free_cells>0&&g>0?Z:0),x=w===0?0:w<Math.max(i+2,9)?1:2,O=Math.max(u+i,x>1?Math.max(p,g):w),
L=Math.min(O/(l[0]?.length??1),1),I=j(s,O,Kt*(x+L*l.length)+a),G=t.goal==="foundations",y=(t.reserve_stacked?[[...c,...f]]:[c,f]).flatMap((v,B)=>W(B===0&&!G?[...v,...h]:v,zt)),N=G?W(h,zt):[],[H,pe]=[y,
N].map(({length:v})=>v&&v+Z),cn=Math.max(...[...y,...N].map(({length:v})=>v),0)*(T+.1),me=j(s,H+i+pe,Math.max(cn,Math.min(a,6)));if(s.width>s.height&&me>=.9*I&&(I<Sn||a>=5)){let v=new E(s,H+i+pe,me);return vt(
n,t,v,s,y,0),vt(n,t,v,s,N,H+i+Z),Ie(n,v,s,r,B=>H+B,0)}let D=new E(s,O,I);tt(n,t,D,c,h.length>0?0:(O-p)/2,0),tt(n,t,D,h,t.goal==="runs"&&x===1?Math.ceil(p):O-g,(x-1)*D.row);let rt=x*D.row;for(let v of l){
let B=new E(s,v.length,Math.min(j(s,l[0].length,1),I));tt(n,t,B,v,0,rt),rt+=B.row}t.reserve_stacked&&tt(n,t,D,f,0,rt);let it=O-u-i;Ie(n,D,s,r,v=>u+(it>1?v+(u?it:it/2):v+v*it/Math.max(i-1,1)),rt+(l.length>
0?D.margin:0))}function $n(n,t,e,s){let[o,r]=[Math.max(...t.slots.map(({column:y})=>y))/2+1,Math.max(...t.slots.map(({row:y})=>y))],[i,a]=[C(e,"sdwcrf"),Kt+On*r],[c,h]=[W(i,6),W(C(i,"sdwcr"),zt)],[f,u]=[
h.length+Z,C(i,"f")],l=f+o+u.length,[p,g]=[j(s,o,a+Kt*c.length+.2),j(s,l,Math.max(a,4.4))],w=g>p,x=w?new E(s,l,g,.04):new E(s,o,p,.04),O=Math.max(1,...c.map(y=>xt(t,y))),L=new E(s,O,Math.min(Math.max(
x.width,Math.floor(Math.min(Tn,s.height/7/c.length))),j(s,O,1))),I=w?0:c.length*L.row+L.margin,G=Math.min((s.height-x.row-x.margin-I)/Math.max(r,1),.9*x.width),Ft=(s.height-x.row-x.margin-I-r*G)/3;for(let y of C(
e,"p")){let{row:N,column:H}=t.slots[X(y.name)];n.set(y,wt(y,x.at((w?f:0)+H/2,Ft+N*G)))}if(w)return vt(n,t,x,s,h,0),vt(n,t,x,s,[u],l-1);c.forEach((y,N)=>tt(n,t,L,y,(O-xt(t,y))/2,Ft+r*G+x.row+x.margin+N*
L.row))}function Jt({spec:n},t,e){let s=new Map;return(n.slots.length>0?$n:En)(s,n,t,e),t.flatMap(o=>s.get(o)??[])}var _=(n,t,e)=>({name:n,title:d(`place.${n.replace(/\d+/,"")}`,{number:n.slice(1)}),cards:t.filter(s=>s!==null),faceDown:0,covered:!1,...e}),De=(n,t)=>({faceDown:Math.max(n.length-t,0)});function et(n){
let{spec:t,stock:e,reserve:s}=n,o=t.goal==="pairs"&&t.stock>0;return[...n.slots.map((r,i)=>_(`p${i+1}`,[r],n.isFree(i)?{}:{covered:!0,faceDown:Number(t.slots_face_down)})),...t.stock>0?[_("s",[...e].reverse(),
De(e,Number(o)))]:[],...o?[_("draw",[])]:[],...t.has_waste?[_("w",n.waste)]:[],...n.cells.map((r,i)=>_(`c${i+1}`,[r])),...Ln(n),...t.reserve_stacked?[_("r1",s,{title:d("place.stacked"),...De(s,1)})]:s.
map((r,i)=>_(`r${i+1}`,[r])),...n.tableau.map(({cards:r,face_down:i},a)=>_(`t${a+1}`,r,{faceDown:i}))]}function Ln(n){let{goal:t}=n.spec;return t==="foundations"?n.foundations.map((e,s)=>_(`f${s+1}`,e)):
t==="waste"?[]:[_("f1",t==="pairs"?Cn(n):n.runs.flatMap(e=>ve(e[1],13)),{title:d(`place.${t}`)})]}function Cn(n){let t=k(n,[]);return n.history.flatMap(e=>{let{card:s,partner:o}=t.messageFor(e).args;return t.
play(e),[s,o].filter(Boolean).map(String)})}var K=n=>({place:n,index:n.cards.length-1}),nt=(n,t)=>n?.place.name===t?.place.name&&n?.index===t?.index,Qt=({name:n})=>n[0]==="f"?"f":n;var In={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},$=(n,t,e,s,o)=>M("p\
ath",{d:In[n],transform:`translate(${t} ${e}) scale(${s/20})`,...o}),Nn=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[yt,Dn,Re,Vt]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Rn={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",yt],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Vt]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",yt],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Vt],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",yt]]};function Fn([n,t]){let[e,...s]=Rn[n];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Re],e,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",yt],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",Dn],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Vt],...s].map(([r,i])=>M("path",{d:r,fill:i})),
$(t,50,88,13,{fill:Re})]}function jn(n,t){let[e,s]=[R(n),n[1]];if(e>10)return Fn(n);if(e===1||t)return[$(s,50,50,t?76:60)];let[o,r]=Nn[e-2],i=e>8?21:25;return[...o.flatMap(a=>[$(s,24,a,i),$(s,76,a,i)]),
...r.map(a=>$(s,50,a,i))]}function Xt(n){if(n==="J")return M("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},M("desc",{},n));let t=n==="T";return M("text",{x:1,y:17.4,...t&&{
textLength:20,lengthAdjust:"spacingAndGlyphs"}},t?"10":n)}var Fe=new Map;function je(n,t){let e=`${n} ${t}`,s=Fe.get(e)??Pn(n,t);return Fe.set(e,s),s.map(o=>o.cloneNode(!0))}function Pn(n,t){return[M(
"svg",{class:"rank",viewBox:"0 0 21 20"},Xt(n[0])),M("svg",{class:"suit",viewBox:"0 0 16 20"},$(n[1],8,10.3,15.5)),M("svg",{class:"body",viewBox:"0 0 100 100"},...jn(n,t))]}var z=200,He=128,P=150*He,Gn=60,Hn={C:"clubs",D:"diamonds",H:"hearts",S:"spades"},Zt=(n,t)=>`${n}:${t}`,kt=class{element=m("div",{class:"cards","aria-hidden":"true"});#t=new Map;artwork;draw(t,e){let s=e&&
F();this.element.classList.toggle("gliding",s);let o=t.flatMap(({place:a,cards:c},h)=>c.map((f,u)=>({place:a,index:u,box:f,card:a.cards[u],key:Zt(a.name,u),layer:h*He+u}))),r=new Set(this.#t.values()),
i=o.map(({key:a,card:c})=>{let h=this.#t.get(a);return h?.card===c&&r.delete(h)?h:void 0});this.#t=new Map;for(let[a,{place:c,index:h,box:f,card:u,key:l,layer:p}]of o.entries()){let g=i[a]??[...r].find(
L=>L.card===u)??this.#e(u,l,f),{element:w}=g;r.delete(g),s&&g.key!==l&&Pe(w,p);let[x,O]=[g.up,h>=c.faceDown];Bn(g,O,{...f,under:f.under||c.covered},this.artwork),s&&O&&!x&&w.animate({scale:["0.1 1","1\
 1"]},z*.8),w.classList.toggle("buried",o[a+1]?.box.x===f.x&&o[a+1].box.y===f.y),w.classList.toggle("covered",c.covered),this.#t.set(l,Object.assign(g,{key:l,box:f,layer:p})),Ge(g)}for(let{element:a}of r)
a.remove()}#e(t,e,s){return{element:this.element.appendChild(m("div",{class:"card"})),card:t,key:e,box:s,layer:0,up:!1,look:""}}#n({place:t,index:e}){return t.cards.slice(e).flatMap((s,o)=>this.#t.get(
Zt(t.name,e+o))??[])}carry(t,e,s){this.#t.get(Zt(t.place.name,t.index-1))?.element.classList.remove("under","fanned");for(let{element:o,box:r,layer:i}of this.#n(t))o.classList.add("carried"),o.style.zIndex=
String(2*P+i),A(o,{...r,x:r.x+e,y:r.y+s})}release(t){this.element.classList.toggle("gliding",F());for(let e of this.#n({...t,index:Math.max(t.index-1,0)}))F()&&Pe(e.element,e.layer),Ge(e)}shake(t){if(F())
for(let{element:e}of this.#n(t))e.animate({transform:[0,-4,4,-2,0].map(s=>`translateX(${s}px)`)},250)}},Pe=(n,t)=>n.animate({zIndex:[P+t,P+t]},z);function Ge({element:n,box:t,layer:e}){n.classList.remove(
"carried"),n.classList.toggle("fanned",t.fanned===!0),n.classList.toggle("under",t.under===!0),n.style.zIndex=String(e),n.style.rotate=t.angle?`${t.angle}rad`:"",n.style.setProperty("--width",`${t.width}\
px`),n.style.setProperty("--strip",`${t.strip}px`),A(n,t)}function Bn(n,t,{width:e,strip:s,fanned:o=!1,under:r=!1},i){let[{element:a},c,h]=[n,t?n.card:"",e<Gn],f={width:e,height:e*T,strip:s,fanned:o,covered:r},
u=`${c} ${i?i.keyOf(f):h}`;if(u===n.look&&i===n.artwork)return;Object.assign(n,{up:t,look:u,artwork:i});let l=i?.of(c,f);a.setAttribute("part",c?`card face ${Hn[c[1]]}`:"card back"),a.classList.toggle(
"up",t),a.classList.toggle("red",dt(c[1])),a.classList.toggle("own",!!l),!l||!i?a.replaceChildren(...c?je(c,h):[]):typeof l!="string"?a.replaceChildren(l.parentNode&&l.parentNode!==a?l.cloneNode(!0):l):
a.firstElementChild?.getAttribute("src")!==l&&a.replaceChildren(i.image(l))}function st(n){let[t,e]=[Math.min(...n.map(s=>s.x)),Math.min(...n.map(s=>s.y))];return{x:t,y:e,width:Math.max(...n.map(s=>s.x+s.width))-t,height:Math.max(...n.map(s=>s.y+s.height))-e}}function qn({place:n,
spot:t,cards:e}){let s=e.length-1;return n.name[0]==="p"?s<n.faceDown?[]:[{index:s,box:n.covered?{...t,height:e[0].strip}:t}]:n.name[0]==="r"&&s<0?[]:n.name[0]!=="t"||s<0?[{index:s,box:n.name==="s"?st(
[t,...e]):e[s]??t}]:e.map((o,r)=>({index:r,box:e[r+1]?.x===o.x?{...o,height:e[r+1].y-o.y}:o})).slice(n.faceDown)}function Un(n,{place:t,index:e}){let[{name:s,title:o,cards:r,faceDown:i,covered:a},{goal:c,
draw:h,decks:f}]=[t,n.spec];if(s===(c==="pairs"?"draw":"s"))return n.stock.length>0?[d("label.draw",{count:n.stock.length})]:[d(n.legalMoves().includes("draw")?"label.recycle":"label.spent")];if(e<0)return[
o,d("label.empty"),...s[0]==="f"&&n.base_rank!=="A"?[d("label.base",{rank:n.base_rank})]:[]];let u=r.length-1-e,l=[a&&d("label.covered"),u>0&&d("label.under",{count:u}),"tr".includes(s[0])&&e===i&&i>0&&
d("label.on_face_down",{count:i}),s==="w"&&Number(h)>1&&e>0&&d("label.on",{cards:r.slice(-Math.min(Number(h),3),-1).reverse()}),s==="f1"&&c==="runs"&&d("label.runs",{count:n.runs.length,all:4*f})];return[
d("label.card",{rank:r[e][0],suit:r[e][1]}),o,...l.filter(p=>p!==!1)]}var Mt=class{element=m("div",{class:"targets"});all=[];cursor;draw(t,e,s){let[o,r]=[this.element.matches(":focus-within"),this.cursor],
i=({place:f,index:u})=>f.name[0]==="t"?`${f.name}:${u}`:f.name,a=new Map(this.all.map(({grip:f,element:u})=>[i(f),u]));this.all=e.flatMap(f=>qn(f).map(({index:u,box:l})=>{let p={place:f.place,index:u},
g=a.get(i(p))??m("div",{role:"button",tabindex:-1,"data-place":f.place.name});return a.delete(i(p)),g.setAttribute("aria-label",s.label(Un(t,p))),A(g,l),{element:g,grip:p,box:l}}));for(let f of a.values())
f.remove();this.all.forEach(({element:f},u)=>f.parentNode||this.element.insertBefore(f,this.element.children[u]??null));let c=this.all.find(({grip:f})=>f.place===r?.grip.place&&f.index===r.grip.index),
h=this.all.findLast(({grip:f})=>f.place.name===r?.grip.place.name);this.moveCursor(c??h??this.all.find(({grip:f})=>!f.place.covered),o)}find(t){return this.all.find(e=>e.element===t)}moveCursor(t,e){t&&
(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=t,t.element.tabIndex=0,e&&!t.element.matches(":focus")&&t.element.focus({preventScroll:!0}))}};var Wn=3e3,Ot=class{sprites=new kt;targets=new Mt;#t=m("div",{class:"spots","aria-hidden":"true"});#e=m("div",{class:"marks","aria-hidden":"true"});#n=m("div",{class:"surface"},this.#t,this.sprites.element,
this.#e,this.targets.element);element=m("div",{class:"board",part:"board"},this.#n);game;places=[];spreads=[];#s=[];#o=!1;#i;mirrored=!1;#l={width:0,height:0};#a;constructor(t){this.#i=t,new ResizeObserver(
()=>{this.#l={width:this.element.clientWidth,height:this.element.clientHeight},this.#r(!1)}).observe(this.element)}useDeck(t){this.sprites.artwork=t===null?void 0:new ut(t,()=>this.#r(!1)),this.#r(!1)}get#h(){
return{...this.#l,mirrored:this.mirrored,strip:this.sprites.artwork?.deck.strip}}show(t,e=[],s=()=>{}){clearTimeout(this.#a?.timer),this.#a=void 0,[this.game,this.places,this.#s,this.#o]=[t,t?et(t):[],
[],!1],this.#c(),this.#f(F()?e:[],Math.min(z,Wn/e.length),s)}#f([t,...e],s,o){this.#a={timer:setTimeout(()=>this.#f(e,s,o),s),done:o},t?this.#u(t,Jt(t,et(t),this.#h),!0):this.catchUp()}catchUp(){let t=this.#a;
t&&(clearTimeout(t.timer),this.#a=void 0,this.#u(this.game,this.spreads,!0),t.done())}celebrate(){this.#o=!0,this.#r(!0)}#c(){let t=this.#h;this.spreads=this.game&&t.width>0&&t.height>0?Jt(this.game,this.
places,t):[],this.#n.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:e})=>e.map(({y:s,height:o})=>s+o))))}px`,this.targets.draw(this.game,this.spreads,this.#i),this.mark(this.#s)}#r(t){
this.#c(),this.#a||this.#u(this.game,this.spreads,t)}#u(t,e,s){let o=this.#o&&e.length>0;this.element.classList.toggle("celebrating",o),this.sprites.draw(o?Ce(e,this.#l):e,s),this.#t.replaceChildren(...t&&
!o?e.flatMap(r=>Kn(t,r)):[])}boxOf({place:t,index:e}){let s=this.spreads.find(r=>r.place.name===t.name),o=s?.cards.slice(Math.max(e,0))??[];return s&&(o.length>0?st(o):s.spot)}mark(t){this.#s=t,this.#e.
replaceChildren(...t.flatMap(({grip:e,kind:s})=>{let[o,r]=[this.boxOf(e),m("div",{class:s,part:`mark ${s}`})];return o&&A(r,o),o?r:[]}))}};function Kn({spec:n,stock:t,waste:e,passes:s,base_rank:o},{place:{
name:r,cards:i},spot:a}){if(r[0]==="p"||r[0]==="r"&&!n.reserve_stacked)return[];let c=r[0]==="f"&&n.goal==="foundations",h=m("div",{class:`spot ${c?"foundation":r[0]==="c"?"cell":r==="draw"?r:""}`,part:"\
spot"});if(A(h,a),h.style.setProperty("--width",`${a.width}px`),r===(n.goal==="pairs"?"draw":"s")){let u=a.height<a.width?"down":"right";h.append(ft(t.length>0?u:s<n.max_passes&&e.length>0?"restart":"\
spent"))}else c&&h.append(o.replace("T","10"));if(!"sr".includes(r[0])||i.length===0)return[h];let f=m("div",{class:"count"},m("span",{},String(r==="s"&&n.draw==="piles"?Math.ceil(i.length/n.piles.length):
i.length)));return A(f,a),[h,f]}import{parseMove as te}from"./fairdeal.js";function ee(n,{place:t,index:e}){return e<t.faceDown||t.covered?!1:t.name[0]==="t"?Oe(n.spec,t.cards.slice(e),ke)<0:t.name[0]==="f"?Y(n,{place:t,index:e}).length>0:!(n.spec.goal==="waste"&&t.name==="w")}
var ne=(n,t)=>t.place.name==="draw"||t.place.name==="s"&&!ee(n,t);function Y(n,{place:t,index:e}){let s=t.cards[e];if(e<t.faceDown)return[];let o=t.name[0]==="f",r=o?`f${s[1].toLowerCase()}`:t.name;return n.
legalMoves().flatMap(i=>{let a=te(i);return a==="draw"?[]:n.spec.goal==="pairs"&&a.to===r?{move:i,to:a.from}:a.from!==r||a.count!==t.cards.length-e?[]:o&&!Me(n.spec,s,n.tableau[X(a.to)].cards.at(-1))?
[]:{move:i,to:a.to}})}function se(n,t,e){return Y(n,t).find(({to:o})=>o===Qt(e))?.move??(t.place.name==="s"&&e.name==="w"?"draw":void 0)}function Be(n,{place:t,index:e},s){if(s==="f"||s==="w")return 5;
if(s[0]==="c")return t.name[0]==="c"?0:2;let o=n.tableau[X(s)].cards.at(-1);return o?o[1]===t.cards[e][1]?4:3:t.name[0]==="t"&&e===0?0:1}function qe(n,t){let e=Y(n,t);if(n.spec.goal==="pairs")return e.
map(({move:r})=>r);let s=Math.max(1,...e.map(({to:r})=>Be(n,t,r))),o=e.filter(({to:r})=>Be(n,t,r)===s).map(({move:r})=>r);return s<=2?o.slice(0,1):o}var Ue=(n,{place:t,index:e})=>n.spec.goal==="pairs"?
t.cards[e][0]!=="K":t.name[0]==="f";function oe(n,{place:t,index:e},s){let o=t.cards[e];if(t.covered)return d("hand.covered",{card:o});let r=t.name[0]==="f"?`f${o[1].toLowerCase()}`:t.name,c=(s?[s.name===
"draw"?"s":Qt(s)]:n.tableau.map((h,f)=>`t${f+1}`)).map(h=>n.messageFor(Ee(r,h,t.cards.length-e))).find(({code:h})=>(s?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(h));return c?ht(c):d(s?"hand.not\
_there":"hand.no_move",{card:o})}function St(n,t,e){let s=te(e),o=c=>t.find(h=>h.name===c);if(s==="draw")return{from:K(o("draw")??o("s"))};let i=o(s.from)??t.find(c=>c.name[0]==="f"&&Y(n,K(c)).some(h=>h.
move===e)),a={place:i,index:i.cards.length-s.count};return{from:a,to:K(o(s.to)??re(n,t,i.cards[a.index]))}}function re(n,t,e){let s=t.filter(({name:o})=>o[0]==="f");return s[Se(n,e)]??s[0]}function Tt(n,t){
let e=n.history.at(-1);if(!e)return;let s=te(e),{to:o,count:r}=s==="draw"?{to:"w",count:1}:n.spec.goal==="pairs"?{to:"f1",count:s.to==="f"?1:2}:s,i=t.find(({name:a,cards:c})=>o==="f"?a[0]==="f"&&c.at(
-1)===n.lastHome:a===o);return i&&{place:i,index:Math.max(i.cards.length-r,i.faceDown)}}var zn=0;async function We(n){let t=new URL("/v1/coach.js",import.meta.url),e=await fetch(t,{signal:n}),s=e.ok&&(await e.text()).match(/ from "(.+)"/)?.[1];S(s,`${t} answered ${e.status}, with no coac\
h`);let{Coach:o}=await import(new URL(`${s}#${zn++}`,t).href);return o.load({signal:n})}var _t=class{#t;#e=new AbortController;loaded=!1;async ask(t,e,s){this.withdraw();let{signal:o}=this.#e=new AbortController,r=this.#t??=this.#n(),i;try{let a=await r.coach;this.loaded=r===this.#t,i=await t(
a,{signal:o})}catch(a){if(o.aborted)return;console.warn("fairdeal-table:",a);let c=d(this.loaded?"coach.stopped":"coach.not_loaded");return this.close(),s(c)}o.aborted||e(i)}#n(){let t=new AbortController,
e={coach:We(t.signal),loading:t};return e.coach.catch(()=>e===this.#t&&(this.#t=void 0)),e}withdraw(){this.#e.abort()}close(){this.#t?.loading.abort(),this.#t?.coach.then(t=>t.close(),()=>{}),this.#t=
void 0,this.loaded=!1,this.withdraw()}};var Ke=({lost_from_start:n})=>d(n?"review.lost_from_start":"review.no_win_found");function Yn(n,{losing_move:t,moves:e,verdict:s}){if(!t)return[d("review.nothing_lost",{count:e.length})];let o={number:t.
index+1,move:n.messageFor(t.move),better:n.messageFor(e[0])};return t.certain?[d("review.lost_by",o)]:[...s==="unwinnable"?[d("review.lost_somewhere")]:[],d("review.doubtful",o)]}function ze(n,t,e,s){
let o=e.losing_move?{move:e.losing_move.move,blunder:!0}:void 0;n.show(t,Yn(t,e),[[d("review.watch"),()=>n.watch(t,e.moves,s)],...s],o)}var Jn=250,At=class{#t;#e=new _t;#n;#s;constructor(t){this.#t=t}get remedies(){let{options:t,session:e}=this.#t;return t.coach&&e.game.history.length>0?[[d("coach.rewind"),()=>this.#o()],[d("button.re\
view"),()=>this.review()]]:[]}reset(t=!1){clearTimeout(this.#s),this.#e.withdraw(),t&&(this.#n=void 0)}close(){this.reset(),this.#e.close()}watch(t){let{panel:e}=this.#t;clearTimeout(this.#s),e.light(
t?"thinking":""),t&&(this.#s=setTimeout(()=>{let{game:s}=this.#t.session;this.#e.ask((o,r)=>this.#f(o,s,r),({verdict:o})=>{this.#c(o,s.history.length>0),o==="unwinnable"?e.say(d("coach.lost"),this.remedies):
o==="inconclusive"&&e.speak(d("coach.undecided"))},o=>this.#r(o,()=>this.#t.refresh()))},Jn))}hint(){let{session:t,panel:e,hand:s}=this.#t,{game:o}=t;this.#a(d("coach.searching"),(r,i)=>this.#f(r,o,i),
({verdict:r,move:i})=>{i?(s.suggested!==i&&t.hints++,s.suggest(i),e.say(d("coach.hint",{move:o.messageFor(i)}),[[d("coach.play"),()=>this.#t.play(i)]])):e.say(d(r==="unwinnable"?"coach.lost":"coach.no\
_win_found"),this.remedies),this.#c(r,!0,!0)})}review(){let{session:t,viewer:e}=this.#t;this.#l((s,o)=>{let r=k(t.game,t.game.history.slice(0,o)),i=s.losing_move?[[d("review.play_from",{number:o+1}),()=>this.#i(
o)]]:[];ze(e,r,s,i)})}#o(){this.#l((t,e)=>t.losing_move?this.#i(e):this.#t.panel.say(d("coach.no_need")))}#i(t){let{session:e}=this.#t,s=e.game.history.length-t;e.goTo(t),this.#t.changed(d("coach.rewo\
und",{count:s}))}#l(t){let{session:{game:e},panel:s}=this.#t;this.#a(d("coach.reviewing"),(o,r)=>o.review(e,r),o=>{this.#c(this.#h(e)?"unwinnable":o.verdict,!0),o.last_winnable===null?s.say(Ke(o)):t(o,
o.last_winnable)})}#a(t,e,s){let{panel:o}=this.#t,r=()=>this.#a(t,e,s),i=()=>{this.#e.loaded||this.#e.close(),this.#t.refresh()};this.reset();function a(c,h){return h.signal.aborted||o.say(t,[[d("coac\
h.cancel"),i]]),e(c,h)}this.#e.loaded||o.say(d("coach.loading"),[[d("coach.cancel"),i]]),this.#e.ask(a,s,c=>this.#r(c,r))}#h(t){return this.#n!==void 0&&at(t,this.#n)}async#f(t,e,s){return this.#h(e)?
{verdict:"unwinnable",move:null}:t.hint(e,s)}#c(t,e,s=!1){let{session:o,panel:r,options:i}=this.#t;t==="unwinnable"&&!this.#h(o.game)&&(this.#n=o.game),i.light&&r.light(t),!(!e||o.coached&&!s)&&(o.coached=
!0,this.#t.emit("change"))}#r(t,e){let{panel:s,options:o}=this.#t;o.light&&s.light("unknown"),s.say(t,[[d("coach.again"),e]])}};function Ye(n){let t=et(n).filter(({name:e,cards:s,faceDown:o,covered:r})=>!"fc".includes(e[0])&&s.length>o&&!r);return new Map(t.map(({name:e,title:s,cards:o})=>[e,{place:s,card:o[o.length-1]}]))}function Je(n,t){
let[e,s]=[t[0].history[n.history.length],t[t.length-1]],o=[d(e==="draw"?"turn.drew":"turn.moved",{move:n.messageFor(e)})];if(s.won)return o;t.length>3?o.push(d("turn.went_home",{count:t.length-1})):t.
slice(1).forEach(({history:i},a)=>o.push(d("turn.then",{move:t[a].messageFor(i[i.length-1])}))),s.runs.length>n.runs.length&&o.push(d("turn.run",{count:s.runs.length,all:4*s.spec.decks}));let r=Ye(n);
for(let[i,{place:a,card:c}]of Ye(s))r.get(i)?.card!==c&&o.push(d("turn.shows",{place:a,card:c}));return o}var Qn=n=>n.view.unseen.length>0?1e4:500,Et=class{#t;look(t,e){this.stop();let s=t.deadEndSearch(),o=Qn(t),r=()=>{for(let i=0;i<100;i++,o--){let{done:a,value:c}=s.next();if(a)return c}return o>0&&(this.#t=
setTimeout(()=>r()&&e())),!1};return r()}stop(){clearTimeout(this.#t)}};var $t=class{held;suggested;#t;#e;#n;constructor(t,e,s){this.#t=t,this.#e=e,this.#n=s}get game(){return this.#t.game}destinations(t){let{places:e}=this.#t;return Y(this.game,t).flatMap(({to:s})=>s==="\
f"?re(this.game,e,t.place.cards[t.index]):e.filter(({name:o})=>o===s))}tap(t){let{game:e,held:s,suggested:o}=this;if(this.#s(t))return;let r=qe(e,t),i=nt(s,t);o&&nt(St(e,this.#t.places,o).from,t)?this.#n(
o):ne(e,t)||t.place.name==="s"&&r.length===0&&!s?this.#n("draw"):r.length>0&&(i||r.length===1&&!Ue(e,t))?this.#n(r[0]):i?this.letGo():this.#o(t)}choose(t){this.#s(t)||(nt(this.held,t)?this.letGo():ne(
this.game,t)?this.#n("draw"):this.#o(t))}#s({place:t}){let e=this.held&&se(this.game,this.held,t);return e&&this.#n(e),!!e}#o(t){if(this.letGo(),t.index<t.place.faceDown)return;let e=this.destinations(
t);if(e.length===0)return this.#t.sprites.shake(t),this.#e.remark(oe(this.game,t));this.held=t,this.#t.mark([{grip:t,kind:"from"},...this.marksOfDestinations(t)]),this.#e.speak(d("hand.picked_up",{card:t.
place.cards[t.index],places:e.map(({title:s})=>s)}))}marksOfDestinations(t){return this.destinations(t).map(e=>({grip:K(e),kind:"to"}))}drop(t,e){let s=e.map(o=>se(this.game,t,o)).find(Boolean);if(s)return this.#n(
s);this.#t.sprites.release(t),this.letGo(),e.length>0&&this.#e.remark(oe(this.game,t,e[0]))}letGo(){this.held=void 0,this.#t.mark(this.suggested?ie(this.#t,this.suggested):[])}suggest(t){if(this.suggested=
t,this.letGo(),!t)return;let{targets:e,places:s}=this.#t,{from:o}=St(this.game,s,t);e.moveCursor(e.all.find(({grip:r})=>nt(r,o)),e.element.matches(":focus-within"))}};function ie({game:n,places:t},e,s=!1){
let{from:o,to:r}=St(n,t,e);return[{grip:o,kind:s?"blunder":"from"},...r?[{grip:r,kind:"to"}]:[]]}var Vn={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function ae({key:n,altKey:t,ctrlKey:e,metaKey:s,shiftKey:o}){let r=n.toLowerCase();if(!t)return!e&&!s?Vn[r]:r==="z"?o?"redo":"undo":r==="y"&&e?"\
redo":void 0}function Qe(n,t,e,s){let o=t.held&&t.destinations(t.held),r=n.filter(({grip:{place:c,index:h}})=>h===c.cards.length-1&&(o?o.includes(c):!c.covered)),[i,a]=[s>0?r:r.reverse(),n.indexOf(e)];
return i.find(c=>c.grip.place!==e.grip.place&&(n.indexOf(c)-a)*s>0)??i[0]}function Ve(n,t,e){let s=n[n.indexOf(t)+e];if(s?.grip.place===t.grip.place)return s;let o=t.grip.place.name[0]==="t",r=({box:a})=>Math.
hypot(2*(a.x-t.box.x),a.y-t.box.y);return n.filter(({box:a,grip:c})=>(a.y-t.box.y)*e>0&&!(o&&c.place.name[0]==="t")).sort((a,c)=>r(a)-r(c))[0]}function Xe(n,t){let{element:e,targets:s}=n;function o(i){
s.moveCursor(i,!0),i?.element.scrollIntoView({block:"nearest"})}let r={ArrowLeft:i=>o(Qe(s.all,t,i,n.mirrored?1:-1)),ArrowRight:i=>o(Qe(s.all,t,i,n.mirrored?-1:1)),ArrowUp:i=>o(Ve(s.all,i,-1)),ArrowDown:i=>o(
Ve(s.all,i,1)),Enter:i=>t.tap(i.grip)," ":i=>t.choose(i.grip),Escape:()=>t.letGo()};e.addEventListener("focusin",i=>s.moveCursor(s.find(i.target),!1)),e.addEventListener("keydown",i=>{let[a,c]=[r[i.key],
s.find(i.target)];!a||!c||i.altKey||i.ctrlKey||i.metaKey||(i.preventDefault(),(!i.repeat||i.key.startsWith("Arrow"))&&a(c))})}var ce={de:()=>import("./messages-de.js"),es:()=>import("./messages-es.js"),ja:()=>import("./messages-ja.js")};var he=new Map;function Ze(n){let[t,e]=[n.closest("[lang]"),n.getRootNode()];if(!t&&e instanceof ShadowRoot)return Ze(e.host);try{return Intl.getCanonicalLocales(t?.getAttribute("lang")?.replaceAll("_",
"-"))[0]??"en"}catch{return"en"}}function tn(n){U("messages",n);for(let[t,e]of Object.entries(n)){let s=typeof e=="string"?[e]:[e?.other,...Object.values(e??{})];b(s.every(o=>typeof o=="string"),`mess\
ages["${t}"]`,'a string, or plural forms with an "other"',e)}}var Lt=class{own=null;#t;#e;#n=["en",void 0,null,!1];#s=new MutationObserver(()=>this.update());constructor(t,e){this.#t=t,this.#e=e}connect(){
this.#s.observe(document.documentElement,{subtree:!0,attributeFilter:["lang"]}),this.update()}disconnect(){this.#s.disconnect()}update(){let t=Ze(this.#t),[e]=t.split("-"),s=Object.hasOwn(ce,e)&&!he.has(
e)?ce[e]:void 0;s?.().catch(a=>console.warn("fairdeal-table:",a)).then(a=>{he.set(e,a?.default),this.update()});let o=he.get(e),r=o||this.own?t:"en",i=[r,o,this.own,s!==void 0];i.every((a,c)=>a===this.#n[c])||
(this.#n=i,this.#e(r,{...o,...this.own},s!==void 0))}};var Xn=["undo","redo","restart","hint","light","review","help"],Ct=class{#t=m("dl",{class:"counters"});#e=m("p",{class:"light"});#n=m("p",{role:"status"});#s=m("div",{class:"actions"});#o=m("p",{class:"\
unseen","aria-live":"polite"});#i=m("strong",{part:"heading"});#l=m("p");#a=[];#h=[];#f=[];#c=new Map(Xn.map(t=>[t,m("button",{class:t,part:`button ${t}`})]));#r;#u;help=m("section",{class:"notice hel\
p",part:"notice rules",tabindex:0,hidden:""});won=m("section",{class:"notice won",part:"notice won",tabindex:-1,hidden:""},this.#i,this.#l,m("slot",{name:"won"}));constructor(t,e,s){this.#r=t,this.#u=
s;for(let[o,r]of this.#c)r.addEventListener("click",()=>e(o));this.#s.addEventListener("click",({target:o})=>this.#h[[...this.#s.children].indexOf(o)]?.[1]()),this.elements=[m("div",{class:"head",part:"\
counters"},this.#t,this.#e),m("div",{class:"message",part:"message"},this.#n,this.#s),m("div",{class:"buttons",part:"buttons"},...this.#c.values()),this.#o],this.showHelp(!1),this.reword()}#d(t){return this.#r.
of(d(t))}reword(){for(let[t,e]of this.#c)e.title=this.#d(`tip.${t}`),e.replaceChildren(ft(t),this.#d(`button.${t}`));this.help.ariaLabel=this.#d("button.help"),this.won.ariaLabel=this.#i.textContent=this.#d(
"end.won"),this.#o.replaceChildren(),this.explain(this.#f),this.say(this.#a,this.#h)}say(t,e=[]){let[s,o]=[this.#s.matches(":focus-within"),this.#r.sentences(t)];this.#n.textContent!==o&&(this.#n.textContent=
o),[this.#a,this.#h]=[t,e];let r=this.#s.children;for(;r.length>e.length;)r[e.length].remove();e.forEach(([i],a)=>(r[a]??this.#s.appendChild(m("button",{part:"action"}))).textContent=this.#r.of(i)),s&&
!this.#s.matches(":focus-within")&&this.#u()}remark(t){this.#h.length>0?this.speak(t):this.say(t)}speak(t){this.#o.replaceChildren(m("span",{},this.#r.sentences(t)))}count(t){let e=Object.entries(t).filter(
([,s])=>s!==void 0);this.#t.replaceChildren(...e.map(([s,o])=>m("div",{part:`counter ${s}`},m("dt",{},this.#d(`counter.${s}`)),m("dd",{},String(o)))))}light(t){this.#e.textContent=t&&this.#d(`light.${t}`),
this.#e.className=`light ${t}`,this.#c.get("light")?.setAttribute("aria-pressed",String(t!==""))}enable(t){for(let[e,s]of this.#c)s.setAttribute("aria-disabled",String(!t(e)))}explain(t){this.#f=t;let e=(o,r)=>m(
"div",{class:`on-${o}`},m("dt",{},this.#d(`help.${o}`)),m("dd",{},this.#r.sentences(r))),s=["tap","keys","coach"].map(o=>e(o,d(`help.${o}.text`)));this.help.replaceChildren(m("dl",{},...t.length>0?[e(
"rules",t)]:[],...s))}showHelp(t){!t&&this.help.matches(":focus")&&this.#u(),this.help.hidden=!t,this.#c.get("help")?.setAttribute("aria-expanded",String(t))}showWin(t){this.#l.textContent=this.#r.sentences(
t),this.won.hidden=t.length===0}};var Zn=8,ts=300,es=(n,t)=>Math.max(Math.min(n.x+n.width,t.x+t.width)-Math.max(n.x,t.x),0)*Math.max(Math.min(n.y+n.height,t.y+t.height)-Math.max(n.y,t.y),0);function ns({spreads:n},{place:t,index:e},s,o){
let r=n.find(({place:h})=>h===t)?.cards[e];if(!r)return[];let i={...r,x:r.x+s,y:r.y+o},c=n.flatMap(({place:h,spot:f,cards:u,room:l})=>{let p=es(i,st([{...f,height:l??f.height},...u]));return p>0&&(!"p\
r".includes(h.name[0])||u.length>0&&!h.covered)?{place:h,area:p}:[]}).sort((h,f)=>f.area-h.area).map(({place:h})=>h);return c[0]===t?[]:c.filter(h=>h!==t)}function en(n,t){let{element:e,targets:s,sprites:o}=n,
r,i=!1,a=!1,c=!1,h=-1/0,f=l=>r?.pointer===l.pointerId&&n.places.includes(r.grip.place)?r:void 0;e.addEventListener("pointerdown",l=>{if(!l.isPrimary||l.button!==0)return;[i,c]=[!1,l.pointerType==="tou\
ch"];let p=s.find(l.target);!p||!ee(t.game,p.grip)||(r={pointer:l.pointerId,grip:p.grip,x:l.clientX,y:l.clientY,dragging:!1},p.element.setPointerCapture(l.pointerId))}),e.addEventListener("pointermove",
l=>{let p=f(l);if(!p)return;let[g,w]=[l.clientX-p.x,l.clientY-p.y];if(!p.dragging){if(Math.hypot(g,w)<Zn)return;p.dragging=i=!0,n.catchUp(),t.letGo(),n.mark(t.marksOfDestinations(p.grip))}o.carry(p.grip,
g,w)});function u(l){let p=f(l);r?.pointer===l.pointerId&&(r=void 0),p?.dragging&&t.drop(p.grip,l.type==="pointerup"?ns(n,p.grip,l.clientX-p.x,l.clientY-p.y):[])}e.addEventListener("pointerup",u),e.addEventListener(
"pointercancel",u),e.addEventListener("click",l=>{if(s.element.inert||i&&l.detail>0)return;let p=s.find(l.target);if(!p)return t.letGo();if((l.detail===2||c&&l.detail>0&&p.grip.place.name==="s"&&l.timeStamp-
h<ts)&&a)return;let w=n.game;s.moveCursor(p,!1),t.tap(p.grip),a=n.game!==w&&(t.game.spec.draw==="piles"||t.game.history[w?.history.length??0]!=="draw"),h=p.grip.place.name==="s"?l.timeStamp:-1/0}),e.addEventListener(
"touchmove",l=>r?.dragging&&l.cancelable&&l.preventDefault(),{passive:!1}),e.addEventListener("contextmenu",l=>r&&l.preventDefault())}var ot=class{#t;#e;constructor(t=0){this.#t=t*1e3}get running(){return this.#e!==void 0}get seconds(){return Math.floor(this.#n()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#n()%1e3)}#n(){if(this.#e!==
void 0){let t=performance.now();this.#t+=Math.min(t-this.#e,5e3),this.#e=t}return this.#t}start(){this.#e??=performance.now()}stop(){this.#n(),this.#e=void 0}};function It(n){let[t,e]=[Math.floor(n/3600),
Math.floor(n/60)%60],s=o=>String(o).padStart(2,"0");return`${t>0?`${t}:${s(e)}`:e}:${s(n%60)}`}function nn({game:n,stopwatch:t,hints:e,coached:s},o,r){let i=e>0?[d("end.hints",{count:e})]:s?[d("end.coached")]:[];return[d(i.length>0?"end.result_with":"end.result",{count:n.history.length,time:It(
t.seconds),help:i}),...o?[d("end.par",{count:o})]:[],...r?[r.compare(n)]:[]]}var ss=900,Nt=class{isOpen=!1;#t;#e;constructor(t){this.#t=t}show(t,e,s,o){let{board:r,panel:i,hand:a}=this.#t;clearTimeout(this.#e),this.isOpen=!0,a.suggest(void 0),i.showWin([]),r.show(t),o&&r.mark(
ie(r,o.move,o.blunder)),i.say(e,[...s,[d("review.close"),()=>this.#t.refresh()]]),this.#t.lock()}watch(t,e,s=[]){let{board:o}=this.#t,r=(i,a)=>{let c=Math.max(Math.min(i,e.length),1),h=k(t,[...t.history,
...e.slice(0,c-1)]),f=h.messageFor(e[c-1]);h.play(e[c-1]);let u=a&&!h.won;this.show(h,d(h.won?"review.last_step":"review.step",{number:c,all:e.length,move:f}),[u?[d("review.pause"),()=>r(c,!1)]:[d("re\
view.play"),()=>r(c%e.length+1,!0)],[d("review.back"),()=>r(c-1,!1)],[d("review.next"),()=>r(c+1,!1)],...s]);let l=Tt(h,o.places);l&&o.mark([{grip:l,kind:"from"}]),u&&(this.#e=setTimeout(()=>r(c+1,!0),
ss))};r(1,!0)}close(){clearTimeout(this.#e),this.isOpen=!1}};var os=5,Dt=class{#t;#e;#n;#s;challenge;#o=new ct;board=new Ot(this.#o);panel=new Ct(this.#o,t=>this.#g(t),()=>this.#d());hand=new $t(this.board,this.panel,t=>this.play(t));viewer=new Nt(this);#i=new At(
this);#l=new Et;constructor(t){this.#t=t;let[e,...s]=this.panel.elements;this.element=m("div",{class:"table",part:"table",lang:"en",tabindex:-1},e,this.board.element,this.panel.won,this.panel.help,...s),
this.language=new Lt(t,(o,r,i)=>{this.#o.use(o,r),this.element.lang=o,this.element.classList.toggle("loading",i),this.panel.reword(),this.refresh()}),en(this.board,this.hand),Xe(this.board,this.hand),
this.panel.help.addEventListener("click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",o=>this.#v(o))}get options(){let t=this.#t.hasAttribute.bind(this.#t),e=!t("no-coach")&&!t(
"readonly"),[s,o]=[this.#t.getAttribute("scoring")==="vegas",Number(this.#t.getAttribute("par")?.match(/^\d+$/))];return{readonly:t("readonly"),coach:e,light:e&&t("light"),vegas:s,par:o,mirrored:t("le\
ft-handed")}}get hasGame(){return this.#e!==void 0}get session(){return this.#e}begin(t,e=[]){this.#e=t,(!t||!this.challenge?.isFor(t.game))&&(this.challenge=void 0),this.#i.reset(!0),this.panel.say(e),
this.panel.explain(t?.game.explain()??[]),this.refresh(),t?.aside.length&&!t.stuck&&this.#h([],!0)}emit(t){this.#t.dispatchEvent(new Event(t,{bubbles:!0}))}connect(){let{signal:t}=this.#n=new AbortController;
document.addEventListener("visibilitychange",()=>document.hidden&&this.#a(),{signal:t}),document.addEventListener("keydown",e=>this.#x(e),{signal:t}),this.language.connect(),this.refresh()}disconnect(){
this.#n?.abort(),this.#n=void 0,this.language.disconnect(),this.viewer.close(),this.#i.close(),this.#l.stop(),this.#a()}#a(){this.#e?.stopwatch.running&&(this.#e.stopwatch.stop(),this.emit("change"))}play(t){
let{session:e}=this,s=e.game,o=t[0]!=="f"&&t!==this.hand.suggested,r;try{r=e.play(t,o)}catch{return this.panel.remark(ht(s.messageFor(t)))}this.panel.speak(Je(s,r)),this.changed([],r.slice(0,-1))}changed(t,e){
let{game:s,stopwatch:o}=this.session;s.won?o.stop():o.start(),this.refresh(t,e),this.emit("change"),s.won&&this.emit("win")}refresh(t=[],e=[]){let{board:s,panel:o,options:r}=this,i=this.#e?.game,a=o.won.
matches(":focus-within");if(this.viewer.close(),this.#i.reset(),this.#l.stop(),o.showWin([]),o.showHelp(!1),s.mirrored=r.mirrored,s.show(i,e,()=>i?.won&&!r.readonly&&this.#b()),this.hand.suggest(void 0),
this.lock(),a&&this.#d(),this.#p(),this.#i.watch(r.light&&i?.won===!1&&this.#n!==void 0),!!i)if(r.readonly){let c=Tt(i,s.places);s.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#l.look(
i,()=>this.#r(!0))?this.#r(!1):this.#h(t,i.history.length<=os)}#h(t,e){let{game:s,undone:o}=this.session,r=s.won||s.history.length===0&&o.length>0,i=[t].flat().length===0&&this.challenge&&!s.won?this.
challenge.target:t;this.panel.say(i,[...e?this.#c:[],...r?this.#f:[]])}get#f(){let{session:t,challenge:e}=this,s=o=>()=>{this.#i.reset(),this.viewer.watch(k(t.game,[]),o),!t.game.won&&(t.coached=!0,this.
emit("change"))};return e?[[d("challenge.watch"),s(e.moves)]]:[]}get#c(){let{session:t}=this,e=s=>()=>(t.bringBack(s),this.changed());return t.game.won?[]:t.aside.map(s=>[d("turn.bring_back",{count:s.
moves.length}),e(s)])}#r(t){let{session:e}=this,{game:s}=e;e.stuck||(e.deadEnd=s),e.stopwatch.stop(),this.#p();let o=this.#u===void 0?[]:[d("end.score",{score:this.#u})];this.viewer.isOpen||this.panel.
say([d(s.legalMoves().length>0?"end.dead":"end.no_moves"),...o],[...this.#i.remedies,...this.#f]),t&&this.emit("change")}get#u(){let{standard:t,vegas:e}=this.session.game.scores;return this.options.vegas&&
e!==void 0?this.#o.dollars(e):t}lock(){let{targets:t}=this.board,e=this.options.readonly||this.viewer.isOpen||this.#e?.game.won===!0;e&&t.element.matches(":focus-within")&&this.element.focus({preventScroll:!0}),
t.element.inert=e,this.element.classList.toggle("reviewing",this.viewer.isOpen),this.board.element.role=this.options.readonly?"presentation":"application",this.board.element.ariaLabel=this.options.readonly?
null:this.#o.of(d("table.cards")),this.panel.enable(s=>this.#m(s))}#d(){this.element.focus({preventScroll:!0}),this.board.targets.moveCursor(this.board.targets.cursor,!0)}#p(){if(clearTimeout(this.#s),
!this.#e)return this.panel.count({});let{game:t,stopwatch:e}=this.#e;e.running&&(this.#s=setTimeout(()=>this.#p(),e.untilNextSecond));let{max_passes:s,recycles:o}=t.spec;this.panel.count({moves:t.history.
length,time:It(e.seconds),score:this.#u,pass:o&&s<1/0&&(s>1||t.house_rules.max_passes)?`${t.passes}/${s}`:void 0})}#b(){let t=nn(this.session,this.options.par,this.challenge);this.board.celebrate(),this.
panel.showWin(t),this.panel.speak([d("end.won"),...t])}#m(t){if(this.options.readonly)return!1;if(t==="help")return!0;if(!this.#e||this.#e.game.won)return!1;let{game:e,undone:s}=this.#e,[o,{coach:r}]=[
e.history.length>0,this.options];return{draw:e.passes>0,undo:o,redo:s.length>0,restart:o,hint:r,light:r,review:r&&o}[t]}#g(t){if(!this.#m(t))return;if(t==="help")return this.panel.showHelp(this.panel.
help.hidden);if(this.viewer.isOpen)return this.refresh();let{session:e}=this,s=e.game;switch(this.panel.showHelp(!1),t){case"draw":return this.play(t);case"hint":return this.#i.hint();case"review":return this.#i.
review();case"light":return this.#t.toggleAttribute("light"),this.emit("change");case"restart":return e.goTo(0),this.changed(d("turn.restarted"));case"undo":return e.undo(),this.panel.speak(d("turn.un\
done",{move:e.game.messageFor(e.undone[0])})),this.changed();case"redo":return this.panel.speak(d("turn.redone",{move:s.messageFor(e.undone[0])})),e.redo(),this.changed()}}#w(t,{repeat:e}){(!e||t!=="d\
raw"||this.#e?.game.spec.draw!=="piles")&&this.#g(t)}#x(t){let[e]=t.composedPath(),s=ae(t),o=e instanceof HTMLElement&&(e.isContentEditable||e.matches("input, select, textarea"));if(!s||t.defaultPrevented||
o||!this.#t.hasAttribute("page-keys"))return;let{top:r,bottom:i}=this.#t.getBoundingClientRect();r>innerHeight||(r+i)/2<0||(t.preventDefault(),this.#w(s,t),s==="hint"&&this.#d())}#v(t){if(!this.element.
contains(t.target)||this.options.readonly)return;let e=ae(t);if(e)this.#w(e,t);else if(t.key==="Escape"&&!this.panel.help.hidden)this.panel.showHelp(!1);else if(t.key==="Escape"&&this.viewer.isOpen)this.
refresh();else if(t.key.startsWith("Arrow")&&!t.altKey&&t.target===this.element&&!this.board.targets.element.inert)this.#d();else return;t.preventDefault()}};import{Game as rs}from"./fairdeal.js";function sn(n){let t=n.clone();for(let e;e=t.safeMoves()[0];)t.play(e);return t.history.slice(n.history.length)}function le(n){let{goal:t,reserve_stacked:e,draw:s}=n.spec,o=n.tableau.some(i=>i.face_down>
0)||e&&n.reserve.length>1||s==="piles"&&n.stock.length>0;if(t!=="foundations"||o)return[];let r=n.clone();for(;!r.won;){let i=r.safeMoves()[0]??r.legalMoves().find(a=>a.endsWith("-f")||a==="draw"&&r.stock.
length>0);if(!i)return[];r.play(i)}return r.history.slice(n.history.length)}var de=1,[is,on]=[2,10],J=class n{undone=[];automatic=[];stopwatch=new ot;hints=0;coached=!1;aside=[];deadEnd;constructor(t){this.game=t}static restore(t){U("saved",t);let{format:e,start:s,rules:o,aside:r=[],
moves:i,undone:a,automatic:c,seconds:h,hints:f,coached:u}=t;S(e===de,`saved has format ${q(e)}, but this table reads ${de}: give what a table's saved held, or get a newer fairdeal`),U("saved.start",s),
Q("saved.moves",i),Q("saved.undone",a),b(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),jt("saved.seconds",h,0,Number.MAX_SAFE_INTEGER),jt("saved.hints",f,0,
Number.MAX_SAFE_INTEGER),b(typeof u=="boolean","saved.coached","true or false",u);let l=new rs(o??s.game,s.variant,s),{illegal:p}=l.replay([...i,...a]);S(!p,`saved is damaged: its move ${p?.move}, at \
index ${p?.index}, is illegal, since ${p?.reason}`),b(Array.isArray(r)&&r.every(w=>!k(l,[]).replay(w?.moves).illegal),"saved.aside","a list of games of this deal",r);let g=Object.assign(new n(l),{aside:r.
map(w=>({moves:[...w.moves]})),automatic:[...c],stopwatch:new ot(h),hints:f,coached:u});return g.goTo(i.length),g}get saved(){let{game:t,undone:e,automatic:s,stopwatch:o,hints:r,coached:i}=this,a={moves:[
...t.history],undone:[...e],automatic:[...s]},c=JSON.parse(JSON.stringify({rules:t.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:de,start:k(t,[]).position,
...a,seconds:o.seconds,hints:r,coached:i,won:t.won,...c}}get stuck(){return this.deadEnd!==void 0&&at(this.game,this.deadEnd)}play(t,e){let s=[Pt(this.game,t)];this.game.history.length===0&&this.#t(this.
undone),this.automatic=this.automatic.filter(o=>o<this.game.history.length),this.undone=[],this.game=s[0];for(let o of e?[sn,le]:[le])for(let r of o(this.game))this.automatic.push(this.game.history.length),
s.push(this.game=Pt(this.game,r));return s}#t(t){t.length<on||(this.aside=[...this.aside,{moves:t}].sort((e,s)=>s.moves.length-e.moves.length).slice(0,Math.max(is,this.aside.length)))}bringBack(t){let e=[
...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[k(this.game,t.moves),[],[],this.aside.filter(s=>s!==t)],e.length>=on&&this.aside.push({moves:e})}undo(){let t=this.
game.history.length-1;for(;t>0&&this.automatic.includes(t);)t--;this.goTo(t)}redo(){let t=this.game.history.length+1;for(;this.automatic.includes(t);)t++;this.goTo(t)}goTo(t){let e=[...this.game.history,
...this.undone];this.game=k(this.game,e.slice(0,t)),this.undone=e.slice(t)}};var as=`
:host {
  display: block; height: min(100svh, 56rem); overflow: hidden; container-type: size; contain: content;
  --felt: var(--fairdeal-felt, #17624a); --back: var(--fairdeal-back, #27478a);
  --paper: var(--fairdeal-paper, #fffdf8); --gold: var(--fairdeal-accent, #ffd24d); --shade: #0000004d;
}
@media (prefers-color-scheme: dark) { :host { --felt: var(--fairdeal-felt, #113a2e); --paper: var(--fairdeal-paper, #ece9e0); } }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; margin: 0; }
:focus-visible { outline: 3px solid #fff; outline-offset: -3px; }
.table {
  display: grid; grid-template: "head" auto "board" minmax(0, 1fr) "message" auto "buttons" auto / minmax(0, 1fr); height: 100%;
  background: var(--felt); color: #fff; font: 14px/1.3 var(--fairdeal-font, system-ui, sans-serif); text-align: left; direction: ltr; outline: 0;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent; touch-action: manipulation;
}
/* English must not flash up while a translation is on its way, nor the buttons stay hidden if it never comes. */
.loading > :not(.board) { animation: wait 2s step-end; }
@keyframes wait { from { visibility: hidden; } }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.icon { width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
`,cs=`
.board { grid-area: board; overflow: hidden auto; scrollbar-width: thin; isolation: isolate; }
.surface { position: relative; min-height: 100%; overflow: clip; }
.surface > * > * { position: absolute; top: 0; left: 0; }
.spot, .card { border-radius: calc(var(--width) * 0.08); }
.spot { display: grid; place-items: center; border: 1.5px solid #ffffff40; background: #00000021; color: #ffffff59; font: bold calc(var(--width) * 0.45) / 1 system-ui, sans-serif; }
.spot .icon { width: 50%; height: auto; color: #ffffffb3; }
.spot.cell { border-style: dashed; border-color: #ffffff73; background: none; }
.spot.foundation { border-color: transparent; outline: 1.5px solid color-mix(in srgb, var(--gold) 60%, transparent); }
:host([left-handed]) .spot.draw .icon { scale: -1 1; }
.spot.draw { border-color: #ffffff8c; background: #ffffff26; }
.count { z-index: ${P-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: var(--fairdeal-black, #1b1f24); fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: var(--fairdeal-red, #c4172b); }
.card.buried { box-shadow: none; }
.card.covered.up { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.covered.up.own { background: var(--paper); filter: brightness(0.8); }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${z}ms ease-out; transition-property: translate, rotate; }
.celebrating .gliding .card:not(.carried) { transition-duration: 1s; }
.card:empty { border-color: #dfe5f2; background: var(--back); }
.card:empty::before {
  content: ""; position: absolute; inset: calc(var(--width) * 0.07); border: 1px solid #ffffff59; border-radius: calc(var(--width) * 0.03);
  --line: #ffffff38 0 1px, transparent 1px calc(3px + var(--width) * 0.05);
  background: repeating-linear-gradient(45deg, var(--line)), repeating-linear-gradient(-45deg, var(--line));
}
.card > * { position: absolute; overflow: visible; }
.card.own > * { top: -1px; left: -1px; display: block; width: var(--width); height: calc(var(--width) * 1.4); }
.rank, .suit { --inset: calc(var(--width) * 0.07 - 2px); top: -1px; height: var(--strip); }
.rank { left: var(--inset); width: calc(var(--strip) * 1.05); font: bold 20px "Helvetica Neue", Arial, "Liberation Sans", Roboto, sans-serif; text-rendering: geometricPrecision; }
.suit { right: calc(var(--inset) + 0.5px); width: calc(var(--strip) * 0.8); }
.body { top: calc(var(--strip) + var(--width) * 0.02); left: 3%; width: 94%; height: calc(var(--width) * 1.33 - var(--strip) - 2px); }
.fanned .suit { top: calc(var(--strip) - 1px); left: calc(var(--inset) + 1px); }
.fanned .body, .under .body { display: none; }

.marks > * { z-index: ${P-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: color-mix(in srgb, var(--gold) 18%, transparent); }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*P}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,hs=`
button { border: 1px solid transparent; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; }
button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.head { grid-area: head; display: flex; align-items: center; justify-content: space-between; gap: 0 8px; min-height: 28px; padding: 0 8px; background: var(--shade); font-size: 13px; white-space: nowra\
p; }
.counters { display: flex; gap: 0 clamp(6px, 2.5cqw, 20px); font-variant-numeric: tabular-nums; }
.counters div { display: flex; align-items: baseline; justify-content: space-between; gap: 4px; }
.counters dt { opacity: 0.85; font-size: 11px; }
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
.buttons button { display: flex; flex: 0 1 76px; flex-direction: column; align-items: center; justify-content: center; gap: 1px; height: 46px; padding: 0; font-size: 11px; white-space: nowrap; }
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
  :host([left-handed]:not([readonly])) .table { grid-template: "head board" auto "message board" minmax(0, 1fr) "buttons board" auto / clamp(156px, 17cqw, 220px) minmax(0, 1fr); }
  .head { flex-direction: column; align-items: stretch; padding: 8px 10px 0; font-size: clamp(13px, 2.6cqh, 17px); }
  .counters { display: grid; grid-template-columns: 1fr; }
  .counters dt, p.light { font-size: 0.85em; }
  .message { flex-flow: column; align-items: stretch; justify-content: start; padding: 6px 10px; overflow: auto; background: var(--shade); font-size: clamp(12px, 2.4cqh, 15px); text-align: left; }
  .reviewing .head { display: none; }
  .reviewing .message p { flex: none; min-height: 7.8em; }
  .actions button { flex: auto; min-height: clamp(28px, 6cqh, 38px); padding: 2px 4px; font-size: inherit; }
  .buttons { flex-wrap: wrap; }
  .buttons button { flex: 1 0 33%; height: clamp(40px, 9cqh, 56px); font-size: clamp(10px, 2cqh, 12px); }
  @container (height < 480px) { .buttons :nth-child(n + 4) { flex-basis: auto; } }
}

:host([readonly]) .table { grid-template: "board" minmax(0, 1fr) / minmax(0, 1fr); }
:host([readonly]) :is(.head, .message, .buttons) { display: none; }
@media (forced-colors: active) { .actions button:first-child, .buttons [aria-pressed="true"] { border-width: 3px; } .buttons [aria-disabled="true"] { color: GrayText; opacity: 1; } }
`,fe;function rn(){return fe||(fe=new CSSStyleSheet).replaceSync(as+cs+hs),fe}function fs(n){let[t,e,s,...o]=n.split("/");return b(s&&o.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",n),e==="microsoft"?new ue(t,"default",ds(Number(s))):new ue(
t,e,ls(t,e,s))}var us=globalThis.HTMLElement??Object,Rt=class extends us{static observedAttributes=["deal","scoring","light","no-coach","readonly","lang","par","left-handed"];#t=new Dt(this);constructor(){
super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[rn()],t.append(this.#t.element)}get game(){return this.#t.hasGame?this.#t.session.game.clone():null}set game(t){b(t===null||Array.isArray(
t?.history),"game","a Game, or null",t),this.#t.begin(t?new J(ue.restore(JSON.stringify(t))):void 0)}get saved(){return this.#t.hasGame?this.#t.session.saved:null}set saved(t){this.#t.begin(t===null?void 0:
J.restore(t))}get challenge(){return this.#t.challenge?.moves.slice()??null}set challenge(t){this.#t.challenge=t===null?void 0:new lt(this.game??void 0,t),this.#t.refresh()}get deck(){return this.#t.board.
sprites.artwork?.deck??null}set deck(t){this.#t.board.useDeck(t)}get messages(){return this.#t.language.own}set messages(t){t!==null&&tn(t),this.#t.language.own=t&&{...t},this.#t.language.update()}connectedCallback(){
this.#t.connect();for(let t of["messages","deck","game","saved","challenge"]){if(!Object.hasOwn(this,t))continue;let e=this[t];Reflect.deleteProperty(this,t),Reflect.set(this,t,e)}}disconnectedCallback(){
this.#t.disconnect()}attributeChangedCallback(t,e,s){if(s!==e){if(t==="lang")return this.#t.language.update();if(t!=="deal")return this.#t.refresh();if(s!==null)try{this.#t.begin(new J(fs(s)))}catch(o){
this.#t.begin(void 0,d("table.bad_deal",{reason:o.message}))}}}};var ps={C:"#0b45b5",D:"#b86200",H:"#d00838",S:"#111111"},ms={"font-family":'Arial, "Liberation Sans", Roboto, sans-serif',"font-size":20,"font-weight":700},an=(n,t,e,s)=>M("g",{transform:`translate(${t}\
 ${e}) scale(${s/20}) translate(${n==="T"?-11:-7.5})`},Xt(n)),gs={strip:.5,faces([n,t],{width:e,height:s,strip:o,fanned:r,covered:i}){let a=Math.min(o,.5*e),c=[an(n,.27*e,0,a),r?$(t,.27*e,1.45*a,.8*a):
$(t,.76*e,.53*a,.8*a)],h=r||i?[]:[an(n,e/2,.46*e,.86*e)];return M("svg",{viewBox:`0 0 ${e} ${s}`,fill:ps[t],...ms},...c,...h)}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",Rt);export{Rt as FairdealTable,gs as largePrint};
