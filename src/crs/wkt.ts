/** `KEYWORD["text", 1.5, CHILD[...]]`. */
export interface WktNode {
  keyword: string;
  values: (string | number)[];
  children: WktNode[];
}

const MAX_DEPTH = 32;

/** Undefined if the text is not well formed. */
export function parseWkt(text: string): WktNode | undefined {
  const top: WktNode = { keyword: "", values: [], children: [] };
  const open = [top];
  const token = /[\s,]*(?:"([^"]*(?:""[^"]*)*)"|([^\s,"[\]()]+)\s*([[(])?|[\])]|$)/y;
  while (token.lastIndex < text.length) {
    const match = token.exec(text);
    const node = open.at(-1);
    if (!match || !node || open.length > MAX_DEPTH) return undefined;
    const [all, quoted, word, opens] = match;
    if (opens) {
      const child = { keyword: word.toUpperCase(), values: [], children: [] };
      node.children.push(child);
      open.push(child);
    } else if (quoted !== undefined) node.values.push(quoted.replaceAll('""', '"'));
    else if (word) node.values.push(Number.isNaN(Number(word)) ? word : Number(word));
    else if (/[\])]$/.test(all)) open.pop();
  }
  return open.length === 1 ? top : undefined;
}

export const childOf = (node: WktNode | undefined, keyword: RegExp): WktNode | undefined =>
  node?.children.find((child) => keyword.test(child.keyword));

/** The first such node below `node`, at any depth. */
export function find(node: WktNode | undefined, keyword: RegExp): WktNode | undefined {
  for (const child of node?.children ?? []) {
    const found = keyword.test(child.keyword) ? child : find(child, keyword);
    if (found) return found;
  }
}
