// The real service behind a proxy, so that a test can set its clock and break its connections, alike in every browser.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { gzipSync } from "node:zlib";
import { NOW, startServer } from "../harness.js";

/** @typedef {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => void} Handler */

/** Ways for a request to fail. @type {Record<string, Handler>} */
export const FAULTS = {
  cut: (request) => request.socket.destroy(),
  hang: () => {},
  throttle: (_, response) => response.writeHead(429, { "Content-Type": "application/json" }).end('{"message":"Too Many Requests"}'),
};

/** An edit for a test in which the browser's own cache would hide a file that is missing. */
export const uncached = (_, headers) => void (headers["cache-control"] = "no-store");

/** @param {string[]} [flags] more for `fairdeal serve` */
export async function startSite(flags = []) {
  /** @type {[RegExp, Handler][]} */
  let rules = [];
  let service, startedAt;
  const proxy = createServer((request, response) => (rules.find(([pattern]) => pattern.test(request.url))?.[1] ?? pass)(request, response));

  /** @type {Handler} */
  function pass(request, response) {
    const { url: path, method, headers } = request;
    const onward = forward(service.url, { path, method, headers, agent: false }, async (answer) => {
      const sent = Buffer.concat(await answer.toArray().catch(() => []));
      const body = site.edit?.(path, answer.headers, sent) ?? sent;
      site.sent.push({ path, size: () => (answer.headers["content-encoding"] ? body : gzipSync(body)).length });
      response.writeHead(answer.statusCode, answer.headers).end(body);
    });
    request.pipe(onward).on("error", () => response.destroy());
  }

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const site = {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Each answer's path, and its size when compressed. */
    sent: [],
    /** If set, it may change an answer's headers, and return another body. */
    edit: undefined,
    /** Starts the service again, with its clock running from an instant. */
    async setTime(instant) {
      const old = service;
      [service, startedAt] = [await startServer(instant, ["--public-url", site.url, ...flags]), instant];
      old?.stop();
    },
    /** Answers the requests whose path and query match a pattern, until `restore` or the end of the test. */
    intercept: (pattern, handler) => void rules.unshift([pattern, handler]),
    restore: () => void (rules = []),
    async reset() {
      [rules, site.sent, site.edit] = [[], [], undefined];
      if (startedAt !== NOW) await site.setTime(NOW);
    },
    stop() {
      proxy.close().closeAllConnections();
      service.stop();
    },
  };
  await site.reset();
  return site;
}
