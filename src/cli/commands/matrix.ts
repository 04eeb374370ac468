import { once } from "node:events";
import { extname } from "node:path";
import type { Answer } from "../../study/answer.js";
import { csv } from "../../study/exports/csv.js";
import type { MatrixOptions } from "../../study/options.js";
import { askMatrix } from "../../study/questions/matrix.js";
import { sayAmount, sayTable } from "../../study/words.js";
import type { CommonOptions } from "../ask.js";
import { JSON_FLAG, outputFlag, PLACES_NOTE, SNAP, STUDY_FLAGS, THREADS } from "../flags.js";
import type { Subcommand } from "../program.js";
import { askSites } from "../sites.js";
import { clearProgress, print } from "../terminal.js";

const SHOWN_ROWS = 20;

export const command: Subcommand<CommonOptions & MatrixOptions & { queue?: string }> = {
  summary: "the cost from each of some sites to each of others",
  flags: {
    Places: [
      ["--from <place>", "the sites where travel starts", { repeats: true, required: true }],
      ["--to <place>", "the sites where it ends (default: the same)", { repeats: true }],
      ["--within <limit>", "leave out the pairs that cost more"],
      ["--closest <count>", "keep only this many of the cheapest pairs for each site of --from"],
      SNAP,
    ],
    ...STUDY_FLAGS,
    Output: [outputFlag("write costs as .csv, or routes as .geojson or .gpx"), JSON_FLAG],
    Work: [THREADS, ["--queue <url>", "leave the searches to the workers of this Redis server"]],
  },
  notes: `${PLACES_NOTE}\nWith no -o, a terminal shows the first pairs, and a pipe or a file gets the CSV.`,
  examples: [
    "matrix --elevation dem.tif --from villages.csv --to clinics.csv -o times.csv",
    "matrix --cost resistance.tif --from cores.shp --closest 4 -o links.csv -o links.geojson",
    "matrix --elevation dem.tif --from villages.csv --within 4h --queue redis://HOST -o times.csv",
  ],
  run(options) {
    const kinds = (options.output ?? []).map((path) => extname(path).toLowerCase());
    const writes = (...some: string[]) => some.some((kind) => kinds.includes(kind));
    const wanted = { all: writes(".geojson", ".gpx"), drawn: writes(".png", ".html") };
    const table = process.stdout.isTTY ? showFirstRows : (answer: Answer) => stream(csv(answer));
    return askSites(options, {
      name: "matrix",
      ask: (study, searchesFor) => askMatrix(study, options, searchesFor, wanted),
      offer: { shapes: true, routes: true, table: true },
      readAhead: options.queue !== undefined || (options.within ?? options.closest) === undefined,
      print: options.json ? (answer) => stream(json(answer)) : kinds.length ? undefined : table,
    });
  },
};

function* pairsOf({ table }: Answer): Generator<[from: string, to: string, cost: number]> {
  let isHeader = true;
  for (const row of table?.() ?? []) {
    if (!isHeader) yield row as [string, string, number];
    isHeader = false;
  }
}

/** In pieces, since the whole may be longer than a string can be. */
async function* json(answer: Answer): AsyncGenerator<string> {
  let [text, separator] = [`{"unit":${JSON.stringify(answer.unit)},"pairs":[`, ""];
  for (const [from, to, cost] of pairsOf(answer)) {
    text += separator + JSON.stringify({ from, to, cost });
    separator = ",";
    if (text.length < 2 ** 16) continue;
    yield text;
    text = "";
  }
  yield `${text}]}\n`;
}

async function stream(pieces: AsyncIterable<string>): Promise<void> {
  clearProgress();
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

function showFirstRows(answer: Answer): void {
  const rows = [];
  for (const [from, to, cost] of pairsOf(answer)) {
    if (rows.push([`${from} to ${to}`, cost < Infinity ? sayAmount(cost, answer.unit) : "no route"]) > SHOWN_ROWS)
      break;
  }
  const rest = rows.splice(SHOWN_ROWS).length ? ["... and more: -o FILE.csv writes them all."] : [];
  print([...(rows.length ? sayTable(rows) : []), ...rest, ...answer.summary]);
}
