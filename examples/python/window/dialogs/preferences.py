"""The game's settings. Each change applies at once, and later games inherit it."""

from __future__ import annotations

import tkinter as tk

from sudokit import Game, MistakeMode, Settings
from widgets import Choice, Perform, heading

from .base import Dialog

MODES = {
    "Never": MistakeMode.NEVER,
    "Against the rules": MistakeMode.RULES,
    "Against the solution": MistakeMode.SOLUTION,
}
LIMITS = (1, 3, 5, 10)


class Preferences(Dialog):
    def __init__(self, parent: tk.Tk, game: Game, perform: Perform) -> None:
        def apply() -> None:
            game.settings = Settings(
                mistake_mode=mode.value,
                mistake_limit=limit.value,
                clean_notes=clean_notes.get(),
                win_on_validate=win_on_validate.get(),
                show_when_paused=show_when_paused.get(),
            )

        def changed() -> None:
            perform(apply)

        super().__init__(parent, "Settings")
        now = game.settings
        limits: dict[str, int | None] = {
            str(count or "No limit"): count for count in (None, *LIMITS, now.mistake_limit)
        }
        mode = self.add(Choice(self.body, "Check mistakes", MODES, now.mistake_mode, changed))
        limit = self.add(
            Choice(self.body, "Mistakes that lose", limits, now.mistake_limit, changed)
        )
        self.add(heading(self.body, "Play"))
        clean_notes = self.add_switch("An entry cleans its peers' notes", now.clean_notes, changed)
        win_on_validate = self.add_switch("Win only on Validate", now.win_on_validate, changed)
        show_when_paused = self.add_switch(
            "Show the board when paused", now.show_when_paused, changed
        )
