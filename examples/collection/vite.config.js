import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** These are never fetched: the app has no puzzles, and one language. */
const UNUSED = /\/(puzzles|de|es)-/;

/** Writes the service worker, with the list of the build's files. */
const offline = {
  name: "offline",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).filter((name) => !UNUSED.test(name));
    const build = createHash("sha256").update(files.join() + bundle["index.html"].source).digest("hex").slice(0, 12);
    const script = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
    this.emitFile({ type: "asset", fileName: "sw.js", source: `const [BUILD, FILES] = ${JSON.stringify([build, files])};\n${script}` });
  },
};

export default { base: "./", plugins: [offline] };
