import { COMMAND_NAMES, COMMANDS, type Command } from "../../src/job/commands.js";
import { OPTIONS } from "../../src/job/job.js";
import { helpOf } from "../../src/job/option.js";

/** The part of an answer that each kind of download holds. */
export const PARTS = { geojson: "shapes", gpx: "routes", dxf: "routes", tif: "raster", csv: "table" } as const;

export type Format = keyof typeof PARTS;

/** One way to ask a command. */
export interface Mode {
  label: string;
  command: Command;
  hint: string;
  /** The options that are in sight. The command's others are under "More options". */
  fields: string[];
  /** In sight once "Shape of the line" is opened. */
  shaping?: string[];
  /** What it starts with. */
  starts?: Record<string, string>;
  /** Where the user has said nothing of these, the page suggests values that show something on the ground in hand. */
  suggests?: string[];
  /** The command's options that belong to another mode. */
  omits?: string[];
  /** The option that takes the study's places. */
  places?: string;
  /** The option that takes the points of a line as they are clicked. */
  draws?: string;
}

const TURNS = ["turnCost", "maxTurn"];
const ADD_PLACES = "Click to add or remove a place, or open a file of them.";

const surface = (places: string, other: string) => ({
  command: "surface" as const,
  fields: [places, "levels", "within", "rank", "decay"],
  suggests: [places, "levels"],
  omits: [other],
  places,
});

const DESIGNED: Record<string, Mode> = {
  route: {
    label: "Route",
    command: "route",
    hint: "Click a start, and the route follows the pointer. Drag either end, or drop your own files here.",
    fields: ["from", "to", "budget", ...TURNS],
    shaping: ["straighten", "minRadius", "clearance", "stations", "alternatives", "apart", "within", "pick", "via"],
    suggests: ["from", "to"],
    omits: ["tradeoffs"],
  },
  reach: {
    label: "Round trip",
    command: "reach",
    hint: "Click or drag the start to see how far you can go and still be back in time.",
    fields: ["from", "within"],
    suggests: ["from", "within"],
  },
  corridor: {
    label: "Corridor",
    command: "corridor",
    hint: "The ground that is nearly as good as the best route. Click a start and an end, or drag them.",
    fields: ["from", "to", "within", "restore"],
    starts: { within: "+5%" },
    suggests: ["from", "to"],
  },
  tradeoffs: {
    label: "Trade-offs",
    command: "route",
    hint: "No route beats any of these on both counts. Click a start and an end, or drag them.",
    fields: ["from", "to", "tradeoffs", "gap", ...TURNS],
    shaping: ["minRadius", "clearance", "via"],
    starts: { gap: "0.5%" },
    suggests: ["from", "to", "tradeoffs"],
    omits: ["budget", "straighten", "alternatives", "apart", "within", "pick", "runs", "noise", "noiseRange", "seed"],
  },
  nearest: {
    ...surface("to", "from"),
    label: "Nearest place",
    hint: `${ADD_PLACES} With a raster of people, it counts who is covered.`,
  },
  outward: { ...surface("from", "to"), label: "From places", hint: `Travel out from the nearest place. ${ADD_PLACES}` },
  network: {
    label: "Linkages",
    command: "network",
    hint: `The routes that join the places. ${ADD_PLACES}`,
    fields: ["from", "links", "within", "junctions"],
    shaping: ["straighten", "minRadius", ...TURNS, "clearance"],
    suggests: ["from"],
    places: "from",
  },
  locate: {
    label: "New sites",
    command: "locate",
    hint: "Where new places would reach the most people. It needs a raster of people, and takes the places that exist.",
    fields: ["count", "within", "existing"],
    starts: { count: "3" },
    suggests: ["within"],
    places: "existing",
  },
  matrix: {
    label: "All pairs",
    command: "matrix",
    hint: `The route between each two places. ${ADD_PLACES}`,
    fields: ["from", "within", "closest"],
    suggests: ["from"],
    places: "from",
  },
  price: {
    label: "Price a line",
    command: "price",
    hint: "Click along a line to draw it, or open a file of lines. Drag a point to move it, or click it to remove it.",
    fields: ["along", "minRadius", "maxTurn", "stations"],
    draws: "along",
  },
  friction: {
    label: "Cost layer",
    command: "friction",
    hint: "What the layers add up to, before any search.",
    fields: [],
  },
};

/** A command that no mode was designed for still has one. */
const plainMode = (command: Command): Mode => ({
  label: command,
  command,
  hint: COMMANDS[command].summary,
  fields: Object.keys(OPTIONS).filter((key) => OPTIONS[key].requiredBy?.includes(command)),
});

const designed = Object.entries(DESIGNED);
const others = COMMAND_NAMES.filter((command) => !designed.some(([, mode]) => mode.command === command));

export const MODES: Record<string, Mode> = Object.fromEntries([
  ...designed,
  ...others.map((command) => [command, plainMode(command)]),
]);

/** The one mode that asks no job. */
export const CONTEST = "contest";

/** These steer a terminal or reach a server, which the page does not. */
export const NOT_ON_THE_PAGE = ["json", "saveJob", "queue"];

/** An option's help in a mode, or undefined if the mode does not take it. */
export function helpIn(mode: string, key: string): string | undefined {
  const { command, omits = [] } = MODES[mode];
  const isOut = !Object.hasOwn(OPTIONS, key) || omits.includes(key) || NOT_ON_THE_PAGE.includes(key);
  return isOut ? undefined : helpOf(OPTIONS[key], command);
}
