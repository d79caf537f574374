// Says so when a page's scripts fail. It imports nothing, and runs before them. If it is itself lost, or they hang, the
// stylesheet shows the same message after a while.
const message = document.getElementById("not-loaded");
const fail = () => message?.classList.add("now");

// A script that cannot be fetched tells only its own element, and one that throws tells the window.
addEventListener("error", ({ target }) => (target instanceof HTMLScriptElement || target === window) && fail(), true);
addEventListener("DOMContentLoaded", () => message?.classList.contains("now") || message?.remove());
