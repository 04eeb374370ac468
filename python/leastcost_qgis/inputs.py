"""Reads a dialog's fields into a job."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from .layers import LayerFiles
from .parameters import name_of, title_of
from .runner.errors import InputError
from .runner.job import Job
from .runner.schema import Option


@dataclass
class Inputs:
    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback
    job: Job

    def add_all(self) -> None:
        for key, option in self.job.command.options.items():
            name = name_of(key)
            files = self._followed(option, [*self._layer(option), *map(self._file_of, self._layers(f"{name}_LAYERS"))])
            if option.takes_pairs:
                self.job.add(key, *filter(None, map(str.strip, self._text(name).split(";"))))
                continue
            self.job.add(key, *self._plain(name), *self._plain(f"{name}_OTHER"), *files, *self._plain(f"{name}_POINT"))

    @cached_property
    def _ground(self) -> list[QgsCoordinateReferenceSystem]:
        """The CRS of each raster of the ground."""
        names = [name_of(key) for key, option in self.job.command.options.items() if option.is_ground]
        layers = [self._read("RasterLayer", name) for name in names if self._type_of(name) == "raster"]
        layers += [layer for name in names for layer in self._layers(f"{name}_LAYERS")]
        return [layer.crs() for layer in layers if isinstance(layer, QgsRasterLayer)]

    @property
    def _crs(self) -> QgsCoordinateReferenceSystem:
        """QGIS converts features to it, so that they lie where the map shows them."""
        return self._ground[0] if self._ground else QgsCoordinateReferenceSystem()

    @property
    def _frame(self) -> tuple[str, QgsCoordinateReferenceSystem]:
        """How coordinates are spelt: in degrees where the grid may be in another CRS than the first raster."""
        is_open = self._text("GRID") or any(crs.isValid() and crs != self._crs for crs in self._ground)
        if is_open and (self._crs.isValid() or not self._ground):
            return "lonlat:", QgsCoordinateReferenceSystem("EPSG:4326")
        return "", self._crs

    @cached_property
    def _files(self) -> LayerFiles:
        return LayerFiles(self.job, self._crs, self.context, self.feedback)

    def _type_of(self, name: str) -> str | None:
        """The type of a field that was filled in."""
        definition, value = self.algorithm.parameterDefinition(name), self.parameters.get(name)
        is_empty = value is None or (isinstance(value, (str, list)) and not value) or str(value) == "NULL"
        return definition.type() if definition and not is_empty else None

    def _read(self, kind: str, name: str, *more: Any) -> Any:
        value = getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context, *more)
        if value is None:
            raise InputError(f"{self.parameters[name]} cannot be opened, for {name}.")
        return value

    def _plain(self, name: str) -> list[str | float]:
        kind = self._type_of(name)
        prefix, crs = self._frame if kind in ("point", "extent") else ("", None)
        if kind == "point":
            point = self._read("Point", name, crs)
            return [f"{prefix}{point.x()!r},{point.y()!r}"]
        if kind == "extent":
            box = self._read("Extent", name, crs)
            return [f"{prefix}{box.xMinimum()!r},{box.yMinimum()!r},{box.xMaximum()!r},{box.yMaximum()!r}"]
        if kind == "boolean":
            return [True] if self._read("Boolean", name) else []
        if kind == "number":
            return [self._read("Int", name)]
        return [self._text(name)] if kind in ("string", "enum") else []

    def _text(self, name: str) -> str:
        return str(self._read("String", name)).strip() if self._type_of(name) else ""

    def _layers(self, name: str) -> list[Any]:
        return list(self._read("LayerList", name)) if self._type_of(name) else []

    def _layer(self, option: Option) -> list[str]:
        name = name_of(option.key)
        if self._type_of(name) == "raster":
            return [self._file_of(self._read("RasterLayer", name))]
        if self._type_of(name) != "source":
            return []
        given = self.parameters[name]
        if isinstance(given, QgsProcessingFeatureSourceDefinition):
            whole = QgsProcessingUtils.mapLayerFromString(str(given.source.staticValue()), self.context)
        else:
            whole = self.algorithm.parameterAsVectorLayer(self.parameters, name, self.context)
        if whole:
            self._files.protect(whole)
        source = self._read("Source", name)
        return [self._files.features(source) if "features" in option.reads else self._files.table(source)]

    def _file_of(self, layer: Any) -> str:
        if not isinstance(layer, (QgsRasterLayer, QgsVectorLayer)):
            raise InputError(f"{layer.name()} is neither a raster nor a vector layer.")
        self._files.protect(layer)
        if isinstance(layer, QgsRasterLayer):
            return self._files.raster(layer)
        return self._files.features(layer) if layer.isSpatial() else self._files.table(layer)

    def _followed(self, option: Option, files: list[str]) -> list[str]:
        """Each file with its options and its value, as in `roads|buffer=5m=80km/h`."""
        name, title = name_of(option.key), title_of(option.key)
        options, given = self._text(f"{name}_OPTIONS").strip("|"), self._text(f"{name}_VALUE")
        values = [value.strip() for value in given.split(";")]
        if (options or given) and not files:
            raise InputError(f"`{title}` has options or a value, but no layer: choose one.")
        if len(values) not in (1, len(files)):
            raise InputError(f"`{title}` has {len(values)} values, and needs one, or as many as its layers.")
        return [
            file + (options and f"|{options}") + (value and f"={value}")
            for file, value in zip(files, values * len(files))
        ]
