import { readFileSync } from "node:fs";
import { sceneOf } from "../picture/compose.js";
import { pack } from "../picture/pack.js";
import type { Answer } from "../study/answer.js";
import { escapeXml } from "../study/exports/gpx.js";

const built = (name: string) => readFileSync(new URL(`../report/${name}`, import.meta.url), "utf8");

/** One file that shows an answer with no network: the scene, and the script and style that are built from web/. */
export async function* html(answer: Answer): AsyncGenerator<string> {
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>${escapeXml(answer.title)}</title>
<style>${built("report.css")}</style>
<body>
<noscript>${escapeXml(answer.summary[0] ?? "")} To see the map, open this file in a browser.</noscript>
<script id="scene" type="text/plain">${pack(sceneOf(answer))}</script>
<!-- The script is from leastcost, and includes part of fflate by Arjun Barrett. Both are under the MIT License. -->
<script>${built("report.js")}</script>
</body>
</html>
`;
}
