// A job file names a variable in place of a URL that holds a secret.
import { LeastcostError } from "../errors.js";
import type { JobInput } from "../job/job.js";
import { flagOf } from "../job/option.js";
import { notice } from "./terminal.js";

const SECRET = /https?:\/\/[^/|]*@|:\/\/[^|]*\?/i;
const VARIABLE = /^\$\{([A-Z_a-z]\w*)\}$/;

function mapTexts(input: JobInput, change: (text: string, key: string, index: number) => string): JobInput {
  const entries = Object.entries(input).map(([key, given]) => {
    const one = (value: unknown, index = 0) => (typeof value === "string" ? change(value, key, index) : value);
    return [key, Array.isArray(given) ? given.map(one) : one(given)];
  });
  return Object.fromEntries(entries);
}

export const withVariables = (input: JobInput): JobInput =>
  mapTexts(input, (text, key, index) => {
    if (!SECRET.test(text)) return text;
    const name = `${flagOf(key).slice(2).replaceAll("-", "_").toUpperCase()}_URL${index ? `_${index + 1}` : ""}`;
    notice(
      `The saved job leaves out a URL with a password or a query: set the variable ${name} to it, with any |option or =value that follows it.`,
      key,
    );
    return `\${${name}}`;
  });

export const withValues = (input: JobInput): JobInput =>
  mapTexts(input, (text, key) => {
    const name = VARIABLE.exec(text)?.[1];
    const value = name ? process.env[name] : text;
    if (value || !name) return value ?? text;
    throw new LeastcostError(`The job's "${key}" is the variable ${name}, which is not set: set it.`, "input", key);
  });
