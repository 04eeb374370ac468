// The package as a new user meets it: installed from its tarball or a git URL, then the docs' examples one by one.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";

const home = mkdtempSync(join(tmpdir(), "leastcost-package-"));
const checkout = join(home, "checkout");
const project = join(home, "project");
const PATH = join(project, "node_modules", ".bin") + delimiter + process.env.PATH;

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, PATH },
    timeout: 170_000,
  });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const typeCheck = (cwd, ...args) =>
  run(
    cwd,
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    ...args,
  );

const blocksOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^```(sh|js)\n(.*?)^```/gms)].map(([, kind, code]) => ({ kind, code }));
const examplesOf = (page) => blocksOf(page).filter(({ kind, code }) => kind === "js" || /^leastcost /m.test(code));
const pages = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [join("docs", name)] : [])),
];

beforeAll(() => {
  // A copy of the files that git would take, so that nothing built here can stand in for the package's own set-up.
  for (const file of run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n")) {
    cpSync(file, join(checkout, file));
  }
  run(checkout, "git", "init");
  run(checkout, "git", "add", ".");
  run(checkout, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test");
  expect(run(checkout, "npm", "start")).toContain("out/walk.gpx");

  const [{ filename }] = JSON.parse(run(checkout, "npm", "pack", "--json"));
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--no-audit", join(checkout, filename));
});

afterAll(() => rmSync(home, { recursive: true, force: true }));

test.each(pages.filter((page) => examplesOf(page).length))("the examples of %s run", (page) => {
  const folder = mkdtempSync(join(project, "page-"));
  cpSync(join(project, "node_modules/leastcost/examples"), join(folder, "examples"), { recursive: true });
  for (const { kind, code } of examplesOf(page)) {
    const script = join(folder, `example.${kind}`);
    writeFileSync(script, code);
    const printed = kind === "js" ? run(folder, process.execPath, script) : run(folder, "bash", "-e", script);
    for (const [, promised] of code.matchAll(/console\.log\(.*\); \/\/ (.+)/g))
      expect(printed.split("\n")).toContain(promised);
  }
});

test("the examples of the docs pass a strict type check", () => {
  const folder = mkdtempSync(join(project, "types-"));
  const codes = pages.flatMap((page) =>
    blocksOf(page)
      .filter(({ kind }) => kind === "js")
      .map(({ code }) => [page, code]),
  );
  const files = codes.map(([page, code], i) => {
    writeFileSync(join(folder, `${basename(page, ".md")}-${i}.ts`), code);
    return `${basename(page, ".md")}-${i}.ts`;
  });
  // The examples are JavaScript, so their own functions' parameters have no types.
  typeCheck(
    folder,
    "--noImplicitAny",
    "false",
    "--typeRoots",
    resolve("node_modules/@types"),
    "--types",
    "node",
    ...files,
  );
});

test.each(pages)("the links of %s lead somewhere", (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const [, file, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const text = readFileSync(file ? resolve(page, "..", file) : page, "utf8");
    if (anchor) expect([...text.matchAll(/^#+ (.+)/gm)].map(([, heading]) => anchorOf(heading))).toContain(anchor);
  }
});

test("the entry points export what is promised, with types that resolve", () => {
  const names = (entry) =>
    run(project, "node", "-e", `import("${entry}").then((m) => console.log(Object.keys(m).join()))`).trim();
  expect(names("leastcost")).toBe("LeastcostError,createRouter,outlines");
  expect(names("leastcost/geo")).toBe("openRaster,openStudy,openTerrain,runJob");
  expect(names("leastcost/lines")).toBe("withGameLoop,withLines");
  expect(names("leastcost/studies")).toBe("withStudies");
  expect(names("leastcost/contest")).toBe("solveContest");

  writeFileSync(
    join(project, "use.ts"),
    `import { createRouter, type Route } from "leastcost";
    import { openStudy } from "leastcost/geo";
    const study = await openStudy({ elevation: "dem.tif", moves: 16, barrier: "river.geojson" }, { "dem.tif": new ArrayBuffer(0) });
    export const download = new Blob([await study.toGeoTiff([[1]])]);
    let unit = [0, 0];
    unit = [0, 1];
    createRouter({ blocked: [[true, false]] }).surface({ from: unit }).next(unit);
    export { solveContest } from "leastcost/contest";
    export const route: Route | undefined = createRouter({ cost: [[1, 2]] }).route({ from: [0, 0], to: [0, 1] });
    // @ts-expect-error
    createRouter({ cost: [[1]], moves: 6 });`,
  );
  typeCheck(project, "use.ts");
});

test("it installs globally from a git URL", () => {
  const prefix = join(home, "global");
  run(home, "npm", "install", "--global", "--no-audit", "--prefix", prefix, `git+${pathToFileURL(checkout)}`);
  expect(run(home, join(prefix, "bin/leastcost"), "info", resolve("examples/jacksboro.tif"))).toContain("403");
});
