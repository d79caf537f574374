var we=document.documentElement.hasAttribute("data-kept"),Ft={pages:[],modules:[]},Bt=navigator.serviceWorker,qo=Bt!==void 0,Pn=()=>Bt?.ready.then(({active:t})=>t?.postMessage(Ft));function Ko(t){we||
(Ft.pages=[...new Set(t)],Bt?.register("/sw.js").then(Pn,()=>{}),Bt?.addEventListener("controllerchange",Pn))}function Ht(t){Ft.modules.includes(t)||(Ft.modules.push(t),Pn())}var xa=9e4,Ut,Jo=0;async function Yo(t){if(Ut)return Ut;let e=`/v1/coach.js${Jo++>0?`?try=${Jo}`:""}`,{Coach:n}=await import(e);return Ut=await n.load({preload:[t],signal:AbortSignal.timeout(xa)}),Ht(t==="cards"?"solver\
s":t),Ut}var Fn=new Map;function Me({code:t,args:e},n,o){let s=n.find(a=>Object.hasOwn(a,t))?.[t]??t;typeof s!="string"&&(Fn.has(o)||Fn.set(o,new Intl.PluralRules(o)),s=s[Fn.get(o)?.select(Number(e.count))??"o\
ther"]??s.other);function r(a,i){if(Array.isArray(a))return new Intl.ListFormat(o==="en"?"en-GB":o,{type:i==="or"?"disjunction":"conjunction"}).format(a.map(d=>r(d,i==="or"?"":i)));if(typeof a=="objec\
t")return Me(a,n,o);let c=String(a);return i?Me(i==="card"?{code:i,args:{rank:c[0],suit:c[1]}}:{code:`${i}.${c}`,args:{}},n,o):c}return s.replace(/\{(\w+):?(\w*)\}/g,(a,i,c)=>r(e[i],c))}var Vo=t=>/^\w*_/.
test(t)?t:t.charAt(0).toUpperCase()+t.slice(1);function zo(t,e,n){for(let[o,s]of Object.entries(e))t.setAttribute(o,String(s));return t.append(...n),t}var b=(t,e={},...n)=>zo(document.createElement(t),e,n),te=(t,e,...n)=>zo(document.createElementNS(
"http://www.w3.org/2000/svg",t),e,n),va={undo:"M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",redo:"m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",restart:"M4 4v5h5M4.5 9A8 8 0 1 1 4 13",hint:"M9 16c0-3-3-3-\
3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4",light:"M9 2h6a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M12 6.5v1M12 11.5v1M12 16.5v1",review:"M10 3a7 7 0 0 0 0 14 7 7 0 0 0 0-14M15 15l6 \
6",help:"M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.5",right:"M4 12h16M14 6l6 6-6 6",down:"M12 4v16M6 14l6 6 6-6",spent:"m6 6 12 12M18 6 6 18"},Wt=t=>te("svg",{class:"icon",viewBox:"0 0 24 24","\
aria-hidden":"true"},te("path",{d:va[t]}));function be({style:t},{x:e,y:n,width:o,height:s}){t.translate=`${e}px ${n}px`,t.width=`${o}px`,t.height=`${s}px`}var Be=()=>!matchMedia("(prefers-reduced-mot\
ion: reduce)").matches;var ye="fairdeal/1/",xt=`${ye}game/`,Ae=`${ye}device/`,$e=new Map,Qo=new Set,Ee=()=>Qo.forEach(t=>t());addEventListener("storage",({key:t})=>{t!==null&&$e.delete(t),Ee()});addEventListener("pageshow",
({persisted:t})=>t&&Ee());function Te(t){Qo.add(t),t()}var Xo=()=>$e.size>0;function N(t){try{return $e.get(t)??localStorage.getItem(t)}catch{return null}}function vt(t){try{let e=JSON.parse(N(t)??"");
return e instanceof Object?e:void 0}catch{return}}function W(t,e){let n=[];for(let o;!Zo(t,e);){o??=qt().slice(1).filter(r=>r.key!==t);let s=o.pop();if(!s){for(let[r,a]of n)Zo(r,a);return void $e.set(
t,e)}n.push([s.key,N(s.key)??""]),localStorage.removeItem(s.key)}$e.delete(t)}function Zo(t,e){try{return localStorage.setItem(t,e),!0}catch{return!1}}function Gt(){try{return[...new Set([...Object.keys(localStorage),...$e.keys()])]}catch{return[...$e.keys()]}}function qt(){return Gt().filter(e=>e.startsWith(xt)&&!$e.has(e)).map(e=>({...vt(e),key:e})).
sort((e,n)=>(n.serial??0)-(e.serial??0))}var Ce=document.documentElement.lang,es=JSON.parse(document.getElementById("messages")?.textContent??"{}"),w=(t,e={})=>Me({code:t,args:e},[es],Ce),ts=t=>t in es,Kt=t=>t.filter(Boolean).join(w("choice.\
separator")),ns=t=>t.toLocaleString(Ce),tt=(t,e)=>new Date(t).toLocaleDateString(Ce==="en"?"en-GB":Ce,{day:"numeric",month:"long",year:"numeric",timeZone:"UTC",...e});var os=`${Ae}language`;function Z(t,e=Ce){let n=new URL(t,location.href);return e!=="en"&&n.searchParams.set("lang",e),n.pathname+n.search+n.hash}function ss(){let t=document.querySelectorAll(".langua\
ges a");for(let n of t)n.addEventListener("click",()=>Object.assign(n,{hash:location.hash}));let e=N(os)??"en";return new URLSearchParams(location.search).has("lang")?(t.length>0&&!we&&e!==Ce&&W(os,Ce),
!1):t.length===0||e==="en"?!1:(location.replace(Z(location.href,e)),!0)}function Jt(t,e){let n=document.getElementById(t);if(!(n instanceof e))throw new Error(`the page has no #${t}`);return n}var M=t=>Jt(t,HTMLElement),ee=(t,e,...n)=>b(t,{class:e},...n.map(o=>typeof o=="\
number"?String(o):o)),Ie=(t,e)=>b("a",{href:Z(t)},e);function ne(t,e){let n=ee("button","",w("notice.dismiss")),o=Object.assign(ee("p","notice",ee("span","",t),n),{id:"notice",role:"alert"});return n.
addEventListener("click",()=>{o.remove(),e?.()}),document.getElementById("notice")?.remove(),document.querySelector("main")?.prepend(o),o}var rs=`${Ae}found`,ka={tries:2e3,state_budget:5e4},_a=6e4,as=()=>N(rs)===location.pathname+location.search;async function is({game:t,variant:e,rules:n,house_rules:o,query:s}){let r=new AbortController;
ne(w("find.searching"),()=>r.abort()).scrollIntoView({block:"nearest"});let a=await Yo("cards").catch(()=>{}),i=setTimeout(()=>r.abort("late"),_a),c=await a?.winnable(n??t,e,{...ka,house_rules:o,signal:r.
signal}).catch(()=>null);if(clearTimeout(i),r.signal.aborted&&r.signal.reason!=="late")return;if(!c)return void ne(w(a?"find.none":"find.no_coach"));let l=Z(`/deals/${t}/${e}/${c}${s}`);W(rs,l),location.
assign(l)}var Yt=`${Ae}clock`,Oa=1e3,Sa=1e4,hs=2e3,Vt=new Set,xe,Bn=0,cs=!1,Hn=!1,ds=()=>Date.now()-performance.now();async function Ma(){Bn=performance.now()+Sa;try{let t=await fetch("/clock",{cache:"no-store"}),
e=Date.parse((await t.json()).time),n=Math.max(e+1e3*(Number(t.headers.get("Age"))||0),Date.parse(t.headers.get("Date")??"")||0);if(Number.isNaN(n))throw new Error("no time");[xe,Bn,Hn]=[{time:n,steady:performance.
now(),drift:ds()},0,!1],Math.abs(Date.now()+Number(N(Yt)??NaN)-n)<hs||W(Yt,String(n-Date.now()))}catch{[xe,Hn]=[void 0,!0]}fs()}var Un=()=>xe?xe.time+performance.now()-xe.steady:Date.now()+(Number(N(Yt))||
0);function fs(){if(xe||Hn&&N(Yt)!==null)for(let t of Vt)t(Un())}function ls(){(!xe||Math.abs(ds()-xe.drift)>hs)&&Vt.size>0&&performance.now()>=Bn&&Ma(),fs()}function zt(t){return Vt.add(t),cs||setInterval(
ls,Oa),cs=!0,queueMicrotask(ls),()=>{Vt.delete(t)}}function us(t){return new Promise(e=>{let n=zt(o=>{!xe||o<Date.parse(t)||(n(),e())})})}var Le=t=>new Date(t).toISOString().slice(0,10);var ps=9,nt=t=>t.split("?")[0],kt=({series:t,date:e})=>`${nt(t)}/${e}${t.slice(nt(t).length)}`;function ms(t){let{width:e,height:n,...o}=Object.fromEntries(new URLSearchParams(t.split("?")[1])),s=Object.
entries(o).map(([r,a])=>{let i=["house","choice"].flatMap(c=>[`${c}.${r}.${a}`,`${c}.${r}.count`]).find(ts);return i?w(i,{count:a}):`${r} ${a}`});return Kt([(e||n)&&w("choice.field",{width:e??ps,height:n??
ps}),...s])}var[$a,gs,Wn]=["-","b","w"],Gn=({series:t,date:e})=>`${ye}days/${e.slice(0,7)}${t}`,qn=({date:t})=>Number(t.slice(8))-1;function _t(t){let e=N(Gn(t))?.[qn(t)];return e===Wn?"won":e===gs?"begun":void 0}
function ws(t,e){let n=e?Wn:gs,o=[...(N(Gn(t))??"").padEnd(31,$a)];[Wn,n].includes(o[qn(t)])||(o[qn(t)]=n,W(Gn(t),o.join("")))}function Zt({series:t,date:e}){let n=r=>_t({series:t,date:Le(Date.parse(e)-r*864e5)})==="won",o=n(0)?0:1,s=0;for(;n(o+s);)s++;return s}var Aa=200;function bs(){return qt().flatMap(({key:t,day:e,state:n,over:o,dismissed:s})=>n?.moves?.length===0?[]:typeof e?.series!="string"||typeof e.date!="string"||o||s||_t(e)!=="begun"?[]:[{...e,dismiss:()=>{
W(t,JSON.stringify({...vt(t),dismissed:!0})),Ee()}}])}var Qt=class{#e;#t;#n;#o;#s=0;won;constructor(e,n,o){this.#e=e,this.#n=n,this.#t=o,this.#o=JSON.stringify(this.state),Te(()=>this.#l());for(let s of[
"storage","pageshow"])addEventListener(s,()=>this.#s=0);this.#c(),Ee()}get#r(){return vt(xt+this.#e)??{state:N(`fairdeal/${this.#e}`)??void 0}}get state(){return this.#r.state}get hinted(){return this.#r.
hinted===!0}get win(){return vt(`${ye}win/${this.#e}`)}showWin(e){e!==this.won&&(this.won=e,Ee())}save(e,{won:n,over:o}={}){n&&!this.win&&W(`${ye}win/${this.#e}`,JSON.stringify({text:n,hinted:this.hinted}));
let s=!this.#l();return s&&(this.#o=JSON.stringify(e),this.#a({state:e,over:o||void 0,dismissed:void 0})),this.#c(),Ee(),s}noteHint(){this.hinted||(this.#a({hinted:!0}),Ee())}#l(){let{state:e}=this;return e===
void 0||JSON.stringify(e)===this.#o?!1:([this.#o,this.#s]=[JSON.stringify(e),0],this.#n(e),!0)}#a(e){let n=this.#r;if(n.serial!==this.#s){let o=qt().filter(({key:r})=>r!==xt+this.#e);this.#s=(Number(o[0]?.
serial)||0)+1;let s=o.filter(({key:r,over:a,state:i})=>a||i?.won||N(r.replace("/game/","/win/")));for(let{key:r}of s.slice(Aa))localStorage.removeItem(r)}W(xt+this.#e,JSON.stringify({...n,...e,day:this.#t??
n.day,serial:this.#s}))}#c(){let e=this.#t??this.#r.day;e&&(this.win||this.state!==void 0)&&ws(e,!!this.win)}};function He(){let{series:t,date:e}=document.getElementById("day")?.dataset??{};return t&&e?{series:t,date:e}:void 0}var De="",ys=t=>tt(t,{year:void 0});function Ea(t){zt(e=>{let n=Math.ceil((Date.parse(
t.dataset.endsAt??"")-e)/1e3),[o,s]=[Math.floor(n/3600),Math.floor(n/60)%60];n>0?t.textContent=w(o>0?"day.hours_left":"day.minutes_left",{hours:o,minutes:s,seconds:n%60}):t.querySelector("a")||t.replaceChildren(
w("day.over")," ",Ie(t.dataset.next??"/",w("day.see_new")),w("stop"))})}function Kn({series:t,date:e}){for(let o of document.querySelectorAll("#calendar td a")){let s=o.getAttribute("data-date")??"",r=s<=
De?_t({series:t,date:s}):void 0;o.className=r??"",o.ariaLabel=Kt([o.getAttribute("data-label"),r&&w(`mark.${r}`)]),o.ariaCurrent=s===e?"date":null}let n=Zt({series:t,date:De});document.getElementById(
"streak")?.replaceChildren(w(n>0?"day.streak":"day.no_streak",{count:n}))}async function Ta(t,e){let n=await fetch(t.href).then(s=>s.text(),()=>""),o=new DOMParser().parseFromString(n,"text/html").getElementById(
"month");if(!o)return location.assign(t.href);document.getElementById("month")?.replaceWith(o),Kn(e),(document.getElementById(t.id)??o.querySelector("a"))?.focus({preventScroll:!0})}function Ca(t){let e=bs().
find(({series:o,date:s})=>s<t.date&&nt(o)===nt(t.series));if(!e)return;let n=ms(e.series);ne(ee("span","",w(n?"day.unfinished_with":"day.unfinished",{date:ys(e.date),choices:n})," ",Ie(kt(e),w("day.go\
_on")),w("stop")),e.dismiss)}function xs(){for(let n of document.querySelectorAll("[data-ends-at]"))n instanceof HTMLElement&&Ea(n);let t=document.querySelector("[data-reload-at]")?.getAttribute("data\
-reload-at");t&&us(t).then(()=>location.reload());let e=He();e&&(De=M("day").dataset.today??"",Te(()=>Kn(e)),zt(n=>{Le(n)===De||Le(n)<De&&!we||(De=Le(n),Kn(e),De<e.date&&ne(w("day.not_come",{date:ys(e.
date)})))}),M("calendar").addEventListener("click",n=>{let{target:o,ctrlKey:s,metaKey:r,shiftKey:a}=n;!(o instanceof HTMLAnchorElement&&o.matches(".arrow"))||s||r||a||(n.preventDefault(),Ta(o,e))}),e.
date===De&&Ca(e))}function g(t,e,n){if(!t)throw new Error(e,{cause:n})}function G(t){return typeof t=="string"?JSON.stringify(t.slice(0,40)):Object(t)!==t?String(t):Array.isArray(t)?`a list of ${t.length}`:`a value of \
type ${Object.prototype.toString.call(t).slice(8,-1)}`}var vs=t=>`"${t}" (U+${Number(t.codePointAt(0)).toString(16).toUpperCase().padStart(4,"0")})`;function x(t,e,n,o,s){if(!t)throw new Error(`${e} m\
ust be ${n}, not ${G(o)}`,{cause:s})}function Ue(t,e){x(typeof e=="string",t,"a string",e)}function oe(t,e){x(Array.isArray(e),t,"a list of strings",e);let n=e.findIndex(o=>typeof o!="string");n>=0&&Ue(
`${t}[${n}]`,e[n])}function j(t,e,n,o){Number.isInteger(e)&&Number(e)>=n&&Number(e)<=o||x(!1,t,`a whole number from ${n} to ${o}`,e)}function E(t,e){x(Object.prototype.toString.call(e)==="[object Obje\
ct]",t,"an object",e)}function re(t,e,n){E(t,e);for(let o of Object.keys(e))g(n.includes(o),`${t} has no ${G(o)}: use ${n.join(", ")}`)}var We=t=>ArrayBuffer.isView(t)&&t.BYTES_PER_ELEMENT===1;function ks(t){
try{return JSON.parse(t)}catch(e){throw new Error("the saved game is not JSON, and may have been cut short: give what JSON.stringify(game) wrote",{cause:e})}}var ae="2026-06-15",Jn=864e5;function ve(t,e){let n=typeof e=="string"&&/^\d{4}-\d\d-\d\d$/.test(e)?Date.parse(e):NaN;return x(new Date(n).toJSON()?.slice(0,10)===(e??""),t,`a day in UTC, written as ${ae}`,
e),n/Jn}var Ot=t=>new Date(t*Jn).toJSON().slice(0,10),_s=()=>Ot(Math.floor(Date.now()/Jn));function Os(t){ve("date",t),x(t>=ae,"date",`${ae}, the first daily, or later`,t)}var Ne=class extends Error{},Yn=t=>ve("date",t)-ve("date",ae)+1;function Ia(t,e,n){let o=b("span",{"data-ends-at":`${Ot(ve("date",e)+1)}T00:00:00Z`,"data-next":t},w("day.ends"));M("time-left").replaceChildren(
...e===n?[o]:[w("day.over")," ",Ie(t,w("day.see_today")),w("stop")])}function La(t,e,n){let o=ve("date",`${e.slice(0,8)}01`),s=o-(o+3)%7,r=Array.from({length:42},(h,u)=>Ot(s+u)),a=h=>h.startsWith(e.slice(
0,8)),i=h=>h>=ae&&h<=n,c=r.map(h=>{let u=a(h)?String(Number(h.slice(8))):"";return b("td",{},u&&i(h)?b("a",{href:Z(kt({series:t,date:h})),"data-date":h,"data-label":tt(h)},u):u)});M("month").querySelector(
"tbody")?.replaceChildren(...[0,1,2,3,4,5].map(h=>b("tr",{},...c.slice(7*h,7*h+7))));let[l,d]=[Ot(o-1),r[r.findLastIndex(a)+1]],f=[[l,"before","\u2190"],[d,"after","\u2192"]].filter(([h])=>i(h));M("mo\
nth").querySelector(".months")?.replaceChildren(b("h2",{id:"month-name"},tt(e,{day:void 0})),...f.map(([h,u,m])=>b("a",{id:`month-${u}`,class:"arrow",href:Z(`${kt({series:t,date:h})}#calendar`),"aria-\
label":w(`month.${u}`)},m)))}function Ss(t,e,n){let[o,s,r]=[M("day"),M("win"),M("code").textContent],{series:a="",date:i=""}=o.dataset;Object.assign(o.dataset,{date:t,today:e}),o.replaceChildren(w("da\
y.heading",{number:Yn(t),date:tt(t)}));let c=(l="")=>l.replace(w("day.number",{number:Yn(i)}),w("day.number",{number:Yn(t)}));document.title=c(document.title),Object.assign(s.dataset,{title:c(s.dataset.
title),link:s.dataset.link?.replace(i,t)}),[M("code").textContent,M("link").textContent]=[n,s.dataset.link??""];for(let l of document.querySelectorAll("a"))l.href=l.href.replace(r,n).replace(i,t);for(let l of document.
querySelectorAll("a"))l.matches(".chips a, .menu a")&&(l.pathname=l.pathname.replace(/\/daily.*/,t===e?"/daily":`/daily/${t}`));Ia(a,t,e),La(a,t,e)}function Ms(t,e){document.title=t,document.querySelector("main")?.replaceChildren(ee("section","lead",ee("h1","",t),ee("p","",e),ee("p","",Ie("/",w("day.see_all")))))}function $s(){for(let t of document.querySelectorAll("button")){let e=document.getElementById(t.dataset.copies??"");if(!e)continue;let n=t.textContent;t.hidden=!1,t.addEventListener("click",async()=>{
try{await navigator.clipboard.writeText(e.textContent??""),t.textContent=w("copy.copied")}catch{getSelection()?.selectAllChildren(e),t.textContent=w("copy.selected")}setTimeout(()=>t.textContent=n,2e3)})}}async function Es(t){ss()&&await Ts();let e=He();document.documentElement.dataset.kept==="instead"&&await As(w("offline.no_connection"),w("offline.not_kept"));try{we&&e&&t&&await Da(t)}catch(n){await As(
w("offline.needs_network"),n instanceof Ne?n.message:w("offline.failed"))}document.documentElement.removeAttribute("data-kept"),$s(),xs(),document.querySelector("#win, .tiles")&&Ko([location.pathname+
location.search,Z(e?.series??"/"),Z("/")])}var Ts=()=>new Promise(()=>{});function As(t,e){return Ms(t,e),addEventListener("online",()=>location.reload()),document.documentElement.removeAttribute("dat\
a-kept"),Ts()}async function Da(t){let{date:e,today:n=""}=document.getElementById("day")?.dataset??{},o=Le(Math.max(Un(),Date.parse(n))),s=location.pathname.match(/\d{4}-\d\d-\d\d$/)?.[0]??o;if(s>o||s<
ae)throw new Ne(w("offline.no_such_day"));(s!==e||o!==n)&&Ss(s,o,s===e?document.getElementById("code")?.textContent??"":await t(s))}var T=t=>Array.from({length:t},(e,n)=>n),q=t=>t.reduce((e,n)=>e+n,0),Cs=t=>t.toString(16).padStart(8,"0"),ot=new TextEncoder,Is=4294967295,Ls=/[\p{White_Space}\u2010-\u2015\u2212-]+/gu;var Na=[1779033703,3144134277,1013904242,2773480762,1359893119,2600822924,528734635,1541459225],ja=[1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,
607225278,1426881987,1925078388,2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,3336571891,
3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,3345764771,3516065817,3600352804,4094571909,275423344,
430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,2361852424,2428436474,2756734187,3204031479,3329325298],ie=(t,e)=>t>>>e|t<<32-e;function Vn(t){
let e=new Uint8Array(Math.ceil((t.length+9)/64)*64),n=new DataView(e.buffer);e.set(t),e[t.length]=128,n.setBigUint64(e.length-8,BigInt(t.length*8));let o=Na,s=new Int32Array(64);for(let r=0;r<e.length;r+=
64){let[a,i,c,l,d,f,h,u]=o;for(let m=0;m<64;m++){if(m<16)s[m]=n.getInt32(r+4*m);else{let[S,A]=[s[m-15],s[m-2]];s[m]=s[m-16]+(ie(S,7)^ie(S,18)^S>>>3)+s[m-7]+(ie(A,17)^ie(A,19)^A>>>10)}let v=u+(ie(d,6)^
ie(d,11)^ie(d,25))+(d&f^~d&h)+ja[m]+s[m],k=(ie(a,2)^ie(a,13)^ie(a,22))+(a&i^a&c^i&c);[u,h,f,d,l,c,i,a]=[h,f,d,l+v|0,c,i,a,v+k|0]}o=[a,i,c,l,d,f,h,u].map((m,v)=>o[v]+m>>>0)}return o}function zn(t){let e=Array.isArray(t)&&t.every(n=>n===(n&255));return x(e||We(t),"bytes","a Uint8Array",t),Vn(t).map(Cs).join("")}var Ra="0123456789ABCDEFGHJKMNPQRSTVWXYZ";function Ds(t){return x(typeof t=="bigint"||Number.isSafeInteger(t),"seed","a bigint",t,"range"),g(t>=0n&&t<2n**63n,"a seed runs from 0 to 2^63 - 1","range"),
[...t.toString(32).padStart(13,"0")].map(e=>Ra[parseInt(e,32)]).join("")}var Pa=/^[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]+|[\s\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\p{So}\p{Sk}<>]{1,40}$/gu,Fa=/^(?:(?:deal|code|seed|board|game)\b[\s\p{P}=]*)+/iu;
function Ba(t){let e=t.split(/\s/).flatMap(o=>o.includes("/")?[]:o.split(/[^\p{L}\p{N}]/u)),n=new Set(e.filter(o=>/^[0-7](?!\d{12})[0-9A-TV-Z]{12}$/i.test(o)).map(o=>o.toUpperCase()));return n.size===
1?[...n][0]:void 0}function Ha(t){Ue("code",t);let e=t.replace(/[\p{Cf}\p{DI}]/gu,"").replace(Pa,"").replace(Fa,""),o=(e.match(/(?:[^/]\/|[?&]seed=)([0-7][0-9A-Za-z]{12})\b/)?.[1]??Ba(e)??e).replace(Ls,
""),s=o.match(/[^0-9A-TV-Za-tv-z]/u);s&&g(!1,`no code has the symbol ${vs(s[0])}: use the digits and the letters other than U`,"symbol");let r=/^\d+$/.test(o)?"a plain number is not a code":`that has ${o.
length} symbols`;g(o.length===13,`${r}: a code is 13 symbols of Base32, as in 0049875TJ66MY`,"length");let a=o.toUpperCase().replace(/[IL]/g,"1").replaceAll("O","0");return g(a<"8","that is out of ran\
ge: codes run from 0000000000000 to 7ZZZZZZZZZZZZ","range"),a}function Ns(t){let e=`fairdeal/1:${Ha(t)}:`,n=[],o=0;return()=>(n.length===0&&n.push(...Vn(ot.encode(e+o++))),Number(n.shift()))}function js(t,e){x(typeof t=="function","next","a function that gives w\
ords",t),j("n",e,1,2**32);for(let n=[];;){let o=t();if(j("each word from next",o,0,Is),o<2**32-2**32%e)return{value:o%e,word:o,rejected:n};n.push(o)}}var Ge=2654435769;function Xt(t){for(let[e,n]of[13,8,13,12,16,5,3,10,15].entries()){let[o,s,r]=[e%3,(e+1)%3,(e+2)%3];t[o]=t[o]-t[s]-t[r]^(o===1?t[r]<<n:t[r]>>>n)}return t[2]}function Rs(t,e){oe("atoms",
t),oe("binaries",e);let n=Xt(Uint32Array.of(9*Ge+t.length+e.length,9*Ge,0));for(let o of t){let s=ot.encode(o).reduce((r,a)=>{let i=(r<<4)+a;return(i^i>>>28<<4)&268435455},0);n=Xt(Uint32Array.of(3*Ge+
s,3*Ge,n))}for(let o of e.map(s=>ot.encode(s))){let s=Uint32Array.of(Ge,Ge,13*Ge+n),r=o.length-o.length%12;for(let[a,i]of o.entries()){let c=a>=r+8?a%12+1:a%12;s[c>>2]+=i*256**(c%4),a%12===11&&Xt(s)}s[2]+=
o.length,n=Xt(s)}return n}var Ua=JSON.parse('[{"face_down":"covered","foundation_returns":true,"game":"klondike","max_passes":"unlimited","move":"run","piles":[1,2,3,4,5,6,7],"score":{"floor":0,"from_foundation":-15,"recycle":\
-100,"to_foundation":10,"turn_up":5,"waste_to_pile":5},"space":"king","stock":24,"title":"Klondike","variants":{"double":{"decks":2,"piles":[1,2,3,4,5,6,7,8,9],"stock":59,"title":"Double Klondike"},"t\
urn-1":{"title":"Klondike, turn 1"},"turn-3":{"draw":3,"score":{"free_recycles":2,"recycle":-20},"title":"Klondike, turn 3"}},"vegas":true},{"free_cells":4,"game":"freecell","piles":[7,7,7,7,6,6,6,6],\
"title":"FreeCell"},{"build":"any-suit","deal_over_spaces":false,"decks":2,"draw":"piles","face_down":"covered","game":"spider","goal":"runs","move":"suit-run","piles":[6,6,6,6,5,5,5,5,5,5],"score":{"\
move":-1,"run":100,"start":500},"stock":50,"title":"Spider","variants":{"1-suit":{"suits":1,"title":"Spider, one suit"},"2-suit":{"suits":2,"title":"Spider, two suits"},"4-suit":{"title":"Spider, four\
 suits"}}},{"face_down":[0,1,2,3,4,5,6],"foundation_returns":true,"game":"yukon","move":"any","piles":[[1,2,3,4,5,6,7],[0,4,4,4,4,4,4]],"space":"king","title":"Yukon"},{"game":"pyramid","goal":"pairs"\
,"max_passes":3,"score":{"cleared":5,"recycle":-10,"win":100},"slots":["      #","     # #","    # # #","   # # # #","  # # # # #"," # # # # # #","# # # # # # #"],"stock":24,"title":"Pyramid"},{"face_\
down":"covered","game":"tripeaks","goal":"waste","score":{"draw":-5,"peak":15,"streak":1},"slots":["   #     #     #","  # #   # #   # #"," # # # # # # # # #","# # # # # # # # # #"],"stock":23,"title"\
:"TriPeaks","waste_start":"dealt","wrap":true}]'),Zn=Ua;var en=["other-colour","same-colour","same-suit","any-suit","none"],Xn=["card","run","suit-run","any"],St=["any","king","none"],Hs=`family summary daily page sitemap
  title pile_rows goal decks suits piles slots face_down kings_to_bottom free_cells cells_filled reserve reserve_stacked reserve_fills_spaces
  foundation_start waste_start stock draw max_passes deal_over_spaces build up_or_down wrap move space foundation_returns score vegas`.split(/\s+/),Wa="start floor move draw recycle free_recycles wast\
e_to_pile to_foundation from_foundation turn_up run cleared streak peak win stock_left".split(" "),K=(t,e)=>(n,o)=>(j(n,o,t,e),o),J=(t,e)=>(x(typeof e=="boolean",t,"true or false",e),e),ce=t=>(e,n)=>{
let o=String(n).trim().toLowerCase().replace(/[_ ]/g,"-").replace("color","colour");return x(typeof n=="string"&&t.includes(o),e,`one of ${t.join(", ")}`,n),o},Qn=(t,e)=>(n,o)=>(typeof o=="string"?ce(
[t]):e)(n,o),Ps=(t,e)=>(x(typeof e=="string"&&/^\P{Cc}{0,80}$/u.test(e),t,"one line of at most 80 characters",e),e),Fs=(t,e)=>(x(typeof e=="string"&&/^[a-z\d][a-z\d-]{0,39}$/.test(e),t,"up to 40 small\
 letters, digits and hyphens",e),e);function Us(t,e){return x(Array.isArray(e)&&e.length>=1&&e.length<=20,t,"a list of 1 to 20 numbers, one for each pile",e),e.map((n,o)=>K(0,52)(`${t}[${o}]`,n))}function Ga(t,e){
let n=(Array.isArray(e?.[0])?e:[e]).map(s=>Us(t,s));x(n.every(({length:s})=>s===n[0].length),t,"lists of one length",e);let o=n.flatMap(s=>T(Math.max(...s)).flatMap(r=>T(s.length).filter(a=>r<s[a])));
return g(new Set(o).size===n[0].length,`${t} has a pile with no card: deal at least one to each`),o}function qa(t,e){let n=s=>typeof s=="string"&&/^(?=.*#)(?!.*##)[# .]{1,48}[ .]*$/.test(s);x(Array.isArray(
e)&&e.length>0&&e.every(n),t,"a list of rows of at most 48 characters, with # for each card and a space between two",e);let o=e.flatMap((s,r)=>[...s].flatMap((a,i)=>a==="#"?{row:r,column:i}:[]));return g(
o.length<=64,`${t} has ${o.length} cards: draw at most 64`),o.map(s=>({...s,covers:T(o.length).filter(r=>o[r].row===s.row+1&&Math.abs(o[r].column-s.column)<=1)}))}function Ws(t){re("file",t,["game","v\
ariants",...Hs]),g(JSON.stringify(t).length<=65536,"the game file has more than 64 KiB"),Fs("file.game",t.game);let e=t.variants??{default:{}};E("file.variants",e);let n=Object.keys(e);return x(n.length>=
1&&n.length<=32,"file.variants","an object of 1 to 32 variants",e),Object.fromEntries(n.map(o=>[Fs("a name in file.variants",o),Ka(t,o,e[o])]))}function Ka(t,e,n){let o=`file.variants.${e}`;re(o,n,Hs);
function s(D,F,Xe,et=!0,C=""){let[ge,Go]=(n[D]??null)===null?[`file.${D}`,t[D]??null]:[`${o}.${D}`,n[D]];return Go===null?Xe:(g(et,`${ge} needs ${C}: leave it out`),F(ge,Go))}let r=s("goal",ce(["found\
ations","runs","waste","pairs"]),"foundations"),a=(...D)=>[D.includes(r),`the goal ${D.join(" or ")}`],[i,c,l]=[a("foundations","runs"),a("foundations","runs","waste"),a("foundations")],[d]=i,f=s("sto\
ck",K(0,104),0),h=s("draw",Qn("piles",K(1,13)),Math.min(f,1),f&&d,`a stock, and ${i[1]}`),u=r==="waste"||f>0&&h!=="piles",m=u&&r!=="waste",v=s("max_passes",Qn("unlimited",K(1,99)),Math.min(f,1),m,"a w\
aste that can be turned back"),k=s("free_cells",K(0,8),0,...c),S=s("reserve",K(0,52),0),A=s("reserve_stacked",J,!1,S,"a reserve"),B=s("slots",qa,[],...a("waste","pairs")),V=[B.length===0,"a game with \
no slots"],P=s("piles",Ga,[],...V);g(P.length+B.length>0,"file.piles is missing: list the cards of each pile");let _=T(new Set(P).size).map(D=>P.filter(F=>F===D).length),U=s("face_down",Qn("covered",Us),
_.map(()=>0)),z=U==="covered"?_.map(D=>D-1):U;x(z.length===_.length&&z.every((D,F)=>D<_[F]),"file.face_down","covered, or a number for each pile that leaves a card face up",U);let Fe=Ps("file.title",t.
title??"")||t.game,Qe={game:t.game,variant:e,goal:r,builds:d,stock:f,draw:h,has_waste:u,recycles:m,free_cells:k,reserve:S,reserve_stacked:A,slots:B,order:P,piles:_,face_down:z,title:Ps(`${o}.title`,n.
title??"")||(e==="default"?Fe:`${Fe}, ${e}`),decks:s("decks",K(1,2),1),suits:s("suits",(D,F)=>(x([1,2,4].includes(F),D,"1, 2 or 4",F),F),4,...a("runs")),build:s("build",ce(en),d?en[0]:"none",...i),move:s(
"move",ce(Xn),"card",...i),space:s("space",ce(St),d?"any":"none",...i),up_or_down:s("up_or_down",J,!1,...i),wrap:s("wrap",J,!1,...c),foundation_returns:s("foundation_returns",J,!1,...l),max_passes:v===
"unlimited"?1/0:v,deal_over_spaces:s("deal_over_spaces",J,h==="piles",h==="piles","the draw piles"),reserve_fills_spaces:s("reserve_fills_spaces",J,!1,A&&d,`a stacked reserve, and ${i[1]}`),cells_filled:s(
"cells_filled",K(0,k),0,k,"free_cells"),slots_face_down:U==="covered",kings_to_bottom:s("kings_to_bottom",J,!1,...V),pile_rows:s("pile_rows",K(1,3),1,...V),foundation_start:s("foundation_start",ce(["e\
mpty","aces","dealt"]),"empty",...l),waste_start:s("waste_start",Ja,r==="waste"?"dealt":"",...a("waste")),vegas:s("vegas",J,!1,l[0]&&u,"foundations and a waste"),score:s("score",()=>({...Bs("file.scor\
e",t.score),...Bs(`${o}.score`,n.score)}),null)};return Ya(Qe,t.variants?o:"file"),Qe}function Ja(t,e){return x(typeof e=="string"&&/^(dealt|(10|[A2-9TJQK])[CDHS])$/i.test(e),t,"dealt, or a card such \
as AS",e),e.length>3?"dealt":e.toUpperCase().replace("10","T")}function Bs(t,e){return re(t,e??{},Wa),Object.fromEntries(Object.entries(e??{}).flatMap(([n,o])=>o===null?[]:[[n,K(-1e4,1e4)(`${t}.${n}`,
o)]]))}function Ya({order:t,slots:e,cells_filled:n,reserve:o,foundation_start:s,waste_start:r,stock:a,decks:i},c){let l={empty:0,aces:4*i,dealt:1}[s],d=Object.entries({piles:t.length,slots:e.length,cells_filled:n,
reserve:o,foundation_start:l,waste_start:r?1:0,stock:a}),f=q(d.map(([,u])=>u)),h=d.filter(([,u])=>u>0).map(u=>u.join(" "));g(f===52*i,`the cards of ${c} add up to ${f} (${h.join(", ")}), but the deck \
has ${52*i}`)}var Gs=new WeakMap;function le(t,e){let n=typeof t=="object"&&t!==null,o=n?t:Zn.find(r=>r.game===t);g(o,`there is no game ${G(t)}: give a game file, or one of ${Zn.map(r=>r.game).join(", ")}`);let s=Gs.
get(o)??Ws(o);return n||Gs.set(o,s),g(Object.hasOwn(s,e),`${o.game} has no variant ${G(e)}: use one of ${Object.keys(s).join(", ")}`),s[e]}var qs=new WeakMap;function y(t){let e=qs.get(t.house_rules);
if(!e){let n=le(t.rules??t.game,t.variant);qs.set(t.house_rules,e={...n,...t.house_rules,base_rank:t.base_rank,standard:n})}return e}var he=8;function Ks(t,e,n,o){le(o?.rules??t,e),E("library",o);let{count:s,schedule:r}=o;g(String(r)!=="planned","the library is sealed with a plan, so its dailies come from the service: fetch /v1/dai\
ly"),g(r==="phash2"||r==="sequential",`the library's schedule ${String(r)} is unknown: get a newer fairdeal.js`),j("library.count",s,1,2**32);let a=r==="phash2"?o.cutover??ae:o.cutover,i=ve("date",n)-
ve("library.cutover",a);return Os(n),x(i>=0,"date",`${a}, the library's cutover, or later`,n),(r==="phash2"?Rs([t,e],[n,"cards4.net.daily"]):i)%s}function Js(t,e){return x(We(t),"file","a Uint8Array",
t),g(t.length>0&&t.length%he===0,`the file has ${t.length} bytes, but a library has 8 for each deal: fetch it again`),j("index",e,0,t.length/he-1),Ds(new DataView(t.buffer,t.byteOffset,t.length).getBigUint64(
he*e,!0))}function eo(t){E("library",t);let{file:e,count:n}=t;j("library.count",n,1,2**32),x(We(e)&&e.length===he*n,"library.file",`a Uint8Array of ${he*n} bytes`,e)}function to(t,e=_s()){return eo(t),
Js(t.file,Ks(t.game,t.variant,e,t))}var ke="A23456789TJQK",Y="CDHS",Va=Uint8Array.from({length:128},(t,e)=>ke.indexOf(String.fromCharCode(e))+1),$=t=>Va[t.charCodeAt(0)],qe=t=>t==="D"||t==="H",de=(t,e,n="A")=>[...(ke+ke).slice($(n)-1).slice(
0,e)].map(o=>o+t),se=(t,e)=>($(t)+13-$(e))%13+1,no=(t,e,n)=>$(e)+1===$(n)||t.wrap&&e[0]==="K"&&n[0]==="A",Mt=(t,e,n)=>no(t,e,n)||no(t,n,e),oo=(t,e,n)=>(t.up_or_down?Mt:no)(t,e,n),za=({foundation_start:t,
base_rank:e="A"},n,o)=>t==="dealt"&&Math.abs(se(n,e)-se(o,e))===12,st=(t,e,n)=>oo(t,e,n)&&so(t,e,n)&&!za(t,e,n);function so({build:t},e,n){return t==="none"?!1:t==="any-suit"||(t==="same-suit"?e[1]===
n[1]:qe(e[1])===qe(n[1])==(t==="same-colour"))}var je=(t,e,n)=>t.move==="any"||st(t,e,n)&&(t.move!=="suit-run"||e[1]===n[1]),fe=(t,e,n)=>n?st(t,e,n):t.space==="any"||t.space==="king"&&e[0]==="K",rt=(t,e,n)=>e.
findIndex((o,s)=>s>0&&!n(t,o,e[s-1]));function _e({foundations:t,base_rank:e},n){let o=se(n,e)-1;return t.findIndex(s=>s.length===o&&(o===0||s[0][1]===n[1]))}var tn=({decks:t,suits:e})=>T(4*t).flatMap(n=>de(Y[4-e+n%e],13));function Ys(t,e,n){let o=tn(le(t,e)),s=Ns(n),r=T(o.length).slice(1).reverse().map(a=>{let{value:i,word:c,rejected:l}=js(s,a+1);return[o[a],
o[i]]=[o[i],o[a]],{index:a,rejected:l,word:c,swap_with:i}});return{deck:o,swaps:r}}function Za(t,e){let n=m=>e.splice(e.indexOf(m),1)[0],o=t.foundation_start==="aces"?tn(t).filter(m=>m[0]==="A").map(n):
[],s=t.waste_start.length===2?[n(t.waste_start)]:[],[r,a,i,c,l,d]=[t.order.length,t.slots.length,t.cells_filled,t.reserve,+(t.foundation_start==="dealt"),+(t.waste_start==="dealt")].map(m=>e.splice(0,
m)),f=t.face_down.map((m,v)=>{let k=r.filter((S,A)=>t.order[A]===v);return{cards:t.kings_to_bottom?k.sort((S,A)=>+(A[0]==="K")-+(S[0]==="K")):k,face_down:m}}),[h,u]=[[...o,...l],[...s,...d]];return{...a.
length>0?{slots:a}:{tableau:f},...i.length>0&&{cells:T(t.free_cells).map(m=>i[m]??null)},...c.length>0&&{reserve:c},...h.length>0&&{foundations:h},...(u.length>0||a.length>0&&t.has_waste)&&{waste:u},stock:e}}
var $t=(t,e,n)=>Za(le(t,e),Ys(t,e,n).deck);function ro(t){g(Number.isInteger(t)&&t>=1&&t<2**33,"a Microsoft deal's number runs from 1 to 8589934591");let e=[...ke].flatMap(s=>[..."CDHS"].map(r=>s+r)),
n=t>>>0,o=T(52).map(s=>{n=Math.imul(n,214013)+2531011>>>0;let r=n>>>16,a=(t<2**31?r&32767:t<2**32?r|32768:r+1)%(52-s),i=e[a];return e[a]=e[51-s],i});return{tableau:T(8).map(s=>({cards:o.filter((r,a)=>a%
8===s),face_down:0})),stock:[]}}function ue(t){Ue("move",t);let e=t.toLowerCase();if(e==="draw")return e;let n=e.match(/^([tcpr][1-9]\d?|[ws]|f[cdhs])-([tcpr][1-9]\d?|[wsf])(?:x([1-9]\d?))?$/);return g(n,`"${t.slice(0,20)}" is not a\
 move: write draw, or FROM-TO as in t3-t5x4, t1-c2, w-f or r1-t2; with slots, p23-p28 or p19-w`),{from:n[1],to:n[2],count:Number(n[3]??1)}}var At=(t,e,n=1)=>n>1?`${t}-${e}x${n}`:`${t}-${e}`,at=t=>t===
