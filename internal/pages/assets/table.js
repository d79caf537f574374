// table.js defines <fairdeal-table>. It imports fairdeal.js from beside itself. MIT licence.
// Code generated from the project's js/src/table, which has its comments and types. DO NOT EDIT.
function S(s,t,e){if(!s)throw new Error(t,{cause:e})}function U(s){return typeof s=="string"?JSON.stringify(s.slice(0,40)):Object(s)!==s?String(s):Array.isArray(s)?`a list of ${s.length}`:`a value of \
type ${Object.prototype.toString.call(s).slice(8,-1)}`}function x(s,t,e,n,o){if(!s)throw new Error(`${t} must be ${e}, not ${U(n)}`,{cause:o})}function is(s,t){x(typeof t=="string",s,"a string",t)}function V(s,t){x(Array.isArray(t),s,"a list of strings",t);
let e=t.findIndex(n=>typeof n!="string");e>=0&&is(`${s}[${e}]`,t[e])}function Ft(s,t,e,n){Number.isInteger(t)&&Number(t)>=e&&Number(t)<=n||x(!1,s,`a whole number from ${e} to ${n}`,t)}function W(s,t){
x(Object.prototype.toString.call(t)==="[object Object]",s,"an object",t)}function me(s,t,e){W(s,t);for(let n of Object.keys(t))S(e.includes(n),`${s} has no ${U(n)}: use ${e.join(", ")}`)}import{Game as fe,deal as cn,microsoftDeal as hn}from"./fairdeal.js";import{Game as as}from"./fairdeal.js";function O({game:s,rules:t,variant:e,start:n,house_rules:o},r){let i=new as(t??s,e,n,o);for(let a of r)i.play(a);return i}function Pt(s,t){let e=s.clone();return e.
play(t),e}var ge=(s,t)=>t.history.every((e,n)=>e===s.history[n]);var cs={"table.cards":"Cards","table.sentence":"{text}.","table.sentences":"{first} {next}","table.details":"{first}, {next}","table.bad_deal":"{reason}.","place.s":"stock","place.draw":"draw","place.\
w":"waste","place.c":"free cell {number}","place.f":"foundation {number}","place.p":"slot {number}","place.r":"reserve {number}","place.t":"pile {number}","place.stacked":"reserve","place.runs":"finis\
hed runs","place.pairs":"removed cards","label.card":"{rank:rank} of {suit:suit}","label.empty":"empty","label.covered":"covered","label.under":{one:"under {count} card",other:"under {count} cards"},"\
label.on_face_down":"on {count} face down","label.on":"on {cards:card}","label.runs":"{count} of {all}","label.base":"starts with the {rank:rank}","label.draw":{one:"Draw from the stock, {count} card \
left",other:"Draw from the stock, {count} cards left"},"label.recycle":"Turn the waste back","label.spent":"The stock is used up","button.undo":"Undo","button.redo":"Redo","button.restart":"Restart","\
button.hint":"Hint","button.light":"Light","button.review":"Review","button.help":"Help","tip.undo":"Take the last move back (U)","tip.redo":"Make it again (R)","tip.restart":"Take every move back","t\
ip.hint":"Suggest a move, from the cards in sight (H)","tip.light":"Show after each move whether the game can still be won. It sees the hidden cards.","tip.review":"Tell your mistakes from bad luck. I\
t sees the hidden cards.","tip.help":"The rules, and how to move the cards (?)","help.rules":"The rules","help.tap":"To move a card","help.tap.text":"Tap or click it. If it has a choice of places, tap\
 the one you want, or the card again. You can also drag it.","help.keys":"Keys","help.keys.text":"The arrows go from card to card. Enter moves one, as a tap does. Space picks one up and puts it down, \
and Escape lets go. D draws, U undoes, R redoes, and H asks for a hint.","help.coach":"The coach","help.coach.text":"A hint goes only by the cards that you have seen, so it can be unlucky too. The lig\
ht, the review and the buttons with an eye see the hidden cards, and your result says if you used them.","counter.moves":"Moves","counter.time":"Time","counter.score":"Score","counter.pass":"Pass","ha\
nd.picked_up":"Picked up {card:card}, which can go to {places:or}.","hand.covered":"{card:card} is still covered.","hand.no_move":"{card:card} has no move.","hand.not_there":"{card:card} cannot go the\
re.","turn.drew":"{move}.","turn.moved":"Moved {move}.","turn.then":"Then {move}.","turn.went_home":{one:"{count} card went home.",other:"{count} cards went home."},"turn.run":"A run is finished, {cou\
nt} of {all}.","turn.shows":"{place} shows {card:card}.","turn.undone":"Took back {move}.","turn.redone":"Again: {move}.","turn.restarted":"Back at the start. Redo makes your moves again.","turn.bring\
_back":{one:"Back to your game of {count} move",other:"Back to your game of {count} moves"},"end.no_moves":"No moves are left.","end.dead":"No useful moves are left: nothing leads to a new card or a w\
in.","end.score":"Your score is {score}.","end.won":"You won!","end.result":{one:"{count} move in {time}.",other:"{count} moves in {time}."},"end.result_with":{one:"{count} move in {time}, with {help}\
.",other:"{count} moves in {time}, with {help}."},"end.hints":{one:"{count} hint",other:"{count} hints"},"end.coached":"the coach's help","end.par":"Par is {count}, found by a solver with every card i\
n sight.","end.peeked":"help that saw the hidden cards","light.thinking":"Thinking","light.winnable":"Winnable","light.unwinnable":"Lost","light.inconclusive":"Undecided","light.unknown":"Unknown","co\
ach.loading":"Loading the coach\u2026","coach.searching":"Looking for a win\u2026","coach.reviewing":"Going over the game\u2026","coach.not_loaded":"The coach could not be loaded. Check your connectio\
n.","coach.stopped":"The coach stopped without an answer.","coach.cancel":"Cancel","coach.again":"Try again","coach.rewind":"Back to the last winnable move","coach.peeks":"sees the hidden cards","coac\
h.thinking":"Thinking\u2026","review.close":"Close","review.step":"The win, {number} of {all}: {move}.","review.last_step":"The win, {number} of {all}: {move}. Won.","review.pause":"Pause","review.pla\
y":"Play","review.back":"Back","review.next":"Next","challenge.target":{one:"To beat: a friend's win in {count} move.",other:"To beat: a friend's win in {count} moves."},"challenge.beaten":{one:"You b\
eat your friend's {theirs} by {count} move.",other:"You beat your friend's {theirs} by {count} moves."},"challenge.tied":"You tied with your friend's {theirs}.","challenge.missed":{one:"Your friend's \
{theirs} is {count} move fewer.",other:"Your friend's {theirs} is {count} moves fewer."},"challenge.watch":"Watch their win"},ct=cs;var we=s=>/^\w*_/.test(s)?s:s.charAt(0).toUpperCase()+s.slice(1);import{formatMessage as hs}from"./fairdeal.js";var f=(s,t={})=>({code:s,args:t}),lt=s=>f("table.sentence",{text:s}),ht=class{language="en";#t={};#e=ct;#s=ct;use(t,e){[this.language,this.#t,this.#s]=[t,
e,{...this.#e,...e}]}addEnglish(t){this.#e={...ct,...t},this.use(this.language,this.#t)}of(t){return hs(t,this.#s,Object.hasOwn(this.#t,t.code)?this.language:"en")}sentences(t){return this.#n("table.s\
entences",[t].flat().map(e=>we(this.of(e))))}label(t){return this.#n("table.details",t.map(e=>this.of(e)))}#n(t,[e="",...n]){return n.reduce((o,r)=>this.of(f(t,{first:o,next:r})),e)}dollars(t){return t.
toLocaleString(this.language,{style:"currency",currency:"USD",currencyDisplay:"narrowSymbol",maximumFractionDigits:0}).replace("-","\u2212")}};var be=s=>JSON.stringify([s.rules,O(s,[]).position]),dt=class{#t;constructor(t,e){V("challenge",e),S(t,"the table has no game for a challenge: give it the game first");let{result:n,illegal:o,moves_played:r}=O(
t,[]).replay(e);S(n==="won",`the challenge does not win this deal: ${o?`its move ${r+1} is illegal, since ${o.reason}`:"it ends too soon"}`),this.moves=[...e],this.#t=be(t)}isFor(t){return be(t)===this.#t}get target(){
return f("challenge.target",{count:this.moves.length})}compare({history:t}){let e=this.moves.length-t.length;return f(`challenge.${e>0?"beaten":e<0?"missed":"tied"}`,{theirs:this.moves.length,count:Math.
abs(e)})}};var X="A23456789TJQK",xe="CDHS",ls=Uint8Array.from({length:128},(s,t)=>X.indexOf(String.fromCharCode(t))+1),R=s=>ls[s.charCodeAt(0)],ft=s=>s==="D"||s==="H",ve=(s,t,e="A")=>[...(X+X).slice(R(e)-1).slice(
0,t)].map(n=>n+s),Gt=(s,t)=>(R(s)+13-R(t))%13+1,Ht=(s,t,e)=>R(t)+1===R(e)||s.wrap&&t[0]==="K"&&e[0]==="A",ds=(s,t,e)=>Ht(s,t,e)||Ht(s,e,t),fs=(s,t,e)=>(s.up_or_down?ds:Ht)(s,t,e),us=({foundation_start:s,
base_rank:t="A"},e,n)=>s==="dealt"&&Math.abs(Gt(e,t)-Gt(n,t))===12,ye=(s,t,e)=>fs(s,t,e)&&ps(s,t,e)&&!us(s,t,e);function ps({build:s},t,e){return s==="none"?!1:s==="any-suit"||(s==="same-suit"?t[1]===
e[1]:ft(t[1])===ft(e[1])==(s==="same-colour"))}var ke=(s,t,e)=>s.move==="any"||ye(s,t,e)&&(s.move!=="suit-run"||t[1]===e[1]),Me=(s,t,e)=>e?ye(s,t,e):s.space==="any"||s.space==="king"&&t[0]==="K",Oe=(s,t,e)=>t.
findIndex((n,o)=>o>0&&!e(s,n,t[o-1]));function Se({foundations:s,base_rank:t},e){let n=Gt(e,t)-1;return s.findIndex(o=>o.length===n&&(n===0||o[0][1]===e[1]))}function Ae(s,t,e){for(let[n,o]of Object.entries(t))s.setAttribute(n,String(o));return s.append(...e),s}var m=(s,t={},...e)=>Ae(document.createElement(s),t,e),k=(s,t,...e)=>Ae(document.createElementNS(
"http://www.w3.org/2000/svg",s),t,e),ms={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",eye:"M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 \
12 12M18 6 6 18"},j=s=>k("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},k("path",{d:ms[s]}));function E({style:s},{x:t,y:e,width:n,height:o}){s.translate=`${t}px ${e}px`,s.width=`${n}px`,
s.height=`${o}px`}var F=()=>!matchMedia("(prefers-reduced-motion: reduce)").matches;var Te=[...xe].flatMap(s=>[...X].map(t=>t+s));function gs(s){me("deck",s,["faces","back","strip"]);let{faces:t={},back:e="",strip:n=0}=s;if(typeof t=="string")x(t.includes("{card}"),"deck.faces",'an a\
ddress with {card} in it, as in "cards/{card}.svg"',t);else if(typeof t!="function"){x(t?.constructor===Object,"deck.faces","an address, addresses by card, or a function",t);for(let[o,r]of Object.entries(
t))S(Te.includes(o),`deck.faces has ${U(o)}, which is no card: write a rank and a suit, as in AS or TH`),x(typeof r=="string",`deck.faces.${o}`,"an image's address",r)}x(typeof e=="string"||typeof e==
"function","deck.back","an image's address, or a function",e),x(typeof n=="number"&&n>=0&&n<=.5,"deck.strip","a number from 0 to 0.5",n)}var ut=class{#t=new Set;preloaded=[];#e;constructor(t,e){gs(t),
this.deck=t,this.#e=e,typeof t.faces!="function"&&(this.preloaded=Te.flatMap(n=>this.#s(n)??[]).map(n=>this.image(n)))}#s(t){let{faces:e}=this.deck;return typeof e=="string"?e.replaceAll("{card}",t):typeof e==
"object"?e[t]:void 0}keyOf(t){return`${Object.values(t)} ${this.#t.size}`}of(t,e){let{faces:n,back:o}=this.deck;try{let r=t?typeof n=="function"?n(t,e):this.#s(t):typeof o=="function"?o(e):o;return x(
!r||typeof r=="string"||r instanceof Element,"a deck's art","an image's address, or an element",r),typeof r=="string"&&this.#t.has(r)?void 0:r}catch(r){return void reportError(r)}}image(t){let e=m("im\
g",{src:t,alt:"",draggable:"false"});return e.addEventListener("error",()=>{this.#t.has(t)||(console.warn(`fairdeal-table: the image ${t.slice(0,200)} did not load`),this.#t.add(t),this.#e())}),e}};var Ee=s=>Array.from({length:s},(t,e)=>e),pt=s=>s.reduce((t,e)=>t+e,0);var Nn=new TextEncoder;var $e=(s,t,e=1)=>e>1?`${s}-${t}x${e}`:`${s}-${t}`;var Z=s=>Number(s.slice(1))-1;var A=1.4,mt=.07,ws=.2,bs=132,qt=26,xs=11,vs=13,Le=s=>Math.min(.5*s,11+.21*s),gt=(s,t,e,n=0)=>({x:s,y:t,width:e,height:e*A,strip:Math.max(Le(e),n*e)}),P=(s,t,e)=>Math.floor(Math.min(s.width/(t*(1+mt)+
mt),s.height/e,bs)),$=class{constructor(t,e,n,o=ws){this.size=t,this.columns=e,this.width=n,this.gap=Math.min((t.width-e*n)/(e+1),o*n),this.left=(t.width-e*(n+this.gap)+this.gap)/2,this.margin=Math.max(
4,.1*n),this.row=n*A+1.5*this.margin}at(t,e=0,n=1){let o=this.size.mirrored?this.columns-t-n:t;return gt(Math.round(this.left+o*(this.width+this.gap)),Math.round(this.margin+e),this.width,this.size.strip)}},
wt=(s,t)=>({place:s,spot:t,cards:s.cards.map(()=>t)});function bt(s,t,e,n,o){let r=o(s.cards.length-1),i=s.cards.map((a,c)=>{let h=Math.round(n*o(c));return e?{...t,x:t.x+h,fanned:o(c)<r}:{...t,y:t.y+
h}});return{place:s,spot:t,cards:i}}function Ut(s,t,e,n){let o=Math.max(s.cards.length-n,0);return bt(s,t,e,e?.53*t.width:t.strip,r=>Math.max(r-o,0))}function Bt(s,t,e,n){let{width:o,height:r,strip:i}=e,
a=Math.max(s-t-1,1),c=Math.max(Math.min((n-r-a*i)/Math.max(t,1),4+.08*o),3),h=n-t*c,d=Math.max(Math.min(h-a*.75*i,r),1.2*i),u=Math.max(Math.min((h-d)/a,Math.max(i,Math.min(.75*o,28))),xs),l=g=>Math.round(
e.y+Math.min(g,t)*c+Math.max(g-t,0)*u),p=l(s-1)+d;return Ee(s).map(g=>({...e,y:l(g),height:Math.min(r,p-l(g)),...g<s-1&&{strip:Math.min(i,u),under:!0}}))}function Ce(s,t,e){let{cards:{length:n},faceDown:o}=s,
r=Bt(n,o,t,e),i=Math.floor(t.width/2);if(i<qt||r.every(({strip:h})=>h>=Math.max(vs,.55*Le(t.width))))return{place:s,spot:t,cards:r,room:e};let a=Math.ceil((n+o)/2),c=[...Bt(a,o,gt(t.x,t.y,i),e),...Bt(
n-a,0,gt(t.x+i+1,t.y,i),e)];return{place:s,spot:t,cards:c,room:e}}function _e(s,t){let e=s.reduce((a,{cards:c})=>a+c.length,0),n=Math.min(s[0].spot.width,t.height/7),[o,r]=[t.width/2-.8*n,t.height/2-.8*
n],i=0;return s.map(a=>({...a,cards:a.cards.map(()=>{let c=2*Math.PI*i++/e;return{...gt(t.width/2+o*Math.sin(c)-n/2,t.height/2-r*Math.cos(c)-n*A/2,n),angle:c}})}))}var Wt=A+.2,tt=.3,ys=.48,ks=80,Ms=64,Os=10,Kt=4,_=(s,t)=>s.filter(({name:e})=>t.includes(e[0]));function K(s,t){let e=Math.ceil(s.length/t),n=Math.ceil(s.length/e);return Array.from({length:e},(o,r)=>s.
slice(r*n,(r+1)*n))}function zt({goal:s,draw:t},{name:e}){return e==="s"?t==="piles"?1.6:1:e==="w"?Number(t)>1?2:1:e!=="f1"||s==="foundations"?1:s==="pairs"?1.6:3}function Ne(s,t,e,n,o){let{goal:r,draw:i,
piles:a,stock:c,decks:h}=s;if(t.name==="w")return Ut(t,e,n,Math.min(Number(i)||1,3));if(t.name==="draw"&&!n)return wt(t,{...e,height:.7*e.width});if(t.name==="s"&&i==="piles"){let l=Math.ceil(c/a.length),
p=g=>l-1-Math.floor((c-1-g)/a.length);return bt(t,e,n,Math.min(.14,.6/(l-1))*e.width,p)}if(t.name!=="f1"||r==="foundations")return wt(t,e);if(r==="pairs")return Ut(t,e,n,2);let d=Math.min(n?1.1*e.width:
e.strip,o/(4*h-1)),u=bt(t,e,n,d,l=>Math.floor(l/13));return d<e.width?u:{...u,cards:u.cards.map(l=>({...l,fanned:!1}))}}var xt=(s,t)=>pt(t.map(e=>zt(s,e)));function et(s,t,e,n,o,r){for(let i of n){let a=i.
name==="f1"&&t.goal==="runs"?e.columns-o:zt(t,i);s.set(i,Ne(t,i,e.at(o,r,a),!0,(a-1)*(e.width+e.gap))),o+=zt(t,i)}}function vt(s,t,e,n,o,r){for(let[i,a]of o.entries()){let c=a.map(({name:d})=>d==="dra\
w"?.55:d==="w"&&Number(t.draw)>1?1.5:d==="s"&&t.draw==="piles"?1.4:1),h=Math.min(e.row,(n.height-2*e.margin-e.width*A)/Math.max(pt(c)-1,1));for(let[d,u]of a.entries()){let l=e.at(r+i,h*pt(c.slice(0,d)));
s.set(u,Ne(t,u,l,!1,n.height-l.y-l.height))}}}function Ie(s,t,e,n,o,r){for(let[i,a]of n.entries()){let c=(e.height-r-t.margin/2)/(n.length-i)-t.margin,h=a.map((d,u)=>Ce(d,t.at(o(u),r),c));for(let d of h)
s.set(d.place,d);r=Math.max(r+c+t.margin,...h.flatMap(({cards:d})=>d.map(u=>u.y+u.height)))}}function Ss({builds:s,move:t,goal:e,piles:n,pile_rows:o}){return s?o>1?3.2:t==="any"||e==="runs"?5.6:4.5:A+
.2+.45*(Math.max(...n)-1)}function As(s,t,e,n){let o=Math.max(Math.floor(n.width/qt/(1+mt)),1),r=K(_(e,"t"),Math.min(Math.ceil(t.piles.length/t.pile_rows),o)),[i,a]=[r[0].length,r.length*Ss(t)],[c,h,d]=[
_(e,"sdwc"),_(e,"f"),_(e,"r")],[u,l]=t.reserve_stacked?[1+tt,[]]:[0,K(d,Os)],[p,g]=[xt(t,c),xt(t,h)],w=p+g+(t.free_cells>0&&g>0?tt:0),b=w===0?0:w<Math.max(i+2,9)?1:2,M=Math.max(u+i,b>1?Math.max(p,g):w),
C=Math.min(M/(l[0]?.length??1),1),I=P(n,M,Wt*(b+C*l.length)+a),H=t.goal==="foundations",y=(t.reserve_stacked?[[...c,...d]]:[c,d]).flatMap((v,q)=>K(q===0&&!H?[...v,...h]:v,Kt)),N=H?K(h,Kt):[],[B,ue]=[y,
N].map(({length:v})=>v&&v+tt),rs=Math.max(...[...y,...N].map(({length:v})=>v),0)*(A+.1),pe=P(n,B+i+ue,Math.max(rs,Math.min(a,6)));if(n.width>n.height&&pe>=.9*I&&(I<ks||a>=5)){let v=new $(n,B+i+ue,pe);
return vt(s,t,v,n,y,0),vt(s,t,v,n,N,B+i+tt),Ie(s,v,n,r,q=>B+q,0)}let D=new $(n,M,I);et(s,t,D,c,h.length>0?0:(M-p)/2,0),et(s,t,D,h,t.goal==="runs"&&b===1?Math.ceil(p):M-g,(b-1)*D.row);let it=b*D.row;for(let v of l){
let q=new $(n,v.length,Math.min(P(n,l[0].length,1),I));et(s,t,q,v,0,it),it+=q.row}t.reserve_stacked&&et(s,t,D,d,0,it);let at=M-u-i;Ie(s,D,n,r,v=>u+(at>1?v+(u?at:at/2):v+v*at/Math.max(i-1,1)),it+(l.length>
0?D.margin:0))}function Ts(s,t,e,n){let[o,r]=[Math.max(...t.slots.map(({column:y})=>y))/2+1,Math.max(...t.slots.map(({row:y})=>y))],[i,a]=[_(e,"sdwcrf"),Wt+ys*r],[c,h]=[K(i,6),K(_(i,"sdwcr"),Kt)],[d,u]=[
h.length+tt,_(i,"f")],l=d+o+u.length,[p,g]=[P(n,o,a+Wt*c.length+.2),P(n,l,Math.max(a,4.4))],w=g>p,b=w?new $(n,l,g,.04):new $(n,o,p,.04),M=Math.max(1,...c.map(y=>xt(t,y))),C=new $(n,M,Math.min(Math.max(
b.width,Math.floor(Math.min(Ms,n.height/7/c.length))),P(n,M,1))),I=w?0:c.length*C.row+C.margin,H=Math.min((n.height-b.row-b.margin-I)/Math.max(r,1),.9*b.width),jt=(n.height-b.row-b.margin-I-r*H)/3;for(let y of _(
e,"p")){let{row:N,column:B}=t.slots[Z(y.name)];s.set(y,wt(y,b.at((w?d:0)+B/2,jt+N*H)))}if(w)return vt(s,t,b,n,h,0),vt(s,t,b,n,[u],l-1);c.forEach((y,N)=>et(s,t,C,y,(M-xt(t,y))/2,jt+r*H+b.row+b.margin+N*
C.row))}function Yt({spec:s},t,e){let n=new Map;return(s.slots.length>0?Ts:As)(n,s,t,e),t.flatMap(o=>n.get(o)??[])}var T=(s,t,e)=>({name:s,title:f(`place.${s.replace(/\d+/,"")}`,{number:s.slice(1)}),cards:t.filter(n=>n!==null),faceDown:0,covered:!1,...e}),De=(s,t)=>({faceDown:Math.max(s.length-t,0)});function st(s){
let{spec:t,stock:e,reserve:n}=s,o=t.goal==="pairs"&&t.stock>0;return[...s.slots.map((r,i)=>T(`p${i+1}`,[r],s.isFree(i)?{}:{covered:!0,faceDown:Number(t.slots_face_down)})),...t.stock>0?[T("s",[...e].reverse(),
De(e,Number(o)))]:[],...o?[T("draw",[])]:[],...t.has_waste?[T("w",s.waste)]:[],...s.cells.map((r,i)=>T(`c${i+1}`,[r])),...Es(s),...t.reserve_stacked?[T("r1",n,{title:f("place.stacked"),...De(n,1)})]:n.
map((r,i)=>T(`r${i+1}`,[r])),...s.tableau.map(({cards:r,face_down:i},a)=>T(`t${a+1}`,r,{faceDown:i}))]}function Es(s){let{goal:t}=s.spec;return t==="foundations"?s.foundations.map((e,n)=>T(`f${n+1}`,e)):
t==="waste"?[]:[T("f1",t==="pairs"?$s(s):s.runs.flatMap(e=>ve(e[1],13)),{title:f(`place.${t}`)})]}function $s(s){let t=O(s,[]);return s.history.flatMap(e=>{let{card:n,partner:o}=t.messageFor(e).args;return t.
play(e),[n,o].filter(Boolean).map(String)})}var z=s=>({place:s,index:s.cards.length-1}),nt=(s,t)=>s?.place.name===t?.place.name&&s?.index===t?.index,Jt=({name:s})=>s[0]==="f"?"f":s;var Ls={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},L=(s,t,e,n,o)=>k("p\
ath",{d:Ls[s],transform:`translate(${t} ${e}) scale(${n/20})`,...o}),Cs=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[yt,_s,Re,Qt]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Is={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",yt],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Qt]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",yt],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Qt],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",yt]]};function Ns([s,t]){let[e,...n]=Is[s];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Re],e,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",yt],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",_s],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Qt],...n].map(([r,i])=>k("path",{d:r,fill:i})),
L(t,50,88,13,{fill:Re})]}function Ds(s,t){let[e,n]=[R(s),s[1]];if(e>10)return Ns(s);if(e===1||t)return[L(n,50,50,t?76:60)];let[o,r]=Cs[e-2],i=e>8?21:25;return[...o.flatMap(a=>[L(n,24,a,i),L(n,76,a,i)]),
...r.map(a=>L(n,50,a,i))]}function Vt(s){if(s==="J")return k("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},k("desc",{},s));let t=s==="T";return k("text",{x:1,y:17.4,...t&&{
textLength:20,lengthAdjust:"spacingAndGlyphs"}},t?"10":s)}var je=new Map;function Fe(s,t){let e=`${s} ${t}`,n=je.get(e)??Rs(s,t);return je.set(e,n),n.map(o=>o.cloneNode(!0))}function Rs(s,t){return[k(
"svg",{class:"rank",viewBox:"0 0 21 20"},Vt(s[0])),k("svg",{class:"suit",viewBox:"0 0 16 20"},L(s[1],8,10.3,15.5)),k("svg",{class:"body",viewBox:"0 0 100 100"},...Ds(s,t))]}var Y=200,He=128,G=150*He,js=60,Fs={C:"clubs",D:"diamonds",H:"hearts",S:"spades"},Xt=(s,t)=>`${s}:${t}`,kt=class{element=m("div",{class:"cards","aria-hidden":"true"});#t=new Map;artwork;draw(t,e){let n=e&&
F();this.element.classList.toggle("gliding",n);let o=t.flatMap(({place:a,cards:c},h)=>c.map((d,u)=>({place:a,index:u,box:d,card:a.cards[u],key:Xt(a.name,u),layer:h*He+u}))),r=new Set(this.#t.values()),
i=o.map(({key:a,card:c})=>{let h=this.#t.get(a);return h?.card===c&&r.delete(h)?h:void 0});this.#t=new Map;for(let[a,{place:c,index:h,box:d,card:u,key:l,layer:p}]of o.entries()){let g=i[a]??[...r].find(
C=>C.card===u)??this.#e(u,l,d),{element:w}=g;r.delete(g),n&&g.key!==l&&Pe(w,p);let[b,M]=[g.up,h>=c.faceDown];Ps(g,M,{...d,under:d.under||c.covered},this.artwork),n&&M&&!b&&w.animate({scale:["0.1 1","1\
 1"]},Y*.8),w.classList.toggle("buried",o[a+1]?.box.x===d.x&&o[a+1].box.y===d.y),w.classList.toggle("covered",c.covered),this.#t.set(l,Object.assign(g,{key:l,box:d,layer:p})),Ge(g)}for(let{element:a}of r)
a.remove()}#e(t,e,n){return{element:this.element.appendChild(m("div",{class:"card"})),card:t,key:e,box:n,layer:0,up:!1,look:""}}#s({place:t,index:e}){return t.cards.slice(e).flatMap((n,o)=>this.#t.get(
Xt(t.name,e+o))??[])}carry(t,e,n){this.#t.get(Xt(t.place.name,t.index-1))?.element.classList.remove("under","fanned");for(let{element:o,box:r,layer:i}of this.#s(t))o.classList.add("carried"),o.style.zIndex=
String(2*G+i),E(o,{...r,x:r.x+e,y:r.y+n})}release(t){this.element.classList.toggle("gliding",F());for(let e of this.#s({...t,index:Math.max(t.index-1,0)}))F()&&Pe(e.element,e.layer),Ge(e)}shake(t){if(F())
for(let{element:e}of this.#s(t))e.animate({transform:[0,-4,4,-2,0].map(n=>`translateX(${n}px)`)},250)}},Pe=(s,t)=>s.animate({zIndex:[G+t,G+t]},Y);function Ge({element:s,box:t,layer:e}){s.classList.remove(
"carried"),s.classList.toggle("fanned",t.fanned===!0),s.classList.toggle("under",t.under===!0),s.style.zIndex=String(e),s.style.rotate=t.angle?`${t.angle}rad`:"",s.style.setProperty("--width",`${t.width}\
px`),s.style.setProperty("--strip",`${t.strip}px`),E(s,t)}function Ps(s,t,{width:e,strip:n,fanned:o=!1,under:r=!1},i){let[{element:a},c,h]=[s,t?s.card:"",e<js],d={width:e,height:e*A,strip:n,fanned:o,covered:r},
u=`${c} ${i?i.keyOf(d):h}`;if(u===s.look&&i===s.artwork)return;Object.assign(s,{up:t,look:u,artwork:i});let l=i?.of(c,d);a.setAttribute("part",c?`card face ${Fs[c[1]]}`:"card back"),a.classList.toggle(
"up",t),a.classList.toggle("red",ft(c[1])),a.classList.toggle("own",!!l),!l||!i?a.replaceChildren(...c?Fe(c,h):[]):typeof l!="string"?a.replaceChildren(l.parentNode&&l.parentNode!==a?l.cloneNode(!0):l):
a.firstElementChild?.getAttribute("src")!==l&&a.replaceChildren(i.image(l))}function ot(s){let[t,e]=[Math.min(...s.map(n=>n.x)),Math.min(...s.map(n=>n.y))];return{x:t,y:e,width:Math.max(...s.map(n=>n.x+n.width))-t,height:Math.max(...s.map(n=>n.y+n.height))-e}}function Gs({place:s,
spot:t,cards:e}){let n=e.length-1;return s.name[0]==="p"?n<s.faceDown?[]:[{index:n,box:s.covered?{...t,height:e[0].strip}:t}]:s.name[0]==="r"&&n<0?[]:s.name[0]!=="t"||n<0?[{index:n,box:s.name==="s"?ot(
[t,...e]):e[n]??t}]:e.map((o,r)=>({index:r,box:e[r+1]?.x===o.x?{...o,height:e[r+1].y-o.y}:o})).slice(s.faceDown)}function Hs(s,{place:t,index:e}){let[{name:n,title:o,cards:r,faceDown:i,covered:a},{goal:c,
draw:h,decks:d}]=[t,s.spec];if(n===(c==="pairs"?"draw":"s"))return s.stock.length>0?[f("label.draw",{count:s.stock.length})]:[f(s.legalMoves().includes("draw")?"label.recycle":"label.spent")];if(e<0)return[
o,f("label.empty"),...n[0]==="f"&&s.base_rank!=="A"?[f("label.base",{rank:s.base_rank})]:[]];let u=r.length-1-e,l=[a&&f("label.covered"),u>0&&f("label.under",{count:u}),"tr".includes(n[0])&&e===i&&i>0&&
f("label.on_face_down",{count:i}),n==="w"&&Number(h)>1&&e>0&&f("label.on",{cards:r.slice(-Math.min(Number(h),3),-1).reverse()}),n==="f1"&&c==="runs"&&f("label.runs",{count:s.runs.length,all:4*d})];return[
f("label.card",{rank:r[e][0],suit:r[e][1]}),o,...l.filter(p=>p!==!1)]}var Mt=class{element=m("div",{class:"targets"});all=[];cursor;draw(t,e,n){let[o,r]=[this.element.matches(":focus-within"),this.cursor],
i=({place:d,index:u})=>d.name[0]==="t"?`${d.name}:${u}`:d.name,a=new Map(this.all.map(({grip:d,element:u})=>[i(d),u]));this.all=e.flatMap(d=>Gs(d).map(({index:u,box:l})=>{let p={place:d.place,index:u},
g=a.get(i(p))??m("div",{role:"button",tabindex:-1,"data-place":d.place.name});return a.delete(i(p)),g.setAttribute("aria-label",n.label(Hs(t,p))),E(g,l),{element:g,grip:p,box:l}}));for(let d of a.values())
d.remove();this.all.forEach(({element:d},u)=>d.parentNode||this.element.insertBefore(d,this.element.children[u]??null));let c=this.all.find(({grip:d})=>d.place===r?.grip.place&&d.index===r.grip.index),
h=this.all.findLast(({grip:d})=>d.place.name===r?.grip.place.name);this.moveCursor(c??h??this.all.find(({grip:d})=>!d.place.covered),o)}find(t){return this.all.find(e=>e.element===t)}moveCursor(t,e){t&&
(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=t,t.element.tabIndex=0,e&&!t.element.matches(":focus")&&t.element.focus({preventScroll:!0}))}};var Bs=3e3,Ot=class{sprites=new kt;targets=new Mt;#t=m("div",{class:"spots","aria-hidden":"true"});#e=m("div",{class:"marks","aria-hidden":"true"});#s=m("div",{class:"surface"},this.#t,this.sprites.element,
this.#e,this.targets.element);element=m("div",{class:"board",part:"board"},this.#s);game;places=[];spreads=[];#n=[];#o=!1;#h;mirrored=!1;#l={width:0,height:0};#r;constructor(t){this.#h=t,new ResizeObserver(
()=>{this.#l={width:this.element.clientWidth,height:this.element.clientHeight},this.#i(!1)}).observe(this.element)}useDeck(t){this.sprites.artwork=t===null?void 0:new ut(t,()=>this.#i(!1)),this.#i(!1)}get#p(){
return{...this.#l,mirrored:this.mirrored,strip:this.sprites.artwork?.deck.strip}}show(t,e=[],n=()=>{}){clearTimeout(this.#r?.timer),this.#r=void 0,[this.game,this.places,this.#n,this.#o]=[t,t?st(t):[],
[],!1],this.#d(),this.#m(F()?e:[],Math.min(Y,Bs/e.length),n)}#m([t,...e],n,o){this.#r={timer:setTimeout(()=>this.#m(e,n,o),n),done:o},t?this.#c(t,Yt(t,st(t),this.#p),!0):this.catchUp()}catchUp(){let t=this.#r;
t&&(clearTimeout(t.timer),this.#r=void 0,this.#c(this.game,this.spreads,!0),t.done())}celebrate(){this.#o=!0,this.#i(!0)}#d(){let t=this.#p;this.spreads=this.game&&t.width>0&&t.height>0?Yt(this.game,this.
places,t):[],this.#s.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:e})=>e.map(({y:n,height:o})=>n+o))))}px`,this.targets.draw(this.game,this.spreads,this.#h),this.mark(this.#n)}#i(t){
this.#d(),this.#r||this.#c(this.game,this.spreads,t)}#c(t,e,n){let o=this.#o&&e.length>0;this.element.classList.toggle("celebrating",o),this.sprites.draw(o?_e(e,this.#l):e,n),this.#t.replaceChildren(...t&&
!o?e.flatMap(r=>qs(t,r)):[])}boxOf({place:t,index:e}){let n=this.spreads.find(r=>r.place.name===t.name),o=n?.cards.slice(Math.max(e,0))??[];return n&&(o.length>0?ot(o):n.spot)}mark(t){this.#n=t,this.#e.
replaceChildren(...t.flatMap(({grip:e,kind:n})=>{let[o,r]=[this.boxOf(e),m("div",{class:n,part:`mark ${n}`})];return o&&E(r,o),o?r:[]}))}};function qs({spec:s,stock:t,waste:e,passes:n,base_rank:o},{place:{
name:r,cards:i},spot:a}){if(r[0]==="p"||r[0]==="r"&&!s.reserve_stacked)return[];let c=r[0]==="f"&&s.goal==="foundations",h=m("div",{class:`spot ${c?"foundation":r[0]==="c"?"cell":r==="draw"?r:""}`,part:"\
spot"});if(E(h,a),h.style.setProperty("--width",`${a.width}px`),r===(s.goal==="pairs"?"draw":"s")){let u=a.height<a.width?"down":"right";h.append(j(t.length>0?u:n<s.max_passes&&e.length>0?"restart":"s\
pent"))}else c&&h.append(o.replace("T","10"));if(!"sr".includes(r[0])||i.length===0)return[h];let d=m("div",{class:"count"},m("span",{},String(r==="s"&&s.draw==="piles"?Math.ceil(i.length/s.piles.length):
i.length)));return E(d,a),[h,d]}import{parseMove as Zt}from"./fairdeal.js";function te(s,{place:t,index:e}){return e<t.faceDown||t.covered?!1:t.name[0]==="t"?Oe(s.spec,t.cards.slice(e),ke)<0:t.name[0]==="f"?J(s,{place:t,index:e}).length>0:!(s.spec.goal==="waste"&&t.name==="w")}
var ee=(s,t)=>t.place.name==="draw"||t.place.name==="s"&&!te(s,t);function J(s,{place:t,index:e}){let n=t.cards[e];if(e<t.faceDown)return[];let o=t.name[0]==="f",r=o?`f${n[1].toLowerCase()}`:t.name;return s.
legalMoves().flatMap(i=>{let a=Zt(i);return a==="draw"?[]:s.spec.goal==="pairs"&&a.to===r?{move:i,to:a.from}:a.from!==r||a.count!==t.cards.length-e?[]:o&&!Me(s.spec,n,s.tableau[Z(a.to)].cards.at(-1))?
[]:{move:i,to:a.to}})}function se(s,t,e){return J(s,t).find(({to:o})=>o===Jt(e))?.move??(t.place.name==="s"&&e.name==="w"?"draw":void 0)}function Be(s,{place:t,index:e},n){if(n==="f"||n==="w")return 5;
if(n[0]==="c")return t.name[0]==="c"?0:2;let o=s.tableau[Z(n)].cards.at(-1);return o?o[1]===t.cards[e][1]?4:3:t.name[0]==="t"&&e===0?0:1}function qe(s,t){let e=J(s,t);if(s.spec.goal==="pairs")return e.
map(({move:r})=>r);let n=Math.max(1,...e.map(({to:r})=>Be(s,t,r))),o=e.filter(({to:r})=>Be(s,t,r)===n).map(({move:r})=>r);return n<=2?o.slice(0,1):o}var Ue=(s,{place:t,index:e})=>s.spec.goal==="pairs"?
t.cards[e][0]!=="K":t.name[0]==="f";function ne(s,{place:t,index:e},n){let o=t.cards[e];if(t.covered)return f("hand.covered",{card:o});let r=t.name[0]==="f"?`f${o[1].toLowerCase()}`:t.name,c=(n?[n.name===
"draw"?"s":Jt(n)]:s.tableau.map((h,d)=>`t${d+1}`)).map(h=>s.messageFor($e(r,h,t.cards.length-e))).find(({code:h})=>(n?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(h));return c?lt(c):f(n?"hand.not\
_there":"hand.no_move",{card:o})}function St(s,t,e){let n=Zt(e),o=c=>t.find(h=>h.name===c);if(n==="draw")return{from:z(o("draw")??o("s"))};let i=o(n.from)??t.find(c=>c.name[0]==="f"&&J(s,z(c)).some(h=>h.
move===e)),a={place:i,index:i.cards.length-n.count};return{from:a,to:z(o(n.to)??oe(s,t,i.cards[a.index]))}}function oe(s,t,e){let n=t.filter(({name:o})=>o[0]==="f");return n[Se(s,e)]??n[0]}function At(s,t){
let e=s.history.at(-1);if(!e)return;let n=Zt(e),{to:o,count:r}=n==="draw"?{to:"w",count:1}:s.spec.goal==="pairs"?{to:"f1",count:n.to==="f"?1:2}:n,i=t.find(({name:a,cards:c})=>o==="f"?a[0]==="f"&&c.at(
-1)===s.lastHome:a===o);return i&&{place:i,index:Math.max(i.cards.length-r,i.faceDown)}}var Us=0;async function We(s){let t=new URL("/v1/coach.js",import.meta.url),e=await fetch(t,{signal:s}),n=e.ok&&(await e.text()).match(/ from "(.+)"/)?.[1];S(n,`${t} answered ${e.status}, with no coac\
h`);let o=`#${Us++}`,[{Coach:r},{Tutor:i}]=await Promise.all([new URL(n,t),new URL("./tutor.js",import.meta.url)].map(a=>import(a+o)));return{coach:await r.load({signal:s}),Tutor:i}}var Tt=class{#t;#e;#s=new AbortController;tutor;constructor(t){this.#t=t}async ask(t,e){this.withdraw();let{signal:n}=this.#s=new AbortController,o=this.#e??=this.#n(),r;try{let i=await o.tutor;o===this.#e&&
(this.tutor=i),r=await t(i,n)}catch(i){if(n.aborted)return;console.warn("fairdeal-table:",i);let a=f(this.tutor?"coach.stopped":"coach.not_loaded");return this.close(),e(a)}n.aborted||r()}#n(){let t=new AbortController,
e=We(t.signal).then(({coach:o,Tutor:r})=>(this.#t.words.addEnglish(r.english),new r(this.#t,o))),n={tutor:e,loading:t};return e.catch(()=>n===this.#e&&(this.#e=void 0)),n}withdraw(){this.#s.abort()}close(){
this.#e?.loading.abort(),this.#e?.tutor.then(t=>t.close(),()=>{}),this.#e=this.tutor=void 0,this.withdraw()}};var Ws=250,Ks={hint:"coach.thinking",peek:"coach.searching",review:"coach.reviewing",rewind:"coach.reviewing"},Et=class{#t;#e;#s=!1;#n;constructor(t){this.#t=t,this.#e=new Tt(t)}get tutor(){return this.#e.
tutor}get remedies(){let{options:t,session:e}=this.#t;return!t.coach||e.game.history.length===0?[]:[[f("coach.rewind"),()=>this.ask("rewind"),e.hidCards],[f("button.review"),()=>this.ask("review"),e.hidCards]]}reset(){
clearTimeout(this.#n),this.#e.withdraw()}close(){this.reset(),this.#e.close()}watch(t){clearTimeout(this.#n),this.#s=t,this.#t.panel.light(t?"thinking":"",t&&this.#t.session.hidesCards);let e=n=>this.#o(
n,()=>this.#t.refresh());t&&(this.#n=setTimeout(()=>this.#e.ask((n,o)=>n.light(o),e),Ws))}showLight(t){let{panel:e,options:n,session:o}=this.#t;this.#s=!1,n.light&&e.light(t,o.hidesCards)}ask(t){this.
reset(),this.tutor||this.wait(f("coach.loading")),this.#e.ask(async(e,n)=>{n.aborted||this.wait(f(Ks[t]));let o=await e[t](n);return()=>{o(),this.#s&&this.watch(!0)}},e=>this.#o(e,()=>this.ask(t)))}wait(t,e){
let n=()=>{this.tutor||this.#e.close(),this.#t.refresh()};this.#t.panel.say(t,[[f("coach.cancel"),n]],{quiet:e})}#o(t,e){this.showLight("unknown"),this.#t.panel.say(t,[[f("coach.again"),e]])}};function Ke(s){let t=st(s).filter(({name:e,cards:n,faceDown:o,covered:r})=>!"fc".includes(e[0])&&n.length>o&&!r);return new Map(t.map(({name:e,title:n,cards:o})=>[e,{place:n,card:o[o.length-1]}]))}function ze(s,t){
let[e,n]=[t[0].history[s.history.length],t[t.length-1]],o=[f(e==="draw"?"turn.drew":"turn.moved",{move:s.messageFor(e)})];if(n.won)return o;t.length>3?o.push(f("turn.went_home",{count:t.length-1})):t.
slice(1).forEach(({history:i},a)=>o.push(f("turn.then",{move:t[a].messageFor(i[i.length-1])}))),n.runs.length>s.runs.length&&o.push(f("turn.run",{count:n.runs.length,all:4*n.spec.decks}));let r=Ke(s);
for(let[i,{place:a,card:c}]of Ke(n))r.get(i)?.card!==c&&o.push(f("turn.shows",{place:a,card:c}));return o}var zs=s=>s.view.unseen.length>0?1e4:500,$t=class{#t;look(t,e){this.stop();let n=t.deadEndSearch(),o=zs(t),r=()=>{for(let i=0;i<100;i++,o--){let{done:a,value:c}=n.next();if(a)return c}return o>0&&(this.#t=
setTimeout(()=>r()&&e())),!1};return r()}stop(){clearTimeout(this.#t)}};var Lt=class{held;suggested;#t;#e;#s;constructor(t,e,n){this.#t=t,this.#e=e,this.#s=n}get game(){return this.#t.game}destinations(t){let{places:e}=this.#t;return J(this.game,t).flatMap(({to:n})=>n==="\
f"?oe(this.game,e,t.place.cards[t.index]):e.filter(({name:o})=>o===n))}tap(t){let{game:e,held:n,suggested:o}=this;if(this.#n(t))return;let r=qe(e,t),i=nt(n,t);o&&nt(St(e,this.#t.places,o).from,t)?this.#s(
o):ee(e,t)||t.place.name==="s"&&r.length===0&&!n?this.#s("draw"):r.length>0&&(i||r.length===1&&!Ue(e,t))?this.#s(r[0]):i?this.letGo():this.#o(t)}choose(t){this.#n(t)||(nt(this.held,t)?this.letGo():ee(
this.game,t)?this.#s("draw"):this.#o(t))}#n({place:t}){let e=this.held&&se(this.game,this.held,t);return e&&this.#s(e),!!e}#o(t){if(this.letGo(),t.index<t.place.faceDown)return;let e=this.destinations(
t);if(e.length===0)return this.#t.sprites.shake(t),this.#e.remark(ne(this.game,t));this.held=t,this.#t.mark([{grip:t,kind:"from"},...this.marksOfDestinations(t)]),this.#e.speak(f("hand.picked_up",{card:t.
place.cards[t.index],places:e.map(({title:n})=>n)}))}marksOfDestinations(t){return this.destinations(t).map(e=>({grip:z(e),kind:"to"}))}drop(t,e){let n=e.map(o=>se(this.game,t,o)).find(Boolean);if(n)return this.#s(
n);this.#t.sprites.release(t),this.letGo(),e.length>0&&this.#e.remark(ne(this.game,t,e[0]))}letGo(){this.held=void 0,this.#t.mark(this.suggested?re(this.#t,this.suggested):[])}suggest(t){if(this.suggested=
t,this.letGo(),!t)return;let{targets:e,places:n}=this.#t,{from:o}=St(this.game,n,t);e.moveCursor(e.all.find(({grip:r})=>nt(r,o)),e.element.matches(":focus-within"))}};function re({game:s,places:t},e,n=!1){
let{from:o,to:r}=St(s,t,e);return[{grip:o,kind:n?"blunder":"from"},...r?[{grip:r,kind:"to"}]:[]]}var Ys={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function ie({key:s,altKey:t,ctrlKey:e,metaKey:n,shiftKey:o}){let r=s.toLowerCase();if(!t)return!e&&!n?Ys[r]:r==="z"?o?"redo":"undo":r==="y"&&e?"\
redo":void 0}function Ye(s,t,e,n){let o=t.held&&t.destinations(t.held),r=s.filter(({grip:{place:c,index:h}})=>h===c.cards.length-1&&(o?o.includes(c):!c.covered)),[i,a]=[n>0?r:r.reverse(),s.indexOf(e)];
return i.find(c=>c.grip.place!==e.grip.place&&(s.indexOf(c)-a)*n>0)??i[0]}function Je(s,t,e){let n=s[s.indexOf(t)+e];if(n?.grip.place===t.grip.place)return n;let o=t.grip.place.name[0]==="t",r=({box:a})=>Math.
hypot(2*(a.x-t.box.x),a.y-t.box.y);return s.filter(({box:a,grip:c})=>(a.y-t.box.y)*e>0&&!(o&&c.place.name[0]==="t")).sort((a,c)=>r(a)-r(c))[0]}function Qe(s,t){let{element:e,targets:n}=s;function o(i){
n.moveCursor(i,!0),i?.element.scrollIntoView({block:"nearest"})}let r={ArrowLeft:i=>o(Ye(n.all,t,i,s.mirrored?1:-1)),ArrowRight:i=>o(Ye(n.all,t,i,s.mirrored?-1:1)),ArrowUp:i=>o(Je(n.all,i,-1)),ArrowDown:i=>o(
Je(n.all,i,1)),Enter:i=>t.tap(i.grip)," ":i=>t.choose(i.grip),Escape:()=>t.letGo()};e.addEventListener("focusin",i=>n.moveCursor(n.find(i.target),!1)),e.addEventListener("keydown",i=>{let[a,c]=[r[i.key],
n.find(i.target)];!a||!c||i.altKey||i.ctrlKey||i.metaKey||(i.preventDefault(),(!i.repeat||i.key.startsWith("Arrow"))&&a(c))})}var ae={de:()=>import("./messages-de.js"),es:()=>import("./messages-es.js"),ja:()=>import("./messages-ja.js")};var ce=new Map;function Ve(s){let[t,e]=[s.closest("[lang]"),s.getRootNode()];if(!t&&e instanceof ShadowRoot)return Ve(e.host);try{return Intl.getCanonicalLocales(t?.getAttribute("lang")?.replaceAll("_",
"-"))[0]??"en"}catch{return"en"}}function Xe(s){W("messages",s);for(let[t,e]of Object.entries(s)){let n=typeof e=="string"?[e]:[e?.other,...Object.values(e??{})];x(n.every(o=>typeof o=="string"),`mess\
ages["${t}"]`,'a string, or plural forms with an "other"',e)}}var Ct=class{own=null;#t;#e;#s=["en",void 0,null,!1];#n=new MutationObserver(()=>this.update());constructor(t,e){this.#t=t,this.#e=e}connect(){
this.#n.observe(document.documentElement,{subtree:!0,attributeFilter:["lang"]}),this.update()}disconnect(){this.#n.disconnect()}update(){let t=Ve(this.#t),[e]=t.split("-"),n=Object.hasOwn(ae,e)&&!ce.has(
e)?ae[e]:void 0;n?.().catch(a=>console.warn("fairdeal-table:",a)).then(a=>{ce.set(e,a?.default),this.update()});let o=ce.get(e),r=o||this.own?t:"en",i=[r,o,this.own,n!==void 0];i.every((a,c)=>a===this.#s[c])||
(this.#s=i,this.#e(r,{...o,...this.own},n!==void 0))}};var Js=["undo","redo","restart","hint","light","review","help"],_t=class{#t=m("dl",{class:"counters"});#e=m("p",{class:"light"});#s=m("p",{role:"status"});#n=m("div",{class:"actions"});#o=m("div",{class:"\
figure"});#h=m("small",{id:"peeks"});#l=m("p",{class:"unseen","aria-live":"polite"});#r=m("strong",{part:"heading"});#p=m("p");#m=[];#d=[];#i={};#c=[];#f=new Map(Js.map(t=>[t,m("button",{class:t,part:`\
button ${t}`})]));#u;#g;help=m("section",{class:"notice help",part:"notice rules",tabindex:0,hidden:""});won=m("section",{class:"notice won",part:"notice won",tabindex:-1,hidden:""},this.#r,this.#p,m(
"slot",{name:"won"}));constructor(t,e,n){this.#u=t,this.#g=n;for(let[o,r]of this.#f)r.addEventListener("click",()=>e(o));this.#n.addEventListener("click",({target:o})=>this.#d[[...this.#n.children].findIndex(
r=>r.contains(o))]?.[1]()),this.elements=[m("div",{class:"head",part:"counters"},this.#t,this.#e),m("div",{class:"message",part:"message"},this.#s,this.#o,this.#n,this.#h),m("div",{class:"buttons",part:"\
buttons"},...this.#f.values()),this.#l],this.showHelp(!1),this.reword()}#a(t){return this.#u.of(f(t))}reword(){for(let[t,e]of this.#f)e.title=this.#a(`tip.${t}`),e.replaceChildren(j(t),this.#a(`button\
.${t}`));this.help.ariaLabel=this.#a("button.help"),this.won.ariaLabel=this.#r.textContent=this.#a("end.won"),this.#h.replaceChildren(j("eye"),this.#a("coach.peeks")),this.#l.replaceChildren(),this.explain(
this.#c),this.say(this.#m,this.#d,this.#i)}say(t,e=[],n={}){let o=()=>this.#n.matches(":focus-within")||this.#o.matches(":focus-within"),[r,i,{peeks:a,quiet:c,figure:h}]=[o(),this.#u.sentences(t),n];this.#s.
ariaBusy=String(c===!0),this.#s.textContent!==i&&(this.#s.textContent=i),h!==this.#i.figure&&this.#o.replaceChildren(...h?[h]:[]),[this.#m,this.#d,this.#i]=[t,e,n];let d=this.#n.children;for(;d.length>
e.length;)d[e.length].remove();for(let[u,[l,,p]]of e.entries()){let g=d[u]??this.#n.appendChild(m("button",{part:"action"}));g.replaceChildren(...p?[j("eye")]:[],this.#u.of(l)),g.setAttribute("aria-de\
scribedby",p?this.#h.id:"")}this.#h.hidden=!a&&!e.some(([,,u])=>u),r&&!o()&&this.#g()}remark(t){this.#d.length>0?this.speak(t):this.say(t)}speak(t){this.#l.replaceChildren(m("span",{},this.#u.sentences(
t)))}count(t){let e=Object.entries(t).filter(([,n])=>n!==void 0);this.#t.replaceChildren(...e.map(([n,o])=>m("div",{part:`counter ${n}`},m("dt",{},this.#a(`counter.${n}`)),m("dd",{},String(o)))))}light(t,e){
this.#e.replaceChildren(...t?[this.#a(`light.${t}`)]:[],...e?[j("eye")]:[]),this.#e.title=e?this.#a("coach.peeks"):"",this.#e.className=`light ${t}`,this.#f.get("light")?.setAttribute("aria-pressed",String(
t!==""))}enable(t){for(let[e,n]of this.#f)n.setAttribute("aria-disabled",String(!t(e)))}explain(t){this.#c=t;let e=(o,r)=>m("div",{class:`on-${o}`},m("dt",{},this.#a(`help.${o}`)),m("dd",{},this.#u.sentences(
r))),n=["tap","keys","coach"].map(o=>e(o,f(`help.${o}.text`)));this.help.replaceChildren(m("dl",{},...t.length>0?[e("rules",t)]:[],...n))}showHelp(t){!t&&this.help.matches(":focus")&&this.#g(),this.help.
hidden=!t,this.#f.get("help")?.setAttribute("aria-expanded",String(t))}showWin(t){this.#p.textContent=this.#u.sentences(t),this.won.hidden=t.length===0}};var Qs=8,Vs=300,Xs=(s,t)=>Math.max(Math.min(s.x+s.width,t.x+t.width)-Math.max(s.x,t.x),0)*Math.max(Math.min(s.y+s.height,t.y+t.height)-Math.max(s.y,t.y),0);function Zs({spreads:s},{place:t,index:e},n,o){
let r=s.find(({place:h})=>h===t)?.cards[e];if(!r)return[];let i={...r,x:r.x+n,y:r.y+o},c=s.flatMap(({place:h,spot:d,cards:u,room:l})=>{let p=Xs(i,ot([{...d,height:l??d.height},...u]));return p>0&&(!"p\
r".includes(h.name[0])||u.length>0&&!h.covered)?{place:h,area:p}:[]}).sort((h,d)=>d.area-h.area).map(({place:h})=>h);return c[0]===t?[]:c.filter(h=>h!==t)}function Ze(s,t){let{element:e,targets:n,sprites:o}=s,
r,i=!1,a=!1,c=!1,h=-1/0,d=l=>r?.pointer===l.pointerId&&s.places.includes(r.grip.place)?r:void 0;e.addEventListener("pointerdown",l=>{if(!l.isPrimary||l.button!==0)return;[i,c]=[!1,l.pointerType==="tou\
ch"];let p=n.find(l.target);!p||!te(t.game,p.grip)||(r={pointer:l.pointerId,grip:p.grip,x:l.clientX,y:l.clientY,dragging:!1},p.element.setPointerCapture(l.pointerId))}),e.addEventListener("pointermove",
l=>{let p=d(l);if(!p)return;let[g,w]=[l.clientX-p.x,l.clientY-p.y];if(!p.dragging){if(Math.hypot(g,w)<Qs)return;p.dragging=i=!0,s.catchUp(),t.letGo(),s.mark(t.marksOfDestinations(p.grip))}o.carry(p.grip,
g,w)});function u(l){let p=d(l);r?.pointer===l.pointerId&&(r=void 0),p?.dragging&&t.drop(p.grip,l.type==="pointerup"?Zs(s,p.grip,l.clientX-p.x,l.clientY-p.y):[])}e.addEventListener("pointerup",u),e.addEventListener(
"pointercancel",u),e.addEventListener("click",l=>{if(n.element.inert||i&&l.detail>0)return;let p=n.find(l.target);if(!p)return t.letGo();if((l.detail===2||c&&l.detail>0&&p.grip.place.name==="s"&&l.timeStamp-
h<Vs)&&a)return;let w=s.game;n.moveCursor(p,!1),t.tap(p.grip),a=s.game!==w&&(t.game.spec.draw==="piles"||t.game.history[w?.history.length??0]!=="draw"),h=p.grip.place.name==="s"?l.timeStamp:-1/0}),e.addEventListener(
"touchmove",l=>r?.dragging&&l.cancelable&&l.preventDefault(),{passive:!1}),e.addEventListener("contextmenu",l=>r&&l.preventDefault())}var rt=class{#t;#e;constructor(t=0){this.#t=t*1e3}get running(){return this.#e!==void 0}get seconds(){return Math.floor(this.#s()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#s()%1e3)}#s(){if(this.#e!==
void 0){let t=performance.now();this.#t+=Math.min(t-this.#e,5e3),this.#e=t}return this.#t}start(){this.#e??=performance.now()}stop(){this.#s(),this.#e=void 0}};function It(s){let[t,e]=[Math.floor(s/3600),
Math.floor(s/60)%60],n=o=>String(o).padStart(2,"0");return`${t>0?`${t}:${n(e)}`:e}:${n(s%60)}`}function ts({game:s,stopwatch:t,hints:e,coached:n,peeked:o},r,i){let a=[...e>0?[f("end.hints",{count:e})]:[],...o?[f("end.peeked")]:[]];return n&&a.length===0&&a.push(f("end.coached")),[f(a.length>0?"\
end.result_with":"end.result",{count:s.history.length,time:It(t.seconds),help:a}),...r?[f("end.par",{count:r})]:[],...i?[i.compare(s)]:[]]}var tn=900,Nt=class{isOpen=!1;#t;#e;constructor(t){this.#t=t}show(t,e,n,{move:o,blunder:r,figure:i}={}){let{board:a,panel:c,hand:h}=this.#t;clearTimeout(this.#e),this.isOpen=!0,h.suggest(void 0),c.showWin(
[]),a.show(t),o&&a.mark(re(a,o,r)),c.say(e,[...n,[f("review.close"),()=>this.#t.refresh()]],{figure:i}),this.#t.lock()}watch(t,e,n=[]){let{board:o}=this.#t,r=(i,a)=>{let c=Math.max(Math.min(i,e.length),
1),h=O(t,[...t.history,...e.slice(0,c-1)]),d=h.messageFor(e[c-1]);h.play(e[c-1]);let u=a&&!h.won;this.show(h,f(h.won?"review.last_step":"review.step",{number:c,all:e.length,move:d}),[u?[f("review.paus\
e"),()=>r(c,!1)]:[f("review.play"),()=>r(c%e.length+1,!0)],[f("review.back"),()=>r(c-1,!1)],[f("review.next"),()=>r(c+1,!1)],...n]);let l=At(h,o.places);l&&o.mark([{grip:l,kind:"from"}]),u&&(this.#e=setTimeout(
()=>r(c+1,!0),tn))};r(1,!0)}close(){clearTimeout(this.#e),this.isOpen=!1}};var en=5,Dt=class{#t;#e;#s;#n;challenge;words=new ht;board=new Ot(this.words);panel=new _t(this.words,t=>this.#a(t),()=>this.#c());hand=new Lt(this.board,this.panel,t=>this.play(t));viewer=new Nt(this);coaching=new Et(
this);#o=new $t;constructor(t){this.#t=t;let[e,...n]=this.panel.elements;this.element=m("div",{class:"table",part:"table",lang:"en",tabindex:-1},e,this.board.element,this.panel.won,this.panel.help,...n),
this.language=new Ct(t,(o,r,i)=>{this.words.use(o,r),this.element.lang=o,this.element.classList.toggle("loading",i),this.panel.reword(),this.#h()}),Ze(this.board,this.hand),Qe(this.board,this.hand),this.
panel.help.addEventListener("click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",o=>this.#x(o))}get options(){let t=this.#t.hasAttribute.bind(this.#t),e=!t("no-coach")&&!t("rea\
donly"),[n,o]=[this.#t.getAttribute("scoring")==="vegas",Number(this.#t.getAttribute("par")?.match(/^\d+$/))];return{readonly:t("readonly"),coach:e,light:e&&t("light"),vegas:n,par:o,mirrored:t("left-h\
anded")}}get hasGame(){return this.#e!==void 0}get session(){return this.#e}begin(t,e=[]){this.#e=t,(!t||!this.challenge?.isFor(t.game))&&(this.challenge=void 0),this.coaching.tutor?.reset(),this.panel.
say(e),this.panel.explain(t?.game.explain()??[]),this.#h()}#h(){this.refresh(),this.#e?.aside.length&&!this.#e.stuck&&this.#r([],!0)}emit(t){this.#t.dispatchEvent(new Event(t,{bubbles:!0}))}connect(){
let{signal:t}=this.#s=new AbortController;document.addEventListener("visibilitychange",()=>document.hidden&&this.#l(),{signal:t}),document.addEventListener("keydown",e=>this.#b(e),{signal:t}),this.language.
connect(),this.refresh()}disconnect(){this.#s?.abort(),this.#s=void 0,this.language.disconnect(),this.viewer.close(),this.coaching.close(),this.#o.stop(),this.#l()}#l(){this.#e?.stopwatch.running&&(this.#e.
stopwatch.stop(),this.emit("change"))}play(t){let{session:e}=this,n=e.game,o=t===this.hand.suggested,r=t[0]!=="f"&&!o,i;try{i=e.play(t,r)}catch{return this.panel.remark(lt(n.messageFor(t)))}this.panel.
speak(ze(n,i)),this.changed([],i.slice(0,-1)),o&&this.#e===e&&!e.stuck&&this.coaching.tutor?.goOn()}changed(t,e){let{game:n,stopwatch:o}=this.session;n.won?o.stop():o.start(),this.refresh(t,e),this.emit(
"change"),n.won&&this.emit("win")}refresh(t=[],e=[]){let{board:n,panel:o,options:r}=this,i=this.#e?.game,a=o.won.matches(":focus-within");if(this.viewer.close(),this.coaching.reset(),this.#o.stop(),o.
showWin([]),o.showHelp(!1),n.mirrored=r.mirrored,n.show(i,e,()=>i?.won&&!r.readonly&&this.#u()),this.hand.suggest(void 0),this.lock(),a&&this.#c(),this.#f(),this.coaching.watch(r.light&&i?.won===!1&&this.#s!==
void 0),!!i)if(r.readonly){let c=At(i,n.places);n.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#o.look(i,()=>this.#d(!0))?this.#d(!1):this.#r(t,i.history.length<=en)}#r(t,e){let{game:n,
undone:o}=this.session,r=n.won||n.history.length===0&&o.length>0,i=[t].flat().length===0&&this.challenge&&!n.won?this.challenge.target:t;this.panel.say(i,[...e?this.#m:[],...r?this.#p:[]])}get#p(){let{
session:t,challenge:e}=this,n=o=>()=>{this.coaching.reset(),this.viewer.watch(t.at(0),o),!t.game.won&&t.noteHelp(t.hidCards)&&this.emit("change")};return e?[[f("challenge.watch"),n(e.moves),!t.game.won&&
t.hidCards]]:[]}get#m(){let{session:t}=this,e=n=>()=>(t.bringBack(n),this.changed());return t.game.won?[]:t.aside.map(n=>[f("turn.bring_back",{count:n.moves.length}),e(n)])}#d(t){let{session:e}=this,{
game:n}=e;e.stuck||(e.deadEnd=n),e.stopwatch.stop(),this.#f();let o=this.#i===void 0?[]:[f("end.score",{score:this.#i})];this.viewer.isOpen||this.panel.say([f(n.legalMoves().length>0?"end.dead":"end.n\
o_moves"),...o],[...this.coaching.remedies,...this.#p]),t&&this.emit("change")}get#i(){let{standard:t,vegas:e}=this.session.game.scores;return this.options.vegas&&e!==void 0?this.words.dollars(e):t}lock(){
let{targets:t}=this.board,e=this.options.readonly||this.viewer.isOpen||this.#e?.game.won===!0;(e&&t.element.matches(":focus-within")||this.viewer.isOpen&&this.element.querySelector(".buttons:focus-wit\
hin"))&&this.element.focus({preventScroll:!0}),t.element.inert=e,this.element.classList.toggle("reviewing",this.viewer.isOpen),this.board.element.role=this.options.readonly?"presentation":"application",
this.board.element.ariaLabel=this.options.readonly?null:this.words.of(f("table.cards")),this.panel.enable(o=>this.#g(o))}#c(){this.element.focus({preventScroll:!0}),this.board.targets.moveCursor(this.
board.targets.cursor,!0)}#f(){if(clearTimeout(this.#n),!this.#e)return this.panel.count({});let{game:t,stopwatch:e}=this.#e;e.running&&(this.#n=setTimeout(()=>this.#f(),e.untilNextSecond));let{max_passes:n,
recycles:o}=t.spec;this.panel.count({moves:t.history.length,time:It(e.seconds),score:this.#i,pass:o&&n<1/0&&(n>1||t.house_rules.max_passes)?`${t.passes}/${n}`:void 0})}#u(){let t=ts(this.session,this.
options.par,this.challenge);this.board.celebrate(),this.panel.showWin(t),this.panel.speak([f("end.won"),...t])}#g(t){if(this.options.readonly)return!1;if(t==="help")return!0;if(!this.#e||this.#e.game.
won&&t!=="review")return!1;let{game:e,undone:n}=this.#e,[o,{coach:r}]=[e.history.length>0,this.options];return{draw:e.passes>0,undo:o,redo:n.length>0,restart:o,hint:r,light:r,review:r&&o}[t]}#a(t){if(!this.#g(
t))return;if(t==="help")return this.panel.showHelp(this.panel.help.hidden);if(this.viewer.isOpen)return this.refresh();let{session:e}=this,n=e.game;switch(this.panel.showHelp(!1),t){case"draw":return this.
play(t);case"hint":case"review":return this.coaching.ask(t);case"light":return this.#t.toggleAttribute("light"),this.emit("change");case"restart":return e.goTo(0),this.changed(f("turn.restarted"));case"\
undo":return e.undo(),this.panel.speak(f("turn.undone",{move:e.game.messageFor(e.undone[0])})),this.changed();case"redo":return this.panel.speak(f("turn.redone",{move:n.messageFor(e.undone[0])})),e.redo(),
this.changed()}}#w(t,{repeat:e}){(!e||t!=="draw"||this.#e?.game.spec.draw!=="piles")&&this.#a(t)}#b(t){let[e]=t.composedPath(),n=ie(t),o=e instanceof HTMLElement&&(e.isContentEditable||e.matches("inpu\
t, select, textarea"));if(!n||t.defaultPrevented||o||!this.#t.hasAttribute("page-keys"))return;let{top:r,bottom:i}=this.#t.getBoundingClientRect();r>innerHeight||(r+i)/2<0||(t.preventDefault(),this.#w(
n,t),n==="hint"&&this.#c())}#x(t){if(!this.element.contains(t.target)||this.options.readonly)return;let e=ie(t);if(e)this.#w(e,t);else if(t.key==="Escape"&&!this.panel.help.hidden)this.panel.showHelp(
!1);else if(t.key==="Escape"&&this.viewer.isOpen)this.refresh();else if(t.key.startsWith("Arrow")&&!t.altKey&&t.target===this.element&&!this.board.targets.element.inert)this.#c();else return;t.preventDefault()}};import{Game as sn}from"./fairdeal.js";function es(s){let t=s.clone();for(let e;e=t.safeMoves()[0];)t.play(e);return t.history.slice(s.history.length)}function he(s){let{goal:t,reserve_stacked:e,draw:n}=s.spec,o=s.tableau.some(i=>i.face_down>
0)||e&&s.reserve.length>1||n==="piles"&&s.stock.length>0;if(t!=="foundations"||o)return[];let r=s.clone();for(;!r.won;){let i=r.safeMoves()[0]??r.legalMoves().find(a=>a.endsWith("-f")||a==="draw"&&r.stock.
length>0);if(!i)return[];r.play(i)}return r.history.slice(s.history.length)}var le=1,[nn,ss]=[2,10],Q=class s{undone=[];automatic=[];stopwatch=new rt;hints=0;coached=!1;peeked=!1;aside=[];deadEnd;constructor(t){this.game=t,this.hidCards=this.at(0).view.unseen.length>0}static restore(t){
W("saved",t);let{format:e,start:n,rules:o,aside:r=[],moves:i,undone:a,automatic:c,seconds:h,hints:d,coached:u,peeked:l}=t;S(e===le,`saved has format ${U(e)}, but this table reads ${le}: give what a ta\
ble's saved held, or get a newer fairdeal`),W("saved.start",n),V("saved.moves",i),V("saved.undone",a),x(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),Ft("s\
aved.seconds",h,0,Number.MAX_SAFE_INTEGER),Ft("saved.hints",d,0,Number.MAX_SAFE_INTEGER),x(typeof u=="boolean","saved.coached","true or false",u),x(l===void 0||typeof l=="boolean","saved.peeked","true\
 or false",l);let p=new sn(o??n.game,n.variant,n),{illegal:g}=p.replay([...i,...a]);S(!g,`saved is damaged: its move ${g?.move}, at index ${g?.index}, is illegal, since ${g?.reason}`),x(Array.isArray(
r)&&r.every(b=>!O(p,[]).replay(b?.moves).illegal),"saved.aside","a list of games of this deal",r);let w=Object.assign(new s(p),{aside:r.map(b=>({moves:[...b.moves]})),automatic:[...c],stopwatch:new rt(
h),hints:d,coached:u});return w.peeked=l??(u&&w.hidCards),w.goTo(i.length),w}get saved(){let{game:t,undone:e,automatic:n,stopwatch:o,hints:r,coached:i,peeked:a}=this,c={moves:[...t.history],undone:[...e],
automatic:[...n]},h=JSON.parse(JSON.stringify({rules:t.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:le,start:O(t,[]).position,...c,seconds:o.seconds,hints:r,
coached:i,peeked:a,won:t.won,...h}}get hidesCards(){return this.game.view.unseen.length>0}at(t){return O(this.game,this.game.history.slice(0,t))}noteHelp(t){let e=!this.coached||t&&!this.peeked;return[
this.coached,this.peeked]=[!0,this.peeked||t],e}get stuck(){return this.deadEnd!==void 0&&ge(this.game,this.deadEnd)}play(t,e){let n=[Pt(this.game,t)];this.game.history.length===0&&this.#t(this.undone),
this.automatic=this.automatic.filter(o=>o<this.game.history.length),this.undone=[],this.game=n[0];for(let o of e?[es,he]:[he])for(let r of o(this.game))this.automatic.push(this.game.history.length),n.
push(this.game=Pt(this.game,r));return n}#t(t){t.length<ss||(this.aside=[...this.aside,{moves:t}].sort((e,n)=>n.moves.length-e.moves.length).slice(0,Math.max(nn,this.aside.length)))}bringBack(t){let e=[
...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[O(this.game,t.moves),[],[],this.aside.filter(n=>n!==t)],e.length>=ss&&this.aside.push({moves:e})}undo(){let t=this.
game.history.length-1;for(;t>0&&this.automatic.includes(t);)t--;this.goTo(t)}redo(){let t=this.game.history.length+1;for(;this.automatic.includes(t);)t++;this.goTo(t)}goTo(t){let e=[...this.game.history,
...this.undone];this.game=O(this.game,e.slice(0,t)),this.undone=e.slice(t)}};var on=`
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
`,rn=`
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
.count { z-index: ${G-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: var(--fairdeal-black, #1b1f24); fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: var(--fairdeal-red, #c4172b); }
.card.buried { box-shadow: none; }
.card.covered.up { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.covered.up.own { background: var(--paper); filter: brightness(0.8); }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${Y}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${G-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: color-mix(in srgb, var(--gold) 18%, transparent); }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*G}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,an=`
button { border: 1px solid transparent; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; }
button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.head { grid-area: head; display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 8px; min-height: 28px; padding: 0 8px; background: var(--shade); font-size: 13px; w\
hite-space: nowrap; }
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
/* A review needs the room of the counters and the bar, and its buttons must not move as its words change. */
.table.reviewing :is(.head, .buttons) { display: none; }
.reviewing .message p { width: 100%; min-height: 3.9em; }
.message small { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 5px; width: 100%; font-size: 11px; }
:is(.message, p.light) .icon { flex: none; width: 1.2em; height: 1.2em; vertical-align: -0.25em; }
.actions .icon { margin-right: 4px; pointer-events: none; }
.figure { width: 100%; }
.graph span { margin-right: 6px; white-space: nowrap; }
.graph span svg { vertical-align: -1px; }
.figure:empty { display: none; }
.plot { position: relative; height: clamp(44px, 10cqh, 96px); border-radius: 6px; background: var(--shade); cursor: pointer; touch-action: pan-y; }
.plot > * { position: absolute; inset: 0; width: 100%; height: 100%; }
.plot input { opacity: 0; pointer-events: none; }
.plot:has(:focus-visible) { outline: 2px solid; }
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
  .head { flex-flow: column; align-items: stretch; padding: 8px 10px 0; font-size: clamp(13px, 2.6cqh, 17px); }
  .counters { display: grid; grid-template-columns: 1fr; }
  .counters dt, p.light { font-size: 0.85em; }
  .message { flex-flow: column; align-items: stretch; justify-content: start; padding: 6px 10px; overflow: auto; background: var(--shade); font-size: clamp(12px, 2.4cqh, 15px); text-align: left; }
  .figure { order: -1; }
  .reviewing .message p { flex: none; min-height: 7.8em; }
  .actions button { flex: auto; min-height: clamp(28px, 6cqh, 38px); padding: 2px 4px; font-size: inherit; }
  .buttons { flex-wrap: wrap; }
  .buttons button { flex: 1 0 33%; height: clamp(40px, 9cqh, 56px); font-size: clamp(10px, 2cqh, 12px); }
  @container (height < 480px) { .buttons :nth-child(n + 4) { flex-basis: auto; } }
}

