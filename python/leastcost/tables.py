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


def is_table(value: Any) -> bool:
    is_pandas = hasattr(value, "reset_index") and hasattr(value, "index")
    return is_pandas or isinstance(value, Mapping)


def write_table(job: Job, name: str, table: Any) -> str:
    header, rows = _of_pandas(table, name) if hasattr(table, "index") else _of_dict(table, name)
    path = job.temporary(f"the `{name}` table", ".csv")
    with open(path, "w", encoding="utf-8-sig", newline="") as file:
        # Only NaN differs from itself.
        csv.writer(file).writerows([header, *(["" if each != each else each for each in row] for row in rows)])
    return path


def _of_pandas(table: Any, name: str) -> tuple[list[Any], list[Any]]:
    if not hasattr(table, "columns"):
        table = table.to_frame("cost" if table.name is None else table.name)
    first = str(table.columns[0]).lower() if len(table.columns) else ""
    # An index with no name holds the classes where no column can, and else is only the rows' numbers.
    holds_classes = name == "classes" and re.match("cost|resistance|friction|speed", first) and "class" not in table
    if any(table.index.names) or holds_classes:
        table = table.rename_axis(table.index.names if any(table.index.names) else "class").reset_index()
    return list(table.columns), table.astype(object).where(table.notna(), None).to_numpy().tolist()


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
    if sum(bool(re.match("cost|resistance|friction|speed", str(column))) for column in columns) > 1:
        raise InputError("`classes` mixes costs and speeds, or units of speed: give all alike, as in '4km/h'.", name)
    return ["class", *columns], [[key, *map(row.get, columns)] for key, row in zip(table, rows)]


def _row_of(value: Any) -> dict[str, Any]:
    """A cost, a speed with its unit, or nothing for a class that is blocked."""
    text = str(value).strip().lower()
    unit = next((unit for unit in SPEEDS if text.endswith(unit)), None)
    if unit:
        return {SPEEDS[unit]: text.removesuffix(unit).strip()}
    return {} if text in ("none", "nan", "inf") else {"cost": value}
