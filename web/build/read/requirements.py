"""The packages that a project names: in a script block, requirements.txt or pyproject.toml."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement

from ...runtime import BuildError

BLOCK = re.compile(r"^# /// (?:script|pyproject)[ \t]*\n((?:#.*\n)*?)# ///[ \t]*$", re.MULTILINE)
INCLUDE = re.compile(r"(?:-r|--requirement)[ =]*(.+)")
INDEX_OPTION = re.compile(r"(-i|-f|--(?:extra-)?index-url|--find-links)[ =]*(\S+)|--no-index")
LONG_OPTIONS = {"-i": "--index-url", "-f": "--find-links"}
EGG = re.compile(r"(?:(?:-e|--editable)[ =]*)?(\S+)#egg=([\w.-]+)\S*")


@dataclass(frozen=True)
class Declared:
    requirement: Requirement
    file: str
    line: int

    @property
    def where(self) -> str:
        return f"{self.file}, line {self.line}"


@dataclass
class Requirements:
    """Such files also list tools and whatever else was installed, so these are only on offer."""

    declared: list[Declared] = field(default_factory=list)
    index_options: list[tuple[str, str]] = field(default_factory=list)  # pip's, with their values.
    unread: list[str] = field(default_factory=list)  # To say, if a package is then missing.


def script_block(name: str, source: bytes) -> list[Declared]:
    """As in PEP 723."""
    text = "\n".join(source.decode("utf-8-sig", "replace").splitlines())
    if not (block := BLOCK.search(text)):
        return []
    top = text.count("\n", 0, block.start())
    try:
        table = tomllib.loads(re.sub("(?m)^#", "", block[1]))
        names = table.get("project", table).get("dependencies", [])  # pygbag takes either.
        if not isinstance(names, list):
            raise ValueError("`dependencies` must be a list")
        return [Declared(Requirement(each), name, top + _line_of(each, block[0])) for each in names]
    except (ValueError, TypeError, AttributeError) as error:
        raise BuildError(
            f"{name}, line {top + 1}: the script block cannot be read: {error}"
        ) from error


def requirements_of(project: Path, entry: str) -> Requirements:
    """From the entry file's folder, and those around it in the project."""
    found = Requirements()
    for folder in PurePosixPath(entry).parents:
        files = {file.name.lower(): file for file in sorted((project / folder).iterdir())}
        if file := files.get("requirements.txt"):
            _read_requirements(file, project, found, set())
        if file := files.get("pyproject.toml"):
            _read_pyproject(file, str(folder / file.name), found)
    return found


def _read_requirements(file: Path, project: Path, to: Requirements, seen: set[Path]) -> None:
    file = file.resolve()
    if file in seen or not (file.is_file() and file.is_relative_to(project)):
        return
    seen.add(file)
    name = file.relative_to(project).as_posix()
    for number, line in _lines(_text_of(file)):
        if included := INCLUDE.fullmatch(line):
            _read_requirements(file.parent / included[1].replace("\\", "/"), project, to, seen)
        elif option := INDEX_OPTION.fullmatch(line):
            flag, value = LONG_OPTIONS.get(option[1], option[1] or line), option[2] or ""
            is_folder = value and (file.parent / value).is_dir()
            to.index_options.append((flag, str(file.parent / value) if is_folder else value))
        elif egg := EGG.fullmatch(line):
            _declare(f"{egg[2]} @ {egg[1]}", name, number, to)
        elif line and not line.startswith("-"):
            _declare(re.sub(r"\s--.*", "", line), name, number, to)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Without comments. A backslash continues a line."""
    first, start = 1, ""
    for number, line in enumerate([*text.splitlines(), ""], 1):
        whole = start + re.sub(r"(^|\s)#.*", "", line).rstrip()
        if whole.endswith("\\"):
            start = whole[:-1]
        else:
            yield first, whole.strip()
            first, start = number + 1, ""


def _read_pyproject(file: Path, name: str, to: Requirements) -> None:
    text = _text_of(file)
    try:
        for written, requirement in _dependencies(tomllib.loads(text)):
            _declare(requirement, name, _line_of(written, text), to)
    except (ValueError, TypeError, AttributeError) as error:
        to.unread.append(f"{name} cannot be read: {error}")


def _dependencies(table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each as the file has it, and as pip would take it."""
    project, tools = table.get("project", {}), table.get("tool", {})
    elsewhere = {name.lower() for name in tools.get("uv", {}).get("sources", {})}
    for names in (
        project.get("dependencies", []),
        *project.get("optional-dependencies", {}).values(),
    ):
        if not isinstance(names, list):
            raise ValueError("`dependencies` must be a list")
        for written in names:
            name = re.split(r"[^\w.-]", written)[0]
            # The package of that name in the index may be a stranger's.
            yield written, f"{name} @ uv:{name}" if name.lower() in elsewhere else written
    for name, given in tools.get("poetry", {}).get("dependencies", {}).items():
        if name != "python":
            yield f"{name} ", name + _from_poetry(given[-1] if isinstance(given, list) else given)


def _from_poetry(given: str | dict[str, Any]) -> str:
    table = given if isinstance(given, dict) else {"version": given}
    for key in table.keys() & {"git", "path", "url", "source"}:
        return f" @ {table[key] if key == 'url' else f'{key}:{table[key]}'}"
    version = table.get("version", "*").strip()
    if found := re.fullmatch(r"([~^]) *(\d[\d.]*)", version):
        parts = found[2].split(".")
        zeros = next((n for n, part in enumerate(parts) if part != "0"), len(parts))
        fixed = parts[: 2 if found[1] == "~" else zeros + 1]
        return f">={found[2]},=={'.'.join(fixed)}.*"
    return "" if version == "*" else "==" * version[:1].isdigit() + str(version)


def _declare(text: str, file: str, line: int, to: Requirements) -> None:
    try:
        to.declared.append(Declared(Requirement(text), file, line))
    except InvalidRequirement:
        to.unread.append(f"{file}, line {line}, is not a requirement such as pytmx==3.32")


def _text_of(file: Path) -> str:
    data = file.read_bytes()  # In PowerShell, `pip freeze >` writes UTF-16, and pip reads that.
    return data.decode(json.detect_encoding(data), "replace")


def _line_of(part: str, text: str) -> int:
    return text.count("\n", 0, max(text.find(part), 0)) + 1
