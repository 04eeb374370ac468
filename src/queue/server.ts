import { createRequire } from "node:module";
import { isIP } from "node:net";
import type * as BullMQ from "bullmq";
import type * as IORedis from "ioredis";
import type { Notify } from "../study/files.js";
import { type Address, parseAddress } from "./address.js";

const require = createRequire(import.meta.url);
const CONNECT_MS = 5000;
const RETRY_MS = 250;

/** Redis has no other codes for its errors than their words. */
const REFUSALS: [reply: RegExp, mend: string][] = [
  [/^(CROSSSLOT|CLUSTERDOWN|MOVED) |in cluster mode/, "it is a cluster, so use a single server"],
  [
    /NOPERM|^ERR (unknown command|ACL failure|The user executing)/,
    "allow its user scripts, and all commands on the keys leastcost:*",
  ],
];

/** BullMQ's queue. Each version has its own, so that no worker searches by other rules than its submitter's. */
export const QUEUE = { name: require("../../package.json").version as string, prefix: "leastcost" };

export const bullmq = (): typeof BullMQ => require("bullmq");

function checkInstalled(): void {
  for (const name of ["bullmq", "ioredis"]) {
    try {
      require.resolve(name);
    } catch {
      throw new Error(
        `--queue needs the package ${name}: run npm install bullmq ioredis where leastcost is installed (with -g, if that is global).`,
      );
    }
  }
}

export const connect = (url: string, notify: Notify) => new Server(parseAddress(url), notify).connect();

/** A connection to Redis. Commands wait while it is down, and it comes back by itself. */
export class Server {
  readonly redis: IORedis.Redis;
  private readonly ready: Promise<void>;

  constructor(
    readonly address: Address,
    notify: Notify,
  ) {
    checkInstalled();
    const { Redis }: typeof IORedis = require("ioredis");
    const { shown, secure, ...options } = address;
    const redis = new Redis({
      ...options,
      // A hosted server is often found by the name in the handshake, which may not be an address.
      tls: secure ? { servername: isIP(address.host) ? undefined : address.host } : undefined,
      protocol: 2,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      maxLoadingRetryTime: RETRY_MS,
      disconnectTimeout: 0,
    });
    this.redis = redis;
    this.ready = new Promise((resolve, reject) => redis.once("ready", resolve).on("error", reject));
    this.ready.then(
      () => {
        let isLost = false;
        redis.on("reconnecting", () => {
          if (!isLost) notify(`The connection to ${shown} is lost; waiting for it to come back.`);
          isLost = true;
        });
        redis.on("ready", () => {
          notify(`The connection to ${shown} is back.`);
          isLost = false;
        });
      },
      () => {},
    );
  }

  /** Waits for the first connection, which gets one try. */
  async connect(): Promise<this> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("no answer")), CONNECT_MS);
    });
    try {
      await Promise.race([this.ready.then(() => this.probe()), silence]);
      return this;
    } catch (error) {
      const { shown } = this.address;
      const { code, message } = error as NodeJS.ErrnoException;
      this.redis.disconnect();
      if (/NOAUTH|WRONGPASS|invalid password/.test(message))
        throw new Error(`Redis at ${shown} refuses the login: check the user and password of --queue.`);
      throw (
        this.refusalOf(error) ??
        new Error(
          `Redis at ${shown} cannot be reached (${code ?? this.reasonOf(error)}): check the address, and that the server runs.`,
        )
      );
    } finally {
      clearTimeout(timer);
    }
  }

  /** All of the queue's work is scripts over several keys. */
  private async probe(): Promise<void> {
    await this.redis.eval("return 1", 2, `${QUEUE.prefix}:${QUEUE.name}:probe`, `${QUEUE.prefix}:run:probe`);
  }

  /** The error to end with, if Redis has said no in a way that trying again will not change. */
  refusalOf(error: unknown): Error | undefined {
    const reason = this.reasonOf(error);
    const mend = REFUSALS.find(([reply]) => reply.test(reason))?.[1];
    return mend
      ? new Error(`Redis at ${this.address.shown} refuses the queue's commands (${reason}): ${mend}.`)
      : undefined;
  }

  /** An error's message, fit to print: Redis may repeat a command's arguments in it. */
  reasonOf(error: unknown): string {
    const { password } = this.address;
    const message = String((error as Error).message).replace(/ script: \w+, on @user_script.*|\.$/, "");
    return password ? message.replaceAll(password, "***") : message;
  }
}
