"""Draws a page of a hint on the board."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import theme
from curves import link_curve
from sudokit import Candidate, CandidateMark, CellMark, Game, GroupMark, HintPage, Link, Role
from surface import Surface


@dataclass(frozen=True)
class Overlay:
    """A page, whether it is read from candidates, and those that earlier pages removed."""

    page: HintPage
    needs_candidates: bool
    crossed_out: Collection[Candidate]

    def draw(self, surface: Surface, game: Game) -> None:
        marks = self.page.marks
        for mark in marks:
            colour = theme.role_colour(mark.role)
            if isinstance(mark, GroupMark):
                cells = game.group_cells(*mark.group)
                surface.fill(cells, theme.tint(colour, 0.13), "group")
                # Where groups cross, one tint hides the other, but both outlines show.
                surface.outline(cells, colour)
            elif isinstance(mark, CellMark):
                surface.fill([mark.position], theme.tint(colour, 0.3), "tint")
            elif game[mark.candidate.position]:
                surface.fill([mark.candidate.position], theme.tint(colour, 0.3), "tint")
            else:
                draw_disc(surface, mark)
        discs = frozenset(mark.candidate for mark in marks if isinstance(mark, CandidateMark))
        for link in self.page.links:
            draw_link(surface, link, discs)


def draw_disc(surface: Surface, mark: CandidateMark) -> None:
    x, y = surface.geometry.candidate_centre(mark.candidate)
    radius = surface.geometry.candidate_size / 2
    colour = theme.role_colour(mark.role)
    # Hollow for what is false, so that colour is not the only sign.
    is_false = mark.role in (Role.OFF, Role.ELIMINATION)
    fill, ink = (theme.tint(colour, 0.15), colour) if is_false else (colour, theme.PAPER)
    disc = x - radius, y - radius, x + radius, y + radius
    surface.create_oval(disc, fill=fill, outline=colour, tags="disc")
    if mark.role is Role.ELIMINATION:
        slash = x - radius, y + radius, x + radius, y - radius
        surface.create_line(slash, fill=theme.tint(colour, 0.5), width=2, tags="disc")
    symbol = surface.symbols[mark.candidate.digit]
    surface.write((x, y), symbol, radius * 1.44, ink, "disc", "bold")


def draw_link(surface: Surface, link: Link, discs: frozenset[Candidate]) -> None:
    size = surface.geometry.candidate_size
    surface.create_line(
        link_curve(surface.geometry, link, discs),
        smooth=True,
        arrow="last",
        arrowshape=(size * 0.45, size * 0.5, size * 0.18),
        dash=() if link.is_strong else (4, 3),
        width=2,
        fill=theme.LINK,
        tags="link",
    )
