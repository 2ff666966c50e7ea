"""A game starts before its files arrive, and waits when it opens one."""

import io
import random
import threading
import wave
import zlib

import pytest
from PIL import Image

from tests.browser.test_kept_files import STORED, begin, probe_with, read, stored, write
from tests.browser.test_player import LISTEN, opened, run
from tests.browser.visits import offline_ready

NAMES = "copied", "renamed/inner", "added", "cut", "changed", "mine", "gone"
TEXTS = {f"levels/{name}": name * 20_000 for name in NAMES}
LARGE = b"\x1f\x8b" + random.Random(1).randbytes(400_000)  # It starts as a gzipped piece does.
NO_PIECE_COMES = """
const real = fetch;
fetch = (url, options) => (/assets/.test(url) ? new Promise(() => {}) : real(url, options));
"""


def written(save):
    buffer = io.BytesIO()
    save(buffer)
    return buffer.getvalue()


def save_sound(file):
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(88_200))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "art/large": LARGE,
        "art/Red.bmp": written(lambda file: Image.new("RGB", (200, 200), "red").save(file, "BMP")),
        "art/second.wav": written(save_sound),
    }
    return probe_with(tmp_path_factory.mktemp("late"), TEXTS | files)


def hold_back(host):
    """No piece is answered until the returned event is set."""
    go = threading.Event()
    host.spoil("assets", lambda body: go.wait(60) and body)
    return go


def shows(page, text):
    page.wait(lambda: text in page.find("#waiting").text, text)


def test_it_starts_with_the_right_listings_and_sizes_and_a_wait_is_shown(each_page):
    page, go = each_page, hold_back(each_page.host)
    page.host.before_load(LISTEN)
    if not page.visit().js("return Boolean(WebAssembly.Suspending)"):
        page.wait(lambda: page.text("#message") == "Loading the game's files: 0%")
        go.set()
    listing = "import os; return [sorted(os.listdir('art')), os.stat('art/large').st_size]"
    names = ["Red.bmp", "large", "second.wav"]
    assert run(page.ready(), listing) == [names, len(LARGE)]
    begin(page, "import js; js.colour = str(pygame.image.load('ART\\\\red.bmp').get_at((9, 9)))")
    if not go.is_set():
        shows(page, "Loading Red.bmp: 0%")
        go.set()
    assert "255, 0, 0" in page.wait("window.colour")
    page.wait(lambda: not page.find("#waiting").is_displayed())


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("result = zlib.crc32(open('art/large', 'rb').read())", zlib.crc32(LARGE)),
        ("pygame.mixer.init(); result = round(pygame.Sound('art/second.wav').get_length())", 1),
        ("os.truncate('levels/cut', 4); result = open('levels/cut').read()", "cutc"),
        (
            "open('levels/added', 'a').write('!'); result = open('levels/added').read()[-6:]",
            "added!",
        ),
        ("os.rename('levels/renamed', 'new'); result = open('new/inner').read(7)", "renamed"),
    ],
    ids=["read", "sound", "truncate", "append", "rename"],
)
def test_each_way_to_a_file_waits_for_it(page, source, result):
    go = hold_back(page.host)
    begin(opened(page), f"import js, os, zlib\n{source}\njs.result = result")
    shows(page, "Loading")
    go.set()
    assert page.wait("window.result") == result


WAITS_AMONG_OTHERS = """
import js, threading, time
heard, clock = [], pygame.time.Clock()
js.addEventListener("ping", lambda event: heard.append("ping"))
thread = threading.Timer(0.2, lambda: heard.append(open("levels/mine").read(4)))
thread.start()
began = pygame.time.get_ticks(), time.monotonic(), time.time()
open("art/large").close()
js.lag = [time.time() - began[2] - (pygame.time.get_ticks() - began[0]) / 1000,
          time.time() - began[2] - (time.monotonic() - began[1])]
thread.join()
while len(heard) < 2:
    clock.tick(60)
js.heard = sorted(heard)
"""


def test_threads_callbacks_and_the_games_clock_wait_too(page):
    go = hold_back(page.host)
    begin(opened(page), WAITS_AMONG_OTHERS)
    shows(page, "Loading large")  # which takes 0.3 s
    page.js("dispatchEvent(new Event('ping'))")
    page.press("Space")
    go.set()
    assert page.wait("window.heard") == ["mine", "ping"]
    assert min(page.js("return lag")) > 0.25


def test_a_callback_which_cannot_wait_fetches_its_file_there_and_then(page):
    opened(page.with_python(), NO_PIECE_COMES)
    run(page, "import js; js.peek = lambda: open('levels/mine').read(4)")
    assert page.js("return peek()") == "mine"
    assert page.js("return emscripten.FS.readFile('levels/gone').length") == 80_000
    page.host.spoil("assets", lambda _: None)
    run(page, "import js; js.peek = lambda: open('art/large').close()")
    page.js("try { peek() } catch {}")
    assert "could not be downloaded" in page.failure()


def test_a_failed_fetch_is_explained_and_tried_again_and_saves_are_stored_meanwhile(page):
    repair = page.host.spoil("assets", lambda _: None)
    begin(
        opened(page),
        "import js; open('save', 'w').write('1'); js.got = open('levels/mine').read(4)",
    )
    shows(page, "Could not download mine. Trying again")
    shows(page, "the server answered 404")
    stored(page, "save", "1")
    repair()
    assert page.wait("window.got") == "mine"


def test_a_kept_or_deleted_file_wins_and_all_the_rest_plays_offline(page):
    go = hold_back(page.host)
    write(opened(page), "levels/mine", "kept")
    run(page, "import os; os.remove('levels/gone')")
    stored(page, "levels/mine", "kept")
    expected = ["kept", None]
    assert read(page.reload(), "levels/mine", "levels/gone") == expected
    go.set()
    run(page, "with open('levels/changed', 'r+') as file: file.write('C')")
    assert read(offline_ready(page), "levels/mine", "levels/gone") == expected
    assert page.js(STORED, "/loopcade/levels/copied") is None

    page.host.stopped = True
    assert read(page.reload(), "levels/copied") == [TEXTS["levels/copied"]]
    assert run(page, "return open('art/large', 'rb').read().hex()") == LARGE.hex()


def test_an_update_fetches_only_what_changed_and_replaces_the_last_release_once_whole(
    page, tmp_path
):
    offline_ready(opened(page))
    changed = {"levels/copied": "new" * 40_000}
    page.host.folders[""] = probe_with(tmp_path, TEXTS | changed)
    repair = page.host.spoil("assets", lambda _: None)
    begin(page.reload(), "open('levels/copied')")
    shows(page, "Could not download copied")
    page.host.stopped = True
    assert read(page.reload(), "levels/copied") == [TEXTS["levels/copied"]]

    repair()
    page.host.stopped = False
    page.host.requests.clear()
    offline_ready(page.reload())
    assert page.host.parts().count("assets") == 1
    page.host.stopped = True
    assert read(page.reload(), *TEXTS) == [*(TEXTS | changed).values()]
