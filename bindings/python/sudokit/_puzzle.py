"""A puzzle with no game around it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._enums import Status
from ._errors import ArgumentError
from ._game import Game
from ._options import Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

CELLS = 81
SYMBOLS = ".123456789"


@dataclass(frozen=True, repr=False)
class Puzzle:
    """81 givens, row by row with 0 for a blank. `str(puzzle)` is one line, with . for a blank."""

    givens: bytes

    def __post_init__(self) -> None:
        if not isinstance(self.givens, bytes):
            raise TypeError(f"givens must be bytes, not {type(self.givens).__name__}")
        if len(self.givens) != CELLS:
            message = f"a puzzle has {CELLS} cells, not {len(self.givens)}"
            raise ArgumentError(Status.BAD_ARGUMENT, message)
        if (highest := max(self.givens)) >= len(SYMBOLS):
            raise ArgumentError(Status.BAD_DIGIT, f"digit {highest} is out of range")

    @classmethod
    def from_text(cls, text: str | bytes) -> Puzzle:
        """Reads any form that Game.from_text does. The givens are judged only when played."""
        with Game.from_text(text, manual_input=True) as game:
            return cls(bytes(cell.digit for cell in game.view()))

    def play(self, **options: Unpack[Options]) -> Game:
        """Starts a game on these givens."""
        return Game.from_text(str(self), **options)

    def __str__(self) -> str:
        return "".join(SYMBOLS[digit] for digit in self.givens)

    def __repr__(self) -> str:
        return f"Puzzle.from_text({str(self)!r})"
