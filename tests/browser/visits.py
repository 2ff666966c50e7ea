"""What the loading, hosting and offline tests ask of a page."""

from game.lab.lessons import source_of

RED = (230, 35, 35)
SKY = (181, 232, 255)
WALK_FILE = "game/lab/lessons/walk.py"
NEW_SKY = (250, 10, 200)
WALK_WITH_NEW_SKY = source_of("walk").replace(str(SKY), str(NEW_SKY))


def sky(page):
    return page.pixel(400, 400)


def assert_walks(page):
    """With the `walk` lesson open: a real key moves the red player on the canvas."""
    start = page.state()["state"]["x"]
    assert page.pixel(start + 20, 75) == RED
    with page.holding("ArrowRight"):
        page.until(lambda state: state["state"]["x"] > start + 40)
    page.frames(4)
    assert page.pixel(page.state()["state"]["x"] + 20, 75) == RED
    assert page.pixel(start + 20, 75) != RED


def assert_plays(page, scene):
    page.js("loopcade.command({type: 'open', scene: arguments[0], seed: 1})", scene)
    page.until(lambda state: state["scene"] == scene and state["tick"] > 3)
    assert len(page.canvas().getcolors(2**24)) > 8


def offline_ready(page):
    page.wait("performance.getEntriesByName('offline-ready').length")
    return page
