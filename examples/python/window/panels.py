"""The columns on either side of the board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from sudokit import Progress

SMALLEST_CELL, LARGEST_CELL = 32, 96


class Controls(ttk.Frame):
    """Buttons and switches under headings. Every command goes through `perform`."""

    def __init__(self, parent: tk.Misc, perform: Callable[[Callable[[], object]], None]) -> None:
        super().__init__(parent)
        self.buttons: dict[str, ttk.Button] = {}
        self.switches: dict[str, ttk.Checkbutton] = {}
        self._perform = perform

    def add_buttons(self, heading: str, commands: dict[str, Callable[[], object]]) -> None:
        section = self._section(heading)
        section.columnconfigure((0, 1), weight=1, uniform="buttons")
        for index, (label, command) in enumerate(commands.items()):
            button = ttk.Button(section, text=label, command=partial(self._perform, command))
            button.grid(row=index // 2, column=index % 2, sticky="ew", padx=2, pady=2)
            self.buttons[label] = button

    def add_switches(self, heading: str, switches: dict[str, tk.BooleanVar]) -> None:
        section = self._section(heading)
        for label, variable in switches.items():
            switch = ttk.Checkbutton(section, text=label, variable=variable, command=self._changed)
            switch.pack(anchor="w")
            self.switches[label] = switch

    def add_cell_size(self, variable: tk.IntVar) -> None:
        ttk.Scale(
            self._section("Cell size"),
            name="size",
            from_=SMALLEST_CELL,
            to=LARGEST_CELL,
            variable=variable,
            command=self._changed,
            takefocus=False,
        ).pack(fill="x", padx=2)

    def _changed(self, *_: object) -> None:
        """The widget has set its variable, so there is nothing left to do but to draw."""
        self._perform(lambda: None)

    def _section(self, heading: str) -> ttk.Frame:
        ttk.Label(self, text=heading.upper(), style="Heading.TLabel").pack(anchor="w", padx=2)
        section = ttk.Frame(self)
        section.pack(fill="x", pady=(4, 14))
        return section


class Table(ttk.Frame):
    """Rows of a label and its figures. The first row is the heading."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self._labels: dict[tuple[int, int], ttk.Label] = {}

    def show(self, rows: Sequence[Sequence[object]]) -> None:
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                self._label(row, column).configure(text=str(value) if row else str(value).upper())

    def _label(self, row: int, column: int) -> ttk.Label:
        if (row, column) not in self._labels:
            label = ttk.Label(self, style="TLabel" if row else "Heading.TLabel")
            label.grid(row=row, column=column, sticky="e" if column else "w", padx=8, pady=3)
            self._labels[row, column] = label
        return self._labels[row, column]


def progress_rows(progress: Progress) -> list[tuple[str, object]]:
    return [
        ("Board", ""),
        ("Filled", f"{progress.filled_share:.0%}"),
        ("Complete rows", progress.complete_rows),
        ("Complete columns", progress.complete_columns),
        ("Complete boxes", progress.complete_boxes),
        *(
            (state.name.replace("_", " ").capitalize(), count)
            for state, count in progress.cells_by_state.items()
        ),
    ]
