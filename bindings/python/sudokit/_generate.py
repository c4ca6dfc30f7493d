"""Banks of puzzles, and the puzzle of a day."""

from __future__ import annotations

import datetime
from ctypes import c_uint8

from ._calls import query, query_items, text_arguments
from ._enums import Level
from ._limits import Cancel
from ._puzzle import CELLS, Puzzle
from ._request import Request, native_request


def generate(
    request: Request | Level = Level.MEDIUM,
    *,
    seed: int | None = None,
    start: int = 0,
    count: int = 1,
    budget: int | None = None,
    cancel: Cancel | None = None,
) -> list[Puzzle]:
    """Makes `count` puzzles of a seed, from number `start` on. Each has exactly one solution.

    A puzzle depends only on the request, the seed and its number, so a bank can be split in any
    way. Each has the whole budget to itself: by default, about a minute's work.
    """
    native = native_request(request, {"seed": seed}, start, budget, cancel)
    givens = bytes(query_items(c_uint8, "generate", native, count))
    return [Puzzle(givens[first : first + CELLS]) for first in range(0, len(givens), CELLS)]


def daily_seed(date: datetime.date, salt: str | bytes = "") -> int:
    """The seed of a day's puzzles. A salt of your own keeps them apart from other apps'."""
    if not isinstance(date, datetime.date):
        raise TypeError(f"date must be a datetime.date, not {type(date).__name__}")
    seed: int = query("daily_seed", date.year, date.month, date.day, *text_arguments(salt))
    return seed


def daily(
    date: datetime.date, request: Request | Level = Level.MEDIUM, salt: str | bytes = ""
) -> Puzzle:
    """The puzzle of a day: the first of its seed. Those of different levels are unrelated."""
    return generate(request, seed=daily_seed(date, salt))[0]
