import { Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test } from "vitest";
import { withGameLoop } from "../../dist/extensions/game-loop.js";
import { BINARY } from "../../dist/formats/tiff/codec-binary.js";
import { Random } from "../../test/support/random.js";
import { written } from "../../test/support/rasters.js";
import { bitsOf, Rig, roughGround, watchWorkers } from "../../test/support/rig.js";
import { writeGeoTiff } from "../formats/tiff/write.js";
import { toLayer } from "../grid/layer.js";
import { compile } from "./kernel.js";

const [from, to] = [
  [300, 100],
  [600, 900],
];
const random = new Random(1);
const sites = Array.from({ length: 6 }, () => random.cell({ width: 1020, height: 890 }));
const cost = roughGround(1020, 890, 7, [from, to, ...sites]);

describe("a helper", async () => {
  const files = { "cost.tif": await written(writeGeoTiff, toLayer(cost, "cost")) };
  // Steps that differ from their reverses are priced into planes that later searches use.
  const open = (rig) => rig.study({ cost: "cost.tif", charge: "enter" }, files);
  const answer = async (study, way, control) => {
    const { surface } = way === "async" ? study.router.async : study.router;
    return bitsOf(await study.toGeoTiff(await surface({ from, ...control })));
  };
  const wanted = await answer(await open(new Rig()));

  const [TRAP, SPIN] = [[0x00], [0x03, 0x40, 0x0c, 0, 0x0b]];
  /** A WebAssembly module of one function. */
  function moduleOf(name, code) {
    const sections = [
      [1, 0x60, 0, 0],
      [1, 0],
      [1, name.length, ...Buffer.from(name), 0, 0],
      [1, code.length + 2, 0, ...code, 0x0b],
    ].flatMap((bytes, at) => [[1, 3, 7, 10][at], bytes.length, ...bytes]);
    return new WebAssembly.Module(Uint8Array.of(...Buffer.from("\0asm"), 1, 0, 0, 0, ...sections));
  }

  /** Its one helper runs `code` for jobs of this kind. */
  class Broken extends Rig {
    constructor(kind, code) {
      super({ threads: 2 });
      Object.assign(this, { kind, module: moduleOf(kind, code) });
    }

    startHelper(thread, memory, kernel, board) {
      if (this.kind === "visit") return super.startHelper(thread, memory, this.module, board);
      const workerData = { thread, memory, modules: [kernel, compile(BINARY, true), this.module] };
      new Worker(new URL("../../dist/node/helper.cjs", import.meta.url), { workerData }).on("error", () => {});
    }
  }

  /** Asks until the helper has lost a job, and then once more. */
  async function expectSurvival(rig, way) {
    let study;
    for (let count = 0; count < 50 && !rig.jobs.some((job) => job.isLost); count++) {
      study = await open(rig);
      await rig.hire();
      const outcome = await answer(study, way).catch((error) => error.message);
      expect([wanted, expect.stringContaining("A helper thread died")]).toContainEqual(outcome);
    }
    expect(rig.jobs.filter((job) => job.isLost).map((job) => job.kind)).toEqual([rig.kind]);
    expect(await answer(study, way)).toBe(wanted);
  }

  test.each([
    ["visit", "async"],
    ["visit", "sync"],
    ["decode", "async"],
    ["encode", "sync"],
  ])("that throws in a job to %s spoils no answer, %s", async (kind, way) => {
    watchWorkers();
    await expectSurvival(new Broken(kind, TRAP), way);
  });

  test("that is terminated in a job spoils no answer", async () => {
    const [workers, rig] = [watchWorkers(), new Broken("visit", SPIN)];
    const timer = setInterval(() => rig.jobs.some((job) => job.waits) && workers[0].terminate(), 5);
    onTestFinished(() => clearInterval(timer));
    await expectSurvival(rig, "async");
  });

  test("that is terminated at any moment leaves the others to go on", async () => {
    const [workers, rig] = [watchWorkers(), new Rig({ threads: 3 })];
    const study = await open(rig);
    await rig.hire();
    let ended;
    const onProgress = ({ fraction }) => {
      if (fraction > 0.3) ended ??= workers[0].terminate();
    };
    const outcome = await answer(study, "async", { onProgress }).catch((error) => error.message);
    expect(await ended).toBe(1);
    // Where this thread was waiting for it and could hear of no death, it was taken to have stalled.
    if (rig.jobs.some(({ waits }) => waits > 500)) {
      expect(outcome).toMatch(/^A helper thread (died|stopped answering)/);
      return expect(answer(study, "async")).rejects.toThrow("A helper thread stopped answering");
    }
    expect([wanted, expect.stringContaining("A helper thread died")]).toContainEqual(outcome);
    rig.threads = 2;
    await rig.withHelp(async () => expect(await answer(study, "async")).toBe(wanted));
  });
});

describe.each(["async", "stepped"])("a query that is cancelled, %s,", (way) => {
  const rig = new Rig({ threads: 3, isFull: true });
  const router = withGameLoop(rig.router({ cost }));
  const check = { from: to, to: [400, 700] };
  const wanted = new Rig().router({ cost }).route(check);

  async function run(name, query) {
    const started = router[way][name](query);
    if (way === "async") await started;
    else while (!started.step(0));
  }

  test.each([
    ["surface", { from }, 0.95],
    ["route", { from, to }, 0.2],
    ["matrix", { from: sites }, 0.2],
    ["corridor", { from, to, within: { over: 0.5 } }, 0.7],
    ["reach", { from: [from, to], within: 1500 }, 0.6],
  ])("gives back all that its %s held", async (name, query, fraction) => {
    const { totals } = rig.runtime.memory;
    const stop = new AbortController();
    let held = 0;
    const onProgress = (progress) => {
      if (progress.fraction < fraction || !totals.bytes) return;
      held = totals.bytes;
      stop.abort("enough");
    };
    await rig.hire();
    await expect(run(name, { ...query, onProgress, signal: stop.signal })).rejects.toBe("enough");
    expect(held).toBeGreaterThan(0);
    expect([totals.bytes, rig.openFiles.size]).toEqual([0, 0]);
    expect(rig.jobs.filter((job) => !job.isDone)).toEqual([]);
    expect(router.route(check)).toEqual(wanted);
  });
});
