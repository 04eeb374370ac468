"""200 short routes, as separate calls and in an open study.

Usage: open-study.py DEM. It prints each way's time in ms. Opening and closing the study count.
"""

import json
import sys
import time

import numpy as np

import leastcost

starts = np.random.default_rng(1).integers(0, 300, (200, 2)).tolist()
journeys = [{"from_": (row, col), "to": (row + 20, col + 30)} for row, col in starts]

begun = time.perf_counter()
apart = [leastcost.route(elevation=sys.argv[1], **journey).cost for journey in journeys]
between = time.perf_counter()
with leastcost.open(elevation=sys.argv[1]) as study:
    together = [study.route(**journey).cost for journey in journeys]
ended = time.perf_counter()

assert apart == together
print(json.dumps({"apart": 1000 * (between - begun), "together": 1000 * (ended - between)}))
