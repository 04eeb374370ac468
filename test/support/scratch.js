import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const EXAMPLES = fileURLToPath(new URL("../../examples", import.meta.url));

/** A folder for one test, with these files and a copy of examples/, in which to run the built command line. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "leastcost-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(EXAMPLES, join(folder, "examples"), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const exec = (program, args, input = "") =>
    spawnSync(program, args, { cwd: folder, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  const run = (line, input) => exec(process.execPath, [MAIN, ...line.split(" ").filter(Boolean)], input);
  const succeed = (line, input) => {
    const { status, stdout, stderr } = run(line, input);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  return {
    folder,
    exec,
    run,
    succeed,
    report: (line) => JSON.parse(succeed(`${line} --json`)),
    read: (name, encoding = "utf8") => readFileSync(join(folder, name), encoding),
    list: () =>
      readdirSync(folder)
        .filter((name) => name !== "examples")
        .sort(),
  };
}

/** The bytes of a file in examples/. */
export const example = (name) => readFileSync(join(EXAMPLES, name));
export const examples = (...names) => Object.fromEntries(names.map((name) => [name, example(name)]));

/** An Esri ASCII grid, from rows split by `/`, in which `#` is nodata. Its lower left corner is at (x, y). */
export function asciiGrid(picture, { size = 10, x = 0, y = 0 } = {}) {
  const rows = picture.split("/").map((row) => row.trim().replaceAll("#", "-1"));
  const header = {
    ncols: rows[0].split(" ").length,
    nrows: rows.length,
    xllcorner: x,
    yllcorner: y,
    cellsize: size,
    NODATA_value: -1,
  };
  return `${[...Object.entries(header).map((entry) => entry.join(" ")), ...rows].join("\n")}\n`;
}
