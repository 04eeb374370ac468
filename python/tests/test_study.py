"""A study that is opened once: the same answers, and a process that neither lingers nor hangs."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import leastcost

DEM = "examples/jacksboro.tif"
ENDS = {"from_": (20, 30), "to": (60, 80)}
WALLED = np.array([[1, 3, np.nan, 1]])


def test_every_question_has_the_answer_of_a_call(children):
    ground = {"elevation": DEM, "cost": "examples/landcover.tif", "classes": "examples/speeds.csv"}
    questions = {
        "route": {**ENDS, "vary": {"model": ["tobler", "rees"]}},
        "surface": {"to": "examples/clinics.csv", "within": "20min", "population": "examples/people.tif|snap=2km"},
        "matrix": {"from_": "examples/clinics.csv"},
    }
    with leastcost.open(**ground, moves=8) as study:
        for name, given in questions.items():
            np.testing.assert_equal(getattr(study, name)(**given), getattr(leastcost, name)(**ground, moves=8, **given))
        with pytest.warns(leastcost.LeastcostWarning, match="pace on level ground"):
            assert_array_equal(study.friction().friction, leastcost.friction(**ground).friction)
        assert len(children()) == 1
    assert children() == []
    with pytest.raises(leastcost.LeastcostError, match="closed"):
        study.route(**ENDS)


def test_a_surface_gives_routes_in_the_direction_of_travel():
    with leastcost.open(cost=WALLED, cell_size=10) as study:
        inward, outward = study.surface(to=(0, 0)), study.surface(from_=(0, 0))
        assert (inward.route((0, 1)).cells, outward.route((0, 1)).cells) == ([[0, 1], [0, 0]], [[0, 0], [0, 1]])
        assert inward.route((0, 1)).cost == inward.costs[0, 1] == 20
        with pytest.raises(leastcost.NoRouteError):
            inward.route((0, 3))
        with pytest.raises(leastcost.InputError, match="outside the `cost` array"):
            inward.route((5, 5))
        with pytest.raises(leastcost.InputError, match="`rank`"):
            study.surface(to=[(0, 0), (0, 1)], rank=2).route((0, 0))
        with pytest.raises(leastcost.LeastcostError, match=r"leastcost\.open"):
            pickle.loads(pickle.dumps(inward)).route((0, 1))


def test_a_fault_or_an_interruption_leaves_the_study_open_and_no_file():
    def stop(*_):
        raise KeyboardInterrupt

    with leastcost.open(elevation=DEM) as study:
        cost = study.route(**ENDS).cost
        with pytest.raises(KeyboardInterrupt):
            study.route(**ENDS, runs=10000, noise="cost=5%", output="a.tif", progress=stop)
        with pytest.raises(leastcost.InputError, match="would replace the input"):
            study.surface(from_=(0, 0), output=DEM)
        with pytest.raises(TypeError):
            study.route(**ENDS, moves=4)
        assert (study.route(**ENDS).cost, os.listdir()) == (cost, ["examples"])


def test_its_death_is_an_error(children):
    with leastcost.open(elevation=DEM) as study:
        threading.Timer(0.3, os.kill, (int(children()[0]), signal.SIGKILL)).start()
        with pytest.raises(leastcost.LeastcostError, match="stopped with status -9"):
            study.route(**ENDS, runs=10000, noise="cost=5%")
        with pytest.raises(leastcost.LeastcostError, match="closed"):
            study.route(**ENDS)


def test_bad_ground_and_a_forgotten_study_leave_no_process(children):
    with pytest.raises(leastcost.InputError, match=r"gone\.tif"):
        leastcost.open(elevation="gone.tif")
    leastcost.open(cost=WALLED).surface(to=(0, 0))
    assert children() == []


@pytest.mark.parametrize("end", ["", "import os; os.kill(os.getpid(), 9)"])
def test_it_ends_with_the_interpreter(end, tmp_path):
    code = f"import leastcost; study = leastcost.open(cost=[[1]]); print(study._session._child.pid, flush=True); {end}"
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    child = int(subprocess.run([sys.executable, "-I", "-c", code], capture_output=True, env=env, check=False).stdout)
    state = Path(f"/proc/{child}/stat")
    for _ in range(100):
        if not state.exists() or ") Z" in state.read_text():
            return
        threading.Event().wait(0.1)
    pytest.fail("It still runs.")


def test_threads_take_turns_and_paths_follow_the_folder(folder):
    shutil.copytree("examples/tiles", "tiles")
    with leastcost.open(elevation="tiles", moves=8) as study:
        with pytest.raises(leastcost.InputError, match="one of the input's tiles"):
            study.surface(from_=(0, 0), output="tiles/a.tif")
        (folder / "out").mkdir()
        os.chdir("out")
        routes = ThreadPoolExecutor(4).map(
            lambda row: study.route(from_=(row, 0), to=(340, 400), output=f"{row}.gpx"), range(8)
        )
        assert ([route.cells[0][0] for route in routes], len(os.listdir())) == (list(range(8)), 8)


def test_a_study_answers_from_one_ground_and_forgets_other_files(tmp_path):
    ground, outlines = tmp_path / "ground.csv", tmp_path / "outlines.geojson"
    ground.write_text("1,1,1\n")
    with leastcost.open(cost=ground) as study:
        for _ in range(2):
            surface = study.surface(from_=(0, 0), within=1, output=outlines)
            assert study.route(from_=outlines, to=(0, 2)).cost == 1
        with pytest.raises(leastcost.InputError):
            surface.route([])
        ground.write_text("20,20,20\n")
        with pytest.raises(leastcost.InputError, match="has changed"):
            study.route(from_=(0, 0), to=(0, 2), vary={"moves": [4, 8]})
