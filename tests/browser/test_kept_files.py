"""What a shipped game writes is there at its next start, as it would be natively."""

import shutil
from functools import partial

import pytest

from tests.browser.arcade import visit_another_tab
from tests.browser.test_player import PROBE, opened, run
from tests.browser.visits import offline_ready
from web.build.files import write_file
from web.build.options import Options
from web.build.pipeline import build
from web.build.write.folder import write_site

# The tab is killed: the page gets no word, and nothing more is stored.
KILL = """
IDBDatabase.prototype.transaction = Storage.prototype.setItem = () => { throw new Error("Dead") };
"""
STORED = """
const done = (request) => new Promise((give) => request.onsuccess = () => give(request.result));
const database = await done(indexedDB.open("loopcade:/:probe:kept"));
const entry = await done(database.transaction("files").objectStore("files").get(arguments[0]));
database.close();
return entry?.bytes && new TextDecoder().decode(entry.bytes);
"""
SHIPPED = "shipped\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {"levels/1": "one", "first_run": "yes"}
    return probe_with(tmp_path_factory.mktemp("probe"), files)


def probe_with(folder, files):
    shutil.copytree(PROBE, folder / "source")
    for name, data in files.items():
        write_file(folder / "source" / name, data if isinstance(data, bytes) else data.encode())
    build(folder / "source", Options(), partial(write_site, folder / "site"))
    return folder / "site"


def read(page, *names):
    """Each file's text, or None."""
    each = "open(name).read() if os.path.exists(name) else None"
    return run(page, f"import os\nreturn [{each} for name in {names}]")


def write(page, name, text):
    run(page, f"with open({name!r}, 'w') as file: file.write({text!r})")


def begin(page, source):
    """Start what may never return."""
    page.js("orders.push(arguments[0])", source)
    page.wait("!orders.length")


def stored(page, name, text):
    page.wait(lambda: page.js(STORED, f"/loopcade/{name}") == text, f"{name} to be stored")


def test_two_tabs_share_one_folder(page):
    save = "import os; os.makedirs('saves', exist_ok=True); open('saves/{}', 'w').write('x')"
    opened(page, "window.BroadcastChannel = class { postMessage() {} }")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    run(page.open(), save.format(1))
    stored(page, "saves/1", "x")
    page.driver.switch_to.window(first)
    run(page, save.format(2))
    assert read(page.reload(), "saves/1", "saves/2") == ["x", "x"]


def test_a_tab_sees_what_another_has_saved_since(page):
    def save():
        write(page.open(), "scores.txt", "900")
        stored(page, "scores.txt", "900")

    visit_another_tab(opened(page), save)
    page.wait(lambda: read(page, "scores.txt") == ["900"])


ON_QUIT = """
import atexit, gzip
global left_open, packed
left_open = open("scores.txt", "w"); left_open.write("900")
packed = gzip.open("packed", "wt"); packed.write("whole")
atexit.register(lambda: open("at_exit", "w").write("ran"))
window.isPlaying = True
while not pygame.event.get(pygame.QUIT):
    await asyncio.sleep(0.5)
open("on_quit", "w").write("saved")
raise SystemExit
"""


@pytest.mark.parametrize("leave", ["reload", "close", "back"])
def test_leaving_the_page_is_closing_the_window(each_page, leave):
    page = each_page
    home = page.driver.current_window_handle
    # WebKitGTK leaves a new tab in the background, where it gets no frames.
    page.driver.switch_to.new_window("window" if page.driver.name == "MiniBrowser" else "tab")
    begin(offline_ready(opened(page)), ON_QUIT)
    page.wait("window.isPlaying")  # Firefox answers us while the import waits for its download.
    if leave == "reload":
        page.reload()
    elif leave == "close":
        page.driver.close()
        page.driver.switch_to.window(home)
        # A driver may say that the tab is closed before its page has heard.
        page.visit("licenses.txt")
        journal = "return JSON.stringify(localStorage).includes('on_quit')"
        page.wait(lambda: page.js(journal) or page.js(STORED, "/loopcade/on_quit"))
        page.open()
    else:  # by way of the back-forward cache, where there is one
        page.js("window.isOld = true")
        page.driver.get(f"{page.host.url}licenses.txt")
        page.driver.back()
        page.wait("!window.isOld && window.ticks?.length")
    assert read(page, "scores.txt", "at_exit", "on_quit") == ["900", "ran", "saved"]
    assert run(page, "import gzip; return gzip.open('packed', 'rt').read()") == "whole"


FOR_EVER = "while True: await asyncio.sleep(0)"
HALF = "with open('scores.txt', 'w') as file:\n    file.write('half'); file.flush()\n    "
AT_EXIT = "import atexit; atexit.register(lambda: open('scores.txt', 'w').write('900'))\n"
LEFT_OPEN = "file = open('scores.txt', 'w')\nawait asyncio.sleep(0)\n"
ENDINGS = [
    (f"{AT_EXIT}window.finish = True", "900"),
    (f"{AT_EXIT}1 / 0", "900"),
    (f"{LEFT_OPEN}file.write('900'); 1 / 0", "900"),
    (f"{LEFT_OPEN}file.write('900')\n{FOR_EVER}", "900"),
    (f"asyncio.Event()\n{LEFT_OPEN}file.write('900')\n{FOR_EVER}", "900"),
    (f"try:\n    {FOR_EVER}\nfinally:\n    open('scores.txt', 'w').write('900')", "900"),
    ("with open('scores.txt', 'w') as file: file.write('900')\n1 / 0", "900"),
    (f"{HALF}raise SystemExit", "half"),
    ("open('scores.txt', 'w').close()", ""),
    ("open('scores.txt', 'wb', 0).write(b'900')", "900"),
    (f"{LEFT_OPEN}1 / 0", SHIPPED),
    ("file = open('scores.txt', 'wb', 0); file.write(b'half'); file.flush(); 1 / 0", SHIPPED),
    (f"{LEFT_OPEN}{FOR_EVER}", SHIPPED),
    ("open('scores.txt', 'w').write(str(1 / 0))", SHIPPED),
    ("json.dump([1, print], open('scores.txt', 'w'))", SHIPPED),
    (f"import os; os.remove('scores.txt')\n{HALF}1 / 0", SHIPPED),
    (f"{HALF}{FOR_EVER}", SHIPPED),
    (f"asyncio.Event()\n{HALF}{FOR_EVER}", SHIPPED),
]


