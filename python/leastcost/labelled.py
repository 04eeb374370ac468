"""xarray's rasters, in and out. xarray itself is imported only once one has been given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import tiff
from .runner.errors import InputError
from .runner.job import Job

ACROSS = ("x", "lon", "longitude", "easting")
DOWN = ("y", "lat", "latitude", "northing")
#: Coordinates may be this far from even, in cells, as rounded ones are.
UNEVEN = 0.02


def is_labelled(value: Any) -> bool:
    return type(value).__module__.startswith("xarray") and hasattr(value, "coords")


class Labelled:
    """A DataArray whose last two dimensions, once it is turned, are y and x."""

    def __init__(self, given: Any, name: str) -> None:
        self.name = name
        if hasattr(given, "data_vars"):
            rasters = [key for key, each in given.data_vars.items() if each.ndim > 1]
            if len(rasters) != 1:
                raise InputError(f"`{name}` is a Dataset of {len(rasters)} rasters: give one of them.", name)
            given = given.set_coords([key for key in given.data_vars if key not in rasters])[rasters[0]]
        self.given = given
        self.y, self.x = (self._dimension(words, at) for words, at in ((DOWN, -2), (ACROSS, -1)))
        turned = given.transpose(..., self.y, self.x)
        self.array = turned.squeeze([each for each in turned.dims[:-2] if turned.sizes[each] == 1], drop=True)
        mapping = given.encoding.get("grid_mapping") or given.attrs.get("grid_mapping") or "spatial_ref"
        self.mapping = {mapping: given.coords[mapping].variable} if mapping in given.coords else {}
        self.stated: dict[str, Any] = next((dict(each.attrs) for each in self.mapping.values()), {})

    def _dimension(self, words: Sequence[str], usual: int) -> Any:
        dims = self.given.dims
        if len(dims) < 2:
            raise InputError(f"`{self.name}` needs rows and columns, but has only {dims}.", self.name)
        return next((each for each in dims if str(each).lower() in words), dims[usual])

    @property
    def crs(self) -> str | None:
        stated = self.stated.get("crs_wkt") or self.stated.get("spatial_ref") or self.given.attrs.get("crs")
        in_degrees = str(self.x).lower().startswith("lon")
        return str(stated) if stated else "EPSG:4326" if in_degrees else None

    @property
    def transform(self) -> list[float] | None:
        """By the coordinates, which are those of cells' centres. A stated one is stale once the array is cut."""
        if self.x not in self.given.coords or self.y not in self.given.coords:
            if any(each.ndim == 2 for each in self.given.coords.values()):
                raise InputError(f"`{self.name}` lies on a turned or curved grid: give its file instead.", self.name)
            return None
        stated = [float(each) for each in str(self.stated.get("GeoTransform", "")).split()] or [0.0] * 6
        (west, width), (north, height) = self._axis(self.x, stated[1]), self._axis(self.y, stated[5])
        made = [west, width, 0.0, north, 0.0, height]
        return stated if _is_near(made, stated, self.array.shape) else made

    def _axis(self, dimension: Any, stated: float) -> tuple[float, float]:
        centres = np.asarray(self.given.coords[dimension], float)
        step = (centres[-1] - centres[0]) / (len(centres) - 1) if len(centres) > 1 else stated
        if not step or not np.allclose(centres, centres[0] + step * np.arange(len(centres)), 0, UNEVEN * abs(step)):
            raise InputError(f"`{self.name}` needs two or more evenly spaced values of {dimension}.", self.name)
        return centres[0] - step / 2, step

    def describe(self, path: str, transform: Sequence[float] | None, crs: str | None) -> None:
        """What is still in the attributes has not been applied to the values."""
        attrs = self.given.attrs
        band = {
            "Scale": attrs.get("scale_factor"),
            "Offset": attrs.get("add_offset"),
            "UnitType": attrs.get("units"),
            "NoDataValue": None if self._nodata is None else "nan",
        }
        tiff.describe(path, transform, crs, [band] * (len(self.array) if self.array.ndim == 3 else 1))

    @property
    def _nodata(self) -> Any:
        attrs = self.given.attrs
        return next((attrs[key] for key in ("_FillValue", "nodata", "missing_value") if key in attrs), None)

    def values(self, job: Job) -> NDArray[Any]:
        job.protect(str(self.given.encoding.get("source", "")))
        values = np.asarray(self.array)
        return values if self._nodata is None else np.where(values == self._nodata, np.nan, values)

    def like(self, values: NDArray[Any], name: str, result: Any) -> Any:
        """A result's array, by y and then x as cells are. On the same grid it has this one's very coordinates."""
        import xarray

        transform, (height, width) = result.transform, values.shape[-2:]
        coords: dict[Any, Any] = {}
        is_same = values.shape[-2:] == self.array.shape[-2:] and _is_near(self.transform, transform, values.shape)
        if is_same:
            coords = {self.y: self.given.coords[self.y].variable, self.x: self.given.coords[self.x].variable}
        elif transform and not (transform[2] or transform[4]):
            coords[self.y] = transform[3] + transform[5] * (np.arange(height) + 0.5)
            coords[self.x] = transform[0] + transform[1] * (np.arange(width) + 0.5)
        if is_same and self.mapping:
            coords["spatial_ref"] = next(iter(self.mapping.values()))
        elif result.crs and transform:
            said = {"crs_wkt": result.crs, "GeoTransform": " ".join(map(repr, transform))}
            coords["spatial_ref"] = xarray.Variable((), 0, said)
        if values.ndim == 3:
            coords["variant"] = [each.name for each in result.variants]
        dims = ("variant", self.y, self.x)[-values.ndim :]
        unit = result.get("unit", "cost") if name in ("costs", "corridors", "savings", "friction") else "cost"
        # A gap is NaN to xarray, whose sums and plots pass over it.
        values[np.isinf(values)] = np.nan
        made = xarray.DataArray(values, coords, dims, name, {} if unit == "cost" else {"units": unit})
        made.encoding["_FillValue"] = np.nan
        return made


def _is_near(first: Sequence[float] | None, second: Sequence[float] | None, shape: Sequence[int]) -> bool:
    """Whether two transforms put every cell in the same place."""
    if not first or not second:
        return False
    sizes = np.array([1, shape[-1], shape[-2]] * 2)
    return bool(np.all(np.abs(np.subtract(first, second)) * sizes <= UNEVEN * abs(first[1])))
