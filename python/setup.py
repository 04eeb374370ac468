"""Builds the command line and the functions first, so that `pip install ./python` works from a clone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

HERE = Path(__file__).resolve().parent


class Build(build_py):
    def run(self) -> None:
        if not shutil.which("node"):
            sys.exit("Building leastcost needs Node.js and its npm on the PATH: install them from https://nodejs.org.")
        subprocess.run(["node", "scripts/build.js", "--if-stale"], cwd=HERE.parent, check=True)
        subprocess.run(["node", "scripts/build-python.js"], cwd=HERE.parent, check=True)
        subprocess.run([sys.executable, "-m", "signatures"], cwd=HERE, check=True)
        # Files of an earlier build would go into the wheel too.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()


setup(version=json.loads((HERE.parent / "package.json").read_bytes())["version"], cmdclass={"build_py": Build})
