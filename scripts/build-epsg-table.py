#!/usr/bin/python3
"""Writes src/generated/epsg-table.ts from PROJ's database. It needs pyproj and NumPy, and runs from the root."""

from __future__ import annotations

import functools
import itertools
import math
import os
import re
import shutil
import sqlite3
import tempfile
import unicodedata
import warnings
from typing import Any, Union

import numpy
import pyproj
from pyproj.transformer import TransformerGroup

warnings.simplefilter("ignore")
# PROJ is shown a folder with its database alone, so that it offers no shift that needs a grid file.
folder = tempfile.TemporaryDirectory()
database = sqlite3.connect(shutil.copy(os.path.join(pyproj.datadir.get_data_dir(), "proj.db"), folder.name))
pyproj.datadir.set_data_dir(folder.name)
records = {}
# EPSG's own figure for it, in metres.
UNKNOWN_ACCURACY = 999

Code = Union[int, str]
# West, south, east, north, accuracy, and then the parameters.
Shift = tuple[float, ...]


def rows(query: str, *values: Code) -> list[tuple]:
    return database.execute(query, values).fetchall()


def spell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return re.sub(r"[`|\\$]", "", unicodedata.normalize("NFKD", str(value)).encode("ascii", "ignore").decode())


def add(kind: str, code: Code, *fields: object) -> None:
    records.setdefault(f"{kind}{code}", "|".join(spell(field) for field in fields))


made_up = {}


def add_shared(kind: str, *fields: object) -> int:
    """A record that has no EPSG code gets a negative number."""
    numbers = made_up.setdefault(kind, {})
    code = numbers.setdefault(fields, -1 - len(numbers))
    add(kind, code, *fields)
    return code


def degrees(value: float, radians_per_unit: float) -> float:
    is_degree = abs(radians_per_unit / math.radians(1) - 1) < 1e-12
    return float(value) if is_degree else round(math.degrees(value * radians_per_unit), 13)


def helmert(pipeline: str) -> list[float] | None:
    """A pipeline's shifts as one, in the position vector convention, or None if it does anything else."""
    total = [0.0] * 7
    for step in pipeline.split(" step "):
        given = dict([*word.split("="), ""][:2] for word in step.split())
        if given["proj"] in ("pipeline", "axisswap", "unitconvert", "push", "pop", "cart", "noop", "longlat"):
            continue
        if given["proj"] not in ("helmert", "molobadekas") or "t_epoch" in given:
            return None
        keys = "x", "y", "z", "rx", "ry", "rz", "s", "px", "py", "pz"
        x, y, z, rx, ry, rz, s, px, py, pz = (float(given.get(key, 0)) for key in keys)
        if given.get("convention") == "coordinate_frame":
            rx, ry, rz = -rx, -ry, -rz
        # A rotation about a point is the same rotation about the centre, and another translation.
        ax, ay, az = (math.radians(seconds / 3600) for seconds in (rx, ry, rz))
        x -= s * 1e-6 * px - az * py + ay * pz
        y -= az * px + s * 1e-6 * py - ax * pz
        z -= -ay * px + ax * py + s * 1e-6 * pz
        sign = -1 if "inv" in given else 1
        total = [before + sign * value for before, value in zip(total, (x, y, z, rx, ry, rz, s))]
    return [round(value, 4) + 0.0 for value in (total if any(total[3:]) else total[:3])]


def fitted(way: pyproj.Transformer, crs: pyproj.CRS) -> tuple[list[float] | None, float]:
    """The 7 parameters that come nearest to a way across its area, and the metres by which they miss it."""

    def centred(ellipsoid: pyproj.crs.Ellipsoid, lon: float, lat: float) -> numpy.ndarray:
        shape = f"+a={ellipsoid.semi_major_metre} +b={ellipsoid.semi_minor_metre}"
        return numpy.array(pyproj.Transformer.from_pipeline(f"+proj=cart {shape}").transform(lon, lat, 0))

    west, south, east, north = way.area_of_use.bounds
    unit = degrees(1, crs.axis_info[0].unit_conversion_factor)
    terms, gaps = [], []
    for lon, lat in itertools.product(numpy.linspace(west, east, 4), numpy.linspace(south, north, 4)):
        start = centred(crs.ellipsoid, lon, lat)
        moved = way.transform(lat / unit, (lon - meridian_of(crs)) / unit)
        turns = [numpy.cross(axis, start) * math.radians(1 / 3600) for axis in numpy.eye(3)]
        terms.append(numpy.column_stack([numpy.eye(3), *turns, start * 1e-6]))
        gaps.append(centred(pyproj.CRS(4326).ellipsoid, moved[1], moved[0]) - start)
    terms, gaps = numpy.concatenate(terms), numpy.concatenate(gaps)
    if not numpy.isfinite(gaps).all():
        return None, 0
    shift = numpy.linalg.lstsq(terms, gaps, rcond=None)[0].round(4)
    return list(shift), round(abs(terms @ shift - gaps).max(), 1)


