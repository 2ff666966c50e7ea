"""What `window.loopcade.command(message)` and `window.loopcade.state()` answer."""

from collections.abc import Mapping
from typing import Any

from game.engine.plain import plain
from game.shell.arcade import Arcade
from game.shell.navigator import Navigator
from game.shell.requests import OpenScene


def report(arcade: Arcade) -> dict[str, object]:
    return {
        "scene": arcade.scene.name,
        "tick": arcade.scene.ticks,
        "paused": arcade.loop.paused,
        "state": plain(arcade.scene.state()),
        "metrics": plain(arcade.loop.metrics),
    }


def answer(navigator: Navigator, message: Mapping[str, Any]) -> object:
    arcade = navigator.arcade
    match message["type"]:
        case "state":
            return report(arcade)
        case "keep":  # the tab is being hidden or closed, and may get no further frame
            arcade.save_progress()
        case "keys":
            return arcade.controls.keys.held
        case "screen":
            return plain(arcade.screen and arcade.screen.describe())
        case "replay":
            return arcade.last_play and arcade.last_play.run.replay.to_text()
        case "open":
            navigator.perform(OpenScene(message["scene"], message.get("seed")))
            navigator.jobs.hurry()
        case "pause":
            arcade.scene.disqualify()
            arcade.loop.pause()
        case "resume":
            navigator.resume()
        case "step":
            for _ in range(message.get("ticks", 1)):
                arcade.step()
        case _:
            return arcade.scene.command(message)
    return None
