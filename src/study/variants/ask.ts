// Asks each variant in turn. Each has all the threads, and its results wait by tile, where they may spill.
import { LeastcostError } from "../../errors.js";
import { sameGrid } from "../../geo/georeference.js";
import { type Job, STUDY_OPTIONS } from "../../job/job.js";
import { blaming, pick } from "../../job/option.js";
import { inVariant } from "../../job/variants.js";
import type { Answer, Variant } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { compare } from "./compare.js";

const forVariant = <T>(name: string, work: () => T) => blaming(work, (error) => inVariant(name, error));

export async function askVariants(first: StudyArea, job: Job, host: Host, ask: Question["ask"]): Promise<Answer> {
  const jobs = job.variants ?? [];
  const studies = await studiesOf(first, jobs);
  const variants: Variant[] = [];
  for (const [at, { name, job: own }] of jobs.entries()) {
    const lent: Host = {
      control: (stage) => host.control(`${stage}, ${at + 1} of ${jobs.length}`),
      wants: (part) => host.wants(part),
      searches: (study) => host.searches(study),
    };
    const answering = async () => {
      try {
        return { name, answer: await ask(studies[at], own, lent) };
      } catch (error) {
        // That the wet season leaves no route is an answer too.
        if (error instanceof LeastcostError && error.code === "no-route") return { name, error };
        throw error;
      }
    };
    variants.push({ ...(await forVariant(name, answering)), moves: studies[at].recipe.rules.moves });
    if (studies[at + 1] !== studies[at]) studies[at].graph.steps.release();
  }
  if (variants.some(({ answer }) => answer)) return compare(variants);
  return forVariant(variants[0].name, () => Promise.reject(variants[0].error));
}

/** All are opened before any is searched, so that a fault shows at once. Variants of the same ground share it. */
async function studiesOf(first: StudyArea, jobs: NonNullable<Job["variants"]>): Promise<StudyArea[]> {
  const keyOf = (settings: object) => JSON.stringify(Object.entries(pick(settings, STUDY_OPTIONS)).sort());
  const open = new Map([[keyOf(first.settings), first]]);
  const studies: StudyArea[] = [];
  for (const { name, job } of jobs) {
    const study = open.get(keyOf(job)) ?? (await forVariant(name, () => first.reopen(job)));
    open.set(keyOf(job), study);
    if (!sameGrid(study.grid, first.grid)) {
      const fault = `The variants "${jobs[0].name}" and "${name}" have different cells, and so cannot be compared`;
      throw new LeastcostError(`${fault}: give them one --grid and one --extent.`, "input", "grid");
    }
    studies.push(study);
  }
  return studies;
}
