// The three problems as they are taught, on typed arrays. Each takes a case as src/contest parses it.

function forNeighbours(at, width, height, visit) {
  const col = at % width;
  if (col > 0) visit(at - 1);
  if (col < width - 1) visit(at + 1);
  if (at >= width) visit(at - width);
  if (at < width * (height - 1)) visit(at + width);
}

export function caveByQueue({ values, width, height }) {
  const paid = new Float64Array(values.length).fill(Infinity);
  const queue = [0];
  paid[0] = values[0];
  for (const at of queue) {
    forNeighbours(at, width, height, (next) => {
      if (paid[at] + values[next] >= paid[next]) return;
      paid[next] = paid[at] + values[next];
      queue.push(next);
    });
  }
  return paid.at(-1);
}

export function caveByDijkstra({ values, width }) {
  const count = values.length;
  const paid = new Int32Array(count).fill(2 ** 30);
  // An entry is paid x count + cell.
  const heap = new Float64Array(4 * count);
  let size = 0;
  const offer = (cell, before) => {
    const total = before + values[cell];
    if (total >= paid[cell]) return;
    paid[cell] = total;
    const entry = total * count + cell;
    let hole = size++;
    for (; hole > 0 && heap[(hole - 1) >> 1] > entry; hole = (hole - 1) >> 1) heap[hole] = heap[(hole - 1) >> 1];
    heap[hole] = entry;
  };
  offer(0, 0);
  for (;;) {
    const total = Math.floor(heap[0] / count);
    const cell = (heap[0] - total * count) | 0;
    if (cell === count - 1) return total;
    const last = heap[--size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += +(heap[child + 1] < heap[child]);
      if (heap[child] >= last) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;
    if (total > paid[cell]) continue;
    if (cell % width > 0) offer(cell - 1, total);
    if (cell % width < width - 1) offer(cell + 1, total);
    if (cell >= width) offer(cell - width, total);
    if (cell < count - width) offer(cell + width, total);
  }
}

/** The table of least fuel by cell, heading and number of turns, kept one row at a time. */
export function driveByTable({ height, width, pace, tank, east, south }) {
  const NEVER = 2 ** 29;
  const depth = 2 * Math.min(height, width) + 1;
  const [eastward, southward] = [0, 1].map(() => new Int32Array(width * depth).fill(NEVER));
  const [aboveEast, aboveSouth] = [eastward.slice(), southward.slice()];
  eastward[0] = southward[0] = 0;
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const at = col * depth;
      const most = Math.min(2 * Math.min(row, col) + 1, depth);
      const fromWest = col ? east[row * (width - 1) + col - 1] | 0 : 0;
      const fromNorth = row ? south[(row - 1) * width + col] | 0 : 0;
      for (let turns = 0; turns < most && row + col > 0; turns++) {
        const left = at - depth + turns;
        eastward[at + turns] = col ? Math.min(eastward[left], turns ? southward[left - 1] : NEVER) + fromWest : NEVER;
        const up = at + turns;
        southward[at + turns] = row ? Math.min(aboveSouth[up], turns ? aboveEast[up - 1] : NEVER) + fromNorth : NEVER;
      }
    }
    aboveEast.set(eastward);
    aboveSouth.set(southward);
  }
  for (let turns = 0, at = (width - 1) * depth; turns < depth; turns++, at++) {
    if (Math.min(eastward[at], southward[at]) <= Math.min(tank, NEVER - 1)) return (height + width - 2) * pace + turns;
  }
  return -1;
}

export function hikeByFloydWarshall({ heights: { values, width, height }, steepest, daylight }) {
  const count = values.length;
  const NEVER = 2 ** 29;
  const time = new Int32Array(count * count).fill(NEVER);
  for (let at = 0; at < count; at++) {
    time[at * count + at] = 0;
    forNeighbours(at, width, height, (next) => {
      const rise = values[next] - values[at];
      if (Math.abs(rise) <= steepest) time[at * count + next] = rise > 0 ? rise * rise : 1;
    });
  }
  for (let via = 0; via < count; via++) {
    for (let from = 0; from < count; from++) {
      const first = time[from * count + via];
      if (first === NEVER) continue;
      for (let to = 0; to < count; to++) {
        const total = first + time[via * count + to];
        if (total < time[from * count + to]) time[from * count + to] = total;
      }
    }
  }
  return Math.max(...values.filter((_, at) => time[at] + time[at * count] <= daylight));
}
