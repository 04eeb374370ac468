"""Where an algorithm's results go, and their way into the project."""

from __future__ import annotations

import html
import shutil
from collections.abc import Iterator
from typing import Any, NamedTuple

from qgis import core
from qgis.core import QgsProcessing, QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingUtils, QgsVectorLayer

from .parameters import help_of, name_of, title_of
from .runner.job import Job, Outcome
from .runner.schema import Command, Part
from .styles import Styler

FILE = core.QgsProcessingParameterFileDestination
RASTER = core.QgsProcessingParameterRasterDestination
#: For each kind of part that a command writes: its field's name, class and settings.
FIELDS: dict[str, tuple[str, Any, dict[str, str]]] = {
    "raster": ("OUTPUT_RASTER", RASTER, {}),
    "shapes": ("OUTPUT_FEATURES", core.QgsProcessingParameterVectorDestination, {}),
    "table": ("OUTPUT_TABLE", FILE, {"fileFilter": "CSV (*.csv)"}),
    "routes": ("OUTPUT_GPX", FILE, {"fileFilter": "GPX (*.gpx)"}),
}


class Destination(NamedTuple):
    parameter: core.QgsProcessingDestinationParameter
    #: The job's key that takes its path.
    key: str
    #: What it holds, as the name of its layer. None is never loaded.
    title: str | None = None
    part: Part | None = None


def destinations_of(command: Command) -> Iterator[Destination]:
    def field(name: str, kind: Any, label: str, is_usual: bool = False, **settings: str) -> Any:
        return kind(name, label, optional=True, createByDefault=is_usual, **settings)

    for part, (name, kind, settings) in FIELDS.items():
        if written := command.writes.get(part):
            title, is_layer = written.name.capitalize(), part != "routes"
            label = title + {"table": ", as a table", "routes": ", for a GPS"}.get(part, "")
            parameter = field(name, kind, label, is_layer and not written.is_extra, **settings)
            if written.instead:
                parameter.setHelp("; ".join(f"{what} with {title_of(key)}" for key, what in written.instead.items()))
            if written.needs:
                parameter.setHelp(f"needs {' or '.join(map(title_of, written.needs))}")
            yield Destination(parameter, "output", title if is_layer else None, written)
    if written := command.writes.get("routes"):
        parameter = field("OUTPUT_DXF", FILE, f"{written.name.capitalize()}, for CAD", fileFilter="DXF (*.dxf)")
        yield Destination(parameter, "output", None, written)
    for key, option in command.options.items():
        if option.output in FIELDS:
            _, kind, settings = FIELDS[option.output]
            parameter = field(name_of(key), kind, title_of(key), False, **settings)
            parameter.setHelp(html.escape(help_of(option)))
            yield Destination(parameter, key, title_of(key))
    yield Destination(field("OUTPUT_MAP", FILE, "Map", fileFilter="HTML files (*.html);;PNG (*.png)"), "output")
    yield Destination(field("OUTPUT_WORKBOOK", FILE, "Tables, for people", fileFilter="Excel (*.xlsx)"), "output")
    yield Destination(field("OUTPUT_JSON", FILE, "Figures, as JSON", fileFilter="JSON (*.json)"), "json")


class Outputs:
    """Adds the chosen destinations to a job that has its inputs."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext, job: Job
    ) -> None:
        self.context = context
        self.stack: list[tuple[int, str]] = []
        self.chosen: list[tuple[Destination, str, Any]] = []
        for destination in destinations_of(job.command):
            name = destination.parameter.name()
            given = parameters.get(name)
            sink = given.sink.staticValue() if isinstance(given, core.QgsProcessingOutputLayerDefinition) else given
            # A dialog asks for temporary layers by default, whether or not there is anything to put in them.
            is_empty = destination.part and not destination.part.is_made_with(job.keys)
            if not given or (is_empty and sink == QgsProcessing.TEMPORARY_OUTPUT):
                continue
            is_file = isinstance(destination.parameter, FILE)
            read = algorithm.parameterAsFileOutput if is_file else algorithm.parameterAsOutputLayer
            if not (path := read(parameters, name, context)):
                continue
            # Reading a destination promises its layer to the project. That must wait until there is one.
            promised = context.layersToLoadOnCompletion()
            details = promised.pop(path, None)
            context.setLayersToLoadOnCompletion(promised)
            project = context.project() if is_file else details and details.project
            if destination.part and destination.title:
                destination = destination._replace(title=destination.part.name_with(job.keys).capitalize())
            self.chosen.append((destination, path, project))
            if destination.key != "json":
                job.add(destination.key, path)
        self.wants_json = any(destination.key == "json" for destination, _, _ in self.chosen)

    def finish(self, outcome: Outcome) -> dict[str, str]:
        for destination, path, project in self.chosen:
            if destination.key == "json":
                shutil.copyfile(outcome.printed, path)
            elif project and destination.title:
                for source, title in _layers_in(path, destination):
                    self._load(source, title, project, destination, outcome.unit)
        return {destination.parameter.name(): path for destination, path, _ in self.chosen}

    def _load(self, source: str, title: str, project: Any, destination: Destination, unit: str) -> None:
        hints = QgsProcessingUtils.LayerHint
        hint = hints.Raster if isinstance(destination.parameter, RASTER) else hints.Vector
        details = QgsProcessingContext.LayerDetails(title, project, destination.parameter.name(), hint)
        details.forceName = True
        self.context.addLayerToLoadOnCompletion(source, details)
        self.context.layerToLoadOnCompletionDetails(source).setPostProcessor(Styler(title, unit, self.stack))


def _layers_in(path: str, destination: Destination) -> list[tuple[str, str]]:
    """The source and title of each layer. A GeoPackage has one for each kind of feature."""
    if not path.lower().endswith(".gpkg"):
        return [(path, str(destination.title))]
    package = QgsVectorLayer(path, "", "ogr")
    names = [row.split(core.QgsDataProvider.SUBLAYER_SEPARATOR)[1] for row in package.dataProvider().subLayers()]
    return [(f"{path}|layername={name}", name.capitalize()) for name in names]
