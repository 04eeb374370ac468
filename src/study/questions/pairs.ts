// Which of a matrix's pairs are listed, and in what order.
import type { PricedPair } from "../../analysis/cost-table.js";
import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import type { Site } from "../places.js";
import type { StudyArea } from "../study.js";
import { sayCount, sayNumber } from "../words.js";
import { placesApart } from "./sites.js";

export type ListedPair = PricedPair & { rank?: number };

/** The starts, and each one's end. A site that is skipped takes its partner with it, so that the rest stay paired. */
export async function pairedSites(study: StudyArea, job: Job<"matrix">): Promise<Site[][]> {
  const from = await placesApart(study, job.from, "from", true);
  const to = await placesApart(study, job.to ?? [], "to", true);
  const fault = (why: string) => new LeastcostError(`--pairs ${why}.`, "input", "pairs");
  if (from.length !== to.length)
    throw fault(
      `needs an end for each start, but --from has ${sayCount(from.length, "site")} and --to ${sayNumber(to.length)}`,
    );
  const isWhole = (_: Site, at: number) => from[at].cells.length && to[at].cells.length;
  if (!from.some(isWhole)) throw fault("has no pair left, since one site of each is skipped");
  return [from.filter(isWhole), to.filter(isWhole)];
}

/** Takes pairs in the order of their starts, and gives each start's from the cheapest up, the first on a tie. */
export function* byRank(pairs: Iterable<PricedPair>): Generator<ListedPair> {
  const ranked = (row: PricedPair[]) =>
    row.sort((a, b) => a.cost - b.cost).map((pair, at) => ({ ...pair, rank: at + 1 }));
  const row: PricedPair[] = [];
  for (const pair of pairs) {
    if (row[0]?.from !== pair.from) yield* ranked(row.splice(0));
    row.push(pair);
  }
  yield* ranked(row);
}
