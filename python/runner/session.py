"""A child process that keeps a study open, and answers one request at a time."""

from __future__ import annotations

import json
import os
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import LeastcostError
from .node import CREATION_FLAGS, command_line
from .process import GRACE, Event, Events, spilling_in, stop


class Session:
    def __init__(self, folder: Path) -> None:
        # In a group of its own, it does not die of a Ctrl-C that is meant for one question. It ends with its input.
        self._child = subprocess.Popen(
            [*command_line(), "session"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=spilling_in(folder),
            creationflags=CREATION_FLAGS,
            start_new_session=True,
        )
        self._events = Events(self._child)
        self._owner = os.getpid()
        self._turn = threading.RLock()
        self._is_busy = False
        self.is_closed = False

    @property
    def is_ours(self) -> bool:
        """False in a forked process, which shares the pipes but may not use them."""
        return os.getpid() == self._owner

    @contextmanager
    def asking(self, request: Mapping[str, object]) -> Iterator[Iterator[Event]]:
        """Gives the events of one request, as `watched` does. If they are not all taken, it is cancelled."""
        if not self.is_ours:
            raise LeastcostError("This study was opened by another process: open one in each.")
        with self._turn:
            if self.is_closed or self._is_busy:
                raise LeastcostError("The study is closed." if self.is_closed else "The study is still answering.")
            self._is_busy = True
            events = self._until_answered()
            try:
                self._send(json.dumps({**request, "folder": os.getcwd()}))
                yield events
            finally:
                if self._is_busy:
                    self._cancel()

    def close(self) -> None:
        self.is_closed = True
        stop(self._child)
        with suppress(OSError):
            assert self._child.stdin
            self._child.stdin.close()

    def _send(self, line: str) -> None:
        assert self._child.stdin
        # If the child is dead, its status says so.
        with suppress(OSError, ValueError):
            self._child.stdin.write(f"{line}\n".encode())
            self._child.stdin.flush()

    def _until_answered(self) -> Iterator[Event]:
        while self._is_busy:
            event = self._events.next()
            if "status" in event:
                self.close()
            if event.keys() & {"summary", "error", "status"}:
                self._is_busy = False
                event = {"status": 0, **event}
            yield event

    def _cancel(self) -> None:
        """A child that does not stop in time is ended, since its answer would be taken for the next one's."""
        try:
            self._send("cancel")
            end = time.monotonic() + GRACE
            for _ in self._until_answered():
                if time.monotonic() > end:
                    break
        finally:
            if self._is_busy:
                self.close()
