import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

// One of each kind that was once wrong, and others spread over the range of codes.
const CODES =
  `29193 4291 3396 3398 8044 8045 5170 4805 4120 26331 3408 3410 2194 27572 27563 4807 2000 2100 2200 2400 2600
  2800 3000 3200 3500 3800 4200 4600 5105 6339 6600 7801 7855 8100 9210 20135 21500 23030 25832 28355 31467 32040`.split(
    /\s+/,
  );

test("a sample of CRSs, in each encoding, is within 10 m of PROJ, or is refused for its datum", () => {
  const table = execFileSync(process.execPath, ["scripts/sweep-crs.js", ...CODES], { encoding: "utf8" });
  const [close, near, rough, refused, wrong] = /EPSG code.*/.exec(table)[0].match(/\d+/g).map(Number);
  expect([close + near, rough, refused, wrong]).toEqual([CODES.length - 5, 0, 5, 0]);
});
