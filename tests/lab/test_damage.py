"""A damaged zip or link is refused, or opens as the very same project: in the Lab and natively."""

import base64
import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from game.lab.mistakes import Mistake
from game.lab.project import read_project
from web.build.assemble.scripts import install_packages
from web.locations import ROOT
from web.runtime import ensure_toolchain
from web.unzip import BadArchive, by_path, items_in_zip

HERE = Path(__file__).parent
ZIP = (ROOT / "tests/released/lab-project-1.zip").read_bytes()
LINK = "#" + (ROOT / "tests/released/lab-link-1.txt").read_text().strip().partition("#")[2]
FILES = {
    name: zipfile.ZipFile(io.BytesIO(ZIP)).read(name) for name in ("hero.png", "level one.txt")
}
SOURCE = zipfile.ZipFile(io.BytesIO(ZIP)).read("main.py").decode()


def to_base64(data):
    return base64.b64encode(data).decode()


WHOLE = {"source": SOURCE, "files": {name: to_base64(data) for name, data in FILES.items()}}


class Pipe(io.BytesIO):
    """With no way back, zipfile puts each size and CRC after its file, as macOS does."""

    def seek(self, *_):
        raise OSError


def rezipped(stream, method, zip64=False, extra=()):
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, data in [("main.py", SOURCE.encode()), *FILES.items(), *extra]:
            with archive.open(name, "w", force_zip64=zip64) as file:
                file.write(data)
    return stream.getvalue()


FORMS = {
    "the Lab's own": ZIP,
    "uncompressed": rezipped(io.BytesIO(), zipfile.ZIP_STORED),
    "streamed": rezipped(Pipe(), zipfile.ZIP_DEFLATED),
}


def damaged(data):
    """Each byte changed, in ways that also make a name hidden or a folder's, and left out."""
    for at, byte in enumerate(data):
        for other in [byte ^ 1], [byte ^ 128], b".", b"/", b"":
            yield data[:at] + bytes(other) + data[at + 1 :]


@pytest.fixture(scope="module")
def open_in_lab(tmp_path_factory):
    toolchain, folder = ensure_toolchain(), tmp_path_factory.mktemp("node")
    shutil.copytree(ROOT / "web/arcade/lab/projects", folder / "web/arcade/lab/projects")
    shutil.copy(ROOT / "package.json", folder)
    (folder / "node_modules").symlink_to(install_packages(ROOT, toolchain, "--omit=dev"))
    script = shutil.copy(HERE / "open_projects.mjs", folder)

    def open_all(inputs):
        texts = [each if isinstance(each, str) else to_base64(each) for each in inputs]
        (folder / "inputs.json").write_text(json.dumps(texts))
        return json.loads(toolchain.run(toolchain.node, script, folder / "inputs.json"))

    return open_all


@pytest.fixture
def open_natively(tmp_path):
    def open_one(data):
        (tmp_path / "mine.zip").write_bytes(data)
        try:
            source, *_, folder = read_project(tmp_path / "mine.zip")
        except Mistake as mistake:
            return f"Error: {mistake}"
        others = (path for path in folder.iterdir() if path.name != "main.py")
        return {"source": source, "files": {p.name: to_base64(p.read_bytes()) for p in others}}

    return lambda inputs: [open_one(data) for data in inputs]


@pytest.fixture
def open_dropped(tmp_path):
    def read(item):
        item.save(tmp_path / "item")
        return (tmp_path / "item").read_bytes()

    def open_one(data):
        (tmp_path / "mine.zip").write_bytes(data)
        try:
            items = by_path(items_in_zip(tmp_path / "mine.zip", "It"))
            files = {path: read(item) for path, item in items.items()}
        except BadArchive as error:
            return f"Error: {error}"
        if "main.py" not in files:
            return "Error: no game"
        source = files.pop("main.py").decode()
        return {"source": source, "files": {path: to_base64(files[path]) for path in files}}

    return lambda inputs: [open_one(data) for data in inputs]


@pytest.fixture(params=["open_in_lab", "open_dropped", "open_natively"])
def open_all(request):
    return request.getfixturevalue(request.param)


def assert_whole_or_refused(intact, *outcomes):
    assert intact == WHOLE
    assert [each for each in outcomes if each != WHOLE and not str(each).startswith("Error:")] == []


@pytest.mark.parametrize("form", FORMS)
def test_no_one_byte_makes_a_zip_another_project(open_all, form):
    assert_whole_or_refused(*open_all([FORMS[form], *damaged(FORMS[form])]))


def test_no_one_character_makes_a_link_another_project(open_in_lab):
    changes = [(at, other) for at in range(1, len(LINK)) for other in ("A", "g", "_", "&", "")]
    links = [LINK[:at] + other + LINK[at + 1 :] for at, other in changes]
    assert_whole_or_refused(*open_in_lab([LINK, *links]))


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_the_refusal_says_that_it_is_damaged(open_all):
    twice = rezipped(io.BytesIO(), zipfile.ZIP_STORED, extra=[("main.py", b"pass")])
    for refusal in open_all([(HERE / "cases/lab-damaged.zip").read_bytes(), twice]):
        assert "damaged" in refusal


def test_a_zip64_opens(open_all):
    assert open_all([rezipped(io.BytesIO(), zipfile.ZIP_DEFLATED, zip64=True)]) == [WHOLE]
