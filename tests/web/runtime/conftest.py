import pytest

from web.runtime import ensure_runtime


@pytest.fixture(scope="session")
def runtime():
    return ensure_runtime()


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    folder = tmp_path / "a cache with spaces"
    monkeypatch.setenv("LOOPCADE_CACHE", str(folder))
    return folder
