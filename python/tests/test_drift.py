"""Both clients offer just what `leastcost schema` describes."""

import inspect
import os
import re
import subprocess
import sys
import typing
from pathlib import Path
from typing import Any

import pytest

import leastcost


@pytest.fixture(scope="module")
def flags(cli: Any) -> dict[str, dict[str, Any]]:
    """Each command's options, by their flags in snake_case, less those that only a terminal needs."""
    return {
        command: {
            said["x-flag"][2:].replace("-", "_"): {**said, "required": key in definition["required"]}
            for key, said in definition["properties"].items()
            if said.get("x-flag") not in (None, "--json", "--save-job")
        }
        for command, definition in cli("schema")["$defs"].items()
    }


def words_of(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


def test_the_functions(flags: dict[str, dict[str, Any]]) -> None:
    assert {name for name in leastcost.__all__ if name.islower()} == {*flags, "select"}
    own = {"cell_size", "transform", "progress", "features", "costs", "friction", "density", "corridors", "shares"}
    for command, options in flags.items():
        function = getattr(leastcost, command)
        arguments = {name.rstrip("_"): each for name, each in inspect.signature(function).parameters.items()}
        assert set(arguments) - own == set(options)
        assert len(typing.get_type_hints(function)) == len(arguments) + 1
        for name, said in options.items():
            assert (arguments[name].default is inspect.Parameter.empty) == said["required"]
            assert words_of(said["description"]) in words_of(function.__doc__)


def test_the_algorithms(flags: dict[str, dict[str, Any]], qgis_app: Any) -> None:
    algorithms = qgis_app.processingRegistry().providerById("leastcost").algorithms()
    assert {each.name() for each in algorithms} == set(flags)
    for algorithm in algorithms:
        options = flags[algorithm.name()]
        fields = {each.name().lower(): each for each in algorithm.parameterDefinitions()}
        assert {re.sub("_(point|layers|other|value|options)$|(?<=output)_.*", "", name) for name in fields} == set(
            options
        ) - {"crs"}
        for name in set(options) - {"crs", "output"}:
            assert words_of(options[name]["description"].replace("'", "x27")) in words_of(fields[name].help())


def test_a_type_checker_sees_the_signatures() -> None:
    Path("use.py").write_text(
        "import numpy, leastcost\n"
        "from leastcost import route\n"
        "shape: tuple[int, ...] = leastcost.surface(cost=numpy.ones((2, 2)), from_=(0, 0)).costs.shape\n"
        "route(elevation='a.tif', from_=[(0, 0)], to='b.gpkg', burn=('c.shp', 2), max_slope='30%').cost\n"
        "route(cost='a.tif', from_=(0, 0), to=(1, 1), corners='round')\n"
        "leastcost.route(cost='a.tif', from_=(0, 0))\n"
    )
    cache = Path(__file__).parents[1] / ".mypy_cache"
    mypy = [os.environ.get("MYPY", "mypy"), "--python-executable", sys.executable]
    said = subprocess.run([*mypy, "--strict", f"--cache-dir={cache}", "use.py"], capture_output=True)
    assert re.findall(r"use.py:(\d+): error", said.stdout.decode()) == ["5", "6"], said
