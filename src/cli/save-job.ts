import { realpathSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import type { JobInput } from "../job/job.js";
import { writeJobFile } from "../job/job-file.js";
import { mapPaths, withNamedVariants } from "../job/variants.js";
import { withVariables } from "./variables.js";

const URL_START = /^[a-z][a-z\d+.-]+:\/\//i;

/** The same job with each relative path changed. */
export const movePaths = (input: JobInput, move: (path: string) => string) =>
  mapPaths(input, (text) => {
    if (isAbsolute(text) || URL_START.test(text)) return text;
    // Options and values may follow the path, and a slash in them is no folder's.
    const [, name, rest] = /^([^|=]*)(.*)$/s.exec(text) as string[];
    return move(name) + rest;
  });

/** The job as it is saved at `path`: with paths from that file's folder, and with no secret. */
export function jobText({ json: _, saveJob: __, queue, ...input }: JobInput, path: string): string {
  const folder = realpathSync(dirname(path));
  const move = (job: JobInput) => movePaths(job, (name) => (relative(folder, name) || ".").replaceAll(sep, "/"));
  // --vary names a variant by its path, and that name must not move.
  const moved = move(String(move(input).vary) === String(input.vary) ? input : withNamedVariants(input));
  return writeJobFile(
    withVariables({
      ...moved,
      queue:
        queue &&
        String(queue)
          .replace(/(\/\/[^:/]*):.*@/, "$1@")
          .replace("//@", "//"),
    }),
  );
}
