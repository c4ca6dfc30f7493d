"""How a game starts."""

from __future__ import annotations

import datetime
import math
from collections.abc import Callable, Iterable
from ctypes import c_uint64, sizeof
from typing import TypedDict

from ._arguments import field_text, optional, real, unsigned
from ._calls import call, flag_bits
from ._enums import Level, OptionFlag, Status, Symmetry, Variant
from ._errors import ArgumentError
from ._layout import Layout, native_layout
from ._limits import Cancel, T, long_call
from ._structs import SudokitLimits, SudokitOptions
from ._technique import Technique, technique_id
from ._time import to_day


class Options(TypedDict, total=False):
    """The keyword arguments of every call that starts a game or makes puzzles.

    None is the same as leaving one out. A generated puzzle meets all that is asked of it; for a
    puzzle that is supplied, the rules are added to its own, and the rest of that is only checked.

    size: the length of a side, from 4 to 25. By default 9, or that of the layout or the text.
    variants: each generated jigsaw or killer has regions or cages of its own.
    named_variants: more of them, by their ids from named_variants(), as in ["arrow", "kropki"].
    layout: rules of your own making, to which the variants are added.

    grade: how hard it feels, from 1 to 10. It is what to ask for on a player's behalf.
    level: by default medium, or easy at size 4; but any level will then do if you ask for
        a grade, ratings, givens, a technique or a minimal puzzle.
    lowest_rating, highest_rating: on the scale of Sudoku Explainer 1.2.1, such as 4.2.
    fewest_givens, most_givens: in place of those that go with the grade or the level.
    symmetry: that of the pattern of givens.
    minimal: no given can be spared.
    technique: an id such as "x-wing", for a practice puzzle that needs it and nothing harder.
    generator_version: the method. A later one may be added, but the default stays 1.

    seed: takes every random choice from this number below 2**64, and not from a fresh one.
    index: which of the seed's puzzles, from 0.
    daily: makes it the puzzle of this day, whose seed is then the default.

    manual_input: starts by editing the givens and the layout. A killer then has no cages yet,
        and a jigsaw no regions.
    shuffle: plays a random equivalent of the puzzle.
    host_clock: time passes only through advance_clock().
    draws_clues: you show figures() or clues(). Without this, a game with clues is refused.

    budget: the most work for each puzzle, in counted units of roughly a microsecond, or
        UNLIMITED. By default about a minute's.
    cancel: stops the work from another thread.
    """

    size: int | None
    variants: Variant | None
    named_variants: Iterable[str] | None
    layout: Layout | None
    grade: int | None
    level: Level | None
    lowest_rating: float | None
    highest_rating: float | None
    fewest_givens: int | None
    most_givens: int | None
    symmetry: Symmetry | None
    minimal: bool
    technique: str | Technique | None
    generator_version: int | None
    seed: int | None
    index: int | None
    daily: datetime.date | None
    manual_input: bool
    shuffle: bool
    host_clock: bool
    draws_clues: bool
    budget: int | None
    cancel: Cancel | None


def default_options() -> SudokitOptions:
    native = SudokitOptions()
    call("options_init", native, sizeof(native))
    return native


def with_options(options: Options, work: Callable[[SudokitOptions], T]) -> T:
    """Does work that takes the struct for some Options, as a long call."""
    for name in options:
        if name not in Options.__annotations__:
            known = ", ".join(Options.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}: the options are {known}")
    given = {name: value for name, value in options.items() if value is not None}

    native = default_options()
    for name in ("variants", "level", "fewest_givens", "symmetry"):
        setattr(native, name, unsigned(name, given.get(name, 0)))
    for name in ("seed", "index"):
        setattr(native, name, unsigned(name, given.get(name, 0), c_uint64))
    for name in ("size", "grade", "most_givens", "generator_version"):
        setattr(native, name, optional(name, given.get(name)))
    for name, check in (("lowest_rating", unsigned), ("highest_rating", optional)):
        if name in given:
            setattr(native, f"{name}_tenths", check(name, tenths(name, given[name])))
    if "technique" in given:
        native.technique = technique_id(given["technique"])
    names = options.get("named_variants") or ()
    if joined := names if isinstance(names, str) else ",".join(names):
        room = SudokitOptions.named_variants.size
        native.named_variants = field_text("list of variants", joined, room)
    if "daily" in given:
        native.daily = to_day(given["daily"])
    switches = ("minimal", "manual_input", "shuffle", "host_clock", "draws_clues")
    native.flags = flag_bits(
        OptionFlag, seeded="seed" in given, **{name: given.get(name, False) for name in switches}
    )

    def within(limits: SudokitLimits) -> T:
        native.budget, native.cancel = limits.budget, limits.cancel
        with native_layout(options.get("layout")) as native.layout:
            return work(native)

    return long_call(within, options.get("budget"), options.get("cancel"))


def tenths(name: str, value: object) -> int:
    rating = real(name, value)
    if not math.isclose(rating, round(rating, 1)):
        raise ArgumentError(Status.BAD_ARGUMENT, f"{name} {rating} is not a count of tenths")
    return round(rating * 10)
