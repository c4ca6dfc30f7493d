"""What a hint says and shows."""

from __future__ import annotations

from ctypes import sizeof
from dataclasses import dataclass
from typing import NamedTuple, Union

from ._abi import SudokitMark
from ._calls import query_items, query_text
from ._enums import HintText, House, Role, Shape
from ._view import Position


class Candidate(NamedTuple):
    """A digit in a cell."""

    position: Position
    digit: int


class Technique(NamedTuple):
    """A kind of reasoning: a stable id such as "x-wing", and a name in English."""

    id: str
    name: str


@dataclass(frozen=True)
class HouseMark:
    """A row, column or box to highlight. Game.house_cells lists its cells."""

    role: Role
    kind: House
    number: int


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


Mark = Union[HouseMark, CellMark, CandidateMark]


@dataclass(frozen=True)
class Link:
    """Strong: if `start` is false, `end` is true. Weak: if `start` is true, `end` is false."""

    start: Candidate
    end: Candidate
    is_strong: bool


@dataclass(frozen=True)
class HintPage:
    """One sentence of a hint, and what to draw beside it.

    sentence: in English.
    message_id, arguments: the same, for translation. The id is stable.
    technique: None for a mistake or a location.
    marks: where two are on one thing, the later matters more.
    links: those of a chain, in order.
    """

    sentence: str
    message_id: str
    arguments: dict[str, str]
    technique: Technique | None
    marks: tuple[Mark, ...]
    links: tuple[Link, ...]

    def __str__(self) -> str:
        return self.sentence


def read_page(game: int, page: int, size: int) -> HintPage:
    def text(what: HintText) -> str:
        return query_text("hint_text", game, page, what)

    message_id, *arguments = text(HintText.MESSAGE).splitlines()
    technique = Technique(text(HintText.TECHNIQUE_ID), text(HintText.TECHNIQUE_NAME))
    natives = query_items(SudokitMark, "hint_marks", game, page, sizeof(SudokitMark))
    shapes = [from_native(native, size) for native in natives]
    return HintPage(
        sentence=text(HintText.SENTENCE),
        message_id=message_id,
        arguments=dict(argument.split("=", 1) for argument in arguments),
        technique=technique if technique.id else None,
        marks=tuple(shape for shape in shapes if shape and not isinstance(shape, Link)),
        links=tuple(shape for shape in shapes if isinstance(shape, Link)),
    )


def from_native(mark: SudokitMark, size: int) -> Mark | Link | None:
    """None is for a shape that a later library has added."""
    role = Role(mark.role)
    candidate = Candidate(Position(*divmod(mark.cell, size)), mark.digit)
    if mark.shape == Shape.HOUSE:
        return HouseMark(role, House(mark.house_kind), mark.house_number)
    if mark.shape == Shape.CELL:
        return CellMark(role, candidate.position)
    if mark.shape == Shape.CANDIDATE:
        return CandidateMark(role, candidate)
    if mark.shape in (Shape.STRONG_LINK, Shape.WEAK_LINK):
        end = Candidate(Position(*divmod(mark.to_cell, size)), mark.to_digit)
        return Link(candidate, end, is_strong=mark.shape == Shape.STRONG_LINK)
    return None
