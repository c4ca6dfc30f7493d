"""Draws the engine's view of the board."""

from __future__ import annotations

import math
import tkinter as tk

import theme
from sudokit import Cell, CellFlag, CellState, Game, Position

MARGIN = 2
FAULTS = (CellState.COLLISION, CellState.INVALID_INPUT)
# The background and the ink of each hint.
HINTS = {
    CellState.NO_CANDIDATES: (theme.CONFLICT, theme.RED),
    CellState.SINGLE_VALUE: (theme.SINGLE, theme.GREEN),
    CellState.UNIQUE_VALUE: (theme.UNIQUE, theme.PURPLE),
}


class Board(tk.Canvas):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, name="board", highlightthickness=0, takefocus=True)
        self.cell_size = tk.IntVar(self, 56)
        self.show_candidates = tk.BooleanVar(self)
        self.show_single_values = tk.BooleanVar(self)
        self.show_unique_values = tk.BooleanVar(self)
        self._side = 0

    def position_at(self, x: int, y: int) -> Position | None:
        row, column = ((pixel - MARGIN) // self.cell_size.get() for pixel in (y, x))
        return Position(row, column) if 0 <= row < self._side and 0 <= column < self._side else None

    def draw(self, game: Game) -> None:
        self._side = game.info().size
        end = MARGIN + self._side * self.cell_size.get()
        self.configure(width=end + MARGIN, height=end + MARGIN)
        self.delete("all")
        for cell in game.view():
            self._draw_cell(cell)
        self.create_rectangle(MARGIN, MARGIN, end, end, width=2 * MARGIN, outline=theme.INK)
        self.tag_raise("border")
        self.tag_raise("cursor")

    def _draw_cell(self, cell: Cell) -> None:
        size = self.cell_size.get()
        top, left = (MARGIN + index * size for index in cell.position)
        right, bottom = left + size, top + size
        background, ink = self._colours(cell)
        self.create_rectangle(left, top, right, bottom, fill=background, outline=theme.LINE)
        if CellFlag.BORDER_RIGHT in cell.flags:
            self.create_line(right, top, right, bottom, width=2, fill=theme.INK, tags="border")
        if CellFlag.BORDER_BELOW in cell.flags:
            self.create_line(left, bottom, right, bottom, width=2, fill=theme.INK, tags="border")
        if CellFlag.SELECTED in cell.flags:
            self.create_rectangle(
                left, top, right, bottom, width=3, outline=theme.BLUE, tags="cursor"
            )

        if cell.digit or cell.state is CellState.INVALID_INPUT:
            self.create_text(
                left + size / 2,
                top + size / 2,
                text=cell.digit or "?",
                font=theme.sized(size // 2, "bold" if CellFlag.GIVEN in cell.flags else "normal"),
                fill=ink,
                tags="digit",
            )
        else:
            self._draw_marks(cell, left, top, ink)

    def _draw_marks(self, cell: Cell, left: int, top: int, ink: str) -> None:
        """Small digits, each in its own place as on a keypad."""
        size = self.cell_size.get()
        per_row = math.ceil(math.sqrt(self._side))
        step = size / (per_row + 0.5)
        hinted = cell.forced_digit if self._is_hinted(cell) else 0
        shown = cell.candidates if self.show_candidates.get() else cell.candidates & {hinted}
        for digit in shown:
            row, column = divmod(digit - 1, per_row)
            self.create_text(
                left + (column + 0.75) * step,
                top + (row + 0.75) * step,
                text=digit,
                font=theme.sized(int(step * 0.8), "bold" if digit == hinted else "normal"),
                fill=ink if digit == hinted else theme.MUTED,
                tags="mark",
            )

    def _is_hinted(self, cell: Cell) -> bool:
        switch = {
            CellState.NO_CANDIDATES: self.show_candidates,
            CellState.SINGLE_VALUE: self.show_single_values,
            CellState.UNIQUE_VALUE: self.show_unique_values,
        }.get(cell.state)
        return switch is not None and switch.get()

    def _colours(self, cell: Cell) -> tuple[str, str]:
        """The background and the ink."""
        is_peer = CellFlag.PEER in cell.flags
        if cell.state in FAULTS:
            return theme.CONFLICT, theme.RED
        if self._is_hinted(cell):
            background, ink = HINTS[cell.state]
        elif CellFlag.GIVEN in cell.flags:
            background, ink = theme.GIVEN_PEER if is_peer else theme.GIVEN, theme.INK
        else:
            background = theme.PEER if is_peer else theme.PAPER
            ink = theme.GREEN if CellFlag.REVEALED in cell.flags else theme.BLUE
        return theme.SELECTION if CellFlag.SELECTED in cell.flags else background, ink
