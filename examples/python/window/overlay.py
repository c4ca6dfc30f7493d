"""Draws a page of a hint on the board."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import theme
from curves import link_curve
from geometry import Candidate, Point
from sudokit import Game, HintPage, Role, Shape
from surface import Surface


@dataclass(frozen=True)
class Overlay:
    """A page, whether it is read from candidates, and those that earlier pages removed."""

    page: HintPage
    needs_candidates: bool
    crossed_out: Collection[Candidate]

    def draw(self, surface: Surface, game: Game) -> None:
        discs = frozenset(candidates_in(self.page))
        for highlight in self.page.highlights:
            colour, position = theme.role_colour(highlight.role), highlight.position
            if highlight.group:
                cells = game.group_cells(*highlight.group)
                surface.fill(cells, theme.tint(colour, 0.13), "group")
                # Where groups cross, one tint hides the other, but both outlines show.
                surface.outline(cells, colour)
            elif position and highlight.to_position:
                start = Candidate(position, highlight.digit)
                end = Candidate(highlight.to_position, highlight.to_digit)
                curve = link_curve(surface.geometry, (start, end), discs)
                draw_link(surface, curve, is_strong=highlight.shape is Shape.STRONG_LINK)
            elif position and highlight.digit and not game[position]:
                draw_disc(surface, Candidate(position, highlight.digit), highlight.role)
            elif position:
                surface.fill([position], theme.tint(colour, 0.3), "tint")


def candidates_in(page: HintPage, role: Role | None = None) -> Iterator[Candidate]:
    """Those that a page highlights in a role, or in any."""
    for it in page.highlights:
        if it.shape is Shape.CANDIDATE and it.position and role in (None, it.role):
            yield Candidate(it.position, it.digit)


def draw_disc(surface: Surface, candidate: Candidate, role: Role) -> None:
    x, y = surface.geometry.candidate_centre(candidate)
    radius = surface.geometry.candidate_size / 2
    colour = theme.role_colour(role)
    # Hollow for what is false, so that colour is not the only sign.
    is_false = role in (Role.OFF, Role.ELIMINATION)
    fill, ink = (theme.tint(colour, 0.15), colour) if is_false else (colour, theme.PAPER)
    disc = x - radius, y - radius, x + radius, y + radius
    surface.create_oval(disc, fill=fill, outline=colour, tags="disc")
    if role is Role.ELIMINATION:
        slash = x - radius, y + radius, x + radius, y - radius
        surface.create_line(slash, fill=theme.tint(colour, 0.5), width=2, tags="disc")
    symbol = surface.symbols[candidate.digit]
    surface.write((x, y), symbol, radius * 1.44, ink, "disc", "bold")


def draw_link(surface: Surface, curve: list[Point], is_strong: bool) -> None:
    size = surface.geometry.candidate_size
    surface.create_line(
        curve,
        smooth=True,
        arrow="last",
        arrowshape=(size * 0.45, size * 0.5, size * 0.18),
        dash=() if is_strong else (4, 3),
        width=2,
        fill=theme.LINK,
        tags="link",
    )
