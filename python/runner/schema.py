"""The commands and their options, as `leastcost schema` describes them."""

from __future__ import annotations

import json
import keyword
import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Callable

#: The runner sets `json`, and a saved job would name temporary files.
NOT_FOR_CLIENTS = ("json", "saveJob")


@dataclass(frozen=True)
class Option:
    key: str
    help: str
    kind: str
    #: The JSON types of one value.
    types: tuple[str, ...]
    takes_list: bool
    is_required: bool
    is_basic: bool
    is_ground: bool
    #: Whether it is settled when a study is opened.
    is_of_study: bool
    choices: tuple[str | int, ...]
    #: Whether it takes other values than its choices.
    is_open: bool
    default: str | None
    #: What True stands for, where the option is no switch.
    bare: str | None
    unit: str | None
    #: What its files may hold: raster, features or table.
    reads: tuple[str, ...]
    #: Whether `=VALUE` follows a file: required or optional.
    value: str | None
    #: What it has written: a file of the answer, or a further raster or table.
    output: str | None

    @property
    def takes_cells(self) -> bool:
        return self.kind in ("place", "line")

    @property
    def takes_pairs(self) -> bool:
        """Whether each value is a word, `=` and what goes with it."""
        return self.kind in ("key=value", "layer=amount")


@dataclass(frozen=True)
class Part:
    """Something that a command can write."""

    name: str
    #: There is none without one of these keys.
    needs: tuple[str, ...]
    is_extra: bool
    #: What it holds instead, by the key that makes it so.
    instead: dict[str, str]

    def name_with(self, keys: Container[str]) -> str:
        return next((name for key, name in self.instead.items() if key in keys), self.name)

    def is_made_with(self, keys: Container[str]) -> bool:
        return not self.needs or any(key in keys for key in self.needs)


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    #: Of the job format.
    version: int
    options: dict[str, Option]
    #: By kind: raster, shapes, routes or table.
    writes: dict[str, Part]


@cache
def commands() -> dict[str, Command]:
    schema = json.loads(Path(__file__).with_name("schema.json").read_bytes())
    return {name: _command(name, definition) for name, definition in schema["$defs"].items()}


@cache
def opening() -> Command:
    """What opens a study, as if it were a command."""
    surface = commands()["surface"]
    options = {key: option for key, option in surface.options.items() if option.is_of_study}
    return Command("open", "the ground once, for many questions", surface.version, options, {})


def snake_case(key: str) -> str:
    return re.sub("(?<=[a-z])[A-Z]", r"_\g<0>", key).lower()


@cache
def python_name(key: str) -> str:
    name = snake_case(key)
    return f"{name}_" if keyword.iskeyword(name) else name


def reword(text: str, name_of: Callable[[str], str]) -> str:
    """Puts a client's own names in place of the keys that a text quotes."""
    keys = {key for command in commands().values() for key in command.options}
    return re.sub(r'"(\w+)"', lambda match: name_of(match[1]) if match[1] in keys else match[0], text)


def _command(name: str, definition: dict[str, Any]) -> Command:
    properties = definition["properties"]
    return Command(
        name=name,
        summary=definition["description"],
        version=properties["leastcost"]["const"],
        options={
            key: _option(key, said, key in definition["required"])
            for key, said in properties.items()
            if "x-kind" in said and key not in NOT_FOR_CLIENTS
        },
        writes={
            kind: Part(said["name"], tuple(said.get("needs", ())), said.get("isExtra", False), said.get("instead", {}))
            for kind, said in definition["x-writes"].items()
        },
    )


def _option(key: str, said: dict[str, Any], is_required: bool) -> Option:
    one, many = said["anyOf"]
    return Option(
        key=key,
        help=said["description"],
        kind=said["x-kind"],
        types=tuple(one["type"]) if isinstance(one["type"], list) else (one["type"],),
        takes_list="maxItems" not in many,
        is_required=is_required,
        is_basic=is_required or said.get("x-basic", False),
        is_ground=said.get("x-ground", False),
        is_of_study=said.get("x-study", False),
        choices=tuple(one.get("enum") or said.get("examples", ())),
        is_open="enum" not in one,
        default=said.get("default"),
        bare=said.get("x-bare"),
        unit=said.get("x-unit"),
        reads=tuple(said.get("x-reads", ())),
        value=said.get("x-value"),
        output=said.get("x-output"),
    )
