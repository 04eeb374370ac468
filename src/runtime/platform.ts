/** What a machine may lend to a runtime. The engine works without one. */
export interface Platform {
  /** The most that may work at once, the runtime's own thread included. */
  readonly threads: number;
  /** The most bytes that the process may hold. */
  readonly limit: number;
  /** What it had better keep within, as far as it can evict. That is less where other programs hold much. */
  readonly spare: number;
  /** Says that the process ends with its job, so that a result may keep the memory that it was made in. */
  readonly isOneJob: boolean;
  /** How many bytes the process holds now. */
  used(): number;
  /** Starts a thread that takes jobs. It keeps its state on the board. */
  startHelper(thread: number, memory: WebAssembly.Memory, kernel: WebAssembly.Module, board: Int32Array): void;
  /** A temporary file, which is closed when `owner` is collected if not before. */
  openFile(owner: object): ScratchFile;
}

export interface ScratchFile {
  /** Returns where the bytes lie. With no `offset`, that is at the end. */
  write(bytes: ArrayBufferView, offset?: number): number;
  read(into: ArrayBufferView, offset: number): void;
  close(): void;
}
