"""A page with a runtime and no game, to run any Python in: on our runtime or the baseline's."""

import json
import shutil
from pathlib import Path

from tests.bench.stock import write_stock_runtime
from tests.browser.page import load
from web.runtime import ensure_runtime, pack_libraries
from web.runtime.pack import join_files

ROOT = Path(__file__).parents[2]
PAGES = Path(__file__).with_name("pages")


def write_bare_page(folder, variant, files, parts=None):
    """`files` maps paths in the page's file system to files on disk. `parts` are our runtime's,
    if not those of its full variant."""
    shutil.copytree(PAGES, folder / "pages")
    shutil.copy(PAGES / "bare.html", folder)
    (folder / "runtime").mkdir()
    for script in ROOT.glob("web/runtime/*.js"):
        shutil.copy(script, folder / "runtime")
    if variant == "ours":
        runtime = ensure_runtime()
        parts = parts or pack_libraries(runtime, []).parts | runtime.variant_parts("full")
        for name, part in parts.items():
            (folder / name).write_bytes(part.data)
    else:
        write_stock_runtime(folder)
    (folder / "pages/variant.js").write_text(f'export {{ startPython }} from "./{variant}.js";')
    files = files | {"/bench/last_value.py": PAGES / "last_value.py"}
    pack = join_files({name.lstrip("/"): file.read_bytes() for name, file in files.items()})
    (folder / "files.pack").write_bytes(pack)
    return folder


def tree(folder, at):
    """A folder's files, as `write_bare_page` takes them."""
    files = [f for f in folder.rglob("*") if f.is_file() and "__pycache__" not in f.parts]
    return {f"{at}/{file.relative_to(folder)}": file for file in files}


def open_bare_page(browser, url):
    load(browser, f"{url}bare.html")
    evaluate(browser, "None")
    return browser


def evaluate(browser, python):
    """Run Python in the open page. Its last expression comes back by way of JSON."""
    answer = browser.execute_async_script(
        """const [python, done] = arguments;
        window.evaluate(python).then(value => done({ value }), e => done({ error: `${e}` }));""",
        python,
    )
    if "error" in answer:
        raise RuntimeError(answer["error"])
    return json.loads(answer["value"])
