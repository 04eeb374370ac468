"""What the functions give back."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, Callable, TypeVar

from .inputs import Place
from .runner.errors import LeastcostError
from .runner.job import Outcome
from .runner.schema import python_name


class Record(dict[str, Any]):
    """Figures by name, as keys and as attributes. One with `coordinates`, such as a route, is a geometry too."""

    #: Of its coordinates, as WKT.
    crs: str | None = None

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        raise AttributeError(f"There is no {name} here, but there are {', '.join(self)}.")

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """Its own line or point, or else a collection of those that it holds."""
        if "coordinates" in self:
            positions = self["coordinates"]
            if not isinstance(positions[0], list):
                return {"type": "Point", "coordinates": positions}
            # A line needs two positions, even where a route starts at its end.
            return {"type": "LineString", "coordinates": positions if positions[1:] else positions * 2}
        features = [
            {
                "type": "Feature",
                "geometry": each.__geo_interface__,
                "properties": {name: value for name, value in each.items() if not isinstance(value, (list, dict))},
            }
            for each in _geometries_in(self)
        ]
        if not features:
            raise AttributeError("__geo_interface__")
        return {"type": "FeatureCollection", "features": features}


def _geometries_in(value: Any) -> Iterator[Record]:
    if isinstance(value, Record) and "coordinates" in value:
        yield value
    elif isinstance(value, (Record, list)):
        for each in value.values() if isinstance(value, Record) else value:
            yield from _geometries_in(each)


class Result(Record):
    """A command's figures, as its `--json` has them but in snake_case, and the arrays that were asked for."""

    #: What the command line would print.
    summary: str
    #: Of the grid, in GDAL's order.
    transform: tuple[float, ...] | None
    #: With `features=True`: the command's GeoJSON.
    features: dict[str, Any]
    #: Of a surface whose study is open.
    route_of: Callable[[Place], Result] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "route_of"}

    def __repr__(self) -> str:
        return f"{self.summary}\n<{type(self).__name__} with {', '.join(self)}>"


class Surface(Result):
    def route(self, place: Place) -> Result:
        """The route between a cell, or any place, and the nearest of the surface's own. It takes no new search."""
        if not self.route_of:
            raise LeastcostError("Only the surface of an open study has routes: use leastcost.open(...).surface(...).")
        return self.route_of(place)


Kind = TypeVar("Kind", bound=Result)


def read_result(kind: type[Kind], outcome: Outcome) -> Kind:
    def record(pairs: list[tuple[str, Any]]) -> Record:
        made = Record((python_name(key), value) for key, value in pairs)
        if "coordinates" in made or any(isinstance(value, (list, dict)) for value in made.values()):
            made.crs = outcome.crs
        return made

    result = kind(json.loads(outcome.printed.read_bytes(), object_pairs_hook=record))
    result.crs, result.summary, result.transform = outcome.crs, outcome.summary, outcome.transform
    return result
