"""How a game starts."""

from __future__ import annotations

from ctypes import c_uint32, c_uint64, sizeof
from typing import TypedDict

from ._abi import SudokitOptions
from ._calls import call, unsigned
from ._enums import Level, OptionFlag


class Options(TypedDict, total=False):
    """The keyword arguments of every call that starts a game.

    seed: takes every random choice from this number below 2**64, and not from a fresh one.
    manual_input: starts by editing the givens.
    shuffle: plays a random equivalent of the puzzle.
    win_on_validate: a solved board wins only at validate().
    host_clock: time passes only through advance_clock().
    """

    seed: int | None
    manual_input: bool
    shuffle: bool
    win_on_validate: bool
    host_clock: bool


def native_options(options: Options, level: Level | None = None) -> SudokitOptions:
    native = SudokitOptions()
    call("options_init", native, sizeof(native))
    if level is not None:
        native.level = unsigned("level", c_uint32, level)
    for name, value in options.items():
        if name not in Options.__annotations__:
            known = ", ".join(Options.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}: the options are {known}")
        if name == "seed" and value is not None:
            native.seed = unsigned("seed", c_uint64, value)
            native.flags |= OptionFlag.SEEDED
        elif value:
            native.flags |= OptionFlag[name.upper()]
    return native
