"""Clues, such as thermometers and dots: their kinds, and how to draw them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ._arguments import text_arguments
from ._calls import query_structs, query_translatable
from ._enums import ClueForm, FigureKind, Layer, Paint, Variant, Verdict
from ._layout import Clue
from ._record import Result
from ._structs import SudokitClueKind, SudokitFigure, SudokitNamedVariant
from ._text import Text


@dataclass(frozen=True, init=False)
class ClueKind(Result):
    """A kind of clue, with all that an editor needs to offer it.

    sentence: its rule in words, for its usual value.
    usual_value: None if it has no value, or must be given one.
    lesson: how to make use of it, for a player who is new to it.
    """

    id: str
    name: str
    sentence: str = field(repr=False)
    form: ClueForm = field(repr=False)
    takes_value: bool = field(repr=False)
    usual_value: int | None = field(repr=False)
    takes_digits: bool = field(repr=False)
    lesson: Text = field(repr=False)


def clue_kinds(size: int = 9) -> list[ClueKind]:
    """Every kind of clue, as it is on a board of this size."""
    return [
        ClueKind._of(
            id=native.id.decode(),
            name=native.name.decode(),
            sentence=native.sentence.decode(),
            form=ClueForm(native.form),
            takes_value=bool(native.takes_value),
            usual_value=native.usual_value or None,
            takes_digits=bool(native.takes_digits),
            lesson=query_translatable("lesson", *text_arguments(b"rule-" + native.id)),
        )
        for native in query_structs(SudokitClueKind, "clue_kinds", size)
    ]


@dataclass(frozen=True, init=False)
class NamedVariant(Result):
    """A variant that the generator can make. The option `named_variants` takes its id.

    variants: those that it counts as. With Variant.CLUES, a game needs `draws_clues`.
    """

    id: str
    name: str
    variants: Variant


def named_variants() -> list[NamedVariant]:
    """Every variant that the generator can make."""
    return [
        NamedVariant._of(id=it.id.decode(), name=it.name.decode(), variants=Variant(it.variants))
        for it in query_structs(SudokitNamedVariant, "named_variants")
    ]


@dataclass(frozen=True, init=False)
class ClueState(Result):
    """A clue of a game, what the digits make of it, and the words that say what and where it is."""

    clue: Clue
    verdict: Verdict
    description: Text


class Margins(NamedTuple):
    """The room that the figures need beyond each side of the board, in cells."""

    top: float
    right: float
    bottom: float
    left: float


@dataclass(frozen=True, init=False)
class Figure(Result):
    """One shape in one colour. Lengths are in cells, from the board's top left corner.

    points: x and y of a line's ends, a rectangle's top left and bottom right, a triangle's
        corners, or the middle of a circle or a text.
    size: a line's width, a circle's radius or a font's size.
    stroke: the width of a circle's outline, or 0 if it is filled.
    color: on a white board, as 0xRRGGBB. `paint` says how a theme may change it.
    clue: its clue's place in clues().
    """

    kind: FigureKind
    layer: Layer
    paint: Paint
    color: int
    clue: int
    points: tuple[tuple[float, float], ...]
    size: float
    stroke: float
    text: str

    @classmethod
    def _from_native(cls, native: SudokitFigure) -> Figure:
        kind = FigureKind(native.kind)
        points = ((native.x1, native.y1), (native.x2, native.y2), (native.x3, native.y3))
        count = {FigureKind.LINE: 2, FigureKind.RECTANGLE: 2, FigureKind.TRIANGLE: 3}.get(kind, 1)
        return cls._of(
            kind=kind,
            layer=Layer(native.layer),
            paint=Paint(native.paint),
            color=native.color,
            clue=native.clue,
            points=points[:count],
            size=native.size,
            stroke=native.stroke,
            text=native.text.decode(),
        )
