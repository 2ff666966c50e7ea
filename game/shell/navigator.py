"""Carries out requests: the only code that changes the scene or the stack of menus.

What the main menu does not need is imported where it is first used, to keep the start short.
"""

from typing import TYPE_CHECKING, assert_never

from game.engine.documents import Kind
from game.engine.errors import BadInput
from game.engine.loop import LONGEST_FRAME_SECONDS
from game.scene import Scene
from game.shell import loading
from game.shell.arcade import NOTICE_SECONDS, Arcade
from game.shell.debug import SLOW_MOTION
from game.shell.jobs import JobRunner, Outcome
from game.shell.menu_backdrop import MenuBackdrop
from game.shell.requests import (
    AskText,
    ChangeSettings,
    Delete,
    DeleteLevel,
    Do,
    Download,
    FromMenu,
    KeepLevel,
    OpenFile,
    OpenMenu,
    OpenScene,
    Remix,
    RunSetup,
    Share,
    UseReplay,
    WorkspaceCommand,
)
from game.shell.screens.home import Home
from game.shell.screens.screen import Screen
from game.shell.table import EDITOR
from game.shell.workspace import Workspace

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.shell.play import Play

RETRY_SECONDS = 3.0  # between tries to store a save that was refused
SLOW_JOB_SECONDS = 0.5  # a job that takes longer says so, and can be cancelled
READ_SECONDS = 0.5  # a notice that has been up for this long goes when the scene changes


