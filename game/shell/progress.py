"""A game's levels as a player meets them: their names, which are unlocked, what each has earned."""

import os
import time
from typing import TYPE_CHECKING, Any

from game.engine.rules import CUSTOM, Level
from game.shell.records import Records, best_in_any_mode, has_won
from game.shell.settings import Settings

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.cabinet import Game

UNTITLED = "Your level"
MEDALS = ("Gold", "Silver", "Bronze")
MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def random_seed() -> int:
    return int.from_bytes(os.urandom(4))


def today() -> int:
    """Such as 20270102. In UTC, so that the daily course is the same everywhere."""
    return int(time.strftime("%Y%m%d", time.gmtime()))


def seed_for(level: Level) -> int:
    if level.seed == "daily":
        return today()
    return 0 if level.seed == "fixed" else random_seed()


def date_text(date: int) -> str:
    """20270102 is "2 Jan 2027". A daily course may also be given a seed that is no date."""
    year, month, day = date // 10_000, date // 100 % 100, date % 100
    if 2000 <= year <= 9999 and 1 <= month <= 12 and 1 <= day <= 31:
        return f"{day} {MONTHS.split()[month - 1]} {year}"
    return f"seed {date}"


def level_name(game: "Game[Any]", level: Level, seed: int | None = None) -> str:
    """Given the seed, a daily course is named with its date."""
    if level.seed == "daily" and seed is not None:
        return f"{level.title}, {date_text(seed)}"
    numbered = game.in_order and level.id != CUSTOM
    return f"{level.id} {level.title}" if numbered else level.title


def custom_level(text: str, shared: bool) -> Level:
    return Level(CUSTOM, UNTITLED, text, seed="fixed", shared=shared)


def with_its_title(game: "Game[Any]", level: Level) -> Level:
    """A player's level gets its title from its text. Raises BadInput if that is wrong."""
    return level._replace(title=game.title_of(level) or UNTITLED) if level.id == CUSTOM else level


def as_played(game: "Game[Any]", level: Level, settings: Settings) -> Level:
    return level._replace(practice=settings.practice and game.has_practice)


def medal_times(level: Level) -> list[tuple[str, int]]:
    """Each medal that it has, best first, with the most ticks that earn it."""
    return list(zip(MEDALS, level.medals, strict=False))


def medal_for(level: Level, ticks: int) -> str:
    """For a win in that time. 0 ticks is no win, and "" no medal."""
    return next((medal for medal, most in medal_times(level) if 0 < ticks <= most), "")


def gems_taken(records: Records, name: str, level: Level) -> int:
    """The most gems taken in one win, at any speed."""
    return best_in_any_mode(records, name, level.id).bests.get("gems", 0)


def is_unlocked(records: Records, name: str, level: Level) -> bool:
    return not level.after or has_won(records, name, level.after)


def usual_level(records: Records, name: str, game: "Game[Any]", last_id: object = None) -> Level:
    """Where the menu starts a game: its first level not yet won, or the one last played."""
    levels = [level for level in game.levels if is_unlocked(records, name, level)]
    new = [level for level in levels if game.in_order and not has_won(records, name, level.id)]
    last = [level for level in levels if level.id == last_id]
    return (new or last or levels)[0]


def next_level(records: Records, name: str, game: "Game[Any]", level: Level) -> Level | None:
    following = (each for each in game.levels if game.in_order and each.after == level.id)
    return next((each for each in following if is_unlocked(records, name, each)), None)
