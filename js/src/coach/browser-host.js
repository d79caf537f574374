// Runs a module in a Web Worker.

/** @import { Host } from "./thread.js" */

/** @type {(wasm: Host["wasm"], newWorker: () => Worker) => Host} */
export const browserHost = (wasm, newWorker) => ({
  wasm,
  spawn(answered, failed) {
    const worker = newWorker();
    worker.onmessage = ({ data }) => answered(data);
    worker.onerror = (event) => failed(new Error(`the coach's worker failed: ${event.message ?? "check that its script is served, and that worker-src allows it. Before Vite 8, put fairdeal in optimizeDeps.exclude"}`));
    return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  },
});
