"""`make FOLDER` describes CRSs in the ways that GDAL and ArcGIS write them.

`read FOLDER` lists the CRS of each file.
"""

from __future__ import annotations

import json
import os
import shutil
import sys
import tempfile
import warnings
from pathlib import Path

import pyproj
from osgeo import gdal, osr

warnings.simplefilter("ignore")
gdal.UseExceptions()
gdal.PushErrorHandler("CPLQuietErrorHandler")
# Shifts that need a grid file are left out, as they are in the product.
data = tempfile.TemporaryDirectory()
shutil.copy(os.path.join(pyproj.datadir.get_data_dir(), "proj.db"), data.name)
pyproj.datadir.set_data_dir(data.name)

CODES = """
    4326 4269 4277 4807 3857 3395 3994 32611 32760 27700 2056 21781 28992 5186 2229 2263 26711 31467 31370 2154 27572
    3035 5070 3577 3031 3413 5041 2046 3078 3375 29873 2066 5880 27200 6933 4087 5514 2065 6244 8857 8441 6201 3460
    31281
""".split()


def describe(code: str) -> dict[str, object]:
    crs = pyproj.CRS.from_epsg(code)
    west, south, east, north = crs.area_of_use.bounds
    lon = (west + 0.43 * ((east - west) % 360 or 360) + 180) % 360 - 180
    lat = south + 0.57 * (north - south)
    srs = osr.SpatialReference()
    srs.ImportFromEPSG(int(code))
    wkts = {}
    for form in ("WKT1", "WKT1_ESRI", "WKT2_2019"):
        if text := srs.ExportToWkt([f"FORMAT={form}"]):  # The older forms cannot hold every CRS.
            wkts[form] = text
    point = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(lon, lat, errcheck=True)
    # Under another name and with no code, GDAL has to spell the CRS out in GeoKeys.
    unnamed = {**crs.to_json_dict(), "name": "Study area"}
    unnamed.pop("id")
    unnamed.get("conversion", {}).pop("id", None)
    for name, text in ((code, f"EPSG:{code}"), (f"{code}-keys", json.dumps(unnamed))):
        dataset = gdal.GetDriverByName("GTiff").Create(f"{name}.tif", 1, 1)
        dataset.SetGeoTransform((point[0], 1e-3, 0, point[1], 0, -1e-3))
        dataset.SetProjection(osr.GetUserInputAsWKT(text) if name == code else pyproj.CRS(text).to_wkt())
    proj = {form: osr.SpatialReference(text).ExportToProj4() for form, text in wkts.items()}
    metres = 1 if crs.is_geographic else crs.axis_info[0].unit_conversion_factor
    return {
        "code": int(code),
        "lonLat": [lon, lat],
        "point": point,
        "metresPerUnit": metres,
        "wkts": wkts,
        "proj": proj,
    }


os.chdir(sys.argv[2])
if sys.argv[1] == "make":
    json.dump([describe(code) for code in CODES], sys.stdout)
else:

    def proj_of(name: str) -> str | None:
        crs = osr.SpatialReference(Path(name).read_text()) if name.endswith(".prj") else gdal.Open(name).GetSpatialRef()
        return crs and crs.ExportToProj4()

    json.dump({name: proj_of(name) for name in os.listdir() if name.endswith((".tif", ".prj"))}, sys.stdout)
