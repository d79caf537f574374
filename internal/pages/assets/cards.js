var Mn=new Map;function Oe({code:t,args:e},n,s){let o=n.find(a=>Object.hasOwn(a,t))?.[t]??t;typeof o!="string"&&(Mn.has(s)||Mn.set(s,new Intl.PluralRules(s)),o=o[Mn.get(s)?.select(Number(e.count))??"o\
ther"]??o.other);function r(a,i){if(Array.isArray(a))return new Intl.ListFormat(s==="en"?"en-GB":s,{type:i==="or"?"disjunction":"conjunction"}).format(a.map(d=>r(d,i==="or"?"":i)));if(typeof a=="objec\
t")return Oe(a,n,s);let c=String(a);return i?Oe(i==="card"?{code:i,args:{rank:c[0],suit:c[1]}}:{code:`${i}.${c}`,args:{}},n,s):c}return o.replace(/\{(\w+):?(\w*)\}/g,(a,i,c)=>r(e[i],c))}var Ss=t=>/^\w*_/.
test(t)?t:t.charAt(0).toUpperCase()+t.slice(1);function $s(t,e,n){for(let[s,o]of Object.entries(e))t.setAttribute(s,String(o));return t.append(...n),t}var b=(t,e={},...n)=>$s(document.createElement(t),e,n),B=(t,e,...n)=>$s(document.createElementNS(
"http://www.w3.org/2000/svg",t),e,n),Jr={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",eye:"M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 0 0 0 4 2 2 0 0 0 0-4",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 \
12 12M18 6 6 18"},Ne=t=>B("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},B("path",{d:Jr[t]}));function me({style:t},{x:e,y:n,width:s,height:o}){t.translate=`${e}px ${n}px`,t.width=`${s}\
px`,t.height=`${o}px`}var De=()=>!matchMedia("(prefers-reduced-motion: reduce)").matches;var ge=document.documentElement.hasAttribute("data-kept"),It={pages:[],modules:[]},Lt=navigator.serviceWorker,As=Lt!==void 0,Sn=()=>Lt?.ready.then(({active:t})=>t?.postMessage(It));function Es(t){ge||
(It.pages=[...new Set(t)],Lt?.register("/sw.js").then(Sn,()=>{}),Lt?.addEventListener("controllerchange",Sn))}function Nt(t){It.modules.includes(t)||(It.modules.push(t),Sn())}var ee="fairdeal/1/",je=`${ee}game/`,te=`${ee}device/`,Me=new Map,Cs=new Set,ae=()=>Cs.forEach(t=>t());addEventListener("storage",({key:t})=>{t!==null&&Me.delete(t),ae()});addEventListener("pageshow",
({persisted:t})=>t&&ae());function F(t){Cs.add(t),t()}var Is=()=>Me.size>0;function M(t){try{return Me.get(t)??localStorage.getItem(t)}catch{return null}}function Re(t){try{let e=JSON.parse(M(t)??"");
return e instanceof Object?e:void 0}catch{return}}function D(t,e){let n=[];for(let s;!Ts(t,e);){s??=Ze().slice(1).filter(r=>r.key!==t);let o=s.pop();if(!o){for(let[r,a]of n)Ts(r,a);return void Me.set(
t,e)}n.push([o.key,M(o.key)??""]),localStorage.removeItem(o.key)}Me.delete(t)}function Ts(t,e){try{return localStorage.setItem(t,e),!0}catch{return!1}}function Pe(){try{return[...new Set([...Object.keys(localStorage),...Me.keys()])]}catch{return[...Me.keys()]}}function Ze(){return Pe().filter(e=>e.startsWith(je)&&!Me.has(e)).map(e=>({...Re(e),key:e})).
sort((e,n)=>(n.serial??0)-(e.serial??0))}var Se=document.documentElement.lang,Ls=JSON.parse(document.getElementById("messages")?.textContent??"{}"),y=(t,e={})=>Oe({code:t,args:e},[Ls],Se),Ns=t=>t in Ls,Dt=t=>t.filter(Boolean).join(y("choice.\
separator")),Ds=t=>t.toLocaleString(Se),$n=(t,e)=>new Date(t).toLocaleDateString(Se==="en"?"en-GB":Se,{day:"numeric",month:"long",year:"numeric",timeZone:"UTC",...e});var js=`${te}language`;function ne(t,e=Se){let n=new URL(t,location.href);return e!=="en"&&n.searchParams.set("lang",e),n.pathname+n.search+n.hash}function Rs(){let t=document.querySelectorAll(".langu\
ages a");for(let n of t)n.addEventListener("click",()=>Object.assign(n,{hash:location.hash}));let e=M(js)??"en";return new URLSearchParams(location.search).has("lang")?(t.length>0&&!ge&&e!==Se&&D(js,Se),
!1):t.length===0||e==="en"?!1:(location.replace(ne(location.href,e)),!0)}function Qe(t,e){let n=document.getElementById(t);if(!(n instanceof e))throw new Error(`the page has no #${t}`);return n}var S=t=>Qe(t,HTMLElement),Q=(t,e,...n)=>b(t,{class:e},...n.map(s=>typeof s=="n\
umber"?String(s):s)),Fe=(t,e)=>b("a",{href:ne(t)},e);function J(t,e){let n=Q("button","",y("notice.dismiss")),s=Object.assign(Q("p","notice",Q("span","",t),n),{id:"notice",role:"alert"});return n.addEventListener(
"click",()=>{s.remove(),e?.()}),document.getElementById("notice")?.remove(),document.querySelector("main")?.prepend(s),s}var Ps="#challenge=";function Fs(t,{id:e,rules:n}){let s=()=>import("./challenge-part.js");async function o(){if(location.hash===""||!Ps.startsWith(location.hash.slice(0,Ps.length)))return;let{moves:a,
refusal:i}=await s().then(({readChallenge:c})=>c(location.href,n),()=>({moves:void 0,refusal:y("challenge.not_loaded")}));t.challenge=a??null,i&&J(i)}o(),addEventListener("hashchange",o);let r="";F(async()=>{
let{won:a,history:i=[]}=t.game??{};if(!a||r===(r=String(i)))return;let{origin:c}=new URL(S("win").dataset.link??""),l=await s().then(({challengeLink:d})=>d(c,e,n,t.hasAttribute("scoring"),i)).catch(console.
warn);S("challenge-link").textContent=l??"",S("challenge").hidden=!l,S("copy-challenge").toggleAttribute("disabled",!l)})}var Vr=9e4,jt,Bs=0;async function Hs(t){if(jt)return jt;let e=`/v1/coach.js${Bs++>0?`?try=${Bs}`:""}`,{Coach:n}=await import(e);return jt=await n.load({preload:[t],signal:AbortSignal.timeout(Vr)}),Nt(t==="cards"?"solver\
s":t),jt}var Ws=`${te}found`,zr={tries:2e3,state_budget:5e4},Yr=6e4,Us=()=>M(Ws)===location.pathname+location.search;async function qs({game:t,variant:e,rules:n,house_rules:s,query:o}){let r=new AbortController;
J(y("find.searching"),()=>r.abort()).scrollIntoView({block:"nearest"});let a=await Hs("cards").catch(()=>{}),i=setTimeout(()=>r.abort("late"),Yr),c=await a?.winnable(n??t,e,{...zr,house_rules:s,signal:r.
signal}).catch(()=>null);if(clearTimeout(i),r.signal.aborted&&r.signal.reason!=="late")return;if(!c)return void J(y(a?"find.none":"find.no_coach"));let l=ne(`/deals/${t}/${e}/${c}${o}`);D(Ws,l),location.
assign(l)}function w(t,e,n){if(!t)throw new Error(e,{cause:n})}function H(t){return typeof t=="string"?JSON.stringify(t.slice(0,40)):Object(t)!==t?String(t):Array.isArray(t)?`a list of ${t.length}`:`a value of \
type ${Object.prototype.toString.call(t).slice(8,-1)}`}var Gs=t=>`"${t}" (U+${Number(t.codePointAt(0)).toString(16).toUpperCase().padStart(4,"0")})`;function v(t,e,n,s,o){if(!t)throw new Error(`${e} m\
ust be ${n}, not ${H(s)}`,{cause:o})}function Be(t,e){v(typeof e=="string",t,"a string",e)}function $e(t,e){v(Array.isArray(e),t,"a list of strings",e);let n=e.findIndex(s=>typeof s!="string");n>=0&&Be(
`${t}[${n}]`,e[n])}function W(t,e,n,s){Number.isInteger(e)&&Number(e)>=n&&Number(e)<=s||v(!1,t,`a whole number from ${n} to ${s}`,e)}function j(t,e){v(Object.prototype.toString.call(e)==="[object Obje\
ct]",t,"an object",e)}function Ae(t,e,n){j(t,e);for(let s of Object.keys(e))w(n.includes(s),`${t} has no ${H(s)}: use ${n.join(", ")}`)}function Ks(t){try{return JSON.parse(t)}catch(e){throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote",{cause:e})}}var R=t=>Array.from({length:t},(e,n)=>n),U=t=>t.reduce((e,n)=>e+n,0);var Js=new TextEncoder,Vs=4294967295,zs=/[\p{White_Space}\u2010-\u2015\u2212-]+/gu;var Zr=[1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225],Qr=[1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,
607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,
3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,
430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298],ie=(t,e)=>t>>>e|t<<32-e;function Ys(t){
let e=new Uint8Array(Math.ceil((t.length+9)/64)*64),n=new DataView(e.buffer);e.set(t),e[t.length]=128,n.setBigUint64(e.length-8,BigInt(t.length*8));let s=Zr,o=new Int32Array(64);for(let r=0;r<e.length;r+=
64){let[a,i,c,l,d,f,h,u]=s;for(let p=0;p<64;p++){if(p<16)o[p]=n.getInt32(r+4*p);else{let[O,L]=[o[p-15],o[p-2]];o[p]=o[p-16]+(ie(O,7)^ie(O,18)^O>>>3)+o[p-7]+(ie(L,17)^ie(L,19)^L>>>10)}let x=u+(ie(d,6)^
ie(d,11)^ie(d,25))+(d&f^~d&h)+Qr[p]+o[p],k=(ie(a,2)^ie(a,13)^ie(a,22))+(a&i^a&c^i&c);[u,h,f,d,l,c,i,a]=[h,f,d,l+x|0,c,i,a,x+k|0]}s=[a,i,c,l,d,f,h,u].map((p,x)=>s[x]+p>>>0)}return s}var Xr=/^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu,ea=/^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;function ta(t){let e=t.split(
/\s/).flatMap(s=>s.includes("/")?[]:s.split(/[^\p{L}\p{N}]/u)),n=new Set(e.filter(s=>/^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(s)).map(s=>s.toUpperCase()));return n.size===1?[...n][0]:void 0}function na(t){
Be("code",t);let e=t.replace(/[\p{Cf}\p{DI}]/gu,"").replace(Xr,"").replace(ea,""),s=(e.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1]??ta(e)??e).replace(zs,""),o=s.match(/[^0-9A-TV-Za-tv-z]/u);
o&&w(!1,`no code has the symbol ${Gs(o[0])}: use the digits and the letters other than U`,"symbol");let r=/^\d+$/.test(s)?"a plain number is not a code":`that has ${s.length} symbols`;w(s.length===13,
`${r}: a code is 13 symbols of Base32, as in 0049875TJ66MY`,"length");let a=s.toUpperCase().replace(/[IL]/g,"1").replaceAll("O","0");return w(a<"8","that is out of range: codes run from 0000000000000 \
to 7ZZZZZZZZZZZZ","range"),a}function Zs(t){let e=`fairdeal/1:${na(t)}:`,n=[],s=0;return()=>(n.length===0&&n.push(...Ys(Js.encode(e+s++))),Number(n.shift()))}function Qs(t,e){v(typeof t=="function","next","a function that gives w\
ords",t),W("n",e,1,2**32);for(let n=[];;){let s=t();if(W("each word from next",s,0,Vs),s<2**32-2**32%e)return{value:s%e,word:s,rejected:n};n.push(s)}}var An=[JSON.parse(document.getElementById("table")?.dataset.setup??"").file].filter(Boolean);var Rt=["other-colour","same-colour","same-suit","any-suit","none"],Tn=["card","run","suit-run","any"],gt=["any","king","none"],no=`family summary daily page sitemap
  title pile_rows goal decks suits piles slots face_down kings_to_bottom free_cells cells_filled reserve reserve_stacked reserve_fills_spaces
  foundation_start waste_start stock draw max_passes deal_over_spaces build up_or_down wrap move space foundation_returns score vegas`.split(/\s+/),sa="start floor move draw recycle free_recycles wast\
e_to_pile to_foundation from_foundation turn_up run cleared streak peak win stock_left".split(" "),q=(t,e)=>(n,s)=>(W(n,s,t,e),s),G=(t,e)=>(v(typeof e=="boolean",t,"true or false",e),e),ce=t=>(e,n)=>{
let s=String(n).trim().toLowerCase().replace(/[_ ]/g,"-").replace("color","colour");return v(typeof n=="string"&&t.includes(s),e,`one of ${t.join(", ")}`,n),s},En=(t,e)=>(n,s)=>(typeof s=="string"?ce(
[t]):e)(n,s),Xs=(t,e)=>(v(typeof e=="string"&&/^\P{Cc}{0,80}$/u.test(e),t,"one line of at most 80 characters",e),e),eo=(t,e)=>(v(typeof e=="string"&&/^[a-z\d][a-z\d-]{0,39}$/.test(e),t,"up to 40 small\
 letters, digits and hyphens",e),e);function so(t,e){return v(Array.isArray(e)&&e.length>=1&&e.length<=20,t,"a list of 1 to 20 numbers, one for each pile",e),e.map((n,s)=>q(0,52)(`${t}[${s}]`,n))}function oa(t,e){
let n=(Array.isArray(e?.[0])?e:[e]).map(o=>so(t,o));v(n.every(({length:o})=>o===n[0].length),t,"lists of one length",e);let s=n.flatMap(o=>R(Math.max(...o)).flatMap(r=>R(o.length).filter(a=>r<o[a])));
return w(new Set(s).size===n[0].length,`${t} has a pile with no card: deal at least one to each`),s}function ra(t,e){let n=o=>typeof o=="string"&&/^(?=.*#)(?!.*##)[# .]{1,48}[ .]*$/.test(o);v(Array.isArray(
e)&&e.length>0&&e.every(n),t,"a list of rows of at most 48 characters, with # for each card and a space between two",e);let s=e.flatMap((o,r)=>[...o].flatMap((a,i)=>a==="#"?{row:r,column:i}:[]));return w(
s.length<=64,`${t} has ${s.length} cards: draw at most 64`),s.map(o=>({...o,covers:R(s.length).filter(r=>s[r].row===o.row+1&&Math.abs(s[r].column-o.column)<=1)}))}function oo(t){Ae("file",t,["game","v\
ariants",...no]),w(JSON.stringify(t).length<=65536,"the game file has more than 64 KiB"),eo("file.game",t.game);let e=t.variants??{default:{}};j("file.variants",e);let n=Object.keys(e);return v(n.length>=
1&&n.length<=32,"file.variants","an object of 1 to 32 variants",e),Object.fromEntries(n.map(s=>[eo("a name in file.variants",s),aa(t,s,e[s])]))}function aa(t,e,n){let s=`file.variants.${e}`;Ae(s,n,no);
function o(N,P,ze,Ye=!0,C=""){let[pe,Ms]=(n[N]??null)===null?[`file.${N}`,t[N]??null]:[`${s}.${N}`,n[N]];return Ms===null?ze:(w(Ye,`${pe} needs ${C}: leave it out`),P(pe,Ms))}let r=o("goal",ce(["found\
ations","runs","waste","pairs"]),"foundations"),a=(...N)=>[N.includes(r),`the goal ${N.join(" or ")}`],[i,c,l]=[a("foundations","runs"),a("foundations","runs","waste"),a("foundations")],[d]=i,f=o("sto\
ck",q(0,104),0),h=o("draw",En("piles",q(1,13)),Math.min(f,1),f&&d,`a stock, and ${i[1]}`),u=r==="waste"||f>0&&h!=="piles",p=u&&r!=="waste",x=o("max_passes",En("unlimited",q(1,99)),Math.min(f,1),p,"a w\
aste that can be turned back"),k=o("free_cells",q(0,8),0,...c),O=o("reserve",q(0,52),0),L=o("reserve_stacked",G,!1,O,"a reserve"),X=o("slots",ra,[],...a("waste","pairs")),oe=[X.length===0,"a game with\
 no slots"],_e=o("piles",oa,[],...oe);w(_e.length+X.length>0,"file.piles is missing: list the cards of each pile");let E=R(new Set(_e).size).map(N=>_e.filter(P=>P===N).length),Z=o("face_down",En("cove\
red",so),E.map(()=>0)),re=Z==="covered"?E.map(N=>N-1):Z;v(re.length===E.length&&re.every((N,P)=>N<E[P]),"file.face_down","covered, or a number for each pile that leaves a card face up",Z);let mt=Xs("f\
ile.title",t.title??"")||t.game,Ct={game:t.game,variant:e,goal:r,builds:d,stock:f,draw:h,has_waste:u,recycles:p,free_cells:k,reserve:O,reserve_stacked:L,slots:X,order:_e,piles:E,face_down:re,title:Xs(
`${s}.title`,n.title??"")||(e==="default"?mt:`${mt}, ${e}`),decks:o("decks",q(1,2),1),suits:o("suits",(N,P)=>(v([1,2,4].includes(P),N,"1, 2 or 4",P),P),4,...a("runs")),build:o("build",ce(Rt),d?Rt[0]:"\
none",...i),move:o("move",ce(Tn),"card",...i),space:o("space",ce(gt),d?"any":"none",...i),up_or_down:o("up_or_down",G,!1,...i),wrap:o("wrap",G,!1,...c),foundation_returns:o("foundation_returns",G,!1,...l),
max_passes:x==="unlimited"?1/0:x,deal_over_spaces:o("deal_over_spaces",G,h==="piles",h==="piles","the draw piles"),reserve_fills_spaces:o("reserve_fills_spaces",G,!1,L&&d,`a stacked reserve, and ${i[1]}`),
cells_filled:o("cells_filled",q(0,k),0,k,"free_cells"),slots_face_down:Z==="covered",kings_to_bottom:o("kings_to_bottom",G,!1,...oe),pile_rows:o("pile_rows",q(1,3),1,...oe),foundation_start:o("foundat\
ion_start",ce(["empty","aces","dealt"]),"empty",...l),waste_start:o("waste_start",ia,r==="waste"?"dealt":"",...a("waste")),vegas:o("vegas",G,!1,l[0]&&u,"foundations and a waste"),score:o("score",()=>({
...to("file.score",t.score),...to(`${s}.score`,n.score)}),null)};return ca(Ct,t.variants?s:"file"),Ct}function ia(t,e){return v(typeof e=="string"&&/^(dealt|(10|[A2-9TJQK])[CDHS])$/i.test(e),t,"dealt,\
 or a card such as AS",e),e.length>3?"dealt":e.toUpperCase().replace("10","T")}function to(t,e){return Ae(t,e??{},sa),Object.fromEntries(Object.entries(e??{}).flatMap(([n,s])=>s===null?[]:[[n,q(-1e4,1e4)(
`${t}.${n}`,s)]]))}function ca({order:t,slots:e,cells_filled:n,reserve:s,foundation_start:o,waste_start:r,stock:a,decks:i},c){let l={empty:0,aces:4*i,dealt:1}[o],d=Object.entries({piles:t.length,slots:e.
length,cells_filled:n,reserve:s,foundation_start:l,waste_start:r?1:0,stock:a}),f=U(d.map(([,u])=>u)),h=d.filter(([,u])=>u>0).map(u=>u.join(" "));w(f===52*i,`the cards of ${c} add up to ${f} (${h.join(
", ")}), but the deck has ${52*i}`)}var ro=new WeakMap;function Xe(t,e){let n=typeof t=="object"&&t!==null,s=n?t:An.find(r=>r.game===t);w(s,`there is no game ${H(t)}: give a game file, or one of ${An.map(r=>r.game).join(", ")}`);let o=ro.
get(s)??oo(s);return n||ro.set(s,o),w(Object.hasOwn(o,e),`${s.game} has no variant ${H(e)}: use one of ${Object.keys(o).join(", ")}`),o[e]}var ao=new WeakMap;function g(t){let e=ao.get(t.house_rules);
if(!e){let n=Xe(t.rules??t.game,t.variant);ao.set(t.house_rules,e={...n,...t.house_rules,base_rank:t.base_rank,standard:n})}return e}var we="A23456789TJQK",K="CDHS",la=Uint8Array.from({length:128},(t,e)=>we.indexOf(String.fromCharCode(e))+1),$=t=>la[t.charCodeAt(0)],He=t=>t==="D"||t==="H",le=(t,e,n="A")=>[...(we+we).slice($(n)-1).slice(
0,e)].map(s=>s+t),se=(t,e)=>($(t)+13-$(e))%13+1,Cn=(t,e,n)=>$(e)+1===$(n)||t.wrap&&e[0]==="K"&&n[0]==="A",wt=(t,e,n)=>Cn(t,e,n)||Cn(t,n,e),In=(t,e,n)=>(t.up_or_down?wt:Cn)(t,e,n),da=({foundation_start:t,
base_rank:e="A"},n,s)=>t==="dealt"&&Math.abs(se(n,e)-se(s,e))===12,et=(t,e,n)=>In(t,e,n)&&Ln(t,e,n)&&!da(t,e,n);function Ln({build:t},e,n){return t==="none"?!1:t==="any-suit"||(t==="same-suit"?e[1]===
n[1]:He(e[1])===He(n[1])==(t==="same-colour"))}var Ee=(t,e,n)=>t.move==="any"||et(t,e,n)&&(t.move!=="suit-run"||e[1]===n[1]),de=(t,e,n)=>n?et(t,e,n):t.space==="any"||t.space==="king"&&e[0]==="K",tt=(t,e,n)=>e.
findIndex((s,o)=>o>0&&!n(t,s,e[o-1]));function be({foundations:t,base_rank:e},n){let s=se(n,e)-1;return t.findIndex(o=>o.length===s&&(s===0||o[0][1]===n[1]))}var Pt=({decks:t,suits:e})=>R(4*t).flatMap(n=>le(K[4-e+n%e],13));function io(t,e,n){let s=Pt(Xe(t,e)),o=Zs(n),r=R(s.length).slice(1).reverse().map(a=>{let{value:i,word:c,rejected:l}=Qs(o,a+1);return[s[a],
s[i]]=[s[i],s[a]],{index:a,rejected:l,word:c,swap_with:i}});return{deck:s,swaps:r}}function ha(t,e){let n=p=>e.splice(e.indexOf(p),1)[0],s=t.foundation_start==="aces"?Pt(t).filter(p=>p[0]==="A").map(n):
[],o=t.waste_start.length===2?[n(t.waste_start)]:[],[r,a,i,c,l,d]=[t.order.length,t.slots.length,t.cells_filled,t.reserve,+(t.foundation_start==="dealt"),+(t.waste_start==="dealt")].map(p=>e.splice(0,
p)),f=t.face_down.map((p,x)=>{let k=r.filter((O,L)=>t.order[L]===x);return{cards:t.kings_to_bottom?k.sort((O,L)=>+(L[0]==="K")-+(O[0]==="K")):k,face_down:p}}),[h,u]=[[...s,...l],[...o,...d]];return{...a.
length>0?{slots:a}:{tableau:f},...i.length>0&&{cells:R(t.free_cells).map(p=>i[p]??null)},...c.length>0&&{reserve:c},...h.length>0&&{foundations:h},...(u.length>0||a.length>0&&t.has_waste)&&{waste:u},stock:e}}
var bt=(t,e,n)=>ha(Xe(t,e),io(t,e,n).deck);function Nn(t){w(Number.isInteger(t)&&t>=1&&t<2**33,"a Microsoft deal's number runs from 1 to 8589934591");let e=[...we].flatMap(o=>[..."CDHS"].map(r=>o+r)),
n=t>>>0,s=R(52).map(o=>{n=Math.imul(n,214013)+2531011>>>0;let r=n>>>16,a=(t<2**31?r&32767:t<2**32?r|32768:r+1)%(52-o),i=e[a];return e[a]=e[51-o],i});return{tableau:R(8).map(o=>({cards:s.filter((r,a)=>a%
8===o),face_down:0})),stock:[]}}function he(t){Be("move",t);let e=t.toLowerCase();if(e==="draw")return e;let n=e.match(/^([tcpr][1-9]\d?|[ws]|f[cdhs])-([tcpr][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);return w(n,`"${t.slice(0,20)}" is not a\
 move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w`),{from:n[1],to:n[2],count:Number(n[3]??1)}}var yt=(t,e,n=1)=>n>1?`${t}-${e}x${n}`:`${t}-${e}`,nt=t=>t===
"draw"?t:yt(t.from,t.to,t.count),I=t=>Number(t.slice(1))-1;var st=t=>({tableau:t.tableau.map(({cards:e,face_down:n})=>({cards:[...e],face_down:n})),slots:[...t.slots],waste:[...t.waste],stock:[...t.stock],cells:[...t.cells],reserve:[...t.reserve],foundations:t.
foundations.map(e=>[...e]),base_rank:t.base_rank,runs:[...t.runs],lastHome:t.lastHome,passes:t.passes}),ot=t=>Object.assign(st(t),{game:t.game,variant:t.variant,house_rules:t.house_rules,rules:t.rules});
function We(t,e){if(e==="w")return t.waste.at(-1);if(e==="s")return t.stock[0];let n=I(e);return e[0]==="t"?t.tableau[n]?.cards.at(-1):e[0]==="r"?g(t).reserve_stacked?n===0?t.reserve.at(-1):null:t.reserve[n]:
(e[0]==="c"?t.cells:t.slots)[n]}var ye=(t,e)=>g(t).slots[e].covers.find(n=>t.slots[n]),Te=t=>U(t.foundations.map(e=>e.length)),Ue=t=>U(t.tableau.map(e=>e.cards.length))+[...t.slots,...t.cells,...t.reserve].
filter(Boolean).length,rt=t=>U(t.tableau.map(e=>e.face_down)),V=t=>t.tableau.every(e=>e.cards.length===0)&&Ue(t)===0&&(!g(t).builds||t.stock.length+t.waste.length===0),xt=({cards:t,face_down:e},n=t.length)=>n-
e>=13&&t.slice(n-13,n).every((s,o)=>s==="KQJT98765432A"[o]+t[n-1][1]);function Ft(t){let{slots_face_down:e,reserve_stacked:n,goal:s}=g(t),o=t.tableau.map(({cards:r,face_down:a})=>[r,0,a]);return e&&t.
slots.forEach((r,a)=>ye(t,a)===void 0||o.push([t.slots,a,a+1])),n&&o.push([t.reserve,0,t.reserve.length-1]),t.passes===1&&o.push([t.stock,s==="pairs"?1:0,t.stock.length]),o.filter(([,r,a])=>r<a)}function co(t,e){let n=g(t);if(n.goal!=="foundations"||n.reserve_stacked||n.free_cells>0||rt(t)===0||t.passes===1&&t.stock.length>0)return!1;let s=new Set(t.tableau.map(({cards:c})=>c.at(-1))),o=new Set(
t.foundations.flat()),r=new Set([...t.tableau.map(({cards:c})=>c.at(-1)),...t.reserve,...e].filter(c=>typeof c=="string")),a=c=>[...s].some(l=>de(n,c,l));function i(c){let l=se(c,t.base_rank);return l===
1||[...o].some(d=>d[1]===c[1]&&se(d,t.base_rank)===l-1)}for(let c=0;c<(c=s.size+o.size+r.size);){for(let l of r)a(l)&&s.add(l),i(l)&&o.add(l);if(e.some(l=>a(l)||i(l)))for(let l of[...t.waste,...t.stock])
r.add(l);for(let l of n.foundation_returns?t.foundations:[])for(let d=l.length-1;d>=0&&a(l[d]);d--)s.add(l[d]);for(let{cards:l,face_down:d}of t.tableau)for(let f=l.length-1,h=!0,u=!0;f>=d;f--){let p=l[f];
if(h)for(let x of[s,r])x.add(p);if(h=h&&i(p)||u&&a(p),h&&f===d&&f>0)return!1;h&&f===0&&s.add(void 0),u=h||u&&f>0&&Ee(n,p,l[f-1])}}return!0}var _=(t,e={})=>({code:`illegal.${t}`,args:e});function vt(t,e){if(V(t))return _("won");if(e==="draw")return kt(t);let{from:n,to:s,count:o}=e;return o>1&&n[0]+s[0]!=="tt"?_("group_not_between_piles"):
n===s?_("same_place"):fa(t,n[0],s[0])?n[0]==="f"?ma(t,n,s):ho(t,n,o)??jn(t,Bt(t,n,o),s,o):_("no_such_move",{game:g(t).title,from:n[0],to:s[0]})}function fa(t,e,n){let{goal:s,piles:o,slots:r,standard:a,
reserve:i,has_waste:c,stock:l}=g(t),d={t:o.length,p:r.length,c:a.free_cells,r:i,w:c,s:s==="pairs"&&l,f:s==="foundations"},f=s==="pairs"?"tprws":s==="waste"?e==="w"?"":"wc":e==="f"?"t":"tcf";return!!(d[e]&&
(f.includes(n)&&d[n]||s==="pairs"&&n==="f"))}function kt(t){let e=g(t);if(e.stock===0)return _("no_stock");if(t.stock.length>0){let n=e.draw==="piles"&&!e.deal_over_spaces?t.tableau.findIndex(s=>s.cards.
length===0):-1;return n<0?void 0:_("deal_over_space",{pile:n+1})}return e.recycles?t.waste.length===0?_("empty_stock_and_waste"):t.passes<e.max_passes?void 0:_("last_pass",{count:e.max_passes}):e.has_waste?
_("only_one_pass",{game:e.title}):_("empty_stock")}function lo(t,e){let n={t:["pile",t.tableau],c:["cell",t.cells],p:["slot",t.slots]},[s,o]=n[e[0]]??[];return s&&o&&I(e)>=o.length?_(`no_such_${s}`,{[s]:I(
e)+1,count:o.length}):void 0}var ua={t:["empty_pile","pile"],c:["empty_cell","cell"],p:["empty_slot","slot"],r:["empty_reserve","place"],w:["empty_waste"],s:["empty_stock"]};function ho(t,e,n){let[s,o]=[
g(t),I(e)];if(!We(t,e)){let[d,f]=ua[e[0]];return lo(t,e)??_(d,f?{[f]:o+1}:{})}let r=e[0]==="p"?ye(t,o):void 0;if(r!==void 0)return _("covered_slot",{slot:o+1,cover:r+1});if(n===1)return;let{cards:a,face_down:i}=t.
tableau[o];if(a.length-i<n)return _("too_few_face_up",{count:n,pile:o+1,face_up:a.length-i});let c=a.slice(-n),l=tt(s,c,Ee);if(!(l<0))return s.move==="suit-run"?_("not_a_suit_run",{count:n,pile:o+1}):
_("not_a_run",{lower:c[l-1],upper:c[l],build:s.build})}var Bt=(t,e,n)=>n>1?t.tableau[I(e)].cards.at(-n):We(t,e);function jn(t,e,n,s){let o=g(t);if(o.goal==="pairs")return pa(t,e,n);if(n==="f")return be(
t,e)<0?_("foundation_not_ready",{card:e,needs:we.at($(e)-2)+e[1]}):void 0;let r=We(t,n)??void 0;if(n==="w")return wt(o,e,String(r))?void 0:_("not_one_apart",{card:e,onto:String(r)});let a=lo(t,n);if(a||
n[0]==="c")return a??(r?_("full_cell",{cell:I(n)+1,card:r}):void 0);if(de(o,e,r)){let i=Rn(t,I(n));return s>i?_("too_little_room",{count:s,most:i}):void 0}return r?o.build==="none"?_("no_building",{card:e,
onto:r}):In(o,e,r)?_(Ln(o,e,r)?"spans_base":`not_${o.build.replace("-","_")}`,{card:e,onto:r}):_(o.up_or_down?"not_one_apart":"not_one_lower",{card:e,onto:r}):_(o.space==="king"?"space_needs_king":"sp\
ace_stays_empty",{card:e})}function pa(t,e,n){if(n==="f")return e[0]==="K"?void 0:_("needs_partner",{card:e});let s=We(t,n)??"",o=$(e)+$(s);return ho(t,n,1)??(o===13?void 0:_("wrong_sum",{card:e,partner:s,
sum:o}))}var fo=(t,e)=>t.foundations.filter(n=>n[0]?.[1]===e[1].toUpperCase()).sort((n,s)=>n.length-s.length),Ht=(t,e,n)=>fo(t,e).find(s=>!jn(t,s[s.length-1],n,1));function ma(t,e,n){let s=g(t);if(!s.
foundation_returns)return s.standard.foundation_returns?_("no_returns_by_house_rule"):_("no_returns",{game:s.title});let o=fo(t,e).at(-1)?.at(-1);return o?Ht(t,e,n)?void 0:jn(t,o,n,1):_("empty_foundat\
ion",{suit:e[1].toUpperCase()})}function Rn(t,e){let{move:n,space:s}=g(t);if(n!=="card")return 1/0;let o=s==="any"?t.tableau.filter((r,a)=>a!==e&&r.cards.length===0).length:0;return(1+t.cells.filter(r=>!r).
length)*2**o}function qe(t,e){let n=g(t);if(e==="draw")ga(t);else{let{from:s,to:o,count:r}=e,a=s[0]==="f"?(Ht(t,s,o)??[]).splice(-1):Dn(t,s,r);n.goal==="pairs"?o==="f"||Dn(t,o,1):o==="f"?t.foundations[be(
t,a[0])].push(t.lastHome=a[0]):o[0]==="c"?t.cells[I(o)]=a[0]:(o==="w"?t.waste:t.tableau[I(o)].cards).push(...a)}for(let s of t.tableau){for(;n.goal==="runs"&&xt(s);)t.runs.push(uo(s,13)[0]);n.reserve_fills_spaces&&
s.cards.length===0&&t.reserve.length>0&&s.cards.push(...Dn(t,"r1",1))}}function ga(t){let{draw:e}=g(t);if(t.stock.length===0)[t.stock,t.waste,t.passes]=[t.waste,[],t.passes+1];else if(e==="piles")for(let n of t.
tableau)n.cards.push(...t.stock.splice(0,1));else t.waste.push(...t.stock.splice(0,e))}function uo(t,e){let n=t.cards.splice(-e);return t.face_down>0&&t.face_down===t.cards.length&&t.face_down--,n}function Dn(t,e,n){
if(e[0]==="t")return uo(t.tableau[I(e)],n);let s=Bt(t,e,1);return e==="w"?t.waste.pop():e==="s"?t.stock.shift():e[0]==="r"&&g(t).reserve_stacked?t.reserve.pop():(e[0]==="r"?t.reserve:e[0]==="c"?t.cells:
t.slots)[I(e)]=null,[s]}function Wt(t){if(V(t))return[];let e=g(t).goal==="pairs"?ba(t):wa(t);return kt(t)||e.push("draw"),e}function Ut(t){let{goal:e,reserve_stacked:n}=g(t),s=[],o=(r,a)=>a&&s.push({from:r,card:a});return t.
tableau.forEach(({cards:r},a)=>o(`t${a+1}`,r.at(-1))),t.slots.forEach((r,a)=>r&&ye(t,a)===void 0&&o(`p${a+1}`,r)),t.cells.forEach((r,a)=>o(`c${a+1}`,r)),(n?t.reserve.slice(-1):t.reserve).forEach((r,a)=>o(
`r${a+1}`,r)),e==="pairs"&&o("s",t.stock[0]),e!=="waste"&&o("w",t.waste.at(-1)),s}function Pn(t,e,n,s,o,r){let a=g(e);for(let i=0;i<e.tableau.length;i++){let{cards:c}=e.tableau[i];i!==r&&de(a,s,c[c.length-
1])&&o<=Rn(e,i)&&t.push({from:n,to:`t${i+1}`,count:o})}}function po(t,e,n,s){let o=g(e);return o.goal==="foundations"&&be(e,s)>=0&&t.push({from:n,to:"f",count:1}),o.goal==="waste"&&wt(o,s,e.waste[e.waste.
length-1])&&t.push({from:n,to:"w",count:1}),n[0]!=="t"&&Pn(t,e,n,s,1),e.cells.forEach((r,a)=>r||t.push({from:n,to:`c${a+1}`,count:1})),t}var mo=t=>t.waste.length>0?po([],t,"w",t.waste[t.waste.length-1]):
[];function wa(t){let e=g(t),n=[];for(let{from:o,card:r}of Ut(t))po(n,t,o,r);t.tableau.forEach(({cards:o,face_down:r},a)=>{for(let i=o.length-1;i>=r&&(Pn(n,t,`t${a+1}`,o[i],o.length-i,a),!(i===0||!Ee(
e,o[i],o[i-1])));i--);});let s=[];for(let o of e.foundation_returns?t.foundations.map(r=>r.at(-1)):[])o&&Pn(s,t,`f${o[1].toLowerCase()}`,o,1);return n.concat(e.decks>1?[...new Map(s.map(o=>[nt(o),o])).
values()]:s)}function ba(t){return Ut(t).flatMap(({from:e,card:n},s,o)=>(n[0]==="K"?["f"]:o.slice(s+1).filter(a=>$(n)+$(a.card)===13).map(a=>a.from)).map(a=>({from:e,to:a,count:1})))}var go=t=>U(Ft(t).map(([,e,n])=>n-e));function wo(t){let{draw:e,max_passes:n}=g(t),s=t.waste.join("")+(e===1&&n===1/0?"":"|")+t.stock.join("");return`${t.tableau.map(({cards:o,face_down:r})=>r+o.join(
"")).sort()}|${[...t.cells].sort()}|${t.slots}|${t.reserve}|${s}`}function bo(t,e){let n=ot(t);return qe(n,e),n}function*ya(t){let{builds:e,has_waste:n}=g(t),s=e&&n&&(t.passes>1||t.stock.length===0);for(let o of Wt(
t))(o!=="draw"||!s)&&(yield bo(t,o));if(s)for(let o of yo(t))for(let r of mo(o))yield bo(o,r)}function*yo(t){let e=ot(t);for(let n=new Set([t.waste.length]);g(t).has_waste&&!kt(e);n.add(e.waste.length)){
if(qe(e,"draw"),n.has(e.waste.length))return;yield e}}function*xo(t){if(V(t))return!1;if(co(t,[t.waste.slice(-1),...Array.from(yo(t),({waste:r})=>r.slice(-1))].flat()))return!0;let[e,n]=[go(t),g(t).max_passes<
1/0],s=new Map([[wo(t),t.passes]]),o=[[t]];for(let r;r=o.findLast(a=>a?.length>0)?.pop();yield)for(let a of ya(r)){if(V(a)||go(a)<e)return!1;let[i,c]=[wo(a),n?a.passes:0];(s.get(i)??1/0)<=c||(s.set(i,
c),(o[Te(a)]??=[]).push(a))}return!0}function Fn(t,e){let n=(f,h={})=>({code:`move.${f}`,args:h}),{draw:s,goal:o}=g(t);if(e==="draw")return n(s==="piles"?"deal":t.stock.length>0?"draw":"recycle");let{from:r,to:a,count:i}=e,c=r[0]==="f"?String(
Ht(t,r,a)?.at(-1)):Bt(t,r,i);if(a==="f")return n(o==="pairs"?"alone":"to_foundation",{card:c});let l=We(t,a);if(o==="pairs")return n("pair",{card:c,partner:String(l)});if(a[0]==="c")return n("to_cell",
{card:c});let d=r[0]==="f"?"return_":i>1?"group_":"";return n(d+(l?"onto":"to_space"),{card:c,...l&&{onto:l},...i>1&&{count:i-1}})}function vo(t){let{goal:e,builds:n,draw:s,max_passes:o}=t,[r,a]=[t.build!==
"none",t.stock>0&&s!=="piles"];return[e==="runs"?[!0,"goal.runs",4*t.decks]:[!0,`goal.${e}${t.foundation_start==="dealt"?"_from_base":""}`],[n,`build.${t.build}`],[r&&t.up_or_down,"up_or_down"],[e==="\
waste"||r&&t.wrap,t.wrap?"wrap":"no_wrap"],[r,`move.${t.move}`],[n,`space.${t.space}`],[t.free_cells,"cells",t.free_cells],[t.reserve,t.reserve_stacked?"reserve.stacked":"reserve.open"],[t.reserve_fills_spaces,
"reserve.fills_spaces"],[s==="piles",t.deal_over_spaces?"deal":"deal.not_over_spaces"],[a,"draw",Number(s)],[a&&e!=="waste",n?"waste_in_play":"stock_in_play"],o===1/0?[a,"passes.unlimited"]:[a,"passes",
o],[e==="foundations",t.foundation_returns?"returns":"no_returns"]].filter(([c])=>c).map(([,c,l])=>({code:`rule.${c}`,args:{...l!==void 0&&{count:l}}}))}var xa={card:"the {rank:rank} of {suit:suit}","rank.A":"ace","rank.2":"2","rank.3":"3","rank.4":"4","rank.5":"5","rank.6":"6","rank.7":"7","rank.8":"8","rank.9":"9","rank.T":"10","rank.J":"jack","rank\
.Q":"queen","rank.K":"king","suit.C":"clubs","suit.D":"diamonds","suit.H":"hearts","suit.S":"spades","area.t":"a tableau pile","area.c":"a free cell","area.p":"a slot","area.r":"the reserve","area.w":"\
the waste","area.s":"the stock","area.f":"a foundation","illegal.won":"the game is already won","illegal.malformed":"the notation has no such move","illegal.group_not_between_piles":"several cards mov\
e together only between tableau piles","illegal.same_place":"a move needs two different places","illegal.no_such_move":"{game} has no move from {from:area} to {to:area}","illegal.no_stock":"this game \
has no stock to draw from","illegal.empty_stock":"the stock is empty","illegal.empty_waste":"the waste is empty","illegal.empty_stock_and_waste":"the stock and the waste are both empty","illegal.only_\
one_pass":"the stock is empty, and {game} has only one pass","illegal.last_pass":{one:"the stock is empty, and the rules allow only {count} pass through it",other:"the stock is empty, and the rules al\
low only {count} passes through it"},"illegal.deal_over_space":"the stock cannot deal while pile {pile} is empty: move a card there first","illegal.no_such_pile":"there is no pile {pile}: this game ha\
s {count}","illegal.no_such_cell":"there is no cell {cell}: this game has {count}","illegal.no_such_slot":"there is no slot {slot}: this game has {count}","illegal.empty_pile":"pile {pile} is empty","\
illegal.empty_cell":"cell {cell} is empty","illegal.empty_slot":"slot {slot} is empty","illegal.empty_reserve":"the reserve has no card at r{place}","illegal.empty_foundation":"no foundation holds {su\
it:suit}","illegal.covered_slot":"slot {slot} is still covered by the card in slot {cover}","illegal.full_cell":"cell {cell} already holds {card:card}","illegal.too_few_face_up":"{count} cards cannot \
move from pile {pile}, which has only {face_up} face up","illegal.not_a_run":"{lower:card} and {upper:card} cannot move together: {build:run}","illegal.not_a_suit_run":"the top {count} cards of pile {\
pile} cannot move together: a run goes down in one suit","illegal.too_little_room":"{count} cards cannot move together: the empty cells and piles can carry only {most}","illegal.no_building":"{card:ca\
rd} cannot go on {onto:card}: nothing is built on the piles","illegal.not_one_lower":"{card:card} cannot go on {onto:card}: piles build down, one rank at a time","illegal.not_one_apart":"{card:card} c\
annot go on {onto:card}: it must be one rank above or below","illegal.not_other_colour":"{card:card} cannot go on {onto:card}: colours must alternate","illegal.not_same_colour":"{card:card} cannot go \
on {onto:card}: it must be of the same colour","illegal.not_same_suit":"{card:card} cannot go on {onto:card}: it must be of the same suit","illegal.spans_base":"{card:card} cannot go on {onto:card}: o\
ne is of the foundations' first rank, and the other of their last","illegal.space_needs_king":"{card:card} cannot fill an empty pile: only a king can","illegal.space_stays_empty":"{card:card} cannot f\
ill an empty pile: no card can","illegal.foundation_not_ready":"{card:card} cannot go to a foundation until one shows {needs:card}","illegal.no_returns":"in {game} nothing comes back from the foundati\
ons","illegal.no_returns_by_house_rule":"under these house rules nothing comes back from the foundations","illegal.needs_partner":"{card:card} needs a partner: only a king goes alone","illegal.wrong_s\
um":"{card:card} and {partner:card} add up to {sum}, not 13","run.other-colour":"a run goes down in alternating colours","run.same-colour":"a run goes down in one colour","run.same-suit":"a run goes d\
own in one suit","run.any-suit":"a run goes down one rank at a time","run.none":"this game has no runs","move.draw":"a draw from the stock","move.deal":"a deal from the stock","move.recycle":"turning \
the waste back","move.onto":"{card:card} onto {onto:card}","move.to_space":"{card:card} to an empty pile","move.group_onto":{one:"{card:card} with the card on it onto {onto:card}",other:"{card:card} w\
ith the {count} cards on it onto {onto:card}"},"move.group_to_space":{one:"{card:card} with the card on it to an empty pile",other:"{card:card} with the {count} cards on it to an empty pile"},"move.re\
turn_onto":"{card:card} from its foundation onto {onto:card}","move.return_to_space":"{card:card} from its foundation to an empty pile","move.to_foundation":"{card:card} to its foundation","move.to_ce\
ll":"{card:card} to a free cell","move.pair":"{card:card} with {partner:card}","move.alone":"{card:card} by itself"},ko=xa;var va={"rule.goal.foundations":"To win, send every card to the foundations, by suit from the ace up to the king.","rule.goal.foundations_from_base":"To win, send every card to the foundations, by sui\
t. Each starts at the rank of the card that was dealt there, and goes up, with the ace after the king. The last rank does not go on the first, on the piles either.","rule.goal.runs":"A run from king t\
o ace in one suit leaves the table. To win, make all {count} of them.","rule.goal.waste":"Play an uncovered card onto the waste if it is one rank above or below the card there. To win, clear the table\
.","rule.goal.pairs":"Remove two uncovered cards that add up to 13, or a king alone. The ace counts 1, the jack 11 and the queen 12. To win, clear the table.","rule.build.other-colour":"On the piles, \
a card goes on one of the other colour that is one rank higher.","rule.build.same-colour":"On the piles, a card goes on one of its own colour that is one rank higher.","rule.build.same-suit":"On the p\
iles, a card goes on one of its own suit that is one rank higher.","rule.build.any-suit":"On the piles, a card goes on any that is one rank higher.","rule.build.none":"No card may go on another in the\
 piles.","rule.up_or_down":"The card beneath may also be one rank lower.","rule.wrap":"King and ace are one rank apart.","rule.no_wrap":"King and ace are not neighbours.","rule.move.card":"Cards move \
one at a time. A run may move as one if there is room to carry it card by card.","rule.move.run":"A run moves together, and so does any top part of it.","rule.move.suit-run":"Only a run in one suit mo\
ves together.","rule.move.any":"Any face-up card may move, with all that lies on it.","rule.space.any":"Any card may fill an empty pile.","rule.space.king":"Only a king may fill an empty pile.","rule.\
space.none":"An empty pile stays empty.","rule.cells":{one:"The free cell holds one card.",other:"Each of the {count} free cells holds one card."},"rule.reserve.open":"Every card of the reserve can be\
 played. Nothing goes back to it.","rule.reserve.stacked":"The top card of the reserve can be played. Nothing goes back to it.","rule.reserve.fills_spaces":"While it lasts, the reserve fills an empty \
pile by itself.","rule.draw":{one:"The stock turns one card at a time onto the waste.",other:"The stock turns {count} cards at a time onto the waste."},"rule.waste_in_play":"The top card of the waste \
can be played.","rule.stock_in_play":"The top cards of the stock and the waste can be used too.","rule.passes":{one:"You may go through the stock once.",other:"You may go through the stock {count} tim\
es."},"rule.passes.unlimited":"You may go through the stock as often as you like.","rule.deal":"The stock deals a card onto each pile, empty or not.","rule.deal.not_over_spaces":"The stock deals a car\
d onto each pile, but not while one is empty.","rule.returns":"A card may come back from a foundation.","rule.no_returns":"No card comes back from a foundation."},_o=va;function Ge(t,e={},n="en"){return Be("message.code",t?.code),j("message.args",t.args),j("catalogue",e),Oe(t,[e,ko,_o],Object.hasOwn(e,t.code)?n:"en")}function ka(t){let[e,n]=["building on the piles",()=>!1];return{max_passes:["stock",t.stock,q(1,99),s=>s>t.max_passes],foundation_returns:["foundations",t.goal==="foundations",G,Boolean],free_cells:["\
cells",t.free_cells,q(t.cells_filled,8),s=>s>t.free_cells],space:[e,t.builds,ce(gt),s=>gt.indexOf(s)<gt.indexOf(t.space)],draw:["waste to build from",t.builds&&t.has_waste,q(1,13),n],deal_over_spaces:[
"stock that deals onto the piles",t.draw==="piles",G,Boolean],wrap:["play by neighbouring ranks",t.goal!=="pairs",G,Boolean],build:[e,t.builds,ce(Rt),s=>s==="any-suit"||t.build==="none"||s==="same-col\
our"&&t.build==="same-suit"],up_or_down:[e,t.builds,G,Boolean],move:[e,t.builds,ce(Tn),s=>s==="any"||s==="run"&&t.move!=="any"],reserve_fills_spaces:["stacked reserve",t.reserve_stacked&&t.builds,G,n]}}
function Oo(t,e){let n=ka(t);return Ae("house_rules",e,Object.keys(n)),Object.fromEntries(Object.entries(n).flatMap(([s,[o,r,a]])=>{let i=s;if(e[i]===void 0)return[];w(r,`${s} is no rule of ${t.game},\
 which has no ${o}: leave it out`);let c=a(s,e[i]);return c===t[i]||i==="max_passes"&&!t.recycles?[]:[[s,c]]}))}function qt(t){let e=g(t),n=t.tableau.every(({cards:r,face_down:a},i)=>r.length===e.piles[i]&&a===e.face_down[i]),s=e.order.length+e.slots.length+e.cells_filled+e.reserve,o=t.passes<=1&&t.stock.length===
e.stock&&t.waste.length===(e.waste_start?1:0);return n&&o&&Ue(t)===s&&t.cells.every((r,a)=>!!r==a<e.cells_filled)}function Mo(t){let e=Pt(g(t)),n=[],s=t.runs.map(o=>le(o[1],13));for(let o of[...t.tableau.
map(r=>r.cards),t.slots,t.waste,t.stock,t.cells,t.reserve,...t.foundations,...s].flat()){if(!o)continue;let r=e.indexOf(o);r>=0?e.splice(r,1):n.push(o)}return{missing:e,doubled:n}}function So(t,e){let{
missing:n}=Mo({...t,runs:[]}),s=[...K].map(o=>n.filter(r=>r[1]===o).length);return R(e).map(()=>{let o=s.indexOf(Math.max(...s));return s[o]-=13,`K${K[o]}`})}function $o(t){let e=g(t);_a(t),Oa(t),w(t.
passes<=e.max_passes,`the layout is on pass ${t.passes}, but max_passes is ${e.max_passes}: allow more passes`);let n=e.draw!=="piles"||t.stock.length===0||(e.stock-t.stock.length)%e.piles.length===0;
w(n,`the layout's stock has ${t.stock.length} cards, but it deals them ${e.piles.length} at a time`),t.slots.forEach((r,a)=>w(r||ye(t,a)===void 0,`slot ${a+1} of the layout is empty, though a card sti\
ll covers it`));let s=e.draw!=="piles"&&e.piles.every((r,a)=>r===e.face_down[a]+1),o=e.move==="any"||e.wrap||e.up_or_down;for(let[r,a]of t.tableau.entries()){let i=`the layout's pile ${r+1}`;w(!s||tt(
e,a.cards.slice(a.face_down),et)<0,`the face-up cards of ${i} are no run: fix its cards or its face_down`);let c=e.goal==="runs"&&(o?xt(a):a.cards.some((l,d)=>xt(a,d+1)));w(!c,`${i} holds a finished r\
un, which leaves by itself: count it in runs_removed`),w(a.cards.length>0||!e.reserve_fills_spaces||t.reserve.length===0,`${i} is empty, but the reserve fills it by itself: move the reserve's top card\
 there`)}}function _a(t){let e=g(t),{piles:n,slots:s,stock:o,reserve:r,goal:a}=e,i=[["tableau piles",t.tableau.length,n.length,n.length],["slots",t.slots.length,s.length,s.length],["places in the rese\
rve",t.reserve.length,e.reserve_stacked?0:r,r],["cards in the stock",t.stock.length,0,o],["cards in the waste",t.waste.length,a==="waste"?1:0,a==="waste"?52*e.decks:o-t.stock.length],["cards on founda\
tions",Te(t),0,a==="foundations"?1/0:0],["cards face down in a pile",Math.max(0,...t.tableau.map(c=>c.face_down)),0,Math.max(0,...e.face_down)],["cards face down",rt(t),0,U(e.face_down)]];for(let[c,l,
d,f]of i)w(l>=d&&l<=f,`the layout has ${l} ${c}, but ${t.game} ${t.variant} has ${d===f?f:`${d} to ${f}`}`)}function Oa(t){let{missing:e,doubled:n}=Mo(t),s=a=>e.filter(i=>$(i)===a).length,o=g(t).goal===
"pairs"?e.filter(a=>a[0]!=="K"&&s($(a))>s(13-$(a))):e,r=[o.length>0&&`missing: ${o.join(" ")}`,n.length>0&&`too often: ${n.join(" ")}`].filter(Boolean);w(r.length===0,`the layout's cards are not the d\
eck of ${t.game} ${t.variant} (${r.join("; ")})`)}var Ao=104;function Gt(t,e,n=Ao){let s=e??[];return v(Array.isArray(s)&&s.length<=n,t,n>0?`a list of at most ${n}`:"left out in this game",e),[...s]}function Kt(t,e){return v(typeof e=="string"&&/^[A2-9TJQK][CDHS]$/.
test(e),t,"a card, written as TH",e),e}var _t=(t,e,n)=>Gt(t,e,n).map((s,o)=>Kt(`${t}[${o}]`,s)),Bn=(t,e,n)=>Gt(t,e,n).map((s,o)=>s===null?null:Kt(`${t}[${o}]`,s));function Ma(t,e){let n=`layout.tablea\
u[${e}]`;j(n,t);let[s,o]=[_t(`${n}.cards`,t.cards),t.face_down??0];return W(`${n}.face_down`,o,0,Math.max(s.length-1,0)),{cards:s,face_down:o}}function Sa(t,{decks:e,foundation_start:n},s){let r=Gt("l\
ayout.foundations",s.foundations,4*e).map(c=>Array.isArray(c)?c.at(-1):c).map((c,l)=>c===void 0?c:Kt(`layout.foundations[${l}]`,c)),a=n==="dealt"&&r.length===1&&Ue(t)+t.stock.length+t.waste.length===52*
e-1,i=s.base_rank??(n!=="dealt"?"A":a?r[0]?.[0]:void 0);v(typeof i=="string"&&(n==="dealt"?/^[A2-9TJQK]$/:/^A$/).test(i),"layout.base_rank","the rank at which the foundations start",i),t.base_rank=i,t.
foundations=R(4*e).map(c=>r[c]?le(r[c][1],se(r[c],i),i):[])}function Eo(t,e,n,s){let o=Xe(t,e),{game:r,goal:a}=o;j("layout",n);for(let[x,k]of Object.entries({game:r,variant:e}))w((n[x]??k)===k,`the la\
yout's ${x} is ${H(n[x])}, but ${H(k)} was asked for`);let i=Oo(o,{...n.house_rules,...$a(s)}),c=i.free_cells??o.free_cells,l=Bn("layout.cells",n.cells,Math.max(o.free_cells,c,n.house_rules?.free_cells??
0));w(!l.slice(c).some(Boolean),`the layout has a card past cell ${c}, but free_cells is ${c}: allow more cells`);let[d,f]=[n.stock_passes??n.passes??0,a==="runs"?4*o.decks:0];W("layout.stock_passes",
d,0,o.recycles?1e6:o.max_passes);let h={game:r,variant:e,...typeof t=="object"&&{rules:JSON.parse(JSON.stringify(t))},house_rules:i,tableau:Gt("layout.tableau",n.tableau).map(Ma),slots:Bn("layout.slot\
s",n.slots),waste:_t("layout.waste",n.waste,o.has_waste?Ao:0),stock:_t("layout.stock",n.stock),cells:R(c).map(x=>l[x]??null),reserve:(o.reserve_stacked?_t:Bn)("layout.reserve",n.reserve,o.reserve),foundations:[],
base_rank:"A",runs:_t("layout.runs",n.runs,f),lastHome:n.lastHome?Kt("layout.lastHome",n.lastHome):"",passes:Math.max(d,o.stock>0?1:0)};Sa(h,o,n),n.runs_removed!==void 0&&(W("layout.runs_removed",n.runs_removed,
0,f),h.runs=So(h,n.runs_removed)),$o(h);let{max_passes:u}=g(h),p=d===0&&u>1&&u<1/0&&!qt(h);return w(!p,`the game is in progress and has ${u} passes, but the layout does not say which it is on: give st\
ock_passes`),h}function $a(t){return j("house_rules",t),Object.fromEntries(Object.entries(t).filter(([,e])=>e!==void 0))}function Aa(t){let e=[...t.foundations].sort((s,o)=>o.length-s.length).flatMap(
s=>s.slice(-1)),n=[...K].map(s=>e.filter(o=>o[1]===s));return[0,1].flatMap(s=>n.flatMap(o=>o[s]??[]))}function Hn(t){let e=g(t),{tableau:n,slots:s,stock:o,waste:r,cells:a,reserve:i,base_rank:c}=ot(t);
return{game:t.game,variant:t.variant,house_rules:{...t.house_rules},stock_passes:t.passes,...s.length>0?{slots:s}:{tableau:n},stock:o,...e.has_waste&&{waste:r},...e.standard.free_cells>0&&{cells:a},...e.
reserve>0&&{reserve:i},...e.goal==="foundations"&&{foundations:Aa(t)},...e.foundation_start==="dealt"&&{base_rank:c},...e.goal==="runs"&&{runs_removed:t.runs.length}}}function To(t){let e=ot(t),n=Ft(e).
flatMap(([s,o,r])=>s.splice(o,r-o,...Array(r-o).fill("??")));return{...Hn(e),unseen:n.sort((s,o)=>$(s)-$(o)||K.indexOf(s[1])-K.indexOf(o[1]))}}var Ea=[...K].flatMap(t=>le(t,13));function Co(t){return V(t)?[]:Ut(t).filter(({from:e,card:n})=>Ta(t,e,n)).map(({from:e})=>yt(e,"f"))}function Ta(t,e,n){let s=g(t);if(s.goal==="pairs")return n[0]==="\
K";if(s.goal!=="foundations"||be(t,n)<0||e==="w"&&s.draw!==1)return!1;let[o,r]=[s.draw==="piles"&&t.stock.length>0,s.reserve_fills_spaces&&t.reserve.length>0];if(r||o&&(!s.deal_over_spaces||s.move==="\
any"))return!1;function a(f){let h=t.foundations.filter(u=>u[0]?.[1]===f).map(u=>u.length);return h.length<s.decks?0:Math.min(...h)}if(a(n[1])<se(n,t.base_rank)-1)return!1;let i=s.build==="other-colou\
r"&&!s.wrap&&!s.up_or_down&&t.base_rank==="A"&&s.move!=="any"&&!o;if(i&&[...K].every(f=>a(f)>=$(n)-(He(f)===He(n[1])?3:2)))return!0;let c=f=>[...f].every(h=>se(h,t.base_rank)<=a(h[1])),l=f=>Ea.filter(
h=>et(s,h,f)),d=new Set(l(n));if(!c(d))return!1;if(!s.foundation_returns||i&&Ca(t,e))return!0;for(let f of d)for(let h of l(f))d.add(h);return c(d)}function Ca(t,e){if(e[0]!=="t")return!1;let{cards:n,
face_down:s}=t.tableau[I(e)],o=n.length-1;return(o===0||o>s)&&de(g(t),n[o],n[o-1])}function Wn(t){let{score:e}=g(t);return e&&qt(t)?{points:e.start??0,streak:0}:null}var Io=t=>({hidden:rt(t),left:Ue(t),passes:t.passes,runs:t.runs.length,peaks:g(t).slots.filter(({row:e},n)=>e===0&&t.
slots[n]).length});function Lo(t,e,{points:n,streak:s}){let[o,r]=[g(t),Io(t)];qe(t,e);let[a,i]=[Io(t),o.score??{}],c=(l,d)=>n+=(i[l]??0)*Number(d);if(c("move",1),c("turn_up",r.hidden-a.hidden),c("run",
a.runs-r.runs),c("peak",r.peaks-a.peaks),e==="draw")s=0,c("draw",a.passes===r.passes),c("recycle",a.passes>r.passes&&r.passes>(i.free_recycles??0));else if(o.builds)c("to_foundation",e.to==="f"),c("wa\
ste_to_pile",e.from==="w"&&e.to[0]==="t"),c("from_foundation",e.from[0]==="f");else{c("cleared",r.left-a.left);for(let l=r.left;l>a.left;l--)c("streak",++s)}return V(t)&&(c("win",1),c("stock_left",t.stock.
length)),{points:Math.max(n,i.floor??-1/0),streak:s}}var No=(t,e)=>({...e&&{standard:e.points},...g(t).vegas&&{vegas:5*Te(t)-13*t.foundations.length}});var Jt=1,z=class t{constructor(e,n,s,o={}){let r=Eo(e,n,s,o??{});this.game=r.game,this.variant=n,r.rules&&(this.rules=r.rules),this.house_rules=r.house_rules,this.tableau=r.tableau,this.slots=r.slots,
this.waste=r.waste,this.stock=r.stock,this.cells=r.cells,this.reserve=r.reserve,this.foundations=r.foundations,this.base_rank=r.base_rank,this.runs=r.runs,this.lastHome=r.lastHome,this.passes=r.passes,
this.start=st(r),this.history=[],this.tally=Wn(r)}static restore(e){let n=typeof e=="string"?Ks(e):e;j("the saved game",n);let s=()=>new t(n.rules??n.game,n.variant,n);if(n.format===void 0&&n.history===
void 0)return s();w((n.format??Jt)===Jt,`the saved game has format ${H(n.format)}, but this reads ${Jt}: get a newer fairdeal`),j("the saved game's start",n.start),$e("the saved game's history",n.history);
let o=new t(n.rules??n.game,n.variant,n.start,n.house_rules),{illegal:r}=o.replay(n.history);return w(!r,`the saved game is damaged: the move at index ${r?.index} of its history is illegal, since ${r?.
reason}`),w(JSON.stringify(o.position)===JSON.stringify(s().position),"the saved game is damaged: its history does not lead to its cards"),o}toJSON(){return{format:Jt,...this}}clone(){return Object.assign(
Object.create(t.prototype),this,st(this),{start:st(this.start),history:[...this.history]})}get won(){return V(this)}get position(){return Hn(this)}get view(){return To(this)}get spec(){return g(this)}get scores(){
return No(this,this.tally)}isFree(e){return w(this.slots.length>0,`${this.game} has no slots`),W("slot",e,0,this.slots.length-1),ye(this,e)===void 0}legalMoves(){return Wt(this).map(nt)}safeMoves(){return Co(
this)}describe(e){let n=he(e);return vt(this,n)?nt(n):Ge(Fn(this,n))}messageFor(e){let n=he(e);return vt(this,n)??Fn(this,n)}explain(){return vo(g(this))}deadEndSearch(){return xo(this.clone())}play(e){
let n=he(e),s=vt(this,n);if(s)throw Object.assign(new Error(Ge(s)),s);this.tally?this.tally=Lo(this,n,this.tally):qe(this,n),this.history.push(nt(n))}undo(){let e=this.history.splice(0),n=e.pop();if(n===
void 0)return null;Object.assign(this,st(this.start)),this.tally=Wn(this);for(let s of e)t.prototype.play.call(this,s);return n}replay(e){$e("moves",e);let n=e.map(he),s;for(let i=0;i<n.length&&!s;i++){
let c=vt(this,n[i]);c?s={index:i,move:e[i],reason:Ge(c),...c}:this.play(e[i])}let o=n.slice(0,s?.index),{scores:r,position:a}=this;return{result:s?"illegal":this.won?"won":"incomplete",moves_played:o.
length,stock_passes:this.passes,uses_foundation_return:o.some(i=>i!=="draw"&&i.from[0]==="f"),illegal:s,house_rules:{...this.house_rules},...g(this).goal==="foundations"&&{cards_home:Te(this)},...Object.
keys(r).length>0&&{scores:r},position:a}}};function Y({game:t,rules:e,variant:n,start:s,house_rules:o},r){let a=new z(e??t,n,s,o);for(let i of r)a.play(i);return a}function Un(t,e){let n=t.clone();return n.play(e),n}var Do=(t,e)=>e.history.every(
(n,s)=>n===t.history[s]);var Ia={"table.cards":"Cards","table.sentence":"{text}.","table.sentences":"{first} {next}","table.details":"{first}, {next}","table.bad_deal":"{reason}.","place.s":"stock","place.draw":"draw","place.\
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
{theirs} is {count} move fewer.",other:"Your friend's {theirs} is {count} moves fewer."},"challenge.watch":"Watch their win"},Vt=Ia;var m=(t,e={})=>({code:t,args:e}),Yt=t=>m("table.sentence",{text:t}),zt=class{language="en";#e={};#t=Vt;#n=Vt;use(e,n){[this.language,this.#e,this.#n]=[e,n,{...this.#t,...n}]}addEnglish(e){this.#t={...Vt,
...e},this.use(this.language,this.#e)}of(e){return Ge(e,this.#n,Object.hasOwn(this.#e,e.code)?this.language:"en")}sentences(e){return this.#s("table.sentences",[e].flat().map(n=>Ss(this.of(n))))}label(e){
return this.#s("table.details",e.map(n=>this.of(n)))}#s(e,[n="",...s]){return s.reduce((o,r)=>this.of(m(e,{first:o,next:r})),n)}dollars(e){return e.toLocaleString(this.language,{style:"currency",currency:"\
USD",currencyDisplay:"narrowSymbol",maximumFractionDigits:0}).replace("-","\u2212")}};var jo=t=>JSON.stringify([t.rules,Y(t,[]).position]),Zt=class{#e;constructor(e,n){$e("challenge",n),w(e,"the table has no game for a challenge: give it the game first");let{result:s,illegal:o,moves_played:r}=Y(
e,[]).replay(n);w(s==="won",`the challenge does not win this deal: ${o?`its move ${r+1} is illegal, since ${o.reason}`:"it ends too soon"}`),this.moves=[...n],this.#e=jo(e)}isFor(e){return jo(e)===this.#e}get target(){
return m("challenge.target",{count:this.moves.length})}compare({history:e}){let n=this.moves.length-e.length;return m(`challenge.${n>0?"beaten":n<0?"missed":"tied"}`,{theirs:this.moves.length,count:Math.
abs(n)})}};var Ro=[...K].flatMap(t=>[...we].map(e=>e+t));function La(t){Ae("deck",t,["faces","back","strip"]);let{faces:e={},back:n="",strip:s=0}=t;if(typeof e=="string")v(e.includes("{card}"),"deck.faces",'an a\
ddress with {card} in it, as in "cards/{card}.svg"',e);else if(typeof e!="function"){v(e?.constructor===Object,"deck.faces","an address, addresses by card, or a function",e);for(let[o,r]of Object.entries(
e))w(Ro.includes(o),`deck.faces has ${H(o)}, which is no card: write a rank and a suit, as in AS or TH`),v(typeof r=="string",`deck.faces.${o}`,"an image's address",r)}v(typeof n=="string"||typeof n==
"function","deck.back","an image's address, or a function",n),v(typeof s=="number"&&s>=0&&s<=.5,"deck.strip","a number from 0 to 0.5",s)}var Qt=class{#e=new Set;preloaded=[];#t;constructor(e,n){La(e),
this.deck=e,this.#t=n,typeof e.faces!="function"&&(this.preloaded=Ro.flatMap(s=>this.#n(s)??[]).map(s=>this.image(s)))}#n(e){let{faces:n}=this.deck;return typeof n=="string"?n.replaceAll("{card}",e):typeof n==
"object"?n[e]:void 0}keyOf(e){return`${Object.values(e)} ${this.#e.size}`}of(e,n){let{faces:s,back:o}=this.deck;try{let r=e?typeof s=="function"?s(e,n):this.#n(e):typeof o=="function"?o(n):o;return v(
!r||typeof r=="string"||r instanceof Element,"a deck's art","an image's address, or an element",r),typeof r=="string"&&this.#e.has(r)?void 0:r}catch(r){return void reportError(r)}}image(e){let n=b("im\
g",{src:e,alt:"",draggable:"false"});return n.addEventListener("error",()=>{this.#e.has(e)||(console.warn(`fairdeal-table: the image ${e.slice(0,200)} did not load`),this.#e.add(e),this.#t())}),n}};var fe=1.4,Xt=.07,Na=.2,Da=132,Gn=26,ja=11,Ra=13,Po=t=>Math.min(.5*t,11+.21*t),en=(t,e,n,s=0)=>({x:t,y:e,width:n,height:n*fe,strip:Math.max(Po(n),s*n)}),Ke=(t,e,n)=>Math.floor(Math.min(t.width/(e*(1+Xt)+
Xt),t.height/n,Da)),xe=class{constructor(e,n,s,o=Na){this.size=e,this.columns=n,this.width=s,this.gap=Math.min((e.width-n*s)/(n+1),o*s),this.left=(e.width-n*(s+this.gap)+this.gap)/2,this.margin=Math.max(
4,.1*s),this.row=s*fe+1.5*this.margin}at(e,n=0,s=1){let o=this.size.mirrored?this.columns-e-s:e;return en(Math.round(this.left+o*(this.width+this.gap)),Math.round(this.margin+n),this.width,this.size.strip)}},
tn=(t,e)=>({place:t,spot:e,cards:t.cards.map(()=>e)});function nn(t,e,n,s,o){let r=o(t.cards.length-1),a=t.cards.map((i,c)=>{let l=Math.round(s*o(c));return n?{...e,x:e.x+l,fanned:o(c)<r}:{...e,y:e.y+
l}});return{place:t,spot:e,cards:a}}function Kn(t,e,n,s){let o=Math.max(t.cards.length-s,0);return nn(t,e,n,n?.53*e.width:e.strip,r=>Math.max(r-o,0))}function qn(t,e,n,s){let{width:o,height:r,strip:a}=n,
i=Math.max(t-e-1,1),c=Math.max(Math.min((s-r-i*a)/Math.max(e,1),4+.08*o),3),l=s-e*c,d=Math.max(Math.min(l-i*.75*a,r),1.2*a),f=Math.max(Math.min((l-d)/i,Math.max(a,Math.min(.75*o,28))),ja),h=p=>Math.round(
n.y+Math.min(p,e)*c+Math.max(p-e,0)*f),u=h(t-1)+d;return R(t).map(p=>({...n,y:h(p),height:Math.min(r,u-h(p)),...p<t-1&&{strip:Math.min(a,f),under:!0}}))}function Fo(t,e,n){let{cards:{length:s},faceDown:o}=t,
r=qn(s,o,e,n),a=Math.floor(e.width/2);if(a<Gn||r.every(({strip:l})=>l>=Math.max(Ra,.55*Po(e.width))))return{place:t,spot:e,cards:r,room:n};let i=Math.ceil((s+o)/2),c=[...qn(i,o,en(e.x,e.y,a),n),...qn(
s-i,0,en(e.x+a+1,e.y,a),n)];return{place:t,spot:e,cards:c,room:n}}function Bo(t,e){let n=t.reduce((i,{cards:c})=>i+c.length,0),s=Math.min(t[0].spot.width,e.height/7),[o,r]=[e.width/2-.8*s,e.height/2-.8*
s],a=0;return t.map(i=>({...i,cards:i.cards.map(()=>{let c=2*Math.PI*a++/n;return{...en(e.width/2+o*Math.sin(c)-s/2,e.height/2-r*Math.cos(c)-s*fe/2,s),angle:c}})}))}var Jn=fe+.2,Ot=.3,Pa=.48,Fa=80,Ba=64,Ha=10,Vn=4,Ce=(t,e)=>t.filter(({name:n})=>e.includes(n[0]));function at(t,e){let n=Math.ceil(t.length/e),s=Math.ceil(t.length/n);return Array.from({length:n},(o,r)=>t.
slice(r*s,(r+1)*s))}function zn({goal:t,draw:e},{name:n}){return n==="s"?e==="piles"?1.6:1:n==="w"?Number(e)>1?2:1:n!=="f1"||t==="foundations"?1:t==="pairs"?1.6:3}function Wo(t,e,n,s,o){let{goal:r,draw:a,
piles:i,stock:c,decks:l}=t;if(e.name==="w")return Kn(e,n,s,Math.min(Number(a)||1,3));if(e.name==="draw"&&!s)return tn(e,{...n,height:.7*n.width});if(e.name==="s"&&a==="piles"){let h=Math.ceil(c/i.length),
u=p=>h-1-Math.floor((c-1-p)/i.length);return nn(e,n,s,Math.min(.14,.6/(h-1))*n.width,u)}if(e.name!=="f1"||r==="foundations")return tn(e,n);if(r==="pairs")return Kn(e,n,s,2);let d=Math.min(s?1.1*n.width:
n.strip,o/(4*l-1)),f=nn(e,n,s,d,h=>Math.floor(h/13));return d<n.width?f:{...f,cards:f.cards.map(h=>({...h,fanned:!1}))}}var sn=(t,e)=>U(e.map(n=>zn(t,n)));function Mt(t,e,n,s,o,r){for(let a of s){let i=a.
name==="f1"&&e.goal==="runs"?n.columns-o:zn(e,a);t.set(a,Wo(e,a,n.at(o,r,i),!0,(i-1)*(n.width+n.gap))),o+=zn(e,a)}}function on(t,e,n,s,o,r){for(let[a,i]of o.entries()){let c=i.map(({name:d})=>d==="dra\
w"?.55:d==="w"&&Number(e.draw)>1?1.5:d==="s"&&e.draw==="piles"?1.4:1),l=Math.min(n.row,(s.height-2*n.margin-n.width*fe)/Math.max(U(c)-1,1));for(let[d,f]of i.entries()){let h=n.at(r+a,l*U(c.slice(0,d)));
t.set(f,Wo(e,f,h,!1,s.height-h.y-h.height))}}}function Ho(t,e,n,s,o,r){for(let[a,i]of s.entries()){let c=(n.height-r-e.margin/2)/(s.length-a)-e.margin,l=i.map((d,f)=>Fo(d,e.at(o(f),r),c));for(let d of l)
t.set(d.place,d);r=Math.max(r+c+e.margin,...l.flatMap(({cards:d})=>d.map(f=>f.y+f.height)))}}function Wa({builds:t,move:e,goal:n,piles:s,pile_rows:o}){return t?o>1?3.2:e==="any"||n==="runs"?5.6:4.5:fe+
.2+.45*(Math.max(...s)-1)}function Ua(t,e,n,s){let o=Math.max(Math.floor(s.width/Gn/(1+Xt)),1),r=at(Ce(n,"t"),Math.min(Math.ceil(e.piles.length/e.pile_rows),o)),[a,i]=[r[0].length,r.length*Wa(e)],[c,l,
d]=[Ce(n,"sdwc"),Ce(n,"f"),Ce(n,"r")],[f,h]=e.reserve_stacked?[1+Ot,[]]:[0,at(d,Ha)],[u,p]=[sn(e,c),sn(e,l)],x=u+p+(e.free_cells>0&&p>0?Ot:0),k=x===0?0:x<Math.max(a+2,9)?1:2,O=Math.max(f+a,k>1?Math.max(
u,p):x),L=Math.min(O/(h[0]?.length??1),1),X=Ke(s,O,Jn*(k+L*h.length)+i),oe=e.goal==="foundations",E=(e.reserve_stacked?[[...c,...d]]:[c,d]).flatMap((C,pe)=>at(pe===0&&!oe?[...C,...l]:C,Vn)),Z=oe?at(l,
Vn):[],[re,mt]=[E,Z].map(({length:C})=>C&&C+Ot),Ct=Math.max(...[...E,...Z].map(({length:C})=>C),0)*(fe+.1),N=Ke(s,re+a+mt,Math.max(Ct,Math.min(i,6)));if(s.width>s.height&&N>=.9*X&&(X<Fa||i>=5)){let C=new xe(
s,re+a+mt,N);return on(t,e,C,s,E,0),on(t,e,C,s,Z,re+a+Ot),Ho(t,C,s,r,pe=>re+pe,0)}let P=new xe(s,O,X);Mt(t,e,P,c,l.length>0?0:(O-u)/2,0),Mt(t,e,P,l,e.goal==="runs"&&k===1?Math.ceil(u):O-p,(k-1)*P.row);
let ze=k*P.row;for(let C of h){let pe=new xe(s,C.length,Math.min(Ke(s,h[0].length,1),X));Mt(t,e,pe,C,0,ze),ze+=pe.row}e.reserve_stacked&&Mt(t,e,P,d,0,ze);let Ye=O-f-a;Ho(t,P,s,r,C=>f+(Ye>1?C+(f?Ye:Ye/
2):C+C*Ye/Math.max(a-1,1)),ze+(h.length>0?P.margin:0))}function qa(t,e,n,s){let[o,r]=[Math.max(...e.slots.map(({column:E})=>E))/2+1,Math.max(...e.slots.map(({row:E})=>E))],[a,i]=[Ce(n,"sdwcrf"),Jn+Pa*
r],[c,l]=[at(a,6),at(Ce(a,"sdwcr"),Vn)],[d,f]=[l.length+Ot,Ce(a,"f")],h=d+o+f.length,[u,p]=[Ke(s,o,i+Jn*c.length+.2),Ke(s,h,Math.max(i,4.4))],x=p>u,k=x?new xe(s,h,p,.04):new xe(s,o,u,.04),O=Math.max(1,
...c.map(E=>sn(e,E))),L=new xe(s,O,Math.min(Math.max(k.width,Math.floor(Math.min(Ba,s.height/7/c.length))),Ke(s,O,1))),X=x?0:c.length*L.row+L.margin,oe=Math.min((s.height-k.row-k.margin-X)/Math.max(r,
1),.9*k.width),_e=(s.height-k.row-k.margin-X-r*oe)/3;for(let E of Ce(n,"p")){let{row:Z,column:re}=e.slots[I(E.name)];t.set(E,tn(E,k.at((x?d:0)+re/2,_e+Z*oe)))}if(x)return on(t,e,k,s,l,0),on(t,e,k,s,[f],
h-1);c.forEach((E,Z)=>Mt(t,e,L,E,(O-sn(e,E))/2,_e+r*oe+k.row+k.margin+Z*L.row))}function Yn({spec:t},e,n){let s=new Map;return(t.slots.length>0?qa:Ua)(s,t,e,n),e.flatMap(o=>s.get(o)??[])}var ue=(t,e,n)=>({name:t,title:m(`place.${t.replace(/\d+/,"")}`,{number:t.slice(1)}),cards:e.filter(s=>s!==null),faceDown:0,covered:!1,...n}),Uo=(t,e)=>({faceDown:Math.max(t.length-e,0)});function St(t){
let{spec:e,stock:n,reserve:s}=t,o=e.goal==="pairs"&&e.stock>0;return[...t.slots.map((r,a)=>ue(`p${a+1}`,[r],t.isFree(a)?{}:{covered:!0,faceDown:Number(e.slots_face_down)})),...e.stock>0?[ue("s",[...n].
reverse(),Uo(n,Number(o)))]:[],...o?[ue("draw",[])]:[],...e.has_waste?[ue("w",t.waste)]:[],...t.cells.map((r,a)=>ue(`c${a+1}`,[r])),...Ga(t),...e.reserve_stacked?[ue("r1",s,{title:m("place.stacked"),...Uo(
s,1)})]:s.map((r,a)=>ue(`r${a+1}`,[r])),...t.tableau.map(({cards:r,face_down:a},i)=>ue(`t${i+1}`,r,{faceDown:a}))]}function Ga(t){let{goal:e}=t.spec;return e==="foundations"?t.foundations.map((n,s)=>ue(
`f${s+1}`,n)):e==="waste"?[]:[ue("f1",e==="pairs"?Ka(t):t.runs.flatMap(n=>le(n[1],13)),{title:m(`place.${e}`)})]}function Ka(t){let e=Y(t,[]);return t.history.flatMap(n=>{let{card:s,partner:o}=e.messageFor(
n).args;return e.play(n),[s,o].filter(Boolean).map(String)})}var it=t=>({place:t,index:t.cards.length-1}),$t=(t,e)=>t?.place.name===e?.place.name&&t?.index===e?.index,Zn=({name:t})=>t[0]==="f"?"f":t;var Ja={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},ve=(t,e,n,s,o)=>B("\
path",{d:Ja[t],transform:`translate(${e} ${n}) scale(${s/20})`,...o}),Va=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[rn,za,qo,Qn]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Ya={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",rn],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Qn]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",rn],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Qn],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",rn]]};function Za([t,e]){let[n,...s]=Ya[t];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",qo],n,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",rn],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",za],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Qn],...s].map(([r,a])=>B("path",{d:r,fill:a})),
ve(e,50,88,13,{fill:qo})]}function Qa(t,e){let[n,s]=[$(t),t[1]];if(n>10)return Za(t);if(n===1||e)return[ve(s,50,50,e?76:60)];let[o,r]=Va[n-2],a=n>8?21:25;return[...o.flatMap(i=>[ve(s,24,i,a),ve(s,76,i,
a)]),...r.map(i=>ve(s,50,i,a))]}function Xn(t){if(t==="J")return B("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},B("desc",{},t));let e=t==="T";return B("text",{x:1,y:17.4,...e&&
{textLength:20,lengthAdjust:"spacingAndGlyphs"}},e?"10":t)}var Go=new Map;function Ko(t,e){let n=`${t} ${e}`,s=Go.get(n)??Xa(t,e);return Go.set(n,s),s.map(o=>o.cloneNode(!0))}function Xa(t,e){return[B(
"svg",{class:"rank",viewBox:"0 0 21 20"},Xn(t[0])),B("svg",{class:"suit",viewBox:"0 0 16 20"},ve(t[1],8,10.3,15.5)),B("svg",{class:"body",viewBox:"0 0 100 100"},...Qa(t,e))]}var ct=200,zo=128,Je=150*zo,ei=60,ti={C:"clubs",D:"diamonds",H:"hearts",S:"spades"},es=(t,e)=>`${t}:${e}`,an=class{element=b("div",{class:"cards","aria-hidden":"true"});#e=new Map;artwork;draw(e,n){let s=n&&
De();this.element.classList.toggle("gliding",s);let o=e.flatMap(({place:i,cards:c},l)=>c.map((d,f)=>({place:i,index:f,box:d,card:i.cards[f],key:es(i.name,f),layer:l*zo+f}))),r=new Set(this.#e.values()),
a=o.map(({key:i,card:c})=>{let l=this.#e.get(i);return l?.card===c&&r.delete(l)?l:void 0});this.#e=new Map;for(let[i,{place:c,index:l,box:d,card:f,key:h,layer:u}]of o.entries()){let p=a[i]??[...r].find(
L=>L.card===f)??this.#t(f,h,d),{element:x}=p;r.delete(p),s&&p.key!==h&&Jo(x,u);let[k,O]=[p.up,l>=c.faceDown];ni(p,O,{...d,under:d.under||c.covered},this.artwork),s&&O&&!k&&x.animate({scale:["0.1 1","1\
 1"]},ct*.8),x.classList.toggle("buried",o[i+1]?.box.x===d.x&&o[i+1].box.y===d.y),x.classList.toggle("covered",c.covered),this.#e.set(h,Object.assign(p,{key:h,box:d,layer:u})),Vo(p)}for(let{element:i}of r)
i.remove()}#t(e,n,s){return{element:this.element.appendChild(b("div",{class:"card"})),card:e,key:n,box:s,layer:0,up:!1,look:""}}#n({place:e,index:n}){return e.cards.slice(n).flatMap((s,o)=>this.#e.get(
es(e.name,n+o))??[])}carry(e,n,s){this.#e.get(es(e.place.name,e.index-1))?.element.classList.remove("under","fanned");for(let{element:o,box:r,layer:a}of this.#n(e))o.classList.add("carried"),o.style.zIndex=
String(2*Je+a),me(o,{...r,x:r.x+n,y:r.y+s})}release(e){this.element.classList.toggle("gliding",De());for(let n of this.#n({...e,index:Math.max(e.index-1,0)}))De()&&Jo(n.element,n.layer),Vo(n)}shake(e){
if(De())for(let{element:n}of this.#n(e))n.animate({transform:[0,-4,4,-2,0].map(s=>`translateX(${s}px)`)},250)}},Jo=(t,e)=>t.animate({zIndex:[Je+e,Je+e]},ct);function Vo({element:t,box:e,layer:n}){t.classList.
remove("carried"),t.classList.toggle("fanned",e.fanned===!0),t.classList.toggle("under",e.under===!0),t.style.zIndex=String(n),t.style.rotate=e.angle?`${e.angle}rad`:"",t.style.setProperty("--width",`${e.
width}px`),t.style.setProperty("--strip",`${e.strip}px`),me(t,e)}function ni(t,e,{width:n,strip:s,fanned:o=!1,under:r=!1},a){let[{element:i},c,l]=[t,e?t.card:"",n<ei],d={width:n,height:n*fe,strip:s,fanned:o,
covered:r},f=`${c} ${a?a.keyOf(d):l}`;if(f===t.look&&a===t.artwork)return;Object.assign(t,{up:e,look:f,artwork:a});let h=a?.of(c,d);i.setAttribute("part",c?`card face ${ti[c[1]]}`:"card back"),i.classList.
toggle("up",e),i.classList.toggle("red",He(c[1])),i.classList.toggle("own",!!h),!h||!a?i.replaceChildren(...c?Ko(c,l):[]):typeof h!="string"?i.replaceChildren(h.parentNode&&h.parentNode!==i?h.cloneNode(
!0):h):i.firstElementChild?.getAttribute("src")!==h&&i.replaceChildren(a.image(h))}function At(t){let[e,n]=[Math.min(...t.map(s=>s.x)),Math.min(...t.map(s=>s.y))];return{x:e,y:n,width:Math.max(...t.map(s=>s.x+s.width))-e,height:Math.max(...t.map(s=>s.y+s.height))-n}}function si({place:t,
spot:e,cards:n}){let s=n.length-1;return t.name[0]==="p"?s<t.faceDown?[]:[{index:s,box:t.covered?{...e,height:n[0].strip}:e}]:t.name[0]==="r"&&s<0?[]:t.name[0]!=="t"||s<0?[{index:s,box:t.name==="s"?At(
[e,...n]):n[s]??e}]:n.map((o,r)=>({index:r,box:n[r+1]?.x===o.x?{...o,height:n[r+1].y-o.y}:o})).slice(t.faceDown)}function oi(t,{place:e,index:n}){let[{name:s,title:o,cards:r,faceDown:a,covered:i},{goal:c,
draw:l,decks:d}]=[e,t.spec];if(s===(c==="pairs"?"draw":"s"))return t.stock.length>0?[m("label.draw",{count:t.stock.length})]:[m(t.legalMoves().includes("draw")?"label.recycle":"label.spent")];if(n<0)return[
o,m("label.empty"),...s[0]==="f"&&t.base_rank!=="A"?[m("label.base",{rank:t.base_rank})]:[]];let f=r.length-1-n,h=[i&&m("label.covered"),f>0&&m("label.under",{count:f}),"tr".includes(s[0])&&n===a&&a>0&&
m("label.on_face_down",{count:a}),s==="w"&&Number(l)>1&&n>0&&m("label.on",{cards:r.slice(-Math.min(Number(l),3),-1).reverse()}),s==="f1"&&c==="runs"&&m("label.runs",{count:t.runs.length,all:4*d})];return[
m("label.card",{rank:r[n][0],suit:r[n][1]}),o,...h.filter(u=>u!==!1)]}var cn=class{element=b("div",{class:"targets"});all=[];cursor;draw(e,n,s){let[o,r]=[this.element.matches(":focus-within"),this.cursor],
a=({place:d,index:f})=>d.name[0]==="t"?`${d.name}:${f}`:d.name,i=new Map(this.all.map(({grip:d,element:f})=>[a(d),f]));this.all=n.flatMap(d=>si(d).map(({index:f,box:h})=>{let u={place:d.place,index:f},
p=i.get(a(u))??b("div",{role:"button",tabindex:-1,"data-place":d.place.name});return i.delete(a(u)),p.setAttribute("aria-label",s.label(oi(e,u))),me(p,h),{element:p,grip:u,box:h}}));for(let d of i.values())
d.remove();this.all.forEach(({element:d},f)=>d.parentNode||this.element.insertBefore(d,this.element.children[f]??null));let c=this.all.find(({grip:d})=>d.place===r?.grip.place&&d.index===r.grip.index),
l=this.all.findLast(({grip:d})=>d.place.name===r?.grip.place.name);this.moveCursor(c??l??this.all.find(({grip:d})=>!d.place.covered),o)}find(e){return this.all.find(n=>n.element===e)}moveCursor(e,n){e&&
(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=e,e.element.tabIndex=0,n&&!e.element.matches(":focus")&&e.element.focus({preventScroll:!0}))}};var ri=3e3,ln=class{sprites=new an;targets=new cn;#e=b("div",{class:"spots","aria-hidden":"true"});#t=b("div",{class:"marks","aria-hidden":"true"});#n=b("div",{class:"surface"},this.#e,this.sprites.element,
this.#t,this.targets.element);element=b("div",{class:"board",part:"board"},this.#n);game;places=[];spreads=[];#s=[];#o=!1;#r;mirrored=!1;#i={width:0,height:0};#a;constructor(e){this.#r=e,new ResizeObserver(
()=>{this.#i={width:this.element.clientWidth,height:this.element.clientHeight},this.#c(!1)}).observe(this.element)}useDeck(e){this.sprites.artwork=e===null?void 0:new Qt(e,()=>this.#c(!1)),this.#c(!1)}get#d(){
return{...this.#i,mirrored:this.mirrored,strip:this.sprites.artwork?.deck.strip}}show(e,n=[],s=()=>{}){clearTimeout(this.#a?.timer),this.#a=void 0,[this.game,this.places,this.#s,this.#o]=[e,e?St(e):[],
[],!1],this.#f(),this.#m(De()?n:[],Math.min(ct,ri/n.length),s)}#m([e,...n],s,o){this.#a={timer:setTimeout(()=>this.#m(n,s,o),s),done:o},e?this.#h(e,Yn(e,St(e),this.#d),!0):this.catchUp()}catchUp(){let e=this.#a;
e&&(clearTimeout(e.timer),this.#a=void 0,this.#h(this.game,this.spreads,!0),e.done())}celebrate(){this.#o=!0,this.#c(!0)}#f(){let e=this.#d;this.spreads=this.game&&e.width>0&&e.height>0?Yn(this.game,this.
places,e):[],this.#n.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:n})=>n.map(({y:s,height:o})=>s+o))))}px`,this.targets.draw(this.game,this.spreads,this.#r),this.mark(this.#s)}#c(e){
this.#f(),this.#a||this.#h(this.game,this.spreads,e)}#h(e,n,s){let o=this.#o&&n.length>0;this.element.classList.toggle("celebrating",o),this.sprites.draw(o?Bo(n,this.#i):n,s),this.#e.replaceChildren(...e&&
!o?n.flatMap(r=>ai(e,r)):[])}boxOf({place:e,index:n}){let s=this.spreads.find(r=>r.place.name===e.name),o=s?.cards.slice(Math.max(n,0))??[];return s&&(o.length>0?At(o):s.spot)}mark(e){this.#s=e,this.#t.
replaceChildren(...e.flatMap(({grip:n,kind:s})=>{let[o,r]=[this.boxOf(n),b("div",{class:s,part:`mark ${s}`})];return o&&me(r,o),o?r:[]}))}};function ai({spec:t,stock:e,waste:n,passes:s,base_rank:o},{place:{
name:r,cards:a},spot:i}){if(r[0]==="p"||r[0]==="r"&&!t.reserve_stacked)return[];let c=r[0]==="f"&&t.goal==="foundations",l=b("div",{class:`spot ${c?"foundation":r[0]==="c"?"cell":r==="draw"?r:""}`,part:"\
spot"});if(me(l,i),l.style.setProperty("--width",`${i.width}px`),r===(t.goal==="pairs"?"draw":"s")){let f=i.height<i.width?"down":"right";l.append(Ne(e.length>0?f:s<t.max_passes&&n.length>0?"restart":
"spent"))}else c&&l.append(o.replace("T","10"));if(!"sr".includes(r[0])||a.length===0)return[l];let d=b("div",{class:"count"},b("span",{},String(r==="s"&&t.draw==="piles"?Math.ceil(a.length/t.piles.length):
a.length)));return me(d,i),[l,d]}function ts(t,{place:e,index:n}){return n<e.faceDown||e.covered?!1:e.name[0]==="t"?tt(t.spec,e.cards.slice(n),Ee)<0:e.name[0]==="f"?lt(t,{place:e,index:n}).length>0:!(t.spec.goal==="waste"&&e.name==="\
w")}var ns=(t,e)=>e.place.name==="draw"||e.place.name==="s"&&!ts(t,e);function lt(t,{place:e,index:n}){let s=e.cards[n];if(n<e.faceDown)return[];let o=e.name[0]==="f",r=o?`f${s[1].toLowerCase()}`:e.name;
return t.legalMoves().flatMap(a=>{let i=he(a);return i==="draw"?[]:t.spec.goal==="pairs"&&i.to===r?{move:a,to:i.from}:i.from!==r||i.count!==e.cards.length-n?[]:o&&!de(t.spec,s,t.tableau[I(i.to)].cards.
at(-1))?[]:{move:a,to:i.to}})}function ss(t,e,n){return lt(t,e).find(({to:o})=>o===Zn(n))?.move??(e.place.name==="s"&&n.name==="w"?"draw":void 0)}function Yo(t,{place:e,index:n},s){if(s==="f"||s==="w")
return 5;if(s[0]==="c")return e.name[0]==="c"?0:2;let o=t.tableau[I(s)].cards.at(-1);return o?o[1]===e.cards[n][1]?4:3:e.name[0]==="t"&&n===0?0:1}function Zo(t,e){let n=lt(t,e);if(t.spec.goal==="pairs")
return n.map(({move:r})=>r);let s=Math.max(1,...n.map(({to:r})=>Yo(t,e,r))),o=n.filter(({to:r})=>Yo(t,e,r)===s).map(({move:r})=>r);return s<=2?o.slice(0,1):o}var Qo=(t,{place:e,index:n})=>t.spec.goal===
"pairs"?e.cards[n][0]!=="K":e.name[0]==="f";function os(t,{place:e,index:n},s){let o=e.cards[n];if(e.covered)return m("hand.covered",{card:o});let r=e.name[0]==="f"?`f${o[1].toLowerCase()}`:e.name,c=(s?
[s.name==="draw"?"s":Zn(s)]:t.tableau.map((l,d)=>`t${d+1}`)).map(l=>t.messageFor(yt(r,l,e.cards.length-n))).find(({code:l})=>(s?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(l));return c?Yt(c):m(s?
"hand.not_there":"hand.no_move",{card:o})}function dn(t,e,n){let s=he(n),o=c=>e.find(l=>l.name===c);if(s==="draw")return{from:it(o("draw")??o("s"))};let a=o(s.from)??e.find(c=>c.name[0]==="f"&&lt(t,it(
c)).some(l=>l.move===n)),i={place:a,index:a.cards.length-s.count};return{from:i,to:it(o(s.to)??rs(t,e,a.cards[i.index]))}}function rs(t,e,n){let s=e.filter(({name:o})=>o[0]==="f");return s[be(t,n)]??s[0]}
function hn(t,e){let n=t.history.at(-1);if(!n)return;let s=he(n),{to:o,count:r}=s==="draw"?{to:"w",count:1}:t.spec.goal==="pairs"?{to:"f1",count:s.to==="f"?1:2}:s,a=e.find(({name:i,cards:c})=>o==="f"?
i[0]==="f"&&c.at(-1)===t.lastHome:i===o);return a&&{place:a,index:Math.max(a.cards.length-r,a.faceDown)}}var ii=0;async function Xo(t){let e=new URL("/v1/coach.js",import.meta.url),n=await fetch(e,{signal:t}),s=n.ok&&(await n.text()).match(/ from "(.+)"/)?.[1];w(s,`${e} answered ${n.status}, with no coac\
h`);let o=`#${ii++}`,[{Coach:r},{Tutor:a}]=await Promise.all([new URL(s,e),new URL("./tutor.js",import.meta.url)].map(i=>import(i+o)));return{coach:await r.load({signal:t}),Tutor:a}}var fn=class{#e;#t;#n=new AbortController;tutor;constructor(e){this.#e=e}async ask(e,n){this.withdraw();let{signal:s}=this.#n=new AbortController,o=this.#t??=this.#s(),r;try{let a=await o.tutor;o===this.#t&&
(this.tutor=a),r=await e(a,s)}catch(a){if(s.aborted)return;console.warn("fairdeal-table:",a);let i=m(this.tutor?"coach.stopped":"coach.not_loaded");return this.close(),n(i)}s.aborted||r()}#s(){let e=new AbortController,
n=Xo(e.signal).then(({coach:o,Tutor:r})=>(this.#e.words.addEnglish(r.english),new r(this.#e,o))),s={tutor:n,loading:e};return n.catch(()=>s===this.#t&&(this.#t=void 0)),s}withdraw(){this.#n.abort()}close(){
this.#t?.loading.abort(),this.#t?.tutor.then(e=>e.close(),()=>{}),this.#t=this.tutor=void 0,this.withdraw()}};var ci=250,li={hint:"coach.thinking",peek:"coach.searching",review:"coach.reviewing",rewind:"coach.reviewing"},un=class{#e;#t;#n=!1;#s;constructor(e){this.#e=e,this.#t=new fn(e)}get tutor(){return this.#t.
tutor}get remedies(){let{options:e,session:n}=this.#e;return!e.coach||n.game.history.length===0?[]:[[m("coach.rewind"),()=>this.ask("rewind"),n.hidCards],[m("button.review"),()=>this.ask("review"),n.hidCards]]}reset(){
clearTimeout(this.#s),this.#t.withdraw()}close(){this.reset(),this.#t.close()}watch(e){clearTimeout(this.#s),this.#n=e,this.#e.panel.light(e?"thinking":"",e&&this.#e.session.hidesCards);let n=s=>this.#o(
s,()=>this.#e.refresh());e&&(this.#s=setTimeout(()=>this.#t.ask((s,o)=>s.light(o),n),ci))}showLight(e){let{panel:n,options:s,session:o}=this.#e;this.#n=!1,s.light&&n.light(e,o.hidesCards)}ask(e){this.
reset(),this.tutor||this.wait(m("coach.loading")),this.#t.ask(async(n,s)=>{s.aborted||this.wait(m(li[e]));let o=await n[e](s);return()=>{o(),this.#n&&this.watch(!0)}},n=>this.#o(n,()=>this.ask(e)))}wait(e,n){
let s=()=>{this.tutor||this.#t.close(),this.#e.refresh()};this.#e.panel.say(e,[[m("coach.cancel"),s]],{quiet:n})}#o(e,n){this.showLight("unknown"),this.#e.panel.say(e,[[m("coach.again"),n]])}};function er(t){let e=St(t).filter(({name:n,cards:s,faceDown:o,covered:r})=>!"fc".includes(n[0])&&s.length>o&&!r);return new Map(e.map(({name:n,title:s,cards:o})=>[n,{place:s,card:o[o.length-1]}]))}function tr(t,e){
let[n,s]=[e[0].history[t.history.length],e[e.length-1]],o=[m(n==="draw"?"turn.drew":"turn.moved",{move:t.messageFor(n)})];if(s.won)return o;e.length>3?o.push(m("turn.went_home",{count:e.length-1})):e.
slice(1).forEach(({history:a},i)=>o.push(m("turn.then",{move:e[i].messageFor(a[a.length-1])}))),s.runs.length>t.runs.length&&o.push(m("turn.run",{count:s.runs.length,all:4*s.spec.decks}));let r=er(t);
for(let[a,{place:i,card:c}]of er(s))r.get(a)?.card!==c&&o.push(m("turn.shows",{place:i,card:c}));return o}var di=t=>t.view.unseen.length>0?1e4:500,pn=class{#e;look(e,n){this.stop();let s=e.deadEndSearch(),o=di(e),r=()=>{for(let a=0;a<100;a++,o--){let{done:i,value:c}=s.next();if(i)return c}return o>0&&(this.#e=
setTimeout(()=>r()&&n())),!1};return r()}stop(){clearTimeout(this.#e)}};var mn=class{held;suggested;#e;#t;#n;constructor(e,n,s){this.#e=e,this.#t=n,this.#n=s}get game(){return this.#e.game}destinations(e){let{places:n}=this.#e;return lt(this.game,e).flatMap(({to:s})=>s===
"f"?rs(this.game,n,e.place.cards[e.index]):n.filter(({name:o})=>o===s))}tap(e){let{game:n,held:s,suggested:o}=this;if(this.#s(e))return;let r=Zo(n,e),a=$t(s,e);o&&$t(dn(n,this.#e.places,o).from,e)?this.#n(
o):ns(n,e)||e.place.name==="s"&&r.length===0&&!s?this.#n("draw"):r.length>0&&(a||r.length===1&&!Qo(n,e))?this.#n(r[0]):a?this.letGo():this.#o(e)}choose(e){this.#s(e)||($t(this.held,e)?this.letGo():ns(
this.game,e)?this.#n("draw"):this.#o(e))}#s({place:e}){let n=this.held&&ss(this.game,this.held,e);return n&&this.#n(n),!!n}#o(e){if(this.letGo(),e.index<e.place.faceDown)return;let n=this.destinations(
e);if(n.length===0)return this.#e.sprites.shake(e),this.#t.remark(os(this.game,e));this.held=e,this.#e.mark([{grip:e,kind:"from"},...this.marksOfDestinations(e)]),this.#t.speak(m("hand.picked_up",{card:e.
place.cards[e.index],places:n.map(({title:s})=>s)}))}marksOfDestinations(e){return this.destinations(e).map(n=>({grip:it(n),kind:"to"}))}drop(e,n){let s=n.map(o=>ss(this.game,e,o)).find(Boolean);if(s)
return this.#n(s);this.#e.sprites.release(e),this.letGo(),n.length>0&&this.#t.remark(os(this.game,e,n[0]))}letGo(){this.held=void 0,this.#e.mark(this.suggested?as(this.#e,this.suggested):[])}suggest(e){
if(this.suggested=e,this.letGo(),!e)return;let{targets:n,places:s}=this.#e,{from:o}=dn(this.game,s,e);n.moveCursor(n.all.find(({grip:r})=>$t(r,o)),n.element.matches(":focus-within"))}};function as({game:t,
places:e},n,s=!1){let{from:o,to:r}=dn(t,e,n);return[{grip:o,kind:s?"blunder":"from"},...r?[{grip:r,kind:"to"}]:[]]}var hi={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function is({key:t,altKey:e,ctrlKey:n,metaKey:s,shiftKey:o}){let r=t.toLowerCase();if(!e)return!n&&!s?hi[r]:r==="z"?o?"redo":"undo":r==="y"&&n?"\
redo":void 0}function nr(t,e,n,s){let o=e.held&&e.destinations(e.held),r=t.filter(({grip:{place:c,index:l}})=>l===c.cards.length-1&&(o?o.includes(c):!c.covered)),[a,i]=[s>0?r:r.reverse(),t.indexOf(n)];
return a.find(c=>c.grip.place!==n.grip.place&&(t.indexOf(c)-i)*s>0)??a[0]}function sr(t,e,n){let s=t[t.indexOf(e)+n];if(s?.grip.place===e.grip.place)return s;let o=e.grip.place.name[0]==="t",r=({box:i})=>Math.
hypot(2*(i.x-e.box.x),i.y-e.box.y);return t.filter(({box:i,grip:c})=>(i.y-e.box.y)*n>0&&!(o&&c.place.name[0]==="t")).sort((i,c)=>r(i)-r(c))[0]}function or(t,e){let{element:n,targets:s}=t;function o(a){
s.moveCursor(a,!0),a?.element.scrollIntoView({block:"nearest"})}let r={ArrowLeft:a=>o(nr(s.all,e,a,t.mirrored?1:-1)),ArrowRight:a=>o(nr(s.all,e,a,t.mirrored?-1:1)),ArrowUp:a=>o(sr(s.all,a,-1)),ArrowDown:a=>o(
sr(s.all,a,1)),Enter:a=>e.tap(a.grip)," ":a=>e.choose(a.grip),Escape:()=>e.letGo()};n.addEventListener("focusin",a=>s.moveCursor(s.find(a.target),!1)),n.addEventListener("keydown",a=>{let[i,c]=[r[a.key],
s.find(a.target)];!i||!c||a.altKey||a.ctrlKey||a.metaKey||(a.preventDefault(),(!a.repeat||a.key.startsWith("Arrow"))&&i(c))})}var cs={de:()=>import("./messages-de.js"),es:()=>import("./messages-es.js"),ja:()=>import("./messages-ja.js")};var ls=new Map;function rr(t){let[e,n]=[t.closest("[lang]"),t.getRootNode()];if(!e&&n instanceof ShadowRoot)return rr(n.host);try{return Intl.getCanonicalLocales(e?.getAttribute("lang")?.replaceAll("_",
"-"))[0]??"en"}catch{return"en"}}function ar(t){j("messages",t);for(let[e,n]of Object.entries(t)){let s=typeof n=="string"?[n]:[n?.other,...Object.values(n??{})];v(s.every(o=>typeof o=="string"),`mess\
ages["${e}"]`,'a string, or plural forms with an "other"',n)}}var gn=class{own=null;#e;#t;#n=["en",void 0,null,!1];#s=new MutationObserver(()=>this.update());constructor(e,n){this.#e=e,this.#t=n}connect(){
this.#s.observe(document.documentElement,{subtree:!0,attributeFilter:["lang"]}),this.update()}disconnect(){this.#s.disconnect()}update(){let e=rr(this.#e),[n]=e.split("-"),s=Object.hasOwn(cs,n)&&!ls.has(
n)?cs[n]:void 0;s?.().catch(i=>console.warn("fairdeal-table:",i)).then(i=>{ls.set(n,i?.default),this.update()});let o=ls.get(n),r=o||this.own?e:"en",a=[r,o,this.own,s!==void 0];a.every((i,c)=>i===this.#n[c])||
(this.#n=a,this.#t(r,{...o,...this.own},s!==void 0))}};var fi=["undo","redo","restart","hint","light","review","help"],wn=class{#e=b("dl",{class:"counters"});#t=b("p",{class:"light"});#n=b("p",{role:"status"});#s=b("div",{class:"actions"});#o=b("div",{class:"\
figure"});#r=b("small",{id:"peeks"});#i=b("p",{class:"unseen","aria-live":"polite"});#a=b("strong",{part:"heading"});#d=b("p");#m=[];#f=[];#c={};#h=[];#u=new Map(fi.map(e=>[e,b("button",{class:e,part:`\
button ${e}`})]));#p;#g;help=b("section",{class:"notice help",part:"notice rules",tabindex:0,hidden:""});won=b("section",{class:"notice won",part:"notice won",tabindex:-1,hidden:""},this.#a,this.#d,b(
"slot",{name:"won"}));constructor(e,n,s){this.#p=e,this.#g=s;for(let[o,r]of this.#u)r.addEventListener("click",()=>n(o));this.#s.addEventListener("click",({target:o})=>this.#f[[...this.#s.children].findIndex(
r=>r.contains(o))]?.[1]()),this.elements=[b("div",{class:"head",part:"counters"},this.#e,this.#t),b("div",{class:"message",part:"message"},this.#n,this.#o,this.#s,this.#r),b("div",{class:"buttons",part:"\
buttons"},...this.#u.values()),this.#i],this.showHelp(!1),this.reword()}#l(e){return this.#p.of(m(e))}reword(){for(let[e,n]of this.#u)n.title=this.#l(`tip.${e}`),n.replaceChildren(Ne(e),this.#l(`butto\
n.${e}`));this.help.ariaLabel=this.#l("button.help"),this.won.ariaLabel=this.#a.textContent=this.#l("end.won"),this.#r.replaceChildren(Ne("eye"),this.#l("coach.peeks")),this.#i.replaceChildren(),this.
explain(this.#h),this.say(this.#m,this.#f,this.#c)}say(e,n=[],s={}){let o=()=>this.#s.matches(":focus-within")||this.#o.matches(":focus-within"),[r,a,{peeks:i,quiet:c,figure:l}]=[o(),this.#p.sentences(
e),s];this.#n.ariaBusy=String(c===!0),this.#n.textContent!==a&&(this.#n.textContent=a),l!==this.#c.figure&&this.#o.replaceChildren(...l?[l]:[]),[this.#m,this.#f,this.#c]=[e,n,s];let d=this.#s.children;
for(;d.length>n.length;)d[n.length].remove();for(let[f,[h,,u]]of n.entries()){let p=d[f]??this.#s.appendChild(b("button",{part:"action"}));p.replaceChildren(...u?[Ne("eye")]:[],this.#p.of(h)),p.setAttribute(
"aria-describedby",u?this.#r.id:"")}this.#r.hidden=!i&&!n.some(([,,f])=>f),r&&!o()&&this.#g()}remark(e){this.#f.length>0?this.speak(e):this.say(e)}speak(e){this.#i.replaceChildren(b("span",{},this.#p.
sentences(e)))}count(e){let n=Object.entries(e).filter(([,s])=>s!==void 0);this.#e.replaceChildren(...n.map(([s,o])=>b("div",{part:`counter ${s}`},b("dt",{},this.#l(`counter.${s}`)),b("dd",{},String(o)))))}light(e,n){
this.#t.replaceChildren(...e?[this.#l(`light.${e}`)]:[],...n?[Ne("eye")]:[]),this.#t.title=n?this.#l("coach.peeks"):"",this.#t.className=`light ${e}`,this.#u.get("light")?.setAttribute("aria-pressed",
String(e!==""))}enable(e){for(let[n,s]of this.#u)s.setAttribute("aria-disabled",String(!e(n)))}explain(e){this.#h=e;let n=(o,r)=>b("div",{class:`on-${o}`},b("dt",{},this.#l(`help.${o}`)),b("dd",{},this.#p.
sentences(r))),s=["tap","keys","coach"].map(o=>n(o,m(`help.${o}.text`)));this.help.replaceChildren(b("dl",{},...e.length>0?[n("rules",e)]:[],...s))}showHelp(e){!e&&this.help.matches(":focus")&&this.#g(),
this.help.hidden=!e,this.#u.get("help")?.setAttribute("aria-expanded",String(e))}showWin(e){this.#d.textContent=this.#p.sentences(e),this.won.hidden=e.length===0}};var ui=8,pi=300,mi=(t,e)=>Math.max(Math.min(t.x+t.width,e.x+e.width)-Math.max(t.x,e.x),0)*Math.max(Math.min(t.y+t.height,e.y+e.height)-Math.max(t.y,e.y),0);function gi({spreads:t},{place:e,index:n},s,o){
let r=t.find(({place:l})=>l===e)?.cards[n];if(!r)return[];let a={...r,x:r.x+s,y:r.y+o},c=t.flatMap(({place:l,spot:d,cards:f,room:h})=>{let u=mi(a,At([{...d,height:h??d.height},...f]));return u>0&&(!"p\
r".includes(l.name[0])||f.length>0&&!l.covered)?{place:l,area:u}:[]}).sort((l,d)=>d.area-l.area).map(({place:l})=>l);return c[0]===e?[]:c.filter(l=>l!==e)}function ir(t,e){let{element:n,targets:s,sprites:o}=t,
r,a=!1,i=!1,c=!1,l=-1/0,d=h=>r?.pointer===h.pointerId&&t.places.includes(r.grip.place)?r:void 0;n.addEventListener("pointerdown",h=>{if(!h.isPrimary||h.button!==0)return;[a,c]=[!1,h.pointerType==="tou\
ch"];let u=s.find(h.target);!u||!ts(e.game,u.grip)||(r={pointer:h.pointerId,grip:u.grip,x:h.clientX,y:h.clientY,dragging:!1},u.element.setPointerCapture(h.pointerId))}),n.addEventListener("pointermove",
h=>{let u=d(h);if(!u)return;let[p,x]=[h.clientX-u.x,h.clientY-u.y];if(!u.dragging){if(Math.hypot(p,x)<ui)return;u.dragging=a=!0,t.catchUp(),e.letGo(),t.mark(e.marksOfDestinations(u.grip))}o.carry(u.grip,
p,x)});function f(h){let u=d(h);r?.pointer===h.pointerId&&(r=void 0),u?.dragging&&e.drop(u.grip,h.type==="pointerup"?gi(t,u.grip,h.clientX-u.x,h.clientY-u.y):[])}n.addEventListener("pointerup",f),n.addEventListener(
"pointercancel",f),n.addEventListener("click",h=>{if(s.element.inert||a&&h.detail>0)return;let u=s.find(h.target);if(!u)return e.letGo();if((h.detail===2||c&&h.detail>0&&u.grip.place.name==="s"&&h.timeStamp-
l<pi)&&i)return;let x=t.game;s.moveCursor(u,!1),e.tap(u.grip),i=t.game!==x&&(e.game.spec.draw==="piles"||e.game.history[x?.history.length??0]!=="draw"),l=u.grip.place.name==="s"?h.timeStamp:-1/0}),n.addEventListener(
"touchmove",h=>r?.dragging&&h.cancelable&&h.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",h=>r&&h.preventDefault())}var Et=class{#e;#t;constructor(e=0){this.#e=e*1e3}get running(){return this.#t!==void 0}get seconds(){return Math.floor(this.#n()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#n()%1e3)}#n(){if(this.#t!==
void 0){let e=performance.now();this.#e+=Math.min(e-this.#t,5e3),this.#t=e}return this.#e}start(){this.#t??=performance.now()}stop(){this.#n(),this.#t=void 0}};function dt(t){let[e,n]=[Math.floor(t/3600),
Math.floor(t/60)%60],s=o=>String(o).padStart(2,"0");return`${e>0?`${e}:${s(n)}`:n}:${s(t%60)}`}function cr({game:t,stopwatch:e,hints:n,coached:s,peeked:o},r,a){let i=[...n>0?[m("end.hints",{count:n})]:[],...o?[m("end.peeked")]:[]];return s&&i.length===0&&i.push(m("end.coached")),[m(i.length>0?"\
end.result_with":"end.result",{count:t.history.length,time:dt(e.seconds),help:i}),...r?[m("end.par",{count:r})]:[],...a?[a.compare(t)]:[]]}var wi=900,bn=class{isOpen=!1;#e;#t;constructor(e){this.#e=e}show(e,n,s,{move:o,blunder:r,figure:a}={}){let{board:i,panel:c,hand:l}=this.#e;clearTimeout(this.#t),this.isOpen=!0,l.suggest(void 0),c.showWin(
[]),i.show(e),o&&i.mark(as(i,o,r)),c.say(n,[...s,[m("review.close"),()=>this.#e.refresh()]],{figure:a}),this.#e.lock()}watch(e,n,s=[]){let{board:o}=this.#e,r=(a,i)=>{let c=Math.max(Math.min(a,n.length),
1),l=Y(e,[...e.history,...n.slice(0,c-1)]),d=l.messageFor(n[c-1]);l.play(n[c-1]);let f=i&&!l.won;this.show(l,m(l.won?"review.last_step":"review.step",{number:c,all:n.length,move:d}),[f?[m("review.paus\
e"),()=>r(c,!1)]:[m("review.play"),()=>r(c%n.length+1,!0)],[m("review.back"),()=>r(c-1,!1)],[m("review.next"),()=>r(c+1,!1)],...s]);let h=hn(l,o.places);h&&o.mark([{grip:h,kind:"from"}]),f&&(this.#t=setTimeout(
()=>r(c+1,!0),wi))};r(1,!0)}close(){clearTimeout(this.#t),this.isOpen=!1}};var bi=5,yn=class{#e;#t;#n;#s;challenge;words=new zt;board=new ln(this.words);panel=new wn(this.words,e=>this.#l(e),()=>this.#h());hand=new mn(this.board,this.panel,e=>this.play(e));viewer=new bn(this);coaching=new un(
this);#o=new pn;constructor(e){this.#e=e;let[n,...s]=this.panel.elements;this.element=b("div",{class:"table",part:"table",lang:"en",tabindex:-1},n,this.board.element,this.panel.won,this.panel.help,...s),
this.language=new gn(e,(o,r,a)=>{this.words.use(o,r),this.element.lang=o,this.element.classList.toggle("loading",a),this.panel.reword(),this.#r()}),ir(this.board,this.hand),or(this.board,this.hand),this.
panel.help.addEventListener("click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",o=>this.#y(o))}get options(){let e=this.#e.hasAttribute.bind(this.#e),n=!e("no-coach")&&!e("rea\
donly"),[s,o]=[this.#e.getAttribute("scoring")==="vegas",Number(this.#e.getAttribute("par")?.match(/^\d+$/))];return{readonly:e("readonly"),coach:n,light:n&&e("light"),vegas:s,par:o,mirrored:e("left-h\
anded")}}get hasGame(){return this.#t!==void 0}get session(){return this.#t}begin(e,n=[]){this.#t=e,(!e||!this.challenge?.isFor(e.game))&&(this.challenge=void 0),this.coaching.tutor?.reset(),this.panel.
say(n),this.panel.explain(e?.game.explain()??[]),this.#r()}#r(){this.refresh(),this.#t?.aside.length&&!this.#t.stuck&&this.#a([],!0)}emit(e){this.#e.dispatchEvent(new Event(e,{bubbles:!0}))}connect(){
let{signal:e}=this.#n=new AbortController;document.addEventListener("visibilitychange",()=>document.hidden&&this.#i(),{signal:e}),document.addEventListener("keydown",n=>this.#b(n),{signal:e}),this.language.
connect(),this.refresh()}disconnect(){this.#n?.abort(),this.#n=void 0,this.language.disconnect(),this.viewer.close(),this.coaching.close(),this.#o.stop(),this.#i()}#i(){this.#t?.stopwatch.running&&(this.#t.
stopwatch.stop(),this.emit("change"))}play(e){let{session:n}=this,s=n.game,o=e===this.hand.suggested,r=e[0]!=="f"&&!o,a;try{a=n.play(e,r)}catch{return this.panel.remark(Yt(s.messageFor(e)))}this.panel.
speak(tr(s,a)),this.changed([],a.slice(0,-1)),o&&this.#t===n&&!n.stuck&&this.coaching.tutor?.goOn()}changed(e,n){let{game:s,stopwatch:o}=this.session;s.won?o.stop():o.start(),this.refresh(e,n),this.emit(
"change"),s.won&&this.emit("win")}refresh(e=[],n=[]){let{board:s,panel:o,options:r}=this,a=this.#t?.game,i=o.won.matches(":focus-within");if(this.viewer.close(),this.coaching.reset(),this.#o.stop(),o.
showWin([]),o.showHelp(!1),s.mirrored=r.mirrored,s.show(a,n,()=>a?.won&&!r.readonly&&this.#p()),this.hand.suggest(void 0),this.lock(),i&&this.#h(),this.#u(),this.coaching.watch(r.light&&a?.won===!1&&this.#n!==
void 0),!!a)if(r.readonly){let c=hn(a,s.places);s.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#o.look(a,()=>this.#f(!0))?this.#f(!1):this.#a(e,a.history.length<=bi)}#a(e,n){let{game:s,
undone:o}=this.session,r=s.won||s.history.length===0&&o.length>0,a=[e].flat().length===0&&this.challenge&&!s.won?this.challenge.target:e;this.panel.say(a,[...n?this.#m:[],...r?this.#d:[]])}get#d(){let{
session:e,challenge:n}=this,s=o=>()=>{this.coaching.reset(),this.viewer.watch(e.at(0),o),!e.game.won&&e.noteHelp(e.hidCards)&&this.emit("change")};return n?[[m("challenge.watch"),s(n.moves),!e.game.won&&
e.hidCards]]:[]}get#m(){let{session:e}=this,n=s=>()=>(e.bringBack(s),this.changed());return e.game.won?[]:e.aside.map(s=>[m("turn.bring_back",{count:s.moves.length}),n(s)])}#f(e){let{session:n}=this,{
game:s}=n;n.stuck||(n.deadEnd=s),n.stopwatch.stop(),this.#u();let o=this.#c===void 0?[]:[m("end.score",{score:this.#c})];this.viewer.isOpen||this.panel.say([m(s.legalMoves().length>0?"end.dead":"end.n\
o_moves"),...o],[...this.coaching.remedies,...this.#d]),e&&this.emit("change")}get#c(){let{standard:e,vegas:n}=this.session.game.scores;return this.options.vegas&&n!==void 0?this.words.dollars(n):e}lock(){
let{targets:e}=this.board,n=this.options.readonly||this.viewer.isOpen||this.#t?.game.won===!0;(n&&e.element.matches(":focus-within")||this.viewer.isOpen&&this.element.querySelector(".buttons:focus-wit\
hin"))&&this.element.focus({preventScroll:!0}),e.element.inert=n,this.element.classList.toggle("reviewing",this.viewer.isOpen),this.board.element.role=this.options.readonly?"presentation":"application",
this.board.element.ariaLabel=this.options.readonly?null:this.words.of(m("table.cards")),this.panel.enable(o=>this.#g(o))}#h(){this.element.focus({preventScroll:!0}),this.board.targets.moveCursor(this.
board.targets.cursor,!0)}#u(){if(clearTimeout(this.#s),!this.#t)return this.panel.count({});let{game:e,stopwatch:n}=this.#t;n.running&&(this.#s=setTimeout(()=>this.#u(),n.untilNextSecond));let{max_passes:s,
recycles:o}=e.spec;this.panel.count({moves:e.history.length,time:dt(n.seconds),score:this.#c,pass:o&&s<1/0&&(s>1||e.house_rules.max_passes)?`${e.passes}/${s}`:void 0})}#p(){let e=cr(this.session,this.
options.par,this.challenge);this.board.celebrate(),this.panel.showWin(e),this.panel.speak([m("end.won"),...e])}#g(e){if(this.options.readonly)return!1;if(e==="help")return!0;if(!this.#t||this.#t.game.
won&&e!=="review")return!1;let{game:n,undone:s}=this.#t,[o,{coach:r}]=[n.history.length>0,this.options];return{draw:n.passes>0,undo:o,redo:s.length>0,restart:o,hint:r,light:r,review:r&&o}[e]}#l(e){if(!this.#g(
e))return;if(e==="help")return this.panel.showHelp(this.panel.help.hidden);if(this.viewer.isOpen)return this.refresh();let{session:n}=this,s=n.game;switch(this.panel.showHelp(!1),e){case"draw":return this.
play(e);case"hint":case"review":return this.coaching.ask(e);case"light":return this.#e.toggleAttribute("light"),this.emit("change");case"restart":return n.goTo(0),this.changed(m("turn.restarted"));case"\
undo":return n.undo(),this.panel.speak(m("turn.undone",{move:n.game.messageFor(n.undone[0])})),this.changed();case"redo":return this.panel.speak(m("turn.redone",{move:s.messageFor(n.undone[0])})),n.redo(),
this.changed()}}#w(e,{repeat:n}){(!n||e!=="draw"||this.#t?.game.spec.draw!=="piles")&&this.#l(e)}#b(e){let[n]=e.composedPath(),s=is(e),o=n instanceof HTMLElement&&(n.isContentEditable||n.matches("inpu\
t, select, textarea"));if(!s||e.defaultPrevented||o||!this.#e.hasAttribute("page-keys"))return;let{top:r,bottom:a}=this.#e.getBoundingClientRect();r>innerHeight||(r+a)/2<0||(e.preventDefault(),this.#w(
s,e),s==="hint"&&this.#h())}#y(e){if(!this.element.contains(e.target)||this.options.readonly)return;let n=is(e);if(n)this.#w(n,e);else if(e.key==="Escape"&&!this.panel.help.hidden)this.panel.showHelp(
!1);else if(e.key==="Escape"&&this.viewer.isOpen)this.refresh();else if(e.key.startsWith("Arrow")&&!e.altKey&&e.target===this.element&&!this.board.targets.element.inert)this.#h();else return;e.preventDefault()}};function lr(t){let e=t.clone();for(let n;n=e.safeMoves()[0];)e.play(n);return e.history.slice(t.history.length)}function ds(t){let{goal:e,reserve_stacked:n,draw:s}=t.spec,o=t.tableau.some(a=>a.face_down>
0)||n&&t.reserve.length>1||s==="piles"&&t.stock.length>0;if(e!=="foundations"||o)return[];let r=t.clone();for(;!r.won;){let a=r.safeMoves()[0]??r.legalMoves().find(i=>i.endsWith("-f")||i==="draw"&&r.stock.
length>0);if(!a)return[];r.play(a)}return r.history.slice(t.history.length)}var hs=1,[yi,dr]=[2,10],ht=class t{undone=[];automatic=[];stopwatch=new Et;hints=0;coached=!1;peeked=!1;aside=[];deadEnd;constructor(e){this.game=e,this.hidCards=this.at(0).view.unseen.length>0}static restore(e){
j("saved",e);let{format:n,start:s,rules:o,aside:r=[],moves:a,undone:i,automatic:c,seconds:l,hints:d,coached:f,peeked:h}=e;w(n===hs,`saved has format ${H(n)}, but this table reads ${hs}: give what a ta\
ble's saved held, or get a newer fairdeal`),j("saved.start",s),$e("saved.moves",a),$e("saved.undone",i),v(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),W("\
saved.seconds",l,0,Number.MAX_SAFE_INTEGER),W("saved.hints",d,0,Number.MAX_SAFE_INTEGER),v(typeof f=="boolean","saved.coached","true or false",f),v(h===void 0||typeof h=="boolean","saved.peeked","true\
 or false",h);let u=new z(o??s.game,s.variant,s),{illegal:p}=u.replay([...a,...i]);w(!p,`saved is damaged: its move ${p?.move}, at index ${p?.index}, is illegal, since ${p?.reason}`),v(Array.isArray(r)&&
r.every(k=>!Y(u,[]).replay(k?.moves).illegal),"saved.aside","a list of games of this deal",r);let x=Object.assign(new t(u),{aside:r.map(k=>({moves:[...k.moves]})),automatic:[...c],stopwatch:new Et(l),
hints:d,coached:f});return x.peeked=h??(f&&x.hidCards),x.goTo(a.length),x}get saved(){let{game:e,undone:n,automatic:s,stopwatch:o,hints:r,coached:a,peeked:i}=this,c={moves:[...e.history],undone:[...n],
automatic:[...s]},l=JSON.parse(JSON.stringify({rules:e.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:hs,start:Y(e,[]).position,...c,seconds:o.seconds,hints:r,
coached:a,peeked:i,won:e.won,...l}}get hidesCards(){return this.game.view.unseen.length>0}at(e){return Y(this.game,this.game.history.slice(0,e))}noteHelp(e){let n=!this.coached||e&&!this.peeked;return[
this.coached,this.peeked]=[!0,this.peeked||e],n}get stuck(){return this.deadEnd!==void 0&&Do(this.game,this.deadEnd)}play(e,n){let s=[Un(this.game,e)];this.game.history.length===0&&this.#e(this.undone),
this.automatic=this.automatic.filter(o=>o<this.game.history.length),this.undone=[],this.game=s[0];for(let o of n?[lr,ds]:[ds])for(let r of o(this.game))this.automatic.push(this.game.history.length),s.
push(this.game=Un(this.game,r));return s}#e(e){e.length<dr||(this.aside=[...this.aside,{moves:e}].sort((n,s)=>s.moves.length-n.moves.length).slice(0,Math.max(yi,this.aside.length)))}bringBack(e){let n=[
...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[Y(this.game,e.moves),[],[],this.aside.filter(s=>s!==e)],n.length>=dr&&this.aside.push({moves:n})}undo(){let e=this.
game.history.length-1;for(;e>0&&this.automatic.includes(e);)e--;this.goTo(e)}redo(){let e=this.game.history.length+1;for(;this.automatic.includes(e);)e++;this.goTo(e)}goTo(e){let n=[...this.game.history,
...this.undone];this.game=Y(this.game,n.slice(0,e)),this.undone=n.slice(e)}};var xi=`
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
`,vi=`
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
.count { z-index: ${Je-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: var(--fairdeal-black, #1b1f24); fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: var(--fairdeal-red, #c4172b); }
.card.buried { box-shadow: none; }
.card.covered.up { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.covered.up.own { background: var(--paper); filter: brightness(0.8); }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${ct}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${Je-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: color-mix(in srgb, var(--gold) 18%, transparent); }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*Je}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,ki=`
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
`,fs;function hr(){return fs||(fs=new CSSStyleSheet).replaceSync(xi+vi+ki),fs}function _i(t){let[e,n,s,...o]=t.split("/");return v(s&&o.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",t),n==="microsoft"?new z(e,"default",Nn(Number(s))):new z(
e,n,bt(e,n,s))}var Oi=globalThis.HTMLElement??Object,ft=class extends Oi{static observedAttributes=["deal","scoring","light","no-coach","readonly","lang","par","left-handed"];#e=new yn(this);constructor(){
super();let e=this.attachShadow({mode:"open"});e.adoptedStyleSheets=[hr()],e.append(this.#e.element)}get game(){return this.#e.hasGame?this.#e.session.game.clone():null}set game(e){v(e===null||Array.isArray(
e?.history),"game","a Game, or null",e),this.#e.begin(e?new ht(z.restore(JSON.stringify(e))):void 0)}get saved(){return this.#e.hasGame?this.#e.session.saved:null}set saved(e){this.#e.begin(e===null?void 0:
ht.restore(e))}get challenge(){return this.#e.challenge?.moves.slice()??null}set challenge(e){this.#e.challenge=e===null?void 0:new Zt(this.game??void 0,e),this.#e.refresh()}get deck(){return this.#e.
board.sprites.artwork?.deck??null}set deck(e){this.#e.board.useDeck(e)}get messages(){return this.#e.language.own}set messages(e){e!==null&&ar(e),this.#e.language.own=e&&{...e},this.#e.language.update()}connectedCallback(){
this.#e.connect();for(let e of["messages","deck","game","saved","challenge"]){if(!Object.hasOwn(this,e))continue;let n=this[e];Reflect.deleteProperty(this,e),Reflect.set(this,e,n)}}disconnectedCallback(){
this.#e.disconnect()}attributeChangedCallback(e,n,s){if(s!==n){if(e==="lang")return this.#e.language.update();if(e!=="deal")return this.#e.refresh();if(s!==null)try{this.#e.begin(new ht(_i(s)))}catch(o){
this.#e.begin(void 0,m("table.bad_deal",{reason:o.message}))}}}};var Mi={C:"#0b45b5",D:"#b86200",H:"#d00838",S:"#111111"},Si={"font-family":'Arial, "Liberation Sans", Roboto, sans-serif',"font-size":20,"font-weight":700},fr=(t,e,n,s)=>B("g",{transform:`translate(${e}\
 ${n}) scale(${s/20}) translate(${t==="T"?-11:-7.5})`},Xn(t)),us={strip:.5,faces([t,e],{width:n,height:s,strip:o,fanned:r,covered:a}){let i=Math.min(o,.5*n),c=[fr(t,.27*n,0,i),r?ve(e,.27*n,1.45*i,.8*i):
ve(e,.76*n,.53*i,.8*i)],l=r||a?[]:[fr(t,n/2,.46*n,.86*n)];return B("svg",{viewBox:`0 0 ${n} ${s}`,fill:Mi[e],...Si},...c,...l)}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",ft);function ur(t){let e={"large-print":n=>n===!!t.deck||(t.deck=n?us:null),"left-handed":n=>t.toggleAttribute("left-handed",n)};for(let[n,s]of Object.entries(e)){let o=Qe(n,HTMLInputElement);F(()=>s(o.checked=
M(te+n)==="true")),o.addEventListener("change",()=>{D(te+n,String(o.checked)),ae()})}}var xn=`${te}clock`,$i=1e3,Ai=1e4,gr=2e3,vn=new Set,ke,ps=0,pr=!1,ms=!1,wr=()=>Date.now()-performance.now();async function Ei(){ps=performance.now()+Ai;try{let t=await fetch("/clock",{cache:"no-store"}),
e=Date.parse((await t.json()).time),n=Math.max(e+1e3*(Number(t.headers.get("Age"))||0),Date.parse(t.headers.get("Date")??"")||0);if(Number.isNaN(n))throw new Error("no time");[ke,ps,ms]=[{time:n,steady:performance.
now(),drift:wr()},0,!1],Math.abs(Date.now()+Number(M(xn)??NaN)-n)<gr||D(xn,String(n-Date.now()))}catch{[ke,ms]=[void 0,!0]}br()}var gs=()=>ke?ke.time+performance.now()-ke.steady:Date.now()+(Number(M(xn))||
0);function br(){if(ke||ms&&M(xn)!==null)for(let t of vn)t(gs())}function mr(){(!ke||Math.abs(wr()-ke.drift)>gr)&&vn.size>0&&performance.now()>=ps&&Ei(),br()}function kn(t){return vn.add(t),pr||setInterval(
mr,$i),pr=!0,queueMicrotask(mr),()=>{vn.delete(t)}}function yr(t){return new Promise(e=>{let n=kn(s=>{!ke||s<Date.parse(t)||(n(),e())})})}var Ie=t=>new Date(t).toISOString().slice(0,10);var xr=9,ut=t=>t.split("?")[0],ws=({series:t,date:e})=>`${ut(t)}/${e}${t.slice(ut(t).length)}`;function vr(t){let{width:e,height:n,...s}=Object.fromEntries(new URLSearchParams(t.split("?")[1])),o=Object.
entries(s).map(([r,a])=>{let i=["house","choice"].flatMap(c=>[`${c}.${r}.${a}`,`${c}.${r}.count`]).find(Ns);return i?y(i,{count:a}):`${r} ${a}`});return Dt([(e||n)&&y("choice.field",{width:e??xr,height:n??
xr}),...o])}var[Ti,kr,bs]=["-","b","w"],ys=({series:t,date:e})=>`${ee}days/${e.slice(0,7)}${t}`,xs=({date:t})=>Number(t.slice(8))-1;function Tt(t){let e=M(ys(t))?.[xs(t)];return e===bs?"won":e===kr?"begun":void 0}
function _r(t,e){let n=e?bs:kr,s=[...(M(ys(t))??"").padEnd(31,Ti)];[bs,n].includes(s[xs(t)])||(s[xs(t)]=n,D(ys(t),s.join("")))}function _n({series:t,date:e}){let n=r=>Tt({series:t,date:Ie(Date.parse(e)-r*864e5)})==="won",s=n(0)?0:1,o=0;for(;n(s+o);)o++;return o}var Ci=200;function Or(){return Ze().flatMap(({key:t,day:e,state:n,over:s,dismissed:o})=>n?.moves?.length===0?[]:typeof e?.series!="string"||typeof e.date!="string"||s||o||Tt(e)!=="begun"?[]:[{...e,dismiss:()=>{
D(t,JSON.stringify({...Re(t),dismissed:!0})),ae()}}])}var On=class{#e;#t;#n;#s;#o=0;won;constructor(e,n,s){this.#e=e,this.#n=n,this.#t=s,this.#s=JSON.stringify(this.state),F(()=>this.#i());for(let o of[
"storage","pageshow"])addEventListener(o,()=>this.#o=0);this.#d(),ae()}get#r(){return Re(je+this.#e)??{state:M(`fairdeal/${this.#e}`)??void 0}}get state(){return this.#r.state}get hinted(){return this.#r.
hinted===!0}get win(){return Re(`${ee}win/${this.#e}`)}showWin(e){e!==this.won&&(this.won=e,ae())}save(e,{won:n,over:s}={}){n&&!this.win&&D(`${ee}win/${this.#e}`,JSON.stringify({text:n,hinted:this.hinted}));
let o=!this.#i();return o&&(this.#s=JSON.stringify(e),this.#a({state:e,over:s||void 0,dismissed:void 0})),this.#d(),ae(),o}noteHint(){this.hinted||(this.#a({hinted:!0}),ae())}#i(){let{state:e}=this;return e===
void 0||JSON.stringify(e)===this.#s?!1:([this.#s,this.#o]=[JSON.stringify(e),0],this.#n(e),!0)}#a(e){let n=this.#r;if(n.serial!==this.#o){let s=Ze().filter(({key:r})=>r!==je+this.#e);this.#o=(Number(s[0]?.
serial)||0)+1;let o=s.filter(({key:r,over:a,state:i})=>a||i?.won||M(r.replace("/game/","/win/")));for(let{key:r}of o.slice(Ci))localStorage.removeItem(r)}D(je+this.#e,JSON.stringify({...n,...e,day:this.#t??
n.day,serial:this.#o}))}#d(){let e=this.#t??this.#r.day;e&&(this.win||this.state!==void 0)&&_r(e,!!this.win)}};function Ve(){let{series:t,date:e}=document.getElementById("day")?.dataset??{};return t&&e?{series:t,date:e}:void 0}var Le="",Mr=t=>$n(t,{year:void 0});function Ii(t){kn(e=>{let n=Math.ceil((Date.parse(
t.dataset.endsAt??"")-e)/1e3),[s,o]=[Math.floor(n/3600),Math.floor(n/60)%60];n>0?t.textContent=y(s>0?"day.hours_left":"day.minutes_left",{hours:s,minutes:o,seconds:n%60}):t.querySelector("a")||t.replaceChildren(
y("day.over")," ",Fe(t.dataset.next??"/",y("day.see_new")),y("stop"))})}function vs({series:t,date:e}){for(let s of document.querySelectorAll("#calendar td a")){let o=s.getAttribute("data-date")??"",r=o<=
Le?Tt({series:t,date:o}):void 0;s.className=r??"",s.ariaLabel=Dt([s.getAttribute("data-label"),r&&y(`mark.${r}`)]),s.ariaCurrent=o===e?"date":null}let n=_n({series:t,date:Le});document.getElementById(
"streak")?.replaceChildren(y(n>0?"day.streak":"day.no_streak",{count:n}))}async function Li(t,e){let n=await fetch(t.href).then(o=>o.text(),()=>""),s=new DOMParser().parseFromString(n,"text/html").getElementById(
"month");if(!s)return location.assign(t.href);document.getElementById("month")?.replaceWith(s),vs(e),(document.getElementById(t.id)??s.querySelector("a"))?.focus({preventScroll:!0})}function Ni(t){let e=Or().
find(({series:s,date:o})=>o<t.date&&ut(s)===ut(t.series));if(!e)return;let n=vr(e.series);J(Q("span","",y(n?"day.unfinished_with":"day.unfinished",{date:Mr(e.date),choices:n})," ",Fe(ws(e),y("day.go_o\
n")),y("stop")),e.dismiss)}function Sr(){for(let n of document.querySelectorAll("[data-ends-at]"))n instanceof HTMLElement&&Ii(n);let t=document.querySelector("[data-reload-at]")?.getAttribute("data-r\
eload-at");t&&yr(t).then(()=>location.reload());let e=Ve();e&&(Le=S("day").dataset.today??"",F(()=>vs(e)),kn(n=>{Ie(n)===Le||Ie(n)<Le&&!ge||(Le=Ie(n),vs(e),Le<e.date&&J(y("day.not_come",{date:Mr(e.date)})))}),
S("calendar").addEventListener("click",n=>{let{target:s,ctrlKey:o,metaKey:r,shiftKey:a}=n;!(s instanceof HTMLAnchorElement&&s.matches(".arrow"))||o||r||a||(n.preventDefault(),Li(s,e))}),e.date===Le&&Ni(
e))}var $r=t=>t instanceof Error&&t.cause==="offline"?t.message:y("offline.failed");function Ar(t,e){document.title=t,document.querySelector("main")?.replaceChildren(Q("section","lead",Q("h1","",t),Q("p","",e),Q("p","",Fe("/",y("day.see_all")))))}function Er(){for(let t of document.querySelectorAll("button")){let e=document.getElementById(t.dataset.copies??"");if(!e)continue;let n=t.textContent;t.hidden=!1,t.addEventListener("click",async()=>{
try{await navigator.clipboard.writeText(e.textContent??""),t.textContent=y("copy.copied")}catch{getSelection()?.selectAllChildren(e),t.textContent=y("copy.selected")}setTimeout(()=>t.textContent=n,2e3)})}}async function Cr(t){Rs()&&await Ir();let e=Ve();document.documentElement.dataset.kept==="instead"&&await Tr(y("offline.no_connection"),y("offline.not_kept"));try{ge&&e&&t&&await(await import("./redate-part.js")).
bringUpToDate(Ie(gs()),t)}catch(n){await Tr(y("offline.needs_network"),$r(n))}document.documentElement.removeAttribute("data-kept"),Er(),Di(),Sr(),document.querySelector("#win, .tiles")&&Es([location.
pathname+location.search,ne(e?.series??"/"),ne("/")])}function Di(){let t=document.querySelector("form:has([name=code])[action^='/open']");if(!(t instanceof HTMLFormElement))return;let e=()=>String(t.
code.value).split(/(?=#challenge=)/);t.addEventListener("submit",()=>t.action=Object.assign(new URL(t.action),{hash:e()[1]?.match(/[#-~]*/)??""}).href),t.addEventListener("formdata",({formData:n})=>n.
set("code",e()[0]))}var Ir=()=>new Promise(()=>{});function Tr(t,e){return Ar(t,e),addEventListener("online",()=>location.reload()),document.documentElement.removeAttribute("data-kept"),Ir()}var ks=`${te}told`;function Lr(){let t=!1;F(async()=>{if(t||!Pe().some(n=>n.startsWith(`${ee}win/`)))return;t=!0;let e=navigator.userAgent.includes("Firefox");M(ks)&&e||await navigator.storage?.persist?.().
catch(()=>!1)||M(ks)||matchMedia("(display-mode: standalone)").matches||document.getElementById("notice")||(D(ks,"true"),J(Q("span","",y("lasting.warning")," ",Fe("/#progress",y("lasting.offer")),y("s\
top"))))})}function Nr(t){let e=!1;F(()=>{if(e||!Pe().some(o=>/\/(game|win)\//.test(o)))return;e=!0;let n={GAMES:je,PREFIX:ee,games:Ze,keys:Pe,read:M,readObject:Re,watch:F,write:D},s=document.getElementById("lev\
el")?.dataset.level;import("./statistics-part.js").then(({showStatistics:o})=>o(S("statistics"),n,t,s)).catch(console.warn)})}var Dr={"won.cards":"Won in {count} moves and {time}","won.vegas":"Won in {count} moves and {time}, for ${score} in Vegas","won.solved":"Solved","won.solved_in":"Solved in {time}","won.cleared":"Clear\
ed","won.cleared_in":"Cleared in {time}","won.cleared_after":{one:"Cleared after {count} mine went off",other:"Cleared after {count} mines went off"},"won.cleared_in_after":{one:"Cleared in {time} aft\
er {count} mine went off",other:"Cleared in {time} after {count} mines went off"},"won.tile":"Made 2048 in {count} moves"},jr=(t,e)=>Oe({code:t,args:e},[Dr],"en");function ji(t){for(let[e,n]of Object.
entries(Dr))for(let s of typeof n=="string"?[n]:Object.values(n)){let o=t.match(`^${s.replace("$","\\$").replace(/\{(\w+)\}/g,"(?<$1>[\\d:,-]+)")}$`);if(o)return{code:e,args:{...o.groups}}}}function _s(t){
let e=ji(String(t));return e?y(e.code,{...e.args,count:Ds(Number(e.args.count?.replaceAll(",","")))}):t}function Rr(t,e,n=!0){let s=Ve(),o=new On(t,e,s);return document.querySelector("main")?.prepend(S("unsaved")),F(()=>{let{win:r,won:a,hinted:i}=o;if(S("unsaved").hidden=!Is(),S("win").hidden=!r,!r)return;
let c=a!==void 0&&a!==r.text,l=c?y("share.later",{text:_s(a)}):_s(r.text),d=s?_n(s):0,{title:f,link:h}=S("win").dataset,u=n?(c?i:r.hinted)?"hinted":"unhinted":"plain",p=[y(`share.${u}`,{text:l}),...d>
1?[y("share.streak",{count:d})]:[]].join(" ");S("share-text").textContent=[f,p,h].join(`
`)}),Lr(),Nr(t),o}var Ri=15e3,Pi=32,T=Qe("table",ft),A=JSON.parse(T.dataset.setup??""),Pr=A.rules??A.game,Fr=new URLSearchParams(A.query),Br={...A,choice:A.query?{difficulty:Fr.get("difficulty")??void 0,house_rules:A.house_rules}:
void 0},Hr=()=>import("./libraries-part.js");await Cr(async t=>{let e=await(await Hr()).keptDaily(Br,t);return Object.assign(A,{seed:e,par:0,id:A.id.replace(A.seed,e),layout:bt(Pr,A.variant,e)}),Fr.has(
"difficulty")||document.getElementById("level")?.remove(),document.getElementById("par")?.remove(),S("secrecy").remove(),e});Ve()&&As&&!ge&&Hr().then(({keepLibraries:t})=>t(Br,S("day").dataset.today??
"")).catch(()=>{});var Os=new z(Pr,A.variant,A.layout,A.house_rules),pt=Rr(A.id,Wr);function Wr(t){try{T.saved={...t,rules:A.rules},T.toggleAttribute("light",t.light===!0),Ur(),pt.showWin(Gr(t))}catch{
T.game=Os,J(y("cards.unreadable"))}}function Ur(){T.matches(".tall")||!T.game?.tableau.some(t=>t.cards.length-t.face_down>Pi)||(T.classList.add("tall"),T.scrollIntoView({block:"nearest"}))}function qr(){
let{saved:t}=T;if(!t)return;t.coached&&pt.noteHint(),(t.coached||T.hasAttribute("light"))&&Nt("solvers");let e=Gr(t);pt.save({...t,rules:void 0,light:T.hasAttribute("light")||void 0},{won:e,over:t.stuck})&&
pt.showWin(e)}function Gr({won:t,moves:e,seconds:n}){let s=t&&T.getAttribute("scoring")==="vegas"?T.game?.scores.vegas:void 0;return t?jr(s===void 0?"won.cards":"won.vegas",{count:e.length,time:dt(n),
score:s??0}):void 0}async function Kr(t=4){if(!A.random)return qs(A);let n=await(await fetch(A.random,{signal:AbortSignal.timeout(Ri)}).catch(()=>{}))?.json().catch(()=>{});if(!n?.deals)return void J(
y(n?.code==="empty_selection"?"cards.none_fits":"cards.no_other")).scrollIntoView({block:"nearest"});let[{seed:s,links:o}]=n.deals;s===A.seed&&t>1?await Kr(t-1):location.assign(ne(o.page.split("?")[0]+
A.query))}ur(T);A.par&&T.setAttribute("par",A.par);pt.state?Wr(pt.state):T.game=Os;T.setAttribute("page-keys","");T.addEventListener("change",qr);T.addEventListener("change",Ur);Fs(T,A);if(Us()){let[t,
e]=S("proof").children;[t.className,t.textContent,e.textContent]=["passed",y("find.heading"),y("find.text")]}S("after-win").hidden=!1;S("again").addEventListener("click",()=>{T.game=Os,qr()});for(let t of document.
querySelectorAll("[data-another]"))t.addEventListener("click",()=>Kr());document.getElementById("choices")?.addEventListener("submit",t=>{t.preventDefault();let e=Qe("choices",HTMLFormElement),n=[...new FormData(
e)].flatMap(([s,o])=>o?[[s,String(o)]]:[]);location.assign(location.pathname+(n.length>0?`?${new URLSearchParams(n)}`:""))});addEventListener("pageshow",({persisted:t})=>t&&document.querySelectorAll("\
form").forEach(e=>e.reset()));
