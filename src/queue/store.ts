// What a run keeps in Redis, beside BullMQ's jobs. Every key expires, so nothing outlives a submitter for long.
import type { Redis } from "ioredis";
import { AT_ONCE } from "./parcel.js";
import { QUEUE } from "./server.js";
import type { Outcome, Search } from "./workload.js";

/** A BullMQ job's data. A run has a stage for its costs and another for its routes, named by their searches' hash. */
export interface Assignment {
  run: string;
  stage: string;
  /** Where each search stands in its stage. */
  indices: number[];
  searches: Search[];
}

export interface Entry {
  id: string;
  index: number;
  outcome: Outcome;
}

export const HEARTBEAT_MS = 1000;
/** How long input and results wait for a submitter to come back. */
const KEEP_S = 24 * 3600;
/** How long workers go on with a run whose submitter is silent. */
const LEASE_S = 30;
const WORKER_S = 4;
const WORKER_KEY = `${QUEUE.prefix}:${QUEUE.name}:worker`;

/**
 * A result is recorded once, in one step with the note that it is done. A failure may be tried again.
 * Where the input is gone, the run has ended or Redis has restarted empty, so a submitter has a moment to claim it.
 */
const RECORD = `
if ARGV[2] == "failure" or redis.call("sadd", KEYS[2], ARGV[1]) == 1 then
  redis.call("xadd", KEYS[3], "*", "index", ARGV[1], ARGV[2], ARGV[3])
end
local seconds = redis.call("exists", KEYS[1]) == 1 and ${KEEP_S} or ${LEASE_S}
redis.call("expire", KEYS[2], seconds)
redis.call("expire", KEYS[3], seconds)`;

export const announceWorker = (redis: Redis) => redis.set(WORKER_KEY, "", "EX", WORKER_S);

export const hasWorker = async (redis: Redis) => (await redis.exists(WORKER_KEY)) > 0;

export class Store {
  private readonly input: string;
  private readonly lease: string;

  constructor(
    private readonly redis: Redis,
    private readonly run: string,
  ) {
    this.input = this.key("input");
    this.lease = this.key("lease");
  }

  /** Sends the pieces that Redis lacks, and calls `onSent` as they arrive. */
  async upload(pieces: Map<string, Buffer>, onSent: () => void): Promise<void> {
    const { redis, input } = this;
    if ((await redis.hlen(input)) === pieces.size) return;
    const held = new Set(await redis.hkeys(input));
    const lacking = [...pieces].filter(([hash]) => !held.has(hash));
    for (let at = 0; at < lacking.length; at += AT_ONCE) {
      const sent = lacking.slice(at, at + AT_ONCE).map(([hash, bytes]) => redis.hset(input, hash, bytes));
      await Promise.all([...sent, redis.expire(input, KEEP_S)]);
      onSent();
    }
  }

  piece = (hash: string) => this.redis.hgetBuffer(this.input, hash);

  discardPiece = (hash: string) => this.redis.hdel(this.input, hash);

  /** Says that a submitter still waits for these stages. */
  async renew(stages: string[]): Promise<void> {
    const { redis } = this;
    const kept = this.keysOf(stages).map((key) => redis.expire(key, KEEP_S));
    await Promise.all([redis.set(this.lease, "", "EX", LEASE_S), ...kept]);
  }

  /** The places in `indices` of the searches that someone still waits for. */
  async wanted(stage: string, indices: number[]): Promise<number[]> {
    const [isAwaited, done] = await Promise.all([
      this.redis.exists(this.lease),
      this.redis.smismember(this.key(stage, "done"), indices),
    ]);
    return isAwaited ? [...indices.keys()].filter((at) => !done[at]) : [];
  }

  async record(stage: string, index: number, outcome: Outcome): Promise<void> {
    const keys = [this.input, this.key(stage, "done"), this.key(stage, "results")];
    const fields =
      "failure" in outcome
        ? ["failure", outcome.failure]
        : ["result", Buffer.from(outcome.buffer, outcome.byteOffset, outcome.length)];
    await this.redis.eval(RECORD, keys.length, ...keys, index, ...fields);
  }

  /** Some of the entries after the one with the id `after`. With none, it waits for up to `waitMs`. */
  async read(stage: string, after: string, waitMs: number): Promise<Entry[]> {
    const wait = waitMs ? ["BLOCK", waitMs] : [];
    const reply = await this.redis.callBuffer(
      "xread",
      "COUNT",
      256,
      ...wait,
      "STREAMS",
      this.key(stage, "results"),
      after,
    );
    const entries = (reply as [Buffer, [Buffer, Buffer[]][]][] | null)?.[0][1] ?? [];
    return entries.map(([id, [, index, kind, content]]) => ({
      id: String(id),
      index: Number(String(index)),
      outcome: String(kind) === "failure" ? { failure: String(content) } : content,
    }));
  }

  async remove(stages: string[]): Promise<void> {
    await this.redis.unlink(this.lease, ...this.keysOf(stages));
  }

  private keysOf(stages: string[]): string[] {
    return [this.input, ...stages.flatMap((stage) => [this.key(stage, "done"), this.key(stage, "results")])];
  }

  private key(...parts: string[]): string {
    return [QUEUE.prefix, "run", this.run, ...parts].join(":");
  }
}
