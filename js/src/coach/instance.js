// Runs a WebAssembly module. It blocks its thread for as long as a search takes.

/** @import { Answer } from "./types.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} request
 * @property {() => number} call
 * @property {() => number} response
 */

const [SUCCESS, BAD_DESCRIPTOR] = [0, 8];
/** A memory never shrinks, so an instance that has grown past this is replaced. The next call then has room for any advice. */
const MOST_KEPT = 64 * 2 ** 20;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * Returns as much of WASI as Go's runtime needs: clocks, random bytes and a place to report a crash. It has no
 * files, arguments or environment.
 * @param {() => ArrayBuffer} memory which is replaced whenever it grows
 * @param {(text: string) => void} report
 * @returns {Record<string, (...args: any[]) => number>}
 */
function wasi(memory, report) {
  /** @type {(count: number, size: number) => number} */
  function none(count, size) {
    for (const address of [count, size]) new DataView(memory()).setUint32(address, 0, true);
    return SUCCESS;
  }
  return {
    args_sizes_get: none,
    environ_sizes_get: none,
    sched_yield: () => SUCCESS,
    poll_oneoff: (_subscriptions, _events, _count, ready) => none(ready, ready),
    clock_time_get(_clock, _precision, time) {
      new DataView(memory()).setBigUint64(time, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true);
      return SUCCESS;
    },
    random_get(address, size) {
      crypto.getRandomValues(new Uint8Array(memory(), address, size));
      return SUCCESS;
    },
    fd_write(_descriptor, vectors, count, written) {
      const [view, parts] = [new DataView(memory()), new Uint32Array(memory(), vectors, 2 * count)];
      let total = 0;
      for (let i = 0; i < parts.length; i += 2) {
        report(decoder.decode(new Uint8Array(memory(), parts[i], parts[i + 1])));
        total += parts[i + 1];
      }
      view.setUint32(written, total, true);
      return SUCCESS;
    },
    proc_exit(status) {
      throw new Error(`it ended with status ${status}`);
    },
  };
}

let room = new Uint8Array();

/**
 * Returns UTF-8 that holds until the next call. A new buffer for each request would slow the quickest solves.
 * @param {string} text
 */
function encode(text) {
  if (room.length < 3 * text.length) room = new Uint8Array(3 * text.length);
  return room.subarray(0, encoder.encodeInto(text, room).written);
}

/** @param {WebAssembly.Module} module */
export async function instantiate(module) {
  let printed = "";
  const provided = wasi(() => exports.memory.buffer, (text) => (printed += text));
  const imports = WebAssembly.Module.imports(module).map(({ name }) => [name, provided[name] ?? (() => BAD_DESCRIPTOR)]);
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: Object.fromEntries(imports) });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  exports._initialize();
  return {
    memory: exports.memory,
    /** @type {(request: object) => Answer} after an answer that has `crashed`, the instance is of no more use */
    call(request) {
      const bytes = encode(JSON.stringify(request));
      try {
        const address = exports.request(bytes.length);
        new Uint8Array(exports.memory.buffer, address, bytes.length).set(bytes);
        const size = exports.call();
        const start = exports.response();
        return JSON.parse(decoder.decode(new Uint8Array(exports.memory.buffer, start, size)));
      } catch (error) {
        if (printed.includes("out of memory")) return { crashed: true, limit: "memory" };
        return { crashed: true, error: `the solver failed, so please report this position: ${printed.split("\n")[0] || error}` };
      }
    },
  };
}

/**
 * Returns what a worker does with each message. The first has `wasm`: the module's address, or the module that an
 * earlier worker compiled. It is answered with the module. The rest are requests.
 * @param {(url: string) => Promise<WebAssembly.Module>} compile
 * @returns {(message: any) => Promise<Answer>}
 */
export function answerer(compile) {
  /** @type {WebAssembly.Module} */
  let module;
  /** @type {Awaited<ReturnType<typeof instantiate>> | undefined} */
  let instance;
  return async (message) => {
    try {
      module ??= typeof message.wasm === "string" ? await compile(message.wasm) : message.wasm;
      instance ??= await instantiate(module);
    } catch (error) {
      return { error: `the coach could not start: ${/** @type {Error} */ (error).message}` };
    }
    const answer = message.wasm ? { module } : instance.call(message);
    if (answer.crashed || instance.memory.buffer.byteLength > MOST_KEPT) instance = undefined;
    return answer;
  };
}
