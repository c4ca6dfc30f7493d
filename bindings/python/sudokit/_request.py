"""What a generated puzzle should be like."""

from __future__ import annotations

import math
from collections.abc import Callable
from ctypes import c_uint32
from dataclasses import dataclass
from typing import Any

from ._calls import unsigned
from ._enums import Level, OptionFlag, Status, Symmetry
from ._errors import ArgumentError
from ._structs import SudokitOptions


@dataclass(frozen=True)
class Request:
    """What a generated puzzle should be like, whatever its rules. It meets every part of this.

    A range is a pair that includes both ends, with None for an open one.

    level: medium if not named, or no level if a rating, technique or minimal puzzle is asked for.
    rating: one on the scale of Sudoku Explainer 1.2.1, such as 4.2, or a range.
    givens: how many, or a range, in place of the level's own.
    symmetry: that of the pattern of givens.
    minimal: no given can be spared.
    technique: an id such as "x-wing", for a practice puzzle that needs it and nothing harder.
    generator_version: the method. A later one may be added, but the default stays 1.
    """

    level: Level | None = None
    rating: float | tuple[float | None, float | None] | None = None
    givens: int | tuple[int | None, int | None] | None = None
    symmetry: Symmetry = Symmetry.NONE
    minimal: bool = False
    technique: str | None = None
    generator_version: int = 1


def apply_request(request: Request | Level, native: SudokitOptions) -> None:
    if not isinstance(request, Request):
        request = Request(request)
    native.level = unsigned("level", c_uint32, request.level or 0)
    native.lowest_rating_tenths, native.highest_rating_tenths = ends(
        "rating", request.rating, tenths
    )
    native.fewest_givens, native.most_givens = ends("givens", request.givens, lambda count: count)
    native.symmetry = unsigned("symmetry", c_uint32, request.symmetry)
    if request.minimal:
        native.flags |= OptionFlag.MINIMAL
    if request.technique is not None:
        native.technique = technique_id(request.technique)
    native.generator_version = unsigned("generator_version", c_uint32, request.generator_version)


def ends(name: str, asked: object, in_units: Callable[[Any], int]) -> tuple[int, int]:
    """A value or range as the engine takes it, with 0 for an end that is not given."""
    if asked is None:
        return 0, 0
    pair = asked if isinstance(asked, tuple) else (asked, asked)
    if len(pair) != 2:
        raise TypeError(f"a range of {name} has two ends, not {len(pair)}")
    low, high = (0 if end is None else unsigned(name, c_uint32, in_units(end)) for end in pair)
    # The engine would take either of these to mean that no such limit was asked for.
    if pair[1] == 0 or low == high == 0:
        raise ArgumentError(Status.BAD_ARGUMENT, f"{name} {asked} is out of range")
    return low, high


def tenths(rating: float) -> int:
    if not isinstance(rating, (int, float)):
        raise TypeError(f"rating must be a number, not {rating!r}")
    if not (0 <= rating * 10 < math.inf and math.isclose(rating, round(rating, 1))):
        raise ArgumentError(Status.BAD_ARGUMENT, f"rating {rating} is not a count of tenths")
    return round(rating * 10)


def technique_id(technique: str) -> bytes:
    """Refuses what the struct's field cannot carry whole. The engine judges the rest."""
    if not isinstance(technique, str):
        raise TypeError(f"technique must be str, not {type(technique).__name__}")
    encoded = technique.encode(errors="surrogatepass")
    if not 0 < len(encoded) < SudokitOptions.technique.size or 0 in encoded:
        raise ArgumentError(Status.BAD_ARGUMENT, f"{technique!r} is not a technique")
    return encoded
