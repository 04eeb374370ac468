// A server of range requests on the loopback. It has a thread of its own, since a reader may block this one.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { onTestFinished } from "vitest";

/** Runs on the thread. The first part of a path says how the server behaves, and the rest names a file. */
function serve({ files, counts }, parentPort, createServer) {
  const server = createServer((request, response) => {
    const [, manner, name] = /^\/([^/]*)\/([^?]*)/.exec(request.url) ?? [];
    const count = Atomics.add(counts, 0, 1) + 1;
    const bytes = files[request.url.split("?file=")[1] ?? decodeURIComponent(name)];
    const headers = { "Access-Control-Allow-Origin": "*", ETag: manner === "changing" ? `"${count}"` : '"1"' };
    if (manner !== "hiding") headers["Access-Control-Expose-Headers"] = "Content-Range, ETag";
    const end = (status, more, body) => response.writeHead(status, { ...headers, ...more }).end(body);
    if (manner === "silent") return;
    if (manner === "moved") return end(302, { Location: `/steady/${name}` });
    if (manner === "cookie" && request.headers.cookie !== "seen=1")
      return end(302, { Location: request.url, "Set-Cookie": "seen=1; Path=/" });
    if (manner === "circling") return end(302, { Location: request.url });
    if (manner === "busy" && count === 1)
      return end(429, { Date: "Wed, 21 Oct 2015 07:28:00 GMT", "Retry-After": "Wed, 21 Oct 2015 07:28:07 GMT" });
    if (manner === "bucket" && !bytes) return end(403);
    if (manner === "signed" && !request.url.endsWith("?key=se=cret")) return end(403);
    if (manner === "private" && request.headers.authorization !== `Basic ${btoa("me:se cret")}`) return end(401);
    if (manner === "down" || (manner === "flaky" && count % 3 === 1)) return end(503);
    if (manner === "flaky" && count % 3 === 2) return request.socket.destroy();
    if (!bytes) return end(404);
    const [, first, last] = (manner !== "whole" && /^bytes=(\d+)-(\d+)$/.exec(request.headers.range)) || [];
    const body = first ? bytes.subarray(Number(first), Number(last) + 1) : bytes;
    Atomics.add(counts, 1, body.length);
    headers["Content-Length"] = body.length;
    headers["Content-Type"] =
      { html: "text/html", js: "text/javascript", mjs: "text/javascript", css: "text/css" }[name.split(".").pop()] ??
      "application/octet-stream";
    if (!first) return end(200, {}, body);
    end(206, { "Content-Range": `bytes ${first}-${Number(first) + body.length - 1}/${bytes.length}` }, body);
  });
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(server.address().port));
}

/** Serves `files`, which are bytes by name, until the test ends. */
export async function serveFiles(files, onEnd = onTestFinished) {
  const counts = new Int32Array(new SharedArrayBuffer(8));
  const code = `const { workerData, parentPort } = require("node:worker_threads");
    (${serve})(workerData, parentPort, require("node:http").createServer);`;
  const worker = new Worker(code, { eval: true, workerData: { files, counts } });
  onEnd(() => worker.terminate());
  const [port] = await once(worker, "message");
  return {
    url: (name, manner = "steady") => `http://127.0.0.1:${port}/${manner}/${name}`,
    requests: () => Atomics.load(counts, 0),
    bytes: () => Atomics.load(counts, 1),
  };
}
