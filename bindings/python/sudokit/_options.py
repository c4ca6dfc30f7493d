"""How a game starts."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from ctypes import c_uint32, c_uint64, sizeof
from typing import Any, TypedDict

from ._calls import call, unsigned
from ._enums import Level, OptionFlag, Variant
from ._layout import Layout, native_layout
from ._limits import Cancel, native_limits
from ._request import Request, apply_request
from ._structs import SudokitOptions
from ._time import to_day


class Rules(TypedDict, total=False):
    """The keyword arguments that choose the rules. They add to those of a supplied puzzle.

    size: the length of a side, from 4 to 25. By default 9, or that of the layout or the text.
    variants: each generated jigsaw or killer has regions or cages of its own.
    layout: rules of your own making, to which the variants are added.
    """

    size: int | None
    variants: Variant
    layout: Layout | None


class Options(Rules, total=False):
    """The keyword arguments of every call that starts a game: the Rules, and these.

    seed: takes every random choice from this number below 2**64, and not from a fresh one.
    index: which of the seed's puzzles, from 0.
    daily: makes it the puzzle of this day, whose seed is then the default.
    manual_input: starts by editing the givens.
    shuffle: plays a random equivalent of the puzzle.
    host_clock: time passes only through advance_clock().
    budget: the most work, in counted units of roughly a microsecond; about a minute's by default.
    cancel: stops the work from another thread.
    """

    seed: int | None
    index: int
    daily: datetime.date | None
    manual_input: bool
    shuffle: bool
    host_clock: bool
    budget: int | None
    cancel: Cancel | None


def check_keywords(given: Mapping[str, object], allowed: type) -> None:
    for name in given:
        if name not in allowed.__annotations__:
            known = ", ".join(allowed.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}: the options are {known}")


@contextmanager
def native_options(
    options: Mapping[str, Any], request: Request | Level = Level.MEDIUM
) -> Iterator[SudokitOptions]:
    """The struct for some Options. It holds a layout's handle, so it lasts only for the block."""
    check_keywords(options, Options)
    native = SudokitOptions()
    call("options_init", native, sizeof(native))
    apply_request(request, native)
    for name, ctype in (
        ("size", c_uint32),
        ("variants", c_uint32),
        ("seed", c_uint64),
        ("index", c_uint64),
    ):
        if options.get(name) is not None:
            setattr(native, name, unsigned(name, ctype, options[name]))
    if options.get("seed") is not None:
        native.flags |= OptionFlag.SEEDED
    for name in ("manual_input", "shuffle", "host_clock"):
        if options.get(name):
            native.flags |= OptionFlag[name.upper()]
    if options.get("daily") is not None:
        native.daily = to_day(options["daily"])
    limits = native_limits(options.get("budget"), options.get("cancel"))
    native.budget, native.cancel = limits.budget, limits.cancel
    with native_layout(options.get("layout")) as layout:
        native.layout = layout
        yield native
