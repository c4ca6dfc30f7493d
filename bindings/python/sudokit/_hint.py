"""What a hint says and shows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Union

from ._calls import query_structs, query_text, query_translatable
from ._enums import Role, Shape, TextForm
from ._layout import GroupId, Position, group_id, position_of
from ._structs import SudokitHighlight
from ._text import Text


class Candidate(NamedTuple):
    """A digit in a cell."""

    position: Position
    digit: int


class Technique(NamedTuple):
    """A kind of reasoning: a stable id such as "x-wing", and a name in English."""

    id: str
    name: str


@dataclass(frozen=True)
class GroupMark:
    """A house or cage to highlight. Game.group_cells lists its cells."""

    role: Role
    group: GroupId


@dataclass(frozen=True)
class CellMark:
    """A whole cell to highlight."""

    role: Role
    position: Position


@dataclass(frozen=True)
class CandidateMark:
    """One digit of a cell to highlight."""

    role: Role
    candidate: Candidate


Mark = Union[GroupMark, CellMark, CandidateMark]


@dataclass(frozen=True)
class Link:
    """Strong: if `start` is false, `end` is true. Weak: if `start` is true, `end` is false."""

    start: Candidate
    end: Candidate
    is_strong: bool


@dataclass(frozen=True)
class HintPage:
    """One sentence of a hint, and what to draw beside it.

    technique: None for a mistake or a location.
    marks: where two are on one thing, the later matters more.
    links: those of a chain, in order.
    """

    sentence: Text
    technique: Technique | None
    marks: tuple[Mark, ...]
    links: tuple[Link, ...]

    def __str__(self) -> str:
        return str(self.sentence)


def read_page(game: int, page: int, size: int) -> HintPage:
    def text(form: TextForm) -> str:
        return query_text("hint_technique", game, page, form)

    technique = Technique(text(TextForm.MESSAGE), text(TextForm.ENGLISH))
    natives = query_structs(SudokitHighlight, "hint_highlights", game, page)
    shapes = [from_native(native, size) for native in natives]
    return HintPage(
        sentence=query_translatable("hint_text", game, page),
        technique=technique if technique.id else None,
        marks=tuple(shape for shape in shapes if shape and not isinstance(shape, Link)),
        links=tuple(shape for shape in shapes if isinstance(shape, Link)),
    )


def from_native(mark: SudokitHighlight, size: int) -> Mark | Link | None:
    """None is for a shape that a later library has added."""
    role = Role(mark.role)
    candidate = Candidate(position_of(mark.cell, size), mark.digit)
    if mark.shape == Shape.GROUP:
        return GroupMark(role, group_id(mark))
    if mark.shape == Shape.CELL:
        return CellMark(role, candidate.position)
    if mark.shape == Shape.CANDIDATE:
        return CandidateMark(role, candidate)
    if mark.shape in (Shape.STRONG_LINK, Shape.WEAK_LINK):
        end = Candidate(position_of(mark.to_cell, size), mark.to_digit)
        return Link(candidate, end, is_strong=mark.shape == Shape.STRONG_LINK)
    return None
