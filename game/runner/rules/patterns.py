"""The designed phrases that a course is dealt from.

A word is a piece from `pieces.py`. `+` lays letters along the safe way past it, `!` puts a gem off
that way, and `.` is a beat's rest. A word says nothing of px: `course.py` does the spacing.
"""

from typing import NamedTuple

FOR_EVER = 1 << 40


class Pattern(NamedTuple):
    words: str
    from_metres: int
    to_metres: int = FOR_EVER


PATTERNS = (
    # Tap.
    Pattern("urn+", 0, 70),
    Pattern("scorpion+", 0, 70),
    Pattern("urn . urn+", 0, 150),
    Pattern("scorpion+ . urn!", 0, 200),
    Pattern("urn+ hop+", 0, 120),
    # Hold.
    Pattern("column+", 50, 160),
    Pattern("cobra+ . urn", 60, 300),
    Pattern("urn . column+", 60, 300),
    # Duck.
    Pattern("carpet+", 90, 200),
    Pattern("swarm+ . scorpion+", 110, 400),
    Pattern("urn+ . carpet!", 120, 500),
    # Threes.
    Pattern("urn+ urn urn+", 160, 900),
    Pattern("scorpion scorpion column+", 190),
    Pattern("thorns+ . column!", 210, 900),
    Pattern("carpet+ urn+ carpet!", 260),
    Pattern("hop+ hop+ leap+ swarm+", 260),
    Pattern("urn2+ . urn2! . cobra+", 300),
    Pattern("cobra! . swarm+ urn+", 340),
    # Things that punish a jump too many, or too high.
    Pattern("urn+ bluff+ urn+", 400),
    Pattern("gap+ . column+", 440, 1200),
    Pattern("thorns+ carpet2! scorpion+", 480),
    Pattern("column+ swarm! column+", 520),
    Pattern("urn urn urn2+ . tunnel+", 580),
    Pattern("scorpion2+ bluff! . gap+", 660),
    # Long phrases.
    Pattern("urn+ swarm urn+ swarm urn!", 750),
    Pattern("cobra+ gap cobra+ gap+", 820),
    Pattern("urn urn2 urn3+ thicket+", 950),
    Pattern("column2+ carpet2! scorpion2 tunnel+", 1050),
    Pattern("gap+ gap gap+ column! swarm", 1200),
    Pattern("thicket+ bluff scorpion scorpion! swarm+ cobra", 1400),
    Pattern("scorpion urn3+ swarm! column2 gap+ tunnel urn2+", 1700),
    Pattern("swarm column+ gap carpet cobra! gap+ thicket+ swarm", 2000),
)
