// table.js defines <fairdeal-table>. It imports fairdeal.js from beside itself. MIT licence.
// Code generated from the project's js/src/table, which has its comments and types. DO NOT EDIT.
function N(s,t,e){if(!s)throw new Error(t,{cause:e})}function D(s){return typeof s=="string"?JSON.stringify(s.slice(0,40)):Object(s)!==s?String(s):Array.isArray(s)?`a list of ${s.length}`:`a value of \
type ${Object.prototype.toString.call(s).slice(8,-1)}`}function y(s,t,e,n,o){if(!s)throw new Error(`${t} must be ${e}, not ${D(n)}`,{cause:o})}function ve(s,t){y(typeof t=="string",s,"a string",t)}function gt(s,t){y(Array.isArray(t),s,"a list of strings",
t);let e=t.findIndex(n=>typeof n!="string");e>=0&&ve(`${s}[${e}]`,t[e])}function Y(s,t,e,n){Number.isInteger(t)&&Number(t)>=e&&Number(t)<=n||y(!1,s,`a whole number from ${e} to ${n}`,t)}function wt(s,t){
y(Object.prototype.toString.call(t)==="[object Object]",s,"an object",t)}import{Game as Gt,deal as vs,microsoftDeal as ks}from"./fairdeal.js";var Ut="A23456789TJQK",ke="CDHS",Me=Uint8Array.from({length:128},(s,t)=>Ut.indexOf(String.fromCharCode(t))+1),E=s=>Me[s.charCodeAt(0)],V=s=>s==="D"||s==="H",J=(s,t)=>E(s)+1===E(t),xt=(s,t)=>V(s[1])!==
V(t[1])&&J(s,t),Wt=(s,t)=>s[1]===t[1]&&J(s,t),bt=(s,t)=>s.every((e,n)=>n===0||t(e,s[n-1])),Ft=(s,t)=>[...Ut.slice(0,t)].map(e=>e+s),$e={A:"ace",T:"10",J:"jack",Q:"queen",K:"king"},Se=["clubs","diamond\
s","hearts","spades"],v=([s,t])=>`the ${$e[s]??s} of ${Se[ke.indexOf(t)]}`;var U={suits:"CDHS",piles:0,turn:0,hasWaste:!1,hasFoundations:!1,max_passes:0,foundation_returns:!1,free_cells:0},Bt={...U,piles:7,hasFoundations:!0,foundation_returns:!0},yt={...Bt,turn:1,hasWaste:!0,
max_passes:1/0},vt={...U,piles:10,turn:10,max_passes:1},X={klondike:{"turn-1":yt,"turn-3":{...yt,turn:3},double:{...yt,suits:"CDHSCDHS",piles:9}},freecell:{default:{...U,piles:8,hasFoundations:!0,free_cells:4}},
spider:{"1-suit":{...vt,suits:"SSSSSSSS"},"2-suit":{...vt,suits:"HSHSHSHS"},"4-suit":{...vt,suits:"CDHSCDHS"}},yukon:{default:Bt},pyramid:{default:{...U,turn:1,hasWaste:!0,max_passes:3}},tripeaks:{default:{
...U,turn:1,hasWaste:!0,max_passes:1}}};function Oe(s,t){if(Object.hasOwn(X,s)&&Object.hasOwn(X[s],t))return X[s][t];let e=Object.entries(X).flatMap(([n,o])=>Object.keys(o).map(i=>`${n}/${i}`));throw new Error(
`there is no game ${D(s)} with the variant ${D(t)}: use one of ${e.join(", ")}`)}var Z=s=>s.house_rules.max_passes??Oe(s.game,s.variant).max_passes;function Kt(s){let t=s.clone();for(let e;e=t.safeMoves()[0];)t.play(e);return t.history.slice(s.history.length)}function kt(s){if(s.tableau.some(e=>e.face_down>0)||s.slots.length>0||s.game==="spider")
return[];let t=s.clone();for(;!t.won;){let e=t.safeMoves()[0]??t.legalMoves().find(n=>n.endsWith("-f")||n==="draw"&&t.stock.length>0);if(!e)return[];t.play(e)}return t.history.slice(s.history.length)}
function zt(s){if(s.won||s.stock.length>0&&s.legalMoves().length>0)return!1;let t=s.clone();for(let e=0;e<=s.waste.length+1;e++){let n=t.legalMoves();if(n.length===0)break;if(n[0]!=="draw")return!1;t.
play("draw")}return!0}function Qt(s,t,e){for(let[n,o]of Object.entries(t))s.setAttribute(n,String(o));return s.append(...e),s}var u=(s,t={},...e)=>Qt(document.createElement(s),t,e),k=(s,t,...e)=>Qt(document.createElementNS(
"http://www.w3.org/2000/svg",s),t,e),Te={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 12 12M18 6 6 18"},tt=s=>k("svg",{class:"icon",viewBox:"0 0 24 24","a\
ria-hidden":"true"},k("path",{d:Te[s]}));function S({style:s},{x:t,y:e,width:n,height:o}){s.translate=`${t}px ${e}px`,s.width=`${n}px`,s.height=`${o}px`}var C=()=>!matchMedia("(prefers-reduced-motion:\
 reduce)").matches;var M=s=>Array.from({length:s},(t,e)=>e);var Cs=new TextEncoder;var O=s=>Number(s.slice(1))-1;var T=1.4,$t=.07,Ae=.2,Le={klondike:4.4,freecell:4.6,spider:5.6,yukon:5.6},Ee=132,_e=80,Ce=26,Ie=11,Re=13,W=(s,t,e)=>({x:s,y:t,width:e,height:e*T,strip:Math.min(.5*e,11+.21*e)}),F=(s,t,e)=>Math.floor(
Math.min(s.width/(t*(1+$t)+$t),s.height/e,Ee)),I=class{constructor(t,e,n,o=Ae){this.width=n,this.gap=Math.min((t.width-e*n)/(e+1),o*n),this.left=(t.width-e*(n+this.gap)+this.gap)/2,this.margin=Math.max(
4,.1*n),this.row=n*T+1.5*this.margin}at(t,e=0){return W(Math.round(this.left+t*(this.width+this.gap)),Math.round(this.margin+e),this.width)}},_=(s,t)=>({place:s,spot:t,cards:s.cards.map(()=>t)});function St(s,t,e,n,o){
let i=o(s.cards.length-1),r=s.cards.map((a,c)=>{let l=Math.round(n*o(c));return e?{...t,x:t.x+l,fanned:o(c)<i}:{...t,y:t.y+l}});return{place:s,spot:t,cards:r}}function Yt(s,t,e,n){let o=Math.max(s.cards.
length-n,0);return St(s,t,e,e?.53*t.width:t.strip,i=>Math.max(i-o,0))}function Mt(s,t,e,n){let{width:o,height:i,strip:r}=e,a=Math.max(s-t-1,1),c=Math.max(Math.min((n-i-a*r)/Math.max(t,1),4+.08*o),3),l=n-
t*c,h=Math.max(Math.min(l-a*.75*r,i),1.2*r),d=Math.max(Math.min((l-h)/a,Math.max(r,Math.min(.75*o,28))),Ie),p=m=>Math.round(e.y+Math.min(m,t)*c+Math.max(m-t,0)*d),f=p(s-1)+h;return M(s).map(m=>({...e,
y:p(m),height:Math.min(i,f-p(m)),...m<s-1&&{strip:Math.min(r,d),under:!0}}))}function Ne(s,t,e){let{cards:{length:n},faceDown:o}=s,i=Mt(n,o,t,e),r=Math.floor(t.width/2);if(r<Ce||i.every(({strip:l})=>l>=
Math.max(Re,.55*t.strip)))return{place:s,spot:t,cards:i};let a=Math.ceil((n+o)/2),c=[...Mt(a,o,W(t.x,t.y,r),e),...Mt(n-a,0,W(t.x+r+1,t.y,r),e)];return{place:s,spot:t,cards:c}}function De(s,t,e){let n=s.
tableau.length,o=s.game==="spider",i=o?0:s.foundations.length,[r,a]=[s.game==="yukon"?0:1.2,o?0:i/4+.2],c=Math.max(n,i+2),l=Le[s.game],h=F(e,c,T+.2+l),d=F(e,r+n+a,o?l:4*(T+.1)),p=d<.9*h||h>=_e&&l<5,f=p?
new I(e,c,h):new I(e,r+n+a,d),m=Math.min(f.row,(e.height-2*f.margin-f.width*T)/3);return t.map(g=>{let $=O(g.name);switch(g.name[0]){case"t":{let b=p?f.at($*(c-1)/(n-1),f.row):f.at(r+$);return Ne(g,b,
e.height-b.y-f.margin/2)}case"s":return o?St(g,f.at(0),p,.14*f.width,b=>Math.floor(b/10)):_(g,f.at(0));case"w":return Yt(g,p?f.at(1):f.at(0,f.row),p,s.variant==="turn-3"?3:1);case"c":return _(g,p?f.at(
$):f.at(0,$*m));default:{if(!o)return _(g,p?f.at(c-i+$):f.at(r+n+.2+Math.floor($/4),$%4*m));let b=p?f.at(2):f.at(0,f.row+.6*f.width),ye=p?f.width+f.gap:Math.min(b.strip,(e.height-b.y-b.height)/7),qt=St(
g,b,p,ye,mt=>Math.floor(mt/13));return{...qt,cards:qt.cards.map(mt=>({...mt,fanned:!1}))}}}})}var He=M(7).flatMap(s=>M(s+1).map(t=>[s,6-s+2*t])),Pe=[[3,9,15],[2,4,8,10,14,16],M(9).map(s=>2*s+1),M(10).
map(s=>2*s)].flatMap((s,t)=>s.map(e=>[t,e]));function je(s,t){let[e,n]=[F(t,7,6),F(t,9,4.4)],o=n>e,i=o?new I(t,9,n,.04):new I(t,7,e,.04),{width:r,row:a,margin:c}=i,l=Math.min((t.height-(o?a:2*a+c)-c)/
6,r),h=6*l+a+c;return s.map(d=>{if(d.name[0]==="p"){let[m,g]=He[O(d.name)];return _(d,i.at(g/2+(o?1.5:0),m*l))}if(d.name==="f1")return Yt(d,o?i.at(7.4):i.at(5,h),!0,2);let p=["s","draw","w"].indexOf(d.
name);if(!o)return _(d,i.at(.5+p,h));let f=i.at(0,[0,a,a+.8*r][p]);return _(d,d.name==="draw"?{...f,height:.8*r-1.5*c}:f)})}function Ge(s,t){let e=new I(t,10,F(t,10,5),$t),n=Math.max(e.width,Math.min(
64,t.height/7)),o=Math.min((t.height-e.row-n*T-3*e.margin)/3,.8*e.width),i=3*o+e.row+n*(T+.3),r=Math.max((t.height-i)/3,0);return s.map(a=>{if(a.name[0]==="p"){let[l,h]=Pe[O(a.name)];return _(a,e.at(h/
2,r+l*o))}let c=Math.min(r+i,t.height-e.margin)-n*T;return _(a,W(Math.round(t.width/2+(a.name==="s"?-1.15:.15)*n),Math.round(c),n))})}function Ot(s,t,e){return s.game==="pyramid"?je(t,e):s.game==="tri\
peaks"?Ge(t,e):De(s,t,e)}function Vt(s,t){let e=s.reduce((a,{cards:c})=>a+c.length,0),n=Math.min(s[0].spot.width,t.height/7),[o,i]=[t.width/2-.8*n,t.height/2-.8*n],r=0;return s.map(a=>({...a,cards:a.cards.
map(()=>{let c=2*Math.PI*r++/e;return{...W(t.width/2+o*Math.sin(c)-n/2,t.height/2-i*Math.cos(c)-n*T/2,n),angle:c}})}))}import{parseMove as Ue}from"./fairdeal.js";import{Game as qe}from"./fairdeal.js";function A({game:s,variant:t,start:e,house_rules:n},o){let i=new qe(s,t,e,n);for(let r of o)i.play(r);return i}function Tt(s,t){let e=s.clone();return e.play(t),e}var L=(s,t,e,n=0,o=!1)=>({name:s,title:t,cards:e,faceDown:n,covered:o});function B(s){let t=[...s.stock].reverse(),e=s.game==="pyramid";return[...s.slots.map((o,i)=>{let r=!s.isFree(i);return L(`p${i+
1}`,`slot ${i+1}`,o?[o]:[],o&&r&&!e?1:0,r)}),...s.passes>0?[L("s","stock",t,Math.max(t.length-(e?1:0),0))]:[],...e?[L("draw","draw",[])]:[],...s.passes>0&&s.game!=="spider"?[L("w","waste",s.waste)]:[],
...s.cells.map((o,i)=>L(`c${i+1}`,`free cell ${i+1}`,o?[o]:[])),...We(s),...s.tableau.map(({cards:o,face_down:i},r)=>L(`t${r+1}`,`pile ${r+1}`,o,i))]}function We(s){return s.game==="tripeaks"?[]:s.game===
"pyramid"?[L("f1","removed cards",Fe(s))]:s.game==="spider"?[L("f1","finished runs",s.runs.flatMap(t=>Ft(t[1],13)))]:s.foundations.map((t,e)=>L(`f${e+1}`,`foundation ${e+1}`,t))}function Fe(s){let t=A(
s,[]),e=n=>n==="s"?t.stock[0]:n==="w"?t.waste.at(-1):t.slots[O(n)];return s.history.flatMap(n=>{let o=Ue(n),i=o==="draw"?[]:[o.from,o.to].flatMap(r=>e(r)??[]);return t.play(n),i})}var H=s=>({place:s,index:s.
cards.length-1}),K=(s,t)=>s?.place.name===t?.place.name&&s?.index===t?.index,Jt=({name:s})=>s[0]==="f"?"f":s;var Be={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},P=(s,t,e,n,o)=>k("p\
ath",{d:Be[s],transform:`translate(${t} ${e}) scale(${n/20})`,...o}),Ke=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[et,ze,Xt,At]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Qe={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",et],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",At]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",et],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",At],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",et]]};function Ye([s,t]){let[e,...n]=Qe[s];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Xt],e,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",et],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",ze],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",At],...n].map(([i,r])=>k("path",{d:i,fill:r})),
P(t,50,88,13,{fill:Xt})]}function Ve(s,t){let[e,n]=[E(s),s[1]];if(e>10)return Ye(s);if(e===1||t)return[P(n,50,50,t?76:60)];let[o,i]=Ke[e-2],r=e>8?21:25;return[...o.flatMap(a=>[P(n,24,a,r),P(n,76,a,r)]),
...i.map(a=>P(n,50,a,r))]}function Je(s){if(s==="J")return k("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},k("desc",{},s));let t=s==="T";return k("text",{x:1,y:17.4,...t&&{
textLength:20,lengthAdjust:"spacingAndGlyphs"}},t?"10":s)}var Zt=new Map;function te(s,t){let e=`${s} ${t}`,n=Zt.get(e)??Xe(s,t);return Zt.set(e,n),n.map(o=>o.cloneNode(!0))}function Xe(s,t){return[k(
"svg",{class:"rank",viewBox:"0 0 21 20"},Je(s[0])),k("svg",{class:"suit",viewBox:"0 0 16 20"},P(s[1],8,10.3,15.5)),k("svg",{class:"body",viewBox:"0 0 100 100"},...Ve(s,t))]}var j=200,ne=128,R=40*ne,Ze=60,Lt=(s,t)=>`${s}:${t}`,st=class{element=u("div",{class:"cards","aria-hidden":"true"});#t=new Map;draw(t,e){let n=e&&C();this.element.classList.toggle("gliding",n);let o=t.
flatMap(({place:a,cards:c},l)=>c.map((h,d)=>({place:a,index:d,box:h,card:a.cards[d],key:Lt(a.name,d),layer:l*ne+d}))),i=new Set(this.#t.values()),r=o.map(({key:a,card:c})=>{let l=this.#t.get(a);return l?.
card===c&&i.delete(l)?l:void 0});this.#t=new Map;for(let[a,{place:c,index:l,box:h,card:d,key:p,layer:f}]of o.entries()){let m=r[a]??[...i].find(b=>b.card===d)??this.#e(d,p,h),{element:g}=m;i.delete(m),
n&&m.key!==p&&ee(g,f);let $=ts(m,l>=c.faceDown?d:"",h.width<Ze);n&&$&&g.animate({scale:["0.1 1","1 1"]},j*.8),g.classList.toggle("buried",o[a+1]?.box.x===h.x&&o[a+1].box.y===h.y),g.classList.toggle("c\
overed",c.covered),this.#t.set(p,Object.assign(m,{key:p,box:h,layer:f})),se(m)}for(let{element:a}of i)a.remove()}#e(t,e,n){return{element:this.element.appendChild(u("div",{class:"card"})),card:t,key:e,
box:n,layer:0,face:""}}#s({place:t,index:e}){return t.cards.slice(e).flatMap((n,o)=>this.#t.get(Lt(t.name,e+o))??[])}carry(t,e,n){this.#t.get(Lt(t.place.name,t.index-1))?.element.classList.remove("und\
er","fanned");for(let{element:o,box:i,layer:r}of this.#s(t))o.classList.add("carried"),o.style.zIndex=String(2*R+r),S(o,{...i,x:i.x+e,y:i.y+n})}release(t){this.element.classList.toggle("gliding",C());
for(let e of this.#s({...t,index:Math.max(t.index-1,0)}))C()&&ee(e.element,e.layer),se(e)}shake(t){if(C())for(let{element:e}of this.#s(t))e.animate({transform:[0,-4,4,-2,0].map(n=>`translateX(${n}px)`)},
250)}},ee=(s,t)=>s.animate({zIndex:[R+t,R+t]},j);function se({element:s,box:t,layer:e}){s.classList.remove("carried"),s.classList.toggle("fanned",t.fanned===!0),s.classList.toggle("under",t.under===!0),
s.style.zIndex=String(e),s.style.rotate=t.angle?`${t.angle}rad`:"",s.style.setProperty("--width",`${t.width}px`),s.style.setProperty("--strip",`${t.strip}px`),S(s,t)}function ts(s,t,e){let[n,o]=[s.face,
t&&`${t} ${e}`];return o===n?!1:(s.face=o,s.element.replaceChildren(...t?te(t,e):[]),s.element.classList.toggle("red",V(t[1])),!n)}var x=s=>`${s[0].toUpperCase()}${s.slice(1)}.`,w=(s,t)=>`${s} ${t}${s===1?"":"s"}`;function z(s){let[t,e]=[Math.min(...s.map(n=>n.x)),Math.min(...s.map(n=>n.y))];return{x:t,y:e,width:Math.max(...s.map(n=>n.x+n.width))-t,height:Math.max(...s.map(n=>n.y+n.height))-e}}function es({place:s,
spot:t,cards:e}){let n=e.length-1;return s.name[0]==="p"?n<s.faceDown?[]:[{index:n,box:s.covered?{...t,height:e[0].strip}:t}]:s.name[0]!=="t"||n<0?[{index:n,box:s.name==="s"?z([t,...e]):e[n]??t}]:e.map(
(o,i)=>({index:i,box:e[i+1]?.x===o.x?{...o,height:e[i+1].y-o.y}:o})).slice(s.faceDown)}function ss(s,{place:t,index:e}){let{name:n,title:o,cards:i,faceDown:r,covered:a}=t;if(n==="draw"||n==="s"&&s.game!==
"pyramid")return s.stock.length>0?`Draw from the stock, ${w(s.stock.length,"card")} left`:s.legalMoves().includes("draw")?"Turn the waste back":"The stock is used up";if(e<0)return`${o}, empty`;let c=i.
length-1-e,l=[a&&"covered",c>0&&`under ${w(c,"card")}`,n[0]==="t"&&e===r&&r>0&&`on ${r} face down`,n==="w"&&s.variant==="turn-3"&&e>0&&`on ${i.slice(-3,-1).reverse().map(v).join(" and ")}`,n==="f1"&&s.
game==="spider"&&`${s.runs.length} of 8`];return[v(i[e]).replace("the ",""),o,...l.filter(Boolean)].join(", ")}var nt=class{element=u("div",{class:"targets"});all=[];cursor;draw(t,e){let[n,o]=[this.element.
matches(":focus-within"),this.cursor],i=({place:l,index:h})=>l.name[0]==="t"?`${l.name}:${h}`:l.name,r=new Map(this.all.map(({grip:l,element:h})=>[i(l),h]));this.all=e.flatMap(l=>es(l).map(({index:h,box:d})=>{
let p={place:l.place,index:h},f=r.get(i(p))??u("div",{role:"button",tabindex:-1,"data-place":l.place.name});return r.delete(i(p)),f.setAttribute("aria-label",ss(t,p)),S(f,d),{element:f,grip:p,box:d}}));
for(let l of r.values())l.remove();this.all.forEach(({element:l},h)=>l.parentNode||this.element.insertBefore(l,this.element.children[h]??null));let a=this.all.find(({grip:l})=>l.place===o?.grip.place&&
l.index===o.grip.index),c=this.all.findLast(({grip:l})=>l.place.name===o?.grip.place.name);this.moveCursor(a??c??this.all.find(({grip:l})=>!l.place.covered),n)}find(t){return this.all.find(e=>e.element===
t)}moveCursor(t,e){t&&(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=t,t.element.tabIndex=0,e&&!t.element.matches(":focus")&&t.element.focus({preventScroll:!0}))}};var ns=3e3,ot=class{sprites=new st;targets=new nt;#t=u("div",{class:"spots","aria-hidden":"true"});#e=u("div",{class:"marks","aria-hidden":"true"});#s=u("div",{class:"surface"},this.#t,this.sprites.element,
this.#e,this.targets.element);element=u("div",{class:"board",role:"application","aria-label":"Cards"},this.#s);game;places=[];spreads=[];#o=[];#n=!1;#r={width:0,height:0};#i;constructor(){new ResizeObserver(
()=>{this.#r={width:this.element.clientWidth,height:this.element.clientHeight},this.#h(!1)}).observe(this.element)}show(t,e=[],n=()=>{}){clearTimeout(this.#i?.timer),this.#i=void 0,[this.game,this.places,
this.#o,this.#n]=[t,t?B(t):[],[],!1],this.#c(),this.#a(C()?e:[],Math.min(j,ns/e.length),n)}#a([t,...e],n,o){this.#i={timer:setTimeout(()=>this.#a(e,n,o),n),done:o},t?this.#l(t,Ot(t,B(t),this.#r),!0):this.
catchUp()}catchUp(){let t=this.#i;t&&(clearTimeout(t.timer),this.#i=void 0,this.#l(this.game,this.spreads,!0),t.done())}celebrate(){this.#n=!0,this.#h(!0)}#c(){let t=this.#r;this.spreads=this.game&&t.
width>0&&t.height>0?Ot(this.game,this.places,t):[],this.#s.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:e})=>e.map(({y:n,height:o})=>n+o))))}px`,this.targets.draw(this.game,this.
spreads),this.mark(this.#o)}#h(t){this.#c(),this.#i||this.#l(this.game,this.spreads,t)}#l(t,e,n){let o=this.#n&&e.length>0;this.element.classList.toggle("celebrating",o),this.sprites.draw(o?Vt(e,this.#r):
e,n),this.#t.replaceChildren(...t&&!o?e.flatMap(i=>os(t,i)):[])}boxOf({place:t,index:e}){let n=this.spreads.find(i=>i.place.name===t.name),o=n?.cards.slice(Math.max(e,0))??[];return n&&(o.length>0?z(o):
n.spot)}mark(t){this.#o=t,this.#e.replaceChildren(...t.flatMap(({grip:e,kind:n})=>{let[o,i]=[this.boxOf(e),u("div",{class:n})];return o&&S(i,o),o?i:[]}))}};function os(s,{place:{name:t,cards:e},spot:n}){
if(t[0]==="p")return[];let o=u("div",{class:"spot"});if(S(o,n),o.style.setProperty("--width",`${n.width}px`),t===(s.game==="pyramid"?"draw":"s")){let r=n.height<n.width?"down":"right";o.append(tt(s.stock.
length>0?r:s.passes<Z(s)&&s.waste.length>0?"restart":"spent")),o.classList.toggle("draw",t==="draw")}else t[0]==="f"&&s.tableau.length>0&&s.game!=="spider"&&o.append("A");if(t!=="s"||e.length===0)return[
o];let i=u("div",{class:"count"},u("span",{},String(s.game==="spider"?e.length/10:e.length)));return S(i,n),[o,i]}import{parseMove as _t}from"./fairdeal.js";var un={pyramid:M(6).flatMap(s=>M(s+1).map(t=>(s+1)*(s+2)/2+t)),tripeaks:[3,5,7,9,10,12,13,15,16,...M(9).map(s=>18+s)]};var oe=(s,t,e)=>s.game==="yukon"||(s.game==="spider"?Wt:xt)(t,e);function Et(s,t,e){let n=t?.cards[t.cards.length-1];return n?(s.game==="spider"?J:xt)(e,n):t!==void 0&&(e[0]==="K"||s.game==="freecell"||
s.game==="spider")}function ie(s,t){if(s.game!=="freecell")return 1/0;let e=s.tableau.filter((n,o)=>o!==t&&n.cards.length===0).length;return(1+s.cells.filter(n=>!n).length)*2**e}function it(s,{place:t,index:e}){return e<t.faceDown||t.covered?!1:t.name[0]==="t"?bt(t.cards.slice(e),(n,o)=>oe(s,n,o)):t.name[0]==="f"?G(s,{place:t,index:e}).length>0:!(s.game==="tripeaks"&&t.name===
"w")}var Ct=(s,t)=>t.place.name==="draw"||t.place.name==="s"&&!it(s,t);function G(s,{place:t,index:e}){let n=t.cards[e];if(e<t.faceDown)return[];let o=t.name[0]==="f",i=o?`f${n[1].toLowerCase()}`:t.name;
return s.legalMoves().flatMap(r=>{let a=_t(r);return a==="draw"?[]:s.game==="pyramid"&&a.to===i?{move:r,to:a.from}:a.from!==i||a.count!==t.cards.length-e?[]:o&&!Et(s,s.tableau[O(a.to)],n)?[]:{move:r,to:a.
to}})}function It(s,t,e){return G(s,t).find(({to:o})=>o===Jt(e))?.move??(t.place.name==="s"&&e.name==="w"?"draw":void 0)}function re(s,{place:t,index:e},n){if(n==="f"||n==="w")return 5;if(n[0]==="c")return t.
name[0]==="c"?0:2;let o=s.tableau[O(n)].cards.at(-1);return o?o[1]===t.cards[e][1]?4:3:t.name[0]==="t"&&e===0?0:1}function ae(s,t){let e=G(s,t);if(s.game==="pyramid")return e.map(({move:i})=>i);let n=Math.
max(1,...e.map(({to:i})=>re(s,t,i))),o=e.filter(({to:i})=>re(s,t,i)===n).map(({move:i})=>i);return n<=2?o.slice(0,1):o}var ce=(s,{place:t,index:e})=>s.game==="pyramid"?E(t.cards[e])<13:t.name[0]==="f";
function Rt(s,t,e){let n=t.place.cards.slice(t.index);if(t.place.covered)return x(`${v(n[0])} is still covered`);if(n.length>1&&!it(s,t))return x(`${v(n[0])} and the cards on it are not a run${s.game===
"spider"?" of one suit":""}`);let o=s.tableau.findIndex((r,a)=>(e?e.name===`t${a+1}`:r.cards.length>0)&&Et(s,r,n[0])),i=o<0?1/0:ie(s,o);return n.length>i?`There is room to move only ${w(i,"card")} at \
a time.`:x(`${v(n[0])} ${e?"cannot go there":"has no move"}`)}function rt(s,t,e){let n=_t(e),o=c=>t.find(l=>l.name===c);if(n==="draw")return{from:H(o("draw")??o("s"))};let r=o(n.from)??t.find(c=>c.name[0]===
"f"&&G(s,H(c)).some(l=>l.move===e)),a={place:r,index:r.cards.length-n.count};return{from:a,to:H(o(n.to)??Nt(t,r.cards[a.index]))}}function Nt(s,t){let e=s.filter(({name:n})=>n[0]==="f");return e.find(
({cards:n})=>n.length===E(t)-1&&(n[0]??t)[1]===t[1])??e[0]}function at(s,t){let e=s.history.at(-1);if(!e)return;let n=_t(e),{to:o,count:i}=n==="draw"?{to:"w",count:1}:s.game==="pyramid"?{to:"f1",count:n.
to==="f"?1:2}:n,r=t.find(({name:a,cards:c})=>o==="f"?a[0]==="f"&&c.at(-1)===s.lastHome:a===o);return r&&{place:r,index:Math.max(r.cards.length-i,r.faceDown)}}var is=0;async function he(s){let t=new URL("/v1/coach.js",import.meta.url),e=await fetch(t,{signal:s}),n=e.ok&&(await e.text()).match(/ from "(.+)"/)?.[1];N(n,`${t} answered ${e.status}, with no coac\
h`);let{Coach:o}=await import(new URL(`${n}#${is++}`,t).href);return o.load({signal:s})}var ct=class{#t;#e=new AbortController;loaded=!1;async ask(t,e,n){this.withdraw();let{signal:o}=this.#e=new AbortController,i=this.#t??=this.#s(),r;try{let a=await i.coach;this.loaded=i===this.#t,r=await t(
a,{signal:o})}catch(a){if(o.aborted)return;console.warn("fairdeal-table:",a);let c=this.loaded?"The coach stopped without an answer.":"The coach could not be loaded. Check your connection.";return this.
close(),n(c)}o.aborted||e(r)}#s(){let t=new AbortController,e={coach:he(t.signal),loading:t};return e.coach.catch(()=>e===this.#t&&(this.#t=void 0)),e}withdraw(){this.#e.abort()}close(){this.#t?.loading.
abort(),this.#t?.coach.then(t=>t.close(),()=>{}),this.#t=void 0,this.loaded=!1,this.withdraw()}};var ht=class{held;suggested;#t;#e;#s;constructor(t,e,n){this.#t=t,this.#e=e,this.#s=n}get game(){return this.#t.game}destinations(t){let{places:e}=this.#t;return G(this.game,t).flatMap(({to:n})=>n==="\
f"?Nt(e,t.place.cards[t.index]):e.filter(({name:o})=>o===n))}tap(t){let{game:e,held:n,suggested:o}=this;if(this.#o(t))return;let i=ae(e,t),r=K(n,t);o&&K(rt(e,this.#t.places,o).from,t)?this.#s(o):Ct(e,
t)||t.place.name==="s"&&i.length===0&&!n?this.#s("draw"):i.length>0&&(r||i.length===1&&!ce(e,t))?this.#s(i[0]):r?this.letGo():this.#n(t)}choose(t){this.#o(t)||(K(this.held,t)?this.letGo():Ct(this.game,
t)?this.#s("draw"):this.#n(t))}#o({place:t}){let e=this.held&&It(this.game,this.held,t);return e&&this.#s(e),!!e}#n(t){if(this.letGo(),t.index<t.place.faceDown)return;let e=this.destinations(t);if(e.length===
0)return this.#t.sprites.shake(t),this.#e.remark(Rt(this.game,t));this.held=t,this.#t.mark([{grip:t,kind:"from"},...this.marksOfDestinations(t)]),this.#e.speak(x(`picked up ${v(t.place.cards[t.index])}\
, which can go to ${e.map(({title:n})=>n).join(" or ")}`))}marksOfDestinations(t){return this.destinations(t).map(e=>({grip:H(e),kind:"to"}))}drop(t,e){let n=e.map(o=>It(this.game,t,o)).find(Boolean);
if(n)return this.#s(n);this.#t.sprites.release(t),this.letGo(),e.length>0&&this.#e.remark(Rt(this.game,t,e[0]))}letGo(){this.held=void 0,this.#t.mark(this.suggested?Dt(this.#t,this.suggested):[])}suggest(t){
if(this.suggested=t,this.letGo(),!t)return;let{targets:e,places:n}=this.#t,{from:o}=rt(this.game,n,t);e.moveCursor(e.all.find(({grip:i})=>K(i,o)),e.element.matches(":focus-within"))}};function Dt({game:s,
places:t},e,n=!1){let{from:o,to:i}=rt(s,t,e);return[{grip:o,kind:n?"blunder":"from"},...i?[{grip:i,kind:"to"}]:[]]}var rs=900,le=({lost_from_start:s})=>s?"No move was to blame: this deal cannot be won under these rules.":"The coach found no win from any point of this game, but has not proven that there was none.";
function as(s,{losing_move:t,moves:e,verdict:n}){if(!t)return`Nothing is lost: this game can still be won, in ${w(e.length,"move")}.`;let o=`${t.index+1}, ${s.describe(t.move)},`,i=`Instead: ${s.describe(
e[0])}.`;return t.certain?`Move ${o} lost the game. ${i}`:`${n==="unwinnable"?"The game is lost, though it is not certain where. ":""}After move ${o} the coach finds no win, but there may be one. ${i}`}
var lt=class{#t;#e;#s;#o;#n;#r;constructor(t,e,n,o,i){this.#t=t,this.#e=e,this.#s=n,this.#o=o.moves,this.#n=i,t.show(n),o.losing_move&&t.mark(Dt(t,o.losing_move.move,!0)),e.say(as(n,o),[["Watch the wi\
n",()=>this.#i(1,!0)],...i])}#i(t,e){this.stop();let[n,o]=[this.#o,this.#t],i=Math.max(Math.min(t,n.length),1),r=A(this.#s,[...this.#s.history,...n.slice(0,i-1)]),a=r.describe(n[i-1]);r.play(n[i-1]),o.
show(r);let c=at(r,o.places);c&&o.mark([{grip:c,kind:"from"}]),e&&!r.won&&(this.#r=setTimeout(()=>this.#i(i+1,!0),rs)),this.#e.say(`The win, ${i} of ${n.length}: ${a}.${r.won?" Won.":""}`,[this.#r?["P\
ause",()=>this.#i(i,!1)]:["Play",()=>this.#i(i%n.length+1,!0)],["Back",()=>this.#i(i-1,!1)],["Next",()=>this.#i(i+1,!1)],...this.#n])}stop(){clearTimeout(this.#r),this.#r=void 0}};var cs={winnable:"Winnable",unwinnable:"Lost",inconclusive:"Undecided"},de="This game can no longer be won.",hs=250,ls=(s,t)=>t.history.every((e,n)=>e===s.history[n]),dt=class{#t;#e=new ct;#s;#o;#n;constructor(t){
this.#t=t}get reviewing(){return this.#s!==void 0}get remedies(){let{options:t,session:e}=this.#t;return t.coach&&e.game.history.length>0?[["Back to the last winnable move",()=>this.#r()],["Review",()=>this.
review()]]:[]}reset(t=!1){clearTimeout(this.#n),this.#e.withdraw(),this.#s?.stop(),this.#s=void 0,t&&(this.#o=void 0)}close(){this.reset(),this.#e.close()}watch(t){let{panel:e}=this.#t;clearTimeout(this.#n),
e.light(t?"Thinking":""),t&&(this.#n=setTimeout(()=>{let{game:n}=this.#t.session;this.#e.ask((o,i)=>this.#l(o,n,i),({verdict:o})=>{this.#d(o,n.history.length>0),o==="unwinnable"?e.say(de,this.remedies):
o==="inconclusive"&&e.speak("The coach cannot tell whether the game can still be won.")},o=>this.#f(o,()=>this.#t.refresh()))},hs))}hint(){let{session:t,panel:e,hand:n}=this.#t,{game:o}=t;this.#c("Loo\
king for a win\u2026",(i,r)=>this.#l(i,o,r),({verdict:i,move:r})=>{r?(n.suggested!==r&&t.hints++,n.suggest(r),e.say(`Try ${o.describe(r)}.`,[["Play it",()=>this.#t.play(r)]])):e.say(i==="unwinnable"?de:
"The coach found no win from here, but there may be one.",this.remedies),this.#d(i,!0,!0)})}review(){let{session:t,board:e,panel:n,hand:o}=this.#t;this.#a((i,r)=>{let a=A(t.game,t.game.history.slice(0,
r)),c=i.losing_move?[[`Play from move ${r+1}`,()=>this.#i(r)]]:[];o.suggest(void 0),this.#s=new lt(e,n,a,i,[...c,["Close",()=>this.#t.refresh()]]),this.#t.lock()})}#r(){this.#a((t,e)=>t.losing_move?this.#i(
e):this.#t.panel.say("There is no need: this game can still be won."))}#i(t){let{session:e}=this.#t,n=w(e.game.history.length-t,"move");e.goTo(t),this.#t.changed(`Took back ${n}. The game can be won f\
rom here.`)}#a(t){let{session:{game:e},panel:n}=this.#t;this.#c("Going over the game\u2026",(o,i)=>o.review(e,i),o=>{this.#d(this.#h(e)?"unwinnable":o.verdict,!0),o.last_winnable===null?n.say(le(o)):t(
o,o.last_winnable)})}#c(t,e,n){let{panel:o}=this.#t,i=()=>this.#c(t,e,n),r=()=>{this.#e.loaded||this.#e.close(),this.#t.refresh()};this.reset();function a(c,l){return l.signal.aborted||o.say(t,[["Canc\
el",r]]),e(c,l)}this.#e.loaded||o.say("Loading the coach\u2026",[["Cancel",r]]),this.#e.ask(a,n,c=>this.#f(c,i))}#h(t){return this.#o!==void 0&&ls(t,this.#o)}async#l(t,e,n){return this.#h(e)?{verdict:"\
unwinnable",move:null}:t.hint(e,n)}#d(t,e,n=!1){let{session:o,panel:i,options:r}=this.#t;t==="unwinnable"&&!this.#h(o.game)&&(this.#o=o.game),r.light&&i.light(cs[t]),!(!e||o.coached&&!n)&&(o.coached=!0,
this.#t.emit("change"))}#f(t,e){let{panel:n,options:o}=this.#t;o.light&&n.light("Unknown"),n.say(t,[["Try again",e]])}};function fe(s){let t=B(s).filter(({name:e,cards:n,faceDown:o,covered:i})=>!"fc".includes(e[0])&&n.length>o&&!i);return new Map(t.map(({title:e,cards:n})=>[e,n[n.length-1]]))}function ue(s,t){let[e,n]=[
t[0].history[s.history.length],t[t.length-1]],o=[e==="draw"?s.describe(e):`moved ${s.describe(e)}`];if(n.won)return x(o[0]);t.length>3?o.push(`${w(t.length-1,"card")} went home`):t.slice(1).forEach(({
history:r},a)=>o.push(`then ${t[a].describe(r[r.length-1])}`)),n.runs.length>s.runs.length&&o.push(`a run is finished, ${n.runs.length} of 8`);let i=fe(s);for(let[r,a]of fe(n))i.get(r)!==a&&o.push(`${r}\
 shows ${v(a)}`);return o.map(x).join(" ")}var ds={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function ge({key:s,altKey:t,ctrlKey:e,metaKey:n,shiftKey:o}){let i=s.toLowerCase();if(!t)return!e&&!n?ds[i]:i==="z"?o?"redo":"undo":i==="y"&&e?"\
redo":void 0}function pe(s,t,e,n){let o=t.held&&t.destinations(t.held),i=s.filter(({grip:{place:c,index:l}})=>l===c.cards.length-1&&(o?o.includes(c):!c.covered)),[r,a]=[n>0?i:i.reverse(),s.indexOf(e)];
return r.find(c=>c.grip.place!==e.grip.place&&(s.indexOf(c)-a)*n>0)??r[0]}function me(s,t,e){let n=s[s.indexOf(t)+e];if(n?.grip.place===t.grip.place)return n;let o=t.grip.place.name[0]==="t",i=({box:a})=>Math.
hypot(2*(a.x-t.box.x),a.y-t.box.y);return s.filter(({box:a,grip:c})=>(a.y-t.box.y)*e>0&&!(o&&c.place.name[0]==="t")).sort((a,c)=>i(a)-i(c))[0]}function we({element:s,targets:t},e){function n(i){t.moveCursor(
i,!0),i?.element.scrollIntoView({block:"nearest"})}let o={ArrowLeft:i=>n(pe(t.all,e,i,-1)),ArrowRight:i=>n(pe(t.all,e,i,1)),ArrowUp:i=>n(me(t.all,i,-1)),ArrowDown:i=>n(me(t.all,i,1)),Enter:i=>e.tap(i.
grip)," ":i=>e.choose(i.grip),Escape:()=>e.letGo()};s.addEventListener("focusin",i=>t.moveCursor(t.find(i.target),!1)),s.addEventListener("keydown",i=>{let[r,a]=[o[i.key],t.find(i.target)];!r||!a||i.altKey||
i.ctrlKey||i.metaKey||(i.preventDefault(),(!i.repeat||i.key.startsWith("Arrow"))&&r(a))})}var fs=[["undo","Undo","Take the last move back (U)"],["redo","Redo","Make it again (R)"],["restart","Restart","Take every move back"],["hint","Hint","Show a move that wins (H)"],["light","Light","Sho\
w after each move whether the game can still be won"],["review","Review","Find the move that lost the game"],["help","Help","How to move the cards (?)"]],us=[["Tap or click","moves a card. If it has a\
 choice of places, tap the one you want, or the card again. You can also drag it."],["Arrow keys","go from card to card."],["Enter","moves a card, as a tap does."],["Space","picks a card up, and puts \
it down. Escape lets go."],["D, U, R, H","draw, undo, redo and ask for a hint."],["The coach","gives the hints, the light and the review. It sees the hidden cards."]],ft=class{#t=u("dl",{class:"counte\
rs"});#e=u("p",{class:"light"});#s=u("p",{role:"status"});#o=u("div",{class:"actions"});#n=u("p",{class:"unseen","aria-live":"polite"});#r=u("p");#i=[];#a;#c;help=u("section",{class:"notice help","ari\
a-label":"Help",tabindex:0,hidden:""},u("dl",{},...us.flatMap(([t,e])=>[u("dt",{},t),u("dd",{},e)])));won=u("section",{class:"notice won","aria-label":"You won",tabindex:-1,hidden:""},u("strong",{},"Y\
ou won!"),this.#r,u("slot",{name:"won"}));constructor(t,e){this.#c=e,this.#a=new Map(fs.map(([n,o,i])=>[n,u("button",{class:n,title:i},tt(n),o)]));for(let[n,o]of this.#a)o.addEventListener("click",()=>t(
n));this.#o.addEventListener("click",({target:n})=>this.#i[[...this.#o.children].indexOf(n)]?.[1]()),this.elements=[u("div",{class:"head"},this.#t,this.#e),u("div",{class:"message"},this.#s,this.#o),u(
"div",{class:"buttons"},...this.#a.values()),this.#n],this.showHelp(!1)}say(t,e=[]){let n=this.#o.matches(":focus-within");this.#s.textContent!==t&&(this.#s.textContent=t),this.#i=e;let o=this.#o.children;
for(;o.length>e.length;)o[e.length].remove();e.forEach(([i],r)=>(o[r]??this.#o.appendChild(u("button"))).textContent=i),n&&!this.#o.matches(":focus-within")&&this.#c()}remark(t){this.#i.length>0?this.
speak(t):this.say(t)}speak(t){this.#n.replaceChildren(u("span",{},t))}count(t){this.#t.replaceChildren(...t.map(([e,n])=>u("div",{},u("dt",{},e),u("dd",{},String(n)))))}light(t){this.#e.textContent=t,
this.#e.className=`light ${t.toLowerCase()}`,this.#a.get("light")?.setAttribute("aria-pressed",String(t!==""))}enable(t){for(let[e,n]of this.#a)n.setAttribute("aria-disabled",String(!t(e)))}showHelp(t){
!t&&this.help.matches(":focus")&&this.#c(),this.help.hidden=!t,this.#a.get("help")?.setAttribute("aria-expanded",String(t))}showWin(t){this.#r.textContent=t,this.won.hidden=!t}};var ps=8,ms=(s,t)=>Math.max(Math.min(s.x+s.width,t.x+t.width)-Math.max(s.x,t.x),0)*Math.max(Math.min(s.y+s.height,t.y+t.height)-Math.max(s.y,t.y),0);function gs({spreads:s,element:t},{place:e,index:n},o,i){
let r=s.find(({place:h})=>h===e)?.cards[n];if(!r)return[];let a={...r,x:r.x+o,y:r.y+i},l=s.flatMap(({place:h,spot:d,cards:p})=>{let f=ms(a,h.name[0]==="t"?{...d,height:t.scrollHeight}:z([d,...p]));return f>
0&&(h.name[0]!=="p"||p.length>0&&!h.covered)?{place:h,area:f}:[]}).sort((h,d)=>d.area-h.area).map(({place:h})=>h);return l[0]===e?[]:l.filter(h=>h!==e)}function xe(s,t){let{element:e,targets:n,sprites:o}=s,
i,r=!1,a=!1,c=h=>i?.pointer===h.pointerId&&s.places.includes(i.grip.place)?i:void 0;e.addEventListener("pointerdown",h=>{if(!h.isPrimary||h.button!==0)return;r=!1;let d=n.find(h.target);!d||!it(t.game,
d.grip)||(i={pointer:h.pointerId,grip:d.grip,x:h.clientX,y:h.clientY,dragging:!1},d.element.setPointerCapture(h.pointerId))}),e.addEventListener("pointermove",h=>{let d=c(h);if(!d)return;let[p,f]=[h.clientX-
d.x,h.clientY-d.y];if(!d.dragging){if(Math.hypot(p,f)<ps)return;d.dragging=r=!0,s.catchUp(),t.letGo(),s.mark(t.marksOfDestinations(d.grip))}o.carry(d.grip,p,f)});function l(h){let d=c(h);i?.pointer===
h.pointerId&&(i=void 0),d?.dragging&&t.drop(d.grip,h.type==="pointerup"?gs(s,d.grip,h.clientX-d.x,h.clientY-d.y):[])}e.addEventListener("pointerup",l),e.addEventListener("pointercancel",l),e.addEventListener(
"click",h=>{if(n.element.inert||r&&h.detail>0)return;let d=n.find(h.target);if(!d)return t.letGo();if(h.detail===2&&a)return;let p=s.game;n.moveCursor(d,!1),t.tap(d.grip),a=s.game!==p&&s.game?.history[p?.
history.length??0]!=="draw"}),e.addEventListener("touchmove",h=>i?.dragging&&h.cancelable&&h.preventDefault(),{passive:!1}),e.addEventListener("contextmenu",h=>i&&h.preventDefault())}var Q=class{#t;#e;constructor(t=0){this.#t=t*1e3}get running(){return this.#e!==void 0}get seconds(){return Math.floor(this.#s()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#s()%1e3)}#s(){if(this.#e!==
void 0){let t=performance.now();this.#t+=Math.min(t-this.#e,5e3),this.#e=t}return this.#t}start(){this.#e??=performance.now()}stop(){this.#s(),this.#e=void 0}};function Ht(s){let[t,e]=[Math.floor(s/3600),
Math.floor(s/60)%60],n=o=>String(o).padStart(2,"0");return`${t>0?`${t}:${n(e)}`:e}:${n(s%60)}`}var ut=class{#t;#e;#s;#o;board=new ot;panel=new ft(t=>this.#l(t),()=>this.#i());hand=new ht(this.board,this.panel,t=>this.play(t));#n=new dt(this);constructor(t){this.#t=t;let[e,...n]=this.panel.elements;
this.element=u("div",{class:"table",tabindex:-1},e,this.board.element,this.panel.won,this.panel.help,...n),xe(this.board,this.hand),we(this.board,this.hand),this.panel.help.addEventListener("click",()=>this.
panel.showHelp(!1)),this.element.addEventListener("keydown",o=>this.#d(o))}get options(){let t=this.#t.hasAttribute.bind(this.#t),e=!t("no-coach")&&!t("readonly");return{readonly:t("readonly"),coach:e,
light:e&&t("light"),vegas:this.#t.getAttribute("scoring")==="vegas"}}get hasGame(){return this.#e!==void 0}get session(){return this.#e}begin(t,e=""){this.#e=t,this.#n.reset(!0),this.panel.say(e),this.
refresh()}emit(t){this.#t.dispatchEvent(new Event(t,{bubbles:!0}))}connect(){let{signal:t}=this.#s=new AbortController;document.addEventListener("visibilitychange",()=>document.hidden&&this.#r(),{signal:t}),
this.refresh()}disconnect(){this.#s?.abort(),this.#s=void 0,this.#n.close(),this.#r()}#r(){this.#e?.stopwatch.running&&(this.#e.stopwatch.stop(),this.emit("change"))}play(t){let{session:e}=this,n=e.game,
o=t[0]!=="f"&&t!==this.hand.suggested,i;try{i=e.play(t,o)}catch(r){return this.panel.remark(x(r.message))}this.panel.speak(ue(n,i)),this.changed("",i.slice(0,-1))}changed(t,e){let{game:n,stopwatch:o}=this.
session;n.won?o.stop():o.start(),this.refresh(t,e),this.emit("change"),n.won&&this.emit("win")}refresh(t="",e=[]){let{board:n,panel:o,options:i}=this,r=this.#e?.game,a=o.won.matches(":focus-within");if(this.#n.
reset(),o.showWin(""),o.showHelp(!1),n.show(r,e,()=>r?.won&&!i.readonly&&this.#c()),this.hand.suggest(void 0),this.lock(),a&&this.#i(),this.#a(),this.#n.watch(i.light&&r?.won===!1&&this.#s!==void 0),!!r)
if(i.readonly){let c=at(r,n.places);n.mark(c?[{grip:c,kind:"from"}]:[])}else zt(r)?o.say("No moves are left.",this.#n.remedies):o.say(t)}lock(){let{targets:t}=this.board,e=this.options.readonly||this.#n.
reviewing||this.#e?.game.won===!0;e&&t.element.matches(":focus-within")&&this.element.focus({preventScroll:!0}),t.element.inert=e,this.element.classList.toggle("reviewing",this.#n.reviewing),this.board.
element.role=this.options.readonly?"presentation":"application",this.board.element.ariaLabel=this.options.readonly?null:"Cards",this.panel.enable(n=>this.#h(n))}#i(){this.element.focus({preventScroll:!0}),
this.board.targets.moveCursor(this.board.targets.cursor,!0)}#a(){if(clearTimeout(this.#o),!this.#e)return this.panel.count([]);let{game:t,stopwatch:e}=this.#e;e.running&&(this.#o=setTimeout(()=>this.#a(),
e.untilNextSecond));let{standard:n,vegas:o}=t.scores,i=t.game==="pyramid"||t.house_rules.max_passes?Z(t):0,r={Moves:t.history.length,Time:Ht(e.seconds),Score:this.options.vegas&&o!==void 0?`${o<0?"\u2212":
""}$${Math.abs(o)}`:n,Pass:i>0?`${t.passes}/${i}`:void 0};this.panel.count(Object.entries(r).flatMap(([a,c])=>c===void 0?[]:[[a,c]]))}#c(){let{game:t,stopwatch:e,hints:n,coached:o}=this.session,i=n>0?
`, with ${w(n,"hint")}`:o?", with the coach's help":"",r=`${w(t.history.length,"move")} in ${Ht(e.seconds)}${i}.`;this.board.celebrate(),this.panel.showWin(r),this.panel.speak(`You won! ${r}`)}#h(t){if(this.
options.readonly)return!1;if(t==="help")return!0;if(!this.#e||this.#e.game.won)return!1;let{game:e,undone:n}=this.#e,[o,{coach:i}]=[e.history.length>0,this.options];return{draw:e.passes>0,undo:o,redo:n.
length>0,restart:o,hint:i,light:i,review:i&&o}[t]}#l(t){if(!this.#h(t))return;if(t==="help")return this.panel.showHelp(this.panel.help.hidden);if(this.#n.reviewing)return this.refresh();let{session:e}=this,
n=e.game;switch(this.panel.showHelp(!1),t){case"draw":return this.play(t);case"hint":return this.#n.hint();case"review":return this.#n.review();case"light":return this.#t.toggleAttribute("light"),this.
emit("change");case"restart":return e.goTo(0),this.changed("Back at the start. Redo makes your moves again.");case"undo":return e.undo(),this.panel.speak(`Took back ${e.game.describe(e.undone[0])}.`),
this.changed();case"redo":return this.panel.speak(`Again: ${n.describe(e.undone[0])}.`),e.redo(),this.changed()}}#d(t){if(!this.element.contains(t.target)||this.options.readonly)return;let e=ge(t);if(e)
this.#l(e);else if(t.key==="Escape"&&!this.panel.help.hidden)this.panel.showHelp(!1);else if(t.key==="Escape"&&this.#n.reviewing)this.refresh();else if(t.key.startsWith("Arrow")&&!t.altKey&&t.target===
this.element&&!this.board.targets.element.inert)this.#i();else return;t.preventDefault()}};import{Game as ws}from"./fairdeal.js";var Pt=1,q=class s{undone=[];automatic=[];stopwatch=new Q;hints=0;coached=!1;constructor(t){this.game=t}static restore(t){wt("saved",t);let{format:e,start:n,moves:o,undone:i,automatic:r,seconds:a,hints:c,
coached:l}=t;N(e===Pt,`saved has format ${D(e)}, but this table reads ${Pt}: give what a table's saved held, or get a newer fairdeal`),wt("saved.start",n),gt("saved.moves",o),gt("saved.undone",i),y(Array.
isArray(r)&&r.every(Number.isInteger),"saved.automatic","a list of whole numbers",r),Y("saved.seconds",a,0,Number.MAX_SAFE_INTEGER),Y("saved.hints",c,0,Number.MAX_SAFE_INTEGER),y(typeof l=="boolean","\
saved.coached","true or false",l);let h=new ws(n.game,n.variant,n),{illegal:d}=h.replay([...o,...i]);N(!d,`saved is damaged: its move ${d?.move}, at index ${d?.index}, is illegal, since ${d?.reason}`);
let p=Object.assign(new s(h),{automatic:[...r],stopwatch:new Q(a),hints:c,coached:l});return p.goTo(o.length),p}get saved(){let{game:t,undone:e,automatic:n,stopwatch:o,hints:i,coached:r}=this,a={moves:[
...t.history],undone:[...e],automatic:[...n]};return{format:Pt,start:A(t,[]).position,...a,seconds:o.seconds,hints:i,coached:r,won:t.won}}play(t,e){let n=[Tt(this.game,t)];this.automatic=this.automatic.
filter(o=>o<this.game.history.length),this.undone=[],this.game=n[0];for(let o of e?[Kt,kt]:[kt])for(let i of o(this.game))this.automatic.push(this.game.history.length),n.push(this.game=Tt(this.game,i));
return n}undo(){let t=this.game.history.length-1;for(;t>0&&this.automatic.includes(t);)t--;this.goTo(t)}redo(){let t=this.game.history.length+1;for(;this.automatic.includes(t);)t++;this.goTo(t)}goTo(t){
let e=[...this.game.history,...this.undone];this.game=A(this.game,e.slice(0,t)),this.undone=e.slice(t)}};var xs=`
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
`,bs=`
.board { grid-area: board; overflow: hidden auto; scrollbar-width: thin; isolation: isolate; }
.surface { position: relative; min-height: 100%; overflow: clip; }
.surface > * > * { position: absolute; top: 0; left: 0; }
.spot, .card { border-radius: calc(var(--width) * 0.08); }
.spot { display: grid; place-items: center; border: 1.5px solid #ffffff40; background: #00000021; color: #ffffff59; font: bold calc(var(--width) * 0.45) / 1 system-ui, sans-serif; }
.spot .icon { width: 50%; height: auto; color: #ffffffb3; }
.spot.draw { border-color: #ffffff8c; background: #ffffff26; }
.count { z-index: ${R-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: #1b1f24; fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: #c4172b; }
.card.buried { box-shadow: none; }
.card.covered:not(:empty) { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${j}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${R-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: #ffd24d2e; }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*R}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,ys=`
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
.lost { --lamp: #ff5a4d; }
.undecided { --lamp: var(--gold); }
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
`,jt;function be(){return jt||(jt=new CSSStyleSheet).replaceSync(xs+bs+ys),jt}function Ms(s){let[t,e,n,...o]=s.split("/");return y(n&&o.length===0,"the table's deal","GAME/VARIANT/CODE, as in klondike/turn-3/0049875TJ66MY",s),t==="freecell"&&e==="microsoft"?new Gt(t,"default",ks(
Number(n))):new Gt(t,e,vs(t,e,n))}var $s=globalThis.HTMLElement??Object,pt=class extends $s{static observedAttributes=["deal","scoring","light","no-coach","readonly"];#t=new ut(this);constructor(){super();
let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[be()],t.append(this.#t.element)}get game(){return this.#t.hasGame?this.#t.session.game.clone():null}set game(t){y(t===null||Array.isArray(t?.
history),"game","a Game, or null",t),this.#t.begin(t?new q(Gt.restore(JSON.stringify(t))):void 0)}get saved(){return this.#t.hasGame?this.#t.session.saved:null}set saved(t){this.#t.begin(t===null?void 0:
q.restore(t))}connectedCallback(){this.#t.connect();for(let t of["game","saved"]){if(!Object.hasOwn(this,t))continue;let e=this[t];Reflect.deleteProperty(this,t),Reflect.set(this,t,e)}}disconnectedCallback(){
this.#t.disconnect()}attributeChangedCallback(t,e,n){if(n!==e){if(t!=="deal")return this.#t.refresh();if(n!==null)try{this.#t.begin(new q(Ms(n)))}catch(o){this.#t.begin(void 0,x(o.message))}}}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",pt);export{pt as FairdealTable};
