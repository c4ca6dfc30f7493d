"""Routes a link between two candidates. Points are complex numbers here, for the arithmetic."""

from __future__ import annotations

from functools import lru_cache

from geometry import Candidate, Geometry, Point

# How far to one side the control point may lie, in candidates, from the most wanted. A straight
# line would run over the digits between its ends.
BENDS = (1.8, -1.8, 2.8, -2.8, 4, -4)
SAMPLES = 32


# A long chain has over a hundred links, and the board is drawn again at every key.
@lru_cache(maxsize=1024)
def link_curve(
    geometry: Geometry, ends: tuple[Candidate, Candidate], discs: frozenset[Candidate]
) -> list[Point]:
    """The start, control point and end of a curve that keeps clear of other discs if it can."""

    def centre(candidate: Candidate) -> complex:
        return complex(*geometry.candidate_centre(candidate))

    def is_blocked(point: complex) -> bool:
        is_on_board = 0 < point.real < geometry.extent and 0 < point.imag < geometry.extent
        return not is_on_board or any(abs(point - other) < 0.75 * size for other in others)

    def blocked_samples(control: complex) -> int:
        shares = (sample / SAMPLES for sample in range(SAMPLES))
        points = ((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in shares)
        return sum(map(is_blocked, points))

    size = geometry.candidate_size
    start, end = map(centre, ends)
    longest_detour = abs(end - start) + (max(BENDS) + 2) * size
    others = [
        other
        for other in map(centre, discs.difference(ends))
        if abs(other - start) + abs(other - end) < longest_detour
    ]
    sideways = (end - start) / abs(end - start) * size * 1j
    control = min(((start + end) / 2 + bend * sideways for bend in BENDS), key=blocked_samples)
    first, last = (at + (control - at) / abs(control - at) * size / 2 for at in (start, end))
    return [(point.real, point.imag) for point in (first, control, last)]
