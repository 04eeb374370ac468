import { statSync } from "node:fs";
import { basename } from "node:path";
import { LeastcostError } from "../errors.js";
import { diskFiles } from "../node/disk.js";
import { ifPresent } from "../node/file-bytes.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Files } from "../study/files.js";
import { HeldNotices } from "../study/notices.js";
import type { OutputFiles } from "./output-files.js";
import { notice, voice } from "./terminal.js";

function stampOf(path: string): string | undefined {
  const file = ifPresent(path, statSync);
  return file?.isFile() ? `${file.size} ${file.mtimeMs}` : undefined;
}

/** The files that a process reads, which no output may replace, and what there is to say of them. */
export class Inputs {
  readonly files: Files;
  readonly notices = new HeldNotices((text, field) => notice(this.#shortened(text), field));
  #sought = new Set<string>();
  readonly #written: string[] = [];
  #outputs?: OutputFiles;

  constructor(runtime: Runtime) {
    const onOpen = (path: string) => {
      this.#sought.add(path);
      this.#outputs?.staging.protect(path);
    };
    this.files = diskFiles({ runtime, outputs: this.#written, onOpen });
  }

  /** Returns what starts a further question on the files that are open now. It forgets any others. */
  hold(): () => void {
    const sought = [...this.#sought];
    const stamps = sought.map((path) => [path, stampOf(path)] as const).filter(([, stamp]) => stamp);
    return () => {
      this.#sought = new Set(sought);
      // Some of the ground has been read, and some will be: an answer must not mix two of them.
      const [changed] = stamps.find(([path, stamp]) => stamp !== stampOf(path)) ?? [];
      if (changed) throw new LeastcostError(`${changed} has changed since the study was opened: open it again.`);
    };
  }

  /** From now on, and for all that was opened before. */
  keepFrom(outputs: OutputFiles): void {
    this.#outputs = outputs;
    this.#written.splice(0, Infinity, ...outputs.paths);
    for (const path of outputs.paths.length ? this.#sought : []) outputs.staging.protect(path);
  }

  /** A person needs no folders, unless only they tell two files apart. A program does. */
  #shortened(text: string): string {
    const paths = voice.hasEvents ? [] : [...this.#sought];
    const isAlone = (path: string) => !paths.some((other) => other !== path && basename(other) === basename(path));
    return paths
      .filter((path) => text.includes(path) && isAlone(path))
      .sort((a, b) => b.length - a.length)
      .reduce((said, path) => said.split(path).join(basename(path)), text);
  }
}