def meridian_of(crs: pyproj.CRS) -> float:
    return degrees(crs.prime_meridian.longitude, crs.prime_meridian.unit_conversion_factor)


def has_offset(way: pyproj.Transformer, crs: pyproj.CRS) -> bool:
    """Whether it adds to latitudes or longitudes, which PROJ may word as another prime meridian."""
    meridians = re.findall(r"pm=(-?[\d.]+)", way.definition)
    return "geogoffset" in way.definition or any(abs(float(east) - meridian_of(crs)) > 1e-6 for east in meridians)


def is_geocentric(crs: pyproj.CRS) -> bool:
    return abs(crs.ellipsoid.semi_major_metre - 6378137) < 1.1 and crs.ellipsoid.inverse_flattening > 0


def direct_ways(code: Code) -> list[tuple[pyproj.Transformer, Code]]:
    """EPSG's shifts from a CRS, each with the CRS that it leads to."""
    found = rows(
        """select code, target_crs_code from helmert_transformation
        where auth_name = 'EPSG' and source_crs_code = ? and not deprecated""",
        code,
    )
    return [
        (pyproj.Transformer.from_pipeline(f"urn:ogc:def:coordinateOperation:EPSG::{way}"), target)
        for way, target in found
    ]


def ranked(ways: list[pyproj.Transformer], crs: pyproj.CRS) -> list[Shift]:
    """Area, accuracy and parameters of each way that needs no grid file: those for land first, then by accuracy."""
    found = []
    for way in ways:
        if way.area_of_use and "allpark" not in way.description and "grid" not in way.definition:
            shift, miss = fitted(way, crs) if has_offset(way, crs) else (helmert(way.definition), 0)
            accuracy = way.accuracy + miss if way.accuracy >= 0 else UNKNOWN_ACCURACY
            if shift:
                found.append(
                    ("- offshore" in way.area_of_use.name, accuracy, (*way.area_of_use.bounds, accuracy, *shift))
                )
    return [entry for *_, entry in sorted(found, key=lambda each: each[:2])]


def moves(found: list[Shift]) -> bool:
    return any(any(entry[5:]) for entry in found)


@functools.cache
def shifts_to_wgs84(code: Code) -> list[Shift]:
    crs = pyproj.CRS.from_epsg(code)
    try:
        return ranked(TransformerGroup(crs, 4326).transformers, crs)
    except pyproj.exceptions.ProjError:  # One way that PROJ cannot run spoils the whole group.
        return ranked([way for way, target in direct_ways(code) if str(target) == "4326"], crs)


def shifts(code: Code) -> list[Shift]:
    crs = pyproj.CRS.from_epsg(code)
    # Where a grid file leads to WGS 84, PROJ looks no further. A shift to ETRS89 or its like does as well.
    alike = [
        way
        for way, target in direct_ways(code)
        if str(target) != "4326" and is_geocentric(pyproj.CRS.from_epsg(target)) and not moves(shifts_to_wgs84(target))
    ]
    found = shifts_to_wgs84(code) + ranked(alike, crs)
    for (successor,) in rows(
        "select replacement_code from deprecation where table_name = 'geodetic_crs' and deprecated_code = ?", code
    ):
        if not found and pyproj.CRS.from_epsg(successor).datum.name == crs.datum.name:
            found = shifts(successor)
    return list(dict.fromkeys(found)) if moves(found) or not is_geocentric(crs) else []


def add_geographic(authority: str, code: Code, datum_authority: str, datum_code: Code) -> None:
    crs = pyproj.CRS.from_authority(authority, code)
    shape = crs.ellipsoid.semi_major_metre, crs.ellipsoid.inverse_flattening
    meridian = meridian_of(crs)
    aliases = rows(
        "select alt_name from alias_name where table_name = 'geodetic_datum' and source = 'ESRI' and code = ?",
        datum_code,
    )
    name = rows("select name from geodetic_datum where auth_name = ? and code = ?", datum_authority, datum_code)[0][0]
    names = ";".join([name.replace(" ensemble", ""), *(alias for (alias,) in aliases)])
    if datum_authority != "EPSG":
        datum_code = add_shared("D", names, *shape, meridian, "")
    elif f"D{datum_code}" not in records:
        add("D", datum_code, names, *shape, meridian, code if authority == "EPSG" else "")
        if authority == "EPSG" and (found := shifts(code)):
            add("S", datum_code, *(",".join(spell(float(value)) for value in entry) for entry in found))
    add("G", code, crs.name, datum_code, degrees(1, crs.axis_info[0].unit_conversion_factor))