:host([readonly]) .table { grid-template: "board" minmax(0, 1fr) / minmax(0, 1fr); }
:host([readonly]) :is(.head, .message, .buttons) { display: none; }
@media (forced-colors: active) { .actions button:first-child, .buttons [aria-pressed="true"] { border-width: 3px; } .buttons [aria-disabled="true"] { color: GrayText; opacity: 1; } }
`,de;function ns(){return de||(de=new CSSStyleSheet).replaceSync(on+rn+an),de}function ln(s){let[t,e,n,...o]=s.split("/");return x(n&&o.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",s),e==="microsoft"?new fe(t,"default",hn(Number(n))):new fe(
t,e,cn(t,e,n))}var dn=globalThis.HTMLElement??Object,Rt=class extends dn{static observedAttributes=["deal","scoring","light","no-coach","readonly","lang","par","left-handed"];#t=new Dt(this);constructor(){
super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[ns()],t.append(this.#t.element)}get game(){return this.#t.hasGame?this.#t.session.game.clone():null}set game(t){x(t===null||Array.isArray(
t?.history),"game","a Game, or null",t),this.#t.begin(t?new Q(fe.restore(JSON.stringify(t))):void 0)}get saved(){return this.#t.hasGame?this.#t.session.saved:null}set saved(t){this.#t.begin(t===null?void 0:
Q.restore(t))}get challenge(){return this.#t.challenge?.moves.slice()??null}set challenge(t){this.#t.challenge=t===null?void 0:new dt(this.game??void 0,t),this.#t.refresh()}get deck(){return this.#t.board.
sprites.artwork?.deck??null}set deck(t){this.#t.board.useDeck(t)}get messages(){return this.#t.language.own}set messages(t){t!==null&&Xe(t),this.#t.language.own=t&&{...t},this.#t.language.update()}connectedCallback(){
this.#t.connect();for(let t of["messages","deck","game","saved","challenge"]){if(!Object.hasOwn(this,t))continue;let e=this[t];Reflect.deleteProperty(this,t),Reflect.set(this,t,e)}}disconnectedCallback(){
this.#t.disconnect()}attributeChangedCallback(t,e,n){if(n!==e){if(t==="lang")return this.#t.language.update();if(t!=="deal")return this.#t.refresh();if(n!==null)try{this.#t.begin(new Q(ln(n)))}catch(o){
this.#t.begin(void 0,f("table.bad_deal",{reason:o.message}))}}}};var fn={C:"#0b45b5",D:"#b86200",H:"#d00838",S:"#111111"},un={"font-family":'Arial, "Liberation Sans", Roboto, sans-serif',"font-size":20,"font-weight":700},os=(s,t,e,n)=>k("g",{transform:`translate(${t}\
 ${e}) scale(${n/20}) translate(${s==="T"?-11:-7.5})`},Vt(s)),pn={strip:.5,faces([s,t],{width:e,height:n,strip:o,fanned:r,covered:i}){let a=Math.min(o,.5*e),c=[os(s,.27*e,0,a),r?L(t,.27*e,1.45*a,.8*a):
L(t,.76*e,.53*a,.8*a)],h=r||i?[]:[os(s,e/2,.46*e,.86*e)];return k("svg",{viewBox:`0 0 ${e} ${n}`,fill:fn[t],...un},...c,...h)}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",Rt);export{Rt as FairdealTable,pn as largePrint};
