"""The 9x9 solver alone, with no game around it."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_uint8
from dataclasses import dataclass

from ._calls import query, query_static_text, unsigned
from ._enums import Status
from ._errors import ArgumentError

__all__ = ["Solutions", "kernel", "solve"]

_CELLS = 81
_Grid = c_uint8 * _CELLS


@dataclass(frozen=True)
class Solutions:
    """How many solutions were found, and the 81 digits of one of them."""

    count: int
    solution: list[int] | None


def solve(givens: Iterable[int], limit: int = 2) -> Solutions:
    """Counts the solutions of 81 digits, row by row with 0 for a blank, and stops at `limit`.

    The default limit proves that a solution is unique. Clashing givens count 0.
    """
    digits = [unsigned("digit", c_uint8, digit) for digit in givens]
    if len(digits) != _CELLS:
        raise ArgumentError(Status.BAD_ARGUMENT, f"a grid has {_CELLS} cells, not {len(digits)}")
    grid = _Grid.from_buffer_copy(bytes(digits))
    count = query("classic_solve", grid, limit, grid)
    return Solutions(count, list(bytes(grid)) if count else None)


def kernel() -> str:
    """The name of the solver in use on this CPU, such as "avx512" or "portable"."""
    return query_static_text("kernel")
