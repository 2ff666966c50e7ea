"""The scripts that draw the art, make the sound and find the replays. The site ships none of them.

`python -m game.studio [NAME...]` runs `make()` in each folder's art.py and sound.py.
"""

from pathlib import Path

GAME = Path(__file__).parent.parent
