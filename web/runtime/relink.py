"""Copy a published site, with its runtime compiled afresh. relinking.txt says how to use it."""

import argparse
import hashlib
import json
import re
import shutil
from pathlib import Path

from .assemble import ensure_runtime
from .errors import BuildError
from .library import asyncified, variant_of
from .numpy_runtime import with_numpy
from .pack import Download, join_files, split_files
from .runtime import BYTECODE, SOURCE, Runtime
from .variants import FULL

RELEASE = re.compile(r'(?<=<script type="application/json" id="release">).*?(?=</script>)')


def relink(site: Path, out: Path) -> None:
    page = (site / "index.html").read_text("utf-8")
    if not (found := RELEASE.search(page)):
        raise BuildError(f"{site} is not a site that Loopcade built.")
    if out.exists():
        raise BuildError(f"{out} already exists. Name a new folder for the copy.")
    release = json.loads(found[0])
    listed = release["parts"]
    old = {name: Download("pack", (site / listed[name]["url"]).read_bytes()) for name in listed}
    runtime = ensure_runtime()
    if "numpy/__init__.pyc" in split_files(old["core"].data):
        runtime = with_numpy(runtime)
    files = runtime.published
    for name, new in _new_parts(runtime, old).items():
        part = new.as_lzma() if listed[name]["url"].endswith(".lzma") else new
        # Browsers keep a part for ever, so new bytes need a new name.
        url = (
            f"files/{name}-{hashlib.sha256(part.packed).hexdigest()[:16]}.{part.kind}.{part.ending}"
        )
        listed[name] = {"url": url, "packed": len(part.packed), "size": part.size}
        files[url] = part.packed
    text = json.dumps(release).replace("<", r"\u003c")
    files["index.html"] = page.replace(found[0], text).encode()
    shutil.copytree(site, out)
    for path, data in files.items():
        (out / path).write_bytes(data)


def _new_parts(runtime: Runtime, old: dict[str, Download]) -> dict[str, Download]:
    """The same variant and modules as before. A site may also have `-full` or `-asyncify` parts."""
    bytecode = split_files(runtime.download(BYTECODE).data)
    parts = {"library": runtime.download(SOURCE)}
    for name in old.keys() & {
        "core",
        "core-full",
        "core-asyncify",
        "deferred",
        "deferred-asyncify",
    }:
        files = split_files(old[name].data)
        files |= {file: bytecode[file] for file in files.keys() & bytecode.keys()}
        parts[name] = Download.of("pack", join_files(files))
        if name.startswith("core"):
            variant = FULL if name == "core-full" else variant_of(files)
            if name == "core-asyncify":
                variant = asyncified(variant)
            ending = name.removeprefix("core")
            parts |= {
                key + ending: part for key, part in runtime.variant_parts(variant.name).items()
            }
    return parts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder with index.html")
    parser.add_argument("out", type=Path, help="a new folder for the copy")
    arguments = parser.parse_args()
    try:
        relink(arguments.site, arguments.out)
    except (BuildError, OSError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
