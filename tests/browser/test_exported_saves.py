"""Any player can take a shipped game's saves away as a file, and bring them back."""

import gzip
import json

import pytest

from tests.browser.lab import downloads_go_to
from tests.browser.test_kept_files import SHIPPED, begin, read, write
from tests.browser.test_player import PROBE, opened, run
from tests.browser.visits import offline_ready
from tests.sites import build_site

AS_SAFARI = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
FILE = {"kind": "file", "time": 1e12, "bytes": "OTAw"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    build_site(folder, PROBE)
    return folder


def saves(files, **changes):
    game = {"title": "Probe", "id": "probe", "wholeId": "probe"}
    whole = {"format": "loopcade-saves", "version": 1, "game": game, "files": files} | changes
    return gzip.compress(json.dumps(whole).encode())


def open_dialog(page):
    page.js("document.getElementById('saves').click()")
    page.wait(lambda: page.text("#saves-dialog h2"))


def choose(page, file):
    page.js("document.querySelector('#saves-dialog [role=alert]').textContent = ''")
    page.find("#saves-dialog input").send_keys(str(file))


def import_saves(page, file):
    choose(page, file)
    page.wait(lambda: page.text("#saves-dialog button") == "Replace")
    page.js("window.isOld = true")
    page.find("#saves-dialog button").click()
    page.wait("!window.isOld && window.ticks?.length")


def test_export_by_keyboard_offline_and_import_over_a_game_that_saves_on_exit(page, tmp_path):
    downloads_go_to(page, tmp_path)
    offline_ready(opened(page)).host.stopped = True
    run(page.reload(), "import os; os.remove('scores.txt'); os.makedirs('a/b')")
    write(page, "a/Zoë", "level 9")
    write(page, "options.py", "volume = 1")
    with page.holding("ShiftLeft"):
        page.press("Tab")
    page.press("Enter")
    assert "2 files" in page.wait(lambda: page.text("#saves-dialog p"))
    page.press("Enter")
    file = page.wait(lambda: next(tmp_path.glob("probe-*.saves"), None))
    page.press("Escape")

    for name in ("later", "scores.txt", "options.py"):
        write(page, name, "later")
    run(page, "import atexit; atexit.register(lambda: open('a/Zoë', 'w').write('stale'))")
    open_dialog(page)
    import_saves(page, file)
    names = "a/Zoë", "scores.txt", "later", "options.py"
    assert read(page, *names) == ["level 9", None, None, "later"]
    assert run(page, "import os; return os.listdir('a/b')") == []


def test_a_bad_or_foreign_file_is_refused_and_loses_nothing(page, tmp_path):
    good = saves({"/loopcade/best": FILE})
    refused = [
        (b"", "not a file of saves"),
        (b'{"format": "loopcade-save"}', "not a file of saves"),
        (gzip.compress(b"null"), "not a file of saves"),
        (good[:-9], "damaged"),
        (good[:-6] + bytes([good[-6] ^ 1]) + good[-5:], "damaged"),
        (saves({"/loopcade/best": {"kind": "file", "time": 1}}), "damaged"),
        (saves({}, version=2), "newer version"),
        (saves({}, game={"title": "<b>Bat</b>", "id": "bat"}), "another game: <b>Bat</b>"),
        (saves({"/loopcade/main.py": FILE}), "holds code"),
        (saves({"/loopcade/main.py": {"kind": "deleted"}}), "holds code"),
        (saves({"/loopcade/loopcade_player/tasks.pyc": FILE}), "holds code"),
        (saves({"/loopcade/../lib/python3.13/left-out.txt": FILE}), "no save belongs"),
        (saves({"/lib/python3.13/left-out.txt": FILE}), "no save belongs"),
        (saves({"installed": FILE}), "no save belongs"),
    ]
    write(opened(page), "best", "100")
    open_dialog(page)
    for data, cause in refused:
        (tmp_path / "bad.saves").write_bytes(data)
        choose(page, tmp_path / "bad.saves")
        assert cause in page.wait(lambda: page.text("#saves-dialog [role=alert]"))
    assert read(page.reload(), "best", "scores.txt") == ["100", SHIPPED]


PICKLES = """
import collections, datetime, pickle, random
global Hero
Hero = type("Hero", (), {"__module__": "__main__"})
def loads(data):
    try:
        return type(pickle.loads(data)).__name__
    except pickle.UnpicklingError:
        return "refused"
usual = [Hero(), pygame.Rect(), pygame.Vector2(), {1}, collections.defaultdict(list),
    datetime.date.today(), random.Random()]
calls = [b"cbuiltins\\neval\\n(V1\\ntR.", b"\\x80\\x04c__main__\\njson.loads\\n.",
    b"cio\\nFileIO\\n.", b"\\x80\\x04c__main__\\nHero.__init__\\n."]
return [loads(pickle.dumps(each, 2)) for each in usual] + [loads(call) for call in calls]
"""


def test_after_an_import_a_pickle_can_hold_data_but_not_code(page, tmp_path):
    usual = ["Hero", "Rect", "Vector2", "set", "defaultdict", "date", "Random"]
    assert run(opened(page), PICKLES)[:8] == [*usual, "int"]
    (tmp_path / "good.saves").write_bytes(saves({"/loopcade/best": FILE}))
    open_dialog(page)
    import_saves(page, tmp_path / "good.saves")
    write(page, "best", "950")  # The game may have copied what was imported anywhere.
    assert run(page.reload(), PICKLES) == usual + ["refused"] * 4


def test_a_phone_reaches_the_saves_by_touch_and_so_does_a_game_that_has_failed(page):
    opened(page.phone())
    page.wait("!document.querySelector('.peeking')")
    page.tap(*page.centre("#saves"))
    page.wait(lambda: page.text("#saves-dialog p") == "Nothing is saved yet.")
    page.tap(*page.centre("#saves-dialog button:last-child"))
    begin(page, "open('best', 'w').write('900'); 1 / 0")
    page.wait(page.failure)
    page.tap(*page.centre("#cover-saves"))
    assert "1 file," in page.wait(lambda: page.text("#saves-dialog p"))


def test_a_player_of_an_embedded_game_in_safari_is_told_once(page):
    page.host.pages["outer.html"] = '<iframe src="./" width=600 height=500></iframe>'
    assert not opened(page, AS_SAFARI).text("#notice")
    for is_first in (True, False):
        page.visit("outer.html").driver.switch_to.frame(0)
        write(page.ready(), "best", "900")
        page.frames()
        assert ("when it quits" in (page.text("#notice") or "")) == is_first
