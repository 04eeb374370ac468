"""Finds Node.js, which runs the command line."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from .errors import LeastcostError

PACKAGE = Path(__file__).with_name("cli")
#: A program with windows would open a console for each child on Windows.
CREATION_FLAGS: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def command_line(node: str | None = None) -> list[str]:
    """The words that start `leastcost`. `node` goes before LEASTCOST_NODE, and that before the PATH."""
    package = json.loads((PACKAGE / "package.json").read_bytes())
    least = _major(package["engines"]["node"])
    chosen = node or os.environ.get("LEASTCOST_NODE")
    found = shutil.which(chosen or "node")
    version = _version_of(found) if found else ""
    if found and _major(version) >= least:
        return [found, str(PACKAGE / package["bin"]["leastcost"])]
    if found:
        fault = f"{found} is {version or 'something else'}"
    else:
        fault = f"{chosen} is no program" if chosen else "there is none on the PATH"
    raise LeastcostError(
        f"leastcost needs Node.js {least} or later, but {fault}: install it from https://nodejs.org or with "
        "`conda install -c conda-forge nodejs`, or set LEASTCOST_NODE to its path."
    )


def _major(version: str) -> int:
    digits = re.search(r"\d+", version)
    return int(digits[0]) if digits else 0


@cache
def _version_of(node: str) -> str:
    said = subprocess.run([node, "--version"], capture_output=True, check=False, creationflags=CREATION_FLAGS).stdout
    return said.decode().strip() if re.fullmatch(rb"v\d+\.\S+\s*", said) else ""
