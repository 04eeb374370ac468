"""Writes cells raw, as an uncompressed BigTIFF, with GDAL's `.aux.xml` beside it for all else."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from typing import Any, Callable
from xml.etree import ElementTree

import numpy as np
from numpy.typing import DTypeLike

STRIP_ROWS = 64
HEADER_BYTES = 16
UINT64 = 16


def write_cells(path: str, shape: Sequence[int], dtype: DTypeLike, read: Callable[[int, int, int], Any]) -> None:
    """`shape` is bands, rows and columns, and `read(band, top, bottom)` gives some rows, masked or not."""
    bands, height, width = shape
    # The narrowest floats that hold every value, and NaN for the masked ones.
    stored = np.dtype("<f4" if np.can_cast(dtype, np.float32) else "<f8")
    offsets, sizes = [], []
    with open(path, "wb") as file:
        file.seek(HEADER_BYTES)
        for band in range(bands):
            for top in range(0, height, STRIP_ROWS):
                strip = read(band, top, min(top + STRIP_ROWS, height)).astype(stored, copy=False)
                cells = strip.filled(np.nan) if hasattr(strip, "mask") else strip
                offsets.append(file.tell())
                sizes.append(file.write(np.ascontiguousarray(cells).data))
        tags = {
            256: [width],
            257: [height],
            258: [8 * stored.itemsize] * bands,
            273: offsets,
            277: [bands],
            278: [STRIP_ROWS],
            279: sizes,
            284: [2],  # One band after another.
            339: [3] * bands,  # Floats.
        }
        directory = struct.pack("<Q", len(tags))
        for tag, values in tags.items():
            directory += struct.pack("<HHQQ", tag, UINT64, len(values), file.tell() if values[1:] else values[0])
            file.write(struct.pack(f"<{len(values)}Q", *values))
        start = file.tell()
        file.write(directory + bytes(8))
        file.seek(0)
        file.write(struct.pack("<2sHHHQ", b"II", 43, 8, 0, start))


def describe(
    path: str, transform: Sequence[float] | None, crs: str | None, bands: Sequence[Mapping[str, object]] = ()
) -> None:
    """`bands` holds each one's elements, by GDAL's names."""
    root = ElementTree.Element("PAMDataset")
    _fill(root, {"SRS": crs, "GeoTransform": transform and ",".join(repr(float(each)) for each in transform)})
    for number, said in enumerate(bands, 1):
        _fill(ElementTree.SubElement(root, "PAMRasterBand", band=str(number)), said)
    ElementTree.ElementTree(root).write(f"{path}.aux.xml")


def _fill(parent: ElementTree.Element, said: Mapping[str, object]) -> None:
    for name, value in said.items():
        if value is not None:
            ElementTree.SubElement(parent, name).text = str(value)
