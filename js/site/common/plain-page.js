// A page with no script of its own.
import { openPage } from "./page.js";

openPage();
