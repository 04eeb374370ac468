import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { LeastcostError } from "../../errors.js";
import { excerpt } from "../../excerpt.js";
import type { Coordinates } from "../../geo/shape.js";
import { plainNumber } from "../tables/numbers.js";

/** The root element. Entities that a file declares are never expanded. */
export function readXml(text: string, name: string, rootName: string, ...otherNames: string[]): XmlElement {
  let root: XmlElement | null;
  try {
    root = parseXml(text.trimStart(), { ignoreUndefinedEntities: true }).root;
  } catch (error) {
    const where = error instanceof XmlError ? `, line ${error.line}` : "";
    throw new LeastcostError(`${name}${where}: the XML is broken or cut short; export the file again.`);
  }
  if (!root || ![rootName, ...otherNames].includes(localName(root)))
    throw new LeastcostError(`${name} is not ${rootName.toUpperCase()}: it does not start with <${rootName}>.`);
  return root;
}

export const localName = (element: XmlElement) => element.name.slice(element.name.indexOf(":") + 1);

const childrenOf = (parent: XmlElement) => parent.children.filter((child) => child instanceof XmlElement);

/** The elements of these names below `parent`, in the file's order, not looking inside those found. */
export function findAll(parent: XmlElement, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const pending = childrenOf(parent).reverse();
  for (let element = pending.pop(); element; element = pending.pop()) {
    if (names.includes(localName(element))) found.push(element);
    else for (const child of childrenOf(element).reverse()) pending.push(child);
  }
  return found;
}

/** The text of the children that hold nothing else, by their names. */
export function textFields(parent: XmlElement): Record<string, string> {
  const leaves = childrenOf(parent).filter((child) => childrenOf(child).length === 0);
  return Object.fromEntries(leaves.map((leaf) => [localName(leaf), leaf.text.trim()]));
}

export function toPath(positions: (string | undefined)[][], name: string): Coordinates {
  const values = positions.flatMap(([lon = "", lat = ""]) => {
    const pair = [plainNumber(lon.trim()), plainNumber(lat.trim())];
    if (!pair.every(Number.isFinite))
      throw new LeastcostError(`${name} has "${excerpt(`${lon},${lat}`)}" where a longitude and a latitude belong.`);
    return pair;
  });
  return Float64Array.from(values);
}
