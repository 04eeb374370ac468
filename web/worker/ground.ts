import { LeastcostError } from "../../src/errors.js";
import { type JobInput, STUDY_OPTIONS } from "../../src/job/job.js";
import { parseStudy } from "../../src/job/parse.js";
import { routerOn } from "../../src/router.js";
import type { Files, Notify } from "../../src/study/files.js";
import { folded, type Notice } from "../../src/study/notices.js";
import { graphOf } from "../../src/study/recipe.js";
import { openStudy, type StudyArea } from "../../src/study/study.js";
import { sayNumber } from "../../src/study/words.js";
import { filesOf, keyOfFiles } from "./files.js";
import { Latest } from "./latest.js";
import { groundOptionsOf, type Query, withBarrier } from "./messages.js";

/** A browser gives a page a few gigabytes, and ends it without a word when they run out. */
export const MAX_CELLS = 100_000_000;

const textsOf = (notices: Notice[]) => folded(notices).map(({ text }) => text);

/** An open study, with what was said of it. */
export class OpenStudy {
  /** Those of the ground. They hold for every question. */
  private readonly ofGround: Notice[] = [];
  study!: StudyArea;
  private readonly said = new Set<string>();
  private ofQuestion?: Notice[];
  private draft?: StudyArea;

  static async open(job: JobInput, files: Files): Promise<OpenStudy> {
    const open = new OpenStudy();
    const onNotice: Notify = (text, field = "", alike) =>
      (field in STUDY_OPTIONS ? open.ofGround : (open.ofQuestion ?? open.ofGround)).push({ text, alike });
    open.study = await openStudy(parseStudy(groundOptionsOf(job)), files, { onNotice, said: open.said });
    const { name, width, height } = open.study.grid;
    if (width * height <= MAX_CELLS) return open;
    throw new LeastcostError(
      `${name} has ${sayNumber(width * height)} cells, and the page takes ${sayNumber(MAX_CELLS)}: crop it, or use the command line.`,
      "too-large",
    );
  }

  get notices(): string[] {
    return textsOf(this.ofGround);
  }

  /** A draft has the same layers, and 8 moves. */
  studyFor({ isDraft }: Query): StudyArea {
    const { study } = this;
    if (isDraft && !this.draft) {
      const recipe = { ...study.recipe, rules: { ...study.recipe.rules, moves: 8 as const } };
      const graph = graphOf(recipe, study.layers, study.graph.rules.runtime);
      this.draft = { ...study, recipe, graph, router: routerOn(graph, study.unit) };
    }
    return (isDraft && this.draft) || study;
  }

  /** Keeps one question's notices apart, so that they go when it does. */
  async noting<Value>(ask: () => Promise<Value>): Promise<{ value: Value; notices: string[] }> {
    const notices: Notice[] = [];
    this.ofQuestion = notices;
    try {
      return { value: await ask(), notices: textsOf(notices) };
    } finally {
      this.ofQuestion = undefined;
      for (const { text } of notices) this.said.delete(text);
    }
  }
}

const [plain, withPaint] = [new Latest<OpenStudy>(), new Latest<OpenStudy>()];

export const studyKey = ({ job, files, barrier }: Query) =>
  JSON.stringify([keyOfFiles(files), groundOptionsOf(job), barrier]);

export async function studyOf(query: Query): Promise<OpenStudy> {
  const { job, barrier } = query;
  const files = await filesOf(query.files);
  if (!barrier) return plain.get(studyKey(query), () => OpenStudy.open(job, files));
  const read = (name: string) => (name === barrier.name ? new TextEncoder().encode(barrier.text) : files.read(name));
  return withPaint.get(studyKey(query), () => OpenStudy.open(withBarrier(job, barrier), { ...files, read }));
}
