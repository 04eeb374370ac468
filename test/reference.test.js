import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filled, PAGE } from "../scripts/build-reference.js";
import { COMMAND_NAMES } from "../src/job/commands.js";
import { OPTIONS } from "../src/job/job.js";
import { flagOf } from "../src/job/option.js";

const page = readFileSync(PAGE, "utf8");

test("the reference is what `npm run docs` makes of the declarations", () => expect(page).toBe(filled(page)));

test("it has every command and flag", () => {
  expect(COMMAND_NAMES.filter((command) => !page.includes(`<!-- ${command} -->`))).toEqual([]);
  expect(Object.keys(OPTIONS).filter((key) => !new RegExp(`${flagOf(key)}(?![\\w-])`).test(page))).toEqual([]);
});
