"""Keeps the player's statistics between runs."""

from __future__ import annotations

import itertools
import os
import sys
from collections.abc import Callable
from pathlib import Path

from sudokit import DataError, Game, Statistics, Status


def data_folder() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    if chosen.is_absolute():
        return chosen
    usual = {"darwin": "Library/Application Support", "win32": "AppData/Roaming"}
    return Path.home() / usual.get(sys.platform, ".local/share")


class StatisticsStore:
    """Reads the file afresh each time, so that two open windows keep each other's results."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._path = data_folder() / "sudokit" / "statistics"
        self._warn = warn

    def load(self) -> Statistics:
        try:
            return Statistics.from_bytes(self._path.read_bytes())
        except FileNotFoundError:
            pass
        except DataError as error:
            if error.status is not Status.BAD_DATA:
                raise  # A newer version can still read it.
            self._warn(f"Statistics start afresh: {error}. The old file is {self._set_aside()}")
        return Statistics()

    def record(self, game: Game) -> bool:
        """Returns whether the game set a best time. Trouble with the file never stops play."""
        try:
            with self.load() as statistics:
                is_best = statistics.record(game)
                self._write(statistics.to_bytes())
        except (OSError, DataError) as error:
            self._warn(f"Statistics are not being kept: {error}")
            return False
        return is_best

    def _set_aside(self) -> Path:
        names = (self._path.with_suffix(f".damaged-{number}") for number in itertools.count(1))
        unused = next(name for name in names if not name.exists())
        return self._path.rename(unused)

    def _write(self, data: bytes) -> None:
        """Leaves the old file or the new one, even if the power fails."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
