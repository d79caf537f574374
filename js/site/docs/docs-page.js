// The API reference: its commands name this service, and a link to a route or an object unfolds it.
import { openPage } from "../common/page.js";

openPage();
for (const origin of document.querySelectorAll(".origin")) origin.textContent = location.origin;

/** @param {string} fragment */
function unfold(fragment) {
  const target = document.getElementById(fragment.slice(1));
  if (!(target instanceof HTMLDetailsElement) || target.open) return;
  target.open = true;
  target.scrollIntoView();
}

// A link to where the address already points changes no fragment.
addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && unfold(target.hash));
addEventListener("hashchange", () => unfold(location.hash));
unfold(location.hash);
