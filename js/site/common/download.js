// Requests to the service, for a page that must tell an answer that is wrong from one that never came.

/** A download is given up when nothing has come for this long. */
const PATIENCE_SECONDS = 15;

/** The service gave no answer that could be judged. */
export class NoAnswer extends Error {
  /**
   * @param {string} message
   * @param {{code?: string, available_at?: string}} [problem] what the service said, if it refused
   */
  constructor(message, problem = {}) {
    super(message);
    this.problem = problem;
  }
}

/** @type {(path: string) => Promise<{status: number, body: Blob}>} */
async function download(path) {
  const stalled = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), 1000 * PATIENCE_SECONDS);
  };
  try {
    wait();
    const { status, body } = await fetch(path, { cache: "no-cache", signal: stalled.signal });
    const chunks = [];
    for (let reader = body?.getReader(), chunk; (chunk = (await reader?.read())?.value); wait()) chunks.push(chunk);
    return { status, body: new Blob(chunks) };
  } catch {
    throw new NoAnswer(stalled.signal.aborted ? `the service sent nothing for ${PATIENCE_SECONDS} seconds` : "the connection to the service failed");
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(body: Blob) => Promise<any>} undefined if it is not JSON */
const parse = (body) => body.text().then(JSON.parse).catch(() => undefined);

/** @param {string} path */
async function get(path) {
  const { status, body } = await download(path);
  // A network's own page, such as a hotel's sign-in, comes with status 200.
  if (status === 200 && (await body.slice(0, 15).text()).toLowerCase().match(/^\s*<(!doctype|html)/)) throw new NoAnswer("a page came in place of the service's answer");
  if (status === 200) return body;
  if (status === 429) throw new NoAnswer("the service is too busy just now");
  const problem = (await parse(body)) ?? {};
  throw new NoAnswer(`the service answered ${status}${problem.detail ? `: ${problem.detail}` : ""}`, problem);
}

/** @param {string} path */
export const getBytes = async (path) => new Uint8Array(await (await get(path)).arrayBuffer());

/** @param {string} path */
export async function getJSON(path) {
  const value = await parse(await get(path));
  if (value === undefined) throw new NoAnswer("the service's answer could not be read");
  return value;
}
