import { Budget } from "./budget.js";
import { BUFFER_BYTES, Buffers } from "./buffers.js";
import { Cache } from "./cache.js";
import { Helpers } from "./helpers.js";
import { Jobs } from "./jobs.js";
import { compile, type Kernel } from "./kernel.js";
import { BINARY } from "./kernel-binary.js";
import { Memory } from "./memory.js";
import type { Platform } from "./platform.js";
import { instantiate, MAX_THREADS, MIB, scratchOf } from "./threads.js";

const PAGE = 2 ** 16;
/** Addresses then fit a signed 32-bit integer. What is larger lies in plain buffers, or on disk. */
const MAX_BYTES = 2040 * MIB;
const PLAIN_CHUNK_BYTES = 160 * MIB;
const MAX_BUFFERS = 24;

/** Where searches run: one memory, one budget and one queue of jobs, with the helpers that a platform lends. */
export class Runtime {
  readonly budget: Budget;
  readonly memory: Memory;
  readonly cache: Cache;
  readonly buffers: Buffers;
  readonly jobs: Jobs;
  readonly helpers?: Helpers;
  readonly kernel: Kernel;
  readonly i32: Int32Array;
  readonly f32: Float32Array;
  readonly f64: Float64Array;
  /** Memory that was taken in idle time, for the next large result. */
  spare?: Float64Array;
  readonly #wasm: WebAssembly.Memory;
  readonly #isShared: boolean;
  readonly #parts = new Map<unknown, unknown>();

  constructor(readonly platform?: Platform) {
    const threads = Math.min(platform?.threads ?? 1, MAX_THREADS);
    const buffers = threads > 1 ? Math.min(4 * threads, MAX_BUFFERS) : 1;
    const chunks = scratchOf(threads) + buffers * BUFFER_BYTES;
    const pages = Math.floor(Math.min(chunks + Math.max(platform?.spare ?? 0, PLAIN_CHUNK_BYTES), MAX_BYTES) / PAGE);
    this.#isShared = threads > 1;
    // Its pages cost nothing until they are written.
    this.#wasm = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: this.#isShared });
    const { buffer } = this.#wasm;
    const [board, module] = [new Int32Array(buffer), compile(BINARY, this.#isShared)];
    this.i32 = board;
    this.f32 = new Float32Array(buffer);
    this.f64 = new Float64Array(buffer);
    this.kernel = instantiate(module, this.#wasm, scratchOf(0));
    this.budget = new Budget(platform);
    const start = (thread: number) => platform?.startHelper(thread, this.#wasm, module, board);
    this.helpers = threads > 1 ? new Helpers(board, threads - 1, this.budget, start) : undefined;
    this.jobs = new Jobs(board, this.f64, this.helpers);
    this.memory = new Memory(chunks, buffer.byteLength, this.budget, this.jobs, platform?.isOneJob ?? false);
    this.buffers = new Buffers(scratchOf(threads), buffers, () => this.threads);
    this.cache = new Cache(this.budget);
  }

  /** How many can work now. */
  get threads(): number {
    return 1 + (this.helpers?.ready ?? 0);
  }

  /** What `make` gives, made once for this runtime. */
  once<T>(make: (runtime: Runtime) => T): T {
    if (!this.#parts.has(make)) this.#parts.set(make, make(this));
    return this.#parts.get(make) as T;
  }

  /** A second module on the same memory, which the engine does not bundle. */
  link<Exports>(binary: string): Exports {
    return instantiate(compile(binary, this.#isShared), this.#wasm, scratchOf(0, 1));
  }
}

let plain: Runtime | undefined;

/** For whoever brings no runtime: one thread, and no bound. All share one, since a browser allows few memories. */
export function plainRuntime(): Runtime {
  plain ??= new Runtime();
  return plain;
}
