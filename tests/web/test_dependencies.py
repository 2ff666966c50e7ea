"""A game's packages come from what it names or has installed, and never from a guess."""

import io
import re
import tarfile
import zipfile

import pytest

from web.build.read.requirements import requirements_of
from web.runtime import BuildError

BLOCK = '# /// script\n# dependencies = [\n#   "pygame-ce",\n#   "{}",\n# ]\n# ///\n'
USES = "import tiles\ntiles.go"
SITE = ".venv/lib/python3.12/site-packages"


def distribution(name, files, needs=(), version="1.0"):
    about = f"{name}-{version}.dist-info"
    needed = "".join(f"Requires-Dist: {each}\n" for each in needs)
    files = files | {
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needed}",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nTag: py3-none-any\n",
        f"{about}/LICENSE": f"The licence of {name}",
    }
    return files | {f"{about}/RECORD": ",,\n".join(files)}


def installed(name, files):
    inside = {f"{SITE}/{path}": text for path, text in distribution(name, files).items()}
    return inside | {".venv/pyvenv.cfg": ""}


@pytest.fixture(autouse=True)
def offer(tmp_path, monkeypatch):
    """Puts a wheel where pip looks, and gives it nowhere else to look."""
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr(
        "web.build.analyse.packages.download.step_folder",
        lambda _, wanted: tmp_path / "got" / wanted[0],
    )

    def write(name, *needs, module=None):
        files = distribution(name, {f"{module or name}/__init__.py": ""}, needs)
        with zipfile.ZipFile(tmp_path / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
            for path, text in files.items():
                wheel.writestr(path, text)

    return write


def test_pure_dependencies_come_along_with_theirs_and_their_licences(project, offer):
    offer(
        "tiles", "pygame", "mdurl", "colorama; sys_platform == 'win32'", "sphinx; extra == 'docs'"
    )
    made = project({"main.py": BLOCK.format("tiles>=1").replace("\n", " \r\n") + USES})
    assert {"tiles/__init__.py", "mdurl/__init__.py"} <= made.packs["packages"].files.keys()
    assert "The licence of tiles" in made.packages.notices
    assert made.told == ""


@pytest.mark.parametrize(
    ("files", "where"),
    [
        ({"main.py": BLOCK.format("tilse")}, "main.py, line 4"),
        ({"main.py": USES, "requirements.txt": "pygame\ntilse"}, "requirements.txt, line 2"),
    ],
)
def test_a_dependency_that_cannot_be_had_is_named_with_its_line(project, files, where):
    with pytest.raises(BuildError, match=f"{where}: tilse was not found"):
        project(files)


def test_only_what_is_imported_is_taken_from_a_requirements_file(project, offer, tmp_path):
    offer("py_tiles", module="tiles")
    listed = "black==1.0\nnumpy==1.19\npygame==1.9.6\npywin32==300\npy-tiles==1.0\nPython 3.9\n"
    made = project({"main.py": USES, "requirements.txt": listed})
    assert (made.packages.versions, made.told) == ({"py-tiles": "1.0"}, "")
    assert [each.name for each in tmp_path.glob("got/*/")] == ["py-tiles==1.0"]


def test_the_name_of_an_import_is_never_downloaded(project, offer, tmp_path):
    offer("tiles")
    with pytest.raises(BuildError, match="line 1: tiles is not in the project, and no installed"):
        project({"main.py": USES})
    assert not (tmp_path / "got").exists()


def test_the_projects_own_environment_is_searched(project):
    files = installed("Tile_Kit", {"tiles.py": "import helper"}) | installed(
        "aid", {"helper.py": ""}
    )
    assert project({"main.py": USES} | files).packages.versions == {"tile-kit": "1.0", "aid": "1.0"}


def test_a_package_installed_for_editing_is_read_from_its_checkout(project, tmp_path):
    origin = f'{{"url": "{(tmp_path / "kit").as_uri()}", "dir_info": {{"editable": true}}}}'
    files = installed("tiles", {"tiles.pth": "", "tiles-1.0.dist-info/direct_url.json": origin})
    files |= {f"../kit/src/tiles/{name}": "" for name in ("__init__.py", ".env", "secrets.json")}
    shipped = project({"main.py": USES} | files).packages.files
    assert [name for name in shipped if name.startswith("tiles/")] == ["tiles/__init__.py"]


def test_compiled_code_that_is_optional_is_left_behind(project):
    code = {"tiles/fast.py": "from ._c import go", "tiles/_c.cpython-312.so": ""}
    tries = "try:\n from .fast import go\nexcept ImportError:\n pass"
    made = project({"main.py": USES} | installed("tiles", code | {"tiles/__init__.py": tries}))
    assert "tiles/__init__.py" in made.packages.files
    assert "tiles/_c.cpython-312.so" not in made.packages.files


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ({"tiles/__init__.py": "from . import _c", "tiles/_c.pyd": ""}, "TileKit needs compiled"),
        ({"tiles.cpython-312.so": ""}, "TileKit needs compiled"),
        (
            {"tiles/__init__.py": "from . import a", "tiles/a.py": "import ctypes"},
            "TileKit imports",
        ),
    ],
)
def test_a_package_that_cannot_work_is_named_at_the_games_line(project, code, told):
    with pytest.raises(BuildError, match=f"main.py, line 1: {told}"):
        project({"main.py": USES} | installed("TileKit", code))


