"""The host's own puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._calls import Document, call, document_arguments, query
from ._enums import Level
from ._game import Game
from ._handle import HandleOwner
from ._limits import Cancel
from ._options import Options, Rules, check_keywords, native_options

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PuzzleList(HandleOwner):
    """Puzzles by level, to draw games from."""

    _destructor = "list_destroy"

    def __init__(self) -> None:
        super().__init__(query("list_create"))

    def add(
        self,
        level: Level,
        text: Document,
        *,
        budget: int | None = None,
        cancel: Cancel | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        """Adds every puzzle in a text or a Path, or none if any lacks exactly one solution."""
        check_keywords(rules, Rules)
        with native_options({"budget": budget, "cancel": cancel, **rules}) as native:
            call("list_add", self._handle, level, *document_arguments(text), native)

    def new_game(self, level: Level = Level.MEDIUM, **options: Unpack[Options]) -> Game:
        """Starts a game on a random puzzle: not the last one again, if the level has another."""
        with native_options(options, level) as native:
            return Game._adopt(query("create_from_list", self._handle, native))
