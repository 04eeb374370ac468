/** One GET request, as plain data. */
export interface Ask {
  url: string;
  headers: Record<string, string>;
  /** A longer body is not read. */
  maxBytes: number;
  /** How long to wait before sending it, and how long the server may then be silent, in milliseconds. */
  pause: number;
  timeout: number;
}

export interface Reply {
  status: number;
  /** By their names in lower case. */
  headers: Record<string, string | undefined>;
  /** Absent after a failure, and where it is too long. */
  body?: Uint8Array;
}

/** No reply came. `cause` is `timeout`, or the system's code where there is one. */
export interface Silence {
  cause: string;
}

/** A layer is read at once, so what was not loaded beforehand has to be fetched while this thread waits. */
export type ExchangeNow = (ask: Ask) => Reply | Silence;

const MAX_REDIRECTS = 10;

/** A browser follows redirects with its own cookies. Elsewhere they are kept here, each for the host that set it. */
async function followed(
  start: string,
  { Authorization, ...headers }: Ask["headers"],
  signal: AbortSignal,
): Promise<Response> {
  const cookies = new Map<string, Record<string, string>>();
  for (let url = new URL(start), count = 0; ; count++) {
    const jar = cookies.get(url.origin) ?? {};
    const Cookie = Object.values(jar).join("; ");
    const response = await fetch(url, {
      headers: {
        ...headers,
        ...(Authorization && url.origin === new URL(start).origin && { Authorization }),
        ...(Cookie && { Cookie }),
      },
      signal,
      redirect: "location" in globalThis ? "follow" : "manual",
      // Browsers queue up the requests for one URL behind their cache.
      cache: headers.Range ? "no-store" : "default",
    });
    const next = Math.floor(response.status / 100) === 3 && response.headers.get("location");
    if (!next || count === MAX_REDIRECTS) return response;
    for (const cookie of response.headers.getSetCookie()) jar[cookie.split("=", 1)[0]] = cookie.split(";", 1)[0];
    cookies.set(url.origin, jar);
    await response.body?.cancel();
    url = new URL(next, url);
  }
}

/** Sends a request once. */
export async function exchange({ url, headers, maxBytes, pause, timeout }: Ask): Promise<Reply | Silence> {
  if (pause) await new Promise((resume) => setTimeout(resume, pause));
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), timeout);
  try {
    const response = await followed(url, headers, stop.signal);
    const reply = { status: response.status, headers: Object.fromEntries(response.headers) };
    if (!response.ok) return reply;
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0, reader = response.body?.getReader(); reader; ) {
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      if (size > maxBytes) return reply;
      pieces.push(value);
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), timeout);
    }
    return { ...reply, body: new Uint8Array(await new Blob(pieces).arrayBuffer()) };
  } catch (error) {
    const { code, message } = (error as { cause?: { code?: string; message?: string } }).cause ?? {};
    return { cause: stop.signal.aborted ? "timeout" : (code ?? message ?? "") };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
