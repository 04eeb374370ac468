"""The fields of a dialog that stand for one option."""

from __future__ import annotations

import html
from collections.abc import Iterator
from typing import Any

from qgis import core
from qgis.core import QgsProcessing, QgsProcessingParameterDefinition

from .runner.schema import Option, reword, snake_case

#: A layer's CRS is set in its properties, and outputs have a module of their own.
ELSEWHERE = ("crs", "output", "output-raster")
SELECTORS_HELP = "as they follow a file's name: id=FIELD|buffer=50m|outside=skip"
#: A longer help is only a tooltip, since a label would widen the dialog.
LABEL_LETTERS = 64


def name_of(key: str) -> str:
    return snake_case(key).upper()


def title_of(key: str) -> str:
    return snake_case(key).replace("_", " ").capitalize()


def help_of(option: Option) -> str:
    default = f" (default: {option.default})" if option.default else ""
    bare = f" ({option.bare} for none)" if option.bare else ""
    return reword(option.help, title_of) + default + bare


def parameters_of(option: Option) -> Iterator[QgsProcessingParameterDefinition]:
    """No field holds a default, since a job that gave it would be refused where it has no effect."""
    if option.kind in ELSEWHERE:
        return
    title, said = title_of(option.key), help_of(option)

    def field(kind: Any, suffix: str, label: str, is_basic: bool, **settings: Any) -> QgsProcessingParameterDefinition:
        parameter = kind(name_of(option.key) + suffix, label, **{"optional": True, **settings})
        parameter.setHelp(html.escape(SELECTORS_HELP if suffix == "_OPTIONS" else said))
        if not (is_basic and option.is_basic):
            parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.FlagAdvanced)
        return parameter

    text = core.QgsProcessingParameterString
    kind, settings = _main_field(option)
    label = f"{title}: {said}" if len(f"{title}: {said}") <= LABEL_LETTERS else title
    yield field(kind, "", label, True, **{"optional": not option.is_required or option.kind == "place", **settings})
    if option.kind == "place":
        yield field(core.QgsProcessingParameterPoint, "_POINT", f"{title}, as a point on the map", True)
    if option.choices and option.is_open:
        yield field(text, "_OTHER", f"{title}, if it is not in the list", False)
    if "raster" in option.reads and option.kind != "raster":
        layers = {"layerType": QgsProcessing.TypeMapLayer}
        yield field(
            core.QgsProcessingParameterMultipleLayers, "_LAYERS", f"{title}: further layers or rasters", False, **layers
        )
    if option.value:
        yield field(text, "_VALUE", f"{title}: the value, or one a layer with ; between", True)
    if "features" in option.reads:
        yield field(text, "_OPTIONS", f"{title}: options for its layers", False)


def _main_field(option: Option) -> tuple[Any, dict[str, Any]]:
    if option.choices:
        return core.QgsProcessingParameterEnum, {"options": list(map(str, option.choices)), "usesStaticStrings": True}
    if "features" in option.reads:
        return core.QgsProcessingParameterFeatureSource, {"types": [QgsProcessing.TypeVectorAnyGeometry]}
    by_kind: dict[str, tuple[Any, dict[str, Any]]] = {
        "raster": (core.QgsProcessingParameterRasterLayer, {}),
        "table": (core.QgsProcessingParameterFeatureSource, {"types": [QgsProcessing.TypeVector]}),
        "switch": (core.QgsProcessingParameterBoolean, {"defaultValue": False, "optional": False}),
        "count": (core.QgsProcessingParameterNumber, {"minValue": 1}),
        "box": (core.QgsProcessingParameterExtent, {}),
    }
    return by_kind.get(option.kind, (core.QgsProcessingParameterString, {}))
