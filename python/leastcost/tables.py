"""Dicts and pandas' tables, as CSV files for a job."""

from __future__ import annotations

import csv
import re
from collections.abc import Mapping
from typing import Any

from .runner.errors import InputError
from .runner.job import Job

#: By how a class's value ends: the heading of its column.
SPEEDS = {"km/h": "speed", "kmh": "speed", "mph": "speed mph", "m/s": "speed m/s"}
PRICE = re.compile("cost|resistance|friction|speed", re.IGNORECASE)


def is_table(value: Any) -> bool:
    is_pandas = hasattr(value, "reset_index") and hasattr(value, "index")
    return is_pandas or isinstance(value, Mapping)


def write_table(job: Job, name: str, table: Any) -> str:
    header, rows = _of_pandas(table, name) if hasattr(table, "index") else _of_dict(table, name)
    path = job.temporary(f"the `{name}` table", ".csv")
    with open(path, "w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([header, *(["" if _is_gap(each) else each for each in row] for row in rows)])
    return path


def _is_gap(value: Any) -> bool:
    return not isinstance(value, str) and str(value) in ("None", "nan", "<NA>")


def _of_pandas(table: Any, name: str) -> tuple[list[Any], list[Any]]:
    is_series = not hasattr(table, "columns")
    frame = table.to_frame("cost" if table.name is None else table.name) if is_series else table
    if name != "classes":
        frame = frame.reset_index() if any(frame.index.names) else frame
    elif _has_classes_in_index(frame):
        if is_series and table.name is None:
            return _of_dict(dict(table.items()), name)
        frame = frame.rename_axis("class").reset_index()
    return list(frame.columns), frame.astype(object).where(frame.notna(), None).to_numpy().tolist()


def _has_classes_in_index(frame: Any) -> bool:
    """Else they are in a column, as in a CSV file. An index may be only the rows' numbers, which no guess may take."""
    columns, index = [str(column).lower() for column in frame.columns], frame.index
    if not columns or "class" in columns or (index.name is None and not PRICE.match(columns[0])):
        return False
    has_codes = any(kind.kind in "iuf" and not PRICE.match(column) for column, kind in zip(columns, frame.dtypes))
    is_numbering = index.name is None and type(index).__name__ == "RangeIndex"
    if str(index.name).lower() != "class" and (has_codes or is_numbering or index.nlevels > 1):
        raise InputError(
            "`classes` does not say where its classes are: name that column, or the index, 'class'.", "classes"
        )
    return bool(index.nlevels == 1)


def _of_dict(table: Mapping[Any, Any], name: str) -> tuple[list[Any], list[Any]]:
    values = list(table.values())
    if values and all(hasattr(each, "__len__") and not isinstance(each, (str, Mapping)) for each in values):
        if len({len(each) for each in values}) > 1:
            raise InputError(f"The columns of `{name}` need to be equally long.", name)
        return list(table), list(zip(*values))
    if name != "classes":
        raise InputError(f"`{name}` needs a DataFrame, or a dict with a list for each column.", name)
    rows = [each if isinstance(each, Mapping) else _row_of(each) for each in values]
    columns = list(dict.fromkeys(column for row in rows for column in row)) or ["cost"]
    if sum(bool(PRICE.match(str(column))) for column in columns) > 1:
        raise InputError("`classes` mixes costs and speeds, or units of speed: give all alike, as in '4km/h'.", name)
    return ["class", *columns], [[key, *map(row.get, columns)] for key, row in zip(table, rows)]


def _row_of(value: Any) -> dict[str, Any]:
    """A cost, a speed with its unit, or nothing for a class that is blocked."""
    text = str(value).strip().lower()
    unit = next((unit for unit in SPEEDS if text.endswith(unit)), None)
    if unit:
        return {SPEEDS[unit]: text.removesuffix(unit).strip()}
    return {} if _is_gap(value) or text == "inf" else {"cost": value}
