// The game libraries behind one interface: given a map, `find` returns a route's cells, and `tidy` undoes the query.
// Only `find` is timed, so the peers pay nothing for the grid that they would have to clone or reset.
import EasyStar from "easystarjs";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";

const rowsOf = ({ values, width, height }, convert) =>
  Array.from({ length: height }, (_, row) => Array.from(values.subarray(row * width, (row + 1) * width), convert));

function pathfinding(Finder, lookup) {
  return (map) => {
    if (map.weighted) return undefined;
    const grid = new PF.Grid(rowsOf(map, (value) => Number(Number.isNaN(value))));
    const finder = Finder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    const find = ({ from, to }) => finder.findPath(from[1], from[0], to[1], to[0], grid);
    const touched = new Map();
    return {
      /** The first run of a query notes its nodes, so that only those need resetting. */
      rehearse(query) {
        const nodes = new Set([grid.getNodeAt(query.from[1], query.from[0])]);
        grid[lookup] = (...args) => {
          const found = PF.Grid.prototype[lookup].apply(grid, args);
          for (const node of [found].flat()) nodes.add(node);
          return found;
        };
        const path = find(query);
        grid[lookup] = PF.Grid.prototype[lookup];
        touched.set(query, [...nodes]);
        return path;
      },
      find,
      tidy(query) {
        for (const node of touched.get(query)) {
          node.opened = node.closed = false;
          node.g = node.h = node.f = 0;
          node.parent = null;
        }
      },
      cellsOf: (path) => path.map(([x, y]) => [y, x]),
    };
  };
}

function easystar(map) {
  const finder = new EasyStar.js();
  const costs = [...new Set(map.values)].filter(Number.isFinite);
  finder.setGrid(rowsOf(map, (value) => value || 0));
  finder.setAcceptableTiles(costs);
  for (const cost of costs) finder.setTileCost(cost, cost);
  if (map.moves === 8) finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return {
    find({ from, to }) {
      let found;
      finder.findPath(from[1], from[0], to[1], to[0], (path) => {
        found = path;
      });
      finder.calculate();
      return found;
    },
    cellsOf: (path) => path.map(({ x, y }) => [y, x]),
  };
}

const graphs = new WeakMap();

/** One undirected link for each pair of neighbours. On a 4-move map, paying for entered cells picks the same routes. */
function graphOf(map) {
  if (graphs.has(map)) return graphs.get(map);
  const { values, width, height, moves } = map;
  const graph = createGraph();
  const valueAt = (row, col) => (row < height && col >= 0 && col < width ? values[row * width + col] : Number.NaN);
  values.forEach((value, at) => {
    if (!Number.isNaN(value)) graph.addNode(at, { row: Math.floor(at / width), col: at % width });
  });
  graph.forEachNode(({ id, data: { row, col } }) => {
    for (const [dRow, dCol] of [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ].slice(0, moves / 2)) {
      const cost = (Math.hypot(dRow, dCol) * (values[id] + valueAt(row + dRow, col + dCol))) / 2;
      if (cost + valueAt(row + dRow, col) + valueAt(row, col + dCol) > 0)
        graph.addLink(id, id + dRow * width + dCol, cost);
    }
  });
  graphs.set(map, graph);
  return graph;
}

const graphFinder = (create) => (map) => {
  const diagonal = map.moves === 8 ? Math.SQRT2 - 1 : 1;
  const finder = create(graphOf(map), {
    distance: (_from, _to, link) => link.data,
    heuristic({ data: a }, { data: b }) {
      const rows = Math.abs(a.row - b.row);
      const cols = Math.abs(a.col - b.col);
      return Math.max(rows, cols) + diagonal * Math.min(rows, cols);
    },
  });
  return {
    find: ({ from, to }) => finder.find(from[0] * map.width + from[1], to[0] * map.width + to[1]),
    cellsOf: (path) => path.map(({ data }) => [data.row, data.col]).reverse(),
  };
};

export const PATHFINDERS = {
  "pathfinding A*": pathfinding((options) => new PF.AStarFinder(options), "getNeighbors"),
  "pathfinding JPS": pathfinding(PF.JumpPointFinder, "getNodeAt"),
  easystarjs: easystar,
  "ngraph A*": graphFinder(ngraph.aStar),
  "ngraph NBA*": graphFinder(ngraph.nba),
};
