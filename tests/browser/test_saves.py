"""Saves in localStorage, files in and out, and a crash."""

import json

import pytest

from tests.browser.arcade import click, command, drop, wait_for_menu, win_short_level
from tests.browser.harness import browse
from tests.rig import SHORT_LEVEL

KEY = "loopcade:/:save"


def stored(page, key=KEY):
    return page.js("return localStorage.getItem(arguments[0])", key)


def scores(page, key=KEY):
    return sorted(record["score"] for record in json.loads(stored(page, key))["records"].values())


def says(page, words):
    page.wait(lambda: words in page.text("#voice"), repr(words))


def test_records_and_settings_survive_a_reload(each_page):
    each_page.host.before_load("localStorage['loopcade:/:risk-told'] = true")  # WebKit would warn
    page = each_page.open()
    page.press("KeyM")
    score = win_short_level(page)["headline"]
    page.open("?menu=settings")
    values = {b["label"]: b["value"] for b in wait_for_menu(page, "Settings")["buttons"]}
    assert values["Mute"] == "On"
    wait_for_menu(page.open("?menu=replays"), "Replays")
    page.press("Enter", "Enter")  # the only one, then Watch
    assert wait_for_menu(page, "Replay over")["headline"] == score


def test_persistent_storage_is_asked_for_once_where_no_prompt_follows(each_page):
    each_page.host.before_load(
        """window.asked = 0;
        const storage = { persist: async () => ++window.asked > 0 };
        Object.defineProperty(navigator, "storage", { value: storage });"""
    )
    page = each_page.open()
    for words in ("Sound off", "Sound on"):
        page.press("KeyM")
        says(page, words)
    prompts = page.js("return navigator.userAgent.includes('Firefox')")
    assert page.js("return asked") == (0 if prompts else 1)


@pytest.mark.parametrize("granted", [True, False])
def test_safari_players_are_told_of_the_risk_unless_storage_will_persist(page, granted):
    page.host.before_load(
        f"""Object.defineProperty(navigator, "vendor", {{ value: "Apple Computer, Inc." }});
        navigator.storage.persist = async () => {json.dumps(granted)};"""
    )
    page.open().press("KeyM")
    says(page, "Sound off")
    drop(page, SHORT_LEVEL)
    with page.holding("ArrowRight"):
        wait_for_menu(page, "You did it!" if granted else "Keep a copy")
    assert (stored(page, "loopcade:/:risk-told") is None) == granted


def test_saves_outlive_a_new_upload_on_itch(site):
    # The name is answered by this test's own loopback server.
    local = "--host-resolver-rules=MAP html.itch.zone 127.0.0.1, MAP * ~NOTFOUND"
    with browse(site, "chromium", local) as page:
        page.host.folders = {"html/11-1/": site, "html/12/": site}
        origin = page.host.url.replace("127.0.0.1", "html.itch.zone")
        page.open(f"{origin}html/11-1/").press("KeyM")
        page.open(f"{origin}html/12/").press("KeyM")
        says(page, "Sound on")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})",
        """let size = 1 << 22;
        for (let n = 0; size; n++)
          try { localStorage.setItem(n, "x".repeat(size)) } catch { size >>= 1 }""",
    ],
    ids=["denied", "full"],
)
def test_without_storage_it_plays_says_so_and_exports(page, fault, tmp_path):
    page.host.before_load(fault)
    page.open().cdp("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    score = win_short_level(page)["headline"]
    says(page, "Cannot save")
    for label in ("Menu", "Settings", "Export save"):
        click(page, label)
    page.downloaded(tmp_path / "loopcade-save.json")
    (record,) = json.loads((tmp_path / "loopcade-save.json").read_text())["records"].values()
    assert f"{record['score']:,}" == score


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"format": "loopc', "damaged"), ('{"format": "loopcade-save", "version": 99}', "newer")],
)
def test_an_unreadable_save_is_never_overwritten(page, text, words):
    page.host.before_load(f"localStorage.setItem({KEY!r}, {text!r})")
    says(page.open(), words)
    win_short_level(page)
    assert stored(page) == text
    assert len(scores(page, f"{KEY}-2")) == 1


def test_a_second_tab_does_not_overwrite_a_better_score(page):
    first = page.open().driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open()
    for score, tab in ((900, None), (5, first)):
        page.driver.switch_to.window(tab or page.driver.current_window_handle)
        record = {"score": score, "ticks": 0, "rank": [0, score, 0], "replay": ""}
        save = {"format": "loopcade-save", "version": 1, "settings": {}}
        drop(page, json.dumps(save | {"records": {"runner/endless": record, str(score): record}}))
        wait_for_menu(page, "Save imported")
    page.press("Enter")
    assert scores(page) == [5, 900, 900]
    assert command(page, "screen")["buttons"][1]["note"] == "Best 900"


def test_a_run_cut_short_by_leaving_the_page_counts(page):
    score = page.open("?scene=runner&seed=1").until(lambda state: state["state"]["score"])
    assert scores(page.open())[0] >= score["state"]["score"]


def test_the_menu_opens_a_picked_file_and_names_the_fault_in_a_bad_one(page, tmp_path):
    page.open().js("picker.showPicker = () => { window.asked = true }")
    click(page, "Open file")
    page.wait("window.asked")
    (tmp_path / "level.txt").write_text(SHORT_LEVEL.replace("o", "§"))
    page.find("#picker").send_keys(str(tmp_path / "level.txt"))
    assert "line 11, column 5" in wait_for_menu(page, "Cannot open that")["words"].lower()


def test_an_exception_shows_a_message_a_traceback_and_the_way_back(page):
    page.with_python().open()
    win_short_level(page)
    before = stored(page)
    page.python("from game.shell.arcade import Arcade; Arcade.tick = lambda self: 1 / 0")
    assert "ZeroDivisionError" in page.wait(page.failure)
    assert not page.find("#trace").is_displayed()
    page.find("#cover summary").click()
    assert "main.py" in page.find("#trace").text
    page.driver.find_element("link text", "Back to the menu").click()
    page.wait(lambda: not page.failure())
    assert (page.ready().state()["scene"], stored(page)) == ("menu", before)
