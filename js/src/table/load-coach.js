// How the package's table gets its coach and its tutor. The solvers themselves are fetched only by this call.
import { Coach } from "../coach/browser.js";
import { Tutor } from "./tutor/tutor.js";

/** @param {AbortSignal} signal */
export const loadCoach = async (signal) => ({ coach: await Coach.load({ signal }), Tutor });
