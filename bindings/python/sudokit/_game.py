"""One game of Sudoku."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_uint32, sizeof
from typing import TYPE_CHECKING

from ._abi import SudokitCell
from ._calls import call, query, query_items, query_text, text_arguments
from ._difficulty import Difficulty, rate
from ._enums import (
    CellState,
    CursorFlag,
    Direction,
    Export,
    HintStage,
    House,
    Level,
    PauseReason,
    Solvability,
    Verdict,
)
from ._handle import HandleOwner
from ._hint import HintPage, read_page
from ._limits import Cancel, native_limits
from ._options import Options, native_options
from ._request import Request, native_request
from ._time import format_time, to_milliseconds, to_seconds
from ._view import Cell, Info, Position, Progress, digit_bits, digit_set

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Game(HandleOwner):
    """One game of Sudoku. `game[row, column]` reads or writes a digit, with 0 for an empty cell."""

    _destructor = "destroy"

    def __init__(self, level: Level = Level.MEDIUM, **options: Unpack[Options]) -> None:
        """Starts a game, and its clock, on a generated puzzle with exactly one solution.

        Options lists the keyword arguments.
        """
        super().__init__(query("create", native_options(options, level)))

    @classmethod
    def from_request(
        cls,
        request: Request | Level,
        *,
        index: int = 0,
        budget: int | None = None,
        cancel: Cancel | None = None,
        **options: Unpack[Options],
    ) -> Self:
        """Starts a game on the puzzle that generate() gives as number `index` of the seed.

        A practice puzzle starts where its technique applies, with the entries and notes that lead
        there as its first move.
        """
        return cls._adopt(query("create", native_request(request, options, index, budget, cancel)))

    @classmethod
    def from_text(cls, text: str | bytes, **options: Unpack[Options]) -> Self:
        """Starts a game on 81 characters with 0 or . for a blank, nine rows, or a JSON array."""
        return cls._adopt(query("create_from_text", *text_arguments(text), native_options(options)))

    # Moves

    def set_cell(self, row: int, column: int, digit: int) -> None:
        """Enters a digit. One that clashes is accepted; one that solves the board wins."""
        call("set_cell", self._handle, row, column, digit)

    def clear_cell(self, row: int, column: int) -> None:
        """Empties a cell."""
        call("clear_cell", self._handle, row, column)

    def type_cell(self, row: int, column: int, text: str) -> None:
        """Takes what the player typed: a digit, "" to erase, or else invalid input."""
        call("type_cell", self._handle, row, column, *text_arguments(text))

    def __setitem__(self, position: tuple[int, int], digit: int) -> None:
        if digit == 0:
            self.clear_cell(*position)
        else:
            self.set_cell(*position, digit)

    def __delitem__(self, position: tuple[int, int]) -> None:
        self.clear_cell(*position)

    def set_notes(self, row: int, column: int, digits: Iterable[int]) -> None:
        """Replaces the digits that the player thinks possible in a cell. Hints reason from them."""
        call("set_notes", self._handle, row, column, digit_bits(digits))

    def undo(self) -> None:
        """Takes back the last move."""
        call("undo", self._handle)

    def redo(self) -> None:
        """Makes the last undone move again."""
        call("redo", self._handle)

    def validate(self) -> Verdict:
        """Judges the board by the rules. A solved board wins, if it has not already."""
        return Verdict(query("validate", self._handle))

    def solve(self) -> None:
        """Show Solution: fills the board, stops the clock and ends the game."""
        call("solve", self._handle)

    def restart(self) -> None:
        """Removes the player's entries, notes and history, and zeroes the clock."""
        call("restart", self._handle)

    def solvability(self) -> Solvability:
        """Whether the givens clash, or have no solution, one or several."""
        return Solvability(query("solvability", self._handle))

    def lock_givens(self) -> None:
        """Ends manual input and starts to play the givens."""
        call("lock_givens", self._handle)

    # Asking about cells

    def __getitem__(self, position: tuple[int, int]) -> int:
        row, column = position
        return int(query("get_cell", self._handle, row, column))

    def candidates(self, row: int, column: int) -> set[int]:
        """The digits that no peer holds; none for a filled cell."""
        return digit_set(query("candidates", self._handle, row, column))

    def notes(self, row: int, column: int) -> set[int]:
        """The digits that the player has noted in a cell."""
        self.cell_state(row, column)  # Only the view has notes, so this checks the position.
        return set(self.view()[row * self.info().size + column].notes)

    def cell_state(self, row: int, column: int) -> CellState:
        """A cell's state. view() has the digit of a single or unique value."""
        return CellState(query("cell_state", self._handle, row, column))

    def conflicts(self, row: int, column: int) -> list[Position]:
        """The cells that a cell clashes with."""
        return self._positions("conflicts", row, column)

    def wrong_entries(self) -> list[Position]:
        """The entries that no solution has. They need not clash with anything."""
        return self._positions("wrong_entries")

    def peers(self, row: int, column: int, kind: House = House.ANY) -> list[Position]:
        """The other cells that share a house of this kind with a cell."""
        return self._positions("peers", row, column, kind)

    def house_cells(self, kind: House, number: int) -> list[Position]:
        """The cells of a row, column or box. Boxes are numbered in reading order."""
        return self._positions("house_cells", kind, number)

    def _positions(self, function: str, *arguments: int) -> list[Position]:
        size = self.info().size
        numbers = query_items(c_uint32, function, self._handle, *arguments)
        return [Position(*divmod(number, size)) for number in numbers]

    # Hints and difficulty

    def hint(
        self,
        stage: HintStage | None = None,
        *,
        budget: int | None = None,
        cancel: Cancel | None = None,
    ) -> list[HintPage]:
        """Shows the hint for this position at a stage, by default the next, and returns its pages.

        A mistake comes first; otherwise it is the simplest way to the next digit. An explanation
        has a page for each step. `budget` is the most work to do, in counted units of roughly a
        microsecond. Other calls on this game wait meanwhile.
        """
        call("hint", self._handle, 0 if stage is None else stage, native_limits(budget, cancel))
        return self.shown_hint()

    def shown_hint(self) -> list[HintPage]:
        """The pages that hint() last gave, or none if the board has changed since."""
        info = self.info()
        return [read_page(self._handle, page, info.size) for page in range(info.hint_pages)]

    def apply_hint(self) -> None:
        """Does what the shown hint says, at any stage, as one undo step."""
        call("apply_hint", self._handle)

    def rate(self, *, budget: int | None = None, cancel: Cancel | None = None) -> Difficulty:
        """Rates the givens, which need exactly one solution, and holds up no other call.

        The hardest puzzles known can take minutes. `budget` and `cancel` are as for hint().
        """
        return rate(self._handle, native_limits(budget, cancel))

    # Drawing

    def view(self) -> list[Cell]:
        """Every cell, row by row."""
        size = self.info().size
        cells = query_items(SudokitCell, "view", self._handle, sizeof(SudokitCell))
        return [
            Cell._from_native(Position(*divmod(number, size)), cell)
            for number, cell in enumerate(cells)
        ]

    def info(self) -> Info:
        """The size, phase, level, seed, cursor, history, pauses and help used."""
        return Info._from_native(query("info", self._handle))

    def progress(self) -> Progress:
        """The board's statistics."""
        return Progress._from_native(query("progress", self._handle))

    # The cursor

    def select(self, row: int, column: int) -> None:
        """Puts the cursor on any cell, a given too."""
        call("select", self._handle, row, column)

    def move_cursor(
        self, direction: Direction, *, stop_at_givens: bool = False, wrap: bool = False
    ) -> None:
        """Moves the cursor to the next cell that it may land on, if there is one."""
        flags = CursorFlag.STOP_AT_GIVENS if stop_at_givens else CursorFlag(0)
        if wrap:
            flags |= CursorFlag.WRAP
        call("move_cursor", self._handle, direction, flags)

    # The clock

    def elapsed(self) -> float:
        """The seconds played, not counting pauses."""
        return to_seconds(query("elapsed", self._handle))

    def pause(self, reason: PauseReason = PauseReason.PLAYER) -> None:
        """Holds the clock for a reason. Repeating it is harmless."""
        call("pause", self._handle, reason)

    def resume(self, reason: PauseReason = PauseReason.PLAYER) -> None:
        """Lifts one reason. The clock runs again when neither holds."""
        call("resume", self._handle, reason)

    def advance_clock(self, seconds: float) -> None:
        """Tells a game with `host_clock` that time has passed, to the nearest millisecond."""
        call("advance_clock", self._handle, to_milliseconds(seconds))

    # Text

    def export(self, what: Export = Export.GIVENS) -> str:
        """A line for each row, with . for a blank."""
        return query_text("export", self._handle, what)

    def rules(self) -> str:
        """The rules for a help screen, a paragraph to a line."""
        return query_text("rules", self._handle)

    def __str__(self) -> str:
        return repr(self) if self.closed else self.export(Export.BOARD).rstrip()

    def _summary(self) -> str:
        info = self.info()
        level = f" {info.level.name.lower()}" if info.level else ""
        return (
            f"{info.size}x{info.size}{level}, {info.phase.name.lower()}, "
            f"{self.progress().filled_share:.0%} filled, {format_time(self.elapsed())}"
        )
