"""A shelf that was written on a desktop opens in the page."""

import dbm.dumb
import shelve

import pytest

from web.runtime import BuildError, ensure_toolchain

USES = "import shelve\nshelve.open('scores')"


def test_a_shelf_of_python_3_13_is_converted(project, tmp_path):
    toolchain, made = ensure_toolchain(), tmp_path / "scores"
    writes = "import shelve, sys\nwith shelve.open(sys.argv[1]) as shelf: shelf['Zoe'] = [3]"
    toolchain.run(toolchain.python, "-c", writes, made)
    files = project({"main.py": USES, "scores": made.read_bytes()}).files
    assert files.keys() == {"main.py", "scores.dat", "scores.dir"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with shelve.Shelf(dbm.dumb.open(str(made))) as shelf:
        assert dict(shelf) == {"Zoe": [3]}


def test_a_shelf_that_cannot_be_read_is_named(project):
    with pytest.raises(BuildError, match="The shelf scores cannot be read"):
        project({"main.py": USES, "scores": b"\xcf\x9aW\x13 and no more"})
