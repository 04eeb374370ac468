"""How results look when they are loaded."""

from __future__ import annotations

from typing import ClassVar

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsLayerTree,
    QgsLineSymbol,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsRandomColorRamp,
    QgsRasterBandStats,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRendererCategory,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor

#: From near to far.
COLOURS = ["#fdf3a7", "#8fd0a0", "#3c9db0", "#35589b", "#2b1a52"]
#: The share of cells, at the dear end, that may not stretch the colours.
OUTLIERS = 0.02
#: After the numbers of the geometry types.
RASTER_RANK = 9


class Styler(QgsProcessingLayerPostProcessorInterface):
    #: QGIS forgets the Python half of one that nothing else refers to.
    kept: ClassVar[list[Styler]] = []

    def __init__(self, title: str, unit: str, stack: list[tuple[int, str]]) -> None:
        """The stylers of one run share `stack`: the rank and id of each layer that is loaded."""
        super().__init__()
        self.title = title
        self.unit = unit
        self.stack = stack
        self.kept.append(self)

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, _: object) -> None:
        if isinstance(layer, QgsRasterLayer) and self.title == "Nearest":
            classes = QgsPalettedRasterRenderer.classDataFromRaster(layer.dataProvider(), 1, QgsRandomColorRamp())
            layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
        elif isinstance(layer, QgsRasterLayer):
            layer.setRenderer(
                _shaded(layer, self.unit if self.title in ("Costs", "Corridors", "Friction", "Savings") else "")
            )
        elif layer.isSpatial():
            _draw_features(layer)
        layer.triggerRepaint()
        self._sink(layer, context.project().layerTreeRoot())

    def _sink(self, layer: QgsMapLayer, tree: QgsLayerTree) -> None:
        """Layers arrive on top in any order. Points belong over lines, lines over polygons, and all over rasters."""
        rank = RASTER_RANK if isinstance(layer, QgsRasterLayer) else int(layer.geometryType())
        over = {name for other, name in self.stack if other < rank}
        self.stack.append((rank, layer.id()))
        node = tree.findLayer(layer.id())
        siblings = node.parent().children() if node else []
        places = [i for i, each in enumerate(siblings) if QgsLayerTree.isLayer(each) and each.layerId() in over]
        if places:
            node.parent().insertChildNode(max(places) + 1, node.clone())
            node.parent().removeChildNode(node)


def _ramp() -> QgsGradientColorRamp:
    first, *between, last = map(QColor, COLOURS)
    stops = [QgsGradientStop((i + 1) / (len(COLOURS) - 1), colour) for i, colour in enumerate(between)]
    return QgsGradientColorRamp(first, last, False, stops)


def _shaded(layer: QgsRasterLayer, unit: str) -> QgsSingleBandPseudoColorRenderer:
    provider = layer.dataProvider()
    ends = QgsRasterBandStats.Stats.Min | QgsRasterBandStats.Stats.Max
    whole = provider.bandStatistics(1, ends, layer.extent(), 250_000)
    low, high = whole.minimumValue, provider.cumulativeCut(1, 0, 1 - OUTLIERS, layer.extent(), 250_000)[1]
    if high - low > low / 10:
        # The legend shows both ends.
        low, high = float(f"{low:.3g}"), float(f"{high:.3g}")
    else:
        high = whole.maximumValue
    colours = QgsColorRampShader(low, high, _ramp())
    colours.classifyColorRamp(len(COLOURS))
    legend = QgsColorRampLegendNodeSettings()
    legend.setSuffix(f" {unit}" if unit not in ("", "cost") else "")
    colours.setLegendSettings(legend)
    shader = QgsRasterShader(low, high)
    shader.setRasterShaderFunction(colours)
    renderer = QgsSingleBandPseudoColorRenderer(provider, 1, shader)
    renderer.setClassificationMin(low)
    renderer.setClassificationMax(high)
    return renderer


def _draw_features(layer: QgsVectorLayer) -> None:
    def outline(colour: str) -> QgsFillSymbol:
        return QgsFillSymbol.createSimple({"style": "no", "outline_color": colour, "outline_width": "0.35"})

    if layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry:
        symbol = QgsMarkerSymbol.createSimple({"color": "white", "outline_color": "black", "size": "2.6"})
    elif layer.geometryType() == QgsWkbTypes.GeometryType.LineGeometry:
        symbol = QgsLineSymbol.createSimple({"color": "#d7301f", "width": "0.7", "joinstyle": "round"})
    elif "level" in layer.fields().names():
        levels = sorted((feature["level"], feature["name"]) for feature in layer.getFeatures() if feature["level"])
        reds = QgsGradientColorRamp(QColor("#67000d"), QColor("#fc9272"))
        categories = [
            QgsRendererCategory(level, outline(reds.color(i / max(1, len(levels) - 1)).name()), name)
            for i, (level, name) in enumerate(levels)
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer("level", categories))
        return
    else:
        symbol = outline("#404040")
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
