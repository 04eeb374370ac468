import { statSync } from "node:fs";

/** Stands for what can be read only once, as a pipe. */
export const FLEETING = "fleeting";

/** What tells whether a path still names the same file. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : FLEETING;
  } catch {
    return "none";
  }
}
