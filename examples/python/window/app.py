"""The main window: turns input into calls on the engine, and then draws what it says."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from tkinter import ttk

import dialogs
import keys
import theme
import wording
from board import Board
from hint_panel import HintPanel
from panels import LARGEST_CELL, SMALLEST_CELL, Controls, Table, progress_rows
from store import StatisticsStore
from sudokit import (
    Difficulty,
    Direction,
    Game,
    HintPage,
    Level,
    OutOfBudgetError,
    PauseReason,
    Phase,
    PuzzleError,
    SudokitError,
    format_time,
    level_name,
)
from worker import Worker

TICK_MILLISECONDS = 200
ZOOM_STEP = 8
# About a frame. A hint that takes longer is sought on another thread.
QUICK_HINT_BUDGET = 10_000


class App:
    def __init__(self, root: tk.Tk, game: Game, level: Level) -> None:
        self.root = root
        self.game = game
        self.level = level
        self.store = StatisticsStore(self.warn)
        self.is_best_time = False
        self.rater = Worker(root, self.show_rating)
        self.hint_seeker = Worker(root, self.show_slow_hint)

        root.title("Sudoku")
        root.resizable(False, False)
        root.configure(padx=18, pady=16)
        theme.apply(root)
        self.lay_out()
        self.add_controls()
        self.bind_input()
        self.start(game)
        self.tick()

    def lay_out(self) -> None:
        header = ttk.Frame(self.root)
        self.title = ttk.Label(self.root, name="title", style="Title.TLabel")
        self.rating = ttk.Label(self.root, name="rating", foreground=theme.MUTED)
        self.clock = ttk.Label(self.root, name="clock", font=theme.sized(20))
        self.board = Board(self.root)
        self.message = ttk.Label(self.root, name="message")
        self.warning = ttk.Label(self.root, name="warning", foreground=theme.RED, wraplength=500)
        self.controls = Controls(self.root, self.perform)
        side = ttk.Frame(self.root)
        self.hint = HintPanel(side, self.perform, self.ask_for_hint, lambda: self.game.apply_hint())
        self.progress = Table(side)
        self.takes_notes = tk.BooleanVar(self.root)
        self.show_progress = tk.BooleanVar(self.root)

        self.controls.grid(row=0, column=0, rowspan=3, sticky="n", padx=(0, 28), pady=(6, 0))
        header.grid(row=0, column=1, sticky="ew")
        self.title.pack(in_=header, side="left")
        self.clock.pack(in_=header, side="right")
        self.rating.pack(in_=header, expand=True, padx=12)
        self.board.grid(row=1, column=1, pady=(18, 8))
        side.grid(row=0, column=2, rowspan=3, sticky="n", padx=(18, 0), pady=(6, 0))
        self.hint.grid(row=0)
        self.progress.grid(row=1, sticky="w", pady=(12, 0))
        self.message.grid(row=2, column=1, sticky="nw")
        self.root.rowconfigure(2, weight=1)

    def add_controls(self) -> None:
        new_games: dict[str, Callable[[], object]] = {
            level_name(level).title(): partial(self.generate, level) for level in Level if level
        }
        new_games["Manual"] = lambda: self.start(Game(manual_input=True))
        self.controls.add_buttons("New game", new_games)
        self.controls.add_buttons(
            "This game",
            {
                "Undo": lambda: self.game.undo(),
                "Redo": lambda: self.game.redo(),
                "Validate": self.validate,
                "Restart": lambda: self.game.restart(),
                "Show Solution": lambda: self.game.solve(),
                "Lock Givens": lambda: self.game.lock_givens(),
            },
        )
        self.controls.add_buttons(
            "More",
            {
                "Import": lambda: dialogs.show_import(self.root, self.start),
                "Export": lambda: dialogs.show_export(self.root, self.game),
                "Statistics": lambda: dialogs.show_statistics(self.root, self.store.load()),
                "Rules": lambda: dialogs.show_rules(self.root, self.game),
            },
        )
        self.controls.add_switches("Pencil", {"Take notes": self.takes_notes})
        self.controls.add_switches(
            "Show",
            {
                "Candidates": self.board.show_candidates,
                "Single values": self.board.show_single_values,
                "Unique values": self.board.show_unique_values,
                "Board statistics": self.show_progress,
            },
        )
        self.controls.add_cell_size(self.board.cell_size)

    def bind_input(self) -> None:
        def shortcut(action: Callable[[], object], *sequences: str) -> None:
            for sequence in sequences:
                self.root.bind(sequence, lambda _: action())

        def control(letter: str) -> tuple[str, str]:
            return f"<Control-{letter}>", f"<Control-{letter.upper()}>"  # Caps Lock or not.

        buttons = self.controls.buttons
        shortcut(buttons["Undo"].invoke, *control("z"))
        shortcut(buttons["Redo"].invoke, *control("y"), "<Control-Shift-Z>")
        shortcut(buttons["Import"].invoke, *control("o"))
        shortcut(buttons["Export"].invoke, *control("e"))
        shortcut(buttons["Validate"].invoke, "<Return>", "<KP_Enter>")
        shortcut(buttons["Rules"].invoke, "<F1>")
        shortcut(lambda: self.generate(self.level), *control("n"))
        shortcut(partial(self.zoom, ZOOM_STEP), "<Control-plus>", "<Control-equal>")
        shortcut(partial(self.zoom, -ZOOM_STEP), "<Control-minus>")
        shortcut(self.root.destroy, *control("q"))

        self.board.bind("<Button-1>", self.on_click)
        self.board.bind("<Key>", self.on_key)
        for modifier in ("Control", "Alt"):
            # The closer match keeps a shortcut from being typed into the cell as well.
            self.board.bind(f"<{modifier}-Key>", lambda _: None)
        self.root.bind("<Map>", self.on_visibility)
        self.root.bind("<Unmap>", self.on_visibility)

    def on_click(self, event: tk.Event[tk.Canvas]) -> None:
        if position := self.board.geometry.position_at(event.x, event.y):
            self.perform(partial(self.game.select, *position))

    def on_key(self, event: tk.Event[tk.Canvas]) -> None:
        commands: dict[str, ttk.Button | ttk.Checkbutton] = {
            "h": self.hint.forward,
            "b": self.hint.back,
            "n": self.controls.switches["Take notes"],
        }
        meaning = keys.meaning(event)
        if button := commands.get(event.keysym.lower()):
            button.invoke()
        elif isinstance(meaning, Direction):
            self.perform(partial(self.game.move_cursor, meaning))
        elif meaning is not None:
            self.perform(partial(self.write, meaning))

    def on_visibility(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self.root:
            if self.hint_seeker.is_busy:
                self.hint_seeker.cancel()
                self.draw()
            change = self.game.resume if event.type == tk.EventType.Map else self.game.pause
            change(PauseReason.BACKGROUND)

    def perform(self, action: Callable[[], object]) -> None:
        """Runs what the player asked for, and shows its answer or why the engine refused."""
        self.board.focus_set()
        self.hint_seeker.cancel()
        phase = self.game.info().phase
        try:
            answer = action()
        except (OSError, SudokitError) as error:
            self.draw(str(error), theme.RED)
            return
        if self.game.info().phase is not phase:
            self.is_best_time |= self.store.record(self.game)
            if phase is Phase.EDITING:
                self.rate()
        if not self.hint_seeker.is_busy:
            self.draw(answer if isinstance(answer, str) else "")

    def start(self, game: Game) -> None:
        self.hint_seeker.cancel()
        self.game = game
        self.is_best_time = self.store.record(game)
        self.rate()
        self.board.focus_set()
        self.draw()

    def generate(self, level: Level) -> None:
        self.level = level
        self.start(Game(level))

    def write(self, text: str) -> None:
        cursor = self.game.info().cursor
        if not self.takes_notes.get():
            self.game.type_cell(*cursor, text)
        elif not text:
            self.game.set_notes(*cursor, ())
        elif text.isdecimal():
            self.game.set_notes(*cursor, self.game.notes(*cursor) ^ {int(text)})

    def ask_for_hint(self) -> None:
        try:
            self.game.hint(budget=QUICK_HINT_BUDGET)
        except OutOfBudgetError:
            self.draw(wording.SEARCHING)
            # Calls on the game now wait for the search, so each one must cancel it first.
            self.hint_seeker.start(self.game.hint)

    def show_slow_hint(self, outcome: Future[list[HintPage]]) -> None:
        self.perform(outcome.result)

    def rate(self) -> None:
        if self.game.info().phase in (Phase.EDITING, Phase.PREVIEWING):
            self.rater.cancel()
            self.rating.configure(text="")
        else:
            self.rater.start(self.game.rate)
            self.rating.configure(text="Rating\N{HORIZONTAL ELLIPSIS}")

    def show_rating(self, outcome: Future[Difficulty]) -> None:
        try:
            self.rating.configure(text=wording.rating(outcome.result()))
        except PuzzleError:
            # Givens that are being played have at least one.
            self.rating.configure(text="Several solutions")

    def validate(self) -> str:
        return wording.judgement(self.game.validate(), len(self.game.wrong_entries()))

    def zoom(self, step: int) -> None:
        size = self.board.cell_size
        self.perform(partial(size.set, max(SMALLEST_CELL, min(size.get() + step, LARGEST_CELL))))

    def warn(self, warning: str) -> None:
        self.warning.configure(text=warning)
        self.warning.grid(row=3, column=0, columnspan=3, sticky="w")

    def draw(self, message: str = "", colour: str = theme.INK) -> None:
        info = self.game.info()
        self.hint.show(info, self.game.shown_hint())
        self.board.draw(
            self.game, self.hint.page, self.hint.needs_candidates, self.hint.crossed_out
        )
        self.title.configure(text=wording.title(info))
        self.clock.configure(foreground=theme.GREEN if info.phase is Phase.WON else theme.INK)
        self.message.configure(
            text=message or wording.situation(self.game, self.is_best_time),
            foreground=colour,
            wraplength=self.board.winfo_reqwidth(),
        )
        for label, is_enabled in (
            ("Undo", info.undo_steps),
            ("Redo", info.redo_steps),
            ("Lock Givens", info.phase is Phase.EDITING),
        ):
            self.controls.buttons[label].configure(state="normal" if is_enabled else "disabled")
        if self.show_progress.get():
            self.progress.show(progress_rows(self.game.progress()))
            self.progress.grid()
        else:
            self.progress.grid_remove()

    def tick(self) -> None:
        if not self.hint_seeker.is_busy:
            self.clock.configure(text=format_time(self.game.elapsed()))
        self.root.after(TICK_MILLISECONDS, self.tick)