@pytest.mark.parametrize(("source", "kept"), ENDINGS, ids=range(len(ENDINGS)))
def test_an_old_save_gives_way_only_to_a_whole_new_one(page, source, kept):
    begin(opened(page), source)
    page.frames(3)
    assert read(page.reload(), "scores.txt") == [kept]


OPEN_FILES = """
import loopcade_player.files
global files
files = [open(name, mode) for name, mode in [("scores.txt", "w"), ("new", "w"), ("levels/1", "a")]]
for file in files: file.write("+")
loopcade_player.files.LOG_SECONDS = 0
files.append(open("first_run", "w")); files[-1].write("log")
for writing in [*loopcade_player.files._writings.values()][:3]: writing.opened_at += 60
"""


def test_a_killed_tab_keeps_its_logs_and_not_half_a_save(page):
    run(opened(page), OPEN_FILES)
    stored(page, "first_run", "log")
    page.js(KILL)
    names = "scores.txt", "new", "levels/1", "first_run"
    assert read(page.reload(), *names) == [SHIPPED, "+", "one+", "log"]


ON_HIDDEN = """
global log
log = open("log", "a")
while not any(event.type == pygame.WINDOWHIDDEN for event in pygame.event.get()):
    await asyncio.sleep(0)
log.write("hidden")
"""


def test_a_hidden_tab_is_stored_and_its_game_goes_on(page):
    begin(opened(page), ON_HIDDEN)
    visit_another_tab(page, lambda: stored(page.visit("licenses.txt"), "log", "hidden"))
    assert read(page, "log") == ["hidden"]
    assert not page.js("return events.some(({type}) => type === 'Quit')")


CHANGES = """
import os
os.remove("first_run")
os.rename("levels", "played")
open("scores.txt", "a+").close()
for name, time in (("old", 1e9), ("new", 1.5e9)):
    os.mkdir(name); open(f"{name}/slot", "w").write("x")
    os.utime(f"{name}/slot", (time, time)); os.utime(name, (time, time + 1))
open("passing", "w").close(); os.remove("passing")
open("latest", "w").close()
"""
TIMES = "import os; return [os.path.getmtime(name) for name in {}]"


def test_deletions_and_times_are_kept_and_untouched_files_follow_updates(page, tmp_path):
    run(opened(page), CHANGES)
    times = run(page.reload(), TIMES.format(["old/slot", "new/slot", "old", "new"]))
    assert times == [1e9, 1.5e9, 1e9 + 1, 1.5e9 + 1]
    shipped, latest = run(page, TIMES.format(["scores.txt", "latest"]))
    assert shipped < latest
    assert read(page, "first_run", "levels", "played/1") == [None, None, "one"]

    update = {"first_run": "yes", "levels/1": "1", "levels/2": "2", "scores.txt": "new"}
    page.host.folders[""] = probe_with(tmp_path, update | {"passing": "here"})
    assert read(page.reload(), *update, "passing") == [None, None, "2", "new", "here"]


# As iOS does it: with no event, and for a while no new connection works either.
CLOSABLE = """
const {open} = IDBFactory.prototype, connections = [];
IDBFactory.prototype.open = function (...details) {
  if (window.refusals-- > 0) throw new DOMException("Connection lost", "UnknownError");
  const request = open.apply(this, details);
  request.addEventListener("success", () => connections.push(request.result));
  return request;
};
window.closeDatabases = (refusals) => {
  Object.assign(window, {refusals});
  for (const connection of connections) connection.close();
};
"""


def test_a_closed_database_is_opened_again(page):
    opened(page, CLOSABLE).js("closeDatabases(1)")
    write(page, "scores.txt", "900")
    page.wait("refusals < 0")
    stored(page, "scores.txt", "900")
    assert not page.text("#notice")

    page.js("closeDatabases(Infinity)")
    write(page, "scores.txt", "950")
    assert "not keeping" in page.wait(lambda: page.text("#notice"))
    assert read(page.reload(), "scores.txt") == ["950"]
    page.wait("!localStorage.length")


FULL = """
const {put} = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (entry, key) {
  if (entry.bytes?.length > 99) throw new DOMException("Full", "QuotaExceededError");
  return put.call(this, entry, key);
};
"""


def test_a_file_that_does_not_fit_holds_up_no_other(page):
    write(opened(page, FULL), "large", "x" * 100)
    assert "not keeping" in page.wait(lambda: page.text("#notice"))
    write(page, "scores.txt", "900")
    stored(page, "scores.txt", "900")


def test_saves_that_could_not_be_read_are_not_written_over(page):
    write(opened(page, CLOSABLE, "window.refusals = +location.search.slice(1)"), "best", "900")
    assert read(page.open("?2"), "best") == [None]
    write(page, "best", "0")
    assert "not keeping" in page.wait(lambda: page.text("#notice"))
    assert read(page.open(), "best") == ["900"]
