// The GIS peers, file to file. Each writes float32 with its quickest Deflate setting.
import { join } from "node:path";
import { ROOT, run } from "../lib/measure.js";

/** Debian's packages install into its own Python, which need not be the first on the path. */
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";

export const scikitImage = (input, [row, col], output) =>
  run([PYTHON, join(ROOT, "bench/peers/mcp.py"), input, row, col, output]);

function grass(input, output, analysis) {
  const script = `r.in.gdal input="$1" output=in memory=4000; g.region raster=in
    ${analysis} output=out memory=4000
    r.out.gdal -f -c --overwrite input=out output="$2" type=Float32 createopt=TILED=YES,COMPRESS=DEFLATE,PREDICTOR=3,ZLEVEL=1,NUM_THREADS=ALL_CPUS`;
  run(["grass", "--tmp-location", input, "--exec", "sh", "-ec", script, "sh", input, output]);
}

export const rCost = (input, xy, output) => grass(input, output, `r.cost input=in start_coordinates=${xy}`);

export const rWalk = (input, xy, output) =>
  grass(input, output, `r.mapcalc "none = 0"; r.walk elevation=in friction=none start_coordinates=${xy}`);
