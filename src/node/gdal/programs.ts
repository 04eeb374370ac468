// Runs GDAL's programs, with no shell.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { LeastcostError } from "../../errors.js";
import { clearLeftovers, temporaryIn } from "../temporary.js";

/** A whole path, so that it is never taken for an option, and by way of GDAL's readers where it is packed. */
export function gdalPath(path: string): string {
  return `${/\.gz$/i.test(path) ? "/vsigzip/" : ""}${/\.zip([/\\]|$)/i.test(path) ? "/vsizip/" : ""}${resolve(path)}`;
}

export function run(program: string, args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const complaint = /^ERROR \d+: (.*)/m.exec(stderr ?? "")?.[1] ?? error?.message ?? "it failed";
  return {
    output: status === 0 ? stdout : undefined,
    isMissing: (error as NodeJS.ErrnoException)?.code === "ENOENT",
    complaint,
  };
}

/** The file that a program writes, whose path `argsFor` is given. Undefined if the program is not installed. */
export function written(program: string, name: string, argsFor: (target: string) => string[]): Uint8Array | undefined {
  clearLeftovers(tmpdir());
  const folder = temporaryIn(tmpdir());
  mkdirSync(folder, 0o700);
  try {
    const target = join(folder, "part");
    const { output, isMissing, complaint } = run(program, argsFor(target));
    if (isMissing) return undefined;
    if (output === undefined)
      throw new LeastcostError(
        `GDAL's ${program} cannot read ${name}: ${complaint.slice(0, 300).replace(/[.\s]+$/, "")}.`,
      );
    return readFileSync(target);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