class Navigator:
    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self.jobs = JobRunner(arcade.host, self._job_ended)
        self._waiting_screen: Screen | None = None
        self._focus_lost = False  # while a job ran
        self._risk_asked_on: Screen | None = None  # storage is asked once for each menu
        self._retry_at = 0.0

    def perform(self, action: Outcome) -> None:
        arcade, host = self.arcade, self.arcade.host
        match action:
            case None:
                pass
            case list():
                for each in action:
                    self.perform(each)
            case WorkspaceCommand():
                if isinstance(arcade.scene, Workspace):
                    self.perform(arcade.scene.perform(action))
            case Screen():
                self._push(action)
            case Scene():
                way_back = self._menus_that_stay() or arcade.way_back
                self._enter(action)
                arcade.way_back = way_back
            case Do():
                self._do(action)
            case Remix():
                self.jobs.begin(loading.open_editor(action, arcade))
            case OpenScene(name) if name == EDITOR:
                self.jobs.begin(loading.open_editor(action, arcade))
            case OpenMenu():
                self.jobs.begin(loading.open_menu(action, arcade))
            case FromMenu():
                self.jobs.begin(loading.open_from_menu(action, arcade))
            case OpenScene():
                self.jobs.begin(loading.open_scene(action, arcade.saves))
            case RunSetup() | UseReplay() | OpenFile():
                from game.shell import runs

                self.jobs.begin(runs.job_for(action, arcade))
            case Delete(keys, replays_only):
                (arcade.saves.delete_replays if replays_only else arcade.saves.delete_records)(keys)
            case KeepLevel(previous, level):
                try:
                    arcade.saves.keep_level(
                        previous, level.packed, level.title, level.proof, level.picture
                    )
                except BadInput as error:
                    arcade.notify(str(error))
            case DeleteLevel(level_id):
                if isinstance(arcade.scene, Workspace) and arcade.scene.has_open(level_id):
                    self._go_home(*self._menus_that_stay())
                arcade.saves.delete_level(level_id)
            case AskText(label, text, _, selected_from):
                arcade.question = action
                host.ask_text(label, text, selected_from)
            case Share(token):
                host.share(token)
            case Download(name, text, reason):
                arcade.notify(reason + host.offer_file(name, text + "\n"))
            case ChangeSettings(changes, notice):
                arcade.change_settings(changes)
                if notice:
                    arcade.notify(notice)
            case _:
                assert_never(action)
        self._close_answered()

    def _close_answered(self) -> None:
        while (screen := self.arcade.screen) and screen.answered:
            self._pop()

    def _do(self, request: Do) -> None:
        arcade, host = self.arcade, self.arcade.host
        match request:
            case Do.BACK:
                self._pop()
            case Do.HOME:
                self._go_home()
            case Do.LEAVE:
                self._go_home(*arcade.way_back)
            case Do.PAUSE:
                if arcade.can_pause:
                    from game.shell.screens.pause import PauseMenu

                    self._push(PauseMenu(arcade.play))
            case Do.RESTART:
                if arcade.play:
                    self.perform(arcade.play.setup)
                    self.jobs.hurry()
            case Do.CANCEL:
                self.jobs.end()
            case Do.QUIT:
                arcade.loop.stop()
            case Do.MUTE:
                muted = not arcade.settings.muted
                self.perform(ChangeSettings({"muted": muted}, "Sound off" if muted else "Sound on"))
            case Do.FULLSCREEN:
                host.toggle_fullscreen()
            case Do.DEBUG:
                arcade.toggle_debug()
            case Do.LAB:
                host.open_lab()
            case Do.OPEN_FILE | Do.IMPORT_SAVE:
                wanted: Kind | None = "save" if request is Do.IMPORT_SAVE else None
                if host.has_page:
                    host.pick_file(wanted)
                else:
                    from game.shell.screens.files import FileChooser

                    self._push(FileChooser(wanted))
            case Do.EXPORT_SAVE:
                arcade.load_settings()  # and with them, all that another tab has saved
                self.perform(Download("loopcade-save.json", arcade.saves.export()))
            case _:
                assert_never(request)

    def _menus_that_stay(self) -> tuple[Screen, ...]:
        """The open menus that mean something without the scene: those with an address."""
        return tuple(screen for screen in self.arcade.screens if screen.address)

    def _go_home(self, *menus: Screen) -> None:
        self._enter(MenuBackdrop(), Home(came_from=self.arcade.scene.name), *menus)

    def _enter(self, scene: Scene, *menus: Screen) -> None:
        arcade, before, left = self.arcade, self.arcade.last_play, self.arcade.play
        if arcade.notice_seconds < NOTICE_SECONDS - READ_SECONDS:
            arcade.notice_seconds = 0.0
        arcade.save_progress()
        arcade.scene, arcade.screens, arcade.way_back, arcade.question = scene, (), (), None
        if arcade.play:
            arcade.last_play = arcade.play
            arcade.play.apply_settings(arcade.settings)
        arcade.controls.forget_presses()
        arcade.loop.tick_seconds = scene.tick_seconds
        arcade.loop.start()
        for menu in menus:
            self._push(menu)
        if left and not left.idle and left.is_first_win:  # it was left during its fanfare
            self._show_ending(left)
        if before and arcade.play and arcade.play.is_next_day_of(before):
            arcade.notify("A new day has changed the course.")

    def _push(self, screen: Screen) -> None:
        arcade = self.arcade
        arcade.record_run()
        if arcade.can_pause:
            arcade.loop.pause()
        screen.opened_at = arcade.loop.now
        arcade.screens = (*(below for below in arcade.screens if not below.answered), screen)

    def _pop(self) -> None:
        arcade = self.arcade
        arcade.screens = arcade.screens[:-1]
        if not arcade.screens:
            arcade.controls.forget_presses()
            arcade.loop.resume()

    def resume(self) -> None:
        """Close every menu over a game in play, and let it run."""
        while self.arcade.screens and not self.arcade.scene.idle:
            self._pop()
        self.arcade.loop.resume()

    def _job_ended(self, outcome: Outcome) -> None:
        if self._waiting_screen in self.arcade.screens[-1:]:
            self._pop()
        self._waiting_screen = None
        self.perform(outcome)
        if outcome is not None and self._focus_lost:
            self.lose_focus()

    def lose_focus(self) -> None:
        """Let go of every key, and pause the game in play or the one on its way."""
        arcade = self.arcade
        if arcade.host.options.hold:
            return  # a script is playing
        arcade.controls.release_all()
        arcade.save_progress()
        self._focus_lost = self.jobs.busy
        if arcade.scene.pauses_itself:
            self.perform(Do.PAUSE)

    def update(self) -> None:
        """Once a frame: the next part of slow work, a finished run's results, speed and music."""
        arcade, loop = self.arcade, self.arcade.loop
        seconds = min(loop.delta, LONGEST_FRAME_SECONDS)
        try:
            self.jobs.update(seconds)
        except BadInput as error:
            self.show_error(error)
        if self.jobs.busy and self.jobs.seconds > SLOW_JOB_SECONDS and not self._waiting_screen:
            from game.shell.screens.messages import Waiting

            self._waiting_screen = Waiting()
            self._push(self._waiting_screen)
        self._focus_lost &= self.jobs.busy
        self._close_answered()  # another tab may have deleted what a menu is about
        play = arcade.play
        if arcade.debug.on:
            arcade.scene.disqualify()
        if play and play.idle and not arcade.screens and not self.jobs.busy:
            self._show_results(play)
        self._warn_of_risk()
        self._retry_saving()
        loop.speed = arcade.scene.speed_percent / 100 * (SLOW_MOTION if arcade.debug.slow else 1)
        arcade.notice_seconds -= seconds
        arcade.host.audio.loop(arcade.scene.tune, paused=loop.paused)

    def _retry_saving(self) -> None:
        """Never during a run, as writing a full save can take longer than a frame."""
        arcade = self.arcade
        if not arcade.can_pause and arcade.loop.now >= self._retry_at:
            self._retry_at = arcade.loop.now + RETRY_SECONDS
            arcade.saves.retry()

    def _show_results(self, play: "Play") -> None:
        from game.shell.screens.results import Results

        self._push(Results(play))
        self._show_ending(play)
        if play.beat_record(self.arcade.saves.records):
            self.arcade.beep("record")

    def _show_ending(self, play: "Play") -> None:
        if play.setup.level.ending and play.counts and play.replay.outcome == "won":
            from game.shell.screens.ending import Ending

            self._push(Ending(play))

    def _warn_of_risk(self) -> None:
        """Warn once that the browser may clear the save: on a run's results or the main menu."""
        arcade = self.arcade
        played = arcade.last_play or arcade.saves.levels
        at_rest = played and arcade.scene.idle and len(arcade.screens) == 1
        if at_rest and not self.jobs.busy and self._risk_asked_on is not arcade.screens[0]:
            self._risk_asked_on = arcade.screens[0]
            if risk := arcade.saves.take_risk_warning():
                from game.shell.screens.messages import SaveAtRisk

                self._push(SaveAtRisk("Keep a copy", risk))

    def show_error(self, error: BadInput) -> None:
        from game.shell.screens.messages import Message

        self._push(Message("Cannot open that", str(error)))
