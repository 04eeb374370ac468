"""A job's temporary folder. It is locked while in use, so that a later job can clear up after a killed one."""

from __future__ import annotations

import shutil
import socket
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import IO

if sys.platform != "win32":
    import fcntl

JOB_FILE = "job"


class Folder:
    def __init__(self) -> None:
        # On a shared disk, one host may not see another's locks.
        prefix = f"leastcost-{zlib.crc32(socket.gethostname().encode()):08x}-"
        for folder in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
            with suppress(OSError):
                _clear(folder / JOB_FILE)
        # A TemporaryDirectory would also be removed by a forked process, when that ends.
        self.path = Path(tempfile.mkdtemp(prefix=prefix))
        #: A child that has it as its input holds the lock too, even if this process is killed.
        self.job_file: IO[bytes] = (self.path / JOB_FILE).open("w+b", buffering=0)
        with suppress(OSError):
            if sys.platform != "win32":
                fcntl.flock(self.job_file, fcntl.LOCK_EX)
            # Says that the lock was taken. JSON may start with a space.
            self.job_file.write(b" ")

    def remove(self) -> None:
        self.job_file.close()
        shutil.rmtree(self.path, ignore_errors=True)


def _clear(job_file: Path) -> None:
    """Removes the file's folder, or raises OSError if that is in use."""
    if not job_file.stat().st_size:
        return
    if sys.platform == "win32":
        # There, a file that is open cannot be removed.
        job_file.unlink()
    else:
        with job_file.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    shutil.rmtree(job_file.parent)
