"""What the Lab teaches: for each lesson, an explanation and then its exercises."""

from game.lab.course import bounce, first_game, scroll, teleport, timestep, walk

PAGES = {
    "walk": walk.PAGES + first_game.PAGES,
    "bounce": bounce.PAGES,
    "teleport": teleport.PAGES,
    "scroll": scroll.PAGES,
    "timestep": timestep.PAGES,
}
