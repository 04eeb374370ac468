"""Layers as files that the command line reads, each just as QGIS shows it."""

from __future__ import annotations

import csv
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from osgeo import gdal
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
        is_unticked = any(provider.sourceHasNoDataValue(b) and not provider.useSourceNoDataValue(b) for b in bands)
        if os.path.isfile(layer.source()) and layer.crs() == provider.crs() and not gaps and not is_unticked:
            return str(layer.source())
        if not provider.xSize():
            raise InputError(f"{layer.name()} has no cells of its own: export the part that you need as a GeoTIFF.")
        source = gdal.Open(layer.source()) if layer.providerType() == "gdal" else None
        if source and is_unticked:
            # QGIS would give the copy the file's nodata value again.
            bare = self.job.temporary(layer.name(), ".vrt")
            view = gdal.Translate(bare, source, format="VRT")
            for band in bands:
                if not provider.useSourceNoDataValue(band):
                    view.GetRasterBand(band).DeleteNoDataValue()
            del view
            provider = QgsProviderRegistry.instance().createProvider("gdal", bare)
        pipe, nuller = QgsRasterPipe(), QgsRasterNuller()
        for band, ranges in gaps.items():
            nuller.setNoData(band, ranges)
        pipe.set(provider.clone())
        pipe.insert(1, nuller)
        path = self.job.temporary(layer.name(), ".tif")
        grid = (provider.xSize(), provider.ySize(), provider.extent(), layer.crs())
        if QgsRasterFileWriter(path).writeRaster(pipe, *grid, self.context.transformContext()):
            raise InputError(f"{layer.name()} cannot be copied: export it as a GeoTIFF.")
        if source:
            _copy_meaning(source, path)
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
        flags = [QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks] if is_chosen else []
        # A selection comes in no set order, and places are numbered by theirs.
        for feature in sorted(source.getFeatures(request, *flags), key=QgsFeature.id):
            if self.feedback.isCanceled():
                return
            yield feature


def _copy_meaning(source: gdal.Dataset, path: str) -> None:
    """QGIS copies values, but not their unit, nor that they are classes."""
    copy = gdal.Open(path, gdal.GA_Update)
    for number in range(1, source.RasterCount + 1):
        band, copied = source.GetRasterBand(number), copy.GetRasterBand(number)
        if unit := band.GetUnitType():
            copied.SetUnitType(unit)
        if band.GetCategoryNames() or band.GetColorTable():
            copied.SetCategoryNames(band.GetCategoryNames() or ["class"])


def _values_of(feature: QgsFeature) -> list[Any]:
    iso = Qt.DateFormat.ISODate
    return [
        None if value == NULL else value.toString(iso) if isinstance(value, (QDate, QDateTime, QTime)) else value
        for value in feature.attributes()
    ]
