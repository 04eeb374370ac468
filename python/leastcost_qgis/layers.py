"""Layers as files that the command line reads, each just as QGIS shows it."""

from __future__ import annotations

import csv
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsProviderRegistry,
    QgsRasterFileWriter,
    QgsRasterLayer,
    QgsRasterNuller,
    QgsRasterPipe,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from .runner.errors import InputError
from .runner.job import Job


@dataclass
class LayerFiles:
    job: Job
    #: What features are converted to.
    crs: QgsCoordinateReferenceSystem
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback

    def protect(self, layer: QgsMapLayer) -> None:
        self.job.protect(QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path", ""))

    def raster(self, layer: QgsRasterLayer) -> str:
        """Its own file, unless it has none, or its properties overrule that file."""
        provider = layer.dataProvider()
        bands = range(1, layer.bandCount() + 1)
        gaps = {band: provider.userNoDataValues(band) for band in bands if provider.userNoDataValues(band)}
        if os.path.isfile(layer.source()) and layer.crs() == provider.crs() and not gaps:
            return str(layer.source())
        if not provider.xSize():
            raise InputError(f"{layer.name()} has no cells of its own: export the part that you need as a GeoTIFF.")
        pipe, nuller = QgsRasterPipe(), QgsRasterNuller()
        for band, ranges in gaps.items():
            nuller.setNoData(band, ranges)
        pipe.set(provider.clone())
        pipe.insert(1, nuller)
        path = self.job.temporary(layer.name(), ".tif")
        grid = (provider.xSize(), provider.ySize(), provider.extent(), layer.crs())
        if QgsRasterFileWriter(path).writeRaster(pipe, *grid, self.context.transformContext()):
            raise InputError(f"{layer.name()} cannot be copied: export it as a GeoTIFF.")
        return path

    def features(self, source: Any) -> str:
        """`source` is a vector layer, or what Processing chose of one."""
        request, crs = QgsFeatureRequest(), source.sourceCrs()
        lost: list[QgsFeature] = []
        if crs.isValid() and self.crs.isValid():
            crs = self.crs
            request.setDestinationCrs(crs, self.context.transformContext()).setTransformErrorCallback(lost.append)
        names = source.fields().names()
        features = [
            {
                "type": "Feature",
                "properties": dict(zip(names, _values_of(feature))),
                "geometry": json.loads(feature.geometry().asJson()) if feature.hasGeometry() else None,
            }
            for feature in self._each(source, request)
        ]
        if lost:
            raise InputError(
                f"{source.sourceName()} cannot be converted to {crs.description()}: check the layer's CRS."
            )
        stated = crs.authid() if crs.authid().startswith("EPSG:") else crs.toWkt()
        return self.job.features(source.sourceName(), {"type": "FeatureCollection", "features": features}, stated)

    def table(self, source: Any) -> str:
        path = self.job.temporary(source.sourceName(), ".csv")
        with open(path, "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(
                [source.fields().names(), *map(_values_of, self._each(source, QgsFeatureRequest()))]
            )
        return path

    def _each(self, source: Any, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        # A polygon that crosses itself still covers cells.
        is_chosen = isinstance(source, QgsProcessingFeatureSource)
        flags = [QgsProcessingFeatureSource.FlagSkipGeometryValidityChecks] if is_chosen else []
        # A selection comes in no set order, and places are numbered by theirs.
        for feature in sorted(source.getFeatures(request, *flags), key=QgsFeature.id):
            if self.feedback.isCanceled():
                return
            yield feature


def _values_of(feature: QgsFeature) -> list[Any]:
    return [
        None if value == NULL else value.toString(Qt.ISODate) if isinstance(value, (QDate, QDateTime, QTime)) else value
        for value in feature.attributes()
    ]
