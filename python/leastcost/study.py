"""Ground that is opened once, for many questions."""

from __future__ import annotations

import itertools
import weakref
from functools import partial
from typing import Any, TypeVar

from .call import Caller, answer, spell
from .inputs import Place
from .rasters import Placement
from .results import Kind, Result, read_result
from .runner.job import Job
from .runner.schema import commands, opening, python_name
from .runner.session import Session
from .values import Speller

Self = TypeVar("Self", bound="OpenStudy")


class OpenStudy:
    """Its process ends when it is closed or collected, or with the interpreter."""

    def __init__(self, given: dict[str, Any]) -> None:
        self._placement = Placement.of(given)
        # Its temporary files hold the arrays of the ground.
        self._ground = Job(opening(), python_name)
        self._forgotten: list[int] = []
        self._numbers = itertools.count()
        sessions: list[Session] = []
        self._end = weakref.finalize(self, _end, self._ground, sessions)
        try:
            spell(self._ground, given, self._placement)
            sessions.append(Session(self._ground.folder))
            [self._session] = sessions
            self._ground.ask(self._session, {"open": self._ground.values}, Caller(None))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._end()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call(self, name: str, kind: type[Kind], given: dict[str, Any]) -> Kind:
        number = next(self._numbers) if name == "surface" else None
        with Job(commands()[name], python_name, self._ground) as job:

            def run() -> Any:
                forget = [self._forgotten.pop() for _ in range(len(self._forgotten))]
                kept = {} if number is None else {"surface": number}
                request = {"job": {"command": name, **job.values}, "forget": forget, **kept}
                return job.ask(self._session, request, Caller(given["progress"]))

            result = answer(job, kind, given, self._placement.again(), run)
        if number is not None:
            result.route_of = partial(self._route_on, number)
            weakref.finalize(result.route_of, self._forgotten.append, number)
        return result

    def _route_on(self, surface: int, place: Place) -> Result:
        command = commands()["route"]
        with Job(command, python_name, self._ground) as job:
            places = Speller(job, command.options["to"], self._placement.again()).spell(place)
            return read_result(Result, job.ask(self._session, {"route": places, "surface": surface}, Caller(None)))


def _end(ground: Job, sessions: list[Session]) -> None:
    if all(session.is_ours for session in sessions):
        for session in sessions:
            session.close()
        ground.close()
