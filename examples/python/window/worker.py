"""Long calls on the engine, kept off the window's thread."""

from __future__ import annotations

import threading
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from sudokit import Cancel, SudokitError

POLL_MILLISECONDS = 20
# About a frame's work, which is as much as the window's own thread may do.
QUICK_BUDGET = 10_000

Answer = TypeVar("Answer")


class Worker(Generic[Answer]):
    """Runs one call at a time. `deliver` gets its outcome, on the window's thread."""

    def __init__(self, root: tk.Misc, deliver: Callable[[Future[Answer]], None]) -> None:
        self._root = root
        self._deliver = deliver
        self._running: Cancel | None = None

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def start(self, long_call: Callable[..., Answer]) -> None:
        """Takes a call that has a `cancel` keyword, in place of any that is running."""

        def work() -> None:
            try:
                outcome.set_result(long_call(cancel=cancel))
            except SudokitError as error:
                outcome.set_exception(error)

        self.cancel()
        cancel = self._running = Cancel()
        outcome: Future[Answer] = Future()
        threading.Thread(target=work, daemon=True).start()
        self._poll(cancel, outcome)

    def cancel(self) -> None:
        """Stops the running call, whose outcome is then never delivered."""
        if self._running:
            self._running.request()
        self._running = None

    def _poll(self, cancel: Cancel, outcome: Future[Answer]) -> None:
        """Tk may be called from its own thread alone, so that is the one to ask."""

        def check() -> None:
            if cancel is not self._running:
                return
            if outcome.done():
                self._running = None
                self._deliver(outcome)
            else:
                self._poll(cancel, outcome)

        self._root.after(POLL_MILLISECONDS, check)
