import { distance } from "fastest-levenshtein";

/** The known word that is nearest to `word`, whatever its case and its dashes. */
export function nearestWord(word: string, known: readonly string[]): string {
  const plain = (text: string) =>
    text
      .slice(0, 80)
      .toLowerCase()
      .replace(/[-_\s]/g, "");
  const edits = known.map((each) => distance(plain(word), plain(each)));
  return known[edits.indexOf(Math.min(...edits))];
}
