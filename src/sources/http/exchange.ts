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

/** Sends a request once. */
export async function exchange({ url, headers, maxBytes, pause, timeout }: Ask): Promise<Reply | Silence> {
  if (pause) await new Promise((resume) => setTimeout(resume, pause));
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), timeout);
  try {
    // Browsers queue up the requests for one URL behind their cache.
    const response = await fetch(url, { headers, signal: stop.signal, cache: headers.Range ? "no-store" : "default" });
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
