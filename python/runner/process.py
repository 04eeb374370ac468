"""A child process that tells of its work in lines of JSON, and never outlives its caller's interest."""

from __future__ import annotations

import json
import queue
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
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
        events: queue.Queue[Event] = queue.Queue()
        threading.Thread(target=_listen, args=(child, events), daemon=True).start()
        yield _until_status(events)
    finally:
        _stop(child)


def _listen(child: subprocess.Popen[bytes], events: queue.Queue[Event]) -> None:
    assert child.stderr
    with child.stderr as lines:
        for line in lines:
            try:
                event = json.loads(line)
            except ValueError:
                event = None
            events.put(event if isinstance(event, dict) else {"said": line.decode(errors="replace")})
    events.put({"status": child.wait()})


def _until_status(events: queue.Queue[Event]) -> Iterator[Event]:
    event: Event = {}
    while "status" not in event:
        try:
            event = events.get(timeout=TICK)
        except queue.Empty:
            event = {}
        yield event


def _stop(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    try:
        child.wait(GRACE)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