def test_a_request_through_a_package_needs_a_socket_too(project):
    code = "import requests\nif won: requests.post(SCORES)"
    made = project({"main.py": code} | installed("requests", {"requests.py": ""}))
    assert "main.py, line 2: requests.post cannot work. A page has no sockets" in made.told


def test_source_with_no_wheel_is_shipped_without_running_it(project, tmp_path):
    about = "Metadata-Version: 2.1\nName: tiles\nVersion: 1.0\n"
    files = {
        "setup.py": f"open({str(tmp_path / 'ran')!r}, 'w')",
        "LICENSE.txt": "Free tiles",
        "tiles/__init__.py": "go = 1",
        "tiles.egg-info/PKG-INFO": about,
        "tiles.egg-info/top_level.txt": "tiles",
        "tiles.egg-info/SOURCES.txt": "LICENSE.txt\nsetup.py",
    }
    with tarfile.open(tmp_path / "tiles-1.0.tar.gz", "w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"tiles-1.0/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    packages = project({"main.py": USES, "requirements.txt": "tiles"}).packages
    assert packages.files.keys() == {"tiles/__init__.py", "tiles-1.0.dist-info/METADATA"}
    assert "Free tiles" in packages.notices
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("requirements.txt", "# Maps\r\ntiles==1.0  # mine\r\n".encode("utf-16"), "tiles==1.0"),
        ("Requirements.txt", b"-e .\ntiles==1.0 \\\n    --hash=sha256:ab\n", "tiles==1.0"),
        ("requirements.txt", b"-r requirements.txt\n-r more.txt", "tiles>2"),
        ("requirements.txt", b"-e git+file:///a#egg=tiles", "tiles@git+file:///a"),
        ("pyproject.toml", b"[project]\ndependencies = ['tiles (>=1)']", "tiles>=1"),
        (
            "pyproject.toml",
            b"[tool.poetry.dependencies]\npython='3'\ntiles='^0.4.1'",
            "tiles==0.4.*,>=0.4.1",
        ),
        ("pyproject.toml", b"[tool.poetry.dependencies]\ntiles={path='../a'}", "tiles@path:../a"),
    ],
)
def test_lists_are_read_as_people_write_them(tmp_path, name, text, wanted):
    (tmp_path / name).write_bytes(text)
    (tmp_path / "more.txt").write_text("tiles>2")
    found = requirements_of(tmp_path, "main.py")
    assert [re.sub(" ", "", str(each.requirement)) for each in found.declared] == [wanted]
    assert not found.unread
