"""Banks of puzzles."""

from __future__ import annotations

import datetime
from ctypes import c_size_t, c_uint8
from typing import TYPE_CHECKING, Any

from ._calls import query_items, unsigned
from ._enums import Format, Level, Variant
from ._game import Game
from ._limits import Cancel
from ._options import Rules, check_keywords, native_options
from ._puzzle import Puzzle
from ._request import Request

if TYPE_CHECKING:
    from typing_extensions import Unpack


def generate(
    request: Request | Level = Level.MEDIUM,
    *,
    count: int = 1,
    seed: int | None = None,
    index: int = 0,
    daily: datetime.date | None = None,
    budget: int | None = None,
    cancel: Cancel | None = None,
    **rules: Unpack[Rules],
) -> list[Puzzle]:
    """Makes `count` puzzles of a seed, from number `index` on. Each has exactly one solution.

    A puzzle depends only on the request, the rules, the seed and its number, so a bank can be
    split in any way. Each has the whole budget to itself. Options says what the keywords mean.
    """
    check_keywords(rules, Rules)
    if not unsigned("count", c_size_t, count):
        return []
    options: dict[str, Any] = {
        "seed": seed,
        "daily": daily,
        "budget": budget,
        "cancel": cancel,
        **rules,
    }

    def puzzle_number(number: int) -> Puzzle:
        options["index"] = number
        with Game.from_request(request, **options) as game:
            options["seed"] = game.info().seed  # If it was drawn, the rest share it.
            return Puzzle._adopt(game.export(Format.JSON))

    first = puzzle_number(index)
    if count == 1 or (rules.get("variants") or 0) & (Variant.JIGSAW | Variant.KILLER):
        return [first, *map(puzzle_number, range(index + 1, index + count))]

    # The rest have the rules of the first, so their givens can be made in one call.
    options["index"] = index + 1
    with native_options(options, request) as native:
        givens = bytes(query_items(c_uint8, "generate", native, count - 1))
    cells = len(first.givens)
    rest = (givens[start : start + cells] for start in range(0, len(givens), cells))
    return [first, *map(first._with_givens, rest)]
