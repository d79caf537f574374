// A page with no script of its own. One that has no deal for some rules may look for one.
import { findDeal } from "../cards/find-deal.js";
import { openPage } from "./page.js";

openPage();

const find = document.getElementById("find");
if (find) {
  find.hidden = false;
  find.nextElementSibling?.classList.remove("primary");
  find.addEventListener("click", () => findDeal(JSON.parse(find.dataset.find ?? "")));
}