"draw"?t:At(t.from,t.to,t.count),I=t=>Number(t.slice(1))-1;var it=t=>({tableau:t.tableau.map(({cards:e,face_down:n})=>({cards:[...e],face_down:n})),slots:[...t.slots],waste:[...t.waste],stock:[...t.stock],cells:[...t.cells],reserve:[...t.reserve],foundations:t.
foundations.map(e=>[...e]),base_rank:t.base_rank,runs:[...t.runs],lastHome:t.lastHome,passes:t.passes}),ct=t=>Object.assign(it(t),{game:t.game,variant:t.variant,house_rules:t.house_rules,rules:t.rules});
function Ke(t,e){if(e==="w")return t.waste.at(-1);if(e==="s")return t.stock[0];let n=I(e);return e[0]==="t"?t.tableau[n]?.cards.at(-1):e[0]==="r"?y(t).reserve_stacked?n===0?t.reserve.at(-1):null:t.reserve[n]:
(e[0]==="c"?t.cells:t.slots)[n]}var Oe=(t,e)=>y(t).slots[e].covers.find(n=>t.slots[n]),Re=t=>q(t.foundations.map(e=>e.length)),Je=t=>q(t.tableau.map(e=>e.cards.length))+[...t.slots,...t.cells,...t.reserve].
filter(Boolean).length,lt=t=>q(t.tableau.map(e=>e.face_down)),Q=t=>t.tableau.every(e=>e.cards.length===0)&&Je(t)===0&&(!y(t).builds||t.stock.length+t.waste.length===0),Et=({cards:t,face_down:e},n=t.length)=>n-
e>=13&&t.slice(n-13,n).every((o,s)=>o==="KQJT98765432A"[s]+t[n-1][1]);function nn(t){let{slots_face_down:e,reserve_stacked:n,goal:o}=y(t),s=t.tableau.map(({cards:r,face_down:a})=>[r,0,a]);return e&&t.
slots.forEach((r,a)=>Oe(t,a)===void 0||s.push([t.slots,a,a+1])),n&&s.push([t.reserve,0,t.reserve.length-1]),t.passes===1&&s.push([t.stock,o==="pairs"?1:0,t.stock.length]),s.filter(([,r,a])=>r<a)}function Vs(t,e){let n=y(t);if(n.goal!=="foundations"||n.reserve_stacked||n.free_cells>0||lt(t)===0||t.passes===1&&t.stock.length>0)return!1;let o=new Set(t.tableau.map(({cards:c})=>c.at(-1))),s=new Set(
t.foundations.flat()),r=new Set([...t.tableau.map(({cards:c})=>c.at(-1)),...t.reserve,...e].filter(c=>typeof c=="string")),a=c=>[...o].some(l=>fe(n,c,l));function i(c){let l=se(c,t.base_rank);return l===
1||[...s].some(d=>d[1]===c[1]&&se(d,t.base_rank)===l-1)}for(let c=0;c<(c=o.size+s.size+r.size);){for(let l of r)a(l)&&o.add(l),i(l)&&s.add(l);if(e.some(l=>a(l)||i(l)))for(let l of[...t.waste,...t.stock])
r.add(l);for(let l of n.foundation_returns?t.foundations:[])for(let d=l.length-1;d>=0&&a(l[d]);d--)o.add(l[d]);for(let{cards:l,face_down:d}of t.tableau)for(let f=l.length-1,h=!0,u=!0;f>=d;f--){let m=l[f];
if(h)for(let v of[o,r])v.add(m);if(h=h&&i(m)||u&&a(m),h&&f===d&&f>0)return!1;h&&f===0&&o.add(void 0),u=h||u&&f>0&&je(n,m,l[f-1])}}return!0}var O=(t,e={})=>({code:`illegal.${t}`,args:e});function Tt(t,e){if(Q(t))return O("won");if(e==="draw")return Ct(t);let{from:n,to:o,count:s}=e;return s>1&&n[0]+o[0]!=="tt"?O("group_not_between_piles"):
n===o?O("same_place"):Qa(t,n[0],o[0])?n[0]==="f"?ti(t,n,o):Zs(t,n,s)??io(t,on(t,n,s),o,s):O("no_such_move",{game:y(t).title,from:n[0],to:o[0]})}function Qa(t,e,n){let{goal:o,piles:s,slots:r,standard:a,
reserve:i,has_waste:c,stock:l}=y(t),d={t:s.length,p:r.length,c:a.free_cells,r:i,w:c,s:o==="pairs"&&l,f:o==="foundations"},f=o==="pairs"?"tprws":o==="waste"?e==="w"?"":"wc":e==="f"?"t":"tcf";return!!(d[e]&&
(f.includes(n)&&d[n]||o==="pairs"&&n==="f"))}function Ct(t){let e=y(t);if(e.stock===0)return O("no_stock");if(t.stock.length>0){let n=e.draw==="piles"&&!e.deal_over_spaces?t.tableau.findIndex(o=>o.cards.
length===0):-1;return n<0?void 0:O("deal_over_space",{pile:n+1})}return e.recycles?t.waste.length===0?O("empty_stock_and_waste"):t.passes<e.max_passes?void 0:O("last_pass",{count:e.max_passes}):e.has_waste?
O("only_one_pass",{game:e.title}):O("empty_stock")}function zs(t,e){let n={t:["pile",t.tableau],c:["cell",t.cells],p:["slot",t.slots]},[o,s]=n[e[0]]??[];return o&&s&&I(e)>=s.length?O(`no_such_${o}`,{[o]:I(
e)+1,count:s.length}):void 0}var Xa={t:["empty_pile","pile"],c:["empty_cell","cell"],p:["empty_slot","slot"],r:["empty_reserve","place"],w:["empty_waste"],s:["empty_stock"]};function Zs(t,e,n){let[o,s]=[
y(t),I(e)];if(!Ke(t,e)){let[d,f]=Xa[e[0]];return zs(t,e)??O(d,f?{[f]:s+1}:{})}let r=e[0]==="p"?Oe(t,s):void 0;if(r!==void 0)return O("covered_slot",{slot:s+1,cover:r+1});if(n===1)return;let{cards:a,face_down:i}=t.
tableau[s];if(a.length-i<n)return O("too_few_face_up",{count:n,pile:s+1,face_up:a.length-i});let c=a.slice(-n),l=rt(o,c,je);if(!(l<0))return o.move==="suit-run"?O("not_a_suit_run",{count:n,pile:s+1}):
O("not_a_run",{lower:c[l-1],upper:c[l],build:o.build})}var on=(t,e,n)=>n>1?t.tableau[I(e)].cards.at(-n):Ke(t,e);function io(t,e,n,o){let s=y(t);if(s.goal==="pairs")return ei(t,e,n);if(n==="f")return _e(
t,e)<0?O("foundation_not_ready",{card:e,needs:ke.at($(e)-2)+e[1]}):void 0;let r=Ke(t,n)??void 0;if(n==="w")return Mt(s,e,String(r))?void 0:O("not_one_apart",{card:e,onto:String(r)});let a=zs(t,n);if(a||
n[0]==="c")return a??(r?O("full_cell",{cell:I(n)+1,card:r}):void 0);if(fe(s,e,r)){let i=co(t,I(n));return o>i?O("too_little_room",{count:o,most:i}):void 0}return r?s.build==="none"?O("no_building",{card:e,
onto:r}):oo(s,e,r)?O(so(s,e,r)?"spans_base":`not_${s.build.replace("-","_")}`,{card:e,onto:r}):O(s.up_or_down?"not_one_apart":"not_one_lower",{card:e,onto:r}):O(s.space==="king"?"space_needs_king":"sp\
ace_stays_empty",{card:e})}function ei(t,e,n){if(n==="f")return e[0]==="K"?void 0:O("needs_partner",{card:e});let o=Ke(t,n)??"",s=$(e)+$(o);return Zs(t,n,1)??(s===13?void 0:O("wrong_sum",{card:e,partner:o,
sum:s}))}var Qs=(t,e)=>t.foundations.filter(n=>n[0]?.[1]===e[1].toUpperCase()).sort((n,o)=>n.length-o.length),sn=(t,e,n)=>Qs(t,e).find(o=>!io(t,o[o.length-1],n,1));function ti(t,e,n){let o=y(t);if(!o.
foundation_returns)return o.standard.foundation_returns?O("no_returns_by_house_rule"):O("no_returns",{game:o.title});let s=Qs(t,e).at(-1)?.at(-1);return s?sn(t,e,n)?void 0:io(t,s,n,1):O("empty_foundat\
ion",{suit:e[1].toUpperCase()})}function co(t,e){let{move:n,space:o}=y(t);if(n!=="card")return 1/0;let s=o==="any"?t.tableau.filter((r,a)=>a!==e&&r.cards.length===0).length:0;return(1+t.cells.filter(r=>!r).
length)*2**s}function Ye(t,e){let n=y(t);if(e==="draw")ni(t);else{let{from:o,to:s,count:r}=e,a=o[0]==="f"?(sn(t,o,s)??[]).splice(-1):ao(t,o,r);n.goal==="pairs"?s==="f"||ao(t,s,1):s==="f"?t.foundations[_e(
t,a[0])].push(t.lastHome=a[0]):s[0]==="c"?t.cells[I(s)]=a[0]:(s==="w"?t.waste:t.tableau[I(s)].cards).push(...a)}for(let o of t.tableau){for(;n.goal==="runs"&&Et(o);)t.runs.push(Xs(o,13)[0]);n.reserve_fills_spaces&&
o.cards.length===0&&t.reserve.length>0&&o.cards.push(...ao(t,"r1",1))}}function ni(t){let{draw:e}=y(t);if(t.stock.length===0)[t.stock,t.waste,t.passes]=[t.waste,[],t.passes+1];else if(e==="piles")for(let n of t.
tableau)n.cards.push(...t.stock.splice(0,1));else t.waste.push(...t.stock.splice(0,e))}function Xs(t,e){let n=t.cards.splice(-e);return t.face_down>0&&t.face_down===t.cards.length&&t.face_down--,n}function ao(t,e,n){
if(e[0]==="t")return Xs(t.tableau[I(e)],n);let o=on(t,e,1);return e==="w"?t.waste.pop():e==="s"?t.stock.shift():e[0]==="r"&&y(t).reserve_stacked?t.reserve.pop():(e[0]==="r"?t.reserve:e[0]==="c"?t.cells:
t.slots)[I(e)]=null,[o]}function rn(t){if(Q(t))return[];let e=y(t).goal==="pairs"?si(t):oi(t);return Ct(t)||e.push("draw"),e}function an(t){let{goal:e,reserve_stacked:n}=y(t),o=[],s=(r,a)=>a&&o.push({from:r,card:a});return t.
tableau.forEach(({cards:r},a)=>s(`t${a+1}`,r.at(-1))),t.slots.forEach((r,a)=>r&&Oe(t,a)===void 0&&s(`p${a+1}`,r)),t.cells.forEach((r,a)=>s(`c${a+1}`,r)),(n?t.reserve.slice(-1):t.reserve).forEach((r,a)=>s(
`r${a+1}`,r)),e==="pairs"&&s("s",t.stock[0]),e!=="waste"&&s("w",t.waste.at(-1)),o}function lo(t,e,n,o,s,r){let a=y(e);for(let i=0;i<e.tableau.length;i++){let{cards:c}=e.tableau[i];i!==r&&fe(a,o,c[c.length-
1])&&s<=co(e,i)&&t.push({from:n,to:`t${i+1}`,count:s})}}function er(t,e,n,o){let s=y(e);return s.goal==="foundations"&&_e(e,o)>=0&&t.push({from:n,to:"f",count:1}),s.goal==="waste"&&Mt(s,o,e.waste[e.waste.
length-1])&&t.push({from:n,to:"w",count:1}),n[0]!=="t"&&lo(t,e,n,o,1),e.cells.forEach((r,a)=>r||t.push({from:n,to:`c${a+1}`,count:1})),t}var tr=t=>t.waste.length>0?er([],t,"w",t.waste[t.waste.length-1]):
[];function oi(t){let e=y(t),n=[];for(let{from:s,card:r}of an(t))er(n,t,s,r);t.tableau.forEach(({cards:s,face_down:r},a)=>{for(let i=s.length-1;i>=r&&(lo(n,t,`t${a+1}`,s[i],s.length-i,a),!(i===0||!je(
e,s[i],s[i-1])));i--);});let o=[];for(let s of e.foundation_returns?t.foundations.map(r=>r.at(-1)):[])s&&lo(o,t,`f${s[1].toLowerCase()}`,s,1);return n.concat(e.decks>1?[...new Map(o.map(s=>[at(s),s])).
values()]:o)}function si(t){return an(t).flatMap(({from:e,card:n},o,s)=>(n[0]==="K"?["f"]:s.slice(o+1).filter(a=>$(n)+$(a.card)===13).map(a=>a.from)).map(a=>({from:e,to:a,count:1})))}var nr=t=>q(nn(t).map(([,e,n])=>n-e));function or(t){let{draw:e,max_passes:n}=y(t),o=t.waste.join("")+(e===1&&n===1/0?"":"|")+t.stock.join("");return`${t.tableau.map(({cards:s,face_down:r})=>r+s.join(
"")).sort()}|${[...t.cells].sort()}|${t.slots}|${t.reserve}|${o}`}function sr(t,e){let n=ct(t);return Ye(n,e),n}function*ri(t){let{builds:e,has_waste:n}=y(t),o=e&&n&&(t.passes>1||t.stock.length===0);for(let s of rn(
t))(s!=="draw"||!o)&&(yield sr(t,s));if(o)for(let s of rr(t))for(let r of tr(s))yield sr(s,r)}function*rr(t){let e=ct(t);for(let n=new Set([t.waste.length]);y(t).has_waste&&!Ct(e);n.add(e.waste.length)){
if(Ye(e,"draw"),n.has(e.waste.length))return;yield e}}function*ar(t){if(Q(t))return!1;if(Vs(t,[t.waste.slice(-1),...Array.from(rr(t),({waste:r})=>r.slice(-1))].flat()))return!0;let[e,n]=[nr(t),y(t).max_passes<
1/0],o=new Map([[or(t),t.passes]]),s=[[t]];for(let r;r=s.findLast(a=>a?.length>0)?.pop();yield)for(let a of ri(r)){if(Q(a)||nr(a)<e)return!1;let[i,c]=[or(a),n?a.passes:0];(o.get(i)??1/0)<=c||(o.set(i,
c),(s[Re(a)]??=[]).push(a))}return!0}function ho(t,e){let n=(f,h={})=>({code:`move.${f}`,args:h}),{draw:o,goal:s}=y(t);if(e==="draw")return n(o==="piles"?"deal":t.stock.length>0?"draw":"recycle");let{from:r,to:a,count:i}=e,c=r[0]==="f"?String(
sn(t,r,a)?.at(-1)):on(t,r,i);if(a==="f")return n(s==="pairs"?"alone":"to_foundation",{card:c});let l=Ke(t,a);if(s==="pairs")return n("pair",{card:c,partner:String(l)});if(a[0]==="c")return n("to_cell",
{card:c});let d=r[0]==="f"?"return_":i>1?"group_":"";return n(d+(l?"onto":"to_space"),{card:c,...l&&{onto:l},...i>1&&{count:i-1}})}function ir(t){let{goal:e,builds:n,draw:o,max_passes:s}=t,[r,a]=[t.build!==
"none",t.stock>0&&o!=="piles"];return[e==="runs"?[!0,"goal.runs",4*t.decks]:[!0,`goal.${e}${t.foundation_start==="dealt"?"_from_base":""}`],[n,`build.${t.build}`],[r&&t.up_or_down,"up_or_down"],[e==="\
waste"||r&&t.wrap,t.wrap?"wrap":"no_wrap"],[r,`move.${t.move}`],[n,`space.${t.space}`],[t.free_cells,"cells",t.free_cells],[t.reserve,t.reserve_stacked?"reserve.stacked":"reserve.open"],[t.reserve_fills_spaces,
"reserve.fills_spaces"],[o==="piles",t.deal_over_spaces?"deal":"deal.not_over_spaces"],[a,"draw",Number(o)],[a&&e!=="waste",n?"waste_in_play":"stock_in_play"],s===1/0?[a,"passes.unlimited"]:[a,"passes",
s],[e==="foundations",t.foundation_returns?"returns":"no_returns"]].filter(([c])=>c).map(([,c,l])=>({code:`rule.${c}`,args:{...l!==void 0&&{count:l}}}))}var ai={card:"the {rank:rank} of {suit:suit}","rank.A":"ace","rank.2":"2","rank.3":"3","rank.4":"4","rank.5":"5","rank.6":"6","rank.7":"7","rank.8":"8","rank.9":"9","rank.T":"10","rank.J":"jack","rank\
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
ll":"{card:card} to a free cell","move.pair":"{card:card} with {partner:card}","move.alone":"{card:card} by itself"},cr=ai;var ii={"rule.goal.foundations":"To win, send every card to the foundations, by suit from the ace up to the king.","rule.goal.foundations_from_base":"To win, send every card to the foundations, by sui\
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
d onto each pile, but not while one is empty.","rule.returns":"A card may come back from a foundation.","rule.no_returns":"No card comes back from a foundation."},lr=ii;function Ve(t,e={},n="en"){return Ue("message.code",t?.code),E("message.args",t.args),E("catalogue",e),Me(t,[e,cr,lr],Object.hasOwn(e,t.code)?n:"en")}function hr(t){let[e,n]=["building on the piles",()=>!1];return{max_passes:["stock",t.stock,K(1,99),o=>o>t.max_passes],foundation_returns:["foundations",t.goal==="foundations",J,Boolean],free_cells:["\
cells",t.free_cells,K(t.cells_filled,8),o=>o>t.free_cells],space:[e,t.builds,ce(St),o=>St.indexOf(o)<St.indexOf(t.space)],draw:["waste to build from",t.builds&&t.has_waste,K(1,13),n],deal_over_spaces:[
"stock that deals onto the piles",t.draw==="piles",J,Boolean],wrap:["play by neighbouring ranks",t.goal!=="pairs",J,Boolean],build:[e,t.builds,ce(en),o=>o==="any-suit"||t.build==="none"||o==="same-col\
our"&&t.build==="same-suit"],up_or_down:[e,t.builds,J,Boolean],move:[e,t.builds,ce(Xn),o=>o==="any"||o==="run"&&t.move!=="any"],reserve_fills_spaces:["stacked reserve",t.reserve_stacked&&t.builds,J,n]}}
function cn(t,e){let n=hr(t);return re("house_rules",e,Object.keys(n)),Object.fromEntries(Object.entries(n).flatMap(([o,[s,r,a]])=>{let i=o;if(e[i]===void 0)return[];g(r,`${o} is no rule of ${t.game},\
 which has no ${s}: leave it out`);let c=a(o,e[i]);return c===t[i]||i==="max_passes"&&!t.recycles?[]:[[o,c]]}))}function dr(t,e){let n=hr(t);return Object.fromEntries(Object.entries(e).filter(([o,s])=>!n[o][3](
s)))}function ln(t){let e=y(t),n=t.tableau.every(({cards:r,face_down:a},i)=>r.length===e.piles[i]&&a===e.face_down[i]),o=e.order.length+e.slots.length+e.cells_filled+e.reserve,s=t.passes<=1&&t.stock.length===
e.stock&&t.waste.length===(e.waste_start?1:0);return n&&s&&Je(t)===o&&t.cells.every((r,a)=>!!r==a<e.cells_filled)}function fr(t){let e=tn(y(t)),n=[],o=t.runs.map(s=>de(s[1],13));for(let s of[...t.tableau.
map(r=>r.cards),t.slots,t.waste,t.stock,t.cells,t.reserve,...t.foundations,...o].flat()){if(!s)continue;let r=e.indexOf(s);r>=0?e.splice(r,1):n.push(s)}return{missing:e,doubled:n}}function ur(t,e){let{
missing:n}=fr({...t,runs:[]}),o=[...Y].map(s=>n.filter(r=>r[1]===s).length);return T(e).map(()=>{let s=o.indexOf(Math.max(...o));return o[s]-=13,`K${Y[s]}`})}function pr(t){let e=y(t);ci(t),li(t),g(t.
passes<=e.max_passes,`the layout is on pass ${t.passes}, but max_passes is ${e.max_passes}: allow more passes`);let n=e.draw!=="piles"||t.stock.length===0||(e.stock-t.stock.length)%e.piles.length===0;
g(n,`the layout's stock has ${t.stock.length} cards, but it deals them ${e.piles.length} at a time`),t.slots.forEach((r,a)=>g(r||Oe(t,a)===void 0,`slot ${a+1} of the layout is empty, though a card sti\
ll covers it`));let o=e.draw!=="piles"&&e.piles.every((r,a)=>r===e.face_down[a]+1),s=e.move==="any"||e.wrap||e.up_or_down;for(let[r,a]of t.tableau.entries()){let i=`the layout's pile ${r+1}`;g(!o||rt(
e,a.cards.slice(a.face_down),st)<0,`the face-up cards of ${i} are no run: fix its cards or its face_down`);let c=e.goal==="runs"&&(s?Et(a):a.cards.some((l,d)=>Et(a,d+1)));g(!c,`${i} holds a finished r\
un, which leaves by itself: count it in runs_removed`),g(a.cards.length>0||!e.reserve_fills_spaces||t.reserve.length===0,`${i} is empty, but the reserve fills it by itself: move the reserve's top card\
 there`)}}function ci(t){let e=y(t),{piles:n,slots:o,stock:s,reserve:r,goal:a}=e,i=[["tableau piles",t.tableau.length,n.length,n.length],["slots",t.slots.length,o.length,o.length],["places in the rese\
rve",t.reserve.length,e.reserve_stacked?0:r,r],["cards in the stock",t.stock.length,0,s],["cards in the waste",t.waste.length,a==="waste"?1:0,a==="waste"?52*e.decks:s-t.stock.length],["cards on founda\
tions",Re(t),0,a==="foundations"?1/0:0],["cards face down in a pile",Math.max(0,...t.tableau.map(c=>c.face_down)),0,Math.max(0,...e.face_down)],["cards face down",lt(t),0,q(e.face_down)]];for(let[c,l,
d,f]of i)g(l>=d&&l<=f,`the layout has ${l} ${c}, but ${t.game} ${t.variant} has ${d===f?f:`${d} to ${f}`}`)}function li(t){let{missing:e,doubled:n}=fr(t),o=a=>e.filter(i=>$(i)===a).length,s=y(t).goal===
"pairs"?e.filter(a=>a[0]!=="K"&&o($(a))>o(13-$(a))):e,r=[s.length>0&&`missing: ${s.join(" ")}`,n.length>0&&`too often: ${n.join(" ")}`].filter(Boolean);g(r.length===0,`the layout's cards are not the d\
eck of ${t.game} ${t.variant} (${r.join("; ")})`)}var mr=104;function hn(t,e,n=mr){let o=e??[];return x(Array.isArray(o)&&o.length<=n,t,n>0?`a list of at most ${n}`:"left out in this game",e),[...o]}function dn(t,e){return x(typeof e=="string"&&/^[A2-9TJQK][CDHS]$/.
test(e),t,"a card, written as TH",e),e}var It=(t,e,n)=>hn(t,e,n).map((o,s)=>dn(`${t}[${s}]`,o)),fo=(t,e,n)=>hn(t,e,n).map((o,s)=>o===null?null:dn(`${t}[${s}]`,o));function hi(t,e){let n=`layout.tablea\
u[${e}]`;E(n,t);let[o,s]=[It(`${n}.cards`,t.cards),t.face_down??0];return j(`${n}.face_down`,s,0,Math.max(o.length-1,0)),{cards:o,face_down:s}}function di(t,{decks:e,foundation_start:n},o){let r=hn("l\
ayout.foundations",o.foundations,4*e).map(c=>Array.isArray(c)?c.at(-1):c).map((c,l)=>c===void 0?c:dn(`layout.foundations[${l}]`,c)),a=n==="dealt"&&r.length===1&&Je(t)+t.stock.length+t.waste.length===52*
e-1,i=o.base_rank??(n!=="dealt"?"A":a?r[0]?.[0]:void 0);x(typeof i=="string"&&(n==="dealt"?/^[A2-9TJQK]$/:/^A$/).test(i),"layout.base_rank","the rank at which the foundations start",i),t.base_rank=i,t.
foundations=T(4*e).map(c=>r[c]?de(r[c][1],se(r[c],i),i):[])}function gr(t,e,n,o){let s=le(t,e),{game:r,goal:a}=s;E("layout",n);for(let[v,k]of Object.entries({game:r,variant:e}))g((n[v]??k)===k,`the la\
yout's ${v} is ${G(n[v])}, but ${G(k)} was asked for`);let i=cn(s,{...n.house_rules,...fi(o)}),c=i.free_cells??s.free_cells,l=fo("layout.cells",n.cells,Math.max(s.free_cells,c,n.house_rules?.free_cells??
0));g(!l.slice(c).some(Boolean),`the layout has a card past cell ${c}, but free_cells is ${c}: allow more cells`);let[d,f]=[n.stock_passes??n.passes??0,a==="runs"?4*s.decks:0];j("layout.stock_passes",
d,0,s.recycles?1e6:s.max_passes);let h={game:r,variant:e,...typeof t=="object"&&{rules:JSON.parse(JSON.stringify(t))},house_rules:i,tableau:hn("layout.tableau",n.tableau).map(hi),slots:fo("layout.slot\
s",n.slots),waste:It("layout.waste",n.waste,s.has_waste?mr:0),stock:It("layout.stock",n.stock),cells:T(c).map(v=>l[v]??null),reserve:(s.reserve_stacked?It:fo)("layout.reserve",n.reserve,s.reserve),foundations:[],
base_rank:"A",runs:It("layout.runs",n.runs,f),lastHome:n.lastHome?dn("layout.lastHome",n.lastHome):"",passes:Math.max(d,s.stock>0?1:0)};di(h,s,n),n.runs_removed!==void 0&&(j("layout.runs_removed",n.runs_removed,
0,f),h.runs=ur(h,n.runs_removed)),pr(h);let{max_passes:u}=y(h),m=d===0&&u>1&&u<1/0&&!ln(h);return g(!m,`the game is in progress and has ${u} passes, but the layout does not say which it is on: give st\
ock_passes`),h}function fi(t){return E("house_rules",t),Object.fromEntries(Object.entries(t).filter(([,e])=>e!==void 0))}function ui(t){let e=[...t.foundations].sort((o,s)=>s.length-o.length).flatMap(
o=>o.slice(-1)),n=[...Y].map(o=>e.filter(s=>s[1]===o));return[0,1].flatMap(o=>n.flatMap(s=>s[o]??[]))}function uo(t){let e=y(t),{tableau:n,slots:o,stock:s,waste:r,cells:a,reserve:i,base_rank:c}=ct(t);
return{game:t.game,variant:t.variant,house_rules:{...t.house_rules},stock_passes:t.passes,...o.length>0?{slots:o}:{tableau:n},stock:s,...e.has_waste&&{waste:r},...e.standard.free_cells>0&&{cells:a},...e.
reserve>0&&{reserve:i},...e.goal==="foundations"&&{foundations:ui(t)},...e.foundation_start==="dealt"&&{base_rank:c},...e.goal==="runs"&&{runs_removed:t.runs.length}}}function wr(t){let e=ct(t),n=nn(e).
flatMap(([o,s,r])=>o.splice(s,r-s,...Array(r-s).fill("??")));return{...uo(e),unseen:n.sort((o,s)=>$(o)-$(s)||Y.indexOf(o[1])-Y.indexOf(s[1]))}}var pi=[...Y].flatMap(t=>de(t,13));function br(t){return Q(t)?[]:an(t).filter(({from:e,card:n})=>mi(t,e,n)).map(({from:e})=>At(e,"f"))}function mi(t,e,n){let o=y(t);if(o.goal==="pairs")return n[0]==="\
K";if(o.goal!=="foundations"||_e(t,n)<0||e==="w"&&o.draw!==1)return!1;let[s,r]=[o.draw==="piles"&&t.stock.length>0,o.reserve_fills_spaces&&t.reserve.length>0];if(r||s&&(!o.deal_over_spaces||o.move==="\
any"))return!1;function a(f){let h=t.foundations.filter(u=>u[0]?.[1]===f).map(u=>u.length);return h.length<o.decks?0:Math.min(...h)}if(a(n[1])<se(n,t.base_rank)-1)return!1;let i=o.build==="other-colou\
r"&&!o.wrap&&!o.up_or_down&&t.base_rank==="A"&&o.move!=="any"&&!s;if(i&&[...Y].every(f=>a(f)>=$(n)-(qe(f)===qe(n[1])?3:2)))return!0;let c=f=>[...f].every(h=>se(h,t.base_rank)<=a(h[1])),l=f=>pi.filter(
h=>st(o,h,f)),d=new Set(l(n));if(!c(d))return!1;if(!o.foundation_returns||i&&gi(t,e))return!0;for(let f of d)for(let h of l(f))d.add(h);return c(d)}function gi(t,e){if(e[0]!=="t")return!1;let{cards:n,
face_down:o}=t.tableau[I(e)],s=n.length-1;return(s===0||s>o)&&fe(y(t),n[s],n[s-1])}function po(t){let{score:e}=y(t);return e&&ln(t)?{points:e.start??0,streak:0}:null}var yr=t=>({hidden:lt(t),left:Je(t),passes:t.passes,runs:t.runs.length,peaks:y(t).slots.filter(({row:e},n)=>e===0&&t.
slots[n]).length});function xr(t,e,{points:n,streak:o}){let[s,r]=[y(t),yr(t)];Ye(t,e);let[a,i]=[yr(t),s.score??{}],c=(l,d)=>n+=(i[l]??0)*Number(d);if(c("move",1),c("turn_up",r.hidden-a.hidden),c("run",
a.runs-r.runs),c("peak",r.peaks-a.peaks),e==="draw")o=0,c("draw",a.passes===r.passes),c("recycle",a.passes>r.passes&&r.passes>(i.free_recycles??0));else if(s.builds)c("to_foundation",e.to==="f"),c("wa\
ste_to_pile",e.from==="w"&&e.to[0]==="t"),c("from_foundation",e.from[0]==="f");else{c("cleared",r.left-a.left);for(let l=r.left;l>a.left;l--)c("streak",++o)}return Q(t)&&(c("win",1),c("stock_left",t.stock.
length)),{points:Math.max(n,i.floor??-1/0),streak:o}}var vr=(t,e)=>({...e&&{standard:e.points},...y(t).vegas&&{vegas:5*Re(t)-13*t.foundations.length}});var fn=1,X=class t{constructor(e,n,o,s={}){let r=gr(e,n,o,s??{});this.game=r.game,this.variant=n,r.rules&&(this.rules=r.rules),this.house_rules=r.house_rules,this.tableau=r.tableau,this.slots=r.slots,
this.waste=r.waste,this.stock=r.stock,this.cells=r.cells,this.reserve=r.reserve,this.foundations=r.foundations,this.base_rank=r.base_rank,this.runs=r.runs,this.lastHome=r.lastHome,this.passes=r.passes,
this.start=it(r),this.history=[],this.tally=po(r)}static restore(e){let n=typeof e=="string"?ks(e):e;E("the saved game",n);let o=()=>new t(n.rules??n.game,n.variant,n);if(n.format===void 0&&n.history===
void 0)return o();g((n.format??fn)===fn,`the saved game has format ${G(n.format)}, but this reads ${fn}: get a newer fairdeal`),E("the saved game's start",n.start),oe("the saved game's history",n.history);
let s=new t(n.rules??n.game,n.variant,n.start,n.house_rules),{illegal:r}=s.replay(n.history);return g(!r,`the saved game is damaged: the move at index ${r?.index} of its history is illegal, since ${r?.
reason}`),g(JSON.stringify(s.position)===JSON.stringify(o().position),"the saved game is damaged: its history does not lead to its cards"),s}toJSON(){return{format:fn,...this}}clone(){return Object.assign(
Object.create(t.prototype),this,it(this),{start:it(this.start),history:[...this.history]})}get won(){return Q(this)}get position(){return uo(this)}get view(){return wr(this)}get spec(){return y(this)}get scores(){
return vr(this,this.tally)}isFree(e){return g(this.slots.length>0,`${this.game} has no slots`),j("slot",e,0,this.slots.length-1),Oe(this,e)===void 0}legalMoves(){return rn(this).map(at)}safeMoves(){return br(
this)}describe(e){let n=ue(e);return Tt(this,n)?at(n):Ve(ho(this,n))}messageFor(e){let n=ue(e);return Tt(this,n)??ho(this,n)}explain(){return ir(y(this))}deadEndSearch(){return ar(this.clone())}play(e){
let n=ue(e),o=Tt(this,n);if(o)throw Object.assign(new Error(Ve(o)),o);this.tally?this.tally=xr(this,n,this.tally):Ye(this,n),this.history.push(at(n))}undo(){let e=this.history.splice(0),n=e.pop();if(n===
void 0)return null;Object.assign(this,it(this.start)),this.tally=po(this);for(let o of e)t.prototype.play.call(this,o);return n}replay(e){oe("moves",e);let n=e.map(ue),o;for(let i=0;i<n.length&&!o;i++){
let c=Tt(this,n[i]);c?o={index:i,move:e[i],reason:Ve(c),...c}:this.play(e[i])}let s=n.slice(0,o?.index),{scores:r,position:a}=this;return{result:o?"illegal":this.won?"won":"incomplete",moves_played:s.
length,stock_passes:this.passes,uses_foundation_return:s.some(i=>i!=="draw"&&i.from[0]==="f"),illegal:o,house_rules:{...this.house_rules},...y(this).goal==="foundations"&&{cards_home:Re(this)},...Object.
keys(r).length>0&&{scores:r},position:a}}};var kr=["any","easy","medium","hard","expert","master"],wi=[70,68,82,84,1,0,0,0],_r=8,bi=1,yi=2,xi=4;function mo(t,e,n){eo(t),re("choice",n,["difficulty","house_rules"]);let{game:o,variant:s,cutover:r,
count:a,file:i}=t,{difficulty:c,house_rules:l={}}=n,d=kr.indexOf(c??"any");x(d>=0,"difficulty",`one of ${kr.join(", ")}`,c);let f=le(t.rules??o,s),h=dr(f,cn(f,l));if(x(We(e),"ratings","a Uint8Array",e),
g(wi.every((P,_)=>P===e[_]),"ratings is no ratings file of format 1: fetch it again, or get a newer fairdeal.js"),g(e.length===_r*(a+1),`ratings has ${e.length} bytes, which does not suit ${a} deals: \
give the library's own`),!c&&Object.keys(h).length===0)return t;let{max_passes:u=1/0,free_cells:m=1/0,foundation_returns:v=!0,...k}=h,[S]=Object.keys(k);g(!S,`the ratings do not say which deals can be\
 won under that rule of ${S}: leave it out, or ask the coach for a deal`,"empty_selection");let A=P=>e[P]<=u&&e[P+1]<=m,B=T(a).filter(P=>{let _=_r*(P+1),U=e[_+3],z=v?0:U,Fe=A(_+4)&&!(z&bi),Qe=U&yi&&A(
_+6)&&!(z&xi);return(d===0||e[_+2]===d)&&(Fe||Qe)});g(B.length>0,"no deal of the library fits that choice: choose another level, or looser rules","empty_selection");let V=new Uint8Array(he*B.length);for(let[
P,_]of B.entries())V.set(i.subarray(he*_,he*(_+1)),he*P);return{game:o,variant:s,...t.rules&&{rules:t.rules},cutover:r,schedule:"sequential",count:B.length,file:V}}var ht=class extends Error{constructor(e,n={}){super(e),this.problem=n}};async function vi(t){let e=new AbortController,n=0,o=()=>{clearTimeout(n),n=setTimeout(()=>e.abort(),1e3*15)};try{o();let{status:s,
body:r}=await fetch(t,{cache:"no-cache",signal:e.signal}),a=[];for(let i=r?.getReader(),c;c=(await i?.read())?.value;o())a.push(c);return{status:s,body:new Blob(a)}}catch{throw new ht(e.signal.aborted?
"the service sent nothing for 15 seconds":"the connection to the service failed")}finally{clearTimeout(n)}}var ki=t=>t.text().then(JSON.parse).catch(()=>{});async function _i(t){let{status:e,body:n}=await vi(
t);if(e===200&&(await n.slice(0,15).text()).toLowerCase().match(/^\s*<(!doctype|html)/))throw new ht("a page came in place of the service's answer");if(e===200)return n;if(e===429)throw new ht("the se\
rvice is too busy just now");let o=await ki(n)??{};throw new ht(`the service answered ${e}${o.detail?`: ${o.detail}`:""}`,o)}var Or=async t=>new Uint8Array(await(await _i(t)).arrayBuffer());var Sr="fairdeal-libraries",go="/v1/games";async function Mr(t,{game:e,variant:n,rules:o,choice:s}){let{games:r}=await t.json(),{libraries:a=[]}=r.find(i=>i.game===e&&i.variant===n)??{};return a.filter(
({ratings:i,sealed:c,plan:l})=>!s||l||i&&!c).map(i=>({...i,game:e,variant:n,rules:o}))}function $r({game:t,variant:e,corpus:n,sha256:o,ratings:s},{choice:r}){let a=`/v1/libraries/${t}/${e}/${n}`;return[
{path:a,sha256:o},...r?[{path:`${a}/ratings`,sha256:s?.sha256}]:[]]}async function Ar(t,e){let[n,o]=await Promise.all([caches.open(Sr),fetch(go)]),s=await Mr(o.clone(),t);await n.put(go,o);let r=s.findLastIndex(
({cutover:a})=>a<=e);for(let{path:a,sha256:i}of s.slice(Math.max(r,0)).flatMap(c=>c.sealed?[]:$r(c,t))){if(await n.match(`${a}?${i}`))continue;let c=await Or(a);zn(c)===i&&await n.put(`${a}?${i}`,new Response(
c))}}async function Er(t,e){let n=await caches.open(Sr),o=await n.match(go,{ignoreVary:!0}),s=o&&(await Mr(o,t)).findLast(({cutover:c})=>c<=e);if(s?.sealed)throw new Ne(w("offline.sealed"));let r=await Promise.
all((s?$r(s,t):[]).map(({path:c,sha256:l})=>n.match(`${c}?${l}`))),[a,i]=await Promise.all(r.map(async c=>c&&new Uint8Array(await c.arrayBuffer())));if(!s||!a||t.choice&&!i)throw new Ne(w("offline.no_\
library"));return to(t.choice&&i?mo({...s,file:a},i,t.choice):{...s,file:a},e)}var wo=`${Ae}told`;function Tr(){let t=!1;Te(async()=>{if(t||!Gt().some(n=>n.startsWith(`${ye}win/`)))return;t=!0;let e=navigator.userAgent.includes("Firefox");N(wo)&&e||await navigator.storage?.persist?.().
catch(()=>!1)||N(wo)||matchMedia("(display-mode: standalone)").matches||document.getElementById("notice")||(W(wo,"true"),ne(ee("span","",w("lasting.warning")," ",Ie("/#progress",w("lasting.offer")),w(
"stop"))))})}var Cr={"won.cards":"Won in {count} moves and {time}","won.vegas":"Won in {count} moves and {time}, for ${score} in Vegas","won.solved":"Solved","won.solved_in":"Solved in {time}","won.cleared":"Clear\
ed","won.cleared_in":"Cleared in {time}","won.cleared_after":{one:"Cleared after {count} mine went off",other:"Cleared after {count} mines went off"},"won.cleared_in_after":{one:"Cleared in {time} aft\
er {count} mine went off",other:"Cleared in {time} after {count} mines went off"},"won.tile":"Made 2048 in {count} moves"},Ir=(t,e)=>Me({code:t,args:e},[Cr],"en");function Oi(t){for(let[e,n]of Object.
entries(Cr))for(let o of typeof n=="string"?[n]:Object.values(n)){let s=t.match(`^${o.replace("$","\\$").replace(/\{(\w+)\}/g,"(?<$1>[\\d:,-]+)")}$`);if(s)return{code:e,args:{...s.groups}}}}function bo(t){
let e=Oi(String(t));return e?w(e.code,{...e.args,count:ns(Number(e.args.count?.replaceAll(",","")))}):t}function Lr(t,e,n=!0){let o=He(),s=new Qt(t,e,o);return document.querySelector("main")?.prepend(M("unsaved")),Te(()=>{let{win:r,won:a,hinted:i}=s;if(M("unsaved").hidden=!Xo(),M("win").hidden=!r,!r)return;
let c=a!==void 0&&a!==r.text,l=c?w("share.later",{text:bo(a)}):bo(r.text),d=o?Zt(o):0,{title:f,link:h}=M("win").dataset,u=n?(c?i:r.hinted)?"hinted":"unhinted":"plain",m=[w(`share.${u}`,{text:l}),...d>
1?[w("share.streak",{count:d})]:[]].join(" ");M("share-text").textContent=[f,m,h].join(`
`)}),Tr(),s}var Lt=class{#e;#t;constructor(e=0){this.#e=e*1e3}get running(){return this.#t!==void 0}get seconds(){return Math.floor(this.#n()/1e3)}get untilNextSecond(){return Math.ceil(1e3-this.#n()%1e3)}#n(){if(this.#t!==
void 0){let e=performance.now();this.#e+=Math.min(e-this.#t,5e3),this.#t=e}return this.#e}start(){this.#t??=performance.now()}stop(){this.#n(),this.#t=void 0}};function dt(t){let[e,n]=[Math.floor(t/3600),
Math.floor(t/60)%60],o=s=>String(s).padStart(2,"0");return`${e>0?`${e}:${o(n)}`:n}:${o(t%60)}`}function H({game:t,rules:e,variant:n,start:o,house_rules:s},r){let a=new X(e??t,n,o,s);for(let i of r)a.play(i);return a}function yo(t,e){let n=t.clone();return n.play(e),n}var un=(t,e)=>e.history.every(
(n,o)=>n===t.history[o]);var Si={"table.cards":"Cards","table.sentence":"{text}.","table.sentences":"{first} {next}","table.details":"{first}, {next}","table.bad_deal":"{reason}.","place.s":"stock","place.draw":"draw","place.\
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
ur friend's {theirs}.","challenge.missed":{one:"Your friend's {theirs} is {count} move fewer.",other:"Your friend's {theirs} is {count} moves fewer."},"challenge.watch":"Watch their win"},xo=Si;var p=(t,e={})=>({code:t,args:e}),mn=t=>p("table.sentence",{text:t}),pn=class{language="en";#e={};#t=xo;use(e,n){[this.language,this.#e,this.#t]=[e,n,{...xo,...n}]}of(e){return Ve(e,this.#t,Object.hasOwn(
this.#e,e.code)?this.language:"en")}sentences(e){return this.#n("table.sentences",[e].flat().map(n=>Vo(this.of(n))))}label(e){return this.#n("table.details",e.map(n=>this.of(n)))}#n(e,[n="",...o]){return o.
reduce((s,r)=>this.of(p(e,{first:s,next:r})),n)}dollars(e){return e.toLocaleString(this.language,{style:"currency",currency:"USD",currencyDisplay:"narrowSymbol",maximumFractionDigits:0}).replace("-","\
\u2212")}};var Dr=t=>JSON.stringify([t.rules,H(t,[]).position]),gn=class{#e;constructor(e,n){oe("challenge",n),g(e,"the table has no game for a challenge: give it the game first");let{result:o,illegal:s,moves_played:r}=H(
e,[]).replay(n);g(o==="won",`the challenge does not win this deal: ${s?`its move ${r+1} is illegal, since ${s.reason}`:"it ends too soon"}`),this.moves=[...n],this.#e=Dr(e)}isFor(e){return Dr(e)===this.#e}get target(){
return p("challenge.target",{count:this.moves.length})}compare({history:e}){let n=this.moves.length-e.length;return p(`challenge.${n>0?"beaten":n<0?"missed":"tied"}`,{theirs:this.moves.length,count:Math.
abs(n)})}};var Nr=[...Y].flatMap(t=>[...ke].map(e=>e+t));function Mi(t){re("deck",t,["faces","back","strip"]);let{faces:e={},back:n="",strip:o=0}=t;if(typeof e=="string")x(e.includes("{card}"),"deck.faces",'an a\
ddress with {card} in it, as in "cards/{card}.svg"',e);else if(typeof e!="function"){x(e?.constructor===Object,"deck.faces","an address, addresses by card, or a function",e);for(let[s,r]of Object.entries(
e))g(Nr.includes(s),`deck.faces has ${G(s)}, which is no card: write a rank and a suit, as in AS or TH`),x(typeof r=="string",`deck.faces.${s}`,"an image's address",r)}x(typeof n=="string"||typeof n==
"function","deck.back","an image's address, or a function",n),x(typeof o=="number"&&o>=0&&o<=.5,"deck.strip","a number from 0 to 0.5",o)}var wn=class{#e=new Set;preloaded=[];#t;constructor(e,n){Mi(e),
this.deck=e,this.#t=n,typeof e.faces!="function"&&(this.preloaded=Nr.flatMap(o=>this.#n(o)??[]).map(o=>this.image(o)))}#n(e){let{faces:n}=this.deck;return typeof n=="string"?n.replaceAll("{card}",e):typeof n==
"object"?n[e]:void 0}keyOf(e){return`${Object.values(e)} ${this.#e.size}`}of(e,n){let{faces:o,back:s}=this.deck;try{let r=e?typeof o=="function"?o(e,n):this.#n(e):typeof s=="function"?s(n):s;return x(
!r||typeof r=="string"||r instanceof Element,"a deck's art","an image's address, or an element",r),typeof r=="string"&&this.#e.has(r)?void 0:r}catch(r){return void reportError(r)}}image(e){let n=b("im\
g",{src:e,alt:"",draggable:"false"});return n.addEventListener("error",()=>{this.#e.has(e)||(console.warn(`fairdeal-table: the image ${e.slice(0,200)} did not load`),this.#e.add(e),this.#t())}),n}};var pe=1.4,bn=.07,$i=.2,Ai=132,ko=26,Ei=11,Ti=13,jr=t=>Math.min(.5*t,11+.21*t),yn=(t,e,n,o=0)=>({x:t,y:e,width:n,height:n*pe,strip:Math.max(jr(n),o*n)}),ze=(t,e,n)=>Math.floor(Math.min(t.width/(e*(1+bn)+
bn),t.height/n,Ai)),Se=class{constructor(e,n,o,s=$i){this.size=e,this.columns=n,this.width=o,this.gap=Math.min((e.width-n*o)/(n+1),s*o),this.left=(e.width-n*(o+this.gap)+this.gap)/2,this.margin=Math.max(
4,.1*o),this.row=o*pe+1.5*this.margin}at(e,n=0,o=1){let s=this.size.mirrored?this.columns-e-o:e;return yn(Math.round(this.left+s*(this.width+this.gap)),Math.round(this.margin+n),this.width,this.size.strip)}},
xn=(t,e)=>({place:t,spot:e,cards:t.cards.map(()=>e)});function vn(t,e,n,o,s){let r=s(t.cards.length-1),a=t.cards.map((i,c)=>{let l=Math.round(o*s(c));return n?{...e,x:e.x+l,fanned:s(c)<r}:{...e,y:e.y+
l}});return{place:t,spot:e,cards:a}}function _o(t,e,n,o){let s=Math.max(t.cards.length-o,0);return vn(t,e,n,n?.53*e.width:e.strip,r=>Math.max(r-s,0))}function vo(t,e,n,o){let{width:s,height:r,strip:a}=n,
i=Math.max(t-e-1,1),c=Math.max(Math.min((o-r-i*a)/Math.max(e,1),4+.08*s),3),l=o-e*c,d=Math.max(Math.min(l-i*.75*a,r),1.2*a),f=Math.max(Math.min((l-d)/i,Math.max(a,Math.min(.75*s,28))),Ei),h=m=>Math.round(
n.y+Math.min(m,e)*c+Math.max(m-e,0)*f),u=h(t-1)+d;return T(t).map(m=>({...n,y:h(m),height:Math.min(r,u-h(m)),...m<t-1&&{strip:Math.min(a,f),under:!0}}))}function Rr(t,e,n){let{cards:{length:o},faceDown:s}=t,
r=vo(o,s,e,n),a=Math.floor(e.width/2);if(a<ko||r.every(({strip:l})=>l>=Math.max(Ti,.55*jr(e.width))))return{place:t,spot:e,cards:r,room:n};let i=Math.ceil((o+s)/2),c=[...vo(i,s,yn(e.x,e.y,a),n),...vo(
o-i,0,yn(e.x+a+1,e.y,a),n)];return{place:t,spot:e,cards:c,room:n}}function Pr(t,e){let n=t.reduce((i,{cards:c})=>i+c.length,0),o=Math.min(t[0].spot.width,e.height/7),[s,r]=[e.width/2-.8*o,e.height/2-.8*
o],a=0;return t.map(i=>({...i,cards:i.cards.map(()=>{let c=2*Math.PI*a++/n;return{...yn(e.width/2+s*Math.sin(c)-o/2,e.height/2-r*Math.cos(c)-o*pe/2,o),angle:c}})}))}var Oo=pe+.2,Dt=.3,Ci=.48,Ii=80,Li=64,Di=10,So=4,Pe=(t,e)=>t.filter(({name:n})=>e.includes(n[0]));function ft(t,e){let n=Math.ceil(t.length/e),o=Math.ceil(t.length/n);return Array.from({length:n},(s,r)=>t.
slice(r*o,(r+1)*o))}function Mo({goal:t,draw:e},{name:n}){return n==="s"?e==="piles"?1.6:1:n==="w"?Number(e)>1?2:1:n!=="f1"||t==="foundations"?1:t==="pairs"?1.6:3}function Br(t,e,n,o,s){let{goal:r,draw:a,
piles:i,stock:c,decks:l}=t;if(e.name==="w")return _o(e,n,o,Math.min(Number(a)||1,3));if(e.name==="draw"&&!o)return xn(e,{...n,height:.7*n.width});if(e.name==="s"&&a==="piles"){let h=Math.ceil(c/i.length),
u=m=>h-1-Math.floor((c-1-m)/i.length);return vn(e,n,o,Math.min(.14,.6/(h-1))*n.width,u)}if(e.name!=="f1"||r==="foundations")return xn(e,n);if(r==="pairs")return _o(e,n,o,2);let d=Math.min(o?1.1*n.width:
n.strip,s/(4*l-1)),f=vn(e,n,o,d,h=>Math.floor(h/13));return d<n.width?f:{...f,cards:f.cards.map(h=>({...h,fanned:!1}))}}var kn=(t,e)=>q(e.map(n=>Mo(t,n)));function Nt(t,e,n,o,s,r){for(let a of o){let i=a.
name==="f1"&&e.goal==="runs"?n.columns-s:Mo(e,a);t.set(a,Br(e,a,n.at(s,r,i),!0,(i-1)*(n.width+n.gap))),s+=Mo(e,a)}}function _n(t,e,n,o,s,r){for(let[a,i]of s.entries()){let c=i.map(({name:d})=>d==="dra\
w"?.55:d==="w"&&Number(e.draw)>1?1.5:d==="s"&&e.draw==="piles"?1.4:1),l=Math.min(n.row,(o.height-2*n.margin-n.width*pe)/Math.max(q(c)-1,1));for(let[d,f]of i.entries()){let h=n.at(r+a,l*q(c.slice(0,d)));
t.set(f,Br(e,f,h,!1,o.height-h.y-h.height))}}}function Fr(t,e,n,o,s,r){for(let[a,i]of o.entries()){let c=(n.height-r-e.margin/2)/(o.length-a)-e.margin,l=i.map((d,f)=>Rr(d,e.at(s(f),r),c));for(let d of l)
t.set(d.place,d);r=Math.max(r+c+e.margin,...l.flatMap(({cards:d})=>d.map(f=>f.y+f.height)))}}function Ni({builds:t,move:e,goal:n,piles:o,pile_rows:s}){return t?s>1?3.2:e==="any"||n==="runs"?5.6:4.5:pe+
.2+.45*(Math.max(...o)-1)}function ji(t,e,n,o){let s=Math.max(Math.floor(o.width/ko/(1+bn)),1),r=ft(Pe(n,"t"),Math.min(Math.ceil(e.piles.length/e.pile_rows),s)),[a,i]=[r[0].length,r.length*Ni(e)],[c,l,
d]=[Pe(n,"sdwc"),Pe(n,"f"),Pe(n,"r")],[f,h]=e.reserve_stacked?[1+Dt,[]]:[0,ft(d,Di)],[u,m]=[kn(e,c),kn(e,l)],v=u+m+(e.free_cells>0&&m>0?Dt:0),k=v===0?0:v<Math.max(a+2,9)?1:2,S=Math.max(f+a,k>1?Math.max(
u,m):v),A=Math.min(S/(h[0]?.length??1),1),B=ze(o,S,Oo*(k+A*h.length)+i),V=e.goal==="foundations",_=(e.reserve_stacked?[[...c,...d]]:[c,d]).flatMap((C,ge)=>ft(ge===0&&!V?[...C,...l]:C,So)),U=V?ft(l,So):
[],[z,Fe]=[_,U].map(({length:C})=>C&&C+Dt),Qe=Math.max(...[..._,...U].map(({length:C})=>C),0)*(pe+.1),D=ze(o,z+a+Fe,Math.max(Qe,Math.min(i,6)));if(o.width>o.height&&D>=.9*B&&(B<Ii||i>=5)){let C=new Se(
o,z+a+Fe,D);return _n(t,e,C,o,_,0),_n(t,e,C,o,U,z+a+Dt),Fr(t,C,o,r,ge=>z+ge,0)}let F=new Se(o,S,B);Nt(t,e,F,c,l.length>0?0:(S-u)/2,0),Nt(t,e,F,l,e.goal==="runs"&&k===1?Math.ceil(u):S-m,(k-1)*F.row);let Xe=k*
F.row;for(let C of h){let ge=new Se(o,C.length,Math.min(ze(o,h[0].length,1),B));Nt(t,e,ge,C,0,Xe),Xe+=ge.row}e.reserve_stacked&&Nt(t,e,F,d,0,Xe);let et=S-f-a;Fr(t,F,o,r,C=>f+(et>1?C+(f?et:et/2):C+C*et/
Math.max(a-1,1)),Xe+(h.length>0?F.margin:0))}function Ri(t,e,n,o){let[s,r]=[Math.max(...e.slots.map(({column:_})=>_))/2+1,Math.max(...e.slots.map(({row:_})=>_))],[a,i]=[Pe(n,"sdwcrf"),Oo+Ci*r],[c,l]=[
ft(a,6),ft(Pe(a,"sdwcr"),So)],[d,f]=[l.length+Dt,Pe(a,"f")],h=d+s+f.length,[u,m]=[ze(o,s,i+Oo*c.length+.2),ze(o,h,Math.max(i,4.4))],v=m>u,k=v?new Se(o,h,m,.04):new Se(o,s,u,.04),S=Math.max(1,...c.map(
_=>kn(e,_))),A=new Se(o,S,Math.min(Math.max(k.width,Math.floor(Math.min(Li,o.height/7/c.length))),ze(o,S,1))),B=v?0:c.length*A.row+A.margin,V=Math.min((o.height-k.row-k.margin-B)/Math.max(r,1),.9*k.width),
P=(o.height-k.row-k.margin-B-r*V)/3;for(let _ of Pe(n,"p")){let{row:U,column:z}=e.slots[I(_.name)];t.set(_,xn(_,k.at((v?d:0)+z/2,P+U*V)))}if(v)return _n(t,e,k,o,l,0),_n(t,e,k,o,[f],h-1);c.forEach((_,U)=>Nt(
t,e,A,_,(S-kn(e,_))/2,P+r*V+k.row+k.margin+U*A.row))}function $o({spec:t},e,n){let o=new Map;return(t.slots.length>0?Ri:ji)(o,t,e,n),e.flatMap(s=>o.get(s)??[])}var me=(t,e,n)=>({name:t,title:p(`place.${t.replace(/\d+/,"")}`,{number:t.slice(1)}),cards:e.filter(o=>o!==null),faceDown:0,covered:!1,...n}),Hr=(t,e)=>({faceDown:Math.max(t.length-e,0)});function jt(t){
let{spec:e,stock:n,reserve:o}=t,s=e.goal==="pairs"&&e.stock>0;return[...t.slots.map((r,a)=>me(`p${a+1}`,[r],t.isFree(a)?{}:{covered:!0,faceDown:Number(e.slots_face_down)})),...e.stock>0?[me("s",[...n].
reverse(),Hr(n,Number(s)))]:[],...s?[me("draw",[])]:[],...e.has_waste?[me("w",t.waste)]:[],...t.cells.map((r,a)=>me(`c${a+1}`,[r])),...Pi(t),...e.reserve_stacked?[me("r1",o,{title:p("place.stacked"),...Hr(
o,1)})]:o.map((r,a)=>me(`r${a+1}`,[r])),...t.tableau.map(({cards:r,face_down:a},i)=>me(`t${i+1}`,r,{faceDown:a}))]}function Pi(t){let{goal:e}=t.spec;return e==="foundations"?t.foundations.map((n,o)=>me(
`f${o+1}`,n)):e==="waste"?[]:[me("f1",e==="pairs"?Fi(t):t.runs.flatMap(n=>de(n[1],13)),{title:p(`place.${e}`)})]}function Fi(t){let e=H(t,[]);return t.history.flatMap(n=>{let{card:o,partner:s}=e.messageFor(
n).args;return e.play(n),[o,s].filter(Boolean).map(String)})}var ut=t=>({place:t,index:t.cards.length-1}),Rt=(t,e)=>t?.place.name===e?.place.name&&t?.index===e?.index,Ao=({name:t})=>t[0]==="f"?"f":t;var Bi={C:"M0-10a4.6 4.6 0 0 1 3.3 7.8A4.7 4.7 0 1 1 1 3.5Q1.2 8 4 10h-8Q-1.2 8-1 3.5A4.7 4.7 0 1 1-3.3-2.2 4.6 4.6 0 0 1 0-10",D:"M0-10Q3.5-4.5 8.4 0 3.5 4.5 0 10-3.5 4.5-8.4 0-3.5-4.5 0-10",H:"M0-5C\
2-12 9.6-10.5 9.6-4 9.6 1 3 5 0 10-3 5-9.6 1-9.6-4-9.6-10.5-2-12 0-5",S:"M0-10C3-5 9-2.5 9 2.2 9 7 3 7.8.9 4.2Q1.2 8.2 3.8 10h-7.6Q-1.2 8.2-.9 4.2C-3 7.8-9 7-9 2.2-9-2.5-3-5 0-10"},pt=(t,e,n,o,s)=>te(
"path",{d:Bi[t],transform:`translate(${e} ${n}) scale(${o/20})`,...s}),Hi=[[[],[24,76]],[[],[18,50,82]],[[24,76],[]],[[20,80],[50]],[[18,50,82],[]],[[18,50,82],[34]],[[18,50,82],[34,66]],[[14,38,62,86],
[50]],[[14,38,62,86],[26,74]]],[On,Ui,Ur,Eo]=["#dfa32b","#f6d3ae","#fbf0d2","#33261d"],Wi={J:[["M33 36q-6 18 0 24h34q6-6 0-24z","#8a5527"],["M58 26Q66 6 84 9 80 24 62 31z",On],["M29 38Q27 19 50 19t21 \
19q-21-7-42 0z","currentColor"],["M46 56q4 2.5 8 0-4 4.5-8 0",Eo]],Q:[["M34 32Q22 56 25 76q12 4 25-8 13 12 25 8 3-20-9-44z","#b9682a"],["M35 35 29 14l12 10 9-15 9 15 12-10-6 21q-15-5-30 0z",On],["M45.\
5 56q4.5-2 9 0-4.5 5-9 0","#c41e2f"]],K:[["M33 34q-8 20-3 30h40q5-10-3-30z","#a9adb3"],["M35 48q5 7 15 4 10 3 15-4 2 20-15 28-17-8-15-28z","#d9dce0"],["M46 57h8q-4 4-8 0",Eo],["M33 35 29 16l11 8 8-8v-\
4h-4V8h4V4h4v4h4v4h-4v4l8 8 11-8-4 19z",On]]};function Gi([t,e]){let[n,...o]=Wi[t];return[...[["M12 2h76q6 0 6 6v84q0 6-6 6H12q-6 0-6-6V8q0-6 6-6",Ur],n,["M14 98q0-27 27-32h18q27 5 27 32z","currentCol\
or"],["M33 68l8-4h18l8 4Q50 88 33 68",On],["M36 32h28v14q0 12-8 16v4q-6 7-12 0v-4q-8-4-8-16z",Ui],["M44 43a1.8 1.8 0 1 0 .01 0M56 43a1.8 1.8 0 1 0 .01 0",Eo],...o].map(([r,a])=>te("path",{d:r,fill:a})),
pt(e,50,88,13,{fill:Ur})]}function qi(t,e){let[n,o]=[$(t),t[1]];if(n>10)return Gi(t);if(n===1||e)return[pt(o,50,50,e?76:60)];let[s,r]=Hi[n-2],a=n>8?21:25;return[...s.flatMap(i=>[pt(o,24,i,a),pt(o,76,i,
a)]),...r.map(i=>pt(o,50,i,a))]}function Ki(t){if(t==="J")return te("path",{d:"M9 3h3.3v10q0 4.7-5.4 4.7T1.5 12.5h3.1q0 2.4 2.2 2.4T9 12.6z"},te("desc",{},t));let e=t==="T";return te("text",{x:1,y:17.4,
...e&&{textLength:20,lengthAdjust:"spacingAndGlyphs"}},e?"10":t)}var Wr=new Map;function Gr(t,e){let n=`${t} ${e}`,o=Wr.get(n)??Ji(t,e);return Wr.set(n,o),o.map(s=>s.cloneNode(!0))}function Ji(t,e){return[
te("svg",{class:"rank",viewBox:"0 0 21 20"},Ki(t[0])),te("svg",{class:"suit",viewBox:"0 0 16 20"},pt(t[1],8,10.3,15.5)),te("svg",{class:"body",viewBox:"0 0 100 100"},...qi(t,e))]}var mt=200,Jr=128,Ze=150*Jr,Yi=60,Vi={C:"clubs",D:"diamonds",H:"hearts",S:"spades"},To=(t,e)=>`${t}:${e}`,Sn=class{element=b("div",{class:"cards","aria-hidden":"true"});#e=new Map;artwork;draw(e,n){let o=n&&
Be();this.element.classList.toggle("gliding",o);let s=e.flatMap(({place:i,cards:c},l)=>c.map((d,f)=>({place:i,index:f,box:d,card:i.cards[f],key:To(i.name,f),layer:l*Jr+f}))),r=new Set(this.#e.values()),
a=s.map(({key:i,card:c})=>{let l=this.#e.get(i);return l?.card===c&&r.delete(l)?l:void 0});this.#e=new Map;for(let[i,{place:c,index:l,box:d,card:f,key:h,layer:u}]of s.entries()){let m=a[i]??[...r].find(
A=>A.card===f)??this.#t(f,h,d),{element:v}=m;r.delete(m),o&&m.key!==h&&qr(v,u);let[k,S]=[m.up,l>=c.faceDown];zi(m,S,{...d,under:d.under||c.covered},this.artwork),o&&S&&!k&&v.animate({scale:["0.1 1","1\
 1"]},mt*.8),v.classList.toggle("buried",s[i+1]?.box.x===d.x&&s[i+1].box.y===d.y),v.classList.toggle("covered",c.covered),this.#e.set(h,Object.assign(m,{key:h,box:d,layer:u})),Kr(m)}for(let{element:i}of r)
i.remove()}#t(e,n,o){return{element:this.element.appendChild(b("div",{class:"card"})),card:e,key:n,box:o,layer:0,up:!1,look:""}}#n({place:e,index:n}){return e.cards.slice(n).flatMap((o,s)=>this.#e.get(
To(e.name,n+s))??[])}carry(e,n,o){this.#e.get(To(e.place.name,e.index-1))?.element.classList.remove("under","fanned");for(let{element:s,box:r,layer:a}of this.#n(e))s.classList.add("carried"),s.style.zIndex=
String(2*Ze+a),be(s,{...r,x:r.x+n,y:r.y+o})}release(e){this.element.classList.toggle("gliding",Be());for(let n of this.#n({...e,index:Math.max(e.index-1,0)}))Be()&&qr(n.element,n.layer),Kr(n)}shake(e){
if(Be())for(let{element:n}of this.#n(e))n.animate({transform:[0,-4,4,-2,0].map(o=>`translateX(${o}px)`)},250)}},qr=(t,e)=>t.animate({zIndex:[Ze+e,Ze+e]},mt);function Kr({element:t,box:e,layer:n}){t.classList.
remove("carried"),t.classList.toggle("fanned",e.fanned===!0),t.classList.toggle("under",e.under===!0),t.style.zIndex=String(n),t.style.rotate=e.angle?`${e.angle}rad`:"",t.style.setProperty("--width",`${e.
width}px`),t.style.setProperty("--strip",`${e.strip}px`),be(t,e)}function zi(t,e,{width:n,strip:o,fanned:s=!1,under:r=!1},a){let[{element:i},c,l]=[t,e?t.card:"",n<Yi],d={width:n,height:n*pe,strip:o,fanned:s,
covered:r},f=`${c} ${a?a.keyOf(d):l}`;if(f===t.look&&a===t.artwork)return;Object.assign(t,{up:e,look:f,artwork:a});let h=a?.of(c,d);i.setAttribute("part",c?`card face ${Vi[c[1]]}`:"card back"),i.classList.
toggle("up",e),i.classList.toggle("red",qe(c[1])),i.classList.toggle("own",!!h),!h||!a?i.replaceChildren(...c?Gr(c,l):[]):typeof h!="string"?i.replaceChildren(h.parentNode&&h.parentNode!==i?h.cloneNode(
!0):h):i.firstElementChild?.getAttribute("src")!==h&&i.replaceChildren(a.image(h))}function Pt(t){let[e,n]=[Math.min(...t.map(o=>o.x)),Math.min(...t.map(o=>o.y))];return{x:e,y:n,width:Math.max(...t.map(o=>o.x+o.width))-e,height:Math.max(...t.map(o=>o.y+o.height))-n}}function Zi({place:t,
spot:e,cards:n}){let o=n.length-1;return t.name[0]==="p"?o<t.faceDown?[]:[{index:o,box:t.covered?{...e,height:n[0].strip}:e}]:t.name[0]==="r"&&o<0?[]:t.name[0]!=="t"||o<0?[{index:o,box:t.name==="s"?Pt(
[e,...n]):n[o]??e}]:n.map((s,r)=>({index:r,box:n[r+1]?.x===s.x?{...s,height:n[r+1].y-s.y}:s})).slice(t.faceDown)}function Qi(t,{place:e,index:n}){let[{name:o,title:s,cards:r,faceDown:a,covered:i},{goal:c,
draw:l,decks:d}]=[e,t.spec];if(o===(c==="pairs"?"draw":"s"))return t.stock.length>0?[p("label.draw",{count:t.stock.length})]:[p(t.legalMoves().includes("draw")?"label.recycle":"label.spent")];if(n<0)return[
s,p("label.empty"),...o[0]==="f"&&t.base_rank!=="A"?[p("label.base",{rank:t.base_rank})]:[]];let f=r.length-1-n,h=[i&&p("label.covered"),f>0&&p("label.under",{count:f}),"tr".includes(o[0])&&n===a&&a>0&&
p("label.on_face_down",{count:a}),o==="w"&&Number(l)>1&&n>0&&p("label.on",{cards:r.slice(-Math.min(Number(l),3),-1).reverse()}),o==="f1"&&c==="runs"&&p("label.runs",{count:t.runs.length,all:4*d})];return[
p("label.card",{rank:r[n][0],suit:r[n][1]}),s,...h.filter(u=>u!==!1)]}var Mn=class{element=b("div",{class:"targets"});all=[];cursor;draw(e,n,o){let[s,r]=[this.element.matches(":focus-within"),this.cursor],
a=({place:d,index:f})=>d.name[0]==="t"?`${d.name}:${f}`:d.name,i=new Map(this.all.map(({grip:d,element:f})=>[a(d),f]));this.all=n.flatMap(d=>Zi(d).map(({index:f,box:h})=>{let u={place:d.place,index:f},
m=i.get(a(u))??b("div",{role:"button",tabindex:-1,"data-place":d.place.name});return i.delete(a(u)),m.setAttribute("aria-label",o.label(Qi(e,u))),be(m,h),{element:m,grip:u,box:h}}));for(let d of i.values())
d.remove();this.all.forEach(({element:d},f)=>d.parentNode||this.element.insertBefore(d,this.element.children[f]??null));let c=this.all.find(({grip:d})=>d.place===r?.grip.place&&d.index===r.grip.index),
l=this.all.findLast(({grip:d})=>d.place.name===r?.grip.place.name);this.moveCursor(c??l??this.all.find(({grip:d})=>!d.place.covered),s)}find(e){return this.all.find(n=>n.element===e)}moveCursor(e,n){e&&
(this.cursor&&(this.cursor.element.tabIndex=-1),this.cursor=e,e.element.tabIndex=0,n&&!e.element.matches(":focus")&&e.element.focus({preventScroll:!0}))}};var Xi=3e3,$n=class{sprites=new Sn;targets=new Mn;#e=b("div",{class:"spots","aria-hidden":"true"});#t=b("div",{class:"marks","aria-hidden":"true"});#n=b("div",{class:"surface"},this.#e,this.sprites.element,
this.#t,this.targets.element);element=b("div",{class:"board",part:"board"},this.#n);game;places=[];spreads=[];#o=[];#s=!1;#r;mirrored=!1;#l={width:0,height:0};#a;constructor(e){this.#r=e,new ResizeObserver(
()=>{this.#l={width:this.element.clientWidth,height:this.element.clientHeight},this.#i(!1)}).observe(this.element)}useDeck(e){this.sprites.artwork=e===null?void 0:new wn(e,()=>this.#i(!1)),this.#i(!1)}get#c(){
return{...this.#l,mirrored:this.mirrored,strip:this.sprites.artwork?.deck.strip}}show(e,n=[],o=()=>{}){clearTimeout(this.#a?.timer),this.#a=void 0,[this.game,this.places,this.#o,this.#s]=[e,e?jt(e):[],
[],!1],this.#h(),this.#f(Be()?n:[],Math.min(mt,Xi/n.length),o)}#f([e,...n],o,s){this.#a={timer:setTimeout(()=>this.#f(n,o,s),o),done:s},e?this.#u(e,$o(e,jt(e),this.#c),!0):this.catchUp()}catchUp(){let e=this.#a;
e&&(clearTimeout(e.timer),this.#a=void 0,this.#u(this.game,this.spreads,!0),e.done())}celebrate(){this.#s=!0,this.#i(!0)}#h(){let e=this.#c;this.spreads=this.game&&e.width>0&&e.height>0?$o(this.game,this.
places,e):[],this.#n.style.height=`${Math.floor(Math.max(0,...this.spreads.flatMap(({cards:n})=>n.map(({y:o,height:s})=>o+s))))}px`,this.targets.draw(this.game,this.spreads,this.#r),this.mark(this.#o)}#i(e){
this.#h(),this.#a||this.#u(this.game,this.spreads,e)}#u(e,n,o){let s=this.#s&&n.length>0;this.element.classList.toggle("celebrating",s),this.sprites.draw(s?Pr(n,this.#l):n,o),this.#e.replaceChildren(...e&&
!s?n.flatMap(r=>ec(e,r)):[])}boxOf({place:e,index:n}){let o=this.spreads.find(r=>r.place.name===e.name),s=o?.cards.slice(Math.max(n,0))??[];return o&&(s.length>0?Pt(s):o.spot)}mark(e){this.#o=e,this.#t.
replaceChildren(...e.flatMap(({grip:n,kind:o})=>{let[s,r]=[this.boxOf(n),b("div",{class:o,part:`mark ${o}`})];return s&&be(r,s),s?r:[]}))}};function ec({spec:t,stock:e,waste:n,passes:o,base_rank:s},{place:{
name:r,cards:a},spot:i}){if(r[0]==="p"||r[0]==="r"&&!t.reserve_stacked)return[];let c=r[0]==="f"&&t.goal==="foundations",l=b("div",{class:`spot ${c?"foundation":r[0]==="c"?"cell":r==="draw"?r:""}`,part:"\
spot"});if(be(l,i),l.style.setProperty("--width",`${i.width}px`),r===(t.goal==="pairs"?"draw":"s")){let f=i.height<i.width?"down":"right";l.append(Wt(e.length>0?f:o<t.max_passes&&n.length>0?"restart":
"spent"))}else c&&l.append(s.replace("T","10"));if(!"sr".includes(r[0])||a.length===0)return[l];let d=b("div",{class:"count"},b("span",{},String(r==="s"&&t.draw==="piles"?Math.ceil(a.length/t.piles.length):
a.length)));return be(d,i),[l,d]}function Co(t,{place:e,index:n}){return n<e.faceDown||e.covered?!1:e.name[0]==="t"?rt(t.spec,e.cards.slice(n),je)<0:e.name[0]==="f"?gt(t,{place:e,index:n}).length>0:!(t.spec.goal==="waste"&&e.name==="\
w")}var Io=(t,e)=>e.place.name==="draw"||e.place.name==="s"&&!Co(t,e);function gt(t,{place:e,index:n}){let o=e.cards[n];if(n<e.faceDown)return[];let s=e.name[0]==="f",r=s?`f${o[1].toLowerCase()}`:e.name;
return t.legalMoves().flatMap(a=>{let i=ue(a);return i==="draw"?[]:t.spec.goal==="pairs"&&i.to===r?{move:a,to:i.from}:i.from!==r||i.count!==e.cards.length-n?[]:s&&!fe(t.spec,o,t.tableau[I(i.to)].cards.
at(-1))?[]:{move:a,to:i.to}})}function Lo(t,e,n){return gt(t,e).find(({to:s})=>s===Ao(n))?.move??(e.place.name==="s"&&n.name==="w"?"draw":void 0)}function Yr(t,{place:e,index:n},o){if(o==="f"||o==="w")
return 5;if(o[0]==="c")return e.name[0]==="c"?0:2;let s=t.tableau[I(o)].cards.at(-1);return s?s[1]===e.cards[n][1]?4:3:e.name[0]==="t"&&n===0?0:1}function Vr(t,e){let n=gt(t,e);if(t.spec.goal==="pairs")
return n.map(({move:r})=>r);let o=Math.max(1,...n.map(({to:r})=>Yr(t,e,r))),s=n.filter(({to:r})=>Yr(t,e,r)===o).map(({move:r})=>r);return o<=2?s.slice(0,1):s}var zr=(t,{place:e,index:n})=>t.spec.goal===
"pairs"?e.cards[n][0]!=="K":e.name[0]==="f";function Do(t,{place:e,index:n},o){let s=e.cards[n];if(e.covered)return p("hand.covered",{card:s});let r=e.name[0]==="f"?`f${s[1].toLowerCase()}`:e.name,c=(o?
[o.name==="draw"?"s":Ao(o)]:t.tableau.map((l,d)=>`t${d+1}`)).map(l=>t.messageFor(At(r,l,e.cards.length-n))).find(({code:l})=>(o?/^illegal\.(?!no_such_move)/:/_run$|_room$/).test(l));return c?mn(c):p(o?
"hand.not_there":"hand.no_move",{card:s})}function An(t,e,n){let o=ue(n),s=c=>e.find(l=>l.name===c);if(o==="draw")return{from:ut(s("draw")??s("s"))};let a=s(o.from)??e.find(c=>c.name[0]==="f"&&gt(t,ut(
c)).some(l=>l.move===n)),i={place:a,index:a.cards.length-o.count};return{from:i,to:ut(s(o.to)??No(t,e,a.cards[i.index]))}}function No(t,e,n){let o=e.filter(({name:s})=>s[0]==="f");return o[_e(t,n)]??o[0]}
function En(t,e){let n=t.history.at(-1);if(!n)return;let o=ue(n),{to:s,count:r}=o==="draw"?{to:"w",count:1}:t.spec.goal==="pairs"?{to:"f1",count:o.to==="f"?1:2}:o,a=e.find(({name:i,cards:c})=>s==="f"?
i[0]==="f"&&c.at(-1)===t.lastHome:i===s);return a&&{place:a,index:Math.max(a.cards.length-r,a.faceDown)}}var tc=0;async function Zr(t){let e=new URL("/v1/coach.js",import.meta.url),n=await fetch(e,{signal:t}),o=n.ok&&(await n.text()).match(/ from "(.+)"/)?.[1];g(o,`${e} answered ${n.status}, with no coac\
h`);let{Coach:s}=await import(new URL(`${o}#${tc++}`,e).href);return s.load({signal:t})}var Tn=class{#e;#t=new AbortController;loaded=!1;async ask(e,n,o){this.withdraw();let{signal:s}=this.#t=new AbortController,r=this.#e??=this.#n(),a;try{let i=await r.coach;this.loaded=r===this.#e,a=await e(
i,{signal:s})}catch(i){if(s.aborted)return;console.warn("fairdeal-table:",i);let c=p(this.loaded?"coach.stopped":"coach.not_loaded");return this.close(),o(c)}s.aborted||n(a)}#n(){let e=new AbortController,
n={coach:Zr(e.signal),loading:e};return n.coach.catch(()=>n===this.#e&&(this.#e=void 0)),n}withdraw(){this.#t.abort()}close(){this.#e?.loading.abort(),this.#e?.coach.then(e=>e.close(),()=>{}),this.#e=
void 0,this.loaded=!1,this.withdraw()}};var Qr=({lost_from_start:t})=>p(t?"review.lost_from_start":"review.no_win_found");function nc(t,{losing_move:e,moves:n,verdict:o}){if(!e)return[p("review.nothing_lost",{count:n.length})];let s={number:e.
index+1,move:t.messageFor(e.move),better:t.messageFor(n[0])};return e.certain?[p("review.lost_by",s)]:[...o==="unwinnable"?[p("review.lost_somewhere")]:[],p("review.doubtful",s)]}function Xr(t,e,n,o){
let s=n.losing_move?{move:n.losing_move.move,blunder:!0}:void 0;t.show(e,nc(e,n),[[p("review.watch"),()=>t.watch(e,n.moves,o)],...o],s)}var oc=250,Cn=class{#e;#t=new Tn;#n;#o;constructor(e){this.#e=e}get remedies(){let{options:e,session:n}=this.#e;return e.coach&&n.game.history.length>0?[[p("coach.rewind"),()=>this.#s()],[p("button.re\
view"),()=>this.review()]]:[]}reset(e=!1){clearTimeout(this.#o),this.#t.withdraw(),e&&(this.#n=void 0)}close(){this.reset(),this.#t.close()}watch(e){let{panel:n}=this.#e;clearTimeout(this.#o),n.light(
e?"thinking":""),e&&(this.#o=setTimeout(()=>{let{game:o}=this.#e.session;this.#t.ask((s,r)=>this.#f(s,o,r),({verdict:s})=>{this.#h(s,o.history.length>0),s==="unwinnable"?n.say(p("coach.lost"),this.remedies):
s==="inconclusive"&&n.speak(p("coach.undecided"))},s=>this.#i(s,()=>this.#e.refresh()))},oc))}hint(){let{session:e,panel:n,hand:o}=this.#e,{game:s}=e;this.#a(p("coach.searching"),(r,a)=>this.#f(r,s,a),
({verdict:r,move:a})=>{a?(o.suggested!==a&&e.hints++,o.suggest(a),n.say(p("coach.hint",{move:s.messageFor(a)}),[[p("coach.play"),()=>this.#e.play(a)]])):n.say(p(r==="unwinnable"?"coach.lost":"coach.no\
_win_found"),this.remedies),this.#h(r,!0,!0)})}review(){let{session:e,viewer:n}=this.#e;this.#l((o,s)=>{let r=H(e.game,e.game.history.slice(0,s)),a=o.losing_move?[[p("review.play_from",{number:s+1}),()=>this.#r(
s)]]:[];Xr(n,r,o,a)})}#s(){this.#l((e,n)=>e.losing_move?this.#r(n):this.#e.panel.say(p("coach.no_need")))}#r(e){let{session:n}=this.#e,o=n.game.history.length-e;n.goTo(e),this.#e.changed(p("coach.rewo\
und",{count:o}))}#l(e){let{session:{game:n},panel:o}=this.#e;this.#a(p("coach.reviewing"),(s,r)=>s.review(n,r),s=>{this.#h(this.#c(n)?"unwinnable":s.verdict,!0),s.last_winnable===null?o.say(Qr(s)):e(s,
s.last_winnable)})}#a(e,n,o){let{panel:s}=this.#e,r=()=>this.#a(e,n,o),a=()=>{this.#t.loaded||this.#t.close(),this.#e.refresh()};this.reset();function i(c,l){return l.signal.aborted||s.say(e,[[p("coac\
h.cancel"),a]]),n(c,l)}this.#t.loaded||s.say(p("coach.loading"),[[p("coach.cancel"),a]]),this.#t.ask(i,o,c=>this.#i(c,r))}#c(e){return this.#n!==void 0&&un(e,this.#n)}async#f(e,n,o){return this.#c(n)?
{verdict:"unwinnable",move:null}:e.hint(n,o)}#h(e,n,o=!1){let{session:s,panel:r,options:a}=this.#e;e==="unwinnable"&&!this.#c(s.game)&&(this.#n=s.game),a.light&&r.light(e),!(!n||s.coached&&!o)&&(s.coached=
!0,this.#e.emit("change"))}#i(e,n){let{panel:o,options:s}=this.#e;s.light&&o.light("unknown"),o.say(e,[[p("coach.again"),n]])}};function ea(t){let e=jt(t).filter(({name:n,cards:o,faceDown:s,covered:r})=>!"fc".includes(n[0])&&o.length>s&&!r);return new Map(e.map(({name:n,title:o,cards:s})=>[n,{place:o,card:s[s.length-1]}]))}function ta(t,e){
let[n,o]=[e[0].history[t.history.length],e[e.length-1]],s=[p(n==="draw"?"turn.drew":"turn.moved",{move:t.messageFor(n)})];if(o.won)return s;e.length>3?s.push(p("turn.went_home",{count:e.length-1})):e.
slice(1).forEach(({history:a},i)=>s.push(p("turn.then",{move:e[i].messageFor(a[a.length-1])}))),o.runs.length>t.runs.length&&s.push(p("turn.run",{count:o.runs.length,all:4*o.spec.decks}));let r=ea(t);
for(let[a,{place:i,card:c}]of ea(o))r.get(a)?.card!==c&&s.push(p("turn.shows",{place:i,card:c}));return s}var sc=t=>t.view.unseen.length>0?1e4:500,In=class{#e;look(e,n){this.stop();let o=e.deadEndSearch(),s=sc(e),r=()=>{for(let a=0;a<100;a++,s--){let{done:i,value:c}=o.next();if(i)return c}return s>0&&(this.#e=
setTimeout(()=>r()&&n())),!1};return r()}stop(){clearTimeout(this.#e)}};var Ln=class{held;suggested;#e;#t;#n;constructor(e,n,o){this.#e=e,this.#t=n,this.#n=o}get game(){return this.#e.game}destinations(e){let{places:n}=this.#e;return gt(this.game,e).flatMap(({to:o})=>o===
"f"?No(this.game,n,e.place.cards[e.index]):n.filter(({name:s})=>s===o))}tap(e){let{game:n,held:o,suggested:s}=this;if(this.#o(e))return;let r=Vr(n,e),a=Rt(o,e);s&&Rt(An(n,this.#e.places,s).from,e)?this.#n(
s):Io(n,e)||e.place.name==="s"&&r.length===0&&!o?this.#n("draw"):r.length>0&&(a||r.length===1&&!zr(n,e))?this.#n(r[0]):a?this.letGo():this.#s(e)}choose(e){this.#o(e)||(Rt(this.held,e)?this.letGo():Io(
this.game,e)?this.#n("draw"):this.#s(e))}#o({place:e}){let n=this.held&&Lo(this.game,this.held,e);return n&&this.#n(n),!!n}#s(e){if(this.letGo(),e.index<e.place.faceDown)return;let n=this.destinations(
e);if(n.length===0)return this.#e.sprites.shake(e),this.#t.remark(Do(this.game,e));this.held=e,this.#e.mark([{grip:e,kind:"from"},...this.marksOfDestinations(e)]),this.#t.speak(p("hand.picked_up",{card:e.
place.cards[e.index],places:n.map(({title:o})=>o)}))}marksOfDestinations(e){return this.destinations(e).map(n=>({grip:ut(n),kind:"to"}))}drop(e,n){let o=n.map(s=>Lo(this.game,e,s)).find(Boolean);if(o)
return this.#n(o);this.#e.sprites.release(e),this.letGo(),n.length>0&&this.#t.remark(Do(this.game,e,n[0]))}letGo(){this.held=void 0,this.#e.mark(this.suggested?jo(this.#e,this.suggested):[])}suggest(e){
if(this.suggested=e,this.letGo(),!e)return;let{targets:n,places:o}=this.#e,{from:s}=An(this.game,o,e);n.moveCursor(n.all.find(({grip:r})=>Rt(r,s)),n.element.matches(":focus-within"))}};function jo({game:t,
places:e},n,o=!1){let{from:s,to:r}=An(t,e,n);return[{grip:s,kind:o?"blunder":"from"},...r?[{grip:r,kind:"to"}]:[]]}var rc={d:"draw",u:"undo",r:"redo",h:"hint","?":"help"};function Ro({key:t,altKey:e,ctrlKey:n,metaKey:o,shiftKey:s}){let r=t.toLowerCase();if(!e)return!n&&!o?rc[r]:r==="z"?s?"redo":"undo":r==="y"&&n?"\
redo":void 0}function na(t,e,n,o){let s=e.held&&e.destinations(e.held),r=t.filter(({grip:{place:c,index:l}})=>l===c.cards.length-1&&(s?s.includes(c):!c.covered)),[a,i]=[o>0?r:r.reverse(),t.indexOf(n)];
return a.find(c=>c.grip.place!==n.grip.place&&(t.indexOf(c)-i)*o>0)??a[0]}function oa(t,e,n){let o=t[t.indexOf(e)+n];if(o?.grip.place===e.grip.place)return o;let s=e.grip.place.name[0]==="t",r=({box:i})=>Math.
hypot(2*(i.x-e.box.x),i.y-e.box.y);return t.filter(({box:i,grip:c})=>(i.y-e.box.y)*n>0&&!(s&&c.place.name[0]==="t")).sort((i,c)=>r(i)-r(c))[0]}function sa(t,e){let{element:n,targets:o}=t;function s(a){
o.moveCursor(a,!0),a?.element.scrollIntoView({block:"nearest"})}let r={ArrowLeft:a=>s(na(o.all,e,a,t.mirrored?1:-1)),ArrowRight:a=>s(na(o.all,e,a,t.mirrored?-1:1)),ArrowUp:a=>s(oa(o.all,a,-1)),ArrowDown:a=>s(
oa(o.all,a,1)),Enter:a=>e.tap(a.grip)," ":a=>e.choose(a.grip),Escape:()=>e.letGo()};n.addEventListener("focusin",a=>o.moveCursor(o.find(a.target),!1)),n.addEventListener("keydown",a=>{let[i,c]=[r[a.key],
o.find(a.target)];!i||!c||a.altKey||a.ctrlKey||a.metaKey||(a.preventDefault(),(!a.repeat||a.key.startsWith("Arrow"))&&i(c))})}var Po={de:()=>import("./messages-de.js"),es:()=>import("./messages-es.js"),ja:()=>import("./messages-ja.js")};var Fo=new Map;function ra(t){let[e,n]=[t.closest("[lang]"),t.getRootNode()];if(!e&&n instanceof ShadowRoot)return ra(n.host);try{return Intl.getCanonicalLocales(e?.getAttribute("lang")?.replaceAll("_",
"-"))[0]??"en"}catch{return"en"}}function aa(t){E("messages",t);for(let[e,n]of Object.entries(t)){let o=typeof n=="string"?[n]:[n?.other,...Object.values(n??{})];x(o.every(s=>typeof s=="string"),`mess\
ages["${e}"]`,'a string, or plural forms with an "other"',n)}}var Dn=class{own=null;#e;#t;#n=["en",void 0,null,!1];#o=new MutationObserver(()=>this.update());constructor(e,n){this.#e=e,this.#t=n}connect(){
this.#o.observe(document.documentElement,{subtree:!0,attributeFilter:["lang"]}),this.update()}disconnect(){this.#o.disconnect()}update(){let e=ra(this.#e),[n]=e.split("-"),o=Object.hasOwn(Po,n)&&!Fo.has(
n)?Po[n]:void 0;o?.().catch(i=>console.warn("fairdeal-table:",i)).then(i=>{Fo.set(n,i?.default),this.update()});let s=Fo.get(n),r=s||this.own?e:"en",a=[r,s,this.own,o!==void 0];a.every((i,c)=>i===this.#n[c])||
(this.#n=a,this.#t(r,{...s,...this.own},o!==void 0))}};var ac=["undo","redo","restart","hint","light","review","help"],Nn=class{#e=b("dl",{class:"counters"});#t=b("p",{class:"light"});#n=b("p",{role:"status"});#o=b("div",{class:"actions"});#s=b("p",{class:"\
unseen","aria-live":"polite"});#r=b("strong",{part:"heading"});#l=b("p");#a=[];#c=[];#f=[];#h=new Map(ac.map(e=>[e,b("button",{class:e,part:`button ${e}`})]));#i;#u;help=b("section",{class:"notice hel\
p",part:"notice rules",tabindex:0,hidden:""});won=b("section",{class:"notice won",part:"notice won",tabindex:-1,hidden:""},this.#r,this.#l,b("slot",{name:"won"}));constructor(e,n,o){this.#i=e,this.#u=
o;for(let[s,r]of this.#h)r.addEventListener("click",()=>n(s));this.#o.addEventListener("click",({target:s})=>this.#c[[...this.#o.children].indexOf(s)]?.[1]()),this.elements=[b("div",{class:"head",part:"\
counters"},this.#e,this.#t),b("div",{class:"message",part:"message"},this.#n,this.#o),b("div",{class:"buttons",part:"buttons"},...this.#h.values()),this.#s],this.showHelp(!1),this.reword()}#d(e){return this.#i.
of(p(e))}reword(){for(let[e,n]of this.#h)n.title=this.#d(`tip.${e}`),n.replaceChildren(Wt(e),this.#d(`button.${e}`));this.help.ariaLabel=this.#d("button.help"),this.won.ariaLabel=this.#r.textContent=this.#d(
"end.won"),this.#s.replaceChildren(),this.explain(this.#f),this.say(this.#a,this.#c)}say(e,n=[]){let[o,s]=[this.#o.matches(":focus-within"),this.#i.sentences(e)];this.#n.textContent!==s&&(this.#n.textContent=
s),[this.#a,this.#c]=[e,n];let r=this.#o.children;for(;r.length>n.length;)r[n.length].remove();n.forEach(([a],i)=>(r[i]??this.#o.appendChild(b("button",{part:"action"}))).textContent=this.#i.of(a)),o&&
!this.#o.matches(":focus-within")&&this.#u()}remark(e){this.#c.length>0?this.speak(e):this.say(e)}speak(e){this.#s.replaceChildren(b("span",{},this.#i.sentences(e)))}count(e){let n=Object.entries(e).filter(
([,o])=>o!==void 0);this.#e.replaceChildren(...n.map(([o,s])=>b("div",{part:`counter ${o}`},b("dt",{},this.#d(`counter.${o}`)),b("dd",{},String(s)))))}light(e){this.#t.textContent=e&&this.#d(`light.${e}`),
this.#t.className=`light ${e}`,this.#h.get("light")?.setAttribute("aria-pressed",String(e!==""))}enable(e){for(let[n,o]of this.#h)o.setAttribute("aria-disabled",String(!e(n)))}explain(e){this.#f=e;let n=(s,r)=>b(
"div",{class:`on-${s}`},b("dt",{},this.#d(`help.${s}`)),b("dd",{},this.#i.sentences(r))),o=["tap","keys","coach"].map(s=>n(s,p(`help.${s}.text`)));this.help.replaceChildren(b("dl",{},...e.length>0?[n(
"rules",e)]:[],...o))}showHelp(e){!e&&this.help.matches(":focus")&&this.#u(),this.help.hidden=!e,this.#h.get("help")?.setAttribute("aria-expanded",String(e))}showWin(e){this.#l.textContent=this.#i.sentences(
e),this.won.hidden=e.length===0}};var ic=8,cc=300,lc=(t,e)=>Math.max(Math.min(t.x+t.width,e.x+e.width)-Math.max(t.x,e.x),0)*Math.max(Math.min(t.y+t.height,e.y+e.height)-Math.max(t.y,e.y),0);function hc({spreads:t},{place:e,index:n},o,s){
let r=t.find(({place:l})=>l===e)?.cards[n];if(!r)return[];let a={...r,x:r.x+o,y:r.y+s},c=t.flatMap(({place:l,spot:d,cards:f,room:h})=>{let u=lc(a,Pt([{...d,height:h??d.height},...f]));return u>0&&(!"p\
r".includes(l.name[0])||f.length>0&&!l.covered)?{place:l,area:u}:[]}).sort((l,d)=>d.area-l.area).map(({place:l})=>l);return c[0]===e?[]:c.filter(l=>l!==e)}function ia(t,e){let{element:n,targets:o,sprites:s}=t,
r,a=!1,i=!1,c=!1,l=-1/0,d=h=>r?.pointer===h.pointerId&&t.places.includes(r.grip.place)?r:void 0;n.addEventListener("pointerdown",h=>{if(!h.isPrimary||h.button!==0)return;[a,c]=[!1,h.pointerType==="tou\
ch"];let u=o.find(h.target);!u||!Co(e.game,u.grip)||(r={pointer:h.pointerId,grip:u.grip,x:h.clientX,y:h.clientY,dragging:!1},u.element.setPointerCapture(h.pointerId))}),n.addEventListener("pointermove",
h=>{let u=d(h);if(!u)return;let[m,v]=[h.clientX-u.x,h.clientY-u.y];if(!u.dragging){if(Math.hypot(m,v)<ic)return;u.dragging=a=!0,t.catchUp(),e.letGo(),t.mark(e.marksOfDestinations(u.grip))}s.carry(u.grip,
m,v)});function f(h){let u=d(h);r?.pointer===h.pointerId&&(r=void 0),u?.dragging&&e.drop(u.grip,h.type==="pointerup"?hc(t,u.grip,h.clientX-u.x,h.clientY-u.y):[])}n.addEventListener("pointerup",f),n.addEventListener(
"pointercancel",f),n.addEventListener("click",h=>{if(o.element.inert||a&&h.detail>0)return;let u=o.find(h.target);if(!u)return e.letGo();if((h.detail===2||c&&h.detail>0&&u.grip.place.name==="s"&&h.timeStamp-
l<cc)&&i)return;let v=t.game;o.moveCursor(u,!1),e.tap(u.grip),i=t.game!==v&&(e.game.spec.draw==="piles"||e.game.history[v?.history.length??0]!=="draw"),l=u.grip.place.name==="s"?h.timeStamp:-1/0}),n.addEventListener(
"touchmove",h=>r?.dragging&&h.cancelable&&h.preventDefault(),{passive:!1}),n.addEventListener("contextmenu",h=>r&&h.preventDefault())}function ca({game:t,stopwatch:e,hints:n,coached:o},s,r){let a=n>0?[p("end.hints",{count:n})]:o?[p("end.coached")]:[];return[p(a.length>0?"end.result_with":"end.result",{count:t.history.length,time:dt(
e.seconds),help:a}),...s?[p("end.par",{count:s})]:[],...r?[r.compare(t)]:[]]}var dc=900,jn=class{isOpen=!1;#e;#t;constructor(e){this.#e=e}show(e,n,o,s){let{board:r,panel:a,hand:i}=this.#e;clearTimeout(this.#t),this.isOpen=!0,i.suggest(void 0),a.showWin([]),r.show(e),s&&r.mark(
jo(r,s.move,s.blunder)),a.say(n,[...o,[p("review.close"),()=>this.#e.refresh()]]),this.#e.lock()}watch(e,n,o=[]){let{board:s}=this.#e,r=(a,i)=>{let c=Math.max(Math.min(a,n.length),1),l=H(e,[...e.history,
...n.slice(0,c-1)]),d=l.messageFor(n[c-1]);l.play(n[c-1]);let f=i&&!l.won;this.show(l,p(l.won?"review.last_step":"review.step",{number:c,all:n.length,move:d}),[f?[p("review.pause"),()=>r(c,!1)]:[p("re\
view.play"),()=>r(c%n.length+1,!0)],[p("review.back"),()=>r(c-1,!1)],[p("review.next"),()=>r(c+1,!1)],...o]);let h=En(l,s.places);h&&s.mark([{grip:h,kind:"from"}]),f&&(this.#t=setTimeout(()=>r(c+1,!0),
dc))};r(1,!0)}close(){clearTimeout(this.#t),this.isOpen=!1}};var fc=5,Rn=class{#e;#t;#n;#o;challenge;#s=new pn;board=new $n(this.#s);panel=new Nn(this.#s,e=>this.#g(e),()=>this.#d());hand=new Ln(this.board,this.panel,e=>this.play(e));viewer=new jn(this);#r=new Cn(
this);#l=new In;constructor(e){this.#e=e;let[n,...o]=this.panel.elements;this.element=b("div",{class:"table",part:"table",lang:"en",tabindex:-1},n,this.board.element,this.panel.won,this.panel.help,...o),
this.language=new Dn(e,(s,r,a)=>{this.#s.use(s,r),this.element.lang=s,this.element.classList.toggle("loading",a),this.panel.reword(),this.refresh()}),ia(this.board,this.hand),sa(this.board,this.hand),
this.panel.help.addEventListener("click",()=>this.panel.showHelp(!1)),this.element.addEventListener("keydown",s=>this.#x(s))}get options(){let e=this.#e.hasAttribute.bind(this.#e),n=!e("no-coach")&&!e(
"readonly"),[o,s]=[this.#e.getAttribute("scoring")==="vegas",Number(this.#e.getAttribute("par")?.match(/^\d+$/))];return{readonly:e("readonly"),coach:n,light:n&&e("light"),vegas:o,par:s,mirrored:e("le\
ft-handed")}}get hasGame(){return this.#t!==void 0}get session(){return this.#t}begin(e,n=[]){this.#t=e,(!e||!this.challenge?.isFor(e.game))&&(this.challenge=void 0),this.#r.reset(!0),this.panel.say(n),
this.panel.explain(e?.game.explain()??[]),this.refresh(),e?.aside.length&&!e.stuck&&this.#c([],!0)}emit(e){this.#e.dispatchEvent(new Event(e,{bubbles:!0}))}connect(){let{signal:e}=this.#n=new AbortController;
document.addEventListener("visibilitychange",()=>document.hidden&&this.#a(),{signal:e}),document.addEventListener("keydown",n=>this.#y(n),{signal:e}),this.language.connect(),this.refresh()}disconnect(){
this.#n?.abort(),this.#n=void 0,this.language.disconnect(),this.viewer.close(),this.#r.close(),this.#l.stop(),this.#a()}#a(){this.#t?.stopwatch.running&&(this.#t.stopwatch.stop(),this.emit("change"))}play(e){
let{session:n}=this,o=n.game,s=e[0]!=="f"&&e!==this.hand.suggested,r;try{r=n.play(e,s)}catch{return this.panel.remark(mn(o.messageFor(e)))}this.panel.speak(ta(o,r)),this.changed([],r.slice(0,-1))}changed(e,n){
let{game:o,stopwatch:s}=this.session;o.won?s.stop():s.start(),this.refresh(e,n),this.emit("change"),o.won&&this.emit("win")}refresh(e=[],n=[]){let{board:o,panel:s,options:r}=this,a=this.#t?.game,i=s.won.
matches(":focus-within");if(this.viewer.close(),this.#r.reset(),this.#l.stop(),s.showWin([]),s.showHelp(!1),o.mirrored=r.mirrored,o.show(a,n,()=>a?.won&&!r.readonly&&this.#b()),this.hand.suggest(void 0),
this.lock(),i&&this.#d(),this.#p(),this.#r.watch(r.light&&a?.won===!1&&this.#n!==void 0),!!a)if(r.readonly){let c=En(a,o.places);o.mark(c?[{grip:c,kind:"from"}]:[])}else this.session.stuck||this.#l.look(
a,()=>this.#i(!0))?this.#i(!1):this.#c(e,a.history.length<=fc)}#c(e,n){let{game:o,undone:s}=this.session,r=o.won||o.history.length===0&&s.length>0,a=[e].flat().length===0&&this.challenge&&!o.won?this.
challenge.target:e;this.panel.say(a,[...n?this.#h:[],...r?this.#f:[]])}get#f(){let{session:e,challenge:n}=this,o=s=>()=>{this.#r.reset(),this.viewer.watch(H(e.game,[]),s),!e.game.won&&(e.coached=!0,this.
emit("change"))};return n?[[p("challenge.watch"),o(n.moves)]]:[]}get#h(){let{session:e}=this,n=o=>()=>(e.bringBack(o),this.changed());return e.game.won?[]:e.aside.map(o=>[p("turn.bring_back",{count:o.
moves.length}),n(o)])}#i(e){let{session:n}=this,{game:o}=n;n.stuck||(n.deadEnd=o),n.stopwatch.stop(),this.#p();let s=this.#u===void 0?[]:[p("end.score",{score:this.#u})];this.viewer.isOpen||this.panel.
say([p(o.legalMoves().length>0?"end.dead":"end.no_moves"),...s],[...this.#r.remedies,...this.#f]),e&&this.emit("change")}get#u(){let{standard:e,vegas:n}=this.session.game.scores;return this.options.vegas&&
n!==void 0?this.#s.dollars(n):e}lock(){let{targets:e}=this.board,n=this.options.readonly||this.viewer.isOpen||this.#t?.game.won===!0;n&&e.element.matches(":focus-within")&&this.element.focus({preventScroll:!0}),
e.element.inert=n,this.element.classList.toggle("reviewing",this.viewer.isOpen),this.board.element.role=this.options.readonly?"presentation":"application",this.board.element.ariaLabel=this.options.readonly?
null:this.#s.of(p("table.cards")),this.panel.enable(o=>this.#m(o))}#d(){this.element.focus({preventScroll:!0}),this.board.targets.moveCursor(this.board.targets.cursor,!0)}#p(){if(clearTimeout(this.#o),
!this.#t)return this.panel.count({});let{game:e,stopwatch:n}=this.#t;n.running&&(this.#o=setTimeout(()=>this.#p(),n.untilNextSecond));let{max_passes:o,recycles:s}=e.spec;this.panel.count({moves:e.history.
length,time:dt(n.seconds),score:this.#u,pass:s&&o<1/0&&(o>1||e.house_rules.max_passes)?`${e.passes}/${o}`:void 0})}#b(){let e=ca(this.session,this.options.par,this.challenge);this.board.celebrate(),this.
panel.showWin(e),this.panel.speak([p("end.won"),...e])}#m(e){if(this.options.readonly)return!1;if(e==="help")return!0;if(!this.#t||this.#t.game.won)return!1;let{game:n,undone:o}=this.#t,[s,{coach:r}]=[
n.history.length>0,this.options];return{draw:n.passes>0,undo:s,redo:o.length>0,restart:s,hint:r,light:r,review:r&&s}[e]}#g(e){if(!this.#m(e))return;if(e==="help")return this.panel.showHelp(this.panel.
help.hidden);if(this.viewer.isOpen)return this.refresh();let{session:n}=this,o=n.game;switch(this.panel.showHelp(!1),e){case"draw":return this.play(e);case"hint":return this.#r.hint();case"review":return this.#r.
review();case"light":return this.#e.toggleAttribute("light"),this.emit("change");case"restart":return n.goTo(0),this.changed(p("turn.restarted"));case"undo":return n.undo(),this.panel.speak(p("turn.un\
done",{move:n.game.messageFor(n.undone[0])})),this.changed();case"redo":return this.panel.speak(p("turn.redone",{move:o.messageFor(n.undone[0])})),n.redo(),this.changed()}}#w(e,{repeat:n}){(!n||e!=="d\
raw"||this.#t?.game.spec.draw!=="piles")&&this.#g(e)}#y(e){let[n]=e.composedPath(),o=Ro(e),s=n instanceof HTMLElement&&(n.isContentEditable||n.matches("input, select, textarea"));if(!o||e.defaultPrevented||
s||!this.#e.hasAttribute("page-keys"))return;let{top:r,bottom:a}=this.#e.getBoundingClientRect();r>innerHeight||(r+a)/2<0||(e.preventDefault(),this.#w(o,e),o==="hint"&&this.#d())}#x(e){if(!this.element.
contains(e.target)||this.options.readonly)return;let n=Ro(e);if(n)this.#w(n,e);else if(e.key==="Escape"&&!this.panel.help.hidden)this.panel.showHelp(!1);else if(e.key==="Escape"&&this.viewer.isOpen)this.
refresh();else if(e.key.startsWith("Arrow")&&!e.altKey&&e.target===this.element&&!this.board.targets.element.inert)this.#d();else return;e.preventDefault()}};function la(t){let e=t.clone();for(let n;n=e.safeMoves()[0];)e.play(n);return e.history.slice(t.history.length)}function Bo(t){let{goal:e,reserve_stacked:n,draw:o}=t.spec,s=t.tableau.some(a=>a.face_down>
0)||n&&t.reserve.length>1||o==="piles"&&t.stock.length>0;if(e!=="foundations"||s)return[];let r=t.clone();for(;!r.won;){let a=r.safeMoves()[0]??r.legalMoves().find(i=>i.endsWith("-f")||i==="draw"&&r.stock.
length>0);if(!a)return[];r.play(a)}return r.history.slice(t.history.length)}var Ho=1,[uc,ha]=[2,10],wt=class t{undone=[];automatic=[];stopwatch=new Lt;hints=0;coached=!1;aside=[];deadEnd;constructor(e){this.game=e}static restore(e){E("saved",e);let{format:n,start:o,rules:s,aside:r=[],
moves:a,undone:i,automatic:c,seconds:l,hints:d,coached:f}=e;g(n===Ho,`saved has format ${G(n)}, but this table reads ${Ho}: give what a table's saved held, or get a newer fairdeal`),E("saved.start",o),
oe("saved.moves",a),oe("saved.undone",i),x(Array.isArray(c)&&c.every(Number.isInteger),"saved.automatic","a list of whole numbers",c),j("saved.seconds",l,0,Number.MAX_SAFE_INTEGER),j("saved.hints",d,0,
Number.MAX_SAFE_INTEGER),x(typeof f=="boolean","saved.coached","true or false",f);let h=new X(s??o.game,o.variant,o),{illegal:u}=h.replay([...a,...i]);g(!u,`saved is damaged: its move ${u?.move}, at i\
ndex ${u?.index}, is illegal, since ${u?.reason}`),x(Array.isArray(r)&&r.every(v=>!H(h,[]).replay(v?.moves).illegal),"saved.aside","a list of games of this deal",r);let m=Object.assign(new t(h),{aside:r.
map(v=>({moves:[...v.moves]})),automatic:[...c],stopwatch:new Lt(l),hints:d,coached:f});return m.goTo(a.length),m}get saved(){let{game:e,undone:n,automatic:o,stopwatch:s,hints:r,coached:a}=this,i={moves:[
...e.history],undone:[...n],automatic:[...o]},c=JSON.parse(JSON.stringify({rules:e.rules,stuck:this.stuck||void 0,aside:this.aside.length>0?this.aside:void 0}));return{format:Ho,start:H(e,[]).position,
...i,seconds:s.seconds,hints:r,coached:a,won:e.won,...c}}get stuck(){return this.deadEnd!==void 0&&un(this.game,this.deadEnd)}play(e,n){let o=[yo(this.game,e)];this.game.history.length===0&&this.#e(this.
undone),this.automatic=this.automatic.filter(s=>s<this.game.history.length),this.undone=[],this.game=o[0];for(let s of n?[la,Bo]:[Bo])for(let r of s(this.game))this.automatic.push(this.game.history.length),
o.push(this.game=yo(this.game,r));return o}#e(e){e.length<ha||(this.aside=[...this.aside,{moves:e}].sort((n,o)=>o.moves.length-n.moves.length).slice(0,Math.max(uc,this.aside.length)))}bringBack(e){let n=[
...this.game.history,...this.undone];[this.game,this.undone,this.automatic,this.aside]=[H(this.game,e.moves),[],[],this.aside.filter(o=>o!==e)],n.length>=ha&&this.aside.push({moves:n})}undo(){let e=this.
game.history.length-1;for(;e>0&&this.automatic.includes(e);)e--;this.goTo(e)}redo(){let e=this.game.history.length+1;for(;this.automatic.includes(e);)e++;this.goTo(e)}goTo(e){let n=[...this.game.history,
...this.undone];this.game=H(this.game,n.slice(0,e)),this.undone=n.slice(e)}};var pc=`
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
`,mc=`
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
.count { z-index: ${Ze-2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: var(--fairdeal-black, #1b1f24); fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: var(--fairdeal-red, #c4172b); }
.card.buried { box-shadow: none; }
.card.covered.up { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.covered.up.own { background: var(--paper); filter: brightness(0.8); }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${mt}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${Ze-1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: color-mix(in srgb, var(--gold) 18%, transparent); }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3*Ze}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`,gc=`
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
`,Uo;function da(){return Uo||(Uo=new CSSStyleSheet).replaceSync(pc+mc+gc),Uo}function wc(t){let[e,n,o,...s]=t.split("/");return x(o&&s.length===0,"the table's deal","GAME/VARIANT/CODE, as in the address of a deal's page",t),n==="microsoft"?new X(e,"default",ro(Number(o))):new X(
e,n,$t(e,n,o))}var bc=globalThis.HTMLElement??Object,bt=class extends bc{static observedAttributes=["deal","scoring","light","no-coach","readonly","lang","par","left-handed"];#e=new Rn(this);constructor(){
super();let e=this.attachShadow({mode:"open"});e.adoptedStyleSheets=[da()],e.append(this.#e.element)}get game(){return this.#e.hasGame?this.#e.session.game.clone():null}set game(e){x(e===null||Array.isArray(
e?.history),"game","a Game, or null",e),this.#e.begin(e?new wt(X.restore(JSON.stringify(e))):void 0)}get saved(){return this.#e.hasGame?this.#e.session.saved:null}set saved(e){this.#e.begin(e===null?void 0:
wt.restore(e))}get challenge(){return this.#e.challenge?.moves.slice()??null}set challenge(e){this.#e.challenge=e===null?void 0:new gn(this.game??void 0,e),this.#e.refresh()}get deck(){return this.#e.
board.sprites.artwork?.deck??null}set deck(e){this.#e.board.useDeck(e)}get messages(){return this.#e.language.own}set messages(e){e!==null&&aa(e),this.#e.language.own=e&&{...e},this.#e.language.update()}connectedCallback(){
this.#e.connect();for(let e of["messages","deck","game","saved","challenge"]){if(!Object.hasOwn(this,e))continue;let n=this[e];Reflect.deleteProperty(this,e),Reflect.set(this,e,n)}}disconnectedCallback(){
this.#e.disconnect()}attributeChangedCallback(e,n,o){if(o!==n){if(e==="lang")return this.#e.language.update();if(e!=="deal")return this.#e.refresh();if(o!==null)try{this.#e.begin(new wt(wc(o)))}catch(s){
this.#e.begin(void 0,p("table.bad_deal",{reason:s.message}))}}}};globalThis.customElements&&!customElements.get("fairdeal-table")&&customElements.define("fairdeal-table",bt);var yc=15e3,xc=32,R=Jt("table",bt),L=JSON.parse(R.dataset.setup??""),fa=L.rules??L.game,ua=new URLSearchParams(L.query),pa={...L,choice:L.query?{difficulty:ua.get("difficulty")??void 0,house_rules:L.house_rules}:
void 0};await Es(async t=>{let e=await Er(pa,t);return Object.assign(L,{seed:e,id:L.id.replace(L.seed,e),layout:$t(fa,L.variant,e)}),ua.has("difficulty")||document.getElementById("level")?.remove(),M(
"secrecy").remove(),e});He()&&qo&&!we&&Ar(pa,M("day").dataset.today??"").catch(()=>{});var Wo=new X(fa,L.variant,L.layout,L.house_rules),yt=Lr(L.id,ma);function ma(t){try{R.saved={...t,rules:L.rules},
R.toggleAttribute("light",t.light===!0),ga(),yt.showWin(ba(t))}catch{R.game=Wo,ne(w("cards.unreadable"))}}function ga(){R.matches(".tall")||!R.game?.tableau.some(t=>t.cards.length-t.face_down>xc)||(R.
classList.add("tall"),R.scrollIntoView({block:"nearest"}))}function wa(){let{saved:t}=R;if(!t)return;t.coached&&yt.noteHint(),(t.coached||R.hasAttribute("light"))&&Ht("solvers");let e=ba(t);yt.save({...t,
rules:void 0,light:R.hasAttribute("light")||void 0},{won:e,over:t.stuck})&&yt.showWin(e)}function ba({won:t,moves:e,seconds:n}){let o=t&&R.getAttribute("scoring")==="vegas"?R.game?.scores.vegas:void 0;
return t?Ir(o===void 0?"won.cards":"won.vegas",{count:e.length,time:dt(n),score:o??0}):void 0}async function ya(t=4){if(!L.random)return is(L);let n=await(await fetch(L.random,{signal:AbortSignal.timeout(
yc)}).catch(()=>{}))?.json().catch(()=>{});if(!n?.deals)return void ne(w(n?.code==="empty_selection"?"cards.none_fits":"cards.no_other")).scrollIntoView({block:"nearest"});let[{seed:o,links:s}]=n.deals;
o===L.seed&&t>1?await ya(t-1):location.assign(Z(s.page.split("?")[0]+L.query))}yt.state?ma(yt.state):R.game=Wo;R.setAttribute("page-keys","");R.addEventListener("change",wa);R.addEventListener("change",
ga);if(as()){let[t,e]=M("proof").children;[t.className,t.textContent,e.textContent]=["passed",w("find.heading"),w("find.text")]}M("after-win").hidden=!1;M("again").addEventListener("click",()=>{R.game=
Wo,wa()});for(let t of document.querySelectorAll("[data-another]"))t.addEventListener("click",()=>ya());document.getElementById("choices")?.addEventListener("submit",t=>{t.preventDefault();let e=Jt("c\
hoices",HTMLFormElement),n=[...new FormData(e)].flatMap(([o,s])=>s?[[o,String(s)]]:[]);location.assign(location.pathname+(n.length>0?`?${new URLSearchParams(n)}`:""))});addEventListener("pageshow",({persisted:t})=>t&&
document.querySelectorAll("form").forEach(e=>e.reset()));
