"""One job, from its keys and temporary files to its outcome."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

from .errors import InputError, LeastcostError, error_of
from .folder import Folder
from .node import command_line
from .process import Event, spilling_in, watched
from .schema import Command, reword
from .session import Session


class Listener:
    """Follows a job. An exception from any method ends it."""

    def notice(self, text: str, field: str | None) -> None:
        """The user should know this."""

    def progress(self, fraction: float, stage: str) -> None:
        """Each stage goes from 0 to 1."""

    def tick(self) -> None:
        """Called at least ten times a second while the job runs."""


@dataclass(frozen=True)
class Outcome:
    #: What the command printed, which for a job with the key `json` is JSON.
    printed: Path
    summary: str
    unit: str
    #: In GDAL's order.
    transform: tuple[float, ...] | None
    #: As WKT.
    crs: str | None


class Job:
    """Use it in a `with` block, at whose end its temporary files go."""

    def __init__(self, command: Command, name_of: Callable[[str], str], ground: Job | None = None) -> None:
        """`name_of` gives the client's own name for a key. `ground` is the job that opened its study."""
        self.command = command
        self.name_of = name_of
        self.values: dict[str, list[Any]] = {}
        self._folder = Folder()
        self._labels: dict[str, str] = dict(ground._labels) if ground else {}
        self._originals: list[str] = list(ground._originals) if ground else []

    def __enter__(self) -> Job:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._folder.remove()

    @property
    def folder(self) -> Path:
        return self._folder.path

    def add(self, key: str, *values: object) -> None:
        if values:
            self.values.setdefault(key, []).extend(values)

    @property
    def keys(self) -> set[str]:
        """Those that it has, itself or in a variant."""
        varied = {
            re.sub(r"[-_](.)", lambda at: at[1].upper(), text.split("=")[0]) for text in self.values.get("vary", ())
        }
        named = [each for each in self.values.get("variants", ()) if isinstance(each, dict)]
        return {*self.values, *varied, *(key for each in named for changes in each.values() for key in changes)}

    def temporary(self, label: str, extension: str) -> str:
        """The path for a new file, which messages will call `label`."""
        path = str(self._folder.path / f"{len(self._labels)}{extension}")
        self._labels[path] = label
        return path

    def features(self, label: str, geojson: Mapping[str, Any], crs: str | None) -> str:
        """The path of a temporary file with these features."""
        features = geojson["features"] if geojson.get("type") == "FeatureCollection" else [dict(geojson)]
        stated = {"crs": {"type": "name", "properties": {"name": crs}}} if crs else {}
        text = json.dumps({"type": "FeatureCollection", **stated, "features": features}, default=_plain)
        if "NaN" in text or "Infinity" in text:
            # JSON has neither, and NaN is what a table holds for a missing value.
            text = json.dumps(json.loads(text, parse_constant=lambda _: None))
        path = self.temporary(label, ".geojson")
        Path(path).write_text(text)
        return path

    def protect(self, path: str) -> None:
        """Keeps outputs off an input of which the command line sees only a copy."""
        if os.path.isfile(path):
            self._originals.append(path)

    def run(self, listener: Listener, node: str | None = None, *, as_json: bool = True) -> Outcome:
        self._check_outputs()
        job = {"leastcost": self.command.version, "command": self.command.name, "json": as_json, **self.values}
        if "elevation" in job and "cost" in job:
            # A stored job of cells would keep to the elevation's.
            job.setdefault("grid", "finer")
        stdin = self._folder.job_file
        stdin.write(json.dumps(job).encode())
        stdin.seek(0)
        words = [*command_line(node), "run", "-", "--events"]
        printed = self.folder / "printed"
        with printed.open("wb") as stdout, watched(words, stdin, stdout, spilling_in(self.folder)) as events:
            return self._outcome(printed, self._follow(events, listener))

    def ask(self, session: Session, request: Mapping[str, object], listener: Listener) -> Outcome:
        """In place of `run`, for a study that is open."""
        self._check_outputs()
        printed = self.folder / "printed"
        with session.asking({**request, "report": str(printed)}) as events:
            return self._outcome(printed, self._follow(events, listener))

    def _outcome(self, printed: Path, end: Event) -> Outcome:
        transform = tuple(end["transform"]) if "transform" in end else None
        return Outcome(printed, self._reword(end["summary"]), end["unit"], transform, end.get("crs"))

    def _follow(self, events: Iterator[Event], listener: Listener) -> Event:
        end: Event = {}
        said = ""
        for event in events:
            if "notice" in event:
                listener.notice(self._reword(event["notice"]), self._field_of(event))
            elif "progress" in event:
                listener.progress(event["progress"], self._reword(event["stage"]))
            elif "said" in event:
                said += event["said"]
            else:
                end.update(event)
            if "status" not in end:
                listener.tick()
        if error := end.get("error"):
            raise error_of(error["code"])(self._reword(error["message"]), self._field_of(error))
        if end["status"] or "summary" not in end:
            raise LeastcostError(f"Node.js stopped with status {end['status']}. {said[-2000:]}".strip())
        return end

    def _check_outputs(self) -> None:
        for key, option in self.command.options.items():
            for path in map(str, self.values.get(key, ()) if option.output else ()):
                if os.path.isfile(path) and any(os.path.samefile(path, each) for each in self._originals):
                    raise InputError(f"Writing {path} would replace an input: choose another name.", self.name_of(key))

    def _field_of(self, event: Event) -> str | None:
        return self.name_of(event["field"]) if "field" in event else None

    def _reword(self, text: str) -> str:
        text = reword(text, lambda key: f"`{self.name_of(key)}`")
        for path, label in self._labels.items():
            if path in text:
                text = text.replace(path, label)
        return text


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's, and dates and the like as text."""
    return value.tolist() if hasattr(value, "tolist") else str(value)
