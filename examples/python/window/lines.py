"""Draws the rules: boxes or regions, diagonals and cages, from each cell's outline alone."""

from __future__ import annotations

import theme
from geometry import DOWN, RIGHT, Point
from sudokit import Cell, Outline
from surface import Surface

# Each corner of a cell: which way it lies, the two sides that meet there, and the turn around it.
CAGE_CORNERS = (
    (-1, -1, Outline.CAGE_LEFT, Outline.CAGE_TOP, Outline.CAGE_TOP_LEFT),
    (1, -1, Outline.CAGE_RIGHT, Outline.CAGE_TOP, Outline.CAGE_TOP_RIGHT),
    (1, 1, Outline.CAGE_RIGHT, Outline.CAGE_BOTTOM, Outline.CAGE_BOTTOM_RIGHT),
    (-1, 1, Outline.CAGE_LEFT, Outline.CAGE_BOTTOM, Outline.CAGE_BOTTOM_LEFT),
)


def draw_lines(surface: Surface, cell: Cell) -> None:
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
        draw_sum(surface, cell)


def draw_cage(surface: Surface, cell: Cell) -> None:
    """Draws the cage's line in each quarter of the cell."""
    x, y = surface.geometry.cell_centre(cell.position)
    edge = surface.geometry.cell_size / 2
    inner = edge - surface.geometry.cage_inset
    for across, down, upright, level, turn in CAGE_CORNERS[1 if cell.cage_sum else 0 :]:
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
        draw_dashes(surface, [(x + across * dx, y + down * dy) for dx, dy in path])


def draw_sum(surface: Surface, cell: Cell) -> None:
    """Takes the place of the cage's top left corner, and draws what is left of that."""
    left, top, *_ = surface.geometry.box(cell.position, surface.geometry.cage_inset)
    x, y = surface.geometry.cell_centre(cell.position)
    size = max(8, surface.geometry.cell_size * 0.19)
    text = surface.write((left - 1, top - 3), str(cell.cage_sum), size, theme.INK, "sum", "bold")
    surface.itemconfigure(text, anchor="nw")
    _, _, right, bottom = surface.bbox(text)
    draw_dashes(surface, [(min(right, x), top), (x, top)])
    draw_dashes(surface, [(left, min(bottom, y)), (left, y)])


def draw_dashes(surface: Surface, points: list[Point]) -> None:
    surface.create_line(points, fill=theme.CAGE, dash=(2, 2), tags="cage")
