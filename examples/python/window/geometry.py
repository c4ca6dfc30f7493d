"""Where things are on the board's canvas, in pixels."""

from __future__ import annotations

import math
from dataclasses import dataclass

from sudokit import Candidate, Position

MARGIN = 2

Point = tuple[float, float]
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Geometry:
    side: int
    cell_size: int

    @property
    def extent(self) -> int:
        return self.side * self.cell_size + 2 * MARGIN

    @property
    def candidates_per_row(self) -> int:
        return math.ceil(math.sqrt(self.side))

    @property
    def candidate_size(self) -> float:
        return self.cell_size / (self.candidates_per_row + 0.3)

    def position_at(self, x: int, y: int) -> Position | None:
        row, column = ((pixel - MARGIN) // self.cell_size for pixel in (y, x))
        return Position(row, column) if 0 <= row < self.side and 0 <= column < self.side else None

    def box(self, *positions: Position) -> Box:
        """Left, top, right and bottom, around all of these cells."""
        ys, xs = ([MARGIN + index * self.cell_size for index in axis] for axis in zip(*positions))
        return min(xs), min(ys), max(xs) + self.cell_size, max(ys) + self.cell_size

    def cell_centre(self, position: Position) -> Point:
        left, top, right, bottom = self.box(position)
        return (left + right) / 2, (top + bottom) / 2

    def candidate_centre(self, candidate: Candidate) -> Point:
        """Each digit has its own place in a cell, as on a keypad."""
        x, y = self.cell_centre(candidate.position)
        row, column = divmod(candidate.digit - 1, self.candidates_per_row)
        middle = (self.candidates_per_row - 1) / 2
        return x + (column - middle) * self.candidate_size, y + (row - middle) * self.candidate_size
