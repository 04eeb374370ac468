// A job file names a variable in place of a URL that holds a secret.
import { LeastcostError } from "../errors.js";
import type { JobInput } from "../job/job.js";
import { flagOf } from "../job/option.js";
import { mapTexts } from "../job/variants.js";
import { notice } from "./terminal.js";

const SECRET = /https?:\/\/[^/|]*@|:\/\/[^|]*\?/i;
const VARIABLE = /^\$\{([A-Z_a-z]\w*)\}$/;

export function withVariables(input: JobInput): JobInput {
  const counts = new Map<string, number>();
  return mapTexts(input, (text, key) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (!SECRET.test(text)) return text;
    const name = `${flagOf(key).slice(2).replaceAll("-", "_").toUpperCase()}_URL${count > 1 ? `_${count}` : ""}`;
    notice(
      `The saved job leaves out a URL with a password or a query: set the variable ${name} to it, with any |option or =value that follows it.`,
      key,
    );
    return `\${${name}}`;
  });
}

export const withValues = (input: JobInput): JobInput =>
  mapTexts(input, (text, key) => {
    const name = VARIABLE.exec(text)?.[1];
    const value = name ? process.env[name] : text;
    if (value || !name) return value ?? text;
    throw new LeastcostError(`The job's "${key}" is the variable ${name}, which is not set: set it.`, "input", key);
  });
