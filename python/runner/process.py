"""A child process that tells of its work in lines of JSON, and never outlives its caller's interest."""

from __future__ import annotations

import json
import os
import queue
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from .node import CREATION_FLAGS

Event = dict[str, Any]

#: The longest silence between two events, in seconds, so that a caller can look for a cancellation.
TICK = 0.1
#: How long a child has to remove its files, in seconds.
GRACE = 5


@contextmanager
def watched(words: list[str], stdin: IO[bytes], stdout: IO[bytes], env: dict[str, str]) -> Iterator[Iterator[Event]]:
    """Gives the child's events, with `{}` for a silence, `{"said"}` for plain text, and `{"status"}` at the end."""
    child = subprocess.Popen(
        words, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=env, creationflags=CREATION_FLAGS
    )
    try:
        yield _until_status(Events(child))
    finally:
        stop(child)


def spilling_in(folder: Path) -> dict[str, str]:
    """A child's environment. Whatever it spills to disk then goes with the folder, however it ends."""
    return {**os.environ, **dict.fromkeys(("TMPDIR", "TEMP"), str(folder))}


class Events:
    def __init__(self, child: subprocess.Popen[bytes]) -> None:
        self._heard: queue.Queue[Event] = queue.Queue()
        threading.Thread(target=self._listen, args=(child,), daemon=True).start()

    def next(self) -> Event:
        try:
            return self._heard.get(timeout=TICK)
        except queue.Empty:
            return {}

    def _listen(self, child: subprocess.Popen[bytes]) -> None:
        assert child.stderr
        with child.stderr as lines:
            for line in lines:
                try:
                    event = json.loads(line)
                except ValueError:
                    event = None
                self._heard.put(event if isinstance(event, dict) else {"said": line.decode(errors="replace")})
        self._heard.put({"status": child.wait()})


def _until_status(events: Events) -> Iterator[Event]:
    event: Event = {}
    while "status" not in event:
        event = events.next()
        yield event


def stop(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    try:
        child.wait(GRACE)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
