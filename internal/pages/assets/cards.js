var me=document.documentElement.hasAttribute("data-kept"),Ht={pages:[],modules:[]},Ut=navigator.serviceWorker,Fo=Ut!==void 0,jn=()=>Ut?.ready.then(({active:t})=>t?.postMessage(Ht));function Ho(t){me||
(Ht.pages=[...new Set(t)],Ut?.register("/sw.js").then(jn,()=>{}),Ut?.addEventListener("controllerchange",jn))}function Wt(t){Ht.modules.includes(t)||(Ht.modules.push(t),jn())}var ua=9e4,Gt,Uo=0;async function Wo(t){if(Gt)return Gt;let e=`/v1/coach.js${Uo++>0?`?try=${Uo}`:""}`,{Coach:n}=await import(e);return Gt=await n.load({preload:[t],signal:AbortSignal.timeout(ua)}),Wt(t==="cards"?"solver\
s":t),Gt}var Rn=new Map;function Oe({code:t,args:e},n,o){let s=n.find(a=>Object.hasOwn(a,t))?.[t]??t;typeof s!="string"&&(Rn.has(o)||Rn.set(o,new Intl.PluralRules(o)),s=s[Rn.get(o)?.select(Number(e.count))??"o\
ther"]??s.other);function r(a,i){if(Array.isArray(a))return new Intl.ListFormat(o==="en"?"en-GB":o,{type:i==="or"?"disjunction":"conjunction"}).format(a.map(h=>r(h,i==="or"?"":i)));if(typeof a=="objec\
t")return Oe(a,n,o);let c=String(a);return i?Oe(i==="card"?{code:i,args:{rank:c[0],suit:c[1]}}:{code:`${i}.${c}`,args:{}},n,o):c}return s.replace(/\{(\w+):?(\w*)\}/g,(a,i,c)=>r(e[i],c))}var Go=t=>/^\w*_/.
test(t)?t:t.charAt(0).toUpperCase()+t.slice(1);function qo(t,e,n){for(let[o,s]of Object.entries(e))t.setAttribute(o,String(s));return t.append(...n),t}var y=(t,e={},...n)=>qo(document.createElement(t),e,n),ee=(t,e,...n)=>qo(document.createElementNS(
"http://www.w3.org/2000/svg",t),e,n),pa={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 12 12M18 6 6 18"},qt=t=>ee("svg",{class:"icon",viewBox:"0 0 24 24","\
aria-hidden":"true"},ee("path",{d:pa[t]}));function ge({style:t},{x:e,y:n,width:o,height:s}){t.translate=`${e}px ${n}px`,t.width=`${o}px`,t.height=`${s}px`}var Fe=()=>!matchMedia("(prefers-reduced-mot\
ion: reduce)").matches;var we="fairdeal/1/",vt=`${we}game/`,Me=`${we}device/`,Se=new Map,Jo=new Set,$e=()=>Jo.forEach(t=>t());addEventListener("storage",({key:t})=>{t!==null&&Se.delete(t),$e()});addEventListener("pageshow",
({persisted:t})=>t&&$e());function Ae(t){Jo.add(t),t()}var Vo=()=>Se.size>0;function D(t){try{return Se.get(t)??localStorage.getItem(t)}catch{return null}}function _t(t){try{let e=JSON.parse(D(t)??"");
return e instanceof Object?e:void 0}catch{return}}function U(t,e){let n=[];for(let o;!Ko(t,e);){o??=Jt().slice(1).filter(r=>r.key!==t);let s=o.pop();if(!s){for(let[r,a]of n)Ko(r,a);return void Se.set(
t,e)}n.push([s.key,D(s.key)??""]),localStorage.removeItem(s.key)}Se.delete(t)}function Ko(t,e){try{return localStorage.setItem(t,e),!0}catch{return!1}}function Kt(){try{return[...new Set([...Object.keys(localStorage),...Se.keys()])]}catch{return[...Se.keys()]}}function Jt(){return Kt().filter(e=>e.startsWith(vt)&&!Se.has(e)).map(e=>({..._t(e),key:e})).
sort((e,n)=>(n.serial??0)-(e.serial??0))}var Ee=document.documentElement.lang,Yo=JSON.parse(document.getElementById("messages")?.textContent??"{}"),g=(t,e={})=>Oe({code:t,args:e},[Yo],Ee),zo=t=>t in Yo,Vt=t=>t.filter(Boolean).join(g("choice.\
separator")),Zo=t=>t.toLocaleString(Ee),nt=(t,e)=>new Date(t).toLocaleDateString(Ee==="en"?"en-GB":Ee,{day:"numeric",month:"long",year:"numeric",timeZone:"UTC",...e});var Qo=`${Me}language`;function V(t,e=Ee){let n=new URL(t,location.href);return e!=="en"&&n.searchParams.set("lang",e),n.pathname+n.search+n.hash}function Xo(){let t=document.querySelectorAll(".langua\
ges a");for(let n of t)n.addEventListener("click",()=>Object.assign(n,{hash:location.hash}));let e=D(Qo)??"en";return new URLSearchParams(location.search).has("lang")?(t.length>0&&!me&&e!==Ee&&U(Qo,Ee),
!1):t.length===0||e==="en"?!1:(location.replace(V(location.href,e)),!0)}function Yt(t,e){let n=document.getElementById(t);if(!(n instanceof e))throw new Error(`the page has no #${t}`);return n}var M=t=>Yt(t,HTMLElement),Z=(t,e,...n)=>y(t,{class:e},...n.map(o=>typeof o=="n\
umber"?String(o):o)),Te=(t,e)=>y("a",{href:V(t)},e);function te(t,e){let n=Z("button","",g("notice.dismiss")),o=Object.assign(Z("p","notice",Z("span","",t),n),{id:"notice",role:"alert"});return n.addEventListener(
"click",()=>{o.remove(),e?.()}),document.getElementById("notice")?.remove(),document.querySelector("main")?.prepend(o),o}var es=`${Me}found`,ma={tries:2e3,state_budget:5e4},ga=6e4,ts=()=>D(es)===location.pathname+location.search;async function ns({game:t,variant:e,rules:n,house_rules:o,query:s}){let r=new AbortController;
te(g("find.searching"),()=>r.abort()).scrollIntoView({block:"nearest"});let a=await Wo("cards").catch(()=>{}),i=setTimeout(()=>r.abort("late"),ga),c=await a?.winnable(n??t,e,{...ma,house_rules:o,signal:r.
signal}).catch(()=>null);if(clearTimeout(i),r.signal.aborted&&r.signal.reason!=="late")return;if(!c)return void te(g(a?"find.none":"find.no_coach"));let l=V(`/deals/${t}/${e}/${c}${s}`);U(es,l),location.
assign(l)}var zt=`${Me}clock`,wa=1e3,ba=1e4,rs=2e3,Zt=new Set,be,Pn=0,os=!1,Bn=!1,as=()=>Date.now()-performance.now();async function ya(){Pn=performance.now()+ba;try{let t=await fetch("/clock",{cache:"no-store"}),
e=Date.parse((await t.json()).time),n=Math.max(e+1e3*(Number(t.headers.get("Age"))||0),Date.parse(t.headers.get("Date")??"")||0);if(Number.isNaN(n))throw new Error("no time");[be,Pn,Bn]=[{time:n,steady:performance.
now(),drift:as()},0,!1],Math.abs(Date.now()+Number(D(zt)??NaN)-n)<rs||U(zt,String(n-Date.now()))}catch{[be,Bn]=[void 0,!0]}is()}var Fn=()=>be?be.time+performance.now()-be.steady:Date.now()+(Number(D(zt))||
0);function is(){if(be||Bn&&D(zt)!==null)for(let t of Zt)t(Fn())}function ss(){(!be||Math.abs(as()-be.drift)>rs)&&Zt.size>0&&performance.now()>=Pn&&ya(),is()}function Qt(t){return Zt.add(t),os||setInterval(
ss,wa),os=!0,queueMicrotask(ss),()=>{Zt.delete(t)}}function cs(t){return new Promise(e=>{let n=Qt(o=>{!be||o<Date.parse(t)||(n(),e())})})}var Ie=t=>new Date(t).toISOString().slice(0,10);var ls=9,ot=t=>t.split("?")[0],kt=({series:t,date:e})=>`${ot(t)}/${e}${t.slice(ot(t).length)}`;function ds(t){let{width:e,height:n,...o}=Object.fromEntries(new URLSearchParams(t.split("?")[1])),s=Object.
entries(o).map(([r,a])=>{let i=["house","choice"].flatMap(c=>[`${c}.${r}.${a}`,`${c}.${r}.count`]).find(zo);return i?g(i,{count:a}):`${r} ${a}`});return Vt([(e||n)&&g("choice.field",{width:e??ls,height:n??
ls}),...s])}var[xa,hs,Hn]=["-","b","w"],Un=({series:t,date:e})=>`${we}days/${e.slice(0,7)}${t}`,Wn=({date:t})=>Number(t.slice(8))-1;function Ot(t){let e=D(Un(t))?.[Wn(t)];return e===Hn?"won":e===hs?"begun":void 0}
function fs(t,e){let n=e?Hn:hs,o=[...(D(Un(t))??"").padEnd(31,xa)];[Hn,n].includes(o[Wn(t)])||(o[Wn(t)]=n,U(Un(t),o.join("")))}function Xt({series:t,date:e}){let n=r=>Ot({series:t,date:Ie(Date.parse(e)-r*864e5)})==="won",o=n(0)?0:1,s=0;for(;n(o+s);)s++;return s}var va=200;function us(){return Jt().flatMap(({key:t,day:e,state:n,over:o,dismissed:s})=>n?.moves?.length===0?[]:typeof e?.series!="string"||typeof e.date!="string"||o||s||Ot(e)!=="begun"?[]:[{...e,dismiss:()=>{
U(t,JSON.stringify({..._t(t),dismissed:!0})),$e()}}])}var en=class{#e;#t;#n;#s;#o=0;won;constructor(e,n,o){this.#e=e,this.#n=n,this.#t=o,this.#s=JSON.stringify(this.state),Ae(()=>this.#r());for(let s of[
"storage","pageshow"])addEventListener(s,()=>this.#o=0);this.#c(),$e()}get#a(){return _t(vt+this.#e)??{state:D(`fairdeal/${this.#e}`)??void 0}}get state(){return this.#a.state}get hinted(){return this.#a.
hinted===!0}get win(){return _t(`${we}win/${this.#e}`)}showWin(e){e!==this.won&&(this.won=e,$e())}save(e,{won:n,over:o}={}){n&&!this.win&&U(`${we}win/${this.#e}`,JSON.stringify({text:n,hinted:this.hinted}));
let s=!this.#r();return s&&(this.#s=JSON.stringify(e),this.#i({state:e,over:o||void 0,dismissed:void 0})),this.#c(),$e(),s}noteHint(){this.hinted||(this.#i({hinted:!0}),$e())}#r(){let{state:e}=this;return e===
void 0||JSON.stringify(e)===this.#s?!1:([this.#s,this.#o]=[JSON.stringify(e),0],this.#n(e),!0)}#i(e){let n=this.#a;if(n.serial!==this.#o){let o=Jt().filter(({key:r})=>r!==vt+this.#e);this.#o=(Number(o[0]?.
serial)||0)+1;let s=o.filter(({key:r,over:a,state:i})=>a||i?.won||D(r.replace("/game/","/win/")));for(let{key:r}of s.slice(va))localStorage.removeItem(r)}U(vt+this.#e,JSON.stringify({...n,...e,day:this.#t??
n.day,serial:this.#o}))}#c(){let e=this.#t??this.#a.day;e&&(this.win||this.state!==void 0)&&fs(e,!!this.win)}};function He(){let{series:t,date:e}=document.getElementById("day")?.dataset??{};return t&&e?{series:t,date:e}:void 0}var Ce="",ps=t=>nt(t,{year:void 0});function _a(t){Qt(e=>{let n=Math.ceil((Date.parse(
t.dataset.endsAt??"")-e)/1e3),[o,s]=[Math.floor(n/3600),Math.floor(n/60)%60];n>0?t.textContent=g(o>0?"day.hours_left":"day.minutes_left",{hours:o,minutes:s,seconds:n%60}):t.querySelector("a")||t.replaceChildren(
g("day.over")," ",Te(t.dataset.next??"/",g("day.see_new")),g("stop"))})}function Gn({series:t,date:e}){for(let o of document.querySelectorAll("#calendar td a")){let s=o.getAttribute("data-date")??"",r=s<=
Ce?Ot({series:t,date:s}):void 0;o.className=r??"",o.ariaLabel=Vt([o.getAttribute("data-label"),r&&g(`mark.${r}`)]),o.ariaCurrent=s===e?"date":null}let n=Xt({series:t,date:Ce});document.getElementById(
"streak")?.replaceChildren(g(n>0?"day.streak":"day.no_streak",{count:n}))}async function ka(t,e){let n=await fetch(t.href).then(s=>s.text(),()=>""),o=new DOMParser().parseFromString(n,"text/html").getElementById(
"month");if(!o)return location.assign(t.href);document.getElementById("month")?.replaceWith(o),Gn(e),(document.getElementById(t.id)??o.querySelector("a"))?.focus({preventScroll:!0})}function Oa(t){let e=us().
find(({series:o,date:s})=>s<t.date&&ot(o)===ot(t.series));if(!e)return;let n=ds(e.series);te(Z("span","",g(n?"day.unfinished_with":"day.unfinished",{date:ps(e.date),choices:n})," ",Te(kt(e),g("day.go_\
on")),g("stop")),e.dismiss)}function ms(){for(let n of document.querySelectorAll("[data-ends-at]"))n instanceof HTMLElement&&_a(n);let t=document.querySelector("[data-reload-at]")?.getAttribute("data-\
reload-at");t&&cs(t).then(()=>location.reload());let e=He();e&&(Ce=M("day").dataset.today??"",Ae(()=>Gn(e)),Qt(n=>{Ie(n)===Ce||Ie(n)<Ce&&!me||(Ce=Ie(n),Gn(e),Ce<e.date&&te(g("day.not_come",{date:ps(e.
date)})))}),M("calendar").addEventListener("click",n=>{let{target:o,ctrlKey:s,metaKey:r,shiftKey:a}=n;!(o instanceof HTMLAnchorElement&&o.matches(".arrow"))||s||r||a||(n.preventDefault(),ka(o,e))}),e.
date===Ce&&Oa(e))}function w(t,e,n){if(!t)throw new Error(e,{cause:n})}function Q(t){return typeof t=="string"?JSON.stringify(t.slice(0,40)):Object(t)!==t?String(t):Array.isArray(t)?`a list of ${t.length}`:`a value of \
type ${Object.prototype.toString.call(t).slice(8,-1)}`}var gs=t=>`"${t}" (U+${Number(t.codePointAt(0)).toString(16).toUpperCase().padStart(4,"0")})`;function v(t,e,n,o,s){if(!t)throw new Error(`${e} m\
ust be ${n}, not ${Q(o)}`,{cause:s})}function Ue(t,e){v(typeof e=="string",t,"a string",e)}function ye(t,e){v(Array.isArray(e),t,"a list of strings",e);let n=e.findIndex(o=>typeof o!="string");n>=0&&Ue(
`${t}[${n}]`,e[n])}function j(t,e,n,o){Number.isInteger(e)&&Number(e)>=n&&Number(e)<=o||v(!1,t,`a whole number from ${n} to ${o}`,e)}function N(t,e){v(Object.prototype.toString.call(e)==="[object Obje\
ct]",t,"an object",e)}function Le(t,e,n){N(t,e);for(let o of Object.keys(e))w(n.includes(o),`${t} has no ${Q(o)}: use ${n.join(", ")}`)}var We=t=>ArrayBuffer.isView(t)&&t.BYTES_PER_ELEMENT===1;function ws(t){
try{return JSON.parse(t)}catch(e){throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote",{cause:e})}}var se="2026-06-15",qn=864e5;function xe(t,e){let n=typeof e=="string"&&/^\d{4}-\d\d-\d\d$/.test(e)?Date.parse(e):NaN;return v(new Date(n).toJSON()?.slice(0,10)===(e??""),t,`a day in UTC, written as ${se}`,
e),n/qn}var St=t=>new Date(t*qn).toJSON().slice(0,10),bs=()=>St(Math.floor(Date.now()/qn));function ys(t){xe("date",t),v(t>=se,"date",`${se}, the first daily, or later`,t)}var De=class extends Error{},Kn=t=>xe("date",t)-xe("date",se)+1;function Sa(t,e,n){let o=y("span",{"data-ends-at":`${St(xe("date",e)+1)}T00:00:00Z`,"data-next":t},g("day.ends"));M("time-left").replaceChildren(
...e===n?[o]:[g("day.over")," ",Te(t,g("day.see_today")),g("stop")])}function Ma(t,e,n){let o=xe("date",`${e.slice(0,8)}01`),s=o-(o+3)%7,r=Array.from({length:42},(d,u)=>St(s+u)),a=d=>d.startsWith(e.slice(
0,8)),i=d=>d>=se&&d<=n,c=r.map(d=>{let u=a(d)?String(Number(d.slice(8))):"";return y("td",{},u&&i(d)?y("a",{href:V(kt({series:t,date:d})),"data-date":d,"data-label":nt(d)},u):u)});M("month").querySelector(
"tbody")?.replaceChildren(...[0,1,2,3,4,5].map(d=>y("tr",{},...c.slice(7*d,7*d+7))));let[l,h]=[St(o-1),r[r.findLastIndex(a)+1]],f=[[l,"before","\u2190"],[h,"after","\u2192"]].filter(([d])=>i(d));M("mo\
nth").querySelector(".months")?.replaceChildren(y("h2",{id:"month-name"},nt(e,{day:void 0})),...f.map(([d,u,m])=>y("a",{id:`month-${u}`,class:"arrow",href:V(`${kt({series:t,date:d})}#calendar`),"aria-\
label":g(`month.${u}`)},m)))}function xs(t,e,n){let[o,s,r]=[M("day"),M("win"),M("code").textContent],{series:a="",date:i=""}=o.dataset;Object.assign(o.dataset,{date:t,today:e}),o.replaceChildren(g("da\
y.heading",{number:Kn(t),date:nt(t)}));let c=(l="")=>l.replace(g("day.number",{number:Kn(i)}),g("day.number",{number:Kn(t)}));document.title=c(document.title),Object.assign(s.dataset,{title:c(s.dataset.
title),link:s.dataset.link?.replace(i,t)}),[M("code").textContent,M("link").textContent]=[n,s.dataset.link??""];for(let l of document.querySelectorAll("a"))l.href=l.href.replace(r,n).replace(i,t);for(let l of document.
querySelectorAll("a"))l.matches(".chips a, .menu a")&&(l.pathname=l.pathname.replace(/\/daily.*/,t===e?"/daily":`/daily/${t}`));Sa(a,t,e),Ma(a,t,e)}function vs(t,e){document.title=t,document.querySelector("main")?.replaceChildren(Z("section","lead",Z("h1","",t),Z("p","",e),Z("p","",Te("/",g("day.see_all")))))}function _s(){for(let t of document.querySelectorAll("button")){let e=document.getElementById(t.dataset.copies??"");if(!e)continue;let n=t.textContent;t.hidden=!1,t.addEventListener("click",async()=>{
try{await navigator.clipboard.writeText(e.textContent??""),t.textContent=g("copy.copied")}catch{getSelection()?.selectAllChildren(e),t.textContent=g("copy.selected")}setTimeout(()=>t.textContent=n,2e3)})}}async function Os(t){Xo()&&await Ss();let e=He();document.documentElement.dataset.kept==="instead"&&await ks(g("offline.no_connection"),g("offline.not_kept"));try{me&&e&&t&&await $a(t)}catch(n){await ks(
g("offline.needs_network"),n instanceof De?n.message:g("offline.failed"))}document.documentElement.removeAttribute("data-kept"),_s(),ms(),document.querySelector("#win, .tiles")&&Ho([location.pathname+
location.search,V(e?.series??"/"),V("/")])}var Ss=()=>new Promise(()=>{});function ks(t,e){return vs(t,e),addEventListener("online",()=>location.reload()),document.documentElement.removeAttribute("dat\
a-kept"),Ss()}async function $a(t){let{date:e,today:n=""}=document.getElementById("day")?.dataset??{},o=Ie(Math.max(Fn(),Date.parse(n))),s=location.pathname.match(/\d{4}-\d\d-\d\d$/)?.[0]??o;if(s>o||s<
se)throw new De(g("offline.no_such_day"));(s!==e||o!==n)&&xs(s,o,s===e?document.getElementById("code")?.textContent??"":await t(s))}var A=t=>Array.from({length:t},(e,n)=>n),W=t=>t.reduce((e,n)=>e+n,0),Ms=t=>t.toString(16).padStart(8,"0"),st=new TextEncoder,$s=4294967295,As=/[\p{White_Space}\u2010-\u2015\u2212-]+/gu;var Aa=[1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225],Ea=[1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,
607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,
3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,
430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298],re=(t,e)=>t>>>e|t<<32-e;function Jn(t){
let e=new Uint8Array(Math.ceil((t.length+9)/64)*64),n=new DataView(e.buffer);e.set(t),e[t.length]=128,n.setBigUint64(e.length-8,BigInt(t.length*8));let o=Aa,s=new Int32Array(64);for(let r=0;r<e.length;r+=
64){let[a,i,c,l,h,f,d,u]=o;for(let m=0;m<64;m++){if(m<16)s[m]=n.getInt32(r+4*m);else{let[S,E]=[s[m-15],s[m-2]];s[m]=s[m-16]+(re(S,7)^re(S,18)^S>>>3)+s[m-7]+(re(E,17)^re(E,19)^E>>>10)}let x=u+(re(h,6)^
re(h,11)^re(h,25))+(h&f^~h&d)+Ea[m]+s[m],_=(re(a,2)^re(a,13)^re(a,22))+(a&i^a&c^i&c);[u,d,f,h,l,c,i,a]=[d,f,h,l+x|0,c,i,a,x+_|0]}o=[a,i,c,l,h,f,d,u].map((m,x)=>o[x]+m>>>0)}return o}function Vn(t){let e=Array.isArray(t)&&t.every(n=>n===(n&255));return v(e||We(t),"bytes","a Uint8Array",t),Jn(t).map(Ms).join("")}var Ta="0123456789ABCDEFGHJKMNPQRSTVWXYZ";function Es(t){return v(typeof t=="bigint"||Number.isSafeInteger(t),"seed","a bigint",t,"range"),w(t>=0n&&t<2n**63n,"a seed runs from 0 to 2^63 - 1","range"),
[...t.toString(32).padStart(13,"0")].map(e=>Ta[parseInt(e,32)]).join("")}var Ia=/^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu,Ca=/^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;
function La(t){let e=t.split(/\s/).flatMap(o=>o.includes("/")?[]:o.split(/[^\p{L}\p{N}]/u)),n=new Set(e.filter(o=>/^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(o)).map(o=>o.toUpperCase()));return n.size===
1?[...n][0]:void 0}function Da(t){Ue("code",t);let e=t.replace(/[\p{Cf}\p{DI}]/gu,"").replace(Ia,"").replace(Ca,""),o=(e.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1]??La(e)??e).replace(As,
""),s=o.match(/[^0-9A-TV-Za-tv-z]/u);s&&w(!1,`no code has the symbol ${gs(s[0])}: use the digits and the letters other than U`,"symbol");let r=/^\d+$/.test(o)?"a plain number is not a code":`that has ${o.
length} symbols`;w(o.length===13,`${r}: a code is 13 symbols of Base32, as in 0049875TJ66MY`,"length");let a=o.toUpperCase().replace(/[IL]/g,"1").replaceAll("O","0");return w(a<"8","that is out of ran\
ge: codes run from 0000000000000 to 7ZZZZZZZZZZZZ","range"),a}function Ts(t){let e=`fairdeal/1:${Da(t)}:`,n=[],o=0;return()=>(n.length===0&&n.push(...Jn(st.encode(e+o++))),Number(n.shift()))}function Is(t,e){v(typeof t=="function","next","a function that gives w\
ords",t),j("n",e,1,2**32);for(let n=[];;){let o=t();if(j("each word from next",o,0,$s),o<2**32-2**32%e)return{value:o%e,word:o,rejected:n};n.push(o)}}var Ge=2654435769;function tn(t){for(let[e,n]of[13,8,13,12,16,5,3,10,15].entries()){let[o,s,r]=[e%3,(e+1)%3,(e+2)%3];t[o]=t[o]-t[s]-t[r]^(o===1?t[r]<<n:t[r]>>>n)}return t[2]}function Cs(t,e){ye("atoms",
t),ye("binaries",e);let n=tn(Uint32Array.of(9*Ge+t.length+e.length,9*Ge,0));for(let o of t){let s=st.encode(o).reduce((r,a)=>{let i=(r<<4)+a;return(i^i>>>28<<4)&268435455},0);n=tn(Uint32Array.of(3*Ge+
s,3*Ge,n))}for(let o of e.map(s=>st.encode(s))){let s=Uint32Array.of(Ge,Ge,13*Ge+n),r=o.length-o.length%12;for(let[a,i]of o.entries()){let c=a>=r+8?a%12+1:a%12;s[c>>2]+=i*256**(c%4),a%12===11&&tn(s)}s[2]+=
o.length,n=tn(s)}return n}var Na=JSON.parse('[{"face_down":"covered","foundation_returns":true,"game":"klondike","max_passes":"unlimited","move":"run","piles":[1,2,3,4,5,6,7],"score":{"floor":0,"from_foundation":-15,"recycle":\
-100,"to_foundation":10,"turn_up":5,"waste_to_pile":5},"space":"king","stock":24,"title":"Klondike","variants":{"double":{"decks":2,"piles":[1,2,3,4,5,6,7,8,9],"stock":59,"title":"Double Klondike"},"t\
urn-1":{"title":"Klondike, turn 1"},"turn-3":{"draw":3,"score":{"free_recycles":2,"recycle":-20},"title":"Klondike, turn 3"}},"vegas":true},{"free_cells":4,"game":"freecell","piles":[7,7,7,7,6,6,6,6],\
"title":"FreeCell"},{"build":"any-suit","deal_over_spaces":false,"decks":2,"draw":"piles","face_down":"covered","game":"spider","goal":"runs","move":"suit-run","piles":[6,6,6,6,5,5,5,5,5,5],"score":{"\
move":-1,"run":100,"start":500},"stock":50,"title":"Spider","variants":{"1-suit":{"suits":1,"title":"Spider, one suit"},"2-suit":{"suits":2,"title":"Spider, two suits"},"4-suit":{"title":"Spider, four\
 suits"}}},{"face_down":[0,1,2,3,4,5,6],"foundation_returns":true,"game":"yukon","move":"any","piles":[[1,2,3,4,5,6,7],[0,4,4,4,4,4,4]],"space":"king","title":"Yukon"},{"game":"pyramid","goal":"pairs"\
,"max_passes":3,"score":{"cleared":5,"recycle":-10,"win":100},"slots":["      #","     # #","    # # #","   # # # #","  # # # # #"," # # # # # #","# # # # # # #"],"stock":24,"title":"Pyramid"},{"face_\
down":"covered","game":"tripeaks","goal":"waste","score":{"draw":-5,"peak":15,"streak":1},"slots":["   #     #     #","  # #   # #   # #"," # # # # # # # # #","# # # # # # # # # #"],"stock":23,"title"\
:"TriPeaks","waste_start":"dealt","wrap":true}]'),Yn=Na;var nn=["other-colour","same-colour","same-suit","any-suit","none"],Zn=["card","run","suit-run","any"],Mt=["any","king","none"],js=`family summary daily page sitemap
  title pile_rows goal decks suits piles slots face_down kings_to_bottom free_cells cells_filled reserve reserve_stacked reserve_fills_spaces
  foundation_start waste_start stock draw max_passes deal_over_spaces build up_or_down wrap move space foundation_returns score vegas`.split(/\s+/),ja="start floor move draw recycle free_recycles wast\
e_to_pile to_foundation from_foundation turn_up run cleared streak peak win stock_left".split(" "),G=(t,e)=>(n,o)=>(j(n,o,t,e),o),q=(t,e)=>(v(typeof e=="boolean",t,"true or false",e),e),ae=t=>(e,n)=>{
let o=String(n).trim().toLowerCase().replace(/[_ ]/g,"-").replace("color","colour");return v(typeof n=="string"&&t.includes(o),e,`one of ${t.join(", ")}`,n),o},zn=(t,e)=>(n,o)=>(typeof o=="string"?ae(
[t]):e)(n,o),Ls=(t,e)=>(v(typeof e=="string"&&/^\P{Cc}{0,80}$/u.test(e),t,"one line of at most 80 characters",e),e),Ds=(t,e)=>(v(typeof e=="string"&&/^[a-z\d][a-z\d-]{0,39}$/.test(e),t,"up to 40 small\
 letters, digits and hyphens",e),e);function Rs(t,e){return v(Array.isArray(e)&&e.length>=1&&e.length<=20,t,"a list of 1 to 20 numbers, one for each pile",e),e.map((n,o)=>G(0,52)(`${t}[${o}]`,n))}function Ra(t,e){
let n=(Array.isArray(e?.[0])?e:[e]).map(s=>Rs(t,s));v(n.every(({length:s})=>s===n[0].length),t,"lists of one length",e);let o=n.flatMap(s=>A(Math.max(...s)).flatMap(r=>A(s.length).filter(a=>r<s[a])));
return w(new Set(o).size===n[0].length,`${t} has a pile with no card: deal at least one to each`),o}function Pa(t,e){let n=s=>typeof s=="string"&&/^(?=.*#)(?!.*##)[# .]{1,48}[ .]*$/.test(s);v(Array.isArray(
e)&&e.length>0&&e.every(n),t,"a list of rows of at most 48 characters, with # for each card and a space between two",e);let o=e.flatMap((s,r)=>[...s].flatMap((a,i)=>a==="#"?{row:r,column:i}:[]));return w(
o.length<=64,`${t} has ${o.length} cards: draw at most 64`),o.map(s=>({...s,covers:A(o.length).filter(r=>o[r].row===s.row+1&&Math.abs(o[r].column-s.column)<=1)}))}function Ps(t){Le("file",t,["game","v\
ariants",...js]),w(JSON.stringify(t).length<=65536,"the game file has more than 64 KiB"),Ds("file.game",t.game);let e=t.variants??{default:{}};N("file.variants",e);let n=Object.keys(e);return v(n.length>=
1&&n.length<=32,"file.variants","an object of 1 to 32 variants",e),Object.fromEntries(n.map(o=>[Ds("a name in file.variants",o),Ba(t,o,e[o])]))}function Ba(t,e,n){let o=`file.variants.${e}`;Le(o,n,js);
function s(L,B,et,tt=!0,T=""){let[pe,Bo]=(n[L]??null)===null?[`file.${L}`,t[L]??null]:[`${o}.${L}`,n[L]];return Bo===null?et:(w(tt,`${pe} needs ${T}: leave it out`),B(pe,Bo))}let r=s("goal",ae(["found\
ations","runs","waste","pairs"]),"foundations"),a=(...L)=>[L.includes(r),`the goal ${L.join(" or ")}`],[i,c,l]=[a("foundations","runs"),a("foundations","runs","waste"),a("foundations")],[h]=i,f=s("sto\
ck",G(0,104),0),d=s("draw",zn("piles",G(1,13)),Math.min(f,1),f&&h,`a stock, and ${i[1]}`),u=r==="waste"||f>0&&d!=="piles",m=u&&r!=="waste",x=s("max_passes",zn("unlimited",G(1,99)),Math.min(f,1),m,"a w\
aste that can be turned back"),_=s("free_cells",G(0,8),0,...c),S=s("reserve",G(0,52),0),E=s("reserve_stacked",q,!1,S,"a reserve"),F=s("slots",Pa,[],...a("waste","pairs")),K=[F.length===0,"a game with \
no slots"],P=s("piles",Ra,[],...K);w(P.length+F.length>0,"file.piles is missing: list the cards of each pile");let k=A(new Set(P).size).map(L=>P.filter(B=>B===L).length),H=s("face_down",zn("covered",Rs),
k.map(()=>0)),J=H==="covered"?k.map(L=>L-1):H;v(J.length===k.length&&J.every((L,B)=>L<k[B]),"file.face_down","covered, or a number for each pile that leaves a card face up",H);let Be=Ls("file.title",t.
title??"")||t.game,Xe={game:t.game,variant:e,goal:r,builds:h,stock:f,draw:d,has_waste:u,recycles:m,free_cells:_,reserve:S,reserve_stacked:E,slots:F,order:P,piles:k,face_down:J,title:Ls(`${o}.title`,n.
title??"")||(e==="default"?Be:`${Be}, ${e}`),decks:s("decks",G(1,2),1),suits:s("suits",(L,B)=>(v([1,2,4].includes(B),L,"1, 2 or 4",B),B),4,...a("runs")),build:s("build",ae(nn),h?nn[0]:"none",...i),move:s(
"move",ae(Zn),"card",...i),space:s("space",ae(Mt),h?"any":"none",...i),up_or_down:s("up_or_down",q,!1,...i),wrap:s("wrap",q,!1,...c),foundation_returns:s("foundation_returns",q,!1,...l),max_passes:x===
"unlimited"?1/0:x,deal_over_spaces:s("deal_over_spaces",q,d==="piles",d==="piles","the draw piles"),reserve_fills_spaces:s("reserve_fills_spaces",q,!1,E&&h,`a stacked reserve, and ${i[1]}`),cells_filled:s(
"cells_filled",G(0,_),0,_,"free_cells"),slots_face_down:H==="covered",kings_to_bottom:s("kings_to_bottom",q,!1,...K),pile_rows:s("pile_rows",G(1,3),1,...K),foundation_start:s("foundation_start",ae(["e\
mpty","aces","dealt"]),"empty",...l),waste_start:s("waste_start",Fa,r==="waste"?"dealt":"",...a("waste")),vegas:s("vegas",q,!1,l[0]&&u,"foundations and a waste"),score:s("score",()=>({...Ns("file.scor\
e",t.score),...Ns(`${o}.score`,n.score)}),null)};return Ha(Xe,t.variants?o:"file"),Xe}function Fa(t,e){return v(typeof e=="string"&&/^(dealt|(10|[A2-9TJQK])[CDHS])$/i.test(e),t,"dealt, or a card such \
as AS",e),e.length>3?"dealt":e.toUpperCase().replace("10","T")}function Ns(t,e){return Le(t,e??{},ja),Object.fromEntries(Object.entries(e??{}).flatMap(([n,o])=>o===null?[]:[[n,G(-1e4,1e4)(`${t}.${n}`,
o)]]))}function Ha({order:t,slots:e,cells_filled:n,reserve:o,foundation_start:s,waste_start:r,stock:a,decks:i},c){let l={empty:0,aces:4*i,dealt:1}[s],h=Object.entries({piles:t.length,slots:e.length,cells_filled:n,
reserve:o,foundation_start:l,waste_start:r?1:0,stock:a}),f=W(h.map(([,u])=>u)),d=h.filter(([,u])=>u>0).map(u=>u.join(" "));w(f===52*i,`the cards of ${c} add up to ${f} (${d.join(", ")}), but the deck \
has ${52*i}`)}var Bs=new WeakMap;function ie(t,e){let n=typeof t=="object"&&t!==null,o=n?t:Yn.find(r=>r.game===t);w(o,`there is no game ${Q(t)}: give a game file, or one of ${Yn.map(r=>r.game).join(", ")}`);let s=Bs.
get(o)??Ps(o);return n||Bs.set(o,s),w(Object.hasOwn(s,e),`${o.game} has no variant ${Q(e)}: use one of ${Object.keys(s).join(", ")}`),s[e]}var Fs=new WeakMap;function b(t){let e=Fs.get(t.house_rules);
if(!e){let n=ie(t.rules??t.game,t.variant);Fs.set(t.house_rules,e={...n,...t.house_rules,base_rank:t.base_rank,standard:n})}return e}var ce=8;function Hs(t,e,n,o){ie(o?.rules??t,e),N("library",o);let{count:s,schedule:r}=o;w(String(r)!=="planned","the library is sealed with a plan, so its dailies come from the service: fetch /v1/dai\
ly"),w(r==="phash2"||r==="sequential",`the library's schedule ${String(r)} is unknown: get a newer fairdeal.js`),j("library.count",s,1,2**32);let a=r==="phash2"?o.cutover??se:o.cutover,i=xe("date",n)-
xe("library.cutover",a);return ys(n),v(i>=0,"date",`${a}, the library's cutover, or later`,n),(r==="phash2"?Cs([t,e],[n,"cards4.net.daily"]):i)%s}function Us(t,e){return v(We(t),"file","a Uint8Array",
t),w(t.length>0&&t.length%ce===0,`the file has ${t.length} bytes, but a library has 8 for each deal: fetch it again`),j("index",e,0,t.length/ce-1),Es(new DataView(t.buffer,t.byteOffset,t.length).getBigUint64(
ce*e,!0))}function Qn(t){N("library",t);let{file:e,count:n}=t;j("library.count",n,1,2**32),v(We(e)&&e.length===ce*n,"library.file",`a Uint8Array of ${ce*n} bytes`,e)}function Xn(t,e=bs()){return Qn(t),
Us(t.file,Hs(t.game,t.variant,e,t))}var qe="A23456789TJQK",X="CDHS",Ua=Uint8Array.from({length:128},(t,e)=>qe.indexOf(String.fromCharCode(e))+1),$=t=>Ua[t.charCodeAt(0)],Ke=t=>t==="D"||t==="H",le=(t,e,n="A")=>[...(qe+qe).slice($(n)-1).slice(
0,e)].map(o=>o+t),ne=(t,e)=>($(t)+13-$(e))%13+1,eo=(t,e,n)=>$(e)+1===$(n)||t.wrap&&e[0]==="K"&&n[0]==="A",$t=(t,e,n)=>eo(t,e,n)||eo(t,n,e),to=(t,e,n)=>(t.up_or_down?$t:eo)(t,e,n),Wa=({foundation_start:t,
base_rank:e="A"},n,o)=>t==="dealt"&&Math.abs(ne(n,e)-ne(o,e))===12,rt=(t,e,n)=>to(t,e,n)&&no(t,e,n)&&!Wa(t,e,n);function no({build:t},e,n){return t==="none"?!1:t==="any-suit"||(t==="same-suit"?e[1]===
n[1]:Ke(e[1])===Ke(n[1])==(t==="same-colour"))}var Ne=(t,e,n)=>t.move==="any"||rt(t,e,n)&&(t.move!=="suit-run"||e[1]===n[1]),de=(t,e,n)=>n?rt(t,e,n):t.space==="any"||t.space==="king"&&e[0]==="K",at=(t,e,n)=>e.
findIndex((o,s)=>s>0&&!n(t,o,e[s-1]));function ve({foundations:t,base_rank:e},n){let o=ne(n,e)-1;return t.findIndex(s=>s.length===o&&(o===0||s[0][1]===n[1]))}var on=({decks:t,suits:e})=>A(4*t).flatMap(n=>le(X[4-e+n%e],13));function Ws(t,e,n){let o=on(ie(t,e)),s=Ts(n),r=A(o.length).slice(1).reverse().map(a=>{let{value:i,word:c,rejected:l}=Is(s,a+1);return[o[a],
o[i]]=[o[i],o[a]],{index:a,rejected:l,word:c,swap_with:i}});return{deck:o,swaps:r}}function Ga(t,e){let n=m=>e.splice(e.indexOf(m),1)[0],o=t.foundation_start==="aces"?on(t).filter(m=>m[0]==="A").map(n):
[],s=t.waste_start.length===2?[n(t.waste_start)]:[],[r,a,i,c,l,h]=[t.order.length,t.slots.length,t.cells_filled,t.reserve,+(t.foundation_start==="dealt"),+(t.waste_start==="dealt")].map(m=>e.splice(0,
m)),f=t.face_down.map((m,x)=>{let _=r.filter((S,E)=>t.order[E]===x);return{cards:t.kings_to_bottom?_.sort((S,E)=>+(E[0]==="K")-+(S[0]==="K")):_,face_down:m}}),[d,u]=[[...o,...l],[...s,...h]];return{...a.
length>0?{slots:a}:{tableau:f},...i.length>0&&{cells:A(t.free_cells).map(m=>i[m]??null)},...c.length>0&&{reserve:c},...d.length>0&&{foundations:d},...(u.length>0||a.length>0&&t.has_waste)&&{waste:u},stock:e}}
var At=(t,e,n)=>Ga(ie(t,e),Ws(t,e,n).deck);function oo(t){w(Number.isInteger(t)&&t>=1&&t<2**33,"a Microsoft deal's number runs from 1 to 8589934591");let e=[...qe].flatMap(s=>[..."CDHS"].map(r=>s+r)),
n=t>>>0,o=A(52).map(s=>{n=Math.imul(n,214013)+2531011>>>0;let r=n>>>16,a=(t<2**31?r&32767:t<2**32?r|32768:r+1)%(52-s),i=e[a];return e[a]=e[51-s],i});return{tableau:A(8).map(s=>({cards:o.filter((r,a)=>a%
8===s),face_down:0})),stock:[]}}function he(t){Ue("move",t);let e=t.toLowerCase();if(e==="draw")return e;let n=e.match(/^([tcpr][1-9]\d?|[ws]|f[cdhs])-([tcpr][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);return w(n,`"${t.slice(0,20)}" is not a\
 move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w`),{from:n[1],to:n[2],count:Number(n[3]??1)}}var Et=(t,e,n=1)=>n>1?`${t}-${e}x${n}`:`${t}-${e}`,it=t=>t===
"draw"?t:Et(t.from,t.to,t.count),I=t=>Number(t.slice(1))-1;var ct=t=>({tableau:t.tableau.map(({cards:e,face_down:n})=>({cards:[...e],face_down:n})),slots:[...t.slots],waste:[...t.waste],stock:[...t.stock],cells:[...t.cells],reserve:[...t.reserve],foundations:t.
foundations.map(e=>[...e]),base_rank:t.base_rank,runs:[...t.runs],lastHome:t.lastHome,passes:t.passes}),lt=t=>Object.assign(ct(t),{game:t.game,variant:t.variant,house_rules:t.house_rules,rules:t.rules});
function Je(t,e){if(e==="w")return t.waste.at(-1);if(e==="s")return t.stock[0];let n=I(e);return e[0]==="t"?t.tableau[n]?.cards.at(-1):e[0]==="r"?b(t).reserve_stacked?n===0?t.reserve.at(-1):null:t.reserve[n]:
(e[0]==="c"?t.cells:t.slots)[n]}var _e=(t,e)=>b(t).slots[e].covers.find(n=>t.slots[n]),je=t=>W(t.foundations.map(e=>e.length)),Ve=t=>W(t.tableau.map(e=>e.cards.length))+[...t.slots,...t.cells,...t.reserve].
filter(Boolean).length,dt=t=>W(t.tableau.map(e=>e.face_down)),Y=t=>t.tableau.every(e=>e.cards.length===0)&&Ve(t)===0&&(!b(t).builds||t.stock.length+t.waste.length===0),Tt=({cards:t,face_down:e},n=t.length)=>n-
e>=13&&t.slice(n-13,n).every((o,s)=>o==="KQJT98765432A"[s]+t[n-1][1]);function sn(t){let{slots_face_down:e,reserve_stacked:n,goal:o}=b(t),s=t.tableau.map(({cards:r,face_down:a})=>[r,0,a]);return e&&t.
slots.forEach((r,a)=>_e(t,a)===void 0||s.push([t.slots,a,a+1])),n&&s.push([t.reserve,0,t.reserve.length-1]),t.passes===1&&s.push([t.stock,o==="pairs"?1:0,t.stock.length]),s.filter(([,r,a])=>r<a)}function Gs(t,e){let n=b(t);if(n.goal!=="foundations"||n.reserve_stacked||n.free_cells>0||dt(t)===0||t.passes===1&&t.stock.length>0)return!1;let o=new Set(t.tableau.map(({cards:c})=>c.at(-1))),s=new Set(
t.foundations.flat()),r=new Set([...t.tableau.map(({cards:c})=>c.at(-1)),...t.reserve,...e].filter(c=>typeof c=="string")),a=c=>[...o].some(l=>de(n,c,l));function i(c){let l=ne(c,t.base_rank);return l===
1||[...s].some(h=>h[1]===c[1]&&ne(h,t.base_rank)===l-1)}for(let c=0;c<(c=o.size+s.size+r.size);){for(let l of r)a(l)&&o.add(l),i(l)&&s.add(l);if(e.some(l=>a(l)||i(l)))for(let l of[...t.waste,...t.stock])
r.add(l);for(let l of n.foundation_returns?t.foundations:[])for(let h=l.length-1;h>=0&&a(l[h]);h--)o.add(l[h]);for(let{cards:l,face_down:h}of t.tableau)for(let f=l.length-1,d=!0,u=!0;f>=h;f--){let m=l[f];
if(d)for(let x of[o,r])x.add(m);if(d=d&&i(m)||u&&a(m),d&&f===h&&f>0)return!1;d&&f===0&&o.add(void 0),u=d||u&&f>0&&Ne(n,m,l[f-1])}}return!0}var O=(t,e={})=>({code:`illegal.${t}`,args:e});function It(t,e){if(Y(t))return O("won");if(e==="draw")return Ct(t);let{from:n,to:o,count:s}=e;return s>1&&n[0]+o[0]!=="tt"?O("group_not_between_piles"):
n===o?O("same_place"):qa(t,n[0],o[0])?n[0]==="f"?Va(t,n,o):Ks(t,n,s)??ro(t,rn(t,n,s),o,s):O("no_such_move",{game:b(t).title,from:n[0],to:o[0]})}function qa(t,e,n){let{goal:o,piles:s,slots:r,standard:a,
reserve:i,has_waste:c,stock:l}=b(t),h={t:s.length,p:r.length,c:a.free_cells,r:i,w:c,s:o==="pairs"&&l,f:o==="foundations"},f=o==="pairs"?"tprws":o==="waste"?e==="w"?"":"wc":e==="f"?"t":"tcf";return!!(h[e]&&
(f.includes(n)&&h[n]||o==="pairs"&&n==="f"))}function Ct(t){let e=b(t);if(e.stock===0)return O("no_stock");if(t.stock.length>0){let n=e.draw==="piles"&&!e.deal_over_spaces?t.tableau.findIndex(o=>o.cards.
length===0):-1;return n<0?void 0:O("deal_over_space",{pile:n+1})}return e.recycles?t.waste.length===0?O("empty_stock_and_waste"):t.passes<e.max_passes?void 0:O("last_pass",{count:e.max_passes}):e.has_waste?
O("only_one_pass",{game:e.title}):O("empty_stock")}function qs(t,e){let n={t:["pile",t.tableau],c:["cell",t.cells],p:["slot",t.slots]},[o,s]=n[e[0]]??[];return o&&s&&I(e)>=s.length?O(`no_such_${o}`,{[o]:I(
e)+1,count:s.length}):void 0}var Ka={t:["empty_pile","pile"],c:["empty_cell","cell"],p:["empty_slot","slot"],r:["empty_reserve","place"],w:["empty_waste"],s:["empty_stock"]};function Ks(t,e,n){let[o,s]=[
b(t),I(e)];if(!Je(t,e)){let[h,f]=Ka[e[0]];return qs(t,e)??O(h,f?{[f]:s+1}:{})}let r=e[0]==="p"?_e(t,s):void 0;if(r!==void 0)return O("covered_slot",{slot:s+1,cover:r+1});if(n===1)return;let{cards:a,face_down:i}=t.
tableau[s];if(a.length-i<n)return O("too_few_face_up",{count:n,pile:s+1,face_up:a.length-i});let c=a.slice(-n),l=at(o,c,Ne);if(!(l<0))return o.move==="suit-run"?O("not_a_suit_run",{count:n,pile:s+1}):
O("not_a_run",{lower:c[l-1],upper:c[l],build:o.build})}var rn=(t,e,n)=>n>1?t.tableau[I(e)].cards.at(-n):Je(t,e);function ro(t,e,n,o){let s=b(t);if(s.goal==="pairs")return Ja(t,e,n);if(n==="f")return ve(
t,e)<0?O("foundation_not_ready",{card:e,needs:qe.at($(e)-2)+e[1]}):void 0;let r=Je(t,n)??void 0;if(n==="w")return $t(s,e,String(r))?void 0:O("not_one_apart",{card:e,onto:String(r)});let a=qs(t,n);if(a||
n[0]==="c")return a??(r?O("full_cell",{cell:I(n)+1,card:r}):void 0);if(de(s,e,r)){let i=ao(t,I(n));return o>i?O("too_little_room",{count:o,most:i}):void 0}return r?s.build==="none"?O("no_building",{card:e,
onto:r}):to(s,e,r)?O(no(s,e,r)?"spans_base":`not_${s.build.replace("-","_")}`,{card:e,onto:r}):O(s.up_or_down?"not_one_apart":"not_one_lower",{card:e,onto:r}):O(s.space==="king"?"space_needs_king":"sp\
ace_stays_empty",{card:e})}function Ja(t,e,n){if(n==="f")return e[0]==="K"?void 0:O("needs_partner",{card:e});let o=Je(t,n)??"",s=$(e)+$(o);return Ks(t,n,1)??(s===13?void 0:O("wrong_sum",{card:e,partner:o,
sum:s}))}var Js=(t,e)=>t.foundations.filter(n=>n[0]?.[1]===e[1].toUpperCase()).sort((n,o)=>n.length-o.length),an=(t,e,n)=>Js(t,e).find(o=>!ro(t,o[o.length-1],n,1));function Va(t,e,n){let o=b(t);if(!o.
foundation_returns)return o.standard.foundation_returns?O("no_returns_by_house_rule"):O("no_returns",{game:o.title});let s=Js(t,e).at(-1)?.at(-1);return s?an(t,e,n)?void 0:ro(t,s,n,1):O("empty_foundat\
ion",{suit:e[1].toUpperCase()})}function ao(t,e){let{move:n,space:o}=b(t);if(n!=="card")return 1/0;let s=o==="any"?t.tableau.filter((r,a)=>a!==e&&r.cards.length===0).length:0;return(1+t.cells.filter(r=>!r).
length)*2**s}function Ye(t,e){let n=b(t);if(e==="draw")Ya(t);else{let{from:o,to:s,count:r}=e,a=o[0]==="f"?(an(t,o,s)??[]).splice(-1):so(t,o,r);n.goal==="pairs"?s==="f"||so(t,s,1):s==="f"?t.foundations[ve(
t,a[0])].push(t.lastHome=a[0]):s[0]==="c"?t.cells[I(s)]=a[0]:(s==="w"?t.waste:t.tableau[I(s)].cards).push(...a)}for(let o of t.tableau){for(;n.goal==="runs"&&Tt(o);)t.runs.push(Vs(o,13)[0]);n.reserve_fills_spaces&&
o.cards.length===0&&t.reserve.length>0&&o.cards.push(...so(t,"r1",1))}}function Ya(t){let{draw:e}=b(t);if(t.stock.length===0)[t.stock,t.waste,t.passes]=[t.waste,[],t.passes+1];else if(e==="piles")for(let n of t.
tableau)n.cards.push(...t.stock.splice(0,1));else t.waste.push(...t.stock.splice(0,e))}function Vs(t,e){let n=t.cards.splice(-e);return t.face_down>0&&t.face_down===t.cards.length&&t.face_down--,n}function so(t,e,n){
if(e[0]==="t")return Vs(t.tableau[I(e)],n);let o=rn(t,e,1);return e==="w"?t.waste.pop():e==="s"?t.stock.shift():e[0]==="r"&&b(t).reserve_stacked?t.reserve.pop():(e[0]==="r"?t.reserve:e[0]==="c"?t.cells:
t.slots)[I(e)]=null,[o]}function cn(t){if(Y(t))return[];let e=b(t).goal==="pairs"?Za(t):za(t);return Ct(t)||e.push("draw"),e}function ln(t){let{goal:e,reserve_stacked:n}=b(t),o=[],s=(r,a)=>a&&o.push({from:r,card:a});return t.
tableau.forEach(({cards:r},a)=>s(`t${a+1}`,r.at(-1))),t.slots.forEach((r,a)=>r&&_e(t,a)===void 0&&s(`p${a+1}`,r)),t.cells.forEach((r,a)=>s(`c${a+1}`,r)),(n?t.reserve.slice(-1):t.reserve).forEach((r,a)=>s(
`r${a+1}`,r)),e==="pairs"&&s("s",t.stock[0]),e!=="waste"&&s("w",t.waste.at(-1)),o}function io(t,e,n,o,s,r){let a=b(e);for(let i=0;i<e.tableau.length;i++){let{cards:c}=e.tableau[i];i!==r&&de(a,o,c[c.length-
1])&&s<=ao(e,i)&&t.push({from:n,to:`t${i+1}`,count:s})}}function Ys(t,e,n,o){let s=b(e);return s.goal==="foundations"&&ve(e,o)>=0&&t.push({from:n,to:"f",count:1}),s.goal==="waste"&&$t(s,o,e.waste[e.waste.
length-1])&&t.push({from:n,to:"w",count:1}),n[0]!=="t"&&io(t,e,n,o,1),e.cells.forEach((r,a)=>r||t.push({from:n,to:`c${a+1}`,count:1})),t}var zs=t=>t.waste.length>0?Ys([],t,"w",t.waste[t.waste.length-1]):
[];function za(t){let e=b(t),n=[];for(let{from:s,card:r}of ln(t))Ys(n,t,s,r);t.tableau.forEach(({cards:s,face_down:r},a)=>{for(let i=s.length-1;i>=r&&(io(n,t,`t${a+1}`,s[i],s.length-i,a),!(i===0||!Ne(
e,s[i],s[i-1])));i--);});let o=[];for(let s of e.foundation_returns?t.foundations.map(r=>r.at(-1)):[])s&&io(o,t,`f${s[1].toLowerCase()}`,s,1);return n.concat(e.decks>1?[...new Map(o.map(s=>[it(s),s])).
values()]:o)}function Za(t){return ln(t).flatMap(({from:e,card:n},o,s)=>(n[0]==="K"?["f"]:s.slice(o+1).filter(a=>$(n)+$(a.card)===13).map(a=>a.from)).map(a=>({from:e,to:a,count:1})))}var Zs=t=>W(sn(t).map(([,e,n])=>n-e));function Qs(t){let{draw:e,max_passes:n}=b(t),o=t.waste.join("")+(e===1&&n===1/0?"":"|")+t.stock.join("");return`${t.tableau.map(({cards:s,face_down:r})=>r+s.join(
"")).sort()}|${[...t.cells].sort()}|${t.slots}|${t.reserve}|${o}`}function Xs(t,e){let n=lt(t);return Ye(n,e),n}function*Qa(t){let{builds:e,has_waste:n}=b(t),o=e&&n&&(t.passes>1||t.stock.length===0);for(let s of cn(
t))(s!=="draw"||!o)&&(yield Xs(t,s));if(o)for(let s of er(t))for(let r of zs(s))yield Xs(s,r)}function*er(t){let e=lt(t);for(let n=new Set([t.waste.length]);b(t).has_waste&&!Ct(e);n.add(e.waste.length)){
if(Ye(e,"draw"),n.has(e.waste.length))return;yield e}}function*tr(t){if(Y(t))return!1;if(Gs(t,[t.waste.slice(-1),...Array.from(er(t),({waste:r})=>r.slice(-1))].flat()))return!0;let[e,n]=[Zs(t),b(t).max_passes<
1/0],o=new Map([[Qs(t),t.passes]]),s=[[t]];for(let r;r=s.findLast(a=>a?.length>0)?.pop();yield)for(let a of Qa(r)){if(Y(a)||Zs(a)<e)return!1;let[i,c]=[Qs(a),n?a.passes:0];(o.get(i)??1/0)<=c||(o.set(i,
c),(s[je(a)]??=[]).push(a))}return!0}function co(t,e){let n=(f,d={})=>({code:`move.${f}`,args:d}),{draw:o,goal:s}=b(t);if(e==="draw")return n(o==="piles"?"deal":t.stock.length>0?"draw":"recycle");let{from:r,to:a,count:i}=e,c=r[0]==="f"?String(
an(t,r,a)?.at(-1)):rn(t,r,i);if(a==="f")return n(s==="pairs"?"alone":"to_foundation",{card:c});let l=Je(t,a);if(s==="pairs")return n("pair",{card:c,partner:String(l)});if(a[0]==="c")return n("to_cell",
{card:c});let h=r[0]==="f"?"return_":i>1?"group_":"";return n(h+(l?"onto":"to_space"),{card:c,...l&&{onto:l},...i>1&&{count:i-1}})}function nr(t){let{goal:e,builds:n,draw:o,max_passes:s}=t,[r,a]=[t.build!==
"none",t.stock>0&&o!=="piles"];return[e==="runs"?[!0,"goal.runs",4*t.decks]:[!0,`goal.${e}${t.foundation_start==="dealt"?"_from_base":""}`],[n,`build.${t.build}`],[r&&t.up_or_down,"up_or_down"],[e==="\
waste"||r&&t.wrap,t.wrap?"wrap":"no_wrap"],[r,`move.${t.move}`],[n,`space.${t.space}`],[t.free_cells,"cells",t.free_cells],[t.reserve,t.reserve_stacked?"reserve.stacked":"reserve.open"],[t.reserve_fills_spaces,
"reserve.fills_spaces"],[o==="piles",t.deal_over_spaces?"deal":"deal.not_over_spaces"],[a,"draw",Number(o)],[a&&e!=="waste",n?"waste_in_play":"stock_in_play"],s===1/0?[a,"passes.unlimited"]:[a,"passes",
s],[e==="foundations",t.foundation_returns?"returns":"no_returns"]].filter(([c])=>c).map(([,c,l])=>({code:`rule.${c}`,args:{...l!==void 0&&{count:l}}}))}var Xa={card:"the {rank:rank} of {suit:suit}","rank.A":"ace","rank.2":"2","rank.3":"3","rank.4":"4","rank.5":"5","rank.6":"6","rank.7":"7","rank.8":"8","rank.9":"9","rank.T":"10","rank.J":"jack","rank\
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
ll":"{card:card} to a free cell","move.pair":"{card:card} with {partner:card}","move.alone":"{card:card} by itself"},or=Xa;var ei={"rule.goal.foundations":"To win, send every card to the foundations, by suit from the ace up to the king.","rule.goal.foundations_from_base":"To win, send every card to the foundations, by sui\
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
d onto each pile, but not while one is empty.","rule.returns":"A card may come back from a foundation.","rule.no_returns":"No card comes back from a foundation."},sr=ei;function ze(t,e={},n="en"){return Ue("message.code",t?.code),N("message.args",t.args),N("catalogue",e),Oe(t,[e,or,sr],Object.hasOwn(e,t.code)?n:"en")}function rr(t){let[e,n]=["building on the piles",()=>!1];return{max_passes:["stock",t.stock,G(1,99),o=>o>t.max_passes],foundation_returns:["foundations",t.goal==="foundations",q,Boolean],free_cells:["\
cells",t.free_cells,G(t.cells_filled,8),o=>o>t.free_cells],space:[e,t.builds,ae(Mt),o=>Mt.indexOf(o)<Mt.indexOf(t.space)],draw:["waste to build from",t.builds&&t.has_waste,G(1,13),n],deal_over_spaces:[
"stock that deals onto the piles",t.draw==="piles",q,Boolean],wrap:["play by neighbouring ranks",t.goal!=="pairs",q,Boolean],build:[e,t.builds,ae(nn),o=>o==="any-suit"||t.build==="none"||o==="same-col\
our"&&t.build==="same-suit"],up_or_down:[e,t.builds,q,Boolean],move:[e,t.builds,ae(Zn),o=>o==="any"||o==="run"&&t.move!=="any"],reserve_fills_spaces:["stacked reserve",t.reserve_stacked&&t.builds,q,n]}}
function dn(t,e){let n=rr(t);return Le("house_rules",e,Object.keys(n)),Object.fromEntries(Object.entries(n).flatMap(([o,[s,r,a]])=>{let i=o;if(e[i]===void 0)return[];w(r,`${o} is no rule of ${t.game},\
 which has no ${s}: leave it out`);let c=a(o,e[i]);return c===t[i]||i==="max_passes"&&!t.recycles?[]:[[o,c]]}))}function ar(t,e){let n=rr(t);return Object.fromEntries(Object.entries(e).filter(([o,s])=>!n[o][3](
s)))}function hn(t){let e=b(t),n=t.tableau.every(({cards:r,face_down:a},i)=>r.length===e.piles[i]&&a===e.face_down[i]),o=e.order.length+e.slots.length+e.cells_filled+e.reserve,s=t.passes<=1&&t.stock.length===
e.stock&&t.waste.length===(e.waste_start?1:0);return n&&s&&Ve(t)===o&&t.cells.every((r,a)=>!!r==a<e.cells_filled)}function ir(t){let e=on(b(t)),n=[],o=t.runs.map(s=>le(s[1],13));for(let s of[...t.tableau.
map(r=>r.cards),t.slots,t.waste,t.stock,t.cells,t.reserve,...t.foundations,...o].flat()){if(!s)continue;let r=e.indexOf(s);r>=0?e.splice(r,1):n.push(s)}return{missing:e,doubled:n}}function cr(t,e){let{
missing:n}=ir({...t,runs:[]}),o=[...X].map(s=>n.filter(r=>r[1]===s).length);return A(e).map(()=>{let s=o.indexOf(Math.max(...o));return o[s]-=13,`K${X[s]}`})}function lr(t){let e=b(t);ti(t),ni(t),w(t.
passes<=e.max_passes,`the layout is on pass ${t.passes}, but max_passes is ${e.max_passes}: allow more passes`);let n=e.draw!=="piles"||t.stock.length===0||(e.stock-t.stock.length)%e.piles.length===0;
w(n,`the layout's stock has ${t.stock.length} cards, but it deals them ${e.piles.length} at a time`),t.slots.forEach((r,a)=>w(r||_e(t,a)===void 0,`slot ${a+1} of the layout is empty, though a card sti\
ll covers it`));let o=e.draw!=="piles"&&e.piles.every((r,a)=>r===e.face_down[a]+1),s=e.move==="any"||e.wrap||e.up_or_down;for(let[r,a]of t.tableau.entries()){let i=`the layout's pile ${r+1}`;w(!o||at(
e,a.cards.slice(a.face_down),rt)<0,`the face-up cards of ${i} are no run: fix its cards or its face_down`);let c=e.goal==="runs"&&(s?Tt(a):a.cards.some((l,h)=>Tt(a,h+1)));w(!c,`${i} holds a finished r\
un, which leaves by itself: count it in runs_removed`),w(a.cards.length>0||!e.reserve_fills_spaces||t.reserve.length===0,`${i} is empty, but the reserve fills it by itself: move the reserve's top card\
 there`)}}function ti(t){let e=b(t),{piles:n,slots:o,stock:s,reserve:r,goal:a}=e,i=[["tableau piles",t.tableau.length,n.length,n.length],["slots",t.slots.length,o.length,o.length],["places in the rese\
rve",t.reserve.length,e.reserve_stacked?0:r,r],["cards in the stock",t.stock.length,0,s],["cards in the waste",t.waste.length,a==="waste"?1:0,a==="waste"?52*e.decks:s-t.stock.length],["cards on founda\
tions",je(t),0,a==="foundations"?1/0:0],["cards face down in a pile",Math.max(0,...t.tableau.map(c=>c.face_down)),0,Math.max(0,...e.face_down)],["cards face down",dt(t),0,W(e.face_down)]];for(let[c,l,
h,f]of i)w(l>=h&&l<=f,`the layout has ${l} ${c}, but ${t.game} ${t.variant} has ${h===f?f:`${h} to ${f}`}`)}function ni(t){let{missing:e,doubled:n}=ir(t),o=a=>e.filter(i=>$(i)===a).length,s=b(t).goal===
"pairs"?e.filter(a=>a[0]!=="K"&&o($(a))>o(13-$(a))):e,r=[s.length>0&&`missing: ${s.join(" ")}`,n.length>0&&`too often: ${n.join(" ")}`].filter(Boolean);w(r.length===0,`the layout's cards are not the d\
eck of ${t.game} ${t.variant} (${r.join("; ")})`)}var dr=104;function fn(t,e,n=dr){let o=e??[];return v(Array.isArray(o)&&o.length<=n,t,n>0?`a list of at most ${n}`:"left out in this game",e),[...o]}function un(t,e){return v(typeof e=="string"&&/^[A2-9TJQK][CDHS]$/.
test(e),t,"a card, written as TH",e),e}var Lt=(t,e,n)=>fn(t,e,n).map((o,s)=>un(`${t}[${s}]`,o)),lo=(t,e,n)=>fn(t,e,n).map((o,s)=>o===null?null:un(`${t}[${s}]`,o));function oi(t,e){let n=`layout.tablea\
u[${e}]`;N(n,t);let[o,s]=[Lt(`${n}.cards`,t.cards),t.face_down??0];return j(`${n}.face_down`,s,0,Math.max(o.length-1,0)),{cards:o,face_down:s}}function si(t,{decks:e,foundation_start:n},o){let r=fn("l\
ayout.foundations",o.foundations,4*e).map(c=>Array.isArray(c)?c.at(-1):c).map((c,l)=>c===void 0?c:un(`layout.foundations[${l}]`,c)),a=n==="dealt"&&r.length===1&&Ve(t)+t.stock.length+t.waste.length===52*
e-1,i=o.base_rank??(n!=="dealt"?"A":a?r[0]?.[0]:void 0);v(typeof i=="string"&&(n==="dealt"?/^[A2-9TJQK]$/:/^A$/).test(i),"layout.base_rank","the rank at which the foundations start",i),t.base_rank=i,t.
foundations=A(4*e).map(c=>r[c]?le(r[c][1],ne(r[c],i),i):[])}function hr(t,e,n,o){let s=ie(t,e),{game:r,goal:a}=s;N("layout",n);for(let[x,_]of Object.entries({game:r,variant:e}))w((n[x]??_)===_,`the la\
yout's ${x} is ${Q(n[x])}, but ${Q(_)} was asked for`);let i=dn(s,{...n.house_rules,...ri(o)}),c=i.free_cells??s.free_cells,l=lo("layout.cells",n.cells,Math.max(s.free_cells,c,n.house_rules?.free_cells??
0));w(!l.slice(c).some(Boolean),`the layout has a card past cell ${c}, but free_cells is ${c}: allow more cells`);let[h,f]=[n.stock_passes??n.passes??0,a==="runs"?4*s.decks:0];j("layout.stock_passes",
h,0,s.recycles?1e6:s.max_passes);let d={game:r,variant:e,...typeof t=="object"&&{rules:JSON.parse(JSON.stringify(t))},house_rules:i,tableau:fn("layout.tableau",n.tableau).map(oi),slots:lo("layout.slot\
s",n.slots),waste:Lt("layout.waste",n.waste,s.has_waste?dr:0),stock:Lt("layout.stock",n.stock),cells:A(c).map(x=>l[x]??null),reserve:(s.reserve_stacked?Lt:lo)("layout.reserve",n.reserve,s.reserve),foundations:[],
base_rank:"A",runs:Lt("layout.runs",n.runs,f),lastHome:n.lastHome?un("layout.lastHome",n.lastHome):"",passes:Math.max(h,s.stock>0?1:0)};si(d,s,n),n.runs_removed!==void 0&&(j("layout.runs_removed",n.runs_removed,
0,f),d.runs=cr(d,n.runs_removed)),lr(d);let{max_passes:u}=b(d),m=h===0&&u>1&&u<1/0&&!hn(d);return w(!m,`the game is in progress and has ${u} passes, but the layout does not say which it is on: give st\
ock_passes`),d}function ri(t){return N("house_rules",t),Object.fromEntries(Object.entries(t).filter(([,e])=>e!==void 0))}function ai(t){let e=[...t.foundations].sort((o,s)=>s.length-o.length).flatMap(
o=>o.slice(-1)),n=[...X].map(o=>e.filter(s=>s[1]===o));return[0,1].flatMap(o=>n.flatMap(s=>s[o]??[]))}function ho(t){let e=b(t),{tableau:n,slots:o,stock:s,waste:r,cells:a,reserve:i,base_rank:c}=lt(t);
return{game:t.game,variant:t.variant,house_rules:{...t.house_rules},stock_passes:t.passes,...o.length>0?{slots:o}:{tableau:n},stock:s,...e.has_waste&&{waste:r},...e.standard.free_cells>0&&{cells:a},...e.
reserve>0&&{reserve:i},...e.goal==="foundations"&&{foundations:ai(t)},...e.foundation_start==="dealt"&&{base_rank:c},...e.goal==="runs"&&{runs_removed:t.runs.length}}}function fr(t){let e=lt(t),n=sn(e).
flatMap(([o,s,r])=>o.splice(s,r-s,...Array(r-s).fill("??")));return{...ho(e),unseen:n.sort((o,s)=>$(o)-$(s)||X.indexOf(o[1])-X.indexOf(s[1]))}}var ii=[...X].flatMap(t=>le(t,13));function ur(t){return Y(t)?[]:ln(t).filter(({from:e,card:n})=>ci(t,e,n)).map(({from:e})=>Et(e,"f"))}function ci(t,e,n){let o=b(t);if(o.goal==="pairs")return n[0]==="\
K";if(o.goal!=="foundations"||ve(t,n)<0||e==="w"&&o.draw!==1)return!1;let[s,r]=[o.draw==="piles"&&t.stock.length>0,o.reserve_fills_spaces&&t.reserve.length>0];if(r||s&&(!o.deal_over_spaces||o.move==="\
any"))return!1;function a(f){let d=t.foundations.filter(u=>u[0]?.[1]===f).map(u=>u.length);return d.length<o.decks?0:Math.min(...d)}if(a(n[1])<ne(n,t.base_rank)-1)return!1;let i=o.build==="other-colou\
r"&&!o.wrap&&!o.up_or_down&&t.base_rank==="A"&&o.move!=="any"&&!s;if(i&&[...X].every(f=>a(f)>=$(n)-(Ke(f)===Ke(n[1])?3:2)))return!0;let c=f=>[...f].every(d=>ne(d,t.base_rank)<=a(d[1])),l=f=>ii.filter(
d=>rt(o,d,f)),h=new Set(l(n));if(!c(h))return!1;if(!o.foundation_returns||i&&li(t,e))return!0;for(let f of h)for(let d of l(f))h.add(d);return c(h)}function li(t,e){if(e[0]!=="t")return!1;let{cards:n,
face_down:o}=t.tableau[I(e)],s=n.length-1;return(s===0||s>o)&&de(b(t),n[s],n[s-1])}function fo(t){let{score:e}=b(t);return e&&hn(t)?{points:e.start??0,streak:0}:null}var pr=t=>({hidden:dt(t),left:Ve(t),passes:t.passes,runs:t.runs.length,peaks:b(t).slots.filter(({row:e},n)=>e===0&&t.
slots[n]).length});function mr(t,e,{points:n,streak:o}){let[s,r]=[b(t),pr(t)];Ye(t,e);let[a,i]=[pr(t),s.score??{}],c=(l,h)=>n+=(i[l]??0)*Number(h);if(c("move",1),c("turn_up",r.hidden-a.hidden),c("run",
a.runs-r.runs),c("peak",r.peaks-a.peaks),e==="draw")o=0,c("draw",a.passes===r.passes),c("recycle",a.passes>r.passes&&r.passes>(i.free_recycles??0));else if(s.builds)c("to_foundation",e.to==="f"),c("wa\
ste_to_pile",e.from==="w"&&e.to[0]==="t"),c("from_foundation",e.from[0]==="f");else{c("cleared",r.left-a.left);for(let l=r.left;l>a.left;l--)c("streak",++o)}return Y(t)&&(c("win",1),c("stock_left",t.stock.
length)),{points:Math.max(n,i.floor??-1/0),streak:o}}var gr=(t,e)=>({...e&&{standard:e.points},...b(t).vegas&&{vegas:5*je(t)-13*t.foundations.length}});var pn=1,z=class t{constructor(e,n,o,s={}){let r=hr(e,n,o,s??{});this.game=r.game,this.variant=n,r.rules&&(this.rules=r.rules),this.house_rules=r.house_rules,this.tableau=r.tableau,this.slots=r.slots,
this.waste=r.waste,this.stock=r.stock,this.cells=r.cells,this.reserve=r.reserve,this.foundations=r.foundations,this.base_rank=r.base_rank,this.runs=r.runs,this.lastHome=r.lastHome,this.passes=r.passes,
this.start=ct(r),this.history=[],this.tally=fo(r)}static restore(e){let n=typeof e=="string"?ws(e):e;N("the saved game",n);let o=()=>new t(n.rules??n.game,n.variant,n);if(n.format===void 0&&n.history===
void 0)return o();w((n.format??pn)===pn,`the saved game has format ${Q(n.format)}, but this reads ${pn}: get a newer fairdeal`),N("the saved game's start",n.start),ye("the saved game's history",n.history);
let s=new t(n.rules??n.game,n.variant,n.start,n.house_rules),{illegal:r}=s.replay(n.history);return w(!r,`the saved game is damaged: the move at index ${r?.index} of its history is illegal, since ${r?.
reason}`),w(JSON.stringify(s.position)===JSON.stringify(o().position),"the saved game is damaged: its history does not lead to its cards"),s}toJSON(){return{format:pn,...this}}clone(){return Object.assign(
Object.create(t.prototype),this,ct(this),{start:ct(this.start),history:[...this.history]})}get won(){return Y(this)}get position(){return ho(this)}get view(){return fr(this)}get spec(){return b(this)}get scores(){
return gr(this,this.tally)}isFree(e){return w(this.slots.length>0,`${this.game} has no slots`),j("slot",e,0,this.slots.length-1),_e(this,e)===void 0}legalMoves(){return cn(this).map(it)}safeMoves(){return ur(
this)}describe(e){let n=he(e);return It(this,n)?it(n):ze(co(this,n))}messageFor(e){let n=he(e);return It(this,n)??co(this,n)}explain(){return nr(b(this))}deadEndSearch(){return tr(this.clone())}play(e){
let n=he(e),o=It(this,n);if(o)throw Object.assign(new Error(ze(o)),o);this.tally?this.tally=mr(this,n,this.tally):Ye(this,n),this.history.push(it(n))}undo(){let e=this.history.splice(0),n=e.pop();if(n===
void 0)return null;Object.assign(this,ct(this.start)),this.tally=fo(this);for(let o of e)t.prototype.play.call(this,o);return n}replay(e){ye("moves",e);let n=e.map(he),o;for(let i=0;i<n.length&&!o;i++){
let c=It(this,n[i]);c?o={index:i,move:e[i],reason:ze(c),...c}:this.play(e[i])}let s=n.slice(0,o?.index),{scores:r,position:a}=this;return{result:o?"illegal":this.won?"won":"incomplete",moves_played:s.
length,stock_passes:this.passes,uses_foundation_return:s.some(i=>i!=="draw"&&i.from[0]==="f"),illegal:o,house_rules:{...this.house_rules},...b(this).goal==="foundations"&&{cards_home:je(this)},...Object.
keys(r).length>0&&{scores:r},position:a}}};var wr=["any","easy","medium","hard","expert","master"],di=[70,68,82,84,1,0,0,0],br=8,hi=1,fi=2,ui=4;function uo(t,e,n){Qn(t),Le("choice",n,["difficulty","house_rules"]);let{game:o,variant:s,cutover:r,
count:a,file:i}=t,{difficulty:c,house_rules:l={}}=n,h=wr.indexOf(c??"any");v(h>=0,"difficulty",`one of ${wr.join(", ")}`,c);let f=ie(t.rules??o,s),d=ar(f,dn(f,l));if(v(We(e),"ratings","a Uint8Array",e),
w(di.every((P,k)=>P===e[k]),"ratings is no ratings file of format 1: fetch it again, or get a newer fairdeal.js"),w(e.length===br*(a+1),`ratings has ${e.length} bytes, which does not suit ${a} deals: \
give the library's own`),!c&&Object.keys(d).length===0)return t;let{max_passes:u=1/0,free_cells:m=1/0,foundation_returns:x=!0,..._}=d,[S]=Object.keys(_);w(!S,`the ratings do not say which deals can be\
 won under that rule of ${S}: leave it out, or ask the coach for a deal`,"empty_selection");let E=P=>e[P]<=u&&e[P+1]<=m,F=A(a).filter(P=>{let k=br*(P+1),H=e[k+3],J=x?0:H,Be=E(k+4)&&!(J&hi),Xe=H&fi&&E(
k+6)&&!(J&ui);return(h===0||e[k+2]===h)&&(Be||Xe)});w(F.length>0,"no deal of the library fits that choice: choose another level, or looser rules","empty_selection");let K=new Uint8Array(ce*F.length);for(let[
P,k]of F.entries())K.set(i.subarray(ce*k,ce*(k+1)),ce*P);return{game:o,variant:s,...t.rules&&{rules:t.rules},cutover:r,schedule:"sequential",count:F.length,file:K}}var ht=class extends Error{constructor(e,n={}){super(e),this.problem=n}};async function pi(t){let e=new AbortController,n=0,o=()=>{clearTimeout(n),n=setTimeout(()=>e.abort(),1e3*15)};try{o();let{status:s,
body:r}=await fetch(t,{cache:"no-cache",signal:e.signal}),a=[];for(let i=r?.getReader(),c;c=(await i?.read())?.value;o())a.push(c);return{status:s,body:new Blob(a)}}catch{throw new ht(e.signal.aborted?
"the service sent nothing for 15 seconds":"the connection to the service failed")}finally{clearTimeout(n)}}var mi=t=>t.text().then(JSON.parse).catch(()=>{});async function gi(t){let{status:e,body:n}=await pi(
t);if(e===200&&(await n.slice(0,15).text()).toLowerCase().match(/^\s*<(!doctype|html)/))throw new ht("a page came in place of the service's answer");if(e===200)return n;if(e===429)throw new ht("the se\
rvice is too busy just now");let o=await mi(n)??{};throw new ht(`the service answered ${e}${o.detail?`: ${o.detail}`:""}`,o)}var yr=async t=>new Uint8Array(await(await gi(t)).arrayBuffer());var xr="fairdeal-libraries",po="/v1/games";async function vr(t,{game:e,variant:n,rules:o,choice:s}){let{games:r}=await t.json(),{libraries:a=[]}=r.find(i=>i.game===e&&i.variant===n)??{};return a.filter(
({ratings:i,sealed:c,plan:l})=>!s||l||i&&!c).map(i=>({...i,game:e,variant:n,rules:o}))}function _r({game:t,variant:e,corpus:n,sha256:o,ratings:s},{choice:r}){let a=`/v1/libraries/${t}/${e}/${n}`;return[
{path:a,sha256:o},...r?[{path:`${a}/ratings`,sha256:s?.sha256}]:[]]}async function kr(t,e){let[n,o]=await Promise.all([caches.open(xr),fetch(po)]),s=await vr(o.clone(),t);await n.put(po,o);let r=s.findLastIndex(
({cutover:a})=>a<=e);for(let{path:a,sha256:i}of s.slice(Math.max(r,0)).flatMap(c=>c.sealed?[]:_r(c,t))){if(await n.match(`${a}?${i}`))continue;let c=await yr(a);Vn(c)===i&&await n.put(`${a}?${i}`,new Response(
c))}}async function Or(t,e){let n=await caches.open(xr),o=await n.match(po,{ignoreVary:!0}),s=o&&(await vr(o,t)).findLast(({cutover:c})=>c<=e);if(s?.sealed)throw new De(g("offline.sealed"));let r=await Promise.
all((s?_r(s,t):[]).map(({path:c,sha256:l})=>n.match(`${c}?${l}`))),[a,i]=await Promise.all(r.map(async c=>c&&new Uint8Array(await c.arrayBuffer())));if(!s||!a||t.choice&&!i)throw new De(g("offline.no_\
library"));return Xn(t.choice&&i?uo({...s,file:a},i,t.choice):{...s,file:a},e)}var mo=`${Me}told`;function Sr(){let t=!1;Ae(async()=>{if(t||!Kt().some(n=>n.startsWith(`${we}win/`)))return;t=!0;let e=navigator.userAgent.includes("Firefox");D(mo)&&e||await navigator.storage?.persist?.().
catch(()=>!1)||D(mo)||matchMedia("(display-mode: standalone)").matches||document.getElementById("notice")||(U(mo,"true"),te(Z("span","",g("lasting.warning")," ",Te("/#progress",g("lasting.offer")),g("\
stop"))))})}var Mr={"won.cards":"Won in {count} moves and {time}","won.vegas":"Won in {count} moves and {time}, for ${score} in Vegas","won.solved":"Solved","won.solved_in":"Solved in {time}","won.cleared":"Clear\
ed","won.cleared_in":"Cleared in {time}","won.cleared_after":{one:"Cleared after {count} mine went off",other:"Cleared after {count} mines went off"},"won.cleared_in_after":{one:"Cleared in {time} aft\
er {count} mine went off",other:"Cleared in {time} after {count} mines went off"},"won.tile":"Made 2048 in {count} moves"},$r=(t,e)=>Oe({code:t,args:e},[Mr],"en");function wi(t){for(let[e,n]of Object.
entries(Mr))for(let o of typeof n=="string"?[n]:Object.values(n)){let s=t.match(`^${o.replace("$","\\$").replace(/\{(\w+)\}/g,"(?<$1>[\\d:,-]+)")}$`);if(s)return{code:e,args:{...s.groups}}}}function go(t){
let e=wi(String(t));return e?g(e.code,{...e.args,count:Zo(Number(e.args.count?.replaceAll(",","")))}):t}function Ar(t,e,n=!0){let o=He(),s=new en(t,e,o);return document.querySelector("main")?.prepend(M("unsaved")),Ae(()=>{let{win:r,won:a,hinted:i}=s;if(M("unsaved").hidden=!Vo(),M("win").hidden=!r,!r)return;
let c=a!==void 0&&a!==r.text,l=c?g("share.later",{text:go(a)}):go(r.text),h=o?Xt(o):0,{title:f,link:d}=M("win").dataset,u=n?(c?i:r.hinted)?"hinted":"unhinted":"plain",m=[g(`share.${u}`,{text:l}),...h>
1?[g("share.streak",{count:h})]:[]].join(" ");M("share-text").textContent=[f,m,d].join(`
`)}),Sr(),s}var Dt=class{#e;#t;constructor(e=0){this.#e=e*1e3}get running(){return this.#t!==void 0}get seconds(){return Math.floor(this.#n()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#n()%1e3)}#n(){if(this.#t!==
void 0){let e=performance.now();this.#e+=Math.min(e-this.#t,5e3),this.#t=e}return this.#e}start(){this.#t??=performance.now()}stop(){this.#n(),this.#t=void 0}};function Nt(t){let[e,n]=[Math.floor(t/3600),
Math.floor(t/60)%60],o=s=>String(s).padStart(2,"0");return`${e>0?`${e}:${o(n)}`:n}:${o(t%60)}`}var Re=1.4,mn=.07,bi=.2,yi=132,bo=26,xi=11,vi=13,gn=(t,e,n)=>({x:t,y:e,width:n,height:n*Re,strip:Math.min(.5*n,11+.21*n)}),Ze=(t,e,n)=>Math.floor(Math.min(t.width/(e*(1+mn)+mn),t.height/n,yi)),ke=class{constructor(e,n,o,s=bi){
this.columns=n,this.width=o,this.gap=Math.min((e.width-n*o)/(n+1),s*o),this.left=(e.width-n*(o+this.gap)+this.gap)/2,this.margin=Math.max(4,.1*o),this.row=o*Re+1.5*this.margin}at(e,n=0){return gn(Math.
round(this.left+e*(this.width+this.gap)),Math.round(this.margin+n),this.width)}},wn=(t,e)=>({place:t,spot:e,cards:t.cards.map(()=>e)});function bn(t,e,n,o,s){let r=s(t.cards.length-1),a=t.cards.map((i,c)=>{
let l=Math.round(o*s(c));return n?{...e,x:e.x+l,fanned:s(c)<r}:{...e,y:e.y+l}});return{place:t,spot:e,cards:a}}function yo(t,e,n,o){let s=Math.max(t.cards.length-o,0);return bn(t,e,n,n?.53*e.width:e.strip,
r=>Math.max(r-s,0))}function wo(t,e,n,o){let{width:s,height:r,strip:a}=n,i=Math.max(t-e-1,1),c=Math.max(Math.min((o-r-i*a)/Math.max(e,1),4+.08*s),3),l=o-e*c,h=Math.max(Math.min(l-i*.75*a,r),1.2*a),f=Math.
max(Math.min((l-h)/i,Math.max(a,Math.min(.75*s,28))),xi),d=m=>Math.round(n.y+Math.min(m,e)*c+Math.max(m-e,0)*f),u=d(t-1)+h;return A(t).map(m=>({...n,y:d(m),height:Math.min(r,u-d(m)),...m<t-1&&{strip:Math.
min(a,f),under:!0}}))}function Er(t,e,n){let{cards:{length:o},faceDown:s}=t,r=wo(o,s,e,n),a=Math.floor(e.width/2);if(a<bo||r.every(({strip:l})=>l>=Math.max(vi,.55*e.strip)))return{place:t,spot:e,cards:r,
room:n};let i=Math.ceil((o+s)/2),c=[...wo(i,s,gn(e.x,e.y,a),n),...wo(o-i,0,gn(e.x+a+1,e.y,a),n)];return{place:t,spot:e,cards:c,room:n}}function Tr(t,e){let n=t.reduce((i,{cards:c})=>i+c.length,0),o=Math.
min(t[0].spot.width,e.height/7),[s,r]=[e.width/2-.8*o,e.height/2-.8*o],a=0;return t.map(i=>({...i,cards:i.cards.map(()=>{let c=2*Math.PI*a++/n;return{...gn(e.width/2+s*Math.sin(c)-o/2,e.height/2-r*Math.
cos(c)-o*Re/2,o),angle:c}})}))}var xo=Re+.2,jt=.3,_i=.48,ki=80,Oi=64,Si=10,vo=4,Pe=(t,e)=>t.filter(({name:n})=>e.includes(n[0]));function ft(t,e){let n=Math.ceil(t.length/e),o=Math.ceil(t.length/n);return Array.from({length:n},(s,r)=>t.
slice(r*o,(r+1)*o))}function Cr({goal:t,draw:e},{name:n}){return n==="s"?e==="piles"?1.6:1:n==="w"?Number(e)>1?2:1:n!=="f1"||t==="foundations"?1:t==="pairs"?1.6:3}function Lr(t,e,n,o,s){let{goal:r,draw:a,
piles:i,stock:c,decks:l}=t;if(e.name==="w")return yo(e,n,o,Math.min(Number(a)||1,3));if(e.name==="draw"&&!o)return wn(e,{...n,height:.7*n.width});if(e.name==="s"&&a==="piles"){let d=Math.ceil(c/i.length),
u=m=>d-1-Math.floor((c-1-m)/i.length);return bn(e,n,o,Math.min(.14,.6/(d-1))*n.width,u)}if(e.name!=="f1"||r==="foundations")return wn(e,n);if(r==="pairs")return yo(e,n,o,2);let h=Math.min(o?1.1*n.width:
n.strip,s/(4*l-1)),f=bn(e,n,o,h,d=>Math.floor(d/13));return h<n.width?f:{...f,cards:f.cards.map(d=>({...d,fanned:!1}))}}var yn=(t,e)=>W(e.map(n=>Cr(t,n)));function Rt(t,e,n,o,s,r){for(let a of o){let i=n.
at(s,r);t.set(a,Lr(e,a,i,!0,n.at(n.columns-1).x-i.x)),s+=Cr(e,a)}}function xn(t,e,n,o,s,r){for(let[a,i]of s.entries()){let c=i.map(({name:h})=>h==="draw"?.55:h==="w"&&Number(e.draw)>1?1.5:h==="s"&&e.draw===
"piles"?1.4:1),l=Math.min(n.row,(o.height-2*n.margin-n.width*Re)/Math.max(W(c)-1,1));for(let[h,f]of i.entries()){let d=n.at(r+a,l*W(c.slice(0,h)));t.set(f,Lr(e,f,d,!1,o.height-d.y-d.height))}}}function Ir(t,e,n,o,s,r){
for(let[a,i]of o.entries()){let c=(n.height-r-e.margin/2)/(o.length-a)-e.margin,l=i.map((h,f)=>Er(h,e.at(s(f),r),c));for(let h of l)t.set(h.place,h);r=Math.max(r+c+e.margin,...l.flatMap(({cards:h})=>h.
map(f=>f.y+f.height)))}}function Mi({builds:t,move:e,goal:n,piles:o,pile_rows:s}){return t?s>1?3.2:e==="any"||n==="runs"?5.6:4.5:Re+.2+.45*(Math.max(...o)-1)}function $i(t,e,n,o){let s=Math.max(Math.floor(
o.width/bo/(1+mn)),1),r=ft(Pe(n,"t"),Math.min(Math.ceil(e.piles.length/e.pile_rows),s)),[a,i]=[r[0].length,r.length*Mi(e)],[c,l,h]=[Pe(n,"sdwc"),Pe(n,"f"),Pe(n,"r")],[f,d]=e.reserve_stacked?[1+jt,[]]:
[0,ft(h,Si)],[u,m]=[yn(e,c),yn(e,l)],x=u+m+(e.free_cells>0&&m>0?jt:0),_=x===0?0:x<Math.max(a+2,9)?1:2,S=Math.max(f+a,_>1?Math.max(u,m):x),E=Math.min(S/(d[0]?.length??1),1),F=Ze(o,S,xo*(_+E*d.length)+i),
K=e.goal==="foundations",k=(e.reserve_stacked?[[...c,...h]]:[c,h]).flatMap((T,pe)=>ft(pe===0&&!K?[...T,...l]:T,vo)),H=K?ft(l,vo):[],[J,Be]=[k,H].map(({length:T})=>T&&T+jt),Xe=Math.max(...[...k,...H].map(
({length:T})=>T),0)*(Re+.1),L=Ze(o,J+a+Be,Math.max(Xe,Math.min(i,6)));if(o.width>o.height&&L>=.9*F&&(F<ki||i>=5)){let T=new ke(o,J+a+Be,L);return xn(t,e,T,o,k,0),xn(t,e,T,o,H,J+a+jt),Ir(t,T,o,r,pe=>J+
pe,0)}let B=new ke(o,S,F);Rt(t,e,B,c,l.length>0?0:(S-u)/2,0),Rt(t,e,B,l,e.goal==="runs"&&_===1?Math.ceil(u):S-m,(_-1)*B.row);let et=_*B.row;for(let T of d){let pe=new ke(o,T.length,Math.min(Ze(o,d[0].
length,1),F));Rt(t,e,pe,T,0,et),et+=pe.row}e.reserve_stacked&&Rt(t,e,B,h,0,et);let tt=S-f-a;Ir(t,B,o,r,T=>f+(tt>1?T+(f?tt:tt/2):T+T*tt/Math.max(a-1,1)),et+(d.length>0?B.margin:0))}function Ai(t,e,n,o){
let[s,r]=[Math.max(...e.slots.map(({column:k})=>k))/2+1,Math.max(...e.slots.map(({row:k})=>k))],[a,i]=[Pe(n,"sdwcrf"),xo+_i*r],[c,l]=[ft(a,6),ft(Pe(a,"sdwcr"),vo)],[h,f]=[l.length+jt,Pe(a,"f")],d=h+s+
f.length,[u,m]=[Ze(o,s,i+xo*c.length+.2),Ze(o,d,Math.max(i,4.4))],x=m>u,_=x?new ke(o,d,m,.04):new ke(o,s,u,.04),S=Math.max(1,...c.map(k=>yn(e,k))),E=new ke(o,S,Math.min(Math.max(_.width,Math.floor(Math.
min(Oi,o.height/7/c.length))),Ze(o,S,1))),F=x?0:c.length*E.row+E.margin,K=Math.min((o.height-_.row-_.margin-F)/Math.max(r,1),.9*_.width),P=(o.height-_.row-_.margin-F-r*K)/3;for(let k of Pe(n,"p")){let{
row:H,column:J}=e.slots[I(k.name)];t.set(k,wn(k,_.at((x?h:0)+J/2,P+H*K)))}if(x)return xn(t,e,_,o,l,0),xn(t,e,_,o,[f],d-1);c.forEach((k,H)=>Rt(t,e,E,k,(S-yn(e,k))/2,P+r*K+_.row+_.margin+H*E.row))}function _o({
spec:t},e,n){let o=new Map;return(t.slots.length>0?Ai:$i)(o,t,e,n),e.flatMap(s=>o.get(s)??[])}function oe({game:t,rules:e,variant:n,start:o,house_rules:s},r){let a=new z(e??t,n,o,s);for(let i of r)a.play(i);return a}function ko(t,e){let n=t.clone();return n.play(e),n}var vn=(t,e)=>e.history.every(
(n,o)=>n===t.history[o]);var Ei={"table.cards":"Cards","table.sentence":"{text}.","place.s":"stock","place.draw":"draw","place.w":"waste","place.c":"free cell {number}","place.f":"foundation {number}","place.p":"slot {number}",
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
p":"The win, {number} of {all}: {move}. Won.","review.pause":"Pause","review.play":"Play","review.back":"Back","review.next":"Next"},Dr=Ei;var Oo="en",p=(t,e={})=>ze({code:t,args:e},Dr,Oo),fe=(t,e)=>Go(p(t,e)),ut=t=>fe("table.sentence",{text:t}),_n=(t,e)=>new Intl.ListFormat(Oo,{type:e}).format(t),Nr=([t,e])=>p("card",{rank:t,suit:e}),jr=t=>t.
toLocaleString(Oo,{style:"currency",currency:"USD",maximumFractionDigits:0}).replace("-","\u2212");var ue=(t,e,n)=>({name:t,title:p(`place.${t.replace(/\d+/,"")}`,{number:t.slice(1)}),cards:e.filter(o=>o!==null),faceDown:0,covered:!1,...n}),Rr=(t,e)=>({faceDown:Math.max(t.length-e,0)});function Pt(t){
let{spec:e,stock:n,reserve:o}=t,s=e.goal==="pairs"&&e.stock>0;return[...t.slots.map((r,a)=>ue(`p${a+1}`,[r],t.isFree(a)?{}:{covered:!0,faceDown:Number(e.slots_face_down)})),...e.stock>0?[ue("s",[...n].
reverse(),Rr(n,Number(s)))]:[],...s?[ue("draw",[])]:[],...e.has_waste?[ue("w",t.waste)]:[],...t.cells.map((r,a)=>ue(`c${a+1}`,[r])),...Ti(t),...e.reserve_stacked?[ue("r1",o,{title:p("place.stacked"),...Rr(
o,1)})]:o.map((r,a)=>ue(`r${a+1}`,[r])),...t.tableau.map(({cards:r,face_down:a},i)=>ue(`t${i+1}`,r,{faceDown:a}))]}function Ti(t){let{goal:e}=t.spec;return e==="foundations"?t.foundations.map((n,o)=>ue(
`f${o+1}`,n)):e==="waste"?[]:[ue("f1",e==="pairs"?Ii(t):t.runs.flatMap(n=>le(n[1],13)),{title:p(`place.${e}`)})]}function Ii(t){let e=oe(t,[]);return t.history.flatMap(n=>{let{card:o,partner:s}=e.messageFor(
n).args;return e.play(n),[o,s].filter(Boolean).map(String)})}var pt=t=>({place:t,index:t.cards.length-1}),Bt=(t,e)=>t?.place.name===e?.place.name&&t?.index===e?.index,So=({name:t})=>t[0]==="f"?"f":t;var Ci={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},mt=(t,e,n,o,s)=>ee(
"path",{d:Ci[t],transform:`translate(${e} ${n}) scale(${o/20})`,...s}),Li=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[kn,Di,Pr,Mo]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Ni={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",kn],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Mo]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",kn],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Mo],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",kn]]};function ji([t,e]){let[n,...o]=Ni[t];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Pr],n,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",kn],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",Di],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Mo],...o].map(([r,a])=>ee("path",{d:r,fill:a})),
mt(e,50,88,13,{fill:Pr})]}function Ri(t,e){let[n,o]=[$(t),t[1]];if(n>10)return ji(t);if(n===1||e)return[mt(o,50,50,e?76:60)];let[s,r]=Li[n-2],a=n>8?21:25;return[...s.flatMap(i=>[mt(o,24,i,a),mt(o,76,i,
a)]),...r.map(i=>mt(o,50,i,a))]}function Pi(t){if(t==="J")return ee("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},ee("desc",{},t));let e=t==="T";return ee("text",{x:1,y:17.4,
...e&&{textLength:20,lengthAdjust:"spacingAndGlyphs"}},e?"10":t)}var Br=new Map;function Fr(t,e){let n=`${t} ${e}`,o=Br.get(n)??Bi(t,e);return Br.set(n,o),o.map(s=>s.cloneNode(!0))}function Bi(t,e){return[
ee("svg",{class:"rank",viewBox:"0 0 21 20"},Pi(t[0])),ee("svg",{class:"suit",viewBox:"0 0 16 20"},mt(t[1],8,10.3,15.5)),ee("svg",{class:"body",viewBox:"0 0 100 100"},...Ri(t,e))]}var gt=200,Wr=128,Qe=150*Wr,Fi=60,$o=(t,e)=>`${t}:${e}`,On=class{element=y("div",{class:"cards","aria-hidden":"true"});#e=new Map;draw(e,n){let o=n&&Fe();this.element.classList.toggle("gliding",o);let s=e.
flatMap(({place:i,cards:c},l)=>c.map((h,f)=>({place:i,index:f,box:h,card:i.cards[f],key:$o(i.name,f),layer:l*Wr+f}))),r=new Set(this.#e.values()),a=s.map(({key:i,card:c})=>{let l=this.#e.get(i);return l?.
card===c&&r.delete(l)?l:void 0});this.#e=new Map;for(let[i,{place:c,index:l,box:h,card:f,key:d,layer:u}]of s.entries()){let m=a[i]??[...r].find(S=>S.card===f)??this.#t(f,d,h),{element:x}=m;r.delete(m),
o&&m.key!==d&&Hr(x,u);let _=Hi(m,l>=c.faceDown?f:"",h.width<Fi);o&&_&&x.animate({scale:["0.1 1","1 1"]},gt*.8),x.classList.toggle("buried",s[i+1]?.box.x===h.x&&s[i+1].box.y===h.y),x.classList.toggle("\
covered",c.covered),this.#e.set(d,Object.assign(m,{key:d,box:h,layer:u})),Ur(m)}for(let{element:i}of r)i.remove()}#t(e,n,o){return{element:this.element.appendChild(y("div",{class:"card"})),card:e,key:n,
box:o,layer:0,face:""}}#n({place:e,index:n}){return e.cards.slice(n).flatMap((o,s)=>this.#e.get($o(e.name,n+s))??[])}carry(e,n,o){this.#e.get($o(e.place.name,e.index-1))?.element.classList.remove("und\
er","fanned");for(let{element:s,box:r,layer:a}of this.#n(e))s.classList.add("carried"),s.style.zIndex=String(2*Qe+a),ge(s,{...r,x:r.x+n,y:r.y+o})}release(e){this.element.classList.toggle("gliding",Fe());
for(let n of this.#n({...e,index:Math.max(e.index-1,0)}))Fe()&&Hr(n.element,n.layer),Ur(n)}shake(e){if(Fe())for(let{element:n}of this.#n(e))n.animate({transform:[0,-4,4,-2,0].map(o=>`translateX(${o}px\
)`)},250)}},Hr=(t,e)=>t.animate({zIndex:[Qe+e,Qe+e]},gt);function Ur({element:t,box:e,layer:n}){t.classList.remove("carried"),t.classList.toggle("fanned",e.fanned===!0),t.classList.toggle("under",e.under===
!0),t.style.zIndex=String(n),t.style.rotate=e.angle?`${e.angle}rad`:"",t.style.setProperty("--width",`${e.width}px`),t.style.setProperty("--strip",`${e.strip}px`),ge(t,e)}function Hi(t,e,n){let[o,s]=[
t.face,e&&`${e} ${n}`];return s===o?!1:(t.face=s,t.element.replaceChildren(...e?Fr(e,n):[]),t.element.classList.toggle("red",Ke(e[1])),!o)}function Ft(t){let[e,n]=[Math.min(...t.map(o=>o.x)),Math.min(...t.map(o=>o.y))];return{x:e,y:n,width:Math.max(...t.map(o=>o.x+o.width))-e,height:Math.max(...t.map(o=>o.y+o.height))-n}}function Ui({place:t,
spot:e,cards:n}){let o=n.length-1;return t.name[0]==="p"?o<t.faceDown?[]:[{index:o,box:t.covered?{...e,height:n[0].strip}:e}]:t.name[0]==="r"&&o<0?[]:t.name[0]!=="t"||o<0?[{index:o,box:t.name==="s"?Ft(
[e,...n]):n[o]??e}]:n.map((s,r)=>({index:r,box:n[r+1]?.x===s.x?{...s,height:n[r+1].y-s.y}:s})).slice(t.faceDown)}function Wi(t,{place:e,index:n}){let[{name:o,title:s,cards:r,faceDown:a,covered:i},{goal:c,
draw:l,decks:h}]=[e,t.spec];if(o===(c==="pairs"?"draw":"s"))return t.stock.length>0?p("label.draw",{count:t.stock.length}):p(t.legalMoves().includes("draw")?"label.recycle":"label.spent");if(n<0)return[
s,p("label.empty"),...o[0]==="f"&&t.base_rank!=="A"?[p("label.base",{rank:t.base_rank})]:[]].join(", ");let f=r.length-1-n,d=[i&&p("label.covered"),f>0&&p("label.under",{count:f}),"tr".includes(o[0])&&
n===a&&a>0&&p("label.on_face_down",{count:a}),o==="w"&&Number(l)>1&&n>0&&p("label.on",{cards:_n(r.slice(-Math.min(Number(l),3),-1).reverse().map(Nr),"conjunction")}),o==="f1"&&c==="runs"&&p("label.run\
s",{count:t.runs.length,all:4*h})];return[p("label.card",{rank:r[n][0],suit:r[n][1]}),s,...d.filter(Boolean)].join(", ")}var Sn=class{element=y("div",{class:"targets"});all=[];cursor;draw(e,n){let[o,s]=[
this.element.matches(":focus-within"),this.cursor],r=({place:l,index:h})=>l.name[0]==="t"?`${l.name}:${h}`:l.name,a=new Map(this.all.map(({grip:l,element:h})=>[r(l),h]));this.all=n.flatMap(l=>Ui(l).map(
({index:h,box:f})=>{let d={place:l.place,index:h},u=a.get(r(d))??y("div",{role:"button",tabindex:-1,"data-place":l.place.name});return a.delete(r(d)),u.setAttribute("aria-label",Wi(e,d)),ge(u,f),{element:u,
grip:d,box:f}}));for(let l of a.values())l.remove();this.all.forEach(({element:l},h)=>l.parentNode||this.element.insertBefore(l,this.element.children[h]??null));let i=this.all.find(({grip:l})=>l.place===
s?.grip.place&&l.index===s.grip.index),c=this.all.findLast(({grip:l})=>l.place.name===s?.grip.place.name);this.moveCursor(i??c??this.all.find(({grip:l})=>!l.place.covered),o)}find(e){return this.all.find(
n=>n.element===e)}moveCursor(e,n){e&&(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=e,e.element.tabIndex=0,n&&!e.element.matches(":focus")&&e.element.focus({preventScroll:!0}))}};var Gi=3e3,Mn=class{sprites=new On;targets=new Sn;#e=y("div",{class:"spots","aria-hidden":"true"});#t=y("div",{class:"marks","aria-hidden":"true"});#n=y("div",{class:"surface"},this.#e,this.sprites.element,
this.#t,this.targets.element);element=y("div",{class:"board",role:"application","aria-label":p("table.cards")},this.#n);game;places=[];spreads=[];#s=[];#o=!1;#a={width:0,height:0};#r;constructor(){new ResizeObserver(
()=>{this.#a={width:this.element.clientWidth,height:this.element.clientHeight},this.#d(!1)}).observe(this.element)}show(e,n=[],o=()=>{}){clearTimeout(this.#r?.timer),this.#r=void 0,[this.game,this.places,
this.#s,this.#o]=[e,e?Pt(e):[],[],!1],this.#c(),this.#i(Fe()?n:[],Math.min(gt,Gi/n.length),o)}#i([e,...n],o,s){this.#r={timer:setTimeout(()=>this.#i(n,o,s),o),done:s},e?this.#l(e,_o(e,Pt(e),this.#a),!0):
this.catchUp()}catchUp(){let e=this.#r;e&&(clearTimeout(e.timer),this.#r=void 0,this.#l(this.game,this.spreads,!0),e.done())}celebrate(){this.#o=!0,this.#d(!0)}#c(){let e=this.#a;this.spreads=this.game&&
e.width>0&&e.height>0?_o(this.game,this.places,e):[],this.#n.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:n})=>n.map(({y:o,height:s})=>o+s))))}px`,this.targets.draw(this.game,
this.spreads),this.mark(this.#s)}#d(e){this.#c(),this.#r||this.#l(this.game,this.spreads,e)}#l(e,n,o){let s=this.#o&&n.length>0;this.element.classList.toggle("celebrating",s),this.sprites.draw(s?Tr(n,
this.#a):n,o),this.#e.replaceChildren(...e&&!s?n.flatMap(r=>qi(e,r)):[])}boxOf({place:e,index:n}){let o=this.spreads.find(r=>r.place.name===e.name),s=o?.cards.slice(Math.max(n,0))??[];return o&&(s.length>
0?Ft(s):o.spot)}mark(e){this.#s=e,this.#t.replaceChildren(...e.flatMap(({grip:n,kind:o})=>{let[s,r]=[this.boxOf(n),y("div",{class:o})];return s&&ge(r,s),s?r:[]}))}};function qi({spec:t,stock:e,waste:n,
passes:o,base_rank:s},{place:{name:r,cards:a},spot:i}){if(r[0]==="p"||r[0]==="r"&&!t.reserve_stacked)return[];let c=r[0]==="f"&&t.goal==="foundations",l=y("div",{class:`spot ${c?"foundation":r[0]==="c"?
"cell":r==="draw"?r:""}`});if(ge(l,i),l.style.setProperty("--width",`${i.width}px`),r===(t.goal==="pairs"?"draw":"s")){let f=i.height<i.width?"down":"right";l.append(qt(e.length>0?f:o<t.max_passes&&n.
length>0?"restart":"spent"))}else c&&l.append(s.replace("T","10"));if(!"sr".includes(r[0])||a.length===0)return[l];let h=y("div",{class:"count"},y("span",{},String(r==="s"&&t.draw==="piles"?Math.ceil(
a.length/t.piles.length):a.length)));return ge(h,i),[l,h]}function Ao(t,{place:e,index:n}){return n<e.faceDown||e.covered?!1:e.name[0]==="t"?at(t.spec,e.cards.slice(n),Ne)<0:e.name[0]==="f"?wt(t,{place:e,index:n}).length>0:!(t.spec.goal==="waste"&&e.name==="\
w")}var Eo=(t,e)=>e.place.name==="draw"||e.place.name==="s"&&!Ao(t,e);function wt(t,{place:e,index:n}){let o=e.cards[n];if(n<e.faceDown)return[];let s=e.name[0]==="f",r=s?`f${o[1].toLowerCase()}`:e.name;
return t.legalMoves().flatMap(a=>{let i=he(a);return i==="draw"?[]:t.spec.goal==="pairs"&&i.to===r?{move:a,to:i.from}:i.from!==r||i.count!==e.cards.length-n?[]:s&&!de(t.spec,o,t.tableau[I(i.to)].cards.
at(-1))?[]:{move:a,to:i.to}})}function To(t,e,n){return wt(t,e).find(({to:s})=>s===So(n))?.move??(e.place.name==="s"&&n.name==="w"?"draw":void 0)}function Gr(t,{place:e,index:n},o){if(o==="f"||o==="w")
return 5;if(o[0]==="c")return e.name[0]==="c"?0:2;let s=t.tableau[I(o)].cards.at(-1);return s?s[1]===e.cards[n][1]?4:3:e.name[0]==="t"&&n===0?0:1}function qr(t,e){let n=wt(t,e);if(t.spec.goal==="pairs")
return n.map(({move:r})=>r);let o=Math.max(1,...n.map(({to:r})=>Gr(t,e,r))),s=n.filter(({to:r})=>Gr(t,e,r)===o).map(({move:r})=>r);return o<=2?s.slice(0,1):s}var Kr=(t,{place:e,index:n})=>t.spec.goal===
"pairs"?e.cards[n][0]!=="K":e.name[0]==="f";function Io(t,{place:e,index:n},o){let s=e.cards[n];if(e.covered)return fe("hand.covered",{card:s});let r=e.name[0]==="f"?`f${s[1].toLowerCase()}`:e.name,c=(o?
[o.name==="draw"?"s":So(o)]:t.tableau.map((l,h)=>`t${h+1}`)).map(l=>t.messageFor(Et(r,l,e.cards.length-n))).find(({code:l})=>(o?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(l));return c?ut(p(c.code,
c.args)):fe(o?"hand.not_there":"hand.no_move",{card:s})}function $n(t,e,n){let o=he(n),s=c=>e.find(l=>l.name===c);if(o==="draw")return{from:pt(s("draw")??s("s"))};let a=s(o.from)??e.find(c=>c.name[0]===
"f"&&wt(t,pt(c)).some(l=>l.move===n)),i={place:a,index:a.cards.length-o.count};return{from:i,to:pt(s(o.to)??Co(t,e,a.cards[i.index]))}}function Co(t,e,n){let o=e.filter(({name:s})=>s[0]==="f");return o[ve(
t,n)]??o[0]}function An(t,e){let n=t.history.at(-1);if(!n)return;let o=he(n),{to:s,count:r}=o==="draw"?{to:"w",count:1}:t.spec.goal==="pairs"?{to:"f1",count:o.to==="f"?1:2}:o,a=e.find(({name:i,cards:c})=>s===
"f"?i[0]==="f"&&c.at(-1)===t.lastHome:i===s);return a&&{place:a,index:Math.max(a.cards.length-r,a.faceDown)}}var Ki=0;async function Jr(t){let e=new URL("/v1/coach.js",import.meta.url),n=await fetch(e,{signal:t}),o=n.ok&&(await n.text()).match(/ from "(.+)"/)?.[1];w(o,`${e} answered ${n.status}, with no coac\
h`);let{Coach:s}=await import(new URL(`${o}#${Ki++}`,e).href);return s.load({signal:t})}var En=class{#e;#t=new AbortController;loaded=!1;async ask(e,n,o){this.withdraw();let{signal:s}=this.#t=new AbortController,r=this.#e??=this.#n(),a;try{let i=await r.coach;this.loaded=r===this.#e,a=await e(
i,{signal:s})}catch(i){if(s.aborted)return;console.warn("fairdeal-table:",i);let c=p(this.loaded?"coach.stopped":"coach.not_loaded");return this.close(),o(c)}s.aborted||n(a)}#n(){let e=new AbortController,
n={coach:Jr(e.signal),loading:e};return n.coach.catch(()=>n===this.#e&&(this.#e=void 0)),n}withdraw(){this.#t.abort()}close(){this.#e?.loading.abort(),this.#e?.coach.then(e=>e.close(),()=>{}),this.#e=
void 0,this.loaded=!1,this.withdraw()}};var Tn=class{held;suggested;#e;#t;#n;constructor(e,n,o){this.#e=e,this.#t=n,this.#n=o}get game(){return this.#e.game}destinations(e){let{places:n}=this.#e;return wt(this.game,e).flatMap(({to:o})=>o===
"f"?Co(this.game,n,e.place.cards[e.index]):n.filter(({name:s})=>s===o))}tap(e){let{game:n,held:o,suggested:s}=this;if(this.#s(e))return;let r=qr(n,e),a=Bt(o,e);s&&Bt($n(n,this.#e.places,s).from,e)?this.#n(
s):Eo(n,e)||e.place.name==="s"&&r.length===0&&!o?this.#n("draw"):r.length>0&&(a||r.length===1&&!Kr(n,e))?this.#n(r[0]):a?this.letGo():this.#o(e)}choose(e){this.#s(e)||(Bt(this.held,e)?this.letGo():Eo(
this.game,e)?this.#n("draw"):this.#o(e))}#s({place:e}){let n=this.held&&To(this.game,this.held,e);return n&&this.#n(n),!!n}#o(e){if(this.letGo(),e.index<e.place.faceDown)return;let n=this.destinations(
e);if(n.length===0)return this.#e.sprites.shake(e),this.#t.remark(Io(this.game,e));this.held=e,this.#e.mark([{grip:e,kind:"from"},...this.marksOfDestinations(e)]),this.#t.speak(p("hand.picked_up",{card:e.
place.cards[e.index],places:_n(n.map(({title:o})=>o),"disjunction")}))}marksOfDestinations(e){return this.destinations(e).map(n=>({grip:pt(n),kind:"to"}))}drop(e,n){let o=n.map(s=>To(this.game,e,s)).find(
Boolean);if(o)return this.#n(o);this.#e.sprites.release(e),this.letGo(),n.length>0&&this.#t.remark(Io(this.game,e,n[0]))}letGo(){this.held=void 0,this.#e.mark(this.suggested?Lo(this.#e,this.suggested):
[])}suggest(e){if(this.suggested=e,this.letGo(),!e)return;let{targets:n,places:o}=this.#e,{from:s}=$n(this.game,o,e);n.moveCursor(n.all.find(({grip:r})=>Bt(r,s)),n.element.matches(":focus-within"))}};
function Lo({game:t,places:e},n,o=!1){let{from:s,to:r}=$n(t,e,n);return[{grip:s,kind:o?"blunder":"from"},...r?[{grip:r,kind:"to"}]:[]]}var Ji=900,Vr=({lost_from_start:t})=>p(t?"review.lost_from_start":"review.no_win_found");function Vi(t,{losing_move:e,moves:n,verdict:o}){if(!e)return p("review.nothing_lost",{count:n.length});let s={
number:e.index+1,move:t.describe(e.move),better:t.describe(n[0])};return e.certain?p("review.lost_by",s):[...o==="unwinnable"?[p("review.lost_somewhere")]:[],p("review.doubtful",s)].join(" ")}var In=class{#e;#t;#n;#s;#o;#a;constructor(e,n,o,s,r){
this.#e=e,this.#t=n,this.#n=o,this.#s=s.moves,this.#o=r,e.show(o),s.losing_move&&e.mark(Lo(e,s.losing_move.move,!0)),n.say(Vi(o,s),[[p("review.watch"),()=>this.#r(1,!0)],...r])}#r(e,n){this.stop();let[
o,s]=[this.#s,this.#e],r=Math.max(Math.min(e,o.length),1),a=oe(this.#n,[...this.#n.history,...o.slice(0,r-1)]),i=a.describe(o[r-1]);a.play(o[r-1]),s.show(a);let c=An(a,s.places);c&&s.mark([{grip:c,kind:"\
from"}]),n&&!a.won&&(this.#a=setTimeout(()=>this.#r(r+1,!0),Ji)),this.#t.say(p(a.won?"review.last_step":"review.step",{number:r,all:o.length,move:i}),[this.#a?[p("review.pause"),()=>this.#r(r,!1)]:[p(
"review.play"),()=>this.#r(r%o.length+1,!0)],[p("review.back"),()=>this.#r(r-1,!1)],[p("review.next"),()=>this.#r(r+1,!1)],...this.#o])}stop(){clearTimeout(this.#a),this.#a=void 0}};var Yi=250,Cn=class{#e;#t=new En;#n;#s;#o;constructor(e){this.#e=e}get reviewing(){return this.#n!==void 0}get remedies(){let{options:e,session:n}=this.#e;return e.coach&&n.game.history.length>0?[[p("\
coach.rewind"),()=>this.#a()],[p("button.review"),()=>this.review()]]:[]}reset(e=!1){clearTimeout(this.#o),this.#t.withdraw(),this.#n?.stop(),this.#n=void 0,e&&(this.#s=void 0)}close(){this.reset(),this.#t.
close()}watch(e){let{panel:n}=this.#e;clearTimeout(this.#o),n.light(e?"thinking":""),e&&(this.#o=setTimeout(()=>{let{game:o}=this.#e.session;this.#t.ask((s,r)=>this.#l(s,o,r),({verdict:s})=>{this.#h(s,
o.history.length>0),s==="unwinnable"?n.say(p("coach.lost"),this.remedies):s==="inconclusive"&&n.speak(p("coach.undecided"))},s=>this.#f(s,()=>this.#e.refresh()))},Yi))}hint(){let{session:e,panel:n,hand:o}=this.#e,
{game:s}=e;this.#c(p("coach.searching"),(r,a)=>this.#l(r,s,a),({verdict:r,move:a})=>{a?(o.suggested!==a&&e.hints++,o.suggest(a),n.say(p("coach.hint",{move:s.describe(a)}),[[p("coach.play"),()=>this.#e.
play(a)]])):n.say(p(r==="unwinnable"?"coach.lost":"coach.no_win_found"),this.remedies),this.#h(r,!0,!0)})}review(){let{session:e,board:n,panel:o,hand:s}=this.#e;this.#i((r,a)=>{let i=oe(e.game,e.game.
history.slice(0,a)),c=r.losing_move?[[p("review.play_from",{number:a+1}),()=>this.#r(a)]]:[];s.suggest(void 0),this.#n=new In(n,o,i,r,[...c,[p("review.close"),()=>this.#e.refresh()]]),this.#e.lock()})}#a(){
this.#i((e,n)=>e.losing_move?this.#r(n):this.#e.panel.say(p("coach.no_need")))}#r(e){let{session:n}=this.#e,o=n.game.history.length-e;n.goTo(e),this.#e.changed(p("coach.rewound",{count:o}))}#i(e){let{
session:{game:n},panel:o}=this.#e;this.#c(p("coach.reviewing"),(s,r)=>s.review(n,r),s=>{this.#h(this.#d(n)?"unwinnable":s.verdict,!0),s.last_winnable===null?o.say(Vr(s)):e(s,s.last_winnable)})}#c(e,n,o){
let{panel:s}=this.#e,r=()=>this.#c(e,n,o),a=()=>{this.#t.loaded||this.#t.close(),this.#e.refresh()};this.reset();function i(c,l){return l.signal.aborted||s.say(e,[[p("coach.cancel"),a]]),n(c,l)}this.#t.
loaded||s.say(p("coach.loading"),[[p("coach.cancel"),a]]),this.#t.ask(i,o,c=>this.#f(c,r))}#d(e){return this.#s!==void 0&&vn(e,this.#s)}async#l(e,n,o){return this.#d(n)?{verdict:"unwinnable",move:null}:
e.hint(n,o)}#h(e,n,o=!1){let{session:s,panel:r,options:a}=this.#e;e==="unwinnable"&&!this.#d(s.game)&&(this.#s=s.game),a.light&&r.light(e),!(!n||s.coached&&!o)&&(s.coached=!0,this.#e.emit("change"))}#f(e,n){
let{panel:o,options:s}=this.#e;s.light&&o.light("unknown"),o.say(e,[[p("coach.again"),n]])}};function Yr(t){let e=Pt(t).filter(({name:n,cards:o,faceDown:s,covered:r})=>!"fc".includes(n[0])&&o.length>s&&!r);return new Map(e.map(({title:n,cards:o})=>[n,o[o.length-1]]))}function zr(t,e){let[n,o]=[
e[0].history[t.history.length],e[e.length-1]],s=[fe(n==="draw"?"turn.drew":"turn.moved",{move:t.describe(n)})];if(o.won)return s[0];e.length>3?s.push(fe("turn.went_home",{count:e.length-1})):e.slice(1).
forEach(({history:a},i)=>s.push(fe("turn.then",{move:e[i].describe(a[a.length-1])}))),o.runs.length>t.runs.length&&s.push(fe("turn.run",{count:o.runs.length,all:4*o.spec.decks}));let r=Yr(t);for(let[a,
i]of Yr(o))r.get(a)!==i&&s.push(fe("turn.shows",{place:a,card:i}));return s.join(" ")}var zi=t=>t.view.unseen.length>0?1e4:500,Ln=class{#e;look(e,n){this.stop();let o=e.deadEndSearch(),s=zi(e),r=()=>{for(let a=0;a<100;a++,s--){let{done:i,value:c}=o.next();if(i)return c}return s>0&&(this.#e=
setTimeout(()=>r()&&n())),!1};return r()}stop(){clearTimeout(this.#e)}};var Zi={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function Do({key:t,altKey:e,ctrlKey:n,metaKey:o,shiftKey:s}){let r=t.toLowerCase();if(!e)return!n&&!o?Zi[r]:r==="z"?s?"redo":"undo":r==="y"&&n?"\
redo":void 0}function Zr(t,e,n,o){let s=e.held&&e.destinations(e.held),r=t.filter(({grip:{place:c,index:l}})=>l===c.cards.length-1&&(s?s.includes(c):!c.covered)),[a,i]=[o>0?r:r.reverse(),t.indexOf(n)];
return a.find(c=>c.grip.place!==n.grip.place&&(t.indexOf(c)-i)*o>0)??a[0]}function Qr(t,e,n){let o=t[t.indexOf(e)+n];if(o?.grip.place===e.grip.place)return o;let s=e.grip.place.name[0]==="t",r=({box:i})=>Math.
hypot(2*(i.x-e.box.x),i.y-e.box.y);return t.filter(({box:i,grip:c})=>(i.y-e.box.y)*n>0&&!(s&&c.place.name[0]==="t")).sort((i,c)=>r(i)-r(c))[0]}function Xr({element:t,targets:e},n){function o(r){e.moveCursor(
r,!0),r?.element.scrollIntoView({block:"nearest"})}let s={ArrowLeft:r=>o(Zr(e.all,n,r,-1)),ArrowRight:r=>o(Zr(e.all,n,r,1)),ArrowUp:r=>o(Qr(e.all,r,-1)),ArrowDown:r=>o(Qr(e.all,r,1)),Enter:r=>n.tap(r.
grip)," ":r=>n.choose(r.grip),Escape:()=>n.letGo()};t.addEventListener("focusin",r=>e.moveCursor(e.find(r.target),!1)),t.addEventListener("keydown",r=>{let[a,i]=[s[r.key],e.find(r.target)];!a||!i||r.altKey||
r.ctrlKey||r.metaKey||(r.preventDefault(),(!r.repeat||r.key.startsWith("Arrow"))&&a(i))})}var Qi=["undo","redo","restart","hint","light","review","help"],ea=(t,e=p(`help.${t}.text`))=>y("div",{class:`on-${t}`},y("dt",{},p(`help.${t}`)),y("dd",{},e)),Dn=class{#e=y("dl",{class:"counters"});#t=y(
"p",{class:"light"});#n=y("p",{role:"status"});#s=y("div",{class:"actions"});#o=y("p",{class:"unseen","aria-live":"polite"});#a=y("p");#r=[];#i;#c;help=y("section",{class:"notice help","aria-label":p(
"button.help"),tabindex:0,hidden:""});won=y("section",{class:"notice won","aria-label":p("end.won"),tabindex:-1,hidden:""},y("strong",{},p("end.won")),this.#a,y("slot",{name:"won"}));constructor(e,n){
this.#c=n,this.#i=new Map(Qi.map(o=>[o,y("button",{class:o,title:p(`tip.${o}`)},qt(o),p(`button.${o}`))]));for(let[o,s]of this.#i)s.addEventListener("click",()=>e(o));this.#s.addEventListener("click",
({target:o})=>this.#r[[...this.#s.children].indexOf(o)]?.[1]()),this.elements=[y("div",{class:"head"},this.#e,this.#t),y("div",{class:"message"},this.#n,this.#s),y("div",{class:"buttons"},...this.#i.values()),
this.#o],this.showHelp(!1)}say(e,n=[]){let o=this.#s.matches(":focus-within");this.#n.textContent!==e&&(this.#n.textContent=e),this.#r=n;let s=this.#s.children;for(;s.length>n.length;)s[n.length].remove();
n.forEach(([r],a)=>(s[a]??this.#s.appendChild(y("button"))).textContent=r),o&&!this.#s.matches(":focus-within")&&this.#c()}remark(e){this.#r.length>0?this.speak(e):this.say(e)}speak(e){this.#o.replaceChildren(
y("span",{},e))}count(e){this.#e.replaceChildren(...e.map(([n,o])=>y("div",{},y("dt",{},n),y("dd",{},String(o)))))}light(e){this.#t.textContent=e&&p(`light.${e}`),this.#t.className=`light ${e}`,this.#i.
get("light")?.setAttribute("aria-pressed",String(e!==""))}enable(e){for(let[n,o]of this.#i)o.setAttribute("aria-disabled",String(!e(n)))}explain(e){let n=e.map(({code:o,args:s})=>p(o,s)).join(" ");this.
help.replaceChildren(y("dl",{},...n?[ea("rules",n)]:[],...["tap","keys","coach"].map(o=>ea(o))))}showHelp(e){!e&&this.help.matches(":focus")&&this.#c(),this.help.hidden=!e,this.#i.get("help")?.setAttribute(
"aria-expanded",String(e))}showWin(e){this.#a.textContent=e,this.won.hidden=!e}};var Xi=8,ec=300,tc=(t,e)=>Math.max(Math.min(t.x+t.width,e.x+e.width)-Math.max(t.x,e.x),0)*Math.max(Math.min(t.y+t.height,e.y+e.height)-Math.max(t.y,e.y),0);function nc({spreads:t},{place:e,index:n},o,s){
let r=t.find(({place:l})=>l===e)?.cards[n];if(!r)return[];let a={...r,x:r.x+o,y:r.y+s},c=t.flatMap(({place:l,spot:h,cards:f,room:d})=>{let u=tc(a,Ft([{...h,height:d??h.height},...f]));return u>0&&(!"p\
r".includes(l.name[0])||f.length>0&&!l.covered)?{place:l,area:u}:[]}).sort((l,h)=>h.area-l.area).map(({place:l})=>l);return c[0]===e?[]:c.filter(l=>l!==e)}function ta(t,e){let{element:n,targets:o,sprites:s}=t,
r,a=!1,i=!1,c=!1,l=-1/0,h=d=>r?.pointer===d.pointerId&&t.places.includes(r.grip.place)?r:void 0;n.addEventListener("pointerdown",d=>{if(!d.isPrimary||d.button!==0)return;[a,c]=[!1,d.pointerType==="tou\
ch"];let u=o.find(d.target);!u||!Ao(e.game,u.grip)||(r={pointer:d.pointerId,grip:u.grip,x:d.clientX,y:d.clientY,dragging:!1},u.element.setPointerCapture(d.pointerId))}),n.addEventListener("pointermove",
d=>{let u=h(d);if(!u)return;let[m,x]=[d.clientX-u.x,d.clientY-u.y];if(!u.dragging){if(Math.hypot(m,x)<Xi)return;u.dragging=a=!0,t.catchUp(),e.letGo(),t.mark(e.marksOfDestinations(u.grip))}s.carry(u.grip,
m,x)});function f(d){let u=h(d);r?.pointer===d.pointerId&&(r=void 0),u?.dragging&&e.drop(u.grip,d.type==="pointerup"?nc(t,u.grip,d.clientX-u.x,d.clientY-u.y):[])}n.addEventListener("pointerup",f),n.addEventListener(
"pointercancel",f),n.addEventListener("click",d=>{if(o.element.inert||a&&d.detail>0)return;let u=o.find(d.target);if(!u)return e.letGo();if((d.detail===2||c&&d.detail>0&&u.grip.place.name==="s"&&d.timeStamp-
l<ec)&&i)return;let x=t.game;o.moveCursor(u,!1),e.tap(u.grip),i=t.game!==x&&(e.game.spec.draw==="piles"||e.game.history[x?.history.length??0]!=="draw"),l=u.grip.place.name==="s"?d.timeStamp:-1/0}),n.addEventListener(
"touchmove",d=>r?.dragging&&d.cancelable&&d.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",d=>r&&d.preventDefault())}var oc=5,Nn=class{#e;#t;#n;#s;board=new Mn;panel=new Dn(e=>this.#p(e),()=>this.#l());hand=new Tn(this.board,this.panel,e=>this.play(e));#o=new Cn(this);#a=new Ln;constructor(e){this.#e=e;let[n,...o]=this.
panel.elements;this.element=y("div",{class:"table",tabindex:-1},n,this.board.element,this.panel.won,this.panel.help,...o),ta(this.board,this.hand),Xr(this.board,this.hand),this.panel.help.addEventListener(
"click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",s=>this.#w(s))}get options(){let e=this.#e.hasAttribute.bind(this.#e),n=!e("no-coach")&&!e("readonly");return{readonly:e("r\
eadonly"),coach:n,light:n&&e("light"),vegas:this.#e.getAttribute("scoring")==="vegas"}}get hasGame(){return this.#t!==void 0}get session(){return this.#t}begin(e,n=""){this.#t=e,this.#o.reset(!0),this.
panel.say(n),this.panel.explain(e?.game.explain()??[]),this.refresh(),e?.aside.length&&!e.stuck&&this.panel.say("",this.#i)}emit(e){this.#e.dispatchEvent(new Event(e,{bubbles:!0}))}connect(){let{signal:e}=this.#n=
new AbortController;document.addEventListener("visibilitychange",()=>document.hidden&&this.#r(),{signal:e}),document.addEventListener("keydown",n=>this.#g(n),{signal:e}),this.refresh()}disconnect(){this.#n?.
abort(),this.#n=void 0,this.#o.close(),this.#a.stop(),this.#r()}#r(){this.#t?.stopwatch.running&&(this.#t.stopwatch.stop(),this.emit("change"))}play(e){let{session:n}=this,o=n.game,s=e[0]!=="f"&&e!==this.
hand.suggested,r;try{r=n.play(e,s)}catch(a){return this.panel.remark(ut(a.message))}this.panel.speak(zr(o,r)),this.changed("",r.slice(0,-1))}changed(e,n){let{game:o,stopwatch:s}=this.session;o.won?s.stop():
s.start(),this.refresh(e,n),this.emit("change"),o.won&&this.emit("win")}refresh(e="",n=[]){let{board:o,panel:s,options:r}=this,a=this.#t?.game,i=s.won.matches(":focus-within");if(this.#o.reset(),this.#a.
stop(),s.showWin(""),s.showHelp(!1),o.show(a,n,()=>a?.won&&!r.readonly&&this.#f()),this.hand.suggest(void 0),this.lock(),i&&this.#l(),this.#h(),this.#o.watch(r.light&&a?.won===!1&&this.#n!==void 0),!!a)
if(r.readonly){let c=An(a,o.places);o.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#a.look(a,()=>this.#c(!0))?this.#c(!1):s.say(e,a.history.length<=oc?this.#i:[])}get#i(){let{session:e}=this,
n=o=>()=>(e.bringBack(o),this.changed());return e.game.won?[]:e.aside.map(o=>[p("turn.bring_back",{count:o.moves.length}),n(o)])}#c(e){let{session:n}=this,{game:o}=n;n.stuck||(n.deadEnd=o),n.stopwatch.
stop(),this.#h();let s=this.#d===void 0?[]:[p("end.score",{score:this.#d})];this.#o.reviewing||this.panel.say([p(o.legalMoves().length>0?"end.dead":"end.no_moves"),...s].join(" "),this.#o.remedies),e&&
this.emit("change")}get#d(){let{standard:e,vegas:n}=this.session.game.scores;return this.options.vegas&&n!==void 0?jr(n):e}lock(){let{targets:e}=this.board,n=this.options.readonly||this.#o.reviewing||
this.#t?.game.won===!0;n&&e.element.matches(":focus-within")&&this.element.focus({preventScroll:!0}),e.element.inert=n,this.element.classList.toggle("reviewing",this.#o.reviewing),this.board.element.role=
this.options.readonly?"presentation":"application",this.board.element.ariaLabel=this.options.readonly?null:p("table.cards"),this.panel.enable(o=>this.#u(o))}#l(){this.element.focus({preventScroll:!0}),
this.board.targets.moveCursor(this.board.targets.cursor,!0)}#h(){if(clearTimeout(this.#s),!this.#t)return this.panel.count([]);let{game:e,stopwatch:n}=this.#t;n.running&&(this.#s=setTimeout(()=>this.#h(),
n.untilNextSecond));let{max_passes:o,recycles:s}=e.spec,r={moves:e.history.length,time:Nt(n.seconds),score:this.#d,pass:s&&o<1/0&&(o>1||e.house_rules.max_passes)?`${e.passes}/${o}`:void 0};this.panel.
count(Object.entries(r).flatMap(([a,i])=>i===void 0?[]:[[p(`counter.${a}`),i]]))}#f(){let{game:e,stopwatch:n,hints:o,coached:s}=this.session,r=o>0?p("end.hints",{count:o}):s?p("end.coached"):"",a=p(r?
"end.result_with":"end.result",{count:e.history.length,time:Nt(n.seconds),help:r});this.board.celebrate(),this.panel.showWin(a),this.panel.speak(`${p("end.won")} ${a}`)}#u(e){if(this.options.readonly)
return!1;if(e==="help")return!0;if(!this.#t||this.#t.game.won)return!1;let{game:n,undone:o}=this.#t,[s,{coach:r}]=[n.history.length>0,this.options];return{draw:n.passes>0,undo:s,redo:o.length>0,restart:s,
hint:r,light:r,review:r&&s}[e]}#p(e){if(!this.#u(e))return;if(e==="help")return this.panel.showHelp(this.panel.help.hidden);if(this.#o.reviewing)return this.refresh();let{session:n}=this,o=n.game;switch(this.
panel.showHelp(!1),e){case"draw":return this.play(e);case"hint":return this.#o.hint();case"review":return this.#o.review();case"light":return this.#e.toggleAttribute("light"),this.emit("change");case"\
restart":return n.goTo(0),this.changed(p("turn.restarted"));case"undo":return n.undo(),this.panel.speak(p("turn.undone",{move:n.game.describe(n.undone[0])})),this.changed();case"redo":return this.panel.
speak(p("turn.redone",{move:o.describe(n.undone[0])})),n.redo(),this.changed()}}#m(e,{repeat:n}){(!n||e!=="draw"||this.#t?.game.spec.draw!=="piles")&&this.#p(e)}#g(e){let[n]=e.composedPath(),o=Do(e),s=n instanceof
HTMLElement&&(n.isContentEditable||n.matches("input, select, textarea"));if(!o||e.defaultPrevented||s||!this.#e.hasAttribute("page-keys"))return;let{top:r,bottom:a}=this.#e.getBoundingClientRect();r>innerHeight||
(r+a)/2<0||(e.preventDefault(),this.#m(o,e),o==="hint"&&this.#l())}#w(e){if(!this.element.contains(e.target)||this.options.readonly)return;let n=Do(e);if(n)this.#m(n,e);else if(e.key==="Escape"&&!this.
panel.help.hidden)this.panel.showHelp(!1);else if(e.key==="Escape"&&this.#o.reviewing)this.refresh();else if(e.key.startsWith("Arrow")&&!e.altKey&&e.target===this.element&&!this.board.targets.element.
inert)this.#l();else return;e.preventDefault()}};function na(t){let e=t.clone();for(let n;n=e.safeMoves()[0];)e.play(n);return e.history.slice(t.history.length)}function No(t){let{goal:e,reserve_stacked:n,draw:o}=t.spec,s=t.tableau.some(a=>a.face_down>
0)||n&&t.reserve.length>1||o==="piles"&&t.stock.length>0;if(e!=="foundations"||s)return[];let r=t.clone();for(;!r.won;){let a=r.safeMoves()[0]??r.legalMoves().find(i=>i.endsWith("-f")||i==="draw"&&r.stock.
length>0);if(!a)return[];r.play(a)}return r.history.slice(t.history.length)}var jo=1,[sc,oa]=[2,10],bt=class t{undone=[];automatic=[];stopwatch=new Dt;hints=0;coached=!1;aside=[];deadEnd;constructor(e){this.game=e}static restore(e){N("saved",e);let{format:n,start:o,rules:s,aside:r=[],
moves:a,undone:i,automatic:c,seconds:l,hints:h,coached:f}=e;w(n===jo,`saved has format ${Q(n)}, but this table reads ${jo}: give what a table's saved held, or get a newer fairdeal`),N("saved.start",o),
ye("saved.moves",a),ye("saved.undone",i),v(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),j("saved.seconds",l,0,Number.MAX_SAFE_INTEGER),j("saved.hints",h,0,
Number.MAX_SAFE_INTEGER),v(typeof f=="boolean","saved.coached","true or false",f);let d=new z(s??o.game,o.variant,o),{illegal:u}=d.replay([...a,...i]);w(!u,`saved is damaged: its move ${u?.move}, at i\
ndex ${u?.index}, is illegal, since ${u?.reason}`),v(Array.isArray(r)&&r.every(x=>!oe(d,[]).replay(x?.moves).illegal),"saved.aside","a list of games of this deal",r);let m=Object.assign(new t(d),{aside:r.
map(x=>({moves:[...x.moves]})),automatic:[...c],stopwatch:new Dt(l),hints:h,coached:f});return m.goTo(a.length),m}get saved(){let{game:e,undone:n,automatic:o,stopwatch:s,hints:r,coached:a}=this,i={moves:[
...e.history],undone:[...n],automatic:[...o]},c=JSON.parse(JSON.stringify({rules:e.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:jo,start:oe(e,[]).position,
...i,seconds:s.seconds,hints:r,coached:a,won:e.won,...c}}get stuck(){return this.deadEnd!==void 0&&vn(this.game,this.deadEnd)}play(e,n){let o=[ko(this.game,e)];this.game.history.length===0&&this.#e(this.
undone),this.automatic=this.automatic.filter(s=>s<this.game.history.length),this.undone=[],this.game=o[0];for(let s of n?[na,No]:[No])for(let r of s(this.game))this.automatic.push(this.game.history.length),
o.push(this.game=ko(this.game,r));return o}#e(e){e.length<oa||(this.aside=[...this.aside,{moves:e}].sort((n,o)=>o.moves.length-n.moves.length).slice(0,Math.max(sc,this.aside.length)))}bringBack(e){let n=[
...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[oe(this.game,e.moves),[],[],this.aside.filter(o=>o!==e)],n.length>=oa&&this.aside.push({moves:n})}undo(){let e=this.
game.history.length-1;for(;e>0&&this.automatic.includes(e);)e--;this.goTo(e)}redo(){let e=this.game.history.length+1;for(;this.automatic.includes(e);)e++;this.goTo(e)}goTo(e){let n=[...this.game.history,
...this.undone];this.game=oe(this.game,n.slice(0,e)),this.undone=n.slice(e)}};var rc=`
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
`,ac=`
.board { grid-area: board; overflow: hidden auto; scrollbar-width: thin; isolation: isolate; }
.surface { position: relative; min-height: 100%; overflow: clip; }
.surface > * > * { position: absolute; top: 0; left: 0; }
.spot, .card { border-radius: calc(var(--width) * 0.08); }
.spot { display: grid; place-items: center; border: 1.5px solid #ffffff40; background: #00000021; color: #ffffff59; font: bold calc(var(--width) * 0.45) / 1 system-ui, sans-serif; }
.spot .icon { width: 50%; height: auto; color: #ffffffb3; }
.spot.cell { border-style: dashed; border-color: #ffffff73; background: none; }
.spot.foundation { border-color: transparent; outline: 1.5px solid #ffd24d99; }
.spot.draw { border-color: #ffffff8c; background: #ffffff26; }
.count { z-index: ${Qe-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: #1b1f24; fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: #c4172b; }
.card.buried { box-shadow: none; }
.card.covered:not(:empty) { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${gt}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${Qe-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: #ffd24d2e; }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*Qe}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,ic=`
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
`,Ro;function sa(){return Ro||(Ro=new CSSStyleSheet).replaceSync(rc+ac+ic),Ro}function cc(t){let[e,n,o,...s]=t.split("/");return v(o&&s.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",t),n==="microsoft"?new z(e,"default",oo(Number(o))):new z(
e,n,At(e,n,o))}var lc=globalThis.HTMLElement??Object,yt=class extends lc{static observedAttributes=["deal","scoring","light","no-coach","readonly"];#e=new Nn(this);constructor(){super();let e=this.attachShadow(
{mode:"open"});e.adoptedStyleSheets=[sa()],e.append(this.#e.element)}get game(){return this.#e.hasGame?this.#e.session.game.clone():null}set game(e){v(e===null||Array.isArray(e?.history),"game","a Gam\
e, or null",e),this.#e.begin(e?new bt(z.restore(JSON.stringify(e))):void 0)}get saved(){return this.#e.hasGame?this.#e.session.saved:null}set saved(e){this.#e.begin(e===null?void 0:bt.restore(e))}connectedCallback(){
this.#e.connect();for(let e of["game","saved"]){if(!Object.hasOwn(this,e))continue;let n=this[e];Reflect.deleteProperty(this,e),Reflect.set(this,e,n)}}disconnectedCallback(){this.#e.disconnect()}attributeChangedCallback(e,n,o){
if(o!==n){if(e!=="deal")return this.#e.refresh();if(o!==null)try{this.#e.begin(new bt(cc(o)))}catch(s){this.#e.begin(void 0,ut(s.message))}}}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",yt);var dc=15e3,hc=32,R=Yt("table",yt),C=JSON.parse(R.dataset.setup??""),ra=C.rules??C.game,aa=new URLSearchParams(C.query),ia={...C,choice:C.query?{difficulty:aa.get("difficulty")??void 0,house_rules:C.house_rules}:
void 0};await Os(async t=>{let e=await Or(ia,t);return Object.assign(C,{seed:e,id:C.id.replace(C.seed,e),layout:At(ra,C.variant,e)}),aa.has("difficulty")||document.getElementById("level")?.remove(),M(
"secrecy").remove(),e});He()&&Fo&&!me&&kr(ia,M("day").dataset.today??"").catch(()=>{});var Po=new z(ra,C.variant,C.layout,C.house_rules),xt=Ar(C.id,ca);function ca(t){try{R.saved={...t,rules:C.rules},
R.toggleAttribute("light",t.light===!0),la(),xt.showWin(ha(t))}catch{R.game=Po,te(g("cards.unreadable"))}}function la(){R.matches(".tall")||!R.game?.tableau.some(t=>t.cards.length-t.face_down>hc)||(R.
classList.add("tall"),R.scrollIntoView({block:"nearest"}))}function da(){let{saved:t}=R;if(!t)return;t.coached&&xt.noteHint(),(t.coached||R.hasAttribute("light"))&&Wt("solvers");let e=ha(t);xt.save({...t,
rules:void 0,light:R.hasAttribute("light")||void 0},{won:e,over:t.stuck})&&xt.showWin(e)}function ha({won:t,moves:e,seconds:n}){let o=t&&R.getAttribute("scoring")==="vegas"?R.game?.scores.vegas:void 0;
return t?$r(o===void 0?"won.cards":"won.vegas",{count:e.length,time:Nt(n),score:o??0}):void 0}async function fa(t=4){if(!C.random)return ns(C);let n=await(await fetch(C.random,{signal:AbortSignal.timeout(
dc)}).catch(()=>{}))?.json().catch(()=>{});if(!n?.deals)return void te(g(n?.code==="empty_selection"?"cards.none_fits":"cards.no_other")).scrollIntoView({block:"nearest"});let[{seed:o,links:s}]=n.deals;
o===C.seed&&t>1?await fa(t-1):location.assign(V(s.page.split("?")[0]+C.query))}xt.state?ca(xt.state):R.game=Po;R.setAttribute("page-keys","");R.addEventListener("change",da);R.addEventListener("change",
la);if(ts()){let[t,e]=M("proof").children;[t.className,t.textContent,e.textContent]=["passed",g("find.heading"),g("find.text")]}M("after-win").hidden=!1;M("again").addEventListener("click",()=>{R.game=
Po,da()});for(let t of document.querySelectorAll("[data-another]"))t.addEventListener("click",()=>fa());document.getElementById("choices")?.addEventListener("submit",t=>{t.preventDefault();let e=Yt("c\
hoices",HTMLFormElement),n=[...new FormData(e)].flatMap(([o,s])=>s?[[o,String(s)]]:[]);location.assign(location.pathname+(n.length>0?`?${new URLSearchParams(n)}`:""))});addEventListener("pageshow",({persisted:t})=>t&&
document.querySelectorAll("form").forEach(e=>e.reset()));
