#!/usr/bin/python3
"""Prints a line of JSON for each CRS: how GDAL and ArcGIS write it, and where PROJ puts some points in it.

The arguments are EPSG codes; with none, it takes every map CRS.
scripts/sweep-crs.js holds the lines against the product.
"""

from __future__ import annotations

import base64
import functools
import json
import math
import sys
import warnings

import pyproj
from osgeo import gdal, osr

warnings.simplefilter("ignore")
gdal.PushErrorHandler("CPLQuietErrorHandler")
gdal.SetConfigOption("OSR_USE_NON_DEPRECATED", "NO")

SHARES = [(0.43, 0.57), (0.15, 0.2), (0.85, 0.8)]


def transformer(source: pyproj.CRS | int, target: pyproj.CRS | int) -> pyproj.Transformer:
    return pyproj.Transformer.from_crs(source, target, always_xy=True)


@functools.cache
def shift_to(base: pyproj.CRS) -> pyproj.Transformer:
    return transformer(4326, base)


def geotiff(definition: str) -> str | None:
    dataset = gdal.GetDriverByName("GTiff").Create("/vsimem/a.tif", 1, 1)
    dataset.SetGeoTransform((1, 1, 0, 1, 0, -1))
    dataset.SetProjection(definition)
    del dataset
    # What the keys cannot hold goes beside the file, as WKT.
    is_whole = not gdal.VSIStatL("/vsimem/a.tif.aux.xml")
    file = gdal.VSIFOpenL("/vsimem/a.tif", "rb")
    data = gdal.VSIFReadL(1, 100_000, file)
    gdal.VSIFCloseL(file)
    gdal.Unlink("/vsimem/a.tif.aux.xml")
    gdal.Unlink("/vsimem/a.tif")
    return base64.b64encode(data).decode() if is_whole else None


def without_codes(crs: pyproj.CRS) -> str:
    """Under another name and with no code, GDAL has to spell the CRS out in GeoKeys."""
    spelled = {**crs.to_json_dict(), "name": "Study area"}
    spelled.pop("id")
    spelled.get("conversion", {}).pop("id", None)
    return pyproj.CRS(spelled).to_wkt()


def describe(code: str) -> dict[str, object]:
    crs = pyproj.CRS.from_epsg(code)
    west, south, east, north = crs.area_of_use.bounds
    lon_lats = [
        ((west + u * ((east - west) % 360 or 360) + 180) % 360 - 180, south + v * (north - south)) for u, v in SHARES
    ]
    shift, project = shift_to(crs.geodetic_crs.to_wkt()), transformer(crs.geodetic_crs, crs)
    shifted = [shift.transform(*at) for at in lon_lats]
    unit = math.degrees(crs.geodetic_crs.axis_info[0].unit_conversion_factor)
    # Longitude, latitude, x, y, and whether PROJ has shifted the datum there.
    points = [(*at, *project.transform(*on), abs(on[1] * unit - at[1]) > 1e-11) for at, on in zip(lon_lats, shifted)]
    srs = osr.SpatialReference()
    srs.ImportFromEPSG(code)
    return {
        "code": code,
        "metres": crs.axis_info[0].unit_conversion_factor * (6.4e6 if crs.is_geographic else 1),
        "points": [point for point in points if all(map(math.isfinite, point))],
        "texts": {form: srs.ExportToWkt([f"FORMAT={form}"]) for form in ("WKT1", "WKT1_ESRI", "WKT2_2019")},
        "tiffs": {"code": geotiff(crs.to_wkt()), "parts": geotiff(without_codes(crs))},
    }


every = (pyproj.get_codes("EPSG", kind, allow_deprecated=True) for kind in ("GEOGRAPHIC_2D_CRS", "PROJECTED_CRS"))
for code in sorted(map(int, sys.argv[1:] or [code for codes in every for code in codes])):
    try:
        print(json.dumps(describe(code)))
    except pyproj.exceptions.ProjError:
        print(f"PROJ cannot compute EPSG:{code}", file=sys.stderr)
