"""The Lab on small screens."""

import pytest

from tests.browser.lab import VIEW, click, enter, select, shows, type_keys

IS_ON_TOP = """
    const box = document.querySelector(arguments[0]).getBoundingClientRect();
    const corners = [[box.left + 6, box.top + 6], [box.right - 6, box.bottom - 6]];
    return corners.every((spot) => document.elementFromPoint(...spot)?.closest(arguments[0]));
"""
CURSOR_SHOWS = f"""
    const {{left, top, bottom}} = {VIEW}.coordsAtPos({VIEW}.state.selection.main.head);
    const isCode = (y) => document.elementFromPoint(left, y)?.closest(".cm-line");
    return [top + 2, bottom - 2].every(isCode);
"""


@pytest.mark.parametrize(("width", "height", "keyboard"), [(320, 568, 260), (667, 375, 190)])
def test_the_text_the_buttons_and_the_typed_line_are_in_sight(page, width, height, keyboard):
    enter(page.phone(width, height, 1))
    for scroll in 0, 400, 9999:
        page.js("lab.scrollTop = arguments[0]", scroll)
        assert page.js(IS_ON_TOP, "#lab-pause")
        assert page.js(IS_ON_TOP, "#lab-restart")
    text = page.find("#lab-text")
    assert text.get_property("scrollHeight") == text.get_property("clientHeight")
    assert page.js("return lab.scrollWidth") == width
    click(page, "Pause")
    page.wait(lambda: page.js(IS_ON_TOP, "#lab-scrub"), "the timeline")
    click(page, "Play")

    page.resize(width, height - keyboard, mobile=True)
    select(page, "canvas.draw_rect")
    type_keys(page, "canvas.draw_a_rectangle")
    shows(page, "#lab-status", "draw_a_rectangle")
    page.press("Escape")  # which closes any completions
    page.wait(lambda: page.js(CURSOR_SHOWS), "the line that is being typed")
    assert page.js(IS_ON_TOP, "#lab-status button")
