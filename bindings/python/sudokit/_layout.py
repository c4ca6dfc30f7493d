"""The shape of a board: its cells, houses and cages."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import Array, Structure, c_uint32
from dataclasses import dataclass
from typing import NamedTuple

from ._calls import call, query, query_text, unsigned
from ._enums import GroupKind, Status, Variant
from ._errors import PositionError


class Position(NamedTuple):
    """A cell's place, from 0. It indexes a game: `game[position]`."""

    row: int
    column: int


class GroupId(NamedTuple):
    """Names a house or a cage. Those of each kind are numbered from 0."""

    kind: GroupKind
    number: int


class Kind(NamedTuple):
    """A size and its variants. `str(kind)` is its name, such as "6x6 diagonal killer"."""

    size: int = 9
    variants: Variant = Variant(0)

    def __str__(self) -> str:
        return query_text("kind_name", *self)


class Cage(NamedTuple):
    """Cells whose digits differ, and add up to a sum."""

    sum: int
    cells: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Layout:
    """Rules of your own making. The usual sizes and variants need none.

    box_height: by default the boxes are the squarest that are no higher than wide.
    regions: a jigsaw's, in place of the boxes. They must cover the board when the layout is used.
    extra_houses: each holds every digit once.
    cages: they do not overlap, and need not cover the board.
    """

    size: int = 9
    box_height: int | None = None
    regions: Sequence[Sequence[tuple[int, int]]] = ()
    extra_houses: Sequence[Sequence[tuple[int, int]]] = ()
    cages: Sequence[Cage] = ()

    def __post_init__(self) -> None:
        # Tuples, so that a layout hashes and cannot be changed through the caller's lists.
        for name in ("regions", "extra_houses"):
            object.__setattr__(self, name, tuple(map(frozen, getattr(self, name))))
        cages = tuple(Cage(total, frozen(cells)) for total, cells in self.cages)
        object.__setattr__(self, "cages", cages)
        with native_layout(self):
            pass  # The engine has checked each group.


def frozen(cells: Iterable[tuple[int, int]]) -> tuple[Position, ...]:
    return tuple(sorted(Position(*cell) for cell in cells))


@contextmanager
def native_layout(layout: Layout | None) -> Iterator[int]:
    """A handle that lasts for the block, or 0 for no layout."""
    if layout is None:
        yield 0
        return
    if not isinstance(layout, Layout):
        raise TypeError(f"layout must be a Layout, not {type(layout).__name__}")
    groups = [
        *((GroupKind.BOX, 0, cells) for cells in layout.regions),
        *((GroupKind.EXTRA_HOUSE, 0, cells) for cells in layout.extra_houses),
        *((GroupKind.CAGE, cage.sum, cage.cells) for cage in layout.cages),
    ]
    handle = query("layout_create", layout.size, layout.box_height or 0)
    try:
        for kind, total, cells in groups:
            call("layout_add", handle, kind, total, *cell_arguments(cells, layout.size))
        yield handle
    finally:
        call("layout_destroy", handle)


def cell_arguments(cells: Iterable[tuple[int, int]], size: int) -> tuple[Array[c_uint32], int]:
    """The pointer and count for a list of cells."""
    numbers = [number_of(row, column, size) for row, column in cells]
    return (c_uint32 * len(numbers))(*numbers), len(numbers)


def number_of(row: int, column: int, size: int) -> int:
    """Refuses a place off the board, whose number could be that of another cell."""
    for name, line, status in (("row", row, Status.BAD_ROW), ("column", column, Status.BAD_COLUMN)):
        if unsigned(name, c_uint32, line) >= size:
            raise PositionError(status, f"{name} {line} is off a board of size {size}")
    return int(row) * size + int(column)


def position_of(number: int, size: int) -> Position:
    return Position(*divmod(number, size))


def group_id(native: Structure) -> GroupId:
    """The group that a conflict, an event or a mark names."""
    return GroupId(GroupKind(native.group_kind), native.group_number)
