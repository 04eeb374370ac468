"""Arrays and rasterio's datasets, as files for a job."""

from __future__ import annotations

import copy
import numbers
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import tiff
from .labelled import Labelled
from .runner.errors import InputError
from .runner.job import Job


def crs_text(crs: Any) -> str | None:
    if isinstance(crs, numbers.Integral):
        return f"EPSG:{crs}"
    if not crs:
        return None
    return str(crs.to_wkt() if hasattr(crs, "to_wkt") else crs)


class Placement:
    """Where the arrays of one call lie."""

    def __init__(self, cell_size: Any, transform: Any, crs: Any) -> None:
        if cell_size is not None and transform is not None:
            raise InputError("`cell_size` cannot go with `transform`, which holds it: leave one out.", "cell_size")
        if cell_size is not None and crs is not None:
            raise InputError("`crs` needs `transform`, since `cell_size` does not say where an array lies.", "crs")
        self.crs = crs_text(crs)
        self.size = None if cell_size is None else _numbers(cell_size, (1, 2), "cell_size", "one or two numbers")
        if self.size and min(self.size) <= 0:
            raise InputError("`cell_size` needs to be above 0.", "cell_size")
        six = transform.to_gdal() if hasattr(transform, "to_gdal") else transform
        wanted = "an Affine, or six numbers in GDAL's order"
        self.transform = None if six is None else _numbers(six, (6,), "transform", wanted)
        if self.transform and self.transform[1] == self.transform[3] == 0 and not hasattr(transform, "to_gdal"):
            raise InputError("`transform` seems to be in an Affine's order: give the Affine itself.", "transform")
        self.is_used = False
        #: The first xarray raster, which arrays that come back are made like.
        self.model: Labelled | None = None

    @staticmethod
    def of(given: dict[str, Any]) -> Placement:
        return Placement(given["cell_size"], given["transform"], given["crs"])

    def again(self) -> Placement:
        """For one question of a study, which need have no array of its own."""
        own = copy.copy(self)
        own.is_used = True
        return own

    def transform_of(self, height: int) -> Sequence[float] | None:
        self.is_used = True
        return (0, self.size[0], 0, height * self.size[-1], 0, -self.size[-1]) if self.size else self.transform

    def check_used(self) -> None:
        name = "cell_size" if self.size else "transform"
        if (self.size or self.transform) and not self.is_used:
            raise InputError(f"`{name}` describes arrays, but none is given: leave it out.", name)


def _numbers(given: Any, counts: tuple[int, ...], name: str, wanted: str) -> list[float]:
    values = np.ravel(given)
    if values.dtype.kind not in "iuf" or len(values) not in counts or not np.isfinite(values).all():
        raise InputError(f"`{name}` needs {wanted}.", name)
    return [float(each) for each in values]


def write_array(job: Job, name: str, array: NDArray[Any], placement: Placement) -> str:
    path = _write_cells(job, name, array)
    if transform := placement.transform_of(array.shape[-2]):
        tiff.describe(path, transform, placement.crs)
    return path


def write_labelled(job: Job, raster: Labelled, placement: Placement) -> str:
    """One with no coordinates lies where a plain array would."""
    placement.model = placement.model or raster
    path = _write_cells(job, raster.name, raster.values(job))
    if transform := raster.transform:
        raster.describe(path, transform, raster.crs)
    else:
        raster.describe(path, placement.transform_of(raster.array.shape[-2]), placement.crs)
    return path


def _write_cells(job: Job, name: str, array: NDArray[Any]) -> str:
    if array.ndim not in (2, 3) or not array.size or array.dtype.kind not in "biuf":
        raise InputError(
            f"`{name}` needs rows and columns of real numbers, not an array of {array.dtype} and shape {array.shape}.",
            name,
        )
    bands: Any = [array] if array.ndim == 2 else array
    height, width = array.shape[-2:]
    path = job.temporary(f"the `{name}` array", ".tif")
    tiff.write_cells(path, (len(bands), height, width), array.dtype, lambda band, top, end: bands[band][top:end])
    return path


def write_dataset(job: Job, name: str, dataset: Any) -> str:
    """Goes through rasterio, since the dataset may be in memory, warped, or an overview of the file that it names."""
    if dataset.closed:
        raise InputError(f"The `{name}` dataset is closed: call inside its `with` block, or give its path.", name)
    is_placed = not dataset.transform.is_identity
    if not is_placed and dataset.gcps[0]:
        raise InputError(f"The `{name}` dataset is placed by control points: wrap it in a WarpedVRT.", name)
    for file in dataset.files:
        job.protect(os.fspath(file))
    path = job.temporary(f"the `{name}` dataset", ".tif")
    tiff.write_cells(
        path,
        (dataset.count, dataset.height, dataset.width),
        np.result_type(*dataset.dtypes),
        lambda band, top, end: dataset.read(band + 1, window=((top, end), (0, dataset.width)), masked=True),
    )
    bands = [
        {
            "Scale": dataset.scales[band],
            "Offset": dataset.offsets[band],
            "UnitType": dataset.units[band],
            "NoDataValue": None if dataset.nodatavals[band] is None else "nan",
            "ColorTable": "" if dataset.colorinterp[band].name == "palette" else None,
        }
        for band in range(dataset.count)
    ]
    tiff.describe(path, dataset.transform.to_gdal() if is_placed else None, crs_text(dataset.crs), bands)
    return path
