"""Bundles the page's JavaScript and styles with esbuild."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ...runtime import BuildError, Toolchain, ensure_toolchain
from ...runtime.cache import cached, say, step_folder
from ...runtime.runtime import licence_section
from ..files import digest
from ..options import Options
from ..prebuilt import PREBUILT, step

PACKAGE_FILES = ("package.json", "package-lock.json")
BROWSERS = "--target=chrome112,firefox113,safari16.4"
# The loader has to run in older browsers too, to tell their users what is missing.
OLD_BROWSERS = ("--target=es2017", "--supported:dynamic-import=true")
MODULES = (
    "--format=esm",
    "--splitting",
    "--entry-names=[name]-[hash]",
    "--chunk-names=script-[hash]",
)


@dataclass(frozen=True)
class Scripts:
    loader: str  # This and the styles go inside index.html, which saves a round trip.
    styles: str
    worker: str
    modules: dict[str, str]  # Named by content.
    first: list[str]  # The module to start, then those that it imports.
    parts: dict[str, tuple[str, str]]  # Scripts and styles that stand alone: each one's kind, text.
    notices: str


def bundle(options: Options) -> Scripts:
    checkout = options.checkout
    found = (path for kind in ("js", "css") for path in checkout.glob(f"web/*/**/*.{kind}"))
    sources = [path for path in found if not path.is_relative_to(PREBUILT)]
    inputs = {
        path.relative_to(checkout).as_posix(): digest(path.read_bytes())
        for path in [*sources, checkout / "package-lock.json"]
    }
    entries = options.loader, options.script, options.script_parts
    recipe = digest(Path(__file__).read_bytes()), entries

    def build(out: Path) -> None:
        if PREBUILT.exists():
            raise BuildError(
                f"The scripts in {checkout / 'web'} are not those of the installed Loopcade, so "
                "they need the toolchain. Build this project with its own ./build.sh."
            )
        scripts = _bundle(options)
        (out / "scripts.json").write_text(json.dumps(asdict(scripts)))

    folder = step("scripts", (recipe, sorted(inputs.items())), build)
    return Scripts(**json.loads((folder / "scripts.json").read_bytes()))


def _bundle(options: Options) -> Scripts:
    checkout, entry = options.checkout, options.script
    packages = install_packages(checkout, ensure_toolchain(), "--omit=dev")
    with tempfile.TemporaryDirectory() as folder:
        # esbuild's hashes depend on the paths of its inputs. Links make those the same everywhere.
        work = Path(folder)
        links = {"web": checkout / "web", "node_modules": packages}
        for name, target in links.items():
            (work / name).symlink_to(target.resolve())
        report = _esbuild_into(work, "out", entry, *MODULES)
        inputs, outputs = report["inputs"], report["outputs"]
        start = next(name for name in outputs if outputs[name].get("entryPoint") == entry)
        alone = {}
        for name, script in options.script_parts.items():
            inputs |= _esbuild_into(work, f"parts/{name}", script, "--format=iife")["inputs"]
            for path in work.glob(f"parts/{name}/*"):
                part = name if path.suffix == ".js" else f"{name}_styles"
                alone[part] = path.suffix[1:], path.read_text("utf-8")
        return Scripts(
            loader=_esbuild(work, options.loader, *OLD_BROWSERS),
            styles=(work / outputs[start]["cssBundle"]).read_text("utf-8"),
            worker=_esbuild(work, "web/player/worker.js", BROWSERS),
            modules={path.name: path.read_text("utf-8") for path in sorted(work.glob("out/*.js"))},
            first=[Path(path).name for path in _with_imports(start, outputs)],
            parts=dict(sorted(alone.items())),
            notices=_notices(packages, inputs),
        )


def install_packages(source: Path, toolchain: Toolchain, *options: str) -> Path:
    """Install what package-lock.json pins, once, into the cache. Returns node_modules."""

    def install(folder: Path) -> None:
        say("Downloading the npm packages that package-lock.json pins")
        for name in PACKAGE_FILES:
            shutil.copyfile(source / name, folder / name)
        toolchain.run(toolchain.npm, "ci", "--ignore-scripts", "--no-audit", *options, cwd=folder)

    pins = [(source / name).read_bytes() for name in PACKAGE_FILES]
    folder = cached(step_folder("npm", (pins, options)), install, fingerprint=os.path.getsize)
    return folder / "node_modules"


def _esbuild(work: Path, *arguments: str) -> str:
    program = next(work.glob("node_modules/@esbuild/*/bin/esbuild"))
    options = "--bundle", "--minify", "--preserve-symlinks", "--log-level=error"
    command = [str(program), *options, *arguments]
    done = subprocess.run(command, cwd=work, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise BuildError(f"The page's scripts could not be bundled:\n{done.stderr.rstrip()}")
    return done.stdout


def _esbuild_into(work: Path, out: str, *arguments: str) -> Any:
    """Returns esbuild's report of what went in and came out."""
    _esbuild(work, *arguments, f"--outdir={out}", "--metafile=report.json", BROWSERS)
    return json.loads((work / "report.json").read_bytes())


def _with_imports(path: str, outputs: dict[str, Any]) -> list[str]:
    imports = [i["path"] for i in outputs[path]["imports"] if i["kind"] == "import-statement"]
    return list(dict.fromkeys([path, *(p for i in imports for p in _with_imports(i, outputs))]))


def _notices(packages: Path, inputs: dict[str, object]) -> str:
    """The licence of each npm package that went into the bundle."""
    found = (re.match(r"node_modules/((?:@[^/]+/)?[^/]+)", path) for path in inputs)
    texts = []
    for name in sorted({match[1] for match in found if match}):
        licences = sorted((packages / name).glob("LICEN[CS]E*"))
        if not licences:
            raise BuildError(f"The npm package {name} has no licence file to publish.")
        version = json.loads((packages / name / "package.json").read_bytes())["version"]
        texts.append(licence_section(f"{name} {version}", licences[0].read_text("utf-8")))
    return "".join(texts)
