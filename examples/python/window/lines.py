"""Draws the rules: boxes or regions, diagonals and cages, from each cell's outline alone."""

from __future__ import annotations

import theme
from geometry import DOWN, RIGHT
from sudokit import Cell, Outline
from surface import Surface

# Each corner of a cell: which way it lies, the two sides that meet there, and the turn around it.
CAGE_CORNERS = (
    (-1, -1, Outline.CAGE_LEFT, Outline.CAGE_TOP, Outline.CAGE_TOP_LEFT),
    (1, -1, Outline.CAGE_RIGHT, Outline.CAGE_TOP, Outline.CAGE_TOP_RIGHT),
    (1, 1, Outline.CAGE_RIGHT, Outline.CAGE_BOTTOM, Outline.CAGE_BOTTOM_RIGHT),
    (-1, 1, Outline.CAGE_LEFT, Outline.CAGE_BOTTOM, Outline.CAGE_BOTTOM_LEFT),
)


def draw_lines(surface: Surface, cell: Cell, background: str) -> None:
    left, top, right, bottom = box = surface.geometry.box(cell.position)
    surface.create_rectangle(box, outline=theme.LINE, tags="grid")
    for flag, step in ((Outline.BOX_RIGHT, RIGHT), (Outline.BOX_BOTTOM, DOWN)):
        if flag in cell.outline:
            side = surface.geometry.side_of(cell.position, step)
            surface.create_line(side, width=3, fill=theme.INK, capstyle="projecting", tags="border")
    for flag, ends in (
        (Outline.FALLING_DIAGONAL, (left, top, right, bottom)),
        (Outline.RISING_DIAGONAL, (left, bottom, right, top)),
    ):
        if flag in cell.outline:
            surface.create_line(ends, width=2, fill=theme.DIAGONAL, tags="diagonal")
    if Outline.CAGED in cell.outline:
        draw_cage(surface, cell)
    if cell.cage_sum:
        draw_sum(surface, cell, background)


def draw_cage(surface: Surface, cell: Cell) -> None:
    """Draws the cage's line in each quarter of the cell."""
    x, y = surface.geometry.cell_centre(cell.position)
    edge = surface.geometry.cell_size / 2
    inner = edge - surface.geometry.cage_inset
    for across, down, upright, level, turn in CAGE_CORNERS:
        corner = inner, inner
        if upright | level in cell.outline:
            path = [(inner, 0), corner, (0, inner)]
        elif upright in cell.outline:
            path = [(inner, 0), (inner, edge)]
        elif level in cell.outline:
            path = [(0, inner), (edge, inner)]
        elif turn in cell.outline:
            path = [(inner, edge), corner, (edge, inner)]
        else:
            continue
        points = [(x + across * dx, y + down * dy) for dx, dy in path]
        surface.create_line(points, fill=theme.CAGE, dash=(2, 2), tags="cage")


def draw_sum(surface: Surface, cell: Cell, background: str) -> None:
    left, top, *_ = surface.geometry.box(cell.position, 2)
    size = max(8, surface.geometry.cell_size * 0.19)
    text = surface.write((left + 1, top - 1), str(cell.cage_sum), size, theme.INK, "sum", "bold")
    surface.itemconfigure(text, anchor="nw")
    gap = left, top, surface.bbox(text)[2], top + size + 1
    surface.create_rectangle(gap, fill=background, width=0, tags="cage")
