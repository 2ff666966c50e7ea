"""What comes next: waves, then the boss, then the next stage, and at last the endless waves."""

from game.shooter.rules.combat import max_health
from game.shooter.rules.difficulty import DIFFICULTIES, ramped_up
from game.shooter.rules.moves import SHOAL_SPEED
from game.shooter.rules.stages import KELP, STAGES, TRENCH
from game.shooter.rules.state import ENDLESS, State
from game.shooter.rules.things import HEIGHT, WIDTH, Enemy, Kind, Shoal, Spawn
from game.shooter.rules.waves import MIDDLE, Wave, mirrored

OPENING_TICKS = 120
WAVE_GAP_TICKS = 30  # between a cleared field and the next wave
WAVE_TIMEOUT_TICKS = 330  # after a wave's last arrival, the next comes whether it is cleared or not
WARNING_TICKS = 130
ARRIVAL_TICKS = 110  # in which a boss swims in
VICTORY_TICKS = 230  # between a boss's end and the next stage's title
TITLE_TICKS = 150
FISH_GAP_TICKS = 11
ESCORT_EVERY_TICKS = 200
ESCORT_UNTIL_TICKS = 1500  # into a phase; after that, stalling a boss earns nothing
WAVES_PER_ENDLESS_BOSS = 8


def direct(state: State) -> None:
    if state.boss:
        _call_escort(state, state.boss)
        state.next_wave_ticks = VICTORY_TICKS
        return
    if not state.spawn_queue:
        _wait_for_next(state)
    while state.spawn_queue and state.spawn_queue[-1].tick <= state.wave_tick:
        spawn(state, state.spawn_queue.pop())
        state.next_wave_ticks = WAVE_TIMEOUT_TICKS
    state.wave_tick += 1


def _wait_for_next(state: State) -> None:
    stage = STAGES.get(state.stage)
    boss = _boss_due(state)
    state.next_wave_ticks = max(0, state.next_wave_ticks - 1)
    if state.next_wave_ticks or (boss and state.enemies):
        return
    if stage and state.wave > len(stage.waves):
        begin_stage(state, state.stage + 1, TITLE_TICKS)
        return
    if boss:
        state.emit("warning")
        wave = [Spawn(WARNING_TICKS, boss, MIDDLE)]
    else:
        wave = stage.waves[state.wave] if stage else _endless_wave(state)
    state.spawn_queue = sorted(
        mirrored(wave) if state.rng.chance(0.5) else wave, key=lambda s: -s.tick
    )
    state.wave += 1
    state.wave_tick = 0


def hurry(state: State) -> None:
    """Bring the next wave forward, once the last creature has gone."""
    state.next_wave_ticks = min(state.next_wave_ticks, WAVE_GAP_TICKS)


def begin_stage(state: State, stage: int, rest: int) -> None:
    state.stage, state.wave, state.next_wave_ticks = stage, 0, rest
    state.emit("victory" if state.victorious and stage == ENDLESS else "stage", value=stage)


def _boss_due(state: State) -> Kind | None:
    if stage := STAGES.get(state.stage):
        return stage.boss if state.wave == len(stage.waves) else None
    rounds, wave = divmod(state.wave, WAVES_PER_ENDLESS_BOSS + 1)
    return STAGES[1 + rounds % len(STAGES)].boss if wave == WAVES_PER_ENDLESS_BOSS else None


def _endless_wave(state: State) -> Wave:
    """One of the later stages' waves, a little harder each time."""
    state.difficulty = ramped_up(DIFFICULTIES[state.level], state.wave)
    return state.rng.pick(KELP + TRENCH)


def _call_escort(state: State, boss: Enemy) -> None:
    due = 0 < boss.age < ESCORT_UNTIL_TICKS and boss.age % ESCORT_EVERY_TICKS == 0
    if due and boss.kind.escort:
        x = state.rng.between(40, 120)
        spawn(state, Spawn(0, boss.kind.escort, x))
        spawn(state, Spawn(0, boss.kind.escort, WIDTH - x, side=-1))


def spawn(state: State, order: Spawn) -> None:
    """Put creatures just above the field."""
    kind, health = order.kind, max_health(state, order.kind)
    shoal = Shoal(order.number) if order.number > 1 else None
    for place in range(order.number):
        wait = ARRIVAL_TICKS if kind.phase else place * FISH_GAP_TICKS
        y = HEIGHT + kind.height / 2 + place * FISH_GAP_TICKS * SHOAL_SPEED
        enemy = Enemy(
            *(order.x - kind.width / 2, y, kind.width, kind.height),
            kind=kind,
            name=kind.name,
            health=health,
            full_health=health,
            age=-wait,
            side=order.side,
            depth=order.depth,
            path=order.path,
            shoal=shoal,
            prize=order.prize,
        )
        state.enemies.append(enemy)
        if kind.phase:
            state.boss = enemy
