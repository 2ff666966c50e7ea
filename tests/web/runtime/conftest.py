import pytest

from web.build.analyse.needs import needs_of
from web.build.analyse.outline import read
from web.runtime import ensure_runtime, ensure_toolchain, pack_libraries
from web.runtime.headless import run_headless


@pytest.fixture(scope="session")
def runtime():
    return ensure_runtime()


@pytest.fixture(scope="session")
def libraries(runtime):
    """Those that a build chooses for some source."""
    return lambda source: pack_libraries(runtime, needs_of([read("main.py", source.encode())]))


@pytest.fixture(scope="session")
def run(runtime, libraries):
    """Run source in the browser's runtime under node, and return what it prints. Only the further
    parts that are named can be fetched."""

    def run(source, *further, variant=None):
        parts = libraries(source).parts | (runtime.variant_parts(variant) if variant else {})
        names = "python", "glue", "core", "deferred", *further
        return run_headless(ensure_toolchain(), {n: parts[n].data for n in names}, source).strip()

    return run


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    folder = tmp_path / "a cache with spaces"
    monkeypatch.setenv("LOOPCADE_CACHE", str(folder))
    return folder
