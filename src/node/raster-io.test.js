import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { openRasterFile } from "./raster-io.js";

test("a missing file and a folder are named", async () => {
  await expect(openRasterFile("no-such-raster.tif")).rejects.toThrow("no-such-raster.tif does not exist");
  await expect(openRasterFile(tmpdir())).rejects.toThrow("is a folder");
});
