"""A player's results over many games."""

from __future__ import annotations

import datetime
from dataclasses import dataclass

from ._calls import query, query_structs
from ._enums import Level, Variant
from ._game import Game
from ._handle import Storable
from ._layout import Kind
from ._structs import SudokitKind
from ._time import to_day, to_seconds


@dataclass(frozen=True)
class Record:
    """A player's results in some of their games.

    played: those started, finished or not.
    lost, revealed: by mistakes or giving up, and by Show Solution.
    streak: wins since the last of either.
    timed: the wins that the two times, in seconds, come from. If there are none, they are None.
    """

    played: int
    solved: int
    lost: int
    revealed: int
    streak: int
    best_streak: int
    timed: int
    best_time: float | None
    average_time: float | None


@dataclass(frozen=True)
class DailyRecord:
    """A player's daily puzzles, as of some day.

    is_solved: a puzzle of that day is won.
    streak: days won in a row up to that day, or up to the day before while it is still open.
    solved: days won in all.
    """

    is_solved: bool
    streak: int
    best_streak: int
    solved: int


class Statistics(Storable):
    """A player's results, by kind of puzzle and level, and in all."""

    _destructor, _saver, _loader = "statistics_destroy", "statistics_save", "statistics_load"

    def __init__(self) -> None:
        super().__init__(query("statistics_create"))

    def record(self, game: Game) -> bool:
        """Counts a game's start and its ending, each once. Returns whether it set a best time."""
        return bool(query("statistics_record", self._handle, game._handle))

    def get(self, kind: Kind | None = None, level: Level = Level.NONE) -> Record:
        """The results for a kind and a level, by default all. Only one kind has times."""
        size, variants = kind or (0, 0)
        record = query("statistics_results", self._handle, size, variants, level)
        return Record(
            played=record.played,
            solved=record.solved,
            lost=record.lost,
            revealed=record.revealed,
            streak=record.streak,
            best_streak=record.best_streak,
            timed=record.timed,
            best_time=to_seconds(record.best_milliseconds) if record.timed else None,
            average_time=to_seconds(record.average_milliseconds) if record.timed else None,
        )

    def kinds(self) -> list[Kind]:
        """The kinds of puzzle that have been played, smallest first."""
        kinds = query_structs(SudokitKind, "statistics_kinds", self._handle)
        return [Kind(kind.size, Variant(kind.variants)) for kind in kinds]

    def daily(self, date: datetime.date) -> DailyRecord:
        """The daily puzzles as of a day: today for a streak, or any for a calendar."""
        daily = query("statistics_daily", self._handle, to_day(date))
        return DailyRecord(bool(daily.is_solved), daily.streak, daily.best_streak, daily.solved)

    def _summary(self) -> str:
        total = self.get()
        return f"{total.played} played, {total.solved} solved"
