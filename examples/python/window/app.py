"""Turns what the player asks for into calls on the engine, and then draws what it says."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import dialogs
import theme
import wording
from inputs import Inputs
from screen import Screen
from session import Session
from sudokit import (
    Can,
    Difficulty,
    Game,
    OutOfBudgetError,
    PauseReason,
    Phase,
    PuzzleError,
    Rewind,
    SudokitError,
)
from widgets import ALWAYS
from worker import QUICK_BUDGET, Worker

TICK_MILLISECONDS = 200


class App:
    def __init__(self, root: tk.Tk, first: Game | None) -> None:
        self.root = root
        self.screen = Screen(
            root, self.perform, lambda: self.search(self.game.hint), lambda: self.game.apply_hint()
        )
        self.session = Session(first, self.screen.warn)
        self.rater = Worker(root, self.show_rating)
        self.rated: Game | None = None
        self.searcher: Worker[object] = Worker(root, lambda outcome: self.perform(outcome.result))

        self.add_buttons()
        Inputs(self.screen, lambda: self.game, self.perform)
        root.bind("<Map>", self.on_visibility)
        root.bind("<Unmap>", self.on_visibility)
        root.bind("<<Quit>>", lambda _: self.quit())
        root.protocol("WM_DELETE_WINDOW", self.quit)
        self.perform(lambda: None)
        self.tick()

    @property
    def game(self) -> Game:
        return self.session.game

    def add_buttons(self) -> None:
        root, session, add = self.root, self.session, self.screen.controls.add_button
        add("Games", "New Game", lambda: dialogs.NewGame(root, session, self.start))
        add("Games", "Open", lambda: dialogs.Open(root, session, self.start))
        add("Games", "Export", lambda: dialogs.Export(root, self.game))
        add("Games", "Records", lambda: dialogs.Records(root, session))
        add("Games", "Settings", lambda: dialogs.Preferences(root, self.game, self.perform))
        add("Games", "Rules", lambda: dialogs.Rules(root, self.game))

        def move(label: str, needs: Can, action: Callable[[Game], object]) -> None:
            add("This game", label, lambda: action(self.game), needs)

        move("Undo", Can.UNDO, Game.undo)
        move("Redo", Can.REDO, Game.redo)
        move("Checkpoint", Can.CHECKPOINT, self.checkpoint)
        move("To Checkpoint", Can.REWIND_TO_CHECKPOINT, Game.rewind)
        move("Fill Notes", Can.TAKE_NOTES, Game.fill_notes)
        move("To Mistake", Can.REWIND_TO_MISTAKE, lambda game: game.rewind(Rewind.MISTAKE))
        move("Pause", ALWAYS, self.toggle_pause)
        move("Validate", Can.VALIDATE, self.validate)
        move("Restart", Can.RESTART, Game.restart)
        move("Give Up", Can.GIVE_UP, Game.give_up)
        move("Show Solution", Can.SOLVE, Game.solve)
        move("Lock Givens", Can.LOCK_GIVENS, lambda game: self.search(game.lock_givens))

    def perform(self, action: Callable[[], object]) -> None:
        """Runs what the player asked for, shows its answer or why it was refused, and saves."""
        self.searcher.cancel()
        self.screen.focus()
        try:
            answer = action()
            message, colour = answer if isinstance(answer, str) else "", theme.INK
        except SudokitError as error:
            message, colour = str(error), theme.RED
        if not self.searcher.is_busy:
            self.session.keep()
            self.keep_rating()
            self.screen.draw(self.game, self.session.is_best_time, message, colour)

    def start(self, game: Game) -> None:
        self.screen.board.selection.clear()
        self.perform(partial(self.session.start, game))

    def search(self, long_call: Callable[..., object]) -> None:
        """Tries a call for a moment, and if that is not enough, hands it to another thread."""
        try:
            long_call(budget=QUICK_BUDGET)
        except OutOfBudgetError:
            self.screen.say(wording.SEARCHING)
            # Calls on the game now wait for the search, so each one must cancel it first.
            self.searcher.start(long_call)

    @staticmethod
    def checkpoint(game: Game) -> str:
        game.checkpoint()
        return "A checkpoint is set here."

    @staticmethod
    def toggle_pause(game: Game) -> None:
        (game.resume if game.info().paused_by_player else game.pause)(PauseReason.PLAYER)

    @staticmethod
    def validate(game: Game) -> str:
        return wording.judgement(game.validate(), len(game.wrong_entries()))

    def keep_rating(self) -> None:
        if self.game.info().phase in (Phase.EDITING, Phase.PREVIEWING):
            self.rater.cancel()
            self.screen.rating.configure(text="")
        elif self.rated is not self.game:
            self.rated = self.game
            self.rater.start(self.game.rate)
            self.screen.rating.configure(text="Rating\N{HORIZONTAL ELLIPSIS}")

    def show_rating(self, outcome: Future[Difficulty]) -> None:
        try:
            text = wording.rating(outcome.result())
        except PuzzleError:
            text = "Several solutions"  # Givens that are being played have at least one.
        except OutOfBudgetError:
            text = "Too hard to rate"
        self.screen.rating.configure(text=text)

    def on_visibility(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is not self.root:
            return
        if event.type == tk.EventType.Map:
            self.perform(partial(self.game.resume, PauseReason.BACKGROUND))
        else:
            self.perform(partial(self.game.pause, PauseReason.BACKGROUND))
            self.session.save()

    def quit(self) -> None:
        self.searcher.cancel()
        self.session.save()
        self.root.destroy()

    def tick(self) -> None:
        if not self.searcher.is_busy:
            self.screen.show_time(self.game.elapsed())
        self.root.after(TICK_MILLISECONDS, self.tick)
