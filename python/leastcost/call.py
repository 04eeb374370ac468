"""The course of every function: spell the job, run it, and read what it wrote."""

from __future__ import annotations

import inspect
import json
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Callable

import numpy as np

from .inputs import Progress
from .rasters import Placement
from .results import Kind, read_result
from .runner.job import Job, Listener, Outcome
from .runner.schema import Option, commands, python_name
from .values import Speller, spell_variants


class LeastcostWarning(UserWarning):
    """A notice from a job that goes on. `field` names the option that it is about, where there is one."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Caller(Listener):
    def __init__(self, on_progress: Progress | None) -> None:
        self.on_progress = on_progress

    def notice(self, text: str, field: str | None) -> None:
        warnings.warn(LeastcostWarning(text, field), stacklevel=_depth_of_package())

    def progress(self, fraction: float, stage: str) -> None:
        if self.on_progress:
            self.on_progress(fraction, stage)


def _depth_of_package() -> int:
    frame, depth = inspect.currentframe(), 0
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == __package__:
        frame, depth = frame.f_back, depth + 1
    return depth


def call(name: str, kind: type[Kind], given: dict[str, Any]) -> Kind:
    """`given` holds a function's arguments, by their Python names."""
    with Job(commands()[name], python_name) as job:
        return answer(job, kind, given, Placement.of(given), lambda: job.run(Caller(given["progress"])))


def spell(job: Job, given: dict[str, Any], placement: Placement) -> None:
    """Gives a job those of its options that are among the arguments."""
    for key, option in job.command.options.items():
        value = given.get(python_name(key))
        if value is None or (key == "crs" and placement.transform) or _is_wish(option, value):
            continue
        if key == "variants" and isinstance(value, Mapping):
            job.add(key, *spell_variants(job, value, placement))
        else:
            job.add(key, *Speller(job, option, placement).spell(value))
    placement.check_used()


def _is_wish(option: Option, value: Any) -> bool:
    """True in place of a raster's path asks for an array."""
    return option.output == "raster" and isinstance(value, bool)


def answer(job: Job, kind: type[Kind], given: dict[str, Any], placement: Placement, run: Callable[[], Outcome]) -> Kind:
    spell(job, given, placement)
    files: dict[str, str] = {}

    def ask_for(attribute: str, key: str, extension: str) -> None:
        files[attribute] = job.temporary(f"`{attribute}`", extension)
        job.add(key, files[attribute])

    for key, option in job.command.options.items():
        if option.output == "raster" and given[python_name(key)] is True:
            ask_for(python_name(key), key, ".npy")
    raster = job.command.writes.get("raster")
    if raster and raster.is_made_with(job.keys):
        held = raster.name_with(job.keys)
        if given[raster.name] or (raster.is_extra and held != raster.name):
            ask_for(held, "output", ".npy")
    if given.get("features"):
        ask_for("features", "output", ".geojson")

    result = read_result(kind, run())
    if features := files.pop("features", None):
        result["features"] = json.loads(Path(features).read_bytes())
    for attribute, path in files.items():
        array = np.load(path)
        result[attribute] = placement.model.like(array, attribute, result) if placement.model else array
        for variant, band in zip(result.get("variants", ()), result[attribute]):
            variant[attribute] = band
    return result
