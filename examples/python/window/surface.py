"""A canvas that knows where the cells are."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Collection

import theme
from geometry import STEPS, Geometry, Point
from sudokit import Cell, Position


class Surface(tk.Canvas):
    """Holds the view that was last drawn. Each item is tagged with a layer, for stacking."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, name="board", highlightthickness=0, takefocus=True)
        self.geometry = Geometry(side=0, cell_size=0)
        self.cells: dict[Position, Cell] = {}
        self.symbols: dict[int, str] = {}

    def fill(self, cells: Collection[Position], colour: str, layer: str) -> None:
        for position in cells:
            self.create_rectangle(self.geometry.box(position), fill=colour, width=0, tags=layer)

    def outline(self, cells: Collection[Position], colour: str, layer: str = "outline") -> None:
        """Draws around cells of any shape."""
        inside = set(cells)
        for cell in inside:
            for down, across in STEPS:
                if (cell.row + down, cell.column + across) not in inside:
                    side = self.geometry.side_of(cell, (down, across))
                    self.create_line(side, width=3, fill=colour, capstyle="projecting", tags=layer)

    def write(
        self, at: Point, text: str, size: float, ink: str, layer: str, style: str = "normal"
    ) -> int:
        font = theme.sized(max(6, int(size)), style)
        return self.create_text(at, text=text, font=font, fill=ink, justify="center", tags=layer)
