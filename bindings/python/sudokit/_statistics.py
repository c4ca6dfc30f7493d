"""A player's results over many games."""

from __future__ import annotations

import datetime
from dataclasses import dataclass

from ._arguments import expect
from ._calls import query, query_structs
from ._enums import Level
from ._game import Game
from ._handle import Storable
from ._layout import Kind
from ._record import Result
from ._structs import SudokitKind
from ._time import to_day, to_seconds


@dataclass(frozen=True, init=False)
class Results(Result):
    """A player's results in some of their games.

    played: those started, finished or not.
    lost, revealed: by mistakes or giving up, and by Show Solution.
    streak: wins since the last of either.
    timed: the wins that the two times come from. If there are none, they are None.
    """

    played: int
    won: int
    lost: int
    revealed: int
    streak: int
    best_streak: int
    timed: int
    best_seconds: float | None
    average_seconds: float | None


@dataclass(frozen=True, init=False)
class Daily(Result):
    """A player's daily puzzles, as of some day.

    is_won: a puzzle of that day is won.
    streak: days won in a row up to that day, or up to the day before while it is still open.
    days_won: days won in all.
    """

    is_won: bool
    streak: int
    best_streak: int
    days_won: int


class Statistics(Storable):
    """A player's results, by kind of puzzle and level, and in all."""

    _destructor, _saver, _loader = "statistics_destroy", "statistics_save", "statistics_load"

    def __init__(self) -> None:
        super().__init__(query("statistics_create"))

    def record(self, game: Game) -> bool:
        """Counts a game's start and its ending, each once. Returns whether it set a best time."""
        return bool(query("statistics_record", self._handle, expect("game", game, Game)._handle))

    def results(self, kind: Kind | None = None, level: Level = Level.NONE) -> Results:
        """The results for a kind and a level, by default all. Only one kind has times."""
        size, variants = (
            (0, 0) if kind is None else (expect("kind", kind, Kind).size, kind.variants)
        )
        results = query("statistics_results", self._handle, size, variants, level)
        return Results._of(
            played=results.played,
            won=results.won,
            lost=results.lost,
            revealed=results.revealed,
            streak=results.streak,
            best_streak=results.best_streak,
            timed=results.timed,
            best_seconds=to_seconds(results.best_milliseconds) if results.timed else None,
            average_seconds=to_seconds(results.average_milliseconds) if results.timed else None,
        )

    def kinds(self) -> list[Kind]:
        """The kinds of puzzle that have been played, smallest first."""
        kinds = query_structs(SudokitKind, "statistics_kinds", self._handle)
        return [Kind(kind.size, variants=kind.variants) for kind in kinds]

    def daily(self, day: datetime.date) -> Daily:
        """The daily puzzles as of a day: today for a streak, or any for a calendar."""
        daily = query("statistics_daily", self._handle, to_day(day))
        return Daily._of(
            is_won=bool(daily.is_won),
            streak=daily.streak,
            best_streak=daily.best_streak,
            days_won=daily.days_won,
        )

    def _summary(self) -> str:
        total = self.results()
        return f"{total.played} played, {total.won} won"
