export interface CommandHelp {
  summary: string;
  /** Said in the help, above the examples. */
  notes?: string;
  examples: string[];
}

/** The commands that a job can give. `study/questions` has a file for each. */
export const COMMANDS = {
  route: {
    summary: "the cheapest route between places, with turns, a budget or trade-offs",
    examples: [
      "route --elevation dem.tif --from lonlat:-84.38,36.48 --to lonlat:-84.23,36.49 -o walk.gpx",
      "route --elevation dem.tif --from hut.geojson --to peak.geojson --budget ascent=600m",
      "route --elevation dem.tif --from hut.geojson --to peak.geojson --tradeoffs ascent --gap 1%",
      "route --cost land.tif --from cell:10,10 --to cell:300,250 --max-turn 45 -o line.geojson",
    ],
  },
  surface: {
    summary: "each cell's cost from, or to, the nearest of some places",
    examples: [
      "surface --cost resistance.tif --from cores.shp -o cost.tif --nearest which.tif",
      "surface --elevation dem.tif --from lonlat:-84.25,36.6 --levels 30min,1h,2h -o isochrones.geojson",
      "surface --cost cover.tif --classes speeds.csv --to clinics.csv --population people.tif --levels 1h,2h",
    ],
  },
  reach: {
    summary: "how far you can go and be back within a limit, and the best point there",
    examples: [
      "reach --elevation dem.tif --from lonlat:-84.25,36.6 --within 6h -o trip.gpx",
      "reach --elevation dem.tif --from camp.gpx --within 8h --levels 4h,8h --best views.tif -o day.geojson",
    ],
  },
  corridor: {
    summary: "the cost of the best route through each cell: the ground that is nearly as good",
    examples: [
      "corridor --cost resistance.tif --from west.shp --to east.shp --within +5% -o corridor.tif",
      "corridor --elevation dem.tif --from cell:20,30 --to cell:300,350 --levels +1%,+5% -o corridor.geojson",
    ],
  },
  matrix: {
    summary: "the cost from each of some sites to each of others, and how many routes pass each cell",
    notes: "With no -o, a terminal shows the first pairs, and a pipe or a file gets the CSV.",
    examples: [
      "matrix --elevation dem.tif --from villages.csv --to clinics.csv -o times.csv",
      "matrix --cost resistance.tif --from cores.shp --closest 4 -o links.csv -o links.geojson",
      "matrix --elevation dem.tif --from villages.csv --weight homes -o density.tif",
      "matrix --elevation dem.tif --from villages.csv --within 4h --queue redis://HOST -o times.csv",
    ],
  },
  network: {
    summary: "links between sites, as the cheapest tree or between neighbours, and their corridors",
    examples: [
      "network --cost resistance.tif --from cores.shp -o links.geojson",
      "network --cost resistance.tif --from cores.shp --links neighbours --within 20000 -o corridors.tif -o links.csv",
      "network --elevation dem.tif --model wheeled --max-slope 15% --from huts.csv -o tracks.gpx",
      "network --elevation dem.tif --model wheeled --from turbines.csv --junctions -o roads.dxf",
    ],
  },
  price: {
    summary: "what a given line costs, where it breaks the rules, and how far it lies from the best route",
    examples: [
      "price --elevation dem.tif --model wheeled --max-slope 12% --min-radius 30m --along road.gpkg -o road.png",
      "price --elevation dem.tif --along walk.gpx --stations 100m -o profile.csv",
    ],
  },
  friction: {
    summary: "the finished friction, as the flags of the ground build it",
    examples: [
      "friction --cost cover.tif --classes costs.csv --add slope.tif=0.2 --exclude parks.shp -o friction.tif",
      'friction --cost cover.tif --classes speeds.csv --burn "roads.gpkg|where=open=yes=@kind" -o speeds.png',
    ],
  },
  locate: {
    summary: "where new places bring the most further people within reach",
    notes: "Places are chosen greedily, one by one. The answer has a proven bound on what any choice could do.",
    examples: [
      "locate --elevation dem.tif --population people.tif --existing clinics.csv --count 5 --within 2h -o new.geojson",
      "locate --cost cover.tif --classes speeds.csv --population people.tif --candidates schools.csv --count 3 --within 1h",
    ],
  },
} satisfies Record<string, CommandHelp>;

export type Command = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];
