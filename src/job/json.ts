import { LeastcostError } from "../errors.js";

/**
 * Unlike JSON.parse, it refuses a key that stands twice. `onKey` gets each key in the order of the text, which an object
 * does not keep for whole numbers, after those that lead to it.
 */
export function readJson(text: string, name: string, onKey?: (path: readonly string[]) => void): unknown {
  const value = parse(text, name);
  const [path, seen]: [string[], Set<string>[]] = [[], []];
  for (const [token, quoted, colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === "{") seen.push(new Set());
    else if (token === "}") seen.pop();
    else if (colon) {
      const [key, depth] = [JSON.parse(quoted) as string, seen.length - 1];
      if (seen[depth].has(key))
        throw new LeastcostError(`${name} has ${quoted} twice: keep one, or make a list.`, "input", key);
      seen[depth].add(key);
      path.splice(depth, Infinity, key);
      onKey?.(path);
    }
  }
  return value;
}

function parse(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, cause = message, position] = /^(.*) in JSON at position (\d+)/.exec(message) ?? [];
    const line = position ? ` on line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new LeastcostError(`${name} is not valid JSON${line} (${cause.replace(/\s+/g, " ")}).`);
  }
}
