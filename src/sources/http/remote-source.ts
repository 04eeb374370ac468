import { LeastcostError } from "../../errors.js";
import { type ByteRange, type ByteSource, damaged, runtimeOf } from "../../formats/bytes.js";
import type { Cached } from "../../runtime/cache.js";
import type { Runtime } from "../../runtime/runtime.js";
import type { Lent } from "../storage.js";
import type { Reply } from "./exchange.js";
import { nameOfUrl, refusal, request, requestNow } from "./request.js";

/** A file is fetched and kept in pages of so many bytes. */
const PAGE = 2 ** 14;
/** Pages with no more than this many between them are fetched together: a request costs more than they do. */
const MAX_GAP = 2;
const MAX_RUN = 256;
/** A request takes in neighbouring pages too: about an eighth of all so far, up to this many. */
const MAX_AHEAD = 64;
const MAX_READ = 2 ** 30;

/** Pages from `first` up to `end`. */
type Run = [first: number, end: number];

/** A file on a server, read by range requests. */
export class RemoteSource implements ByteSource {
  readonly name: string;
  readonly runtime: Runtime;
  readonly #lent: Lent;
  /** Private to the runtime too, so that logging a raster shows no signature. */
  readonly #url: string;
  private readonly pages = new Map<number, Cached<Uint8Array>>();
  private readonly coming = new Map<number, Promise<void>>();
  private fetchedPages = 0;
  private knownSize?: number;
  private version?: string;

  constructor(url: string, lent: Lent = {}) {
    this.runtime = runtimeOf(lent);
    this.#lent = lent;
    this.name = nameOfUrl(url);
    this.#url = url;
  }

