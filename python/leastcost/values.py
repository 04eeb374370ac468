"""Turns Python's values into a job's. Whether they make sense is for the command line to say."""

from __future__ import annotations

import math
import numbers
import os
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

import numpy as np

from .inputs import Dataset, Selection
from .labelled import Labelled, is_labelled
from .rasters import Placement, crs_text, write_array, write_dataset, write_labelled
from .runner.errors import InputError
from .runner.job import Job
from .runner.schema import Option
from .tables import is_table, write_table

#: In these, a number and its bare digits say the same.
PLAIN_UNITS = (None, "cost", "metres", "degrees")


class Speller:
    """Spells the values of one option."""

    def __init__(self, job: Job, option: Option, placement: Placement) -> None:
        self.job = job
        self.option = option
        self.placement = placement
        self.name = job.name_of(option.key)

    def spell(self, value: Any) -> list[str | float]:
        option = self.option
        if option.kind == "crs":
            return [crs_text(value) or ""]
        if option.takes_pairs and isinstance(value, Mapping):
            return [f"{word}={each}" for word, given in value.items() for each in self._paired(str(word), given)]
        if option.bare and isinstance(value, (bool, np.bool_)):
            return [option.bare] if value else []
        if option.takes_cells and _is_nonzero(value):
            raise InputError(
                f"`{self.name}` is two arrays, which may be rows and columns or two cells: give np.argwhere(mask), "
                "or a list of cells.",
                self.name,
            )
        if option.takes_cells and _is_cell(value):
            return [f"cell:{value[0]},{value[1]}"]
        if option.value and isinstance(value, tuple) and len(value) == 2:
            return [f"{source}={self._scalar(value[1])}" for source in self.spell(value[0])]
        if isinstance(value, Selection):
            return [f"{source}{value.suffix}" for source in self.spell(value.source)]
        if option.reads and (path := self._written(value)):
            return [path]
        if _is_list(value):
            return [spelt for item in value for spelt in self.spell(item)]
        return [self._scalar(value)]

    def _paired(self, word: str, given: Any) -> list[str | float]:
        """The amount of a layer's noise, or each value that an option is to have in turn."""
        if self.option.key != "vary":
            return [f"{100 * given:.12g}%" if word == "cost" and isinstance(given, numbers.Real) else given]
        speller = Speller(self.job, _option_named(self.job, word, self.name), self.placement)
        texts = []
        for each in given if _is_list(given) else [given]:
            one, *more = ([] if each is None else speller.spell(each)) or [""]
            if more or (not isinstance(one, str) and speller.option.unit not in PLAIN_UNITS):
                raise InputError(f"`{self.name}` needs one text for each value of `{word}`: use `variants`.", self.name)
            texts.append(str(one).lower() if isinstance(one, bool) else one)
        return texts

    def _written(self, value: Any) -> str | None:
        """The path of a file that holds `value`, if that is a raster or features."""
        reads = self.option.reads
        if "features" in reads and (hasattr(value, "__geo_interface__") or _is_geojson(value)):
            geojson = getattr(value, "__geo_interface__", value)
            crs = crs_text(getattr(value, "crs", None)) or (geojson.get("crs") or {}).get("properties", {}).get("name")
            return self.job.features(f"the `{self.name}` geometry", geojson, crs)
        if "raster" in reads and is_labelled(value):
            return write_labelled(self.job, Labelled(value, self.name), self.placement)
        if is_table(value) and ("table" in reads or ("features" in reads and not isinstance(value, Mapping))):
            return write_table(self.job, self.name, value)
        if "raster" in reads and isinstance(value, Dataset):
            return write_dataset(self.job, self.name, value)
        if "raster" in reads and self._is_grid(value):
            if not isinstance(value, np.ndarray) and any(
                not _is_list(row) or len(row) != len(value[0]) for row in value
            ):
                raise InputError(f"The rows of `{self.name}` need to be equally long.", self.name)
            return write_array(self.job, self.name, np.asanyarray(value), self.placement)
        return None

    def _is_grid(self, value: Any) -> bool:
        is_place = self.option.takes_cells
        if isinstance(value, np.ndarray):
            # What np.argwhere gives is a list of cells.
            are_cells = is_place and value.shape[1:] == (2,) and value.dtype.kind != "b"
            return value.dtype != object and not are_cells
        return not is_place and _is_list(value) and len(value) > 0 and _is_row(value[0])

    def _scalar(self, value: Any) -> str | float:
        if isinstance(value, np.timedelta64):
            if np.datetime_data(value.dtype)[0] in ("generic", "Y", "M") or np.isnat(value):
                raise InputError(f"`{self.name}` needs a timedelta64 of a fixed length, not {value!r}.", self.name)
            return f"{value / np.timedelta64(1, 's')}s"
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if isinstance(value, timedelta):
            return f"{value.total_seconds()}s"
        if isinstance(value, float) and not math.isfinite(value):
            return str(value)
        if isinstance(value, (int, float)) and _is_percentage(value, self.option.kind):
            raise InputError(
                f'`{self.name}` takes a number as a fraction: write "{value:g}%" or "{100 * value:g}%".',
                self.name,
            )
        if isinstance(value, (str, int, float)):
            return value
        raise InputError(f"`{self.name}` cannot take a {type(value).__name__}.", self.name)


def spell_variants(job: Job, variants: Mapping[Any, Any], placement: Placement) -> list[dict[str, Any]]:
    """Each variant has arguments as the function does. One that is None is left out."""

    def spelt(changes: Any) -> dict[str, Any]:
        if not isinstance(changes, Mapping):
            raise InputError(
                '`variants` needs a dict for each name, as in {"dry": {"classes": "dry.csv"}}.', "variants"
            )
        options = [(_option_named(job, name, "variants"), value) for name, value in changes.items()]
        return {
            option.key: None if value is None else Speller(job, option, placement).spell(value)
            for option, value in options
        }

    return [{str(name): spelt(changes)} for name, changes in variants.items()]


def _option_named(job: Job, name: str, within: str) -> Option:
    for key, option in job.command.options.items():
        if name in (key, job.name_of(key)):
            return option
    raise InputError(f"`{within}` names `{name}`, which {job.command.name} does not take.", within)


def _is_list(value: Any) -> bool:
    return np.ndim(value) > 0 if isinstance(value, np.ndarray) else isinstance(value, (list, tuple, range))


def _is_row(value: Any) -> bool:
    return _is_list(value) and len(value) > 0 and all(isinstance(each, numbers.Real) for each in value)


def _is_cell(value: Sequence[Any]) -> bool:
    return _is_list(value) and len(value) == 2 and _is_row(value)


def _is_nonzero(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(getattr(each, "ndim", 0) == 1 for each in value)


def _is_percentage(value: float, kind: str) -> bool:
    """A slope of 1 is 45 degrees, which people do write."""
    return (kind == "slope" and value > 1) or (kind == "percent" and value >= 1)


def _is_geojson(value: Any) -> bool:
    return isinstance(value, Mapping) and "type" in value
