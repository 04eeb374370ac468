"""Tables as dicts and DataFrames, and xarray's rasters."""

import numpy as np
import pandas as pd
import pytest
import rioxarray
import xarray as xr
from numpy.testing import assert_allclose, assert_array_equal

import leastcost

COVER = np.array([[1, 2, 3]])
DEM = "examples/jacksboro.tif"
CODED = pd.DataFrame({"code": [3, 2, 1, 4], "cost": [10, 20, 30, 40]})


@pytest.mark.parametrize(
    ("classes", "wanted"),
    [
        ({1: 1.125, np.int64(2): 1000, 3: None}, [1.125, 1000, np.inf]),
        ({1: "3.6km/h", 2: "1.8 km/h", 3: np.nan}, [1, 2, np.inf]),
        ({1: "1m/s", 2: "2 m/s", 3: "0m/s"}, [1, 0.5, np.inf]),
        ({1: {"speed": 36, "mode": "motor"}, 2: {"speed": 3.6}, 3: {}}, [0.1, 1, np.inf]),
        ({"class": [1, 2, 3], "resistance": np.array([4, 5, np.nan])}, [4, 5, np.inf]),
        (pd.DataFrame({"code": [3, 2, 1], "cost": [None, 5, 4], "label": ["a,b", "é", '"']}), [4, 5, np.inf]),
        (pd.DataFrame({"cost": [4, 5, 6], "class": [3, 2, 1]}), [6, 5, 4]),
        (pd.DataFrame({"cost": [4, 5, 6]}, index=[3, 2, 1]), [6, 5, 4]),
        (pd.DataFrame({"Cost": [4, 5, 6], "Class": [3, 2, 1]}), [6, 5, 4]),
        (pd.DataFrame({"label": list("abc"), "cost": [4, 5, 6], "code": [3, 2, 1]}).set_index("code"), [6, 5, 4]),
        (pd.Series({1: 4, 2: 5, 3: 6}), [4, 5, 6]),
        (pd.Series({1: "1m/s", 2: "2m/s", 3: pd.NA}), [1, 0.5, np.inf]),
    ],
)
def test_classes(classes, wanted):
    assert_allclose(leastcost.friction(cost=COVER, classes=classes).friction, [wanted])


@pytest.mark.parametrize(
    ("classes", "words"),
    [
        ({1: 4, 2: "5km/h"}, "mixes"),
        ({1: 4}, "the `classes` table"),
        ({}, "no classes"),
        (CODED[["cost", "code"]], "where its classes are"),
        (CODED[["cost", "code"]][CODED.code > 0], "where its classes are"),
        (CODED.rename_axis("fid"), "where its classes are"),
        (CODED.cost, "where its classes are"),
    ],
)
def test_classes_that_are_refused(classes, words):
    with pytest.raises(leastcost.InputError, match=words):
        leastcost.friction(cost=COVER, classes=classes)


def test_places_as_a_dataframe():
    given = [
        leastcost.matrix(elevation=DEM, from_=each)
        for each in ("examples/clinics.csv", pd.read_csv("examples/clinics.csv"))
    ]
    assert given[0] == given[1]


@pytest.mark.parametrize(
    "change",
    [lambda dem: dem, lambda dem: dem.squeeze().T, lambda dem: dem.sortby("y"), lambda dem: dem.to_dataset(name="z")],
)
def test_a_raster_comes_back_as_it_went_in(change):
    dem = rioxarray.open_rasterio(DEM)
    given = {"to": "examples/clinics.csv", "within": "30min", "nearest": True}
    wanted, result = leastcost.surface(elevation=DEM, **given), leastcost.surface(elevation=change(dem), **given)
    costs = result.costs.sel(y=dem.y, x=dem.x)
    assert_allclose(costs.fillna(np.inf), wanted.costs, rtol=1e-6)
    assert costs.max() <= 1800
    assert (costs.rio.crs, costs.units, result.nearest.dims) == (dem.rio.crs, "s", result.costs.dims)


def test_a_cut_raster_goes_by_its_coordinates_and_a_result_by_its_own_grid():
    dem = rioxarray.open_rasterio(DEM)[0, 100:300:2, 100:300:2]
    box = f"{dem.x[10].item()},{dem.y[60].item()},{dem.x[80].item()},{dem.y[20].item()}"
    costs = leastcost.surface(elevation=dem, extent=box, from_=(0, 0), vary={"moves": [4, 8]}).costs
    assert (costs.shape, list(costs.variant), costs.rio.crs) == ((2, 41, 71), ["4", "8"], dem.rio.crs)
    assert_allclose(costs.x, dem.x[10:81])


def test_nodata_and_bare_dimensions():
    cost = xr.DataArray([[1, 1, -1]], dims=("row", "col"), attrs={"_FillValue": -1})
    with leastcost.open(cost=cost, cell_size=10) as study:
        costs = study.surface(from_=(0, 0)).costs
    assert costs.dims == ("row", "col")
    assert_array_equal(costs, [[0, 10, np.nan]])
    with pytest.raises(leastcost.InputError, match="evenly spaced"):
        leastcost.friction(cost=xr.DataArray(np.ones((2, 3)), {"y": [0, 1], "x": [0, 1, 5]}))
