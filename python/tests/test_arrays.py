"""Rasters and places of every kind, against scikit-image, rasterio and the command line."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import rasterio
from numpy.testing import assert_allclose, assert_array_equal
from rasterio.vrt import WarpedVRT
from rasterio.warp import transform_geom
from shapely.geometry import LineString, Point, shape
from skimage.graph import MCP_Geometric

import leastcost

INF = np.inf
UTM = {"transform": rasterio.Affine(10, 0, 500000, 0, -10, 4000000), "crs": "EPSG:32611"}


def test_costs_are_those_of_scikit_image() -> None:
    random = np.random.default_rng(1)
    friction = random.uniform(1, 9, (150, 211))
    friction[random.random(friction.shape) < 0.35] = np.nan
    friction[10, 20] = 1
    wanted, _ = MCP_Geometric(np.nan_to_num(friction, nan=INF), sampling=(20, 30)).find_costs([(10, 20)])
    result = leastcost.surface(cost=friction, from_=(10, 20), corners="squeeze", cell_size=(30, 20), moves=8)
    assert_allclose(result.costs, wanted, rtol=1e-6)
    assert result.reached == np.isfinite(wanted).sum() > 10000


@pytest.mark.parametrize(
    "cost",
    [
        [[1, 3, np.nan, 1]],
        np.ma.masked_equal(np.array([[1, 3, 9, 1]], np.uint8), 9),
        np.ma.masked_equal(np.array([[[1, 3, 9, 1]]], ">i8"), 9),
        np.array([[1, 0], [np.nan, 0], [3, 0], [1, 0]], np.float16).T[:1, ::-1],
    ],
    ids=["lists", "masked", "a band of big-endian integers", "a view"],
)
def test_every_layout_of_array(cost: Any) -> None:
    assert_array_equal(leastcost.surface(cost=cost, from_=(0, 0)).costs, [[0, 2, INF, INF]])


@pytest.mark.parametrize(
    "places",
    [
        [(0, 0), (0, 4)],
        np.array([[0, 0], [0, 4]]),
        np.array([[1, 0, 0, 0, 2]]),
        ["cell:0,0", "500045,3999995"],
    ],
    ids=["cells", "argwhere", "mask", "texts"],
)
def test_every_kind_of_place(places: Any) -> None:
    result = leastcost.surface(cost=np.ones((1, 5)), to=places, within=15, nearest=True, **UTM)
    assert_array_equal(result.costs, [[0, 10, INF, 10, 0]])
    assert_array_equal(result.nearest, [[1, 1, np.nan, 2, 2]])
    assert result.transform == UTM["transform"].to_gdal()
    assert rasterio.CRS.from_wkt(result.crs).to_epsg() == 32611


def test_geometries_go_in_and_routes_come_out() -> None:
    ground = {"cost": np.ones((3, 5)), "moves": 4, **UTM}
    start = Point(*transform_geom("EPSG:32611", "EPSG:4326", Point(500005, 3999995))["coordinates"])
    route = leastcost.route(from_=start, to=(0, 4), **ground)
    assert shape(route).equals(LineString([(500005, 3999995), (500045, 3999995)]))
    # It states its CRS, so no guess is needed.
    assert leastcost.friction(cost=np.ones((3, 5)), burn=(route, 7), **UTM).friction[:, 2].tolist() == [7, 1, 1]
    links = leastcost.network(from_=[(0, 0), (0, 4), (2, 4)], **ground)
    assert sorted(each["properties"]["cost"] for each in links.__geo_interface__["features"]) == [20, 40]


def test_features_keep_their_fields_and_take_options() -> None:
    def site(x: float, code: Any) -> dict[str, Any]:
        return {
            "type": "Feature",
            "properties": {"code": code, "gap": np.nan},
            "geometry": Point(x, 0.5).__geo_interface__,
        }

    sites = {"type": "FeatureCollection", "features": [site(0.5, "a"), site(2.5, np.int64(7)), site(99, "far")]}
    with pytest.warns(leastcost.LeastcostWarning, match="Feature 3 of the `from_` geometry"):
        result = leastcost.matrix(cost=np.ones((1, 3)), from_=leastcost.select(sites, id="code", outside="skip"))
    assert {"from_": "a", "to": "7", "cost": 2} in result.pairs


def test_arrays_take_part_in_building_costs() -> None:
    ones = np.ones((1, 3))
    wall = np.array([[False, False, True]])
    built = leastcost.friction(cost=ones, multiply=[2 * ones, 3 * ones], add=(ones, 0.5), barrier=wall)
    assert_array_equal(built.friction, [[6.5, 6.5, INF]])


def test_a_dataset_is_read_as_rasterio_has_it(cli: Any) -> None:
    trip = {"from_": "lonlat:-84.22,36.59", "to": "lonlat:-84.2308,36.485", "moves": 16}
    wanted = cli(f"route --elevation examples/jacksboro.tif --from {trip['from_']} --to {trip['to']} --moves 16 --json")
    with rasterio.open("examples/jacksboro.tif") as dem:
        walk = leastcost.route(elevation=dem, **trip)
        assert (walk.cost, walk.cells) == (wanted["cost"], wanted["cells"])
        with WarpedVRT(dem, crs="EPSG:32616", nodata=-1) as warped:
            result = leastcost.surface(elevation=warped, from_=trip["from_"], moves=8, within=timedelta(hours=1))
            assert (result.costs.shape, result.transform) == (warped.shape, warped.transform.to_gdal())
            assert 3500 < result.costs[result.costs < INF].max() <= 3600


def test_a_dataset_keeps_its_bands_scale_and_nodata_and_is_not_overwritten() -> None:
    with rasterio.open("c.tif", "w", "GTiff", 3, 1, 2, dtype="int16", nodata=-1, **UTM) as file:
        file.write(np.array([[[1, 1, 1]], [[4, 6, -1]]], "int16"))
        file.scales = (1, 0.5)
    before = Path("c.tif").read_bytes()
    with rasterio.open("c.tif") as dataset:
        assert_array_equal(leastcost.friction(cost=dataset, band=2).friction, [[2, 3, INF]])
        with pytest.raises(leastcost.InputError, match="would replace an input"):
            leastcost.friction(cost=dataset, band=2, output="c.tif")
    assert Path("c.tif").read_bytes() == before
    with pytest.raises(leastcost.InputError, match="is closed"):
        leastcost.friction(cost=dataset)


def test_files_and_features_are_made_on_request() -> None:
    result = leastcost.surface(
        cost=np.ones((2, 2)), from_=(0, 0), levels=[5, 20], output=Path("c.tif"), costs=False, features=True, **UTM
    )
    assert "costs" not in result
    assert [each["properties"]["level"] for each in result.features["features"]] == [5, 20]
    with rasterio.open("c.tif") as file:
        assert (file.read(1)[0].tolist(), file.transform, file.crs) == ([0, 10], UTM["transform"], UTM["crs"])


def test_every_command_returns_its_arrays() -> None:
    line = {"cost": np.ones((1, 4))}
    assert_array_equal(leastcost.reach(from_=(0, 0), within=4, **line).costs, [[0, 2, 4, INF]])
    assert_array_equal(leastcost.corridor(from_=(0, 0), to=(0, 2), **line).costs, [[2, 2, 2, 4]])
    assert np.nansum(leastcost.matrix(from_=(0, 0), to=[(0, 1), (0, 2)], density=True, **line).density) == 5
    assert leastcost.network(from_=[(0, 0), (0, 2)], corridors=True, **line).corridors[0, 1] == 0
    sited = leastcost.locate(population=[[0, 0, 0, 9]], count=1, within=1, candidates=[(0, 0), (0, 2)], **line)
    assert (sited.sites[0].cell, sited.after) == ([0, 2], 9)
    assert len(leastcost.route(from_=(0, 0), to=(0, 3), straighten=True, **line).cells) == 2


@pytest.mark.parametrize("unit", ["ns", "ms", "m"])
def test_a_timedelta64_keeps_its_unit(unit: str) -> None:
    within = np.timedelta64(2, "m").astype(f"m8[{unit}]")
    assert leastcost.surface(elevation=np.zeros((1, 9)), cell_size=50, from_=(0, 0), within=within).reached == 4


def test_a_line_is_priced_in_a_flow_of_arrays() -> None:
    current = {"flow_east": np.ones((3, 9)), "flow_north": np.zeros((3, 9)), "speed": "3m/s", "cell_size": 10}
    for along in ([(1, 0), (1, 8)], np.array([[1, 0], [1, 4], [1, 8]])):
        (line,) = leastcost.price(along=along, **current).routes
        assert (line.cost, line.best, line.breaks, line.deviation.max) == (20, 20, [], 0)
    assert leastcost.route(from_=(1, 8), to=(1, 0), **current).cost == pytest.approx(40)


def test_a_network_branches_and_is_drawn_for_cad() -> None:
    sites = [(0, 2), (2, 0), (2, 4), (4, 2)]
    network = leastcost.network(cost=np.ones((5, 5)), moves=4, from_=sites, junctions=True, output="net.dxf")
    assert (network.cost, network.exact, network.junctions[0].cell) == (8, True, [2, 2])
    assert Path("net.dxf").read_text().count("AcDb3dPolyline\n") == 4


def test_variants_have_an_array_each() -> None:
    wet = {"cost": 2 * np.ones((1, 3)), "within": None}
    result = leastcost.surface(from_=(0, 0), within=1, variants={"dry": {"cost": np.ones((1, 3))}, "wet": wet})
    assert result.costs.tolist() == [[[0, 1, np.inf]], [[0, 2, 4]]]
    assert [(each.name, each.costs[0, 1]) for each in result.variants] == [("dry", 1), ("wet", 2)]
    routes = leastcost.route(cost=np.ones((2, 2)), from_=(0, 0), to=(1, 1), vary={"moves": [4, 8]}).variants
    assert [each.cost for each in routes] == pytest.approx([2, 2**0.5])


def test_folded_searches_give_arrays_by_what_they_hold() -> None:
    line: Any = {"cost": np.array([[1, 9, 1]]), "from_": (0, 0)}
    assert leastcost.surface(**line, decay="linear", within=10).sums.tolist() == [[1, 0.5, 0]]
    result = leastcost.route(**line, to=(0, 1), runs=3, noise={"cost": 0.2})
    assert (result.shares.tolist(), len(set(result.runs.costs))) == ([[1, 1, 0]], 3)
    assert leastcost.corridor(**line, to=(0, 2), restore=1).savings[0, 1] == 8
