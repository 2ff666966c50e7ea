"""Makes a game's pictures, sounds and fonts loadable in the page, under the names they have."""

import shutil
from dataclasses import replace
from pathlib import Path

from ...runtime.download import unpacked
from ...runtime.notices import notices_of
from ...runtime.pins import Source
from ...runtime.recipe import DECODERS
from ...runtime.runtime import NOTICES
from ...runtime.variants import DECODERS_MODULE
from ..prebuilt import step
from .fonts import FAMILIES, STYLES, system_fonts
from .game import Game
from .loadable import loadable


def with_media(game: Game) -> Game:
    changed, needs_decoders, notes = loadable(game.program)
    fonts, families = system_fonts(game.program, game.packages.files.keys(), font_files)
    notices = "".join((family_folder(each) / NOTICES).read_text("utf-8") for each in families)
    needs = game.needs
    if needs_decoders:
        needs = {name: {*each, DECODERS_MODULE} for name, each in needs.items()}
        notices += (decoders_folder() / NOTICES).read_text("utf-8")

    def updated(old: dict[str, bytes]) -> dict[str, bytes]:
        return {name: changed.get(name, data) for name, data in old.items()}

    packages = replace(
        game.packages,
        files=updated(game.packages.files) | fonts,
        notices=game.packages.notices + notices,
    )
    notes = game.notes + notes
    return replace(game, files=updated(game.files), packages=packages, needs=needs, notes=notes)


def prepare_all_media() -> None:
    """Take each step that some game may need, so that the wheel carries them."""
    decoders_folder()
    for source in FAMILIES:
        family_folder(source)


def font_files(family: Source, style: str) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in family_folder(family).glob(f"*_{style}.ttf")}


def family_folder(source: Source) -> Path:
    def build(out: Path) -> None:
        with unpacked(source) as tree:
            for style in STYLES.values():
                for file in tree.glob(f"{style}/*.ttf"):
                    shutil.copyfile(file, out / file.name)
        (out / NOTICES).write_text(notices_of([source]), "utf-8")

    return step("font", (source, STYLES), build)


def decoders_folder() -> Path:
    sources = [library.source for library in DECODERS]
    return step(
        "decoders", sources, lambda out: (out / NOTICES).write_text(notices_of(sources), "utf-8")
    )
