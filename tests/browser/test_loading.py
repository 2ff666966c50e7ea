"""Whatever goes wrong while loading, the page says what and what to do."""

import threading

import pytest

from tests.browser.visits import assert_plays

HASH = "?" * 16
FIRST_PARTS = ("decoder", "python", "glue", "core", "menu")
WATCH_PROGRESS = """
window.seen = [];
new MutationObserver(([{target}]) => seen.push(target.value))
  .observe(document, {subtree: true, attributeFilter: ["value"]});
"""
REFUSE_PYTHON = """
WebAssembly.instantiate = async () => { throw new RangeError("Out of memory"); };
"""
DAMAGE = {
    "missing": lambda _: None,
    "cut short": lambda body: body[: len(body) // 2],
    "empty": lambda _: b"",
    "a page in its place": lambda _: b"<!doctype html><title>Not found</title>",
}


def size_of(site, *parts):
    return sum(next(site.glob(f"files/{part}-{HASH}.*")).stat().st_size for part in parts)


def hold_back(host, part):
    """The part is not answered until the returned event is set."""
    go = threading.Event()
    host.spoil(part, lambda body: go.wait(60) and body)
    return go


def test_the_bar_counts_real_bytes_on_a_slow_link(page, site):
    page.host.before_load(WATCH_PROGRESS)
    page.host.bytes_per_second = 4_000_000
    go = hold_back(page.host, "python")
    total, early = size_of(site, *FIRST_PARTS), size_of(site, "decoder", "glue", "core")
    page.visit().wait(f"progress.value === {early}")
    assert page.js("return progress.max") == total
    assert page.text("#message") == f"Loading {early / 1e6:.1f} of {total / 1e6:.1f} MB"
    go.set()
    seen = page.ready().js("return seen")
    assert seen == sorted(seen)
    assert len({value for value in seen if early < value < total}) >= 3
    assert seen[-1] == total
    assert not page.find("#cover").is_displayed()


def test_python_starts_while_the_game_is_still_on_its_way(page):
    go = hold_back(page.host, "menu")
    page.with_python().visit().wait("window.emscripten?.ask !== undefined")
    assert page.python("6 * 7") == 42
    go.set()
    assert page.ready().state()["scene"] == "menu"


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("part", ["start", "python", "menu"])
def test_a_bad_file_is_named(page, part, damage):
    page.host.spoil(part, DAMAGE[damage])
    failure = page.visit().wait(page.failure)
    assert f"files/{part}-" in failure
    assert ("missing" if damage == "missing" else "cut short") in failure
    assert "try again" in failure


@pytest.mark.parametrize("part", ["script", "decoder", "glue", "core"])
def test_no_part_can_go_missing_unnoticed(page, part):
    page.host.spoil(part, DAMAGE["missing"])
    assert "missing" in page.visit().wait(page.failure)


@pytest.mark.parametrize("place", [100, 100_000, -30])
def test_one_wrong_byte_in_a_part_is_noticed(page, place):
    page.host.spoil(
        "core", lambda body: body[:place] + bytes([body[place] ^ 1]) + body[place + 1 :]
    )
    assert "files/core-" in page.visit().wait(page.failure)


def test_where_workers_are_refused_the_page_unpacks_its_parts_itself(page):
    policy = {"Content-Security-Policy": "worker-src 'none'"}
    page.host.rules.append(lambda reply: reply.headers.update(policy))
    assert page.open().state()["scene"] == "menu"


def test_a_links_game_is_still_on_its_way_while_the_shell_is_imported(page):
    go = hold_back(page.host, "runner-")
    page.with_python().visit("?scene=runner").wait("window.emscripten?.ask !== undefined")
    page.wait(lambda: page.python("import sys; 'game.shell.launch' in sys.modules"))
    go.set()
    assert_plays(page.ready(), "runner")


def test_a_connection_that_drops_is_reported(each_page):
    def drop(reply):
        if "python-" in reply.name:
            reply.headers |= {"Content-Length": len(reply.body), "Connection": "close"}
            reply.body = reply.body[:100_000]

    each_page.host.rules.append(drop)
    assert "files/python-" in each_page.visit().wait(each_page.failure)


def test_try_again_gets_past_a_damaged_file_that_the_browser_cached(page):
    page.host.rules.append(lambda reply: reply.headers.update({"Cache-Control": "max-age=9999"}))
    repair = page.host.spoil("core", DAMAGE["cut short"])
    page.visit("?scene=walk&seed=1#kept").wait(page.failure)
    page.wait(lambda: sum("/core-" in name for name in page.host.requests) > 1, "a second try")
    repair()
    page.find("#way-out").click()
    page.wait("!document.querySelector('#cover [role=alert]')")
    assert page.ready().driver.current_url.endswith("?scene=walk&seed=1#kept")


def test_games_that_fail_once_arrive_later(page):
    failures = [None]
    page.host.spoil("runner-", lambda body: failures.pop() if failures else body)
    page.open().wait(lambda: page.host.parts().count("runner") == 2)
    assert_plays(page, "runner")


def test_a_game_that_never_arrives_says_so_when_chosen_and_the_others_play(page):
    page.host.spoil("runner-", DAMAGE["missing"])
    page.open().js("loopcade.command({type: 'open', scene: 'runner'})")
    page.wait(lambda: "could not be fetched" in page.text("#voice"))
    assert_plays(page, "shooter")


def test_it_plays_without_its_sounds(page):
    page.host.spoil("runner_effects", DAMAGE["missing"])
    page.open("?scene=runner").press("Space")
    page.wait(lambda: "sounds could not be fetched" in page.text("#voice"))
    assert_plays(page, "shooter")


@pytest.mark.parametrize(
    ("removal", "feature"),
    [
        ("delete window.WebAssembly", "WebAssembly,"),
        ("WebAssembly.validate = (bytes) => !bytes.includes(253)", "WebAssembly SIMD"),
        ("WebAssembly.validate = (bytes) => !bytes.includes(25)", "WebAssembly exceptions"),
        ("delete window.DecompressionStream", "DecompressionStream"),
    ],
)
def test_a_browser_that_lacks_a_feature_is_told_so_before_the_download(page, removal, feature):
    page.host.before_load(removal)
    failure = page.visit().wait(page.failure)
    assert f"lacks {feature}" in failure
    assert "Safari 16.4" in failure
    assert "python" not in page.host.parts()


def test_too_little_memory_is_reported(page):
    page.host.before_load(REFUSE_PYTHON)
    assert "Out of memory" in page.visit().wait(page.failure)


def test_without_javascript_it_says_what_it_needs(page):
    scripts = "Emulation.setScriptExecutionDisabled"
    page.cdp(scripts, (scripts, {"value": False}), value=True)
    assert "needs JavaScript" in page.visit().find("#cover").text


def test_opened_as_a_file_it_says_how_to_serve_it(each_page, site):
    failure = each_page.visit((site / "index.html").as_uri()).wait(each_page.failure)
    assert "opened as a file" in failure
    assert "python -m http.server" in failure


def test_leaving_in_the_middle_of_the_download_does_not_hold_up_the_next_visit(each_page):
    each_page.host.bytes_per_second = 500_000
    each_page.visit().wait("progress.value > 700_000")
    each_page.host.bytes_per_second = 0
    assert each_page.open().state()["scene"] == "menu"
