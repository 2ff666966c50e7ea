"""Draws the platformer. `PlatformerView.draw` lists the layers, from the back to the front."""

from collections.abc import Iterator, Sequence

from game.cabinet import Frame
from game.engine.body import Box
from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.platformer.art import SHEETS
from game.platformer.rules.contact import hurtbox
from game.platformer.rules.state import DYING_TICKS, State
from game.platformer.rules.things import middle
from game.platformer.rules.tiles import TILE
from game.platformer.view import hud, things
from game.platformer.view.animated_tiles import AnimatedTiles, false_wall_sprites
from game.platformer.view.backdrop import current_sky, draw_backdrop
from game.platformer.view.baron import baron_sprites, gate_sprites
from game.platformer.view.demo import MoveDemo
from game.platformer.view.feedback import Feedback
from game.platformer.view.framing import Framing
from game.platformer.view.hero import Hero
from game.platformer.view.terrain import Terrain

IRIS_TICKS = 14  # to close before a respawn, and again to open


class PlatformerView:
    def __init__(self, state: State, effects: Effects) -> None:
        self.framing = Framing(state)
        self.terrain = Terrain(state.layout)
        self.hero = Hero(effects)
        self.feedback = Feedback(effects)
        self._animated_tiles = AnimatedTiles()
        self.demo = MoveDemo()
        self._tick = 0  # unlike the state's, it goes on after the run has ended
        world = state.layout.world
        for_the_boss = ("baron", f"{world}/early") if state.boss else ()
        self._loading = SHEETS.preload("", "pip", "powered", world, *for_the_boss)

    def update(self, state: State, events: Sequence[Event]) -> None:
        self._tick += 1
        if any(event.name == "respawn" for event in events):
            self.framing.snap(state)
        else:
            self.framing.follow(state)
        self.hero.update(state, events)
        self.demo.update(state, events)
        self.feedback.update(state, events)
        self._animated_tiles.update(events)
        next(self._loading, None)
        if state.phase == "dying":
            self.terrain.prepare(self.framing.around_checkpoint(state))
        else:
            self.terrain.prepare(self.framing.camera)

    def draw(self, canvas: Canvas, state: State, frame: Frame) -> None:
        self.framing.resize(state, canvas.width, canvas.height)
        seen = Box(*self.framing.camera.blended(frame.blend), canvas.width, canvas.height)
        time = self._tick + frame.blend
        canvas.look_at(0, 0)
        draw_backdrop(canvas, state.layout.world, current_sky(state), seen.x, seen.y, time)
        canvas.look_at(seen.x, seen.y)
        self._draw_level(canvas, state, seen, frame.blend)
        if frame.ghost:
            self.hero.draw_ghost(canvas, *frame.ghost)
        self.hero.draw(canvas, state, frame.blend)
        self.feedback.particles.draw(canvas, frame.blend)
        canvas.look_at(0, 0)
        if frame.ghost:
            hud.point_to_ghost(canvas, frame.ghost[0] - seen.x, frame.ghost[1] - seen.y)
        self._draw_iris(canvas, state, seen)
        self._draw_hud(canvas, state, frame)

    def _draw_level(self, canvas: Canvas, state: State, seen: Box, blend: float) -> None:
        time, chunks = self._tick + blend, self.terrain.chunks_in(seen)
        behind = [*things.beacon_sprites(state, seen, time), *gate_sprites(state)]
        in_front = [*baron_sprites(state, blend)]
        around = seen.inset(-TILE, -TILE)
        for enemy in filter(around.overlaps, state.enemies):
            in_pipe = enemy.kind == "eel" and enemy.mode == "moving"
            (behind if in_pipe else in_front).extend(things.enemy_sprites(enemy, blend))
        cells = (cell for chunk in chunks for cell in chunk.animated)
        walls = (wall for chunk in chunks for wall in chunk.false_walls)
        canvas.draw_batch(behind)
        canvas.draw_batch(chunk.picture for chunk in chunks if chunk.picture)
        canvas.draw_batch(false_wall_sprites(walls, state.player))
        canvas.draw_batch(map(things.item_sprite, state.items))
        canvas.draw_batch(self._animated_tiles.sprites(state, cells, time))
        for platform in filter(around.overlaps, state.platforms):
            canvas.draw_batch(things.platform_sprites(platform, blend))
        canvas.draw_batch(in_front)

    def _draw_iris(self, canvas: Canvas, state: State, seen: Box) -> None:
        if state.phase == "dying" and state.lives:
            ticks = DYING_TICKS - state.phase_ticks
        elif state.phase == "alive" and state.deaths:
            ticks = state.phase_ticks + 2
        else:
            return
        if ticks < IRIS_TICKS:
            x, y = middle(state.player) - seen.x, state.player.y + TILE / 2 - seen.y
            hud.draw_iris(canvas, x, y, ticks / IRIS_TICKS)

    def _draw_hud(self, canvas: Canvas, state: State, frame: Frame) -> None:
        hud.draw_counters(canvas, state)
        if state.boss and state.fighting:
            hud.draw_boss_health(canvas, state.boss.health)
        elif state.sign:
            ground = self.framing.footing - self.framing.camera.y
            hud.draw_sign(canvas, hud.sign_text(state.sign, frame.button_name), ground)
        if self._tick < hud.TITLE_TICKS:
            hud.draw_title(canvas, state, self._tick + frame.blend)
        else:
            self.demo.draw(canvas, frame.button_name)

    def hitboxes(self, state: State) -> Iterator[Box]:
        camera = self.framing.camera
        bodies = [state.player, hurtbox(state.player), state.layout.goal, state.boss]
        for box in (*bodies, *state.enemies, *state.items, *state.platforms):
            if box:
                yield Box(box.x - camera.x, box.y - camera.y, box.width, box.height)
