"""What `window.loopcade.command(message)` and `window.loopcade.state()` answer."""

from collections.abc import Mapping
from typing import Any

from game.engine.plain import plain
from game.shell import flow
from game.shell.arcade import Arcade


def report(arcade: Arcade, with_state: bool = True) -> dict[str, object]:
    return {
        "scene": arcade.scene.name,
        "tick": arcade.loop.tick,
        "paused": arcade.loop.paused,
        "state": plain(arcade.scene.state()) if with_state else None,
        "metrics": plain(arcade.loop.metrics),
    }


def answer(arcade: Arcade, message: Mapping[str, Any]) -> object:
    match message["type"]:
        case "state":
            return report(arcade)
        case "loop":  # the report without the state, which may be large; `tick` rewinds the count
            arcade.loop.tick = message.get("tick", arcade.loop.tick)
            return report(arcade, with_state=False)
        case "keep":  # the tab is being hidden or closed, and may get no further frame
            arcade.keep_record()
        case "keys":
            return arcade.controls.keys.held
        case "screen":
            return plain(arcade.screen and arcade.screen.describe())
        case "replay":
            return arcade.last_play and arcade.last_play.run.replay.to_text()
        case "open":
            for _ in flow.open_scene(arcade, message["scene"], message.get("seed")):
                pass
            arcade.loop.tick_seconds = arcade.scene.tick_seconds
        case "pause":
            arcade.disqualify()
            arcade.loop.pause()
        case "resume":
            if not arcade.scene.idle:
                arcade.screens.clear()
            arcade.loop.resume()
        case "step":
            for _ in range(message.get("ticks", 1)):
                arcade.step()
        case _:
            return arcade.scene.command(message)
    return None
