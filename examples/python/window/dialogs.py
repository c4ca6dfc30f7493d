"""Rules, statistics, import and export."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import filedialog, ttk

import theme
from panels import Table
from sudokit import Export, Game, Level, Statistics, SudokitError, format_time, level_name

WIDTH = 420


class Dialog(tk.Toplevel):
    """A modal window: a body, a line for messages and a row of buttons."""

    def __init__(self, parent: tk.Tk, title: str) -> None:
        super().__init__(parent, name="dialog", background=theme.BACKGROUND, padx=20, pady=16)
        self.first_focus: tk.Misc = self
        self._previous_focus = parent.focus_lastfor() or parent
        self.title(title)
        self.configure(
            highlightthickness=1, highlightbackground=theme.LINE, highlightcolor=theme.LINE
        )
        self.transient(parent)
        self.resizable(False, False)
        self.geometry(f"+{parent.winfo_rootx() + 240}+{parent.winfo_rooty() + 90}")
        self.bind("<Escape>", lambda _: self.close())
        self.bind("<Map>", self._take_input)
        self.protocol("WM_DELETE_WINDOW", self.close)

        ttk.Label(self, text=title, style="Title.TLabel").pack(anchor="w", pady=(0, 10))
        self.body = ttk.Frame(self)
        self.body.pack(fill="both")
        self._message = ttk.Label(self, wraplength=WIDTH)
        self._message.pack(fill="x", pady=6)
        self._buttons = ttk.Frame(self)
        self._buttons.pack(fill="x")
        self.add_button("Close", self.close)

    def _take_input(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self:
            self.grab_set()
            self.first_focus.focus_force()

    def close(self) -> None:
        self._previous_focus.focus_force()
        self.destroy()

    def add_button(self, label: str, command: Callable[[], None]) -> None:
        def perform() -> None:
            try:
                command()
            except (OSError, SudokitError) as error:
                self.say(str(error), theme.RED)

        ttk.Button(self._buttons, text=label, command=perform).pack(side="right", padx=(6, 0))

    def add_text(self) -> tk.Text:
        text = tk.Text(self.body, name="text", width=44, height=10, wrap="char", font="TkFixedFont")
        text.configure(relief="flat", padx=8, pady=8, background=theme.PAPER, foreground=theme.INK)
        text.configure(highlightbackground=theme.LINE, highlightcolor=theme.BLUE)
        text.pack(fill="x", pady=(8, 0))
        return text

    def say(self, message: str, colour: str = theme.INK) -> None:
        self._message.configure(text=message, foreground=colour)


def show_rules(parent: tk.Tk, game: Game) -> None:
    ttk.Label(Dialog(parent, "Rules").body, text=game.rules(), wraplength=WIDTH).pack()


def show_statistics(parent: tk.Tk, statistics: Statistics) -> None:
    def row(label: str, level: Level) -> tuple[object, ...]:
        record = statistics.get(level)
        best = "-" if record.best_time is None else format_time(record.best_time)
        return label, record.played, record.solved, record.revealed, best

    table = Table(Dialog(parent, "Statistics").body)
    table.pack()
    heading = ("Level", "Played", "Solved", "Revealed", "Best time")
    levels = [row(level_name(level).title(), level) for level in Level if level]
    table.show([heading, *levels, row("All", Level.NONE)])


def show_import(parent: tk.Tk, start: Callable[[Game], None]) -> None:
    def play(puzzle: str | bytes) -> None:
        start(Game.from_text(puzzle))
        dialog.close()

    def open_file() -> None:
        if name := filedialog.askopenfilename(parent=dialog):
            play(Path(name).read_bytes())

    dialog = Dialog(parent, "Import")
    ttk.Label(dialog.body, text="Paste 81 characters, nine rows or a JSON array.").pack(anchor="w")
    text = dialog.add_text()
    dialog.first_focus = text
    dialog.add_button("Open File", open_file)
    dialog.add_button("Play", lambda: play(text.get("1.0", "end")))


def show_export(parent: tk.Tk, game: Game) -> None:
    def exported() -> str:
        return game.export(Export.BOARD if with_entries.get() else Export.GIVENS)

    def preview() -> None:
        text.configure(state="normal")
        text.replace("1.0", "end", exported())
        text.configure(state="disabled")

    def copy() -> None:
        parent.clipboard_clear()
        parent.clipboard_append(exported())
        dialog.say("Copied.")

    def save_file() -> None:
        if name := filedialog.asksaveasfilename(parent=dialog, initialfile="sudoku.txt"):
            Path(name).write_text(exported(), encoding="utf-8")
            dialog.say(f"Saved to {name}")

    dialog = Dialog(parent, "Export")
    with_entries = tk.BooleanVar(dialog)
    switch = ttk.Checkbutton(
        dialog.body, text="With my entries", variable=with_entries, command=preview
    )
    switch.pack(anchor="w")
    text = dialog.add_text()
    dialog.add_button("Save File", save_file)
    dialog.add_button("Copy", copy)
    preview()
