import { readFileSync } from "node:fs";
import { escapeXml } from "../formats/escape-xml.js";
import { frameOf, sceneOf } from "../picture/compose.js";
import { withNearest } from "../picture/nearest.js";
import { pack } from "../picture/pack.js";
import type { Answer } from "../study/answer.js";
import { linesOf } from "../study/words.js";

const built = (name: string) => readFileSync(new URL(`../report/${name}`, import.meta.url), "utf8");

/** One file that shows an answer with no network: the scene, and the script and style that are built from web/. */
export async function* html(answer: Answer): AsyncGenerator<string> {
  const scene = sceneOf(answer);
  const wash = scene.wash && withNearest(scene.wash, answer, frameOf(answer));
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>${escapeXml(answer.title)}</title>
<style>${built("report.css")}</style>
<body>
<noscript>${escapeXml(linesOf(answer.summary)[0] ?? "")} To see the map, open this file in a browser.</noscript>
<script id="scene" type="text/plain">${pack({ ...scene, wash })}</script>
<!-- The script is from leastcost, and includes part of fflate by Arjun Barrett. Both are under the MIT License. -->
<script>${built("report.js")}</script>
</body>
</html>
`;
}
