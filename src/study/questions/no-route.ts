import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import type { Trip } from "../causes/trials.js";
import type { Host } from "../question.js";
import type { StudyArea } from "../study.js";

/** Says that nothing joins the places. It finds out why by searching again with one rule loosened at a time. */
export async function noRoute(
  study: StudyArea,
  { from = [], to = [], via }: Pick<Job, "from" | "to" | "via">,
  trip: Trip,
  host: Pick<Host, "control">,
): Promise<LeastcostError> {
  const { explain } = await import("../causes/explain.js");
  const { why, field } = await explain(study, trip, host.control("No route; finding the cause"));
  const ends = `from ${from.join(" or ")} to ${to.join(" or ")}${via?.length ? ` by way of ${via.join(" and ")}` : ""}`;
  return new LeastcostError(`No route leads ${ends}${why}.`, "no-route", field);
}
