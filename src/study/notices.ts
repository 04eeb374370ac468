import type { Alike } from "./files.js";
import { sayList } from "./words.js";

export interface Notice {
  text: string;
  field?: string;
  alike?: Alike;
}

/** Notices that say the same of several things become one, in the place of the first. */
export function folded(notices: readonly Notice[]): Notice[] {
  const groups = new Map<unknown, Notice[]>();
  for (const notice of notices) {
    const key = notice.alike?.ofAll ?? notice;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(notice);
  }
  return [...groups.values()].map(([first, ...others]) => {
    const names = [first, ...others].map(({ alike }) => String(alike?.name));
    return others.length ? { text: `${sayList(names, 6, "and", String)} ${first.alike?.ofAll}` } : first;
  });
}

/** Keeps notices until `flush`, so that they can be folded. */
export class HeldNotices {
  readonly #held: Notice[] = [];

  constructor(private readonly say: (text: string, field?: string) => void) {}

  add = (text: string, field?: string, alike?: Alike): void => {
    this.#held.push({ text, field, alike });
  };

  flush = (): void => {
    for (const { text, field } of folded(this.#held.splice(0))) this.say(text, field);
  };
}
