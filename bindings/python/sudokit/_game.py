"""One game of Sudoku."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._board import Board
from ._calls import Document, call, document_arguments, flag_bits, query, text_arguments
from ._enums import CursorFlag, Direction, HintStage, Level, PauseReason, Rewind, Tool, Verdict
from ._hint import HintPage
from ._layout import cell_arguments
from ._limits import Cancel, native_limits
from ._options import Options, native_options
from ._request import Request
from ._settings import Settings
from ._time import to_milliseconds
from ._view import Event

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Game(Board):
    """One game of Sudoku. `game[row, column]` reads or writes a digit, with 0 for an empty cell.

    to_bytes(), a copy and a pickle hold all of it, but for waiting events and a background pause.
    """

    _destructor, _saver, _loader = "destroy", "save", "load"

    def __init__(self, level: Level = Level.MEDIUM, **options: Unpack[Options]) -> None:
        """Starts a game, and its clock, on a generated puzzle with exactly one solution.

        Options lists the keyword arguments.
        """
        with native_options(options, level) as native:
            super().__init__(query("create", native))

    @classmethod
    def from_request(cls, request: Request | Level, **options: Unpack[Options]) -> Self:
        """Starts a game on a puzzle that is generated to a request.

        A practice puzzle starts where its technique applies, with the entries and notes that lead
        there as its first move.
        """
        with native_options(options, request) as native:
            return cls._adopt(query("create", native))

    @classmethod
    def from_text(cls, text: Document, **options: Unpack[Options]) -> Self:
        """Starts a game on the one puzzle in a text, or in the file at a Path, in any format."""
        with native_options(options) as native:
            return cls._adopt(query("create_from_text", *document_arguments(text), native))

    @property
    def settings(self) -> Settings:
        """How the player likes to play. Assign to it, in any phase, to change that."""
        return Settings._from_native(query("get_settings", self._handle))

    @settings.setter
    def settings(self, settings: Settings) -> None:
        if not isinstance(settings, Settings):
            raise TypeError(f"settings must be Settings, not {type(settings).__name__}")
        call("set_settings", self._handle, settings._to_native())

    # Moves

    def set_cell(self, row: int, column: int, digit: int) -> None:
        """Enters a digit. One that clashes is accepted; one that solves the board wins."""
        call("set_cell", self._handle, row, column, digit)

    def clear_cell(self, row: int, column: int) -> None:
        """Empties a cell. Its notes stay."""
        call("clear_cell", self._handle, row, column)

    def type_cell(self, row: int, column: int, text: str) -> None:
        """Takes what the player typed: a digit's symbol, "" to erase, or else invalid input."""
        call("type_cell", self._handle, row, column, *text_arguments(text))

    def __setitem__(self, position: tuple[int, int], digit: int) -> None:
        if digit == 0:
            self.clear_cell(*position)
        else:
            self.set_cell(*position, digit)

    def __delitem__(self, position: tuple[int, int]) -> None:
        self.clear_cell(*position)

    def edit(
        self, tool: Tool, value: int = 0, cells: Iterable[tuple[int, int]] | None = None
    ) -> None:
        """Uses a tool on some cells, by default the cursor's, as one undo step.

        The value is a digit, or a colour from 1 to 32. If every cell that can take it has it, they
        all lose it; otherwise they all get it. A value of 0 clears what the tool puts in.
        """
        numbers = (None, 0) if cells is None else cell_arguments(cells, self._size())
        call("edit", self._handle, tool, value, *numbers)

    def fill_notes(self) -> None:
        """Makes the centre marks of every empty cell its candidates, as one undo step."""
        call("fill_notes", self._handle)

    def events(self) -> list[Event]:
        """Takes the events that are waiting, oldest first. You need never call it."""
        size, events = self._size(), []
        while (event := query("poll_event", self._handle)).kind:
            events.append(Event._from_native(event, size))
        return events

    # History

    def undo(self) -> None:
        """Takes back the last move."""
        call("undo", self._handle)

    def redo(self) -> None:
        """Makes the last undone move again."""
        call("redo", self._handle)

    def checkpoint(self) -> None:
        """Marks this point of the history, for rewind()."""
        call("checkpoint", self._handle)

    def rewind(self, target: Rewind = Rewind.CHECKPOINT) -> None:
        """Undoes as far as a target. Redo goes forward again."""
        call("rewind", self._handle, target)

    def restart(self) -> None:
        """Removes the player's entries, notes and history, and zeroes the clock."""
        call("restart", self._handle)

    # Ending, and manual input

    def validate(self) -> Verdict:
        """Judges the board by the rules. A solved board wins, if it has not already."""
        return Verdict(query("validate", self._handle))

    def solve(self) -> None:
        """Show Solution: fills the board, stops the clock and ends the game."""
        call("solve", self._handle)

    def give_up(self) -> None:
        """Loses the game. Call it when the player leaves for good, so that it ends their streak."""
        call("give_up", self._handle)

    def lock_givens(self, *, budget: int | None = None, cancel: Cancel | None = None) -> None:
        """Ends manual input and starts to play the givens."""
        call("lock_givens", self._handle, native_limits(budget, cancel))

    # Hints

    def hint(
        self,
        stage: HintStage | None = None,
        *,
        budget: int | None = None,
        cancel: Cancel | None = None,
    ) -> list[HintPage]:
        """Shows the hint for this position at a stage, by default the next, and returns its pages.

        A mistake comes first; otherwise it is the simplest way to the next digit. An explanation
        has a page for each step. Other calls on this game wait meanwhile.
        """
        call("hint", self._handle, 0 if stage is None else stage, native_limits(budget, cancel))
        return self.shown_hint()

    def apply_hint(self) -> None:
        """Does what the shown hint says, at any stage, as one undo step."""
        call("apply_hint", self._handle)

    # The cursor

    def select(self, row: int, column: int) -> None:
        """Puts the cursor on any cell, a given too."""
        call("select", self._handle, row, column)

    def move_cursor(
        self, direction: Direction, *, stop_at_givens: bool = False, wrap: bool = False
    ) -> None:
        """Moves the cursor to the next cell that it may land on, if there is one."""
        flags = flag_bits(CursorFlag, stop_at_givens=stop_at_givens, wrap=wrap)
        call("move_cursor", self._handle, direction, flags)

    # The clock

    def pause(self, reason: PauseReason = PauseReason.PLAYER) -> None:
        """Holds the clock for a reason. Repeating it is harmless."""
        call("pause", self._handle, reason)

    def resume(self, reason: PauseReason = PauseReason.PLAYER) -> None:
        """Lifts one reason. The clock runs again when neither holds."""
        call("resume", self._handle, reason)

    def advance_clock(self, seconds: float) -> None:
        """Tells a game with `host_clock` that time has passed, to the nearest millisecond."""
        call("advance_clock", self._handle, to_milliseconds(seconds))
