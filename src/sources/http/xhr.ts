import type { Ask, Reply, Silence } from "./exchange.js";

/** A browser has no way to sleep, so a request that is sent again goes with no pause. */
export function byXhr({ url, headers, maxBytes, timeout }: Ask): Reply | Silence {
  if (typeof XMLHttpRequest === "undefined") return { cause: "only asynchronous queries can fetch here" };
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  // A page's own thread may wait only for text, and with no time-out. In this character set a letter is a byte.
  const isPage = typeof document !== "undefined";
  if (isPage) request.overrideMimeType("text/plain; charset=x-user-defined");
  else Object.assign(request, { responseType: "arraybuffer", timeout: 4 * timeout });
  try {
    request.send();
  } catch (error) {
    return { cause: (error as Error).name === "TimeoutError" ? "timeout" : "" };
  }
  const lines = request.getAllResponseHeaders().split("\r\n");
  const body = isPage
    ? Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0))
    : new Uint8Array(request.response ?? 0);
  return {
    status: request.status,
    headers: Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2))),
    body: request.status < 300 && body.length <= maxBytes ? body : undefined,
  };
}
