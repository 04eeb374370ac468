"""`make FOLDER` writes rasters in many encodings.

`read FILE...` saves what GDAL reads in each as FILE.f64 and FILE.json.
"""

from __future__ import annotations

import itertools
import json
import os
import sys

import numpy as np
from osgeo import gdal, osr

gdal.UseExceptions()
gdal.PushErrorHandler("CPLQuietErrorHandler")
np.seterr(invalid="ignore")
rng = np.random.default_rng(1)
TYPES = ["Byte", "UInt16", "Int16", "UInt32", "Int32", "UInt64", "Int64", "Float32", "Float64"]


def source(
    kind: str = "Float32",
    bands: int = 1,
    nodata: float | None = None,
    top: float | None = None,
    shape: tuple[int, int] = (37, 53),
) -> gdal.Dataset:
    dataset = gdal.GetDriverByName("MEM").Create("", shape[1], shape[0], bands, gdal.GetDataTypeByName(kind))
    dataset.SetGeoTransform((440720, 60, 0, 3751320, 0, -30))
    dataset.SetProjection(osr.GetUserInputAsWKT("EPSG:32611"))
    top = top or {"Byte": 256, "UInt16": 65536, "Int16": 32768}.get(kind, 2**31)
    for band in map(dataset.GetRasterBand, range(1, bands + 1)):
        values = rng.uniform(-top if kind[0] in "IF" else 0, top, shape)
        values = values if kind[0] == "F" else np.floor(values)
        values[3:9] = values[3, 0]
        if nodata is not None:
            values[16:32, :32] = nodata
            band.SetNoDataValue(nodata)
        band.WriteArray(values)
    return dataset


def save(name: str, dataset: gdal.Dataset, options: str = "", flags: str = "") -> None:
    words = [word for option in options.split() for word in ("-co", option)]
    gdal.Translate(name, dataset, options=words + flags.split())


