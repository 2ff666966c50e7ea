"""A lesson as a scene of the arcade."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path

from game.engine.controls import Pad
from game.engine.inputs import Input
from game.graphics.canvas import Canvas
from game.lab.assets import heard_through, use_folder
from game.lab.keys import STAND_INS, Keys, with_stand_ins
from game.lab.lesson import Lesson
from game.lab.lessons import source_of
from game.scene import Scene, Size

PADS = (
    Pad("left", "←", "left"),
    Pad("right", "→", "left"),
    Pad("up", "↑", "right"),
    Pad("down", "↓", "right"),
    Pad("primary", "Space", "right"),
)


class LessonScene(Scene):
    def __init__(self, name: str, lesson: Lesson, seed: int) -> None:
        self.name, self.lesson = name, lesson
        self._before = self._state = lesson.start(seed)
        self._keys = Keys()
        self.tick_seconds = lesson.tick_seconds
        self.pads = [pad for pad in PADS if STAND_INS[pad.action][0] in lesson.source]

    def size(self, upright: bool) -> Size:
        return self.lesson.size

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        seen = with_stand_ins(keys, {action for action in STAND_INS if getattr(held, action)})
        self._keys = Keys(seen, self._keys, (held.pointer_x, held.pointer_y))
        sounds: list[Path] = []
        with heard_through(sounds.append):
            self._before, self._state = self._state, self.lesson.step(self._state, self._keys)
        return sounds

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.lesson.draw(canvas, self._before, self._state, blend)

    def state(self) -> object:
        return self._state


def open_lesson(name: str, seed: int) -> Scene:
    use_folder(None)
    module = import_module(f"game.lab.lessons.{name}")
    return LessonScene(name, Lesson(module, source_of(name)), seed)


def open_lesson_file(path: Path, seed: int) -> Scene:
    """Raises BadInput, now or in play, with the line and the cause of any mistake in the file."""
    from game.lab.mistakes import Mistake
    from game.lab.program import Program
    from game.lab.project import read_project
    from web.lab_kind import has_own_loop, is_script

    project = read_project(path)
    if is_script(project.source) and has_own_loop(project.source):
        raise Mistake(project.file, None, "It has a loop of its own, so run it with `python`.")
    use_folder(project.folder)
    # As with Python itself, a lone file's paths start from the current folder.
    folder = None if project.file == str(path) else project.folder
    return LessonScene(path.stem, Program(project.source, project.file, project.path, folder), seed)
