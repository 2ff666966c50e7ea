"""The Lab's extras: parts that few projects need, and that only those projects download.

They have a list of their own, so index.html does not grow with them, nor change when one is added.
Some take many minutes to compile. A site has those that are compiled: see web/build/on_demand.py.
"""

import json
from collections.abc import Mapping
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement

from ..build.analyse.fonts import FAMILIES, STYLES
from ..build.analyse.identity import Identity
from ..build.analyse.media import decoders_folder, family_folder, font_files
from ..build.analyse.packages.download import downloaded
from ..build.assemble.icons import identity_files
from ..build.assemble.manifest import ProjectInfo
from ..build.assemble.page import fill_template
from ..build.assemble.scripts import bundle
from ..build.assemble.site import fixed_files, manifest_of
from ..build.on_demand import uncompiled
from ..build.options import Options
from ..build.pack.parts import compressed
from ..build.pack.smallest import decoder, smallest_parts
from ..build.prebuilt import step
from ..runtime import Download, Runtime, with_numpy
from ..runtime.numpy_runtime import has_numpy
from ..runtime.runtime import BYTECODE, NOTICES, SOURCE
from ..runtime.variants import BY_NAME, DECODERS_MODULE
from .planning.parts import DECODERS, PYGAME_ZERO, font_part

LISTING = "lab-extras.json"  # web/arcade/lab/parts.js reads it.
PYGAME_ZERO_RELEASE = "pgzero==1.2.1"
UNNAMED = Identity("My game", "A game written in Python.", "", [], None)
NO_PROJECT = ProjectInfo(title=UNNAMED.title, url="", id="", idSuffix="", pads=[])


def extras(options: Options, runtime: Runtime, site: Mapping[str, bytes]) -> dict[str, bytes]:
    """Their files, their list, and the site's licences with theirs added."""
    checkout, lacking = options.checkout, uncompiled(runtime)
    packages, notices = _packages()
    parts = packages | _to_publish(checkout, runtime, "")
    variants = [name for name in BY_NAME if name not in lacking]
    interpreters = {
        f"{part}-{name}": each
        for name in variants
        for part, each in runtime.variant_parts(name).items()
    }
    parts |= interpreters if options.is_for_development else smallest_parts(interpreters)
    if any(DECODERS_MODULE in BY_NAME[name].modules for name in variants):
        parts[DECODERS] = compressed({NOTICES: (decoders_folder() / NOTICES).read_bytes()})
        notices += (decoders_folder() / NOTICES).read_text("utf-8")
    files: dict[str, bytes] = {}
    if has_numpy(runtime):
        whole = with_numpy(runtime)
        parts |= _to_publish(checkout, whole, "-numpy")
        notices += whole.notices.removeprefix(runtime.notices)
        files |= whole.published

    listed = manifest_of(bundle(Options(checkout)), parts, {}, NO_PROJECT)["parts"]
    files |= {part["url"]: parts[name].packed for name, part in listed.items()}
    files["licenses.txt"] = site["licenses.txt"] + notices.encode()
    return files | {
        LISTING: json.dumps({"parts": listed, "isCompiling": options.is_for_development}).encode()
    }


def _packages() -> tuple[dict[str, Download], str]:
    """Pygame Zero and the fonts, each with its licence, and all of those licences."""

    def build(out: Path) -> None:
        pgzero = downloaded(Requirement(PYGAME_ZERO_RELEASE), ())
        packs = {PYGAME_ZERO: pgzero.files | {NOTICES: pgzero.notice.encode()}}
        for family, style in product(FAMILIES, STYLES.values()):
            licence = {NOTICES: (family_folder(family) / NOTICES).read_bytes()}
            packs[font_part(family, style)] = font_files(family, style) | licence
        for name, files in packs.items():
            (out / f"{name}.gz").write_bytes(compressed(files).packed)
        (out / NOTICES).write_bytes(b"".join(dict.fromkeys(p[NOTICES] for p in packs.values())))

    folder = step("lab-packages", (PYGAME_ZERO_RELEASE, [*FAMILIES], STYLES), build)
    parts = {file.stem: Download("pack", file.read_bytes()) for file in sorted(folder.glob("*.gz"))}
    return parts, (folder / NOTICES).read_text("utf-8")


def _to_publish(checkout: Path, runtime: Runtime, ending: str) -> dict[str, Download]:
    """What the Lab makes a site from. "publish" is a plain game's site less its parts."""
    scripts = bundle(Options(checkout))
    blank = {
        "index.html": fill_template(checkout, scripts, {}),
        "release.json": json.dumps(manifest_of(scripts, {}, {}, NO_PROJECT)).encode(),
        **identity_files(UNNAMED)[0],
        **fixed_files(scripts, runtime, decoder()[1]),
    }
    parts = {
        "publish": compressed(blank),
        "imports": Download.of("json", json.dumps(runtime.imports).encode()),
        "bytecode": runtime.download(BYTECODE),
        "library": runtime.download(SOURCE),
    }
    return {name + ending: part for name, part in parts.items()}
