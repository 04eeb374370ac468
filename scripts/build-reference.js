// Fills the marked parts of docs/reference.md from the declarations of a build. A test holds the page to it.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { COMMAND_NAMES, COMMANDS } from "../dist/job/commands.js";
import { GROUPS, OPTIONS } from "../dist/job/job.js";
import { flagOf, helpOf, usageOf } from "../dist/job/option.js";
import { WRITES } from "../dist/job/writes.js";
import { capitalised } from "../dist/study/words.js";

export const PAGE = fileURLToPath(new URL("../docs/reference.md", import.meta.url));

const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const table = (headings, rows) => [headings, headings.map(() => "-"), ...rows].map(line).join("\n");
const isShared = ([, { help }]) => typeof help === "string";

function row(key, option, help, { isRequired, takers }) {
  const flag = `\`${usageOf(key, option)}\`${option.repeats ? " ..." : ""}`;
  const choices = (option.kind.choices ?? []).filter((choice) => !help.includes(choice));
  if (choices.length) help += `: ${option.kind.choices.join(", ")}${option.kind.isOpen ? ", ..." : ""}`;
  const words = help.replace(/--[a-z-]+/g, "`$&`") + (option.default ? ` (default: ${option.default})` : "");
  return [isRequired ? `**${flag}**` : flag, takers ? `${words}. _${takers}_` : words];
}

function sharedRow([key, option]) {
  const takers = COMMAND_NAMES.filter((command) => helpOf(option, command));
  const others = COMMAND_NAMES.filter((command) => !takers.includes(command));
  const which = takers.length <= others.length ? `For ${takers.join(", ")}` : `Not for ${others.join(", ")}`;
  return row(key, option, option.help, { takers: others.length && which });
}

function commandPart(command) {
  const rows = Object.entries(OPTIONS)
    .filter((entry) => !isShared(entry) && entry[0] !== "output" && entry[1].help[command])
    .map(([key, option]) =>
      row(key, option, option.help[command], { isRequired: option.requiredBy?.includes(command) }),
    );
  const summary = `${capitalised(COMMANDS[command].summary)}.`;
  return rows.length ? `${summary}\n\n${table(["Flag", "Meaning"], rows)}` : summary;
}

function written({ name, instead = {} } = { name: "" }) {
  return [name, ...Object.entries(instead).map(([key, other]) => `${other} with \`${flagOf(key)}\``)].join("; ");
}

const PARTS = {
  ...Object.fromEntries(COMMAND_NAMES.map((command) => [command, () => commandPart(command)])),
  flags: () =>
    Object.entries(GROUPS)
      .map(([group, options]) => [group, Object.entries(options).filter(isShared).map(sharedRow)])
      .flatMap(([group, rows]) => (rows.length ? [table([group, "Meaning"], rows)] : []))
      .join("\n\n"),
  outputs: () =>
    table(
      ["`-o FILE`", "`.tif`, `.asc`, `.npy`", "`.geojson`, `.gpkg`", "`.gpx`, `.dxf`", "`.csv`"],
      Object.entries(WRITES).map(([command, { raster, shapes, routes, table }]) => [
        command,
        ...[raster, shapes, routes, table].map((part) => written(part)),
      ]),
    ),
};

/** The page, with what lies between `<!-- NAME -->` and `<!-- end -->` made anew. */
export const filled = (page) =>
  page.replace(/<!-- (\w+) -->.*?<!-- end -->/gs, (_, name) => `<!-- ${name} -->\n\n${PARTS[name]()}\n\n<!-- end -->`);

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, filled(readFileSync(PAGE, "utf8")));
