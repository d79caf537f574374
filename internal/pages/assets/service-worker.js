var o=self,p="fairdeal-release-",r=p+RELEASE,w="/v1/coach.js",P=100,y=4e3,L=/(?<=(?:src|href)=")\/assets\/[^"]+|(?<=")\.\/[\w/-]+\.(?:js|wasm)(?=")|(?<=url\("?)[\w-]+\.svg/g,f=t=>/^\/(assets|v1)\//.test(
t);function l({pathname:t,search:e}){let a=new URLSearchParams(e);return a.sort(),`${t}?${a}`}var d=t=>t.match(/(\w+)-\w+\.wasm$/)?.[1];async function u(t,e,a=[]){if(!e.ok)throw new Error(`${e.url} an\
swered ${e.status}`);let n=await caches.open(r),i=e.headers.get("Content-Type")?.startsWith("text/")?await e.clone().text():"";await Promise.all([...new Set(i.match(L))].map(async c=>{let{pathname:s}=new URL(
c,e.url),h=d(s);if(h&&!a.includes(h))return;(!await n.match(s)||a.length>0&&!h)&&await u(s,await fetch(s),a)})),await n.put(t,e)}async function m(t,e){let a=new URL(t,location.href),n=await fetch(a,{cache:e});
if(!(n.status>=400&&n.status<429)){if(!n.ok||(await n.clone().text()).includes(`/assets/${RELEASE}/`))return u(l(a),n);if(e)throw new Error(`${t} is of another release`);await m(t,"no-cache")}}var E=async t=>u(
w,await fetch(w),t),g=async t=>(await(await caches.open(t)).keys()).map(({url:e})=>new URL(e)),k=async()=>(await caches.keys()).filter(t=>t.startsWith(p)&&t!==r);async function C(){let t=(await Promise.
all((await k()).map(g))).flat(),e=t.flatMap(({pathname:a})=>d(a)??[]);for(let a of new Set(["/",...t.filter(({pathname:n})=>!f(n)).map(l)]))await m(a);e.length>0&&await E(e),await o.skipWaiting()}async function R({
pages:t=[],modules:e=[]}){for(let c of t)await m(c);let[a,n]=[await caches.open(r),await g(r)];e.some(c=>!n.some(({pathname:s})=>d(s)===c))&&await E(e);let i=n.filter(({pathname:c})=>!f(c)&&!/(^\/|\/daily)$/.
test(c));for(let c of i.slice(0,-P))await a.delete(c)}var S=`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>No connection</title><h1>No connection</h1><p>This page needs the network, since it has not been opened here before.</p><p><a href="/">See today's dailies</a></p>`;async function T(t){let[e,a]=[
new URL(t.url),await caches.open(r)],n=fetch(t).catch(()=>{}),i=await a.match(l(e))??await a.match(l(e).replace(/(?<=\/daily)\/\d{4}-\d\d-\d\d\?/,"?"));if(!i)return await n??new Response(S,{status:503,
headers:{"Content-Type":"text/html; charset=utf-8"}});let c=await Promise.race([n,new Promise(h=>setTimeout(h,y))]);if(c&&c.status!==429&&c.status<500)return c;let s={"Content-Type":"text/html; charse\
t=utf-8","Content-Security-Policy":i.headers.get("Content-Security-Policy")??"","Referrer-Policy":"no-referrer"};return new Response((await i.text()).replace("<html","<html data-kept"),{headers:s})}async function v(t,e){
let a=await(await caches.open(r)).match(e,{ignoreVary:!0});return a?e===w?fetch(t,{signal:AbortSignal.timeout(y)}).then(n=>n.ok?n:a,()=>a):a:fetch(t)}o.addEventListener("install",t=>t.waitUntil(C()));
o.addEventListener("activate",t=>t.waitUntil(k().then(e=>Promise.all(e.map(a=>caches.delete(a)))).then(()=>o.clients.claim())));o.addEventListener("message",t=>t.waitUntil(R(t.data).catch(()=>{})));o.
addEventListener("fetch",t=>{let{request:e}=t,{origin:a,pathname:n}=new URL(e.url);e.method!=="GET"||a!==location.origin||(/^\/(assets\/|v1\/coach)/.test(n)?t.respondWith(v(e,n)):e.mode==="navigate"&&
!f(n)&&t.respondWith(T(e)))});
