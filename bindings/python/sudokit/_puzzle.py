"""Puzzles with no game around them, and how they are read."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from ._calls import (
    Document,
    call,
    document_arguments,
    flag_bits,
    query,
    query_text,
    query_translatable,
)
from ._enums import ExportFlag, Format, Found, Status, Topic
from ._errors import PuzzleError, UnsupportedError
from ._game import Game
from ._layout import Cage, Layout, Position, position_of
from ._options import Options

if TYPE_CHECKING:
    from typing_extensions import Unpack

EVERYTHING = ExportFlag.ENTRIES | ExportFlag.NOTES


class Puzzle:
    """Givens and their rules, with any title, source, entries and notes. It is immutable.

    `str(puzzle)` is one line that reads back the same: the cells if they say it all, else JSON.
    """

    # The engine's JSON, which holds every puzzle and is the same for equal ones.
    _json: str

    def __init__(self, text: Document) -> None:
        """Reads the one puzzle in a text, or in the file at a Path, in any format.

        The givens are judged only when played.
        """
        puzzles = read(text)
        self._json = next(puzzles)._json
        if next(puzzles, None) is not None:
            raise PuzzleError(Status.BAD_TEXT, "there is more than one puzzle: use sudokit.read")

    @classmethod
    def _adopt(cls, exported: str) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._json = exported.rstrip()
        return puzzle

    def _with_givens(self, givens: bytes) -> Puzzle:
        fields = self._fields() | {"givens": list(givens)}
        return self._adopt(json.dumps(fields, separators=(",", ":"), ensure_ascii=False))

    def _fields(self) -> dict[str, Any]:
        return dict(json.loads(self._json))

    @property
    def size(self) -> int:
        """The length of a side."""
        return int(self._fields()["size"])

    @property
    def givens(self) -> bytes:
        """A byte for each cell, row by row, with 0 for a blank."""
        return bytes(self._fields()["givens"])

    @property
    def title(self) -> str:
        """What it is called, or ""."""
        return str(self._fields().get("name", ""))

    @property
    def source(self) -> str:
        """Who made it or where it is from, or ""."""
        return str(self._fields().get("source", ""))

    @property
    def layout(self) -> Layout:
        """All its rules. Boxes are listed as regions."""
        fields = self._fields()
        size = fields["size"]

        def positions(numbers: list[int]) -> list[Position]:
            return [position_of(number, size) for number in numbers]

        regions: dict[int, list[int]] = {}
        for number, region in enumerate(fields["regions"]):
            regions.setdefault(region, []).append(number)
        return Layout(
            size,
            regions=[positions(region) for region in regions.values()],
            extra_houses=[positions(house) for house in fields.get("extra_houses", ())],
            cages=[Cage(cage["sum"], positions(cage["cells"])) for cage in fields.get("cages", ())],
        )

    def play(self, **options: Unpack[Options]) -> Game:
        """Starts a game on it. Any entries and notes are the first move."""
        return Game.from_text(self._json, **options)

    def export(
        self, format: Format = Format.GRID, *, entries: bool = False, notes: bool = False
    ) -> str:
        """Writes the givens, and what else is asked for, as Game.export does."""
        with native_reader(self._json) as reader:
            query("reader_next", reader)
            flags = flag_bits(ExportFlag, entries=entries, notes=notes)
            return query_text("reader_export", reader, format, flags)

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._json)

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self._json,)

    def __str__(self) -> str:
        if self._fields().keys() == {"size", "givens", "regions"}:
            with suppress(UnsupportedError):
                return self.export(Format.LINE).rstrip()
        return self._json

    def __repr__(self) -> str:
        return f"Puzzle({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self.export(Format.SVG, entries=True, notes=True)


def read(
    text: Document, on_error: Callable[[PuzzleError], object] | None = None
) -> Iterator[Puzzle]:
    """Yields every puzzle in a text, or in the file at a Path, in any formats.

    One that is unreadable raises a PuzzleError with its line and the cause, and so does a text
    with no puzzle. If there is an `on_error`, it gets each of those instead, and the rest follow.
    """
    with native_reader(text) as reader:
        while (found := query("reader_next", reader).kind) != Found.END:
            if found == Found.PUZZLE:
                yield Puzzle._adopt(query_text("reader_export", reader, Format.JSON, EVERYTHING))
                continue
            message = query_translatable("reader_describe", reader, Topic.STATUS)
            error = PuzzleError(Status.BAD_TEXT, message)
            if on_error is None:
                raise error
            on_error(error)


@contextmanager
def native_reader(text: Document) -> Iterator[int]:
    reader = query("reader_create", *document_arguments(text))
    try:
        yield reader
    finally:
        call("reader_destroy", reader)
