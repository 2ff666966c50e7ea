"""The arcade's site does not wait for the variants that are slow to compile."""

import json
from threading import Event

from tests.sites import site_files
from web.arcade import extras
from web.build import on_demand
from web.runtime import Runtime, numpy_runtime
from web.runtime.variants import VARIANTS


def interpreters(files):
    parts = json.loads(files[extras.LISTING])["parts"]
    assert all(len(files[part["url"]]) == part["packed"] for part in parts.values())
    return {name.removeprefix("python-") for name in parts if name.startswith("python-")}


def test_a_site_has_those_that_are_compiled_and_the_same_page_either_way(monkeypatch):
    on_demand.compile_all()
    whole = site_files()
    first = {variant.name for variant in VARIANTS}
    monkeypatch.setattr(Runtime, "has", lambda runtime, name: name in first)
    monkeypatch.setattr(numpy_runtime, "is_built", lambda folder: False)
    early = site_files()
    assert interpreters(early) == first
    assert interpreters(whole) - first >= {"numpy", "media", "media-asyncify"}
    assert not [name for name in early if "numpy" in name]
    assert early["index.html"] == whole["index.html"]
    assert (b"NumPy 2" in early["licenses.txt"], b"NumPy 2" in whole["licenses.txt"]) == (
        False,
        True,
    )


def test_the_server_builds_again_after_each_and_says_if_one_fails(monkeypatch):
    on_demand.compile_all()
    monkeypatch.setattr(on_demand, "uncompiled", lambda runtime: ["numpy", "no-such-variant"])
    happened, ended = [], Event()

    def say(text):
        if "not compiled" in text:
            happened.append(text)
            ended.set()

    on_demand.compile_behind(lambda: happened.append("built"), say)
    assert ended.wait(120)
    assert happened[0] == "built"
    assert "no-such-variant" in happened[1]
