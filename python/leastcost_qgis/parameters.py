"""The fields of a dialog that stand for one option."""

from __future__ import annotations

import html
from collections.abc import Iterator
from typing import Any

from qgis import core
from qgis.core import QgsProcessing, QgsProcessingParameterDefinition

from .runner.schema import Option, reword, snake_case

#: By the suffix of a field's name, where it is not the option's own help.
HELP = {
    "_LAYERS": "more vector layers, or rasters",
    "_VALUE": "one for all the layers, or one for each with ; between",
    "_OPTIONS": "what may follow a file's name, as in id=FIELD|buffer=50m|outside=skip",
}


def name_of(key: str) -> str:
    return snake_case(key).upper()


def title_of(key: str) -> str:
    return snake_case(key).replace("_", " ").capitalize()


def help_of(option: Option) -> str:
    default = f" (default: {option.default})" if option.default else ""
    bare = f" ({option.bare} for none)" if option.bare else ""
    return reword(option.help, title_of) + default + bare + " (several with ; between)" * option.takes_pairs


def parameters_of(option: Option) -> Iterator[QgsProcessingParameterDefinition]:
    """No field holds a default, since a job that gave it would be refused where it has no effect.

    Labels are short, since a long one pushes every field's button out of the dialog.
    """
    # A layer's CRS is set in its properties, and outputs have a module of their own.
    if option.kind == "crs" or option.output:
        return
    title, said = title_of(option.key), help_of(option)

    def field(kind: Any, suffix: str, label: str, is_basic: bool, **settings: Any) -> QgsProcessingParameterDefinition:
        parameter = kind(name_of(option.key) + suffix, label, **{"optional": True, **settings})
        parameter.setHelp(html.escape(HELP.get(suffix, said)))
        if not (is_basic and option.is_basic):
            parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced)
        return parameter

    text = core.QgsProcessingParameterString
    kind, settings = _main_field(option)
    yield field(kind, "", title, True, **{"optional": not option.is_required or option.kind == "place", **settings})
    if option.kind == "place":
        yield field(core.QgsProcessingParameterPoint, "_POINT", f"{title}, as a point", True)
    if option.choices and option.is_open:
        yield field(text, "_OTHER", f"{title}, if not listed", False)
    if "raster" in option.reads and option.kind != "raster":
        layers = {"layerType": QgsProcessing.SourceType.TypeMapLayer}
        yield field(core.QgsProcessingParameterMultipleLayers, "_LAYERS", f"{title}: further layers", False, **layers)
    if option.value:
        yield field(text, "_VALUE", f"{title}: value", True)
    if "features" in option.reads:
        yield field(text, "_OPTIONS", f"{title}: options", False)


def _main_field(option: Option) -> tuple[Any, dict[str, Any]]:
    if option.choices:
        return core.QgsProcessingParameterEnum, {"options": list(map(str, option.choices)), "usesStaticStrings": True}
    if "features" in option.reads:
        return core.QgsProcessingParameterFeatureSource, {"types": [QgsProcessing.SourceType.TypeVectorAnyGeometry]}
    by_kind: dict[str, tuple[Any, dict[str, Any]]] = {
        "raster": (core.QgsProcessingParameterRasterLayer, {}),
        "table": (core.QgsProcessingParameterFeatureSource, {"types": [QgsProcessing.SourceType.TypeVector]}),
        "switch": (core.QgsProcessingParameterBoolean, {"defaultValue": False, "optional": False}),
        "count": (core.QgsProcessingParameterNumber, {"minValue": 1}),
        "box": (core.QgsProcessingParameterExtent, {}),
    }
    return by_kind.get(option.kind, (core.QgsProcessingParameterString, {}))
