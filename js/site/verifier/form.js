// The verifier's form, which the server reads. Results are on show only while the form names their deal.
import { dateOf, everySecond } from "../common/clock.js";
import { byId, part } from "../common/elements.js";

const form = byId("form", HTMLFormElement);
const gameInput = byId("game", HTMLSelectElement);
const codeInput = byId("code", HTMLInputElement);
const dateInput = byId("date", HTMLInputElement);

const asked = () => JSON.stringify([...new FormData(form)]);

/** Offers only the choices that the game has. A control that is disabled is not sent. */
function offerChoices() {
  const offered = gameInput.selectedOptions[0].dataset.choices?.split(" ") ?? [];
  for (const label of part("choices").querySelectorAll("label")) {
    const control = /** @type {HTMLInputElement} */ (label.control);
    label.hidden = control.disabled = !offered.includes(control.name);
  }
}

/** Puts back what the server wrote, whatever the browser has restored. */
function reset() {
  form.reset();
  offerChoices();
  part("answer").hidden = false;
  return asked();
}

let answered = reset();
addEventListener("pageshow", ({ persisted }) => persisted && (answered = reset()));

codeInput.addEventListener("input", () => (dateInput.value = ""));
dateInput.addEventListener("input", () => (codeInput.value = ""));
form.addEventListener("input", () => {
  offerChoices();
  part("answer").hidden = asked() !== answered;
});

everySecond((now) => {
  if (dateInput.max < dateOf(now)) dateInput.max = dateOf(now);
});