def make() -> None:
    layouts = {"strips": "BLOCKYSIZE=5", "big_endian_tiles": "TILED=YES BLOCKXSIZE=16 BLOCKYSIZE=32 ENDIANNESS=BIG"}
    for kind, compression, layout, predictor in itertools.product(
        TYPES, ["NONE", "LZW", "DEFLATE", "PACKBITS", "ZSTD", "LERC", "LERC_DEFLATE", "LERC_ZSTD"], layouts, (1, 2, 3)
    ):
        if (predictor > 1 and compression not in ("LZW", "DEFLATE", "ZSTD")) or (predictor == 3 and kind[0] != "F"):
            continue
        # GDAL's LERC has no 64-bit integers.
        if "LERC" in compression and "Int64" in kind:
            continue
        save(
            f"{kind}-{compression}-{layout}-{predictor}.tif",
            source(kind, nodata=7),
            f"COMPRESS={compression} PREDICTOR={predictor} {layouts[layout]}",
        )
    for interleave, kind, options in itertools.product(
        ("PIXEL", "BAND"),
        ("Byte", "Int16", "Float32"),
        ("NONE", "LZW PREDICTOR=2", "DEFLATE PREDICTOR=3 TILED=YES", "LERC"),
    ):
        if "=3" not in options or kind == "Float32":
            save(
                f"bands-{interleave}-{kind}-{options[:4].strip()}.tif",
                source(kind, 3),
                f"INTERLEAVE={interleave} COMPRESS={options}",
            )
    for (kind, bits), order in itertools.product(
        [("Byte", 1), ("Byte", 3), ("UInt16", 12), ("UInt32", 24), ("UInt32", 29), ("Float32", 16)], ("LITTLE", "BIG")
    ):
        if (bits, order) != (24, "BIG"):
            save(
                f"bits-{bits}-{order}.tif",
                source(kind, 2, top=60000 if kind[0] == "F" else 2**bits),
                f"NBITS={bits} ENDIANNESS={order} COMPRESS=LZW",
            )
    for name, nodata in {
        "nan": np.nan,
        "low": -9999,
        "infinite": -np.inf,
        "least": -3.4028234663852886e38,
        "inexact": -99.99,
    }.items():
        save(f"sparse-{name}.tif", source(nodata=nodata), "SPARSE_OK=YES TILED=YES BLOCKXSIZE=16 BLOCKYSIZE=16")
        save(f"lerc-{name}.tif", source(nodata=nodata), "COMPRESS=LERC")
    large = source("Int16", nodata=-1, top=40, shape=(700, 900))
    for compression in ["NONE", "LZW", "DEFLATE", "ZSTD", "PACKBITS"]:
        save(f"one-strip-{compression}.tif", large, f"COMPRESS={compression} BLOCKYSIZE=700")
        save(
            f"cog-{compression}.tif",
            large,
            f"COMPRESS={compression.replace('PACKBITS', 'LERC')} BLOCKSIZE=128",
            "-of COG",
        )
    save("lossy-lerc.tif", source(top=100), "COMPRESS=LERC MAX_Z_ERROR=0.1")
    save("bigtiff.tif", source(), "BIGTIFF=YES ENDIANNESS=BIG BLOCKYSIZE=1")
    save("scaled.tif", source("Int16", 2, nodata=7), flags="-a_scale 0.1 -a_offset -20")
    save("point.tif", source(), flags="-mo AREA_OR_POINT=Point")
    save("baseline.tif", source(nodata=-9999), "PROFILE=BASELINE", "-a_scale 2")
    save("world.tif", source(), "PROFILE=BASELINE TFW=YES")
    os.remove("world.tif.aux.xml")
    for name, transform in {"rotated": (100, 17, 5, 200, 10, -8), "south_up": (100, 2, 0, 200, 0, 3)}.items():
        turned = source()
        turned.SetGeoTransform(transform)
        save(f"{name}.tif", turned)
        save(f"{name}-point.tif", turned, flags="-mo AREA_OR_POINT=Point")

    with_alpha = source("Byte", 2)
    with_alpha.GetRasterBand(2).WriteArray(255 * rng.integers(0, 2, (37, 53)))
    for place in ("YES", "NO"):
        gdal.SetConfigOption("GDAL_TIFF_INTERNAL_MASK", place)
        save(f"mask-inside-{place}.tif", with_alpha, "COMPRESS=DEFLATE", "-b 1 -mask 2")
    save("mask-cog.tif", with_alpha, flags="-b 1 -mask 2 -of COG")
    for compression in ("LZW", "LERC"):
        save(f"alpha-{compression}.tif", with_alpha, f"ALPHA=YES COMPRESS={compression}")

    save("alpha.png", with_alpha)
    save("colour.png", source("Byte", 3), "WORLDFILE=YES")
    save("deep.png", source("UInt16", nodata=7))
    for bits in (1, 2, 4):
        save(f"bits-{bits}.png", source("Byte", top=2**bits), f"NBITS={bits}")
    for kind in ("Int32", "Float32"):
        save(f"{kind}.asc", source(kind, nodata=-9999))
    tile = source("Int16", nodata=-32768, shape=(1201, 1201))
    save(
        "S09W071.hgt",
        tile,
        flags=f"-a_srs EPSG:4326 -a_ullr {-71 - 1 / 2400} {-8 + 1 / 2400} {-70 + 1 / 2400} {-9 - 1 / 2400}",
    )

    os.mkdir("refused")
    save("refused/JPEG.tif", source("Byte"), "COMPRESS=JPEG")
    save("refused/LZMA.tif", source("Byte"), "COMPRESS=LZMA")
    save("refused/24 bits.tif", source("UInt32", top=99), "NBITS=24 ENDIANNESS=BIG")
    save("refused/Complex.tif", source(), flags="-ot CFloat32")
    save("refused/control points.tif", source(), flags="-gcp 0 0 1 1 -gcp 9 0 5 1 -gcp 0 9 1 7")


def read(path: str) -> None:
    dataset = gdal.Open(path)
    with open(path + ".f64", "wb") as file:
        for band in map(dataset.GetRasterBand, range(1, dataset.RasterCount + 1)):
            values = band.ReadAsArray().astype(float) * (band.GetScale() or 1) + (band.GetOffset() or 0)
            values[band.GetMaskBand().ReadAsArray() == 0] = np.nan
            values.tofile(file)
    crs = dataset.GetSpatialRef()
    with open(path + ".json", "w") as file:
        json.dump(
            {"bands": dataset.RasterCount, "transform": dataset.GetGeoTransform(), "crs": crs and crs.ExportToProj4()},
            file,
        )


if sys.argv[1] == "make":
    os.chdir(sys.argv[2])
    make()
else:
    for path in sys.argv[2:]:
        read(path)
