"""One command as a Processing algorithm."""

from __future__ import annotations

import html
from typing import Any

from processing.core.ProcessingConfig import ProcessingConfig
from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
)

from .inputs import Inputs
from .outputs import Outputs, destinations_of
from .parameters import help_of, parameters_of, title_of
from .runner.errors import LeastcostError
from .runner.job import Job, Listener
from .runner.schema import Command

NODE_SETTING = "LEASTCOST_NODE"


class Algorithm(QgsProcessingAlgorithm):
    def __init__(self, command: Command) -> None:
        super().__init__()
        self.command = command

    def createInstance(self) -> Algorithm:
        return Algorithm(self.command)

    def name(self) -> str:
        return self.command.name

    def displayName(self) -> str:
        return title_of(self.command.name)

    def shortDescription(self) -> str:
        return f"Finds {self.command.summary}."

    def shortHelpString(self) -> str:
        basics = [option for option in self.command.options.values() if option.is_basic]
        lines = [f"<b>{title_of(option.key)}</b>: {html.escape(help_of(option))}" for option in basics]
        return "\n".join([self.shortDescription(), *lines, "Every field has its help as a tooltip."])

    def initAlgorithm(self, _configuration: object = None) -> None:
        for option in self.command.options.values():
            for parameter in parameters_of(option):
                self.addParameter(parameter)
        for destination in destinations_of(self.command):
            parameter = destination.parameter
            self.addParameter(parameter, createOutput=bool(destination.title))
            if not destination.title:
                # Of an output that could be HTML, QGIS would say after every run that it was made.
                self.addOutput(QgsProcessingOutputFile(parameter.name(), parameter.description()))

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, str]:
        listener = Feedback(feedback)
        try:
            with Job(self.command, title_of) as job:
                Inputs(self, parameters, context, feedback, job).add_all()
                outputs = Outputs(self, parameters, context, job)
                listener.tick()
                outcome = job.run(listener, ProcessingConfig.getSetting(NODE_SETTING), as_json=outputs.wants_json)
                # The log would fold the spaces that line a table up.
                feedback.pushConsoleInfo(outcome.summary.replace("  ", "\N{NO-BREAK SPACE}" * 2))
                feedback.setProgress(100)
                return outputs.finish(outcome)
        except LeastcostError as error:
            raise QgsProcessingException(str(error)) from None


class Feedback(Listener):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self.feedback = feedback
        self.stage = ""

    def notice(self, text: str, field: str | None) -> None:
        self.feedback.pushWarning(text)

    def progress(self, fraction: float, stage: str) -> None:
        if stage != self.stage:
            self.stage = stage
            self.feedback.setProgressText(stage)
        self.feedback.setProgress(100 * fraction)

    def tick(self) -> None:
        if self.feedback.isCanceled():
            raise LeastcostError("Cancelled: nothing was written.")
