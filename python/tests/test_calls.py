"""Errors, warnings, progress and interruptions."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import leastcost

ONES = np.ones((2, 3))


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"max_slope": "30%"}, "max_slope", "`max_slope` needs `elevation`"),
        ({"from_": (5, 5)}, "from_", "outside the `cost` array"),
        ({"from_": (0.5, 1)}, "from_", "whole row"),
        ({"max_slope": 10}, "max_slope", '"10%"'),
        ({"load": np.int64(30)}, "load", '"30%"'),
        ({"to": np.nonzero(np.eye(2))}, "to", "np.argwhere"),
        ({"to": []}, "to", "needs `to`"),
        ({"cost": np.ones(3)}, "cost", "shape \\(3,\\)"),
        ({"cost": [[1, 1], [1]]}, "cost", "equally long"),
        ({"cost": object()}, "cost", "cannot take"),
        ({"snap": float("nan")}, "snap", "nan"),
        ({"cell_size": 0}, "cell_size", "above 0"),
        ({"cell_size": 30, "crs": 32611}, "crs", "needs `transform`"),
        ({"transform": (1, 2, 3)}, "transform", "six numbers"),
        ({"transform": (10, 0, 500000, 0, -10, 4000000)}, "transform", "Affine's order"),
        ({"cost": "examples/landcover.tif", "cell_size": 30}, "cell_size", "describes arrays"),
    ],
)
def test_bad_input_is_put_down_to_its_python_name(change: dict[str, Any], field: str, words: str) -> None:
    with pytest.raises(leastcost.InputError, match=words) as raised:
        leastcost.route(**{"cost": ONES, "from_": (0, 0), "to": (1, 2), **change})
    assert raised.value.field == field


def test_results_and_errors_pass_between_processes() -> None:
    with pytest.raises(leastcost.NoRouteError) as raised:
        leastcost.route(cost=[[1, np.nan, 1]], from_=(0, 0), to=(0, 2))
    assert pickle.loads(pickle.dumps(raised.value)).code == "no-route"
    result = pickle.loads(pickle.dumps(leastcost.route(cost=ONES, from_=(0, 0), to=(0, 2))))
    assert (result.cost, result["cells"]) == (2, [[0, 0], [0, 1], [0, 2]])
    assert result.summary in repr(result)


def test_a_notice_is_a_warning_at_the_callers_line() -> None:
    with pytest.warns(leastcost.LeastcostWarning, match="is moved") as caught:
        leastcost.surface(cost=[[np.nan, 1]], from_=(0, 0), snap=2)
    assert [(each.filename, each.message.field) for each in caught] == [(__file__, "from_")]


@pytest.mark.parametrize(("script", "words"), [(None, "none on the PATH"), ("echo v18.2.0", "is v18.2.0")])
def test_it_says_how_to_get_node(script: Any, words: str, folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    if script:
        Path("node").write_text(f"#!/bin/sh\n{script}")
        Path("node").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    with pytest.raises(leastcost.LeastcostError, match=f"Node.js 20 or later, but .*{words}.*nodejs.org"):
        leastcost.friction(cost=ONES)


@pytest.mark.parametrize("stage", ["Searching", "Writing"])
def test_ctrl_c_ends_the_child_and_leaves_no_file(stage: str, children: Any) -> None:
    seen = []

    def interrupt(fraction: float, name: str) -> None:
        if name.startswith(stage):
            seen.append((fraction, children()))
            signal.raise_signal(signal.SIGINT)

    others = children()
    Path("old.asc").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        leastcost.surface(cost=np.ones((2000, 2000), "f4"), from_=(0, 0), output="old.asc", progress=interrupt)
    [(fraction, running)] = seen
    assert 0 <= fraction < 1
    assert (len(running), children()) == (len(others) + 1, others)
    assert (sorted(os.listdir()), Path("old.asc").read_text()) == (["examples", "old.asc"], "old")


def test_a_child_that_is_killed_is_an_error(children: Any) -> None:
    others = children()

    def kill(*_: object) -> None:
        for child in set(children()) - set(others):
            os.kill(int(child), signal.SIGKILL)

    with pytest.raises(leastcost.LeastcostError, match="status -9"):
        leastcost.surface(cost=np.ones((2000, 2000), "f4"), from_=(0, 0), progress=kill)


def test_a_call_clears_the_folder_of_a_killed_one_and_not_of_a_live_one() -> None:
    temporary = tempfile.gettempdir()
    code = (
        "from leastcost.runner import job, schema\n"
        "with job.Job(schema.commands()['friction'], str):\n"
        "    print(flush=True)\n"
        "    input()\n"
    )
    env = {**os.environ, "TMPDIR": temporary}
    words = [sys.executable, "-c", code]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as other:
        assert other.stdout and other.stdout.readline()
        leastcost.friction(cost=[[1]])
        other.kill()
    assert len(os.listdir(temporary)) == 1
    leastcost.friction(cost=[[1]])
    assert os.listdir(temporary) == []


def test_the_installed_package_is_under_test_and_carries_all_that_it_runs() -> None:
    assert Path(leastcost.__file__).is_relative_to(sys.prefix)
    # Each of these loads another dependency: the workbook's reader, the projections, SQLite and the page.
    words = "route --cost examples/landcover.tif --classes examples/speeds.xlsx --from cell:150,262 --to cell:262,318"
    subprocess.run([sys.executable, "-m", "leastcost", *words.split(), "-o", "a.gpkg", "-o", "a.html"], check=True)
    assert leastcost.friction(cost=[[1]], transform=(-20e3, 9e4, 0, 7e6, 0, -9e4), crs=3857).open == 1
    assert Path("a.gpkg").read_bytes().startswith(b"SQLite")


@pytest.mark.filterwarnings("ignore:The people of")
def test_the_guide_runs(examples_of: Any, capsys: pytest.CaptureFixture[str]) -> None:
    names: dict[str, Any] = {}
    examples = examples_of("python.md")
    assert examples
    for code in examples:
        exec(code, names)
        promised = [line.partition("  # ")[2] for line in code.splitlines() if "print(" in line and "  # " in line]
        assert set(promised) <= set(capsys.readouterr().out.splitlines())
