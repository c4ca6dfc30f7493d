"""The host's own puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._calls import call, query, text_arguments
from ._enums import Level
from ._game import Game
from ._handle import HandleOwner
from ._options import Options, native_options

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PuzzleList(HandleOwner):
    """Puzzles by level, to draw games from."""

    _destructor = "list_destroy"

    def __init__(self) -> None:
        super().__init__(query("list_create"))

    def add(self, level: Level, text: str | bytes) -> None:
        """Adds every puzzle in a text, or none if any lacks exactly one solution."""
        call("list_add", self._handle, level, *text_arguments(text))

    def new_game(self, level: Level = Level.MEDIUM, **options: Unpack[Options]) -> Game:
        """Starts a game on a random puzzle: not the last one again, if the level has another."""
        return Game._adopt(query("create_from_list", self._handle, native_options(options, level)))
