"""What the functions take."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, Callable, Protocol, Union, runtime_checkable

from numpy.typing import NDArray


@runtime_checkable
class Dataset(Protocol):
    """An open rasterio dataset."""

    @property
    def closed(self) -> bool: ...

    def read_masks(self, *args: Any, **kwargs: Any) -> Any: ...


class Geo(Protocol):
    @property
    def __geo_interface__(self) -> Any: ...


class DataArray(Protocol):
    """Of xarray."""

    @property
    def coords(self) -> Any: ...


class DataFrame(Protocol):
    """Of pandas, or a Series."""

    def reset_index(self) -> Any: ...


class Affine(Protocol):
    def to_gdal(self) -> Sequence[float]: ...


class Wkt(Protocol):
    def to_wkt(self) -> str: ...


@dataclass(frozen=True)
class Selection:
    source: Source
    #: As it follows a file's name.
    suffix: str


File = Union[str, PathLike[str]]
Raster = Union[File, NDArray[Any], Sequence[Sequence[float]], Dataset, DataArray, Selection]
Table = Union[File, DataFrame, Mapping[Any, Any], Selection]
Source = Union[Raster, Geo, DataFrame, Mapping[str, Any]]
Place = Union[Source, tuple[int, int]]
Valued = Union[Source, tuple[Union[Source, Sequence[Source]], Union[str, float]]]
Crs = Union[File, int, Wkt]
CellSize = Union[float, tuple[float, float]]
Transform = Union[Affine, Sequence[float]]
Progress = Callable[[float, str], object]


def select(source: Source, **options: str | float) -> Selection:
    """Gives anything the options that follow a file's name: `select(clinics, id="code", outside="skip")`."""
    return Selection(source, "".join(f"|{name}={value}" for name, value in options.items()))
