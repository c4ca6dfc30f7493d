"""Keeps the game and the player's statistics between runs. Trouble with a file never stops play."""

from __future__ import annotations

import itertools
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from sudokit import DataError, Game, Statistics, Status

Stored = TypeVar("Stored", Game, Statistics)


def data_folder() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    if chosen.is_absolute():
        return chosen
    usual = {"darwin": "Library/Application Support", "win32": "AppData/Roaming"}
    return Path.home() / usual.get(sys.platform, ".local/share")


def write_whole(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, even if the power fails."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Store(Generic[Stored]):
    """One file. It never writes over what it could not read."""

    def __init__(self, kind: type[Stored], name: str, warn: Callable[[str], None]) -> None:
        self._kind: type[Stored] = kind
        self._path = data_folder() / "sudokit" / name
        self._warn = warn
        self._may_write = False

    def load(self) -> Stored | None:
        try:
            stored = self._read()
        except (OSError, DataError) as error:
            self._may_write = False
            self._warn(f"{self._path} is left alone, and nothing is saved to it: {error}")
            return None
        self._may_write = True
        return stored

    def save(self, stored: Stored) -> None:
        try:
            if self._may_write:
                write_whole(self._path, stored.save())
        except OSError as error:
            self._warn(f"{self._path} could not be saved: {error}")

    def _read(self) -> Stored | None:
        try:
            return self._kind.load(self._path.read_bytes())
        except FileNotFoundError:
            return None
        except DataError as error:
            if error.status is not Status.BAD_DATA:
                raise  # A newer version can still read it.
            self._warn(f"A damaged file is kept as {self._set_aside()}: {error}")
            return None

    def _set_aside(self) -> Path:
        names = (self._path.with_suffix(f".damaged-{number}") for number in itertools.count(1))
        unused = next(name for name in names if not name.exists())
        return self._path.rename(unused)
