import pLimit from "p-limit";
import { LeastcostError, withoutSecrets } from "../../errors.js";
import type { Storage } from "../storage.js";
import { type Ask, exchange, type Reply, type Silence } from "./exchange.js";
import { byXhr } from "./xhr.js";

/** In milliseconds: how long a server may be silent, and the pause before the first retry, which then doubles. */
export const PATIENCE = { timeout: 15_000, pause: 200 };
const [MAX_TRIES, MAX_TIMEOUTS] = [5, 2];
const MAX_PAUSE = 20_000;
/** As many as a browser sends to one server at a time. */
const MAX_AT_ONCE = 6;
const PASSING = [408, 425, 429, 500, 502, 503, 504];
const MENDS: Record<number, string | undefined> = {
  302: "it redirects without end, perhaps to a login: download it",
  401: "it needs a signed URL, or a user and password in the URL",
  403: "access is denied, or its signature has expired",
  404: "check the address",
};

/** A URL with no query, fragment or password: what messages call it. */
export const nameOfUrl = (url: string): string => withoutSecrets(url.replace(/[?#].*/s, ""));

/** Yields each try of a request, and is given what came of it, until a reply is final. */
function* tries(url: string, headers: Ask["headers"], maxBytes: number): Generator<Ask, Reply, Reply | Silence> {
  const ask = { ...signIn(url, headers), maxBytes, pause: 0, timeout: PATIENCE.timeout };
  for (let count = 1, timeouts = 0; ; count++) {
    const reply = yield ask;
    if ("status" in reply && (count === MAX_TRIES || !PASSING.includes(reply.status))) return reply;
    if ("cause" in reply && reply.cause === "timeout") timeouts++;
    if ("cause" in reply && (count === MAX_TRIES || timeouts === MAX_TIMEOUTS)) throw unreachable(url, reply);
    const asked = "headers" in reply ? pauseAskedBy(reply) : 0;
    ask.pause = Math.min(MAX_PAUSE, Math.max(asked, PATIENCE.pause * 2 ** (count - 1)));
  }
}

/** Retry-After is seconds or a date, which counts by the server's own clock. */
function pauseAskedBy({ headers: { "retry-after": after = "", date = "" } }: Reply): number {
  return (/^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - (Date.parse(date) || Date.now())) || 0;
}

/** `fetch` takes no URL with a user's name in it. */
function signIn(given: string, headers: Ask["headers"]): Pick<Ask, "url" | "headers"> {
  try {
    const url = new URL(given, globalThis.location?.href);
    if (!url.username) return { url: url.href, headers };
    const Authorization = `Basic ${btoa(decodeURIComponent(`${url.username}:${url.password}`))}`;
    url.username = url.password = "";
    return { url: url.href, headers: { ...headers, Authorization } };
  } catch {
    throw new LeastcostError(`${nameOfUrl(given)} is not a valid URL.`);
  }
}

function unreachable(url: string, { cause }: Silence): LeastcostError {
  const name = nameOfUrl(url);
  if (cause === "timeout")
    return new LeastcostError(`${name} timed out: its server was silent for ${PATIENCE.timeout / 1000} s, twice.`);
  const mend = cause
    ? ` (${cause}): check the address and the network`
    : ": check the address, and that its server allows other origins (CORS)";
  return new LeastcostError(`${name} cannot be fetched${mend}.`);
}

export function refusal(url: string, { status }: Reply): LeastcostError {
  return new LeastcostError(
    `${nameOfUrl(url)} cannot be fetched (HTTP ${status}): ${MENDS[status < 400 && status > 299 ? 302 : status] ?? "try again later"}.`,
  );
}

const inTurn = pLimit(MAX_AT_ONCE);

/** A GET request, sent again after a passing failure. */
export const request = (url: string, headers: Ask["headers"], maxBytes: number): Promise<Reply> =>
  inTurn(async () => {
    const attempts = tries(url, headers, maxBytes);
    let step = attempts.next();
    while (!step.done) step = attempts.next(await exchange(step.value));
    return step.value;
  });

/** The same, while this thread waits. */
export function requestNow(
  { exchangeNow = byXhr }: Pick<Storage, "exchangeNow">,
  url: string,
  headers: Ask["headers"],
  maxBytes: number,
): Reply {
  const attempts = tries(url, headers, maxBytes);
  let step = attempts.next();
  while (!step.done) step = attempts.next(exchangeNow(step.value));
  return step.value;
}
