// Brings a daily's page that was kept to the day that its address asks for.
import { FIRST_DAILY } from "../../src/engine/dates.js";
import { needsNetwork, redateDaily } from "./redate.js";

/** @type {(deviceDay: string, workOut: (date: string) => Promise<string>) => Promise<void>} */
export async function bringUpToDate(deviceDay, workOut) {
  const { date: keptDate, today: keptOn = "" } = document.getElementById("day")?.dataset ?? {};
  const today = deviceDay > keptOn ? deviceDay : keptOn;
  const date = location.pathname.match(/\d{4}-\d\d-\d\d$/)?.[0] ?? today;
  if (date > today || date < FIRST_DAILY) throw needsNetwork("offline.no_such_day");
  if (date !== keptDate || today !== keptOn) redateDaily(date, today, date === keptDate ? (document.getElementById("code")?.textContent ?? "") : await workOut(date));
}
