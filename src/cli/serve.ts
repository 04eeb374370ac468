import { createReadStream, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { LeastcostError } from "../errors.js";

export const PAGE = fileURLToPath(new URL("../page", import.meta.url));
const LOOPBACK = "127.0.0.1";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

export type Resource = { path: string } | { text: string };

/** Serves the page and `resources`, by their exact addresses, to this computer alone. Returns where. */
export async function serve(resources: Record<string, Resource>, port: number): Promise<string> {
  const known = new Map<string, Resource>([
    ...readdirSync(PAGE).map((name) => [`/${name}`, { path: join(PAGE, name) }] as const),
    ...Object.entries(resources),
  ]);
  const server = createServer((request, response) => {
    const refuse = (status: number, why: string) =>
      response.writeHead(status, { ...HEADERS, "Content-Type": "text/plain" }).end(`${why}\n`);
    // A site that points its own name at this computer would still send that name.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ""))
      return refuse(403, `Open this page as ${LOOPBACK} or localhost.`);
    if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "Files can only be read.");
    const address = (request.url ?? "").replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const resource = known.get(address);
    if (!resource || ("path" in resource && !statSync(resource.path, { throwIfNoEntry: false })?.isFile()))
      return refuse(404, "There is no such file.");
    response.writeHead(200, { ...HEADERS, "Content-Type": TYPES[extname(address)] ?? "application/octet-stream" });
    if ("text" in resource) response.end(resource.text);
    // A failure closes the response, which the page reports.
    else pipeline(createReadStream(resource.path), response, () => {});
  });
  await new Promise<void>((listening, fail) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) =>
      fail(new LeastcostError(`Port ${port} cannot be used (${code}): give another, or leave out --port.`)),
    );
    server.listen(port, LOOPBACK, listening);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
