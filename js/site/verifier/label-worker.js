// Checks a sealed library against its label, and answers with the fault, or "". A large one takes many seconds.
import { checkLabel } from "../../src/fairdeal.js";

onmessage = ({ data: { library, ratings } }) => {
  try {
    checkLabel(library, ratings);
    postMessage("");
  } catch (error) {
    postMessage(/** @type {Error} */ (error).message);
  }
};
