"""The list of a release's downloads, inside index.html. web/player/manifest.d.ts explains each
field, and a test holds the two together."""

from typing import NotRequired, TypedDict


class Part(TypedDict):
    url: str
    packed: int
    size: int


class LateListing(TypedDict):
    files: list[tuple[str, int]]
    pieces: list[Part]


class PackTiming(TypedDict):
    atStart: bool
    needsDeferred: bool


class ProjectInfo(TypedDict):
    title: str
    url: str
    id: str
    idSuffix: str
    pads: list[dict[str, str]]


class EntryInfo(TypedDict):
    file: str
    module: str
    workingFolder: str
    pygameZero: bool


class Manifest(TypedDict):
    first: list[str]
    scripts: dict[str, int]
    parts: dict[str, Part]
    packs: dict[str, PackTiming]
    project: ProjectInfo
    entry: NotRequired[EntryInfo]
