/** The Levenshtein distance. */
function editsBetween(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++)
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + Number(a[i] !== b[j])));
    above = row;
  }
  return above[b.length];
}

/** The known word that is nearest to `word`, whatever its case and its dashes. */
export function nearestWord(word: string, known: readonly string[]): string {
  const plain = (text: string) =>
    text
      .slice(0, 80)
      .toLowerCase()
      .replace(/[-_\s]/g, "");
  const edits = known.map((each) => editsBetween(plain(word), plain(each)));
  return known[edits.indexOf(Math.min(...edits))];
}
