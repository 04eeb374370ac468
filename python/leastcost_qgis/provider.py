from __future__ import annotations

from processing.core.ProcessingConfig import ProcessingConfig, Setting
from qgis import core
from qgis.core import QgsApplication, QgsProcessingProvider

from .algorithm import NODE_SETTING, Algorithm
from .runner.schema import commands

RASTER_FORMATS = {"GTiff": "tif", "AAIGrid": "asc"}


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "leastcost"

    def name(self) -> str:
        return "leastcost"

    def load(self) -> bool:
        # A QGIS that is started from the desktop may not have the PATH of a terminal.
        label = "Node.js program, if it is not on the PATH"
        ProcessingConfig.settingIcons[self.name()] = self.icon()
        ProcessingConfig.addSetting(Setting(self.name(), NODE_SETTING, label, "", valuetype=Setting.FILE))
        ProcessingConfig.readSettings()
        self.refreshAlgorithms()
        return True

    def unload(self) -> None:
        ProcessingConfig.removeSetting(NODE_SETTING)

    def loadAlgorithms(self) -> None:
        for command in commands().values():
            self.addAlgorithm(Algorithm(command))

    def supportsNonFileBasedOutput(self) -> bool:
        return False

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return list(RASTER_FORMATS.values())

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[object]:
        """What QGIS 4 asks instead. Its first releases take plain pairs."""
        pair = getattr(core, "QgsProcessingFormatExtensionPair", lambda *both: both)
        return [pair(*each) for each in RASTER_FORMATS.items()]

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return ["gpkg", "geojson"]


class Plugin:
    def initProcessing(self) -> None:
        self.provider = Provider()
        QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        QgsApplication.processingRegistry().removeProvider(self.provider)
