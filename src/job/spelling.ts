// Messages name an option by its flag. Each front end that has other names for options puts its own in.
import { type JobInput, OPTIONS } from "./job.js";
import { blaming, flagOf, type Scalar } from "./option.js";

const KEYS_BY_FLAG = new Map(
  Object.entries(OPTIONS).flatMap(([key, { short }]) => [
    [flagOf(key), key] as const,
    ...(short ? [[`-${short}`, key] as const] : []),
  ]),
);

/** How a job file, or a program, names an option. */
export const quotedKey = (key: string) => `"${key}"`;

export function reword(text: string, nameOf: (key: string) => string): string {
  return text.replace(/(?<![^\s(])--?[a-z][a-z\d-]*/g, (flag) => {
    const key = KEYS_BY_FLAG.get(flag);
    return key ? nameOf(key) : flag;
  });
}

/** Waits for `work`, and rewords a fault of it. */
export const rewording = <T>(nameOf: (key: string) => string, work: () => Promise<T>): Promise<T> =>
  blaming(
    async () => work(),
    (error) => {
      error.message = reword(error.message, nameOf);
    },
  );

/** The words that give options on the command line, before any quoting for a shell. */
export function flagsOf({ leastcost: _, command: __, ...given }: Partial<JobInput>): string[] {
  return Object.entries(given).flatMap(([key, value]) => {
    const { kind, short } = OPTIONS[key];
    const flag = short ? `-${short}` : flagOf(key);
    const values = [value ?? []].flat() as Scalar[];
    if (kind.types.includes("boolean")) return values[0] ? [flag] : [];
    const texts = values.map((each) =>
      typeof each === "object"
        ? JSON.stringify(each)
        : (typeof each === "number" && kind.spell?.(each)) || String(each),
    );
    return (kind.isList && texts.length ? [texts.join(",")] : texts).flatMap((text) => [flag, text]);
  });
}
