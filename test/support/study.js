import { parseJob, parseStudy } from "../../src/job/parse.js";
import { memoryFiles } from "../../src/study/files.js";
import { questionOf } from "../../src/study/questions/index.js";
import { openStudy } from "../../src/study/study.js";

/** A study on files that are given as text, with the notices that it gives. */
export async function open(options, texts) {
  const notices = [];
  const study = await openStudy(parseStudy(options), memoryFiles(texts), {
    onNotice: (notice) => notices.push(notice),
  });
  return { ...study, options, notices };
}

export async function ask(study, command, options) {
  const host = { control: () => ({}), wants: () => false };
  return (await questionOf(command)).ask(study, parseJob({ command, ...study.options, ...options }), host);
}

/** GeoJSON of features, each as [type, coordinates, properties]. */
export const collection = (...items) =>
  JSON.stringify({
    type: "FeatureCollection",
    features: items.map(([type, coordinates, properties]) => ({
      type: "Feature",
      properties,
      geometry: type && { type, coordinates },
    })),
  });
