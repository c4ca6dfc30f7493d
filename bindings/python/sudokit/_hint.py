"""What a hint says and shows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._calls import query_structs, query_text, query_translatable
from ._enums import Role, Shape, TextForm
from ._layout import GroupId, Position, group_id, position_of
from ._record import Result
from ._structs import SudokitHighlight
from ._technique import Technique, techniques_by_id
from ._text import Text

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True, init=False)
class Highlight(Result):
    """Something to draw. What its shape does not use is None, or 0 for a digit.

    to_position, to_digit: where a link ends.
    clue: its number, as in Game.clues().
    """

    shape: Shape
    role: Role
    group: GroupId | None
    position: Position | None
    digit: int
    to_position: Position | None
    to_digit: int
    clue: int | None

    @classmethod
    def _from_native(cls, native: SudokitHighlight, size: int) -> Highlight:
        has_cell = native.digit or native.shape == Shape.CELL
        return cls._of(
            shape=Shape(native.shape),
            role=Role(native.role),
            group=group_id(native) if native.group_kind else None,
            position=position_of(native.cell, size) if has_cell else None,
            digit=native.digit,
            to_position=position_of(native.to_cell, size) if native.to_digit else None,
            to_digit=native.to_digit,
            clue=native.clue if native.shape == Shape.CLUE else None,
        )


@dataclass(frozen=True, init=False)
class HintPage(Result):
    """One step of a hint, and what to draw beside it.

    technique: None for a mistake or a location.
    highlights: where two are on one thing, the later matters more.
    """

    text: Text
    technique: Technique | None
    highlights: tuple[Highlight, ...]

    def __str__(self) -> str:
        return str(self.text)

    @classmethod
    def _read(cls, handle: int, page: int, size: int, **more: object) -> Self:
        """A page of a game's hint, of some steps or of a review, with a subclass's own fields."""
        technique = query_text("hint_technique", handle, page, TextForm.MESSAGE)
        highlights = query_structs(SudokitHighlight, "hint_highlights", handle, page)
        return cls._of(
            text=query_translatable("hint_text", handle, page),
            technique=techniques_by_id()[technique] if technique else None,
            highlights=tuple(Highlight._from_native(native, size) for native in highlights),
            **more,
        )
