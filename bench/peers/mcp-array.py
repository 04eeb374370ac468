"""A cost surface from array to array, by the installed package and by scikit-image, in turn.

Usage: mcp-array.py FRICTION.raw SIZE ROW COL ROUNDS. It prints each one's times in ms, and how far their costs differ.
"""

import json
import sys
import time

import numpy as np
from skimage.graph import MCP_Geometric

import leastcost

size, row, col, rounds = map(int, sys.argv[2:])
friction = np.fromfile(sys.argv[1], np.float32).reshape(size, size).astype(float)
friction[np.isnan(friction)] = np.inf
contestants = {
    "ours": lambda: leastcost.surface(cost=friction, from_=(row, col), corners="squeeze").costs,
    "theirs": lambda: MCP_Geometric(friction).find_costs([(row, col)])[0],
}

times = {name: [] for name in contestants}
costs = {}
for _ in range(rounds):
    for name, work in contestants.items():
        start = time.perf_counter()
        costs[name] = work()
        times[name].append(1000 * (time.perf_counter() - start))

np.testing.assert_allclose(costs["ours"], costs["theirs"], rtol=1e-6)
reached = np.isfinite(costs["theirs"]) & (costs["theirs"] > 0)
print(json.dumps({**times, "difference": np.abs(costs["ours"][reached] / costs["theirs"][reached] - 1).max()}))
