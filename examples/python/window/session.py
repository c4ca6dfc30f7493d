"""The game in play, and what outlasts the window: its save and the player's records."""

from __future__ import annotations

from collections.abc import Callable

from store import Store
from sudokit import Format, Game, Phase, Statistics


class Session:
    """Resumes the last game, and saves and records the one in play as it changes."""

    def __init__(self, first: Game | None, warn: Callable[[str], None]) -> None:
        self._save = Store(Game, "window-game", warn)
        self._statistics = Store(Statistics, "statistics", warn)
        self._saved_revision: int | None = None
        self._recorded_phase: Phase | None = None
        self.is_best_time = False
        self.game = self._save.load() or first or Game()
        if first and first is not self.game:
            self.start(first)

    @property
    def is_under_way(self) -> bool:
        """Whether leaving now would give up a game that the player has begun."""
        info = self.game.info()
        is_begun = info.undo_steps or info.redo_steps or info.mistakes or info.hints_used
        return info.phase is Phase.PLAYING and bool(is_begun)

    def start(self, game: Game) -> None:
        if self.is_under_way:
            if game.info().daily and identity(game) == identity(self.game):
                return  # Asking for today's puzzle again goes on with it.
            self.game.resume()
            self.game.give_up()
            self._record()
        game.settings = self.game.settings
        self.game = game
        self._saved_revision = self._recorded_phase = None

    def keep(self) -> None:
        """Call it after anything that may have changed the game."""
        info = self.game.info()
        # The save goes first. After a crash between the two, the resumed game is recorded.
        if info.revision != self._saved_revision:
            self.save()
        if info.phase is not self._recorded_phase:
            self._recorded_phase = info.phase
            self.is_best_time = self._record()

    def save(self) -> None:
        """Also keeps the time that has passed, which the revision does not count."""
        self._saved_revision = self.game.info().revision
        self._save.save(self.game)

    def statistics(self) -> Statistics:
        """Read afresh each time, so that two open windows keep each other's results."""
        return self._statistics.load() or Statistics()

    def _record(self) -> bool:
        with self.statistics() as statistics:
            is_best_time = statistics.record(self.game)
            self._statistics.save(statistics)
        return is_best_time


def identity(game: Game) -> tuple[object, str]:
    return game.info().daily, game.export(Format.JSON)
