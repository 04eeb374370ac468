import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { written } from "../src/node/gdal/programs.js";
import { asciiGrid, MAIN, scratch } from "./support/scratch.js";

const FILES = { "c.asc": asciiGrid("1 1 / 1 1"), "a.tif": "old", ".leastcost-notes.tmp": "mine" };
const NAMES = Object.keys(FILES).sort();
const writing = (name) => `friction --cost c.asc -o ${name}`;

/** A run that halts for good as its new a.tif is about to take that name. Gives what kills it. */
async function halted({ folder }, { hasLinks = true } = {}) {
  const preload = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    if (${!hasLinks}) fs.linkSync = () => { throw new Error("This disk has no links."); };
    fs.renameSync = (from, to) => {
      if (!to.endsWith("a.tif")) return renameSync(from, to);
      fs.writeSync(1, "halted");
      process.kill(process.pid, "SIGSTOP");
    };
    syncBuiltinESMExports();`;
  const words = [
    "--import",
    `data:text/javascript,${encodeURIComponent(preload)}`,
    MAIN,
    ...writing("a.tif").split(" "),
  ];
  const child = spawn(process.execPath, words, { cwd: folder });
  onTestFinished(() => child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return () => child.kill("SIGKILL") && once(child, "exit");
}

test.each([true, false])(
  "a run's files stay while it lives, and go once it is killed (links: %s)",
  async (hasLinks) => {
    const here = scratch(FILES);
    here.succeed(writing("z.tif"));
    const kill = await halted(here, { hasLinks });
    const during = here.list();
    expect([during.filter((name) => name.endsWith(".tmp")).length, during.includes("a.tif")]).toEqual([3, hasLinks]);
    here.succeed(writing("z.tif"));
    expect(here.list()).toEqual(during);
    await kill();
    here.succeed(writing("z.tif"));
    expect([here.list(), here.read("a.tif")]).toEqual([[...NAMES, "z.tif"], "old"]);
  },
);

test("the files of another host or PID namespace stay, though no process here has their id", async () => {
  const here = scratch(FILES);
  await (await halted(here))();
  for (const name of here.list().filter((each) => !NAMES.includes(each)))
    renameSync(join(here.folder, name), join(here.folder, name.replace("-", "-0")));
  const before = here.list();
  here.succeed(writing("a.tif"));
  expect(here.list()).toEqual(before);
});

test("the folder of a conversion that was killed goes at the next", () => {
  const here = scratch();
  vi.stubEnv("TMPDIR", here.folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const code = `import { written } from "${new URL("../dist/node/gdal/programs.js", import.meta.url)}";
    written("sh", "a", (target) => ["-c", 'touch "$0"; kill -9 $PPID', target]);`;
  here.exec(process.execPath, ["--input-type=module", "--eval", code]);
  expect(here.list()).toHaveLength(1);
  written("touch", "a", (target) => [target]);
  expect(here.list()).toEqual([]);
});
