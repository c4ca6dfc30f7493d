"""The tools, and a key for each digit that says how many of it remain."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

import theme
from sudokit import Can, Info, Tool
from widgets import Choice, Perform

TOOLS = {"Digit": Tool.DIGIT, "Centre": Tool.CENTER, "Corner": Tool.CORNER, "Colour": Tool.COLOR}
COLUMNS = 5
LEGEND = "The small number says how many are left."
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Keypad(ttk.Frame):
    # Called with a digit or a colour, or with 0 to erase.
    write: Callable[[int], None]

    def __init__(self, parent: tk.Misc, perform: Perform) -> None:
        super().__init__(parent, name="keypad")
        self._perform = perform
        self.tools = Choice(self, "Write", TOOLS, Tool.DIGIT, lambda: perform(lambda: None))
        self._grid = ttk.Frame(self)
        self._grid.columnconfigure(tuple(range(COLUMNS)), weight=1, uniform="keys")
        self.tools.pack(fill="x")
        self._grid.pack(fill="x", pady=(4, 0))
        self._legend = ttk.Label(self, style="Ruler.TLabel")
        self._legend.pack(anchor="w", padx=2)
        self._keys: dict[int, ttk.Button] = {}

    def show(self, info: Info) -> None:
        if len(self._keys) != info.size + 1:
            self._make_keys(info.size)
        tool = self.tools.value
        self._legend.configure(text="" if tool is Tool.COLOR else LEGEND)
        needs = Can.ENTER_DIGITS if tool is Tool.DIGIT else Can.TAKE_NOTES
        for key in self._keys.values():
            key.configure(state="normal" if needs in info.can else "disabled")
        for digit, symbol in info.symbols.items():
            key, left = self._keys[digit], info.remaining[digit]
            if tool is Tool.COLOR:
                key.configure(text=symbol, style=theme.swatch_style(digit))
            elif left:
                key.configure(
                    text=f"{symbol} {str(left).translate(SUBSCRIPTS)}", style="Key.TButton"
                )
            else:
                key.configure(text=symbol, style="Spent.Key.TButton")

    def _make_keys(self, size: int) -> None:
        while self._keys:
            self._keys.popitem()[1].destroy()
        for place, value in enumerate([*range(1, size + 1), 0]):
            press = partial(self._perform, partial(self.write, value))
            key = self._keys[value] = ttk.Button(self._grid, command=press, takefocus=False)
            key.grid(row=place // COLUMNS, column=place % COLUMNS, sticky="nsew", padx=2, pady=2)
        self._keys[0].configure(text="Erase", style="Small.TButton")
