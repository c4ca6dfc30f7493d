"""Draws the engine's view of the board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Collection
from tkinter import ttk

import theme
from geometry import MARGIN, Geometry
from overlay import Overlay
from sudokit import Candidate, Cell, CellFlag, CellState, Game, HintPage, Position

FAULTS = (CellState.COLLISION, CellState.INVALID_INPUT)
# The background and the ink of each state that a switch can flag.
FLAGGED = {
    CellState.NO_CANDIDATES: (theme.CONFLICT, theme.RED),
    CellState.SINGLE_VALUE: (theme.SINGLE, theme.GREEN),
    CellState.UNIQUE_VALUE: (theme.UNIQUE, theme.PURPLE),
}
# The tags of what lies over the cells' backgrounds, from the bottom up.
LAYERS = (
    "house",
    "tint",
    "grid",
    "border",
    "outline",
    "cursor",
    "digit",
    "mark",
    "note",
    "link",
    "disc",
)


class Board(tk.Canvas):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, name="board", highlightthickness=0, takefocus=True)
        self.cell_size = tk.IntVar(self, 64)
        self.show_candidates = tk.BooleanVar(self)
        self.show_single_values = tk.BooleanVar(self)
        self.show_unique_values = tk.BooleanVar(self)
        self.geometry = Geometry(side=0, cell_size=self.cell_size.get())
        self._line_numbers: list[ttk.Label] = []

    def draw(
        self,
        game: Game,
        hint: HintPage | None,
        needs_candidates: bool,
        crossed_out: Collection[Candidate],
    ) -> None:
        geometry = Geometry(game.info().size, self.cell_size.get())
        if geometry != self.geometry:
            self._resize(geometry)
        extent = geometry.extent
        self.delete("all")
        for cell in game.view():
            # A hint's colours are easier to read without the usual ones.
            background, ink = self._colours(cell, is_plain=hint is not None)
            self._draw_frame(cell, background)
            if cell.digit or cell.state is CellState.INVALID_INPUT:
                self._draw_digit(cell, ink)
            else:
                self._draw_small_digits(
                    cell, needs_candidates or self.show_candidates.get(), crossed_out
                )
        edge = MARGIN, MARGIN, extent - MARGIN, extent - MARGIN
        self.create_rectangle(edge, width=2 * MARGIN, outline=theme.INK, tags="border")
        if hint:
            Overlay(self, self.geometry, game).draw(hint)
        for layer in LAYERS:
            self.tag_raise(layer)

    def _resize(self, geometry: Geometry) -> None:
        """Also numbers the rows and columns, since hints name cells by them."""
        self.geometry = geometry
        self.configure(width=geometry.extent, height=geometry.extent)
        while self._line_numbers:
            self._line_numbers.pop().destroy()
        for line in range(geometry.side):
            x, y = geometry.cell_centre(Position(line, line))
            above, beside = (
                ttk.Label(self.master, text=line + 1, style="Ruler.TLabel") for _ in range(2)
            )
            above.place(in_=self, x=x, y=0, anchor="s")
            beside.place(in_=self, x=-3, y=y, anchor="e")
            self._line_numbers += above, beside

    def _draw_frame(self, cell: Cell, background: str) -> None:
        left, top, right, bottom = box = self.geometry.box(cell.position)
        self.create_rectangle(box, fill=background, width=0)
        self.create_rectangle(box, outline=theme.LINE, tags="grid")
        if CellFlag.BORDER_RIGHT in cell.flags:
            self.create_line(right, top, right, bottom, width=2, fill=theme.INK, tags="border")
        if CellFlag.BORDER_BELOW in cell.flags:
            self.create_line(left, bottom, right, bottom, width=2, fill=theme.INK, tags="border")
        if CellFlag.SELECTED in cell.flags:
            self.create_rectangle(box, width=3, outline=theme.BLUE, tags="cursor")

    def _draw_digit(self, cell: Cell, ink: str) -> None:
        weight = "bold" if CellFlag.GIVEN in cell.flags else "normal"
        self.create_text(
            self.geometry.cell_centre(cell.position),
            text=cell.digit or "?",
            font=theme.sized(self.geometry.cell_size // 2, weight),
            fill=ink,
            tags="digit",
        )

    def _draw_small_digits(
        self, cell: Cell, with_candidates: bool, crossed_out: Collection[Candidate]
    ) -> None:
        """The player's notes, where there are any, take the place of computed candidates."""
        forced = cell.forced_digit if self._is_flagged(cell) else 0
        shown = cell.notes or (cell.candidates if with_candidates else frozenset())
        for digit in shown | (cell.candidates & {forced}):
            candidate = Candidate(cell.position, digit)
            if candidate in crossed_out or (with_candidates and digit not in cell.candidates):
                ink, style = theme.FADED, "overstrike"
            elif digit == forced:
                ink, style = FLAGGED[cell.state][1], "bold"
            else:
                ink, style = (theme.BLUE, "bold") if cell.notes else (theme.MUTED, "normal")
            self.create_text(
                self.geometry.candidate_centre(candidate),
                text=digit,
                font=theme.sized(int(self.geometry.candidate_size * 0.72), style),
                fill=ink,
                tags="note" if digit in cell.notes else "mark",
            )

    def _is_flagged(self, cell: Cell) -> bool:
        switch = {
            CellState.NO_CANDIDATES: self.show_candidates,
            CellState.SINGLE_VALUE: self.show_single_values,
            CellState.UNIQUE_VALUE: self.show_unique_values,
        }.get(cell.state)
        return switch is not None and switch.get()

    def _colours(self, cell: Cell, is_plain: bool) -> tuple[str, str]:
        """The background, and the ink of the cell's digit."""
        if cell.state in FAULTS:
            return theme.CONFLICT, theme.RED
        is_peer = CellFlag.PEER in cell.flags and not is_plain
        if CellFlag.GIVEN in cell.flags:
            background, ink = theme.GIVEN_PEER if is_peer else theme.GIVEN, theme.INK
        else:
            background = theme.PEER if is_peer else theme.PAPER
            ink = theme.GREEN if CellFlag.REVEALED in cell.flags else theme.BLUE
        if is_plain:
            return background, ink
        if CellFlag.SELECTED in cell.flags:
            return theme.SELECTION, ink
        return FLAGGED[cell.state] if self._is_flagged(cell) else (background, ink)