def add_conversion(conversion: pyproj.crs.CoordinateOperation, code: Code | None = None) -> Code:
    def value(parameter: Any) -> float:
        factor = parameter.unit_conversion_factor
        return (
            degrees(parameter.value, factor)
            if parameter.unit_category == "angular"
            else float(parameter.value * factor)
        )

    method = add_shared("N", conversion.method_name, *(parameter.name for parameter in conversion.params))
    fields = method, *map(value, conversion.params)
    if code is None:
        return add_shared("P", *fields)
    add("P", code, *fields)
    return code


def add_projected(
    authority: str, code: Code, conversion_authority: str, conversion_code: Code, base_code: Code | None
) -> None:
    crs = pyproj.CRS.from_authority(authority, code)
    base = crs.geodetic_crs
    base_code = base_code or base.to_epsg(70) or (base.to_authority("ESRI", 70) or [None, None])[1]
    if f"G{base_code}" not in records:
        return
    conversion = add_conversion(crs.coordinate_operation, conversion_code if conversion_authority == "EPSG" else None)
    metres = crs.axis_info[0].unit_conversion_factor
    name = crs.name.removeprefix(records[f"G{base_code}"].split("|")[0] + " ") if " / " in crs.name else crs.name
    is_south_up = [axis.direction for axis in crs.axis_info] == ["south", "west"]
    add(
        "C", code, name, base_code, conversion, *([metres, "south"] if is_south_up else [] if metres == 1 else [metres])
    )


CHOSEN = "where auth_name in ('EPSG', 'ESRI')"
# A datum is first met with the CRS that best stands for it.
for row in rows(f"""select auth_name, code, datum_auth_name, datum_code from geodetic_crs {CHOSEN}
        and type like 'geographic%' and (auth_name = 'EPSG' or code + 0 < 100000)
        order by auth_name, deprecated, type, code + 2000 != datum_code + 0, code"""):
    add_geographic(*row)
# Of Esri's projections, those of the world and its continents are the ones that go by their codes.
for row in rows(f"""select auth_name, code, conversion_auth_name, conversion_code, geodetic_crs_code
        from projected_crs {CHOSEN} and code + 0 < 102040 order by auth_name, code"""):
    add_projected(*row)
for (code,) in rows("select code from conversion where auth_name = 'EPSG' and code between 16001 and 16160"):
    add_conversion(pyproj.crs.CoordinateOperation.from_epsg(code), code)
for (code,) in rows("select code from ellipsoid where auth_name = 'EPSG'"):
    ellipsoid = pyproj.crs.Ellipsoid.from_epsg(code)
    add("E", code, ellipsoid.semi_major_metre, ellipsoid.inverse_flattening)
for (code,) in rows("select code from prime_meridian where auth_name = 'EPSG'"):
    meridian = pyproj.crs.PrimeMeridian.from_epsg(code)
    add("M", code, degrees(meridian.longitude, meridian.unit_conversion_factor), meridian.name)
for code, kind, factor in rows(
    "select code, type, conv_factor from unit_of_measure where auth_name = 'EPSG' and conv_factor"
):
    if kind in ("length", "angle"):
        add("U", code, factor if kind == "length" else degrees(1, factor))
for (code,) in rows("select code from vertical_crs where auth_name = 'EPSG'"):
    add("V", code, pyproj.CRS.from_epsg(code).axis_info[0].unit_conversion_factor)
for code, horizontal, vertical in rows(
    "select code, horiz_crs_code, vertical_crs_code from compound_crs where auth_name = 'EPSG'"
):
    add("K", code, horizontal, vertical)

version = dict(rows("select key, value from metadata"))
table = "\n".join(f"{key}|{records[key]}" for key in sorted(records, key=lambda key: (key[0], int(key[1:]))))
with open("src/generated/epsg-table.ts", "w") as file:
    file.write(f"""/*!
 * Made by scripts/build-epsg-table.py from the database of PROJ {version["PROJ.VERSION"]} (MIT licence); crs/epsg.ts reads it.
 * It is derived from the EPSG Geodetic Parameter Dataset {version["EPSG.VERSION"]}, which IOGP owns and provides as is, under the terms
 * at https://epsg.org/terms-of-use.html, and from Esri's definitions ({version["ESRI.VERSION"]}, Apache License 2.0).
 * Units are converted and datum shifts are merged, so this is not the EPSG Dataset itself.
 */
export const TABLE: string = `
{table}
`;
""")  # noqa: E501
