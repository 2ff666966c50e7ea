"""Files and links by real clicks, which browsers tell from a script's."""

import json

import pytest

from game.engine.documents import SharedLevel
from tests.browser.arcade import choose, click, drop, real_click, wait_for_menu
from tests.rig import SHORT_LEVEL


def pause_in_a_level(page):
    drop(page, SHORT_LEVEL)
    page.until(lambda state: state["scene"] == "platformer" and not state["paused"])
    page.press("Escape")
    wait_for_menu(page, "Paused")


@pytest.mark.parametrize("each_page", ["webkit"], indirect=True)
def test_webkit_opens_its_file_chooser_copies_a_link_and_warns_of_its_storage(each_page, tmp_path):
    page = each_page.open()
    # Under a driver the chooser that opens is dismissed at once.
    page.js("window.opened = 0; picker.addEventListener('cancel', () => opened++)")
    real_click(page, "Open file")
    page.wait("opened === 1")
    real_click(page, "Settings")
    wait_for_menu(page, "Settings")
    real_click(page, "Import save")
    page.wait("opened === 2")
    (tmp_path / "level.txt").write_text(SHORT_LEVEL)
    page.find("#picker").send_keys(str(tmp_path / "level.txt"))
    assert "not a Loopcade save" in wait_for_menu(page, "Cannot open that")["words"]
    pause_in_a_level(page)
    real_click(page, "Share this level")
    page.wait(lambda: page.text("#voice") == "Link copied.")
    page.press("Escape")
    with page.holding("ArrowRight"):
        assert "Safari erases" in wait_for_menu(page, "Keep a copy")["words"]


@pytest.mark.parametrize("each_page", ["firefox", "webkit"], indirect=True)
def test_a_picked_file_is_kept_and_its_link_can_be_pasted_from_the_real_clipboard(
    each_page, tmp_path
):
    page = each_page.open("?scene=editor")
    page.until(lambda state: state["scene"] == "editor")
    # The browser throws unless it takes the call for a click's doing.
    page.js("""const show = picker.showPicker;
        picker.showPicker = () => { show.call(picker); window.shown = true; }""")
    page.press("Escape", "Enter")
    choose(page, "Open file")
    page.wait("window.shown")
    (tmp_path / "level.txt").write_text("title: Zoë\n" + SHORT_LEVEL, "utf-8")
    page.find("#picker").send_keys(str(tmp_path / "level.txt"))
    text = page.until(lambda state: "Zoë" in state["state"]["text"])["state"]["text"]
    page.wait("!location.hash && !location.search.includes('new')")  # it is in My levels
    page.press("Escape", "Enter")
    warns = page.driver.name != "firefox"  # that Safari may clear what has just been saved
    for label in ("OK",) * warns + ("Share", "Share anyway"):
        choose(page, label)
    page.wait(lambda: page.text("#voice") == "Link copied.")
    page.js("""document.body.append(Object.assign(document.createElement("input"), {id: "field"}));
        field.focus()""")
    with page.holding("ControlLeft"):
        page.press("KeyV")
    assert SharedLevel.from_text(page.wait("field.value")).text.strip() == text.strip()


def test_without_a_clipboard_the_link_is_shown_under_the_hosts_own_address(page, site):
    html = (site / "index.html").read_text()
    release = json.loads(html.partition('id="release">')[2].partition("</script>")[0])
    release["project"]["url"] = "https://example.org/arcade/"
    named = f'<script type="application/json" id="release">{json.dumps(release)}</script>'
    page.host.pages["named.html"] = html.replace("<main", named + "<main")
    page.open("named.html").js("navigator.clipboard.writeText = () => Promise.reject()")
    pause_in_a_level(page)
    click(page, "Share this level")
    page.wait("document.querySelector('#link')")
    assert page.find("#link").get_property("value").startswith("https://example.org/arcade/#loop")
    assert page.find("dialog label").text == "Copy this link to share it"
    page.find("dialog [value=yes]").click()
    page.wait(lambda: page.text("#voice") == "Link copied.")
    page.wait("document.activeElement === canvas")
    page.press("Escape")
    page.until(lambda state: not state["paused"])
