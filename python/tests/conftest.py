import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Callable

import pytest

ROOT = Path(__file__).resolve().parents[2]
PLUGIN = "leastcost_qgis"


@pytest.fixture(autouse=True)
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    """Every test works in a folder with the examples, and must leave no temporary file."""
    here, temporary = tmp_path / "here", tmp_path / "temporary"
    here.mkdir()
    temporary.mkdir()
    (here / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(here)
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    yield here
    assert list(temporary.glob("leastcost-*")) == []


@pytest.fixture(scope="session")
def cli() -> Callable[[str], Any]:
    """The JSON that the project's own command line prints for some words."""

    def run(line: str) -> Any:
        words = ["node", ROOT / "dist/cli/main.js", *line.split()]
        return json.loads(subprocess.run(words, capture_output=True, check=True).stdout)

    return run


@pytest.fixture
def examples_of() -> Callable[[str], list[str]]:
    """The Python blocks of a page of the docs."""
    return lambda page: [part.split("```")[0] for part in (ROOT / "docs" / page).read_text().split("```python\n")[1:]]


@pytest.fixture(scope="session")
def profiles(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """QGIS's settings, with the plugin installed from its zip."""
    folder = tmp_path_factory.mktemp("qgis")
    with zipfile.ZipFile(ROOT / "python/dist/leastcost-qgis.zip") as plugin:
        plugin.extractall(folder / "profiles/default/python/plugins")
    os.environ.update(QT_QPA_PLATFORM="offscreen", QGIS_CUSTOM_CONFIG_PATH=str(folder))
    return folder


@pytest.fixture(scope="session")
def qgis_app(profiles: Path) -> Iterator[Any]:
    from qgis import utils
    from qgis.core import QgsApplication

    app = QgsApplication([], True)
    app.initQgis()
    utils.plugin_paths = [f"{app.pkgDataPath()}/python/plugins", str(profiles / "profiles/default/python/plugins")]
    sys.path += utils.plugin_paths
    from processing.core.Processing import Processing

    Processing.initialize()
    utils.updateAvailablePlugins()
    assert utils.pluginMetadata(PLUGIN, "version") == json.loads((ROOT / "package.json").read_text())["version"]
    assert utils.loadPlugin(PLUGIN) and utils.startProcessingPlugin(PLUGIN)
    yield app
    assert utils.unloadPlugin(PLUGIN)
    app.exitQgis()


@pytest.fixture
def project(qgis_app: Any) -> Iterator[Any]:
    from qgis.core import QgsProject

    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def children() -> Callable[[], list[str]]:
    """The ids of this process's children."""
    return lambda: [id for file in Path("/proc/self/task").glob("*/children") for id in file.read_text().split()]
