"""Groups of widgets that know nothing of a game."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from sudokit import Can

# Runs an action on the game, and then draws the window again.
Perform = Callable[[Callable[[], object]], None]
Value = TypeVar("Value")

ALWAYS = Can(0)


def heading(parent: tk.Misc, text: str) -> ttk.Label:
    return ttk.Label(parent, text=text.upper(), style="Heading.TLabel", padding=(2, 0, 0, 3))


class Controls(ttk.Frame):
    """Buttons and switches under headings. Every command goes through `perform`."""

    def __init__(self, parent: tk.Misc, perform: Perform) -> None:
        super().__init__(parent)
        self.buttons: dict[str, ttk.Button] = {}
        self._needs: dict[ttk.Button, Can] = {}
        self._sections: dict[str, ttk.Frame] = {}
        self._perform = perform

    def add_sections(self, *titles: str) -> None:
        for title in titles:
            heading(self, title).pack(anchor="w")
            self._sections[title] = ttk.Frame(self)
            self._sections[title].pack(fill="x", pady=(0, 14))

    def add_button(
        self, section: str, label: str, command: Callable[[], object], needs: Can = ALWAYS
    ) -> None:
        frame = self._sections[section]
        row, column = divmod(len(frame.children), 2)
        button = ttk.Button(frame, text=label, command=partial(self._perform, command))
        button.grid(row=row, column=column, sticky="ew", padx=2, pady=2)
        frame.columnconfigure(column, weight=1, uniform="buttons")
        self.buttons[label], self._needs[button] = button, needs

    def add_switch(self, section: str, label: str, variable: tk.BooleanVar) -> None:
        frame = self._sections[section]
        ttk.Checkbutton(frame, text=label, variable=variable, command=self._redraw).pack(anchor="w")

    def add_slider(self, section: str, variable: tk.IntVar) -> ttk.Scale:
        frame = self._sections[section]
        slider = ttk.Scale(frame, variable=variable, command=self._redraw, takefocus=False)
        slider.pack(fill="x", padx=2)
        return slider

    def enable(self, can: Can) -> None:
        for button, needs in self._needs.items():
            button.configure(state="normal" if needs in can else "disabled")

    def _redraw(self, *_: object) -> None:
        """The widget has set its variable, so there is nothing left to do but to draw."""
        self._perform(lambda: None)


class Choice(ttk.Frame, Generic[Value]):
    """Buttons under a heading, of which one is down."""

    def __init__(
        self,
        parent: tk.Misc,
        title: str,
        options: Mapping[str, Value],
        chosen: Value,
        on_change: Callable[[], object] = lambda: None,
        columns: int = 5,
    ) -> None:
        super().__init__(parent)
        self._values = list(options.values())
        self._index = tk.IntVar(self, self._values.index(chosen))
        self._on_change = on_change
        heading(self, title).grid(columnspan=min(columns, len(options)), sticky="w")
        for index, label in enumerate(options):
            row, column = divmod(index, columns)
            button = ttk.Radiobutton(self, text=label, value=index, variable=self._index)
            button.configure(style="Toolbutton", command=on_change)
            button.grid(row=row + 1, column=column, sticky="ew", padx=2, pady=2)
            self.columnconfigure(column, weight=1, uniform="choices")

    @property
    def value(self) -> Value:
        return self._values[self._index.get()]

    def choose_next(self) -> None:
        self._index.set((self._index.get() + 1) % len(self._values))
        self._on_change()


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
            label.grid(row=row, column=column, sticky="e" if column else "w", padx=4, pady=2)
            self._labels[row, column] = label
        return self._labels[row, column]
