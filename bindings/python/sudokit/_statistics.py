"""A player's results over many games."""

from __future__ import annotations

from ctypes import c_uint8
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._calls import query, query_items
from ._enums import Level
from ._game import Game
from ._handle import HandleOwner
from ._time import to_seconds

if TYPE_CHECKING:
    from typing_extensions import Self


@dataclass(frozen=True)
class Record:
    """Games started, won and ended by Show Solution, and the shortest win in seconds."""

    played: int
    solved: int
    revealed: int
    best_time: float | None


class Statistics(HandleOwner):
    """A player's results, by level and in all."""

    _destructor = "statistics_destroy"

    def __init__(self) -> None:
        super().__init__(query("statistics_create"))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Reads what to_bytes() wrote."""
        buffer = (c_uint8 * memoryview(data).nbytes).from_buffer_copy(data)
        return cls._adopt(query("statistics_load", buffer, len(buffer)))

    def to_bytes(self) -> bytes:
        """Bytes for you to store. They are the same on every platform."""
        return bytes(query_items(c_uint8, "statistics_save", self._handle))

    def record(self, game: Game) -> bool:
        """Counts a game's start and its ending, each once. Returns whether it set a best time."""
        return bool(query("statistics_record", self._handle, game._handle))

    def get(self, level: Level = Level.NONE) -> Record:
        """The results at a level, or by default of all games."""
        record = query("statistics_get", self._handle, level)
        best_time = to_seconds(record.best_milliseconds) if record.has_best_time else None
        return Record(record.played, record.solved, record.revealed, best_time)

    def _summary(self) -> str:
        total = self.get()
        return f"{total.played} played, {total.solved} solved, {total.revealed} revealed"
