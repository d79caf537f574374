// The table's style sheet. It is adopted and not written into the page, so it needs no 'unsafe-inline'.
import { ALOFT, GLIDE_MILLISECONDS } from "./sprites.js";

const FRAME = `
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
`;

const BOARD = `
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
.count { z-index: ${ALOFT - 2}; display: flex; align-items: end; padding: 2px; }
.count span { padding: 0 4px; border-radius: 6px; background: #1c2420; font-size: 11px; font-weight: 600; }

.card { contain: strict; border: 1px solid #6b726d; background: var(--paper); color: var(--fairdeal-black, #1b1f24); fill: currentColor; box-shadow: 0 1px 2px #0006; forced-color-adjust: none; }
.card.red { color: var(--fairdeal-red, #c4172b); }
.card.buried { box-shadow: none; }
.card.covered.up { background: color-mix(in srgb, var(--paper) 86%, #456); }
.card.covered .body { opacity: 0.3; }
.card.covered.up.own { background: var(--paper); filter: brightness(0.8); }
.card.carried { box-shadow: 0 6px 14px #0007; }
.gliding .card:not(.carried) { transition: ${GLIDE_MILLISECONDS}ms ease-out; transition-property: translate, rotate; }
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

.marks > * { z-index: ${ALOFT - 1}; border-radius: 6px; outline: 3px solid var(--gold); box-shadow: 0 0 0 4px #0008; forced-color-adjust: none; }
.marks .from { background: color-mix(in srgb, var(--gold) 18%, transparent); }
.marks .to { outline-style: dashed; }
.marks .blunder { outline: 5px double #ff6b5e; background: #ff6b5e2e; }
.targets > * { z-index: ${3 * ALOFT}; border-radius: 5px; cursor: pointer; touch-action: none; }
.targets > :focus-visible { outline: 3px solid #35b6ff; outline-offset: 0; box-shadow: 0 0 0 5px #04202e; }
`;

const PANEL = `
button { border: 1px solid transparent; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer; }
button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
.head { grid-area: head; display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 8px; min-height: 28px; padding: 0 8px; background: var(--shade); font-size: 13px; white-space: nowrap; }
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
`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function styleSheet() {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(FRAME + BOARD + PANEL);
  return sheet;
}
