"""Draws a page of a hint on the board."""

from __future__ import annotations

import tkinter as tk
from dataclasses import dataclass

import theme
from curves import link_curve
from geometry import Geometry
from sudokit import Candidate, CandidateMark, CellMark, Game, HintPage, HouseMark, Link, Role


@dataclass(frozen=True)
class Overlay:
    """Tags each item with a layer, for the board to stack."""

    canvas: tk.Canvas
    geometry: Geometry
    game: Game

    def draw(self, page: HintPage) -> None:
        for mark in page.marks:
            if isinstance(mark, HouseMark):
                self._draw_house(mark)
            elif isinstance(mark, CellMark):
                self._tint_cell(mark)
            elif self.game[mark.candidate.position]:
                self._tint_cell(CellMark(mark.role, mark.candidate.position))
            else:
                self._draw_candidate(mark)
        discs = frozenset(mark.candidate for mark in page.marks if isinstance(mark, CandidateMark))
        for link in page.links:
            self._draw_link(link, discs)

    def _draw_house(self, mark: HouseMark) -> None:
        colour = theme.role_colour(mark.role)
        box = self.geometry.box(*self.game.house_cells(mark.kind, mark.number))
        self.canvas.create_rectangle(box, fill=theme.tint(colour, 0.13), width=0, tags="house")
        # Where houses cross, one tint hides the other, but both outlines show.
        self.canvas.create_rectangle(box, outline=colour, width=3, tags="outline")

    def _tint_cell(self, mark: CellMark) -> None:
        fill = theme.tint(theme.role_colour(mark.role), 0.3)
        self.canvas.create_rectangle(
            self.geometry.box(mark.position), fill=fill, width=0, tags="tint"
        )

    def _draw_candidate(self, mark: CandidateMark) -> None:
        x, y = self.geometry.candidate_centre(mark.candidate)
        size = self.geometry.candidate_size
        disc = x - size / 2, y - size / 2, x + size / 2, y + size / 2
        colour = theme.role_colour(mark.role)
        # Hollow for what is false, so that colour is not the only sign.
        is_false = mark.role in (Role.OFF, Role.ELIMINATION)
        fill, ink = (theme.tint(colour, 0.15), colour) if is_false else (colour, theme.PAPER)
        self.canvas.create_oval(disc, fill=fill, outline=colour, tags="disc")
        if mark.role is Role.ELIMINATION:
            reach = size * 0.5
            slash = x - reach, y + reach, x + reach, y - reach
            self.canvas.create_line(slash, fill=theme.tint(colour, 0.5), width=2, tags="disc")
        font = theme.sized(int(size * 0.72), "bold")
        self.canvas.create_text(x, y, text=mark.candidate.digit, font=font, fill=ink, tags="disc")

    def _draw_link(self, link: Link, discs: frozenset[Candidate]) -> None:
        size = self.geometry.candidate_size
        self.canvas.create_line(
            link_curve(self.geometry, link, discs),
            smooth=True,
            arrow="last",
            arrowshape=(size * 0.45, size * 0.5, size * 0.18),
            dash=() if link.is_strong else (4, 3),
            width=2,
            fill=theme.LINK,
            tags="link",
        )
