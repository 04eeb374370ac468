import { linkagesOf } from "../../analysis/linkages/linkages.js";
import { LeastcostError } from "../../errors.js";
import type { Job } from "../../job/job.js";
import { runGivingWay } from "../../search/task.js";
import { type Answer, answerOf, markers, named, reportOf } from "../answer.js";
import type { Host, Question } from "../question.js";
import type { StudyArea } from "../study.js";
import { sayAmount, sayCount, sayNumber } from "../words.js";
import { noRoute } from "./no-route.js";
import { cellsOf, nameOfPair, sitesOf } from "./sites.js";

export const question: Question<"network"> = {
  offer: () => ({ shapes: true, routes: true, table: true }),
  ask,
};

async function ask(study: StudyArea, job: Job<"network">, host: Host): Promise<Answer> {
  const { unit } = study;
  const sites = await sitesOf(study, job.from, "from");
  if (sites.length < 2)
    throw new LeastcostError(
      `A network needs two sites or more, but ${job.from.join(" and ")} gives only one.`,
      "input",
      "from",
    );
  const linking = linkagesOf(study.graph, await host.searches(study), cellsOf(sites), {});
  const { links: tree } = await runGivingWay(linking, host.control("Linking"));
  if (!tree.length)
    throw noRoute({ ...job, from: [`any site of ${job.from.join(" and ")}`], to: ["another and back"] });

  const links = tree.map((link) => {
    const [from, to] = [sites[link.from], sites[link.to]];
    return {
      name: nameOfPair(from, to),
      route: link.route,
      figures: { from: from.name, to: to.name, cost: link.cost },
    };
  });
  const groups = sites.length - tree.length;
  if (groups > 1) {
    // Each site but the first of its group is the end of one link.
    const joined = new Set(tree.map(({ to }) => to));
    const apart = sites.find((_, index) => index > 0 && !joined.has(index));
    study.notify(
      `The sites fall into ${sayNumber(groups)} groups that no route joins both ways, such as those of "${sites[0].name}" and "${apart?.name}".`,
    );
  }
  const cost = tree.reduce((sum, link) => sum + link.cost, 0);
  const length = links.reduce((sum, { route }) => sum + route.length, 0);
  return answerOf(study, {
    title: "Cheapest network",
    routes: links.map(({ name, route, figures }) => named(study, name, route, figures)),
    places: markers("from", sites),
    table: () => [
      ["from", "to", "cost", "length"],
      ...links.map(({ figures: { from, to, cost }, route }) => [from, to, cost, route.length]),
    ],
    report: {
      cost,
      unit,
      length,
      groups,
      links: links.map(({ route, figures }) => ({ ...figures, ...reportOf(route, study), cost: figures.cost })),
    },
    summary: [
      `${sayCount(links.length, "link")} between ${sayNumber(sites.length)} sites: ${sayAmount(cost, unit)}, ${sayAmount(length, "m")}.`,
    ],
  });
}
