"""Writes leastcost/commands.py from the schema: a typed and documented function for each command."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import NamedTuple

from runner.schema import Command, Option, commands, opening, python_name, reword

HEAD = '''"""A function for each command. The build writes this file from `leastcost schema`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from .call import call
from .inputs import CellSize, Crs, File, Place, Progress, Raster, Source, Table, Transform, Valued
from .results import Result, Surface
from .study import OpenStudy
'''

TYPES_BY_KIND = {
    "place": "Place",
    "line": "Place",
    "crs": "Crs",
    "count": "int",
    "json": "str | Mapping[str, Mapping[str, Any]]",
}
JSON_TYPES = {"string": "str", "number": "float", "boolean": "bool"}


class Argument(NamedTuple):
    name: str
    type: str
    #: As source. A required argument has none.
    default: str | None
    help: str


COMMON = [
    Argument("cell_size", "CellSize | None", "None", "of the arrays given, in metres: one number, or width and height"),
    Argument(
        "transform", "Transform | None", "None", "where the arrays lie in `crs`: an Affine, or GDAL's six numbers"
    ),
    Argument("progress", "Progress | None", "None", "is called with a fraction from 0 to 1, and the name of the stage"),
]


def type_of(option: Option) -> str:
    if option.kind in TYPES_BY_KIND:
        return TYPES_BY_KIND[option.kind]
    if option.takes_pairs:
        return "str | Mapping[str, Any]"
    if option.output:
        return "bool | File" if option.output == "raster" else "File"
    if option.value:
        return "Valued"
    if option.reads:
        source = "Source" if "features" in option.reads else "Raster" if "raster" in option.reads else "Table"
        return f"{source} | float" if "number" in option.types else source
    if not option.is_open:
        return f"Literal{list(option.choices)}"
    more = ["timedelta"] * (option.unit == "cost") + ["bool"] * bool(option.bare)
    return " | ".join([JSON_TYPES[each] for each in option.types] + more)


def argument_of(option: Option) -> Argument:
    one = type_of(option)
    kinds = f"{one} | Sequence[{one}]" if option.takes_list else one
    notes = [
        f"Default: {option.default}." if option.default else "",
        f"Unit of a number: {option.unit}." if option.unit and "number" in option.types else "",
        f"True stands for {option.bare}." if option.bare else "",
        "Give a pair (source, value), or the flag's text." if option.value else "",
        "Give the flag's text, or a dict." if option.takes_pairs else "",
        "Give a path, or True for an array in the result." if option.output == "raster" else "",
    ]
    text = " ".join([reword(option.help, lambda key: f"`{python_name(key)}`") + "." * any(notes), *filter(None, notes)])
    if option.is_required:
        return Argument(python_name(option.key), kinds, None, text)
    return Argument(python_name(option.key), f"{kinds} | None", "None", text)


def arguments_of(command: Command) -> list[Argument]:
    options = sorted(command.options.values(), key=lambda option: (not option.is_required, not option.is_basic))
    arguments = [argument_of(option) for option in options]
    if raster := command.writes.get("raster"):
        arguments.append(Argument(raster.name, "bool", str(not raster.is_extra), "whether the result has this array"))
    if shapes := command.writes.get("shapes"):
        arguments.append(Argument("features", "bool", "False", f"whether the result has the {shapes.name} as GeoJSON"))
    return arguments + COMMON


def result_name(command: Command) -> str:
    return f"{command.name.title()}Result"


def function_of(name: str, arguments: list[Argument], gives: str, doc: str, body: str, first: str = "") -> str:
    return "\n".join(
        [
            f"def {name}(\n    {first}*,",
            *(f"    {each.name}: {each.type}{f' = {each.default}' if each.default else ''}," for each in arguments),
            f") -> {gives}:",
            f'    r"""{doc}.\n\n    Args:',
            *(
                textwrap.fill(f"{each.name}: {each.help}", 88, initial_indent=" " * 8, subsequent_indent=" " * 12)
                for each in arguments
            ),
            '    """',
            f"    return {body}\n",
        ]
    )


def source_of(command: Command) -> str:
    raster = command.writes.get("raster")
    arrays = [raster.name, *raster.instead.values()] if raster else []
    arrays += [python_name(key) for key, option in command.options.items() if option.output == "raster"]
    name, result = command.name, result_name(command)
    return "\n".join(
        [
            f"class {result}({'Surface' if name == 'surface' else 'Result'}):",
            f'    """What `{name}` gives."""',
            *(f"    {array}: NDArray[np.float64]" for array in arrays),
            "\n",
            function_of(
                name, arguments_of(command), result, f"Finds {command.summary}", f'call("{name}", {result}, locals())'
            ),
        ]
    )


def source_of_study() -> str:
    """Its methods take what `open` does not."""
    opened = [each for each in arguments_of(opening()) if each.name != "progress"]
    settled = {each.name for each in opened}
    methods = [
        function_of(
            name,
            [each for each in arguments_of(command) if each.name not in settled],
            result_name(command),
            f"Finds {command.summary}",
            f'self._call("{name}", {result_name(command)}, locals())',
            "self, ",
        )
        for name, command in commands().items()
    ]
    head = 'class Study(OpenStudy):\n    """What `open` gives. Use it in a `with` block, or close it."""\n\n'
    opener = function_of("open", opened, "Study", f"Opens {opening().summary}", "Study(locals())")
    return "\n\n".join([head + textwrap.indent("\n".join(methods), "    "), opener])


def write(path: Path) -> None:
    every = commands().values()
    names = ["Study", *(name for command in every for name in (command.name, result_name(command)))]
    source = "\n\n".join([f"{HEAD}\n__all__ = {names}\n", *map(source_of, every), source_of_study()])
    # An option that is named like another argument stops the build, and not a user.
    compile(source, path, "exec")
    path.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    write(Path(__file__).parent / "leastcost" / "commands.py")
