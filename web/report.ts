// The script of an exported map.html.
import { unpack } from "../src/picture/pack.js";
import type { Patch } from "../src/picture/patch.js";
import { Display } from "./display/display.js";
import { byId, element } from "./display/dom.js";

const scene = unpack(byId("scene").textContent);
const [summary, map, charts] = ["summary", "map", "charts"].map((name) => element("div", { class: name }));
const header = element("header", {}, element("h1", {}, scene.title), summary);
document.body.append(element("main", { class: "report" }, header, map, charts));

const { row, col, step, width, height } = (scene.backdrop.elevation ?? scene.backdrop.cost) as Patch;
const display: Display = new Display({ summary, map, charts }, (picked) => display.show(scene, picked));
display.show(scene, 0, { all: { row, col, width: width * step, height: height * step } });
