var Mn=new Map;function Oe({code:t,args:e},n,o){let s=n.find(a=>Object.hasOwn(a,t))?.[t]??t;typeof s!="string"&&(Mn.has(o)||Mn.set(o,new Intl.PluralRules(o)),s=s[Mn.get(o)?.select(Number(e.count))??"o\
ther"]??s.other);function r(a,i){if(Array.isArray(a))return new Intl.ListFormat(o==="en"?"en-GB":o,{type:i==="or"?"disjunction":"conjunction"}).format(a.map(h=>r(h,i==="or"?"":i)));if(typeof a=="objec\
t")return Oe(a,n,o);let c=String(a);return i?Oe(i==="card"?{code:i,args:{rank:c[0],suit:c[1]}}:{code:`${i}.${c}`,args:{}},n,o):c}return s.replace(/\{(\w+):?(\w*)\}/g,(a,i,c)=>r(e[i],c))}var Ao=t=>/^\w*_/.
test(t)?t:t.charAt(0).toUpperCase()+t.slice(1);function Eo(t,e,n){for(let[o,s]of Object.entries(e))t.setAttribute(o,String(s));return t.append(...n),t}var y=(t,e={},...n)=>Eo(document.createElement(t),e,n),H=(t,e,...n)=>Eo(document.createElementNS(
"http://www.w3.org/2000/svg",t),e,n),Yr={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 12 12M18 6 6 18"},Ct=t=>H("svg",{class:"icon",viewBox:"0 0 24 24","a\
ria-hidden":"true"},H("path",{d:Yr[t]}));function me({style:t},{x:e,y:n,width:o,height:s}){t.translate=`${e}px ${n}px`,t.width=`${o}px`,t.height=`${s}px`}var Ne=()=>!matchMedia("(prefers-reduced-motio\
n: reduce)").matches;var ge=document.documentElement.hasAttribute("data-kept"),It={pages:[],modules:[]},Lt=navigator.serviceWorker,To=Lt!==void 0,Sn=()=>Lt?.ready.then(({active:t})=>t?.postMessage(It));function Co(t){ge||
(It.pages=[...new Set(t)],Lt?.register("/sw.js").then(Sn,()=>{}),Lt?.addEventListener("controllerchange",Sn))}function Nt(t){It.modules.includes(t)||(It.modules.push(t),Sn())}var ee="fairdeal/1/",De=`${ee}game/`,te=`${ee}device/`,Me=new Map,Lo=new Set,ae=()=>Lo.forEach(t=>t());addEventListener("storage",({key:t})=>{t!==null&&Me.delete(t),ae()});addEventListener("pageshow",
({persisted:t})=>t&&ae());function B(t){Lo.add(t),t()}var No=()=>Me.size>0;function M(t){try{return Me.get(t)??localStorage.getItem(t)}catch{return null}}function je(t){try{let e=JSON.parse(M(t)??"");
return e instanceof Object?e:void 0}catch{return}}function D(t,e){let n=[];for(let o;!Io(t,e);){o??=ze().slice(1).filter(r=>r.key!==t);let s=o.pop();if(!s){for(let[r,a]of n)Io(r,a);return void Me.set(
t,e)}n.push([s.key,M(s.key)??""]),localStorage.removeItem(s.key)}Me.delete(t)}function Io(t,e){try{return localStorage.setItem(t,e),!0}catch{return!1}}function Re(){try{return[...new Set([...Object.keys(localStorage),...Me.keys()])]}catch{return[...Me.keys()]}}function ze(){return Re().filter(e=>e.startsWith(De)&&!Me.has(e)).map(e=>({...je(e),key:e})).
sort((e,n)=>(n.serial??0)-(e.serial??0))}var Se=document.documentElement.lang,Do=JSON.parse(document.getElementById("messages")?.textContent??"{}"),b=(t,e={})=>Oe({code:t,args:e},[Do],Se),jo=t=>t in Do,Dt=t=>t.filter(Boolean).join(b("choice.\
separator")),Ro=t=>t.toLocaleString(Se),$n=(t,e)=>new Date(t).toLocaleDateString(Se==="en"?"en-GB":Se,{day:"numeric",month:"long",year:"numeric",timeZone:"UTC",...e});var Po=`${te}language`;function ne(t,e=Se){let n=new URL(t,location.href);return e!=="en"&&n.searchParams.set("lang",e),n.pathname+n.search+n.hash}function Fo(){let t=document.querySelectorAll(".langu\
ages a");for(let n of t)n.addEventListener("click",()=>Object.assign(n,{hash:location.hash}));let e=M(Po)??"en";return new URLSearchParams(location.search).has("lang")?(t.length>0&&!ge&&e!==Se&&D(Po,Se),
!1):t.length===0||e==="en"?!1:(location.replace(ne(location.href,e)),!0)}function Ze(t,e){let n=document.getElementById(t);if(!(n instanceof e))throw new Error(`the page has no #${t}`);return n}var S=t=>Ze(t,HTMLElement),Q=(t,e,...n)=>y(t,{class:e},...n.map(o=>typeof o=="n\
umber"?String(o):o)),Pe=(t,e)=>y("a",{href:ne(t)},e);function V(t,e){let n=Q("button","",b("notice.dismiss")),o=Object.assign(Q("p","notice",Q("span","",t),n),{id:"notice",role:"alert"});return n.addEventListener(
"click",()=>{o.remove(),e?.()}),document.getElementById("notice")?.remove(),document.querySelector("main")?.prepend(o),o}var Bo="#challenge=";function Ho(t,{id:e,rules:n}){let o=()=>import("./challenge-part.js");async function s(){if(location.hash===""||!Bo.startsWith(location.hash.slice(0,Bo.length)))return;let{moves:a,
refusal:i}=await o().then(({readChallenge:c})=>c(location.href,n),()=>({moves:void 0,refusal:b("challenge.not_loaded")}));t.challenge=a??null,i&&V(i)}s(),addEventListener("hashchange",s);let r="";B(async()=>{
let{won:a,history:i=[]}=t.game??{};if(!a||r===(r=String(i)))return;let{origin:c}=new URL(S("win").dataset.link??""),l=await o().then(({challengeLink:h})=>h(c,e,n,t.hasAttribute("scoring"),i)).catch(console.
warn);S("challenge-link").textContent=l??"",S("challenge").hidden=!l,S("copy-challenge").toggleAttribute("disabled",!l)})}var zr=9e4,jt,Wo=0;async function Uo(t){if(jt)return jt;let e=`/v1/coach.js${Wo++>0?`?try=${Wo}`:""}`,{Coach:n}=await import(e);return jt=await n.load({preload:[t],signal:AbortSignal.timeout(zr)}),Nt(t==="cards"?"solver\
s":t),jt}var Go=`${te}found`,Zr={tries:2e3,state_budget:5e4},Qr=6e4,qo=()=>M(Go)===location.pathname+location.search;async function Ko({game:t,variant:e,rules:n,house_rules:o,query:s}){let r=new AbortController;
V(b("find.searching"),()=>r.abort()).scrollIntoView({block:"nearest"});let a=await Uo("cards").catch(()=>{}),i=setTimeout(()=>r.abort("late"),Qr),c=await a?.winnable(n??t,e,{...Zr,house_rules:o,signal:r.
signal}).catch(()=>null);if(clearTimeout(i),r.signal.aborted&&r.signal.reason!=="late")return;if(!c)return void V(b(a?"find.none":"find.no_coach"));let l=ne(`/deals/${t}/${e}/${c}${s}`);D(Go,l),location.
assign(l)}function w(t,e,n){if(!t)throw new Error(e,{cause:n})}function W(t){return typeof t=="string"?JSON.stringify(t.slice(0,40)):Object(t)!==t?String(t):Array.isArray(t)?`a list of ${t.length}`:`a value of \
type ${Object.prototype.toString.call(t).slice(8,-1)}`}var Jo=t=>`"${t}" (U+${Number(t.codePointAt(0)).toString(16).toUpperCase().padStart(4,"0")})`;function v(t,e,n,o,s){if(!t)throw new Error(`${e} m\
ust be ${n}, not ${W(o)}`,{cause:s})}function Fe(t,e){v(typeof e=="string",t,"a string",e)}function $e(t,e){v(Array.isArray(e),t,"a list of strings",e);let n=e.findIndex(o=>typeof o!="string");n>=0&&Fe(
`${t}[${n}]`,e[n])}function U(t,e,n,o){Number.isInteger(e)&&Number(e)>=n&&Number(e)<=o||v(!1,t,`a whole number from ${n} to ${o}`,e)}function j(t,e){v(Object.prototype.toString.call(e)==="[object Obje\
ct]",t,"an object",e)}function Ae(t,e,n){j(t,e);for(let o of Object.keys(e))w(n.includes(o),`${t} has no ${W(o)}: use ${n.join(", ")}`)}function Vo(t){try{return JSON.parse(t)}catch(e){throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote",{cause:e})}}var R=t=>Array.from({length:t},(e,n)=>n),G=t=>t.reduce((e,n)=>e+n,0);var Yo=new TextEncoder,zo=4294967295,Zo=/[\p{White_Space}\u2010-\u2015\u2212-]+/gu;var Xr=[1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225],ea=[1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,
607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,
3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,
430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298],ie=(t,e)=>t>>>e|t<<32-e;function Qo(t){
let e=new Uint8Array(Math.ceil((t.length+9)/64)*64),n=new DataView(e.buffer);e.set(t),e[t.length]=128,n.setBigUint64(e.length-8,BigInt(t.length*8));let o=Xr,s=new Int32Array(64);for(let r=0;r<e.length;r+=
64){let[a,i,c,l,h,f,d,u]=o;for(let m=0;m<64;m++){if(m<16)s[m]=n.getInt32(r+4*m);else{let[O,L]=[s[m-15],s[m-2]];s[m]=s[m-16]+(ie(O,7)^ie(O,18)^O>>>3)+s[m-7]+(ie(L,17)^ie(L,19)^L>>>10)}let x=u+(ie(h,6)^
ie(h,11)^ie(h,25))+(h&f^~h&d)+ea[m]+s[m],k=(ie(a,2)^ie(a,13)^ie(a,22))+(a&i^a&c^i&c);[u,d,f,h,l,c,i,a]=[d,f,h,l+x|0,c,i,a,x+k|0]}o=[a,i,c,l,h,f,d,u].map((m,x)=>o[x]+m>>>0)}return o}var ta=/^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu,na=/^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;function oa(t){let e=t.split(
/\s/).flatMap(o=>o.includes("/")?[]:o.split(/[^\p{L}\p{N}]/u)),n=new Set(e.filter(o=>/^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(o)).map(o=>o.toUpperCase()));return n.size===1?[...n][0]:void 0}function sa(t){
Fe("code",t);let e=t.replace(/[\p{Cf}\p{DI}]/gu,"").replace(ta,"").replace(na,""),o=(e.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1]??oa(e)??e).replace(Zo,""),s=o.match(/[^0-9A-TV-Za-tv-z]/u);
s&&w(!1,`no code has the symbol ${Jo(s[0])}: use the digits and the letters other than U`,"symbol");let r=/^\d+$/.test(o)?"a plain number is not a code":`that has ${o.length} symbols`;w(o.length===13,
`${r}: a code is 13 symbols of Base32, as in 0049875TJ66MY`,"length");let a=o.toUpperCase().replace(/[IL]/g,"1").replaceAll("O","0");return w(a<"8","that is out of range: codes run from 0000000000000 \
to 7ZZZZZZZZZZZZ","range"),a}function Xo(t){let e=`fairdeal/1:${sa(t)}:`,n=[],o=0;return()=>(n.length===0&&n.push(...Qo(Yo.encode(e+o++))),Number(n.shift()))}function es(t,e){v(typeof t=="function","next","a function that gives w\
ords",t),U("n",e,1,2**32);for(let n=[];;){let o=t();if(U("each word from next",o,0,zo),o<2**32-2**32%e)return{value:o%e,word:o,rejected:n};n.push(o)}}var An=[JSON.parse(document.getElementById("table")?.dataset.setup??"").file].filter(Boolean);var Rt=["other-colour","same-colour","same-suit","any-suit","none"],Tn=["card","run","suit-run","any"],mt=["any","king","none"],ss=`family summary daily page sitemap
  title pile_rows goal decks suits piles slots face_down kings_to_bottom free_cells cells_filled reserve reserve_stacked reserve_fills_spaces
  foundation_start waste_start stock draw max_passes deal_over_spaces build up_or_down wrap move space foundation_returns score vegas`.split(/\s+/),ra="start floor move draw recycle free_recycles wast\
e_to_pile to_foundation from_foundation turn_up run cleared streak peak win stock_left".split(" "),q=(t,e)=>(n,o)=>(U(n,o,t,e),o),K=(t,e)=>(v(typeof e=="boolean",t,"true or false",e),e),ce=t=>(e,n)=>{
let o=String(n).trim().toLowerCase().replace(/[_ ]/g,"-").replace("color","colour");return v(typeof n=="string"&&t.includes(o),e,`one of ${t.join(", ")}`,n),o},En=(t,e)=>(n,o)=>(typeof o=="string"?ce(
[t]):e)(n,o),ts=(t,e)=>(v(typeof e=="string"&&/^\P{Cc}{0,80}$/u.test(e),t,"one line of at most 80 characters",e),e),ns=(t,e)=>(v(typeof e=="string"&&/^[a-z\d][a-z\d-]{0,39}$/.test(e),t,"up to 40 small\
 letters, digits and hyphens",e),e);function rs(t,e){return v(Array.isArray(e)&&e.length>=1&&e.length<=20,t,"a list of 1 to 20 numbers, one for each pile",e),e.map((n,o)=>q(0,52)(`${t}[${o}]`,n))}function aa(t,e){
let n=(Array.isArray(e?.[0])?e:[e]).map(s=>rs(t,s));v(n.every(({length:s})=>s===n[0].length),t,"lists of one length",e);let o=n.flatMap(s=>R(Math.max(...s)).flatMap(r=>R(s.length).filter(a=>r<s[a])));
return w(new Set(o).size===n[0].length,`${t} has a pile with no card: deal at least one to each`),o}function ia(t,e){let n=s=>typeof s=="string"&&/^(?=.*#)(?!.*##)[# .]{1,48}[ .]*$/.test(s);v(Array.isArray(
e)&&e.length>0&&e.every(n),t,"a list of rows of at most 48 characters, with # for each card and a space between two",e);let o=e.flatMap((s,r)=>[...s].flatMap((a,i)=>a==="#"?{row:r,column:i}:[]));return w(
o.length<=64,`${t} has ${o.length} cards: draw at most 64`),o.map(s=>({...s,covers:R(o.length).filter(r=>o[r].row===s.row+1&&Math.abs(o[r].column-s.column)<=1)}))}function as(t){Ae("file",t,["game","v\
ariants",...ss]),w(JSON.stringify(t).length<=65536,"the game file has more than 64 KiB"),ns("file.game",t.game);let e=t.variants??{default:{}};j("file.variants",e);let n=Object.keys(e);return v(n.length>=
1&&n.length<=32,"file.variants","an object of 1 to 32 variants",e),Object.fromEntries(n.map(o=>[ns("a name in file.variants",o),ca(t,o,e[o])]))}function ca(t,e,n){let o=`file.variants.${e}`;Ae(o,n,ss);
function s(N,P,Ve,Ye=!0,C=""){let[pe,$o]=(n[N]??null)===null?[`file.${N}`,t[N]??null]:[`${o}.${N}`,n[N]];return $o===null?Ve:(w(Ye,`${pe} needs ${C}: leave it out`),P(pe,$o))}let r=s("goal",ce(["found\
ations","runs","waste","pairs"]),"foundations"),a=(...N)=>[N.includes(r),`the goal ${N.join(" or ")}`],[i,c,l]=[a("foundations","runs"),a("foundations","runs","waste"),a("foundations")],[h]=i,f=s("sto\
ck",q(0,104),0),d=s("draw",En("piles",q(1,13)),Math.min(f,1),f&&h,`a stock, and ${i[1]}`),u=r==="waste"||f>0&&d!=="piles",m=u&&r!=="waste",x=s("max_passes",En("unlimited",q(1,99)),Math.min(f,1),m,"a w\
aste that can be turned back"),k=s("free_cells",q(0,8),0,...c),O=s("reserve",q(0,52),0),L=s("reserve_stacked",K,!1,O,"a reserve"),X=s("slots",ia,[],...a("waste","pairs")),se=[X.length===0,"a game with\
 no slots"],_e=s("piles",aa,[],...se);w(_e.length+X.length>0,"file.piles is missing: list the cards of each pile");let E=R(new Set(_e).size).map(N=>_e.filter(P=>P===N).length),Z=s("face_down",En("cove\
red",rs),E.map(()=>0)),re=Z==="covered"?E.map(N=>N-1):Z;v(re.length===E.length&&re.every((N,P)=>N<E[P]),"file.face_down","covered, or a number for each pile that leaves a card face up",Z);let pt=ts("f\
ile.title",t.title??"")||t.game,Tt={game:t.game,variant:e,goal:r,builds:h,stock:f,draw:d,has_waste:u,recycles:m,free_cells:k,reserve:O,reserve_stacked:L,slots:X,order:_e,piles:E,face_down:re,title:ts(
`${o}.title`,n.title??"")||(e==="default"?pt:`${pt}, ${e}`),decks:s("decks",q(1,2),1),suits:s("suits",(N,P)=>(v([1,2,4].includes(P),N,"1, 2 or 4",P),P),4,...a("runs")),build:s("build",ce(Rt),h?Rt[0]:"\
none",...i),move:s("move",ce(Tn),"card",...i),space:s("space",ce(mt),h?"any":"none",...i),up_or_down:s("up_or_down",K,!1,...i),wrap:s("wrap",K,!1,...c),foundation_returns:s("foundation_returns",K,!1,...l),
max_passes:x==="unlimited"?1/0:x,deal_over_spaces:s("deal_over_spaces",K,d==="piles",d==="piles","the draw piles"),reserve_fills_spaces:s("reserve_fills_spaces",K,!1,L&&h,`a stacked reserve, and ${i[1]}`),
cells_filled:s("cells_filled",q(0,k),0,k,"free_cells"),slots_face_down:Z==="covered",kings_to_bottom:s("kings_to_bottom",K,!1,...se),pile_rows:s("pile_rows",q(1,3),1,...se),foundation_start:s("foundat\
ion_start",ce(["empty","aces","dealt"]),"empty",...l),waste_start:s("waste_start",la,r==="waste"?"dealt":"",...a("waste")),vegas:s("vegas",K,!1,l[0]&&u,"foundations and a waste"),score:s("score",()=>({
...os("file.score",t.score),...os(`${o}.score`,n.score)}),null)};return ha(Tt,t.variants?o:"file"),Tt}function la(t,e){return v(typeof e=="string"&&/^(dealt|(10|[A2-9TJQK])[CDHS])$/i.test(e),t,"dealt,\
 or a card such as AS",e),e.length>3?"dealt":e.toUpperCase().replace("10","T")}function os(t,e){return Ae(t,e??{},ra),Object.fromEntries(Object.entries(e??{}).flatMap(([n,o])=>o===null?[]:[[n,q(-1e4,1e4)(
`${t}.${n}`,o)]]))}function ha({order:t,slots:e,cells_filled:n,reserve:o,foundation_start:s,waste_start:r,stock:a,decks:i},c){let l={empty:0,aces:4*i,dealt:1}[s],h=Object.entries({piles:t.length,slots:e.
length,cells_filled:n,reserve:o,foundation_start:l,waste_start:r?1:0,stock:a}),f=G(h.map(([,u])=>u)),d=h.filter(([,u])=>u>0).map(u=>u.join(" "));w(f===52*i,`the cards of ${c} add up to ${f} (${d.join(
", ")}), but the deck has ${52*i}`)}var is=new WeakMap;function Qe(t,e){let n=typeof t=="object"&&t!==null,o=n?t:An.find(r=>r.game===t);w(o,`there is no game ${W(t)}: give a game file, or one of ${An.map(r=>r.game).join(", ")}`);let s=is.
get(o)??as(o);return n||is.set(o,s),w(Object.hasOwn(s,e),`${o.game} has no variant ${W(e)}: use one of ${Object.keys(s).join(", ")}`),s[e]}var cs=new WeakMap;function g(t){let e=cs.get(t.house_rules);
if(!e){let n=Qe(t.rules??t.game,t.variant);cs.set(t.house_rules,e={...n,...t.house_rules,base_rank:t.base_rank,standard:n})}return e}var we="A23456789TJQK",J="CDHS",da=Uint8Array.from({length:128},(t,e)=>we.indexOf(String.fromCharCode(e))+1),$=t=>da[t.charCodeAt(0)],Be=t=>t==="D"||t==="H",le=(t,e,n="A")=>[...(we+we).slice($(n)-1).slice(
0,e)].map(o=>o+t),oe=(t,e)=>($(t)+13-$(e))%13+1,Cn=(t,e,n)=>$(e)+1===$(n)||t.wrap&&e[0]==="K"&&n[0]==="A",gt=(t,e,n)=>Cn(t,e,n)||Cn(t,n,e),In=(t,e,n)=>(t.up_or_down?gt:Cn)(t,e,n),fa=({foundation_start:t,
base_rank:e="A"},n,o)=>t==="dealt"&&Math.abs(oe(n,e)-oe(o,e))===12,Xe=(t,e,n)=>In(t,e,n)&&Ln(t,e,n)&&!fa(t,e,n);function Ln({build:t},e,n){return t==="none"?!1:t==="any-suit"||(t==="same-suit"?e[1]===
n[1]:Be(e[1])===Be(n[1])==(t==="same-colour"))}var Ee=(t,e,n)=>t.move==="any"||Xe(t,e,n)&&(t.move!=="suit-run"||e[1]===n[1]),he=(t,e,n)=>n?Xe(t,e,n):t.space==="any"||t.space==="king"&&e[0]==="K",et=(t,e,n)=>e.
findIndex((o,s)=>s>0&&!n(t,o,e[s-1]));function be({foundations:t,base_rank:e},n){let o=oe(n,e)-1;return t.findIndex(s=>s.length===o&&(o===0||s[0][1]===n[1]))}var Pt=({decks:t,suits:e})=>R(4*t).flatMap(n=>le(J[4-e+n%e],13));function ls(t,e,n){let o=Pt(Qe(t,e)),s=Xo(n),r=R(o.length).slice(1).reverse().map(a=>{let{value:i,word:c,rejected:l}=es(s,a+1);return[o[a],
o[i]]=[o[i],o[a]],{index:a,rejected:l,word:c,swap_with:i}});return{deck:o,swaps:r}}function ua(t,e){let n=m=>e.splice(e.indexOf(m),1)[0],o=t.foundation_start==="aces"?Pt(t).filter(m=>m[0]==="A").map(n):
[],s=t.waste_start.length===2?[n(t.waste_start)]:[],[r,a,i,c,l,h]=[t.order.length,t.slots.length,t.cells_filled,t.reserve,+(t.foundation_start==="dealt"),+(t.waste_start==="dealt")].map(m=>e.splice(0,
m)),f=t.face_down.map((m,x)=>{let k=r.filter((O,L)=>t.order[L]===x);return{cards:t.kings_to_bottom?k.sort((O,L)=>+(L[0]==="K")-+(O[0]==="K")):k,face_down:m}}),[d,u]=[[...o,...l],[...s,...h]];return{...a.
length>0?{slots:a}:{tableau:f},...i.length>0&&{cells:R(t.free_cells).map(m=>i[m]??null)},...c.length>0&&{reserve:c},...d.length>0&&{foundations:d},...(u.length>0||a.length>0&&t.has_waste)&&{waste:u},stock:e}}
var wt=(t,e,n)=>ua(Qe(t,e),ls(t,e,n).deck);function Nn(t){w(Number.isInteger(t)&&t>=1&&t<2**33,"a Microsoft deal's number runs from 1 to 8589934591");let e=[...we].flatMap(s=>[..."CDHS"].map(r=>s+r)),
n=t>>>0,o=R(52).map(s=>{n=Math.imul(n,214013)+2531011>>>0;let r=n>>>16,a=(t<2**31?r&32767:t<2**32?r|32768:r+1)%(52-s),i=e[a];return e[a]=e[51-s],i});return{tableau:R(8).map(s=>({cards:o.filter((r,a)=>a%
8===s),face_down:0})),stock:[]}}function de(t){Fe("move",t);let e=t.toLowerCase();if(e==="draw")return e;let n=e.match(/^([tcpr][1-9]\d?|[ws]|f[cdhs])-([tcpr][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);return w(n,`"${t.slice(0,20)}" is not a\
 move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w`),{from:n[1],to:n[2],count:Number(n[3]??1)}}var bt=(t,e,n=1)=>n>1?`${t}-${e}x${n}`:`${t}-${e}`,tt=t=>t===
"draw"?t:bt(t.from,t.to,t.count),I=t=>Number(t.slice(1))-1;var nt=t=>({tableau:t.tableau.map(({cards:e,face_down:n})=>({cards:[...e],face_down:n})),slots:[...t.slots],waste:[...t.waste],stock:[...t.stock],cells:[...t.cells],reserve:[...t.reserve],foundations:t.
foundations.map(e=>[...e]),base_rank:t.base_rank,runs:[...t.runs],lastHome:t.lastHome,passes:t.passes}),ot=t=>Object.assign(nt(t),{game:t.game,variant:t.variant,house_rules:t.house_rules,rules:t.rules});
function He(t,e){if(e==="w")return t.waste.at(-1);if(e==="s")return t.stock[0];let n=I(e);return e[0]==="t"?t.tableau[n]?.cards.at(-1):e[0]==="r"?g(t).reserve_stacked?n===0?t.reserve.at(-1):null:t.reserve[n]:
(e[0]==="c"?t.cells:t.slots)[n]}var ye=(t,e)=>g(t).slots[e].covers.find(n=>t.slots[n]),Te=t=>G(t.foundations.map(e=>e.length)),We=t=>G(t.tableau.map(e=>e.cards.length))+[...t.slots,...t.cells,...t.reserve].
filter(Boolean).length,st=t=>G(t.tableau.map(e=>e.face_down)),Y=t=>t.tableau.every(e=>e.cards.length===0)&&We(t)===0&&(!g(t).builds||t.stock.length+t.waste.length===0),yt=({cards:t,face_down:e},n=t.length)=>n-
e>=13&&t.slice(n-13,n).every((o,s)=>o==="KQJT98765432A"[s]+t[n-1][1]);function Ft(t){let{slots_face_down:e,reserve_stacked:n,goal:o}=g(t),s=t.tableau.map(({cards:r,face_down:a})=>[r,0,a]);return e&&t.
slots.forEach((r,a)=>ye(t,a)===void 0||s.push([t.slots,a,a+1])),n&&s.push([t.reserve,0,t.reserve.length-1]),t.passes===1&&s.push([t.stock,o==="pairs"?1:0,t.stock.length]),s.filter(([,r,a])=>r<a)}function hs(t,e){let n=g(t);if(n.goal!=="foundations"||n.reserve_stacked||n.free_cells>0||st(t)===0||t.passes===1&&t.stock.length>0)return!1;let o=new Set(t.tableau.map(({cards:c})=>c.at(-1))),s=new Set(
t.foundations.flat()),r=new Set([...t.tableau.map(({cards:c})=>c.at(-1)),...t.reserve,...e].filter(c=>typeof c=="string")),a=c=>[...o].some(l=>he(n,c,l));function i(c){let l=oe(c,t.base_rank);return l===
1||[...s].some(h=>h[1]===c[1]&&oe(h,t.base_rank)===l-1)}for(let c=0;c<(c=o.size+s.size+r.size);){for(let l of r)a(l)&&o.add(l),i(l)&&s.add(l);if(e.some(l=>a(l)||i(l)))for(let l of[...t.waste,...t.stock])
r.add(l);for(let l of n.foundation_returns?t.foundations:[])for(let h=l.length-1;h>=0&&a(l[h]);h--)o.add(l[h]);for(let{cards:l,face_down:h}of t.tableau)for(let f=l.length-1,d=!0,u=!0;f>=h;f--){let m=l[f];
if(d)for(let x of[o,r])x.add(m);if(d=d&&i(m)||u&&a(m),d&&f===h&&f>0)return!1;d&&f===0&&o.add(void 0),u=d||u&&f>0&&Ee(n,m,l[f-1])}}return!0}var _=(t,e={})=>({code:`illegal.${t}`,args:e});function xt(t,e){if(Y(t))return _("won");if(e==="draw")return vt(t);let{from:n,to:o,count:s}=e;return s>1&&n[0]+o[0]!=="tt"?_("group_not_between_piles"):
n===o?_("same_place"):pa(t,n[0],o[0])?n[0]==="f"?wa(t,n,o):fs(t,n,s)??jn(t,Bt(t,n,s),o,s):_("no_such_move",{game:g(t).title,from:n[0],to:o[0]})}function pa(t,e,n){let{goal:o,piles:s,slots:r,standard:a,
reserve:i,has_waste:c,stock:l}=g(t),h={t:s.length,p:r.length,c:a.free_cells,r:i,w:c,s:o==="pairs"&&l,f:o==="foundations"},f=o==="pairs"?"tprws":o==="waste"?e==="w"?"":"wc":e==="f"?"t":"tcf";return!!(h[e]&&
(f.includes(n)&&h[n]||o==="pairs"&&n==="f"))}function vt(t){let e=g(t);if(e.stock===0)return _("no_stock");if(t.stock.length>0){let n=e.draw==="piles"&&!e.deal_over_spaces?t.tableau.findIndex(o=>o.cards.
length===0):-1;return n<0?void 0:_("deal_over_space",{pile:n+1})}return e.recycles?t.waste.length===0?_("empty_stock_and_waste"):t.passes<e.max_passes?void 0:_("last_pass",{count:e.max_passes}):e.has_waste?
_("only_one_pass",{game:e.title}):_("empty_stock")}function ds(t,e){let n={t:["pile",t.tableau],c:["cell",t.cells],p:["slot",t.slots]},[o,s]=n[e[0]]??[];return o&&s&&I(e)>=s.length?_(`no_such_${o}`,{[o]:I(
e)+1,count:s.length}):void 0}var ma={t:["empty_pile","pile"],c:["empty_cell","cell"],p:["empty_slot","slot"],r:["empty_reserve","place"],w:["empty_waste"],s:["empty_stock"]};function fs(t,e,n){let[o,s]=[
g(t),I(e)];if(!He(t,e)){let[h,f]=ma[e[0]];return ds(t,e)??_(h,f?{[f]:s+1}:{})}let r=e[0]==="p"?ye(t,s):void 0;if(r!==void 0)return _("covered_slot",{slot:s+1,cover:r+1});if(n===1)return;let{cards:a,face_down:i}=t.
tableau[s];if(a.length-i<n)return _("too_few_face_up",{count:n,pile:s+1,face_up:a.length-i});let c=a.slice(-n),l=et(o,c,Ee);if(!(l<0))return o.move==="suit-run"?_("not_a_suit_run",{count:n,pile:s+1}):
_("not_a_run",{lower:c[l-1],upper:c[l],build:o.build})}var Bt=(t,e,n)=>n>1?t.tableau[I(e)].cards.at(-n):He(t,e);function jn(t,e,n,o){let s=g(t);if(s.goal==="pairs")return ga(t,e,n);if(n==="f")return be(
t,e)<0?_("foundation_not_ready",{card:e,needs:we.at($(e)-2)+e[1]}):void 0;let r=He(t,n)??void 0;if(n==="w")return gt(s,e,String(r))?void 0:_("not_one_apart",{card:e,onto:String(r)});let a=ds(t,n);if(a||
n[0]==="c")return a??(r?_("full_cell",{cell:I(n)+1,card:r}):void 0);if(he(s,e,r)){let i=Rn(t,I(n));return o>i?_("too_little_room",{count:o,most:i}):void 0}return r?s.build==="none"?_("no_building",{card:e,
onto:r}):In(s,e,r)?_(Ln(s,e,r)?"spans_base":`not_${s.build.replace("-","_")}`,{card:e,onto:r}):_(s.up_or_down?"not_one_apart":"not_one_lower",{card:e,onto:r}):_(s.space==="king"?"space_needs_king":"sp\
ace_stays_empty",{card:e})}function ga(t,e,n){if(n==="f")return e[0]==="K"?void 0:_("needs_partner",{card:e});let o=He(t,n)??"",s=$(e)+$(o);return fs(t,n,1)??(s===13?void 0:_("wrong_sum",{card:e,partner:o,
sum:s}))}var us=(t,e)=>t.foundations.filter(n=>n[0]?.[1]===e[1].toUpperCase()).sort((n,o)=>n.length-o.length),Ht=(t,e,n)=>us(t,e).find(o=>!jn(t,o[o.length-1],n,1));function wa(t,e,n){let o=g(t);if(!o.
foundation_returns)return o.standard.foundation_returns?_("no_returns_by_house_rule"):_("no_returns",{game:o.title});let s=us(t,e).at(-1)?.at(-1);return s?Ht(t,e,n)?void 0:jn(t,s,n,1):_("empty_foundat\
ion",{suit:e[1].toUpperCase()})}function Rn(t,e){let{move:n,space:o}=g(t);if(n!=="card")return 1/0;let s=o==="any"?t.tableau.filter((r,a)=>a!==e&&r.cards.length===0).length:0;return(1+t.cells.filter(r=>!r).
length)*2**s}function Ue(t,e){let n=g(t);if(e==="draw")ba(t);else{let{from:o,to:s,count:r}=e,a=o[0]==="f"?(Ht(t,o,s)??[]).splice(-1):Dn(t,o,r);n.goal==="pairs"?s==="f"||Dn(t,s,1):s==="f"?t.foundations[be(
t,a[0])].push(t.lastHome=a[0]):s[0]==="c"?t.cells[I(s)]=a[0]:(s==="w"?t.waste:t.tableau[I(s)].cards).push(...a)}for(let o of t.tableau){for(;n.goal==="runs"&&yt(o);)t.runs.push(ps(o,13)[0]);n.reserve_fills_spaces&&
o.cards.length===0&&t.reserve.length>0&&o.cards.push(...Dn(t,"r1",1))}}function ba(t){let{draw:e}=g(t);if(t.stock.length===0)[t.stock,t.waste,t.passes]=[t.waste,[],t.passes+1];else if(e==="piles")for(let n of t.
tableau)n.cards.push(...t.stock.splice(0,1));else t.waste.push(...t.stock.splice(0,e))}function ps(t,e){let n=t.cards.splice(-e);return t.face_down>0&&t.face_down===t.cards.length&&t.face_down--,n}function Dn(t,e,n){
if(e[0]==="t")return ps(t.tableau[I(e)],n);let o=Bt(t,e,1);return e==="w"?t.waste.pop():e==="s"?t.stock.shift():e[0]==="r"&&g(t).reserve_stacked?t.reserve.pop():(e[0]==="r"?t.reserve:e[0]==="c"?t.cells:
t.slots)[I(e)]=null,[o]}function Wt(t){if(Y(t))return[];let e=g(t).goal==="pairs"?xa(t):ya(t);return vt(t)||e.push("draw"),e}function Ut(t){let{goal:e,reserve_stacked:n}=g(t),o=[],s=(r,a)=>a&&o.push({from:r,card:a});return t.
tableau.forEach(({cards:r},a)=>s(`t${a+1}`,r.at(-1))),t.slots.forEach((r,a)=>r&&ye(t,a)===void 0&&s(`p${a+1}`,r)),t.cells.forEach((r,a)=>s(`c${a+1}`,r)),(n?t.reserve.slice(-1):t.reserve).forEach((r,a)=>s(
`r${a+1}`,r)),e==="pairs"&&s("s",t.stock[0]),e!=="waste"&&s("w",t.waste.at(-1)),o}function Pn(t,e,n,o,s,r){let a=g(e);for(let i=0;i<e.tableau.length;i++){let{cards:c}=e.tableau[i];i!==r&&he(a,o,c[c.length-
1])&&s<=Rn(e,i)&&t.push({from:n,to:`t${i+1}`,count:s})}}function ms(t,e,n,o){let s=g(e);return s.goal==="foundations"&&be(e,o)>=0&&t.push({from:n,to:"f",count:1}),s.goal==="waste"&&gt(s,o,e.waste[e.waste.
length-1])&&t.push({from:n,to:"w",count:1}),n[0]!=="t"&&Pn(t,e,n,o,1),e.cells.forEach((r,a)=>r||t.push({from:n,to:`c${a+1}`,count:1})),t}var gs=t=>t.waste.length>0?ms([],t,"w",t.waste[t.waste.length-1]):
[];function ya(t){let e=g(t),n=[];for(let{from:s,card:r}of Ut(t))ms(n,t,s,r);t.tableau.forEach(({cards:s,face_down:r},a)=>{for(let i=s.length-1;i>=r&&(Pn(n,t,`t${a+1}`,s[i],s.length-i,a),!(i===0||!Ee(
e,s[i],s[i-1])));i--);});let o=[];for(let s of e.foundation_returns?t.foundations.map(r=>r.at(-1)):[])s&&Pn(o,t,`f${s[1].toLowerCase()}`,s,1);return n.concat(e.decks>1?[...new Map(o.map(s=>[tt(s),s])).
values()]:o)}function xa(t){return Ut(t).flatMap(({from:e,card:n},o,s)=>(n[0]==="K"?["f"]:s.slice(o+1).filter(a=>$(n)+$(a.card)===13).map(a=>a.from)).map(a=>({from:e,to:a,count:1})))}var ws=t=>G(Ft(t).map(([,e,n])=>n-e));function bs(t){let{draw:e,max_passes:n}=g(t),o=t.waste.join("")+(e===1&&n===1/0?"":"|")+t.stock.join("");return`${t.tableau.map(({cards:s,face_down:r})=>r+s.join(
"")).sort()}|${[...t.cells].sort()}|${t.slots}|${t.reserve}|${o}`}function ys(t,e){let n=ot(t);return Ue(n,e),n}function*va(t){let{builds:e,has_waste:n}=g(t),o=e&&n&&(t.passes>1||t.stock.length===0);for(let s of Wt(
t))(s!=="draw"||!o)&&(yield ys(t,s));if(o)for(let s of xs(t))for(let r of gs(s))yield ys(s,r)}function*xs(t){let e=ot(t);for(let n=new Set([t.waste.length]);g(t).has_waste&&!vt(e);n.add(e.waste.length)){
if(Ue(e,"draw"),n.has(e.waste.length))return;yield e}}function*vs(t){if(Y(t))return!1;if(hs(t,[t.waste.slice(-1),...Array.from(xs(t),({waste:r})=>r.slice(-1))].flat()))return!0;let[e,n]=[ws(t),g(t).max_passes<
1/0],o=new Map([[bs(t),t.passes]]),s=[[t]];for(let r;r=s.findLast(a=>a?.length>0)?.pop();yield)for(let a of va(r)){if(Y(a)||ws(a)<e)return!1;let[i,c]=[bs(a),n?a.passes:0];(o.get(i)??1/0)<=c||(o.set(i,
c),(s[Te(a)]??=[]).push(a))}return!0}function Fn(t,e){let n=(f,d={})=>({code:`move.${f}`,args:d}),{draw:o,goal:s}=g(t);if(e==="draw")return n(o==="piles"?"deal":t.stock.length>0?"draw":"recycle");let{from:r,to:a,count:i}=e,c=r[0]==="f"?String(
Ht(t,r,a)?.at(-1)):Bt(t,r,i);if(a==="f")return n(s==="pairs"?"alone":"to_foundation",{card:c});let l=He(t,a);if(s==="pairs")return n("pair",{card:c,partner:String(l)});if(a[0]==="c")return n("to_cell",
{card:c});let h=r[0]==="f"?"return_":i>1?"group_":"";return n(h+(l?"onto":"to_space"),{card:c,...l&&{onto:l},...i>1&&{count:i-1}})}function ks(t){let{goal:e,builds:n,draw:o,max_passes:s}=t,[r,a]=[t.build!==
"none",t.stock>0&&o!=="piles"];return[e==="runs"?[!0,"goal.runs",4*t.decks]:[!0,`goal.${e}${t.foundation_start==="dealt"?"_from_base":""}`],[n,`build.${t.build}`],[r&&t.up_or_down,"up_or_down"],[e==="\
waste"||r&&t.wrap,t.wrap?"wrap":"no_wrap"],[r,`move.${t.move}`],[n,`space.${t.space}`],[t.free_cells,"cells",t.free_cells],[t.reserve,t.reserve_stacked?"reserve.stacked":"reserve.open"],[t.reserve_fills_spaces,
"reserve.fills_spaces"],[o==="piles",t.deal_over_spaces?"deal":"deal.not_over_spaces"],[a,"draw",Number(o)],[a&&e!=="waste",n?"waste_in_play":"stock_in_play"],s===1/0?[a,"passes.unlimited"]:[a,"passes",
s],[e==="foundations",t.foundation_returns?"returns":"no_returns"]].filter(([c])=>c).map(([,c,l])=>({code:`rule.${c}`,args:{...l!==void 0&&{count:l}}}))}var ka={card:"the {rank:rank} of {suit:suit}","rank.A":"ace","rank.2":"2","rank.3":"3","rank.4":"4","rank.5":"5","rank.6":"6","rank.7":"7","rank.8":"8","rank.9":"9","rank.T":"10","rank.J":"jack","rank\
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
ll":"{card:card} to a free cell","move.pair":"{card:card} with {partner:card}","move.alone":"{card:card} by itself"},_s=ka;var _a={"rule.goal.foundations":"To win, send every card to the foundations, by suit from the ace up to the king.","rule.goal.foundations_from_base":"To win, send every card to the foundations, by sui\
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
d onto each pile, but not while one is empty.","rule.returns":"A card may come back from a foundation.","rule.no_returns":"No card comes back from a foundation."},Os=_a;function Ge(t,e={},n="en"){return Fe("message.code",t?.code),j("message.args",t.args),j("catalogue",e),Oe(t,[e,_s,Os],Object.hasOwn(e,t.code)?n:"en")}function Oa(t){let[e,n]=["building on the piles",()=>!1];return{max_passes:["stock",t.stock,q(1,99),o=>o>t.max_passes],foundation_returns:["foundations",t.goal==="foundations",K,Boolean],free_cells:["\
cells",t.free_cells,q(t.cells_filled,8),o=>o>t.free_cells],space:[e,t.builds,ce(mt),o=>mt.indexOf(o)<mt.indexOf(t.space)],draw:["waste to build from",t.builds&&t.has_waste,q(1,13),n],deal_over_spaces:[
"stock that deals onto the piles",t.draw==="piles",K,Boolean],wrap:["play by neighbouring ranks",t.goal!=="pairs",K,Boolean],build:[e,t.builds,ce(Rt),o=>o==="any-suit"||t.build==="none"||o==="same-col\
our"&&t.build==="same-suit"],up_or_down:[e,t.builds,K,Boolean],move:[e,t.builds,ce(Tn),o=>o==="any"||o==="run"&&t.move!=="any"],reserve_fills_spaces:["stacked reserve",t.reserve_stacked&&t.builds,K,n]}}
function Ms(t,e){let n=Oa(t);return Ae("house_rules",e,Object.keys(n)),Object.fromEntries(Object.entries(n).flatMap(([o,[s,r,a]])=>{let i=o;if(e[i]===void 0)return[];w(r,`${o} is no rule of ${t.game},\
 which has no ${s}: leave it out`);let c=a(o,e[i]);return c===t[i]||i==="max_passes"&&!t.recycles?[]:[[o,c]]}))}function Gt(t){let e=g(t),n=t.tableau.every(({cards:r,face_down:a},i)=>r.length===e.piles[i]&&a===e.face_down[i]),o=e.order.length+e.slots.length+e.cells_filled+e.reserve,s=t.passes<=1&&t.stock.length===
e.stock&&t.waste.length===(e.waste_start?1:0);return n&&s&&We(t)===o&&t.cells.every((r,a)=>!!r==a<e.cells_filled)}function Ss(t){let e=Pt(g(t)),n=[],o=t.runs.map(s=>le(s[1],13));for(let s of[...t.tableau.
map(r=>r.cards),t.slots,t.waste,t.stock,t.cells,t.reserve,...t.foundations,...o].flat()){if(!s)continue;let r=e.indexOf(s);r>=0?e.splice(r,1):n.push(s)}return{missing:e,doubled:n}}function $s(t,e){let{
missing:n}=Ss({...t,runs:[]}),o=[...J].map(s=>n.filter(r=>r[1]===s).length);return R(e).map(()=>{let s=o.indexOf(Math.max(...o));return o[s]-=13,`K${J[s]}`})}function As(t){let e=g(t);Ma(t),Sa(t),w(t.
passes<=e.max_passes,`the layout is on pass ${t.passes}, but max_passes is ${e.max_passes}: allow more passes`);let n=e.draw!=="piles"||t.stock.length===0||(e.stock-t.stock.length)%e.piles.length===0;
w(n,`the layout's stock has ${t.stock.length} cards, but it deals them ${e.piles.length} at a time`),t.slots.forEach((r,a)=>w(r||ye(t,a)===void 0,`slot ${a+1} of the layout is empty, though a card sti\
ll covers it`));let o=e.draw!=="piles"&&e.piles.every((r,a)=>r===e.face_down[a]+1),s=e.move==="any"||e.wrap||e.up_or_down;for(let[r,a]of t.tableau.entries()){let i=`the layout's pile ${r+1}`;w(!o||et(
e,a.cards.slice(a.face_down),Xe)<0,`the face-up cards of ${i} are no run: fix its cards or its face_down`);let c=e.goal==="runs"&&(s?yt(a):a.cards.some((l,h)=>yt(a,h+1)));w(!c,`${i} holds a finished r\
un, which leaves by itself: count it in runs_removed`),w(a.cards.length>0||!e.reserve_fills_spaces||t.reserve.length===0,`${i} is empty, but the reserve fills it by itself: move the reserve's top card\
 there`)}}function Ma(t){let e=g(t),{piles:n,slots:o,stock:s,reserve:r,goal:a}=e,i=[["tableau piles",t.tableau.length,n.length,n.length],["slots",t.slots.length,o.length,o.length],["places in the rese\
rve",t.reserve.length,e.reserve_stacked?0:r,r],["cards in the stock",t.stock.length,0,s],["cards in the waste",t.waste.length,a==="waste"?1:0,a==="waste"?52*e.decks:s-t.stock.length],["cards on founda\
tions",Te(t),0,a==="foundations"?1/0:0],["cards face down in a pile",Math.max(0,...t.tableau.map(c=>c.face_down)),0,Math.max(0,...e.face_down)],["cards face down",st(t),0,G(e.face_down)]];for(let[c,l,
h,f]of i)w(l>=h&&l<=f,`the layout has ${l} ${c}, but ${t.game} ${t.variant} has ${h===f?f:`${h} to ${f}`}`)}function Sa(t){let{missing:e,doubled:n}=Ss(t),o=a=>e.filter(i=>$(i)===a).length,s=g(t).goal===
"pairs"?e.filter(a=>a[0]!=="K"&&o($(a))>o(13-$(a))):e,r=[s.length>0&&`missing: ${s.join(" ")}`,n.length>0&&`too often: ${n.join(" ")}`].filter(Boolean);w(r.length===0,`the layout's cards are not the d\
eck of ${t.game} ${t.variant} (${r.join("; ")})`)}var Es=104;function qt(t,e,n=Es){let o=e??[];return v(Array.isArray(o)&&o.length<=n,t,n>0?`a list of at most ${n}`:"left out in this game",e),[...o]}function Kt(t,e){return v(typeof e=="string"&&/^[A2-9TJQK][CDHS]$/.
test(e),t,"a card, written as TH",e),e}var kt=(t,e,n)=>qt(t,e,n).map((o,s)=>Kt(`${t}[${s}]`,o)),Bn=(t,e,n)=>qt(t,e,n).map((o,s)=>o===null?null:Kt(`${t}[${s}]`,o));function $a(t,e){let n=`layout.tablea\
u[${e}]`;j(n,t);let[o,s]=[kt(`${n}.cards`,t.cards),t.face_down??0];return U(`${n}.face_down`,s,0,Math.max(o.length-1,0)),{cards:o,face_down:s}}function Aa(t,{decks:e,foundation_start:n},o){let r=qt("l\
ayout.foundations",o.foundations,4*e).map(c=>Array.isArray(c)?c.at(-1):c).map((c,l)=>c===void 0?c:Kt(`layout.foundations[${l}]`,c)),a=n==="dealt"&&r.length===1&&We(t)+t.stock.length+t.waste.length===52*
e-1,i=o.base_rank??(n!=="dealt"?"A":a?r[0]?.[0]:void 0);v(typeof i=="string"&&(n==="dealt"?/^[A2-9TJQK]$/:/^A$/).test(i),"layout.base_rank","the rank at which the foundations start",i),t.base_rank=i,t.
foundations=R(4*e).map(c=>r[c]?le(r[c][1],oe(r[c],i),i):[])}function Ts(t,e,n,o){let s=Qe(t,e),{game:r,goal:a}=s;j("layout",n);for(let[x,k]of Object.entries({game:r,variant:e}))w((n[x]??k)===k,`the la\
yout's ${x} is ${W(n[x])}, but ${W(k)} was asked for`);let i=Ms(s,{...n.house_rules,...Ea(o)}),c=i.free_cells??s.free_cells,l=Bn("layout.cells",n.cells,Math.max(s.free_cells,c,n.house_rules?.free_cells??
0));w(!l.slice(c).some(Boolean),`the layout has a card past cell ${c}, but free_cells is ${c}: allow more cells`);let[h,f]=[n.stock_passes??n.passes??0,a==="runs"?4*s.decks:0];U("layout.stock_passes",
h,0,s.recycles?1e6:s.max_passes);let d={game:r,variant:e,...typeof t=="object"&&{rules:JSON.parse(JSON.stringify(t))},house_rules:i,tableau:qt("layout.tableau",n.tableau).map($a),slots:Bn("layout.slot\
s",n.slots),waste:kt("layout.waste",n.waste,s.has_waste?Es:0),stock:kt("layout.stock",n.stock),cells:R(c).map(x=>l[x]??null),reserve:(s.reserve_stacked?kt:Bn)("layout.reserve",n.reserve,s.reserve),foundations:[],
base_rank:"A",runs:kt("layout.runs",n.runs,f),lastHome:n.lastHome?Kt("layout.lastHome",n.lastHome):"",passes:Math.max(h,s.stock>0?1:0)};Aa(d,s,n),n.runs_removed!==void 0&&(U("layout.runs_removed",n.runs_removed,
0,f),d.runs=$s(d,n.runs_removed)),As(d);let{max_passes:u}=g(d),m=h===0&&u>1&&u<1/0&&!Gt(d);return w(!m,`the game is in progress and has ${u} passes, but the layout does not say which it is on: give st\
ock_passes`),d}function Ea(t){return j("house_rules",t),Object.fromEntries(Object.entries(t).filter(([,e])=>e!==void 0))}function Ta(t){let e=[...t.foundations].sort((o,s)=>s.length-o.length).flatMap(
o=>o.slice(-1)),n=[...J].map(o=>e.filter(s=>s[1]===o));return[0,1].flatMap(o=>n.flatMap(s=>s[o]??[]))}function Hn(t){let e=g(t),{tableau:n,slots:o,stock:s,waste:r,cells:a,reserve:i,base_rank:c}=ot(t);
return{game:t.game,variant:t.variant,house_rules:{...t.house_rules},stock_passes:t.passes,...o.length>0?{slots:o}:{tableau:n},stock:s,...e.has_waste&&{waste:r},...e.standard.free_cells>0&&{cells:a},...e.
reserve>0&&{reserve:i},...e.goal==="foundations"&&{foundations:Ta(t)},...e.foundation_start==="dealt"&&{base_rank:c},...e.goal==="runs"&&{runs_removed:t.runs.length}}}function Cs(t){let e=ot(t),n=Ft(e).
flatMap(([o,s,r])=>o.splice(s,r-s,...Array(r-s).fill("??")));return{...Hn(e),unseen:n.sort((o,s)=>$(o)-$(s)||J.indexOf(o[1])-J.indexOf(s[1]))}}var Ca=[...J].flatMap(t=>le(t,13));function Is(t){return Y(t)?[]:Ut(t).filter(({from:e,card:n})=>Ia(t,e,n)).map(({from:e})=>bt(e,"f"))}function Ia(t,e,n){let o=g(t);if(o.goal==="pairs")return n[0]==="\
K";if(o.goal!=="foundations"||be(t,n)<0||e==="w"&&o.draw!==1)return!1;let[s,r]=[o.draw==="piles"&&t.stock.length>0,o.reserve_fills_spaces&&t.reserve.length>0];if(r||s&&(!o.deal_over_spaces||o.move==="\
any"))return!1;function a(f){let d=t.foundations.filter(u=>u[0]?.[1]===f).map(u=>u.length);return d.length<o.decks?0:Math.min(...d)}if(a(n[1])<oe(n,t.base_rank)-1)return!1;let i=o.build==="other-colou\
r"&&!o.wrap&&!o.up_or_down&&t.base_rank==="A"&&o.move!=="any"&&!s;if(i&&[...J].every(f=>a(f)>=$(n)-(Be(f)===Be(n[1])?3:2)))return!0;let c=f=>[...f].every(d=>oe(d,t.base_rank)<=a(d[1])),l=f=>Ca.filter(
d=>Xe(o,d,f)),h=new Set(l(n));if(!c(h))return!1;if(!o.foundation_returns||i&&La(t,e))return!0;for(let f of h)for(let d of l(f))h.add(d);return c(h)}function La(t,e){if(e[0]!=="t")return!1;let{cards:n,
face_down:o}=t.tableau[I(e)],s=n.length-1;return(s===0||s>o)&&he(g(t),n[s],n[s-1])}function Wn(t){let{score:e}=g(t);return e&&Gt(t)?{points:e.start??0,streak:0}:null}var Ls=t=>({hidden:st(t),left:We(t),passes:t.passes,runs:t.runs.length,peaks:g(t).slots.filter(({row:e},n)=>e===0&&t.
slots[n]).length});function Ns(t,e,{points:n,streak:o}){let[s,r]=[g(t),Ls(t)];Ue(t,e);let[a,i]=[Ls(t),s.score??{}],c=(l,h)=>n+=(i[l]??0)*Number(h);if(c("move",1),c("turn_up",r.hidden-a.hidden),c("run",
a.runs-r.runs),c("peak",r.peaks-a.peaks),e==="draw")o=0,c("draw",a.passes===r.passes),c("recycle",a.passes>r.passes&&r.passes>(i.free_recycles??0));else if(s.builds)c("to_foundation",e.to==="f"),c("wa\
ste_to_pile",e.from==="w"&&e.to[0]==="t"),c("from_foundation",e.from[0]==="f");else{c("cleared",r.left-a.left);for(let l=r.left;l>a.left;l--)c("streak",++o)}return Y(t)&&(c("win",1),c("stock_left",t.stock.
length)),{points:Math.max(n,i.floor??-1/0),streak:o}}var Ds=(t,e)=>({...e&&{standard:e.points},...g(t).vegas&&{vegas:5*Te(t)-13*t.foundations.length}});var Jt=1,z=class t{constructor(e,n,o,s={}){let r=Ts(e,n,o,s??{});this.game=r.game,this.variant=n,r.rules&&(this.rules=r.rules),this.house_rules=r.house_rules,this.tableau=r.tableau,this.slots=r.slots,
this.waste=r.waste,this.stock=r.stock,this.cells=r.cells,this.reserve=r.reserve,this.foundations=r.foundations,this.base_rank=r.base_rank,this.runs=r.runs,this.lastHome=r.lastHome,this.passes=r.passes,
this.start=nt(r),this.history=[],this.tally=Wn(r)}static restore(e){let n=typeof e=="string"?Vo(e):e;j("the saved game",n);let o=()=>new t(n.rules??n.game,n.variant,n);if(n.format===void 0&&n.history===
void 0)return o();w((n.format??Jt)===Jt,`the saved game has format ${W(n.format)}, but this reads ${Jt}: get a newer fairdeal`),j("the saved game's start",n.start),$e("the saved game's history",n.history);
let s=new t(n.rules??n.game,n.variant,n.start,n.house_rules),{illegal:r}=s.replay(n.history);return w(!r,`the saved game is damaged: the move at index ${r?.index} of its history is illegal, since ${r?.
reason}`),w(JSON.stringify(s.position)===JSON.stringify(o().position),"the saved game is damaged: its history does not lead to its cards"),s}toJSON(){return{format:Jt,...this}}clone(){return Object.assign(
Object.create(t.prototype),this,nt(this),{start:nt(this.start),history:[...this.history]})}get won(){return Y(this)}get position(){return Hn(this)}get view(){return Cs(this)}get spec(){return g(this)}get scores(){
return Ds(this,this.tally)}isFree(e){return w(this.slots.length>0,`${this.game} has no slots`),U("slot",e,0,this.slots.length-1),ye(this,e)===void 0}legalMoves(){return Wt(this).map(tt)}safeMoves(){return Is(
this)}describe(e){let n=de(e);return xt(this,n)?tt(n):Ge(Fn(this,n))}messageFor(e){let n=de(e);return xt(this,n)??Fn(this,n)}explain(){return ks(g(this))}deadEndSearch(){return vs(this.clone())}play(e){
let n=de(e),o=xt(this,n);if(o)throw Object.assign(new Error(Ge(o)),o);this.tally?this.tally=Ns(this,n,this.tally):Ue(this,n),this.history.push(tt(n))}undo(){let e=this.history.splice(0),n=e.pop();if(n===
void 0)return null;Object.assign(this,nt(this.start)),this.tally=Wn(this);for(let o of e)t.prototype.play.call(this,o);return n}replay(e){$e("moves",e);let n=e.map(de),o;for(let i=0;i<n.length&&!o;i++){
let c=xt(this,n[i]);c?o={index:i,move:e[i],reason:Ge(c),...c}:this.play(e[i])}let s=n.slice(0,o?.index),{scores:r,position:a}=this;return{result:o?"illegal":this.won?"won":"incomplete",moves_played:s.
length,stock_passes:this.passes,uses_foundation_return:s.some(i=>i!=="draw"&&i.from[0]==="f"),illegal:o,house_rules:{...this.house_rules},...g(this).goal==="foundations"&&{cards_home:Te(this)},...Object.
keys(r).length>0&&{scores:r},position:a}}};function F({game:t,rules:e,variant:n,start:o,house_rules:s},r){let a=new z(e??t,n,o,s);for(let i of r)a.play(i);return a}function Un(t,e){let n=t.clone();return n.play(e),n}var Vt=(t,e)=>e.history.every(
(n,o)=>n===t.history[o]);var Na={"table.cards":"Cards","table.sentence":"{text}.","table.sentences":"{first} {next}","table.details":"{first}, {next}","table.bad_deal":"{reason}.","place.s":"stock","place.draw":"draw","place.\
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
ur friend's {theirs}.","challenge.missed":{one:"Your friend's {theirs} is {count} move fewer.",other:"Your friend's {theirs} is {count} moves fewer."},"challenge.watch":"Watch their win"},Gn=Na;var p=(t,e={})=>({code:t,args:e}),zt=t=>p("table.sentence",{text:t}),Yt=class{language="en";#e={};#t=Gn;use(e,n){[this.language,this.#e,this.#t]=[e,n,{...Gn,...n}]}of(e){return Ge(e,this.#t,Object.hasOwn(
this.#e,e.code)?this.language:"en")}sentences(e){return this.#n("table.sentences",[e].flat().map(n=>Ao(this.of(n))))}label(e){return this.#n("table.details",e.map(n=>this.of(n)))}#n(e,[n="",...o]){return o.
reduce((s,r)=>this.of(p(e,{first:s,next:r})),n)}dollars(e){return e.toLocaleString(this.language,{style:"currency",currency:"USD",currencyDisplay:"narrowSymbol",maximumFractionDigits:0}).replace("-","\
\u2212")}};var js=t=>JSON.stringify([t.rules,F(t,[]).position]),Zt=class{#e;constructor(e,n){$e("challenge",n),w(e,"the table has no game for a challenge: give it the game first");let{result:o,illegal:s,moves_played:r}=F(
e,[]).replay(n);w(o==="won",`the challenge does not win this deal: ${s?`its move ${r+1} is illegal, since ${s.reason}`:"it ends too soon"}`),this.moves=[...n],this.#e=js(e)}isFor(e){return js(e)===this.#e}get target(){
return p("challenge.target",{count:this.moves.length})}compare({history:e}){let n=this.moves.length-e.length;return p(`challenge.${n>0?"beaten":n<0?"missed":"tied"}`,{theirs:this.moves.length,count:Math.
abs(n)})}};var Rs=[...J].flatMap(t=>[...we].map(e=>e+t));function Da(t){Ae("deck",t,["faces","back","strip"]);let{faces:e={},back:n="",strip:o=0}=t;if(typeof e=="string")v(e.includes("{card}"),"deck.faces",'an a\
ddress with {card} in it, as in "cards/{card}.svg"',e);else if(typeof e!="function"){v(e?.constructor===Object,"deck.faces","an address, addresses by card, or a function",e);for(let[s,r]of Object.entries(
e))w(Rs.includes(s),`deck.faces has ${W(s)}, which is no card: write a rank and a suit, as in AS or TH`),v(typeof r=="string",`deck.faces.${s}`,"an image's address",r)}v(typeof n=="string"||typeof n==
"function","deck.back","an image's address, or a function",n),v(typeof o=="number"&&o>=0&&o<=.5,"deck.strip","a number from 0 to 0.5",o)}var Qt=class{#e=new Set;preloaded=[];#t;constructor(e,n){Da(e),
this.deck=e,this.#t=n,typeof e.faces!="function"&&(this.preloaded=Rs.flatMap(o=>this.#n(o)??[]).map(o=>this.image(o)))}#n(e){let{faces:n}=this.deck;return typeof n=="string"?n.replaceAll("{card}",e):typeof n==
"object"?n[e]:void 0}keyOf(e){return`${Object.values(e)} ${this.#e.size}`}of(e,n){let{faces:o,back:s}=this.deck;try{let r=e?typeof o=="function"?o(e,n):this.#n(e):typeof s=="function"?s(n):s;return v(
!r||typeof r=="string"||r instanceof Element,"a deck's art","an image's address, or an element",r),typeof r=="string"&&this.#e.has(r)?void 0:r}catch(r){return void reportError(r)}}image(e){let n=y("im\
g",{src:e,alt:"",draggable:"false"});return n.addEventListener("error",()=>{this.#e.has(e)||(console.warn(`fairdeal-table: the image ${e.slice(0,200)} did not load`),this.#e.add(e),this.#t())}),n}};var fe=1.4,Xt=.07,ja=.2,Ra=132,Kn=26,Pa=11,Fa=13,Ps=t=>Math.min(.5*t,11+.21*t),en=(t,e,n,o=0)=>({x:t,y:e,width:n,height:n*fe,strip:Math.max(Ps(n),o*n)}),qe=(t,e,n)=>Math.floor(Math.min(t.width/(e*(1+Xt)+
Xt),t.height/n,Ra)),xe=class{constructor(e,n,o,s=ja){this.size=e,this.columns=n,this.width=o,this.gap=Math.min((e.width-n*o)/(n+1),s*o),this.left=(e.width-n*(o+this.gap)+this.gap)/2,this.margin=Math.max(
4,.1*o),this.row=o*fe+1.5*this.margin}at(e,n=0,o=1){let s=this.size.mirrored?this.columns-e-o:e;return en(Math.round(this.left+s*(this.width+this.gap)),Math.round(this.margin+n),this.width,this.size.strip)}},
tn=(t,e)=>({place:t,spot:e,cards:t.cards.map(()=>e)});function nn(t,e,n,o,s){let r=s(t.cards.length-1),a=t.cards.map((i,c)=>{let l=Math.round(o*s(c));return n?{...e,x:e.x+l,fanned:s(c)<r}:{...e,y:e.y+
l}});return{place:t,spot:e,cards:a}}function Jn(t,e,n,o){let s=Math.max(t.cards.length-o,0);return nn(t,e,n,n?.53*e.width:e.strip,r=>Math.max(r-s,0))}function qn(t,e,n,o){let{width:s,height:r,strip:a}=n,
i=Math.max(t-e-1,1),c=Math.max(Math.min((o-r-i*a)/Math.max(e,1),4+.08*s),3),l=o-e*c,h=Math.max(Math.min(l-i*.75*a,r),1.2*a),f=Math.max(Math.min((l-h)/i,Math.max(a,Math.min(.75*s,28))),Pa),d=m=>Math.round(
n.y+Math.min(m,e)*c+Math.max(m-e,0)*f),u=d(t-1)+h;return R(t).map(m=>({...n,y:d(m),height:Math.min(r,u-d(m)),...m<t-1&&{strip:Math.min(a,f),under:!0}}))}function Fs(t,e,n){let{cards:{length:o},faceDown:s}=t,
r=qn(o,s,e,n),a=Math.floor(e.width/2);if(a<Kn||r.every(({strip:l})=>l>=Math.max(Fa,.55*Ps(e.width))))return{place:t,spot:e,cards:r,room:n};let i=Math.ceil((o+s)/2),c=[...qn(i,s,en(e.x,e.y,a),n),...qn(
o-i,0,en(e.x+a+1,e.y,a),n)];return{place:t,spot:e,cards:c,room:n}}function Bs(t,e){let n=t.reduce((i,{cards:c})=>i+c.length,0),o=Math.min(t[0].spot.width,e.height/7),[s,r]=[e.width/2-.8*o,e.height/2-.8*
o],a=0;return t.map(i=>({...i,cards:i.cards.map(()=>{let c=2*Math.PI*a++/n;return{...en(e.width/2+s*Math.sin(c)-o/2,e.height/2-r*Math.cos(c)-o*fe/2,o),angle:c}})}))}var Vn=fe+.2,_t=.3,Ba=.48,Ha=80,Wa=64,Ua=10,Yn=4,Ce=(t,e)=>t.filter(({name:n})=>e.includes(n[0]));function rt(t,e){let n=Math.ceil(t.length/e),o=Math.ceil(t.length/n);return Array.from({length:n},(s,r)=>t.
slice(r*o,(r+1)*o))}function zn({goal:t,draw:e},{name:n}){return n==="s"?e==="piles"?1.6:1:n==="w"?Number(e)>1?2:1:n!=="f1"||t==="foundations"?1:t==="pairs"?1.6:3}function Ws(t,e,n,o,s){let{goal:r,draw:a,
piles:i,stock:c,decks:l}=t;if(e.name==="w")return Jn(e,n,o,Math.min(Number(a)||1,3));if(e.name==="draw"&&!o)return tn(e,{...n,height:.7*n.width});if(e.name==="s"&&a==="piles"){let d=Math.ceil(c/i.length),
u=m=>d-1-Math.floor((c-1-m)/i.length);return nn(e,n,o,Math.min(.14,.6/(d-1))*n.width,u)}if(e.name!=="f1"||r==="foundations")return tn(e,n);if(r==="pairs")return Jn(e,n,o,2);let h=Math.min(o?1.1*n.width:
n.strip,s/(4*l-1)),f=nn(e,n,o,h,d=>Math.floor(d/13));return h<n.width?f:{...f,cards:f.cards.map(d=>({...d,fanned:!1}))}}var on=(t,e)=>G(e.map(n=>zn(t,n)));function Ot(t,e,n,o,s,r){for(let a of o){let i=a.
name==="f1"&&e.goal==="runs"?n.columns-s:zn(e,a);t.set(a,Ws(e,a,n.at(s,r,i),!0,(i-1)*(n.width+n.gap))),s+=zn(e,a)}}function sn(t,e,n,o,s,r){for(let[a,i]of s.entries()){let c=i.map(({name:h})=>h==="dra\
w"?.55:h==="w"&&Number(e.draw)>1?1.5:h==="s"&&e.draw==="piles"?1.4:1),l=Math.min(n.row,(o.height-2*n.margin-n.width*fe)/Math.max(G(c)-1,1));for(let[h,f]of i.entries()){let d=n.at(r+a,l*G(c.slice(0,h)));
t.set(f,Ws(e,f,d,!1,o.height-d.y-d.height))}}}function Hs(t,e,n,o,s,r){for(let[a,i]of o.entries()){let c=(n.height-r-e.margin/2)/(o.length-a)-e.margin,l=i.map((h,f)=>Fs(h,e.at(s(f),r),c));for(let h of l)
t.set(h.place,h);r=Math.max(r+c+e.margin,...l.flatMap(({cards:h})=>h.map(f=>f.y+f.height)))}}function Ga({builds:t,move:e,goal:n,piles:o,pile_rows:s}){return t?s>1?3.2:e==="any"||n==="runs"?5.6:4.5:fe+
.2+.45*(Math.max(...o)-1)}function qa(t,e,n,o){let s=Math.max(Math.floor(o.width/Kn/(1+Xt)),1),r=rt(Ce(n,"t"),Math.min(Math.ceil(e.piles.length/e.pile_rows),s)),[a,i]=[r[0].length,r.length*Ga(e)],[c,l,
h]=[Ce(n,"sdwc"),Ce(n,"f"),Ce(n,"r")],[f,d]=e.reserve_stacked?[1+_t,[]]:[0,rt(h,Ua)],[u,m]=[on(e,c),on(e,l)],x=u+m+(e.free_cells>0&&m>0?_t:0),k=x===0?0:x<Math.max(a+2,9)?1:2,O=Math.max(f+a,k>1?Math.max(
u,m):x),L=Math.min(O/(d[0]?.length??1),1),X=qe(o,O,Vn*(k+L*d.length)+i),se=e.goal==="foundations",E=(e.reserve_stacked?[[...c,...h]]:[c,h]).flatMap((C,pe)=>rt(pe===0&&!se?[...C,...l]:C,Yn)),Z=se?rt(l,
Yn):[],[re,pt]=[E,Z].map(({length:C})=>C&&C+_t),Tt=Math.max(...[...E,...Z].map(({length:C})=>C),0)*(fe+.1),N=qe(o,re+a+pt,Math.max(Tt,Math.min(i,6)));if(o.width>o.height&&N>=.9*X&&(X<Ha||i>=5)){let C=new xe(
o,re+a+pt,N);return sn(t,e,C,o,E,0),sn(t,e,C,o,Z,re+a+_t),Hs(t,C,o,r,pe=>re+pe,0)}let P=new xe(o,O,X);Ot(t,e,P,c,l.length>0?0:(O-u)/2,0),Ot(t,e,P,l,e.goal==="runs"&&k===1?Math.ceil(u):O-m,(k-1)*P.row);
let Ve=k*P.row;for(let C of d){let pe=new xe(o,C.length,Math.min(qe(o,d[0].length,1),X));Ot(t,e,pe,C,0,Ve),Ve+=pe.row}e.reserve_stacked&&Ot(t,e,P,h,0,Ve);let Ye=O-f-a;Hs(t,P,o,r,C=>f+(Ye>1?C+(f?Ye:Ye/
2):C+C*Ye/Math.max(a-1,1)),Ve+(d.length>0?P.margin:0))}function Ka(t,e,n,o){let[s,r]=[Math.max(...e.slots.map(({column:E})=>E))/2+1,Math.max(...e.slots.map(({row:E})=>E))],[a,i]=[Ce(n,"sdwcrf"),Vn+Ba*
r],[c,l]=[rt(a,6),rt(Ce(a,"sdwcr"),Yn)],[h,f]=[l.length+_t,Ce(a,"f")],d=h+s+f.length,[u,m]=[qe(o,s,i+Vn*c.length+.2),qe(o,d,Math.max(i,4.4))],x=m>u,k=x?new xe(o,d,m,.04):new xe(o,s,u,.04),O=Math.max(1,
...c.map(E=>on(e,E))),L=new xe(o,O,Math.min(Math.max(k.width,Math.floor(Math.min(Wa,o.height/7/c.length))),qe(o,O,1))),X=x?0:c.length*L.row+L.margin,se=Math.min((o.height-k.row-k.margin-X)/Math.max(r,
1),.9*k.width),_e=(o.height-k.row-k.margin-X-r*se)/3;for(let E of Ce(n,"p")){let{row:Z,column:re}=e.slots[I(E.name)];t.set(E,tn(E,k.at((x?h:0)+re/2,_e+Z*se)))}if(x)return sn(t,e,k,o,l,0),sn(t,e,k,o,[f],
d-1);c.forEach((E,Z)=>Ot(t,e,L,E,(O-on(e,E))/2,_e+r*se+k.row+k.margin+Z*L.row))}function Zn({spec:t},e,n){let o=new Map;return(t.slots.length>0?Ka:qa)(o,t,e,n),e.flatMap(s=>o.get(s)??[])}var ue=(t,e,n)=>({name:t,title:p(`place.${t.replace(/\d+/,"")}`,{number:t.slice(1)}),cards:e.filter(o=>o!==null),faceDown:0,covered:!1,...n}),Us=(t,e)=>({faceDown:Math.max(t.length-e,0)});function Mt(t){
let{spec:e,stock:n,reserve:o}=t,s=e.goal==="pairs"&&e.stock>0;return[...t.slots.map((r,a)=>ue(`p${a+1}`,[r],t.isFree(a)?{}:{covered:!0,faceDown:Number(e.slots_face_down)})),...e.stock>0?[ue("s",[...n].
reverse(),Us(n,Number(s)))]:[],...s?[ue("draw",[])]:[],...e.has_waste?[ue("w",t.waste)]:[],...t.cells.map((r,a)=>ue(`c${a+1}`,[r])),...Ja(t),...e.reserve_stacked?[ue("r1",o,{title:p("place.stacked"),...Us(
o,1)})]:o.map((r,a)=>ue(`r${a+1}`,[r])),...t.tableau.map(({cards:r,face_down:a},i)=>ue(`t${i+1}`,r,{faceDown:a}))]}function Ja(t){let{goal:e}=t.spec;return e==="foundations"?t.foundations.map((n,o)=>ue(
`f${o+1}`,n)):e==="waste"?[]:[ue("f1",e==="pairs"?Va(t):t.runs.flatMap(n=>le(n[1],13)),{title:p(`place.${e}`)})]}function Va(t){let e=F(t,[]);return t.history.flatMap(n=>{let{card:o,partner:s}=e.messageFor(
n).args;return e.play(n),[o,s].filter(Boolean).map(String)})}var at=t=>({place:t,index:t.cards.length-1}),St=(t,e)=>t?.place.name===e?.place.name&&t?.index===e?.index,Qn=({name:t})=>t[0]==="f"?"f":t;var Ya={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},ve=(t,e,n,o,s)=>H("\
path",{d:Ya[t],transform:`translate(${e} ${n}) scale(${o/20})`,...s}),za=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[rn,Za,Gs,Xn]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Qa={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",rn],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Xn]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",rn],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Xn],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",rn]]};function Xa([t,e]){let[n,...o]=Qa[t];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Gs],n,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",rn],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",Za],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Xn],...o].map(([r,a])=>H("path",{d:r,fill:a})),
ve(e,50,88,13,{fill:Gs})]}function ei(t,e){let[n,o]=[$(t),t[1]];if(n>10)return Xa(t);if(n===1||e)return[ve(o,50,50,e?76:60)];let[s,r]=za[n-2],a=n>8?21:25;return[...s.flatMap(i=>[ve(o,24,i,a),ve(o,76,i,
a)]),...r.map(i=>ve(o,50,i,a))]}function eo(t){if(t==="J")return H("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},H("desc",{},t));let e=t==="T";return H("text",{x:1,y:17.4,...e&&
{textLength:20,lengthAdjust:"spacingAndGlyphs"}},e?"10":t)}var qs=new Map;function Ks(t,e){let n=`${t} ${e}`,o=qs.get(n)??ti(t,e);return qs.set(n,o),o.map(s=>s.cloneNode(!0))}function ti(t,e){return[H(
"svg",{class:"rank",viewBox:"0 0 21 20"},eo(t[0])),H("svg",{class:"suit",viewBox:"0 0 16 20"},ve(t[1],8,10.3,15.5)),H("svg",{class:"body",viewBox:"0 0 100 100"},...ei(t,e))]}var it=200,Ys=128,Ke=150*Ys,ni=60,oi={C:"clubs",D:"diamonds",H:"hearts",S:"spades"},to=(t,e)=>`${t}:${e}`,an=class{element=y("div",{class:"cards","aria-hidden":"true"});#e=new Map;artwork;draw(e,n){let o=n&&
Ne();this.element.classList.toggle("gliding",o);let s=e.flatMap(({place:i,cards:c},l)=>c.map((h,f)=>({place:i,index:f,box:h,card:i.cards[f],key:to(i.name,f),layer:l*Ys+f}))),r=new Set(this.#e.values()),
a=s.map(({key:i,card:c})=>{let l=this.#e.get(i);return l?.card===c&&r.delete(l)?l:void 0});this.#e=new Map;for(let[i,{place:c,index:l,box:h,card:f,key:d,layer:u}]of s.entries()){let m=a[i]??[...r].find(
L=>L.card===f)??this.#t(f,d,h),{element:x}=m;r.delete(m),o&&m.key!==d&&Js(x,u);let[k,O]=[m.up,l>=c.faceDown];si(m,O,{...h,under:h.under||c.covered},this.artwork),o&&O&&!k&&x.animate({scale:["0.1 1","1\
 1"]},it*.8),x.classList.toggle("buried",s[i+1]?.box.x===h.x&&s[i+1].box.y===h.y),x.classList.toggle("covered",c.covered),this.#e.set(d,Object.assign(m,{key:d,box:h,layer:u})),Vs(m)}for(let{element:i}of r)
i.remove()}#t(e,n,o){return{element:this.element.appendChild(y("div",{class:"card"})),card:e,key:n,box:o,layer:0,up:!1,look:""}}#n({place:e,index:n}){return e.cards.slice(n).flatMap((o,s)=>this.#e.get(
to(e.name,n+s))??[])}carry(e,n,o){this.#e.get(to(e.place.name,e.index-1))?.element.classList.remove("under","fanned");for(let{element:s,box:r,layer:a}of this.#n(e))s.classList.add("carried"),s.style.zIndex=
String(2*Ke+a),me(s,{...r,x:r.x+n,y:r.y+o})}release(e){this.element.classList.toggle("gliding",Ne());for(let n of this.#n({...e,index:Math.max(e.index-1,0)}))Ne()&&Js(n.element,n.layer),Vs(n)}shake(e){
if(Ne())for(let{element:n}of this.#n(e))n.animate({transform:[0,-4,4,-2,0].map(o=>`translateX(${o}px)`)},250)}},Js=(t,e)=>t.animate({zIndex:[Ke+e,Ke+e]},it);function Vs({element:t,box:e,layer:n}){t.classList.
remove("carried"),t.classList.toggle("fanned",e.fanned===!0),t.classList.toggle("under",e.under===!0),t.style.zIndex=String(n),t.style.rotate=e.angle?`${e.angle}rad`:"",t.style.setProperty("--width",`${e.
width}px`),t.style.setProperty("--strip",`${e.strip}px`),me(t,e)}function si(t,e,{width:n,strip:o,fanned:s=!1,under:r=!1},a){let[{element:i},c,l]=[t,e?t.card:"",n<ni],h={width:n,height:n*fe,strip:o,fanned:s,
covered:r},f=`${c} ${a?a.keyOf(h):l}`;if(f===t.look&&a===t.artwork)return;Object.assign(t,{up:e,look:f,artwork:a});let d=a?.of(c,h);i.setAttribute("part",c?`card face ${oi[c[1]]}`:"card back"),i.classList.
toggle("up",e),i.classList.toggle("red",Be(c[1])),i.classList.toggle("own",!!d),!d||!a?i.replaceChildren(...c?Ks(c,l):[]):typeof d!="string"?i.replaceChildren(d.parentNode&&d.parentNode!==i?d.cloneNode(
!0):d):i.firstElementChild?.getAttribute("src")!==d&&i.replaceChildren(a.image(d))}function $t(t){let[e,n]=[Math.min(...t.map(o=>o.x)),Math.min(...t.map(o=>o.y))];return{x:e,y:n,width:Math.max(...t.map(o=>o.x+o.width))-e,height:Math.max(...t.map(o=>o.y+o.height))-n}}function ri({place:t,
spot:e,cards:n}){let o=n.length-1;return t.name[0]==="p"?o<t.faceDown?[]:[{index:o,box:t.covered?{...e,height:n[0].strip}:e}]:t.name[0]==="r"&&o<0?[]:t.name[0]!=="t"||o<0?[{index:o,box:t.name==="s"?$t(
[e,...n]):n[o]??e}]:n.map((s,r)=>({index:r,box:n[r+1]?.x===s.x?{...s,height:n[r+1].y-s.y}:s})).slice(t.faceDown)}function ai(t,{place:e,index:n}){let[{name:o,title:s,cards:r,faceDown:a,covered:i},{goal:c,
draw:l,decks:h}]=[e,t.spec];if(o===(c==="pairs"?"draw":"s"))return t.stock.length>0?[p("label.draw",{count:t.stock.length})]:[p(t.legalMoves().includes("draw")?"label.recycle":"label.spent")];if(n<0)return[
s,p("label.empty"),...o[0]==="f"&&t.base_rank!=="A"?[p("label.base",{rank:t.base_rank})]:[]];let f=r.length-1-n,d=[i&&p("label.covered"),f>0&&p("label.under",{count:f}),"tr".includes(o[0])&&n===a&&a>0&&
p("label.on_face_down",{count:a}),o==="w"&&Number(l)>1&&n>0&&p("label.on",{cards:r.slice(-Math.min(Number(l),3),-1).reverse()}),o==="f1"&&c==="runs"&&p("label.runs",{count:t.runs.length,all:4*h})];return[
p("label.card",{rank:r[n][0],suit:r[n][1]}),s,...d.filter(u=>u!==!1)]}var cn=class{element=y("div",{class:"targets"});all=[];cursor;draw(e,n,o){let[s,r]=[this.element.matches(":focus-within"),this.cursor],
a=({place:h,index:f})=>h.name[0]==="t"?`${h.name}:${f}`:h.name,i=new Map(this.all.map(({grip:h,element:f})=>[a(h),f]));this.all=n.flatMap(h=>ri(h).map(({index:f,box:d})=>{let u={place:h.place,index:f},
m=i.get(a(u))??y("div",{role:"button",tabindex:-1,"data-place":h.place.name});return i.delete(a(u)),m.setAttribute("aria-label",o.label(ai(e,u))),me(m,d),{element:m,grip:u,box:d}}));for(let h of i.values())
h.remove();this.all.forEach(({element:h},f)=>h.parentNode||this.element.insertBefore(h,this.element.children[f]??null));let c=this.all.find(({grip:h})=>h.place===r?.grip.place&&h.index===r.grip.index),
l=this.all.findLast(({grip:h})=>h.place.name===r?.grip.place.name);this.moveCursor(c??l??this.all.find(({grip:h})=>!h.place.covered),s)}find(e){return this.all.find(n=>n.element===e)}moveCursor(e,n){e&&
(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=e,e.element.tabIndex=0,n&&!e.element.matches(":focus")&&e.element.focus({preventScroll:!0}))}};var ii=3e3,ln=class{sprites=new an;targets=new cn;#e=y("div",{class:"spots","aria-hidden":"true"});#t=y("div",{class:"marks","aria-hidden":"true"});#n=y("div",{class:"surface"},this.#e,this.sprites.element,
this.#t,this.targets.element);element=y("div",{class:"board",part:"board"},this.#n);game;places=[];spreads=[];#o=[];#s=!1;#r;mirrored=!1;#l={width:0,height:0};#a;constructor(e){this.#r=e,new ResizeObserver(
()=>{this.#l={width:this.element.clientWidth,height:this.element.clientHeight},this.#i(!1)}).observe(this.element)}useDeck(e){this.sprites.artwork=e===null?void 0:new Qt(e,()=>this.#i(!1)),this.#i(!1)}get#c(){
return{...this.#l,mirrored:this.mirrored,strip:this.sprites.artwork?.deck.strip}}show(e,n=[],o=()=>{}){clearTimeout(this.#a?.timer),this.#a=void 0,[this.game,this.places,this.#o,this.#s]=[e,e?Mt(e):[],
[],!1],this.#h(),this.#f(Ne()?n:[],Math.min(it,ii/n.length),o)}#f([e,...n],o,s){this.#a={timer:setTimeout(()=>this.#f(n,o,s),o),done:s},e?this.#u(e,Zn(e,Mt(e),this.#c),!0):this.catchUp()}catchUp(){let e=this.#a;
e&&(clearTimeout(e.timer),this.#a=void 0,this.#u(this.game,this.spreads,!0),e.done())}celebrate(){this.#s=!0,this.#i(!0)}#h(){let e=this.#c;this.spreads=this.game&&e.width>0&&e.height>0?Zn(this.game,this.
places,e):[],this.#n.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:n})=>n.map(({y:o,height:s})=>o+s))))}px`,this.targets.draw(this.game,this.spreads,this.#r),this.mark(this.#o)}#i(e){
this.#h(),this.#a||this.#u(this.game,this.spreads,e)}#u(e,n,o){let s=this.#s&&n.length>0;this.element.classList.toggle("celebrating",s),this.sprites.draw(s?Bs(n,this.#l):n,o),this.#e.replaceChildren(...e&&
!s?n.flatMap(r=>ci(e,r)):[])}boxOf({place:e,index:n}){let o=this.spreads.find(r=>r.place.name===e.name),s=o?.cards.slice(Math.max(n,0))??[];return o&&(s.length>0?$t(s):o.spot)}mark(e){this.#o=e,this.#t.
replaceChildren(...e.flatMap(({grip:n,kind:o})=>{let[s,r]=[this.boxOf(n),y("div",{class:o,part:`mark ${o}`})];return s&&me(r,s),s?r:[]}))}};function ci({spec:t,stock:e,waste:n,passes:o,base_rank:s},{place:{
name:r,cards:a},spot:i}){if(r[0]==="p"||r[0]==="r"&&!t.reserve_stacked)return[];let c=r[0]==="f"&&t.goal==="foundations",l=y("div",{class:`spot ${c?"foundation":r[0]==="c"?"cell":r==="draw"?r:""}`,part:"\
spot"});if(me(l,i),l.style.setProperty("--width",`${i.width}px`),r===(t.goal==="pairs"?"draw":"s")){let f=i.height<i.width?"down":"right";l.append(Ct(e.length>0?f:o<t.max_passes&&n.length>0?"restart":
"spent"))}else c&&l.append(s.replace("T","10"));if(!"sr".includes(r[0])||a.length===0)return[l];let h=y("div",{class:"count"},y("span",{},String(r==="s"&&t.draw==="piles"?Math.ceil(a.length/t.piles.length):
a.length)));return me(h,i),[l,h]}function no(t,{place:e,index:n}){return n<e.faceDown||e.covered?!1:e.name[0]==="t"?et(t.spec,e.cards.slice(n),Ee)<0:e.name[0]==="f"?ct(t,{place:e,index:n}).length>0:!(t.spec.goal==="waste"&&e.name==="\
w")}var oo=(t,e)=>e.place.name==="draw"||e.place.name==="s"&&!no(t,e);function ct(t,{place:e,index:n}){let o=e.cards[n];if(n<e.faceDown)return[];let s=e.name[0]==="f",r=s?`f${o[1].toLowerCase()}`:e.name;
return t.legalMoves().flatMap(a=>{let i=de(a);return i==="draw"?[]:t.spec.goal==="pairs"&&i.to===r?{move:a,to:i.from}:i.from!==r||i.count!==e.cards.length-n?[]:s&&!he(t.spec,o,t.tableau[I(i.to)].cards.
at(-1))?[]:{move:a,to:i.to}})}function so(t,e,n){return ct(t,e).find(({to:s})=>s===Qn(n))?.move??(e.place.name==="s"&&n.name==="w"?"draw":void 0)}function zs(t,{place:e,index:n},o){if(o==="f"||o==="w")
return 5;if(o[0]==="c")return e.name[0]==="c"?0:2;let s=t.tableau[I(o)].cards.at(-1);return s?s[1]===e.cards[n][1]?4:3:e.name[0]==="t"&&n===0?0:1}function Zs(t,e){let n=ct(t,e);if(t.spec.goal==="pairs")
return n.map(({move:r})=>r);let o=Math.max(1,...n.map(({to:r})=>zs(t,e,r))),s=n.filter(({to:r})=>zs(t,e,r)===o).map(({move:r})=>r);return o<=2?s.slice(0,1):s}var Qs=(t,{place:e,index:n})=>t.spec.goal===
"pairs"?e.cards[n][0]!=="K":e.name[0]==="f";function ro(t,{place:e,index:n},o){let s=e.cards[n];if(e.covered)return p("hand.covered",{card:s});let r=e.name[0]==="f"?`f${s[1].toLowerCase()}`:e.name,c=(o?
[o.name==="draw"?"s":Qn(o)]:t.tableau.map((l,h)=>`t${h+1}`)).map(l=>t.messageFor(bt(r,l,e.cards.length-n))).find(({code:l})=>(o?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(l));return c?zt(c):p(o?
"hand.not_there":"hand.no_move",{card:s})}function hn(t,e,n){let o=de(n),s=c=>e.find(l=>l.name===c);if(o==="draw")return{from:at(s("draw")??s("s"))};let a=s(o.from)??e.find(c=>c.name[0]==="f"&&ct(t,at(
c)).some(l=>l.move===n)),i={place:a,index:a.cards.length-o.count};return{from:i,to:at(s(o.to)??ao(t,e,a.cards[i.index]))}}function ao(t,e,n){let o=e.filter(({name:s})=>s[0]==="f");return o[be(t,n)]??o[0]}
function dn(t,e){let n=t.history.at(-1);if(!n)return;let o=de(n),{to:s,count:r}=o==="draw"?{to:"w",count:1}:t.spec.goal==="pairs"?{to:"f1",count:o.to==="f"?1:2}:o,a=e.find(({name:i,cards:c})=>s==="f"?
i[0]==="f"&&c.at(-1)===t.lastHome:i===s);return a&&{place:a,index:Math.max(a.cards.length-r,a.faceDown)}}var li=0;async function Xs(t){let e=new URL("/v1/coach.js",import.meta.url),n=await fetch(e,{signal:t}),o=n.ok&&(await n.text()).match(/ from "(.+)"/)?.[1];w(o,`${e} answered ${n.status}, with no coac\
h`);let{Coach:s}=await import(new URL(`${o}#${li++}`,e).href);return s.load({signal:t})}var fn=class{#e;#t=new AbortController;loaded=!1;async ask(e,n,o){this.withdraw();let{signal:s}=this.#t=new AbortController,r=this.#e??=this.#n(),a;try{let i=await r.coach;this.loaded=r===this.#e,a=await e(
i,{signal:s})}catch(i){if(s.aborted)return;console.warn("fairdeal-table:",i);let c=p(this.loaded?"coach.stopped":"coach.not_loaded");return this.close(),o(c)}s.aborted||n(a)}#n(){let e=new AbortController,
n={coach:Xs(e.signal),loading:e};return n.coach.catch(()=>n===this.#e&&(this.#e=void 0)),n}withdraw(){this.#t.abort()}close(){this.#e?.loading.abort(),this.#e?.coach.then(e=>e.close(),()=>{}),this.#e=
void 0,this.loaded=!1,this.withdraw()}};var er=({lost_from_start:t})=>p(t?"review.lost_from_start":"review.no_win_found");function hi(t,{losing_move:e,moves:n,verdict:o}){if(!e)return[p("review.nothing_lost",{count:n.length})];let s={number:e.
index+1,move:t.messageFor(e.move),better:t.messageFor(n[0])};return e.certain?[p("review.lost_by",s)]:[...o==="unwinnable"?[p("review.lost_somewhere")]:[],p("review.doubtful",s)]}function tr(t,e,n,o){
let s=n.losing_move?{move:n.losing_move.move,blunder:!0}:void 0;t.show(e,hi(e,n),[[p("review.watch"),()=>t.watch(e,n.moves,o)],...o],s)}var di=250,un=class{#e;#t=new fn;#n;#o;constructor(e){this.#e=e}get remedies(){let{options:e,session:n}=this.#e;return e.coach&&n.game.history.length>0?[[p("coach.rewind"),()=>this.#s()],[p("button.re\
view"),()=>this.review()]]:[]}reset(e=!1){clearTimeout(this.#o),this.#t.withdraw(),e&&(this.#n=void 0)}close(){this.reset(),this.#t.close()}watch(e){let{panel:n}=this.#e;clearTimeout(this.#o),n.light(
e?"thinking":""),e&&(this.#o=setTimeout(()=>{let{game:o}=this.#e.session;this.#t.ask((s,r)=>this.#f(s,o,r),({verdict:s})=>{this.#h(s,o.history.length>0),s==="unwinnable"?n.say(p("coach.lost"),this.remedies):
s==="inconclusive"&&n.speak(p("coach.undecided"))},s=>this.#i(s,()=>this.#e.refresh()))},di))}hint(){let{session:e,panel:n,hand:o}=this.#e,{game:s}=e;this.#a(p("coach.searching"),(r,a)=>this.#f(r,s,a),
({verdict:r,move:a})=>{a?(o.suggested!==a&&e.hints++,o.suggest(a),n.say(p("coach.hint",{move:s.messageFor(a)}),[[p("coach.play"),()=>this.#e.play(a)]])):n.say(p(r==="unwinnable"?"coach.lost":"coach.no\
_win_found"),this.remedies),this.#h(r,!0,!0)})}review(){let{session:e,viewer:n}=this.#e;this.#l((o,s)=>{let r=F(e.game,e.game.history.slice(0,s)),a=o.losing_move?[[p("review.play_from",{number:s+1}),()=>this.#r(
s)]]:[];tr(n,r,o,a)})}#s(){this.#l((e,n)=>e.losing_move?this.#r(n):this.#e.panel.say(p("coach.no_need")))}#r(e){let{session:n}=this.#e,o=n.game.history.length-e;n.goTo(e),this.#e.changed(p("coach.rewo\
und",{count:o}))}#l(e){let{session:{game:n},panel:o}=this.#e;this.#a(p("coach.reviewing"),(s,r)=>s.review(n,r),s=>{this.#h(this.#c(n)?"unwinnable":s.verdict,!0),s.last_winnable===null?o.say(er(s)):e(s,
s.last_winnable)})}#a(e,n,o){let{panel:s}=this.#e,r=()=>this.#a(e,n,o),a=()=>{this.#t.loaded||this.#t.close(),this.#e.refresh()};this.reset();function i(c,l){return l.signal.aborted||s.say(e,[[p("coac\
h.cancel"),a]]),n(c,l)}this.#t.loaded||s.say(p("coach.loading"),[[p("coach.cancel"),a]]),this.#t.ask(i,o,c=>this.#i(c,r))}#c(e){return this.#n!==void 0&&Vt(e,this.#n)}async#f(e,n,o){return this.#c(n)?
{verdict:"unwinnable",move:null}:e.hint(n,o)}#h(e,n,o=!1){let{session:s,panel:r,options:a}=this.#e;e==="unwinnable"&&!this.#c(s.game)&&(this.#n=s.game),a.light&&r.light(e),!(!n||s.coached&&!o)&&(s.coached=
!0,this.#e.emit("change"))}#i(e,n){let{panel:o,options:s}=this.#e;s.light&&o.light("unknown"),o.say(e,[[p("coach.again"),n]])}};function nr(t){let e=Mt(t).filter(({name:n,cards:o,faceDown:s,covered:r})=>!"fc".includes(n[0])&&o.length>s&&!r);return new Map(e.map(({name:n,title:o,cards:s})=>[n,{place:o,card:s[s.length-1]}]))}function or(t,e){
let[n,o]=[e[0].history[t.history.length],e[e.length-1]],s=[p(n==="draw"?"turn.drew":"turn.moved",{move:t.messageFor(n)})];if(o.won)return s;e.length>3?s.push(p("turn.went_home",{count:e.length-1})):e.
slice(1).forEach(({history:a},i)=>s.push(p("turn.then",{move:e[i].messageFor(a[a.length-1])}))),o.runs.length>t.runs.length&&s.push(p("turn.run",{count:o.runs.length,all:4*o.spec.decks}));let r=nr(t);
for(let[a,{place:i,card:c}]of nr(o))r.get(a)?.card!==c&&s.push(p("turn.shows",{place:i,card:c}));return s}var fi=t=>t.view.unseen.length>0?1e4:500,pn=class{#e;look(e,n){this.stop();let o=e.deadEndSearch(),s=fi(e),r=()=>{for(let a=0;a<100;a++,s--){let{done:i,value:c}=o.next();if(i)return c}return s>0&&(this.#e=
setTimeout(()=>r()&&n())),!1};return r()}stop(){clearTimeout(this.#e)}};var mn=class{held;suggested;#e;#t;#n;constructor(e,n,o){this.#e=e,this.#t=n,this.#n=o}get game(){return this.#e.game}destinations(e){let{places:n}=this.#e;return ct(this.game,e).flatMap(({to:o})=>o===
"f"?ao(this.game,n,e.place.cards[e.index]):n.filter(({name:s})=>s===o))}tap(e){let{game:n,held:o,suggested:s}=this;if(this.#o(e))return;let r=Zs(n,e),a=St(o,e);s&&St(hn(n,this.#e.places,s).from,e)?this.#n(
s):oo(n,e)||e.place.name==="s"&&r.length===0&&!o?this.#n("draw"):r.length>0&&(a||r.length===1&&!Qs(n,e))?this.#n(r[0]):a?this.letGo():this.#s(e)}choose(e){this.#o(e)||(St(this.held,e)?this.letGo():oo(
this.game,e)?this.#n("draw"):this.#s(e))}#o({place:e}){let n=this.held&&so(this.game,this.held,e);return n&&this.#n(n),!!n}#s(e){if(this.letGo(),e.index<e.place.faceDown)return;let n=this.destinations(
e);if(n.length===0)return this.#e.sprites.shake(e),this.#t.remark(ro(this.game,e));this.held=e,this.#e.mark([{grip:e,kind:"from"},...this.marksOfDestinations(e)]),this.#t.speak(p("hand.picked_up",{card:e.
place.cards[e.index],places:n.map(({title:o})=>o)}))}marksOfDestinations(e){return this.destinations(e).map(n=>({grip:at(n),kind:"to"}))}drop(e,n){let o=n.map(s=>so(this.game,e,s)).find(Boolean);if(o)
return this.#n(o);this.#e.sprites.release(e),this.letGo(),n.length>0&&this.#t.remark(ro(this.game,e,n[0]))}letGo(){this.held=void 0,this.#e.mark(this.suggested?io(this.#e,this.suggested):[])}suggest(e){
if(this.suggested=e,this.letGo(),!e)return;let{targets:n,places:o}=this.#e,{from:s}=hn(this.game,o,e);n.moveCursor(n.all.find(({grip:r})=>St(r,s)),n.element.matches(":focus-within"))}};function io({game:t,
places:e},n,o=!1){let{from:s,to:r}=hn(t,e,n);return[{grip:s,kind:o?"blunder":"from"},...r?[{grip:r,kind:"to"}]:[]]}var ui={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function co({key:t,altKey:e,ctrlKey:n,metaKey:o,shiftKey:s}){let r=t.toLowerCase();if(!e)return!n&&!o?ui[r]:r==="z"?s?"redo":"undo":r==="y"&&n?"\
redo":void 0}function sr(t,e,n,o){let s=e.held&&e.destinations(e.held),r=t.filter(({grip:{place:c,index:l}})=>l===c.cards.length-1&&(s?s.includes(c):!c.covered)),[a,i]=[o>0?r:r.reverse(),t.indexOf(n)];
return a.find(c=>c.grip.place!==n.grip.place&&(t.indexOf(c)-i)*o>0)??a[0]}function rr(t,e,n){let o=t[t.indexOf(e)+n];if(o?.grip.place===e.grip.place)return o;let s=e.grip.place.name[0]==="t",r=({box:i})=>Math.
hypot(2*(i.x-e.box.x),i.y-e.box.y);return t.filter(({box:i,grip:c})=>(i.y-e.box.y)*n>0&&!(s&&c.place.name[0]==="t")).sort((i,c)=>r(i)-r(c))[0]}function ar(t,e){let{element:n,targets:o}=t;function s(a){
o.moveCursor(a,!0),a?.element.scrollIntoView({block:"nearest"})}let r={ArrowLeft:a=>s(sr(o.all,e,a,t.mirrored?1:-1)),ArrowRight:a=>s(sr(o.all,e,a,t.mirrored?-1:1)),ArrowUp:a=>s(rr(o.all,a,-1)),ArrowDown:a=>s(
rr(o.all,a,1)),Enter:a=>e.tap(a.grip)," ":a=>e.choose(a.grip),Escape:()=>e.letGo()};n.addEventListener("focusin",a=>o.moveCursor(o.find(a.target),!1)),n.addEventListener("keydown",a=>{let[i,c]=[r[a.key],
o.find(a.target)];!i||!c||a.altKey||a.ctrlKey||a.metaKey||(a.preventDefault(),(!a.repeat||a.key.startsWith("Arrow"))&&i(c))})}var lo={de:()=>import("./messages-de.js"),es:()=>import("./messages-es.js"),ja:()=>import("./messages-ja.js")};var ho=new Map;function ir(t){let[e,n]=[t.closest("[lang]"),t.getRootNode()];if(!e&&n instanceof ShadowRoot)return ir(n.host);try{return Intl.getCanonicalLocales(e?.getAttribute("lang")?.replaceAll("_",
"-"))[0]??"en"}catch{return"en"}}function cr(t){j("messages",t);for(let[e,n]of Object.entries(t)){let o=typeof n=="string"?[n]:[n?.other,...Object.values(n??{})];v(o.every(s=>typeof s=="string"),`mess\
ages["${e}"]`,'a string, or plural forms with an "other"',n)}}var gn=class{own=null;#e;#t;#n=["en",void 0,null,!1];#o=new MutationObserver(()=>this.update());constructor(e,n){this.#e=e,this.#t=n}connect(){
this.#o.observe(document.documentElement,{subtree:!0,attributeFilter:["lang"]}),this.update()}disconnect(){this.#o.disconnect()}update(){let e=ir(this.#e),[n]=e.split("-"),o=Object.hasOwn(lo,n)&&!ho.has(
n)?lo[n]:void 0;o?.().catch(i=>console.warn("fairdeal-table:",i)).then(i=>{ho.set(n,i?.default),this.update()});let s=ho.get(n),r=s||this.own?e:"en",a=[r,s,this.own,o!==void 0];a.every((i,c)=>i===this.#n[c])||
(this.#n=a,this.#t(r,{...s,...this.own},o!==void 0))}};var pi=["undo","redo","restart","hint","light","review","help"],wn=class{#e=y("dl",{class:"counters"});#t=y("p",{class:"light"});#n=y("p",{role:"status"});#o=y("div",{class:"actions"});#s=y("p",{class:"\
unseen","aria-live":"polite"});#r=y("strong",{part:"heading"});#l=y("p");#a=[];#c=[];#f=[];#h=new Map(pi.map(e=>[e,y("button",{class:e,part:`button ${e}`})]));#i;#u;help=y("section",{class:"notice hel\
p",part:"notice rules",tabindex:0,hidden:""});won=y("section",{class:"notice won",part:"notice won",tabindex:-1,hidden:""},this.#r,this.#l,y("slot",{name:"won"}));constructor(e,n,o){this.#i=e,this.#u=
o;for(let[s,r]of this.#h)r.addEventListener("click",()=>n(s));this.#o.addEventListener("click",({target:s})=>this.#c[[...this.#o.children].indexOf(s)]?.[1]()),this.elements=[y("div",{class:"head",part:"\
counters"},this.#e,this.#t),y("div",{class:"message",part:"message"},this.#n,this.#o),y("div",{class:"buttons",part:"buttons"},...this.#h.values()),this.#s],this.showHelp(!1),this.reword()}#d(e){return this.#i.
of(p(e))}reword(){for(let[e,n]of this.#h)n.title=this.#d(`tip.${e}`),n.replaceChildren(Ct(e),this.#d(`button.${e}`));this.help.ariaLabel=this.#d("button.help"),this.won.ariaLabel=this.#r.textContent=this.#d(
"end.won"),this.#s.replaceChildren(),this.explain(this.#f),this.say(this.#a,this.#c)}say(e,n=[]){let[o,s]=[this.#o.matches(":focus-within"),this.#i.sentences(e)];this.#n.textContent!==s&&(this.#n.textContent=
s),[this.#a,this.#c]=[e,n];let r=this.#o.children;for(;r.length>n.length;)r[n.length].remove();n.forEach(([a],i)=>(r[i]??this.#o.appendChild(y("button",{part:"action"}))).textContent=this.#i.of(a)),o&&
!this.#o.matches(":focus-within")&&this.#u()}remark(e){this.#c.length>0?this.speak(e):this.say(e)}speak(e){this.#s.replaceChildren(y("span",{},this.#i.sentences(e)))}count(e){let n=Object.entries(e).filter(
([,o])=>o!==void 0);this.#e.replaceChildren(...n.map(([o,s])=>y("div",{part:`counter ${o}`},y("dt",{},this.#d(`counter.${o}`)),y("dd",{},String(s)))))}light(e){this.#t.textContent=e&&this.#d(`light.${e}`),
this.#t.className=`light ${e}`,this.#h.get("light")?.setAttribute("aria-pressed",String(e!==""))}enable(e){for(let[n,o]of this.#h)o.setAttribute("aria-disabled",String(!e(n)))}explain(e){this.#f=e;let n=(s,r)=>y(
"div",{class:`on-${s}`},y("dt",{},this.#d(`help.${s}`)),y("dd",{},this.#i.sentences(r))),o=["tap","keys","coach"].map(s=>n(s,p(`help.${s}.text`)));this.help.replaceChildren(y("dl",{},...e.length>0?[n(
"rules",e)]:[],...o))}showHelp(e){!e&&this.help.matches(":focus")&&this.#u(),this.help.hidden=!e,this.#h.get("help")?.setAttribute("aria-expanded",String(e))}showWin(e){this.#l.textContent=this.#i.sentences(
e),this.won.hidden=e.length===0}};var mi=8,gi=300,wi=(t,e)=>Math.max(Math.min(t.x+t.width,e.x+e.width)-Math.max(t.x,e.x),0)*Math.max(Math.min(t.y+t.height,e.y+e.height)-Math.max(t.y,e.y),0);function bi({spreads:t},{place:e,index:n},o,s){
let r=t.find(({place:l})=>l===e)?.cards[n];if(!r)return[];let a={...r,x:r.x+o,y:r.y+s},c=t.flatMap(({place:l,spot:h,cards:f,room:d})=>{let u=wi(a,$t([{...h,height:d??h.height},...f]));return u>0&&(!"p\
r".includes(l.name[0])||f.length>0&&!l.covered)?{place:l,area:u}:[]}).sort((l,h)=>h.area-l.area).map(({place:l})=>l);return c[0]===e?[]:c.filter(l=>l!==e)}function lr(t,e){let{element:n,targets:o,sprites:s}=t,
r,a=!1,i=!1,c=!1,l=-1/0,h=d=>r?.pointer===d.pointerId&&t.places.includes(r.grip.place)?r:void 0;n.addEventListener("pointerdown",d=>{if(!d.isPrimary||d.button!==0)return;[a,c]=[!1,d.pointerType==="tou\
ch"];let u=o.find(d.target);!u||!no(e.game,u.grip)||(r={pointer:d.pointerId,grip:u.grip,x:d.clientX,y:d.clientY,dragging:!1},u.element.setPointerCapture(d.pointerId))}),n.addEventListener("pointermove",
d=>{let u=h(d);if(!u)return;let[m,x]=[d.clientX-u.x,d.clientY-u.y];if(!u.dragging){if(Math.hypot(m,x)<mi)return;u.dragging=a=!0,t.catchUp(),e.letGo(),t.mark(e.marksOfDestinations(u.grip))}s.carry(u.grip,
m,x)});function f(d){let u=h(d);r?.pointer===d.pointerId&&(r=void 0),u?.dragging&&e.drop(u.grip,d.type==="pointerup"?bi(t,u.grip,d.clientX-u.x,d.clientY-u.y):[])}n.addEventListener("pointerup",f),n.addEventListener(
"pointercancel",f),n.addEventListener("click",d=>{if(o.element.inert||a&&d.detail>0)return;let u=o.find(d.target);if(!u)return e.letGo();if((d.detail===2||c&&d.detail>0&&u.grip.place.name==="s"&&d.timeStamp-
l<gi)&&i)return;let x=t.game;o.moveCursor(u,!1),e.tap(u.grip),i=t.game!==x&&(e.game.spec.draw==="piles"||e.game.history[x?.history.length??0]!=="draw"),l=u.grip.place.name==="s"?d.timeStamp:-1/0}),n.addEventListener(
"touchmove",d=>r?.dragging&&d.cancelable&&d.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",d=>r&&d.preventDefault())}var At=class{#e;#t;constructor(e=0){this.#e=e*1e3}get running(){return this.#t!==void 0}get seconds(){return Math.floor(this.#n()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#n()%1e3)}#n(){if(this.#t!==
void 0){let e=performance.now();this.#e+=Math.min(e-this.#t,5e3),this.#t=e}return this.#e}start(){this.#t??=performance.now()}stop(){this.#n(),this.#t=void 0}};function lt(t){let[e,n]=[Math.floor(t/3600),
Math.floor(t/60)%60],o=s=>String(s).padStart(2,"0");return`${e>0?`${e}:${o(n)}`:n}:${o(t%60)}`}function hr({game:t,stopwatch:e,hints:n,coached:o},s,r){let a=n>0?[p("end.hints",{count:n})]:o?[p("end.coached")]:[];return[p(a.length>0?"end.result_with":"end.result",{count:t.history.length,time:lt(
e.seconds),help:a}),...s?[p("end.par",{count:s})]:[],...r?[r.compare(t)]:[]]}var yi=900,bn=class{isOpen=!1;#e;#t;constructor(e){this.#e=e}show(e,n,o,s){let{board:r,panel:a,hand:i}=this.#e;clearTimeout(this.#t),this.isOpen=!0,i.suggest(void 0),a.showWin([]),r.show(e),s&&r.mark(
io(r,s.move,s.blunder)),a.say(n,[...o,[p("review.close"),()=>this.#e.refresh()]]),this.#e.lock()}watch(e,n,o=[]){let{board:s}=this.#e,r=(a,i)=>{let c=Math.max(Math.min(a,n.length),1),l=F(e,[...e.history,
...n.slice(0,c-1)]),h=l.messageFor(n[c-1]);l.play(n[c-1]);let f=i&&!l.won;this.show(l,p(l.won?"review.last_step":"review.step",{number:c,all:n.length,move:h}),[f?[p("review.pause"),()=>r(c,!1)]:[p("re\
view.play"),()=>r(c%n.length+1,!0)],[p("review.back"),()=>r(c-1,!1)],[p("review.next"),()=>r(c+1,!1)],...o]);let d=dn(l,s.places);d&&s.mark([{grip:d,kind:"from"}]),f&&(this.#t=setTimeout(()=>r(c+1,!0),
yi))};r(1,!0)}close(){clearTimeout(this.#t),this.isOpen=!1}};var xi=5,yn=class{#e;#t;#n;#o;challenge;#s=new Yt;board=new ln(this.#s);panel=new wn(this.#s,e=>this.#g(e),()=>this.#d());hand=new mn(this.board,this.panel,e=>this.play(e));viewer=new bn(this);#r=new un(
this);#l=new pn;constructor(e){this.#e=e;let[n,...o]=this.panel.elements;this.element=y("div",{class:"table",part:"table",lang:"en",tabindex:-1},n,this.board.element,this.panel.won,this.panel.help,...o),
this.language=new gn(e,(s,r,a)=>{this.#s.use(s,r),this.element.lang=s,this.element.classList.toggle("loading",a),this.panel.reword(),this.refresh()}),lr(this.board,this.hand),ar(this.board,this.hand),
this.panel.help.addEventListener("click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",s=>this.#x(s))}get options(){let e=this.#e.hasAttribute.bind(this.#e),n=!e("no-coach")&&!e(
"readonly"),[o,s]=[this.#e.getAttribute("scoring")==="vegas",Number(this.#e.getAttribute("par")?.match(/^\d+$/))];return{readonly:e("readonly"),coach:n,light:n&&e("light"),vegas:o,par:s,mirrored:e("le\
ft-handed")}}get hasGame(){return this.#t!==void 0}get session(){return this.#t}begin(e,n=[]){this.#t=e,(!e||!this.challenge?.isFor(e.game))&&(this.challenge=void 0),this.#r.reset(!0),this.panel.say(n),
this.panel.explain(e?.game.explain()??[]),this.refresh(),e?.aside.length&&!e.stuck&&this.#c([],!0)}emit(e){this.#e.dispatchEvent(new Event(e,{bubbles:!0}))}connect(){let{signal:e}=this.#n=new AbortController;
document.addEventListener("visibilitychange",()=>document.hidden&&this.#a(),{signal:e}),document.addEventListener("keydown",n=>this.#y(n),{signal:e}),this.language.connect(),this.refresh()}disconnect(){
this.#n?.abort(),this.#n=void 0,this.language.disconnect(),this.viewer.close(),this.#r.close(),this.#l.stop(),this.#a()}#a(){this.#t?.stopwatch.running&&(this.#t.stopwatch.stop(),this.emit("change"))}play(e){
let{session:n}=this,o=n.game,s=e[0]!=="f"&&e!==this.hand.suggested,r;try{r=n.play(e,s)}catch{return this.panel.remark(zt(o.messageFor(e)))}this.panel.speak(or(o,r)),this.changed([],r.slice(0,-1))}changed(e,n){
let{game:o,stopwatch:s}=this.session;o.won?s.stop():s.start(),this.refresh(e,n),this.emit("change"),o.won&&this.emit("win")}refresh(e=[],n=[]){let{board:o,panel:s,options:r}=this,a=this.#t?.game,i=s.won.
matches(":focus-within");if(this.viewer.close(),this.#r.reset(),this.#l.stop(),s.showWin([]),s.showHelp(!1),o.mirrored=r.mirrored,o.show(a,n,()=>a?.won&&!r.readonly&&this.#b()),this.hand.suggest(void 0),
this.lock(),i&&this.#d(),this.#p(),this.#r.watch(r.light&&a?.won===!1&&this.#n!==void 0),!!a)if(r.readonly){let c=dn(a,o.places);o.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#l.look(
a,()=>this.#i(!0))?this.#i(!1):this.#c(e,a.history.length<=xi)}#c(e,n){let{game:o,undone:s}=this.session,r=o.won||o.history.length===0&&s.length>0,a=[e].flat().length===0&&this.challenge&&!o.won?this.
challenge.target:e;this.panel.say(a,[...n?this.#h:[],...r?this.#f:[]])}get#f(){let{session:e,challenge:n}=this,o=s=>()=>{this.#r.reset(),this.viewer.watch(F(e.game,[]),s),!e.game.won&&(e.coached=!0,this.
emit("change"))};return n?[[p("challenge.watch"),o(n.moves)]]:[]}get#h(){let{session:e}=this,n=o=>()=>(e.bringBack(o),this.changed());return e.game.won?[]:e.aside.map(o=>[p("turn.bring_back",{count:o.
moves.length}),n(o)])}#i(e){let{session:n}=this,{game:o}=n;n.stuck||(n.deadEnd=o),n.stopwatch.stop(),this.#p();let s=this.#u===void 0?[]:[p("end.score",{score:this.#u})];this.viewer.isOpen||this.panel.
say([p(o.legalMoves().length>0?"end.dead":"end.no_moves"),...s],[...this.#r.remedies,...this.#f]),e&&this.emit("change")}get#u(){let{standard:e,vegas:n}=this.session.game.scores;return this.options.vegas&&
n!==void 0?this.#s.dollars(n):e}lock(){let{targets:e}=this.board,n=this.options.readonly||this.viewer.isOpen||this.#t?.game.won===!0;n&&e.element.matches(":focus-within")&&this.element.focus({preventScroll:!0}),
e.element.inert=n,this.element.classList.toggle("reviewing",this.viewer.isOpen),this.board.element.role=this.options.readonly?"presentation":"application",this.board.element.ariaLabel=this.options.readonly?
null:this.#s.of(p("table.cards")),this.panel.enable(o=>this.#m(o))}#d(){this.element.focus({preventScroll:!0}),this.board.targets.moveCursor(this.board.targets.cursor,!0)}#p(){if(clearTimeout(this.#o),
!this.#t)return this.panel.count({});let{game:e,stopwatch:n}=this.#t;n.running&&(this.#o=setTimeout(()=>this.#p(),n.untilNextSecond));let{max_passes:o,recycles:s}=e.spec;this.panel.count({moves:e.history.
length,time:lt(n.seconds),score:this.#u,pass:s&&o<1/0&&(o>1||e.house_rules.max_passes)?`${e.passes}/${o}`:void 0})}#b(){let e=hr(this.session,this.options.par,this.challenge);this.board.celebrate(),this.
panel.showWin(e),this.panel.speak([p("end.won"),...e])}#m(e){if(this.options.readonly)return!1;if(e==="help")return!0;if(!this.#t||this.#t.game.won)return!1;let{game:n,undone:o}=this.#t,[s,{coach:r}]=[
n.history.length>0,this.options];return{draw:n.passes>0,undo:s,redo:o.length>0,restart:s,hint:r,light:r,review:r&&s}[e]}#g(e){if(!this.#m(e))return;if(e==="help")return this.panel.showHelp(this.panel.
help.hidden);if(this.viewer.isOpen)return this.refresh();let{session:n}=this,o=n.game;switch(this.panel.showHelp(!1),e){case"draw":return this.play(e);case"hint":return this.#r.hint();case"review":return this.#r.
review();case"light":return this.#e.toggleAttribute("light"),this.emit("change");case"restart":return n.goTo(0),this.changed(p("turn.restarted"));case"undo":return n.undo(),this.panel.speak(p("turn.un\
done",{move:n.game.messageFor(n.undone[0])})),this.changed();case"redo":return this.panel.speak(p("turn.redone",{move:o.messageFor(n.undone[0])})),n.redo(),this.changed()}}#w(e,{repeat:n}){(!n||e!=="d\
raw"||this.#t?.game.spec.draw!=="piles")&&this.#g(e)}#y(e){let[n]=e.composedPath(),o=co(e),s=n instanceof HTMLElement&&(n.isContentEditable||n.matches("input, select, textarea"));if(!o||e.defaultPrevented||
s||!this.#e.hasAttribute("page-keys"))return;let{top:r,bottom:a}=this.#e.getBoundingClientRect();r>innerHeight||(r+a)/2<0||(e.preventDefault(),this.#w(o,e),o==="hint"&&this.#d())}#x(e){if(!this.element.
contains(e.target)||this.options.readonly)return;let n=co(e);if(n)this.#w(n,e);else if(e.key==="Escape"&&!this.panel.help.hidden)this.panel.showHelp(!1);else if(e.key==="Escape"&&this.viewer.isOpen)this.
refresh();else if(e.key.startsWith("Arrow")&&!e.altKey&&e.target===this.element&&!this.board.targets.element.inert)this.#d();else return;e.preventDefault()}};function dr(t){let e=t.clone();for(let n;n=e.safeMoves()[0];)e.play(n);return e.history.slice(t.history.length)}function fo(t){let{goal:e,reserve_stacked:n,draw:o}=t.spec,s=t.tableau.some(a=>a.face_down>
0)||n&&t.reserve.length>1||o==="piles"&&t.stock.length>0;if(e!=="foundations"||s)return[];let r=t.clone();for(;!r.won;){let a=r.safeMoves()[0]??r.legalMoves().find(i=>i.endsWith("-f")||i==="draw"&&r.stock.
length>0);if(!a)return[];r.play(a)}return r.history.slice(t.history.length)}var uo=1,[vi,fr]=[2,10],ht=class t{undone=[];automatic=[];stopwatch=new At;hints=0;coached=!1;aside=[];deadEnd;constructor(e){this.game=e}static restore(e){j("saved",e);let{format:n,start:o,rules:s,aside:r=[],
moves:a,undone:i,automatic:c,seconds:l,hints:h,coached:f}=e;w(n===uo,`saved has format ${W(n)}, but this table reads ${uo}: give what a table's saved held, or get a newer fairdeal`),j("saved.start",o),
$e("saved.moves",a),$e("saved.undone",i),v(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),U("saved.seconds",l,0,Number.MAX_SAFE_INTEGER),U("saved.hints",h,0,
Number.MAX_SAFE_INTEGER),v(typeof f=="boolean","saved.coached","true or false",f);let d=new z(s??o.game,o.variant,o),{illegal:u}=d.replay([...a,...i]);w(!u,`saved is damaged: its move ${u?.move}, at i\
ndex ${u?.index}, is illegal, since ${u?.reason}`),v(Array.isArray(r)&&r.every(x=>!F(d,[]).replay(x?.moves).illegal),"saved.aside","a list of games of this deal",r);let m=Object.assign(new t(d),{aside:r.
map(x=>({moves:[...x.moves]})),automatic:[...c],stopwatch:new At(l),hints:h,coached:f});return m.goTo(a.length),m}get saved(){let{game:e,undone:n,automatic:o,stopwatch:s,hints:r,coached:a}=this,i={moves:[
...e.history],undone:[...n],automatic:[...o]},c=JSON.parse(JSON.stringify({rules:e.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:uo,start:F(e,[]).position,
...i,seconds:s.seconds,hints:r,coached:a,won:e.won,...c}}get stuck(){return this.deadEnd!==void 0&&Vt(this.game,this.deadEnd)}play(e,n){let o=[Un(this.game,e)];this.game.history.length===0&&this.#e(this.
undone),this.automatic=this.automatic.filter(s=>s<this.game.history.length),this.undone=[],this.game=o[0];for(let s of n?[dr,fo]:[fo])for(let r of s(this.game))this.automatic.push(this.game.history.length),
o.push(this.game=Un(this.game,r));return o}#e(e){e.length<fr||(this.aside=[...this.aside,{moves:e}].sort((n,o)=>o.moves.length-n.moves.length).slice(0,Math.max(vi,this.aside.length)))}bringBack(e){let n=[
...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[F(this.game,e.moves),[],[],this.aside.filter(o=>o!==e)],n.length>=fr&&this.aside.push({moves:n})}undo(){let e=this.
game.history.length-1;for(;e>0&&this.automatic.includes(e);)e--;this.goTo(e)}redo(){let e=this.game.history.length+1;for(;this.automatic.includes(e);)e++;this.goTo(e)}goTo(e){let n=[...this.game.history,
...this.undone];this.game=F(this.game,n.slice(0,e)),this.undone=n.slice(e)}};var ki=`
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
`,_i=`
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
.count { z-index: ${Ke-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: var(--fairdeal-black, #1b1f24); fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: var(--fairdeal-red, #c4172b); }
.card.buried { box-shadow: none; }
.card.covered.up { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.covered.up.own { background: var(--paper); filter: brightness(0.8); }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${it}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${Ke-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: color-mix(in srgb, var(--gold) 18%, transparent); }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*Ke}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,Oi=`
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
`,po;function ur(){return po||(po=new CSSStyleSheet).replaceSync(ki+_i+Oi),po}function Mi(t){let[e,n,o,...s]=t.split("/");return v(o&&s.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",t),n==="microsoft"?new z(e,"default",Nn(Number(o))):new z(
e,n,wt(e,n,o))}var Si=globalThis.HTMLElement??Object,dt=class extends Si{static observedAttributes=["deal","scoring","light","no-coach","readonly","lang","par","left-handed"];#e=new yn(this);constructor(){
super();let e=this.attachShadow({mode:"open"});e.adoptedStyleSheets=[ur()],e.append(this.#e.element)}get game(){return this.#e.hasGame?this.#e.session.game.clone():null}set game(e){v(e===null||Array.isArray(
e?.history),"game","a Game, or null",e),this.#e.begin(e?new ht(z.restore(JSON.stringify(e))):void 0)}get saved(){return this.#e.hasGame?this.#e.session.saved:null}set saved(e){this.#e.begin(e===null?void 0:
ht.restore(e))}get challenge(){return this.#e.challenge?.moves.slice()??null}set challenge(e){this.#e.challenge=e===null?void 0:new Zt(this.game??void 0,e),this.#e.refresh()}get deck(){return this.#e.
board.sprites.artwork?.deck??null}set deck(e){this.#e.board.useDeck(e)}get messages(){return this.#e.language.own}set messages(e){e!==null&&cr(e),this.#e.language.own=e&&{...e},this.#e.language.update()}connectedCallback(){
this.#e.connect();for(let e of["messages","deck","game","saved","challenge"]){if(!Object.hasOwn(this,e))continue;let n=this[e];Reflect.deleteProperty(this,e),Reflect.set(this,e,n)}}disconnectedCallback(){
this.#e.disconnect()}attributeChangedCallback(e,n,o){if(o!==n){if(e==="lang")return this.#e.language.update();if(e!=="deal")return this.#e.refresh();if(o!==null)try{this.#e.begin(new ht(Mi(o)))}catch(s){
this.#e.begin(void 0,p("table.bad_deal",{reason:s.message}))}}}};var $i={C:"#0b45b5",D:"#b86200",H:"#d00838",S:"#111111"},Ai={"font-family":'Arial, "Liberation Sans", Roboto, sans-serif',"font-size":20,"font-weight":700},pr=(t,e,n,o)=>H("g",{transform:`translate(${e}\
 ${n}) scale(${o/20}) translate(${t==="T"?-11:-7.5})`},eo(t)),mo={strip:.5,faces([t,e],{width:n,height:o,strip:s,fanned:r,covered:a}){let i=Math.min(s,.5*n),c=[pr(t,.27*n,0,i),r?ve(e,.27*n,1.45*i,.8*i):
ve(e,.76*n,.53*i,.8*i)],l=r||a?[]:[pr(t,n/2,.46*n,.86*n)];return H("svg",{viewBox:`0 0 ${n} ${o}`,fill:$i[e],...Ai},...c,...l)}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",dt);function mr(t){let e={"large-print":n=>n===!!t.deck||(t.deck=n?mo:null),"left-handed":n=>t.toggleAttribute("left-handed",n)};for(let[n,o]of Object.entries(e)){let s=Ze(n,HTMLInputElement);B(()=>o(s.checked=
M(te+n)==="true")),s.addEventListener("change",()=>{D(te+n,String(s.checked)),ae()})}}var xn=`${te}clock`,Ei=1e3,Ti=1e4,br=2e3,vn=new Set,ke,go=0,gr=!1,wo=!1,yr=()=>Date.now()-performance.now();async function Ci(){go=performance.now()+Ti;try{let t=await fetch("/clock",{cache:"no-store"}),
e=Date.parse((await t.json()).time),n=Math.max(e+1e3*(Number(t.headers.get("Age"))||0),Date.parse(t.headers.get("Date")??"")||0);if(Number.isNaN(n))throw new Error("no time");[ke,go,wo]=[{time:n,steady:performance.
now(),drift:yr()},0,!1],Math.abs(Date.now()+Number(M(xn)??NaN)-n)<br||D(xn,String(n-Date.now()))}catch{[ke,wo]=[void 0,!0]}xr()}var bo=()=>ke?ke.time+performance.now()-ke.steady:Date.now()+(Number(M(xn))||
0);function xr(){if(ke||wo&&M(xn)!==null)for(let t of vn)t(bo())}function wr(){(!ke||Math.abs(yr()-ke.drift)>br)&&vn.size>0&&performance.now()>=go&&Ci(),xr()}function kn(t){return vn.add(t),gr||setInterval(
wr,Ei),gr=!0,queueMicrotask(wr),()=>{vn.delete(t)}}function vr(t){return new Promise(e=>{let n=kn(o=>{!ke||o<Date.parse(t)||(n(),e())})})}var Ie=t=>new Date(t).toISOString().slice(0,10);var kr=9,ft=t=>t.split("?")[0],yo=({series:t,date:e})=>`${ft(t)}/${e}${t.slice(ft(t).length)}`;function _r(t){let{width:e,height:n,...o}=Object.fromEntries(new URLSearchParams(t.split("?")[1])),s=Object.
entries(o).map(([r,a])=>{let i=["house","choice"].flatMap(c=>[`${c}.${r}.${a}`,`${c}.${r}.count`]).find(jo);return i?b(i,{count:a}):`${r} ${a}`});return Dt([(e||n)&&b("choice.field",{width:e??kr,height:n??
kr}),...s])}var[Ii,Or,xo]=["-","b","w"],vo=({series:t,date:e})=>`${ee}days/${e.slice(0,7)}${t}`,ko=({date:t})=>Number(t.slice(8))-1;function Et(t){let e=M(vo(t))?.[ko(t)];return e===xo?"won":e===Or?"begun":void 0}
function Mr(t,e){let n=e?xo:Or,o=[...(M(vo(t))??"").padEnd(31,Ii)];[xo,n].includes(o[ko(t)])||(o[ko(t)]=n,D(vo(t),o.join("")))}function _n({series:t,date:e}){let n=r=>Et({series:t,date:Ie(Date.parse(e)-r*864e5)})==="won",o=n(0)?0:1,s=0;for(;n(o+s);)s++;return s}var Li=200;function Sr(){return ze().flatMap(({key:t,day:e,state:n,over:o,dismissed:s})=>n?.moves?.length===0?[]:typeof e?.series!="string"||typeof e.date!="string"||o||s||Et(e)!=="begun"?[]:[{...e,dismiss:()=>{
D(t,JSON.stringify({...je(t),dismissed:!0})),ae()}}])}var On=class{#e;#t;#n;#o;#s=0;won;constructor(e,n,o){this.#e=e,this.#n=n,this.#t=o,this.#o=JSON.stringify(this.state),B(()=>this.#l());for(let s of[
"storage","pageshow"])addEventListener(s,()=>this.#s=0);this.#c(),ae()}get#r(){return je(De+this.#e)??{state:M(`fairdeal/${this.#e}`)??void 0}}get state(){return this.#r.state}get hinted(){return this.#r.
hinted===!0}get win(){return je(`${ee}win/${this.#e}`)}showWin(e){e!==this.won&&(this.won=e,ae())}save(e,{won:n,over:o}={}){n&&!this.win&&D(`${ee}win/${this.#e}`,JSON.stringify({text:n,hinted:this.hinted}));
let s=!this.#l();return s&&(this.#o=JSON.stringify(e),this.#a({state:e,over:o||void 0,dismissed:void 0})),this.#c(),ae(),s}noteHint(){this.hinted||(this.#a({hinted:!0}),ae())}#l(){let{state:e}=this;return e===
void 0||JSON.stringify(e)===this.#o?!1:([this.#o,this.#s]=[JSON.stringify(e),0],this.#n(e),!0)}#a(e){let n=this.#r;if(n.serial!==this.#s){let o=ze().filter(({key:r})=>r!==De+this.#e);this.#s=(Number(o[0]?.
serial)||0)+1;let s=o.filter(({key:r,over:a,state:i})=>a||i?.won||M(r.replace("/game/","/win/")));for(let{key:r}of s.slice(Li))localStorage.removeItem(r)}D(De+this.#e,JSON.stringify({...n,...e,day:this.#t??
n.day,serial:this.#s}))}#c(){let e=this.#t??this.#r.day;e&&(this.win||this.state!==void 0)&&Mr(e,!!this.win)}};function Je(){let{series:t,date:e}=document.getElementById("day")?.dataset??{};return t&&e?{series:t,date:e}:void 0}var Le="",$r=t=>$n(t,{year:void 0});function Ni(t){kn(e=>{let n=Math.ceil((Date.parse(
t.dataset.endsAt??"")-e)/1e3),[o,s]=[Math.floor(n/3600),Math.floor(n/60)%60];n>0?t.textContent=b(o>0?"day.hours_left":"day.minutes_left",{hours:o,minutes:s,seconds:n%60}):t.querySelector("a")||t.replaceChildren(
b("day.over")," ",Pe(t.dataset.next??"/",b("day.see_new")),b("stop"))})}function _o({series:t,date:e}){for(let o of document.querySelectorAll("#calendar td a")){let s=o.getAttribute("data-date")??"",r=s<=
Le?Et({series:t,date:s}):void 0;o.className=r??"",o.ariaLabel=Dt([o.getAttribute("data-label"),r&&b(`mark.${r}`)]),o.ariaCurrent=s===e?"date":null}let n=_n({series:t,date:Le});document.getElementById(
"streak")?.replaceChildren(b(n>0?"day.streak":"day.no_streak",{count:n}))}async function Di(t,e){let n=await fetch(t.href).then(s=>s.text(),()=>""),o=new DOMParser().parseFromString(n,"text/html").getElementById(
"month");if(!o)return location.assign(t.href);document.getElementById("month")?.replaceWith(o),_o(e),(document.getElementById(t.id)??o.querySelector("a"))?.focus({preventScroll:!0})}function ji(t){let e=Sr().
find(({series:o,date:s})=>s<t.date&&ft(o)===ft(t.series));if(!e)return;let n=_r(e.series);V(Q("span","",b(n?"day.unfinished_with":"day.unfinished",{date:$r(e.date),choices:n})," ",Pe(yo(e),b("day.go_o\
n")),b("stop")),e.dismiss)}function Ar(){for(let n of document.querySelectorAll("[data-ends-at]"))n instanceof HTMLElement&&Ni(n);let t=document.querySelector("[data-reload-at]")?.getAttribute("data-r\
eload-at");t&&vr(t).then(()=>location.reload());let e=Je();e&&(Le=S("day").dataset.today??"",B(()=>_o(e)),kn(n=>{Ie(n)===Le||Ie(n)<Le&&!ge||(Le=Ie(n),_o(e),Le<e.date&&V(b("day.not_come",{date:$r(e.date)})))}),
S("calendar").addEventListener("click",n=>{let{target:o,ctrlKey:s,metaKey:r,shiftKey:a}=n;!(o instanceof HTMLAnchorElement&&o.matches(".arrow"))||s||r||a||(n.preventDefault(),Di(o,e))}),e.date===Le&&ji(
e))}var Er=t=>t instanceof Error&&t.cause==="offline"?t.message:b("offline.failed");function Tr(t,e){document.title=t,document.querySelector("main")?.replaceChildren(Q("section","lead",Q("h1","",t),Q("p","",e),Q("p","",Pe("/",b("day.see_all")))))}function Cr(){for(let t of document.querySelectorAll("button")){let e=document.getElementById(t.dataset.copies??"");if(!e)continue;let n=t.textContent;t.hidden=!1,t.addEventListener("click",async()=>{
try{await navigator.clipboard.writeText(e.textContent??""),t.textContent=b("copy.copied")}catch{getSelection()?.selectAllChildren(e),t.textContent=b("copy.selected")}setTimeout(()=>t.textContent=n,2e3)})}}async function Lr(t){Fo()&&await Nr();let e=Je();document.documentElement.dataset.kept==="instead"&&await Ir(b("offline.no_connection"),b("offline.not_kept"));try{ge&&e&&t&&await(await import("./redate-part.js")).
bringUpToDate(Ie(bo()),t)}catch(n){await Ir(b("offline.needs_network"),Er(n))}document.documentElement.removeAttribute("data-kept"),Cr(),Ri(),Ar(),document.querySelector("#win, .tiles")&&Co([location.
pathname+location.search,ne(e?.series??"/"),ne("/")])}function Ri(){let t=document.querySelector("form:has([name=code])[action^='/open']");if(!(t instanceof HTMLFormElement))return;let e=()=>String(t.
code.value).split(/(?=#challenge=)/);t.addEventListener("submit",()=>t.action=Object.assign(new URL(t.action),{hash:e()[1]?.match(/[#-~]*/)??""}).href),t.addEventListener("formdata",({formData:n})=>n.
set("code",e()[0]))}var Nr=()=>new Promise(()=>{});function Ir(t,e){return Tr(t,e),addEventListener("online",()=>location.reload()),document.documentElement.removeAttribute("data-kept"),Nr()}var Oo=`${te}told`;function Dr(){let t=!1;B(async()=>{if(t||!Re().some(n=>n.startsWith(`${ee}win/`)))return;t=!0;let e=navigator.userAgent.includes("Firefox");M(Oo)&&e||await navigator.storage?.persist?.().
catch(()=>!1)||M(Oo)||matchMedia("(display-mode: standalone)").matches||document.getElementById("notice")||(D(Oo,"true"),V(Q("span","",b("lasting.warning")," ",Pe("/#progress",b("lasting.offer")),b("s\
top"))))})}function jr(t){let e=!1;B(()=>{if(e||!Re().some(s=>/\/(game|win)\//.test(s)))return;e=!0;let n={GAMES:De,PREFIX:ee,games:ze,keys:Re,read:M,readObject:je,watch:B,write:D},o=document.getElementById("lev\
el")?.dataset.level;import("./statistics-part.js").then(({showStatistics:s})=>s(S("statistics"),n,t,o)).catch(console.warn)})}var Rr={"won.cards":"Won in {count} moves and {time}","won.vegas":"Won in {count} moves and {time}, for ${score} in Vegas","won.solved":"Solved","won.solved_in":"Solved in {time}","won.cleared":"Clear\
ed","won.cleared_in":"Cleared in {time}","won.cleared_after":{one:"Cleared after {count} mine went off",other:"Cleared after {count} mines went off"},"won.cleared_in_after":{one:"Cleared in {time} aft\
er {count} mine went off",other:"Cleared in {time} after {count} mines went off"},"won.tile":"Made 2048 in {count} moves"},Pr=(t,e)=>Oe({code:t,args:e},[Rr],"en");function Pi(t){for(let[e,n]of Object.
entries(Rr))for(let o of typeof n=="string"?[n]:Object.values(n)){let s=t.match(`^${o.replace("$","\\$").replace(/\{(\w+)\}/g,"(?<$1>[\\d:,-]+)")}$`);if(s)return{code:e,args:{...s.groups}}}}function Mo(t){
let e=Pi(String(t));return e?b(e.code,{...e.args,count:Ro(Number(e.args.count?.replaceAll(",","")))}):t}function Fr(t,e,n=!0){let o=Je(),s=new On(t,e,o);return document.querySelector("main")?.prepend(S("unsaved")),B(()=>{let{win:r,won:a,hinted:i}=s;if(S("unsaved").hidden=!No(),S("win").hidden=!r,!r)return;
let c=a!==void 0&&a!==r.text,l=c?b("share.later",{text:Mo(a)}):Mo(r.text),h=o?_n(o):0,{title:f,link:d}=S("win").dataset,u=n?(c?i:r.hinted)?"hinted":"unhinted":"plain",m=[b(`share.${u}`,{text:l}),...h>
1?[b("share.streak",{count:h})]:[]].join(" ");S("share-text").textContent=[f,m,d].join(`
`)}),Dr(),jr(t),s}var Fi=15e3,Bi=32,T=Ze("table",dt),A=JSON.parse(T.dataset.setup??""),Br=A.rules??A.game,Hr=new URLSearchParams(A.query),Wr={...A,choice:A.query?{difficulty:Hr.get("difficulty")??void 0,house_rules:A.house_rules}:
void 0},Ur=()=>import("./libraries-part.js");await Lr(async t=>{let e=await(await Ur()).keptDaily(Wr,t);return Object.assign(A,{seed:e,par:0,id:A.id.replace(A.seed,e),layout:wt(Br,A.variant,e)}),Hr.has(
"difficulty")||document.getElementById("level")?.remove(),document.getElementById("par")?.remove(),S("secrecy").remove(),e});Je()&&To&&!ge&&Ur().then(({keepLibraries:t})=>t(Wr,S("day").dataset.today??
"")).catch(()=>{});var So=new z(Br,A.variant,A.layout,A.house_rules),ut=Fr(A.id,Gr);function Gr(t){try{T.saved={...t,rules:A.rules},T.toggleAttribute("light",t.light===!0),qr(),ut.showWin(Jr(t))}catch{
T.game=So,V(b("cards.unreadable"))}}function qr(){T.matches(".tall")||!T.game?.tableau.some(t=>t.cards.length-t.face_down>Bi)||(T.classList.add("tall"),T.scrollIntoView({block:"nearest"}))}function Kr(){
let{saved:t}=T;if(!t)return;t.coached&&ut.noteHint(),(t.coached||T.hasAttribute("light"))&&Nt("solvers");let e=Jr(t);ut.save({...t,rules:void 0,light:T.hasAttribute("light")||void 0},{won:e,over:t.stuck})&&
ut.showWin(e)}function Jr({won:t,moves:e,seconds:n}){let o=t&&T.getAttribute("scoring")==="vegas"?T.game?.scores.vegas:void 0;return t?Pr(o===void 0?"won.cards":"won.vegas",{count:e.length,time:lt(n),
score:o??0}):void 0}async function Vr(t=4){if(!A.random)return Ko(A);let n=await(await fetch(A.random,{signal:AbortSignal.timeout(Fi)}).catch(()=>{}))?.json().catch(()=>{});if(!n?.deals)return void V(
b(n?.code==="empty_selection"?"cards.none_fits":"cards.no_other")).scrollIntoView({block:"nearest"});let[{seed:o,links:s}]=n.deals;o===A.seed&&t>1?await Vr(t-1):location.assign(ne(s.page.split("?")[0]+
A.query))}mr(T);A.par&&T.setAttribute("par",A.par);ut.state?Gr(ut.state):T.game=So;T.setAttribute("page-keys","");T.addEventListener("change",Kr);T.addEventListener("change",qr);Ho(T,A);if(qo()){let[t,
e]=S("proof").children;[t.className,t.textContent,e.textContent]=["passed",b("find.heading"),b("find.text")]}S("after-win").hidden=!1;S("again").addEventListener("click",()=>{T.game=So,Kr()});for(let t of document.
querySelectorAll("[data-another]"))t.addEventListener("click",()=>Vr());document.getElementById("choices")?.addEventListener("submit",t=>{t.preventDefault();let e=Ze("choices",HTMLFormElement),n=[...new FormData(
e)].flatMap(([o,s])=>s?[[o,String(s)]]:[]);location.assign(location.pathname+(n.length>0?`?${new URLSearchParams(n)}`:""))});addEventListener("pageshow",({persisted:t})=>t&&document.querySelectorAll("\
form").forEach(e=>e.reset()));
