"""A cost surface by scikit-image, file to file. Usage: mcp.py IN.tif ROW COL OUT.tif"""

import sys

import numpy as np
from osgeo import gdal
from skimage.graph import MCP_Geometric

gdal.UseExceptions()
source = gdal.Open(sys.argv[1])
band = source.GetRasterBand(1)
costs = band.ReadAsArray().astype(float)
costs[np.isnan(costs) | (costs == band.GetNoDataValue())] = np.inf
totals, _ = MCP_Geometric(costs).find_costs([(int(sys.argv[2]), int(sys.argv[3]))])

options = ["TILED=YES", "COMPRESS=DEFLATE", "PREDICTOR=3", "ZLEVEL=1", "NUM_THREADS=ALL_CPUS"]
out = gdal.GetDriverByName("GTiff").Create(
    sys.argv[4], source.RasterXSize, source.RasterYSize, 1, gdal.GDT_Float32, options
)
out.SetGeoTransform(source.GetGeoTransform())
out.SetProjection(source.GetProjection())
out.GetRasterBand(1).SetNoDataValue(np.nan)
out.GetRasterBand(1).WriteArray(np.where(np.isinf(totals), np.nan, totals))
out.FlushCache()
