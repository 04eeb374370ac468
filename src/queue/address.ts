import { LeastcostError } from "../errors.js";

export interface Address {
  /** The URL without its credentials: the only form that is ever printed. */
  shown: string;
  host: string;
  port: number;
  db: number;
  username?: string;
  password?: string;
  secure: boolean;
}

/** It shows no credentials, since the command line would mask them as a real password. */
const FORM =
  "--queue needs a URL such as redis://HOST or rediss://HOST:PORT/DATABASE, " +
  "with any # / ? % in a password percent-encoded.";

/** No part of a URL that does not parse is repeated, since any part of it may be the password. */
export function parseAddress(text: string, env = process.env): Address {
  try {
    const url = new URL(text.trim());
    const isPlain = /^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname);
    if (isPlain && !url.search && !url.hash) {
      return {
        shown: `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, "")}`,
        host: url.hostname.replace(/^\[|\]$/g, ""),
        port: Number(url.port || 6379),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || env.LEASTCOST_QUEUE_PASSWORD || undefined,
        secure: url.protocol === "rediss:",
      };
    }
  } catch {}
  throw new LeastcostError(FORM);
}
