"""The zipped plugin in real QGIS, with no screen."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import rasterio
from numpy.testing import assert_array_equal
from qgis import core

pytestmark = pytest.mark.usefixtures("project")
TEMPORARY = "TEMPORARY_OUTPUT"


def run(command: str, feedback: Any = None, **parameters: Any) -> dict[str, Any]:
    import processing

    return processing.runAndLoadResults(f"leastcost:{command}", parameters, feedback or core.QgsProcessingFeedback())


def refusal(command: str, feedback: Any = None, **parameters: Any) -> str:
    import processing

    with pytest.raises(core.QgsProcessingException) as raised:
        processing.run(f"leastcost:{command}", parameters, feedback=feedback)
    return str(raised.value)


def raster(values: Any, name: str = "cost.tif") -> str:
    """Cells of 10 m, with the top left corner at 500000, 4000000 in UTM zone 11."""
    cells = np.array(values, "f4")
    place = {"crs": "EPSG:32611", "transform": rasterio.Affine(10, 0, 500000, 0, -10, 4000000)}
    with rasterio.open(name, "w", "GTiff", *cells.shape[::-1], 1, dtype="float32", **place) as file:
        file.write(cells, 1)
    return os.path.abspath(name)


def cells_of(path: str) -> Any:
    with rasterio.open(path) as file:
        return file.read(1)


def centre(col: int, crs: str = "EPSG:32611") -> Any:
    systems = map(core.QgsCoordinateReferenceSystem, ("EPSG:32611", crs))
    return core.QgsCoordinateTransform(*systems, core.QgsProject.instance()).transform(500005 + 10 * col, 3999995)


def scratch_layer(name: str, crs: str, **columns: int) -> Any:
    """A temporary layer of the project, with a named point in some columns of the top row."""
    layer = core.QgsVectorLayer(f"Point?crs={crs}&field=code:string&field=opened:date", name, "memory")
    for code, col in columns.items():
        feature = core.QgsFeature(layer.fields())
        feature["code"] = code
        feature.setGeometry(core.QgsGeometry.fromPointXY(centre(col, crs)))
        layer.dataProvider().addFeature(feature)
    return core.QgsProject.instance().addMapLayer(layer)


def loaded(project: Any) -> dict[str, Any]:
    return {layer.name(): layer for layer in project.mapLayers().values()}


def test_a_study_has_the_figures_of_the_command_line_and_is_styled(cli: Any, project: Any) -> None:
    wanted = cli(
        "surface --elevation examples/jacksboro.tif --cost examples/landcover.tif --classes examples/speeds.csv "
        "--barrier examples/river.geojson --burn examples/roads.geojson=@kind --moves 16 --to examples/clinics.csv "
        "--population examples/people.tif --levels 30min,1h -o time.tif --json"
    )
    clinics = Path("examples/clinics.csv").resolve().as_uri() + "?xField=lon&yField=lat&crs=EPSG:4326"
    run(
        "surface",
        ELEVATION="examples/jacksboro.tif",
        COST="examples/landcover.tif",
        CLASSES="examples/speeds.csv",
        BARRIER="examples/river.geojson",
        BURN="examples/roads.geojson",
        BURN_VALUE="@kind",
        MOVES="16",
        TO=core.QgsVectorLayer(clinics, "clinics", "delimitedtext"),
        POPULATION="examples/people.tif",
        LEVELS="30min,1h",
        OUTPUT_JSON="figures.json",
        **dict.fromkeys(["OUTPUT_RASTER", "OUTPUT_FEATURES", "OUTPUT_TABLE", "NEAREST"], TEMPORARY),
    )
    assert json.loads(Path("figures.json").read_text()) == wanted
    layers = loaded(project)
    assert_array_equal(cells_of(layers["Costs"].source()), cells_of("time.tif"))
    assert {name: layer.renderer() and layer.renderer().type() for name, layer in layers.items()} == {
        "Costs": "singlebandpseudocolor",
        "Nearest": "paletted",
        "Outlines": "categorizedSymbol",
        "Places": "singleSymbol",
        "People": None,
    }
    assert [each.label() for each in layers["Outlines"].renderer().categories()] == ["30 min", "1 h"]
    order = [node.name() for node in project.layerTreeRoot().children()]
    assert (order[:3], len(order)) == (["Places", "Outlines", "People"], 5)


def test_points_in_any_crs(project: Any) -> None:
    ends = [
        f"{centre(col, crs).x()!r},{centre(col, crs).y()!r} [{crs}]"
        for col, crs in ((0, "EPSG:3857"), (3, "EPSG:4326"))
    ]
    run("route", COST=raster([[1, 2, 2, 1]]), FROM_POINT=ends[0], TO_POINT=ends[1], OUTPUT_FEATURES=TEMPORARY)
    [route] = loaded(project)["Routes"].getFeatures()
    assert (route["cost"], route.geometry().asPolyline()[0]) == (50, centre(0))
    assert loaded(project)["Routes"].renderer().symbol().color().name() == "#d7301f"


def test_a_selection_of_a_temporary_layer(project: Any) -> None:
    sites = scratch_layer("sites", "EPSG:3857", a=0, b=1, c=3)
    sites.selectByExpression("code != 'b'")
    chosen = core.QgsProcessingFeatureSourceDefinition(sites.id(), selectedFeaturesOnly=True)
    run("matrix", COST=raster([[1] * 4]), FROM=chosen, FROM_OPTIONS="id=code", OUTPUT_TABLE="pairs.csv")
    assert Path("pairs.csv").read_text().split() == [
        "from,to,cost,unit",
        "a,a,0,cost",
        "a,c,30,cost",
        "c,a,30,cost",
        "c,c,0,cost",
    ]


def test_several_layers_each_with_its_value() -> None:
    first, second = scratch_layer("first", "EPSG:4326", a=0), scratch_layer("second", "EPSG:32611", a=1)
    burns = {"BURN": first, "BURN_LAYERS": [second], "BURN_VALUE": "5; 7"}
    more = {
        "MULTIPLY_LAYERS": [raster([[1, 1, 3, 1]], "factor.tif")],
        "EXTENT": "500000,500030,3999990,4000000 [EPSG:32611]",
    }
    run("friction", COST=raster([[1] * 4]), OUTPUT_RASTER="built.tif", **burns, **more)
    assert_array_equal(cells_of("built.tif"), [[5, 7, 3]])


def test_a_rasters_properties_overrule_its_file() -> None:
    layer = core.QgsRasterLayer(raster([[1, 8, 9]]), "cost")
    layer.setCrs(core.QgsCoordinateReferenceSystem("EPSG:32612"))
    layer.dataProvider().setUserNoDataValue(1, [core.QgsRasterRange(8, 9)])
    run("friction", COST=layer, OUTPUT_RASTER="built.tif")
    with rasterio.open("built.tif") as file:
        assert file.crs.to_epsg() == 32612
        assert_array_equal(file.read(1), [[1, np.nan, np.nan]])


def test_a_copy_keeps_the_unit_of_height() -> None:
    path = raster([[0, 5, 10, 99]])
    with rasterio.open(path, "r+") as file:
        file.units = ["ft"]
    layer = core.QgsRasterLayer(path, "heights")
    layer.dataProvider().setUserNoDataValue(1, [core.QgsRasterRange(99, 99)])
    run("route", ELEVATION=layer, FROM_POINT=centre(0), TO_POINT=centre(2), OUTPUT_JSON="route.json")
    assert json.loads(Path("route.json").read_text())["ascent"] == pytest.approx(3.048)


def test_a_nodata_value_that_is_unticked_is_a_value() -> None:
    path = raster([[1, 8, 9]])
    with rasterio.open(path, "r+") as file:
        file.nodata = 8
    layer = core.QgsRasterLayer(path, "cost")
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    run("friction", COST=layer, OUTPUT_RASTER="built.tif")
    assert_array_equal(cells_of("built.tif"), [[1, 8, 9]])
    layer.dataProvider().setUserNoDataValue(1, [core.QgsRasterRange(9, 9)])
    run("friction", COST=layer, OUTPUT_RASTER="other.tif")
    assert_array_equal(cells_of("other.tif"), [[1, 8, np.nan]])


@pytest.mark.parametrize(
    ("command", "more", "names"),
    [
        ("surface", {}, {"Costs"}),
        ("reach", {"WITHIN": "40"}, {"Costs", "Outlines", "Places"}),
        ("corridor", {"TO_POINT": "500035,3999995"}, {"Costs", "Routes", "Places"}),
        ("network", {"FROM_LAYERS": ["mask.tif"]}, {"Routes", "Places"}),
        ("locate", {"POPULATION": "mask.tif", "COUNT": 1, "WITHIN": "10"}, {"Costs", "Sites"}),
    ],
)
def test_a_dialogs_own_values_run(command: str, more: dict[str, Any], names: set[str], project: Any) -> None:
    from processing.gui.AlgorithmDialog import AlgorithmDialog

    raster([[0, 0, 0, 5]], "mask.tif")
    dialog = AlgorithmDialog(core.QgsApplication.processingRegistry().createAlgorithmById(f"leastcost:{command}"))
    given = {"COST": raster([[1] * 4]), "FROM_POINT": "500005,3999995", **more}
    dialog.setParameters({name: value for name, value in given.items() if name != "FROM_LAYERS"})
    run(command, **{**dialog.createProcessingParameters(), **more})
    assert names <= set(loaded(project))


def test_a_layer_of_lines_is_priced_and_set_out(project: Any) -> None:
    lines = core.QgsVectorLayer("LineString?crs=EPSG:32611", "road", "memory")
    feature = core.QgsFeature()
    feature.setGeometry(core.QgsGeometry.fromWkt("LineString (500005 3999995, 500035 3999995, 500035 3999965)"))
    lines.dataProvider().addFeature(feature)
    outputs = {"OUTPUT_FEATURES": TEMPORARY, "OUTPUT_DXF": os.path.abspath("road.dxf"), "CURVES": TEMPORARY}
    run("price", COST=raster([[1] * 4] * 4), ALONG=lines, MIN_RADIUS="20m", MAX_TURN="45", **outputs)
    layers = loaded(project)
    assert [float(each["cost"]) for each in layers["Routes"].getFeatures()] == [60]
    assert [each["rule"] for each in layers["Breaks"].getFeatures()] == ["maxTurn"]
    assert [float(each["angle"]) for each in layers["Curves"].getFeatures()] == [90]
    assert {each["Layer"] for each in core.QgsVectorLayer("road.dxf").getFeatures()} == {"ROUTES", "PLAN", "BEST"}


def test_errors_and_notices_name_fields_and_layers() -> None:
    cost = raster([[np.nan, 1]])
    assert "`Max slope` needs `Elevation`" in refusal("surface", COST=cost, MAX_SLOPE="5%")
    assert "needs `Levels`" in refusal("surface", COST=cost, FROM_POINT="500015,3999995", OUTPUT_FEATURES="o.gpkg")
    assert "no layer" in refusal("friction", COST=cost, BURN_VALUE="2")
    feedback = core.QgsProcessingFeedback()
    run("surface", feedback, COST=cost, FROM=scratch_layer("Huts", "EPSG:32611", a=0), SNAP="20m")
    assert "Feature 1 of Huts" in feedback.textLog()


def test_an_input_is_not_overwritten() -> None:
    shutil.copy("examples/reserve.geojson", "reserve.geojson")
    given = {"COST": "examples/landcover.tif", "FROM": "reserve.geojson", "WITHIN": "100"}
    assert "would replace an input" in refusal("surface", OUTPUT_FEATURES="reserve.geojson", **given)


def test_progress_is_shown_and_a_cancelled_run_leaves_nothing(children: Any) -> None:
    feedback, others = core.QgsProcessingFeedback(), children()
    feedback.progressChanged.connect(feedback.cancel)
    given = {"COST": raster(np.ones((2500, 2500))), "FROM_POINT": "500005,3999995", "OUTPUT_RASTER": "costs.tif"}
    assert "Cancelled" in refusal("surface", feedback, **given)
    assert 0 < feedback.progress() < 100
    assert (sorted(os.listdir()), children()) == (["cost.tif", "examples"], others)


def test_the_guide_runs(examples_of: Any, project: Any) -> None:
    [code] = examples_of("qgis.md")
    exec(code, {})
    assert "Routes" in loaded(project)


def test_variants_and_runs(project: Any) -> None:
    ends = {"FROM_POINT": f"{centre(0).x()},{centre(0).y()} [EPSG:32611]", "COST": raster([[1, 1, 1]])}
    runs = {"RUNS": 2, "NOISE": "cost=1%", "VARY": "within=15; within=25"}
    run("surface", **ends, **runs, OUTPUT_RASTER=TEMPORARY)
    with rasterio.open(loaded(project)["Shares"].source()) as file:
        assert (file.descriptions, file.read().tolist()) == (("15", "25"), [[[1, 1, 0]], [[1, 1, 1]]])