  get size(): number {
    if (this.knownSize === undefined) this.fetchNow([0, 1]);
    this.knownSize ??= this.lengthIn(requestNow(this.#lent, this.#url, {}, 0));
    return this.knownSize;
  }

  read(offset: number, length: number): Uint8Array {
    const wanted = this.pagesOf([[offset, length]]);
    // Fetching some pages may push others out, so all are gathered here.
    const found = new Map(wanted.map((page) => [page, this.pages.get(page)?.get()]));
    for (const run of this.runsOf(wanted)) for (const [page, bytes] of this.fetchNow(run)) found.set(page, bytes);
    const bytes = new Uint8Array(length);
    for (const page of wanted) {
      const [held, start] = [found.get(page) as Uint8Array, page * PAGE - offset];
      bytes.set(held.subarray(Math.max(0, -start), length - start), Math.max(0, start));
    }
    return bytes;
  }

  load(ranges: readonly ByteRange[]): Promise<void> | undefined {
    const wanted = this.pagesOf(ranges).filter((page) => !this.has(page));
    if (!wanted.length) return undefined;
    for (const [first, end] of this.runsOf(wanted.filter((page) => !this.coming.has(page)))) {
      const pages = Array.from({ length: end - first }, (_, i) => first + i);
      const loading = this.fetch([first, end]).finally(() => pages.map((page) => this.coming.delete(page)));
      for (const page of pages) this.coming.set(page, loading);
    }
    return Promise.all(new Set(wanted.map((page) => this.coming.get(page)))).then(() => {});
  }

  private has(page: number): boolean {
    return this.pages.get(page)?.get() !== undefined;
  }

  private pagesOf(ranges: readonly ByteRange[]): number[] {
    const pages = new Set<number>();
    for (const [offset, length] of ranges) {
      const end = Math.min(offset + length, this.knownSize ?? Infinity);
      if (end - offset > MAX_READ)
        throw new LeastcostError(
          `${this.name} would have to be fetched whole, and is over 1 GiB: download it.`,
          "too-large",
        );
      for (let page = Math.floor(offset / PAGE); offset < end && page * PAGE < end; page++) pages.add(page);
    }
    return [...pages].sort((a, b) => a - b);
  }

  private runsOf(wanted: number[]): Run[] {
    const ahead = Math.min(MAX_AHEAD, this.fetchedPages >> 3, Math.floor(this.runtime.cache.pool.quota / PAGE / 8));
    const runs: Run[] = [];
    for (const page of wanted.filter((each) => !this.has(each))) {
      const last = runs.at(-1);
      if (last && page - last[1] <= MAX_GAP && page - last[0] < MAX_RUN) last[1] = page + 1;
      else runs.push([page, page + 1]);
    }
    const isLacking = (page: number) =>
      page >= 0 && page * PAGE < (this.knownSize ?? 0) && !this.has(page) && !this.coming.has(page);
    for (const [i, run] of runs.entries()) {
      const [least, most] = [
        Math.max(run[0] - ahead / 2, runs[i - 1]?.[1] ?? 0),
        Math.min(run[1] + ahead, runs[i + 1]?.[0] ?? Infinity),
      ];
      while (run[0] - 1 >= least && isLacking(run[0] - 1)) run[0]--;
      while (run[1] < most && isLacking(run[1])) run[1]++;
    }
    return runs;
  }

  private askFor([first, end]: Run): Parameters<typeof request> {
    const last = Math.min(end * PAGE, this.knownSize ?? Infinity) - 1;
    return [this.#url, { Range: `bytes=${first * PAGE}-${last}` }, (end - first) * PAGE];
  }

  private async fetch(run: Run): Promise<void> {
    this.accept(run, await request(...this.askFor(run)));
    this.knownSize ??= this.lengthIn(await request(this.#url, {}, 0));
  }

  private fetchNow(run: Run): [page: number, bytes: Uint8Array][] {
    return this.accept(run, requestNow(this.#lent, ...this.askFor(run)));
  }

  /** Many servers hide Content-Range from pages of other origins. The start of a plain reply then tells the size. */
  private lengthIn(reply: Reply): number {
    const length = Number(reply.headers["content-length"]);
    if (reply.status !== 200) throw refusal(this.#url, reply);
    if (!(length >= 0))
      throw new LeastcostError(`The server of ${this.name} does not tell its size: let it expose Content-Range.`);
    return length;
  }

  private accept([first, end]: Run, reply: Reply): [page: number, bytes: Uint8Array][] {
    const body = this.check(first * PAGE, end * PAGE, reply);
    this.fetchedPages += end - first;
    return Array.from({ length: end - first }, (_, i) => {
      const bytes = body.slice(i * PAGE, (i + 1) * PAGE);
      const place = this.pages.get(first + i) ?? this.runtime.cache.place();
      this.pages.set(first + i, place);
      place.set(bytes, PAGE);
      return [first + i, bytes];
    });
  }

  /** The reply's body, if it holds the bytes from `start` to `end` of the same file as before. */
  private check(start: number, end: number, reply: Reply): Uint8Array {
    const { name } = this;
    const { status, headers, body } = reply;
    const changed = () => new LeastcostError(`${name} changed on its server while it was being read: run again.`);
    if (status === 416) throw this.knownSize === undefined ? new LeastcostError(`${name} is empty.`) : changed();
    if (status !== 200 && status !== 206) throw refusal(this.#url, reply);
    const [, from = start, total] = /^bytes (\d+)-\d+\/(\d+)?/.exec(headers["content-range"] ?? "") ?? [];
    // A file that is smaller than the range may come whole.
    if (!body || (status === 200 ? start > 0 : Number(from) !== start))
      throw new LeastcostError(
        `The server of ${name} ignores range requests, so it cannot be read in part: download it.`,
      );
    const size = status === 200 ? body.length : total === undefined ? this.knownSize : Number(total);
    const version = headers.etag?.replace(/^W\//, "") ?? headers["last-modified"];
    this.knownSize ??= size;
    this.version ??= version;
    if (size !== this.knownSize || (version && version !== this.version)) throw changed();
    if (size !== undefined && body.length !== Math.min(end, size) - start)
      throw damaged(name, "its server sent only a part of a range");
    return body;
  }
}
