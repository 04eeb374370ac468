// Temporary files and folders. Each name says which process made it, so that a later run can clear up after a killed one.
import { lstatSync, readdirSync, readFileSync, readlinkSync, renameSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import CRC32 from "crc-32";

const NAME = /^\.leastcost-([\da-f]+)-(\d+)-[\da-z]+(?:-(.+))?\.tmp$/s;

const randomWord = () => Math.random().toString(36).slice(2);

/** A process id means something only on its own host, and on Linux only in one boot and one PID namespace. */
function pidScope(): string {
  const parts = [hostname()];
  try {
    if (process.platform === "linux")
      parts.push(readFileSync("/proc/sys/kernel/random/boot_id", "utf8"), readlinkSync("/proc/self/ns/pid"));
  } catch {
    // A scope that is not known must match no other.
    parts.push(randomWord());
  }
  return (CRC32.str(parts.join()) >>> 0).toString(16);
}

const newStem = () => `.leastcost-${pidScope()}-${process.pid}-${randomWord()}`;

/** A new path, for what may be removed once this process has ended. */
export const temporaryIn = (folder: string) => join(folder, `${newStem()}.tmp`);

/** A new path to move a file to. If this process ends and nothing has taken the file's place, it is put back. */
export const backupOf = (path: string) => join(dirname(path), `${newStem()}-${basename(path)}.tmp`);

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Clears a folder of what was left by processes that are known to have ended. */
export function clearLeftovers(folder: string): void {
  ifPossible(() => {
    for (const name of readdirSync(folder)) {
      const [, scope, pid, original] = NAME.exec(name) ?? [];
      if (scope && scope === pidScope() && hasEnded(Number(pid)))
        ifPossible(() => clear(join(folder, name), original && join(folder, original)));
    }
  });
}

function clear(path: string, original?: string): void {
  if (original && !lstatSync(original, { throwIfNoEntry: false })) renameSync(path, original);
  // Another user could swap a part of their folder for a link while it is being removed.
  else rmSync(path, { recursive: lstatSync(path).uid === (process.getuid?.() ?? 0) });
}

/** Another run may clear a file first, or its owner forbid it. Neither is a fault of this run. */
function ifPossible(act: () => void): void {
  try {
    act();
  } catch {}
}
