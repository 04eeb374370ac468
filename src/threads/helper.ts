// A helper thread. It opens the study's files for itself, and then takes its share of searches and of packing.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { priceCache } from "../cost/plane-cache.js";
import { LAYERS } from "../cost/rules.js";
import { kept } from "../formats/kept.js";
import { lendPages } from "../formats/tiff/pages.js";
import { valueAt } from "../grid/layer.js";
import { diskFiles } from "../node/disk.js";
import { Field } from "../search/field.js";
import type { Graph } from "../search/graph.js";
import { estimateBy, estimateFrom } from "../search/steering.js";
import { CachedPages } from "../spill/page-cache.js";
import { SharedTiles } from "../spill/shared-tiles.js";
import { filesIn, memoryFiles } from "../study/files.js";
import { openStudy } from "../study/study.js";
import {
  type GrowOrder,
  type Hiring,
  type Message,
  type Order,
  READY,
  type StudyInputs,
  WITHOUT_STUDY,
} from "./orders.js";
import { helpPack } from "./packing.js";
import { handOver, Share, takeOver } from "./share.js";
import { stampOf } from "./stamps.js";

/** Of another search's tiles, read from disk: those round one visit. */
const FEW_COPIES = 64;
/** Reading one cell decodes at least so many round it. */
const [PAGE_ROWS, PAGE_COLUMNS] = [64, 256];

const port = parentPort as MessagePort;
const { thread, state, inputs }: Hiring = workerData;
let isSearching = false;
const tell = (message: Message) => port.postMessage(message);

async function open({ settings, contents, stamps, pages, planeBytes, keptBytes }: StudyInputs): Promise<Graph> {
  lendPages((source, image) => new CachedPages(pages, source, image));
  priceCache.maxSize = Math.min(priceCache.maxSize, planeBytes);
  kept.limit = keptBytes;
  const onOpen = (path: string) => {
    if (stamps?.has(path) && stamps.get(path) !== stampOf(path)) throw new Error(`${path} has changed.`);
  };
  const { storage, read } = contents ? memoryFiles(contents) : diskFiles({ onOpen });
  // What is fetched or converted is so once, by the study's own thread.
  const gdal = storage.gdal && (() => Promise.reject(new Error("A helper does not run GDAL.")));
  const onNotice = (notice: string, field?: string) => isSearching && tell({ notice, field });
  const { graph } = await openStudy(settings, filesIn({ ...storage, mayFetch: false, gdal }, read), { onNotice });
  return graph;
}

function estimateOf({ steps, rules, least }: Graph, steering: GrowOrder["steering"]) {
  if (!Array.isArray(steering)) return steering && estimateFrom(rules, least, steering);
  const [ahead, most, margin] = steering;
  return estimateBy(new Field(steps, { store: new SharedTiles({ ...ahead, mostCopies: FEW_COPIES }) }), most, margin);
}

function grow(graph: Graph, { board, tiles, backward, steering, waiting }: GrowOrder): Message {
  isSearching = true;
  const store = new SharedTiles(tiles);
  const field = new Field(graph.steps, { backward, store, estimate: estimateOf(graph, steering) });
  const share = new Share(field, store, board, thread);
  takeOver(field, { waiting, offers: [] });
  const goal = { limit: 0 };
  while (!share.isOver) {
    goal.limit = board.keys[board.threads];
    share.step(goal);
  }
  return { report: { offers: share.leave(), waiting: handOver(field), metFault: share.metFault } };
}

function readAhead({ rules }: Graph): void {
  const layers = LAYERS.flatMap((name) => rules[name] ?? []);
  try {
    for (let row = 0; row < rules.tiling.height; row += PAGE_ROWS) {
      for (let col = 0; col < rules.tiling.width; col += PAGE_COLUMNS)
        for (const layer of layers) valueAt(layer, row, col);
    }
  } catch {
    // A fault matters only if the search comes to it.
  }
}

// Whatever keeps a helper from opening the study, the study's own thread can do without it.
const graph = inputs && (await open(inputs).catch(() => undefined));
Atomics.store(state, 0, graph ? READY : WITHOUT_STUDY);

port.on("message", (order: Order) => {
  try {
    if ("ring" in order) helpPack(order.ring);
    if ("readAhead" in order && graph) readAhead(graph);
    tell("board" in order ? grow(graph as Graph, order) : {});
  } catch (error) {
    tell({ failure: (error as Error).message });
  }
});
