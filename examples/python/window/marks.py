"""Draws the small digits of an empty cell."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Collection

import theme
from geometry import Candidate
from sudokit import Cell
from surface import Surface

MARKS_PER_LINE = 5
# Where corner marks go, in the order in which they are filled, as shares of the room for writing.
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5))


def draw_notes(surface: Surface, cell: Cell) -> None:
    """The player's marks as on paper: one kind in the middle, and the other round the edge."""
    geometry = surface.geometry
    left, top, right, bottom = geometry.writing_box(cell.position)
    size = (bottom - top) * 0.26
    center, corner = (
        "".join(surface.symbols[digit] for digit in sorted(marks))
        for marks in (cell.center_marks, cell.corner_marks)
    )
    if center:
        lines = math.ceil(len(center) / MARKS_PER_LINE)
        text = textwrap.fill(center, math.ceil(len(center) / lines))
        middle = (left + right) / 2, (top + bottom) / 2
        surface.write(middle, text, size * min(1, 3 / lines), theme.BLUE, "center")
    for slot, (across, down) in enumerate(CORNERS[: len(corner)]):
        x = left + size / 2 + across * (right - left - size)
        y = top + size / 2 + down * (bottom - top - size)
        surface.write((x, y), corner[slot :: len(CORNERS)], size * 0.9, theme.PURPLE, "corner")


def draw_candidates(
    surface: Surface,
    cell: Cell,
    digits: Collection[int],
    ink: str,
    crossed_out: Collection[Candidate],
) -> None:
    """Each digit in a place of its own, where a hint can point at it."""
    geometry = surface.geometry
    for digit in digits:
        candidate = Candidate(cell.position, digit)
        is_out = candidate in crossed_out or digit not in cell.candidates
        surface.write(
            geometry.candidate_centre(candidate),
            surface.symbols[digit],
            geometry.candidate_size * 0.72,
            theme.FADED if is_out else ink,
            "candidate",
            "overstrike" if is_out else "normal",
        )
