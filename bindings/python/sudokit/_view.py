"""Snapshots of a game, for drawing it. They do not follow later moves."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_uint32, sizeof
from dataclasses import dataclass
from typing import NamedTuple

from ._abi import SudokitCell, SudokitInfo, SudokitProgress
from ._calls import unsigned
from ._enums import CellFlag, CellState, HintStage, Level, Phase, Status
from ._errors import ArgumentError


class Position(NamedTuple):
    """A cell's place, from 0. It indexes a game: `game[position]`."""

    row: int
    column: int


def digit_set(bits: int) -> set[int]:
    return {bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1}


def digit_bits(digits: Iterable[int]) -> int:
    bits = 0
    for digit in digits:
        number = unsigned("digit", c_uint32, digit)
        if not 1 <= number <= 8 * sizeof(c_uint32):
            raise ArgumentError(Status.BAD_DIGIT, f"digit {number} is out of range")
        bits |= 1 << (number - 1)
    return bits


@dataclass(frozen=True)
class Cell:
    """All that it takes to draw a cell. `forced_digit` is that of a single or unique value.

    `notes` are the player's own. They stay under an entry, for you to hide.
    """

    position: Position
    digit: int
    state: CellState
    candidates: frozenset[int]
    forced_digit: int
    flags: CellFlag
    notes: frozenset[int]

    @classmethod
    def _from_native(cls, position: Position, cell: SudokitCell) -> Cell:
        return cls(
            position=position,
            digit=cell.digit,
            state=CellState(cell.state),
            candidates=frozenset(digit_set(cell.candidates)),
            forced_digit=cell.forced_digit,
            flags=CellFlag(cell.flags),
            notes=frozenset(digit_set(cell.notes)),
        )


@dataclass(frozen=True)
class Info:
    """Where a game stands. With the same options, `seed` starts the same game again.

    `hint_stage` is None while no hint is shown. `hints_used` counts the stages of one hint once;
    `hints_explained` and `hints_applied` count those that went so far.
    """

    size: int
    phase: Phase
    level: Level
    seed: int
    cursor: Position
    undo_steps: int
    redo_steps: int
    paused_by_player: bool
    paused_in_background: bool
    clock_is_running: bool
    hint_stage: HintStage | None
    hint_pages: int
    hints_used: int
    hints_explained: int
    hints_applied: int

    @classmethod
    def _from_native(cls, info: SudokitInfo) -> Info:
        return cls(
            size=info.size,
            phase=Phase(info.phase),
            level=Level(info.level),
            seed=info.seed,
            cursor=Position(info.cursor_row, info.cursor_column),
            undo_steps=info.undo_steps,
            redo_steps=info.redo_steps,
            paused_by_player=bool(info.paused_by_player),
            paused_in_background=bool(info.paused_in_background),
            clock_is_running=bool(info.clock_is_running),
            hint_stage=HintStage(info.hint_stage) if info.hint_stage else None,
            hint_pages=info.hint_pages,
            hints_used=info.hints_used,
            hints_explained=info.hints_explained,
            hints_applied=info.hints_applied,
        )


@dataclass(frozen=True)
class Progress:
    """Counts over the whole board. `filled_share` runs from 0 to 1."""

    cells_by_state: dict[CellState, int]
    complete_rows: int
    complete_columns: int
    complete_boxes: int
    filled_share: float

    @classmethod
    def _from_native(cls, progress: SudokitProgress) -> Progress:
        return cls(
            cells_by_state={state: progress.cells_by_state[state] for state in CellState},
            complete_rows=progress.complete_rows,
            complete_columns=progress.complete_columns,
            complete_boxes=progress.complete_boxes,
            filled_share=progress.filled_share,
        )
