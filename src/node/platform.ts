import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type * as Threads from "node:worker_threads";
import { BINARY } from "../formats/tiff/codec-binary.js";
import { compile } from "../runtime/kernel.js";
import type { Platform, ScratchFile } from "../runtime/platform.js";
import { DEAD, stateOfThread } from "../runtime/threads.js";
import type { HelperData } from "./helper.js";
import { spareBytes, usableBytes } from "./memory.js";
import { UnnamedFile } from "./unnamed-file.js";

export interface Limits {
  threads?: number;
  maxMemory?: number;
}

/** It must outlive any platform, since one that is collected with its files' owners would close none. */
const FORGOTTEN = new FinalizationRegistry((file: ScratchFile) => file.close());

/** Lends a runtime this machine's cores, memory and disk. */
export class NodePlatform implements Platform {
  readonly threads: number;
  readonly limit: number;
  readonly spare: number;
  #codec?: WebAssembly.Module;

  constructor(
    { threads = availableParallelism(), maxMemory }: Limits = {},
    readonly isOneJob = false,
  ) {
    this.threads = Math.floor(threads);
    this.limit = Math.min(maxMemory ?? Infinity, usableBytes());
    this.spare = Math.min(this.limit, spareBytes());
  }

  used(): number {
    return process.memoryUsage.rss();
  }

  startHelper(thread: number, memory: WebAssembly.Memory, kernel: WebAssembly.Module, board: Int32Array): void {
    // Most small jobs never need this module.
    const { Worker }: typeof Threads = createRequire(import.meta.url)("node:worker_threads");
    const markDead = () => Atomics.store(board, stateOfThread(thread), DEAD);
    this.#codec ??= compile(BINARY, true);
    const workerData: HelperData = { thread, memory, modules: [kernel, this.#codec] };
    try {
      new Worker(new URL("./helper.cjs", import.meta.url), { workerData, execArgv: [] })
        .on("error", markDead)
        .on("exit", (status) => status && markDead())
        .unref();
    } catch {
      // The system allows no more threads, and the work goes on without.
      markDead();
    }
  }

  openFile(owner: object): ScratchFile {
    const file = new UnnamedFile();
    FORGOTTEN.register(owner, file);
    return file;
  }
}
